"""The daily deal, puzzles and the record, as the lobby shows them."""

import csv
import io
import re
import shutil
from pathlib import Path

import ipywidgets as w
import pytest

import cardcrawl as cc
from cardcrawl.store import store as stores
from cardcrawl.widgets.panels.occasion import solved
from tests.widgets.driver import Browser

FIXTURES = Path(__file__).parents[1] / "fixtures"
QUICK = 1  # a seed that the greedy bot loses in 13 moves


def finish(game):
    while not game.state.is_over:
        game.play(game.rules.bots["greedy"](game.state.view(0), None))
    return game


def restart():
    stores._store_in.cache_clear()


def rows(*columns):
    return cc.history(review=False).select(columns).rows()


def test_todays_deal_ends_with_the_experts_result_and_a_line_to_share(drive):
    ui = drive()
    ui.press("Today's deal", "Hint")
    game = finish(ui.table.game)
    assert game.seed == cc.daily("lonely-dungeon").seed
    expert = cc.Game("lonely-dungeon", game.seed, ["expert"]).state
    how = "won" if expert.winners else "lost"
    assert f"the expert {how} with a score of {expert.scores[0]}." in ui.words
    line = ui.press("Copy this line")["text"]
    assert line.endswith(f"with a score of {game.state.scores[0]}, with hints")

    restart()
    again = drive()
    again.press("Play Tower of Aces", "Play The Lonely Dungeon", "Today's deal")
    assert again.table.game.history == game.history


def test_a_second_try_of_a_daily_deal_says_so(drive):
    for choice in 0, -1:
        ui = drive(game := cc.daily("lonely-dungeon", "2027-01-05"))
        while not game.state.is_over:
            game.play(game.moves()[choice])
    assert ui.press("Copy this line")["text"].endswith(", try 2")


def test_a_word_can_be_typed_as_the_seed(drive):
    ui = drive("lonely-dungeon")
    ui.press("New game")
    ui.field(w.Text, "Seed").value = "Class 7b"
    ui.press("Start")
    assert ui.table.game.state == cc.Game("lonely-dungeon", "class 7B").state


@pytest.mark.parametrize("name", ["lonely-dungeon", "dungeon-dealer", "tower-of-aces"])
def test_a_puzzle_is_judged_at_once_and_remembered(drive, name):
    first, second, *_ = cc.puzzles(name)
    ui = drive(first)
    assert first.question in ui.words
    ui.table.game.play(first.obvious)
    assert "✗ No" in ui.words and "cc-why" in ui.text and "solved 0 of" in ui.words
    ui.press("Undo")
    assert "✗ No" not in ui.words
    ui.table.game.play(first.best)
    assert "✓ Right" in ui.words and "does not count" in ui.words
    ui.press("Next puzzle")
    ui.table.game.play(second.best)
    assert "solved 1 of" in ui.words

    restart()
    ui = drive(first)
    ui.table.game.play(first.best)
    ui.press("Next puzzle")
    assert ui.table.game.start == cc.puzzles(name)[2].state
    assert cc.history().is_empty()


def test_a_poster_leads_from_a_puzzle_back_to_the_game(drive):
    ui = drive()
    game = ui.table.game
    ui.press("Puzzles", "Play The Lonely Dungeon")
    assert ui.table.game.seed == game.seed


def test_the_history_marks_undos_and_hints_and_what_it_cannot_know(drive):
    clean = finish(drive("lonely-dungeon", seed=QUICK).table.game)
    clean.undo()
    clean.redo()  # looking back at a finished game changes nothing
    undone = drive("lonely-dungeon", seed=2).table.game
    undone.play(undone.moves()[0])
    undone.undo()
    finish(undone)
    drive("lonely-dungeon", seed=3).press("Hint")
    restart()
    hinted = finish(drive("lonely-dungeon").table.game)
    ui = drive("lonely-dungeon", seed=5)
    ui.table.game = loaded = finish(cc.Game("lonely-dungeon", 4))
    loaded.undo()
    loaded.redo()
    drive(cc.Game("lonely-dungeon", 6, ["greedy"]))
    assert rows("seed", "score", "undo", "hint") == [
        (QUICK, clean.state.scores[0], False, False),
        (2, undone.state.scores[0], True, False),
        (3, hinted.state.scores[0], False, True),
        (4, loaded.state.scores[0], True, None),
    ]
    assert cc.load(rows("code")[0][0]).history == clean.history


def test_a_game_is_reviewed_once_beside_the_experts_play(drive, monkeypatch):
    game = finish(drive("lonely-dungeon", seed=QUICK).table.game)
    assert rows("luck") == [(None,)]
    review, expert = cc.review(game), cc.Game("lonely-dungeon", QUICK, ["expert"]).state
    expected = review.luck, review.mistakes, bool(expert.winners), expert.scores[0]
    columns = "luck", "mistakes", "expert_won", "expert_score"
    assert cc.history().select(columns).row(0) == pytest.approx(expected, abs=1e-4)
    restart()
    monkeypatch.setattr("cardcrawl.analysis.reviews.review.review", None)
    assert cc.history().select(columns).row(0) == pytest.approx(expected, abs=1e-4)


