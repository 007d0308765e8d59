"""The crypt's words, as the table and the log ask for them."""

from collections.abc import Sequence
from typing import Final

from cardcrawl.core.moves import Move, Ruling
from cardcrawl.core.narrator import Desk
from cardcrawl.core.state import CHANCE, View
from cardcrawl.games.tesselate_crypt import labels, sheets
from cardcrawl.games.tesselate_crypt.referee.desk import desk
from cardcrawl.games.tesselate_crypt.referee.reminders import REFEREE
from cardcrawl.games.tesselate_crypt.rule_book import RULE_BOOK
from cardcrawl.games.tesselate_crypt.state import board_of
from cardcrawl.kit import Event, Narrator, Sheet

_LUCK_SECONDS: Final = {"room": 0.8, "reveal": 0.55, "roll": 0.45, "loot": 0.9, "target": 0.8}
_BOT_SECONDS: Final = 0.6
_BLOW_SECONDS: Final = 1.1


class CryptNarrator(Narrator):
    def prompt(self, view: View) -> str:
        return labels.prompt(board_of(view))

    def label(self, view: View, step: Move) -> str:
        return labels.label(board_of(view), step)

    def tell(self, event: Event) -> str:
        after = board_of(event.after)
        told = " ".join(after.news if after.pending else (*after.news, labels.prompt(after)))
        if isinstance(event.step, Ruling) and not told.startswith(REFEREE.name):
            return f"By the referee: {told or event.step.args[0] + '.'}"
        return told

    def dwell(self, event: Event) -> float:
        before, after = board_of(event.before), board_of(event.after)
        if before.phase == "opening":
            return 0
        lives = zip(before.players, after.players, strict=True)
        if any(new.life < old.life for old, new in lives):
            return _BLOW_SECONDS
        if before.to_act == CHANCE:
            return _LUCK_SECONDS.get(event.step.verb, 0)
        return _BOT_SECONDS if after.news and before.to_act != event.before.seat else 0

    def rule_book(self, view: View) -> Sequence[Sheet]:
        return RULE_BOOK

    def unseen(self, view: View) -> Sequence[Sheet]:
        return sheets.deck_sheets(board_of(view), view.seat)

    def odds(self, view: View) -> Sequence[Sheet]:
        return sheets.odds_sheets(board_of(view))

    def desk(self, view: View) -> Desk:
        return desk(board_of(view))
