"""Amounts: numbers, and what a card counts or measures."""

from ..grammar import phrases, wording
from ..meaning import Objects

phrases("it", {"(~|it|him|her)": "itself"})
phrases("its", {"(~'s|~'|its|his|her)": "itself", "(enchanted|equipped) creature's": "attached"})


@wording("amount", "{number}")
def _number(number: int) -> str:
    return str(number)


@wording("amount", "the [total] number of {each}")
def _number_of(each: str) -> str:
    return each


@wording("each", "{objects}")
def _count(objects: Objects) -> str | None:
    return None if objects.zone == "card" else f"count({objects.term})"


@wording("each", "{counter} on ({it}|{selection})", "{counter} among ({it}|{selection})")
def _counters(kind: str, itself: str | None, selection: str | None) -> str:
    return f"counters_on({kind},{itself or selection})"


@wording("each", "{color} mana symbols in the mana costs of {selection}")
def _symbols(color: str, selection: str) -> str:
    return f"symbols({color},{selection})"


@wording("each", "{counter} {who} (have|has)")
def _player_counters(kind: str, who: str) -> str:
    return f"player_counters({kind},{who})"


@wording("each", "{each} and [for] each {each}", priority=-1)
@wording("amount", "{amount} plus {amount}")
def _sum(first: str, second: str) -> str:
    return f"sum({first},{second})"


@wording("amount", "twice {amount}")
def _twice(amount: str) -> str:
    return f"product(2,{amount})"


@wording("amount", "{its} {stat}")
def _own_stat(selection: str, stat: str) -> str:
    return f"total({stat},{selection})"


@wording("amount", "the total {stat} of {selection}")
def _total(stat: str, selection: str) -> str:
    return f"total({stat},{selection})"


@wording("amount", "the (greatest|highest) {stat} among {selection}")
def _greatest(stat: str, selection: str) -> str:
    return f"greatest({stat},{selection})"


@wording("amount", "your devotion to {color}")
def _devotion(color: str) -> str:
    return f"devotion({color})"


phrases("amount", {"your life total": "life_of(you)", "your speed": "player_counters(speed,you)"})
phrases(
    "each",
    {"(opponent|opponents) [you have]": "players(opponent)", "(player|players) [in the game]": "players(anyone)"},
)
