"""A bug of each kind, planted in a sound game, is named with the steps that lead to it."""

import itertools
from dataclasses import dataclass, field, replace
from fractions import Fraction

import pytest

import cardcrawl as cc
from cardcrawl import kit
from tests.toy_games import HighCard, HighCardState, HighCardView

CARDS = kit.french.read_cards("AS 2S 3S 4S")


@dataclass(frozen=True)
class Hand(cc.State):
    """Draw from four cards until you stop. Exactly 5 wins, and more scores nothing."""

    rules: cc.Rules
    deck: tuple = CARDS
    held: tuple = ()
    to_act: int | None = 0

    @property
    def total(self):
        return sum(card.rank for card in self.held)

    def moves(self):
        return [cc.Move("twist"), cc.Move("stop")] if self.to_act == 0 else []

    def chances(self):
        return kit.draws(self.deck) if self.to_act == cc.CHANCE else []

    def after(self, step):
        if step.verb != "draw":
            return replace(self, to_act=cc.CHANCE if step == "twist" else None)
        (card,) = step.args
        drawn = replace(self, deck=kit.without(self.deck, card), held=(*self.held, card))
        return replace(drawn, to_act=None if drawn.total > 5 else 0)

    @property
    def scores(self):
        return (self.total * (self.total <= 5),)

    @property
    def winners(self):
        return (0,) if self.is_over and self.total == 5 else ()

    def all_cards(self):
        return self.deck + self.held

    def __str__(self):
        return f"Holding {kit.spaced(self.held)}"


def game_of(state, base=cc.Rules, *start):
    @dataclass(frozen=True)
    class Five(base):
        def start(self):
            return state(self, *start)

    return Five()


def with_odds(odds):
    class Skewed(Hand):
        def chances(self):
            fair = super().chances()
            return [(step, odds) for step, _ in fair] if self.held == ("3S",) else fair

    return Skewed


class LosesACard(Hand):
    def after(self, step):
        after = super().after(step)
        return replace(after, deck=after.deck[1:]) if step == "draw 4S" else after


class Misreads(Hand):
    def read(self, text):
        return cc.Move("draw", CARDS[0]) if text == "draw 2S" else super().read(text)


class SaysTwoThingsAlike(Hand):
    def chances(self):
        return [(cc.Move("draw"), odds) for _, odds in super().chances()]


class Sticks(Hand):
    def moves(self):
        return [] if self.held == ("2S",) else super().moves()


class GoesRound(Hand):
    def after(self, step):
        return GoesRound(self.rules) if self.held == ("4S",) else super().after(step)


class Mutates(Hand):
    def after(self, step):
        if step == "stop" and self.held == ("2S",):
            object.__setattr__(self, "to_act", None)
        return super().after(step)


class HoldsAList(Hand):
    def after(self, step):
        after = super().after(step)
        return replace(after, held=list(after.held)) if step == "draw AS" else after


@dataclass(frozen=True)
class RollsInSecret(Hand):
    serial: int = 0

    def after(self, step, serials=itertools.count()):  # noqa: B008
        return replace(super().after(step), serial=next(serials) if self.held == ("AS",) else 0)


class Crashes(Hand):
    def after(self, step):
        return 1 // 0 if step == "draw 3S" else super().after(step)


class WinsEarly(Hand):
    @property
    def winners(self):
        return (0,) * (self.total == 4)


class PicksUnfairly(Hand):
    def outcome(self, luck):
        return self.chances()[0][0]


class KeyForgetsTheDeck(Hand):
    def key(self):
        return self.total, self.to_act  # 3 is won by a 2 after the 3, but not after Ace and 2


class SkipsTheBestMove(Hand):
    def sensible_moves(self):
        return self.moves()[:1]


class SolvesWrongly(Hand):
    def solved(self, goal, work):
        return (Fraction(1, 2),) if self.held == ("4S",) else None


class Forgets(Hand):
    def moves(self):
        return super().moves() or None


class Mistypes(Hand):
    def __str__(self):
        return self.hled if self.held else ""


PLANTED = [
    (Forgets, "members give", "moves() gives None", "twist"),
    (Mistypes, "members give", "AttributeError in __str__, line", "twist,draw AS"),
    (with_odds(Fraction(3, 7)), "odds are fractions", "add up to 9/7", "twist,draw 3S,twist"),
    (with_odds(Fraction(1, 4)), "odds are fractions", "add up to 3/4", "twist,draw 3S,twist"),
    (with_odds(1 / 3), "odds are fractions", "0.333", "twist,draw 3S,twist"),
    (PicksUnfairly, "odds are fractions", "the odds give 'draw 4S'", "twist"),
    (LosesACard, "no card is lost", "Gone: [AS]", "twist,draw 4S"),
    (Misreads, "every text reads back", "'draw 2S' is read back as 'draw AS'", "twist"),
    (SaysTwoThingsAlike, "every text reads back", "more than one step", "twist"),
    (Sticks, "no dead end", "nothing can happen", "twist,draw 2S"),
    (GoesRound, "no state comes twice", "The last 3 steps", "twist,draw 4S,stop"),
    (Mutates, "states never change", "after('stop') changed", "twist,draw 2S"),
    (HoldsAList, "states never change", "unhashable", "twist,draw AS"),
    (RollsInSecret, "luck comes from outside", "two different states", "twist,draw AS"),
    (Crashes, "every step leads to a state", "ZeroDivisionError", "twist"),
    (WinsEarly, "results fit the seats", "before the game is over", "twist,draw 4S"),
    (KeyForgetsTheDeck, "equal keys", "'draw 3S'] has the same", "twist,draw AS,twist,draw 2S"),
    (SkipsTheBestMove, "sensible moves", "give 0, not 1", "twist,draw AS,twist,draw 4S"),
    (SolvesWrongly, "solved agrees", "Fraction(1, 2)", "twist,draw 4S"),
]


