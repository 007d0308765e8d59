"""Fitting the weights of the hints."""

import json
import math

import numpy as np
import pytest

import cardcrawl as cc
from cardcrawl.games.tesselate_crypt import training
from cardcrawl.games.tesselate_crypt.bots.estimates import features
from cardcrawl.games.tesselate_crypt.rules.state import board_of


def test_a_constant_is_fitted_to_the_log_odds():
    cleared = np.array([1.0, 1, 1, 0] * 50_000)
    (weight,) = training.fit(np.ones((len(cleared), 1)), cleared)
    assert weight == pytest.approx(math.log(3), abs=0.01)


def test_a_run_writes_a_weight_for_each_feature_to_its_folder(tmp_path):
    training.main([str(tmp_path / "new"), "--games", "2"])
    weights = json.loads((tmp_path / "new" / "weights.json").read_text())
    assert [*weights] == [*features(board_of(cc.TesselateCrypt().position()))]
    with pytest.raises(cc.CardcrawlError, match="--games"):
        training.main([str(tmp_path), "--games", "1"])
