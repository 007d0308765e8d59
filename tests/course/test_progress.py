"""A student's boxes, file and code."""

import json
from pathlib import Path

import ipywidgets as w
import pytest

import cardcrawl as cc
from cardcrawl import course
from cardcrawl.core import saves
from cardcrawl.course import progress
from cardcrawl.course.exercises import LESSONS
from cardcrawl.course.lessons import Lesson

RELEASED = (Path(__file__).parents[1] / "fixtures" / "progress-v1.txt").read_text()


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [it for child in getattr(widget, "children", ()) for it in parts(child, kind)]


def text(widget):
    return " ".join(html.value for html in parts(widget, w.HTML))


def press(widget, label):
    next(it for it in parts(widget, w.Button) if it.description == label).click()


def in_another_kernel(number, file="my-progress.txt"):
    return Lesson(number, progress.Store(Path(file).absolute()))


def test_a_box_checks_hints_and_solves():
    box = course.lesson(1).exercise(2)
    parts(box, w.Text)[0].value = "1/2"
    press(box, "Check")
    assert "At 0 life you are dead" in text(box)
    press(box, "Hint")
    press(box, "Another hint")
    press(box, "Solution")
    assert all(words in text(box) for words in ("6 or more.", "at least 6?", "5/8 = 0.625"))
    assert progress.read(course.lesson(1).code()) == progress.Work("", {"1.2": "1/2"}, {"1.2"})


def test_unanswered_exercises_raise_nothing_and_write_nothing():
    for number, (_, exercises) in enumerate(LESSONS):
        lesson = course.lesson(number)
        assert all(lesson.exercise(n + 1, ...) for n in range(len(exercises))) and lesson.progress()
    assert not list(Path().iterdir())


def test_answers_outlive_the_kernel_and_all_lessons_share_one_code():
    course.lesson(1).check(1, "25%")
    in_another_kernel(3).check(5, "Just as likely")
    assert not course.lesson(1).check(1, "no idea") and not course.lesson(1).check(1, "1/8")
    assert "Right: 1/4" in text(in_another_kernel(1).exercise(1))
    assert "lesson 1, 1 of 6; lesson 3, 1 of 7" in text(course.lesson(1).progress())


def test_a_released_code_restores_into_open_boxes_and_never_replaces_a_right_answer():
    lesson = course.lesson(1)
    box, panel = lesson.exercise(1), lesson.progress()
    lesson.check(1, "1/8")
    lesson.check(2, "5/8")
    parts(panel, w.Text)[1].value = f" {RELEASED[:30].upper()}\n{RELEASED[30:]}"
    press(panel, "Restore")
    assert "Right: 1/4" in text(box) and parts(panel, w.Text)[0].value == "Zoë <b>O'Neil</b>"
    expected = {"1.1": "0,25", "1.2": "5/8", "3.5": "just as likely"}
    assert progress.read(lesson.code()).answers == expected


def test_another_students_code_is_not_mixed_in():
    lesson = course.lesson(1)
    panel = lesson.progress()
    parts(panel, w.Text)[0].value = "Bo"
    parts(panel, w.Text)[1].value = RELEASED
    press(panel, "Restore")
    assert "&lt;b&gt;O&#x27;Neil" in text(panel) and progress.read(lesson.code()).answers == {}


def test_the_code_for_the_whole_course_fits_a_chat_message():
    for number, (_, exercises) in enumerate(LESSONS):
        for n, exercise in enumerate(exercises, 1):
            assert course.lesson(number).check(n, exercise.answer)
    assert len(course.lesson(0).code()) < 1200


def packed(document):
    return saves.packed(json.dumps(document), progress.PREFIX)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (RELEASED[:-12], "cut short"),
        (RELEASED[:40] + "aaaa" + RELEASED[44:], "damaged"),
        ("hello", "starts with 'cardcourse-'"),
        (cc.Game(cc.LonelyDungeon(), 1).code(), "a game's code"),
        (packed([2, "?"]), "newer cardcrawl"),
        (packed([1, "Bo", {"x": "1"}, []]), "was edited"),
        (packed([1, "Bo", {"1.1": 1}, []]), "was edited"),
        (packed([1, "Bo" * 40, {}, []]), "at most 60"),
        (packed(" " * 3_000_000), "larger than the limit"),
        (saves.packed("[" * 9999, progress.PREFIX), "nested"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_code_names_the_cause_and_changes_nothing(code, cause):
    lesson = course.lesson(1)
    lesson.check(1, "1/4")
    before = lesson.code()
    with pytest.raises(cc.CardcrawlError, match=cause):
        lesson.restore(code)
    assert lesson.code() == before


def test_a_file_that_cannot_be_used_is_left_alone_and_work_goes_on():
    Path("my-progress.txt").write_text("my own notes")
    for lesson in course.lesson(1), in_another_kernel(1, "no/such/folder.txt"):
        assert lesson.check(1, "1/4") and progress.read(lesson.code()).answers == {"1.1": "1/4"}
        assert "copy your code before you leave" in text(lesson.progress())
    assert Path("my-progress.txt").read_text() == "my own notes"


def test_solutions_come_from_the_checks():
    sheet = course.solutions(2).value
    assert "1,370,754" in sheet and "That draws with replacement" in sheet and "1.1" not in sheet


def test_sliders_redraw_and_show_errors():
    box = course.sliders(lambda n=2: course.bars({"<i>": 1 / n}, "One"), n=(0, 3))
    first, (slider,) = text(box), parts(box, w.IntSlider)
    slider.value = 3
    assert text(box) != first and 'alt="One"' in text(box)
    slider.value = 0
    assert "ZeroDivisionError" in text(box)


def test_a_grid_never_rounds_to_a_false_certainty():
    chart = course.grid(lambda _, p: p, "Odds", row=[1], chance=[0, 0.0001, 0.25, 0.9999, 1])
    texts = [cell["text"] for cell in next(iter(chart.to_dict()["datasets"].values()))]
    assert texts == ["0", "≈0", "0.25", "≈1", "1"]
