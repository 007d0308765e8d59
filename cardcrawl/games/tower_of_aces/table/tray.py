"""Your items, and the buying of more."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import TICK
from cardcrawl.art.furniture import Weight, button
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Pick, Pose, Sprite
from cardcrawl.art.shapes import Text
from cardcrawl.core.cards import Card
from cardcrawl.core.french import ACE, JACK
from cardcrawl.core.moves import Move
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.items import PRICE, PURCHASE, sorted_out, worth
from cardcrawl.games.tower_of_aces.table.desk import Desk, columns
from cardcrawl.games.tower_of_aces.table.faces import item_face

SHOP: Final = "shop"
"""Picked while diamonds are being chosen to pay with."""
_TITLE, _ITEM, _GAP, _ABREAST = 36, 46, 6, 3


def tray_height(desk: Desk) -> float:
    rows = -(-(len(desk.state.items) - len(desk.state.aces)) // _ABREAST)
    return _TITLE + 2 + max(1, rows) * (_ITEM + _GAP)


def tray(desk: Desk, area: Area) -> None:
    scene, inner = desk.scene, area.grown(-8)
    scene.add(Text("Your items", inner.x + 2, area.y + 17, 14, colour.MUTED, "start", True))
    items = [item for item in desk.state.items if item.rank != ACE]
    if not items:
        note = Text(
            "Chests and lucky 7s hold items.", area.centre[0], area.y + 54, 15, colour.MUTED
        )
        scene.add(note)
    for n, item in enumerate(items):
        row = Area(inner.x, area.y + _TITLE + n // _ABREAST * (_ITEM + _GAP), inner.w, _ITEM)
        cell = columns(row, _ABREAST)[n % _ABREAST]
        label, action = _control(desk, item)
        is_lit = not isinstance(action, Explain) or (item.rank == JACK and desk.state.roll > 0)
        face = item_face(item, cell.w, cell.h, is_lit and desk.state.to_act == 0)
        scene.add(Sprite(("item", item), face, Pose(*cell.centre), Pose(*desk.place.deck, 0.3)))
        scene.spots.append(HotSpot(cell, label, action))
        if desk.picked(item):
            scene.add(TICK.at(cell.x + cell.w - 4, cell.y + 2, 0.22))
        if desk.stage.hint and item in desk.stage.hint.args and isinstance(action, Pick):
            desk.hinted.append(cell)
    _shop(desk, Area(inner.x + inner.w - 220, area.y + 4, 220, 26))


def _control(desk: Desk, item: Card) -> tuple[str, Action]:
    state, picked, bag = desk.state, desk.stage.picked, sorted_out(desk.state.items)
    verb = "Put back" if item in picked else "Pick"
    if SHOP in picked and item in bag.diamonds:
        return f"{verb} {item.name}", Pick(picked ^ {item})
    if item in bag.spades and state.phase == "turn" and not state.is_disarmed:
        if len(state.enemies) == 1:
            return desk.control(moves.throw(item, state.enemies[0].card))
        return f"{verb} {item.name}", Pick(frozenset([item]) - picked)
    if item.rank == JACK and state.phase == "explore":
        return "", Explain("Press Jack beside a room to take its card. Best kept for an Ace.")
    return desk.control(moves.USE[item])


def _shop(desk: Desk, area: Area) -> None:
    """One click if there is one way to pay. Otherwise the cheapest is picked, to be changed."""
    state, scene = desk.state, desk.scene
    diamonds = sorted_out(state.items).diamonds
    offers = [move for move in state.moves() if move.verb == "buy"]
    text = f"Buy {PURCHASE} items"
    if not offers:
        if 0 < worth(diamonds) < PRICE:
            purse = f"{worth(diamonds)} of {PRICE} in diamonds, to buy {PURCHASE} items"
            scene.add(Text(purse, area.x + area.w, area.centre[1], 13, colour.MUTED, "end"))
    elif len(offers) == 1:
        button(scene, HotSpot(area, *desk.control(offers[0]), "b"), text, "main")
    elif desk.picked(SHOP):
        paid = [diamond for diamond in diamonds if desk.picked(diamond)]
        pay, cancel = columns(area, 2)
        control = desk.control(Move("buy", *paid))
        weight: Weight = "main" if control[0] else "off"
        button(scene, HotSpot(pay, *control, "b"), f"Pay {worth(paid)}", weight)
        button(scene, HotSpot(cancel, "Do not buy", Pick(frozenset()), "Escape"), "Cancel")
    else:
        hint = desk.stage.hint
        offer = hint if hint and hint in offers else min(offers, key=lambda it: worth(it.args))
        choose = Pick(frozenset([SHOP, *offer.args]))
        button(scene, HotSpot(area, "Choose diamonds to buy with", choose, "b"), f"{text}…", "main")
        if offer is hint:
            desk.hinted.append(area)
