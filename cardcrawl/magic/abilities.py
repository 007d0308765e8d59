"""What rules text is read into: plain data, from which every card is composed.

Saves store these records by their field names, so a field may be added but never renamed.
"""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

COLOURS: Final = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
PERMANENT_TYPES: Final = ("creature", "artifact", "enchantment", "planeswalker", "land")
TYPES: Final = (*PERMANENT_TYPES, "instant", "sorcery")
KEYWORDS: Final = (
    "flying",
    "reach",
    "first strike",
    "double strike",
    "deathtouch",
    "trample",
    "lifelink",
    "vigilance",
    "haste",
    "menace",
    "defender",
    "flash",
    "hexproof",
    "indestructible",
)
# Restrictions are carried and granted just as keywords are.
CANT_ATTACK: Final = "can't attack"
CANT_BLOCK: Final = "can't block"
UNBLOCKABLE: Final = "can't be blocked"
STAYS_TAPPED: Final = "doesn't untap"
ENTERS_TAPPED: Final = "enters tapped"

Zone = Literal["battlefield", "stack", "hand", "graveyard", "exile", "command", "seen", "library"]
Event = Literal[
    "enters", "dies", "attacks", "blocks", "hits", "cast", "gain", "draw", "upkeep", "combat", "end"
]
Verb = Literal[
    "damage", "gain", "lose", "draw", "discard", "discard hand", "mill", "scry", "search",
    "retrieve", "sacrifice", "token", "mana", "boost", "counters", "destroy", "exile", "bounce",
    "tap", "untap", "freeze", "fight", "attach", "counter", "may", "if",
]  # fmt: skip


class Filter(NamedTuple):
    """A noun phrase, such as "another black or red creature you control".

    A match has a trait from each group in `needs` and none from `lacks`. A trait is a type,
    subtype, colour, keyword or status. With `players`, those players match too.
    """

    needs: tuple[tuple[str, ...], ...] = ()
    lacks: tuple[str, ...] = ()
    side: Literal["any", "you", "others", "opponent"] = "any"
    other: bool = False
    limit: tuple[Literal["power", "toughness", "mana value"], int, int] | None = None
    zone: Zone = "battlefield"
    players: Literal["none", "any", "opponent"] = "none"
    objects: bool = True


class Target(NamedTuple):
    """One thing to choose. It must differ from the targets whose numbers are in `apart`."""

    among: Filter
    optional: bool = False
    apart: tuple[int, ...] = ()


class Who(NamedTuple):
    """What an effect acts on.

    `host` is what the source is attached to, and `subject` is what set off the trigger.
    """

    kind: Literal["you", "self", "host", "subject", "target", "each"] = "you"
    targets: tuple[int, ...] = ()
    among: Filter = Filter()


YOU: Final = Who()
SELF: Final = Who("self")


class Amount(NamedTuple):
    """`times` something: 1, X, a count of matches, your life or the acting creature's power."""

    times: int = 1
    per: Literal["one", "x", "count", "life", "power"] = "one"
    among: Filter = Filter()


class Condition(NamedTuple):
    amount: Amount
    least: int


class Mana(NamedTuple):
    """A mana cost. Each pip lists the colours that can pay it, so a hybrid has two."""

    generic: int = 0
    pips: tuple[str, ...] = ()
    xs: int = 0

    @property
    def value(self) -> int:
        return self.generic + len(self.pips)

    @property
    def symbols(self) -> list[str]:
        plain = [str(self.generic)] if self.generic or not (self.pips or self.xs) else []
        return ["X"] * self.xs + plain + ["/".join(pip) for pip in self.pips]

    def __str__(self) -> str:
        return "".join(f"{{{symbol}}}" for symbol in self.symbols)


class Token(NamedTuple):
    subtypes: tuple[str, ...]
    types: tuple[str, ...]
    colours: tuple[str, ...]
    power: int
    toughness: int
    keywords: tuple[str, ...] = ()


class Effect(NamedTuple):
    """One instruction. Each verb uses the fields that it needs.

    `by` is the creature that deals the damage or fights. `cards` is what is searched for,
    retrieved or sacrificed, and `to` is where it goes. `then` follows a `may` or an `if`.
    A static ability is a `boost` that lasts while its `condition` holds.
    """

    verb: Verb
    who: Who = YOU
    amount: Amount = Amount()
    by: Who = SELF
    power: int = 0
    toughness: int = 0
    keywords: tuple[str, ...] = ()
    cards: Filter = Filter()
    to: Zone = "hand"
    tapped: bool = False
    token: Token | None = None
    mana: Mana = Mana()
    condition: Condition | None = None
    then: tuple[Effect, ...] = ()


class Mode(NamedTuple):
    """Targets and what happens to them. A modal spell has several to choose from."""

    effects: tuple[Effect, ...] = ()
    targets: tuple[Target, ...] = ()
    text: str = ""


class Cost(NamedTuple):
    mana: Mana = Mana()
    tap: bool = False
    life: int = 0
    discard: int = 0
    sacrifice: Who | None = None
    loyalty: int | None = None


class Trigger(NamedTuple):
    """`who` is the permanent that is watched. For a player's event, its filter has the side."""

    event: Event
    who: Who = SELF
    condition: Condition | None = None


class Ability(NamedTuple):
    """A spell's instructions, or an activated or triggered ability.

    A `slow` one is used only when a sorcery could be, and one marked `once` once a turn.
    """

    modes: tuple[Mode, ...] = (Mode(),)
    cost: Cost = Cost()
    trigger: Trigger | None = None
    slow: bool = False
    once: bool = False
    text: str = ""


class Script(NamedTuple):
    """All that was understood of a card's text, and the lines that were not.

    `taps_for` lists the mana that tapping it makes: for each mana, the colours to choose from.
    """

    spell: Ability = Ability()
    keywords: tuple[str, ...] = ()
    activated: tuple[Ability, ...] = ()
    triggered: tuple[Ability, ...] = ()
    statics: tuple[Effect, ...] = ()
    taps_for: tuple[str, ...] = ()
    counters: Amount | None = None
    manual_text: tuple[str, ...] = ()
