"""Build the checkout as Binder would, and play in it: python -m tests.binder_check [FOLDER]

It needs micromamba and Chromium. FOLDER holds the environment, which the next run reuses unless
binder/environment.yml has changed, a copy of the checkout, the logs and some screenshots.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

import cardcrawl as cc
from tests.browser.harness import (
    PATIENCE,
    Server,
    TablePage,
    find_chromium,
    lab_command,
    new_page,
    open_notebook,
)

CHECKOUT = Path(__file__).parents[1]
PLAY, LESSON = "notebooks/play.ipynb", "tutorials/01-sample-spaces.ipynb"

# From the Python 3.11 lock file of repo2docker 2026.4.0, which updates these with our file.
BASE = [
    "python=3.11",
    "pip",
    "ipykernel=7.0.1",
    "ipywidgets=8.1.7",
    "jupyter_server=2.17.0",
    "jupyter-resource-usage=1.2.0",
    "jupyterhub-singleuser=5.4.0",
    "jupyterlab=4.4.9",
    "notebook=7.4.7",
]
BASE_FROM_PYPI = ["jupyter-offlinenotebook==0.3.2"]  # not every mirror of conda-forge has it


class Binder:
    """An environment, and the home folder that every launch starts with."""

    def __init__(self, folder):
        self.folder = folder
        self.env, self.home, self.image = folder / "env", folder / "home", folder / "image"

    def variables(self, **more):
        """Those of a process in the image, with none that lead back to this user's files."""
        ours = "CARDCRAWL", "IPYTHON", "JUPYTER", "NUMBA", "PYTHON", "VIRTUAL_ENV", "XDG"
        kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        path = f"{self.env / 'bin'}{os.pathsep}{os.environ['PATH']}"
        return {**kept, "PATH": path, "HOME": str(self.home), **more}

    def build_environment(self):
        ours, built = CHECKOUT / "binder" / "environment.yml", self.env / "built-from.txt"
        recipe = "\n".join([*BASE, *BASE_FROM_PYPI, ours.read_text()])
        if built.exists() and built.read_text() == recipe:
            return
        shutil.rmtree(self.env, ignore_errors=True)
        here = "--yes", "--prefix", self.env
        run("micromamba", "create", *here, "--override-channels", "-c", "conda-forge", *BASE)
        run(self.env / "bin" / "python", "-m", "pip", "install", *BASE_FROM_PYPI)
        (self.env / "conda-meta" / "history").write_text("")  # as repo2docker does, to unpin them
        run("micromamba", "env", "update", *here, "--file", shutil.copy(ours, self.folder))
        built.write_text(recipe)

    def build_image(self):
        for folder in self.home, self.image:
            shutil.rmtree(folder, ignore_errors=True)
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
            if (CHECKOUT / name).is_file():
                (self.home / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, self.home / name)
        (self.env / "etc/jupyter/jupyter_server_config.d/cardcrawl.json").unlink(missing_ok=True)
        refused = self.post_build(with_broken="icepool")
        assert refused.returncode and "conflicting" in refused.stderr, refused.stderr
        built = self.post_build(with_broken="unused")
        assert built.returncode == 0, built.stderr
        shutil.copytree(self.home, self.image)

    def post_build(self, with_broken):
        """Run postBuild where a package of this name seems to need an ancient JupyterLab."""
        with tempfile.TemporaryDirectory() as path:
            record = Path(path, f"{with_broken}-2.9.dist-info")
            record.mkdir()
            fields = f"Name: {with_broken}\nVersion: 2.9\nRequires-Dist: jupyterlab<1\n"
            (record / "METADATA").write_text(f"Metadata-Version: 2.1\n{fields}")
            variables = self.variables(PYTHONPATH=path)
            command = self.home / "binder" / "postBuild"
            return subprocess.run(
                command, cwd=self.home, env=variables, capture_output=True, text=True
            )

    @contextmanager
    def launch(self, user, port=0):
        """A server on a fresh disk. Give an earlier one's port to be the same site to a browser."""
        shutil.rmtree(self.home)
        shutil.copytree(self.image, self.home)
        server = Server(self.home, f"/user/{user}", port)
        command = [self.home / "binder" / "start", "jupyter-lab", f"--port={server.port}"]
        for app in "NotebookApp", "ServerApp":  # BinderHub's arguments
            command += [f"--{app}.base_url=/user/{user}/", f"--{app}.token={server.token}"]
            command += [f"--{app}.trust_xheaders=True"]
        # Ours: BinderHub listens on every address, and has no browser to open or to drive.
        command += ["--ip=127.0.0.1", "--allow-root", "--no-browser", "--expose-app-in-browser"]
        command += ["--LabApp.extension_manager=readonly"]
        with server.running(command, self.variables(), self.home, self.folder / f"{user}.log"):
            yield server


