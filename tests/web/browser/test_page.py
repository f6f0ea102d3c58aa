"""The page in headless Chromium, used as a judge would use it."""

import base64
import json
import zlib
from xml.etree import ElementTree

import pytest
import yaml
from playwright.sync_api import expect

from manalogic import Board
from tests.web.browser.driving import (
    add,
    answer,
    button,
    choose_file,
    downloaded,
    expect_picture,
    keep,
    load,
    row,
    tab,
    table,
    types,
)

HOSTILE = '<script>"&'


def test_build_change_read_draw_and_reload(page):
    add(page, "Alice", "fellwar st")
    add(page, "Bob", "2 island")
    expect(types(page, "Fellwar Stone")).to_have_text("{U}")
    add(page, "Bob", "contamination", "naked singularity")
    expect(types(page, "Fellwar Stone")).to_have_text("{B}{G}")
    row(page, "Island").locator(".subject").click()
    expect(answer(page, "types")).to_have_text("{B}{G}")
    expect(page.locator("#panel .steps").filter(has_text="Naked Singularity").first).to_contain_text("106.12b")
    tab(page, "Orderings").click()
    expect(answer(page, "count")).to_have_text("2")
    expect_picture(page)
    tab(page, "Board graph").click()
    expect_picture(page)
    assert "Contamination" in downloaded(page, "Save as SVG")
    button(page, "Remove: Naked Singularity").click()
    expect(types(page, "Fellwar Stone")).to_have_text("{B}")
    button(page, "Copy link").click()
    expect(page.get_by_role("status")).to_contain_text("holds the whole file")
    other = page.context.new_page()
    other.goto(page.url)
    expect(types(other, "Fellwar Stone")).to_have_text("{B}")
    expect(other.locator(".row .name")).to_have_text(["Fellwar Stone", "2× Island", "Contamination"])


def test_by_keyboard_a_missing_fact_leads_to_its_control(page):
    search = page.get_by_role("combobox", name="Add a card for Alice")
    search.press_sequentially("coldsteel h")
    expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_contain_text("Coldsteel Heart")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(types(page, "Coldsteel Heart")).to_have_text("needs a fact")
    expect(search).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    colour = page.get_by_label("Chosen colour")
    expect(colour).to_be_focused()
    page.keyboard.press("g")
    expect(types(page, "Coldsteel Heart")).to_have_text("{G}")
    expect(colour).to_be_focused()
    page.keyboard.press("Control+z")
    expect(types(page, "Coldsteel Heart")).to_have_text("needs a fact")


def test_attachments_effects_and_players_are_saved(page):
    add(page, "Alice", "3 plains", "lush growth", "command tower")
    row(page, "Lush Growth").get_by_role("button", name="Say what it is attached to").click()
    page.get_by_label("Attached to").select_option(label="Plains (Alice)")
    row(page, "Command Tower").get_by_role("button", name="Name the commanders").click()
    page.keyboard.type("marwyn, the nur")
    page.keyboard.press("Enter")
    expect(types(page, "Command Tower")).to_have_text("{G}")
    page.get_by_label("blue mana").fill("2")
    add(page, "Bob", "quarum trench", zone="Resolved effects")
    button(page, "Edit: Quarum Trench Gnomes").click()
    page.get_by_label("Target").select_option(label="Plains (Alice), row 1")
    expect(types(page, "Plains")).to_have_text(["{W}", "{C}", "{W}{R}{G}"])
    button(page, "Add a player").click()
    page.get_by_label("Team-mate").select_option(label="Player 3")
    page.get_by_label("Name", exact=True).fill("7")
    page.keyboard.press("Enter")
    saved = yaml.safe_load(downloaded(page, "Save"))
    assert (list(saved["players"]), saved["teams"]) == (["7", "Bob", "Player 3"], [["Player 3", "7"]])
    assert saved["players"]["7"]["mana_pool"] == "{U}{U}"
    assert saved["players"]["Bob"]["effects"] == [{"card": "Quarum Trench Gnomes", "target": "plains-2"}]


