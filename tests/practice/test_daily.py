import datetime

import pytest

import cardcrawl as cc
from cardcrawl.practice.daily import day_of

DAY = datetime.date(2027, 1, 5)


def seed_of(text):
    return cc.Game("lonely-dungeon", text).seed


def test_a_word_is_the_same_seed_in_every_release():
    # 10**11 plus the SHA-256 of "class7b", modulo 9 * 10**11.
    assert seed_of("class 7B") == 293863160150 != seed_of("class 7C")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("class 7B", " CLASS\u00a07b\n"),
        ("class 7B", "class７Ｂ\u200b"),
        ("Caf\u00e9", "CAFE\u0301"),
        ("Straße", "STRASSE"),
        (7, " 007 "),
        (1000, "１ ０００"),
        (cc.MANUAL, "Manual"),
    ],
)
def test_case_spacing_and_unicode_form_make_no_other_deal(one, other):
    assert seed_of(one) == seed_of(other)


@pytest.mark.parametrize("text", ["", "  ", "-5", "1.5", "1,000", "9" * 20, "9" * 5000])
def test_text_that_is_no_seed_is_refused(text):
    with pytest.raises(cc.CardcrawlError, match=r"seed (must be|is blank. Give) a whole number"):
        seed_of(text)


def test_a_word_seeds_a_save_and_a_simulation():
    game = cc.Game("lonely-dungeon", "class 7B")
    assert cc.load(game.code()).state == game.state
    first, second = (cc.simulate(cc.DungeonDealer(), "random", 2, seed=it) for it in ("ab", "A b"))
    assert first.equals(second)


@pytest.mark.parametrize("name", ["lonely-dungeon", "tower-of-aces", "tesselate-crypt"])
def test_a_date_gives_one_deal_which_is_known_again(name):
    deal = cc.daily(name, DAY)
    assert deal.seed == cc.daily(name, "2027-01-05").seed == 2027010500
    assert cc.daily(name, datetime.datetime(2027, 1, 6, 23, 59)).seed == 2027010600
    assert day_of(cc.load(deal.code())) == DAY
    assert day_of(cc.Game(name, 2027010501)) is day_of(cc.Game(name, 2027019900)) is None


def test_today_is_the_default():
    before, found = datetime.date.today(), day_of(cc.daily("lonely-dungeon"))
    assert found in (before, datetime.date.today())


def test_a_deal_that_is_lost_before_the_first_move_is_skipped():
    days = (DAY + datetime.timedelta(n) for n in range(20_000))
    day = next(it for it in days if cc.Game("lonely-dungeon", f"{it:%Y%m%d}00").state.is_over)
    assert cc.daily("lonely-dungeon", day).moves()
    assert day_of(cc.daily("lonely-dungeon", day)) == day


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["dungeon-dealer"], "a game for one"), (["lonely-dungeon", "5/1/27"], "must be a date")],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.daily(*arguments)
