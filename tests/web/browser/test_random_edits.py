"""Random edits, undos and reloads lose no reference, question, reading or remark.

Each card of the board carries a note, by which the test knows it however it is named and wherever it goes. After every
step the file is read as the command line reads it, and compared with what the steps so far should have made.
"""

import random
from copy import deepcopy
from functools import lru_cache

import pytest
import yaml

from manalogic.board.files import read_boards
from manalogic.board.readings import READINGS
from tests.web.browser.driving import add, button, choose_file, slow, tab

START = """\
# at the top
active_player: bob
teams: [[alice, carol]]
players:
  alice:
    commanders: [Mine]
    battlefield:
      - {card: Forest, count: 12, note: woods}  # beside the woods
      - {card: Mine, note: mine, owner: bob}
      - {card: Wild Growth, note: growth, attached_to: bob/Island}
  bob:
    battlefield:
      - {card: Island, note: isle}
      - {card: Forest, note: grove, id: grove}
      - {card: Chrome Mox, note: mox, exiled: [Mine]}
      - {card: Lush Growth, note: lush, attached_to: grove}
    effects:
      - {card: Quarum Trench Gnomes, note: gnomes, target: carol/Plains}
  carol:
    battlefield: [{card: Plains, note: plains}]
cards:
  - {name: Mine, mana_cost: "{U}", type_line: Legendary Creature, oracle_text: "{T}: Add {U}."}
questions:
  - {tap: Mine}
  - {could_produce: Island}
  - {cast: Mine, by: bob, targets: [grove, carol]}
"""
LANDS = ("woods", "isle", "grove", "plains")


@lru_cache(maxsize=1)
def plain(text):
    return yaml.load(text, yaml.CSafeLoader)


def facts(text):
    """What a file says, with cards by their notes and players by their seats."""
    [board] = read_boards(text)
    state, lines = board.state, text.splitlines()
    assert not isinstance(state, Exception), f"{state}\n{text}"
    [own] = state.own_cards

    def note(index):
        rest = "\n".join(lines[int(state.objects[index].where.rpartition(":")[2]) - 1 :])
        return rest.partition("note: ")[2].split()[0].strip(",}]")

    def asked(question):
        subject = question.card is own if question.card else note(question.subject)
        return question.kind, subject, question.by, [*map(note, question.targets or ()), *question.target_players]

    pointed = {
        index: item.attached_to if item.target is None else item.target for index, item in enumerate(state.objects)
    }
    return {
        "links": {note(index): note(other) for index, other in pointed.items() if other is not None},
        "questions": [asked(question) for question in board.questions],
        "readings": dict(state.readings),
        "own": [
            state.players[0].commanders == (own,),
            *sorted(item.zone for item in state.objects if item.card is own),
        ],
        "owner": [
            item.controller if item.owner is None else item.owner
            for item in state.objects
            if item.card is own and item.zone == "battlefield"
        ],
        "seats": [state.active_player, *(player.team for player in state.players)],
        "remarks": [text.count(remark) for remark in ("# at the top", "# beside the woods")],
    }


