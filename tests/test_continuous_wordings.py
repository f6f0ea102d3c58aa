"""Wordings of continuous effects compile to the changes that the rules give them."""

import re

import pytest

import manalogic
from manalogic.cards.catalogue import lookup
from manalogic.cards.compiler.faces import compile_card

LANDS = "among(battlefield,is(type(land)))"


def compiled(text, type_line="Enchantment"):
    return compile_card({"name": "Test Card", "type_line": type_line, "oracle_text": text}, own=True)[0]


def changes(facts):
    """The last argument of each change, whatever its layer."""
    return {
        re.sub(r"^changes_\w+\(\d+,(?:attached|itself|target),(.*)\)$", r"\1", fact)
        for fact in facts
        if fact.startswith("changes_")
    }


@pytest.mark.parametrize(
    ("predicate", "expected"),
    [
        ("is a Swamp", {"clear(subtypes(land))", "add(subtype(land,swamp))"}),
        ("is a Swamp in addition to its other types", {"add(subtype(land,swamp))"}),
        ("is an enchantment", {"clear(card_types)", "add(type(enchantment))"}),
        # CR 205.1b: an artifact creature keeps its card types, but not its creature types.
        ("is an artifact creature", {"add(type(artifact))", "add(type(creature))"}),
        (
            "is a Golem artifact creature",
            {"add(type(artifact))", "add(type(creature))", "clear(subtypes(creature))", "add(subtype(creature,golem))"},
        ),
        ("is an Elk creature. It's still a land", {"add(type(creature))", "add(subtype(creature,elk))"}),
        ("is an Elk creature that's still a land", {"add(type(creature))", "add(subtype(creature,elk))"}),
        ("is red", {"clear(colors)", "add(color(r))"}),
        ("is red in addition to its other colors", {"add(color(r))"}),
        (
            "is a red Elk in addition to its other types",
            {"clear(colors)", "add(color(r))", "add(subtype(creature,elk))"},
        ),
        ("isn't legendary", {"remove(supertype(legendary))"}),
        (
            "gets +2/-1, has haste, and loses flying",
            {"modify(power,2)", "modify(toughness,-1)", "gain(haste)", "lose(flying)"},
        ),
        ("gets +2/+0 for each charge counter on it", {"modify(power,own(product(2,counters_on(charge,itself))))"}),
        ("gets +1/+0 for each charge counter on Test Card", {"modify(power,counters_on(charge,itself))"}),
        ("has base power equal to its mana value", {"set_to(power,own(total(mana_value,itself)))"}),
        ("loses all land types and abilities", {"clear(subtypes(land))", "clear(abilities)"}),
    ],
)
def test_what_is_replaced_and_what_is_kept(predicate, expected):
    card = compiled(f"Enchanted permanent {predicate}.")
    assert changes(card.facts) == expected
    assert not [fact for fact in card.facts if fact.startswith("unmodelled")]


def test_one_ability_keeps_one_number_and_one_selection_across_layers():
    facts = compiled("All lands are 2/2 blue creatures with haste that are still lands.").facts
    assert {fact.partition("(")[0] for fact in facts if fact.startswith("changes_") and f"(1,{LANDS}," in fact} == {
        "changes_types",
        "changes_colors",
        "changes_keywords",
        "changes_power",
    }


@pytest.mark.parametrize(
    ("text", "selection"),
    [
        ("Whenever this creature attacks, it gets +1/+0 until end of turn.", "itself"),
        ("{T}: Untap target creature. It gets +1/+0 until end of turn.", "target"),
        ("Whenever equipped creature attacks, it gets +1/+0 until end of turn.", "attached"),
    ],
)
def test_a_pronoun_in_an_effect(text, selection):
    [(_, facts)] = compiled(text, "Creature").effects
    assert [fact for fact in facts if not fact.startswith("meant_for(")] == [
        f"changes_power(199,{selection},modify(power,1))"
    ]


def test_an_amount_that_was_fixed_on_resolution_comes_from_the_board():
    card = compiled("Target creature gets +1/+0 for each land you control until end of turn.", "Instant")
    assert card.effects[0][1][0] == "changes_power(199,target,modify(power,fixed_number))"


def test_a_multiple_of_such_an_amount_multiplies_what_the_board_gives():
    card = compiled("Target creature gets +2/+0 for each land you control until end of turn.", "Instant")
    assert card.effects[0][1][0] == "changes_power(199,target,modify(power,product(2,fixed_number)))"


def test_only_a_printed_unconditional_ability_defines_power():
    sentence = "this creature's power is equal to the number of lands on the battlefield"
    assert changes(compiled(f"{sentence}.", "Creature").facts) == {f"define(power,count({LANDS}))"}
    assert changes(compiled(f"During your turn, {sentence}.", "Creature").facts) == {f"set_to(power,count({LANDS}))"}


