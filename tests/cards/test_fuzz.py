"""The compiler takes any text: it gives facts that clingo can read, or names a limit."""

import random

import clingo

from manalogic.cards.catalogue.store import from_line, to_line
from manalogic.cards.compiler.faces import compile_card
from manalogic.cards.describe import describe_card
from manalogic.cards.facts import card_facts, effect_facts

TEXTS = (
    "{2} , {T} , Sacrifice another Goblin : Add X mana of any one color , where X is the number of Elves you control .",
    "{T} : Add {C} . If you control an Urza's Mine , add {C}{C} instead . Activate only once each turn .",
    'Lands you control have " {T} , Pay 1 life : Add {G} or {U} . "',
    "If a land is tapped for two or more mana , it produces {B} instead of any other type and amount .",
    "When this creature enters , if you cast it , choose one — \n • Add {R} . \n • Target land becomes a Swamp .",
    "Level up {1} \n LEVEL 1-2 \n 2/2 \n Flying , equip {X} \n II — Add three {G} . \n {1} : Level 2",
    "As long as you control a creature named Fuzz , enchanted creature gets +1/+1 and is red .",
    "Red spells you cast cost {1} less to cast . Spend this mana only to cast a creature spell .",
    "Remove X +1/+1 counters from Fuzz : Until end of turn , creatures you control gain haste . Affinity for Forests",
)
ODD = (
    '"',
    "'",
    "(",
    ")",
    "{",
    "}",
    "\\",
    "|",
    "\t",
    "\0",
    "%",
    "⟦0⟧",
    "«x»",
    "٣",
    "²",
    "-٣",
    "é",
    "9" * 30,
    "{99999999999}",
    "not",
    "—",
    "~",
)
WORDS = [word for text in TEXTS for word in text.split(" ")]


def mutated(chance):
    words = chance.choice(TEXTS).split(" ")
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(words) + 1)
        words[at : at + chance.randint(0, 2)] = chance.choices(
            chance.choice((WORDS, WORDS, ODD)), k=chance.randint(0, 2)
        )
    text = " ".join(words)
    for loose, tight in ((" ,", ","), (" .", "."), (" :", ":"), ('" {', '"{'), ('. "', '."')):
        text = text.replace(loose, tight)
    return text


def test_mutated_text_compiles_to_valid_facts():
    chance = random.Random(7)
    modelled = 0
    for _ in range(1500):
        source = {
            "name": chance.choice(("Fuzz", 'Fu"zz\\', "Add", "(", "G")),
            "type_line": chance.choice(("Land", "Legendary Creature — Elf Not", "Instant", "Enchantment — Aura", "")),
            "oracle_text": mutated(chance),
            "power": chance.choice((None, "*", "1+*", "²", "-1")),
        }
        (card,) = compile_card(source, own=True)
        for fact in (*card_facts(card), *(fact for number, _ in card.effects for fact in effect_facts(card, number))):
            assert clingo.parse_term(fact).name, source
        assert from_line(to_line(card)).facts == card.facts, source
        assert all(ability.text for ability in describe_card(card)), source
        modelled += any(fact.startswith("adds(") for fact in card.facts)
    assert modelled > 100
