"""The review of a finished game, shown under its ending."""

from collections.abc import Callable

from cardcrawl.core.game import Game
from cardcrawl.core.rules import Goal
from cardcrawl.widgets import markup, parts


class ReviewPanel:
    """Luck and mistakes as a chart, with a button to try each of the worst moves again."""

    def __init__(self, on_retry: Callable[[int], None]) -> None:
        self._report = parts.html("")
        self._steps: list[int] = []
        self._retries = parts.ButtonRow("cc-retries", lambda at: on_retry(self._steps[at]))
        self.widget = parts.box("cc-column cc-review cc-hidden", self._report, self._retries.widget)

    def show(self, game: Game, seat: int, goal: Goal, narrow: bool) -> None:
        from cardcrawl.analysis.reviews import review  # polars and Altair are slow to import

        report = review(game, goal, seat=seat)
        chart = markup.picture(report.svg(320 if narrow else 760), "Luck and mistakes by move")
        heading = markup.tag("h4", "Your game in review")
        self._report.value = heading + markup.tag("p", report.summary) + chart
        self._steps, labels = [], []
        for rank, step in enumerate(report._worst, 1):
            played, better = report._named(step)
            self._steps.append(step.step - 1)
            labels.append(
                f"{rank}. Move {step.move_number}: {played}. Better: {better}. Try it again"
            )
        self._retries.show(labels)
        parts.show(self.widget, True)

    def hide(self) -> None:
        parts.show(self.widget, False)
