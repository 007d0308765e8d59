"""Keeps every test, doctest and notebook away from the user's own games and answers."""

import os
import tempfile

import pytest


def pytest_configure(config):
    """For the kernels that nbval starts, which no fixture reaches."""
    folder = tempfile.TemporaryDirectory(prefix="cardcrawl-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ["CARDCRAWL_STORE"] = folder.name


@pytest.fixture(autouse=True)
def store_folder(tmp_path_factory, monkeypatch, request):
    """An empty store for each test. Doctests also leave the folder that holds `my-progress.txt`."""
    home = tmp_path_factory.getbasetemp() / "stores" / os.urandom(6).hex()
    monkeypatch.setenv("CARDCRAWL_STORE", str(home))
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(tmp_path_factory.mktemp("doctest"))
    return home
