"""Effects that make spells and abilities cost more or less, and affinity."""

import re
from collections import Counter
from typing import NamedTuple

from ....notation import TYPES, bag_of, symbol_term
from ....terms import arguments, fits, fitting, has, renamed, unpack, without
from ...roles import LESS
from ..changes import doubt, throughout
from ..grammar import parse, phrases, word_class, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher, nested_ability, product, separately, sets_up, stand_ins
from ..text import masked
from .purchases import OWN_SPELL, Scope, governs

_X = "⟦x⟧"
_YOUR_CREATURES = f"among(battlefield,both(is(type(creature)),{YOURS}))"


class Change(NamedTuple):
    """One Rule of asp/vocabulary/costs.lp, its Amount, and what it asks of a purchase."""

    rule: str
    amount: str
    provisos: tuple[str, ...] = ()


Changes = tuple[Change, ...]


def bag_term(letters: tuple[str, ...]) -> str:
    return f"({','.join(map(str, bag_of(letters)))})"


def _generic(symbols: tuple[str, ...]) -> list[str]:
    return [_X if symbol == "X" else symbol for symbol in symbols if symbol.isdecimal() or symbol == "X"]


def _typed(symbols: tuple[str, ...]) -> tuple[str, ...] | None:
    typed = tuple(symbol for symbol in symbols if symbol in TYPES)
    return typed if len(typed) + len(_generic(symbols)) == len(symbols) else None


phrases("to_buy", {"to (cast|activate) [it]": ()})


@wording("plain_change", "{symbols} less [{to_buy}]")
def _less(symbols: tuple[str, ...], _: object = None) -> Changes | None:
    if (typed := _typed(symbols)) is None:
        return None
    generic = tuple(Change("less", amount) for amount in _generic(symbols))
    return generic + (Change(f"less_typed({bag_term(typed)})", "1"),) * bool(typed)


@wording("plain_change", "up to {symbol} less [{to_buy}]")
def _up_to(symbol: str, _: object) -> Changes | None:
    return (Change("less_up_to", symbol),) if symbol.isdecimal() else None


@wording("plain_change", "({symbols} more|an additional {symbols}) [{to_buy}]")
def _more(first: tuple[str, ...] | None, second: tuple[str, ...] | None, _: object) -> Changes | None:
    symbols = first or second or ()
    if (typed := _typed(symbols)) is None:
        return None
    generic = tuple(Change("more(generic(1))", amount) for amount in _generic(symbols))
    return generic + tuple(Change(f"more({symbol_term(each)})", str(times)) for each, times in Counter(typed).items())


@wording("plain_change", "[an additional] {number} life [more] [{to_buy}]")
def _more_life(number: int, _: object) -> Changes:
    return (Change(f"extra(pay_life({number}))", "1"),)


@wording("plain_change", "an additional {square_bracket} +1 {square_bracket} to activate")
def _more_loyalty(*_: object) -> Changes:
    return (Change("extra(loyalty(1))", "1"),)


@word_class("square_bracket")
def _square_bracket(word: str) -> bool | None:
    """A pattern cannot hold one."""
    return word in "[]" or None


@wording("plain_change", "an additional {quoted_cost} [{to_buy}]")
def _more_parts(parts: Facts, _: object) -> Changes:
    return tuple(Change(f"extra({arguments(fact)[0]})", "1") for fact in parts)


@word_class("quoted_cost")
def _quoted_cost(word: str) -> Facts | None:
    return parse("cost", word[1:-1]) if word.startswith('"Sacrifice ') else None


def _scaled(changes: Changes, each: str) -> Changes:
    return tuple(change._replace(amount=product(change.amount, each)) for change in changes)


@wording("sized_change", "{plain_change} [for each {cost_each}]")
def _sized(changes: Changes, each: str | None) -> Changes | None:
    if any(change.amount == _X for change in changes):
        return None
    return _scaled(changes, each) if each else changes


@wording("sized_change", "{plain_change} for each {color} mana symbol in their activation costs")
def _for_each_symbol(changes: Changes, color: str) -> Changes | None:
    extra = len(changes) == 1 and unpack(changes[0].rule, "extra(Part)")
    return (Change(f"for_symbols({color},{extra[0]})", "1"),) if extra else None


@wording("sized_change", "{plain_change} , where X is {cost_amount}")
def _where_x(changes: Changes, amount: str) -> Changes | None:
    return (changes[0]._replace(amount=amount),) if [change.amount for change in changes] == [_X] else None


@wording("cost_each", "{each}")
@wording("cost_amount", "{amount}")
def _as_it_is(amount: str) -> str:
    return amount


