"""A fight in the panel: each enemy, and the damage that is about to land."""

from cardcrawl.art import palette as colour
from cardcrawl.art.scene import Area, Explain, HotSpot
from cardcrawl.art.shapes import SERIF, Box, Text
from cardcrawl.core.cards import Card
from cardcrawl.core.wording import counted
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.captions import Effect, powers
from cardcrawl.games.tower_of_aces.items import sorted_out
from cardcrawl.games.tower_of_aces.narration import attack_range
from cardcrawl.games.tower_of_aces.rooms import Enemy
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.games.tower_of_aces.table.desk import Desk
from cardcrawl.games.tower_of_aces.table.faces import portrait
from cardcrawl.games.tower_of_aces.table.things import BLOW, SHIELD


def fight_heading(state: TowerState) -> tuple[str, str]:
    clubs = f" Two attacks for {counted(state.club_turns, 'turn')}." * bool(state.club_turns)
    if state.agenda[-1].kind == "drop":
        return "A trap!", "The floor gives way."
    if state.agenda[0].kind == "base":
        return "A King!", "He draws a card for his base damage."
    if state.agenda[0].kind in ("turn", "swing"):
        return "Your turn", f"{counted(state.attacks_left, 'attack')} left.{clubs}"
    return ("Their turn" if state.agenda[-1].kind == "age" else "A fight!"), clubs.strip()


def aimed_spade(desk: Desk) -> Card | None:
    """The spade that has been picked, and waits for its target."""
    spade = desk.picked(*sorted_out(desk.state.items).spades)
    return spade if isinstance(spade, Card) else None


def enemy_rows(desk: Desk, top: Area) -> float:
    y = top.y
    for number, enemy in enumerate(desk.state.enemies, 1):
        y = _enemy(desk, top._replace(y=y), enemy, str(number) if number < 10 else "") + 8
    return y


def _enemy(desk: Desk, top: Area, enemy: Enemy, key: str) -> float:
    """A lone enemy is large, with the button beneath. In a crowd the button is at its side."""
    state, scene, is_alone = desk.state, desk.scene, len(desk.state.enemies) == 1
    spade = aimed_spade(desk)
    has_button = state.phase == "turn" and bool(spade or state.attacks_left)
    size = (84 if desk.place.narrow else 132) if is_alone else 62
    x = top.x + size + 10
    w = top.w - size - 10 - (112 if has_button and not is_alone else 0)
    name = Text(
        enemy.name, x, top.y + 9, 20 if is_alone else 16, colour.WHITE, "start", True, SERIF
    )
    scene.add(
        portrait(enemy.card, enemy.is_grunt).at(top.x + size / 2, top.y + size / 2, size / 100),
        name.within(w),
    )
    bar = Area(x, top.y + (26 if is_alone else 21), w, 26 if is_alone else 20)
    _life_bar(desk, bar, enemy)
    words = desk.paragraph(powers(enemy), x, bar.y + bar.h + 5, w, 15 if is_alone else 13)
    bottom = max(top.y + size, words)
    move = moves.throw(spade, enemy.card) if spade else moves.ATTACK[enemy.card]
    action = desk.control(move)[1] if has_button else Explain(powers(enemy))
    scene.spots.append(HotSpot(Area(top.x, top.y, size, size), "", action))
    if not has_button:
        return bottom
    area = Area(top.x, bottom + 10, top.w, 56) if is_alone else Area(x + w + 6, top.y + 8, 106, 46)
    brief = f"{spade.rank} damage" if spade else attack_range(state)
    desk.choice(area, move, "Throw" if spade else "Attack", Effect(brief), key, main=True)
    return max(bottom, area.y + area.h)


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
        Text(f"{enemy.life} LP", *area.centre, area.h * 0.66, colour.WHITE, bold=True),
    )


def hit(desk: Desk, top: Area) -> float:
    state, area = desk.state, top._replace(h=56)
    left = state.spare - state.incoming
    x, y = area.x + 28, area.centre[1]
    desk.scene.add(
        BLOW.at(x, y, 0.56),
        Text(str(state.incoming), x, y, 20, colour.INK, bold=True).within(30),
        Text("damage is", x + 36, y - 10, 16, colour.WHITE, "start", True),
        Text("about to land", x + 36, y + 10, 16, colour.WHITE, "start", True),
    )
    if state.phase == "hit":
        effect = Effect("you die" if left < 0 else f"leaves {left} to spare", left < 0)
        place = Area(area.x + 178, area.y, area.w - 178, area.h)
        desk.choice(place, moves.TAKE, "Take it", effect, "t", main=True)
    return area.y + area.h


def last_word(desk: Desk, top: Area) -> float:
    """The button that ends your turn, once you have attacked."""
    if desk.state.phase != "turn" or desk.state.attacks_left:
        return top.y - 8
    area = top._replace(y=top.y + 2, h=56)
    desk.choice(area, moves.END, "End your turn", Effect("or use a lit item"), "e", main=True)
    return area.y + area.h
