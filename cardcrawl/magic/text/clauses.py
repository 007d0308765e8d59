"""Single instructions, such as `target player draws two cards`: a pattern for each verb."""

import re
from collections.abc import Callable
from typing import Any, Final

from cardcrawl.magic.abilities import (
    CANT_ATTACK,
    CANT_BLOCK,
    COLOURS,
    SELF,
    UNBLOCKABLE,
    Amount,
    Effect,
    Filter,
    Mana,
    Token,
    Who,
)
from cardcrawl.magic.text import words
from cardcrawl.magic.text.nouns import Mentions, count, noun
from cardcrawl.magic.text.words import NUMBER, SYMBOLS, Unread, amount, number

RESTRICTIONS: Final = {
    "can't attack or block": (CANT_ATTACK, CANT_BLOCK),
    **{text: (text,) for text in (CANT_ATTACK, CANT_BLOCK, UNBLOCKABLE)},
}
_PLAYER: Final = r"(?:(you|that player|(?:target|each) (?:player|opponent)) )?"
_EACH: Final = r"(?: for each (.+))?"
_Reader = Callable[..., Effect]
_PATTERNS: Final[list[tuple[re.Pattern[str], _Reader]]] = []


def clause(text: str, said: Mentions) -> Effect:
    """The first reading that accounts for every word."""
    for pattern, read in _PATTERNS:
        if match := pattern.fullmatch(text):
            trial = said.copy()
            try:
                effect = read(trial, *match.groups())
            except Unread:
                continue
            said.adopt(trial)
            return effect
    raise Unread


def _reads(pattern: str) -> Callable[[_Reader], _Reader]:
    def register(read: _Reader) -> _Reader:
        _PATTERNS.append((re.compile(pattern), read))
        return read

    return register


def _scaled(word: str, each: str | None) -> Amount:
    return count(each, number(word)) if each else amount(word)


def _dealer(said: Mentions, text: str) -> Who:
    who = SELF if text == "~" else said.permanents(text)
    if who.kind == "each" or len(who.targets) > 1:
        raise Unread
    return who


def _victim(said: Mentions, text: str) -> Who:
    who = said.anything(text)
    if any(said.targets[at].among.zone != "battlefield" for at in who.targets):
        raise Unread
    return who


@_reads(rf"(.+?) deals ({NUMBER}) damage to (.+?){_EACH}")
def _damage(said: Mentions, source: str, n: str, victim: str, each: str | None) -> Effect:
    by = _dealer(said, source)
    return Effect("damage", _victim(said, victim), _scaled(n, each), by)


@_reads(r"(.+?) deals damage (?:equal to (.+?) to (.+)|to (.+?) equal to (.+))")
def _measured_damage(said: Mentions, source: str, *parts: str | None) -> Effect:
    by = _dealer(said, source)
    size, victim = parts[0] or parts[3] or "", parts[1] or parts[2] or ""
    if size == "its power" and parts[0]:
        return Effect("damage", _victim(said, victim), Amount(per="power"), by)
    if not size.startswith("the number of "):
        raise Unread
    return Effect("damage", _victim(said, victim), count(size.removeprefix("the number of ")), by)


@_reads(rf"{_PLAYER}(gain|lose)s? ({NUMBER}) life{_EACH}")
@_reads(rf"{_PLAYER}(draw|discard|mill)s? ({NUMBER}) cards?{_EACH}")
def _counted(said: Mentions, player: str | None, verb: Any, n: str, each: str | None) -> Effect:
    return Effect(verb, said.players(player), _scaled(n, each))


@_reads(rf"{_PLAYER}discards? (?:your|their) hand")
def _discard_hand(said: Mentions, player: str | None) -> Effect:
    return Effect("discard hand", said.players(player))


@_reads(rf"(?:you )?scry ({NUMBER})")
def _scry(said: Mentions, n: str) -> Effect:
    return Effect("scry", amount=amount(n))


@_reads(
    rf"search (your|target player's|target opponent's) library for (?:up to )?({NUMBER}) (.+?)"
    r"(?:, reveal (?:it|them|that card|those cards))?(?:,| and|, and) "
    r"(?:put (?:it|them|that card|those cards) "
    r"(into your hand|into (?:your|their) graveyard|onto the battlefield(?: tapped)?)"
    r"|exile (?:it|them)), then (?:that player )?shuffles?"
)
def _search(said: Mentions, whose: str, n: str, cards: str, place: str | None) -> Effect:
    who = said.players(None if whose == "your" else whose.removesuffix("'s"))
    zone: Any = place.split()[2] if place else "exile"
    if whose != "your" and place not in (None, "into their graveyard"):
        raise Unread
    said.it = None
    tapped = bool(place and place.endswith("tapped"))
    return Effect("search", who, amount(n), cards=noun(cards, True), to=zone, tapped=tapped)


@_reads(
    r"return (?:target|an?) (.+) from your graveyard to (?:your (hand)|the battlefield( tapped)?)"
)
def _retrieve(said: Mentions, cards: str, hand: str | None, tapped: str | None) -> Effect:
    said.it = None
    zone: Any = hand or "battlefield"
    return Effect("retrieve", cards=noun(cards, True), to=zone, tapped=bool(tapped))


