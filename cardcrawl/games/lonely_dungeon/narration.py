"""The dungeon in plain sentences: labels, the log, and what is left in the deck."""

from collections.abc import Sequence
from fractions import Fraction

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.core.wording import counted, listed, percent
from cardcrawl.games.lonely_dungeon.captions import called, caption, healing
from cardcrawl.games.lonely_dungeon.cards import DECK, KINDS, MONSTERS, damage, worth
from cardcrawl.games.lonely_dungeon.moves import basket
from cardcrawl.games.lonely_dungeon.phases import Ending, Fight, Gaze
from cardcrawl.games.lonely_dungeon.rule_book import rule_book
from cardcrawl.games.lonely_dungeon.state import DungeonState, state_of
from cardcrawl.kit import Card, Event, Narrator, Sheet
from cardcrawl.kit.spanish import CUPS, JOKER, SUIT_LETTERS


class DungeonNarrator(Narrator):
    def label(self, view: View, step: Move) -> str:
        return label(state_of(view), step)

    def tell(self, event: Event) -> str:
        before, after = state_of(event.before), state_of(event.after)
        sentences = [_what_happened(before, event.step, after)]
        if foreseen := _foreseen_draws(before, event.step, after):
            sentences.append(f"As foreseen, you draw {listed(map(called, foreseen))}.")
        if after.is_over:
            sentences.append(ending_line(after))
        return " ".join(sentences)

    def rule_book(self, view: View) -> Sequence[Sheet]:
        return rule_book(state_of(view).rules)

    def unseen(self, view: View) -> Sequence[Sheet]:
        return _deck_sheets(state_of(view))

    def odds(self, view: View) -> Sequence[Sheet]:
        from cardcrawl.games.lonely_dungeon.odds_sheets import odds_sheets  # loads icepool

        return odds_sheets(state_of(view))


def label(state: DungeonState, step: Move) -> str:
    match step.verb:
        case "fight":
            words = caption(state, step.args[0])
            risk = f", {words.note}" if words.deadly else ""
            return f"Fight {step.args[0].name}: {words.effect}{risk}"
        case "buy":
            potions, coins = basket(step)
            return f"Buy {_names(potions)} with {_names(coins)}: {healing(state, worth(potions))}"
        case "gaze":
            return "Gaze into the crystal ball"
        case "top" | "bottom":
            return f"Put {step.args[0].name} on the {step.verb}"
        case "roll":
            return f"Rolled {step.args[0]}"
        case "draw":
            return _names(step.args).capitalize()
    return f"{step.verb.capitalize()} {step.args[0].name}"


def ending_line(state: DungeonState) -> str:
    how = {
        Ending.VICTORY: "Victory! No monster is left.",
        Ending.DEATH: "You have fallen.",
        Ending.TRAPPED: "You are trapped by potions that you cannot pay for.",
    }
    assert state.ending is not None
    return f"{how[state.ending]} Your score is {state.scores[0]} of {len(DECK)}."


def _what_happened(before: DungeonState, step: Move, after: DungeonState) -> str:
    match step.verb:
        case "draw" if isinstance(before.phase, Gaze):
            return _vision(after)
        case "draw":
            return f"You draw {called(step.args[0])}."
        case "roll":
            return _fight_result(before, step.args[0], after)
        case "buy":
            potions, coins = basket(step)
            return (
                f"You pay the {_names(coins)} for the {_names(potions)} "
                f"and heal {after.life - before.life}: life {after.life}."
            )
        case "gaze":
            return f"You gaze into the crystal ball. {_vision(after)}".strip()
        case "top" | "bottom":
            return f"You put {called(step.args[0])} on the {step.verb} of the deck."
        case "fight":
            return f"You fight {called(step.args[0])}."
    return f"You {step.verb} the {step.args[0].name}."


def _vision(state: DungeonState) -> str:
    """One sentence for all the cards, once the last is shown."""
    is_whole = state.vision and state.moves()
    return f"It shows {listed(map(called, state.vision))}." if is_whole else ""


def _fight_result(before: DungeonState, roll: int, after: DungeonState) -> str:
    assert isinstance(before.phase, Fight)
    lost = damage(before.phase.monster, roll)
    result = f"You roll {roll} and lose {lost or 'nothing'}"
    if before.phase.monster.suit == CUPS and after.life:
        result += f", then heal {after.life - before.life + lost}"
    return f"{result}: life {after.life}."


def _foreseen_draws(before: DungeonState, step: Move, after: DungeonState) -> list[Card]:
    """The cards that reached the table with no chance step, since their place was known."""
    new = [
        card for card, old in zip(after.slots, before.slots, strict=True) if card and card != old
    ]
    return new[1:] if step.verb == "draw" and not isinstance(before.phase, Gaze) else new


def _deck_sheets(state: DungeonState) -> list[Sheet]:
    deck = state.deck
    if not deck:
        return [Sheet("The deck is empty")]
    sheets = [Sheet("On top, in order", _names(deck.top))] if deck.top else []
    if deck.middle:
        by_suit = [
            (suit.capitalize(), " ".join(str(c.rank) for c in deck.middle if c.suit == suit) or "–")
            for suit in SUIT_LETTERS
        ]
        counts = {kind: sum(card in cards for card in deck.middle) for kind, cards in KINDS.items()}
        sheets += [
            Sheet(
                f"{counted(len(deck.middle), 'card')} in no known order",
                columns=("Suit", "Ranks left"),
                rows=[*by_suit, ("Jokers", " ".join("J" * deck.middle.count(JOKER)) or "–")],
            ),
            Sheet(
                "By kind",
                columns=("Kind", "Cards", "Share"),
                rows=[
                    (kind, str(count), percent(Fraction(count, len(deck.middle))))
                    for kind, count in counts.items()
                ],
            ),
        ]
    if deck.bottom:
        sheets.append(Sheet("At the bottom, in order", _names(deck.bottom)))
    in_deck = sum(card in MONSTERS for card in deck)
    return [
        Sheet("The deck", f"{counted(len(deck), 'card')}, {counted(in_deck, 'monster')}."),
        *sheets,
    ]


def _names(cards: Sequence[Card]) -> str:
    return listed(card.name for card in cards)
