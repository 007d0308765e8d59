"""The review of a finished game, shown under its ending."""

from collections.abc import Callable

from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.rules import Goal
from cardcrawl.widgets import markup, parts


class ReviewPanel:
    """Luck and mistakes as a chart, with a button to try each of the worst moves again."""

    def __init__(self, on_retry: Callable[[int], None], on_seat: Callable[[int], None]) -> None:
        self._report = parts.html("")
        self._steps: list[int] = []
        self._retries = parts.ButtonRow("cc-retries", lambda at: on_retry(self._steps[at]))
        self._others: list[int] = []
        self._seats = parts.ButtonRow("", lambda at: on_seat(self._others[at]))
        rows = self._report, self._retries.widget, self._seats.widget
        self.widget = parts.box("cc-column cc-review cc-hidden", *rows)

    def show(self, game: Game, seat: int, goal: Goal, narrow: bool) -> None:
        from cardcrawl.analysis.reviews import review  # polars and Altair are slow to import

        report = review(game, goal, seat=seat)
        chart = markup.picture(report.svg(320 if narrow else 760), "Luck and mistakes by move")
        self._others = [n for n, it in enumerate(game.seats) if it == HUMAN and n != seat]
        self._seats.show([f"Review {game.rules.seat_name(n)}'s game" for n in self._others])
        whose = f"{game.rules.seat_name(seat)}'s" if self._others else "Your"
        heading = markup.tag("h4", f"{whose} game in review")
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
