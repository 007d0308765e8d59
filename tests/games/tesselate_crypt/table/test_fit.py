"""The table fits a screen in every position, and all that is legal can be reached on it."""

import random
from collections import deque
from functools import cache
from itertools import combinations

import pytest

import cardcrawl as cc
from cardcrawl.art.scene import Area, Explain, Play, Select, Stage
from cardcrawl.art.shapes import Box, Group, Text
from cardcrawl.games.tesselate_crypt.table.lettering import width_of
from tests.games.tesselate_crypt.positions import crypt, until
from tests.games.tesselate_crypt.table.scenes import crowds, samples, scene_of, texts
from tests.magic.duel import LAND, creature, spell

pytestmark = pytest.mark.parametrize("narrow", [False, True])


@cache
def positions():
    rng, found = random.Random(1), [*samples(), *((it, None) for it in crowds().values())]
    for players in range(1, 5):
        history = cc.Game(cc.TesselateCrypt(players=players), players, ["random"] * players).history
        found += [(it.after, it) for it in rng.sample(history, 12)]
    return found


@cache
def tour(at, narrow):
    """The scenes that labelled picks lead to, until every step has been met.

    Each page that is turned and each other label is followed once.
    """
    state, record = positions()[at]
    scenes, missing, followed = [], set(state.steps()), set()
    queue = deque([frozenset()])
    while queue:
        scenes.append(scene := scene_of(state, narrow, record, picked=queue.popleft()))
        missing -= set(plays(scene))
        for spot in scene.spots:
            if isinstance(spot.action, Select) and spot.label and (missing or len(scenes) == 1):
                news = spot.action.picked - followed
                if news and (missing or at % 4 == 0):
                    followed |= news
                    queue.append(spot.action.picked)
    return scenes


def all_scenes(narrow):
    return [scene for at in range(len(positions())) for scene in tour(at, narrow)]


def plays(scene):
    return [spot.action.step for spot in scene.spots if isinstance(spot.action, Play)]


def lettering(shapes, found, x=0, y=0, across=1, down=1):
    """Each text that no veil covers, with its size and the place of its small letters."""
    for it in shapes:
        if isinstance(it, Group):
            at = x + it.x * across, y + it.y * down
            lettering(it.shapes, found, *at, across * it.scale * it.stretch, down * it.scale)
        elif isinstance(it, Box) and it.h >= 500:
            found.clear()
        elif isinstance(it, Text) and it.text:
            w, size = width_of(it) * across, it.size * down
            middle = x + it.x * across + {"start": w / 2, "middle": 0, "end": -w / 2}[it.anchor]
            found.append((it.text, size, Area.around(middle, y + it.y * down, w, size * 0.9)))
    return found


def lies_within(area, scene):
    x, y, w, h = area
    return 0 <= x < x + w <= scene.width and 0 <= y < y + h <= scene.height


def test_the_table_has_one_size(narrow):
    stills = [it.rules.scene(it.view(0), Stage(narrow=narrow)) for it, _ in positions()[::3]]
    sizes = {(scene.width, scene.height) for scene in all_scenes(narrow) + stills}
    assert sizes == {(360, 600) if narrow else (900, 500)}


def test_every_step_can_be_reached_and_no_other(narrow):
    for at, (state, _) in enumerate(positions()):
        assert {step for scene in tour(at, narrow) for step in plays(scene)} == set(state.steps())


def test_spots_lie_inside_and_apart_and_suit_a_finger(narrow):
    for scene in all_scenes(narrow):
        for spot in scene.spots:
            assert lies_within(spot.area, scene)
            assert min(spot.area[2:]) >= (38 if narrow else 22)
            is_veil = spot.area == (0, 0, scene.width, scene.height)
            assert is_veil or scene.spot_at(*spot.area.centre) == spot


def test_each_step_in_sight_has_one_label_and_each_key_one_meaning(narrow):
    for scene in all_scenes(narrow):
        labelled = [
            it.action.step for it in scene.spots if it.label and isinstance(it.action, Play)
        ]
        assert sorted(labelled) == sorted(set(plays(scene)))
        keys = [spot.key for spot in scene.spots if spot.key]
        assert len(keys) == len(set(keys))


def test_words_are_legible_whole_and_apart(narrow):
    for scene in all_scenes(narrow):
        found = lettering(scene.shapes(), [])
        for text, size, area in found:
            assert size >= 11 and lies_within(area, scene), text
        for (one, _, a), (other, _, b) in combinations(found, 2):
            is_level = a.y < b.y + b.h and b.y < a.y + a.h
            assert not (is_level and a.x + 1 < b.x + b.w and b.x + 1 < a.x + a.w), (one, other)


def test_a_prompt_takes_two_lines_at_most(narrow):
    assert all(len(scene.prompt) <= 110 for scene in all_scenes(narrow))
    assert all(tour(at, narrow)[0].prompt[-1] in ".?" for at in range(len(positions())))
    wordy = spell("You may draw a card.", name="Very " * 25 + "Long")
    assert len(scene_of(crypt([wordy], lands=1).apply(f"cast {wordy}"), narrow).prompt) <= 110


def test_a_hint_is_in_sight_whatever_was_picked_before(narrow):
    for state in crowds().values():
        picks = [it.action for it in scene_of(state, narrow).spots if isinstance(it.action, Select)]
        for n, move in enumerate(state.moves()[::-5]):
            picked = picks[-n % len(picks)].picked
            scene = scene_of(state, narrow, hint=move, picked=picked)
            assert scene.spot_at(*ringed(scene).centre).action == Play(move)


def ringed(scene):
    ring, _star = scene.shapes()[-1].shapes
    return Area(*ring[:4])


def test_sharing_out_damage_shows_the_amount_on_each_answer(narrow):
    ogre = creature("4/4", name="Ogre")
    state = until(crypt([LAND], horde=[ogre], players=2, life=[3, 9]), "assign")
    shown = set(texts(scene_of(state, narrow).shapes()))
    assert {"Player 1 takes 4", "Life 3 → 0", "Player 2 takes 4", "Life 9 → 5"} <= shown


def test_the_map_can_always_be_seen(narrow):
    scene = scene_of(state := crowds()["block 4"], narrow)
    if narrow:
        opener = next(it for it in scene.spots if it.label == "Show the map")
        scene = scene_of(state, narrow, picked=opener.action.picked)
    assert "C4" in texts(scene.shapes())
    assert sum(isinstance(it.action, Explain) for it in scene.spots) >= 13
