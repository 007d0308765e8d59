"""Whose answers they are after a reload, and on a site, where only the browser keeps the store."""

import shutil
from pathlib import Path

import ipywidgets as w
import pytest

from cardcrawl import course
from cardcrawl.course import progress
from cardcrawl.store.store import current_store
from tests.course.test_progress import FILE, Work, copied, name, open_lesson
from tests.widgets.driver import BoxDriver, Browser, Driver

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def site_kernel(new_kernel):
    """Each starts with an empty store, but finds the `my-progress.txt` of the last."""

    def start():
        shutil.rmtree(current_store()._folder.path, ignore_errors=True)
        new_kernel().has_disk = False

    start()
    return start


def test_the_last_students_file_does_not_undo_a_switch_made_in_the_lobby(site_kernel):
    browser = Browser()
    box, panel = open_lesson(1)
    name(browser.open(panel), "Ada")
    box.press("Check", typed="1/4")
    course.lesson(1).exercise(7)
    site_kernel()
    browser.open(lobby := Driver()).press("Switch", typed="Cy")
    lobby.table.close()
    site_kernel()
    course.lesson(1).check(2, "5/8")  # a cell that runs before the page can speak
    box, panel = open_lesson(1)
    own = BoxDriver(course.lesson(1).exercise(7))
    browser.open(panel)
    assert "have changed" not in own.text
    assert browser.owner == "Cy" and "Right: 1/4" not in box.text
    assert copied(panel) == Work("Cy", {"1.2": "5/8"})
    box.press("Ada")
    assert copied(panel) == Work("Ada", {"1.1": "1/4"})


def test_the_file_still_brings_back_what_the_browsers_storage_has_lost(site_kernel):
    box, panel = open_lesson(1)
    name(Browser().open(panel), "Ada")
    box.press("Check", typed="1/4")
    site_kernel()
    panel = open_lesson(1)[1]
    assert progress.read(FILE.read_text()).answers
    assert copied(Browser().open(panel)) == Work("Ada", {"1.1": "1/4"})


@pytest.mark.parametrize("student", ["Ada", ""])
def test_a_students_own_numbers_show_at_once_and_what_is_typed_stays(site_kernel, student):
    browser = Browser()
    first = course.lesson(1)
    first.exercise(7)
    name(browser.open(BoxDriver(first.progress())), student)
    seed, records = first._own(7).seed, len(browser.records)
    site_kernel()
    lesson = course.lesson(1)
    box = BoxDriver(lesson.exercise(7))
    assert lesson._own(7).seed == seed
    box.field(w.Text, "Answer").value = "3/"
    browser.open(box)
    assert lesson._own(7).seed == seed and "have changed" not in box.text
    assert box.field(w.Text, "Answer").value == "3/" and len(browser.records) == records


def eve_answers_as_ada(new_kernel):
    course.lesson(1).restore(progress.StudentWork("Ada", {"1.1": "1/4"}).code())
    new_kernel()
    course.lesson(1).check(2, "5/8")
    return open_lesson(1)


@pytest.mark.parametrize("by_typing", [True, False])
def test_the_question_about_the_latest_answers_outlives_the_kernel(new_kernel, by_typing):
    box, panel = eve_answers_as_ada(new_kernel)
    name(panel, "Eve") if by_typing else box.press("Switch", typed="Eve")
    new_kernel()
    box, panel = open_lesson(3)
    if by_typing:
        panel.press("I am a new student")
    assert "1.2" in panel.words and "error" in panel.press("Copy the code")
    panel.press("Yes, move it to me")
    assert copied(panel) == Work("Eve", {"1.2": "5/8"})
    box.press("Ada")
    assert copied(panel) == Work("Ada", {"1.1": "1/4"})


def test_moving_answers_leaves_what_the_first_student_has_done_since(new_kernel):
    box, panel = eve_answers_as_ada(new_kernel)
    course.lesson(1).check(3, "1/2")
    box.press("Switch", typed="Eve")
    box.press("Ada")
    course.lesson(1).restore(progress.StudentWork("Ada", {"1.3": "1/9"}).code())
    box.press("Switch", typed="Eve")
    panel.press("Yes, move it to me")
    box.press("Ada")
    assert copied(panel) == Work("Ada", {"1.1": "1/4", "1.3": "1/9"})


def test_answers_from_two_open_lessons_are_all_moved(new_kernel):
    box, panel = eve_answers_as_ada(new_kernel)
    new_kernel()
    course.lesson(3).check(5, "Just as likely")
    box.press("Switch", typed="Eve")
    other = open_lesson(3)[1]
    other.press("Yes, move it to me", "Yes, move it to me")
    assert copied(panel) == Work("Eve", {"1.2": "5/8", "3.5": "Just as likely"})
    box.press("Ada")
    assert copied(panel) == Work("Ada", {"1.1": "1/4"})


def test_a_rename_leaves_no_question_for_the_next_student(new_kernel):
    box, panel = eve_answers_as_ada(new_kernel)
    name(panel, "Ada Quill")
    panel.press("rename me")
    box.press("Switch", typed="Bo")
    assert copied(panel) == Work("Bo", {})


def test_a_kept_question_opens(new_kernel):
    shutil.copytree(FIXTURES / "strays-v1", current_store()._folder.path, dirs_exist_ok=True)
    new_kernel()
    panel = open_lesson(1)[1]
    panel.press("Yes, move it to me")
    assert copied(panel) == Work("Eve", {"1.2": "5/8"})
