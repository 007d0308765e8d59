"""The table, over games that reach every kind of question."""

import random
from functools import cache
from xml.etree import ElementTree

import pytest

import cardcrawl as cc
from cardcrawl.art.emblems import SKULL
from cardcrawl.art.scene import Explain, Pick, Play, Stage
from cardcrawl.art.shapes import Group, Text
from cardcrawl.games.tesselate_crypt.lists import STARTERS
from cardcrawl.games.tesselate_crypt.state import board_of
from cardcrawl.magic.steps import STEPS, Question
from tests.magic.duel import LAND, creature, spell
from tests.tesselate_crypt.kit import BONES, KEY, OX, crypt, deck, play, until


@cache
def samples():
    """A few states for each kind of question, from games of mostly good moves."""
    rng, found = random.Random(0), {}
    for seed, players in enumerate([1, 1, 1, 1, 1, 2, 3, 4, 2, 2]):
        decks = [[*STARTERS][(seed + n) % 5] for n in range(players)]
        rules = cc.TesselateCrypt(decks=decks, life=20 if players == 1 else 6)

        def bot(view, _, rules=rules):
            is_whim = rng.random() < 0.15
            return rng.choice(view.moves()) if is_whim else rules.bots["greedy"](view, rng)

        for record in cc.Game(rules, seed, [bot] * players).history:
            board = board_of(record.after)
            kind = type(board.question).__name__ if board.pending else "over"
            found.setdefault(kind, []).append(record)
    records = [it for kind in found.values() for it in rng.sample(kind, min(6, len(kind)))]
    return [(it.after, it) for it in records] + [(state, None) for state in rare_states()]


def rare_states():
    for text in [
        "You may draw a card.",
        "Scry 1.",
        "The moon hums.",
        "You gain X life.",
        "Choose one —\n• Draw a card.\n• You gain 1 life.",
        "Target opponent draws a card.",
        "Sacrifice a permanent.",
        "Search your library for a card, put it into your hand, then shuffle.",
        "Mill a card. Discard your hand. Return a card from your graveyard to your hand.",
        "Surveil 1.",
        "Discard a card at random.",
        "Add two mana of any one color.",
        "Return a permanent you control to its owner's hand.",
        "Kicker {1}\nDraw a card.",
    ]:
        trick = spell(text, "{X}" if "X" in text else "{1}")
        yield crypt([trick, OX, LAND], [OX], [BONES], lands=2).apply("cast Trick")
    yield from _states_of_rarer_cards()
    ogre, elk = creature("9/9", "Menace", "Ogre"), creature("1/1", name="Elk")
    yield until(crypt([LAND], [OX, OX, elk], [ogre]), "block").apply("block Ox")
    with_key = {"rooms": {"gate": "JC", "b1": "AS"}, "beaten": ["b1"], "loot": [KEY]}
    yield crypt(here="b1", **with_key)
    fallen = crypt([LAND], horde=[BONES], players=3, life=1, **with_key)
    yield until(fallen, "assign").apply("assign player 1")


def _states_of_rarer_cards():
    glow = spell("Enchant creature", kind="Enchantment — Aura", name="Glow")
    yield crypt(field=[OX, glow], horde=[BONES])
    text = "Whenever Ox attacks, create a 1/1 white Cat creature token that's attacking."
    fight = crypt(field=[creature("2/2", text)], horde=[BONES, OX])
    yield play(until(fight, "attack"), "attack Ox", "target Bones")
    text = "Destroy all creatures. Exile a card from a graveyard."
    yield crypt([spell(text)], [OX], [OX], lands=1).apply("cast Trick")
    again = spell("Draw a card.\nFlashback {1}\nCycling {1}")
    yield crypt([again, again], lands=3).apply("cycle Trick")


def scene_of(state, narrow=False, record=None, **stage):
    seat = max(0, state.to_act or 0)
    recent = [record.seen_by(seat)] if record else []
    return state.rules.scene(state.view(seat), Stage(True, narrow, recent=recent, **stage))


