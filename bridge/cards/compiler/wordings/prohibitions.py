"""Effects that forbid casting or activating, or that permit activating."""

from typing import Any

from ....terms import all_replaced, arguments, without
from ..changes import SPELLS
from ..grammar import phrases, wording
from ..meaning import Facts, Objects, exists, separately, sets_up
from .purchases import Scope, activated_by, after, earlier, governs

phrases("except_mana", {"unless they're mana abilities": "not_for_mana"})
phrases("cannot_fight", {"can't (attack|block|attack or block|attack , block , or transform)": ()})
phrases("cannot_fight", {"doesn't untap during its controller's untap step": ()})


@wording("static", "{abilities} can't be activated [{except_mana}]")
def _cannot_be_activated(scope: Scope, proviso: str | None) -> Facts:
    return governs(scope.given(proviso), "forbid")


@wording("silenced", "(its|their) activated abilities [{ability_proviso}] can't be activated [{except_mana}]")
def _silenced(*provisos: str | None) -> tuple[str | None, ...]:
    return provisos


@wording("static", "{selection} {cannot_fight} [,] and {silenced}")
def _arrested(selection: str, _: object, provisos: tuple[str | None, ...]) -> Facts:
    return governs(Scope("abilities", selection).given(*provisos), "forbid")


@wording("static", "{static} ([,] and|.) {silenced}", priority=-1)
def _also_silenced(facts: Facts, provisos: tuple[str | None, ...]) -> Facts | None:
    subjects = {(arguments(fact) or [""])[0] for fact in facts}
    return facts + _arrested(subjects.pop(), (), provisos) if subjects in ({"attached"}, {"target"}) else None


@wording("continuous", "[it {cannot_fight} [,] and] {silenced}")
def _target_silenced(_: object, provisos: tuple[str | None, ...]) -> Facts:
    return _arrested("target", (), provisos)


@wording("instruction", "detain {subject}")
def _detain(selection: str) -> Facts:
    """CR 701.35a. Which permanents are detained is settled as it resolves."""
    return sets_up(_arrested(selection if selection == "target" else f"found({selection})", (), ()))


@wording("static", "you may activate abilities of {selection} as though those creatures had haste")
def _as_though_hasty(selection: str) -> Facts:
    return governs(Scope("abilities", selection), "as_though_hasty")


# What a player cannot do: the purchases, as yet of every player.
@wording("deed", "cast [additional] {spells}")
def _casting(scope: Scope) -> tuple[Scope, ...]:
    return (scope,)


@wording("deed", "cast more than one {some_spells} each turn")
def _a_second(spells: Objects) -> tuple[Scope, ...]:
    return (Scope("spells", spells.term).given(after(spells, "ge", 1)),)


@wording("static", "each player who has cast a {some_spells} this turn can't cast additional {some_spells}")
def _one_each_turn(spells: Objects, limited: Objects) -> Facts:
    return governs(Scope("spells", limited.term).given(after(spells, "ge", 1)), "forbid")


@wording("static", "you can cast spells only during your turn and you can cast no more than {number} spells each turn")
def _so_many_on_your_turn(number: int) -> Facts:
    yours = Scope("spells", "among(stack,is(controlled(you)))")
    return governs(
        yours.given(f"whichever(provided(turn_of(opponent)),{earlier('spells_cast', 'ge', number)})"), "forbid"
    )


@wording("deed", "activate abilities [of {sources}] [{ability_proviso}]")
def _activating(sources: str | None, proviso: str | None) -> tuple[Scope, ...]:
    return (Scope("abilities", sources or "").given(proviso),)


phrases(
    "deed",
    {
        "activate planeswalkers' loyalty abilities": (
            Scope("abilities", "among(battlefield,is(type(planeswalker)))", ("for_loyalty",)),
        ),
        "cycle cards": (Scope("abilities", "", ("label(cycling)",)),),
        "(play lands|draw cards|search libraries|attack)": (),
    },
)


@wording("deed", "{deed} or {deed}", priority=-1)
def _either_deed(first: tuple[Scope, ...], second: tuple[Scope, ...]) -> tuple[Scope, ...]:
    return first + second


# The players of a ban, and what else must be true of the one who would act.
Banned = tuple[str, tuple[str, ...]]


@wording("banned", "{who}")
def _all_of_them(who: str) -> Banned:
    return who, ()


phrases(
    "banned",
    {
        "(its controller|that player|defending player|players dealt damage this way"
        "|target player who was dealt combat damage by ~ this turn)": (
            "target_player",
            (),
        ),
        "that (creature|card|permanent)'s owner": ("target_owner", ()),
        "enchanted creature's controller": ("host_controller", ()),
        "other players": ("others", ()),
    },
)


