"""Whole lines: keywords, and triggered, activated and static abilities."""

import re
from itertools import combinations
from typing import Final

from cardcrawl.magic.cards.abilities import (
    SELF,
    Ability,
    Amount,
    Condition,
    Cost,
    Effect,
    Filter,
    Mode,
    Script,
    Target,
    Who,
)
from cardcrawl.magic.text import events
from cardcrawl.magic.text.boosts import abilities
from cardcrawl.magic.text.costs import cost
from cardcrawl.magic.text.mentions import Mentions
from cardcrawl.magic.text.nouns import on_battlefield
from cardcrawl.magic.text.quantities import condition
from cardcrawl.magic.text.sentences import mode
from cardcrawl.magic.text.statics import with_statics
from cardcrawl.magic.text.words import SYMBOLS, Unread

_LONGHAND: Final = {
    "prowess": "whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.",
    "exalted": "whenever a creature you control attacks alone, it gets +1/+1 until end of turn.",
    f"ward ({SYMBOLS})": r"whenever ~ becomes the target of a spell or ability an opponent "
    r"controls, counter that spell or ability unless that player pays \1.",
    "ward—pay ([0-9]) life\\.": r"whenever ~ becomes the target of a spell or ability an opponent "
    r"controls, counter that spell or ability unless that player pays \1 life.",
    "undying": "when ~ dies, if it had no +1/+1 counters on it, "
    "return it to the battlefield under its owner's control with a +1/+1 counter on it.",
    "renown ([0-9])": r"when ~ deals combat damage to a player, if it isn't renowned, "
    r"put \1 +1/+1 counters on it and it becomes renowned.",
    "bloodthirst ([0-9])": r"~ enters with \1 +1/+1 counters on it "
    r"if an opponent was dealt damage this turn.",
}
_YOUR_CREATURE: Final = Target(Filter((("creature",),), side="you"))
_CHOICES: Final = {"choose one —": (1,), "choose one or both —": (1, 2), "choose two —": (2,)}
_MOST_BULLETS: Final = 5
_RELEASE: Final = (
    "when ~ leaves the battlefield, return the exiled card to the battlefield "
    "under its owner's control."
)


def permanent_line(script: Script, line: str, printed: str, said: Mentions) -> Script:
    """The script with one more line of a permanent's text."""
    for keyword, meaning in _LONGHAND.items():
        if match := re.fullmatch(keyword, line):
            line = match.expand(meaning)
    if line == _RELEASE:
        return _with_release(script)
    if re.match("(when|whenever|at) ", line):
        return script._replace(triggered=script.triggered + _triggered(line, printed, said))
    if match := re.fullmatch(f"equip ({SYMBOLS})", line):
        attach = Mode((Effect("attach", Who("target", (0,))),), (_YOUR_CREATURE,))
        equip = Ability((attach,), cost(match[1], said), slow=True, text=printed)
        return script._replace(activated=(*script.activated, equip))
    if match := re.fullmatch("enchant (.+)", line):
        enchant = Mode(targets=(Target(on_battlefield(match[1])),))
        return script._replace(spell=script.spell._replace(modes=(enchant,)))
    if match := re.fullmatch("([^:]+): (.+)", line, re.DOTALL):
        return _with_activated(script, activated(match[1], match[2], printed, said))
    if line.endswith("."):
        return with_statics(script, line[:-1], said)
    keywords, more = abilities(line, said)
    if more and "«" in line:
        raise Unread
    triggered = script.triggered + (more.triggered if more else ())
    return script._replace(keywords=script.keywords + keywords, triggered=triggered)


def modes(text: str, printed: str, said: Mentions) -> tuple[Mode, ...]:
    """Instructions, or each way to choose among the bullets under "Choose one" and the like."""
    head, *bullets = text.split("\n• ")
    if not bullets:
        return (mode(head, said),)
    labels = printed.split("\n• ")[1:]
    if head not in _CHOICES or len(labels) != len(bullets) or not 2 <= len(labels) <= _MOST_BULLETS:
        raise Unread
    found = []
    for size in _CHOICES[head]:
        for chosen in combinations(range(len(bullets)), size):
            found.append(_combined([(bullets[at], labels[at]) for at in chosen], said))
    return tuple(found)


