"""Sentences: clauses joined by "and", "then", "you may", "if", "unless" and "instead"."""

import re
from collections.abc import Iterator
from typing import Final

from cardcrawl.magic.cards.abilities import SELF, YOU, Ability, Condition, Effect, Mode, Script
from cardcrawl.magic.text import words
from cardcrawl.magic.text.boosts import VERBS
from cardcrawl.magic.text.clauses import clause, is_price
from cardcrawl.magic.text.mentions import MADE, SAME, Mentions
from cardcrawl.magic.text.on_cards import TARGETED
from cardcrawl.magic.text.quantities import condition, negation, quantity
from cardcrawl.magic.text.words import NUMBER, SYMBOLS, Unread

Effects = tuple[Effect, ...]

_JOINT: Final = re.compile(r", then |,? and |, ")
_OUTRIGHT: Final = {
    "destroy": "(?:it|they) can't be regenerated",
    "damage": "if a (?:creature|permanent) dealt damage this way would die this turn, "
    "exile it instead",
}
_USES_THE_LIBRARY: Final = ("draw", "mill", "scry", "search", "shuffle", "look")
_MAX_JOINTS: Final = 8
_MAX_NESTING: Final = 2
# Sentences that only make sense together are joined, to be read as one clause.
_RUN_ON: Final = [
    (r"\. (if you search your library this way)", r"; \1"),
    (
        r"(reveals their hand)\. (you choose [^.]+ from it)\. that player discards that card",
        r"\1; \2; they discard it",
    ),
    (r"\b(it|that creature) also ", r"\1 "),
    (r"\byou may (play an additional land this turn)", r"\1"),
    (r"\bcreate a number of ([^.]+ tokens[^.]*?) equal to ([^.]+)", r"create x \1, where x is \2"),
    (r"( to the battlefield[^.]*) with (an? \+1/\+1 counter on it)", r"\1, then put \2"),
]


def mode(text: str, said: Mentions, before: Effects = (), label: str = "") -> Mode:
    """Some whole sentences, which follow the effects `before` them on the same card."""
    if not text.endswith("."):
        raise Unread
    for old, new in _RUN_ON:
        text = re.sub(old, new, text)
    effects = [*before]
    sentences = text[:-1].split(". ")
    for at, sentence in enumerate(sentences):
        if sentence.startswith("when you do, "):
            rest = ". ".join(sentences[at:]).removeprefix("when you do, ")
            _reward(effects, (_reflex(f"{rest}.", said),))
            break
        if not _amends(effects, sentence, said):
            is_follow_up = re.match("if |otherwise, ", sentence)
            if effects and effects[-1].verb in ("may", "if") and not is_follow_up:
                _end_proviso(said)
            count = len(effects)
            effects += _sentence(sentence.removeprefix("then "), said, 0)
            said.was_one_clause = len(effects) == count + 1
    done = _tidied(_with_looks_closed(tuple(effects), said))
    needed = [it for it in every_effect(done) if it.word == TARGETED]
    plain = _untargeted(done)
    fetches = () if len(done) == 1 and done[0].verb != "if" and len(done[0].then) < 2 else needed
    return Mode(plain, tuple(said.targets), label, _untargeted(tuple(fetches)))


def every_effect(effects: Effects) -> Iterator[Effect]:
    """Effects, with those that are nested in them."""
    for effect in effects:
        yield effect
        yield from every_effect(effect.then + effect.otherwise)


def _untargeted(effects: Effects) -> Effects:
    return tuple(
        it._replace(
            word="" if it.word == TARGETED else it.word,
            then=_untargeted(it.then),
            otherwise=_untargeted(it.otherwise),
        )
        for it in effects
    )


def _end_proviso(said: Mentions) -> None:
    """A sentence about "it" may or may not be under the "if" before it, so none is read.

    What was made under the "if" is safe, since otherwise there is nothing to act on.
    """
    if said.it != MADE:
        said.forget()


def _with_looks_closed(effects: Effects, said: Mentions) -> Effects:
    """Cards that are looked at are held off the library until the last effect that needs them."""
    if said.looking > 1:
        raise Unread
    said.looking = 0
    for start, look in enumerate(effects):
        if look.verb == "look" and not look.then:
            end = max(at for at, it in enumerate(effects) if at == start or _needs_the_cards(it))
            held = effects[start + 1 : end + 1]
            if any(it.verb in _USES_THE_LIBRARY for it in every_effect(held)):
                raise Unread
            effects = (*effects[:start], look._replace(then=held), *effects[end + 1 :])
            break
    if any(it.verb == "look" and not it.then for it in every_effect(effects)):
        raise Unread
    return effects


