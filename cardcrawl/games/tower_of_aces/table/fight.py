"""A fight in the panel: each enemy, and the damage that is about to land."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.cells import grid
from cardcrawl.art.parts import paragraph
from cardcrawl.art.scene import Area, Explain, HotSpot, Play
from cardcrawl.art.shapes import SERIF, Box, Text
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.kit import Card

from ..rules import moves
from ..rules.cards import Enemy, sorted_out
from ..rules.rooms import fighter
from ..rules.state import TowerState
from ..words.captions import Preview, powers
from ..words.narration import attack_range
from .controls import TowerTable, split
from .faces import portrait
from .portraits import BLOW, SHIELD

_PORTRAIT: Final = 96
"""The least size of a lone enemy, whose portrait can be clicked to attack."""


def fight_heading(state: TowerState) -> tuple[str, str]:
    clubs = f" Two attacks for {counted(state.club_turns, 'turn')}." * bool(state.club_turns)
    if state.agenda[-1].kind == "drop":
        return "A trap!", "The floor gives way."
    if state.agenda[0].kind == "base":
        return "A King!", "He draws a card for his base damage."
    if state.agenda[0].kind in ("turn", "swing"):
        left = counted(state.attacks_left, "attack") if state.attacks_left else "No attack"
        return "Your turn", f"{left} left.{clubs}"
    return ("Their turn" if state.agenda[-1].kind == "age" else "A fight!"), clubs.strip()


def aimed_spade(table: TowerTable) -> Card | None:
    """The spade that has been picked, and waits for its target."""
    spade = table.picked(*sorted_out(table.state.items).spades)
    return spade if isinstance(spade, Card) else None


def fight(table: TowerTable, area: Area) -> None:
    """The enemies, over whatever can be done about them all."""
    state = table.state
    if state.incoming:
        area, foot = split(area, 52)
        _hit(table, foot)
    elif state.phase == "turn" and not state.attacks_left and not aimed_spade(table):
        area, foot = split(area, 52)
        table.choice(foot, moves.END, "End your turn", Preview("or use a lit item"), "e", main=True)
    elif len(state.enemies) == 1:
        area, foot = split(area, 52)
        _strike(table, foot, state.enemies[0], "1")
    enemies(table, area)


def enemies(table: TowerTable, area: Area) -> None:
    """A lone enemy is large. A crowd has a row each."""
    crowd = table.state.enemies
    if len(crowd) == 1 and area.h > _PORTRAIT:
        _alone(table, area, crowd[0])
    elif crowd:
        rows = grid(area._replace(h=min(area.h, 170 * len(crowd))), 1, len(crowd), gap=4)
        for number, (enemy, row) in enumerate(zip(crowd, rows, strict=True), 1):
            margin = 6 if row.h > _PORTRAIT else 0
            table.scene.add(Box(*row, 8, "#ffffff0d"))
            _in_a_row(table, row.grown(-margin), enemy, str(number))


def _alone(table: TowerTable, area: Area, enemy: Enemy) -> None:
    if area.h > 200:
        above, beside = split(area, 108)
        size = min(above.h, 170)
        picture = Area.around(*above.centre, size, size)
    else:
        size = min(area.h, 132)
        picture = Area(area.x, area.centre[1] - size / 2, size, size)
        beside = Area(area.x + size + 10, picture.y, area.w - size - 10, size)
    x, y, w, h = beside
    name = Text(enemy.name, x + w / 2, y + 11, 21, colour.WHITE, bold=True, font=SERIF)
    about = powers(table.state.rules, enemy)
    words = paragraph(about, Area(x, y + 54, w, h - 54), 15, anchor="middle")
    table.scene.add(name.within(w), words)
    _portrait(table, picture, enemy)
    _life_bar(table, Area(x, y + 26, w, 24), enemy)


def _in_a_row(table: TowerTable, row: Area, enemy: Enemy, key: str) -> None:
    """Its button goes beneath a tall row, and at the end of a low one."""
    state = table.state
    if state.phase == "turn" and (aimed_spade(table) or state.attacks_left):
        if row.h > _PORTRAIT:
            row, end = split(row, 44)
        else:
            row, end = row._replace(w=row.w - 116), row._replace(x=row.x + row.w - 110, w=110)
        _strike(table, end, enemy, key)
    size, line = min(row.h, 76), min(row.h, 22)
    x, y, w = row.x + size + 8, row.y, row.w - size - 8
    name = Text(enemy.name, x, y + line / 2, 16, colour.WHITE, "start", True, SERIF)
    table.scene.add(name.within(w * 0.58))
    _portrait(table, Area(row.x, y, size, size), enemy)
    _life_bar(table, Area(x + w * 0.6, y, w * 0.4, line), enemy)
    if row.h > 2 * line:
        words = Area(x, y + line + 1, w, row.h - line - 1)
        table.scene.add(paragraph(powers(state.rules, enemy), words, 14))


def _portrait(table: TowerTable, area: Area, enemy: Enemy) -> None:
    table.scene.add(portrait(enemy.card, enemy.is_grunt).at(*area.centre, area.w / 100))
    can_strike = _aim(table, enemy) in table.state.moves()
    about = Explain(powers(table.state.rules, enemy))
    action = Play(_aim(table, enemy)) if can_strike and area.w > _PORTRAIT else about
    table.scene.spots.append(HotSpot(area, "", action))


def _aim(table: TowerTable, enemy: Enemy) -> Move:
    spade = aimed_spade(table)
    return moves.throw(spade, enemy.card) if spade else moves.ATTACK[enemy.card]


def _strike(table: TowerTable, area: Area, enemy: Enemy, key: str) -> None:
    if table.state.phase == "turn":
        spade = aimed_spade(table)
        brief = f"{spade.rank} damage" if spade else attack_range(table.state)
        title = "Throw" if spade else "Attack"
        table.choice(area, _aim(table, enemy), title, Preview(brief), key, main=True)


def _life_bar(table: TowerTable, area: Area, enemy: Enemy) -> None:
    if enemy.shield:
        area = area._replace(w=area.w - 46)
        x, y = area.x + area.w + 14, area.centre[1]
        shield = Text(str(enemy.shield), x + 12, y, 15, colour.WHITE, "start", True)
        table.scene.add(SHIELD.at(x, y, 0.22), shield)
    inner, most = area.grown(-2), max(enemy.life, fighter(enemy).life(table.state.rules))
    table.scene.add(
        Box(*area, 5, colour.NIGHT, colour.EDGE, 1),
        Box(inner.x, inner.y, inner.w * enemy.life / most, inner.h, 3, "#6443bd"),
        Text(f"{enemy.life} LP", *area.centre, area.h * 0.62, colour.WHITE, bold=True),
    )


def _hit(table: TowerTable, area: Area) -> None:
    state = table.state
    left = state.spare - state.incoming
    x, y = area.x + 28, area.centre[1]
    table.scene.add(
        BLOW.at(x, y, 0.56),
        Text(str(state.incoming), x, y, 20, colour.INK, bold=True).within(34),
        Text("damage is", x + 36, y - 10, 16, colour.WHITE, "start", True),
        Text("about to land", x + 36, y + 10, 16, colour.WHITE, "start", True),
    )
    if state.phase == "hit":
        preview = Preview("you die" if left < 0 else f"leaves {left} to spare", left < 0)
        place = Area(area.x + 178, area.y, area.w - 178, area.h)
        table.choice(place, moves.TAKE, "Take it", preview, "t", main=True)
