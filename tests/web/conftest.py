"""One server on loopback for all of the page's tests, and a headless browser."""

import os
import shutil
from functools import cache

import httpx
import pytest

from manalogic.web.server import running

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Without a screen, Firefox's window never has the focus, and so no field would ever lose it.
FIREFOX = {"channel": "moz-firefox", "firefox_user_prefs": {"focusmanager.testmode": True}}


@pytest.fixture(scope="package")
def address():
    with running(seconds=30) as found:
        yield found


@pytest.fixture(scope="package")
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as found:
        yield found


@pytest.fixture(scope="module")
def launch():
    """Starts each browser once for a module. Firefox is a system's own build, driven by WebDriver BiDi."""
    from playwright.sync_api import expect, sync_playwright

    @cache
    def launch(name):
        path = shutil.which(name) or shutil.which(f"{name}-esr")
        if path is None:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"there is no {name} on PATH")
        options = {"args": QUIET} if name == "chromium" else FIREFOX
        return getattr(playwright, name).launch(executable_path=path, **options)

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield launch


@pytest.fixture
def browser(launch, request):
    """Chromium, unless the test is marked with `in_each_browser`."""
    return launch(getattr(request, "param", "chromium"))


def is_fault(message):
    """A request that a test itself cuts off is none."""
    return message.type == "error" and "ERR_FAILED" not in message.text


@pytest.fixture
def page(browser, address):
    """The page, which must raise no error, break no policy and ask no other host for anything."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda message: is_fault(message) and faults.append(message.text))
        context.on(
            "request", lambda sent: sent.url.removeprefix("blob:").startswith(address) or faults.append(sent.url)
        )
        opened = context.new_page()
        opened.goto(address)
        yield opened
    assert faults == []
