"""The review of a finished game, shown under its ending."""

from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.state import Goal
from cardcrawl.widgets import markup, parts


class ReviewPanel:
    """Luck and mistakes as a chart, with a button to try each of the worst moves again."""

    def __init__(self) -> None:
        self.widget = parts.html("cc-review cc-hidden")

    def show(self, game: Game, seat: int, goal: Goal, narrow: bool) -> None:
        from cardcrawl.analysis.reviews.review import review  # polars and Altair are slow to import

        report, name = review(game, goal, seat=seat), game.rules.seat_name
        others = [
            markup.button(f"Review {name(n)}'s game", "cc-once", input="review", value=n)
            for n, sitter in enumerate(game.seats)
            if sitter == HUMAN and n != seat
        ]
        retries = []
        for rank, step in enumerate(report._worst, 1):
            played, better = report._named(step)
            label = f"{rank}. Move {step.move_number}: {played}. Better: {better}. Try it again"
            retries.append(markup.button(label, "cc-once", input="retry", value=step.step - 1))
        whose = f"{name(seat)}'s" if others else "Your"
        self.widget.value = markup.group(
            "cc-column",
            markup.tag("h4", f"{whose} game in review"),
            markup.tag("p", report.summary),
            markup.picture(report.svg(320 if narrow else 760), "Luck and mistakes by move"),
            markup.group("cc-row cc-retries", *retries),
            markup.group("cc-row", *others),
        )
        parts.show(self.widget, True)

    def hide(self) -> None:
        self.widget.value = ""
        parts.show(self.widget, False)
