"""What the referee's panel shows: the manual lines in sight, and a form for each ruling."""

from collections.abc import Iterable

from cardcrawl.core.narrator import Blank, Desk, Form
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.referee import moving
from cardcrawl.games.tesselate_crypt.referee.reminders import ByHand
from cardcrawl.games.tesselate_crypt.referee.rulings import GRANTS, VERB, can_rule
from cardcrawl.games.tesselate_crypt.summary import described
from cardcrawl.kit import Sheet
from cardcrawl.magic.board.zones import Permanent

Choices = list[tuple[str, str]]


def desk(board: Crypt) -> Desk:
    question = board.question if board.pending else None
    if isinstance(question, ByHand) and question.lines:
        now = [Sheet(f"Now: {question.card}", " ".join(question.lines))]
    elif can_rule(board):
        now = [Sheet("Referee", "Carry out by hand what the engine cannot. Undo takes it back.")]
    else:
        now = [Sheet("Referee", "Rulings wait until the choice at hand has been made.")]
    held = (card for player in board.players for card in player.hand + player.command)
    cards = dict.fromkeys([*(it.card for it in board.permanents.values()), *held])
    rows = [(card.name, line) for card in cards for line in card.manual_text]
    in_sight = [Sheet("Manual lines in sight", columns=("Card", "Line"), rows=rows)] * bool(rows)
    return Desk(now, _forms(board) if can_rule(board) else (), in_sight)


def _forms(board: Crypt) -> list[Form]:
    seat = board.question.seat
    seats = sorted(board.living, key=lambda it: it != seat)
    players = [(board.called(it), _seat(board, it)) for it in seats]
    everything = sorted(
        board.permanents.values(), key=lambda it: (it.seat != seat, it.card.is_land)
    )
    own_first = _permanents(board, everything, "creature")
    foes_first = _permanents(board, everything[::-1], "creature", "planeswalker")
    monsters = _permanents(board, board.monsters)
    hosts = [(f"onto {name}", it) for name, it in own_first]
    places = [*((text, place) for place, text in moving.PLACES.items()), *hosts]
    player, sides = _menu("Player", players), _menu("For", [*players, ("The Horde", "horde")])
    creature, count = _menu("Creature", own_first), Blank("Count", default="1")
    conversions = [
        ("draws: + power or toughness", "draw"),
        ("discards: − power", "discard"),
        ("mills: − toughness", "mill"),
        ("searched, to the graveyard: − either", "search"),
        ("searched, and exiled: − twice either", "exile"),
        ("discards its hand: 0/0", "hand"),
    ]
    forms: dict[str, tuple[str, *tuple[Blank, ...]]] = {
        "Deal damage": ("{} damage {}", _menu("To", foes_first + players), _typed("Amount", "1")),
        "Gain life": ("{} life +{}", player, _typed("Amount", "1")),
        "Lose life": ("{} life -{}", player, _typed("Amount", "1")),
        "Draw cards": ("{} draw {}", player, count),
        "Mill cards": ("{} mill {}", sides, count),
        "Scry": ("{} scry {}", player, count),
        "Add mana": ("{} mana {}", player, _typed("Mana", "{G}")),
        "Pay mana": ("{} pay {}", player, _typed("Mana", "{1}")),
        "Change counters": (
            "{} counters {}",
            _menu("On", _permanents(board, everything, "creature", "planeswalker")),
            _typed("Change", "+1"),
        ),
        "Change named counters": (
            "{} counters {} {}",
            _menu("On", _permanents(board, everything)),
            _typed("Change", "+1"),
            _typed("Name", "charge"),
        ),
        "Change a size for the turn": ("{} boost {}", creature, _typed("Change", "+1/+1")),
        "Give a keyword for the turn": (
            "{} grant {}",
            creature,
            _menu("Keyword", [(it, it) for it in GRANTS]),
        ),
        "Tap": ("{} tap", _menu("Card", _permanents(board, _turned(everything, False)))),
        "Untap": ("{} untap", _menu("Card", _permanents(board, _turned(everything, True)))),
        "Make creature tokens": (
            "{} token {} {}",
            sides,
            count,
            _typed("Token", "1/1 white Bird with flying"),
        ),
        "Make Treasure, Food or Clues": (
            "{} token {} {}",
            player,
            count,
            _menu("Token", [(it, it) for it in ("Treasure", "Food", "Clue")]),
        ),
        "Move a card": (
            "{} to {}",
            _menu("Card", _cards(board, everything)),
            _menu("Goes", places),
        ),
        "Treat a Horde creature as a player": (
            "{} convert {} {}",
            _menu("Creature", monsters),
            _menu("It", conversions),
            count,
        ),
    }
    if board.stack and board.stack[0].seat == board.horde and board.stack[0].is_spell:
        forms[f"Counter {board.stack[0].card}"] = ("horde counter",)
    return [
        Form(title, f"{VERB} {template}", blanks)
        for title, (template, *blanks) in forms.items()
        if all(blank.choices or blank.default for blank in blanks)
    ]


def _menu(label: str, choices: Choices) -> Blank:
    return Blank(label, choices)


def _typed(label: str, default: str) -> Blank:
    return Blank(label, default=default)


def _seat(board: Crypt, seat: int) -> str:
    return "horde" if seat == board.horde else f"player {seat + 1}"


def _whose(board: Crypt, seat: int) -> str:
    name = board.called(seat)
    return "your" if name == "You" else f"{name.replace('The', 'the')}'s"


def _turned(permanents: Iterable[Permanent], tapped: bool) -> list[Permanent]:
    return [it for it in permanents if it.tapped == tapped]


def _permanents(board: Crypt, permanents: Iterable[Permanent], *kinds: str) -> Choices:
    """One of each stack of like cards."""
    fitting = (it for it in permanents if not kinds or not it.card.traits.isdisjoint(kinds))
    return [
        (f"{_whose(board, it.seat)} {described(board, it)}", f"#{it.id}")
        for it, *_ in board.stacks(fitting)
    ]


def _cards(board: Crypt, permanents: Iterable[Permanent]) -> Choices:
    found = [(name, f"{number} move") for name, number in _permanents(board, permanents)]
    for zone in moving.ZONES:
        for seat in (*board.living, board.horde):
            found += [
                (
                    f"{_whose(board, seat)} {zone}: {card}",
                    f"{_seat(board, seat)} move {card} from {zone}",
                )
                for card in dict.fromkeys(moving.cards_in(board.players[seat], zone))
            ]
    return found
