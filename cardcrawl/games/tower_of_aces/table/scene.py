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
from cardcrawl.games.tower_of_aces import narration
from cardcrawl.games.tower_of_aces.floors import Room
from cardcrawl.games.tower_of_aces.items import ALL_ACES, PRICE
from cardcrawl.games.tower_of_aces.state import TowerState, state_of
from cardcrawl.games.tower_of_aces.table import layout
from cardcrawl.games.tower_of_aces.table.arena import aimed_spade
from cardcrawl.games.tower_of_aces.table.desk import Desk
from cardcrawl.games.tower_of_aces.table.faces import portrait
from cardcrawl.games.tower_of_aces.table.folk import HERO
from cardcrawl.games.tower_of_aces.table.panel import panel
from cardcrawl.games.tower_of_aces.table.tower import tower
from cardcrawl.games.tower_of_aces.table.tray import SHOP, tray
from cardcrawl.kit import french_faces
from cardcrawl.kit.french import ACE, CARDS, SUITS
from cardcrawl.kit.french_faces import SMALL_BACK

_NEWS_LINES: Final = 3
_NO_ACE: Final = colour.WELL, colour.EDGE, "#77748f"
_WELCOME: Final = "Go down through the tower, and find all four Aces before damage passes your LP."
_ACES: Final = "Hold all four Aces to win. Take one with a Jack, draw it, or slay its King."


def scene(state: TowerState, stage: Stage) -> Scene:
    place = layout.WIDE
    if stage.narrow:
        place = layout.NARROW_ARENA if state.enemies or state.phase == "rest" else layout.NARROW
    table = Scene(place.width, place.height)
    desk = Desk(table, state, stage, place)
    wells = [place.news, place.panel] + [place.tray] * (not place.narrow)
    table.add(parts.wall(table.width, table.height), *map(parts.well, wells))
    _life(desk)
    _aces(desk)
    if place.shows_tower:
        tower(desk)
        _counters(desk)
    _news(desk)
    panel(desk)
    tray(desk)
    _hint(desk)
    if state.is_over:
        _ending(desk)
    table.prompt = _prompt(desk)
    return table


def _prompt(desk: Desk) -> str:
    if desk.stage.outcomes:
        return f"{narration.wanted(desk.state)}, and click what it showed."
    if desk.picked(SHOP):
        return f"Pick diamonds that total {PRICE} or more, and pay."
    if spade := aimed_spade(desk):
        return f"Choose the enemy to throw the {spade.name} at."
    if (room := desk.picked(*desk.state.reach)) is not None:
        return f"Choose what to do about {room}, or click another room."
    return narration.prompt(desk.state)


def _life(desk: Desk) -> None:
    """What is left of your LP, with the damage that is about to land as a pale stretch."""
    state, (x, y, w, h) = desk.state, desk.place.life
    area = Area(x + h * 1.25, y, w - h * 1.25, h)
    inner, spare = area.grown(-3), max(0, state.spare)
    desk.scene.add(HEART.at(x + h * 0.6, y + h / 2, h / 78), parts.well(area))
    for amount, fill in (spare, "#f3eedd59"), (spare - state.incoming, "#c9343b"):
        if amount > 0:
            desk.scene.add(Box(*inner._replace(w=inner.w * amount / state.life), 3, fill))
    is_long = desk.place.narrow and state.life > 999
    left = str(spare) + " to spare" * (not is_long) if state.spare >= 0 else "dead"
    words = f"LP {state.life} − DP {state.damage} = {left}" if state.life else "LP and DP"
    desk.scene.add(Text(words, *area.centre, h * 0.56, colour.WHITE, bold=True).within(inner.w))
    about = "LP is your life, and DP is the damage that you have taken. You lose if DP passes LP."
    desk.scene.spots.append(HotSpot(area, "", Explain(about)))


