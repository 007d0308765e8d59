"""The ready-made table, as a person at it would use it."""

from dataclasses import dataclass, replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

import cardcrawl as cc
from cardcrawl import kit
from cardcrawl.art import creatures, palette
from cardcrawl.art.motion import Motion
from cardcrawl.art.scene import Area, Explain, Play, Select, Sprite, Stage
from cardcrawl.art.shapes import Box, Group
from cardcrawl.kit.table.parts import PICTURES
from tests import test_boards_fit as fit
from tests.kit.games import Showcase, Tricks, tutorial_names
from tests.widgets.driver import Driver

FRENCH, SPANISH = kit.french.DECK, kit.spanish.DECK
ACE, TWO, THREE, FOUR = HAND = kit.french.read_cards("AS 2H 3D 4C")
LONG = "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwww and <b>many</b> more words & so on " * 2
TURNCOATS = tutorial_names()["Turncoats"]()
CROWD = (
    *(kit.Gauge(f"{n}{LONG}", -(10**9) * (n % 2) + n, 10**9) for n in range(6)),
    *(
        kit.Heap(LONG, 10**9),
        kit.Heap(LONG, SPANISH, True),
        kit.Die(LONG, 20),
        kit.Die("A", 99, 99),
    ),
    *(kit.Row(LONG, FRENCH[n : n * 3], small=n < 2) for n in range(8)),
)


def showing(parts, *offered, by_chance=False):
    return Showcase(tuple(parts), offered, by_chance).start()


def entering(chances, parts=CROWD):
    return showing(parts, *(step for step, _ in chances), by_chance=True)


def faces(count):
    looks = zip(FRENCH[-count:], [*PICTURES] * 3, strict=False)
    return kit.Row("Room", [kit.CardFace(*look, LONG, LONG) for look in looks])


MOMENTS = {
    "empty": showing([], cc.Move("pass")),
    "crowd": showing(CROWD, *(cc.Move("take", card) for card in FRENCH[:21:4]), cc.Move(LONG)),
    "bids": showing(CROWD, *(cc.Move("bid", n) for n in range(40))),
    "whole deck": showing([kit.Row("All", FRENCH)], *(cc.Move("take", it) for it in FRENCH)),
    "backs": showing(
        [kit.Row("Theirs", [None] * 90), kit.Row("Mixed", [None, ACE] * 9)], cc.Move("go")
    ),
    "many ways": showing([kit.Row("Hand", HAND)], *(cc.Move("put", ACE, n) for n in range(20))),
    "sets": showing(
        [kit.Row("Hand", HAND)],
        *(cc.Move("meld", *it) for n in range(5) for it in combinations(HAND, n)),
    ),
    **{f"{n} faces": showing([faces(n), faces(2)], cc.Move("pass")) for n in (1, 4, 5, 9, 30)},
    "french": entering(kit.draws(FRENCH[3:])),
    "spanish": entering(kit.draws([*SPANISH, kit.spanish.JOKER])),
    "own deck": entering(kit.draws([kit.Card(n, "runes", f"r{n}") for n in range(20)])),
    **{f"d{n}": entering(kit.rolls(n)) for n in (2, 6, 15, 20)},
    "turncoats": cc.Game(TURNCOATS, 1).state,
    "defeat": cc.Game(TURNCOATS, 1, ["random"]).state,
    "tricks": cc.Game(Tricks(20), 1).state,
    "tricks over": cc.Game(Tricks(), 1, ["random"] * 2).state,
}


def scene_of(state, **stage):
    return state.rules.scene(state.view(0), Stage(live=True, **stage))


def marked(scene):
    """The labels of the spots that bear the hint's ring."""
    boxes = (it.shapes[0] for it in scene.layers if isinstance(it, Group) and it.shapes)
    rings = (it for it in boxes if isinstance(it, Box) and it.stroke == palette.BLUE)
    return [scene.spot_at(*Area(*ring[:4]).centre).label for ring in rings]


