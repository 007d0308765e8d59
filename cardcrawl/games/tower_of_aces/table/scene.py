"""The whole table: what you have, the tower, the news, the panel, your items and the ending."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art import parts
from cardcrawl.art.cells import grid
from cardcrawl.art.emblems import CROWN, HEART, SKULL, SWORD
from cardcrawl.art.scene import (
    Action,
    Area,
    Command,
    Explain,
    HotSpot,
    Play,
    Pose,
    Scene,
    Sprite,
    Stage,
)
from cardcrawl.art.shapes import Box, Group, Text, group, wrapped
from cardcrawl.core.wording import counted
from cardcrawl.kit.french import ACE, CARDS, SUITS
from cardcrawl.kit.french_faces import SMALL_BACK, ink, pip

from ..rules.cards import ALL_ACES, PRICE
from ..rules.floors import Room
from ..rules.state import TowerState, state_of
from ..words import narration
from . import layout
from .controls import TowerTable
from .faces import portrait
from .fight import aimed_spade
from .items import SHOP, tray
from .panel import panel
from .portraits import HERO
from .tower import tower

_NEWS_LINES: Final = 3
_NO_ACE: Final = colour.WELL, colour.EDGE, "#77748f"
_WELCOME: Final = "Go down through the tower, and find all four Aces before damage passes your LP."
_ACES: Final = "Hold all four Aces to win. Take one with a Jack, draw it, or slay its King."


def scene(state: TowerState, stage: Stage) -> Scene:
    place = layout.WIDE
    if stage.narrow:
        place = layout.NARROW_ARENA if state.enemies or state.phase == "rest" else layout.NARROW
    table = TowerTable(Scene(place.width, place.height), state, stage, place)
    wells = [place.news, place.panel] + [place.tray] * (not place.narrow)
    table.scene.add(parts.wall(place.width, place.height), *map(parts.well, wells))
    _life(table)
    _aces(table)
    if place is not layout.NARROW_ARENA:
        tower(table)
        _counters(table)
    _news(table)
    panel(table)
    tray(table)
    _hint(table)
    if state.is_over:
        _ending(table)
    table.scene.prompt = _prompt(table)
    return table.scene


def _prompt(table: TowerTable) -> str:
    if table.stage.outcomes:
        return f"{narration.wanted(table.state)}, and click what it showed."
    if table.picked(SHOP):
        return f"Pick diamonds that total {PRICE} or more, and pay."
    if spade := aimed_spade(table):
        return f"Choose the enemy to throw the {spade.name} at."
    if (room := table.picked(*table.state.reach)) is not None:
        return f"Choose what to do about {room}, or click another room."
    return narration.prompt(table.state)


def _life(table: TowerTable) -> None:
    """What is left of your LP, with the damage that is about to land as a pale stretch."""
    state, (x, y, w, h) = table.state, table.place.life
    area = Area(x + h * 1.25, y, w - h * 1.25, h)
    inner, spare = area.grown(-3), max(0, state.spare)
    table.scene.add(HEART.at(x + h * 0.6, y + h / 2, h / 78), parts.well(area))
    for amount, fill in (spare, "#f3eedd59"), (spare - state.incoming, "#c9343b"):
        if amount > 0:
            table.scene.add(Box(*inner._replace(w=inner.w * amount / state.life), 3, fill))
    is_long = table.place.narrow and state.life > 999
    left = str(spare) + " to spare" * (not is_long) if state.spare >= 0 else "dead"
    words = f"LP {state.life} − DP {state.damage} = {left}" if state.life else "LP and DP"
    table.scene.add(Text(words, *area.centre, h * 0.56, colour.WHITE, bold=True).within(inner.w))
    about = "LP is your life, and DP is the damage that you have taken. You lose if DP passes LP."
    table.scene.spots.append(HotSpot(area, "", Explain(about)))


def _counters(table: TowerTable) -> None:
    state, place = table.state, table.place
    attack = Explain(f"Your base attack of {state.attack} counts in every charge and attack.")
    counters: list[tuple[Area, Group, str, int, Action]] = [
        (place.attack, SWORD.at(0, 0, 0.3, 35), "Attack", state.attack, attack),
        (place.deck, SMALL_BACK.at(0, 0, 0.3), "Deck", state.deck.size, Command("deck")),
    ]
    for area, emblem, name, number, action in counters:
        x, y = area.centre
        if place.narrow:
            table.scene.add(
                emblem._replace(x=x, y=y - 18),
                Text(name, x, y + 7, 12, colour.MUTED),
                Text(str(number), x, y + 25, 19, colour.PAPER, bold=True),
            )
        else:
            words = Text(f"{name} {number}", area.x + 30, y, 18, colour.PAPER, "start", True)
            table.scene.add(emblem._replace(x=area.x + 12, y=y), words)
        table.scene.spots.append(HotSpot(area, "", action))


def _aces(table: TowerTable) -> None:
    state, place = table.state, table.place
    found_at = (place.deck if state.here is None else place.room(state.here)).centre
    for suit, slot in zip(SUITS, grid(place.aces, ALL_ACES, gap=3), strict=True):
        ace, (x, y) = CARDS[ACE, suit], slot.centre
        is_held = ace in state.items
        paper, edge, mark = (colour.GOLD, colour.PAPER, ink(suit)) if is_held else _NO_ACE
        art = group(
            Box(*Area.around(0, 0, slot.w, slot.h), 6, paper, edge, 1.5),
            Text("A", -slot.w / 5, 0, slot.h * 0.52, mark, bold=True),
            pip(suit, mark).at(slot.w / 5, 0, slot.h / 215),
        )
        table.scene.add(
            Sprite(ace.text, art, Pose(x, y), Pose(*found_at, 2)) if is_held else art.at(x, y)
        )
    table.scene.spots.append(HotSpot(place.aces, "", Explain(_ACES)))


def _news(table: TowerTable) -> None:
    """What your last move led to, as far back as fits. The panel tells the next charge."""
    area, recent = table.place.news, table.stage.recent
    events = [it for it in recent if state_of(it.before).agenda[0].kind != "ready"]
    sentences = [sentence for event in events for sentence in narration.news(event)]
    if not any(event.before.to_act == 0 for event in events):
        sentences = [_WELCOME]
    words = Area(area.x + area.h + 2, area.y + 2, area.w - area.h - 6, area.h - 4)
    size = 12 if table.place.narrow else 13
    while len(wrapped(" ".join(sentences), words.w, size)) > _NEWS_LINES and len(sentences) > 1:
        sentences = sentences[1:]
    table.scene.add(
        _last_met(table).at(area.x + area.h / 2, area.centre[1], area.h / 125),
        parts.paragraph(" ".join(sentences), words, size + 1.5),
    )


def _last_met(table: TowerTable) -> Group:
    for before, step, _ in reversed(table.stage.recent):
        state = state_of(before)
        if step.verb == "reveal":
            return portrait(step.args[0])
        if state.enemies:
            return portrait(state.enemies[0].card, state.enemies[0].is_grunt)
        if step.args and isinstance(room := step.args[0], Room) and state.rooms[room].rank:
            return portrait(state.rooms[room])
    return HERO


def _hint(table: TowerTable) -> None:
    if hint := table.stage.hint:
        spots = [it.area for it in table.scene.spots if it.label and it.action == Play(hint)]
        rooms = [table.place.room(it).grown(-3) for it in hint.args if isinstance(it, Room)]
        table.scene.add(*map(parts.hint_mark, [*spots, *rooms, *table.hinted]))


def _ending(table: TowerTable) -> None:
    state, area = table.state, table.place.ending
    if state.winners:
        emblem, title = CROWN, "Victory!"
        sentence = f"All four Aces are yours, after {counted(max(1, state.tower), 'tower')}."
    else:
        emblem, title = SKULL, "You have fallen"
        sentence = f"Slain by {_killer(state)} in tower {state.tower}."
    spots = parts.last_offers(area, table.stage)
    score = f"{len(state.aces)} of {ALL_ACES} Aces"
    parts.ending(table.scene, area, emblem, [title, sentence, score], spots)


def _killer(state: TowerState) -> str:
    if state.enemies:
        return str(state.enemies[0]) + " and others" * (len(state.enemies) > 1)
    return "a trap" if state.here is not None and state.rooms[state.here].rank else "Q'weenie"
