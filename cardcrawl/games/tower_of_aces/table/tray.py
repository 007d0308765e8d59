"""Your items, and the buying of more."""

from collections.abc import Hashable
from math import ceil
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art import parts
from cardcrawl.art.cells import grid, paged
from cardcrawl.art.emblems import TICK
from cardcrawl.art.parts import Weight, button
from cardcrawl.art.pickers import TILE
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Pick, Pose, Sprite
from cardcrawl.art.shapes import Text
from cardcrawl.core.moves import Move
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.items import PRICE, PURCHASE, sorted_out, worth
from cardcrawl.games.tower_of_aces.table.desk import Desk
from cardcrawl.games.tower_of_aces.table.faces import item_face
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, JACK
from cardcrawl.kit.french_faces import tile

SHOP: Final = "shop"
"""Picked while diamonds are being chosen to pay with."""
_SHELF: Final = 5


def tray(desk: Desk) -> None:
    state, place = desk.state, desk.place
    cells = grid(place.tray.grown(-4), *place.items, gap=4)
    items = [item for item in state.items if item.rank != ACE]
    if desk.picked(SHOP):
        _till(desk)
        return
    if not items:
        note = "Chests and lucky 7s hold items."
        desk.scene.add(Text(note, *place.tray.centre, 15, colour.MUTED))
    if offers := [move for move in state.moves() if move.verb == "buy"]:
        _buy(desk, cells.pop(0), offers)
    elif len(items) < len(cells) and 0 < (purse := worth(sorted_out(state.items).diamonds)) < PRICE:
        note = f"{purse} of {PRICE} in diamonds, to buy {PURCHASE}"
        desk.scene.add(parts.paragraph(note, cells[-1], 13, colour.MUTED, "middle"))
    if len(items) > len(cells):
        items.sort(key=lambda item: isinstance(_control(desk, item)[1], Explain))
    for item, cell in paged(desk.scene, desk.stage, items, cells, "items"):
        _item(desk, item, cell, *_control(desk, item))


def _item(desk: Desk, item: Card, cell: Area, label: str, action: Action) -> None:
    state, scene = desk.state, desk.scene
    is_lit = not isinstance(action, Explain) or (item.rank == JACK and state.roll > 0)
    face = item_face(item, cell.w, cell.h, is_lit and state.to_act == 0)
    scene.add(Sprite(("item", item), face, Pose(*cell.centre), Pose(*desk.place.deck.centre, 0.3)))
    scene.spots.append(HotSpot(cell, label, action))
    if desk.picked(item):
        scene.add(TICK.at(cell.x + cell.w - 12, cell.y + 10, 0.24))
    if desk.stage.hint and item in desk.stage.hint.args and isinstance(action, Pick):
        desk.hinted.append(cell)


def _toggle(desk: Desk, item: Card, others: frozenset[Hashable]) -> tuple[str, Action]:
    if desk.picked(item):
        return f"Put back {item.name}", Pick(others - {item})
    return f"Pick {item.name}", Pick(others | {item})


def _control(desk: Desk, item: Card) -> tuple[str, Action]:
    state, spades = desk.state, sorted_out(desk.state.items).spades
    if item in spades and state.phase == "turn" and not state.is_disarmed:
        if len(state.enemies) == 1:
            return desk.control(moves.throw(item, state.enemies[0].card))
        return _toggle(desk, item, desk.stage.picked - {*spades})
    if item.rank == JACK and state.phase == "explore":
        return "", Explain("Choose a room and press Jack to take its card. Best kept for an Ace.")
    return desk.control(moves.USE[item])


def _buy(desk: Desk, area: Area, offers: list[Move]) -> None:
    """One click if there is one way to pay. Otherwise the cheapest is picked, to be changed."""
    hint, text = desk.stage.hint, f"Buy {PURCHASE}" + " items" * (not desk.place.narrow)
    if len(offers) == 1:
        button(desk.scene, HotSpot(area, *desk.control(offers[0]), "b"), text, "main")
        return
    offer = hint if hint and hint in offers else min(offers, key=lambda it: worth(it.args))
    choose = Pick(frozenset([SHOP, *offer.args]))
    button(
        desk.scene, HotSpot(area, "Choose diamonds to buy with", choose, "b"), f"{text}…", "main"
    )
    if offer is hint:
        desk.hinted.append(area)


def shop(desk: Desk, area: Area) -> None:
    """Every diamond, in the panel. The buttons take the place of your items."""
    diamonds = sorted_out(desk.state.items).diamonds
    rows = 1 if len(diamonds) <= _SHELF else 2
    columns = ceil(len(diamonds) / rows)
    shelf = Area.around(*area.centre, min(area.w, 80 * columns), min(area.h, 80 * rows))
    for diamond, cell in zip(diamonds, grid(shelf, columns, rows, gap=10), strict=False):
        size = min(cell.w, cell.h) / TILE
        desk.scene.add(tile(diamond).at(*cell.centre, size))
        desk.scene.spots.append(HotSpot(cell, *_toggle(desk, diamond, desk.stage.picked)))
        face = Area.around(*cell.centre, TILE * size, TILE * size).grown(-3)
        if desk.picked(diamond):
            desk.scene.add(
                parts.ring(face, colour.GREEN), TICK.at(face.x + 4, face.y + face.h - 4, 0.2)
            )
        elif desk.stage.hint and diamond in desk.stage.hint.args:
            desk.hinted.append(face)


def _till(desk: Desk) -> None:
    paid = [item for item in desk.state.items if desk.picked(item)]
    area = desk.place.tray
    pay, cancel = grid(Area.around(*area.centre, area.w - 12, 46), 2, gap=6)
    control = desk.control(Move("buy", *paid))
    weight: Weight = "main" if control[0] else "off"
    button(desk.scene, HotSpot(pay, *control, "b"), f"Pay {worth(paid)}", weight)
    button(desk.scene, HotSpot(cancel, "Do not buy", Pick(frozenset()), "Escape"), "Cancel")
