"""Students in turn at one browser, with reloads and several tabs, on a disk and on a site."""

import pytest

import cardcrawl as cc
from cardcrawl.course.progress import StudentWork
from cardcrawl.widgets.panels.occasion import solved
from tests.course.room import Room
from tests.course.test_progress import copied


@pytest.fixture(params=["disk", "site"])
def room(request, monkeypatch, tmp_path):
    return Room(monkeypatch, tmp_path, request.param == "site")


@pytest.fixture
def site(monkeypatch, tmp_path):
    return Room(monkeypatch, tmp_path, True)


def ada_was_here(room):
    tab = room.lesson()
    tab.name("Ada")
    tab.check(1, "1/4")
    room.close()


def eve_left_with_the_question_open(room):
    ada_was_here(room)
    tab = room.lesson()
    tab.check(2, "5/8")
    tab.switch("Eve")
    room.close()


def test_solution_cell_after_a_right_answer_is_no_peek_on_reload(room):
    ada_was_here(room)
    tab = room.lesson(cells=lambda it: it.solution(1))
    assert copied(tab.panel).peeked == set()


def test_a_restore_cell_does_not_take_the_browser_from_its_student(room):
    ada_was_here(room)

    def cell(lesson):
        with pytest.raises(cc.CardcrawlError, match=r"in this browser|is Zoe's"):
            lesson.restore(StudentWork("Zoe", {"1.3": "1/2"}).code())

    room.lesson(cells=cell)
    assert room.owner == "Ada"


def test_blocked_storage_keeps_a_cells_answer_for_the_files_student(site):
    site.blocked = True
    ada_was_here(site)
    tab = site.lesson(cells=lambda it: it.exercise(2, "5/8"))
    assert copied(tab.panel)[:2] == ("Ada", {"1.1": "1/4", "1.2": "5/8"})


def test_an_answer_in_a_cell_is_marked_on_the_students_own_numbers(room):
    tab = room.lesson()
    tab.name("Cy")
    tab.check(1, "1/4")
    own = tab.lesson._own(7)
    tab.switch("Ada")
    tab.check(1, "1/4")
    while tab.lesson._own(7).exercise.answer == own.exercise.answer:
        tab.switch(tab.store.owner + "a")
        tab.check(1, "1/4")
    room.close()
    lobby = room.lobby()
    lobby.switch("Cy")
    lobby.box.table.close()
    room.close()
    tab = room.lesson(cells=lambda it: it.exercise(7, own.exercise.answer))
    assert tab.store.owner == "Cy"
    assert tab.lesson._own(7).seed == own.seed
    assert tab.lesson._paper(tab.lesson._book.work).is_right(7)


def test_naming_yourself_with_two_lessons_open_leaves_no_ghost(room):
    one = room.lesson(1)
    one.check(1, "1/4")
    two = room.lesson(3)
    two.check(5, "Just as likely")
    one.name("Ada")
    assert one.of("Ada") == {"1.1": "1/4", "3.5": "Just as likely"}
    assert (one.asks, one.of("")) == (False, {})


def test_adas_own_work_is_not_offered_to_a_later_student_after_she_has_come_back(room):
    ada_was_here(room)
    tab = room.lesson()
    tab.check(2, "5/8")  # Ada herself
    tab.switch("Bo")
    tab.check(1, "1/4")
    room.close()  # Bo switches first, as he should
    tab = room.lesson()
    tab.switch("Ada")
    copied(tab.panel)
    room.close()
    tab = room.lesson()
    tab.switch("Cy")
    tab.check(2, "1/2")  # Cy does 1.2 too
    if asked := tab.asks:
        tab.press("Yes, move")
    assert (asked, tab.of("Ada"), tab.of("Cy")) == (
        False,
        {"1.1": "1/4", "1.2": "5/8"},
        {"1.2": "1/2"},
    )


def test_a_third_students_no_does_not_use_up_eves_question(room):
    eve_left_with_the_question_open(room)
    tab = room.lesson()
    tab.switch("Cy")
    if tab.asks:
        tab.press("No, leave")
    tab.switch("Eve")
    assert tab.asks


@pytest.mark.parametrize("order", [0, 1])
def test_one_exercise_in_two_tabs_is_moved_whole(room, order):
    ada_was_here(room)
    tabs = room.lesson(), room.lesson()
    tabs[0].check(2, "5/8")
    tabs[1].check(2, "0.625")
    tab = tabs[order]
    tab.switch("Eve")
    for each in tabs:
        while each.asks:
            each.press("Yes, move")
    assert tab.of("Ada") == {"1.1": "1/4"}


def test_a_name_in_another_case_still_asks(room):
    ada_was_here(room)
    lobby = room.lobby(seed=1)
    game = lobby.box.table.game
    game.play(game.moves()[0])
    lobby.switch("Bo")
    lobby.switch("ada")
    lobby.box.table.close()
    room.close()
    tab = room.lesson()
    tab.check(2, "5/8")
    tab.switch("Eve")
    assert tab.asks


def test_ada_back_in_another_case_keeps_eves_question(room):
    eve_left_with_the_question_open(room)
    tab = room.lesson()
    tab.switch("ada")
    tab.check(3, "1/2")
    tab.switch("Eve")
    assert "1.2" in tab.panel.words


def test_a_new_binder_asks_and_moves(monkeypatch, tmp_path, new_kernel):
    room = Room(monkeypatch, tmp_path, False)
    ada_was_here(room)
    new_kernel(empty_disk=True)
    tab = room.lesson()
    tab.check(2, "5/8")
    tab.switch("Eve")
    room.close()
    new_kernel(empty_disk=True)
    tab = room.lesson()
    tab.press("Yes, move")
    room.close()
    new_kernel(empty_disk=True)
    tab = room.lesson()
    assert (tab.asks, tab.of("Ada"), tab.of("Eve")) == (False, {"1.1": "1/4"}, {"1.2": "5/8"})


def test_an_erased_puzzle_stays_unsolved_after_a_reload(room):
    first = cc.puzzles("lonely-dungeon")[0]
    t = room.lobby()
    t.box.press("Puzzles")
    t.box.table.game.play(first.best)
    t.box.press("Record", "Erase…", "Erase them all")
    room.settle()
    room.close()
    assert solved(room.lobby().store) == set()


def test_the_question_follows_a_name_that_is_mended(room):
    tab = room.lesson()
    tab.name("Eve")
    tab.check(3, "1/2")
    tab.switch("Ada")
    tab.check(1, "1/4")
    room.close()
    tab = room.lesson()
    tab.check(2, "5/8")
    tab.switch("Evee")
    tab.name("Eve")
    tab.press("Yes, move")
    assert (tab.of("Ada"), tab.of("Eve")) == ({"1.1": "1/4"}, {"1.2": "5/8", "1.3": "1/2"})