@_reads(rf"{_PLAYER}sacrifices? (?:({NUMBER}) |(?=another ))(.+?)(?: of their choice)?")
def _sacrifice(said: Mentions, player: str | None, n: str | None, cards: str) -> Effect:
    return Effect("sacrifice", said.players(player), amount(n or "1"), cards=on_battlefield(cards))


@_reads(
    rf"(?:you )?create ({NUMBER}) (tapped )?([0-9]{{1,2}})/([0-9]{{1,2}}) (.+?) "
    rf"(artifact |enchantment )?creature tokens?(?: with (.+?))?{_EACH}"
)
def _token(said: Mentions, n: str, tapped: str | None, *parts: Any) -> Effect:
    power, toughness, kind, extra_type, abilities, each = parts
    described = [word for word in kind.split() if word not in ("and", "colourless")]
    colours = tuple(word for word in described if word in COLOURS.values())
    subtypes = tuple(described[len(colours) :])
    if not subtypes or not words.SUBTYPES.issuperset(subtypes):
        raise Unread
    types = (extra_type.strip(), "creature") if extra_type else ("creature",)
    keywords = words.keywords(abilities) if abilities else ()
    said.it = None
    token = Token(subtypes, types, colours, int(power), int(toughness), keywords)
    return Effect("token", amount=_scaled(n, each), token=token, tapped=bool(tapped))


@_reads(r"add (.+)")
def _add_mana(said: Mentions, text: str) -> Effect:
    if text == "one mana of any color":
        return Effect("mana", mana=Mana(pips=("".join(COLOURS),)))
    if re.fullmatch(r"\{[wubrgc]\}(?:,? (?:or )?\{[wubrgc]\})+", text) and " or " in text:
        return Effect("mana", mana=Mana(pips=("".join(re.findall(r"\{(.)", text)).upper(),)))
    made = words.mana(text) if re.fullmatch(SYMBOLS, text) else Mana()
    if not made.pips or made.generic or made.xs:
        raise Unread
    return Effect("mana", mana=made)


@_reads(r"until end of turn, (.+?) ((?:gets?|gains?) .+)")
@_reads(r"(.+?) ((?:gets?|gains?) .+) until end of turn")
@_reads(r"(.+?) (can't .+) this turn")
def _boost_for_the_turn(said: Mentions, subject: str, change: str) -> Effect:
    return boost(said.permanents(subject), change)


@_reads(r"(.+?) (gets? \S+) until end of turn( for each .+)")
def _boost_for_each(said: Mentions, subject: str, change: str, each: str) -> Effect:
    return boost(said.permanents(subject), change + each)


@_reads(rf"put ({NUMBER}) (\+1/\+1|-1/-1) counters? on (.+?){_EACH}")
def _counters(said: Mentions, n: str, kind: str, subject: str, each: str | None) -> Effect:
    return Effect("counters", said.permanents(subject), _scaled(n, each), power=int(kind[:2]))


@_reads(r"(destroy|exile|tap|untap) (.+)")
def _plain(said: Mentions, verb: Any, subject: str) -> Effect:
    return Effect(verb, said.permanents(subject))


@_reads(r"return (.+) to (?:its owner's hand|their owners' hands|their owner's hand)")
def _bounce(said: Mentions, subject: str) -> Effect:
    return Effect("bounce", said.permanents(subject))


@_reads(r"(.+?) do(?:es)?n't untap during (?:its|their) controller's next untap step")
def _freeze(said: Mentions, subject: str) -> Effect:
    return Effect("freeze", said.permanents(subject))


@_reads(r"(.+?) fights (.+)")
def _fight(said: Mentions, fighter: str, other: str) -> Effect:
    by = _dealer(said, fighter)
    return Effect("fight", said.permanents(other), by=by)


@_reads(r"counter (target .*spell)")
def _counter(said: Mentions, spell: str) -> Effect:
    who = said.anything(spell)
    said.it = None
    return Effect("counter", who)


def boost(who: Who, change: str) -> Effect:
    """A change such as `gets +1/+1 and has flying`, however long it lasts."""
    size = r"gets? ([+-](?:[0-9]{1,2}|x))/([+-](?:[0-9]{1,2}|x))(?: for each (.+?))?"
    match = re.fullmatch(
        rf"(?:{size}(?:,? and |$))?(?:(?:has|have|gains?) (.+)|(can't .+))?", change
    )
    if not match or (match[5] and match[5] not in RESTRICTIONS):
        raise Unread
    sizes = match[1] or "+0", match[2] or "+0"
    scale = count(match[3]) if match[3] else Amount()
    if "x" in "".join(sizes):
        if match[3] or any(size[1:] not in ("x", "0") for size in sizes):
            raise Unread
        scale = Amount(per="x")
    power, toughness = (int(size.replace("x", "1")) for size in sizes)
    granted = words.keywords(match[4]) if match[4] else RESTRICTIONS.get(match[5], ())
    return Effect("boost", who, scale, power=power, toughness=toughness, keywords=granted)


def on_battlefield(text: str) -> Filter:
    among = noun(text)
    if among.zone != "battlefield":
        raise Unread
    return among
