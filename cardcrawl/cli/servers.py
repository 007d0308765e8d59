"""JupyterLab and the app. Both are Jupyter's server, with its flags, token and Host check."""

import os
import re
import warnings
from pathlib import Path
from typing import Any, Final

from jupyter_server.base.handlers import Template404
from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from cardcrawl.cli import extension, page
from cardcrawl.cli.notebooks import PLAY

_APP_NEEDS: Final = (
    "",
    re.escape(page.PATH),
    "login",
    "logout",
    r"favicon\.ico",
    "static/.*",
    "api/kernels/[^/]+(?:/channels)?",
    "voila/(?:static|templates|labextensions|api/shutdown)/.*",
)


class AppServer(ServerApp):
    """Answers only what the app's page asks for: no files, terminals or other notebooks."""

    def init_webapp(self) -> None:
        super().init_webapp()
        all_else = f"{re.escape(self.base_url)}(?!(?:{'|'.join(_APP_NEEDS)})$).*"
        self.web_app.add_handlers(".*$", [(all_else, Template404)])  # type: ignore[no-untyped-call]


def run_app(folder: Path, flags: list[str]) -> None:
    server = _server(AppServer, folder, "voila.server_extension", open_browser=True)
    server.update_config(Config(ServerApp={"default_url": f"/{page.PATH}"}))
    server.initialize(flags, find_extensions=False)
    server.start()


def run_lab(folder: Path, flags: list[str]) -> None:
    server = _server(ServerApp, folder, "jupyterlab")
    server.update_config(Config(LabApp={"default_url": f"/lab/tree/{PLAY}"}))
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]


def _server(kind: type[ServerApp], folder: Path, front_end: str, **defaults: Any) -> ServerApp:
    """The process's one server, which JupyterLab takes up in place of making its own.

    What is in its `config` yields to flags, but not to the user's settings files.
    """
    os.chdir(folder)
    # Importing Voilà turns these on, and they are about Jupyter's own code.
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    return kind.instance(
        # Root is the only user in most containers.
        config=Config(ServerApp={"root_dir": str(folder), "allow_root": True}),
        jpserver_extensions={extension.__name__: True, front_end: True},
        **defaults,
    )
