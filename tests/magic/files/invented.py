"""Invented cards, in the shapes of Scryfall and MTGJSON."""

import json

from cardcrawl import magic


def card(name, type_line="Instant", cost="{U}", text="", size=None, **more):
    record = {"name": name, "type_line": type_line, "mana_cost": cost, "oracle_text": text}
    if size:
        record["power"], record["toughness"] = size.split("/")
    return record | more


def token(name, size, colour, code, text=""):
    kind = f"Token Creature — {name}"
    return card(name, kind, "", text, size, colors=[colour], layout="token", set=code)


def two_faced(layout, *faces):
    name = " // ".join(face["name"] for face in faces)
    return {"name": name, "layout": layout, "card_faces": list(faces)}


MOTH = card("Singed Moth", "Creature — Insect", "{1}{R}", "Flying\nSinged Moth hums.", "2/1")
ZAP = card("Wick's Zap", "Instant", "{R}", "Wick's Zap deals 2 damage to any target.")
GRUB = two_faced(
    "transform",
    card("Lamp Grub", "Creature — Worm", "{G}", "When Lamp Grub enters, draw a card.", "1/1"),
    card("Dusk Wing", "Creature — Insect", "", "Flying\nHaste", "3/2", color_indicator=["G"]),
)
EBB = two_faced(
    "split",
    card("Drip", "Instant", "{U}", "Draw a card."),
    card("Simmer", "Sorcery", "{2}{R}", "Simmer deals 3 damage to any target."),
)
RECORDS = [
    MOTH,
    ZAP,
    GRUB,
    EBB,
    card("Æther Café", "Land", "", "{T}: Add {C}."),
    card("Dig Out", "Sorcery", "{B}", "Create a 2/2 black Ghoul creature token."),
    token("Ghoul", "1/1", "U", "taaa"),
    token("Ghoul", "2/2", "B", "tbbb"),
    token("Ghoul", "5/5", "B", "tccc", "Trample"),
    card("Grand Plot", "Scheme", "", "Nothing happens.", layout="scheme"),
]


def lines(records):
    return "".join(json.dumps(it, ensure_ascii=False) + "\n" for it in records).encode()


def cards(*records):
    return magic.read_cards(lines(records or RECORDS))


def mtgjson(record):
    """MTGJSON has a record for each side, and keys of its own."""
    keys = {"type_line": "type", "mana_cost": "manaCost", "oracle_text": "text", "set": "setCode"}
    keys["color_indicator"] = "colorIndicator"
    extras = {"layout": record.get("layout", "normal"), "name": record["name"]}
    extras["foreignData"] = [{"name": "Motte", "type": "Kreatur", "text": "Fliegend"}]
    faces = record.get("card_faces", [record])
    return [
        {keys.get(key, key): value for key, value in face.items()}
        | extras
        | ({"faceName": face["name"], "side": side} if len(faces) > 1 else {})
        for side, face in zip("ab", faces, strict=False)
    ]