def test_a_file_keeps_its_boards_notes_and_questions(page):
    asked = [{"could_produce": "Forest", "note": "plain", "expect": {"types": ["G"]}}]
    boards = [table("Forest", name="One", note="A note.", questions=asked), table("Crumbling Vestige", name="Two")]
    load(page, *boards)
    expect(page.locator(".written .badge")).to_have_text("as expected")
    add(page, "Alice", "contamination")
    expect(page.locator(".written .badge")).to_have_text("not as expected")
    button(page, "Undo").click()
    page.get_by_label("Board of this file").select_option(label="2. Two")
    expect(types(page, "Crumbling Vestige")).to_have_text("{W}{U}{B}{R}{G}{C}")
    page.locator(".readings summary").click()
    page.get_by_label("not mana abilities").select_option(label="Are ignored")
    button(page, "Copy link").click()
    expect(page.get_by_role("status")).to_contain_text("holds the whole file")
    page.reload()
    expect(types(page, "Crumbling Vestige")).to_have_text("{C}")
    saved = list(yaml.safe_load_all(downloaded(page, "Save")))
    assert saved == [boards[0], boards[1] | {"readings": {"non_mana_abilities": "ignore"}}]
    assert [answer.types for answer in Board.from_dict(saved[1]).ask()] == [["C"]]


def test_a_link_with_readings_beside_the_file_still_opens(page, address):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(table("Crumbling Vestige")).encode())).decode()
    page.goto(f"{address}#non_mana_abilities=ignore&board={packed.rstrip('=')}")
    expect(types(page, "Crumbling Vestige")).to_have_text("{C}")
    assert yaml.safe_load(downloaded(page, "Save"))["readings"] == {"non_mana_abilities": "ignore"}


def test_a_broken_file_opens_as_text_to_be_mended(page):
    choose_file(page, "name: Zoë\nplayers: [a]".encode("utf-16"))
    expect(page.get_by_role("dialog")).to_contain_text("Line 2")
    expect(page.get_by_label("The file's text")).to_have_value("name: Zoë\nplayers: [a]")
    page.get_by_label("The file's text").fill(json.dumps(table("Forrest")))
    button(page, "Apply").click()
    expect(row(page, "Forrest")).to_contain_text('Did you mean "Forest"')
    row(page, "Forrest").get_by_role("button", name="Mend it").click()
    page.keyboard.type("forest")
    page.keyboard.press("Enter")
    expect(types(page, "Forest")).to_have_text("{G}")


def test_a_damaged_link_says_so(page, address):
    page.goto(f"{address}#board=eJyrVirISaxM")
    expect(page.get_by_role("status")).to_contain_text("damaged")


def test_a_hostile_name_stays_text(page):
    button(page, "Write a card of your own").click()
    page.keyboard.type(HOSTILE)
    page.get_by_label("Type line").fill("Land")
    page.get_by_label("Rules text").fill("{T}: Add {U}.")
    add(page, "Alice", HOSTILE, "reflecting pool")
    expect(types(page, "Reflecting Pool")).to_have_text("{U}")
    expect(page.locator("#panel-title")).to_have_text(HOSTILE)
    expect(page.locator("#panel .steps").first).to_contain_text(HOSTILE)
    tab(page, "Graph").click()
    expect_picture(page)
    drawing = ElementTree.fromstring(downloaded(page, "Save as SVG"))
    assert HOSTILE in "".join(drawing.itertext())
    assert not any(element.tag.endswith("script") for element in drawing.iter())
    assert page.locator("script").count() == 1


