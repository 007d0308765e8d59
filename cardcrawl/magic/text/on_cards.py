"""Instructions about cards in libraries, hands and graveyards."""

import re
from typing import Any, Final

from cardcrawl.magic.cards.abilities import ALL, SELF, YOU, Amount, Condition, Effect, Filter, Who
from cardcrawl.magic.text.mentions import MADE, Mentions
from cardcrawl.magic.text.nouns import noun
from cardcrawl.magic.text.patterns import PLAYER, Patterns
from cardcrawl.magic.text.words import NUMBER, Unread, number

reads: Final = Patterns()

TARGETED: Final = "target"
"""The `word` of a `retrieve` whose card is a target, until its mode takes note of that."""

_EVERY_PLAYER: Final = Who("each", among=Filter(players="any", objects=False))
_THEM: Final = "(?:it|them|that card|those cards|the card)"
_HOW_MANY: Final = f"(?:(all|any number of|up to {NUMBER}|{NUMBER}) )?"
_TO: Final = (
    r"((?:in)?to (?:your|its owner's|their owner's) hand|into (?:your|their) graveyard"
    r"|(?:on)?to the battlefield(?: tapped)?(?: under your control)?"
    r"|on (?:top|the bottom) of (?:your|its owner's) library(?: in (?:any|a random) order)?)"
)


def _going(effect: Effect, place: str | None, said: Mentions) -> Effect:
    """The effect with its destination, which is exile if none is given."""
    places = re.findall("hand|graveyard|battlefield|top|bottom", place or "")
    to: Any = places[0] if places else "exile"
    said.it = said.that = MADE if to == "battlefield" else None
    effect = effect._replace(to=to, tapped="tapped" in (place or ""))
    return effect._replace(manner="random") if "random" in (place or "") else effect


def _taking(said: Mentions, how_many: str | None, cards: str, **fields: Any) -> Effect:
    size = (how_many or "1").removeprefix("up to ")
    amount = Amount(ALL) if size in ("all", "any number of") else said.amount(size)
    is_optional = size != (how_many or "1") or size == "any number of"
    among = noun(cards, of_cards=True)
    if among.zone != "battlefield" or among.side != "any":
        raise Unread
    manner: Any = "up to" if is_optional else ""
    return Effect("retrieve", amount=amount, cards=among, manner=manner)._replace(**fields)


@reads(rf"{PLAYER}discards? (?:your|their) hand")
def _discard_hand(said: Mentions, player: str | None) -> Effect:
    return Effect("discard hand", said.players(player))


@reads(rf"{PLAYER}discards? ({NUMBER}) cards? at random")
def _discard_at_random(said: Mentions, player: str | None, n: str) -> Effect:
    return Effect("discard", said.players(player), said.amount(n), manner="random")


@reads(r"(target \w+) reveals their hand; you choose an? (.*card.*) from it; they discard it")
def _discard_chosen(said: Mentions, player: str, cards: str) -> Effect:
    return Effect("discard", said.players(player), cards=noun(cards, True), manner="chosen")


@reads(r"discard (an?) (.+ card)")
def _discard_a_kind(said: Mentions, n: str, cards: str) -> Effect:
    return _taking(said, n, cards, origin="hand", to="graveyard")


@reads(rf"(?:you )?scry ({NUMBER})")
def _scry(said: Mentions, n: str) -> Effect:
    return Effect("scry", amount=said.amount(n))


@reads(rf"(?:you )?surveil ({NUMBER})")
def _surveil(said: Mentions, n: str) -> Effect:
    rest = Effect("retrieve", amount=Amount(ALL), origin="seen", to="top")
    buried = rest._replace(to="graveyard", manner="up to")
    then = (buried._replace(amount=Amount()),) if n == "1" else (buried, rest)
    return Effect("look", amount=said.amount(n), then=then)


@reads("shuffle")
def _shuffle(said: Mentions) -> Effect:
    return Effect("shuffle")


_FINDING: Final = rf"for (any number of|(?:up to )?{NUMBER}) (.+?)(?:, reveal {_THEM})?"


def _search(said: Mentions, who: Who, how_many: str, cards: str) -> Effect:
    found = _taking(said, how_many, cards)
    if found.cards.other:
        raise Unread
    return Effect("search", who, found.amount, cards=found.cards)


@reads(
    rf"search (your|target player's|target opponent's) library {_FINDING}(?:,| and|, and) "
    rf"(?:put {_THEM} {_TO}|exile {_THEM}), then (?:that player )?shuffles?"
)
def _plain_search(said: Mentions, whose: str, n: str, cards: str, place: str | None) -> Effect:
    who = said.players(None if whose == "your" else whose.removesuffix("'s"))
    if "library" in (place or "") or (who != YOU and place not in (None, "into their graveyard")):
        raise Unread
    return _going(_search(said, who, n, cards), place, said)


@reads(
    rf"search your library for up to two (.+?), reveal {_THEM}, "
    rf"put one (onto the battlefield(?: tapped)?) and the other {_TO}, then shuffle"
)
def _search_for_two(said: Mentions, cards: str, first: str, second: str) -> Effect:
    searches = [_going(_search(said, YOU, "one", cards), it, said) for it in (first, second)]
    has_found = Condition(Amount(1, "fits", of=MADE), 1)
    return Effect("if", then=(searches[0], Effect("if", condition=has_found, then=(searches[1],))))


