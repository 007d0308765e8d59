"""`cardcrawl site` on a plain web server, under a sub-path, with Python in WebAssembly."""

import json
import os
import shutil
import sys
from types import SimpleNamespace

import ipywidgets
import pytest
from playwright.sync_api import expect

import cardcrawl as cc
from cardcrawl import cli
from cardcrawl.cli import site as site_command
from cardcrawl.cli import wheels
from tests import pyodide
from tests.browser.harness import PATIENCE, Server, TablePage, find_chromium, run_python

pytestmark = pytest.mark.skipif(ipywidgets.__version__ < "8", reason="a site takes ipywidgets 8")

KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
# NumPy's plain integers have only 32 bits there, and the Dealer keeps 52 cards in one.
ADVICE = """
import cardcrawl as cc
from cardcrawl.analysis.advice import Advice
dealer = cc.DungeonDealer(skills=True)
for rules in cc.LonelyDungeon(), dealer, cc.TowerOfAces(), cc.TesselateCrypt():
    state = cc.Game(rules, 3, ["human"] * rules.players).state
    ranking = Advice(state.view(state.to_act), 0.05).ranking(rules.default_goal)
    print([(str(move), round(value[0], 4)) for move, value in ranking.items()])
"""
AS_ANOTHER_TAB = """localStorage["cardcrawl-owner"] = "Bo";
dispatchEvent(new StorageEvent("storage", { key: "cardcrawl-owner" }))"""
FIGURE = 'cc.course.sliders(lambda n: cc.course.bars({n: 1}, f"Only {n}"), n=(1, 2))'


def build(www):
    """The site goes in www/class, and takes the Pyodide that is in www/pyodide."""
    cli.main(["site", str(www / "class")])
    file = www / "class" / "jupyter-lite.json"
    whole = json.loads(file.read_bytes())
    settings = whole["jupyter-config-data"]
    settings["exposeAppInBrowser"] = True
    settings["litePluginSettings"][KERNEL]["pyodideUrl"] = "/pyodide/pyodide.mjs"
    file.write_text(json.dumps(whole))


def serve(www):
    server = Server(www)
    command = [sys.executable, "-m", "http.server", "--bind=127.0.0.1", str(server.port)]
    return server.running(command, None, www, www / "server.log")


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    if not shutil.which("npm") and not os.environ.get("CARDCRAWL_REQUIRE_BROWSER"):
        pytest.skip("the site's tests fetch Pyodide with npm")
    www = tmp_path_factory.mktemp("www")
    build(www)
    lock = pyodide.copy_into(www / "pyodide")
    with serve(www) as server:
        server.lock = lock
        yield server


@pytest.fixture
def page(browser):
    """Not by `new_page`: to hold up each request would slow every file that Python looks for."""
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    path = find_chromium(SimpleNamespace(chromium=browser.browser_type))
    own = browser.browser_type.launch(executable_path=path, args=[only_loopback])
    page = own.new_page(reduced_motion="reduce", viewport={"width": 1400, "height": 1400})
    page.set_default_timeout(3 * PATIENCE)
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    own.close()


def run_first_cell(page):
    page.get_by_text("Python (Pyodide) | Idle").wait_for(state="attached")
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")


def test_pyodide_has_what_we_require_and_the_site_carries_only_what_it_lacks(site):
    theirs = site.lock["packages"]
    for needed in wheels.requirements():
        assert (needed.name in theirs) == (needed.name in wheels.FROM_PYODIDE), needed
        assert needed.name not in theirs or theirs[needed.name]["version"] in needed.specifier


def test_a_rebuilt_site_replaces_saved_notebooks_unless_they_were_edited(page, site, monkeypatch):
    def first_cells(script="", notebooks=("01-sample-spaces", "10-markov-chains")):
        """Open both notebooks on a new page, run the script, and save them."""
        page.goto(f"{site.url}/class/lab/index.html")
        page.wait_for_function("window.jupyterapp?.commands.hasCommand('docmanager:open')")
        return page.evaluate(
            f"""async (names) => {{
              await jupyterapp.restored;
              const cells = [];
              for (const name of names) {{
                const path = `tutorials/${{name}}.ipynb`, kernel = {{ shouldStart: false }};
                const {{ context }} = await jupyterapp.commands.execute(
                  "docmanager:open", {{ path, kernelPreference: kernel }});
                await context.ready;
                const cell = context.model.cells.get(0).sharedModel;
                {script}
                await context.save();
                cells.push(cell.getSource().split("\\n")[0]);
              }}
              return cells;
            }}""",
            [*notebooks],
        )

    def corrected(notebook, as_usual=site_command._for_the_site):
        first = notebook["cells"][0]
        first["source"] = ["# Corrected\n", *first["source"]]  # a heading, or a comment
        return as_usual(notebook)

    first_cells("if (cells.length) cell.setSource('My own');")
    monkeypatch.setattr(site_command, "_for_the_site", corrected)
    build(site.folder)
    assert first_cells() == ["# Corrected", "My own"]


def test_a_game_from_the_front_page_through_a_reload_and_then_advice_and_a_chart(
    page, site, capsys
):
    page.goto(f"{site.url}/class/")
    run_first_cell(page)
    table, game = TablePage(page), cc.Game(cc.LonelyDungeon(), 7)
    table.button("New game").click()
    table.root.get_by_label("Seed").fill("7")
    table.button("Start").click()

    def move():
        table.shows(game.state)
        table.wait_until_painted()
        step = game.rules.bots["greedy"](game.state.view(0), None)
        table.play(step)
        game.play(step)
        table.shows(game.state)

    move()
    assert run_python(page, "print(cc.store.store.current_store().is_whole)") == "True"
    table.button("Hint").click()
    expect(table.status).to_contain_text("Hint: ")
    page.reload()
    run_first_cell(page)
    table = TablePage(page)
    move()

    page.evaluate(AS_ANOTHER_TAB)
    expect(table.root).to_contain_text("for Bo.")

    capsys.readouterr()
    exec(ADVICE, {})
    assert run_python(page, ADVICE) == capsys.readouterr().out.strip()

    page.locator(".jp-CodeCell .cm-content").first.fill(FIGURE)
    page.keyboard.press("Shift+Enter")
    picture = page.locator("cc-chart img[alt='Only 1'][src]")
    assert "Only%201" in picture.get_attribute("src")
    page.wait_for_function("(image) => image.naturalWidth > 400", arg=picture.element_handle())