def test_tap_and_cast(page):
    load(page, table("Great Furnace", "Seat of the Synod", "Mana Reflection"))
    tab(page, "Tap").click()
    expect(answer(page, "outcomes")).to_have_text("{R}{R}")
    button(page, "Tapped: Great Furnace").click()
    expect(answer(page, "legal")).to_have_text("No")
    tab(page, "Spell").click()
    page.get_by_role("combobox", name="The card to try").fill("frogmite")
    page.keyboard.press("Enter")
    expect(answer(page, "total_costs")).to_have_text("{2}")
    expect(answer(page, "payable")).to_have_text("Yes")
    page.get_by_text("Kicker, zone and other options").click()
    page.get_by_label("From").select_option(label="The command zone")
    page.get_by_label("Earlier casts").fill("1")
    expect(answer(page, "total_costs")).to_have_text("{4}")
    expect(answer(page, "payable")).to_have_text("No")
    keep(page, 1)
    expected = {"total_costs": ["{4}"], "mana_value": 4, "payable": False, "payable_prepared": False}
    saved = yaml.safe_load(downloaded(page, "Save"))
    assert saved["questions"] == [{"cast": "Frogmite", "from": "command", "commander_casts": 1, "expect": expected}]


def test_an_example_opens(page, client):
    title = client.get("/api/examples").json()[0]["title"]
    button(page, "Examples").click()
    page.get_by_role("dialog").get_by_role("button").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.locator("#panel .answer").first).to_be_visible()


@pytest.mark.parametrize("width", [320, 390])
def test_a_phone_needs_no_sideways_scrolling_and_controls_have_names(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    load(
        page, table({"card": "Coldsteel Heart", "chosen": "any", "counters": {"charge": 2}}, "Urborg, Tomb of Yawgmoth")
    )
    for name in ("Edit: Coldsteel Heart", "Edit player: Alice", "Edit the board", "Write a card of your own"):
        button(page, name).click()
    row(page, "Coldsteel Heart").locator(".subject").click()
    expect(answer(page, "types")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    unnamed = "all => all.filter(one => !one.hidden && !one.labels.length && !one.ariaLabel).length"
    assert page.locator("input, select, textarea").evaluate_all(unnamed) == 0


def test_an_open_order_asks_for_both_timestamps(page):
    add(page, "Alice", "island", "lush growth")
    add(page, "Bob", "evil presence")
    for aura in ("Lush Growth", "Evil Presence"):
        button(page, f"Edit: {aura}").click()
        row(page, aura).get_by_label("Attached to").select_option(index=1)
        page.keyboard.press("Escape")
    page.locator("#table").get_by_role("button", name="Give both a timestamp").click()
    row(page, "Lush Growth").get_by_label("Timestamp").fill("1")
    row(page, "Evil Presence").get_by_label("Timestamp").fill("2")
    expect(types(page, "Island")).to_have_text("{B}")
    row(page, "Lush Growth").get_by_label("Timestamp").fill("3")
    expect(types(page, "Island")).to_have_text("{W}{R}{G}")


def test_by_keyboard_a_menu_acts_only_on_enter(page):
    load(page, table("Gemstone Caverns"))
    button(page, "Edit: Gemstone Caverns").click()
    expect(types(page, "Gemstone Caverns")).to_have_text("{C}")
    page.get_by_label("Counters: add").fill("luck")
    page.keyboard.press("Enter")
    expect(types(page, "Gemstone Caverns")).to_have_text("{W}{U}{B}{R}{G}")
    page.get_by_label("Add a fact").press("ArrowDown")
    expect(page.get_by_label("Add a fact")).to_be_focused()
    page.keyboard.type("timest")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Timestamp")).to_be_focused()


def test_activate_with_a_target_and_from_the_hand(page):
    load(
        page,
        {"players": {"Alice": {"battlefield": ["Prodigal Sorcerer"], "hand": ["Boseiju, Who Endures"]}, "Bob": {}}},
    )
    tab(page, "Activate").click()
    expect(answer(page, "life")).to_contain_text("Undetermined")
    page.locator("summary", has_text="Targets").click()
    page.get_by_label("Targets: add").select_option(label="Bob")
    expect(answer(page, "life")).to_have_text("Alice: 20, Bob: 19")
    row(page, "Boseiju").locator(".subject").click()
    page.get_by_label("Ability").select_option(index=2)
    expect(answer(page, "total_costs")).to_have_text("{1}{G}")
