"""The dungeon's table: the cards, the piles, the die and the ending."""

from collections.abc import Hashable
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art import parts
from cardcrawl.art.dice import die, tumble
from cardcrawl.art.emblems import CROWN, PADLOCK, SKULL, TICK, TORCH
from cardcrawl.art.parts import CARD_BACK, CARD_GAP, button, card_blank, hint_mark, ring
from cardcrawl.art.scene import Area, Command, Explain, HotSpot, Pose, Scene, Sprite, Stage
from cardcrawl.art.shapes import Anchor, Group, Text, group
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import counted
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import JOKER

from ..rules.cards import DECK
from ..rules.moves import card_move
from ..rules.phases import CoinClaim, Ending, Fight, Gaze
from ..rules.state import DungeonState, state_of
from ..words.captions import called, caption, life_lost
from . import controls, layout, trays
from .faces import face
from .layout import Layout, card_area

_ENDINGS: Final = {
    Ending.VICTORY: (CROWN, "Victory!", "The dungeon is clear, and the old guard walks free."),
    Ending.DEATH: (SKULL, "You have fallen", "Your life has run out."),
    Ending.TRAPPED: (PADLOCK, "Trapped", "Four potions, and you cannot pay for any."),
}


def scene(state: DungeonState, stage: Stage) -> Scene:
    picking = stage.live and state.to_act == CHANCE
    gazing = isinstance(state.phase, Gaze)
    place = layout.WIDE
    if stage.narrow:
        place = layout.NARROW_GAZING if gazing else layout.NARROW
    basket = controls.Basket.of(state, stage.picked)
    table = Scene(place.width, place.height, controls.prompt(state, basket))
    table.add(parts.wall(place.width, place.height))
    _vitals(table, state, stage, place)
    _deck(table, state, place)
    if not (gazing and place.narrow):
        _score_pile(table, state, place)
    if gazing:
        _vision(table, state, stage, place)
    else:
        _face_up(table, state, stage, place)
    if state.is_over:
        _ending(table, state, stage, place)
    if not (gazing if place.narrow else picking):
        _die(table, state, stage, place)
    if picking:
        trays.picker(table, state, stage, place)
    elif not state.is_over:
        trays.hand(table, state, stage, place)
        trays.shop(table, state, stage, place, basket)
    return table