def _needs_the_cards(effect: Effect) -> bool:
    return effect.verb != "look" and any(
        it.origin == "seen" or (it.condition and it.condition.amount.among.zone == "seen")
        for it in every_effect((effect,))
    )


def _tidied(effects: Effects) -> Effects:
    """An offer to take a card is asked as one question, where the cards can be seen."""
    found = []
    for effect in effects:
        (first, *rest), is_bare = effect.then or (effect,), not (effect.otherwise or effect.manner)
        is_offer = effect.verb == "may" and is_bare and not rest and not effect.mana.value
        is_on_show = first.verb == "retrieve" and first.origin != "graveyard"
        if is_offer and is_on_show and (first.amount.times == 1 or first.manner == "up to"):
            found.append(first._replace(manner="up to"))
            continue
        found.append(
            effect._replace(then=_tidied(effect.then), otherwise=_tidied(effect.otherwise))
        )
    return tuple(found)


def _amends(effects: list[Effect], sentence: str, said: Mentions) -> bool:
    """Read a sentence that changes the effect before it, if this is one."""
    last = effects[-1] if effects else Effect("shuffle")
    if match := re.fullmatch("if you do, (.+)", sentence):
        _reward(effects, _sentence(match[1], said, 1))
    elif match := re.fullmatch("(if you don't|otherwise), (.+)", sentence):
        if last.otherwise or (match[1] == "otherwise" and last.verb not in ("if", "may")):
            raise Unread
        if last.verb != "if" or match[1] != "otherwise":
            _reward(effects, ())
        if said.it == MADE:
            said.forget()
        effects[-1] = effects[-1]._replace(otherwise=_sentence(match[2], said, 1))
    elif re.fullmatch(_OUTRIGHT.get(last.verb, "(?!)"), sentence) and said.was_one_clause:
        effects[-1] = last._replace(manner="outright")
    elif " instead" in sentence and "would" not in sentence:
        effects[-1:] = [_instead(last, sentence, said)]
    else:
        return False
    return True


def _reward(effects: list[Effect], reward: Effects) -> None:
    """What follows "if you do", provided that the engine can tell that you did."""
    last = effects[-1] if effects else Effect("shuffle")
    if last.verb != "may" or last.who != YOU or last.otherwise:
        raise Unread
    first, *rest = last.then or (Effect("draw"),)
    if last.manner != "price" and not (last.mana.value or last.mana.xs):
        if rest or not (is_price(first) or (first.verb, first.who) == ("draw", YOU)):
            raise Unread
        if first.verb not in ("discard", "sacrifice", "draw"):
            last = last._replace(manner="price")
    effects[-1] = last._replace(then=last.then + reward)


def _reflex(text: str, said: Mentions) -> Effect:
    """A second ability, which triggers now and chooses targets of its own."""
    inner = said.copy()
    if inner.targets or inner.it == MADE:
        inner.forget()
    inner.targets = []
    return Effect("reflex", grants=Script(Ability((mode(text, inner),))))


def _instead(last: Effect, sentence: str, said: Mentions) -> Effect:
    forms = "if (.+?), (?:instead (.+)|(.+) instead)", "(.+) instead if (.+)"
    if match := re.fullmatch(forms[0], sentence):
        proviso, text = match[1], match[2] or match[3]
    elif match := re.fullmatch(forms[1], sentence):
        proviso, text = match[2], match[1]
    else:
        raise Unread
    known, found = len(said.targets), condition(proviso, said)
    if last.verb == "damage" and last.by == SELF:
        text, said.same = re.sub("^it deals", "~ deals", text), last.who
        text += f" to {SAME}" * text.endswith(" damage")
    better = clause(text, said)
    if (better.verb, better.who) != (last.verb, last.who) or len(said.targets) != known:
        raise Unread
    if not said.was_one_clause:
        raise Unread
    return Effect("if", condition=found, then=(better,), otherwise=(last,))


