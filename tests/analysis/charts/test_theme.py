import base64
import json

import altair as alt
import pytest

from cardcrawl.analysis.charts import theme

LIVE = "application/vnd.vegalite.v5+json"


def plain():
    data = theme.inline([{"x": 1 / 3}])
    return alt.Chart(data, title="<b>Bars</b>").mark_bar().encode(x="x:Q")


def test_a_bundle_needs_no_network_and_is_the_same_each_time():
    shown = theme.bundle(theme.themed(plain()))
    assert shown == theme.bundle(theme.themed(plain()))
    assert set(shown) == {LIVE, "image/png", "text/plain"}
    assert base64.b64decode(shown["image/png"]).startswith(b"\x89PNG")
    assert "/v5" in shown[LIVE]["$schema"] and '"url"' not in json.dumps(shown[LIVE])


@pytest.mark.parametrize(
    "follow_up",
    [
        lambda chart: chart.properties(width=90),
        lambda chart: chart.configure_axis(grid=False),
        lambda chart: (chart | chart) & chart,
        lambda chart: chart + plain(),
    ],
)
def test_a_chart_made_from_a_themed_one_shows_offline(follow_up):
    assert follow_up(theme.themed(plain()))._repr_mimebundle_()[LIVE]["config"]["font"]


def test_a_users_renderer_and_other_charts_are_left_alone():
    theme.themed(plain())
    assert set(plain()._repr_mimebundle_()) == {"text/html"}
    for name, kind in (("json", "application/json"), ("default", "text/html")):
        with alt.renderers.enable(name):
            shown = theme.shown_as(theme.themed(plain()), "words")
            data = shown[0] if isinstance(shown, tuple) else shown
            assert set(data) == {kind, "text/plain"} and data["text/plain"] == "words"


def test_text_stays_text_in_svg():
    picture = theme.svg(theme.themed(plain()))
    assert "&lt;b&gt;Bars" in picture and "<b>" not in picture
