"""`cardcrawl site`: the notebooks as a JupyterLite site, whose Python runs in the browser."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any, Final

from jupyter_core.paths import jupyter_path

from cardcrawl.cli import notebooks, wheels
from cardcrawl.core import files
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.optional import is_installed

MANIFEST: Final = "cardcrawl-site.json"
"""Lists the files that a build wrote, which are the only ones that the next may replace."""

_MANIFEST_VERSION: Final = 1
_KERNEL: Final = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS: Final = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas")
_APPS: Final = ("edit", "lab", "notebooks", "tree")
_STAMP: Final = "cardcrawl-site"
_WHEELS: Final = "wheels"
_FROM_WORKER: Final = "../../../.."  # the kernel runs from extensions/<scope>/<name>/static
_INSTALL: Final = 'Install the extra that it needs: in a clone, pip install ".[site]"'
# JupyterLite's pages look for their settings in this one, so it has to hold the empty script.
_FRONT_PAGE: Final = f"""<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>cardcrawl</title>
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
<script>
  const app = innerWidth < 760 ? "notebooks" : "lab"; // JupyterLab's file list would fill a phone
  location.replace(app + "/index.html" + (location.search || "?path={notebooks.PLAY}"));
</script>
"""


def main(argv: Sequence[str]) -> None:
    about = "Build a static site with the lobby, the notebooks and the lessons, for any web host."
    parser = argparse.ArgumentParser("cardcrawl site", description=about)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier site")
    folder = parser.parse_args(argv).folder.expanduser()
    try:
        build(folder)
    except CardcrawlError as error:
        parser.exit(1, f"cardcrawl: {error}\n")
    except OSError as error:
        parser.exit(1, f"cardcrawl: Could not build the site in {folder}: {error}\n")
    print(f"The site is in {folder.resolve()}. Put that folder on any web host, or try it with")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def build(folder: Path) -> None:
    """Write the site. An earlier one is replaced, and files that were added to it stay."""
    if not is_installed("jupyterlite_pyodide_kernel"):
        raise CardcrawlError(f"Building a site takes JupyterLite. {_INSTALL}.")
    if metadata.version("ipywidgets").startswith("7."):
        raise CardcrawlError("A site takes ipywidgets 8. Run: pip install --upgrade ipywidgets")
    earlier = _earlier_files(folder)
    with tempfile.TemporaryDirectory(prefix="cardcrawl-site-") as scratch:
        draft = _drafted(Path(scratch))
        names = _files_in(draft)
        for name in sorted(names - earlier):
            if os.path.lexists(folder / name):
                raise CardcrawlError(f"{folder / name} is in the site's way. Move it elsewhere.")
        folder.mkdir(parents=True, exist_ok=True)
        _list(folder, names | earlier)  # first, so that an interrupted build can be run again
        for name in earlier:
            (folder / name).unlink()
            with suppress(OSError):
                os.removedirs((folder / name).parent)
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(draft / name, folder / name)
        _list(folder, names)


def _earlier_files(folder: Path) -> set[str]:
    if not os.path.lexists(folder):
        return set()
    if not folder.is_dir():
        raise CardcrawlError(f"{folder} is not a folder.")
    if {*os.listdir(folder)} <= {".git"}:
        return set()
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] == _MANIFEST_VERSION:
            return _files_in(folder).intersection(manifest["files"]) - {MANIFEST}
    raise CardcrawlError(
        f"{folder} has files in it, and no {MANIFEST} that marks them as an earlier site's. "
        "Nothing was changed. Name a new or empty folder."
    )


def _files_in(folder: Path) -> set[str]:
    return {it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file()}


def _list(folder: Path, names: set[str]) -> None:
    manifest = {"version": _MANIFEST_VERSION, "files": sorted(names)}
    files.write(folder / MANIFEST, json.dumps(manifest, indent=1).encode())


def _drafted(scratch: Path) -> Path:
    site, packed = scratch / "site", scratch / _WHEELS
    packed.mkdir()
    editions = {}
    for name, shipped in notebooks.shipped().items():
        _write(scratch / "files" / name, book := _for_the_site(json.loads(shipped.read_bytes())))
        editions[name] = book["metadata"][_STAMP]["edition"]
    _write(scratch / "jupyter-lite.json", {"jupyter-config-data": _settings(_packages(packed))})
    options = {
        "apps": _APPS,
        "federated_extensions": [*map(_extension, _EXTENSIONS)],
        "ignore_sys_prefix": True,  # or it would take every extension that is installed
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(site),
    }
    _write(scratch / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise CardcrawlError(f"JupyterLite failed:\n{done.stdout[-1000:]}{done.stderr[-2000:]}")
    packed.rename(site / _WHEELS)
    _add_corrections(site, editions)
    (site / "index.html").write_text(_FRONT_PAGE, encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages would leave out some files
    return site


def _add_corrections(site: Path, editions: dict[str, str]) -> None:
    """In each page itself, so that it has run long before JupyterLite opens a notebook."""
    script = Path(__file__).with_name("corrections.js").read_text(encoding="utf-8")
    call = f"dropStaleCopies({json.dumps(_STAMP)}, {json.dumps(editions)});"
    for page in (site / app / "index.html" for app in _APPS):
        head, body = page.read_text(encoding="utf-8").split("</head>")
        page.write_text(f"{head}<script>{script}{call}</script></head>{body}", encoding="utf-8")


def _packages(folder: Path) -> list[str]:
    """What the kernel loads as it starts, so that no notebook has to install anything."""
    try:
        needed = {"cardcrawl", *(it.name for it in wheels.requirements())}
    except metadata.PackageNotFoundError as error:
        raise CardcrawlError(f"The site carries {error.name}. {_INSTALL}.") from None
    packed = [wheels.pack(name, folder) for name in sorted(needed - wheels.FROM_PYODIDE)]
    addresses = [f"{_FROM_WORKER}/{_WHEELS}/{it.name}" for it in packed]
    return [*sorted(needed & wheels.FROM_PYODIDE), *addresses]


def _settings(packages: list[str]) -> dict[str, Any]:
    kernel = {"loadPyodideOptions": {"packages": packages}}
    return {"appName": "cardcrawl", "litePluginSettings": {f"{_KERNEL}:kernel": kernel}}


def _for_the_site(notebook: Any) -> Any:
    """Simulations that are over at once elsewhere take a while here, so they get their bars."""
    notebook["metadata"]["kernelspec"].update(name="python", display_name="Python (Pyodide)")
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["source"] = "".join(cell["source"]).replace(", progress=False", "")
            cell["metadata"]["trusted"] = True  # or each saved chart would ask before it shows
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    edition = zlib.crc32(json.dumps(notebook).encode())
    cells = [*filter(str.strip, sources)]
    notebook["metadata"][_STAMP] = {"version": 1, "edition": f"{edition:x}", "cells": cells}
    return notebook


def _extension(name: str) -> str:
    for place in jupyter_path("labextensions", name):
        if os.path.isdir(place):
            return place
    raise CardcrawlError(f"The site carries the JupyterLab extension {name}. {_INSTALL}.")


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), encoding="utf-8")
