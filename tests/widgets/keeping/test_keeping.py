"""Games that come back: in another kernel, in a second tab, and from the browser."""

import json
from dataclasses import dataclass
from random import Random

import ipywidgets as w
import pytest

import cardcrawl as cc
from cardcrawl.core import saves
from cardcrawl.core.catalogue import BUILT_IN
from cardcrawl.store.games import listings
from cardcrawl.store.store import GAME, current_store
from cardcrawl.widgets import cell_outputs
from tests.toy_games import Nim
from tests.widgets.driver import Browser

PUZZLE = cc.LonelyDungeon().position(life=20, table="1e 2e 3e 4e", deck="1b 2b 3b")


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Games with no seed get 7, 8, 9 and so on."""
    seeds = iter(range(7, 10**6))
    monkeypatch.setattr("cardcrawl.core.luck.secrets.randbelow", lambda _: next(seeds))


def advance(ui, moves=1):
    game = ui.table.game
    while moves and game.moves():
        game.play(game.moves()[0])
        moves -= 1
    return game.code()


def finish(ui):
    return advance(ui, -1)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_game_comes_back_where_it_was_left(drive, new_kernel, name):
    ui = drive(name)
    advance(ui, 3)
    ui.press("Undo")
    for start in name, BUILT_IN[name](), None:
        new_kernel()
        again = drive(start)
        assert again.table.game.code() == ui.table.game.code()
        assert "as it was left" in again.text and "was restored" in again.text


def test_each_poster_leads_to_its_waiting_game_even_past_a_loaded_code(drive, new_kernel):
    lobby = drive()
    lobby.press("Play Tower of Aces")
    tower, dungeon = advance(lobby, 2), cc.Game(PUZZLE, 1).code()
    lobby.press("Save")
    lobby.field(w.Textarea).value = dungeon
    lobby.press("Load the code", "Play Tower of Aces")
    assert lobby.table.game.code() == tower
    new_kernel()
    lobby = drive()
    assert lobby.table.game.code() == tower
    lobby.press("Play The Lonely Dungeon")
    assert lobby.table.game.code() == dungeon


def test_a_table_resumes_no_other_options_no_cells_puzzle_and_no_finished_game(drive):
    advance(drive(PUZZLE))
    assert not drive("lonely-dungeon").table.game.can_undo and not drive().table.game.can_undo
    advance(ui := drive("lonely-dungeon"))
    assert not drive(cc.LonelyDungeon(die=6)).table.game.can_undo
    ending = finish(ui)
    assert not drive("lonely-dungeon").table.game.can_undo
    assert drive().table.game.code() == ending


@pytest.mark.parametrize(
    "asked",
    [
        lambda: (("lonely-dungeon",), {"seed": 9}),
        lambda: ((PUZZLE,), {}),
        lambda: ((cc.Game(PUZZLE, 3),), {}),
    ],
    ids=["seed", "state", "game"],
)
def test_what_was_asked_for_is_shown_with_an_offer_to_continue(drive, new_kernel, asked):
    def opened():
        new_kernel()
        arguments, keywords = asked()
        return drive(*arguments, **keywords)

    ui = opened()
    assert "Continue" not in ui.buttons
    left = advance(ui, 2)
    assert "Continue" not in drive("lonely-dungeon", seed=10).buttons
    ui = opened()
    assert not ui.table.game.can_undo and "after 2 moves" in ui.text
    ui.press("Continue")
    assert ui.table.game.code() == left
    finish(ui)
    assert "Continue" not in opened().buttons


def test_play_again_keeps_an_asked_seed_and_the_finished_game_can_still_be_sent(drive, new_kernel):
    ui = drive(cc.LonelyDungeon(), seed=9)
    advance(ui)
    new_kernel()
    (ui := drive(cc.LonelyDungeon(), seed=9)).press("Continue")
    finished = finish(ui)
    ui.press("Undo", "Redo", "Play again", "Save")
    assert (ui.table.game.seed, ui.table.game.can_undo) == (9, False)
    assert ui.press("Code")["text"] == finished and ui.buttons.count("Code") == 1


def test_going_back_from_an_ending_leaves_the_finished_game_in_the_store(drive):
    finish(ui := drive("lonely-dungeon", seed=9))
    ui.press("Undo", "Undo")
    assert [it.over for it in listings(current_store())] == [False, True]


def test_a_random_deal_that_is_lost_before_the_first_move_is_dealt_again(drive, monkeypatch):
    seeds = iter([2439, 5, 2439, 6])
    monkeypatch.setattr("cardcrawl.core.luck.secrets.randbelow", lambda _: next(seeds))
    ui = drive("lonely-dungeon")
    assert ui.table.game.seed == 5
    ui.press("New game", "Start")
    assert ui.table.game.seed == 6
    assert drive("lonely-dungeon", seed=2439).table.game.state.is_over


def test_two_kernels_play_one_game_and_a_click_on_an_old_picture_plays_nothing(drive, new_kernel):
    advance(first := drive())
    game = first.table.game
    new_kernel()
    code = advance(drive(), 2)
    first.keys("1")
    assert "another tab" in first.text and first.table.game is game and game.code() == code
    code = advance(first)
    new_kernel()
    assert drive().table.game.code() == code and len(current_store().records(GAME)) == 1


def test_two_lines_of_play_that_knew_nothing_of_each_other_are_both_kept(drive, new_kernel):
    advance(first := drive())
    new_kernel()
    second = drive()
    for ui, choice in (first, 0), (second, -1):
        ui.table.game.play(ui.table.game.moves()[choice])
    new_kernel()
    (ui := drive()).press("Save")
    codes = {ui.ask("copy", it.record.name)["text"] for it in listings(current_store())}
    assert codes == {first.table.game.code(), second.table.game.code()} and len(codes) == 2


def test_a_tab_that_came_back_to_a_game_stays_on_it(drive, new_kernel):
    browser, code = Browser(), advance(drive())
    new_kernel()
    idle = browser.open(drive())
    new_kernel()
    browser.open(drive()).press("Play Tower of Aces")
    browser.report(idle)
    assert idle.table.game.code() == code


def test_a_code_that_is_loaded_again_is_listed_once(drive):
    code = advance(ui := drive(), 2)
    for _ in range(2):
        ui.press("Save")
        ui.field(w.Textarea).value = code
        ui.press("Load the code")
    assert len(current_store().records(GAME)) == 1


def test_a_cell_that_is_run_in_a_second_tab_leaves_the_first_tabs_table_open(drive, monkeypatch):
    def run(tab, number):
        monkeypatch.setattr(cell_outputs, "_request", lambda: ("cell", tab, number))
        (ui := drive()).table._repr_mimebundle_()
        return ui

    monkeypatch.setattr(cell_outputs, "_SHOWN", {})
    advance(first := run("one", "1"))
    second = run("two", "2")
    advance(second)
    assert first.table.comm and first.bridge.board["text"] == second.bridge.board["text"]
    run("one", "3")
    assert not first.table.comm and second.table.comm


def test_a_new_binder_comes_back_to_the_browsers_game_unless_one_is_under_way(drive, new_kernel):
    browser = Browser()
    code = advance(browser.open(drive()), 2)
    new_kernel(empty_disk=True)
    assert browser.open(drive()).table.game.code() == code
    new_kernel(empty_disk=True)
    own = advance(ui := drive())
    assert browser.open(ui).table.game.code() == own and len(browser.records) == 2


@pytest.mark.parametrize("seed", [None, 9])
def test_someone_else_gets_a_table_of_their_own_and_the_first_gets_theirs_back(drive, seed):
    ui = drive("lonely-dungeon", seed=seed)
    ui.press("Switch", typed="<b>Ada")
    code = advance(ui, 2)
    ui.press("Switch", typed="Bo")
    ui.press("Save")
    assert not ui.table.game.can_undo and not {"Continue", "Code"} & {*ui.buttons}
    advance(ui)
    ui.press("<b>Ada", *["Continue"] * bool(seed))
    assert ui.table.game.code() == code and "<b>Ada" not in ui.text


def test_a_bot_of_your_own_takes_its_seat_again_or_is_said_to_be_missing(drive, new_kernel):
    def careful(view, rng):
        return view.moves()[0]

    code = advance(drive(cc.DungeonDealer(2), seats=["human", careful]))
    new_kernel()
    game = drive(cc.DungeonDealer(2), seats=["human", careful]).table.game
    assert (game.code(), game.seats[1]) == (code, careful)
    new_kernel()
    assert "seats=['human', careful]" in drive().words
    (ui := drive("lonely-dungeon")).press("Save")
    ui.field(w.Textarea).value = code
    ui.press("Load the code")
    assert "seats=['human', careful]" in ui.words


@pytest.mark.parametrize("part", ["opening", "steps", "moves", "rules_version"])
def test_a_game_that_cannot_be_opened_is_set_aside_and_play_goes_on(drive, new_kernel, part):
    advance(drive())
    (record,) = current_store().records(GAME)
    change = {part: saves.packed("[7]", "")}
    if part == "rules_version":
        newer = saves.to_document(cc.Game("lonely-dungeon")._as_save()) | {part: 99}
        change = {"opening": saves.packed(json.dumps(newer), "")}
    bad = current_store().put(GAME, record.body | change, [record])
    new_kernel()
    advance(ui := drive())
    assert "set aside" in ui.text and bad in current_store().records(GAME)
    ui.press("OK")
    assert "set aside" not in ui.text


def test_with_no_disk_and_no_storage_the_game_goes_on_and_says_so(drive, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CARDCRAWL_STORE", str(tmp_path / "file" / "store"))
    ui = (browser := Browser()).open(drive())
    advance(ui, 2)
    assert "not being kept on disk" in ui.text and len(browser.records) == 1
    ui.keeper._handle_custom_msg({"blocked": True}, [])
    assert "Your work is not being kept:" in ui.text and "cc-warning" in ui.text
    ui.press("Undo", "Redo")
    assert not ui.table.game.can_redo


def test_a_game_that_no_save_can_hold_says_that_it_is_not_being_kept(drive):
    @dataclass(frozen=True)
    class Odd(Nim):
        extra: object = object

    (ui := drive(Odd())).keys("1")
    assert ui.table.game.can_undo
    assert "This game is not being kept" in ui.text and not current_store().records(GAME)


def test_after_ctrl_c_just_past_a_move_it_is_kept_and_the_old_picture_plays_nothing(drive):
    def interrupt():
        raise KeyboardInterrupt

    game = (ui := drive(PUZZLE, seed=1)).table.game
    game._listeners.insert(0, interrupt)
    with pytest.raises(KeyboardInterrupt):
        game.play("fight 1e")
    game._listeners.remove(interrupt)
    ui.keys("2")
    assert "not played" in ui.text and [it.moves for it in listings(current_store())] == [1]


def test_a_code_is_made_at_the_click(drive, new_kernel):
    advance(ui := drive())
    ui.press("Save")
    new_kernel()
    code = advance(drive())
    assert ui.press("Copy the code")["text"] == code
    assert cc.load(ui.press("Download a save")["text"]).code() == code


SEED = 987_654
NAMES = ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize("run", range(8))
def test_no_sequence_shows_a_hidden_hand_or_the_seed(drive, new_kernel, run):
    """The screen belongs to whoever last said "I am", until a curtain or a reload passes it on."""
    rng, holder = Random(run), None
    seats = ["human", "human", rng.choice(["human", "greedy"])]
    ui = drive()
    ui.table.game = cc.Game(cc.DungeonDealer(3, names=NAMES), SEED, seats)
    ui.press("Play Dungeon Dealer")
    deeds = ["move"] * 5 + ["ready"] * 5 + ["u", "r"] * 3 + ["h", "tab", "reload", "kernel", "load"]
    for _ in range(70):
        deed, game = rng.choice(deeds), ui.table.game
        if deed == "ready" and ui.moves[0].startswith("[C] I am"):
            holder = game.state.to_act
            ui.keys("c")
        elif deed == "move" and holder is not None:
            ui.press(rng.choice(ui.moves))
        elif deed == "tab":
            ui.press(rng.choice(["Log", "Deck", "Odds", "Rules", "Save", "New"]))
        elif deed == "reload":
            holder, _ = None, ui.appear(str(rng.random()))
        elif deed == "kernel":
            holder, _, ui = None, new_kernel(), drive()
        elif deed == "load":
            gift = ui.press("Save", "Download a save")
            assert "hold every hand" in ui.text and str(SEED) not in gift["file"]
            holder, _ = None, ui.upload("save", gift["text"].encode())
        elif len(deed) == 1:
            ui.keys(deed)
        state, shown = ui.table.game.state, ui.bridge.board["text"]
        if shown.startswith("Pass the screen"):
            holder = None
        assert not state.is_over and ui.table.game.seed == SEED
        curtain = f"Pass the screen to {NAMES[state.to_act]}."
        assert shown == (curtain if holder is None else str(state.view(holder)))
        bundle = ui.table._repr_mimebundle_()
        everything = f"{ui.words} {ui.bridge.board} {bundle}"
        assert str(SEED) not in everything and "cardcrawl-" not in everything
        assert "image/svg+xml" not in bundle and "holds" not in bundle["text/plain"]
        assert (
            holder is not None or " of " not in " ".join(ui.moves) + ui.table._screen._status.value
        )


def test_the_seed_of_a_game_against_bots_is_hidden_until_the_end(drive):
    ui = drive(cc.DungeonDealer(2, levels=1), seed=SEED, seats=["human", "greedy"])
    assert str(SEED) not in ui.text + repr(ui.table)
    finish(ui)
    assert f"seed {SEED}" in ui.text


def test_on_a_site_the_browser_says_who_is_working_and_is_the_only_copy(drive):
    current_store().has_disk = False
    ui = Browser().open(drive(PUZZLE, seed=1))
    report = {"held": [], "records": {}, "owner": "Bo"}
    ui.keeper._handle_custom_msg(report, [])
    assert current_store().owner == ""
    ui.keeper._handle_custom_msg({**report, "switched": True}, [])
    assert current_store().owner == "Bo"
    ui = Browser().open(drive(PUZZLE, seed=1))
    ui.keeper._handle_custom_msg({"blocked": True}, [])
    assert "Your work is not being kept: this browser" in ui.text
