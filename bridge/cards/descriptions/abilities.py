"""Words for costs, mana, and what static abilities change."""

from ...notation import format_mana
from ...terms import Term, name_of
from ..describe import description, label, templates, words
from .selections import noun_phrase, some

_OWN_ASPECTS = {
    "own_mana": "the mana that it adds",
    "own_effect": "its other effects",
    "own_cost": "its cost, or when it may be activated",
    "own_spending": "what its mana may be spent on",
    "life": "text that may change life totals",
    "losing": "text that may keep a player from losing the game",
}
_ASPECTS = {"production": "mana", "tap_triggers": "tapped-for-mana triggers", "entering": "entering counters"}

templates(
    {
        "tap/0": "{{T}}",
        "untap/0": "{{Q}}",
        "pay_life/1": "pay {0} life",
        "pay_counters/2": "pay {1} {0}",
        "mill/1": "mill {0}",
        "x/0": "X",
        "exert/0": "exert this",
        "unknown_cost/0": "a cost that is not modelled",
        "activate_only/1": "activate only {0}",
        "provided/1": "if {0}",
        "in_upkeep/0": "in an upkeep",
        "as_sorcery/0": "as a sorcery",
        "as_instant/0": "as an instant",
        "once_ever/0": "once",
        "targets/0": "it has a target",
        "moves_library_card/0": "it moves a card to or from a library",
        "works_in/1": "it works from the {0}",
        "only_if/1": "only if {0}",
        "exists_if/1": "it is there only while {0}",
        "adds/1": "add {0}",
        "mana_cost_of/1": "mana equal to the mana cost of {0}",
        "together/2": "{0}, and also {1}",
        "one_of/2": "{0}, or {1}",
        "depending/3": "{1} if {0}; otherwise {2}",
        "union/2": "{0} or {1}",
        "chosen_color/0": "the chosen color",
        "two_chosen_colors/0": "either of the two chosen colors",
        "commander_identity/0": "a color of your commander's identity",
        "produced/0": "the types just produced",
        "sets_x/1": "X is {0}",
        "up_to/1": "any number up to {0}",
        "all_there_is/1": "{0}",
        "stat_of/2": "the {0} of the object that paid the cost",
        "mana_paid/0": "the {{X}} paid",
        "from_event/0": "set by the event, by chance or by hidden cards",
        "reads_payment/0": "only the object that paid the cost counts",
        "replaces_mana/3": "the mana of {0}, {1}, {2}",
        "tapped_for_mana/0": "when tapped for mana",
        "always/0": "however it is made",
        "set_type/1": "changes type to {0}",
        "recolor/2": "changes from {0} to {1}",
        "multiply/1": "is multiplied by {0}",
        "changes_types/2": "{0} {1}",
        "changes_colors/2": "{0} {1}",
        "changes_abilities/2": "{0} {1}",
        "changes_keywords/2": "{0} {1}",
        "changes_power/2": "{0} {1}",
        "add/1": "is also {0}",
        "remove/1": "is not {0}",
        "add_chosen/1": "also has the chosen {0}",
        "clear/1": "loses its {0}",
        "subtypes/1": "{0} types",
        "borrow/1": "has the activated abilities of {0}",
        "gain/1": "has {0}",
        "lose/1": "loses {0}",
        "define/2": "has {0} equal to {1}",
        "set_to/2": "has base {0} {1}",
        "modify/2": "has its {0} changed by {1}",
        "switch/0": "has its power and toughness switched",
        "enchants/1": "it can be attached to {0}",
        "from_chapter/0": "a chapter gives it for good",
        "enters_as_copy/0": "it may enter as a copy",
        "labelled/1": "it is marked {0}",
        "mentions_production/0": "it asks what lands could produce",
        "copy_exception/1": "the copy {0}",
    }
)


def symbol_text(symbol: Term) -> str:
    """A Symbol as it is printed, without its braces."""
    if not isinstance(symbol, tuple):
        return "X" if symbol == "variable" else "S"
    if symbol[0] == "hybrid":
        return "/".join(map(symbol_text, symbol[1:]))
    letters = "/".join(dict.fromkeys(map(str, symbol[1:]))).upper()
    return f"{letters}/P" if symbol[0] == "phyrexian" else letters