def run(*command):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(command, check=True, env=variables)


def open_in_lab(page, server, notebook):
    workspace = f"lab/workspaces/{Path(notebook).stem}"  # or the last notebook would reopen too
    open_notebook(page, f"{server.url}/{workspace}/tree/{notebook}?token={server.token}")
    lab_command(page, "notebook:run-all-cells")


def open_in_voila(page, server, notebook):
    page.goto(f"{server.url}/voila/render/{notebook}?token={server.token}")


def whole_game():
    game = cc.Game(cc.LonelyDungeon(), seed=7)
    while game.moves():
        game.play(game.moves()[0])
    return game


def play_a_game(page):
    table = TablePage(page)
    table.wait_until_painted()
    table.button("New game").click()
    table.root.get_by_label("Seed").fill("7")
    table.button("Start").click()
    for before, step, _ in whole_game().history:
        if before.to_act == 0:
            table.shows(before)
            table.play(step)
    find_the_game(page)


def find_the_game(page):
    TablePage(page).shows(whole_game().state)


def answer_an_exercise(page):
    box = page.locator(".cc-exercise[data-ready]").first
    box.get_by_label("Answer").fill("1/4")
    box.get_by_role("button", name="Check").click()
    find_the_answer(page)


def find_the_answer(page):
    expect(page.locator(".cc-exercise").first).to_contain_text("Right: 1/4", timeout=PATIENCE)


def memory(server):
    jupyter = psutil.Process(server.process.pid)
    own, *kernels = (round(it.memory_info().rss / 1e6) for it in [jupyter, *jupyter.children()])
    return f"the server holds {own} MB, and its kernels {kernels}"


def check(binder, browser):
    """Play and answer; then find both on a new Binder, which has only the browser to go by."""
    visits = [(play_a_game, answer_an_exercise), (find_the_game, find_the_answer)]
    for front_end, open_in in ("lab", open_in_lab), ("voila", open_in_voila):
        site = Server(binder.home)
        # Tall, since JupyterLab draws only the cells that are in sight.
        page = new_page(browser, site, 1400, 4000, reduced_motion="reduce")
        for number, acts in enumerate(visits):
            with binder.launch(f"{front_end}-{number}", site.port) as server:
                for notebook, act in zip((PLAY, LESSON), acts, strict=True):
                    page.outside.clear()
                    try:
                        open_in(page, server, notebook)
                        act(page)
                    finally:
                        page.screenshot(path=binder.folder / f"{front_end}-{act.__name__}.png")
                    expect(page.get_by_text("official Jupyter news")).to_have_count(0)
                    if (open_in, notebook) == (open_in_voila, PLAY):
                        assert page.title() == "cardcrawl" and not page.outside, page.outside
                    print(f"{front_end}, {act.__name__}: passed; {memory(server)}", flush=True)
                page.goto("about:blank")
        page.context.close()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.binder_check", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=CHECKOUT / "build" / "binder")
    folder = parser.parse_args().folder.resolve()
    mark = folder / ".binder-check"
    if folder.exists() and any(folder.iterdir()) and not mark.exists():
        parser.error(f"{folder} holds other files, and this check deletes what it finds there")
    folder.mkdir(parents=True, exist_ok=True)
    mark.touch()
    binder = Binder(folder)
    binder.build_environment()
    binder.build_image()
    print("postBuild: passed", flush=True)
    with sync_playwright() as playwright:
        check(binder, playwright.chromium.launch(executable_path=find_chromium(playwright)))


if __name__ == "__main__":
    main()
