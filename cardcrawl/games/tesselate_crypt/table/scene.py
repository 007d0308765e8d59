"""The whole table, laid out from top to bottom."""

from cardcrawl.art import furniture
from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import CROWN, HEART, SKULL
from cardcrawl.art.scene import Area, HotSpot, Pick, Play, Scene, Stage
from cardcrawl.art.shapes import Box, Circle, Path, Text
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import counted
from cardcrawl.games.tesselate_crypt import labels
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.rounds import Stairs
from cardcrawl.games.tesselate_crypt.table import bars, items
from cardcrawl.games.tesselate_crypt.table.chart import chart
from cardcrawl.games.tesselate_crypt.table.grids import Easel, card_rows
from cardcrawl.games.tesselate_crypt.table.portraits import KEY
from cardcrawl.games.tesselate_crypt.table.reader import opened, reader, reading
from cardcrawl.games.tesselate_crypt.table.spotlight import spotlight


def scene(board: Crypt, seat: int, full_life: int, stage: Stage) -> Scene:
    is_asked = stage.live and board.to_act in (seat, CHANCE)
    steps = tuple(dict.fromkeys(board.options)) if is_asked else ()
    table = Scene(360 if stage.narrow else 900, 0, labels.prompt(board))
    easel = Easel(board, stage, table, steps)
    heading = f"Floor {board.floor} · Round {max(1, board.round)}"
    shown = _shown_seat(easel, seat)
    if stage.narrow:
        table.add(Text(heading, 10, 17, 17, colour.PAPER, "start", True).within(150))
        bars.deck_sizes(easel, Area(170, 4, 182, 26), shown)
        chart(easel, Area(6, 34, 200, 250))
        bars.phase_track(easel, Area(6, 290, 294, 26))
        row, read = Area(6, 322, 348, 144), Area(300, 289, 54, 28)
    else:
        table.add(Text(heading, 125, 21, 19, colour.PAPER, bold=True))
        bars.deck_sizes(easel, Area(660, 8, 228, 26), shown)
        chart(easel, Area(10, 40, 230, 262))
        bars.phase_track(easel, Area(248, 8, 320, 26))
        row, read = Area(248, 40, 642, 144), Area(580, 7, 66, 28)
    table.height = int(_rows(easel, row, shown, full_life)) + 9
    beside = Area(10, 308, 230, min(330, table.height - 317))
    spotlight(easel, Area(211, 34, 143, 250) if stage.narrow else beside)
    if stage.live and easel.items:
        furniture.button(table, HotSpot(read, "Read the cards", reading(easel, 0), "i"), "Read")
    table.layers.insert(0, furniture.wall(table.width, table.height))
    _battle_lines(easel, shown)
    if not board.pending or isinstance(board.question, Stairs):
        _ending(easel)
    elif (at := opened(easel)) is not None:
        reader(easel, at)
    return table


def _shown_seat(easel: Easel, viewer: int) -> int:
    """The player whose cards are laid out in full: one who was asked for, or the one to act."""
    board = easel.board
    asked_for = [seat for seat in range(board.horde) if seat in easel.stage.picked]
    actor = board.question.seat if board.pending else viewer
    return asked_for[0] if asked_for else actor if actor < board.horde else viewer


def _rows(easel: Easel, row: Area, seat: int, full_life: int) -> float:
    """The Horde, one player's side in full, and the other players. Returns their lower edge."""
    board, narrow = easel.board, easel.stage.narrow
    least = 0.68 if narrow else 0.645
    horde = items.permanents(easel, board.horde) + items.revealed(easel)
    y = card_rows(easel, row, horde, "No Horde creature is in play.", 0.88, least)
    own = items.permanents(easel, seat)
    y = card_rows(easel, row._replace(y=y + 6), own, "Cards in play lie here.", 0.88, least)
    if narrow:
        bars.vitals(easel, Area(row.x, y + 4, row.w, 34), seat, full_life)
        y = bars.buttons(easel, Area(row.x, y + 42, row.w, 42), 0)
    else:
        bars.vitals(easel, Area(row.x, y + 6, 250, 40), seat, full_life)
        y = bars.buttons(easel, Area(row.x, y + 6, row.w, 40), 260)
        row = row._replace(h=160)
    largest = 0.88 if narrow else 1
    if loose := items.loose(easel):
        y = card_rows(easel, row._replace(y=y + 6), loose, "", largest, least)
    hand = items.held(easel, seat)
    y = card_rows(easel, row._replace(y=y + 6), hand, "No cards in hand.", largest, least)
    for other in range(board.horde):
        if other != seat:
            y = _teammate(easel, Area(row.x, y + 6, row.w, 96), other)
    return y


