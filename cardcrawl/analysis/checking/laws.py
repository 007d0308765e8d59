"""What must hold at every state of every game. Each law is a function, named in `LAWS`."""

import copy
import json
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from random import Random
from typing import Final, NamedTuple

from cardcrawl.analysis.checking.visits import Breach, require
from cardcrawl.art.scene import Illustrated, Play, Stage
from cardcrawl.core.errors import BadSave, IllegalMove, quoted
from cardcrawl.core.history import Record
from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import CHANCE, MAX_MOVE_LENGTH, OpenView, State, View, fault_in_odds

STEPS_WORK: Final = "every step leads to a state"
_TRIED_STEPS: Final = 6
_GUESSES: Final = 300


class Trial(NamedTuple):
    """A state, its game's rules and first cards, and steps that were legal elsewhere."""

    state: State
    rules: Rules
    cards: Counter[Hashable]
    elsewhere: list[str]
    rng: Random

    def some_steps(self) -> list[Move]:
        steps = self.state.steps()
        return self.rng.sample(list(steps), min(_TRIED_STEPS, len(steps)))


def members_fit(trial: Trial) -> None:
    state = trial.state
    moves, chances = state.moves(), state.chances()
    require(isinstance(moves, Sequence), "moves() gives {}, not a list.", moves)
    are_pairs = isinstance(chances, Sequence) and all(type(it) in (tuple, list) for it in chances)
    require(are_pairs, "chances() gives {}, not a list of (outcome, odds) pairs.", chances)
    require(state.rules == trial.rules, "The state holds {}, not its rules.", state.rules)
    str(state)


def somebody_acts(trial: Trial) -> None:
    state = trial.state
    actor, seats = state.to_act, range(state.rules.players)
    require(actor in (None, CHANCE, *seats), "to_act is {}, not a seat, CHANCE or None.", actor)
    require(state.is_over or state.steps(), "The game is not over, yet nothing can happen.")


def one_party_acts(trial: Trial) -> None:
    state = trial.state
    actor, by_chance = state.to_act, state.to_act == CHANCE
    require(by_chance or not state.chances(), "to_act is {}, yet there are chances().", actor)
    by_seat = not by_chance and not state.is_over
    require(by_seat or not state.moves(), "to_act is {}, yet there are moves().", actor)


def results_fit(trial: Trial) -> None:
    state, seats = trial.state, range(trial.state.rules.players)
    require(len(state.scores) == len(seats), "scores is {}: give one a seat.", state.scores)
    require(set(state.winners) <= set(seats), "winners is {}: list seats.", state.winners)
    require(state.is_over or not state.winners, "There are winners before the game is over.")


def odds_add_up(trial: Trial) -> None:
    state = trial.state
    if state.to_act != CHANCE:
        return
    if fault := fault_in_odds(state.chances()):
        raise Breach(fault)
    for outcome, odds in state.chances():
        require(odds, "{} has no chance at all, so leave it out.", outcome)
        source = getattr(outcome, "source", state.source)
        require(source == state.source, "{} is from {}, not {}.", outcome, source, state.source)
    for luck in 0, 2**LUCK_BITS - 1, trial.rng.getrandbits(LUCK_BITS):
        picked, due = state.outcome(luck), State.outcome(state, luck)
        require(picked == due, "outcome({}) is {}, but the odds give {}.", luck, picked, due)


def texts_read_back(trial: Trial) -> None:
    state = trial.state
    for step, count in Counter(state.steps()).items():
        require(isinstance(step, Move), "{} is not a Move.", step)
        require(count == 1, "{} is the text of more than one step.", step)
        require(0 < len(step) <= MAX_MOVE_LENGTH, "{} is empty or too long.", step)
        read = state.read(str(step))
        require(read == step, "{} is read back as {}.", step, read)


def states_never_change(trial: Trial) -> None:
    state = trial.state
    try:
        hash(state)
    except TypeError as error:
        raise Breach(f"Use a frozen dataclass that holds tuples, not lists: {error}.") from None
    twin, offered = copy.deepcopy(state, {id(state.rules): state.rules}), list(state.steps())
    require(twin == state and hash(twin) == hash(state), "A copy of the state does not equal it.")
    told = str(state)
    for step in trial.some_steps():
        with suppress(Exception):  # the next law names that
            state.after(step)
        is_whole = state == twin and list(state.steps()) == offered and str(state) == told
        require(is_whole, "after({}) changed the state that it was asked of.", step)


def steps_work(trial: Trial) -> None:
    for step in trial.some_steps():
        try:
            after = trial.state.after(step)
        except Exception as error:
            raise Breach(f"after({quoted(step)}) raised {quoted(error)}.") from error
        require(isinstance(after, State), "after({}) gave {}, not a state.", step, after)


