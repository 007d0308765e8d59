"""The lower part of the table: the hand, the shop, known cards, and the manual picker."""

from cardcrawl.art import palette as colour
from cardcrawl.art import pickers
from cardcrawl.art.cells import grid
from cardcrawl.art.emblems import TICK
from cardcrawl.art.parts import button, hint_mark, ring, well
from cardcrawl.art.pickers import TILE
from cardcrawl.art.scene import Area, Explain, HotSpot, Play, Pose, Scene, Select, Sprite, Stage
from cardcrawl.art.shapes import Text
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CARDS, JOKER, RANKS, SUIT_LETTERS

from ..rules.cards import worth
from ..rules.moves import card_move
from ..rules.phases import Fight, Gaze
from ..rules.state import DungeonState
from ..words.captions import healing
from . import controls
from .faces import chip, tile, token
from .layout import Layout


def hand(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    area, (x, y) = place.hand, place.hand.centre
    table.add(well(area))
    if not state.hand:
        table.add(Text("Coins that you take wait here.", x, y, 16, colour.MUTED))
    elif place.narrow:
        table.add(
            Text("Coins", area.x + 33, y - 10, 13, colour.MUTED, bold=True),
            Text(str(worth(state.hand)), area.x + 33, y + 8, 20, colour.GOLD, bold=True),
        )
    else:
        table.add(_heading(f"Your coins: {worth(state.hand)}", area))
    for coin, pose in zip(state.hand, place.coins(len(state.hand)), strict=True):
        spot = Area.around(pose.x, pose.y, TILE * pose.scale, TILE * pose.scale)
        art = tile(coin) if pose.scale > 0.55 else token(coin)
        table.add(Sprite(coin, art, pose, leaves=place.pile._replace(scale=0.8)))
        table.spots.append(HotSpot(spot, *controls.hand_coin(state, coin, stage.picked)))
        if stage.hint and coin in stage.hint.args:
            table.add(hint_mark(spot.grown(-2)))
        if coin in stage.picked:
            table.add(
                ring(spot.grown(-2), colour.GREEN), TICK.at(spot.x + 9, spot.y + spot.h - 9, 0.22)
            )


def shop(
    table: Scene, state: DungeonState, stage: Stage, place: Layout, basket: controls.Basket
) -> None:
    area, phase = place.shop, state.phase
    table.add(well(area))
    if isinstance(phase, Gaze):
        _waiting_cards(table, state, place)
    if not place.narrow:
        _known_cards(table, state, place)
    if any(basket):
        _till(table, state, place, basket)
    elif place.narrow and (state.deck.top or state.deck.bottom):
        _known_cards(table, state, place)  # a narrow table has no other place for them
    elif not isinstance(phase, Gaze):
        lines = ["Potions heal you,", "but they cost coins."]
        if stage.live and controls.can_shop(state):
            lines = ["To buy: click a potion,", "then the coins to pay with."]
        x, y = area.centre
        table.add(*(Text(t, x, y - 10 + 21 * n, 16, colour.MUTED) for n, t in enumerate(lines)))
    elif place.narrow:
        table.add(Text("The first card put on top comes next.", *area.centre, 16, colour.MUTED))


def _till(table: Scene, state: DungeonState, place: Layout, basket: controls.Basket) -> None:
    x, y, w, _ = place.shop
    price = state.rules.total_price(basket.potions)
    sums = f"Price {price} · you offer {worth(basket.coins)}"
    gain = healing(state, basket.potions) if price else "no potion picked"
    if place.narrow:
        at, top, room = x + 90, y + 18, 166.0
        buy, cancel = Area(x + 180, y + 7, 86, 42), Area(x + 272, y + 7, 70, 42)
    else:
        at, top, room = x + w / 2, y + 19, w - 16
        buy, cancel = Area(x + 10, y + 58, 146, 40), Area(x + 164, y + 58, 82, 40)
    table.add(
        Text(sums, at, top, 18, colour.WHITE, bold=True).within(room),
        Text(gain, at, top + 22, 16, colour.PAPER).within(room),
    )
    label, action = controls.checkout(state, basket)
    button(
        table,
        HotSpot(buy, label, action, "b"),
        "Buy",
        "main" if isinstance(action, Play) else "off",
    )
    button(table, HotSpot(cancel, "Cancel", Select(frozenset()), "Escape"), "Cancel")


def _waiting_cards(table: Scene, state: DungeonState, place: Layout) -> None:
    """The face-up cards, made small while the crystal ball takes their place."""
    area = place.waiting
    table.add(*[well(area)] * place.narrow, _heading("On the table", area))
    cells = grid(Area(area.x + 4, area.y + 22, area.w - 8, area.h - 26), 3, gap=3)
    for card, cell in zip(state.table, cells, strict=False):
        pose = Pose(*cell.centre, min(1, cell.w / TILE))
        table.add(
            Sprite((card, state.slots.index(card)) if card == JOKER else card, tile(card), pose)
        )
    table.spots.append(HotSpot(area, "", Explain(state.why_not(card_move("fight", JOKER)))))


def _known_cards(table: Scene, state: DungeonState, place: Layout) -> None:
    """The cards whose place in the deck is known, in drawing order."""
    ends = ("Next", state.deck.top), ("Bottom", state.deck.bottom)
    for area, (name, cards) in zip(place.known, ends, strict=True):
        if not cards:
            continue
        y, pitch = area.centre[1], pickers.CHIP_WIDTH + 3
        room = int((area.w - 64) // pitch)
        shown = cards[:room] if len(cards) <= room else cards[: room - 1]
        table.add(Text(name, area.x, y, 15, colour.PAPER, "start", True))
        table.add(*(chip(card).at(area.x + 84 + pitch * n, y) for n, card in enumerate(shown)))
        if more := len(cards) - len(shown):
            table.add(Text(f"+{more}", area.x + 84 + pitch * len(shown), y, 15, colour.PAPER))


def picker(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    def drawing(card: Card) -> controls.Control:
        return controls.playing(state, card_move("draw", card))

    if isinstance(state.phase, Fight):
        rolls = [controls.playing(state, roll) for roll in state.steps()]
        pickers.dice_picker(table, place.tray, place.narrow, rolls)
    else:
        suits = [[CARDS[rank, suit] for rank in RANKS] for suit in SUIT_LETTERS]
        for suit in suits if place.narrow else suits[-1:]:  # a joker belongs on every page
            suit.append(JOKER)
        pickers.card_picker(table, place.tray, stage, suits, (chip, tile), drawing)


def _heading(text: str, area: Area) -> Text:
    return Text(text, area.x + 10, area.y + 13, 14, colour.MUTED, "start", True)
