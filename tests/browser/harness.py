"""A real Jupyter server on loopback, and a page object for a table in it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from cardcrawl.games.lonely_dungeon.rules.moves import basket

PATIENCE = 90_000
expect.set_options(timeout=30_000)


def find_chromium(playwright):
    names = "chromium", "chromium-browser", "google-chrome", "chrome"
    paths = [os.environ.get("CARDCRAWL_CHROMIUM"), *map(shutil.which, names)]
    paths.append(playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


class Server:
    """Where a server is, or will be. `prefix` is such as "/user/ada", with no slash at its end."""

    def __init__(self, folder, prefix="", port=0):
        self.folder = folder
        self.token = secrets.token_hex(8)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = port or probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}{prefix}"

    def api(self, path, method="GET", body=None):
        data = None if body is None else json.dumps(body).encode()
        address = f"{self.url}/{path}?token={self.token}"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(address, data, method=method), timeout=60) as reply:
            return reply.read()

    @contextmanager
    def running(self, command, environment, cwd, log):
        """Run the command that serves this address."""
        self.log = log
        with log.open("w") as out:
            self.process = subprocess.Popen(
                command, env=environment, cwd=cwd, stdout=out, stderr=out
            )
        try:
            _wait_for_port(self.port, self.process, log)
            yield self
        finally:
            self.process.terminate()
            self.process.wait(30)

    def stop_kernels(self):
        for session in json.loads(self.api("api/sessions")):
            self.api(f"api/sessions/{session['id']}", "DELETE")

    def notebook(self, *cells):
        """Write a notebook, and return the address that opens it in a fresh workspace."""
        name = f"n{secrets.token_hex(4)}"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        book = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
        book.cells = [nbformat.v4.new_code_cell(source) for source in cells]
        nbformat.write(book, self.folder / f"{name}.ipynb")
        return f"{self.url}/lab/workspaces/{name}/tree/{name}.ipynb?token={self.token}"


def serve(home, app=False, python=sys.executable, prefix="", flags=("--no-browser",), **variables):
    """Run the `cardcrawl` command, with Jupyter's settings and the store apart from the user's.

    `variables` go into its environment, and None takes one out.
    """
    server = Server(home / "work", prefix)
    variables = {
        **os.environ,
        "CARDCRAWL_STORE": home / "store",
        "JUPYTER_TOKEN": server.token,
        "JUPYTER_CONFIG_DIR": home / "config",
        "JUPYTER_RUNTIME_DIR": home / "runtime",
        "JUPYTERLAB_SETTINGS_DIR": home / "settings",
        "JUPYTERLAB_WORKSPACES_DIR": home / "workspaces",
        **variables,
    }
    environment = {name: str(value) for name, value in variables.items() if value is not None}
    command = [python, "-m", "cardcrawl", "--dir", server.folder, *flags]
    command += ["--ip=127.0.0.1", f"--port={server.port}", f"--ServerApp.base_url={prefix}/"]
    if app:
        command += ["--app"]
    else:
        command += ["--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    return server.running(command, environment, home, home / "server.log")


def _wait_for_port(port, process, log):
    for _ in range(900):
        if process.poll() is not None:
            break
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")


def new_page(browser, server, width=1400, height=1000, **options):
    """A page that can reach the server and nothing else. `page.outside` lists what it tried."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    page.outside = []

    def refuse(route):
        page.outside.append(route.request.url)
        route.abort()

    context.route(lambda url: url.startswith("http") and not url.startswith(server.url), refuse)
    return page


def open_notebook(page, url):
    page.goto(url)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )


def lab_command(page, name, **arguments):
    page.evaluate(
        "([name, args]) => { jupyterapp.commands.execute(name, args) }", [name, arguments]
    )


def run_python(page, code):
    """Run code in the notebook's kernel, and return what it printed."""
    return page.evaluate(
        """async (code) => {
          const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
          const future = kernel.requestExecute({ code });
          let out = "";
          future.onIOPub = ({ content }) => { out += content.text ?? content.evalue ?? ""; };
          await future.done;
          return out.trim();
        }""",
        code,
    )


class TablePage:
    """One table, driven as a person would drive it."""

    def __init__(self, page, number=0):
        self.page = page
        self.root = page.locator(".cc-table").nth(number)
        self.canvas = self.root.locator("canvas:visible")
        self.prompt = self.root.locator(".cc-prompt")
        self.status = self.root.locator(".cc-status")
        self.panel = self.root.locator(".cc-panel")
        self.root.locator("canvas[data-board]").first.wait_for(state="attached")
        self.root.and_(page.locator("[data-ready][data-welcomed]")).wait_for()

    def button(self, name, exact=True):
        return self.root.get_by_role("button", name=name, exact=exact)

    def shows(self, state):
        """Wait until the table shows this state."""
        expect(self.canvas).to_have_attribute("aria-label", str(state))

    def spot(self, label):
        """The middle of the hot spot whose label starts so, in the canvas's CSS pixels."""
        handle = self.page.wait_for_function(
            """([canvas, label]) => {
              const { width, spots } = JSON.parse(canvas.dataset.board);
              const spot = spots.find(([text]) => text.startsWith(label));
              const unit = canvas.clientWidth / width;
              const [, x, y, w, h] = spot ?? [];
              if (canvas.closest("[data-settling]")) return null;
              return spot && { x: (x + w / 2) * unit, y: (y + h / 2) * unit };
            }""",
            arg=[self.canvas.element_handle(), label],
            timeout=30_000,
        )
        return handle.json_value()

    def click(self, label):
        self.canvas.click(position=self.spot(label))

    def tap(self, label):
        self.page.wait_for_timeout(550)  # sooner, one near the last tap would be half a double tap
        self.canvas.tap(position=self.spot(label))

    def wait_until_painted(self):
        """Wait for paper-coloured pixels: a blank or frozen canvas has none."""
        self.page.wait_for_function(
            """(canvas) => {
              const { width, height } = canvas;
              const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
              let paper = 0;
              for (let at = 0; at < data.length; at += 400) paper += data[at + 1] > 220;
              return paper > 200;
            }""",
            arg=self.canvas.element_handle(),
            polling=100,
        )

    def play(self, move, click=None):
        """Make a move of The Lonely Dungeon on the canvas."""
        click = click or self.click
        if move.verb == "buy":
            potions, coins = basket(move)
            for label in [f"potion {it.name}" for it in potions] + [it.name for it in coins]:
                click(f"Pick {label}")
            click("Buy ")
        elif move.verb in ("top", "bottom"):
            click(f"Put {move.args[0].name} on the {move.verb}")
        else:
            click(" ".join([move.verb.capitalize(), *(card.name for card in move.args)]))


def run_cells(page, lab, *cells):
    """Open a new notebook of these cells, and run them all."""
    open_notebook(page, lab.notebook("import cardcrawl as cc", *cells))
    lab_command(page, "notebook:run-all-cells")