def test_the_record_is_shown_exported_and_erased_in_every_copy(drive):
    browser = Browser()
    ui = browser.open(drive(seed=QUICK))
    game = finish(ui.table.game)
    ui.press("Play Tower of Aces")
    waiting = ui.table.game
    waiting.play(next(it for it in waiting.moves() if it.verb == "peek"))  # which ends no game
    ui.press("Play The Lonely Dungeon", "Record")
    assert "0\u00a0of\u00a01" in ui.words and "0% (0% to 79%)" in ui.words
    (row,) = csv.DictReader(io.StringIO(ui.press("Export")["text"]))
    assert (row["won"], row["score"]) == ("false", str(game.state.scores[0]))
    ui.press("Review")
    assert "game in review" in ui.words

    stale = dict(browser.records)
    ui.press("Record", "Erase…", "Keep them")
    assert len(rows("seed")) == 1
    ui.press("Erase…", "Erase them all")
    browser.records |= stale  # as in a browser that was closed at the time
    restart()
    assert browser.open(drive("tower-of-aces")).table.game.history == waiting.history
    assert rows("seed") == []


def test_kept_notes_and_older_records_open():
    folder = stores.current_store()._folder.path
    shutil.copytree(FIXTURES / "record-v1", folder, dirs_exist_ok=True)
    restart()
    assert rows("seed", "won", "score", "undo", "expert_score") == [
        (2, False, 12, False, 49),
        (1, False, 13, None, None),
    ]


def test_the_lobby_comes_back_to_its_puzzle_but_not_to_a_cells_position(drive):
    first, second, *_ = cc.puzzles("lonely-dungeon")
    ui = drive()
    ui.press("Puzzles")
    ui.table.game.play(first.best)
    ui.press("Next puzzle")
    drive(cc.LonelyDungeon().position(life=9, table="2e 3e")).table.game.play("fight 2e")
    restart()
    ui = drive()
    assert ui.table.game.state == second.state
    assert second.question in ui.words
    assert drive("lonely-dungeon").table.game.start == cc.LonelyDungeon().start()


def test_looking_at_a_finished_game_again_leaves_its_time_and_place(drive, monkeypatch):
    older = finish(drive(seed=QUICK).table.game)
    ui = drive(seed=2)
    finish(ui.table.game)
    before = rows("seed", "finished")
    tomorrow = stores._now() + 10**8
    monkeypatch.setattr(stores, "_now", lambda: tomorrow)
    older.undo()
    older.redo()
    ui.table.coach = False
    ui.press("Record", "Review")
    restart()
    assert rows("seed", "finished") == before


def test_an_open_record_follows_another_tab(drive):
    ui, other = drive(seed=QUICK), drive(seed=2)
    ui.press("Record")
    assert "no finished game" in ui.words
    finish(other.table.game)
    assert "0\u00a0of\u00a01" in ui.words
    other.press("Record", "Erase…", "Erase them all")
    assert "no finished game" in ui.words


def test_erasing_and_solving_reach_the_browser_at_once(drive):
    def on_a_new_disk():
        shutil.rmtree(stores.current_store()._folder.path)
        restart()
        return browser.open(drive())

    browser = Browser()
    ui = browser.open(drive(seed=QUICK))
    finish(ui.table.game)
    ui.press("Record", "Erase…", "Erase them all")
    ui = on_a_new_disk()
    assert rows("seed") == []
    ui.press("Puzzles")
    ui.table.game.play(cc.puzzles("lonely-dungeon")[0].best)
    assert solved(stores.current_store()) == {cc.puzzles("lonely-dungeon")[0].key}
    assert any('"kind":"notes"' in it and "true" in it for it in browser.records.values())


def test_with_no_disk_the_history_is_refused_until_the_browser_has_been_heard(drive):
    browser = Browser()
    finish(browser.open(drive(seed=QUICK)).table.game)
    shutil.rmtree(stores.current_store()._folder.path)
    restart()
    stores.current_store().has_disk = False
    for read in cc.history, cc.course.lesson(1).code:
        with pytest.raises(cc.CardcrawlError, match="in this browser"):
            read()
    browser.open(drive())
    assert rows("seed") == [(QUICK,)]


def test_every_game_for_one_has_a_button_for_todays_deal(drive):
    ui = drive()
    ui.press("Play Tesselate Crypt")
    assert not re.search("<button[^>]*disabled[^>]*>Today", ui.text)
    ui.press("Today's deal")
    assert ui.table.game.seed == cc.daily("tesselate-crypt").seed
    ui.press("Play Dungeon Dealer")
    assert re.search("<button[^>]*disabled[^>]*>Today", ui.text)


def test_a_puzzle_in_place_of_its_state_is_named_with_the_cure():
    with pytest.raises(cc.CardcrawlError, match=r"of type Puzzle\. Pass its \.state"):
        cc.explain(cc.puzzles("lonely-dungeon")[0])
