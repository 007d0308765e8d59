"""The whole table, laid out from top to bottom."""

from typing import Final

from cardcrawl.art import furniture
from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import CROWN, HEART, SKULL
from cardcrawl.art.french import chip
from cardcrawl.art.pickers import dice_picker, narrow_dice_height
from cardcrawl.art.scene import Area, Command, Explain, HotSpot, Pick, Play, Scene, Stage
from cardcrawl.art.shapes import Box, Circle, Path, Text
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import counted
from cardcrawl.games.tesselate_crypt import labels
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.rounds import Stairs
from cardcrawl.games.tesselate_crypt.state import board_of
from cardcrawl.games.tesselate_crypt.table import faces, items
from cardcrawl.games.tesselate_crypt.table.chart import chart
from cardcrawl.games.tesselate_crypt.table.grids import Easel, Item, button_rows, card_rows
from cardcrawl.games.tesselate_crypt.table.portraits import KEY
from cardcrawl.games.tesselate_crypt.table.reader import opened, reader, reading
from cardcrawl.games.tesselate_crypt.table.spotlight import spotlight
from cardcrawl.magic import mana

_TRACK: Final = {"main 1": "Main 1", "combat": "Combat", "main 2": "Main 2", "horde": "Horde"}
_MAIN_BUTTONS: Final = ("done", "keep")


def scene(board: Crypt, seat: int, most_life: int, stage: Stage) -> Scene:
    is_asked = stage.live and board.to_act in (seat, CHANCE)
    steps = tuple(dict.fromkeys(board.options)) if is_asked else ()
    table = Scene(360 if stage.narrow else 900, 0, labels.prompt(board))
    easel = Easel(board, stage, table, steps)
    heading = f"Floor {board.floor} · Round {max(1, board.round)}"
    if stage.narrow:
        table.add(Text(heading, 10, 17, 17, colour.PAPER, "start", True))
        _horde_deck(easel, 352, 17)
        chart(easel, Area(6, 34, 200, 250))
        spotlight(easel, Area(211, 34, 143, 250))
        _track(easel, Area(6, 290, 348, 24))
        row = Area(6, 320, 348, 144)
    else:
        table.add(Text(heading, 125, 21, 19, colour.PAPER, bold=True))
        chart(easel, Area(10, 40, 230, 280))
        _track(easel, Area(248, 8, 400, 26))
        _horde_deck(easel, 886, 21)
        row = Area(248, 40, 642, 162)
    table.height = int(_rows(easel, row, _shown_seat(easel, seat), most_life)) + 9
    if not stage.narrow:
        spotlight(easel, Area(10, 326, 230, min(330, table.height - 335)))
    table.layers.insert(0, furniture.wall(table.width, table.height))
    _battle_lines(easel, _shown_seat(easel, seat))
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


def _track(easel: Easel, area: Area) -> None:
    width = area.w / len(_TRACK)
    for n, (phase, name) in enumerate(_TRACK.items()):
        is_now, cell = (
            phase == easel.board.phase,
            Area(area.x + n * width, area.y, width - 4, area.h),
        )
        fill, ink = (colour.PAPER, colour.INK) if is_now else (colour.WELL, colour.MUTED)
        easel.scene.add(Box(*cell, 12, fill, colour.EDGE, 1))
        easel.scene.add(Text(name, *cell.centre, 15, ink, bold=is_now))


def _horde_deck(easel: Easel, right: float, y: float) -> None:
    horde = easel.board.players[-1]
    text = f"Horde deck {len(horde.whole_library)}"
    easel.scene.add(SKULL.at(right - 136, y, 0.24))
    easel.scene.add(Text(text, right - 119, y, 16, colour.PAPER, "start", True).within(119))
    easel.scene.spots.append(HotSpot(Area(right - 150, y - 13, 150, 26), "", Command("deck")))


def _rows(easel: Easel, row: Area, seat: int, most_life: int) -> float:
    board, narrow = easel.board, easel.stage.narrow
    sizes = (0.86, 0.68) if narrow else (1, 0.645)
    revealed = [
        Item(("revealed", card.name), card, faces.Marks(ribbon="Revealed", copies=seen.count(card)))
        for seen in [board.players[-1].seen]
        for card in dict.fromkeys(seen)
    ]
    horde = items.permanents(easel, board.horde) + revealed
    y = card_rows(easel, row, horde, "No Horde creature is in play.", *sizes)
    own = items.permanents(easel, seat)
    y = card_rows(
        easel, row._replace(y=y + 6), own, "Lands and creatures in play lie here.", *sizes
    )
    y = _status(easel, Area(row.x, y + 7, row.w, 28), seat, most_life)
    if loose := items.loose(easel):
        y = card_rows(easel, row._replace(y=y + 7), loose, "", *sizes)
    y = card_rows(
        easel, row._replace(y=y + 7), items.held(easel, seat), "No cards in hand.", *sizes
    )
    bar = Area(row.x, y + 7, row.w, 42)
    others = [other for other in range(board.horde) if other != seat]
    # Whatever finds no place on a card becomes a button, so the other players are drawn first.
    y = bar.y + _bar_height(easel, bar)
    for other in others:
        y = _teammate(easel, Area(row.x, y + 6, row.w, 96), other)
    _bar(easel, bar)
    return y


