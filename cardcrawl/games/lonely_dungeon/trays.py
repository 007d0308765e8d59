"""The lower part of the table: the hand, the shop, known cards, and the manual picker."""

from cardcrawl.art import palette as colour
from cardcrawl.art import pickers
from cardcrawl.art.emblems import TICK
from cardcrawl.art.furniture import button, hint_mark, ring, well
from cardcrawl.art.scene import Area, Explain, HotSpot, Pick, Play, Pose, Scene, Sprite, Stage
from cardcrawl.art.shapes import Text
from cardcrawl.core.cards import Card
from cardcrawl.games.lonely_dungeon import controls
from cardcrawl.games.lonely_dungeon.captions import healing
from cardcrawl.games.lonely_dungeon.cards import CARDS, JOKER, RANKS, SUIT_LETTERS, worth
from cardcrawl.games.lonely_dungeon.faces import TILE, chip, tile
from cardcrawl.games.lonely_dungeon.layout import Layout
from cardcrawl.games.lonely_dungeon.moves import card_move
from cardcrawl.games.lonely_dungeon.phases import Fight, Gaze
from cardcrawl.games.lonely_dungeon.state import DungeonState


def hand(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    area = place.hand
    heading = f"Your coins: {worth(state.hand)}" if state.hand else "Your coins"
    table.add(well(area), _heading(heading, area))
    if not state.hand:
        x, y = area.centre
        table.add(Text("Coins that you take wait here.", x, y + 6, 16, colour.MUTED))
    for coin, pose in zip(state.hand, place.coins(len(state.hand)), strict=True):
        spot = Area.around(pose.x, pose.y, TILE * pose.scale, TILE * pose.scale)
        table.add(Sprite(coin, tile(coin), pose, leaves=place.pile._replace(scale=0.8)))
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
    area = place.shop
    table.add(well(area))
    if isinstance(state.phase, Gaze):
        _waiting_cards(table, state, place)
    elif not basket.is_empty:
        _till(table, state, place, basket)
    else:
        x, y = area.centre
        can_buy = stage.live and controls.can_shop(state)
        lines = (
            ("To buy: click a potion,", "then the coins to pay with.")
            if can_buy
            else ("Potions heal you,", "but they cost coins.")
        )
        table.add(*(Text(t, x, y - 10 + 21 * n, 16, colour.MUTED) for n, t in enumerate(lines)))


def _till(table: Scene, state: DungeonState, place: Layout, basket: controls.Basket) -> None:
    x, y, w, _ = place.shop
    price = worth(basket.potions)
    sums = f"Price {price} · you offer {worth(basket.coins)}"
    gain = healing(state, price) if price else "no potion picked"
    if place.narrow:
        at, top, room = x + 90, y + 16, 166.0
        buy, cancel = Area(x + 180, y + 5, 86, 42), Area(x + 272, y + 5, 70, 42)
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
    button(table, HotSpot(cancel, "Cancel", Pick(frozenset()), "Escape"), "Cancel")


def _waiting_cards(table: Scene, state: DungeonState, place: Layout) -> None:
    """The face-up cards, made small while the crystal ball takes their place."""
    area = place.shop
    table.add(_heading("On the table", area))
    x, y, size = (area.x + 150, area.y + 26, 0.8) if place.narrow else (area.x + 40, area.y + 61, 1)
    for n, card in enumerate(state.table):
        pose = Pose(x + 60 * size * n, y, size)
        table.add(
            Sprite((card, state.slots.index(card)) if card == JOKER else card, tile(card), pose)
        )
    table.spots.append(HotSpot(area, "", Explain(state.why_not(card_move("fight", JOKER)))))


def known_cards(table: Scene, state: DungeonState, place: Layout) -> None:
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


def picker_height(state: DungeonState) -> int:
    """How tall the picker is on a narrow table."""
    if isinstance(state.phase, Fight):
        return pickers.narrow_dice_height(state.rules.die)
    return pickers.NARROW_CARDS_HEIGHT


def picker(table: Scene, state: DungeonState, place: Layout) -> None:
    def drawing(card: Card) -> controls.Control:
        return controls.playing(state, card_move("draw", card))

    if isinstance(state.phase, Fight):
        rolls = [controls.playing(state, roll) for roll in state.steps()]
        pickers.dice_picker(table, place.tray, place.narrow, rolls)
    else:
        suits = [[CARDS[rank, suit] for rank in RANKS] for suit in SUIT_LETTERS]
        suits[-1].append(JOKER)
        pickers.card_picker(table, place.tray, place.narrow, suits, chip, drawing)


def _heading(text: str, area: Area) -> Text:
    return Text(text, area.x + 10, area.y + 13, 14, colour.MUTED, "start", True)
