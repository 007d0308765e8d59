"""The viewer's side of the table: the hand, its buttons, and the picker for real cards."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.french import SMALL_BACK, SMALL_HEIGHT, SMALL_WIDTH, chip, small
from cardcrawl.art.furniture import button, hint_mark, ring
from cardcrawl.art.pickers import card_picker
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Pick, Play, Scene, Sprite, Stage
from cardcrawl.art.shapes import Box, Text, group
from cardcrawl.core.cards import Card
from cardcrawl.core.french import DECK, SUITS
from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.games.dungeon_dealer import refusals
from cardcrawl.games.dungeon_dealer.captions import caption
from cardcrawl.games.dungeon_dealer.faces import tag
from cardcrawl.games.dungeon_dealer.layout import Layout
from cardcrawl.games.dungeon_dealer.moves import move
from cardcrawl.games.dungeon_dealer.situation import Situation, situation_of

LAYING: Final = frozenset(["a weapon"])
_VERBS: Final = {"save": "save", "arm": "lay", "backstab": "backstab", "drain": "discard"}
_DULL_WORDS: Final = ("Miss", "Stopped")
_DIMMED: Final = Box(*Area.around(0, 0, SMALL_WIDTH, SMALL_HEIGHT), 7, "#15141d73")


def playing(view: View, step: Move) -> tuple[str, Action]:
    return view.rules.narrator.label(view, step), Play(step)


def hand(table: Scene, view: View, stage: Stage, place: Layout) -> None:
    at, seat = situation_of(view), view.seat
    cards, moves = at.hands[seat], view.moves() if stage.live else ()
    poses = place.cards(len(cards))
    pitch = poses[1].x - poses[0].x if len(cards) > 1 else 100
    verb = "lay" if stage.picked == LAYING else _VERBS.get(at.phase or "", "play")
    if not cards and at.monster:
        table.add(Text("No cards left", *place.hand.centre, 16, colour.MUTED))
    for n, (card, pose) in enumerate(zip(cards, poses, strict=True)):
        step, art = move(verb, card), small(card)
        area = Area.around(pose.x, pose.y, SMALL_WIDTH * pose.scale, SMALL_HEIGHT * pose.scale)
        uncovered = area._replace(w=min(area.w, pitch)) if n < len(cards) - 1 else area
        if moves and step not in moves:
            art = group(*art.shapes, _DIMMED)
        table.add(Sprite((at.battle, card), art, pose, place.monster, None, SMALL_BACK))
        control = playing(view, step) if step in moves else _refusal(at, seat, step)
        table.spots.append(HotSpot(uncovered, *control, str(n + 1) if n < 9 else ""))
        is_hero = seat != at.dealer and at.victor is None
        if step in moves or (is_hero and not moves):
            word = caption(at, seat, step if moves else move("play", card)).word
            fill = colour.GOLD if word.startswith("Last") else colour.GREEN
            fill = colour.MUTED if word in _DULL_WORDS else fill
            table.add(tag(word, uncovered.centre[0], area.y + area.h + 13, fill, 14, uncovered.w))
    for spot in table.spots[len(table.spots) - len(cards) :]:
        if spot.action == Play(stage.hint or Move("")):
            table.add(hint_mark(spot.area))


def _refusal(at: Situation, seat: int, step: Move) -> tuple[str, Action]:
    name = step.args[0].name.capitalize()
    return name, Explain(
        refusals.why_not(at, step) if at.to_act == seat else "It is not your turn."
    )


def buttons(table: Scene, view: View, stage: Stage, place: Layout) -> None:
    at, moves, room = situation_of(view), view.moves(), place.buttons
    rows = [Area(room.x, room.y + 50 * n, room.w, 44) for n in range(2)]
    plain = [step for step in moves if step.verb in ("pass", "keep", "drop")]
    for area, step in zip(rows, plain, strict=False):
        text = {"pass": "Pass", "keep": "Keep weapon", "drop": "Give it up"}[step.verb]
        spot = HotSpot(area, *playing(view, step), step.verb[0])
        button(table, spot, text, "main" if step == moves[0] else "plain")
        if step == stage.hint:
            table.add(hint_mark(area))
    if at.phase == "turn" and any(step.verb == "lay" for step in moves):
        is_laying = stage.picked == LAYING
        text, picked = ("Lay nothing", frozenset[str]()) if is_laying else ("Lay a weapon", LAYING)
        button(table, HotSpot(rows[0], text, Pick(picked), "Escape" if is_laying else "l"), text)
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

    def control(card: Card) -> tuple[str, Action]:
        if card in outcomes:
            return playing(view, outcomes[card])
        return "", Explain(f"The {card.name} is not in the deck now.")

    suits = [[card for card in DECK if card.suit == suit] for suit in SUITS]
    card_picker(table, place.tray, place.narrow, suits, chip, control)
