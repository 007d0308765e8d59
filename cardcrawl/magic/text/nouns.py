"""Noun phrases: what a sentence counts, targets or acts on."""

import re
from dataclasses import dataclass, field
from typing import Any, Final

from cardcrawl.magic.abilities import (
    COLOURS,
    KEYWORDS,
    SELF,
    TYPES,
    YOU,
    Amount,
    Condition,
    Filter,
    Target,
    Who,
)
from cardcrawl.magic.text.words import NUMBER, SUBTYPES, Unread, number, singular

_ANY_SIZE: Final = 10**6
_ADJECTIVES: Final = {
    **dict.fromkeys([*COLOURS.values(), "colourless"], "colour"),
    **dict.fromkeys(["tapped", "attacking", "blocking"], "status"),
    **dict.fromkeys(["basic", "legendary", "token"], "supertype"),
    **dict.fromkeys([*TYPES, *SUBTYPES], "kind"),
}
_ENDINGS: Final[dict[str, dict[str, Any]]] = {
    " you control": {"side": "you"},
    " you don't control": {"side": "others"},
    " an opponent controls": {"side": "opponent"},
    " your opponents control": {"side": "opponent"},
    " in your graveyard": {"side": "you", "zone": "graveyard"},
    " in your hand": {"side": "you", "zone": "hand"},
    " on the battlefield": {},
}
_PLAYERS: Final = {
    "player": Filter(players="any", objects=False),
    "opponent": Filter(players="opponent", objects=False),
    "player or planeswalker": Filter((("planeswalker",),), players="any"),
    "opponent or planeswalker": Filter((("planeswalker",),), players="opponent"),
    "creature or player": Filter((("creature",),), players="any"),
}
_ANY_TARGET: Final = Filter((("creature", "planeswalker"),), players="any")


def noun(text: str, of_cards: bool = False) -> Filter:
    """A phrase such as `other nonblack creatures you control with flying`.

    It may end in "card" only if `of_cards`, or if it names the zone.
    """
    found = Filter()
    if match := re.match("(?:an)?other ", text):
        found, text = found._replace(other=True), text[match.end() :]
    text, found = _qualified(text, found)
    qualified = bool(found.needs or found.lacks or found.limit)
    words = re.sub(r",? (?:or|and/or) |, (?!non)", "|", text).replace(",", "").split(" ")
    head = singular(words[-1])
    if (head == "card") != (of_cards or found.zone != "battlefield"):
        raise Unread
    if head == "spell":
        found = found._replace(zone="stack")
    if head in ("card", "spell", "permanent"):
        words.pop()
    elif _ADJECTIVES.get(singular(words[-1].split("|")[-1])) != "kind" and head != "token":
        raise Unread
    kinds = [word for word in words if _ADJECTIVES.get(singular(word.split("|")[0])) == "kind"]
    if any("|" in word for word in kinds) and (len(kinds) > 1 or qualified):
        raise Unread  # "artifact or creature with flying" has two readings
    for word in words:
        found = _described(found, word)
    return found


def _qualified(text: str, found: Filter) -> tuple[str, Filter]:
    """Take off the phrases that follow the noun."""
    for ending, changes in _ENDINGS.items():
        if text.endswith(ending):
            return _qualified(text.removesuffix(ending), found._replace(**changes))
    if match := re.fullmatch(rf"(.+) with(out)? ({'|'.join(KEYWORDS)})", text):
        if match[2]:
            return _qualified(match[1], found._replace(lacks=(*found.lacks, match[3])))
        return _qualified(match[1], found._replace(needs=(*found.needs, (match[3],))))
    sized = r"(.+) with (power|toughness|mana value) ([0-9]{1,3}) or (less|greater)"
    if (match := re.fullmatch(sized, text)) and not found.limit:
        size = int(match[3])
        bounds = (-_ANY_SIZE, size) if match[4] == "less" else (size, _ANY_SIZE)
        limit: Any = (match[2], *bounds)
        return _qualified(match[1], found._replace(limit=limit))
    return text, found