@description("symbol/2")
def _symbol(_: int, symbol: Term) -> str:
    return f"{{{symbol_text(symbol)}}}"


@description("loyalty/1")
def _loyalty(change: int) -> str:
    return f"loyalty {change:+}" if change else "loyalty 0"


@description("/6")
def _bag(*amounts: int) -> str:
    return format_mana(amounts)


@description("exactly/1")
def _exactly(bag: Term) -> str:
    return words(bag)


@description("only/1")
def _only(letter: str) -> str:
    return f"{{{letter.upper()}}}"


@description("one/1")
def _one(types: Term) -> str:
    return words(types) if words(types).startswith("{") else f"one mana of {words(types)}"


def _so_much(quantity: Term, mana: str) -> str:
    amount = words(quantity)
    return f"{amount} mana {mana}" if " " not in amount else f"N mana {mana}, where N is {amount}"


@description("several/2")
def _several(types: Term, quantity: Term) -> str:
    return _so_much(quantity, f"of {words(types)}, all alike")


@description("mixed/2")
def _mixed(types: Term, quantity: Term) -> str:
    return _so_much(quantity, f"of {words(types)}, in any combination")


@description("repeated/2")
def _repeated(bag: Term, quantity: Term) -> str:
    if name_of(quantity) == "count":
        return f"{words(bag)} for {words(quantity[1])}"
    return f"{words(bag)} times {words(quantity)}"


@description("one_of_each/1")
def _one_of_each(types: Term) -> str:
    return f"one mana of {words(types).replace('any', 'each', 1)}"


@description("colors_of/1")
def _colors_of(selection: Term) -> str:
    return f"any color of {some(selection)}"


@description("colors_producible/1")
def _colors_producible(selection: Term) -> str:
    return f"any color that {some(selection)} could produce"


@description("types_producible/1")
def _types_producible(selection: Term) -> str:
    return f"any type that {some(selection)} could produce"


@description("set_one/1")
def _set_one(types: Term) -> str:
    return f"becomes just {_one(types)}"


@description("set_one_from/2")
def _set_one_from(least: int, types: Term) -> str:
    return f"{_set_one(types)} if it is {least} or more mana"


def _counters(amount: Term, kind: str) -> str:
    return f"{words(amount)} {'' if kind == 'any' else f'{words(kind)} '}counter{'s' * (amount != 1)}"


@description("remove_counters/3")
def _remove_counters(selection: Term, kind: str, amount: Term) -> str:
    return f"remove {_counters(amount, kind)} from {some(selection)}"


@description("put_counters/3")
def _put_counters(selection: Term, kind: str, amount: Term) -> str:
    return f"put {_counters(amount, kind)} on {some(selection)}"


@description("paid/2")
def _paid(times: int, plus: int) -> str:
    return f"{times} times " * (times != 1) + "X" + f" plus {plus}" * (plus != 0)


@description("grant/1")
def _grant(number: int) -> str:
    return f"has the ability {label(number)}"


@description("effect_part/1")
def _effect_part(number: int) -> str:
    return f"includes {label(number)}"


def _giving_up(name: str, verb: str, state: str = "") -> None:
    @description(f"{name}/2")
    def _cost(selection: Term, amount: Term) -> str:
        if name_of(selection) != "among":
            return f"{verb} {words(selection)}"
        return f"{verb} {words(amount)} {state}{noun_phrase(selection, plural=amount != 1)}"


for _name in ("sacrifice", "discard", "exile", "reveal"):
    _giving_up(_name, _name)
_giving_up("tap_others", "tap", "untapped ")
_giving_up("untap_others", "untap", "tapped ")
_giving_up("bounce", "return to hand")


@description("unmodelled/2")
def _unmodelled(aspect: str, selection: Term) -> str:
    touched = f"text that may touch the {_ASPECTS.get(aspect) or words(aspect)} of {words(selection)}"
    return f"not modelled: {_OWN_ASPECTS.get(aspect, touched)}"