def _status(easel: Easel, area: Area, seat: int, most_life: int) -> float:
    board, scene, recent = easel.board, easel.scene, easel.stage.recent
    player = board.players[seat]
    life = max(0, player.life) * player.alive
    before = board_of(recent[0].before).players[seat].life if recent else life
    x, y = area.x, area.centre[1]
    if board.horde > 1:
        name = f"P{seat + 1}" if easel.stage.narrow else f"Player {seat + 1}"
        scene.add(Text(name, x + 2, y, 17, colour.GOLD, "start", True))
        x += 28 if easel.stage.narrow else 76
    gauge = Area(x, area.y, (area.x + 176 - x) if easel.stage.narrow else 230, area.h)
    *bar, words = furniture.life_gauge(gauge, life, max(most_life, life, before), before).shapes
    assert isinstance(words, Text)
    scene.add(*bar, words._replace(text=f"Life {life}"))  # in Magic, life has no ceiling
    units = mana.available(board, seat)
    x, right = gauge.x + gauge.w + 10, area.x + area.w
    if easel.stage.narrow:
        text = f"Mana {len(units)} · Library {len(player.whole_library)}"
        scene.add(Text(text, x, y, 15, colour.PAPER, "start", True).within(right - x))
    else:
        scene.add(Text(f"Mana {len(units)}", x, y, 16, colour.PAPER, "start", True))
        pitch = min(22, (right - 110 - x - 82) / max(1, len(units)))
        for n, unit in enumerate(sorted(units)):
            scene.add(faces.mana_pip("/".join(unit.colours)).at(x + 78 + pitch * n, y))
        text = f"Library {len(player.whole_library)}"
        scene.add(Text(text, right - 2, y, 16, colour.PAPER, "end", True))
    scene.spots.append(HotSpot(Area(right - 90, area.y, 90, area.h), "", Command("deck")))
    about = "Your lands are tapped for you when you cast a spell."
    scene.spots.append(HotSpot(Area(x, area.y, 64, area.h), "", Explain(about)))
    return area.y + area.h


def _teammate(easel: Easel, area: Area, seat: int) -> float:
    """Another player in brief. A click on the name lays their cards out in full."""
    player, scene = easel.board.players[seat], easel.scene
    tab = area._replace(w=104)
    scene.add(Box(*tab, 8, "#3a384d", "#6b6887", 1.5))
    scene.add(Text(f"Player {seat + 1}", tab.centre[0], tab.y + 20, 16, colour.GOLD, bold=True))
    scene.add((HEART if player.alive else SKULL).at(tab.x + 30, tab.y + 46, 0.2))
    life = str(player.life) if player.alive else "Dead"
    scene.add(Text(life, tab.x + 46, tab.y + 46, 17, colour.WHITE, "start", True))
    held = f"Hand {len(player.hand)} · Loot {len(player.command)}"
    scene.add(Text(held, tab.centre[0], tab.y + 72, 13, colour.PAPER).within(tab.w - 6))
    if easel.stage.live:
        scene.spots.append(HotSpot(tab, f"Show Player {seat + 1}'s cards", Pick(frozenset([seat]))))
    rest = Area(area.x + 109, area.y, area.w - 109, area.h)
    return card_rows(easel, rest, items.permanents(easel, seat), "Nothing in play.", 0.54, 0.46)


def _bar_height(easel: Easel, bar: Area) -> float:
    draft = Easel(easel.board, easel.stage, Scene(0, 0), easel.steps, easel.items, {*easel.placed})
    return _bar(draft, bar) - bar.y


def _bar(easel: Easel, bar: Area) -> float:
    """The moves that name no card on the table, and the one button that ends the phase."""
    board, narrow, steps = easel.board, easel.stage.narrow, easel.steps
    if steps and steps[0].verb == "roll":
        tray = bar._replace(h=narrow_dice_height(len(steps)) if narrow else 64)
        dice_picker(
            easel.scene, tray, narrow, [(labels.label(board, it), Play(it)) for it in steps]
        )
        return tray.y + tray.h
    if steps and steps[0].verb == "room":
        return _room_picker(easel, bar)
    main = next((it for it in steps if it.verb in _MAIN_BUTTONS), None)
    rest = [
        (it, labels.caption(board, it))
        for it in steps
        if it != main and not labels.names_a_permanent(it)
        if it.verb == "challenge" or it not in easel.placed
    ]
    width = 150 if narrow else 196
    if main:
        area = Area(bar.x + bar.w - width, bar.y, width, bar.h)
        easel.button(area, main, labels.caption(board, main), "main", "d")
    left = bar._replace(w=bar.w - width - 6) if main else bar
    if easel.stage.live and easel.items and not narrow:
        spot = HotSpot(bar._replace(w=64), "Read the cards", reading(easel, 0), "i")
        furniture.button(easel.scene, spot, "Read", "off")
        left = left._replace(x=left.x + 70, w=left.w - 70)
    return button_rows(easel, left, rest)


def _room_picker(easel: Easel, bar: Area) -> float:
    columns = 5 if easel.stage.narrow else 12
    width = bar.w / columns
    for n, step in enumerate(easel.steps):
        cell = Area(bar.x + n % columns * width, bar.y + n // columns * bar.h, width, bar.h)
        easel.scene.add(chip(step.args[0]).at(*cell.centre, round((width - 4) / 46, 2)))
        easel.scene.spots.append(easel.spot(cell, step))
    return bar.y + bar.h * -(-len(easel.steps) // columns)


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
    table.add(Box(0, 0, table.width, table.height, 10, colour.VEIL))
    table.spots.clear()
    easel.placed.clear()
    area = Area.around(table.width / 2, 270, min(440, table.width - 28), 262)
    offers = [("Play again", Command("again"), "n"), ("Review the game", Command("review"), "v")]
    spots = [HotSpot(area, *offer) for offer in offers if offer[1].name in easel.stage.commands]
    if board.pending:
        emblem, title = KEY, f"Floor {board.floor} is cleared!"
        lines = "Deeper down, death would lose it all.", f"Leave now and score {board.floor}"
        spots = [HotSpot(area, it.capitalize(), Play(it), it[0]) for it in easel.steps]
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