def _combined(bullets: list[tuple[str, str]], scene: Mentions) -> Mode:
    whole = Mode()
    for text, label in bullets:
        said = scene.copy()
        said.targets, said.readings = [*whole.targets], [0]
        if whole.targets and "other" in text:
            raise Unread
        part = mode(text, said, label=f"{whole.text} {label}".strip())
        whole = part._replace(
            effects=whole.effects + part.effects, fetches=whole.fetches + part.fetches
        )
    return whole


def activated(price: str, text: str, printed: str, said: Mentions) -> Ability:
    said.has_x = False
    paid = cost(price, said)
    ability = Ability(cost=paid, slow=paid.loyalty is not None, text=printed)
    if limit := re.search(r" activate only ([^.]+)\.$", text):
        text = text[: limit.start()]
        for restriction in limit[1].split(" and only "):
            ability = _restricted(ability, restriction, said.copy())
    said.has_x = bool(paid.mana.xs)
    return ability._replace(modes=modes(text, printed, said))


def _restricted(ability: Ability, text: str, said: Mentions) -> Ability:
    if text == "as a sorcery":
        return ability._replace(slow=True)
    if text == "once each turn":
        return ability._replace(once=True)
    if ability.condition or not text.startswith(("if ", "during your turn")):
        raise Unread
    if text == "during your turn":
        return ability._replace(condition=Condition(Amount(per="turn"), 1))
    return ability._replace(condition=condition(text.removeprefix("if "), said))


def _with_activated(script: Script, ability: Ability) -> Script:
    """A plain mana ability is kept apart, since it is used by paying and never by a move."""
    effects = ability.modes[0].effects
    is_plain = ability == Ability(ability.modes[:1], Cost(tap=True), text=ability.text)
    if is_plain and effects == (Effect("mana", mana=effects[0].mana),):
        made = effects[0].mana.pips
        if not script.taps_for:
            return script._replace(taps_for=made)
        if len(made) == len(script.taps_for) == 1:
            return script._replace(taps_for=("".join(dict.fromkeys(script.taps_for[0] + made[0])),))
    return script._replace(activated=(*script.activated, ability))


def _triggered(line: str, printed: str, scene: Mentions) -> tuple[Ability, ...]:
    body = line.removesuffix(" this ability triggers only once each turn.")
    match = re.fullmatch("(.+?), (?:if (.+?), )?(.+)", body, re.DOTALL)
    if not match:
        raise Unread
    cause = events.one_at_a_time(match[1]) if body != line else match[1]
    found, triggers = [], events.triggers(cause, scene)
    if body != line and len(triggers) > 1:
        raise Unread
    for trigger in triggers:
        said = scene.copy()
        said.has_x = False
        events.set_scene(said, trigger, "~ or another" in match[1])
        if cause != match[1]:
            said.forget()
        if match[2]:
            trigger = trigger._replace(condition=condition(match[2], said))
        effects = modes(match[3], printed, said)
        found.append(Ability(effects, trigger=trigger, once=body != line, text=printed))
    return tuple(found)


def _with_release(script: Script) -> Script:
    """The older, two-line way to say "exile it until this leaves"."""
    last = script.triggered[-1] if script.triggered else Ability()
    (first, *others), trigger = last.modes, last.trigger
    if others or not trigger or (trigger.event, trigger.who) != ("enters", SELF):
        raise Unread
    if [effect.verb for effect in first.effects] != ["exile"]:
        raise Unread
    held = first._replace(effects=(first.effects[0]._replace(manner="while here"),))
    return script._replace(triggered=(*script.triggered[:-1], last._replace(modes=(held,))))
