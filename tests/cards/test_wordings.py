"""Invented cards get the answers that their wording calls for."""

import pytest

from manalogic import Board
from manalogic.cards.compiler.faces import compile_card
from manalogic.errors import LimitError, UnsupportedError


def card(text, type_line="Artifact", name="Test Card", **more):
    return {"name": name, "type_line": type_line, "oracle_text": text, **more}


def creature(name, subtypes, power=1, text=""):
    return card(text, f"Creature — {subtypes}", name, power=str(power), toughness="1")


def board(text, others=(), entry=None, cards=(), opponent=(), **player):
    you = {"battlefield": [{"card": "Test Card", **(entry or {})}, *others], **player}
    players = {"you": you, "them": opponent if isinstance(opponent, dict) else {"battlefield": list(opponent)}}
    return Board.from_dict({"players": players, "cards": [card(text), *cards]})


def outcomes(*arguments, **options):
    return set(board(*arguments, **options).orderings("Test Card").outcomes)


def types(*arguments, **options):
    return "".join(board(*arguments, **options).could_produce("Test Card").types)


def facts(text, **options):
    return compile_card(card(text, **options))[0].facts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Add {W}{W}, {W}{U}, or {U}{U}.", {"{W}{W}", "{W}{U}", "{U}{U}"}),
        ("Add three {G}.", {"{G}{G}{G}"}),
        ("Add two mana in any combination of {R} and/or {G}.", {"{R}{R}", "{R}{G}", "{G}{G}"}),
        ("Add {R}. Add {C}.", {"{R}{C}"}),
        ("Draw a card at the beginning of the next turn's upkeep. Add {U}.", {"{U}"}),
        ("Add {B} and you gain 1 life.", {"{B}"}),
        ("Add {C} for each Forest you control.", {"{C}{C}"}),
        ("Add {C} for each basic land type among lands you control.", {"{C}{C}"}),
        ("Add {C}. If you control three or more lands, add {G}{G} instead.", {"{G}{G}"}),
        ("Add {C}. If you control four or more lands, add {G}{G} instead.", {"{C}"}),
        ("Add {C}. If you control two or more lands with the same name, add {W} instead.", {"{W}"}),
        ("Add {C}. If you control three or more lands with the same name, add {W} instead.", {"{C}"}),
        ("Add {C}. If you control three or more lands with different names, add {W} instead.", {"{C}"}),
        ("Add X {W} or X {B}, where X is the number of lands you control.", {"{W}{W}{W}", "{B}{B}{B}"}),
        ("Put a charge counter on this artifact. Add {R} for each charge counter on this artifact.", {"{R}"}),
    ],
)
def test_productions(text, expected):
    assert outcomes(f"{{T}}: {text}", ["2 Forest", "Island"]) == expected


def test_two_different_colors_are_never_the_same():
    made = outcomes("{T}: Add two mana of different colors.")
    assert len(made) == 10
    assert "{G}{G}" not in made


@pytest.mark.parametrize(
    ("members", "size"),
    [
        (["Cleric", "Cleric"], 1),
        (["Cleric Rogue Wizard"], 1),
        (["Cleric Rogue", "Cleric"], 2),
        (["Cleric Rogue", "Cleric Rogue", "Cleric Rogue", "Elf"], 2),
        (["Cleric", "Rogue", "Warrior", "Wizard", "Wizard"], 4),
    ],
)
def test_a_creature_fills_one_place_in_a_party(members, size):
    cards = [creature(f"Member {letter}", subtypes) for letter, subtypes in zip("ABCDE", members, strict=False)]
    text = "{T}: Add {R} for each creature in your party."
    assert outcomes(text, [each["name"] for each in cards], cards=cards) == {"{R}" * size}


def test_a_changeling_shares_every_creature_type():
    cards = [creature("Leaf", "Elf"), creature("Rock", "Goblin"), creature("Blur", "Shapeshifter", text="Changeling")]
    text = "{T}: Add X {G}, where X is the greatest number of creatures that have a creature type in common."
    assert outcomes(text, ["2 Leaf", "Rock", "Blur"], cards=cards) == {"{G}{G}{G}"}


