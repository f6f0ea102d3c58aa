"""The site of an atlas opens from disk, and shows names as text."""

from manalogic import atlas

HOSTILE = '</script><img src=x onerror="document.title=1">'
UNDER = "Contamination; Damping Sphere; Mana Reflection; False Dawn; Hall of Gemstone"


def test_the_site_opens_from_disk(tmp_path, browser):
    board = {"players": {"you": {}}, "cards": [{"name": HOSTILE, "type_line": "Land", "oracle_text": "{T}: Add {G}."}]}
    atlas(board, of=["Forest; Bayou; Command Tower", HOSTILE], under=UNDER, out=tmp_path)
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((tmp_path / "index.html").as_uri())
    assert page.inner_text("#answer") == "It could produce G"
    page.get_by_label("Mana Reflection").check()
    page.get_by_label("Damping Sphere").check()
    assert page.inner_text("#answer") == "It could produce C"
    assert page.locator("li.holds").all_inner_texts() == ["with Damping Sphere and Mana Reflection"]
    page.click("#clear")
    page.get_by_label("The choice for Hall of Gemstone").select_option(label="R")
    assert page.inner_text("#answer") == "It could produce R"
    for typed, name, answer in (("tower", "Command Tower", "no answer"), ("script", HOSTILE, "produce R")):
        page.fill("#search", typed)
        page.press("#search", "Enter")
        page.get_by_role("heading", name=name).wait_for()
        assert answer in page.inner_text("#answer")
    page.get_by_role("link", name="Pairs that do not commute").click()
    page.get_by_role("button", name="Contamination and False Dawn").click()
    assert "Forest; Bayou" in page.inner_text("#pair")
    page.get_by_role("link", name="Enable, block, override").click()
    page.get_by_role("button", name="Mana Reflection").click()
    assert "enables" in page.inner_text("#edges")
    assert (errors, page.locator("img").count()) == ([], 0)
    page.close()
