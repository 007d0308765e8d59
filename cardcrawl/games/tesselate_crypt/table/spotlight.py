"""The panel beside the map: the challenge and its dice, the spell at hand, or the party's aim."""

import re
from collections.abc import Sequence

from cardcrawl.art import palette as colour
from cardcrawl.art.dice import die, tumble
from cardcrawl.art.furniture import well
from cardcrawl.art.scene import Area, Pose, Sprite
from cardcrawl.art.shapes import SERIF, Box, Text
from cardcrawl.core.wording import percent
from cardcrawl.games.tesselate_crypt.challenges import SIDES, Offer
from cardcrawl.games.tesselate_crypt.crypt import Attempt, Crypt
from cardcrawl.games.tesselate_crypt.dice import chance
from cardcrawl.games.tesselate_crypt.referee.reminders import ByHand
from cardcrawl.games.tesselate_crypt.rooms import ACE, STATS, stats_of, target_of
from cardcrawl.games.tesselate_crypt.state import board_of
from cardcrawl.games.tesselate_crypt.table import faces
from cardcrawl.games.tesselate_crypt.table.grids import Easel, Item
from cardcrawl.magic.cards import Card


def spotlight(easel: Easel, area: Area) -> None:
    board = easel.board
    easel.scene.add(well(area))
    attempt, rolls = _last_roll(easel)
    if board.pending and isinstance(board.question, ByHand) and board.question.lines:
        _spell(easel, area, board.question.card, "Do this by hand")
    elif board.attempt:
        _challenge(easel, area, board.attempt, rolls if attempt else ())
    elif board.stack:
        _spell(easel, area, board.use.card, "Being cast" if board.use.is_spell else "Ability of")
    elif attempt:
        _challenge(easel, area, attempt, rolls)
    elif blows := _last_blows(easel):
        _report(easel, area, blows)
    elif card := _last_horde_spell(easel):
        _spell(easel, area, card, "The Horde cast")
    else:
        _aim(easel, area)


def _last_roll(easel: Easel) -> tuple[Attempt | None, list[int]]:
    """The challenge whose dice were the last thing of note to happen, and those dice."""
    attempt = None
    rolls: list[int] = []
    for event in easel.stage.recent:
        if event.step.verb == "roll":
            attempt = board_of(event.before).attempt
            rolls = [*(rolls if attempt and attempt.rolled else ()), event.step.args[0]]
        elif event.step.verb in ("reveal", "challenge"):
            attempt, rolls = None, []
    return attempt, rolls


def _last_blows(easel: Easel) -> list[str]:
    """Damage and deaths since the player's last move, which pass with no click."""
    news = (sentence for event in easel.stage.recent for sentence in board_of(event.after).news)
    return [it for it in news if re.search(r" deals | dies?\.| loses? | destroys | exiles ", it)]


def _report(easel: Easel, area: Area, sentences: list[str]) -> None:
    _title(easel, area, "Just now")
    body = area._replace(y=area.y + 46, h=area.h - 46)
    size, most = _fit(body)
    while sentences[1:] and len(faces.wrapped("\n".join(sentences), size, body.w - 18)) > most:
        sentences = sentences[1:]
    _note(easel, body, "\n".join(sentences))


def _fit(area: Area) -> tuple[int, int]:
    """The size of a note's text, and how many lines of it there is room for."""
    size = 15 if area.w > 200 else 13
    return size, int(area.h / size / 1.22)


def _last_horde_spell(easel: Easel) -> Card | None:
    revealed = (
        event.step.args[0]
        for event in reversed(easel.stage.recent)
        if event.step.verb == "reveal" and board_of(event.before).question.seat == easel.board.horde
    )
    return next((card for card in revealed if "token" not in card.traits), None)


def _title(easel: Easel, area: Area, text: str) -> None:
    title = Text(text, area.centre[0], area.y + 19, 20, colour.GOLD, bold=True, font=SERIF)
    easel.scene.add(title.within(area.w - 6))


def _spell(easel: Easel, area: Area, card: Card, title: str) -> None:
    _title(easel, area, title)
    scale = min((area.h - 42) / faces.LARGE_HEIGHT, (area.w - 12) / faces.LARGE_WIDTH)
    pose = Pose(area.centre[0], area.centre[1] + 14, round(scale, 3))
    easel.scene.add(Sprite(("spell", card.name), faces.large(card), pose, pose._replace(scale=0.1)))
    easel.readable(Item("spell", card, faces.Marks()), area)


