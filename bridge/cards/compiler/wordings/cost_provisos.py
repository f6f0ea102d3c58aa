"""The conditions on which a cost is changed."""

from ....terms import arguments
from ..grammar import phrases, wording
from ..meaning import YOURS, Facts, Objects, exists
from .purchases import OWN_SPELL, governs

_YOUR_CREATURES = f"among(battlefield,both(is(type(creature)),{YOURS}))"


@wording("cost_proviso", "(if|as long as) ({condition}|{life_condition})")
def _provided(condition: str | None, other: str | None) -> str:
    return f"provided({condition or other})"


@wording("life_condition", "your life total is {than} your starting life total")
def _life_against(compare: str, mark: str = "starting_life") -> str:
    return f"compare(life_of(you),{compare},{mark})"


@wording("life_condition", "you have at least {number} life more than your starting life total")
def _life_above(number: int) -> str:
    return _life_against("ge", f"sum({number},starting_life)")


phrases(
    "life_condition",
    {
        "a player's life total is less than or equal to half their starting life total": (
            "compare(product(2,lowest_life),le,starting_life)"
        )
    },
)


@wording("restriction", "if {life_condition}")
def _only_with_life(condition: str) -> Facts:
    return (f"activate_only(provided({condition}))",)


@wording("static", "if {life_condition} , ~ costs {X} less to cast , where X is the difference")
def _by_the_difference(condition: str) -> Facts | None:
    low, compare, high = arguments(condition)
    return governs(OWN_SPELL, "less", f"sum({high},product(-1,{low}))") if compare == "lt" else None


@wording("cost_proviso", "if it targets (a|an) {objects} whose controller has {comparison} cards in their graveyard")
def _by_their_graveyard(objects: Objects, comparison: tuple[str, int]) -> str:
    cards = "count(among(graveyard,is(controlled(target_controller))))"
    return f"jointly(aims_at({objects.term}),buyer_finds(compare({cards},{comparison[0]},{comparison[1]})))"


@wording("cost_proviso", "if it targets {aim}")
def _if_it_targets(aim: str) -> str:
    return aim


phrases(
    "cost_proviso",
    {
        "during your turn": "provided(turn_of(you))",
        "during your end step": "provided(designated(end_step,you))",
        "except during its controller's turn": "buyer_finds(turn_of(opponent))",
        "unless they're mana abilities": "not_for_mana",
        "if it's bargained": "paying(bargain)",
        "if it has mutate": f"buyer_finds({exists('among(stack,both(is(the_source),is(castable_by(mutate))))')})",
        "if it targets two creatures you control": f"buyer_finds(compare(targets_in({_YOUR_CREATURES}),eq,2))",
        "if evidence was collected": "paying(other)",
    },
)
