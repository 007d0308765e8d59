"""The whole table, laid out from top to bottom."""

from typing import Final

from cardcrawl.art import furniture
from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import CROWN, HEART, SKULL
from cardcrawl.art.scene import Area, Command, HotSpot, Pick, Play, Scene, Stage
from cardcrawl.art.shapes import SERIF, Box, Circle, Path, Text
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import counted
from cardcrawl.games.tesselate_crypt import labels
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.referee.rulings import can_rule
from cardcrawl.games.tesselate_crypt.rounds import Stairs
from cardcrawl.games.tesselate_crypt.table import bars, items
from cardcrawl.games.tesselate_crypt.table.chart import chart
from cardcrawl.games.tesselate_crypt.table.grids import Easel, card_rows, tile_rows
from cardcrawl.games.tesselate_crypt.table.portraits import KEY
from cardcrawl.games.tesselate_crypt.table.reader import opened, reader, reading
from cardcrawl.games.tesselate_crypt.table.spotlight import spotlight

_TEAMMATE: Final = 61
# Not D or a digit, which a player who is hurrying through a turn may be pressing.
_STAIRS_KEYS: Final = {"leave": "l", "descend": "g"}


def scene(board: Crypt, seat: int, full_life: int, stage: Stage) -> Scene:
    is_asked = stage.live and board.to_act in (seat, CHANCE)
    steps = tuple(dict.fromkeys(board.options)) if is_asked else ()
    table = Scene(360 if stage.narrow else 900, 0, labels.prompt(board))
    easel = Easel(board, stage, table, steps)
    heading = f"Floor {board.floor} · Round {max(1, board.round)}"
    shown = _shown_seat(easel, seat)
    title = Text(heading, 10, 17, 18, colour.GOLD, "start", True, SERIF)
    if stage.narrow:
        table.add(title.within(164))
        bars.deck_sizes(easel, Area(170, 4, 182, 26), shown)
        chart(easel, Area(6, 34, 200, 250))
        bars.phase_track(easel, Area(6, 290, 228, 26))
        row, tools = Area(6, 322, 348, 144), Area(234, 289, 120, 28)
    else:
        table.add(title._replace(x=14, y=21, size=24).within(240))
        bars.deck_sizes(easel, Area(690, 8, 198, 26), shown)
        chart(easel, Area(10, 40, 230, 262))
        bars.phase_track(easel, Area(248, 8, 296, 26))
        row, tools = Area(248, 40, 642, 148), Area(550, 7, 132, 28)
    edge = _rows(easel, row, shown, full_life)
    table.height = int(_teammates(easel, edge, shown)) + 9
    beside = Area(10, 308, 230, min(330, edge - 308))
    spotlight(easel, Area(211, 34, 143, 250) if stage.narrow else beside)
    _tools(easel, tools)
    table.layers.insert(0, furniture.wall(table.width, table.height))
    _battle_lines(easel, shown)
    if not board.pending or isinstance(board.question, Stairs):
        _ending(easel)
    elif (at := opened(easel)) is not None:
        reader(easel, at)
    return table


def _tools(easel: Easel, area: Area) -> None:
    """Read and Referee keep one place, so that they never push the cards about."""
    read = area._replace(w=area.w * 0.4)
    if easel.stage.live and easel.items:
        spot = HotSpot(read, "Read the cards", reading(easel, 0), "i")
        furniture.button(easel.scene, spot, "Read")
    if easel.steps and "referee" in easel.stage.commands and can_rule(easel.board):
        rest = area._replace(x=read.x + read.w + 4, w=area.w - read.w - 4)
        spot = HotSpot(rest, "Open the referee's panel", Command("referee"), "f")
        furniture.button(easel.scene, spot, "Referee")


def _shown_seat(easel: Easel, viewer: int) -> int:
    """The player whose cards are laid out in full: one who was asked for, or the one to act."""
    board = easel.board
    asked_for = [seat for seat in range(board.horde) if seat in easel.stage.picked]
    actor = board.question.seat if board.pending else viewer
    return asked_for[0] if asked_for else actor if actor < board.horde else viewer


def _rows(easel: Easel, row: Area, seat: int, full_life: int) -> float:
    """The Horde, and one player's side in full. Returns their lower edge."""
    board, narrow = easel.board, easel.stage.narrow
    least = 0.86 if narrow else 0.71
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
        row = row._replace(h=163)
    largest = 0.88 if narrow else 1
    if loose := items.loose(easel):
        y = card_rows(easel, row._replace(y=y + 6), loose, "", largest, least)
    hand = items.held(easel, seat)
    return card_rows(easel, row._replace(y=y + 6), hand, "No cards in hand.", largest, least)


def _teammates(easel: Easel, y: float, shown: int) -> float:
    """The other players, abreast unless the table is narrow. Returns their lower edge."""
    others = [seat for seat in range(easel.board.horde) if seat != shown]
    if easel.stage.narrow:
        for seat in others:
            y = _teammate(easel, Area(6, y + 6, 348, _TEAMMATE), seat)
        return y
    pitch = 886 / max(1, len(others))
    areas = (Area(10 + pitch * n, y + 6, pitch - 6, _TEAMMATE) for n in range(len(others)))
    return max((_teammate(easel, *it) for it in zip(areas, others, strict=True)), default=y)


def _teammate(easel: Easel, area: Area, seat: int) -> float:
    """Another player in brief. A click on the name lays their cards out in full."""
    player, scene = easel.board.players[seat], easel.scene
    tab, under = area._replace(w=80), len(scene.layers)
    x, loot = tab.centre[0], len(easel.board.loot_of(seat))
    life = Text(str(player.life), x - 4, tab.y + 31, 16, colour.WHITE, "start", True)
    held = Text(counted(len(player.hand) + loot, "card"), x, tab.y + 49, 13, colour.PAPER)
    scene.add(
        Box(*tab, 8, "#3a384d", "#6b6887", 1.5),
        Text(f"Player {seat + 1}", x, tab.y + 13, 15, colour.GOLD, bold=True),
        (HEART if player.alive else SKULL).at(x - 18, life.y, 0.18),
        life if player.alive else life._replace(text="Dead", x=x - 7),
        held,
    )
    if easel.stage.live:
        scene.spots.append(HotSpot(tab, f"Show Player {seat + 1}'s cards", Pick(frozenset([seat]))))
    shown = [it for it in items.permanents(easel, seat) if not it.is_spare_land]
    rest = area._replace(x=area.x + tab.w + 3, w=area.w - tab.w - 5)
    edge = tile_rows(easel, rest, shown)
    if not shown:
        scene.add(Text("No creatures.", *rest.centre, 14, colour.MUTED))
    scene.layers.insert(under, furniture.well(area._replace(h=edge - area.y)))
    return edge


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
    # A phone shows only part of the table: the lower part, where the last move was made.
    y = table.height - 240 if easel.stage.narrow else 270
    area = Area.around(table.width / 2, y, min(440, table.width - 28), 262)
    spots = furniture.last_offers(area, easel.stage)
    if board.pending:
        emblem, title = KEY, f"Floor {board.floor} is cleared!"
        lines = "Deeper down, death would lose it all.", f"Leave now and score {board.floor}"
        spots = [HotSpot(area, it.capitalize(), Play(it), _STAIRS_KEYS[it]) for it in easel.steps]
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
