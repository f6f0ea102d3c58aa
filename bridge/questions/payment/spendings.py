"""Every collection of mana that a payment can spend."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...terms import Term
from .boards import Boards
from .search import Search
from .system import Purchase, System

# How much was spent of each type, by its index, from each kind of source.
Spent = frozenset[tuple[tuple[Term, int], int]]


def spendings(boards: Boards, goal: Sequence[Purchase], told_apart: Mapping[int, Term], hopeful: bool) -> set[Spent]:
    search = Search(System(boards, goal, hopeful, told_apart=told_apart))

    def attempt() -> set[Spent]:
        found, states, kinds = set(), search.walk.states, search.system.kinds
        for node in search.walk.nodes():
            for act in states.stage(node.state).goals:
                for use, _ in states.uses(node.state, act):
                    spent = Counter[tuple[Term, int]]()
                    for _, move, number in use.fills:
                        if isinstance(move.means, int):
                            spent[kinds.marks[move.means], kinds.letters[move.means]] += number
                    found.add(frozenset(spent.items()))
        return found

    return search.growing(attempt)
