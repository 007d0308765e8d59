"""What a blank line means: a sideboard, a commander, or only a group."""

from collections.abc import Collection, Sequence
from typing import Final

from cardcrawl.core.wording import counted
from cardcrawl.magic.files.decklists.basic_lands import is_basic
from cardcrawl.magic.files.decklists.drafts import Draft, Entry, Section, some, total

MAX_SIDEBOARD: Final = 15

_LEAST_MAIN: Final = 20
_USUAL_SIZES: Final = (40, 60, 100)


def settle_blanks(draft: Draft, after_blanks: Collection[int]) -> None:
    """`after_blanks` are the lines of the cards that follow a blank line, with no heading."""
    blocks: list[list[Entry]] = []
    for entry in draft.entries:
        if not blocks or entry.line in after_blanks or entry.board != blocks[-1][-1].board:
            blocks.append([])
        blocks[-1].append(entry)
    if len(blocks) < 2:
        return
    if blocks[-1][0].line in after_blanks and as_commanders(draft, blocks[-1]):
        return
    if blocks[1][0].line in after_blanks and as_commanders(draft, blocks[0]):
        return
    main = [block for block in blocks if block[0].board == "main"]
    starts = [block[0].line for block in main[1:] if block[0].line in after_blanks]
    has_sideboard = any(entry.board == "sideboard" for entry in draft.entries)
    side = [] if has_sideboard else _sideboard(main)
    if side and side[0].line in after_blanks:
        _move(draft, side, "sideboard")
        draft.notes.append(
            f"The blank line before line {side[0].line} was taken to start a sideboard of "
            f"{counted(total(side), 'card')}. To keep them in the deck, remove it."
        )
    elif starts:
        blanks = "line before line" if len(starts) == 1 else "lines before lines"
        advice = "" if has_sideboard else " To start a sideboard, write 'Sideboard'."
        draft.notes.append(f"The blank {blanks} {some(starts)} only grouped the cards.{advice}")


def as_commanders(draft: Draft, block: Sequence[Entry]) -> bool:
    """Make commanders of one or two cards set apart from a deck that they bring to 100 singles."""
    if total(block) > 2 or any(entry.board == "commanders" for entry in draft.entries):
        return False
    deck = [*block, *(it for it in draft.entries if it.board == "main" and it not in block)]
    if total(deck) != 100 or any(it.count_ > 1 and not is_basic(it.name) for it in deck):
        return False
    if any(is_basic(entry.name) or entry.board == "aside" for entry in block):
        return False
    _move(draft, block, "commanders")
    draft.notes.append(
        f"Taken to command the deck, being set apart from the rest of its 100 cards: "
        f"{some([entry.name for entry in block])}."
    )
    return True


def _sideboard(blocks: list[list[Entry]]) -> list[Entry]:
    """A short end that follows a whole deck, and is not needed to make one."""
    sizes = list(map(total, blocks))
    if len(blocks) == 2:
        completes = sum(sizes) in _USUAL_SIZES and sizes[0] not in _USUAL_SIZES
        cut = 1 if sizes[0] >= _LEAST_MAIN and not completes else 2
    else:
        cut = len(blocks)
        if sum(sizes) <= 60 + MAX_SIDEBOARD:
            cut = next((n for n in range(len(sizes)) if sum(sizes[:n]) == 60), cut)
    side = [entry for block in blocks[cut:] for entry in block]
    is_horde = any("token" in entry.name.lower() for block in blocks for entry in block)
    if is_horde or total(side) > MAX_SIDEBOARD or all(is_basic(entry.name) for entry in side):
        return []
    return side


def _move(draft: Draft, entries: Sequence[Entry], board: Section) -> None:
    moved = set(entries)
    draft.entries = [it._replace(board=board) if it in moved else it for it in draft.entries]
