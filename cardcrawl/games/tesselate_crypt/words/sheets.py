"""The table's side panels: the cards that are left, and the exact odds."""

from collections import Counter
from fractions import Fraction

from cardcrawl.core.wording import decimal, percent
from cardcrawl.kit import Sheet
from cardcrawl.magic.board.board import tallied
from cardcrawl.magic.board.zones import Cards

from ..rules.board import Crypt
from ..rules.notation import demand
from .captions import whose


def deck_sheets(board: Crypt, seat: int) -> list[Sheet]:
    player, horde = board.players[seat], board.players[-1]
    ends = {"On top, in order": player.top, "At the bottom": player.bottom}
    known = [f"{name}: {', '.join(map(str, cards))}." for name, cards in ends.items() if cards]
    rooms = ", ".join(f"{room} ({demand(board, room)})" for room in board.unseen_rooms)
    sheets = [
        _counted(f"{whose(board, seat).capitalize()} library", player.library, " ".join(known)),
        _counted("The Horde deck", horde.whole_library),
        Sheet("Rooms still face down", rooms or "None."),
    ]
    piles = {
        "Loot still face down": board.hoard,
        "Graveyard": player.graveyard,
        "The Horde's graveyard": horde.graveyard,
    }
    sheets += [Sheet(name, f"{tallied(cards)}.") for name, cards in piles.items() if cards]
    held = (card for it in board.players for card in it.hand + it.command)
    cards = dict.fromkeys([*held, *(it.card for it in board.permanents.values())])
    rows = [(f"{it} {it.face.cost or ''}", f"{it.type_line}. {it.text}") for it in cards]
    return [*sheets, Sheet("The cards in sight", columns=("Card", "Text"), rows=rows)]


def _counted(title: str, cards: Cards, text: str = "") -> Sheet:
    rows = [
        (card.name, str(count), percent(Fraction(count, len(cards))))
        for card, count in Counter(cards).most_common()
    ]
    return Sheet(title, text if rows else f"{text} No others.", ("Card", "Left", "Share"), rows)


def odds_sheets(board: Crypt) -> list[Sheet]:
    from ..rules.odds import Odds  # loads icepool

    if not board.pending or not board.odds_are_known:
        return []
    odds, sheets, room = Odds(board), [], board.room(board.here)
    if room and board.here not in board.beaten:
        rows = [
            (f"+{n}", *(percent(odds.challenge(cited=n, pitched=k)) for k in range(3)))
            for n in range(7)
        ]
        more = "more " * bool(board.attempt)
        text = f"The chance of success, by how many {more}cards are cited and pitched."
        columns = "Cited", "No pitch", "Pitch 1", "Pitch 2"
        sheets.append(Sheet(f"This room: {demand(board, room)}", text, columns, rows))
    spawn = odds.spawn()
    sizes = [(str(n), percent(spawn.probability(n))) for n in range(4)]
    sizes.append(("4 or more", percent(spawn.probability(">=", 4))))
    others = "one other card" if board.spawn_size() == 1 else f"{board.spawn_size()} other cards"
    text = f"It brings {decimal(spawn.mean(), 2)} tokens on average, and {others}."
    sheets.append(Sheet("The next spawn", text, ("Tokens", "Chance"), sizes))
    chances = {
        "Each room that still has its loot holds the Key": odds.key().probability(1),
        "The next room that you turn up is the Ace": odds.ace().probability(1),
    }
    search = [f"{what} with chance {chance}." for what, chance in chances.items() if chance]
    return sheets + [Sheet("The search", " ".join(search))] * bool(search)