def test_different_powers():
    cards = [creature("Small", "Elf"), creature("Large", "Elf", 3)]
    text = "{T}: Add {G} for each different power among creatures you control."
    assert outcomes(text, ["2 Small", "Large"], cards=cards) == {"{G}{G}"}


def test_one_opponent_must_have_them_all():
    text = "{T}: Add {C}. If an opponent controls two or more lands, add {G} instead."
    players = {
        "you": {"battlefield": ["Test Card"]},
        "b": {"battlefield": ["Forest"]},
        "c": {"battlefield": ["Island"]},
    }
    assert Board.from_dict({"players": players, "cards": [card(text)]}).could_produce("Test Card").types == ["C"]
    assert types(text, opponent=["2 Forest"]) == "G"


def test_the_cost_sets_x():
    text = "{T}, Remove X charge counters from this artifact: Add an amount of {C} equal to X plus one."
    assert outcomes(text, entry={"counters": {"charge": 2}}) == {"{C}", "{C}{C}", "{C}{C}{C}"}


def test_revealing_is_no_cost_so_the_hand_matters():
    text = "{T}: Reveal any number of land cards in your hand. Add {G} for each card revealed this way."
    assert types(text) == ""
    assert outcomes(text, hand=["Forest", "Island"]) == {"", "{G}", "{G}{G}"}


def test_this_turn():
    text = "{T}: Add {U}. If you played a land this turn, add {B} instead."
    assert (types(text), types(text, this_turn={"lands_played": 1})) == ("U", "B")


def test_doubling_the_pool_gives_its_types():
    text = "{3}, {T}: Double the amount of each type of unspent mana you have."
    assert (types(text), types(text, mana_pool="{G}{C}")) == ("", "GC")


@pytest.mark.parametrize(
    ("text", "entry", "expected"),
    [
        ("Whenever you cast a spell, add {R}.", {}, "R"),
        ("At the beginning of your upkeep, if this artifact is untapped, add {R}.", {"tapped": True}, ""),
        ("Whenever you attack, add {R} at the beginning of your next main phase this turn.", {}, ""),
        ('When this artifact enters, create a Servo token with "{T}: Add {C}."', {}, ""),
        ("When this artifact enters, choose one —\n• Add {W}.\n• Draw a card.\n• Add {B}.", {}, "WB"),
        ("Cumulative upkeep—Add {R}.", {}, "R"),
        ("Firebending 2", {}, "R"),
        ("LEVEL 1-2\n{T}: Add {G}.\nLEVEL 3+\n{T}: Add {U}.", {}, ""),
        ("LEVEL 1-2\n{T}: Add {G}.\nLEVEL 3+\n{T}: Add {U}.", {"counters": {"level": 2}}, "G"),
        ("LEVEL 1-2\n{T}: Add {G}.\nLEVEL 3+\n{T}: Add {U}.", {"counters": {"level": 3}}, "U"),
        ("{T}: Add {C}.\n4+ | {T}: Add {B}.", {"counters": {"charge": 4}}, "BC"),
        ('I — This Saga gains "{T}: Add {C}."\nII — This Saga gains "{T}: Add {W}."', {"counters": {"lore": 1}}, "C"),
        ("{1}, Exile this card from your graveyard: Add {B}.", {}, "B"),
    ],
)
def test_shapes_of_abilities(text, entry, expected):
    assert types(text, entry=entry) == expected


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add mana in tune with the moon.",
        "{T}: Add {G} for each wish you have made.",
        "{T}: Add {G} for each artifact and wish you control.",
        "{T}: Add {G}. If the moon is full, add {U} instead.",
        "{T}: Add X {G}.",
        "When this artifact enters, if the moon is full, add {G}.",
    ],
)
def test_unknown_mana_is_refused(text):
    with pytest.raises(UnsupportedError):
        types(text)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("When Test Card enters the battlefield, add {G} to your mana pool.", "When this artifact enters, add {G}."),
        ("{t}, Sacrifice Test Card: Add {g}. (It’s green.)", "{T}, Sacrifice this artifact: Add {G}."),
        ("[−2]: Add {R}.\r\n", "-2: Add {R}."),
        (
            "{T}: Add {C}. Activate this ability only any time you could cast a sorcery.",
            "Hush — {T}: Add {C}. Activate only as a sorcery.",
        ),
    ],
)
def test_old_and_new_wording_compile_alike(old, new):
    assert facts(old) == facts(new)
    assert any(fact.startswith("adds(") for fact in facts(new))


