"""Steps and states as text."""

from typing import Final

from cardcrawl.core.errors import CardcrawlError, unknown
from cardcrawl.core.moves import Move, read_typed
from cardcrawl.kit import spaced
from cardcrawl.kit.french import SPADES, read_cards

from .cards import Enemy, highest_first, is_number
from .floors import EMPTY, FACE_DOWN, ROWS, Room, read_room
from .situation import Situation

_EXAMPLES: Final = {
    **{verb: f"{verb} a1" for verb in ("charge", "peek", "enter", "jack", "fall")},
    **{verb: f"{verb} 7H" for verb in ("attack", "use", "draw", "reveal")},
    **{verb: verb for verb in ("end", "take", "continue", "camp")},
    "buy": "buy 10D 5D",
    "roll": "roll 4",
}


def read_step(state: Situation, text: str) -> Move:
    """Against a lone enemy, `attack` and a spade need no target."""

    def read(verb: str, rest: str) -> Move:
        if verb not in _EXAMPLES:
            raise unknown("move", verb, _EXAMPLES)
        if (args := _arguments(state, verb, rest)) is None:
            raise CardcrawlError(f"Write it as in {_EXAMPLES[verb]!r}.")
        return Move(verb, *args)

    return read_typed(text, read)


def _arguments(state: Situation, verb: str, rest: str) -> tuple[object, ...] | None:
    if _EXAMPLES[verb] == verb:
        return None if rest else ()
    if _EXAMPLES[verb].endswith("a1"):
        return (read_room(rest),) if rest else None
    if verb == "roll":
        return (int(rest),) if rest.isascii() and rest.isdigit() else None
    if verb == "buy":
        return highest_first(read_cards(rest)) or None
    named, on, aimed_at = rest.partition(" on ")
    cards, lone = read_cards(named), tuple(it.card for it in state.enemies)
    if verb == "attack" and not cards and len(lone) == 1:
        return lone
    if len(cards) != 1 or (on and verb != "use"):
        return None
    if on:
        targets = read_cards(aimed_at)
        return (*cards, "on", *targets) if len(targets) == 1 else None
    is_thrown = verb == "use" and cards[0].suit == SPADES and is_number(cards[0])
    return (*cards, "on", *lone) if is_thrown and len(lone) == 1 else cards


def describe(state: Situation) -> str:
    if not state.start_roll:
        return "Before the first roll."
    lines = [
        f"Tower {state.tower}. LP {state.life}, DP {state.damage}, base attack {state.attack}. "
        f"Items: {spaced(state.items) or 'none'}. Deck {state.deck.size}.",
        *(
            f"{number} {'  ' * (5 - len(row))}{''.join(_cell(state, it) for it in row)}".rstrip()
            for number, row in enumerate(ROWS, 1)
        ),
        *map(_enemy_line, state.enemies),
    ]
    if state.club_turns:
        lines.append(f"Turns with two attacks: {state.club_turns}.")
    return "\n".join([*lines, _status(state)])


def _cell(state: Situation, room: Room) -> str:
    card = state.rooms[room]
    if room == state.here:
        return f"{'@' + (card.text if card not in (EMPTY, FACE_DOWN) else ''):^4}"
    return f"{card.text:^4}"


def _enemy_line(enemy: Enemy) -> str:
    extras = [("base", enemy.base), ("shield", enemy.shield)]
    notes = "".join(f", {name} {value}" for name, value in extras if value)
    return f"Enemy {enemy.card}, {enemy.name}: {enemy.life} LP{notes}."


def _status(state: Situation) -> str:
    match state.phase:
        case "explore":
            return f"Your charge is {state.charge}. You reach {' '.join(map(str, state.reach))}."
        case "turn":
            return f"Your turn. Attacks left: {state.attacks_left}."
        case "hit":
            return f"{state.incoming} damage is about to land."
        case "fall":
            return "You are falling."
        case "rest":
            return "Between towers."
        case "chance":
            return f"Waiting for the {state.source}."
    return f"{state.phase.capitalize()}. Aces: {len(state.aces)}."
