"""The page keeps the user's work: answers, references, typed text and remarks."""

import yaml
from playwright.sync_api import expect

from manalogic.board.files import read_boards
from tests.web.browser.driving import (
    add,
    answer,
    as_text,
    ask_about_spell,
    button,
    choose_file,
    in_each_browser,
    keep,
    load,
    row,
    tab,
    table,
    types,
)


@in_each_browser
def test_a_kept_question_fails_when_its_answer_changes(page):
    load(page, table("Forest", "Island", "Plains"))
    ask_about_spell(page, "Centaur Courser")
    keep(page, 1)
    button(page, "Tapped: Island").click()
    tab(page, "Questions (1)").click()
    expect(page.locator(".written .badge")).to_have_text("not as expected")
    expect(page.locator(".comparison [data-failed=payable] > *")).to_have_text(["Can be paid", "Yes", "No"])
    button(page, "Accept the new answer").click()
    expect(page.locator(".written .badge")).to_have_text("as expected")
    assert yaml.safe_load(as_text(page))["questions"][0]["expect"]["payable"] is False


@in_each_browser
def test_references_follow_their_cards(page):
    alice = ["3 Forest", "Island", {"card": "Evil Presence", "attached_to": "alice/Island"}, "Wild Growth"]
    asked = [{"tap": "Forest", "expect": {"outcomes": ["{G}"]}}]
    load(page, {"players": {"alice": {"battlefield": alice}, "bob": {}}, "questions": asked})
    button(page, "Edit: Wild Growth").click()
    page.get_by_label("Attached to").select_option(label="Forest (alice)")
    expect(row(page, "Forest").locator(".name")).to_have_text(["2× Forest", "Forest"])
    button(page, "Edit: Island").click()
    row(page, "Island").get_by_label("Give to").select_option(label="bob")
    expect(page.get_by_role("region", name="bob").locator(".types")).to_have_text("{B}")
    expect(page.locator("#panel .result")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".written .badge")).to_have_text("as expected")
    expect(page.locator(".problems")).to_have_count(0)


def test_a_card_of_ones_own_is_renamed_everywhere_and_alone(page):
    seat = {"battlefield": ["Forest", "Mine", {"card": "Chrome Mox", "exiled": ["Mine"]}], "commanders": ["Mine"]}
    own = {"name": "Mine", "mana_cost": "{U}", "type_line": "Legendary Creature"}
    board = {"players": {"Alice": seat}, "cards": [own], "questions": [{"cast": "Mine"}, {"could_produce": "Mine"}]}
    load(page, board)
    button(page, "Edit your card: Mine").click()
    for name in ("Forest", "Yours"):
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
    assert yaml.safe_load(as_text(page)) == yaml.safe_load(yaml.safe_dump(board).replace("Mine", "Yours"))


@in_each_browser
def test_typed_text_outlasts_escape_and_a_reload(page):
    button(page, "Text").click()
    page.get_by_label("The file's text").fill("players: {half")
    page.keyboard.press("Escape")
    page.get_by_role("combobox", name="Add a card for Bob").fill("llanowar")
    page.keyboard.press("Tab")
    button(page, "Write a card of your own").click()
    page.get_by_label("Rules text").press_sequentially("{T}: Add")
    page.reload()
    expect(page.get_by_label("Rules text")).to_have_value("{T}: Add")
    expect(page.get_by_role("combobox", name="Add a card for Bob")).to_have_value("llanowar")
    button(page, "Text (not applied)").click()
    expect(page.get_by_label("The file's text")).to_have_value("players: {half")


def test_typing_ahead_of_a_slow_search_loses_nothing(page):
    button(page, "Open").wait_for()
    page.evaluate(
        """() => {
            const gate = new Promise((resolve) => (window.release = resolve)), real = fetch;
            window.fetch = (url, ...rest) => gate.then(() => real(url, ...rest));
        }"""
    )
    search = page.get_by_role("combobox", name="Add a card for Alice")
    for text in ("2 forest", "qqq", "island"):
        search.fill(text)
        search.press("Enter")
    search.press_sequentially("sw")
    page.evaluate("release()")
    expect(page.locator(".row .name")).to_have_text(["2× Forest", "Island"])
    expect(page.locator(".waiting")).to_contain_text("“qqq” is not added")
    expect(search).to_have_value("sw")


def test_remarks_move_with_their_cards_and_a_double_click_counts_once(page):
    text = "# mine\nplayers:\n  Alice:\n    battlefield:\n      - Forest  # basic\n      - Island\n"
    choose_file(page, f"{text}questions: [{{tap: Island}}, {{tap: Forest}}]".encode())
    page.get_by_role("button", name="Remove the question").first.dblclick()
    row(page, "Forest").locator(".subject").click()
    expect(answer(page, "types")).to_have_text("{G}")
    button(page, "Keep this question").dblclick()
    tab(page, "Questions (2)").wait_for()
    button(page, "Edit: Forest").click()
    button(page, "Later").click()
    add(page, "Alice", "swamp")
    expect(types(page, "Swamp")).to_have_text("{B}")
    saved = as_text(page)
    assert saved.startswith("# mine\n") and "- Island\n      - Forest  # basic\n" in saved
    assert [each.kind for each in next(read_boards(saved)).questions] == ["tap", "could_produce"]