def _sentence(text: str, said: Mentions, nesting: int) -> Effects:
    if nesting > _MAX_NESTING or len(_JOINT.findall(text)) > _MAX_JOINTS:
        raise Unread
    if match := re.fullmatch(rf"you may pay ({SYMBOLS})", text):
        if (price := words.mana(match[1])).xs:
            raise Unread
        return (Effect("may", mana=price),)
    if text.startswith("you may "):
        verbs = "deal|get|gain|fight|lose|draw|discard|mill"
        text = re.sub(f"^have (.+?) ({verbs}) ", r"\1 \2s ", text.removeprefix("you may "))
        return (Effect("may", then=_sentence(text, said, nesting + 1)),)
    if (match := re.fullmatch("if (.+?), (.+)", text)) and "would" not in match[1]:
        proviso = condition(match[1], said)
        return (Effect("if", condition=proviso, then=_sentence(match[2], said, nesting + 1)),)
    if match := re.fullmatch("(.+), where x is (.+)", text):
        return (_defined(match[1], match[2], said, nesting),)
    if match := re.fullmatch("(.+?), then (you may .+|[^,]+ unless .+)", text):
        return _joined(match[1], said) + _sentence(match[2], said, nesting + 1)
    # With two clauses before it, an "unless" or an "if" could govern both or just the last.
    if match := re.fullmatch("(.+) unless (.+)", text):
        return (_unless((clause(match[1], said),), match[2], said),)
    if match := re.fullmatch("(.+) if (?!able|you search)(.+)", text):
        then = (clause(match[1], said),)
        return (Effect("if", condition=_late_condition(match[2], then, said), then=then),)
    return _joined(text, said)


def _late_condition(text: str, then: Effects, said: Mentions) -> Condition:
    """A condition that is written after its effect, but is looked at before it."""
    before = said.copy()
    before.gone.pop(then[0].who, None)
    if before.it == MADE:
        before.forget()
    return condition(text, before)


def _defined(text: str, size: str, said: Mentions, nesting: int) -> Effect:
    if said.has_x or said.has_much:
        raise Unread
    before, said.has_x = said.copy(), True
    effects = _sentence(text, said, nesting + 1)
    said.has_x = False
    amount = quantity(size, before if said.it == MADE else said)
    (first, *rest) = effects
    if not rest and not first.then and first.amount.per == "x":
        return first._replace(amount=amount)
    return Effect("define", amount=amount, then=effects)


def _unless(effects: Effects, text: str, said: Mentions) -> Effect:
    if effects[0].verb == "foil":
        text = text.replace("its controller", "that player")  # the spell's, not the target's
    if match := re.fullmatch(f"(.+) pays? ({SYMBOLS})", text):
        price, payer = words.mana(match[2]), said.players(match[1])
        if (price.xs and not said.has_x) or payer.kind in ("each", "all", "target"):
            raise Unread
        return Effect("may", payer, mana=price, otherwise=effects)
    if match := re.fullmatch(f"(that player|its controller) pays ({NUMBER}) life", text):
        payer = said.players(match[1])
        cost = Effect("lose", payer, said.amount(match[2]))
        return Effect("may", payer, then=(cost,), otherwise=effects, manner="price")
    if re.match("you (?:pay|sacrifice|discard|return|exile|tap) ", text):
        if not is_price(cost := clause(text.removeprefix("you "), said)):
            raise Unread
        return Effect("may", then=(cost,), otherwise=effects, manner="price")
    return Effect("if", condition=negation(_late_condition(text, effects, said)), then=effects)


def _joined(text: str, said: Mentions) -> Effects:
    try:
        return (clause(text, said),)
    except Unread:
        pass
    for joint in _JOINT.finditer(text):
        trial = said.copy()
        try:
            first = clause(text[: joint.start()], trial)
            rest = _joined(_with_subject(text[joint.end() :], first, trial), trial)
        except Unread:
            continue
        said.adopt(trial)
        return first, *rest
    raise Unread


def _with_subject(rest: str, first: Effect, said: Mentions) -> str:
    """The second half of a sentence, with the subject that it shares with the first."""
    if first.verb == "damage":
        said.same = first.by
        return f"{SAME} deals {rest}" if re.match(f"{NUMBER} damage ", rest) else rest
    said.same = first.who
    if first.verb == "boost":
        is_bare = bool(re.match(f"(?:{VERBS}|fights|deals) ", rest)) and not rest.endswith(" life")
    else:
        verbs = "draws|discards|mills|loses|gains|sacrifices|creates"
        is_bare = first.who != YOU and bool(re.match(f"(?:{verbs}) ", rest))
    return f"{SAME} {rest}" if is_bare else rest
