"""The exact odds, laid out for the table's odds panel."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import Final

from icepool import Die

from cardcrawl.core.wording import decimal, percent
from cardcrawl.games.tower_of_aces.agenda import LOOT
from cardcrawl.games.tower_of_aces.captions import KIND_NAMES, charging
from cardcrawl.games.tower_of_aces.floors import EXITS, FACE_DOWN
from cardcrawl.games.tower_of_aces.moves import CHARGE
from cardcrawl.games.tower_of_aces.odds import FightOdds, Odds
from cardcrawl.games.tower_of_aces.rooms import FIGHTERS
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.kit import Sheet
from cardcrawl.kit.french import ACE

_BUDGET: Final = 5000  # for a whole panel, which is drawn again after every click
_METHOD: Final = "If you use no item and always attack the weakest enemy."
_RANGE: Final = " A range is certain, and covers draws too many to follow."


@lru_cache(maxsize=8)
def odds_sheets(state: TowerState) -> tuple[Sheet, ...]:
    if state.is_over or not state.tower:
        return ()
    sheets = []
    if state.enemies and state.agenda[0] != LOOT:
        sheets.append(_fights("This fight", {"Fight on": Odds(state).fight(budget=_BUDGET)}))
    if state.phase == "explore":
        sheets += _charges(state)
    if not state.enemies and state.phase != "rest" and FACE_DOWN in state.rooms:
        sheets.append(_face_down(state))
    if state.deck.size or state.discards:
        draw = Odds(state).next_draw()
        ace = sum((draw.probability(card) for card in draw if card.rank == ACE), Fraction(0))
        sheets.append(Sheet("The next draw", f"It is an Ace with chance {_both(ace)}."))
    return tuple(sheets)


def _charges(state: TowerState) -> list[Sheet]:
    rooms = [room for room in state.reach if state.rooms[room] in FIGHTERS and room not in EXITS]
    fights = {}
    for room in rooms:
        after, name = state.after(CHARGE[room]), f"{FIGHTERS[state.rooms[room]].name}, {room}"
        taken = after.damage - state.damage
        if after.is_over and not after.winners:
            fights[name] = FightOdds(Fraction(0), Fraction(1), Fraction(0), None)
        elif not after.enemies:
            fights[name] = FightOdds(Fraction(1), Fraction(0), Fraction(0), Die([taken]))
        else:
            odds = Odds(after).fight(budget=_BUDGET // len(rooms))
            fights[name] = (
                odds if odds.damage is None else odds._replace(damage=odds.damage + taken)
            )
    return [_fights(f"If you charge with {state.charge}", fights)] if fights else []


def _fights(title: str, fights: dict[str, FightOdds]) -> Sheet:
    rows = [
        (name, _win(odds), "–" if odds.damage is None else decimal(odds.damage.mean(), 1))
        for name, odds in fights.items()
    ]
    note = _METHOD + _RANGE * any(odds.unresolved for odds in fights.values())
    return Sheet(title, note, ("", "You win", "Mean damage in a win"), rows)


def _win(odds: FightOdds) -> str:
    if not odds.unresolved:
        return percent(odds.win)
    return f"{floor(odds.win * 1000) / 10:g}% to {ceil((1 - odds.lose) * 1000) / 10:g}%"


def _face_down(state: TowerState) -> Sheet:
    unseen, charge = state.deck.unseen, state.charge
    counts = Counter(card.rank for card in unseen)
    examples = {card.rank: card for card in unseen}
    rows = [
        (name, f"{counts[rank]}/{len(unseen)}", percent(Fraction(counts[rank], len(unseen))))
        + (() if charge is None else (charging(state, examples[rank], charge).brief,))
        for rank, name in KIND_NAMES.items()
        if counts[rank]
    ]
    if charge is None:
        return Sheet("A face-down room", "", ("Holds", "Chance", ""), rows)
    hidden = [it for it in state.reach if state.rooms[it] == FACE_DOWN and it not in EXITS]
    note = ""
    if hidden:
        kill = _both(Odds(state).kill(str(hidden[0])))
        note = f"A blind charge of {charge} slays an enemy outright with chance {kill}."
    return Sheet("A face-down room", note, ("Holds", "Chance", "", f"Charge {charge}"), rows)


def _both(chance: Fraction) -> str:
    return f"{chance} ({percent(chance)})"
