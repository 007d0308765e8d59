"""A game's options: declared once, for checking, saving and the new-game panel."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Range:
    """The label and limits of a whole-number option, with notes on some of its values."""

    label: str
    low: int
    high: int
    notes: Mapping[int, str]


def number(
    default: int, label: str, low: int, high: int, notes: Mapping[int, str] | None = None
) -> int:
    """Declare a whole-number field of a rules dataclass."""
    return dataclasses.field(
        default=default, metadata={"range": Range(label, low, high, notes or {})}
    )


def declared(rules: Any) -> dict[str, Range | None]:
    """Each option of a rules class or object, with its range if it has one."""
    if not dataclasses.is_dataclass(rules):
        return {}
    return {f.name: f.metadata.get("range") for f in dataclasses.fields(rules) if f.init}