@pytest.mark.parametrize("narrow", [False, True], ids=["wide", "narrow"])
@pytest.mark.parametrize("name", MOMENTS)
def test_any_table_fits_and_offers_every_step(name, narrow):
    scenes, missing = fit.scenes_of(MOMENTS[name], [], narrow)
    assert not missing
    width, height = fit.NARROW if narrow else fit.WIDE
    for scene in scenes[:4] + scenes[-2:]:
        board = Area(0, 0, scene.width, scene.height)
        assert scene.width == width and scene.height <= height
        for spot in scene.spots:
            assert fit.covers(board, spot.area) and scene.spot_at(*spot.area.centre) == spot
            assert min(spot.area[2:]) >= fit.LEAST_TARGET or not narrow, spot
        keys = [spot.key for spot in scene.spots if spot.key]
        assert len(keys) == len(set(keys))
        shown = fit.texts(scene)
        for text, area, size in shown:
            assert fit.covers(board, area) and (round(size, 1) >= fit.LEAST_TEXT or not narrow), (
                text
            )
        assert not [(a, b) for a, b in combinations(shown, 2) if fit.overlap(a[1], b[1])]


def test_a_cards_only_move_is_one_click_and_several_become_buttons():
    moves = cc.Move("play", ACE), cc.Move("play", TWO), cc.Move("sell", TWO), cc.Move("pass")
    ui = Driver(showing([kit.Row("Hand", HAND)], *moves))
    assert ui.moves == ["[1] Play Ace of spades", "[2] Pick 2 of hearts", "[3] Pass"]
    ui.keys("2")
    assert ui.moves[2:] == ["[C] Cancel", "[3] Play 2 of hearts", "[4] Sell 2 of hearts"]
    ui.keys("1")  # turning to another card must not play it unasked
    assert not ui.table.game.history
    ui.keys("2", "4")
    assert ui.table.game.state.step == "sell 2H"


@pytest.mark.parametrize("keys", ["13", "31"])
def test_a_moves_cards_are_clicked_in_any_order_and_show_its_effect(keys):
    hall, band = kit.french.read_cards("9S 5H"), kit.french.read_cards("4S 6D")
    ui = Driver(replace(TURNCOATS.start(), deck=kit.Pile(), hall=hall, band=band))
    ui.keys(keys[0])
    assert f"[{keys[1]}] Fight 9 of spades with 4 of spades: Life −3" in ui.moves
    ui.keys(keys[1])
    assert ui.table.game.log() == ["You fight 9 of spades with 4 of spades. Life −3."]


def test_a_card_with_no_move_says_why():
    row = kit.Row("Hand", [ACE, kit.CardFace(TWO, refusal="Follow suit.")])
    reasons = [spot.action for spot in scene_of(showing([row], cc.Move("pass"))).spots[:2]]
    assert reasons == [Explain("No move uses the Ace of spades now."), Explain("Follow suit.")]


def test_the_top_of_a_face_up_heap_can_be_taken_and_a_buried_card_is_a_button():
    moves = cc.Move("take", FOUR), cc.Move("dig", ACE)
    dig, take = scene_of(showing([kit.Heap("Discards", HAND, True)], *moves)).spots
    assert (take.action, dig.action) == tuple(map(Play, moves))
    assert take.area.x < 200 < dig.area.x


def test_the_hint_marks_cards_and_buttons_and_opens_their_page():
    state = MOMENTS["whole deck"]
    assert marked(scene_of(state, narrow=True, hint=state.moves()[-1])) == ["Take King of spades"]
    assert marked(scene_of(MOMENTS["bids"], hint=cc.Move("bid", 33))) == ["Bid 33"]
    pair = marked(scene_of(MOMENTS["sets"], hint=cc.Move("meld", ACE, FOUR)))
    assert pair == ["Pick Ace of spades", "Pick 4 of clubs"]


def test_each_row_turns_its_own_pages():
    state = showing(
        [kit.Row("Ours", FRENCH[:26]), kit.Row("Theirs", FRENCH[26:])] * 2, cc.Move("go")
    )
    before = scene_of(state, narrow=True)
    turn = next(spot for spot in before.spots if isinstance(spot.action, Select))
    after = scene_of(state, narrow=True, picked=turn.action.picked)
    changed = {
        new.area.y
        for old, new in zip(before.spots, after.spots, strict=True)
        if old.label != new.label
    }
    assert changed == {turn.area.y}


