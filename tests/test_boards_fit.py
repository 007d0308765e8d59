"""Every board fits a laptop and a phone, with all of its answers in reach of a finger."""

from functools import cache
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

import cardcrawl as cc
from cardcrawl.art.scene import Area, Explain, Play, Select, Stage
from cardcrawl.art.shapes import Box, Group, Text, text_width
from cardcrawl.core.catalogue import BUILT_IN
from cardcrawl.kit.french import DECK

WIDE, NARROW = (900, 500), (360, 600)
LEAST_TARGET, LEAST_TEXT = 38, 11
COMMANDS = frozenset(["again", "review", "deck", "referee"])
ORNAMENTS = {("6", 20), ("A", 19)}  # letters that are part of a portrait
STEPS, SAMPLES, PICKS = 260, 16, 400

DUNGEON, DEALER, TOWER = cc.LonelyDungeon, cc.DungeonDealer, cc.TowerOfAces
COINS = " ".join(f"{rank}o" for rank in range(1, 13))
ITEMS = [card for card in DECK if card.rank > 1 and card.text not in ("8S", "QH")]
NAMES = ["Wilhelmina Mumblewam", "Bartholomew the Bold", "", "", "", ""]


def after(state, steps):
    for step in steps.split(", "):
        state = state.apply(step)
    return state


def tower(**keywords):
    return TOWER().position(**{"life": 150, "roll": 2, "start_roll": 1, **keywords})


# Where each game's random play starts: its options, and puzzles that chance would rarely deal.
STARTS = {
    "lonely-dungeon": [
        DUNGEON().start(),
        DUNGEON(die=2, life=999).start(),
        DUNGEON(die=20).position(table="10o 11c 1e J", deck="2e 3c 4o 5b 6b 7b"),
        DUNGEON().position(life=3, table="12c 3c 1e 1b", hand=COINS),
        after(DUNGEON().position(table="J J 1e 2c", hand=COINS, top="2e 3e 4e 5e 6e 7e"), "gaze"),
    ],
    "dungeon-dealer": [
        *(DEALER(players=n, levels=1, skills=n != 4).start() for n in range(2, 6)),
        DEALER(players=6, levels=1, skills=True, names=NAMES).start(),
        DEALER(players=2, levels=6).position(monster="KH", hands=[DECK[:24], DECK[24:30]]),
        DEALER(players=3, skills=True).position(monster="KC", hands=[DECK[:14], DECK[14:22], "9C"]),
    ],
    "tower-of-aces": [
        TOWER().start(),
        TOWER(extra_life=9999).start(),
        tower(items=ITEMS[::2][:22], rooms={"a1": "AH"}),
        tower(items="JS 2D 3D 4D 5D 6D 7D 8D 9D 10D", cleared="a5 b5 c5", rooms={"d5": "AD"}),
        tower(items="4D JS", cleared="a5", rooms={"b5": "5S"}).apply("enter b5"),
        tower(items="4H 9D 6D", cleared="b7", rooms={"a7": "KS"}).apply("charge a7"),
        after(tower(items=ITEMS[1::3], rooms={"a1": "8S"}), "enter a1, draw AH"),
        after(tower(rooms={"a1": "8S"}), "enter a1, draw QH, attack 8S, roll 1, roll 1, draw AD"),
    ],
    # Crowded crypts are in games/tesselate_crypt/table/test_fit.py.
    "tesselate-crypt": [cc.TesselateCrypt().start()],
}
CASES = [(name, n) for name in BUILT_IN for n in range(len(STARTS[name]))]
each_start = pytest.mark.parametrize(("name", "number"), CASES)


@cache
def moments(name, number):
    """Some states of a random game with what led to them: the first, the last, and every kind.

    Those at which chance acts are what a game with real cards and dice shows.
    """
    start, rng = STARTS[name][number], Random(number)
    game = cc.Game(start, cc.MANUAL, ["human"] * start.rules.players)
    while not game.state.is_over and len(game.history) < STEPS:
        game.play(rng.choice(game.state.steps()))
    states = [game.start, *(record.after for record in game.history)]
    kinds = {frozenset(step.verb for step in it.steps()): at for at, it in enumerate(states)}
    chosen = {0, *kinds.values(), *rng.sample(range(len(states)), min(SAMPLES, len(states)))}
    return [(states[at], game.history[max(0, at - 5) : at]) for at in sorted(chosen)]