def _challenge(easel: Easel, area: Area, attempt: Attempt, rolls: Sequence[int]) -> None:
    scene, stat, x = easel.scene, STATS[attempt.stat], area.centre[0]
    _title(easel, area, f"{stat.name}: reach {attempt.target}")
    pitch = min(54, (area.w - 14) / attempt.dice)
    for n in range(attempt.dice):
        pose = Pose(x + pitch * (n - (attempt.dice - 1) / 2), area.y + 64, max(0.4, pitch / 78))
        if n < len(rolls):
            art, thrown = die(SIDES, rolls[n]), pose._replace(y=pose.y - 30, turn=-300)
            key = "die", n, easel.board.floor, attempt.target, tuple(rolls[: n + 1])
            scene.add(Sprite(key, art, pose, thrown, faces=tumble(SIDES, rolls[n])))
        else:
            scene.add(die(SIDES, None).at(*pose))
    words = Text(
        f"{attempt.dice}d10 + {attempt.bonus}", x, area.y + 107, 19, colour.PAPER, bold=True
    )
    odds = chance(attempt.dice, attempt.target - attempt.bonus)
    bar = Area(area.x + 10, area.y + 124, area.w - 20, 30)
    if len(rolls) == attempt.dice:
        total = sum(rolls) + attempt.bonus
        has_won = total >= attempt.target
        verdict = Text("Beaten!" if has_won else "Not enough", *bar.centre, 24, "", bold=True)
        scene.add(words._replace(text=f"{sum(rolls)} + {attempt.bonus} = {total}"))
        scene.add(verdict._replace(fill=colour.GREEN if has_won else "#ff8a8d").within(bar.w))
        note = f"The chance was {percent(odds)}." + " Try again next main phase." * (not has_won)
    else:
        scene.add(words, Box(*bar, 6, colour.NIGHT, colour.EDGE, 1))
        scene.add(Box(bar.x, bar.y, max(4, bar.w * float(odds)), bar.h, 6, "#2f8a52"))
        shown = Text(f"{percent(odds)} to succeed", *bar.centre, 17, colour.WHITE, bold=True)
        scene.add(shown.within(bar.w - 6))
        note = f"Exactly {odds}. " * (0 < odds < 1 and odds.denominator < 10**6)
        if isinstance(easel.board.question, Offer):
            note += f"Cite {stat.type} or {stat.colour} cards, or lands in hand."
    _note(easel, area._replace(y=area.y + 171, h=area.h - 171), note)


def _aim(easel: Easel, area: Area) -> None:
    title, text = _advice(easel.board)
    _title(easel, area, title)
    _note(easel, area._replace(y=area.y + 48, h=area.h - 48), text)


def _note(easel: Easel, area: Area, text: str) -> None:
    size, most = _fit(area)
    lines = faces.paragraph(
        text, area.centre[0], area.y, size, area.w - 18, most, colour.PAPER, "middle"
    )
    easel.scene.add(*lines)


def _advice(board: Crypt) -> tuple[str, str]:
    room = board.room(board.here)
    if board.monsters:
        return "The Horde is here", (
            "Kill every Horde creature before you can move or challenge.\n\n"
            "Attack them in combat, or block them on their turn. Spells for players can hit them."
        )
    if room is None or board.phase == "opening":
        return "Into the crypt", (
            "Beat rooms for their loot until you find the Key, then bring it to the Ace.\n\n"
            "Every new room wakes the Horde, and so does the clock."
        )
    if board.has_key:
        return "You have the Key", "Bring it to the Ace's room. The Ace need not be beaten."
    if board.here in board.beaten:
        return "Where next?", (
            "Move to a room next to the party.\n\n"
            "A face-down room wakes the Horde, so have creatures ready first."
        )
    target, stat = target_of(room, board.floor), stats_of(room)[0]
    cards = "cards of one stat" if room == ACE else f"{stat.type} or {stat.colour} cards"
    prize = "to get in" if board.here == board.entrance else "for its loot"
    return room.name, (
        f"Roll {target} or more on 2d10 {prize}. Unaided, the chance is "
        f"{percent(chance(2, target))}.\n\nCiting {cards} adds 1 each, and costs no card. "
        "Pitching a card adds a die."
    )
