"""The snapshot that every game gets: its state's fields, checked against their annotations."""

import dataclasses
import json
from collections import Counter
from typing import Any, Final, get_type_hints

from cardcrawl.core import codec
from cardcrawl.core.cards import ORDER, STANDARD, Card
from cardcrawl.core.errors import BadSave, CardcrawlError, quoted

VERSION: Final = 1


def snapshot(state: Any) -> dict[str, Any]:
    """Nothing is written that would not come back as it was."""
    try:
        fields, cards = _written(state)
        data: dict[str, Any] = json.loads(json.dumps({"snapshot": VERSION, "fields": fields}))
        if (kind := type(state.rules.start())) is not type(state):
            raise CardcrawlError(f"It is not a {kind.__name__}, as the first state is.")
        again = state.rules.restore(data)
        if again != state or Counter(map(ORDER, cards)) - Counter(map(ORDER, _written(again)[1])):
            raise CardcrawlError(
                "It would come back changed. Each annotation must name the type that its field "
                "holds, such as Card for a card, and states must compare by their fields."
            )
    except CardcrawlError as error:
        raise BadSave(f"This state of {state.rules.title} cannot be saved. {error}") from None
    return data


def restore(rules: Any, data: Any) -> Any:
    """A state of the class that `rules.start` gives. The file chooses no class."""
    version = data.get("snapshot") if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise BadSave("The position is from a newer version. Upgrade cardcrawl to open it.")
    if type(version) is not int or version < 1 or not isinstance(data.get("fields"), dict):
        raise BadSave("The position is damaged: it needs a 'snapshot' number and 'fields'.")
    start = rules.start()
    try:
        state = type(start)(rules=rules, **_read(start, data["fields"]))
        _try_out(state)
    except CardcrawlError as error:
        raise BadSave(str(error)) from None
    except Exception as error:  # the game's own code, on values that it never expected
        cause = f"{type(error).__name__}: {str(error)[:200]}"
        raise BadSave(f"{rules.title} cannot be played from there. {cause}") from error
    return state


def _names(state: Any) -> list[str]:
    fields = dataclasses.fields(state) if dataclasses.is_dataclass(state) else ()
    names = [field.name for field in fields if field.init]
    if "rules" not in names:
        raise CardcrawlError(
            f"{type(state).__name__} is no dataclass with a `rules` field, "
            "so the game needs its own `snapshot` and `restore`."
        )
    return [name for name in names if name != "rules"]


def _written(state: Any) -> tuple[dict[str, Any], list[Card]]:
    cards: list[Card] = []

    def write(card: Card) -> str:
        cards.append(card)
        return card.text

    fields = {}
    for name in _names(state):
        try:
            fields[name] = codec.encode(getattr(state, name), {Card: write})
        except CardcrawlError as error:
            raise CardcrawlError(f"In {name}: {error}") from None
    return fields, cards


def _read(start: Any, fields: dict[str, Any]) -> dict[str, Any]:
    own = [*_written(start)[1], *(start.all_cards() or ())]
    cards = STANDARD | {card.text: card for card in own if isinstance(card, Card)}

    def read(text: object) -> Card:
        if not isinstance(text, str) or text not in cards:
            raise CardcrawlError(f"{quoted(text)} is no card of the decks or of the first state.")
        return cards[text]

    readers: codec.Readers = dict.fromkeys([Card, *map(type, cards.values())], read)
    try:
        hints = get_type_hints(type(start), None, {k.__name__: k for k in type(start.rules).mro()})
    except NameError as error:
        raise CardcrawlError(f"An annotation of the state cannot be read: {error}.") from None
    values, names = {}, _names(start)
    for name, data in fields.items():
        if name not in names:
            raise CardcrawlError(f"The state has no field {quoted(name)}.")
        try:
            values[name] = codec.decode(hints[name], data, readers)
        except CardcrawlError as error:
            raise CardcrawlError(f"In {name}: {error}") from None
    return values


def _try_out(state: Any) -> None:
    """Values of the right types may still make no sense, and should fail now, not at a table."""
    seats = range(state.rules.players)
    if state.to_act not in (None, -1, *seats) or not (state.is_over or state.steps()):
        raise CardcrawlError("The game is not over, and yet nobody can act.")
    _ = state.scores, state.winners, [str(state.view(seat)) for seat in seats]
    for step in state.steps():
        state.after(step)
