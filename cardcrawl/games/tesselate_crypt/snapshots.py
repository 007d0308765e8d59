"""Any moment of a game as JSON data, and back."""

from __future__ import annotations

import json
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any, Final

from cardcrawl.core import codec
from cardcrawl.core.cards import Card as Room
from cardcrawl.core.errors import BadSave, CardcrawlError, quoted
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.rooms import ROOMS, SPACES, STATS
from cardcrawl.games.tesselate_crypt.rounds import Begin, Stairs
from cardcrawl.magic.board.steps import STEPS, Question, Step
from cardcrawl.magic.board.zones import Permanent, plus
from cardcrawl.magic.cards.card import Card, card_from_data

if TYPE_CHECKING:
    from cardcrawl.games.tesselate_crypt.rules import TesselateCrypt

_TRIAL_STEPS: Final = 12


def snapshot(rules: TesselateCrypt, board: Crypt) -> dict[str, Any]:
    """A card of the rules' own lists is written as its number there, and any other in full."""
    numbers = {card: number for number, card in enumerate(rules.cards)}
    writers: dict[type, Any] = {
        Card: lambda card: numbers[card] if card in numbers else json.loads(card.json),
        Room: lambda room: room.text,
        Step: lambda step: [type(step).__name__, codec.encode_fields(step, writers)],
        dict: lambda permanents: codec.encode([*permanents.values()], writers),
    }
    return codec.encode_fields(board, writers)


def restore(rules: TesselateCrypt, kind: type[Crypt], data: Mapping[str, Any]) -> Crypt:
    cards, rooms = dict(enumerate(rules.cards)), {room.text: room for room in ROOMS}
    readers: dict[type, Any] = {
        Card: lambda it: cards[it] if type(it) is int else card_from_data(it),
        Room: lambda text: rooms[text],
        Step: lambda it: codec.decode_fields(STEPS[it[0]], it[1], readers),
        dict: lambda it: {p.id: p for p in codec.decode(list[Permanent], it, readers)},
    }
    try:
        board: Crypt = codec.decode_fields(kind, data, readers)
        _check(rules, board)
        board.advance()
        _try_out(board.copy())
    except CardcrawlError as error:
        raise BadSave(f"The start position is damaged. {error}") from None
    except (LookupError, TypeError, ValueError, AssertionError, AttributeError) as error:
        raise BadSave(f"The start position cannot be played: {quoted(error)}.") from None
    return board


def _check(rules: TesselateCrypt, board: Crypt) -> None:
    seats, attempt = range(rules.players + 1), board.attempt
    rooms = [room for room in board.rooms if room]
    actors: list[Any] = [*board.permanents.values(), *board.stack, *board.triggered]
    actors += board.commanders
    actors += [step for step in board.pending if isinstance(step, Question)]
    facts = {
        "players": len(board.players) == len(seats),
        "seats": all(it.seat in seats for it in actors),
        "permanents": all(0 < id < board.next_id for id in board.permanents),
        "libraries": all(it.library == plus((), it.library) for it in board.players),
        "rooms": len(board.rooms) == len(SPACES) and len(set(rooms)) == len(rooms),
        "spaces": {board.here, board.entrance, *board.beaten} <= set(SPACES),
        "counters": board.floor >= 1 and board.round >= 0 and 0 <= board.clock <= 2,
        "dice": not attempt or (attempt.stat in STATS and 2 <= attempt.dice <= 1000),
        "steps": isinstance(board.pending[-1], Begin | Stairs)
        if board.pending
        else board.has_left or not board.living,
    }
    for part, is_sound in facts.items():
        if not is_sound:
            raise CardcrawlError(f"Its {part} do not fit the game.")


def _try_out(board: Crypt) -> None:
    """Steps that contradict the board fail here, and not later in the middle of a game."""
    rng = Random(0)
    for _ in range(_TRIAL_STEPS):
        if board.pending:
            board.answer(rng.choice(board.options))
