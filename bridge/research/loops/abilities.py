"""What the facts of one ability say about the part that it could have in a loop."""

from collections.abc import Iterator
from functools import cache

from ...cards.model import NESTED, Card
from ...cards.roles import abilities_of
from ...terms import Term, leaves, name_of, parse_terms, parts

Ability = tuple[Term, ...]  # its facts, less its number

_GIVEN_UP = ("sacrifice", "exile", "discard", "bounce", "mill", "loyalty")
_LIMITED = ("once_each_turn", "once_ever")
_LESS = ("less", "less_up_to", "less_typed", "less_colored", "less_its_cost", "less_within", "offer")


@cache
def abilities(card: Card) -> dict[int, Ability]:
    """A card's facts by ability, with those of the effects that a preparation can set up."""
    printed = abilities_of(card, effects=False)
    read = {number: tuple(parse_terms(" ".join(facts))) for number, facts in abilities_of(card).items()}
    lasting = [number for number in printed if is_step(read[number])]
    return {number: facts for number, facts in read.items() if number in printed or number // NESTED in lasting}


def each(ability: Ability, predicate: str) -> list[Term]:
    """The arguments of its facts of one predicate."""
    return [fact[1:] for fact in ability if isinstance(fact, tuple) and fact[0] == predicate]


def adds_mana(ability: Ability) -> bool:
    return bool(each(ability, "adds")) or ("unmodelled", "own_mana", "itself") in ability


def uses_stack(ability: Ability) -> bool:
    is_loyalty = any(name_of(part) == "loyalty" for (part,) in each(ability, "cost"))
    slow = is_loyalty or "targets" in ability or "moves_library_card" in ability
    return slow or "activated" not in ability or not adds_mana(ability)


def is_step(ability: Ability) -> bool:
    """Whether a preparation might use an ability."""
    helps = adds_mana(ability) or ("cost", "untap") in ability
    return "preparable" in ability or ("activated" in ability and helps)


def turns_on_hidden_cards(ability: Ability) -> bool:
    """Whether a library decides how much mana an ability adds, or whether another is granted."""
    if each(ability, "changes_abilities"):
        return any(part[:2] == ("among", "library") for fact in ability for part in parts(fact) if type(part) is tuple)
    return "moves_library_card" in ability and ("sets_x", "from_event") in ability


def may_repeat(ability: Ability) -> bool:
    """Preparation brings back no card and makes no token, so whatever gives one up comes to an end."""
    for fact in ability:
        match fact:
            case ("cost", part) if name_of(part) in _GIVEN_UP:
                return False
            case ("activate_only", limit) if limit in _LIMITED:
                return False
            case ("deed", _, "exile") | ("works_in", _) | ("reacts", "dying" | "sacrificing" | "discarding", _):
                return False
            case ("adds", ("depending", condition, _, "nothing")) if "resolved_twice" in leaves(condition):
                return False
    return True


def used_up(ability: Ability) -> Iterator[str]:
    """What an ability uses up, beside mana and being untapped."""
    for fact in ability:
        match fact:
            case ("cost", ("pay_life", _)):
                yield "life"
            case ("cost", ("remove_counters", _, kind, _) | ("pay_counters", kind, _)):
                yield f"{kind} counters"
            case ("reacts", ("putting", kind), _):
                yield f"{kind} counters"
            case ("cost", ("put_counters", "itself", "-1/-1" | "-0/-1" | "-0/-2" | "-2/-2" | "-2/-1", _)):
                yield "toughness"
            case "gives_away":
                yield "control"


def help_given(ability: Ability) -> Iterator[str]:
    """What an ability may do for others."""
    for fact in ability:
        match fact:
            case ("replaces_mana", *_) | ("unmodelled", "production" | "tap_triggers", _):
                yield "more_mana"
            case ("governs", ("abilities", _, proviso), change, _) if not _is_spent_at_once(proviso):
                yield from ["cheaper"] * (name_of(change) in _LESS) + ["cheaper_to_one"] * (change == "less_to_one")
            case ("helps_pay", use, _) if name_of(use) in ("activating", "activating_kind"):
                yield "cheaper"
            case ("unmodelled", "activation", _) if "lowers_no_cost" not in ability:
                yield "cheaper"
            case ("unmodelled", "counters", _) if {"lowers_no_cost", "only_effects"}.isdisjoint(ability):
                yield "toughness"
            case ("unmodelled", "card_types" | "land_types", _) | ("changes_types", _, ("add", ("type", _))):
                yield "any_type"
            case ("changes_types", _, ("remove", ("type", "creature")) | ("clear", "types" | "card_types")):
                yield "toughness"
            case ("changes_types", _, ("add" | "add_chosen", _)) if sets_land_type(fact):
                yield "any_type"
            case ("changes_power", _, (_, "toughness", amount)) if {"unspent", "life_of", "counters_on"} & {
                *leaves(amount)
            }:
                yield "toughness"
            case ("alters_counters", *_):
                yield "toughness"
            case ("repeats_triggers" | "repeats_on_death", *_):
                yield "repeats"
            case ("changes_abilities", _, change) if "borrow" in leaves(change):
                yield "lends"
            case ("alters_life", *_):
                yield "life"
            case ("keyword" | "changes_keywords", *rest) if "lifelink" in leaves(tuple(rest)):
                yield "lifelink"


def helps_when_repeated(ability: Ability) -> Iterator[str]:
    """What an ability may do for others if it can be used again and again."""
    for fact in ability:
        match fact:
            case ("changes_life", *_):
                yield from (name for change, name in (("gain", "life"), ("damage", "damage")) if change in leaves(fact))
            case ("deed", _, ("put", kind, _)):
                yield from (f"{kind} counters", "any counters", "toughness")
            case ("cost", ("put_counters", _, kind, _)) | ("marks_source", kind):
                yield from (f"{kind} counters", "any counters")
            case ("deed", _, ("boost", "toughness", _)):
                yield "toughness"
            case ("cost", ("remove_counters", selection, *_)):
                yield "sheds" if selection == "itself" else "toughness"
            case ("deed", _, "seize"):
                yield "control"


def sets_land_type(fact: Term) -> bool:
    chosen = (leaf for leaf in leaves(fact) if leaf in ("land_type", "first_land_type", "second_land_type"))
    named = (
        part for part in parts(fact) if type(part) is tuple and part[:2] in (("subtype", "land"), ("subtypes", "land"))
    )
    return name_of(fact) == "changes_types" and (any(chosen) or any(named))


def _is_spent_at_once(proviso: Term) -> bool:
    """Whether a change of cost is for equipping, or for the first activation of a turn."""
    tests = [part for part in (proviso, *parts(proviso)) if isinstance(part, tuple)]
    firsts = (test for test in tests if test[0] == "compare" and test[2:] == ("eq", 0))
    return ("label", "equip") in tests or any(name_of(test[1]) == "so_far" for test in firsts)
