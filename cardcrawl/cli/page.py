"""The app's page: Voilà, showing a notebook of our own in place of the user's play notebook."""

from pathlib import Path
from types import SimpleNamespace
from typing import Any, Final

from nbformat import v4
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from cardcrawl.cli.notebooks import PLAY

PATH: Final = f"voila/render/{PLAY}"

_SOURCE: Final = "import cardcrawl as cc\n\ntable = cc.play()\ntable"
_KERNEL: Final = {"name": "python3", "display_name": "Python 3", "language": "python"}


class AppPage(TornadoVoilaHandler):  # type: ignore[misc]
    def initialize(self) -> None:
        voilas_templates = collect_template_paths(["voila", "nbconvert"], "lab")
        super().initialize(
            notebook_path=PLAY,  # never read, but the kernel starts in its folder
            template_paths=[str(Path(__file__).parent), *voilas_templates],
            config=self.settings["config"],
            voila_configuration=VoilaConfiguration(
                allow_template_override="NO", allow_theme_override="NO"
            ),
        )

    @property
    def contents_manager(self) -> Any:
        notebook = v4.new_notebook(  # type: ignore[no-untyped-call]
            cells=[v4.new_code_cell(_SOURCE)],  # type: ignore[no-untyped-call]
            metadata={"title": "cardcrawl", "kernelspec": _KERNEL},
        )
        return SimpleNamespace(get=lambda path: {"type": "notebook", "content": notebook})

    async def prepare(self) -> None:
        await super().prepare()
        # Reading it sets the cookie without which the page's goodbye to its kernel is refused.
        _ = self.xsrf_token
