"""Text that does not parse is beside the point by a positive judgement, or else doubt of what it may touch."""

import re

import pytest

from manalogic import Board
from manalogic.cards.compiler.abilities import compile_text
from manalogic.cards.compiler.changes import inner_facts
from manalogic.cards.compiler.faces import compile_card
from manalogic.cards.compiler.harmless import resolving as triage
from manalogic.cards.compiler.keywords import ASKED_KEYWORDS, KEYWORDS, long_forms
from manalogic.cards.compiler.meaning import Context, Unparsed
from manalogic.errors import InputError, UnsupportedError


def judged(text, shape="static", ability=None):
    return triage.judge(Unparsed(shape, text, Context(ability or shape, text, "Artifact", compile_text)))


def aspects(facts):
    facts = [each for fact in facts for each in (inner_facts(fact) if fact.startswith("separately(") else [fact])]
    return {match[1] for fact in facts if (match := re.match(r"unmodelled\((\w+)", fact))}


@pytest.mark.parametrize(
    "text",
    [
        "~ can't be blocked by Walls",
        "Goblins can't attack you unless their controller pays {3} for each of them",
        "Elves your opponents control enter tapped",
        "You may cast Sliver spells as though they had flash",
        "If you would create a Clue, create two instead",
        "Prevent all damage that would be dealt to ~",
        "If a Goblin entering causes an ability to trigger, that ability triggers an additional time",
        "You don't lose unspent blue mana as steps and phases end",
    ],
)
def test_known_kinds_are_beside_the_point(text):
    assert judged(text) == ()


@pytest.mark.parametrize(
    ("text", "aspect"),
    [
        ("Wobbly lands are Swamps", "land_types"),
        ("Wobbly artifacts are creatures", "card_types"),
        ("Wobbly lands are snow", "supertypes"),
        ("Wobbly creatures are blue", "colors"),
        ("Wobbly creatures lose all abilities", "abilities"),
        ('Wobbly creatures have "{T}: Draw a card."', "abilities"),
        ("Wobbly creatures have haste", "keywords"),
        ("Wobbly creatures get +1/+1", "power"),
        ("Wobbly lands produce {B} instead", "production"),
        ("Wobbly abilities trigger twice", "tap_triggers"),
        ("Wobbly abilities can't be activated", "activation"),
        ("Wobbly spells cost {1} more to cast", "spell_cost"),
        ("Cast ~ only if you wobble", "spell_cost"),
        ("Wobbly spells have convoke", "payment"),
        ("Wobbly creatures enter with a wobble counter on them", "entering"),
        ("If a wobbly source would deal damage to you, it deals twice that much instead", "life"),
        ("Wobbly creatures can't attack and are Islands", "land_types"),
    ],
)
def test_a_cue_leaves_doubt_of_its_aspect_and_not_of_everything(text, aspect):
    assert aspect in aspects(judged(text))
    assert len(aspects(judged(text))) <= 5


def test_text_of_no_known_kind_may_touch_everything():
    assert {"land_types", "abilities", "production", "spell_cost", "payment", "life"} <= aspects(judged("Lands wobble"))


@pytest.mark.parametrize(
    ("text", "selection"),
    [
        ("Enchanted creature gets +1/+1 for each wobble", "attached"),
        ("As long as you wobble, ~ gets +1/+1", "itself"),
        ("Elves that wobble get +1/+1", "among(battlefield,is(subtype(creature,elf)))"),
        ("Elves that wobble and Goblins get +1/+1", "among(battlefield,anything)"),
        ("~ can't block and other wobblers get +1/+1", "among(battlefield,anything)"),
    ],
)
def test_doubt_falls_on_an_upper_bound_of_the_subject(text, selection):
    assert judged(text) == (f"unmodelled(power,{selection})",)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Destroy target wobbly creature", set()),
        ("Target wobbly player loses 2 life", {"own_effect"}),
        ("Wobble", {"own_effect"}),
        ("Conjure two green mana", {"own_mana"}),
        ("Spend this mana only on wobbles", {"own_spending"}),
        ("Activate only while wobbling", {"own_cost"}),
    ],
)
def test_an_instruction_of_an_activated_ability(text, expected):
    assert aspects(judged(text, "instruction", "activated")) == expected


def test_a_lasting_effect_is_doubt_only_where_the_board_lists_it():
    (fact,) = judged("Until end of turn, wobbly lands become Swamps", "instruction", "activated")
    assert "land_types" in aspects(inner_facts(fact))