phrases(
    "cost_each",
    {
        "target": "own(targets_chosen)",
        "of the chosen colors it is": "chosen_colors_shared",
        "counter removed this way": "fixed_number",
        "opponent you're attacking": "opponents_under_attack",
        "target beyond the first": "own(further_targets)",
        "other spell that player has cast this turn": "own(so_far(spells_cast,you))",
        "time it's been cast from the command zone this game": "own(earlier_casts)",
        "time you've cast (a|your) commander from the command zone this game": "commander_casts",
        "card with the same name as that spell in your graveyard": f"alike(names,among(graveyard,{YOURS}))",
    },
)
phrases(
    "cost_amount",
    {
        "{amount} as this ability resolves": "fixed_number",
        "the number of (cards looked at while scrying this way|players being attacked)": "fixed_number",
    },
)


@wording("cost_each", "({facet} of|{counter} on) the creature it targets")
def _each_of_the_target(facet: str | None, kind: str | None) -> str:
    return f"own(variety({facet},target))" if facet else f"own(counters_on({kind},target))"


@wording("cost_amount", "the {stat} of the creature it targets")
def _stat_of_the_target(stat: str) -> str:
    return f"own(total({stat},target))"


@wording("cost_each", "{color} mana symbol in their mana costs")
@wording("each_of_its", "{color} mana symbol in its mana cost")
def _each_symbol(color: str) -> str:
    return f"own(symbols({color},itself))"


@wording("cost_each", "creature type among {selection}", priority=1)
def _each_creature_type(selection: str) -> str:
    return f"creature_types({selection})"


@wording("cost_each", "{objects} it targets")
def _each_target(objects: Objects) -> str:
    return f"own(targets_in({objects.term}))"


@wording("cost_each", "{objects} its controller controls")
def _each_of_the_caster(objects: Objects) -> str:
    return f"own(count({objects.where(YOURS).term}))"


@wording("cost_each", "{shared_facet} (they share|it shares) with {comparand}")
def _each_shared(facet: str, selection: str) -> str:
    return f"shared({facet},{selection})"


@wording("cost_change", "{sized_change} [{cost_proviso}]")
def _conditional(changes: Changes, proviso: str | None) -> Changes:
    return tuple(change._replace(provisos=(proviso,)) for change in changes) if proviso else changes


@wording("cost_changes", "{cost_change} [(and|. it also costs) {cost_changes}]")
def _several(first: Changes, rest: Changes | None) -> Changes:
    return first + (rest or ())


def _restricted(changes: Changes, before: str, after: str) -> Changes | None:
    if without((change.rule for change in changes), before):
        return None
    return tuple(change._replace(rule=renamed(change.rule, after)) for change in changes)


@wording(
    "cost_changes",
    "{cost_change} . this effect can't reduce the (mana in that cost|mana in that ability's activation cost"
    "|amount of mana an ability costs to activate) to less than one mana",
)
def _to_one(changes: Changes) -> Changes | None:
    return _restricted(changes, "less", "less_to_one")


@wording("cost_changes", "{cost_change} . this effect can't reduce the amount of mana ~ costs by more than {symbol}")
def _capped(changes: Changes, most: str) -> Changes | None:
    plain = len(changes) == 1 and changes[0].rule == "less" and most.isdecimal()
    return (changes[0]._replace(amount=f"lesser({changes[0].amount},{most})"),) if plain else None


@wording("only_colored", "this effect reduces only the amount of (colored|{color}) mana you pay")
def _only_colored(_: str | None) -> bool:
    return True


@wording("cost_changes", "{cost_change} . {only_colored}")
def _colored(changes: Changes, _: bool) -> Changes | None:
    return _restricted(changes, "less_typed", "less_colored")


def changed(scope: Scope, changes: Changes) -> Facts:
    """The facts of some changes to the costs in a scope."""
    return tuple(
        fact for change in changes for fact in governs(scope.given(*change.provisos), change.rule, change.amount)
    )


@wording("purchases", "{spells}", "{abilities}")
def _purchases(scope: Scope) -> Scope:
    return scope


phrases("purchases", {"~": OWN_SPELL})
phrases("cost_rider", {"and (can't be countered|can be cast as though (it|they) had flash)": ()})


@wording("cost_sentence", "{purchases} (cost|costs) {cost_changes} [{cost_rider}]")
def _costs(scope: Scope, changes: Changes, _: object) -> Facts:
    return changed(scope, changes)


@wording("static", "{cost_sentence} [and {cost_sentence}]")
def _sentence(first: Facts, second: Facts | None) -> Facts:
    return first + (second or ())


@wording("static", "{static} and {cost_sentence}", priority=-1)
def _beside_another(first: Facts, second: Facts) -> Facts | None:
    return None if has(first + second, "only_if|works_in") else first + second


@wording("static", "if {condition} , ~ costs {cost_changes}")
def _if_first(condition: str, changes: Changes) -> Facts:
    return changed(OWN_SPELL.given(f"provided({condition})"), changes)


@word_class("quoted_change")
def _quoted_change(word: str) -> Changes | None:
    return parse("cost_changes", word[9:-1].rstrip(",.")) if word.startswith('"~ costs ') else None


phrases("some_cards", {"(it|they)": Objects("hand")})