class User:
    """Each method is one random step on the page. It changes `expected` as the step should change the file."""

    def __init__(self, page, rng):
        self.page, self.rng = page, rng
        self.text = self.saved()
        self.expected, self.past, self.future = facts(START), [], []

    def saved(self):
        return self.page.evaluate("import('./files.js').then((files) => files.fileText())")

    def rows(self):
        seats = plain(self.text)["players"].values()
        return [entry for seat in seats for entry in seat.get("battlefield", ())]

    def pick(self, *notes):
        """A row with one of these notes or any, and its entry."""
        rows = [(at, entry if isinstance(entry, dict) else {}) for at, entry in enumerate(self.rows())]
        at, entry = self.rng.choice([pair for pair in rows if not notes or pair[1].get("note") in notes])
        return self.page.locator("ul[aria-label=Battlefield] > .entry").nth(at), entry

    def form(self, holder, name):
        toggle = holder.locator(f"button[aria-label^='{name}']")
        if toggle.get_attribute("aria-expanded") == "false":
            press(toggle)
        return holder

    def tap(self):
        press(self.pick()[0].locator("button.toggle"))

    def move(self):
        press(
            self.form(self.pick()[0], "Edit").locator(
                f"button:text-is('{self.rng.choice(('Earlier', 'Later', 'Split one off'))}')"
            )
        )

    def give(self):
        self.form(self.pick()[0], "Edit").locator("[aria-label='Give to']").select_option(index=self.rng.choice((1, 2)))

    def attach(self):
        row, aura = self.pick("growth", "lush")
        others = [entry for entry in self.rows() if entry != aura]
        at = self.rng.choice(
            [at for at, entry in enumerate(others) if isinstance(entry, dict) and entry.get("note") in LANDS]
        )
        self.form(row, "Edit").locator("select[aria-label='Attached to']").select_option(index=at + 1)
        self.expected["links"][aura["note"]] = others[at]["note"]

    def add(self):
        add(
            self.page,
            self.rng.choice(list(plain(self.text)["players"])),
            self.rng.choice(("forest", "2 island")),
        )

    def rename_player(self):
        section = self.form(self.page.locator(".player").nth(self.rng.randrange(3)), "Edit player")
        enter(
            section.locator("> .details input").first, self.rng.choice(("Ann", "7", "Island", "a/b", "Zoë", "forest-1"))
        )

    def rename_card(self):
        """On the way it has a real card's name, which a file could not tell from that card."""
        name = self.form(self.page.locator(".own"), "Edit your card").locator("input").first
        enter(name, "Forest")
        self.past.append((self.saved(), None))
        enter(name, self.rng.choice(("Mine", "Yours", "3 Wishes", "Ours, the Odd")))

    def keep(self):
        row, entry = self.pick(*LANDS, "mine")
        press(row.locator("button.subject"))
        self.page.evaluate("import('./store.js').then((store) => store.update({notice: ''}))")
        press(button(self.page, "Keep this question"))
        self.page.get_by_role("status").filter(has_text="is kept").wait_for()
        press(self.page.locator("#tab-spell"))
        asked = ("could_produce", entry["note"], None, [])
        if len(plain(self.saved())["questions"]) > len(self.expected["questions"]):
            self.expected["questions"].append(asked)
        assert asked in self.expected["questions"]

    def read(self):
        name = self.rng.choice(list(READINGS))
        position = self.rng.randrange(2)
        self.page.locator(f"#reading-{name} select").select_option(index=position, force=True)
        self.expected["readings"].pop(name, None)
        self.expected["readings"] |= {name: READINGS[name][1]} if position else {}

    def step(self, kind):
        before, mark = (self.text, deepcopy(self.expected)), len(self.past)
        getattr(self, kind)()
        self.text = self.saved()
        if self.text != before[0] or len(self.past) > mark:
            self.past.insert(mark, before)
            self.future.clear()

    def travel(self, label, source, target):
        while source:
            target.append((self.text, self.expected))
            press(self.page.locator(f".history button:text-is('{label}')"))
            self.text, self.expected = source.pop()
            assert self.saved() == self.text
            if self.expected:
                break

    def reload(self):
        self.page.reload()
        tab(self.page, "Spell").wait_for()
        assert self.saved() == self.text


def press(control):
    """A click without the wait for the page to stand still."""
    control.dispatch_event("click")


def enter(field, text):
    field.fill(text)
    field.press("Enter")


@slow
@pytest.mark.parametrize("seed", [1])
def test_nothing_is_lost(page, seed):
    choose_file(page, START.encode())
    page.locator(".player .entry").first.wait_for()
    press(page.locator("#tab-spell"))  # which has nothing to solve
    rng = random.Random(seed)
    user = User(page, rng)
    edits = {
        "tap": 4,
        "move": 6,
        "give": 6,
        "attach": 6,
        "add": 2,
        "rename_player": 3,
        "rename_card": 2,
        "keep": 2,
        "read": 3,
    }
    weights = {**edits, "undo": 8, "redo": 4, "reload": 2}
    for kind in rng.choices(list(weights), list(weights.values()), k=200):
        if kind == "reload":
            user.reload()
        elif kind == "undo":
            user.travel("Undo", user.past, user.future)
        elif kind == "redo":
            user.travel("Redo", user.future, user.past)
        else:
            user.step(kind)
        assert facts(user.text) == user.expected, kind
    button(page, "Copy link").click()
    page.get_by_role("status").filter(has_text="holds the whole file").wait_for()
    elsewhere = page.context.new_page()
    elsewhere.goto(page.url)
    elsewhere.locator(".player .entry").first.wait_for()
    assert facts(User(elsewhere, rng).text) == user.expected