def _counters(desk: Desk) -> None:
    state, place, table = desk.state, desk.place, desk.scene
    counters: list[tuple[Area, Group, str, int, Action]] = [
        (place.attack, SWORD.at(0, 0, 0.3, 35), "Attack", state.attack, _attack(state)),
        (place.deck, SMALL_BACK.at(0, 0, 0.3), "Deck", state.deck.size, Command("deck")),
    ]
    for area, emblem, name, number, action in counters:
        x, y = area.centre
        if place.narrow:
            table.add(
                emblem._replace(x=x, y=y - 18),
                Text(name, x, y + 7, 12, colour.MUTED),
                Text(str(number), x, y + 25, 19, colour.PAPER, bold=True),
            )
        else:
            words = Text(f"{name} {number}", area.x + 30, y, 18, colour.PAPER, "start", True)
            table.add(emblem._replace(x=area.x + 12, y=y), words)
        table.spots.append(HotSpot(area, "", action))


def _aces(desk: Desk) -> None:
    state, place, table = desk.state, desk.place, desk.scene
    found_at = (place.deck if state.here is None else place.room(state.here)).centre
    for suit, slot in zip(SUITS, grid(place.aces, ALL_ACES, gap=3), strict=True):
        ace, (x, y) = CARDS[ACE, suit], slot.centre
        is_held = ace in state.items
        paper, edge, ink = (
            (colour.GOLD, colour.PAPER, french_faces.ink(suit)) if is_held else _NO_ACE
        )
        art = group(
            Box(*Area.around(0, 0, slot.w, slot.h), 6, paper, edge, 1.5),
            Text("A", -slot.w / 5, 0, slot.h * 0.52, ink, bold=True),
            french_faces.pip(suit, ink).at(slot.w / 5, 0, slot.h / 215),
        )
        table.add(
            Sprite(ace.text, art, Pose(x, y), Pose(*found_at, 2)) if is_held else art.at(x, y)
        )
    table.spots.append(HotSpot(place.aces, "", Explain(_ACES)))


def _attack(state: TowerState) -> Explain:
    return Explain(f"Your base attack of {state.attack} is added to every charge and attack.")


def _news(desk: Desk) -> None:
    """What your last move led to, as far back as fits. The panel tells the next charge."""
    area, recent = desk.place.news, desk.stage.recent
    events = [it for it in recent if state_of(it.before).agenda[0].kind != "ready"]
    sentences = [sentence for event in events for sentence in narration.news(event)]
    if not any(event.before.to_act == 0 for event in events):
        sentences = [_WELCOME]
    words = Area(area.x + area.h + 2, area.y + 2, area.w - area.h - 6, area.h - 4)
    size = 12 if desk.place.narrow else 13
    while len(wrapped(" ".join(sentences), words.w, size)) > _NEWS_LINES and len(sentences) > 1:
        sentences = sentences[1:]
    desk.scene.add(
        _last_met(desk).at(area.x + area.h / 2, area.centre[1], area.h / 125),
        parts.paragraph(" ".join(sentences), words, size + 1.5),
    )


def _last_met(desk: Desk) -> Group:
    for before, step, _ in reversed(desk.stage.recent):
        state = state_of(before)
        if step.verb == "reveal":
            return portrait(step.args[0])
        if state.enemies:
            return portrait(state.enemies[0].card, state.enemies[0].is_grunt)
        if step.args and isinstance(room := step.args[0], Room) and state.rooms[room].rank:
            return portrait(state.rooms[room])
    return HERO


def _hint(desk: Desk) -> None:
    if hint := desk.stage.hint:
        spots = [it.area for it in desk.scene.spots if it.label and it.action == Play(hint)]
        rooms = [desk.place.room(it).grown(-3) for it in hint.args if isinstance(it, Room)]
        desk.scene.add(*map(parts.hint_mark, [*spots, *rooms, *desk.hinted]))


def _ending(desk: Desk) -> None:
    state, table, area = desk.state, desk.scene, desk.place.ending
    if state.winners:
        emblem, title = CROWN, "Victory!"
        sentence = f"All four Aces are yours, after {counted(max(1, state.tower), 'tower')}."
    else:
        emblem, title = SKULL, "You have fallen"
        sentence = f"Slain by {_killer(state)} in tower {state.tower}."
    spots = parts.last_offers(area, desk.stage)
    score = f"{len(state.aces)} of {ALL_ACES} Aces"
    parts.ending(table, area, emblem, [title, sentence, score], spots)


def _killer(state: TowerState) -> str:
    if state.enemies:
        return str(state.enemies[0]) + " and others" * (len(state.enemies) > 1)
    return "a trap" if state.here is not None and state.rooms[state.here].rank else "Q'weenie"
