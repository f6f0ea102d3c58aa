"""The page's search, controls, messages and pictures."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.driving import (
    add,
    answer,
    ask_about_spell,
    button,
    expect_picture,
    in_each_browser,
    load,
    row,
    tab,
    table,
    types,
)

EFFECTS = ["Mana Reflection", "Contamination", "Blood Moon", "Damping Sphere", "Prismatic Omen", "Mana Flare"]


@in_each_browser
def test_search_finds_what_was_meant_and_adds_no_guess(page):
    add(page, "Alice", "urborg tomb", "gaeas", "Fire // Ice")
    expect(page.locator(".row .name")).to_have_text(["Urborg, Tomb of Yawgmoth", "Gaea's Cradle", "Fire"])
    expect(page.get_by_role("list", name="Hand")).to_contain_text("Fire")
    search = page.get_by_role("combobox", name="Add a card for Bob")
    search.fill("exotic orchrad")
    expect(page.get_by_role("listbox")).to_contain_text("Exotic Orchard")
    search.press("Enter")
    expect(search).to_have_value("exotic orchrad")
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    search.fill("forest")
    expect(page.locator(".options:visible")).to_contain_text("The server does not answer")
    expect(page.locator(".row .name")).to_have_count(3)


@in_each_browser
def test_an_ability_is_picked_in_words_and_a_bad_x_gets_a_message(page):
    load(page, table("Shivan Reef", "Crumbling Vestige"))
    tab(page, "Activate").click()
    button(page, "Pick the ability").click()
    abilities = page.get_by_label("Ability")
    expect(abilities).to_be_focused()
    expect(abilities.locator("option").nth(2)).to_contain_text("{U}")
    abilities.select_option(index=2)
    expect(answer(page, "life")).to_have_text("Alice: 19")
    for x, words in (("-1", "cannot be below 0"), ("2.5", "whole number")):
        page.get_by_label("X", exact=True).fill(x)
        expect(page.locator("#panel .problems")).to_contain_text(words)
        expect(page.locator("#panel .answer")).to_have_count(0)
    row(page, "Vestige").locator(".subject").click()
    tab(page, "Could produce").click()
    page.get_by_role("button", name="Switch the reading").click()
    expect(answer(page, "types")).to_have_text("{C}")
    expect(page.locator("#panel")).not_to_contain_text("--")


def test_two_auras_are_two_rows_and_timestamps_move(page):
    lush, evil = (
        {"card": card, "attached_to": "Island", "id": card[0], "timestamp": time}
        for card, time in (("Lush Growth", 1), ("Evil Presence", 2))
    )
    island = {"card": "Island", "id": "Island"}
    load(page, {"players": {"Alice": {"battlefield": [island, lush]}, "Bob": {"battlefield": [evil]}}})
    expect(types(page, "Island")).to_have_text("{B}")
    button(page, "Edit: Lush Growth").click()
    button(page, "Later").click()
    expect(types(page, "Island")).to_have_text("{W}{R}{G}")
    page.get_by_label("Give to").select_option(label="Bob")
    button(page, "Earlier").click()
    expect(types(page, "Island")).to_have_text("{B}")
    add(page, "Alice", "utopia sprawl", "utopia sprawl", "2 coldsteel heart")
    expect(row(page, "Utopia Sprawl")).to_have_count(2)
    expect(row(page, "Coldsteel Heart")).to_have_count(2)


@in_each_browser
def test_one_mistake_gets_one_message_at_its_line(page):
    load(page, table("Forest", "Island", "Sol Ring"))
    button(page, "Write a card of your own").click()
    page.get_by_label("Rules text").fill("Flying\n{T} Add {G}.")
    page.keyboard.press("Tab")
    expect(page.locator(".own .details .problems li")).to_contain_text('line 2, "{T} Add {G}."')
    add(page, "Alice", "my card")
    expect(types(page, "Forest")).to_have_text("not modelled")
    expect(page.locator("#panel")).to_contain_text("see the message at My card 1")
    expect(page.locator(".problems li")).to_have_count(1)
    button(page, "Text").click()
    page.get_by_label("The file's text").fill("players:\n  a:\n    life: 1\n    life: 2\n")
    button(page, "Apply").click()
    expect(page.locator(".numbers mark")).to_have_text("4")
    expect(page.locator(".numbers")).to_contain_text("1\n2\n3\n4\n5")
    expect(page.get_by_role("dialog").locator(".problems li")).to_have_count(1)


@in_each_browser
def test_a_graph_is_readable_and_can_be_zoomed_moved_and_narrowed(page):
    load(page, table("Forest", "Tundra", "Reflecting Pool", "Sol Ring", *EFFECTS))
    tab(page, "Board graph").click()
    expect_picture(page)
    frame, picture = page.locator("figure.graph"), page.locator("figure.graph img")
    width = picture.bounding_box()["width"]
    assert frame.bounding_box()["width"] >= width >= int(picture.get_attribute("width"))  # 10 points are 10 pixels
    button(page, "Zoom in").dblclick()
    assert picture.bounding_box()["width"] == pytest.approx(width * 1.25**2, abs=2)
    box, top = frame.bounding_box(), frame.evaluate("frame => frame.scrollTop")
    page.mouse.move(box["x"] + 200, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 150, steps=2)
    page.mouse.up()
    assert frame.evaluate("frame => frame.scrollTop") == pytest.approx(top + 50, abs=2)
    button(page, "Fit").click()
    assert frame.evaluate("frame => frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth")
    button(page, "What bears on Alice/Sol Ring").click()
    expect(frame.get_by_role("button")).to_have_count(2)
    expect(frame.get_by_role("button", name="Mana Reflection")).to_be_visible()


def test_answers_read_well(page):
    load(page, table("Forest", "Urborg, Tomb of Yawgmoth", "Hardened Scales", "Doubling Season"))
    steps = page.locator("#panel .steps").first
    expect(steps).to_contain_text("becomes a Swamp in addition to its other types")
    copied = steps.evaluate("list => (getSelection().selectAllChildren(list), getSelection().toString())")
    assert '"{T}: Add {B}"' in copied
    ask_about_spell(page, "Reaper King")
    expect(page.locator("#panel .answer dt").first).to_have_text("Can be paid")
    expect(answer(page, "total_costs").locator("summary")).to_have_text("One of 32")
    ask_about_spell(page, "Hangarback Walker", "It enters")
    page.get_by_label("X", exact=True).fill("2")
    expect(answer(page, "possible_counters")).to_have_text("5 +1/+1 or 6 +1/+1")
    orders = ["Doubling Season, then Hardened Scales gives 5", "Hardened Scales, then Doubling Season gives 6"]
    expect(page.locator(".orders li")).to_contain_text(orders)
    expect(page.locator("#panel .answer")).not_to_contain_text("Undetermined")


def test_what_an_answer_assumes_leads_to_its_control(page):
    load(page, table("Wall of Roots"))
    tab(page, "Tap").click()
    expect(page.locator(".assumes li")).to_contain_text("has not been done yet.")
    button(page, "Mark it as used").click()
    page.get_by_label("Its one use is spent").check()
    expect(answer(page, "legal")).to_have_text("No")


def test_a_card_of_two_colours_asks_for_both(page):
    add(page, "Alice", "cryptic spires")
    for colour, action in (("Red", "Choose its colour"), ("Green", "Choose its colours")):
        row(page, "Cryptic Spires").get_by_role("button", name=action, exact=True).click()
        expect(types(page, "Cryptic Spires")).to_have_text("needs a fact")
        page.get_by_label("Chosen colours: add").select_option(label=colour)
    expect(types(page, "Cryptic Spires")).to_have_text("{R}{G}")


def test_no_command_moves_when_the_examples_arrive(page):
    """A click that was meant for one would land on its neighbour."""
    held = []
    page.wait_for_load_state("networkidle")  # or the first load's request may be the one that is held
    page.route("**/api/examples", lambda route: held.append(route))
    with page.expect_request("**/api/examples"):
        page.reload()
    before = button(page, "Text").bounding_box()
    button(page, "Examples").click()
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_contain_text("fellwar-stone.yaml")
    assert page.locator(".toolbar button:text-is('Text')").bounding_box() == before
