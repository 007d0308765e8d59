"""Run notebooks and store their outputs: python -m tests.refresh_notebooks [NOTEBOOK ...]"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path):
    book = nbformat.read(path, as_version=4)
    NotebookClient(book, record_timing=False, store_widget_state=False).execute()
    book.metadata.language_info = {"name": "python"}
    for cell in book.cells:
        if cell.cell_type != "code":
            continue
        # A saved widget reopens as "model not found", and a progress bar's text is never the same.
        if any(WIDGET in output.get("data", {}) for output in cell.outputs):
            cell.outputs, cell.execution_count = [], None
        cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
    nbformat.write(book, path)


if __name__ == "__main__":
    for notebook in sys.argv[1:] or sorted(Path(__file__).parents[1].glob("[nt]*/*.ipynb")):
        with tempfile.TemporaryDirectory() as os.environ["CARDCRAWL_STORE"]:  # not the user's own
            refresh(notebook)