def test_cards_slide_from_the_deck_between_rows_and_to_the_discards():
    state = MOMENTS["turncoats"]
    monster, _, ally = (move := state.moves()[0]).args
    new = state.deck.middle[0]
    old, now = scene_of(state), scene_of(state.apply(move).apply(f"draw {new}"))
    was, at = ({it.key[0]: it for it in s.layers if isinstance(it, Sprite)} for s in (old, now))
    assert at[monster].pose.y == was[ally].pose.y > was[monster].pose.y
    assert at[ally].pose == was[ally].leaves and at[new].enters.x == at[ally].pose.x
    assert not Motion(old, now).is_still


def test_real_cards_and_dice_are_entered_and_the_ending_offers_another_game():
    ui = Driver(Tricks(1), seed=cc.MANUAL, seats=["human", "human"])
    ui.press("Draw 3 of cups", "Draw 8 of coins", "Pick 3 of cups", "Boost", "Roll 5", "Play 8")
    assert ui.table.game.state.winners == (0,)
    assert ui.moves == ["[N] Play again", "[V] Review the game"]


def test_a_rivals_hand_is_in_no_picture_text_or_label():
    state = cc.Game(Tricks(), 2).state
    other = replace(state, hands=(state.hands[0], state.stock.middle[:5]))
    other = replace(other, stock=kit.Pile.shuffled([*state.stock.middle[5:], *state.hands[1]]))
    assert scene_of(state) == scene_of(other)
    assert "Seat 1: ?, ?, ?, ?, ?\n" in str(state.view(0)) == str(other) != str(state.view(1))
    assert cc.check(Tricks(2), games=2).games == 2


def test_words_stay_words_in_the_picture():
    picture = ElementTree.fromstring(showing([kit.Row("<b>&", HAND)], cc.Move("<i>"))._repr_svg_())
    assert {"<b>&", "<i>"} <= set(picture.itertext())


def test_the_emblem_is_named_and_the_deck_tab_gives_no_order_away():
    assert TURNCOATS.emblem is creatures.GOBLIN
    state = showing([kit.Heap("Deck", kit.french.read_cards("9S 2H 3S")), kit.Heap("Box", 4)])
    (sheet,) = state.rules.narrator.unseen(state.view(0))
    assert sheet.rows == [("hearts", "2H"), ("spades", "3S 9S")]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: kit.Row("Hand", "AS 2H"), "'Hand' needs a list of cards"),
        (lambda: kit.Row("Hand", ACE), "'Hand' needs a list of cards"),
        (lambda: kit.Row("Hand", ["AS"]), "holds 'AS', which is no card"),
        (lambda: kit.Row(HAND, "Hand"), "Row's title must be of type str"),
        (lambda: kit.Row("Hand", iter(lambda: ACE, None)), "limit of 2,000"),
        (lambda: kit.CardFace(ACE, "gobin"), "Did you mean 'goblin'"),
        (lambda: kit.CardFace("AS"), "card must be of type Card"),
        (lambda: kit.Heap("Deck", -1), "count must be a whole number"),
        (lambda: kit.Heap("Deck", 3, face_up=True), "needs a list of cards"),
        (lambda: kit.Gauge("Life", 1.5), "value must be a whole number"),
        (lambda: kit.Die("Luck", 6, 7), "face must be a whole number from 1 to 6"),
        (lambda: str(showing([ACE])), "Showcase.table gave AS.*Cards go in a Row"),
        (lambda: str(Showcase(None).start()), "must return a list of parts, not None"),
        (lambda: str(showing([kit.Row("", [])] * 9)), "room for 8 rows"),
        (lambda: str(showing([kit.Gauge("Life", 1)] * 2)), "two gauges the same title"),
        (lambda: type("Game", (Showcase,), {"emblem": "dragon"}), "Unknown picture 'dragon'"),
    ],
)
def test_bad_parts_name_the_cause(make, reason):
    with pytest.raises(cc.CardcrawlError, match=reason):
        make()


def test_a_states_own_text_is_kept():
    @dataclass(frozen=True)
    class Worded(type(MOMENTS["empty"])):
        def __str__(self):
            return "My own words"

    assert str(Worded(Showcase()).view(0)) == "My own words"