@reads(rf"search your library {_FINDING}, then shuffle and put {_THEM} on top(?: of it)?")
def _search_to_top(said: Mentions, n: str, cards: str) -> Effect:
    return _going(_search(said, YOU, n, cards), "top", said)


@reads(
    rf"search your library and/or graveyard for an? (.+?)(?:, reveal it)?,? and put it {_TO}; "
    "if you search your library this way, shuffle"
)
def _search_either(said: Mentions, cards: str, place: str) -> Effect:
    library = _search(said, YOU, "a", cards)._replace(word="library")
    graveyard = _taking(said, "a", cards, word="graveyard")
    return Effect("either", then=tuple(_going(it, place, said) for it in (library, graveyard)))


@reads(rf"(?:return|put) {_HOW_MANY}(.+) from (your|a) graveyard {_TO}")
@reads(rf"exile {_HOW_MANY}(.+) from (your|a) graveyard()")
def _from_a_graveyard(said: Mentions, n: str | None, cards: str, whose: str, place: str) -> Effect:
    is_target = bool(re.match("(?:another |other )?target ", cards))
    effect = _taking(said, n, cards.replace("target ", "", 1))
    if not (n or is_target or effect.cards.other) or (effect.cards.other and said.is_spell):
        raise Unread
    if effect.cards.other and said.that not in (None, SELF):
        raise Unread
    if whose == "a":
        is_taken_over = "battlefield" in place and "under your control" in place
        if place and not (is_taken_over or "owner's" in place):
            raise Unread
        effect = effect._replace(who=_EVERY_PLAYER)
    is_needed = is_target and not effect.manner
    return _going(effect._replace(word=TARGETED * is_needed), place, said)


@reads(r"exile (?:all cards from )?(target player|target opponent|each opponent)'s graveyard")
def _exile_graveyard(said: Mentions, player: str) -> Effect:
    return _going(Effect("retrieve", said.players(player), Amount(ALL)), None, said)


@reads(r"exile all (?:cards from all )?graveyards")
def _exile_graveyards(said: Mentions) -> Effect:
    return _going(Effect("retrieve", _EVERY_PLAYER, Amount(ALL)), None, said)


@reads(rf"put {_HOW_MANY}(.+) from your hand {_TO}")
def _from_the_hand(said: Mentions, n: str | None, cards: str, place: str) -> Effect:
    if not n or "hand" in place:
        raise Unread
    return _going(_taking(said, n, cards, origin="hand"), place, said)


@reads(rf"(each opponent|each player) exiles ({NUMBER}) (cards?) from their hand")
def _exile_from_hand(said: Mentions, player: str, n: str, cards: str) -> Effect:
    return _going(_taking(said, n, cards, origin="hand", who=said.players(player)), None, said)


@reads(rf"(?:look at|reveal) the top (?:({NUMBER}) cards|card) of your library")
def _look(said: Mentions, n: str | None) -> Effect:
    if said.looking:
        raise Unread
    said.it = said.that = None
    said.looking = ALL if n == "x" else number(n or "1")
    return Effect("look", amount=said.amount(n or "1"))


def _seen(said: Mentions, n: str | None, cards: str, place: str) -> Effect:
    if not said.looking or not n:
        raise Unread
    effect = _going(_taking(said, n, cards, origin="seen"), place, said)
    if effect.amount.times == ALL and effect.cards == Filter() and effect.manner != "up to":
        said.looking = 0
    return effect


@reads(rf"reveal {_HOW_MANY}(.+) from among them and put {_THEM} {_TO}")
@reads(rf"put {_HOW_MANY}(.+) (?:from among them|revealed this way) {_TO}")
def _some_of_them(said: Mentions, n: str | None, cards: str, place: str) -> Effect:
    return _seen(said, n, cards, place)


@reads(rf"put {_HOW_MANY}(?:(?:of )?them |(?:of )?those cards |(?<=one )){_TO}")
def _any_of_them(said: Mentions, n: str | None, place: str) -> Effect:
    return _seen(said, n, "cards", place)


@reads(rf"(?:put )?the (?:rest|other) (?:back )?{_TO}")
@reads(r"put them back in any order()")
def _the_rest(said: Mentions, place: str) -> Effect:
    kept = said.it, said.that
    effect = _seen(said, "all", "cards", place or "top")
    said.it, said.that = kept
    return effect


@reads(rf"(?:reveal {_THEM} and )?put {_THEM} {_TO}")
def _the_top_card(said: Mentions, place: str) -> Effect:
    if said.looking != 1 or said.it:
        raise Unread
    return _seen(said, "a", "card", place)


@reads(
    r"return (.+?)( from your graveyard)? to "
    r"(your hand|its owner's hand|the battlefield(?: tapped)?)"
    r"(?: under (your|its owner's|their owners?'s?) control)?"
)
def _revive(
    said: Mentions, subject: str, buried: str | None, place: str, whose: str | None
) -> Effect:
    """The very card that has just left, or whose ability is used from the graveyard."""
    who = SELF if subject == "that card" and said.it == SELF else said.anything(subject)
    origin = said.gone.get(who)
    if origin is None or (buried and origin != "graveyard"):
        raise Unread
    if not whose and not buried and "owner's" not in place and who != SELF:
        raise Unread
    effect = Effect("revive", who, origin=origin, manner="chosen" if whose == "your" else "")
    return _going(effect, place, said)
