"""A card's whole text, in old or new wording, read line by line into a script."""

import re
from typing import Final

from cardcrawl.magic.abilities import PERMANENT_TYPES, Ability, Cost, Mode, Script
from cardcrawl.magic.cards import Face
from cardcrawl.magic.text import lines
from cardcrawl.magic.text.nouns import Mentions
from cardcrawl.magic.text.sentences import instructions
from cardcrawl.magic.text.words import LAND_MANA, Unread

MAX_LINE: Final = 500

_REWORDINGS: Final = [
    (r"\bthis (creature|spell|artifact|enchantment|land|aura|equipment|permanent|token)\b", "~"),
    (r"\benters the battlefield\b", "enters"),
    (r"\bconverted mana cost\b", "mana value"),
    (r"\bcolorless\b", "colourless"),
    (r"\bhis or her\b", "their"),
    (r"\b(shuffles?) (your|their) library\b", r"\1"),
    (r" to your mana pool\b", ""),
    (r"\bany time you could cast a sorcery\b", "as a sorcery"),
    (
        r"\bputs? the top (\w+) cards of (?:your|their) library into \w+ graveyard",
        r"mills \1 cards",
    ),
    ("−", "-"),
    ("’", "'"),
]


def read_script(face: Face) -> Script:
    """What the engine can run of a card. Every other line goes into `manual_text`."""
    colours = "".join(LAND_MANA.get(subtype, "") for subtype in face.subtypes)
    spell = Ability(cost=Cost(face.cost) if face.cost else Cost())
    script = Script(spell, taps_for=(colours,) if colours else ())
    is_permanent = bool(set(face.types) & set(PERMANENT_TYPES))
    has_x, said = bool(spell.cost.mana.xs), Mentions()
    for printed in _lines(face.text):
        try:
            line = _normalised(printed, face)
            if not line:
                continue
            if match := re.fullmatch(r"as an additional cost to cast ~, (.+)\.", line):
                script = _with_extra_cost(script, match[1])
            elif is_permanent:
                script = lines.permanent_line(script, line, printed, has_x)
            else:
                script = script._replace(spell=_longer(script.spell, line, printed, said, has_x))
        except Unread:
            said.it = said.player = None
            script = script._replace(manual_text=(*script.manual_text, printed))
    return script


def _lines(text: str) -> list[str]:
    """The bullets of a modal ability belong to the line above them."""
    tidy = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    return re.split("\n(?!• )", tidy) if tidy else []


def _normalised(printed: str, face: Face) -> str:
    if len(printed) > MAX_LINE or "~" in printed:
        raise Unread
    line = re.sub(r" ?\([^()]*\)", "", printed).strip()
    names = [face.name]
    if "legendary" in face.types:
        names.append(face.name.partition(",")[0])
    for name in names:
        line = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)(?! creature| card)", "~", line)
    line = line.lower()
    for old, new in _REWORDINGS:
        line = re.sub(old, new, line)
    return line


def _with_extra_cost(script: Script, text: str) -> Script:
    cost = lines.cost(text, script.spell.cost)
    if cost.tap or cost.mana != script.spell.cost.mana or cost.loyalty is not None:
        raise Unread
    if cost.sacrifice and cost.sacrifice.kind == "self":
        raise Unread
    return script._replace(spell=script.spell._replace(cost=cost))


def _longer(spell: Ability, line: str, printed: str, said: Mentions, has_x: bool) -> Ability:
    """An instant or sorcery with one more line. A modal one has no other instructions."""
    if len(spell.modes) > 1 or ("\n" in line and spell.modes[0].effects):
        raise Unread
    if "\n" in line:
        return spell._replace(modes=lines.modes(line, printed, None, has_x))
    trial = said.copy()
    effects = spell.modes[0].effects + instructions(line, trial)
    mode = lines.checked_x(Mode(effects, tuple(trial.targets)), has_x)
    said.adopt(trial)
    return spell._replace(modes=(mode,))
