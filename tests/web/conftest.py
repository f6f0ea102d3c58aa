"""One server on loopback for all of the page's tests, and a headless browser."""

import os
import shutil

import httpx
import pytest

from manalogic.web.server import running

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="package")
def address():
    with running(seconds=30) as found:
        yield found


@pytest.fixture(scope="package")
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as found:
        yield found


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    path = shutil.which("chromium")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, address):
    """The page, which must raise no error, break no policy and ask no other host for anything."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on(
            "request", lambda sent: sent.url.removeprefix("blob:").startswith(address) or faults.append(sent.url)
        )
        opened = context.new_page()
        opened.goto(address)
        yield opened
    assert faults == []