def _vitals(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    before = state_of(stage.recent[0].before).life if stage.recent else state.life
    table.add(parts.life_gauge(place.life, state.life, state.rules.life, before))
    y = place.life.centre[1]
    if place.narrow:
        left = Text(f"{state.monsters_left} to go", 274, y, 17, colour.PAPER, "start", True)
        table.add(SKULL.at(256, y, 0.26), left)
    else:
        text = f"{counted(state.monsters_left, 'monster')} to go"
        table.add(
            TORCH.at(66, 90, 0.55),
            TORCH.at(834, 90, 0.55),
            SKULL.at(684, y, 0.32),
            Text(text, 706, y, 19, colour.PAPER, "start", True),
        )


def _deck(table: Scene, state: DungeonState, place: Layout) -> None:
    _pile(table, place.deck, CARD_BACK, "Deck", len(state.deck))
    table.spots.append(HotSpot(card_area(place.deck), "", Command("deck")))


def _score_pile(table: Scene, state: DungeonState, place: Layout) -> None:
    score = state.scores[0]
    top = group(
        card_blank(colour.PAPER, colour.INK, 3),
        card_blank("", colour.DARK_GOLD, 3, inset=11),
        CROWN.at(0, -44, 0.72),
        Text(str(score), 0, 42, 76, colour.INK, bold=True),
    )
    _pile(table, place.pile, top, "Score", score)
    about = "This is your score: every card that you get through lands here."
    table.spots.append(HotSpot(card_area(place.pile), "", Explain(about)))


def _pile(table: Scene, pose: Pose, top: Group, name: str, size: int) -> None:
    edge = group(card_blank("#d8ccb2", colour.INK, 3))
    depth = min(4, (size + 9) // 12)
    table.add(*(edge.at(pose.x, pose.y + 2.5 * n, pose.scale) for n in range(depth, 0, -1)))
    table.add((top if size else CARD_GAP).at(*pose))
    area = card_area(pose)
    words = Text(f"{name} {size}", pose.x, area.y + area.h + 22, 17, colour.PAPER, bold=True)
    table.add(words.within(area.w + 16))


def _face_up(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    table.add(*(CARD_GAP.at(pose.x, pose.y, pose.scale * 0.98) for pose in place.slots))
    in_focus = state.phase.monster if isinstance(state.phase, Fight) else None
    in_focus = state.phase.coin if isinstance(state.phase, CoinClaim) else in_focus
    for slot, (card, pose) in enumerate(zip(state.slots, place.slots, strict=True)):
        if card is None:
            continue
        area, art = card_area(pose), face(card, caption(state, card))
        if in_focus and card != in_focus:
            art = group(*art.shapes, card_blank("#15141d99"))
        key: Hashable = (card, slot) if card == JOKER else card
        enters = None if state.is_over else place.deck  # or it would fly over the ending's veil
        table.add(Sprite(key, art, pose, enters, place.pile, CARD_BACK))
        control = controls.table_card(state, card, stage.picked)
        table.spots.append(HotSpot(area, *control, str(slot + 1)))
        if card in stage.picked:
            table.add(ring(area, colour.GREEN), TICK.at(area.x + area.w - 22, pose.y + 12, 0.3))
        discard, corner = card_move("discard", card), place.discard(pose)
        if stage.live and discard in state.moves():
            button(table, HotSpot(corner, *controls.playing(state, discard)), "Discard")
        if stage.hint == discard:
            table.add(hint_mark(corner))
        elif stage.hint and card in (stage.hint.args or [JOKER]):
            table.add(hint_mark(area))


def _vision(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    assert isinstance(state.phase, Gaze)
    cards = state.vision
    poses = place.vision(len(cards) + state.phase.to_reveal)
    table.add(*(CARD_GAP.at(*pose) for pose in poses[len(cards) :]))
    turn = ("next", "2nd", "3rd", "4th", "5th", "6th")[state.phase.on_top]
    for n, (card, pose) in enumerate(zip(cards, poses, strict=False)):
        key = "vision", card, cards[:n].count(card)
        table.add(
            Sprite(key, face(card, caption(state, card)), pose, place.deck, place.deck, CARD_BACK)
        )
        top, bottom = card_move("top", card), card_move("bottom", card)
        table.spots.append(HotSpot(card_area(pose), *controls.playing(state, top), str(n + 1)))
        if not stage.live or state.phase.to_reveal:
            continue
        _, put_on_top = controls.playing(state, top)
        up, down = place.beneath(pose)
        texts = ("Top", "Bottom") if place.narrow else (f"↑ Top: {turn}", "↓ Bottom")
        button(table, HotSpot(up, "", put_on_top), texts[0])
        button(table, HotSpot(down, *controls.playing(state, bottom)), texts[1])
        if stage.hint in (top, bottom):
            table.add(hint_mark(up if stage.hint == top else down))


def _last_fight(stage: Stage) -> tuple[Card, int, int] | None:
    """Its monster, its roll, and the life lost."""
    for event in stage.recent:
        phase = state_of(event.before).phase
        if isinstance(phase, Fight):
            return phase.monster, event.step.args[0], life_lost(event)
    return None


def _die(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    sides, pose = state.rules.die, place.die
    if not place.narrow:
        table.add(parts.well(Area(14, 370, 212, 108)))
    if fight := _last_fight(stage):
        monster, roll, lost = fight
        # Counted up to the move, so that entering a real card does not roll the die again.
        key = "roll", stage.serial - len(stage.recent)
        thrown = Pose(pose.x + 14, pose.y - 46, pose.scale * 1.25, -300)
        table.add(Sprite(key, die(sides, roll), pose, thrown, faces=tumble(sides, roll)))
        rank = monster.rank
        how = f"beats {rank}" if roll > rank and lost <= 0 else f"against {rank}"
        how = f"{rank} − {roll} = {lost}" if rank - roll == lost >= 0 else how
        result = f"Lost {lost} life" if lost > 0 else f"Healed {-lost}" if lost else "Unhurt"
        lines = [f"Rolled {roll}", how, result]
    else:
        table.add(die(sides, None).at(*pose))
        is_changed = state.rules.has_house_rules or state._is_variant
        lines = ["House", "rules", "apply"] if is_changed else ["Damage", "is rank", "minus roll"]
    x, y, size, room = (pose.x, pose.y + 48, 15, 86) if place.narrow else (116, 400, 18, 104)
    anchor: Anchor = "middle" if place.narrow else "start"
    for n, line in enumerate(lines):
        strong = bool(fight) and n == 2
        ink = colour.GOLD if strong else colour.PAPER if fight else colour.MUTED
        table.add(Text(line, x, y + n * size * 1.35, size, ink, anchor, strong).within(room))
    about = "The die rolls by itself when you click a monster."
    if not state.is_over:
        table.spots.append(HotSpot(Area.around(pose.x, pose.y, 70, 70), "", Explain(about)))


def _ending(table: Scene, state: DungeonState, stage: Stage, place: Layout) -> None:
    assert state.ending is not None
    emblem, title, sentence = _ENDINGS[state.ending]
    if state.ending is Ending.DEATH and (fight := _last_fight(stage)):
        sentence = f"Slain by {called(fight[0])}."
    spots = parts.last_offers(place.ending, stage)
    score = f"Score {state.scores[0]} of {len(DECK)}"
    parts.ending(table, place.ending, emblem, [title, sentence, score], spots)