def _teammate(easel: Easel, area: Area, seat: int) -> float:
    """Another player in brief. A click on the name lays their cards out in full."""
    player, scene = easel.board.players[seat], easel.scene
    tab = area._replace(w=104)
    scene.add(Box(*tab, 8, "#3a384d", "#6b6887", 1.5))
    scene.add(Text(f"Player {seat + 1}", tab.centre[0], tab.y + 20, 16, colour.GOLD, bold=True))
    scene.add((HEART if player.alive else SKULL).at(tab.x + 30, tab.y + 46, 0.2))
    life = str(player.life) if player.alive else "Dead"
    scene.add(Text(life, tab.x + 46, tab.y + 46, 17, colour.WHITE, "start", True))
    held = f"Hand {len(player.hand)} · Loot {len(easel.board.loot_of(seat))}"
    scene.add(Text(held, tab.centre[0], tab.y + 72, 13, colour.PAPER).within(tab.w - 6))
    if easel.stage.live:
        scene.spots.append(HotSpot(tab, f"Show Player {seat + 1}'s cards", Pick(frozenset([seat]))))
    rest = Area(area.x + 109, area.y, area.w - 109, area.h)
    edge = card_rows(easel, rest, items.permanents(easel, seat), "Nothing in play.", 0.54, 0.46)
    return max(edge, tab.y + tab.h)


def _battle_lines(easel: Easel, seat: int) -> None:
    """A line from each of this player's creatures to the one that it attacks or blocks."""
    board = easel.board
    places = {id: area for item, area in easel.items for id in item.ids}
    question = board.question if board.pending else None
    chosen = getattr(question, "blocker", None) or getattr(question, "attacker", None)
    if chosen in places:
        easel.scene.add(furniture.ring(places[chosen], colour.WHITE))
    for it in board.permanents.values():
        if it.foe in places and it.seat == seat:
            own, foe = places[it.id], places[it.foe]
            end = foe.centre[0], foe.y + foe.h - 2
            d = f"M{own.centre[0]:.0f} {own.y + 2:.0f} L{end[0]:.0f} {end[1]:.0f}"
            easel.scene.add(Path(d, "", colour.INK, 8), Path(d, "", colour.RED, 4))
            easel.scene.add(Circle(*end, 6, colour.RED, colour.INK))


def _ending(easel: Easel) -> None:
    board, table = easel.board, easel.scene
    easel.placed.clear()
    area = Area.around(table.width / 2, 270, min(440, table.width - 28), 262)
    spots = furniture.last_offers(area, easel.stage)
    if board.pending:
        emblem, title = KEY, f"Floor {board.floor} is cleared!"
        lines = "Deeper down, death would lose it all.", f"Leave now and score {board.floor}"
        spots = [HotSpot(area, it.capitalize(), Play(it)) for it in easel.steps]
    elif board.has_left:
        emblem, title = CROWN, "Victory!"
        lines = (
            "The party climbs back into the daylight.",
            f"{counted(board.floor, 'floor')} cleared",
        )
    else:
        emblem, title = SKULL, "The Horde prevails"
        lines = f"The party fell on floor {board.floor}, in round {board.round}.", "Score 0"
    furniture.ending(table, area, emblem, [title, *lines], spots)
    for spot in table.spots:
        if isinstance(spot.action, Play):
            easel.hint(spot.area, spot.action.step)
