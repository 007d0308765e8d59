"""Sentences: clauses joined by "and", "then", "you may" and "if"."""

import re
from collections.abc import Iterator
from typing import Final

from cardcrawl.magic.abilities import YOU, Effect, Mode
from cardcrawl.magic.text import words
from cardcrawl.magic.text.clauses import clause
from cardcrawl.magic.text.nouns import Mentions, condition
from cardcrawl.magic.text.words import NUMBER, SYMBOLS, Unread

_JOINT: Final = re.compile(r", then |,? and |, ")
_MAX_JOINTS: Final = 8
_MAX_NESTING: Final = 2


def instructions(text: str, said: Mentions) -> tuple[Effect, ...]:
    """The effects of some whole sentences. `said` gathers their targets."""
    if not text.endswith("."):
        raise Unread
    text = re.sub(r"\. then (that player )?shuffle", r", then \1shuffle", text)
    effects: list[Effect] = []
    for sentence in text[:-1].split(". "):
        if sentence.startswith("if you do, "):
            if not effects or not _is_a_price(effects[-1]):
                raise Unread
            reward = _sentence(sentence.removeprefix("if you do, "), said, 1)
            effects[-1] = effects[-1]._replace(then=effects[-1].then + reward)
        else:
            effects += _sentence(sentence.removeprefix("then "), said, 0)
    return tuple(effects)


def every_effect(mode: Mode) -> Iterator[Effect]:
    """A mode's effects, with those that are nested in them."""
    waiting = [*mode.effects]
    while waiting:
        effect = waiting.pop(0)
        waiting += effect.then
        yield effect


def _is_a_price(effect: Effect) -> bool:
    """Whether the engine can tell that a "you may" was really done."""
    return effect.verb == "may" and all(
        it.verb in ("discard", "sacrifice", "draw") and it.who == YOU for it in effect.then
    )


def _sentence(text: str, said: Mentions, nesting: int) -> tuple[Effect, ...]:
    if nesting > _MAX_NESTING or len(_JOINT.findall(text)) > _MAX_JOINTS:
        raise Unread
    if match := re.fullmatch(rf"you may pay ({SYMBOLS})", text):
        if (price := words.mana(match[1])).xs:
            raise Unread
        return (Effect("may", mana=price),)
    if text.startswith("you may "):
        return (Effect("may", then=_sentence(text.removeprefix("you may "), said, nesting + 1)),)
    if match := re.fullmatch("if (.+?), (.+)", text):
        then = _sentence(match[2], said, nesting + 1)
        return (Effect("if", condition=condition(match[1]), then=then),)
    return _joined(text, said)


def _joined(text: str, said: Mentions) -> tuple[Effect, ...]:
    try:
        return (clause(text, said),)
    except Unread:
        pass
    for joint in _JOINT.finditer(text):
        trial = said.copy()
        try:
            first = clause(text[: joint.start()], trial)
            rest = _joined(_with_subject(text[joint.end() :], text, first), trial)
        except Unread:
            continue
        said.adopt(trial)
        return first, *rest
    raise Unread


def _with_subject(rest: str, whole: str, first: Effect) -> str:
    """The second half of a sentence, with the subject that it shares with the first."""
    if re.match("(draws|discards|mills|loses|gains|sacrifices) ", rest):
        return f"that player {rest}"
    if first.verb == "damage" and whole.startswith("~ ") and re.match(f"{NUMBER} damage ", rest):
        return f"~ deals {rest}"
    return rest
