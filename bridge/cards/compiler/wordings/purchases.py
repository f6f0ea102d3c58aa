"""The spells and activated abilities that a sentence about costs speaks of, and what it asks of them."""

from typing import NamedTuple

from ....terms import arguments, constant, fits, mentions
from ..changes import PERMANENTS
from ..grammar import parse, phrases, word_class, wording
from ..keywords import long_forms
from ..meaning import YOURS, Objects, either, folded

_THE_SPELL = "among(stack,is(status(being_cast)))"
ZONES = ("battlefield", "graveyard", "hand")


class Scope(NamedTuple):
    """Some purchases. `kind` is spells, abilities or this_ability."""

    kind: str
    selection: str = "itself"
    provisos: tuple[str, ...] = ()

    def given(self, *provisos: str | None) -> "Scope":
        return self._replace(provisos=(*self.provisos, *filter(None, provisos)))

    @property
    def term(self) -> str:
        proviso = folded("jointly", self.provisos or ("always",))
        return f"{self.kind}({proviso})" if self.kind == "this_ability" else f"{self.kind}({self.selection},{proviso})"


OWN_SPELL = Scope("spells")


def governs(scope: Scope, rule: str, amount: object = 1) -> tuple[str, ...]:
    """The facts of one rule. An ability about its own spell works on the stack (CR 113.6d)."""
    own = ("works_in(stack)",) * (scope[:2] == OWN_SPELL[:2])
    counts = ("counts_targets",) * mentions((scope.term, str(amount)), "targets_chosen|targets_in")
    potential = ("consults_potential",) * mentions((scope.term, str(amount)), "could_produce")
    return (f"governs({scope.term},{rule},{amount})", *own, *counts, *potential)


def never_sacrificed(selection: str, payer: str = "anything") -> tuple[str, ...]:
    """The facts that no cost of a spell or an ability that passes the Filter `payer` can take these objects."""
    uses = (f"casting(among(stack,{payer}))", *(f"activating(among({zone},{payer}))" for zone in ZONES))
    return tuple(f"forbids_paying({use},sacrificing({selection}))" for use in uses)


def cast_from(*zones: str) -> str:
    """The Filter of spells that are cast from one of these zones."""
    return either(*(f"is(status(cast_from({zone})))" for zone in zones))


# Spells

phrases(
    "spell_filter",
    {
        "from anywhere other than (your hand|their hands|their hand)": "isnt(status(cast_from(hand)))",
        "that (have|has) a cycling ability": "is(marked(cycling))",
        "with no abilities": "is(blank)",
        "without {X} in (its|their) mana (cost|costs)": "isnt(status(with_x))",
    },
)


phrases("origin", {"(your|[their]|a|any) (graveyard|graveyards)": ("graveyard",), "your hand": ("hand",)})
phrases("origin", {"exile": ("exile",), "(the top of your library|libraries)": ("library",)})


phrases(
    "buried_how",
    {
        "(that were (milled|put there from (libraries|your library|anywhere other than the battlefield))"
        "|you've surveilled) this turn": "provided(presuming(compare(1,eq,1)))"
    },
)


@wording("spells", "[a|an] {some_spells} from among cards in (your graveyard|graveyards) {buried_how}")
def _recently_buried(spells: Objects, proviso: str) -> Scope:
    """A board does not say how a card came to be in a graveyard."""
    return Scope("spells", spells.where(cast_from("graveyard")).term, (proviso,))


