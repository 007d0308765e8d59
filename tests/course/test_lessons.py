"""The shape of each lesson. nbval runs them."""

import re
from pathlib import Path

import nbformat
import pytest

from cardcrawl.course.exercises import LESSONS

FOLDER = Path(__file__).parents[2] / "tutorials"


def source(path, kind):
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == kind)


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_a_lesson_shows_each_exercise_once_with_a_table_sliders_and_progress(number):
    (path,) = FOLDER.glob(f"{number:02}-*.ipynb")
    code, prose = source(path, "code"), source(path, "markdown")
    title, exercises = LESSONS[number]
    shown = re.findall(r"lesson\.exercise\((\d+)\)", code)
    assert shown == [str(n + 1) for n in range(len(exercises))]
    assert all(call in code for call in (f"lesson({number})", "cc.play(", "sliders(", "progress()"))
    assert prose.startswith(f"# Lesson {number}: {title}")
    steps = re.findall(r"(?m)^## (Predict|Play|Compute exactly|Simulate|Explain)$", prose)
    assert number == 0 or steps == ["Predict", "Play", "Compute exactly", "Simulate", "Explain"]


@pytest.mark.parametrize("path", sorted(FOLDER.parent.glob("[nt]*/*.ipynb")), ids=lambda p: p.stem)
def test_links_between_notebooks_lead_somewhere(path):
    links = re.findall(r"\]\((?!http)([^)]+)\)", source(path, "markdown"))
    assert [link for link in links if not (path.parent / link).exists()] == []
