"""Whole lines: keywords, and triggered, activated and static abilities."""

import re
from typing import Any, Final

from cardcrawl.magic.abilities import (
    ENTERS_TAPPED,
    KEYWORDS,
    SELF,
    STAYS_TAPPED,
    Ability,
    Condition,
    Cost,
    Effect,
    Filter,
    Mode,
    Script,
    Target,
    Trigger,
    Who,
)
from cardcrawl.magic.text import words
from cardcrawl.magic.text.clauses import RESTRICTIONS, boost, on_battlefield
from cardcrawl.magic.text.nouns import Mentions, condition, count, noun
from cardcrawl.magic.text.sentences import every_effect, instructions
from cardcrawl.magic.text.words import NUMBER, SYMBOLS, Unread

_HAPPENINGS: Final[dict[str, Any]] = {
    "enters": "enters",
    "dies": "dies",
    "attacks": "attacks",
    "blocks": "blocks",
    "deals combat damage to a player": "hits",
}
_MOMENTS: Final[dict[str, tuple[Any, Any]]] = {
    "at the beginning of your upkeep": ("upkeep", "you"),
    "at the beginning of your end step": ("end", "you"),
    "at the beginning of combat on your turn": ("combat", "you"),
    "whenever you gain life": ("gain", "you"),
    "whenever you draw a card": ("draw", "you"),
}
_CASTERS: Final[dict[str, Any]] = {"you": "you", "an opponent": "opponent", "a player": "any"}
_PROWESS: Final = "whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."
_YOUR_CREATURE: Final = Target(Filter((("creature",),), side="you"))


def permanent_line(script: Script, line: str, printed: str, has_x: bool) -> Script:
    """The script with one more line of a permanent's text."""
    line = _PROWESS if line == "prowess" else line
    if re.match("(when|whenever|at) ", line):
        return script._replace(triggered=script.triggered + _triggered(line, printed))
    if match := re.fullmatch(f"equip ({SYMBOLS})", line):
        attach = Mode((Effect("attach", Who("target", (0,))),), (_YOUR_CREATURE,))
        equip = Ability((attach,), cost(match[1]), slow=True, text=printed)
        return script._replace(activated=(*script.activated, equip))
    if match := re.fullmatch("enchant (.+)", line):
        enchant = Mode(targets=(Target(on_battlefield(match[1])),))
        return script._replace(spell=script.spell._replace(modes=(enchant,)))
    if match := re.fullmatch(r'([^:"]+): (.+)', line, re.DOTALL):
        return _with_activated(script, _activated(match[1], match[2], printed))
    if match := re.fullmatch(rf"~ enters with ({NUMBER}) \+1/\+1 counters? on it\.", line):
        if match[1] == "x" and not has_x:
            raise Unread
        return script._replace(counters=words.amount(match[1]))
    if line == "~ enters tapped.":
        return script._replace(keywords=(*script.keywords, ENTERS_TAPPED))
    if not line.endswith("."):
        return script._replace(keywords=script.keywords + words.keywords(line))
    return script._replace(statics=(*script.statics, _static(line[:-1])))


def modes(text: str, printed: str, it: Who | None, has_x: bool) -> tuple[Mode, ...]:
    """Instructions, or the bullets under "Choose one"."""
    head, *bullets = text.split("\n• ")
    if bullets and head != "choose one —":
        raise Unread
    labels = printed.split("\n• ")[1:] or [""]
    if len(labels) != len(bullets or [head]):
        raise Unread
    found = []
    for part, label in zip(bullets or [head], labels, strict=True):
        said = Mentions(it=it)
        effects = instructions(part, said)
        found.append(checked_x(Mode(effects, tuple(said.targets), label), has_x))
    return tuple(found)


def checked_x(mode: Mode, has_x: bool) -> Mode:
    if not has_x and any(effect.amount.per == "x" for effect in every_effect(mode)):
        raise Unread
    return mode


def cost(text: str, found: Cost | None = None) -> Cost:
    """A list of costs, added to any that are already `found`."""
    found = found or Cost()
    if match := re.fullmatch(r"\[?([+-][0-9]{1,2}|0)\]?", text):
        return Cost(loyalty=int(match[1]))
    for part in text.split(", "):
        if part == "{t}":
            found = found._replace(tap=True)
        elif match := re.fullmatch(f"pay ({NUMBER}) life", part):
            found = found._replace(life=found.life + words.number(match[1]))
        elif match := re.fullmatch(f"discard ({NUMBER}) cards?", part):
            found = found._replace(discard=found.discard + words.number(match[1]))
        elif match := re.fullmatch("sacrifice (?:~|(?:an? |(?=another ))(.+))", part):
            if found.sacrifice:
                raise Unread
            victim = Who("each", among=on_battlefield(match[1])) if match[1] else SELF
            found = found._replace(sacrifice=victim)
        elif found.mana.value or found.mana.xs:
            raise Unread
        else:
            found = found._replace(mana=words.mana(part))
    return found


