"""The examples in the README and the docs run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import cardcrawl as cc
from tests import refresh_api

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run_and_give_the_fractions_that_they_state(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for example in examples(page):
        if example.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(example, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names = test.globs
            continue
        stated = r"(?m)^(\S.*?)  # (Fraction\(\d+, \d+\))$"
        exec(re.sub(stated, r"assert repr(\1) == '\2'", example), names)
    assert names["cc"] is cc


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_api_page_is_what_the_docstrings_say():
    is_fresh = refresh_api.PAGE.read_text("utf-8") == refresh_api.reference()
    assert is_fresh, "Run: python -m tests.refresh_api"


def test_every_listed_member_has_a_docstring():
    for kind, names in refresh_api.MEMBERS.items():
        assert [name for name in names.split() if not getattr(kind, name).__doc__] == []
