"""Any dataclass state is saved by its fields, and a damaged one is refused."""

import copy
import enum
import json
from dataclasses import dataclass, make_dataclass, replace
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

import pytest

import cardcrawl as cc
from cardcrawl import kit
from tests.kit.games import Tricks
from tests.toy_games import HighCard, Nim, Reroll

FIXTURE = Path(__file__).parents[1] / "fixtures" / "snapshot-v1.json"
ACE, TWO = kit.french.read_cards("AS 2H")
RUNE = kit.Card(3, "runes", "3r")


class Mood(enum.Enum):
    CALM, CROSS = "calm", "cross"


class Ally(NamedTuple):
    card: kit.Card
    wounds: int = 0


@dataclass(frozen=True)
class Over(cc.State):
    rules: cc.Rules
    to_act, scores, winners = None, (0,), ()

    def moves(self):
        return ()

    def after(self, step):
        return self


def holding(annotation, value, first=None):
    """A state with one field, in a game whose first state holds `first` there."""
    kind = make_dataclass("Holder", [("held", annotation)], bases=(Over,), frozen=True)

    @dataclass(frozen=True)
    class Holding(cc.Rules):
        def start(self):
            return kind(self, first)

    return kind(Holding(), value)


def reloaded(state):
    return cc.load(cc.Game(state, cc.MANUAL).code(), games=[type(state.rules)]).state


@pytest.mark.parametrize("rules", [Tricks(2), HighCard(), Nim(), Reroll()], ids=lambda it: it.name)
def test_every_state_of_a_game_comes_back(rules):
    state, rng = rules.start(), Random(0)
    while not state.is_over:
        state = state.after(rng.choice(state.steps()))
        assert reloaded(state) == state


@pytest.mark.parametrize(
    ("annotation", "value", "stored"),
    [
        (kit.Card, ACE, "AS"),
        (kit.Card | None, None, None),
        (tuple[int | kit.Card, ...], (4, kit.spanish.JOKER), [4, "J"]),
        (kit.Pile, kit.Pile((TWO,), (ACE,)), {"top": ["2H"], "middle": ["AS"]}),
        (frozenset[kit.Card], frozenset([ACE, TWO]), ["2H", "AS"]),
        (tuple[Ally, ...], (Ally(ACE, 2),), [{"card": "AS", "wounds": 2}]),
        (Fraction, Fraction(-2, 6), [-1, 3]),
        (float, 0.5, 0.5),
        (Mood, Mood.CROSS, "cross"),
        (Literal[1, 2], 2, 2),
        (kit.Card, RUNE, "3r"),
    ],
)
def test_each_type_is_stored_plainly_and_comes_back_as_itself(annotation, value, stored):
    state = holding(annotation, value, first=(RUNE,))
    assert state.snapshot() == {"snapshot": 1, "fields": {"held": stored}}
    back = reloaded(state).held
    assert back == value and type(back) is type(value)


@pytest.mark.parametrize(
    ("annotation", "value", "reason"),
    [
        (tuple, (1, 2), r"In held: The type tuple cannot be stored.*tuple\[Card, \.\.\.\]"),
        (dict[str, int], {"a": 1}, "In held: The type dict cannot be stored"),
        (str, cc.Move("pass"), "In held: The type Move cannot be stored"),
        (int, "seven", "In held: Expected int"),
        (int, 10**12, "In held: Expected int of a sensible size"),
        (float, float("nan"), "In held: Expected a number"),
        (str, ACE, "come back changed"),
        (kit.Card, RUNE, "'3r' is no card"),
        (kit.Card, kit.Card(5, "stars", "AS"), "come back changed"),
        ("Nowhere", 1, "annotation.*Nowhere"),
    ],
)
def test_a_state_that_cannot_be_saved_says_why(annotation, value, reason):
    with pytest.raises(cc.BadSave, match=f"Holding cannot be saved.*{reason}"):
        cc.Game(holding(annotation, value)).code()


def test_a_state_of_another_class_than_the_first_is_refused():
    with pytest.raises(cc.BadSave, match="not a NimState, as the first state is"):
        Over(Nim()).snapshot()


def test_the_stored_format_still_opens():
    """Never regenerate the fixture."""
    start = cc.load(FIXTURE, games=[Tricks]).start
    assert start.hands == (("3c", "12e"), ("7o",))
    assert (start.trick, start.roll, len(start.stock)) == ((), 4, 2)
    assert start.snapshot() == json.loads(FIXTURE.read_text())["start"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"snapshot": 2}, "newer version"),
        ({"snapshot": "1"}, "damaged"),
        ({"fields": []}, "damaged"),
        ({"fields": {}}, "missing 2 required"),
        ({"fields": {"taken": [0, 0], "turn": 0, "rules": "os.system"}}, "no field 'rules'"),
        ({"fields": {"taken": [0], "turn": 0}}, "In taken: Expected a list of 2"),
        ({"fields": {"taken": [0, 0], "turn": 5}}, "nobody can act"),
        ({"fields": {"taken": [9, 9], "turn": 0}}, "nobody can act"),
    ],
)
def test_a_damaged_snapshot_names_the_cause(change, reason):
    with pytest.raises(cc.BadSave, match=reason):
        Nim().restore(Nim().start().snapshot() | change)


def test_junk_in_any_field_is_refused_or_gives_a_state_that_can_be_shown():
    state = replace(cc.Game(Tricks(), 1).state, roll=3)
    whole, refused, pictures = state.snapshot(), 0, []
    for name in whole["fields"]:
        for junk in None, -1, 99, 1.5, True, "x", [], [[]], [["1e"]], ["1e"], {}, {"middle": 1}:
            data = copy.deepcopy(whole)
            data["fields"][name] = junk
            try:
                restored = state.rules.restore(data)
            except cc.BadSave:
                refused += 1
            else:
                pictures.append(restored._repr_svg_())
    assert refused > 60 and pictures and all(it.startswith("<svg") for it in pictures)
