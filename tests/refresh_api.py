"""Write docs/api.md from the docstrings: `python -m tests.refresh_api`."""

import inspect
import re
import textwrap
from pathlib import Path

import cardcrawl as cc
from cardcrawl import adapters, course, kit, magic

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
OPENING = """\
# API

This is an index of every public name, made from the docstrings. `help` gives the rest:

```python
import cardcrawl as cc

help(cc.solve)  # its arguments and an example; in a notebook, `cc.solve?` works too
```

These names keep working from release to release, with the arguments and members that the docs and
docstrings give them. The modules behind them may move. Importing cardcrawl is quick, because it
loads no widget, table, chart or compiler library until one is needed."""
MODULES = cc, kit, course, magic, adapters
# Of these classes, only the members named here are public.
MEMBERS = {
    cc.Rules: "start options bots seat_name narrator has_house_rules estimator encoding",
    cc.State: "to_act moves chances after scores winners is_over apply copy_of view read why_not "
    "source all_cards hidden_from key sensible_moves solved",
    cc.Game: "rules start state seed seats history moves play undo redo can_undo can_redo log save "
    "code watch",
    course.Exercise: "answer_text check of",
    course.Lesson: "exercise check solution progress code restore sheet",
    kit.Narrator: "prompt label tell rule_book unseen odds",
}
CONSTANTS = {"MANUAL": "The seed of a game whose real dice and cards you enter."}


def first_sentence(thing):
    paragraph = " ".join(inspect.getdoc(thing).split("\n\n")[0].split())
    return re.split(r"(?<=\.) ", paragraph)[0]


def section(module):
    rows = ["| Name | What it is |", "|---|---|"]
    for name in module.__all__:
        about = CONSTANTS.get(name) or first_sentence(getattr(module, name))
        rows.append(f"| `{name}` | {about} |")
    members = [
        f"`{kind.__name__}` has `{'`, `'.join(names.split())}`."
        for kind, names in MEMBERS.items()
        if kind.__name__ in module.__all__
    ]
    return [f"## {module.__name__}", "\n".join(rows), textwrap.fill(" ".join(members), 100)]


def reference():
    parts = [OPENING, *(part for module in MODULES for part in section(module))]
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
