"""The review of a finished game, shown under its ending."""

from collections.abc import Callable

from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.state import Goal
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.charts import chart_picture
from cardcrawl.widgets.panels.coach import why_button, why_html


class ReviewPanel:
    """Luck and mistakes as a chart. Each of the worst moves can be explained, or tried again."""

    def __init__(self) -> None:
        self.widget = parts.html("cc-box cc-review cc-hidden")
        self._html: Callable[[int | None], str] | None = None
        self._open: int | None = None

    def show(self, game: Game, seat: int, goal: Goal, narrow: bool) -> None:
        add_progress = parts.progress(self.widget, "Reviewing the game…", 100)
        parts.show(self.widget, True)
        try:
            self._html = _report(game, seat, goal, narrow, add_progress)
        except BaseException:
            self.hide()
            raise
        self.widget.value, self._open = self._html(None), None

    def ask_why(self, step: int) -> None:
        """Open the explanation of the mistake at this step, or close it if it is open."""
        if self._html:
            self._open = None if step == self._open else step
            self.widget.value = self._html(self._open)

    def hide(self) -> None:
        self.widget.value, self._html = "", None
        parts.show(self.widget, False)


def _report(
    game: Game, seat: int, goal: Goal, narrow: bool, progress: Callable[[int], None]
) -> Callable[[int | None], str]:
    """The panel's HTML, as a function of the step whose mistake is being explained."""
    from cardcrawl.analysis.reviews.review import Review  # polars and Altair are slow to import

    report = Review(game, seat, goal, 1, progress)
    name, history = game.rules.seat_name, game.history
    others = [
        markup.button(f"Review {name(n)}'s game", "cc-once", input="review", value=n)
        for n, sitter in enumerate(game.seats)
        if sitter == HUMAN and n != seat
    ]
    whose = f"{name(seat)}'s" if others else "Your"
    top = [
        markup.tag("h4", f"{whose} game in review"),
        markup.tag("p", report.summary),
        chart_picture(report._drawn(320 if narrow else 760), "Luck and mistakes by move"),
    ]

    def html(explained: int | None) -> str:
        mistakes = []
        for rank, step in enumerate(report._worst, 1):
            (played, better), at = report._named(step), step.step - 1
            label = f"{rank}. Move {step.move_number}: {played}. Better: {better}. Try it again"
            retry = markup.button(label, "cc-once", input="retry", value=at)
            why = why_button(at, at == explained, "why-not")
            mistakes.append(markup.group("cc-row cc-retries", retry, why))
            if at == explained:
                move, ranking = report._choices[at]
                mistakes.append(why_html(history[at].before.view(seat), ranking, goal, move))
        return markup.group("cc-column", *top, *mistakes, markup.group("cc-row", *others))

    return html