@wording(
    "some_cards", "[seek {count} {objects} , then] [each|a random] {objects} [that share a card type with that spell]"
)
def _some_cards(_: object, __: object, cards: Objects) -> Objects | None:
    return cards if cards.zone == "hand" else None


@wording(
    "continuous", "{some_cards} [perpetually gets {boost} and] perpetually (gain|gains) {quoted_change} [and {quoted}]"
)
def _perpetually(cards: Objects, boost: object, changes: Changes, other: str | None) -> Facts:
    """The effect's `target` says which card it was."""
    scope = Scope("spells", Objects("stack", (*cards.filters, "is(its_card)")).term)
    rest = doubt(scope.selection, *["power"] * bool(boost), *["abilities"] * bool(other))
    return (*changed(scope, changes), *rest)


@wording("continuous", "if that spell doesn't target (a|an) {objects} , it costs {cost_changes} this way")
def _unless_it_targets(objects: Objects, changes: Changes) -> Facts:
    spell = Scope("spells", "among(stack,both(is(its_card),isnt(status(cast_from(hand)))))")
    return changed(spell.given(f"buyer_finds(compare(targets_in({objects.term}),eq,0))"), changes)


@wording("static", "(that|the) copy costs {cost_changes}")
def _of_a_copy(changes: Changes) -> Facts:
    """A board that lists this effect asks about the copy."""
    return sets_up(changed(Scope("spells", f"among(stack,both(is(its_card),{YOURS}))"), changes))


@wording("instruction", "this ability costs {cost_changes}")
def _this_ability(changes: Changes) -> Facts:
    return changed(Scope("this_ability"), changes)


@wording("cost", "pay life equal to the number of colors in your commanders' color identity")
def _life_by_identity() -> Facts:
    return governs(Scope("this_ability"), "extra(pay_life(1))", "identity_colors")


@wording("static", "as long as ~ is on the stack , spells that target it cost {cost_changes}")
def _while_on_the_stack(changes: Changes) -> Facts:
    others = Scope("spells", "among(stack,isnt(the_source))", ("aims_at(among(stack,is(the_source)))",))
    return (*changed(others, changes), "works_in(stack)")


@wording("static", "each spell that would cost less than {number} mana to cast costs {number} mana to cast")
def _at_least(threshold: int, least: int) -> Facts | None:
    return governs(Scope("spells", "among(stack,anything)"), "at_least", least) if threshold == least else None


@wording("static", "as long as ~ is in the command zone or on the battlefield , {static}", priority=1)
def _eminence(facts: Facts) -> Facts:
    return facts and (*facts, "works_in(command)", "works_in(battlefield)")


@wording(
    "static",
    "as an additional cost to cast {spells} , you may {cost} . those spells cost {symbols} less to cast "
    "if you paid life this way . {only_colored}",
)
def _optional_discount(scope: Scope, cost: Facts, symbols: tuple[str, ...], _: bool) -> Facts | None:
    if _typed(symbols) != symbols or not fits(scope.selection, "among(stack,_)"):
        return None
    yours = scope._replace(selection=f"among(stack,both({YOURS},{arguments(scope.selection)[1]}))")
    parts = (f"cost_part(1,{arguments(fact)[0]})" for fact in cost)
    return (*governs(yours, "offer(at_will(1))"), *parts, f"discount(less_colored({bag_term(symbols)}),1)")


@finisher
def _each_by_itself(facts: Facts, context: Context) -> Facts:
    """The rules know an effect by its ability, rule and amount. Two that agree in these become two abilities."""

    def apart(found: Facts) -> Facts:
        changes = [fact for fact in fitting(found, f"governs(_,{LESS}|more|extra,_)") if arguments(arguments(fact)[0])]
        sizes = [arguments(fact)[1:] for fact in changes]
        again = [fact for at, fact in enumerate(changes) if sizes[at] in sizes[:at] and fact not in changes[:at]]
        return tuple(part for fact in found for part in (separately((fact,)) if fact in again else (fact,)))

    return throughout(facts, apart, "sets_up")


@finisher
def _mentions(facts: Facts, context: Context) -> Facts:
    """Mark a change of cost that is not modelled, so that coverage counts it."""
    text = context.text if "perpetually" in context.text else masked(context.text)
    said = {word for word in ("less", "more") if re.search(rf"\bcosts? (?:up to )?(?:\{{\w+\}})+ {word}", text)}
    if not said or _may_change_costs(facts) or (context.shape == "static" and not has(facts, "unmodelled")):
        return facts
    return (*facts, *(f"unread_change({word})" for word in sorted(said)))


def _may_change_costs(facts: str | Facts) -> bool:
    """Whether these facts, or any that are nested in them, change a cost. An ability that is still text may."""
    if isinstance(facts, str) or has(facts, "governs|discount"):
        return True
    return any(_may_change_costs(nested_ability(each)) for each in stand_ins(facts))


@wording("qualifier", "that could produce {symbol}")
def _could_produce(symbol: str) -> str | None:
    return f"is(could_produce({symbol.lower()}))" if symbol in TYPES else None
