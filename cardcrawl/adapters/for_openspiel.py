"""A game as an OpenSpiel game, with chance nodes, information states and resampling."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from cardcrawl.adapters.arguments import checked_max_moves
from cardcrawl.adapters.histories import StateHistory
from cardcrawl.adapters.numbering import Numbering, Steps
from cardcrawl.core.errors import CardcrawlError, IllegalMove, quoted
from cardcrawl.core.game import DEFAULT_MAX_MOVES
from cardcrawl.core.history import Record
from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import CHANCE, Goal, State, exact_chances
from cardcrawl.search.goals import checked_goal, payoffs

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def registered(rules: object, goal: object, max_moves: object) -> OpenSpielGame:
    """The game, under a name by which OpenSpiel can load it again, as its serializers do."""
    game = OpenSpielGame(Numbering(rules), goal, max_moves)
    pyspiel.register_game(game.get_type(), _loader(type(game.rules)))
    return game


@cache
def _loader(kind: type[Rules]) -> type[OpenSpielGame]:
    """A class, because OpenSpiel crashes at exit if its registry is left to free a function."""

    class Loaded(OpenSpielGame):
        def __init__(self, params: Mapping[str, Any]) -> None:
            options = json.loads(unquote(params["options"]))
            rules = kind(**{k: tuple(v) if type(v) is list else v for k, v in options.items()})
            super().__init__(Numbering(rules), params["goal"], params["max_moves"])

    return Loaded


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    """`actions` and `outcomes` hold the text of each number."""

    def __init__(self, numbering: Numbering, goal: object, max_moves: object) -> None:
        rules, encoding = numbering.rules, numbering.encoding
        self.rules, self._numbering = rules, numbering
        self.actions, self.outcomes = numbering.actions.texts, numbering.outcomes.texts
        self._goal: Goal = checked_goal(rules, goal)
        self._max_moves = checked_max_moves(max_moves)
        self._start = rules.start()
        self._has_secrets = type(self._start).view is not State.view
        if self._has_secrets and not (encoding.seen and encoding.redeal):
            raise CardcrawlError(
                f"{rules.title} has secrets, so for OpenSpiel its encoding needs seen and redeal: "
                "docs/adapters.md says what they do."
            )
        low, high = encoding.scores if self._goal == "score" else (0, 1)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.outcomes),
            num_players=rules.players,
            min_utility=low,
            max_utility=high,
            max_game_length=self._max_moves,
        )
        params = {"options": _packed(rules), "goal": self._goal, "max_moves": self._max_moves}
        super().__init__(self._type(), info, params)

    def _type(self) -> Any:
        kinds, rules = pyspiel.GameType, self.rules
        chance, information = kinds.ChanceMode, kinds.Information
        return kinds(
            short_name=f"cardcrawl_{rules.name.replace('-', '_')}",
            long_name=rules.title,
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=chance.EXPLICIT_STOCHASTIC if self.outcomes else chance.DETERMINISTIC,
            information=(
                information.IMPERFECT_INFORMATION
                if self._has_secrets
                else information.PERFECT_INFORMATION
            ),
            utility=kinds.Utility.GENERAL_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=rules.players,
            min_num_players=rules.players,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification={
                "options": quote("{}"),
                "goal": rules.default_goal,
                "max_moves": DEFAULT_MAX_MOVES,
            },
        )

    def new_initial_state(self) -> OpenSpielState:
        return OpenSpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves out a type that it was not given
            iig_obs_type, params = None, iig_obs_type
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        is_own = wanted.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not wanted.public_info or (self._has_secrets and not is_own):
            raise CardcrawlError(
                "An observer takes no parameters, and sees what is public and one seat's secrets."
            )
        if wanted.perfect_recall:
            return _Memory(self._numbering.encoding.seen or _in_full)
        return _Observer(self._numbering)

    def __reduce__(self) -> tuple[Any, ...]:
        return registered, (self.rules, self._goal, self._max_moves)


class _Shared:
    """What all of a game's states need. OpenSpiel would copy and pickle any other attribute."""

    def __init__(self, numbering: Numbering, goal: Goal, max_moves: int) -> None:
        self.numbering, self.goal, self.max_moves = numbering, goal, max_moves

    def __deepcopy__(self, memo: object) -> _Shared:
        return self


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    """`state` is cardcrawl's own, for `advise`, the odds and the bots."""

    def __init__(self, game: OpenSpielGame) -> None:
        super().__init__(game)
        self._shared = _Shared(game._numbering, game._goal, game._max_moves)
        self._history = StateHistory(game._start)

    @property
    def state(self) -> State:
        return self._history.state

    def current_player(self) -> int:
        actor = self._history.to_act
        if actor == CHANCE:
            return _CHANCE
        return (
            _TERMINAL if actor is None or self._history.moves >= self._shared.max_moves else actor
        )

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        if not self.is_terminal():
            return [0.0] * self.state.rules.players
        return [*map(float, payoffs(self.state, self._shared.goal))]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chances = exact_chances(self.state)
        numbers = self._offer(self._shared.numbering.outcomes, [step for step, _ in chances])
        odds, last, rounded = [], None, 0.0
        for _, exact in chances:
            if exact is not last:  # a deck's cards mostly share one Fraction, and float() is slow
                last, rounded = exact, float(exact)
            odds.append(rounded)
        return sorted(zip(numbers, odds, strict=True))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._offer(self._shared.numbering.actions, self.state.moves()))

    def _offer(self, steps: Steps, legal: Sequence[Move]) -> list[int]:
        numbers = steps.numbers(legal)
        self._history.offered = numbers, legal
        return numbers

    def _apply_action(self, action: int) -> None:
        numbers, legal = self._history.offered
        if action in numbers:
            step = legal[numbers.index(action)]
        elif (player := self.current_player()) == _TERMINAL:
            raise IllegalMove(f"Cannot play action {action}: the game is over.")
        else:
            step = self.state.check(self._steps(player).text(action))
        self._history = self._history.after(step)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._steps(player).text(action))

    def _steps(self, player: int) -> Steps:
        numbering = self._shared.numbering
        return numbering.outcomes if player == _CHANCE else numbering.actions

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state with a history of its own, which `player` cannot tell from this one."""
        seat, redeal = self.state.view(player).seat, self._shared.numbering.encoding.redeal
        if redeal is None:
            return self.clone()
        other = self.get_game().new_initial_state()
        for step in redeal(self._history.records(), seat, Random(int(sampler() * 2**LUCK_BITS))):
            other.apply_action(*other._steps(other.current_player()).numbers([step]))
        if other.state.view(seat) != self.state.view(seat):
            raise CardcrawlError(
                f"The redeal of {self.state.rules.title} must lead to the same view for its seat."
            )
        return other

    def __str__(self) -> str:
        return str(self.state)

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())


def _replayed(game: OpenSpielGame, history: Iterable[int]) -> OpenSpielState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


class _Observer:
    """A seat's view, in the form of `open_spiel.python.observation`."""

    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self.tensor = np.zeros(numbering.size, np.float32)
        self.dict = {name: self.tensor[part] for name, part in numbering.parts.items()}

    def set_from(self, state: OpenSpielState, player: int) -> None:
        self.tensor[:] = self._numbering.vector(state.state.view(player))

    def string_from(self, state: OpenSpielState, player: int) -> str:
        return str(state.state.view(player))


class _Memory:
    """All that a seat has seen. It has no limit of length, and so no tensor."""

    tensor = None
    dict: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, seen: Callable[[Record, int], str]) -> None:
        self._seen = seen

    def set_from(self, state: OpenSpielState, player: int) -> None:
        raise CardcrawlError("An information state is only a string. Use the observation tensor.")

    def string_from(self, state: OpenSpielState, player: int) -> str:
        return state._history.recall(player, self._seen)


def _in_full(record: Record, seat: int) -> str:
    return record.step


def _packed(rules: Rules) -> str:
    """The options as one word, since a name may hold the commas and brackets of a game string."""
    try:
        return quote(json.dumps(rules.options, separators=(",", ":")), safe="")
    except (TypeError, ValueError):
        raise CardcrawlError(
            "OpenSpiel needs options that are numbers, texts or lists of them, "
            f"not {quoted(rules.options)}."
        ) from None
