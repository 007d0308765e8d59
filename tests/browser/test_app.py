"""The servers that the `cardcrawl` command starts: the app, and JupyterLab."""

import http.client
import json
import re
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

import cardcrawl as cc
from cardcrawl.cli import notebooks
from tests.browser.harness import TablePage, new_page, open_notebook, serve

APP = "voila/render/notebooks/play.ipynb"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The app under a prefix, with a token of its own making and a play notebook of no use."""
    home = tmp_path_factory.mktemp("app")
    (home / "work" / "notebooks").mkdir(parents=True)
    (home / "work" / notebooks.PLAY).write_text("damaged")
    (home / "work" / "mine.png").write_text("a picture")
    opener = f"{sys.executable} -c 'import sys; print(\"Opened\", sys.argv[1])' %s"
    options = {"flags": ["--allow-root"], "JUPYTER_TOKEN": None, "BROWSER": opener}
    with serve(home, app=True, prefix="/user/ada", **options) as server:
        server.opened = logged(server, r"Opened (\S+)\n")
        server.printed = logged(server, r"(http://\S+token=\w+)\n")
        server.token = server.printed.partition("token=")[2]
        yield server


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    flags = "--no-browser", "--KernelSweeper.seconds=1"
    with serve(tmp_path_factory.mktemp("lab"), flags=flags) as server:
        (server.folder / "mine.png").write_text("a picture")
        yield server


@pytest.fixture(scope="module")
def table(browser, app):
    """The table in the page that the command opened."""
    page = new_page(browser, app, 1366, 680)
    page.goto(app.opened)
    yield TablePage(page)
    page.context.close()


def eventually(find):
    for _ in range(600):
        if found := find():
            return found
        time.sleep(0.1)
    pytest.fail("It never happened.")


def logged(server, pattern):
    return eventually(lambda: re.search(pattern, server.log.read_text()))[1]


def ask(server, path, method="GET", token=False, **headers):
    """The status at the end of any redirects, or "login" if they lead there."""
    address = f"{urlsplit(server.url).path}/{path}"
    if token:
        headers["Authorization"] = f"token {server.token}"
    while "/login" not in address:
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request(method, address, headers=headers)
        with connection.getresponse() as reply:
            if reply.status != 302:
                return reply.status
            address = reply.headers["Location"]
    return "login"


def kernel_of(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


@pytest.mark.parametrize("kind", ["app", "lab"])
def test_nothing_is_given_without_the_token_or_to_another_host(kind, request):
    server = request.getfixturevalue(kind)
    kernels = server.log.read_text().count("Kernel started")
    for path in "", APP, "voila/files/mine.png", "files/mine.png":
        assert ask(server, path) in ("login", 403, 404), path
        assert ask(server, path, token=True, Host="other.invalid") == 403, path
    assert ask(server, APP) == "login"
    assert server.log.read_text().count("Kernel started") == kernels


def test_the_app_serves_no_files_terminals_or_other_notebooks_even_with_the_token(app):
    paths = "lab", "api/contents", "files/mine.png", "api/terminals", "api/kernels", "voila/tree"
    for path in *paths, "voila/render/notebooks/odds.ipynb":
        assert ask(app, path, token=True) == 404, path


def test_the_app_listens_where_it_is_told(app):
    assert app.printed.startswith(f"{app.url}/{APP}")
    sockets = psutil.Process(app.process.pid).net_connections()
    assert [tuple(it.laddr) for it in sockets if it.status == "LISTEN"] == [("127.0.0.1", app.port)]


def test_the_app_shows_a_live_game_with_no_click(table, app):
    table.wait_until_painted()
    table.button("New game").click()
    table.root.get_by_label("Seed").fill("7")
    table.button("Start").click()
    game = cc.Game(cc.LonelyDungeon(), seed=7)
    table.shows(game.state)
    table.play(game.state.check("fight 3b"))
    game.play("fight 3b")
    table.shows(game.state)

    page = table.page
    assert page.title() == "cardcrawl" and page.outside == [] and app.token not in page.url
    expect(page.get_by_role("link", name="the course")).to_have_count(0)
    children = psutil.Process(app.process.pid).children()
    folders = {Path(it.cwd()) for it in children if kernel_of(page) in str(it.cmdline())}
    assert folders == {(app.folder / "notebooks").resolve()}


def test_the_page_fits_the_screen_and_follows_its_colours(table):
    page = table.page
    expect(page.locator("meta[name=viewport]")).to_have_attribute(
        "content", re.compile("width=device-width")
    )
    for width, height in (400, 740), (1366, 680):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#rendered_cells")).to_have_js_property("scrollWidth", width)
        box = table.root.bounding_box()
        assert 2 * box["x"] + box["width"] == width and 0 < box["y"] <= 8
        assert box["width"] == 384 or width > 400
    for scheme, ground, ink in ("dark", 17, 255), ("light", 255, 0):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("#rendered_cells")).to_have_css(
            "background-color", f"rgb({ground}, {ground}, {ground})"
        )
        expect(table.root).to_have_css("color", f"rgb({ink}, {ink}, {ink})")


def test_a_reload_ends_the_old_kernel_and_a_page_that_lost_its_own_gets_another(browser, app):
    page = browser.new_page()  # the harness's pages drop what is sent while they unload
    page.goto(app.printed)
    TablePage(page)
    first = kernel_of(page)
    page.reload()
    TablePage(page)
    assert ask(app, f"api/kernels/{first}", token=True) == 404

    app.api(f"api/kernels/{kernel_of(page)}", "DELETE")
    with page.expect_navigation():
        page.mouse.click(1, 1)
    TablePage(page).wait_until_painted()
    page.close()


def test_the_kernel_of_a_page_that_never_loaded_is_swept_and_a_notebooks_is_not(lab):
    session = {"path": "mine.ipynb", "type": "notebook"}
    mine = json.loads(lab.api("api/sessions", "POST", session))["kernel"]["id"]
    assert ask(lab, APP, token=True) == 200
    eventually(lambda: len(json.loads(lab.api("api/kernels"))) < 2)
    assert [it["id"] for it in json.loads(lab.api("api/kernels"))] == [mine]
    lab.stop_kernels()


def test_jupyterlab_shows_no_news_and_its_saving_is_no_edit(open_page, lab):
    page, play = open_page(), lab.folder / notebooks.PLAY
    open_notebook(page, f"{lab.url}/?token={lab.token}")
    stamp = nbformat.read(play, as_version=4).metadata.cardcrawl
    for cell in range(len(nbformat.read(play, as_version=4).cells)):
        page.keyboard.press("Shift+Enter")
        page.wait_for_function(f"jupyterapp.shell.currentWidget.content.activeCellIndex > {cell}")
    TablePage(page).wait_until_painted()
    assert not page.evaluate("jupyterapp.hasPlugin('@jupyterlab/apputils-extension:announcements')")
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert not list(lab.folder.parent.glob("config/labconfig/*"))

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    saved = nbformat.read(play, as_version=4)
    assert saved.cells[0].outputs
    assert saved.cells[-1].source == "" and saved.metadata.cardcrawl == stamp
    assert notebooks.update(lab.folder) == []