def texts(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text


def test_the_samples_reach_every_question():
    kinds = {type(board_of(state).question) for state, _ in samples() if not state.is_over}
    assert kinds == {it for it in STEPS.values() if issubclass(it, Question)} - {Question}


@pytest.mark.parametrize("narrow", [False, True])
def test_every_step_can_be_clicked_and_has_one_labelled_button(narrow):
    for state, record in samples():
        scene = scene_of(state, narrow, record)
        plays = [spot for spot in scene.spots if isinstance(spot.action, Play)]
        assert sorted(spot.action.step for spot in plays if spot.label) == sorted(state.steps())
        assert scene.prompt.endswith((".", "?")) and len(scene.prompt) < 110
        for spot in scene.spots:
            x, y, w, h = spot.area
            assert 0 <= x < x + w <= scene.width and 0 <= y < y + h <= scene.height
            assert scene.spot_at(*spot.area.centre).action == spot.action


def test_every_moment_can_be_saved_and_described():
    for state, _ in samples():
        assert state.rules.restore(state.snapshot()) == state
        narrator, view = state.rules.narrator, state.view(0)
        assert narrator.unseen(view) and bool(narrator.odds(view)) != state.is_over
        assert all(narrator.label(view, step)[0] != " " for step in state.steps())


@pytest.mark.parametrize("narrow", [False, True])
def test_a_card_opens_large_with_its_moves_or_the_reason_for_none(narrow):
    dear = creature("6/6", "Trample", "Mammoth", "{6}")
    state = crypt([dear, OX], lands=1)
    for name, moves in ("Mammoth", []), ("Ox", ["cast Ox"]):
        scene = scene_of(state, narrow, picked=frozenset([("read", (0, name, False))]))
        assert [it.action.step for it in scene.spots if isinstance(it.action, Play)] == moves
        assert ("costs more mana" in scene.prompt) == (not moves)
        assert scene.spot_at(2, 2).action == Pick(frozenset())
        assert "Creature — Ox" in texts(scene.shapes())


def test_a_spell_that_could_only_backfire_says_so_before_it_is_cast():
    jab = spell("Trick deals 2 damage to any target.")
    alone, beset = (scene_of(crypt([jab], horde=it, lands=1)) for it in ([], [BONES]))
    assert "Cast at you" in texts(alone.shapes()) and "Cast" in texts(beset.shapes())
    assert "Cast Trick: aimed at you" in [spot.label for spot in alone.spots]


def test_a_room_that_cannot_be_entered_says_why():
    reasons = [it.action.reason for it in scene_of(crypt()).spots if isinstance(it.action, Explain)]
    assert reasons.count("The party cannot leave the Entrance until it has beaten it.") == 12


def test_the_exact_chance_follows_each_card_picked():
    state = crypt([OX, LAND, LAND]).apply("challenge BOD")
    for step, shown in (
        ("cite Ox", "45%"),
        ("pitch Prism Field", "83.5%"),
        ("cite Prism Field", "88%"),
    ):
        state = state.apply(step)
        assert f"{shown} to succeed" in texts(scene_of(state).shapes())


def test_thirty_tokens_are_one_stack_and_take_no_more_room():
    few, many = (scene_of(crypt([LAND], horde=[BONES] * n)) for n in (1, 30))
    assert many.height == few.height and "×30" in texts(many.shapes())


def test_a_teammates_cards_can_be_laid_out():
    state = cc.TesselateCrypt(players=2).position(hand=[[], ["Blot the Page"]])
    show = next(it for it in scene_of(state).spots if it.label == "Show Player 2's cards")
    assert "Blot the Page" not in " ".join(texts(scene_of(state).shapes()))
    assert "Blot the Page" in " ".join(texts(scene_of(state, picked=show.action.picked).shapes()))


def test_a_party_of_four_is_only_one_strip_taller_than_a_lone_player():
    alone, party = (scene_of(crypt([LAND], [OX], [BONES], players=n)) for n in (1, 4))
    assert alone.height < party.height <= 640


@pytest.mark.parametrize("narrow", [False, True])
def test_a_crowded_cards_rules_are_cut_short_but_never_made_tiny(narrow):
    herd = [creature("1/1", "Vigilance, trample, lifelink, reach", f"Elk {n}") for n in range(12)]
    scene = scene_of(crypt([LAND], herd), narrow)
    sizes = [
        shape.size * card.scale
        for card in scene.shapes()
        for shape in getattr(card, "shapes", ())
        if isinstance(shape, Text) and "trample" in shape.text
    ]
    assert len(sizes) == 12 and min(sizes) >= 10


def test_the_button_that_would_let_a_deadly_attack_through_bears_a_skull():
    def is_marked(life):
        state = until(crypt([LAND], [OX], [creature("4/4", name="Ogre")], life=life), "block")
        parts = (it for shape in scene_of(state).shapes() for it in getattr(shape, "shapes", ()))
        return any(getattr(it, "shapes", None) == SKULL.shapes for it in parts)

    assert is_marked(life=4) and not is_marked(life=5)


def test_a_cards_name_stays_text():
    evil = creature("1/1", name="<script>&")
    svg = crypt([evil])._repr_svg_()
    assert "<script>" not in svg and "<script>&" in ElementTree.fromstring(svg).itertext()


def test_the_new_game_form_keeps_a_deck_of_your_own():
    from cardcrawl.widgets.option_fields import OptionFields

    rules = cc.TesselateCrypt(decks=[deck("Mine", [LAND] * 9), "Cinder Company"])
    assert OptionFields(cc.Game(rules, seed=1)).rules() == rules