def luck_comes_from_outside(trial: Trial) -> None:
    for step in trial.some_steps():
        is_same = trial.state.after(step) == trial.state.after(step)
        require(is_same, "after({}) gave two different states. List luck in chances().", step)


def no_card_is_lost(trial: Trial) -> None:
    cards = Counter(trial.state.all_cards() or ())
    require(cards >= trial.cards, "Gone: {}.", [*(trial.cards - cards).elements()])
    require(cards <= trial.cards, "One too many of: {}.", [*(cards - trial.cards).elements()])


def others_are_refused(trial: Trial) -> None:
    state, known = trial.state, trial.elsewhere
    tried = trial.rng.sample(known, min(_TRIED_STEPS, len(known)))
    for text in sorted({*tried} - {*state.steps()}):
        try:
            state.apply(text)
        except IllegalMove as refusal:
            require(" " in str(refusal), "{} is refused with no reason.", text)
        else:
            require(False, "{} is not offered, yet apply takes it.", text)


def secrets_are_kept(trial: Trial) -> None:
    state = trial.state
    for seat in range(state.rules.players):
        view = state.view(seat)
        own = list(state.moves()) if state.to_act == seat else []
        is_true = (view.seat, view.to_act, list(view.moves())) == (seat, state.to_act, own)
        require(is_true, "Seat {}'s view has the wrong seat, to_act or moves().", seat)
        known = set(state.hidden_from(seat))
        for _ in range(_GUESSES):
            if known:
                known.intersection_update(view.sample(trial.rng).hidden_from(seat))
        require(not known, "Seat {} can tell {} from its view.", seat, sorted(known, key=str))
        if not isinstance(view, OpenView):
            _twins_look_alike(trial, view)


def _twins_look_alike(trial: Trial, view: View) -> None:
    """States that a seat cannot tell apart, and steps that it cannot, look the same to it."""
    rules: Rules = view.rules
    seat, world, narrator = view.seat, view.sample(trial.rng), rules.narrator
    twin = world.view(seat)
    is_same = twin == view and hash(twin) == hash(view)
    require(is_same, "Seat {}'s view holds something that its sample() does not keep.", seat)
    for shown in str, narrator.prompt, narrator.unseen, narrator.odds, rules.picture:
        require(shown(twin) == shown(view), f"{shown.__name__} shows seat {seat} a secret.")
    told: dict[View, str] = {}
    for step in trial.some_steps() if view.to_act != seat else ():
        event = Record(trial.state, step, trial.state.after(step)).seen_by(seat)
        sentence = narrator.tell(event)
        is_alike = told.setdefault(event.after, sentence) == sentence
        require(is_alike, "The log tells seat {} what its view hides: {}", seat, sentence)


def states_are_saved(trial: Trial) -> None:
    try:
        snapshot = trial.state.snapshot()
    except BadSave:  # such a game is saved by its steps alone
        return
    restored = trial.state.rules.restore(json.loads(json.dumps(snapshot)))
    require(restored == trial.state, "restore(snapshot()) gives another state: {}", restored)


def the_table_works(trial: Trial) -> None:
    state = trial.state
    rules: Rules = state.rules
    view, narrator = state.view(max(0, state.to_act or 0)), rules.narrator
    require(narrator.prompt(view), "The prompt is empty.")
    for step in trial.some_steps():
        require(narrator.label(view, step), "{} has no label.", step)
        narrator.tell(Record(state, step, state.after(step)).seen_by(view.seat))
    if not isinstance(rules, Illustrated):
        return
    scene = rules.scene(view, Stage(live=True, narrow=trial.rng.random() < 0.5))
    require(scene.prompt, "The scene has no prompt.")
    for (x, y, w, h), label, action, _ in scene.spots:
        is_inside = 0 <= x < x + w <= scene.width and 0 <= y < y + h <= scene.height
        require(is_inside, "{} lies off the table.", label)
        on_top = scene.spot_at(x + w / 2, y + h / 2)
        require(on_top and on_top.action == action, "{} is covered.", label)
        is_legal = not isinstance(action, Play) or action.step in state.steps()
        require(is_legal, "{} plays a step that is not legal.", label)


LAWS: Final[dict[str, Callable[[Trial], None]]] = {
    "members give what they should": members_fit,
    "no dead end": somebody_acts,
    "one party acts": one_party_acts,
    "results fit the seats": results_fit,
    "odds are fractions that add up to 1": odds_add_up,
    "every text reads back": texts_read_back,
    "states never change": states_never_change,
    STEPS_WORK: steps_work,
    "luck comes from outside": luck_comes_from_outside,
    "no card is lost": no_card_is_lost,
    "other steps are refused": others_are_refused,
    "secrets are kept": secrets_are_kept,
    "saves replay": states_are_saved,
    "the table works": the_table_works,
}