@wording("banned", "{who} who controls more {objects} than (you|{others})")
def _ahead(who: str, objects: Objects, others: str | None) -> Banned:
    if others:
        own, rest = (objects.where(f"{verb}(controlled(you))").term for verb in ("is", "isnt"))
        return who, (f"buyer_finds(compare(count({own}),gt,largest_share({rest})))",)
    theirs, yours = (objects.where(f"is(controlled({player}))").term for player in ("buyer", "you"))
    return who, (f"provided(compare(count({theirs}),gt,count({yours})))",)


@wording("banned", "{who} who attacked with a creature this turn")
def _attackers(who: str) -> Banned:
    return who, (earlier("creatures_attacked", "ge", 1),)


@wording("static", "{banned} can't {deed} [and plays with their hand revealed]")
def _cannot(banned: Banned, scopes: tuple[Scope, ...]) -> Facts | None:
    facts: Facts = ()
    for scope in scopes:
        selection = activated_by(banned[0], scope.selection or None)
        if selection is None:
            return None
        facts += governs(scope._replace(selection=selection).given(*banned[1]), "forbid")
    return facts


@wording("static", "as long as ~ is attacking , defending player can't {deed}", priority=1)
def _while_it_attacks(scopes: tuple[Scope, ...]) -> Facts | None:
    return _cannot(("defender", ()), scopes)


@wording("static", "{static} . the same is true for {card_type} and {card_type}")
def _for_other_types(facts: Facts, *types: str) -> Facts | None:
    banning = facts and not without(facts, "governs(_,forbid,_)")
    others = (separately(all_replaced(facts, "type(creature)", each)) for each in types)
    return sum(others, facts) if banning else None


@wording(
    "static", "{static} . {who_may} (sacrifice|exile|pay|discard) {ransom} to ignore this effect until end of turn"
)
def _unless_ransomed(facts: Facts, *_: object) -> Facts:
    """CR 116.2d. A player who has paid says so with `used`."""
    return facts and (*facts, "may_be_ignored")


phrases("who_may", {"(that player|any player|its controller|that creature's controller) may": ()})
phrases("ransom", {"({symbols}|{paid_objects} [of their choice|from their graveyard]) for that player": ()})
phrases("own_turn", {"(during their own turns|any time they could cast a sorcery)": "buyer_finds(turn_of(opponent))"})


@wording("static", "{who} can {deed} [and {deed}] only {own_turn}")
def _on_their_own_turns(who: str, first: tuple[Scope, ...], second: tuple[Scope, ...] | None, off: str) -> Facts | None:
    """Of the timing of a sorcery, a board settles only whose turn it is (CR 307.1)."""
    return _cannot((who, (off,)), first + (second or ()))


@wording("static", "(players skip their|skip {whose}) upkeep (step|steps) [if {condition}]")
def _no_upkeep(who: str | None, condition: str | None) -> Facts:
    """CR 500.11."""
    scope = Scope("abilities", activated_by("anyone", None) or "", ("for_upkeep",))
    conditions = (who and f"turn_of({who})", condition)
    return (*governs(scope, "forbid"), *(f"only_if({each})" for each in conditions if each))


@wording("keyword", "epic")
def _epic() -> Facts:
    """CR 702.50b."""
    return sets_up(_cannot(("you", ()), (Scope("spells", SPELLS),)) or ())


@wording("static", "(during combat , {banned} can't {deed}|{banned} can't {deed} during combat)")
def _in_combat(*parts: Any) -> Facts | None:
    """A board does not say which step it is, but creatures attack only in combat (CR 506.4, 511.3)."""
    banned, scopes = parts[:2] if parts[0] else parts[2:]
    facts = _cannot(banned, scopes)
    return facts and (*facts, f"only_if({exists('among(battlefield,is(status(attacking)))')})")


phrases("static", {"you may activate (her|his|its) loyalty abilities any time you could cast an instant": ()})


@wording(
    "static",
    "you may activate [the] loyalty abilities of {selection} twice [each turn] rather than only once",
    "{selection} can boast twice during each of your turns rather than once",
)
def _twice(selection: str) -> Facts:
    """`used` says that an ability has had all the uses that it may."""
    return governs(Scope("abilities", selection), "twice")


@wording(
    "static",
    "each (power-up|exhaust|boast) ability of {selection} can be activated an additional time",
    "for {selection} , you may activate one of its loyalty abilities once as though none of its loyalty abilities "
    "have been activated this turn",
)
def _more_often(selection: str) -> Facts:
    return governs(Scope("abilities", selection), "more_often")


@wording("static", "{static} . you may activate each of those abilities only once each turn")
def _each_once(facts: Facts) -> Facts:
    return (*facts, "rations")


@wording("static", "{spells} can't be cast [and lands with the chosen (name|names) can't be played]")
def _cannot_be_cast(scope: Scope) -> Facts:
    return governs(scope, "forbid")