def _activated(price: str, text: str, printed: str) -> Ability:
    paid = cost(price)
    limit = re.search(r" activate (?:this ability )?only (as a sorcery|once each turn)\.$", text)
    text, restriction = (text[: limit.start()], limit[1]) if limit else (text, "")
    found = modes(text, printed, None, bool(paid.mana.xs))
    if paid.sacrifice == SELF:
        _refuse_hindsight(found, SELF)
    slow = paid.loyalty is not None or restriction == "as a sorcery"
    return Ability(found, paid, None, slow, restriction == "once each turn", printed)


def _with_activated(script: Script, ability: Ability) -> Script:
    """A plain mana ability is kept apart, since it is used by paying and never by a move."""
    effects = ability.modes[0].effects
    if ability == Ability(ability.modes[:1], Cost(tap=True), text=ability.text) and (
        [effect.verb for effect in effects] == ["mana"]
    ):
        made = effects[0].mana.pips
        if not script.taps_for:
            return script._replace(taps_for=made)
        if len(made) == len(script.taps_for) == 1:
            return script._replace(taps_for=("".join(dict.fromkeys(script.taps_for[0] + made[0])),))
        raise Unread
    return script._replace(activated=(*script.activated, ability))


def _triggered(line: str, printed: str) -> tuple[Ability, ...]:
    match = re.fullmatch("(.+?), (?:if (.+?), )?(.+)", line, re.DOTALL)
    if not match:
        raise Unread
    proviso = condition(match[2]) if match[2] else None
    abilities = []
    for event, who in _events(match[1]):
        it = None if event not in _HAPPENINGS.values() else SELF if who == SELF else Who("subject")
        found = modes(match[3], printed, it, False)
        if event == "dies" and it:
            _refuse_hindsight(found, it)
        abilities.append(Ability(found, trigger=Trigger(event, who, proviso), text=printed))
    return tuple(abilities)


def _refuse_hindsight(found: tuple[Mode, ...], gone: Who) -> None:
    """The engine forgets a permanent that has left, so it cannot measure or move it."""
    for effect in (effect for mode in found for effect in every_effect(mode)):
        if effect.who == gone or (effect.by == gone and effect.amount.per == "power"):
            raise Unread
        if effect.by == gone != SELF:
            raise Unread


def _events(text: str) -> list[tuple[Any, Who]]:
    if text in _MOMENTS:
        event, side = _MOMENTS[text]
        return [(event, Who("each", among=Filter(side=side)))]
    if match := re.fullmatch("whenever (you|an opponent|a player) casts? an? (.*spell)", text):
        return [("cast", Who("each", among=noun(match[2])._replace(side=_CASTERS[match[1]])))]
    happening = "|".join(_HAPPENINGS)
    text = re.sub(" enters under your control$", " you control enters", text)
    match = re.fullmatch(f"when(?:ever)? (.+?) ({happening})(?: or ({happening}))?", text)
    if not match:
        raise Unread
    events = [_HAPPENINGS[word] for word in match.groups()[1:] if word]
    return [(event, who) for event in events for who in _watched(match[1])]


def _watched(text: str) -> list[Who]:
    if text.startswith("~ or another "):
        return [SELF, *_watched(text.removeprefix("~ or "))]
    if match := re.fullmatch("(?:an? |(?=another ))(.+)", text):
        return [Who("each", among=on_battlefield(match[1]))]
    if (who := Mentions().permanents(text)).kind not in ("self", "host"):
        raise Unread
    return [who]


def _static(text: str) -> Effect:
    proviso: Condition | None = None
    if match := re.fullmatch("as long as (.+?), (.+)", text):
        proviso, text = condition(match[1]), match[2]
    elif match := re.fullmatch("(.+) as long as (.+)", text):
        proviso, text = condition(match[2]), match[1]
    sized = "~'s power and toughness are each equal to the number of (.+)"
    if match := re.fullmatch(sized, text):
        return Effect("boost", SELF, count(match[1]), power=1, toughness=1, condition=proviso)
    stays = "doesn't untap during (?:its controller's|your) untap step"
    restricted = "|".join(RESTRICTIONS)
    match = re.fullmatch(f"(.+?) ((?:gets?|has|have) .+|{restricted}|({stays}))", text)
    if not match:
        raise Unread
    who = Mentions().permanents(match[1])
    effect = Effect("boost", who, keywords=(STAYS_TAPPED,)) if match[3] else boost(who, match[2])
    filters = who.among, effect.amount.among, proviso.amount.among if proviso else Filter()
    if who.kind == "target" or effect.amount.per == "x" or any(map(_depends_on_looks, filters)):
        raise Unread
    return effect._replace(condition=proviso)


def _depends_on_looks(among: Filter) -> bool:
    """Static abilities are worked out in one pass, so none may depend on another's result."""
    traits = {*among.lacks, *(trait for group in among.needs for trait in group)}
    return bool(among.limit or traits & set(KEYWORDS))
