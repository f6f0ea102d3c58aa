"""The layers agree with their oracle on seeded random boards, with timestamps and without."""

import os
import random
from itertools import permutations

import pytest

from manalogic import Board, InputError
from manalogic.board.questions import Question
from manalogic.engine.dispatch import answer_all
from manalogic.engine.settings import Settings
from tests import solving
from tests.layer_oracle import CARDS, Permanent, could_produce

BOARDS = int(os.environ.get("MANALOGIC_ORACLE_BOARDS", "120")) // 4
PLAYERS = ("alice", "bob")
LANDS = [name for name, (types, _, _) in CARDS.items() if "Land" in types]
EFFECTS = [name for name, (_, _, effects) in CARDS.items() if effects]


def random_board(seed, most_effects):
    chance = random.Random(seed)
    names = [chance.choice(LANDS), chance.choice(list(CARDS))]
    names += chance.choices(EFFECTS, k=chance.randint(2, most_effects))
    chance.shuffle(names)
    lands = [index for index, name in enumerate(names) if name in LANDS]
    is_aura = {name: any(effect.needs == "enchanted" for effect in CARDS[name][2]) for name in names}
    return [Permanent(name, chance.choice(PLAYERS), chance.choice(lands) if is_aura[name] else None) for name in names]


def solved(boards, stamped):
    """For each permanent of each board, its types or the error."""
    requests = []
    for board in boards:
        seats = {player: {"battlefield": []} for player in PLAYERS}
        for index, each in enumerate(board):
            entry = {"card": each.name, "id": f"p{index}", **({"timestamp": index + 1} if stamped else {})}
            entry.update({} if each.host is None else {"attached_to": f"p{each.host}"})
            seats[each.player]["battlefield"].append(entry)
        state = Board.from_dict({"players": seats}).state
        places = {item.id: place for place, item in enumerate(state.objects)}
        requests += [(state, Question("could_produce", {}, places[f"p{index}"])) for index in range(len(board))]
    answers = iter(answer_all(requests, Settings(seconds=600)))
    found = [[next(answers) for _ in board] for board in boards]
    return [[type(each) if isinstance(each, Exception) else set(each.types) for each in row] for row in found]


def test_the_layers_agree_with_the_oracle():
    boards = [random_board(seed, 6) for seed in range(BOARDS)]
    for board, types in zip(boards, solved(boards, stamped=True), strict=True):
        assert types == could_produce(board), board


def in_every_order(board):
    """Each permanent's types in each order that keeps each player's own."""
    for order in permutations(range(len(board))):
        own = ([index for index in order if board[index].player == player] for player in PLAYERS)
        if all(indexes == sorted(indexes) for indexes in own):
            places = {None: None, **{index: place for place, index in enumerate(order)}}
            types = could_produce([board[index]._replace(host=places[board[index].host]) for index in order])
            yield [types[order.index(index)] for index in range(len(board))]


def test_timestamps_are_asked_for_exactly_where_the_orders_disagree():
    boards = [random_board(seed, 4) for seed in range(BOARDS // 3)]
    refused = 0
    for board, found in zip(boards, solved(boards, stamped=False), strict=True):
        orders = zip(*in_every_order(board), strict=True)
        expected = [first if all(each == first for each in others) else InputError for first, *others in orders]
        assert found == expected, board
        refused += InputError in found
    assert 0 < refused < len(boards)


def test_the_pair_that_is_named_is_one_whose_order_matters():
    duel = solving.board(["Karoo", "Prismatic Omen"], ["Living Plane", "Harbinger of the Seas"])
    with pytest.raises(InputError, match="first, alice/Prismatic Omen or bob/Harbinger of the Seas"):
        duel.could_produce("Karoo")
