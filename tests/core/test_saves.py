import json
import os
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardcrawl as cc
from cardcrawl.core import saves
from tests.toy_games import Nim, WrappedDungeon

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME = cc.Game(cc.LonelyDungeon(), seed=7, seats=["greedy"])
CODE = GAME.code()
TEXT = saves.to_json(GAME._as_save())
PUZZLE = cc.Game(cc.LonelyDungeon().position(table="J 1e 2e 3e", top="1b 2b").apply("gaze"), 1)


def edited(text=TEXT, resign=False, **changes):
    document = json.loads(text) | changes
    return json.dumps(document | {"checksum": saves.checksum(document)} if resign else document)


def packed(data):
    return saves.CODE_PREFIX + saves.letters(zlib.compress(data))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("saves/*")), ids=lambda path: path.name)
def test_released_saves_and_codes_open_whole(path):
    """Never regenerate these: each file's name ends with its steps and its first score."""
    *_, steps, score = path.stem.split("-")
    game = cc.load(path)
    assert (len(game.history), game.state.scores[0]) == (int(steps), int(score))


@pytest.mark.parametrize("pin", json.loads((FIXTURES / "playthroughs.json").read_text()))
def test_pinned_seeds_play_out_as_they_always_have(pin):
    steps = pin["steps"].split(", ")
    game = cc.Game(cc.LonelyDungeon(**pin["options"]), seed=pin["seed"])
    while not game.state.is_over:
        game.play(steps[len(game.history)])
    assert [record.step for record in game.history] == steps
    assert (game.state.ending, game.state.scores[0]) == (pin["ending"], pin["score"])
    assert cc.Game(game.rules, game.seed, [pin["bot"]]).history == game.history


def test_a_save_is_small_readable_json(tmp_path):
    game = cc.Game(cc.LonelyDungeon(die=6), seed=cc.MANUAL)
    game.play("draw 7e")
    game.save(tmp_path / "run.json")
    assert json.loads((tmp_path / "run.json").read_text()) | {"checksum": ""} == {
        "format": 1,
        "game": "lonely-dungeon",
        "rules_version": 1,
        "options": {"die": 6, "life": 20},
        "seats": ["human"],
        "start": None,
        "seed": "manual",
        "steps": ["draw 7e"],
        "checksum": "",
    }


def test_the_code_of_a_long_game_fits_a_chat_message():
    assert len(cc.Game(cc.LonelyDungeon(life=200), 1, ["greedy"]).code()) < 1000


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {CODE}\n",
        "\r\n".join(CODE[at : at + 40] for at in range(0, len(CODE), 40)),
        " ".join(CODE),
        f"```\n{CODE}\n```",
        f"“{CODE}”.",
        f"> {CODE[:50]}\n> {CODE[50:99]}\u200b{CODE[99:]}",
        CODE.upper(),
    ],
    ids=["padded", "lines", "spaces", "fenced", "quoted", "mailed", "capitals"],
)
def test_a_pasted_code_loads(pasted):
    assert cc.load(pasted).history == GAME.history


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [TEXT, json.dumps(json.loads(TEXT), indent=4, sort_keys=True), CODE],
    ids=["save", "indented", "code"],
)
def test_a_file_with_a_bom_or_crlf_loads(tmp_path, text, encoding):
    (tmp_path / "run").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert cc.load(str(tmp_path / "run")).history == GAME.history


