"""The reader's vocabulary: numbers, mana symbols, keywords and subtypes."""

import re
from typing import Final

from cardcrawl.magic.abilities import KEYWORDS, Amount, Mana


class Unread(Exception):
    """Some words were not understood, so their whole line is manual."""


_SPELT: Final = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBERS: Final = {word: n for n, word in enumerate(_SPELT)} | {"a": 1, "an": 1, "twenty": 20}
NUMBER: Final = rf"(?:[0-9]{{1,3}}|x|{'|'.join(_NUMBERS)})"
SYMBOLS: Final = r"(?:\{[^{}]{1,3}\})+"
LAND_MANA: Final = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}

# A closed list, because an unknown adjective must never be taken for a subtype.
SUBTYPES: Final = frozenset(LAND_MANA) | frozenset(
    """advisor ally angel ape archer artificer assassin aura avatar barbarian bat bear beast
    berserker bird boar cat centaur cleric construct crab demon devil dinosaur djinn dog dragon
    drake druid dryad dwarf elemental elephant elf elk equipment faerie fish fox frog fungus
    gargoyle gate giant gnome goat goblin golem griffin horror horse hound human hydra illusion
    imp insect kithkin knight kor kraken lizard merfolk minotaur monk myr ninja noble ogre ooze
    orc ox pegasus phoenix pirate plant rat rogue samurai saproling scout serpent servo shade
    shaman skeleton sliver snake soldier sphinx spider spirit squirrel thopter thrull treefolk
    troll unicorn vampire wall warlock warrior werewolf wizard wolf wraith wurm zombie""".split()  # noqa: SIM905
)
_IRREGULAR: Final = {
    "elves": "elf",
    "wolves": "wolf",
    "werewolves": "werewolf",
    "dwarves": "dwarf",
    "allies": "ally",
    "foxes": "fox",
    "sphinxes": "sphinx",
    "sorceries": "sorcery",
    "plains": "plains",
    "fungus": "fungus",
    "pegasus": "pegasus",
}


def singular(word: str) -> str:
    return _IRREGULAR.get(word, word.removesuffix("s"))


def number(word: str) -> int:
    if word in _NUMBERS:
        return _NUMBERS[word]
    if re.fullmatch("[+-]?[0-9]{1,3}", word):
        return int(word)
    raise Unread


def amount(word: str) -> Amount:
    return Amount(per="x") if word == "x" else Amount(number(word))


def mana(text: str) -> Mana:
    """A cost such as `{2}{G}{G/W}`."""
    if not re.fullmatch(SYMBOLS, text):
        raise Unread
    generic, pips, xs = 0, [], 0
    for symbol in re.findall(r"\{(.*?)\}", text.upper()):
        if symbol == "X":
            xs += 1
        elif re.fullmatch("[WUBRG](/[WUBRG])?|C", symbol):
            pips.append(symbol.replace("/", ""))
        elif re.fullmatch("[0-9]+", symbol):
            generic += int(symbol)
        else:
            raise Unread
    return Mana(generic, tuple(pips), xs)


def keywords(text: str) -> tuple[str, ...]:
    """A list such as `flying, first strike, and haste`."""
    words = tuple(re.split(r",? and |[,;] ", text))
    if not set(words) <= set(KEYWORDS):
        raise Unread
    return words
