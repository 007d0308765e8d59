"""The `cardcrawl` command: open JupyterLab on the play notebook."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from cardcrawl import __version__

_PACKAGE: Final = Path(__file__).parent
_DEFAULT_FOLDER: Final = "cardcrawl-notebooks"
_PLAY: Final = "notebooks/play.ipynb"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="cardcrawl",
        description="Open JupyterLab on cardcrawl's play notebook.",
        epilog="Other options, such as --no-browser or --port=8890, go on to Jupyter.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cardcrawl {__version__}")
    parser.add_argument(
        "--dir",
        type=Path,
        metavar="FOLDER",
        help="work here; missing notebooks are copied in, and yours are never overwritten "
        f"(default: this folder if it has {_PLAY}, else ./{_DEFAULT_FOLDER})",
    )
    parser.add_argument("--app", action="store_true", help="show only the game, through Voilà")
    options, for_jupyter = parser.parse_known_args(argv)
    folder = (options.dir or Path("." if Path(_PLAY).is_file() else _DEFAULT_FOLDER)).expanduser()
    try:
        copied = copy_notebooks(folder)
    except OSError as error:
        reason = f"cannot put the notebooks in {folder}: {error.strerror}"
        parser.exit(1, f"cardcrawl: {reason}. Choose another folder with --dir.\n")
    news = f" ({copied} copied there just now)" if copied else ""
    print(f"Your notebooks are in {folder.resolve()}{news}.", flush=True)
    return _run(_jupyter(options.app) + for_jupyter, folder)


def copy_notebooks(folder: Path) -> int:
    """Copy the shipped notebooks that `folder` lacks, and return how many that was."""
    root = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent
    return sum(_copy_missing(root / name, folder / name) for name in ("notebooks", "tutorials"))


def _copy_missing(shipped: Path, target: Path) -> int:
    target.mkdir(parents=True, exist_ok=True)
    missing = [it for it in shipped.glob("*.ipynb") if not os.path.lexists(target / it.name)]
    for notebook in missing:
        # By way of a draft: half a copy would later be kept as if it were the user's.
        draft = shutil.copyfile(notebook, target / f".{notebook.name}.tmp")
        os.replace(draft, target / notebook.name)
    return len(missing)


def _jupyter(as_app: bool) -> list[str]:
    if as_app:
        return [sys.executable, "-m", "voila", _PLAY]
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{_PLAY}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in most containers
        command.append("--allow-root")
    return command


def _run(command: list[str], folder: Path) -> int:
    if os.name != "nt":  # become Jupyter, so that Ctrl-C and signals reach it
        os.chdir(folder)
        os.execv(command[0], command)
    return subprocess.call(command, cwd=folder)