def test_the_sound_game_passes_at_every_state():
    report = cc.check(game_of(Hand))
    assert report.is_whole and not report.notes
    assert repr(report).startswith("Five keeps every law at all of its")


@pytest.mark.parametrize(("state", "law", "fault", "steps"), PLANTED)
@pytest.mark.parametrize("seed", [0, 1])
def test_a_planted_bug_is_named_with_the_shortest_way_to_it(state, law, fault, steps, seed):
    with pytest.raises(cc.CardcrawlError) as caught:
        cc.check(game_of(state), seed=seed)
    message = str(caught.value)
    assert message.startswith(f'Five breaks the law "{law}')
    assert fault in message and str(steps.split(",")) in message


@pytest.mark.parametrize("state", [with_odds(1 / 3), LosesACard, Sticks, GoesRound, Mutates])
def test_a_game_too_large_to_list_is_checked_in_play(state, monkeypatch):
    monkeypatch.setattr("cardcrawl.analysis.checking.check.SMALL_GAME", 2)
    with pytest.raises(cc.CardcrawlError, match="Five breaks the law"):
        cc.check(game_of(state), games=300)


def test_a_game_that_never_ends_is_named(monkeypatch):
    @dataclass(frozen=True)
    class Endless(Hand):
        turn: int = 0

        def after(self, step):
            return replace(self, turn=self.turn + 1)

    monkeypatch.setattr("cardcrawl.analysis.checking.check.MAX_STEPS", 50)
    with pytest.raises(cc.CardcrawlError, match="No game ended within 50 steps"):
        cc.check(game_of(Endless))


class Secretive(HighCardState):
    def hidden_from(self, seat):
        return () if self.is_over else [it for it in enumerate(self.hands) if it[0] != seat]


class ShowsOneHand(Secretive):
    def view(self, seat):
        return replace(super().view(seat), hands=self.hands) if seat else super().view(seat)


class ShowsEverything(HighCardState):
    def view(self, seat):
        return replace(super().view(seat), hands=self.hands)


@dataclass(frozen=True)
class PeekingView(HighCardView):
    peek: tuple = field(default=(), compare=False)

    def __str__(self):
        return str(self.peek)


class PrintsASecret(HighCardState):
    def view(self, seat):
        return PeekingView(**vars(super().view(seat)), peek=self.hands)


class Gossip(kit.Narrator):
    def tell(self, event):
        return f"{event.step}."


class Gossiping(HighCard):
    narrator = Gossip()


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (game_of(ShowsOneHand, HighCard, (), ()), "Seat 1 can tell [(0, 1)] from its view"),
        (game_of(ShowsEverything, HighCard, (), ()), "No view ever hides anything"),
        (game_of(PrintsASecret, HighCard, (), ()), "str shows seat 1 a secret"),
        (Gossiping(), "The log tells seat 1 what its view hides"),
    ],
)
def test_a_leak_is_named(rules, fault):
    with pytest.raises(cc.CardcrawlError, match="secrets are kept") as caught:
        cc.check(rules)
    assert fault in str(caught.value)


def test_secrets_that_are_kept_pass_and_what_was_not_tested_is_said():
    assert "hidden_from" not in repr(cc.check(game_of(Secretive, HighCard, (), ())))
    assert "no hidden_from(seat)" in repr(cc.check(HighCard()))


def test_a_state_that_drops_its_rules_is_named():
    with pytest.raises(cc.CardcrawlError, match="not its rules"):
        cc.check(game_of(lambda rules: Hand(HighCard())))


def test_a_bot_that_cheats_is_named():
    class Cheating(cc.Rules):
        bots = {"random": lambda view, rng: "stop", "bold": lambda view, rng: "draw AS"}  # noqa: RUF012

    with pytest.raises(cc.CardcrawlError, match=r"bots play by the rules.*'draw as' is not"):
        cc.check(game_of(Hand, Cheating))


@pytest.mark.parametrize("odds", [Fraction(3, 7), Fraction(1, 4), 1 / 3, Fraction(-1, 3), None])
@pytest.mark.parametrize(
    "ask",
    [
        cc.solve,
        cc.tree,
        cc.advise,
        lambda state: cc.review(cc.Game(state, cc.MANUAL)),
        lambda state: cc.explore(state),
    ],
)
def test_exact_answers_refuse_bad_odds_unasked(odds, ask):
    with pytest.raises(cc.CardcrawlError, match=r"The odds .* in Five, at:\nHolding 3S"):
        ask(game_of(with_odds(odds)).start())
