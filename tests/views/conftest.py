"""A browser for the tests of pages, which skip without Chromium."""

import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens an answer's page, offline and at a phone's width. Any script error or dialog fails the test."""
    page, faults = browser.new_page(offline=True, viewport={"width": 360, "height": 700}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))

    def open_page(answer):
        answer.save(tmp_path / "answer.html")
        page.goto((tmp_path / "answer.html").as_uri())
        return page

    yield open_page
    page.close()
    assert not faults