def test_only_a_trigger_on_mana_is_doubt():
    assert judged("Whenever a creature wobbles", "trigger", "triggered") == ()
    assert aspects(judged("Whenever a wobbly land is tapped for mana", "trigger", "triggered")) == {"tap_triggers"}


def test_each_keyword_of_the_rules_is_judged():
    modelled = {*ASKED_KEYWORDS, "living metal", "impending", "aftermath", "epic"}
    unjudged = {name for name in KEYWORDS if name not in modelled and not long_forms(f"{name} 1")}
    # Augment and specialize are not in the Comprehensive Rules.
    assert {name for name in unjudged if "production" in aspects(judged(name, "keyword"))} == {"augment", "specialize"}


@pytest.mark.parametrize("text", ["Wobble 2", "Flying, wobble", "Ward {1}, wobble"])
def test_an_unknown_keyword_is_doubt(text):
    card = compile_card({"name": "Test Card", "type_line": "Creature", "oracle_text": text}, own=True)[0]
    assert any(",production," in fact for fact in card.facts)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("{T}: Conjure one green mana.", "Test Card"),
        ("{T}: Yield {G}.", "Test Card"),
        ("When this artifact enters, gather three mana.", "Test Card"),
        ("{T}: Add {G}. Then turn that mana blue.", "Test Card"),
        ("{T}: Add {G}. That mana is blue.", "Test Card"),
        ("Mana from Forests is blue.", "Forest"),
        ("Forests yield {U}.", "Forest"),
        ("Forests have hexproof and make blue mana.", "Forest"),
        ("Creatures can't attack, and Forests make no mana.", "Forest"),
        ("If a Forest would give you mana, you get {U} instead.", "Forest"),
        ('Forests have "{T}: Brew {U}."', "Forest"),
    ],
)
def test_a_users_card_that_speaks_of_mana_in_unknown_words_is_refused(text, subject):
    board = Board.from_dict(
        {
            "cards": [{"name": "Test Card", "type_line": "Artifact", "oracle_text": text}],
            "players": {"you": {"battlefield": ["Forest", "Test Card"]}},
        }
    )
    with pytest.raises(UnsupportedError, match="Test Card"):
        board.could_produce(subject)


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("Creatures can't block, and lands wither into glaciers.", True),
        ("Lands wither into glaciers and creatures can't block.", True),
        ("Creatures can't block; Forests freeze over.", True),
        ("Creatures can't block, but Forests freeze over.", True),
        ("Creatures can't block, and players can't draw cards.", False),
        ("Artifacts, creatures, and lands enter tapped.", False),
    ],
)
def test_a_harmless_clause_does_not_excuse_the_one_beside_it(text, refused):
    own = {"name": "Test Card", "type_line": "Artifact", "oracle_text": text}
    board = Board.from_dict({"cards": [own], "players": {"you": {"battlefield": ["Forest", "Test Card"]}}})
    assert isinstance(board.ask([{"could_produce": "Forest"}])[0], UnsupportedError) == refused


def cast(text, spell, this_turn=None, **options):
    own = {"name": "Test Card", "type_line": "Artifact", "oracle_text": text}
    players = {"you": {"battlefield": ["Test Card", "3 Mountain"], "this_turn": this_turn or {}}}
    return Board.from_dict({"cards": [own], "players": players}).cast(spell, **options)


def test_doubt_about_costs_refuses_only_the_spells_that_it_may_touch():
    text = "Creature spells cost {1} more to cast while you wobble."
    assert cast(text, "Lightning Bolt").total_costs == ["{R}"]
    with pytest.raises(UnsupportedError, match="what spells cost"):
        cast(text, "Gray Ogre")


def test_a_limit_on_a_kind_of_spell_cannot_bar_the_first():
    text = "Each player can't cast more than one non-Wall spell each turn."
    assert cast(text, "Lightning Bolt").payable
    with pytest.raises(InputError, match="used: true"):
        cast(text, "Lightning Bolt", {"spells_cast": 1})


def test_a_ban_on_odd_mana_values():
    text = "Players can't cast spells with odd mana values."
    assert not cast(text, "Lightning Bolt").payable
    assert cast(text, "Lightning Strike").payable
    with pytest.raises(UnsupportedError):
        cast(text, "Blaze", x=1)