def test_a_clone_keeps_its_exceptions():
    text = "You may have Test Card enter as a copy of a creature you control, except it's 7/7 and it isn't legendary."
    assert set(compiled(text, "Creature").facts) == {
        "printed(1)",
        "enters_as_copy(1)",
        "copy_exception(1,set_to(power,7))",
        "copy_exception(1,set_to(toughness,7))",
        "copy_exception(1,remove(supertype(legendary)))",
    }


LAND_TYPE_CARDS = (
    "Alpine Moon; Ashaya, Soul of the Wild; Blanket of Night; Blood Moon; Celestial Dawn; Contaminated Ground; "
    "Conversion; Convincing Mirage; Dryad of the Ilysian Grove; Evil Presence; Glaciers; Harbinger of the Seas; "
    "Illusionary Terrain; Imprisoned in the Moon; Leyline of the Guildpact; Life and Limb; Lingering Mirage; "
    "Lithoform Blight; Lush Growth; Magus of the Moon; Multiversal Passage; Nylea's Presence; Omo, Queen of Vesuva; "
    "Phantasmal Terrain; Planar Nexus; Prismatic Omen; Realmwright; Sea's Claim; Song of the Dryads; Spreading Seas; "
    "Stormtide Leviathan; Tainted Well; Thran Portal; Urborg, Tomb of Yawgmoth; Yavimaya, Cradle of Growth; "
    "Zhao, the Moon Slayer"
)
_LAYER_DOUBT = re.compile(r"unmodelled\(\d+,(?:card_types|supertypes|land_types|colors|abilities|own_mana),")


def test_every_card_that_changes_land_types_is_modelled(corpus):
    names = LAND_TYPE_CARDS.split("; ")
    cards = [compile_card(source)[0] for source in corpus if source["name"] in names]
    assert len(cards) == len(names) == 36
    assert [card.name for card in cards if any(map(_LAYER_DOUBT.match, card.facts))] == []
    assert [
        card.name for card in cards if not any(f.startswith(("changes_types", "defines")) for f in card.facts)
    ] == []


@pytest.mark.parametrize(
    ("words", "fact", "at_least"),
    [
        (r'\b(?:has|have|with|and) "[^"]*: [^"]*\b[Aa]dds? ', r"(?:changes_abilities|copy_exception)\(.*grant", 65),
        (r"\bloses? all (?:other |land types and |other card types and )?abilities", r"changes_abilities\(.*clear", 30),
    ],
    ids=["grant a mana ability", "remove abilities"],
)
def test_static_abilities_of_a_kind_are_modelled(corpus, words, fact, at_least):
    static = re.compile(rf'^(?![^\n"]*(?::|—|\b(?:[Ww]hen|[Ww]henever|At|[Cc]reates?|[Uu]ntil)\b))[^\n]*{words}', re.M)
    sources = [
        source
        for source in corpus
        if source.get("legalities", {}).get("commander") == "legal"
        and not re.search("Instant|Sorcery", source.get("type_line", ""))
        and static.search(re.sub(r"\([^)]*\)", "", source.get("oracle_text") or ""))
    ]
    cards = [compile_card(source)[0] for source in sources]
    assert len(cards) >= at_least
    assert [card.name for card in cards if not any(re.match(fact, each) for each in card.facts)] == []
    assert [card.name for card in cards if any(map(_LAYER_DOUBT.match, card.facts))] == []


def test_those_creatures_are_not_one_target():
    [(_, facts)] = lookup.lookup("Dauntless Unity").effects
    assert "unmodelled(299,power,found(among(battlefield,anything)))" in facts
    assert not any("target" in fact for fact in facts)


def test_a_search_awakens_a_land():
    found = manalogic.find("could_produce: Gaea's Cradle", ["types=G"], "Roil Spout", you=["Gaea's Cradle"])
    assert found["size"] == 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("When an opponent casts a spell, if this permanent is an enchantment, it gains flying.", "itself"),
        ("Whenever this creature becomes the target of a spell, it gains flying until end of turn.", "itself"),
        ("Remove a +1/+1 counter from this creature: It gains flying until end of turn.", "itself"),
        ("When this creature dies, return it to the battlefield. It gains flying.", "itself"),
        ("Whenever this creature or another creature you control enters, it gains flying until end of turn.", "target"),
        ("When this creature enters, put a commander you own onto the battlefield. It gains flying.", "target"),
        ("Whenever this creature blocks a creature, that creature gains flying until end of turn.", "target"),
        ("When this permanent enters, untap enchanted creature. It gains flying until end of turn.", "target"),
        ("When this creature dies, tap target creature. It gains flying until end of turn.", "target"),
    ],
)
def test_it_is_the_source_if_no_other_object_came_between(text, meant):
    [(_, facts)] = compiled(text, "Creature").effects
    assert f"changes_keywords(199,{meant},gain(flying))" in facts
    assert ("outlasts_source(199)" in facts) == ("dies, tap" in text)
