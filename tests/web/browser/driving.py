"""Find the parts of the page, and work it as a user does."""

import os

import pytest
import yaml
from playwright.sync_api import expect

slow = pytest.mark.skipif(not os.environ.get("MANALOGIC_TEST_SLOW"), reason="it needs MANALOGIC_TEST_SLOW=1")
in_each_browser = pytest.mark.parametrize("browser", ["chromium", pytest.param("firefox", marks=slow)], indirect=True)


def add(page, player, *cards, zone=None):
    if zone:
        page.get_by_label(f"Zone to add to, for {player}").select_option(label=zone)
    search = page.get_by_role("combobox", name=f"Add a card for {player}")
    for card in cards:
        search.fill(card)
        search.press("Enter")
        expect(search).to_have_value("")
    expect(page.locator(".waiting")).to_have_count(0)


def load(page, *boards):
    choose_file(page, yaml.safe_dump_all(boards, sort_keys=False).encode())
    page.locator(".player .entry").first.wait_for()


def choose_file(page, content):
    button(page, "Open").wait_for()
    page.locator("#file").set_input_files({"name": "mine.yaml", "mimeType": "text/plain", "buffer": content})


def ask_about_spell(page, card, kind="Cast it"):
    tab(page, "Spell").click()
    page.get_by_label("What to ask", exact=True).select_option(label=kind)
    page.get_by_role("combobox", name="The card to try").fill(card)
    page.keyboard.press("Enter")
    expect(page.locator("#panel h2")).to_have_text(card, ignore_case=True)


def keep(page, count):
    """Keep the question in view, which makes `count` of them."""
    button(page, "Keep this question").click()
    tab(page, f"Questions ({count})").wait_for()


def as_text(page):
    """The file as Save would write it."""
    button(page, "Text").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    text = page.get_by_label("The file's text").input_value()
    button(page, "Close").click()
    return text


def table(*cards, **more):
    return {"players": {"Alice": {"battlefield": list(cards)}}, **more}


def row(page, name):
    return page.locator(".player .entry").filter(has=page.locator(".row .name", has_text=name))


def types(page, name):
    return row(page, name).locator(".types")


def answer(page, key):
    return page.locator(f"#panel [data-key={key}] dd")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    return page.get_by_role("tab", name=name, exact=True)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text(encoding="utf-8")


def expect_picture(page):
    picture = page.locator("figure.graph img")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
