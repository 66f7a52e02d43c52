"""Real Chromium, for the tests that ask for it."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
#: The shell opens a page in a fraction of the time that the whole browser takes.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, PROGRAMS)), None)
    # Without one on PATH, Playwright takes its own.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """A page that must not log an error, break its policy or ask for anything but files."""
    complaints = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: request.url.startswith("file:") or complaints.append(request.url))
        yield page
    assert not complaints