def _described(found: Filter, word: str) -> Filter:
    if word == "untapped":
        return found._replace(lacks=(*found.lacks, "tapped"))
    if (denied := re.sub("^non-?", "", word)) != word and denied in _ADJECTIVES:
        return found._replace(lacks=(*found.lacks, denied))
    options = tuple(it if it in _ADJECTIVES else singular(it) for it in word.split("|"))
    classes = {_ADJECTIVES.get(option) for option in options}
    if None in classes or len(classes) > 1:
        raise Unread
    return found._replace(needs=(*found.needs, options))


def count(text: str, times: int = 1) -> Amount:
    """What follows "for each" or "the number of"."""
    among = noun(text)
    if among.zone == "stack":
        raise Unread
    return Amount(times, "count", among)


def condition(text: str) -> Condition:
    if match := re.fullmatch(rf"you control (?:an? |(?=another )|({NUMBER}) or more )(.+)", text):
        return Condition(count(f"{match[2]} you control"), number(match[1] or "1"))
    if match := re.fullmatch(rf"you have ({NUMBER}) or more life", text):
        return Condition(Amount(per="life"), number(match[1]))
    if match := re.fullmatch(rf"(?:there are|you have) ({NUMBER}) or more (.+ in your .+)", text):
        return Condition(count(match[2]), number(match[1]))
    raise Unread


@dataclass
class Mentions:
    """The targets named so far, and what "it" and "that player" now mean."""

    targets: list[Target] = field(default_factory=list)
    it: Who | None = None
    player: Who | None = None

    def copy(self) -> "Mentions":
        return Mentions([*self.targets], self.it, self.player)

    def adopt(self, other: "Mentions") -> None:
        self.targets, self.it, self.player = other.targets, other.it, other.player

    def players(self, text: str | None) -> Who:
        """A phrase for players. With none, the sentence is an order to you."""
        if text is None or text == "you":
            self.player = YOU
        elif text != "that player":
            who = self.anything(text)
            if self._filter(who).objects:
                raise Unread
        if self.player is None:
            raise Unread
        return self.player

    def permanents(self, text: str) -> Who:
        who = self.anything(text)
        among = self._filter(who)
        if who == YOU or among.players != "none" or among.zone != "battlefield":
            raise Unread
        return who

    def anything(self, text: str) -> Who:
        if text == "you":
            return YOU
        if text == "that player":
            return self.players(text)
        if text in ("it", "that creature", "them", "they", "those creatures"):
            if self.it is None:
                raise Unread
            return self.it
        who = self._introduced(text)
        if not self._filter(who).objects:
            self.player = who
        elif who != SELF or self.it is None or self.it.kind != "subject":
            self.it = who
        else:  # after both the subject and this card, a pronoun could mean either
            self.it = None
        return who

    def _introduced(self, text: str) -> Who:
        if text == "~":
            return SELF
        if text in ("enchanted creature", "equipped creature", "enchanted permanent"):
            return Who("host")
        if text == "any target":
            return self._targeted(_ANY_TARGET, 1, False)
        several = r"(?:each of )?(up to )?(?:(one|two|three) )?(another |other )?target (.+)"
        if match := re.fullmatch(several, text):
            among = _PLAYERS.get(match[4]) or noun(match[4])
            if among.zone not in ("battlefield", "stack"):
                raise Unread
            return self._targeted(among, number(match[2] or "1"), bool(match[1]), bool(match[3]))
        if match := re.fullmatch("each (player|opponent)", text):
            return Who("each", among=_PLAYERS[match[1]])
        match = re.fullmatch("(?:each|all) (.+)", text)
        if not match and not any(singular(word) != word for word in text.split()):
            raise Unread
        among = noun(match[1] if match else text)
        if among.zone != "battlefield":
            raise Unread
        return Who("each", among=among)

    def _targeted(self, among: Filter, how_many: int, optional: bool, other: bool = False) -> Who:
        first = len(self.targets)
        if other and not first:
            among = among._replace(other=True)
        for at in range(first, first + how_many):
            self.targets.append(Target(among, optional, tuple(range(0 if other else first, at))))
        return Who("target", tuple(range(first, first + how_many)))

    def _filter(self, who: Who) -> Filter:
        return self.targets[who.targets[0]].among if who.kind == "target" else who.among
