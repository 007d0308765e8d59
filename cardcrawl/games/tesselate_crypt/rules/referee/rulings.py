"""The referee's rulings: `referee`, then a player or a permanent, then what happens to it."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from cardcrawl.core.errors import IllegalMove, UnreadableMove, quoted
from cardcrawl.core.wording import counted
from cardcrawl.kit import without
from cardcrawl.magic.board import mana
from cardcrawl.magic.board.board import MAX_PERMANENTS, tallied
from cardcrawl.magic.board.choices import Pull, Scry
from cardcrawl.magic.board.zones import Cards, Permanent, Player, Use, player_ref
from cardcrawl.magic.cards.abilities import (
    COLOURS,
    UNBLOCKABLE,
    Ability,
    Effect,
    Mana,
    Place,
    Token,
)
from cardcrawl.magic.cards.card import Card, token_card
from cardcrawl.magic.cards.traits import PROTECTION
from cardcrawl.magic.effects.changes import boost, mark
from cardcrawl.magic.rules.combat import Block
from cardcrawl.magic.rules.resolving import Finish, Resolve, Settle
from cardcrawl.magic.rules.turns import Window
from cardcrawl.magic.text import words
from cardcrawl.magic.text.reader import read_script

from ..board import Crypt
from ..moves.fighting import Attack
from ..notation import USUAL_TRAITS
from .reminders import REFEREE, ByHand, Linger

VERB: Final = "referee"
GRANTS: Final = (
    *USUAL_TRAITS,
    "shroud",
    UNBLOCKABLE,
    *(PROTECTION + it for it in COLOURS.values()),
)
CONVERSIONS: Final = {
    "draw": Effect("draw"),
    "discard": Effect("discard"),
    "mill": Effect("mill"),
    "search": Effect("search", to="graveyard"),
    "exile": Effect("search", to="exile"),
    "hand": Effect("discard hand"),
}
ZONES: Final = ("hand", "graveyard", "exile", "library")
PLACES: Final[dict[Place, str]] = {
    "graveyard": "to the graveyard",
    "hand": "to its owner's hand",
    "battlefield": "onto the battlefield",
    "exile": "into exile",
    "top": "on top of the library",
    "bottom": "under the library",
    "library": "into the library, which is shuffled",
}

_MOST_MANA: Final = 20
_OFF_THE_TABLE: Final = 10**9  # the source of a ruling: no permanent's number, yet no spell
_COUNT: Final = "([1-9][0-9]{0,2})"
_FEW: Final = "([1-9][0-9]?)"
_SIGNED: Final = "([+-][0-9]{1,3})"

Carry = Callable[..., None]
_RULINGS: Final[dict[str, tuple[re.Pattern[str], str, Carry]]] = {}


def can_rule(board: Crypt) -> bool:
    """Rulings come where a spell could do as much, so no half-made choice loses its cards."""
    return bool(board.pending) and isinstance(board.question, ByHand | Window | Attack | Block)


def carry_out(board: Crypt, text: str) -> None:
    """Make a ruling, and run on to the next decision. After an error, discard the board."""
    if not can_rule(board):
        raise IllegalMove("The referee must wait until the choice at hand has been made.")
    match = re.fullmatch(rf"(?i){VERB} (#[0-9]{{1,9}}|player [0-9]|horde) (\w+) ?(.*)", text)
    if not match or match[2].lower() not in _RULINGS:
        raise UnreadableMove(
            f"A ruling names #7, player 1 or horde, and then one of: {', '.join(_RULINGS)}. "
            f"For example: '{VERB} player 1 life +3'."
        )
    pattern, example, carry = _RULINGS[match[2].lower()]
    if not (parts := pattern.fullmatch(match[3])):
        written = example.partition(f" {match[2].lower()}")[2].strip()
        cure = f"Write it as in {written!r}." if written else "Nothing more is needed."
        limits = " The limits are 999 for an amount and 99 for cards or tokens."
        limits *= bool(re.search("[0-9]{3}", match[3]))
        raise UnreadableMove(f"{quoted(match[3])} does not fit this ruling. {cure}{limits}")
    board.stack += (Use(board.question.seat, REFEREE, Ability(), _OFF_THE_TABLE),)
    board.push(Finish(resolved=False), Settle(), Linger())
    carry(board, _named(board, match[1].lower()), *parts.groups())
    board.advance()


def _ruling(example: str, pattern: str = "") -> Callable[[Carry], Carry]:
    def register(carry: Carry) -> Carry:
        verb = re.sub("^player ", "", example).split()[1]
        _RULINGS[verb] = re.compile(pattern, re.IGNORECASE), example, carry
        return carry

    return register


def _named(board: Crypt, who: str) -> Permanent | int:
    """A permanent, or a seat."""
    if who.startswith("#"):
        return _permanent(board, who)
    seat = board.horde if who == "horde" else int(who[-1]) - 1
    if who != "horde" and seat not in board.living:
        raise IllegalMove(f"There is no living {who}.")
    return seat


def _player(board: Crypt, who: Permanent | int) -> int:
    if isinstance(who, Permanent) or who == board.horde:
        raise IllegalMove(f"That ruling is for a player, as in '{VERB} player 1 …'.")
    return who


def _in_play(who: Permanent | int, *kinds: str) -> Permanent:
    if not isinstance(who, Permanent):
        raise IllegalMove(f"That ruling is for a permanent, as in '{VERB} #7 …'.")
    if kinds and who.card.traits.isdisjoint(kinds):
        raise IllegalMove(f"{who.card} is not a {' or '.join(kinds)}.")
    return who


@_ruling("#7 damage 3", _COUNT)
def _damage(board: Crypt, who: Permanent | int, amount: str) -> None:
    if isinstance(who, Permanent):
        victim = _in_play(who, "creature", "planeswalker").id
    else:
        victim = player_ref(_player(board, who))
    board.deal_damage(board.use.seat, REFEREE, REFEREE.look, victim, int(amount))


@_ruling("player 1 life +3", _SIGNED)
def _life(board: Crypt, who: Permanent | int, change: str) -> None:
    seat, amount = _player(board, who), int(change)
    board.gain_life(seat, amount)
    if amount <= 0:
        board.says(seat, "lose", f"{-amount} life")
        board.lose_life(seat, -amount)


@_ruling("player 1 draw 2", _FEW)
def _draw(board: Crypt, who: Permanent | int, count: str) -> None:
    board.push(Pull(_player(board, who), int(count)))


@_ruling("player 1 mill 2", _FEW)
def _mill(board: Crypt, who: Permanent | int, count: str) -> None:
    seat = who if isinstance(who, int) else _player(board, who)
    board.push(Pull(seat, int(count), "graveyard"))


@_ruling("player 1 scry 2", _FEW)
def _scry(board: Crypt, who: Permanent | int, count: str) -> None:
    seat = _player(board, who)
    board.push(Pull(seat, int(count), "seen"), Scry(seat))


@_ruling("player 1 mana {R}{G}", "(.+)")
def _add_mana(board: Crypt, who: Permanent | int, symbols: str) -> None:
    seat, made = _player(board, who), _mana(symbols)
    pool = (*board.players[seat].pool, *made.pips, *"C" * made.generic)
    board.change(seat, pool=tuple(sorted(pool)))
    board.says(seat, "add", str(made))


@_ruling("player 1 pay {2}{R}", "(.+)")
def _pay(board: Crypt, who: Permanent | int, symbols: str) -> None:
    seat, cost = _player(board, who), _mana(symbols)
    if not mana.can_pay(mana.available(board, seat), cost):
        raise IllegalMove(f"{cost} is more mana than can be made now.")
    mana.pay(board, seat, cost)
    board.says(seat, "pay", str(cost))


def _mana(text: str) -> Mana:
    """The braces may be left out, as in `2RG`."""
    symbols = text if "{" in text else re.sub("([0-9]+|[^0-9 ]) ?", r"{\1}", text)
    try:
        found = words.mana(symbols)
    except words.Unread:
        found = Mana()
    if found.xs or not 0 < found.value <= _MOST_MANA:
        raise UnreadableMove(
            f"Mana is written as in {{2}}{{R}} or 2R, up to {_MOST_MANA} in all, "
            f"not {quoted(text)}."
        )
    return found


@_ruling("#7 counters +1", f"{_SIGNED}(?: ([a-z]{{1,20}}))?")
def _counters(board: Crypt, who: Permanent | int, change: str, name: str | None) -> None:
    if name:
        mark(board, _in_play(who), f"{name.lower()} counter", int(change))
        return
    it, count = _in_play(who, "creature", "planeswalker"), int(change)
    if it.card.is_creature:
        board.update(it.id, counters=it.counters + count)
        kind = "+1/+1 counter" if count >= 0 else "−1/−1 counter"
        board.tell(f"{it.card} gets {counted(abs(count), kind)}.")
    else:
        board.update(it.id, loyalty=it.loyalty + count)
        board.tell(f"{it.card} gets {count:+} loyalty.")


@_ruling("#7 boost +2/+0", f"{_SIGNED}/{_SIGNED}")
def _boost(board: Crypt, who: Permanent | int, power: str, toughness: str) -> None:
    boost(board, [_in_play(who, "creature")], int(power), int(toughness))


@_ruling("#7 grant flying", "(.+)")
def _grant(board: Crypt, who: Permanent | int, keywords: str) -> None:
    boost(board, [_in_play(who)], 0, 0, _keywords(keywords))


def _keywords(text: str) -> tuple[str, ...]:
    found = tuple(re.split(r",? and |, ?", text.lower().replace("’", "'")))
    for word in found:
        if word not in GRANTS:
            raise UnreadableMove(f"{quoted(word)} is not one of: {', '.join(GRANTS)}.")
    return found


def _turn(status: str, board: Crypt, who: Permanent | int) -> None:
    it = _in_play(who)
    if it.tapped == (status == "tapped"):
        raise IllegalMove(f"{it.card} is already {status}.")
    board.update(it.id, tapped=not it.tapped)
    board.tell(f"{it.card} is {status}.")


_ruling("#7 tap")(partial(_turn, "tapped"))
_ruling("#7 untap")(partial(_turn, "untapped"))


@_ruling(
    "player 1 token 2 1/1 white Bird with flying",
    rf"{_FEW} (?:(treasure|food|clue)|([0-9]{{1,3}})/([0-9]{{1,3}}) (.{{1,80}}?)(?: with (.+))?)",
)
def _token(board: Crypt, who: Permanent | int, count: str, trinket: str, *parts: Any) -> None:
    if isinstance(who, Permanent):
        raise IllegalMove(f"A token is made for a player or the Horde, as in '{VERB} horde …'.")
    if len(board.permanents) + int(count) > MAX_PERMANENTS:
        raise IllegalMove(f"There is room for only {MAX_PERMANENTS} permanents.")
    card = token_card(_trinket(trinket) if trinket else _creature(*parts))
    board.says(who, "create", tallied([card] * int(count)))
    board.enter(who, [card] * int(count), made=True)


def _trinket(name: str) -> Token:
    maker = read_script(REFEREE.face._replace(text=f"Create a {name.title()} token."))
    token = maker.spell.modes[0].effects[0].token
    assert token
    return token


def _creature(power: str, toughness: str, kind: str, keywords: str | None) -> Token:
    said = [word for word in kind.lower().split() if word not in ("and", "creature", "token")]
    colours = tuple(colour for colour in COLOURS.values() if colour in said)
    types = (*(it for it in ("artifact", "enchantment") if it in said), "creature")
    subtypes = tuple(it for it in said if it not in (*colours, *types, "colourless", "colorless"))
    # A subtype is a trait, so such a word would quietly act as a rule.
    for word in set(subtypes) & {*GRANTS, "land", "aura", "planeswalker", "instant", "sorcery"}:
        raise UnreadableMove(f"{quoted(word)} is no creature type. Keywords follow 'with'.")
    abilities = _keywords(keywords) if keywords else ()
    return Token(subtypes, types, colours, int(power), int(toughness), abilities)


@_ruling("#7 move to graveyard", r"(?:(.+) from (\w+) )?to (\w+|#[0-9]{1,9})")
def _move(board: Crypt, who: Permanent | int, name: str | None, zone: str, place: str) -> None:
    if isinstance(who, Permanent) and name is None:
        _move_permanent(board, who, place.lower())
    elif isinstance(who, int) and name:
        _move_card(board, who, name, zone.lower(), place.lower())
    else:
        raise UnreadableMove(
            f"Write '{VERB} #7 move to hand', or '{VERB} player 1 move NAME from hand to exile'."
        )


def _permanent(board: Crypt, number: str) -> Permanent:
    """The permanent that `#7` stands for."""
    if it := board.permanents.get(int(number[1:])):
        return it
    raise IllegalMove(f"No permanent has the number {number}.")


def cards_in(player: Player, zone: str) -> Cards:
    cards: Cards = player.whole_library if zone == "library" else getattr(player, zone)
    return cards


def _move_permanent(board: Crypt, it: Permanent, place: str) -> None:
    """To a zone, or with `#7` onto another permanent."""
    if place.startswith("#"):
        board.update(it.id, host=_attached(board, it.card, place))
    elif place == "battlefield":
        raise IllegalMove(f"{it.card} is already on the battlefield.")
    else:
        board.remove([it], _announced(board, it.card, place))


def _move_card(board: Crypt, seat: int, name: str, zone: str, place: str) -> None:
    if zone not in ZONES:
        raise IllegalMove(f"A card moves from one of: {', '.join(ZONES)}; not {quoted(zone)}.")
    player = board.players[seat]
    card = next((it for it in cards_in(player, zone) if it.name.lower() == name.lower()), None)
    if card is None:
        raise IllegalMove(f"That {zone} holds no {quoted(name)}.")
    parts = ("top", "library", "bottom") if zone == "library" else (zone,)
    part = next(part for part in parts if card in getattr(player, part))
    board.change(seat, **{part: without(getattr(player, part), card)})
    if place.startswith("#"):
        board.enter(seat, [card], host=_attached(board, card, place))
    elif (known := _announced(board, card, place)) != "battlefield":
        board.send(seat, known, card)
    elif card.is_permanent:
        board.enter(seat, [card])
    else:
        raise IllegalMove(f"{card} is no permanent, so it cannot be on the battlefield.")


def _attached(board: Crypt, card: Card, number: str) -> int:
    host = _permanent(board, number)
    if card.traits.isdisjoint(("aura", "equipment")) or host.card is card:
        raise IllegalMove(
            f"Only an Aura or Equipment is attached, and to another card: not {card}."
        )
    board.tell(f"{card} is attached to {host.card}.")
    return host.id


def _announced(board: Crypt, card: Card, typed: str) -> Place:
    """The place that was typed, once the log says that the card goes there."""
    for place, where in PLACES.items():
        if place == typed:
            board.tell(f"{card} goes {where}.")
            return place
    raise IllegalMove(f"A card moves to one of: {', '.join(PLACES)}; not {quoted(typed)}.")


@_ruling("#7 convert mill 3", f"({'|'.join(CONVERSIONS)})(?: {_COUNT})?")
def _convert(board: Crypt, who: Permanent | int, kind: str, count: str | None) -> None:
    it = _in_play(who, "creature")
    if it.seat != board.horde:
        raise IllegalMove("Effects on players are converted only for Horde creatures.")
    board.convert(CONVERSIONS[kind.lower()], int(count or 1), it)


@_ruling("horde counter")
def _counter(board: Crypt, who: Permanent | int) -> None:
    spell = board.stack[0]
    is_waiting = any(isinstance(step, Resolve) for step in board.pending)
    if not (who == spell.seat == board.horde and spell.is_spell and is_waiting) or spell.countered:
        raise IllegalMove("No Horde spell is waiting to be countered.")
    board.stack = (spell._replace(countered=True), *board.stack[1:])
    board.tell(f"{spell.card} is countered.")
