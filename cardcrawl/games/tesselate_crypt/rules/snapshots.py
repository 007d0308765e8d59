"""Any moment of a game as JSON data, and back."""

import json
from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import Any, Final

from cardcrawl.core import codec
from cardcrawl.core.errors import BadSave, CardcrawlError, quoted
from cardcrawl.core.luck import Streams
from cardcrawl.core.playing import play_out
from cardcrawl.kit import Card as Room
from cardcrawl.magic.board.steps import STEPS, Question, Step
from cardcrawl.magic.board.zones import Permanent, plus
from cardcrawl.magic.cards.card import Card, card_from_data

from .board import Crypt
from .moves.rounds import Begin, Stairs
from .options import CryptRules
from .positions import kind_of_board
from .rooms import ROOMS, SPACES, STATS

_TRIAL_STEPS: Final = 12


def snapshot(board: Crypt) -> dict[str, Any]:
    """A card of the rules' own lists is written as its number there, and any other in full."""
    numbers = {card: number for number, card in enumerate(board.rules.cards)}
    writers: dict[type, Any] = {
        Card: lambda card: numbers[card] if card in numbers else json.loads(card.json),
        Room: lambda room: room.text,
        Step: lambda step: [type(step).__name__, codec.encode_fields(step, writers)],
        dict: lambda permanents: codec.encode([*permanents.values()], writers),
    }
    return codec.encode_fields(board, writers)


def restore(rules: CryptRules, data: Mapping[str, Any]) -> Crypt:
    cards, rooms = dict(enumerate(rules.cards)), {room.text: room for room in ROOMS}
    readers: dict[type, Any] = {
        Card: lambda it: cards[it] if type(it) is int else card_from_data(it),
        Room: lambda text: rooms[text],
        Step: lambda it: codec.decode_fields(STEPS[it[0]], it[1], readers),
        dict: lambda it: {p.id: p for p in codec.decode(list[Permanent], it, readers)},
    }
    try:
        board: Crypt = codec.decode_fields(kind_of_board(rules), data, readers)
        board.rules = rules
        _check(board)
        board.advance()
        # Steps that contradict the board fail here, and not later in the middle of a game.
        pick = Random(0).choice
        trial = play_out(board.copy(), Streams(0).next, lambda it, _: pick(it.options))
        list(islice(trial, _TRIAL_STEPS))
    except CardcrawlError as error:
        raise BadSave(f"The start position is damaged. {error}") from None
    except (LookupError, TypeError, ValueError, AssertionError, AttributeError) as error:
        raise BadSave(f"The start position cannot be played: {quoted(error)}.") from None
    return board


def _check(board: Crypt) -> None:
    seats, attempt = range(board.rules.players + 1), board.attempt
    rooms = [room for room in board.rooms if room]
    actors: list[Any] = [*board.permanents.values(), *board.stack, *board.triggered]
    actors += board.commanders
    actors += [step for step in board.pending if isinstance(step, Question)]
    is_wound_right = board.floor > 0 and 0 <= board.clock <= board.time_counters()
    facts = {
        "players": len(board.players) == len(seats),
        "seats": all(it.seat in seats for it in actors),
        "permanents": all(0 < id < board.next_id for id in board.permanents),
        "libraries": all(it.library == plus((), it.library) for it in board.players),
        "rooms": len(board.rooms) == len(SPACES) and len(set(rooms)) == len(rooms),
        "spaces": {board.here, board.entrance, *board.beaten} <= set(SPACES),
        "counters": board.round >= 0 and is_wound_right,
        "dice": not attempt or (attempt.stat in STATS and 0 <= attempt.pitched < 999),
        "steps": isinstance(board.pending[-1], Begin | Stairs)
        if board.pending
        else board.has_left or not board.living,
    }
    for part, is_sound in facts.items():
        if not is_sound:
            raise CardcrawlError(f"Its {part} do not fit the game.")
