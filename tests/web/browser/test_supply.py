"""The tabs Available and Pay, preparation, and mana that names its source."""

import yaml
from playwright.sync_api import expect

from tests.web.browser.driving import add, answer, as_text, ask_about_spell, button, keep, load, tab, table

WORKSHOP = {"mana": "{C}{C}{C}", "from": "Mishra's Workshop"}


def test_available_follows_its_options_and_is_kept(page):
    load(page, table("Tundra", "Forest", "Arbor Elf", "Evolving Wilds", "Mishra's Workshop"))
    tab(page, "Available").click()
    expect(answer(page, "most")).to_have_text("6")
    expect(answer(page, "left_unused")).to_have_text("Evolving Wilds")
    expect(page.locator("#panel .steps").first).to_contain_text("untap Forest")
    page.get_by_role("combobox", name="Only mana for this spell").fill("grizzly bears")
    page.keyboard.press("Enter")
    expect(answer(page, "options")).to_have_text("{W}{G}{G} or {U}{G}{G}")
    page.get_by_label("Allow preparation").uncheck()
    expect(answer(page, "most_of")).to_have_text("{W} 1, {U} 1, {G} 1")
    keep(page, 1)
    [kept] = yaml.safe_load(as_text(page))["questions"]
    assert kept.pop("expect")["most"] == 2
    assert kept == {"available": "Alice", "for": "Grizzly Bears", "prepare": False}
    page.get_by_label("Allow preparation").check()
    add(page, "Alice", "devoted druid", "vizier of remedies")
    expect(answer(page, "most")).to_have_text("unbounded")
    expect(page.locator("#panel .steps").first).to_contain_text("Each round gains {G}")


def test_several_purchases_and_a_prepared_x(page):
    load(page, table("Mountain", "Forest", "Arbor Elf", "Mind Stone"))
    tab(page, "Pay").click()
    page.get_by_role("combobox", name="Add a spell to pay for").fill("shock")
    page.keyboard.press("Enter")
    expect(answer(page, "payable")).to_have_text("Yes")
    page.get_by_label("Add a cost").fill("{G}{G}")
    page.keyboard.press("Enter")
    expect(answer(page, "payable_prepared")).to_have_text("Yes")
    button(page, "Pay earlier: {G}{G}").click()
    page.get_by_label("Add an ability to pay for").select_option(label="Mind Stone (Alice)")
    page.locator(".purchases summary").last.click()
    page.get_by_label("Ability", exact=True).select_option(index=2)
    expect(answer(page, "total_costs")).to_have_text("{G}{G}, then {R}, then {1}")
    keep(page, 1)
    [kept] = yaml.safe_load(as_text(page))["questions"]
    assert kept["pay"] == ["{G}{G}", {"cast": "Shock"}, {"activate": "Mind Stone", "ability": 2}]
    ask_about_spell(page, "Blaze")
    expect(answer(page, "max_x_prepared")).to_have_text("3")
    button(page, "Show the steps for X = 3").click()
    expect(page.locator("#panel .steps").first).to_contain_text("untap Forest")


def test_sources_of_mana_and_purchases_open_and_follow_their_cards(page):
    board = table("Mishra's Workshop", "Mind Stone")
    board["players"]["Alice"]["mana_pool"] = ["{G}", WORKSHOP, {"mana": "{U}", "from": "Snow-Covered Island"}]
    board["questions"] = [
        {"pay": ["{1}", {"activate": "Mind Stone", "ability": 2}], "expect": {"payable": True}},
        {"available": "Alice", "for": "Shock", "expect": {"most": 3}},
        {"enters": "Pentad Prism", "spent": ["{G}", WORKSHOP | {"mana": "{C}"}], "expect": {"counters": {"charge": 1}}},
    ]
    load(page, board)
    expect(page.locator(".written .badge")).to_have_text(["as expected"] * 3)
    expect(page.locator(".player header .facts")).to_contain_text("{G}, {C}{C}{C} from Mishra's Workshop, {U} from")
    assert yaml.safe_load(as_text(page)) == board
    button(page, "Edit player: Alice").click()
    page.get_by_label("Name", exact=True).fill("Zoe")
    page.keyboard.press("Enter")
    page.get_by_label("colourless mana from Mishra's Workshop").fill("2")
    button(page, "Remove the mana from Snow-Covered Island").click()
    button(page, "Remove: Mishra's Workshop").click()
    saved = yaml.safe_load(as_text(page))
    assert saved["players"]["Zoe"]["mana_pool"] == ["{G}", WORKSHOP | {"mana": "{C}{C}"}]
    assert saved["questions"][1:] == [board["questions"][1] | {"available": "Zoe"}, board["questions"][2]]
    button(page, "Edit player: Zoe").click()
    button(page, "Try it with other options").last.click()
    page.get_by_text("Kicker, zone and other options").click()
    button(page, "Remove the mana from Mishra's Workshop").click()
    page.get_by_role("combobox", name="Mana spent: add mana from a card").fill("island")
    page.keyboard.press("Enter")
    page.get_by_label("blue mana from Island").fill("1")
    expect(answer(page, "counters")).to_have_text("2 charge")
