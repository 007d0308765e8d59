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
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Pose, Select, Sprite
from cardcrawl.art.shapes import Text
from cardcrawl.core.moves import Move
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, JACK
from cardcrawl.kit.french_faces import tile

from ..rules import moves
from ..rules.cards import PRICE, PURCHASE, sorted_out, worth
from ..words.captions import item_effect
from .controls import TowerTable
from .faces import item_face

SHOP: Final = "shop"
"""Picked while diamonds are being chosen to pay with."""
_SHELF: Final = 5


def tray(table: TowerTable) -> None:
    state, place = table.state, table.place
    cells = grid(place.tray.grown(-4), *place.items, gap=4)
    items = [item for item in state.items if item.rank != ACE]
    if table.picked(SHOP):
        _till(table)
        return
    if not items:
        note = "Chests and lucky 7s hold items."
        table.scene.add(Text(note, *place.tray.centre, 15, colour.MUTED))
    if offers := [move for move in state.moves() if move.verb == "buy"]:
        _buy(table, cells.pop(0), offers)
    elif len(items) < len(cells) and 0 < (purse := worth(sorted_out(state.items).diamonds)) < PRICE:
        note = f"{purse} of {PRICE} in diamonds, to buy {PURCHASE}"
        table.scene.add(parts.paragraph(note, cells[-1], 13, colour.MUTED, "middle"))
    if len(items) > len(cells):
        items.sort(key=lambda item: isinstance(_control(table, item)[1], Explain))
    for item, cell in paged(table.scene, table.stage, items, cells, "items"):
        _item(table, item, cell, *_control(table, item))


def _item(table: TowerTable, item: Card, cell: Area, label: str, action: Action) -> None:
    state, scene = table.state, table.scene
    is_lit = not isinstance(action, Explain) or (item.rank == JACK and state.roll > 0)
    caption = item_effect(state.rules, item)
    face = item_face(item, caption, cell.w, cell.h, is_lit and state.to_act == 0)
    scene.add(Sprite(("item", item), face, Pose(*cell.centre), Pose(*table.place.deck.centre, 0.3)))
    scene.spots.append(HotSpot(cell, label, action))
    if table.picked(item):
        scene.add(TICK.at(cell.x + cell.w - 12, cell.y + 10, 0.24))
    if table.stage.hint and item in table.stage.hint.args and isinstance(action, Select):
        table.hinted.append(cell)


def _toggle(table: TowerTable, item: Card, others: frozenset[Hashable]) -> tuple[str, Action]:
    if table.picked(item):
        return f"Put back {item.name}", Select(others - {item})
    return f"Pick {item.name}", Select(others | {item})


def _control(table: TowerTable, item: Card) -> tuple[str, Action]:
    state, spades = table.state, sorted_out(table.state.items).spades
    if item in spades and state.phase == "turn" and not state.is_disarmed:
        if len(state.enemies) == 1:
            return table.control(moves.throw(item, state.enemies[0].card))
        return _toggle(table, item, table.stage.picked - {*spades})
    if item.rank == JACK and state.phase == "explore":
        return "", Explain("Choose a room and press Jack to take its card. Best kept for an Ace.")
    return table.control(moves.USE[item])


def _buy(table: TowerTable, area: Area, offers: list[Move]) -> None:
    """One click if there is one way to pay. Otherwise the cheapest is picked, to be changed."""
    hint, text = table.stage.hint, f"Buy {PURCHASE}" + " items" * (not table.place.narrow)
    if len(offers) == 1:
        button(table.scene, HotSpot(area, *table.control(offers[0]), "b"), text, "main")
        return
    offer = hint if hint and hint in offers else min(offers, key=lambda it: worth(it.args))
    choose = Select(frozenset([SHOP, *offer.args]))
    spot = HotSpot(area, "Choose diamonds to buy with", choose, "b")
    button(table.scene, spot, f"{text}…", "main")
    if offer is hint:
        table.hinted.append(area)


def shop(table: TowerTable, area: Area) -> None:
    """Every diamond, in the panel. The buttons take the place of your items."""
    diamonds = sorted_out(table.state.items).diamonds
    rows = 1 if len(diamonds) <= _SHELF else 2
    columns = ceil(len(diamonds) / rows)
    shelf = Area.around(*area.centre, min(area.w, 80 * columns), min(area.h, 80 * rows))
    for diamond, cell in zip(diamonds, grid(shelf, columns, rows, gap=10), strict=False):
        size = min(cell.w, cell.h) / TILE
        table.scene.add(tile(diamond).at(*cell.centre, size))
        table.scene.spots.append(HotSpot(cell, *_toggle(table, diamond, table.stage.picked)))
        face = Area.around(*cell.centre, TILE * size, TILE * size).grown(-3)
        if table.picked(diamond):
            table.scene.add(
                parts.ring(face, colour.GREEN), TICK.at(face.x + 4, face.y + face.h - 4, 0.2)
            )
        elif table.stage.hint and diamond in table.stage.hint.args:
            table.hinted.append(face)


def _till(table: TowerTable) -> None:
    paid = [item for item in table.state.items if table.picked(item)]
    area = table.place.tray
    pay, cancel = grid(Area.around(*area.centre, area.w - 12, 46), 2, gap=6)
    control = table.control(Move("buy", *paid))
    weight: Weight = "main" if control[0] else "off"
    button(table.scene, HotSpot(pay, *control, "b"), f"Pay {worth(paid)}", weight)
    button(table.scene, HotSpot(cancel, "Do not buy", Select(frozenset()), "Escape"), "Cancel")
