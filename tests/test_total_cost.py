"""Total costs on seeded random boards of invented cards equal those of a brute force over every order (CR 601.2f)."""

import random
from collections import Counter
from itertools import permutations, product

import pytest

from manalogic import Board
from manalogic.notation import symbols
from tests.solving import sampled

COLORS = "WUB"
SYMBOLS = ("1", "2", "3", "W", "W", "U", "B", "C", "S", "X", "W/U", "2/B", "U/P")
WORDS = {
    "more": "{} cost {} more to {}.",
    "less": "{} cost {} less to {}.",
    "up_to": "{} cost up to {} less to {}.",
    "colored": "{} cost {} less to {}. This effect reduces only the amount of colored mana you pay.",
    "to_one": "{} cost {} less to {}. This effect can't reduce the mana in that cost to less than one mana.",
}
AT_LEAST_THREE = "Each spell that would cost less than three mana to cast costs three mana to cast."


def braced(listed):
    return "".join(f"{{{symbol}}}" for symbol in listed)


def mana(listed):
    found = Counter()
    for symbol in listed:
        found["generic" if symbol.isdecimal() else symbol] += int(symbol) if symbol.isdecimal() else 1
    return +found


def random_effect(chance):
    kind = chance.choice(list(WORDS))
    colored = kind == "colored" or (kind in ("more", "less") and chance.random() < 0.6)
    return kind, chance.choices(COLORS, k=chance.randint(1, 3)) if colored else [str(chance.randint(1, 3))]


def reduced(cost, kind, listed):
    """Each cost that one reduction can leave."""
    amount = mana(listed)
    if kind == "up_to":
        return [cost - Counter(generic=number) for number in range(amount["generic"] + 1)]
    if kind == "to_one":
        return [cost - Counter(generic=min(amount["generic"], max(0, cost.total() - 1)))]
    unused = amount - cost
    del unused["generic"]
    return [cost - amount - Counter(generic=unused.total() * (kind == "less"))]


def brute_force(printed, x, effects, least):
    increases = sum((mana(listed) for kind, listed in effects if kind == "more"), Counter())
    forms = [[str(x)] if symbol == "X" else symbol.replace("P", "0").split("/") for symbol in printed]
    totals = set()
    for announced, order in product(product(*forms), permutations(each for each in effects if each[0] != "more")):
        costs = [mana(announced) + increases]
        for effect in order:
            costs = [after for cost in costs for after in reduced(cost, *effect)]
        totals |= {frozenset((cost + Counter(generic=max(0, least - cost.total()))).items()) for cost in costs}
    return totals


@pytest.mark.parametrize("seed", sampled(range(150), 3))
def test_reductions_in_every_order(seed):
    chance = random.Random(seed)
    printed, x = chance.choices(SYMBOLS, k=chance.randint(1, 4)), chance.randint(0, 3)
    effects = [random_effect(chance) for _ in range(chance.randint(1, 5))]
    casting, least = seed % 3 > 0, 3 * (seed % 3 == 2)
    subject, verb = ("Spells", "cast") if casting else ("Activated abilities of creatures", "activate")
    texts = [WORDS[kind].format(subject, braced(listed), verb) for kind, listed in effects]
    texts += [AT_LEAST_THREE] * bool(least)
    cards = [{"name": f"Relic {n}", "type_line": "Artifact", "oracle_text": text} for n, text in enumerate(texts)]
    beast = {"name": "Test Beast", "type_line": "Creature", "mana_cost": braced(printed)}
    beast["oracle_text"] = f"{braced(printed)}: Draw a card."
    battlefield = [card["name"] for card in (*cards, beast)]
    board = Board.from_dict({"cards": [*cards, beast], "players": {"you": {"battlefield": battlefield}}})

    answer = board.answer({"cast" if casting else "activate": "Test Beast", "x": x})

    found = {frozenset(mana(symbols(cost)).items()) for cost in answer.total_costs}
    assert found == brute_force(printed, x, effects, least), (printed, x, texts)
