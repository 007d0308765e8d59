import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import find_chromium, new_page, serve


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            reason = "the browser tests need Chromium on the PATH, or in CARDCRAWL_CHROMIUM"
            (pytest.fail if os.environ.get("CARDCRAWL_REQUIRE_BROWSER") else pytest.skip)(reason)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def open_page(browser, lab):
    """Opens pages on JupyterLab, and checks that none of them reached for the internet."""
    pages = []

    def opener(reduced_motion="reduce", **options):
        """A click on a card that is still sliding is refused, and no person clicks that soon."""
        pages.append(new_page(browser, lab, reduced_motion=reduced_motion, **options))
        return pages[-1]

    yield opener
    for page in pages:
        page.context.close()
    lab.stop_kernels()
    shutil.rmtree(lab.folder.parent / "store", ignore_errors=True)
    for progress in lab.folder.rglob("my-progress.txt"):
        progress.unlink()
    assert [url for page in pages for url in page.outside] == []
