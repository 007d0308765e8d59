"""The strips between the rows of cards: the phases, life and mana, and the buttons."""

from collections import Counter
from typing import Final

from cardcrawl.art import furniture
from cardcrawl.art import palette as colour
from cardcrawl.art.french import chip
from cardcrawl.art.furniture import Weight
from cardcrawl.art.pickers import CHIP_WIDTH, dice_picker, narrow_dice_height
from cardcrawl.art.scene import Area, Command, Explain, HotSpot, Play
from cardcrawl.art.shapes import Box, Text, text_width
from cardcrawl.core.moves import Move
from cardcrawl.games.tesselate_crypt import labels
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.state import board_of
from cardcrawl.games.tesselate_crypt.table import faces
from cardcrawl.games.tesselate_crypt.table.grids import Easel
from cardcrawl.magic import combat, mana
from cardcrawl.magic.cards import Card
from cardcrawl.magic.casting import FROM_GRAVEYARD
from cardcrawl.magic.zones import Permanent

_TRACK: Final = {"main 1": "Main 1", "combat": "Combat", "main 2": "Main 2", "horde": "Horde"}
_KEYS: Final = {"challenge": "c", "mulligan": "m", "wait": "w"}


def phase_track(easel: Easel, area: Area) -> None:
    width = area.w / len(_TRACK)
    for n, (phase, name) in enumerate(_TRACK.items()):
        is_now, cell = phase == easel.board.phase, area._replace(x=area.x + n * width, w=width - 4)
        fill, ink = (colour.PAPER, colour.INK) if is_now else (colour.WELL, colour.MUTED)
        easel.scene.add(Box(*cell, 12, fill, colour.EDGE, 1))
        easel.scene.add(Text(name, *cell.centre, 15, ink, bold=is_now).within(cell.w - 4))


def deck_sizes(easel: Easel, area: Area, seat: int) -> None:
    own, horde = (len(easel.board.players[n].whole_library) for n in (seat, -1))
    text = f"Library {own} · Horde deck {horde}"
    words = Text(text, area.x + area.w, area.centre[1], 16, colour.PAPER, "end")
    easel.scene.add(words.within(area.w))
    easel.scene.spots.append(HotSpot(area, "", Command("deck")))


def vitals(easel: Easel, area: Area, seat: int, full_life: int) -> None:
    """A player's life, and the mana that they could make."""
    board, scene, recent = easel.board, easel.scene, easel.stage.recent
    player, y = board.players[seat], area.centre[1]
    life = max(0, player.life) * player.alive
    before = board_of(recent[0].before).players[seat].life if recent else life
    gauge = Area(area.x, y - 14, area.w * 0.62, 28)
    *bar, words = furniture.life_gauge(gauge, life, max(full_life, life, before), before).shapes
    assert isinstance(words, Text)
    text = f"P{seat + 1}: life {life}" if board.horde > 1 else f"Life {life}"
    scene.add(*bar, words._replace(text=text))  # in Magic, life has no ceiling to show
    purse = Area(gauge.x + gauge.w + 6, gauge.y, area.w - gauge.w - 8, gauge.h)
    kinds = Counter(unit.colours for unit in mana.available(board, seat))
    amount = Text(f"Mana {kinds.total()}", purse.x + 2, y, 16, colour.PAPER, "start", True)
    scene.add(amount)
    left = purse.x + text_width(amount.text, 16) + 16
    pitch = min(21, (purse.x + purse.w - left) / max(1, len(kinds)))
    scene.add(*(faces.mana_pip("/".join(it)).at(left + pitch * n, y) for n, it in enumerate(kinds)))
    about = "Each untapped land makes one mana. They are tapped for you when you cast a spell."
    scene.spots.append(HotSpot(purse, "", Explain(about)))


def buttons(easel: Easel, bar: Area, taken: float) -> float:
    """The one button that ends the phase, and every move that has no card or room to click.

    The first `taken` of the bar's width is in use. Returns the lower edge of the last row.
    """
    board, steps = easel.board, easel.steps
    if steps and steps[0].verb in ("roll", "room"):
        return _real_luck(easel, bar._replace(y=bar.y + (bar.h + 5) * bool(taken)))
    x, y, right = bar.x + taken, bar.y, bar.x + bar.w
    for step in steps:
        if step.verb in ("done", "keep"):
            width: float = 132 if easel.stage.narrow else 160
            area = Area(right - width, y, width, bar.h)
            weight: Weight = "grave" if _faces_death(board) else "main"
            easel.button(area, step, labels.caption(board, step), weight, "d")
            right = area.x - 6
    keys = dict(_KEYS)
    for step in filter(_needs_a_button, steps):
        text = labels.caption(board, step)
        width = min(bar.w, max(46, text_width(text, 16) + 18))
        if x + width > right + 0.5:
            x, y, right = bar.x, y + bar.h + 5, bar.x + bar.w
        easel.button(Area(x, y, width, bar.h), step, text, "plain", keys.pop(step.verb, ""))
        x += width + 6
    return y + bar.h


def _faces_death(board: Crypt) -> bool:
    """Whether the attackers that are still unblocked have the power to kill the last player."""
    living = [player for player in board.players[: board.horde] if player.alive]
    if len(living) > 1 or not isinstance(board.question, combat.Block):
        return False
    unblocked = (it for it in combat.attackers(board) if not it.blocked)
    return sum(max(0, board.look(it).power) for it in unblocked) >= living[0].life


def _needs_a_button(step: Move) -> bool:
    is_on_a_card = bool(step.args) and isinstance(step.args[0], Card | Permanent)
    is_on_a_card &= FROM_GRAVEYARD not in step.args
    return step.verb == "give" or not (is_on_a_card or step.verb in ("done", "keep", "move"))


def _real_luck(easel: Easel, bar: Area) -> float:
    """Every face of the die, or every room that could be turned up."""
    steps, narrow = easel.steps, easel.stage.narrow
    if steps[0].verb == "roll":
        tray = bar._replace(h=narrow_dice_height(len(steps)) if narrow else 64)
        controls = [(labels.label(easel.board, step), Play(step)) for step in steps]
        dice_picker(easel.scene, tray, narrow, controls)
        return tray.y + tray.h
    columns = 5 if narrow else 12
    width = bar.w / columns
    for n, step in enumerate(steps):
        cell = Area(bar.x + n % columns * width, bar.y + n // columns * bar.h, width, bar.h)
        easel.scene.add(chip(step.args[0]).at(*cell.centre, round((width - 4) / CHIP_WIDTH, 2)))
        easel.scene.spots.append(easel.spot(cell, step))
    return bar.y + bar.h * -(-len(steps) // columns)