def scenes_of(state, records, narrow):
    """The board with a hint, as a replay shows it, and after each series of picks."""
    seat, steps = max(0, state.to_act or 0), state.steps()
    view, recent = state.view(seat), [record.seen_by(seat) for record in records]
    outcomes = steps if state.to_act == cc.CHANCE else ()

    def drawn(picked=frozenset(), hint=None):
        stage = Stage(True, narrow, picked, recent, 0, hint, COMMANDS, outcomes)
        return state.rules.scene(view, stage)

    scenes = [drawn(hint=move) for move in state.moves()[-1:]]
    scenes.append(state.rules.scene(view, Stage(narrow=narrow, recent=recent)))
    waiting, missing = [frozenset()], set(steps)
    seen = set(waiting)
    while waiting and len(scenes) < PICKS and (missing or len(scenes) < 5):
        wanted = set(min(missing).args) if missing else set()
        waiting.sort(key=lambda picked: len(picked ^ wanted))
        scenes.append(drawn(waiting.pop(0)))
        for action in (spot.action for spot in scenes[-1].spots):
            if isinstance(action, Play):
                missing.discard(action.step)
            elif isinstance(action, Select) and action.picked not in seen:
                seen.add(action.picked)
                waiting.append(action.picked)
    return scenes, missing


@cache
def boards(name, number, narrow):
    return [(state, *scenes_of(state, it, narrow)) for state, it in moments(name, number)]


def all_scenes(name, number, *widths):
    return [
        it for narrow in widths for _, scenes, _ in boards(name, number, narrow) for it in scenes
    ]


def overlap(a, b):
    across = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    return across > 1 and min(a.y + a.h, b.y + b.h) - max(a.y, b.y) > 1


def covers(outer, inner):
    outer = outer.grown(0.01)
    return outer.holds(inner.x, inner.y) and outer.holds(inner.x + inner.w, inner.y + inner.h)


def flattened(shapes, x=0, y=0, scale=1):
    """Each upright text and filled box, with its place on the board and its scale."""
    for it in shapes:
        if isinstance(it, Group) and not it.turn and it.stretch == 1:
            yield from flattened(it.shapes, x + it.x * scale, y + it.y * scale, scale * it.scale)
        elif isinstance(it, Box) and it.fill:
            yield it, Area(x + it.x * scale, y + it.y * scale, it.w * scale, it.h * scale), scale
        elif isinstance(it, Text) and it.text and (it.text, it.size) not in ORNAMENTS:
            w, h = 0.92 * text_width(it.text, it.size, it.bold), 0.75 * it.size  # it guesses high
            left = it.x - w * {"start": 0, "middle": 0.5, "end": 1}[it.anchor]
            yield (
                it,
                Area(x + left * scale, y + (it.y - h / 2) * scale, w * scale, h * scale),
                scale,
            )


def texts(scene):
    """Those in plain sight, with their places and sizes. None may be half hidden by a banner."""
    found = []
    for it, area, scale in flattened(scene.shapes()):
        if isinstance(it, Text):
            found.append((it.text, area, it.size * scale))
        elif area.w > 60 and (len(it.fill) == 7 or area.w == scene.width):  # opaque, or a veil
            found = [text for text in found if not covers(area, text[1])]
            assert not [text for text in found if overlap(area, text[1])]
    return found


@each_start
def test_a_board_fits_the_screen_and_keeps_its_size(name, number):
    for narrow, (width, height) in (False, WIDE), (True, NARROW):
        (size,) = {(it.width, it.height) for it in all_scenes(name, number, narrow)}
        assert size[0] == width and size[1] <= height


@each_start
def test_every_answer_is_on_the_board(name, number):
    for narrow in False, True:
        for state, _, missing in boards(name, number, narrow):
            assert not missing, state


@each_start
def test_spots_lie_inside_the_board_and_leave_each_others_middles_free(name, number):
    for scene in all_scenes(name, number, False, True):
        for spot in scene.spots:
            assert covers(Area(0, 0, scene.width, scene.height), spot.area), spot
            is_backdrop = spot.area == (0, 0, scene.width, scene.height)
            assert is_backdrop or scene.spot_at(*spot.area.centre) == spot


@each_start
def test_targets_are_large_enough_for_a_finger(name, number):
    for scene in all_scenes(name, number, True):
        for spot in scene.spots:
            if not isinstance(spot.action, Explain):
                assert round(min(spot.area.w, spot.area.h), 2) >= LEAST_TARGET, spot


@each_start
def test_text_is_readable_and_neither_overlaps_nor_leaves_the_board(name, number):
    for narrow in False, True:
        for _, scenes, _ in boards(name, number, narrow):
            for scene in scenes[:4] + scenes[-1:]:
                shown = texts(scene)
                for text, area, size in shown:
                    assert covers(Area(0, 0, scene.width, scene.height), area), text
                    assert round(size, 1) >= LEAST_TEXT or not narrow, (text, size)
                for one, other in combinations(shown, 2):
                    assert not overlap(one[1], other[1]), (one, other)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_positions_picture_fits_a_notebooks_output(name):
    picture = ElementTree.fromstring(cc.Game(BUILT_IN[name](), 1).state._repr_svg_())
    assert float(picture.get("width")) <= 720