BAD = {
    "save cut short": (TEXT[:200], "cut short"),
    "code cut short": (CODE[:-9], "cut short"),
    "code with more after it": (CODE + "aaaa", "other text follows"),
    "code with a stray sign": (CODE[:40] + "!" + CODE[41:], "'!' cannot be part"),
    "newer format": (edited(format=2), "newer version .*Upgrade"),
    "newer rules": (edited(rules_version=2), "newer version of The Lonely Dungeon"),
    "unknown game": (edited(game="os.system"), "Unknown game 'os.system'"),
    "another seed": (edited(seed=8), "edited. Step 1, .* not what the seed gives"),
    "illegal step": (edited(steps=["gaze"]), "edited. Step 1, 'gaze'"),
    "steps dropped": (edited(steps=json.loads(TEXT)["steps"][:4]), "checksum"),
    "more life": (edited(options={"die": 8, "life": 21}), "edited"),
    "bad option": (edited(options={"die": 1}), "die must be"),
    "wrong type": (edited(steps="x"), "'steps' cannot be 'x'"),
    "field missing": ('{"format": 1}', "'game' is missing"),
    "other json": ('{"cells": []}', "not a cardcrawl save"),
    "other file": (b"\x89PNG\r\n\x1a\n\xff", "a picture"),
    "code that holds no text": (packed(b"{\xff}"), "does not hold text"),
    "empty file": (b"", "empty"),
    "huge file": (b"{" + b" " * 2_000_000, "limit of 2,000,000"),
    "code that unpacks huge": (packed(b"{" + b" " * 50_000_000), "Unpacked.*limit"),
    "too many steps": (edited(steps=["gaze"] * 50_001), "limit of 50,000 steps"),
    "deep": ('{"a":' + "[" * 40 + "]" * 40 + "}", "32 levels"),
    "deep and cut short": ('{"a":' + "[" * 40, "32 levels"),
    "brackets in a text": (edited(game='\\"' + "[" * 40), "Unknown game"),
    "very deep": ('{"a":' + "[" * 500_000, "32 levels"),
    "huge number": ('{"format":' + "9" * 9000 + "}", "too long"),
    "neither path nor code": ("run.jsn", "no file 'run.jsn', and it is not a code"),
    "missing file named like a code": ("cardcrawl-run.json", "no file"),
    "not text": (7, "path or a code"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_save_or_code_names_the_cause(case):
    source, reason = BAD[case]
    with pytest.raises(cc.BadSave, match=reason):
        cc.load(source)


def test_no_cut_or_changed_letter_of_a_code_opens_another_game():
    for at in range(len(saves.CODE_PREFIX), len(CODE)):
        with pytest.raises(cc.BadSave):
            cc.load(CODE[:at])
        try:
            # Deflate has a few bits of padding that mean nothing.
            changed = cc.load(CODE[:at] + "ab"[CODE[at] == "a"] + CODE[at + 1 :])
        except cc.BadSave:
            continue
        assert changed.history == GAME.history


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "1e", "J", "gaze", "fight"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["die", "x"]), inner)
    ),
    max_leaves=6,
)


@given(st.data(), JSON)
def test_any_value_in_any_field_loads_playably_or_is_refused_cleanly(data, value):
    document = json.loads(saves.to_json(PUZZLE._as_save()))
    holder = data.draw(st.sampled_from([document, document["start"]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    try:
        game = cc.load(edited(json.dumps(document), resign=True))
    except cc.BadSave as refusal:
        assert "save" in str(refusal)
    else:
        assert cc.Game(game.state, 0, ["random"]).state.is_over


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "run.json"
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(cc.BadSave, match="No space left"):
        GAME.save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("precious", [path])


def test_a_folder_or_a_missing_one_is_named(tmp_path):
    with pytest.raises(cc.BadSave, match="No such file"):
        GAME.save(tmp_path / "missing" / "run.json")
    for attempt in GAME.save, cc.load:
        with pytest.raises(cc.BadSave, match="folder"):
            attempt(tmp_path)


def test_a_users_game_loads_when_its_class_is_given_and_a_users_bot_becomes_human():
    code = cc.Game(Nim(), 0, ["random", lambda view, rng: view.moves()[0]]).code()
    with pytest.raises(cc.BadSave, match=r"games=\[MyGame\]"):
        cc.load(code)
    with pytest.warns(UserWarning, match=r"cc.load\(code, seats=\['random', my_bot\]\)"):
        assert cc.load(code, games=[Nim]).seats == ("random", "human")


def test_a_users_bot_is_named_and_can_be_seated_again():
    def careful(view, rng):
        return view.moves()[0]

    game = cc.Game(cc.DungeonDealer(2), 3, ["human", careful])
    game.play(game.moves()[0])
    stored = Path(__file__).parents[1] / "fixtures" / "own-bot-v1.txt"
    with pytest.warns(UserWarning, match="'careful' as Wizard"):
        assert cc.load(stored).code() == game.code()
    seated = cc.load(stored, seats=["human", careful])
    for each in game, seated:
        each.play(each.moves()[0])
    assert seated.history == game.history
    for own_bots in [], {"2": "careful"}, {"1": 7}:
        document = {**json.loads(saves.to_json(game._as_save())), "own_bots": own_bots}
        with pytest.raises(cc.BadSave, match="own_bots"):
            cc.load(json.dumps(document))


def test_a_wrapped_game_that_was_saved_with_one_source_of_luck_keeps_it():
    code, *steps = (Path(__file__).parents[1] / "fixtures/wrapped-v1.txt").read_text().splitlines()
    game = cc.load(code, games=[WrappedDungeon])
    assert [record.step for record in game.history] == steps
    game.undo()
    game.redo()
    assert cc.load(game.code(), games=[WrappedDungeon]).history == game.history
    fresh = cc.Game(WrappedDungeon(), game.seed)
    assert [record.step for record in fresh.history] != steps[:4]
