"""What cardcrawl adds to a Jupyter server: the command's, and Binder's by way of `postBuild`."""

import re
from typing import Any, Final

from jupyter_server.serverapp import ServerApp
from tornado.web import RedirectHandler

from cardcrawl.cli import page
from cardcrawl.cli.kernels import KernelSweeper

_NEWS_PLUGIN: Final = "@jupyterlab/apputils-extension:announcements"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # Extensions load in the order of their names, so these routes come before Voilà's.
    base = re.escape(server.base_url)
    routes = [
        (base + re.escape(page.PATH), page.AppPage),
        # Voilà would give the folder's pictures to anyone, where Jupyter asks for the token.
        (
            base + "voila/files/(.*)",
            RedirectHandler,
            {"url": server.base_url + "files/{0}", "permanent": False},
        ),
    ]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
    server.io_loop.add_callback(KernelSweeper(parent=server).run, server.kernel_manager)
    _hide_news(server.web_app.settings)
    for name in "mathjax_url", "mathjax_config":  # with neither, Voilà uses the MathJax it ships
        server.web_app.settings.setdefault(name, None)


def _hide_news(settings: dict[str, Any]) -> None:
    """JupyterLab's question about news would cover the board."""
    earlier = settings.get("page_config_hook")

    def hook(handler: object, config: dict[str, Any]) -> dict[str, Any]:
        config = earlier(handler, config) if earlier else config
        return {**config, "disabledExtensions": [*config["disabledExtensions"], _NEWS_PLUGIN]}

    settings["page_config_hook"] = hook