@wording("origin", "{origin} or [from] {origin}")
def _either_origin(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return first + second


@wording("spell_filter", "[cast] from {origin}")
def _from(zones: tuple[str, ...]) -> str:
    return cast_from(*zones)


@wording("some_spells", "({objects}|{your_commander})")
def _spells(objects: Objects | None, commander: Objects | None) -> Objects | None:
    return objects if objects and objects.zone == "stack" else commander


@wording("some_spells", "kicked {some_spells}")
def _kicked(objects: Objects) -> Objects:
    return objects.where("is(status(kicked))")


@wording("some_spells", "{some_spells} {spell_filter} [{qualifier}]")
def _filtered(objects: Objects, item: str, qualifier: str | None) -> Objects:
    return objects.where(item, qualifier or "anything")


@wording("some_spells", "{some_spells} (that player|they) (cast|casts)")
def _of_that_player(objects: Objects) -> Objects:
    return objects.where("is(controlled(target_player))")


@wording("spells", "[each|all|a|an|the next] {some_spells} [{spell_proviso} [{spell_filter}]]")
def _scope(objects: Objects, proviso: str | None, item: str | None) -> Scope:
    return Scope("spells", objects.where(item or "anything").term).given(proviso)


phrases("your_commander", {"your commander": Objects("stack", ("is(status(commander))", YOURS))})


@wording("spell_filter", "(with|that has|that have) {spell_keyword}")
def _castable_by(name: str) -> str:
    return f"is(castable_by({constant(name.replace('-', '_'))}))"


phrases("ordinal", {"first": 0, "second": 1})

# The key of `this_turn` that counts the earlier spells of each kind.
_COUNTED = {
    "spells": "spells_cast",
    "instant or sorcery spells": "instant_or_sorcery_spells_cast",
    "legendary creature spells": "legendary_creature_spells_cast",
    "face-down creature spells": "face_down_spells_cast",
    "spells with {X} in their mana costs": "x_spells_cast",
    "creature spells with flying": "flying_spells_cast",
} | {
    f"{kind} spells": f"{kind.lower()}_spells_cast"
    for kind in ("creature", "noncreature", "artifact", "kicked", "Dragon", "white", "blue", "black", "red", "green")
}


def _kind_of(spells: Objects) -> frozenset[str]:
    return frozenset(spells.filters) - {YOURS, "anything", "isnt(the_source)"}


def spells_key(spells: Objects) -> str | None:
    """The key of `this_turn` that counts such spells, if there is one."""
    return next(
        (key for words, key in _COUNTED.items() if _kind_of(parse("some_spells", words)) == _kind_of(spells)), None
    )


def earlier(key: str, compare: str, number: int) -> str:
    """The Proviso that the caster has cast so many spells of a kind this turn."""
    return f"buyer_finds(compare(so_far({key},you),{compare},{number}))"


def counted(spells: Objects) -> str | None:
    """The Amount of the caster's earlier spells of this kind, if a board counts them."""
    if _kind_of(spells) == {"isnt(type(artifact))"}:
        return "sum(so_far(spells_cast,you),product(-1,so_far(artifact_spells_cast,you)))"
    return f"so_far({key},you)" if (key := spells_key(spells)) else None


def after(spells: Objects, compare: str, number: int) -> str | None:
    """The Proviso that the caster has cast so many of these spells this turn."""
    if amount := counted(spells):
        return f"buyer_finds(compare({amount},{compare},{number}))"
    return (
        f"provided(compare(earlier_spells,{compare},{number}))" if (compare, number) in (("eq", 0), ("ge", 1)) else None
    )


phrases("turns", {"each turn": (), "during each of your turns": ("provided(turn_of(you))",)})
phrases("turns", {"during each of their turns": ("buyer_finds(turn_of(you))",)})


@wording("spells", "the {ordinal} {some_spells} {turns}")
def _nth(before: int, spells: Objects, turns: tuple[str, ...]) -> Scope | None:
    proviso = after(spells, "eq", before)
    return Scope("spells", spells.term, (proviso, *turns)) if proviso else None


# Provisos


@wording("aim", "[one or more] {one_selection}")
def _aim(selection: str) -> str | None:
    return None if selection == "target" else f"aims_at({selection})"


@wording("aim", "(a|an) {objects}", priority=1)
def _aim_at_card(objects: Objects) -> str | None:
    zones = (Objects(zone, objects.filters).term for zone in ("graveyard", "exile"))
    return f"aims_at({folded('joined', zones)})" if objects.zone == "card" else None


@wording("aim", "(a|an) {adjective} or {adjective} {objects}", priority=-1)
def _aim_at_either(first: str, second: str, objects: Objects) -> str:
    return f"aims_at({objects.where(either(first, second)).term})"


@wording("aim", "{aim} or {aim}", priority=-2)
def _either_aim(first: str, second: str) -> str:
    return f"whichever({first},{second})"


@wording("aim", "{who}")
def _aim_at_player(who: str) -> str:
    return f"aims_at_player({who})"


@wording("spell_proviso", "that (target|targets) {aim}")
def _that_target(aim: str) -> str:
    return aim


phrases(
    "spell_proviso",
    {
        "during your turn": "provided(turn_of(you))",
        "with toughness greater than its power": "buyer_finds(compare(total(toughness,itself),gt,total(power,itself)))",
    },
)


@word_class("relation")
def _relation(word: str) -> str | None:
    return {"less": "l", "fewer": "l", "greater": "g"}.get(word)


@wording("than", "({relation} than [or {equal_to}]|{equal_to})")
def _than(side: str | None, or_equal: str | None, equal: str | None) -> str:
    return equal or f"{side}{'e' if or_equal else 't'}"


phrases("equal_to", {"equal to": "eq"})


@wording("spell_proviso", "with mana value ({than}|X or less , where X is) {amount}")
def _mana_value(compare: str | None, amount: str) -> str:
    compare = compare or "le"
    return f"provided(compare(total(mana_value,{_THE_SPELL}),{compare},{amount}))"


@wording("spell_proviso", "with (the same mana value as that spell|mana value equal to the chosen number)")
def _mana_value_given() -> str:
    return _mana_value("eq", "fixed_number")


@wording("spell_proviso", "with mana value {than} the number of {objects} that player controls")
def _mana_value_by_caster(compare: str, objects: Objects) -> str:
    return f"buyer_finds(compare(total(mana_value,itself),{compare},count({objects.where(YOURS).term})))"


@wording("spells", "((a|each) spell cast [by {who}]|spells {who} cast) this way")
def _this_way(*named: str | None) -> Scope:
    """The effect has exiled or targets the card that it lets a player cast."""
    caster = [f"is(controlled({who}))" for who in named if who]
    return Scope("spells", Objects("stack", (cast_from("exile", "graveyard", "library"), "is(its_card)", *caster)).term)


phrases("shared_facet", {"card type": "card_types", "creature type": "creature_types", "color": "colors"})
phrases("comparand", {"(the exiled card|a card exiled with ~|cards exiled with ~)": "among(linked,anything)"})


phrases("comparand", {"that (creature|card|permanent)": "target"})


@wording("comparand", "{one_selection}", priority=-1)
def _comparand(selection: str) -> str:
    return selection


@wording("spell_proviso", "(that share|that shares|if it shares) a {shared_facet} with {comparand}")
def _sharing(facet: str, selection: str) -> str:
    return f"provided(compare(alike({facet},{selection}),ge,1))"


@wording("spell_proviso", "with the same name as {comparand}")
def _same_name(selection: str) -> str:
    return _sharing("names", selection)


# Activated abilities

_ANYWHERE = folded("joined", (f"among({zone},anything)" for zone in ZONES))

phrases("ability_kind", {"activated": (), "loyalty": ("for_loyalty",), "mana": ("for_mana",)})


@word_class("ability_kind")
def _labelled(word: str) -> tuple[str, ...] | None:
    """A keyword that stands for an activated ability, or that marks one."""
    name = word.lower()
    known = name in ("boast", "exhaust", "power-up", "forecast") or any(
        ":" in form for form in long_forms(f"{name} {{1}}")
    )
    return (f"label({constant(name.replace('-', '_'))})",) if known else None


phrases(
    "ability_proviso",
    {
        "that aren't mana abilities": "not_for_mana",
        "that aren't mana abilities or loyalty abilities": "jointly(not_for_mana,not_for_loyalty)",
        "with {T} in their costs": "with_tap",
    },
)


@wording("ability_proviso", "that (target|targets) {aim}")
def _ability_aims(aim: str) -> str:
    return aim


phrases("sources", {"that (creature|permanent)": "target"})


@wording("sources", "{selection}")
def _sources(selection: str) -> str:
    return selection


@wording("sources", "sources {qualifier}")
def _any_source(item: str) -> str:
    return folded("joined", (f"among({zone},{item})" for zone in ZONES))


def activated_by(who: str, sources: str | None) -> str | None:
    """CR 602.2: only an object's controller activates its abilities."""
    if who == "anyone":
        return sources or _ANYWHERE
    theirs = f"is(controlled({who}))"
    if sources is None:
        return _any_source(theirs)
    if not fits(sources, "among"):
        return None
    zone, item = arguments(sources)
    return Objects(zone, (theirs, item)).term


@wording("abilities", "[{ability_kind}] abilities [{who} activate] [of {sources}] [{ability_proviso}]")
def _abilities(kind: tuple[str, ...] | None, who: str | None, sources: str | None, proviso: str | None) -> Scope | None:
    selection = activated_by(who or "anyone", sources)
    return Scope("abilities", selection, kind or ()).given(proviso) if selection and (kind is not None or who) else None


@wording("abilities", "{sources}'s {ability_kind} (ability|abilities)")
def _abilities_of(selection: str, kind: tuple[str, ...]) -> Scope:
    return Scope("abilities", selection, kind)


@wording("abilities", "planeswalkers' loyalty abilities [{who} activate]")
def _loyalty_abilities(who: str | None) -> Scope:
    walkers = "among(battlefield,is(type(planeswalker)))"
    return Scope("abilities", activated_by(who or "anyone", walkers) or PERMANENTS, ("for_loyalty",))


@wording("abilities", "{ability_kind} costs you pay")
def _keyword_costs(kind: tuple[str, ...]) -> Scope | None:
    return Scope("abilities", _any_source(YOURS), kind) if kind and fits(kind[0], "label") else None


@wording("abilities", "the first activated ability of an artifact you activate each turn")
def _first_of_an_artifact() -> Scope:
    artifacts = f"among(battlefield,both(is(type(artifact)),{YOURS}))"
    return Scope("abilities", artifacts, (earlier("artifact_abilities_activated", "eq", 0),))


_FIRST_USE = "provided(compare(earlier_uses,eq,0))"


@wording("abilities", "the first {ability_kind} ability you activate ({turns}|during your turn) [{ability_proviso}]")
def _first_ability(kind: tuple[str, ...], turns: tuple[str, ...] | None, proviso: str | None) -> Scope:
    when = ("provided(turn_of(you))",) if turns is None else turns
    return Scope("abilities", _any_source(YOURS), (*kind, _FIRST_USE, *when)).given(proviso)


@wording("abilities", "the first card you cycle {turns}")
def _first_cycling(turns: tuple[str, ...]) -> Scope:
    return _first_ability(("label(cycling)",), turns, None)


@wording("keyword_costs", "({ability_kind} costs|the {ability_kind} cost of {abilities})")
def _costs_of(kind: tuple[str, ...] | None, named: tuple[str, ...] | None, scope: Scope | None) -> Scope | None:
    return (
        _keyword_costs(kind) if kind is not None else scope if scope and named and named[0] in scope.provisos else None
    )


@wording("keyword_costs", "~'s {ability_kind} cost")
def _own_keyword_cost(kind: tuple[str, ...]) -> Scope:
    return Scope("abilities", "itself", kind)
