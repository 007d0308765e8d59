"""A fight in the panel: each enemy, and the damage that is about to land."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.cells import grid
from cardcrawl.art.parts import paragraph
from cardcrawl.art.scene import Area, Explain, HotSpot, Play
from cardcrawl.art.shapes import SERIF, Box, Text
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.captions import Effect, powers
from cardcrawl.games.tower_of_aces.items import sorted_out
from cardcrawl.games.tower_of_aces.narration import attack_range
from cardcrawl.games.tower_of_aces.rooms import Enemy
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.games.tower_of_aces.table.desk import Desk, split
from cardcrawl.games.tower_of_aces.table.faces import portrait
from cardcrawl.games.tower_of_aces.table.things import BLOW, SHIELD
from cardcrawl.kit import Card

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


def aimed_spade(desk: Desk) -> Card | None:
    """The spade that has been picked, and waits for its target."""
    spade = desk.picked(*sorted_out(desk.state.items).spades)
    return spade if isinstance(spade, Card) else None


def fight(desk: Desk, area: Area) -> None:
    """The enemies, over whatever can be done about them all."""
    state = desk.state
    if state.incoming:
        area, foot = split(area, 52)
        _hit(desk, foot)
    elif state.phase == "turn" and not state.attacks_left and not aimed_spade(desk):
        area, foot = split(area, 52)
        desk.choice(foot, moves.END, "End your turn", Effect("or use a lit item"), "e", main=True)
    elif len(state.enemies) == 1:
        area, foot = split(area, 52)
        _strike(desk, foot, state.enemies[0], "1")
    enemies(desk, area)


def enemies(desk: Desk, area: Area) -> None:
    """A lone enemy is large. A crowd has a row each."""
    crowd = desk.state.enemies
    if len(crowd) == 1 and area.h > _PORTRAIT:
        _alone(desk, area, crowd[0])
    elif crowd:
        rows = grid(area._replace(h=min(area.h, 170 * len(crowd))), 1, len(crowd), gap=4)
        for number, (enemy, row) in enumerate(zip(crowd, rows, strict=True), 1):
            margin = 6 if row.h > _PORTRAIT else 0
            desk.scene.add(Box(*row, 8, "#ffffff0d"))
            _in_a_row(desk, row.grown(-margin), enemy, str(number))


def _alone(desk: Desk, area: Area, enemy: Enemy) -> None:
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
    words = paragraph(powers(enemy), Area(x, y + 54, w, h - 54), 15, anchor="middle")
    desk.scene.add(name.within(w), words)
    _portrait(desk, picture, enemy)
    _life_bar(desk, Area(x, y + 26, w, 24), enemy)


def _in_a_row(desk: Desk, row: Area, enemy: Enemy, key: str) -> None:
    """Its button goes beneath a tall row, and at the end of a low one."""
    state = desk.state
    if state.phase == "turn" and (aimed_spade(desk) or state.attacks_left):
        if row.h > _PORTRAIT:
            row, end = split(row, 44)
        else:
            row, end = row._replace(w=row.w - 116), row._replace(x=row.x + row.w - 110, w=110)
        _strike(desk, end, enemy, key)
    size, line = min(row.h, 76), min(row.h, 22)
    x, y, w = row.x + size + 8, row.y, row.w - size - 8
    name = Text(enemy.name, x, y + line / 2, 16, colour.WHITE, "start", True, SERIF)
    desk.scene.add(name.within(w * 0.58))
    _portrait(desk, Area(row.x, y, size, size), enemy)
    _life_bar(desk, Area(x + w * 0.6, y, w * 0.4, line), enemy)
    if row.h > 2 * line:
        desk.scene.add(paragraph(powers(enemy), Area(x, y + line + 1, w, row.h - line - 1), 14))


def _portrait(desk: Desk, area: Area, enemy: Enemy) -> None:
    desk.scene.add(portrait(enemy.card, enemy.is_grunt).at(*area.centre, area.w / 100))
    can_strike = _aim(desk, enemy) in desk.state.moves()
    action = (
        Play(_aim(desk, enemy)) if can_strike and area.w > _PORTRAIT else Explain(powers(enemy))
    )
    desk.scene.spots.append(HotSpot(area, "", action))


def _aim(desk: Desk, enemy: Enemy) -> Move:
    spade = aimed_spade(desk)
    return moves.throw(spade, enemy.card) if spade else moves.ATTACK[enemy.card]


def _strike(desk: Desk, area: Area, enemy: Enemy, key: str) -> None:
    if desk.state.phase == "turn":
        spade = aimed_spade(desk)
        brief = f"{spade.rank} damage" if spade else attack_range(desk.state)
        title = "Throw" if spade else "Attack"
        desk.choice(area, _aim(desk, enemy), title, Effect(brief), key, main=True)


def _life_bar(desk: Desk, area: Area, enemy: Enemy) -> None:
    if enemy.shield:
        area = area._replace(w=area.w - 46)
        x, y = area.x + area.w + 14, area.centre[1]
        shield = Text(str(enemy.shield), x + 12, y, 15, colour.WHITE, "start", True)
        desk.scene.add(SHIELD.at(x, y, 0.22), shield)
    inner, most = area.grown(-2), max(enemy.life, enemy.kind.life)
    desk.scene.add(
        Box(*area, 5, colour.NIGHT, colour.EDGE, 1),
        Box(inner.x, inner.y, inner.w * enemy.life / most, inner.h, 3, "#6443bd"),
        Text(f"{enemy.life} LP", *area.centre, area.h * 0.62, colour.WHITE, bold=True),
    )


def _hit(desk: Desk, area: Area) -> None:
    state = desk.state
    left = state.spare - state.incoming
    x, y = area.x + 28, area.centre[1]
    desk.scene.add(
        BLOW.at(x, y, 0.56),
        Text(str(state.incoming), x, y, 20, colour.INK, bold=True).within(34),
        Text("damage is", x + 36, y - 10, 16, colour.WHITE, "start", True),
        Text("about to land", x + 36, y + 10, 16, colour.WHITE, "start", True),
    )
    if state.phase == "hit":
        effect = Effect("you die" if left < 0 else f"leaves {left} to spare", left < 0)
        place = Area(area.x + 178, area.y, area.w - 178, area.h)
        desk.choice(place, moves.TAKE, "Take it", effect, "t", main=True)
