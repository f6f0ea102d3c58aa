"""Headless browsers. The tests take turns in one tab, which is made to forget each of them."""

import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

# Chromium's headless shell has no window to keep up to date, which saves much of the time.
PROGRAMS = {"chromium": ("chromium-headless-shell", "chromium"), "firefox": ("firefox", "firefox-esr")}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Without a screen, Firefox's window never has the focus, and so no field would ever lose it.
FIREFOX = {"channel": "moz-firefox", "firefox_user_prefs": {"focusmanager.testmode": True}}
VIEWPORT = {"width": 1280, "height": 900}
# No test looks at pixels. A transparent page is laid out and takes clicks like any other, and costs nothing to paint.
UNPAINTED = "addEventListener('DOMContentLoaded', () => { document.documentElement.style.opacity = 0 })"
# The page watches its own requests, which is far cheaper than being told of each.
OWN_HOST = """new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => {
  if (location.protocol === "http:" && new URL(name).origin !== location.origin) console.error(name);
})).observe({ type: "resource" })"""
FORGET = "() => { Storage.prototype.setItem = () => {}; sessionStorage.clear() }"


@pytest.fixture(scope="package")
def launch():
    """Starts each browser once. Firefox is a system's own build, driven by WebDriver BiDi."""

    @cache
    def launch(name):
        path = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
        if path is None:
            is_needed = name == "chromium" and os.environ.get("CI") == "true"
            (pytest.fail if is_needed else pytest.skip)(f"there is no {name} on PATH")
        options = {"args": QUIET} if name == "chromium" else FIREFOX
        launched = getattr(playwright, name).launch(executable_path=path, **options)
        context = launched.new_context(viewport=VIEWPORT)
        context.add_init_script(f"{UNPAINTED}; {OWN_HOST}")
        context.new_page()
        return context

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
    listeners = {
        "weberror": lambda error: faults.append(str(error.error)),
        "console": lambda message: is_fault(message) and faults.append(message.text),
    }
    for event, listener in listeners.items():
        browser.on(event, listener)
    opened = browser.pages[0]
    opened.goto(address)
    yield opened
    for tab in browser.pages[1:]:
        tab.close()
    opened.unroute_all(behavior="ignoreErrors")
    opened.evaluate(FORGET)
    opened.goto("about:blank")
    if opened.viewport_size != VIEWPORT:
        opened.set_viewport_size(VIEWPORT)
    for event, listener in listeners.items():
        browser.remove_listener(event, listener)
    assert faults == []
