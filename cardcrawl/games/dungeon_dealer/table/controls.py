"""The viewer's side of the table: the hand, its buttons, and the picker for real cards."""

from math import ceil
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.cells import grid, paged
from cardcrawl.art.parts import button, hint_mark, ring
from cardcrawl.art.pickers import TILE, card_picker
from cardcrawl.art.scene import Area, Explain, HotSpot, Play, Pose, Scene, Select, Sprite, Stage
from cardcrawl.art.shapes import Box, Text, group
from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.kit import Card
from cardcrawl.kit.french import DECK, SUITS
from cardcrawl.kit.french_faces import SMALL_BACK, SMALL_HEIGHT, SMALL_WIDTH, chip, small, tile

from ..rules.moves import move, why_not
from ..rules.situation import Situation, situation_of
from ..words.captions import caption
from .faces import tag
from .layout import Layout

LAYING: Final = frozenset(["a weapon"])
_VERBS: Final = {"save": "save", "arm": "lay", "backstab": "backstab", "drain": "discard"}
_DULL_WORDS: Final = ("Miss", "Stopped")
_PITCH, _LEAST_PITCH = 76, 58


def playing(view: View, step: Move) -> tuple[str, Play | Explain]:
    return view.rules.narrator.label(view, step), Play(step)


def hand(table: Scene, view: View, stage: Stage, place: Layout) -> None:
    """One row of cards, or two rows of tiles once the hand is too long."""
    at, seat, room = situation_of(view), view.seat, place.tray
    cards, moves = at.hands[seat], view.moves() if stage.live else ()
    verb = "lay" if stage.picked >= LAYING else _VERBS.get(at.phase or "", "play")
    if not cards:
        table.add(Text("No cards left" if at.monster else "", *room.centre, 16, colour.MUTED))
        return
    abreast = int(room.w // _LEAST_PITCH)
    rows = 1 if len(cards) <= abreast else 2
    columns = min(abreast, ceil(len(cards) / rows))
    cells = grid(Area.around(*room.centre, min(room.w, _PITCH * columns), room.h), columns, rows)
    face, w, h = (small, SMALL_WIDTH, SMALL_HEIGHT) if rows == 1 else (tile, TILE, TILE)
    for n, (card, cell) in enumerate(paged(table, stage, cards, cells, "cards")):
        step, x, art = move(verb, card), cell.centre[0], face(card)
        size = min((cell.w - 4) / w, (cell.h - (38 if rows == 1 else 22)) / h)
        foot = cell.y + 2 + h * size
        if moves and step not in moves:
            art = group(*art.shapes, Box(*Area.around(0, 0, w, h), 7, "#15141d73"))
        pose = Pose(x, foot - h * size / 2, size)
        table.add(Sprite((at.battle, card), art, pose, place.monster, None, SMALL_BACK))
        control = playing(view, step) if step in moves else _refusal(at, seat, step)
        table.spots.append(HotSpot(cell, *control, str(n + 1) if n < 9 else ""))
        if step == stage.hint:
            table.add(hint_mark(Area.around(x, pose.y, w * size, h * size).grown(-2)))
        is_hero = seat != at.dealer and at.victor is None
        if step in moves or (is_hero and not moves):
            word, _, why = caption(at, seat, step if moves else move("play", card))
            fill = colour.GOLD if word.startswith("Last") else colour.GREEN
            fill = colour.MUTED if word in _DULL_WORDS else fill
            table.add(tag(word, x, foot + 10, fill, 13 if rows == 1 else 12, cell.w - 2))
            if rows == 1:
                table.add(Text(why, x, foot + 28, 12, colour.MUTED).within(cell.w - 2))


def _refusal(at: Situation, seat: int, step: Move) -> tuple[str, Play | Explain]:
    reason = why_not(at, step) if at.to_act == seat else "It is not your turn."
    return step.args[0].name.capitalize(), Explain(reason)


def buttons(table: Scene, view: View, stage: Stage, place: Layout) -> None:
    at, moves = situation_of(view), view.moves()
    plain = [step for step in moves if step.verb in ("pass", "keep", "drop")]
    across, down = (max(1, len(plain)), 1) if place.narrow else (1, 2)
    rows = grid(place.buttons, across, down, gap=6)
    for area, step in zip(rows, plain, strict=False):
        text = {"pass": "Pass", "keep": "Keep weapon", "drop": "Give it up"}[step.verb]
        spot = HotSpot(area, *playing(view, step), step.verb[0])
        button(table, spot, text, "main" if step == moves[0] else "plain")
        if step == stage.hint:
            table.add(hint_mark(area))
    if at.phase == "turn" and any(step.verb == "lay" for step in moves):
        is_laying = stage.picked >= LAYING
        text, picked = ("Lay nothing", frozenset[str]()) if is_laying else ("Lay a weapon", LAYING)
        button(table, HotSpot(rows[0], text, Select(picked), "Escape" if is_laying else "l"), text)
        if stage.hint and (stage.hint.verb == "lay") != is_laying:
            table.add(hint_mark(rows[0]))


def healing(table: Scene, view: View, stage: Stage, area: Area, seat: int) -> bool:
    """Make a plate the target of Heal, if it can be."""
    step = move("heal", seat)
    if not stage.live or step not in view.moves():
        return False
    table.add(hint_mark(area) if step == stage.hint else ring(area, colour.GREEN))
    table.spots.append(HotSpot(area, *playing(view, step)))
    return True


def picker(table: Scene, view: View, stage: Stage, place: Layout) -> None:
    outcomes = {outcome.args[0]: outcome for outcome in stage.outcomes}

    def control(card: Card) -> tuple[str, Play | Explain]:
        if card in outcomes:
            return playing(view, outcomes[card])
        return "", Explain(f"The {card.name} is not in the deck now.")

    suits = [[card for card in DECK if card.suit == suit] for suit in SUITS]
    tray = place.tray._replace(w=place.width - place.tray.x - 5)
    card_picker(table, tray, stage, suits, (chip, tile), control)
