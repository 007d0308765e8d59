"""Every move and outcome. A module here holds the check, refusal and effect of each."""

from functools import cache
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.kit import Card, Outcome, rolls
from cardcrawl.kit.french import DECK

from ..floors import ROOMS

END, TAKE, CONTINUE, CAMP = Move("end"), Move("take"), Move("continue"), Move("camp")
CHARGE, PEEK, ENTER, JACK, FALL = (
    tuple(Move(verb, room) for room in ROOMS)
    for verb in ("charge", "peek", "enter", "jack", "fall")
)
ATTACK, USE = ({card: Move(verb, card) for card in DECK} for verb in ("attack", "use"))
ROLLS: Final = rolls(6)
DRAW: Final = {card: Outcome("deck", "draw", card) for card in DECK}
REVEAL: Final = {card: Outcome("tower", "reveal", card) for card in DECK}


@cache
def throw(spade: Card, enemy: Card) -> Move:
    return Move("use", spade, "on", enemy)