def test_keywords_that_are_activated_keep_their_place():
    compiled = facts("Equip {2}\nCycling {1}\n{T}: Add {C}.", type_line="Artifact — Equipment")
    assert {"activated(1)", "cost(1,symbol(1,generic(2)))", "targets(1)", "activated(3)"} <= set(compiled)
    assert {"labelled(2,cycling)", "works_in(2,hand)", "cost(2,discard(itself,1))"} <= set(compiled)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("{T}: Add {C}. Draw a card.", True),
        ("{T}, Mill a card: Add {C}.", True),
        ("{T}: Add {C}. Scry 1.", False),
        ("{T}: Add {C}. When you do, mill two cards.", False),
    ],
)
def test_moving_a_library_card(text, moves):
    assert ("moves_library_card(1)" in facts(text)) == moves


def test_an_own_card_derives_its_colors_and_has_a_key_by_content():
    (first,) = compile_card(card("{T}: Add {G}.", mana_cost="{2/W}{U/P}{X}"), own=True)
    (second,) = compile_card(card("{T}: Add {R}.", mana_cost="{2/W}{U/P}{X}"), own=True)
    assert (first.colors, first.color_identity, first.mana_value) == ("WU", "WUG", 3)
    assert first.key != second.key


def test_too_many_abilities_is_a_limit():
    with pytest.raises(LimitError):
        facts("{T}: Add {C}.\n" * 120)


@pytest.mark.parametrize(("mode", "expected"), [(1, ["U"]), (3, ["B"])])
def test_an_effect_does_what_its_chosen_mode_says(mode, expected):
    modes = (
        f"• Until end of turn, if you tap a land for mana, it produces {{{x}}} instead of any other type." for x in "UB"
    )
    spell = card("Choose one —\n" + "\n• Draw a card.\n".join(modes), "Instant")
    you = {"battlefield": ["Forest"], "effects": [{"card": "Test Card", "chosen": {"mode": mode}}]}
    assert Board.from_dict({"players": {"you": you}, "cards": [spell]}).could_produce("Forest").types == expected


def test_a_sentence_that_starts_with_a_keyword_is_no_keyword():
    assert not any(
        fact.startswith("activated(") for fact in facts("Equip abilities you activate cost {1} less to activate.")
    )


def test_a_legend_is_itself_by_its_short_name():
    legend = {"name": "King Test XII", "type_line": "Legendary Creature — Human"}
    assert "cost(1,sacrifice(itself,1))" in facts("Sacrifice King Test: Add {W}.", **legend)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Add one mana of each color.", "{W}{U}{B}{R}{G}"),
        ("Add {C} and two {G}.", "{G}{G}{C}"),
        ("Add {R} for each land you control with a basic land type.", "{R}"),
        ("Add {R} for each Elf, Goblin, or Wall creature you control.", "{R}{R}"),
    ],
)
def test_wordings_that_no_printed_card_has(text, expected):
    assert outcomes(f"{{T}}: {text}", ["Taiga", "Wastes", "Llanowar Elves", "Wall of Wood", "Hill Giant"]) == {expected}


def test_equal_reductions_of_one_ability_add_up():
    text = "Red spells cost {1} less to cast and creature spells cost {1} less to cast."
    assert board(text).cast("Hill Giant").total_costs == ["{1}{R}"]
