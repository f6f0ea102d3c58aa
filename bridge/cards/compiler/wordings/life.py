"""What an activated ability does to life totals, and effects that change the gaining or losing of life."""

import re

from ....terms import all_replaced, fitting, mentions, picked, replaced, unpack, within, without
from ..changes import PERMANENTS, doubt, throughout
from ..grammar import phrases, wording
from ..meaning import Context, Facts, Objects, finisher, folded
from ..text import masked, sentences
from .purchases import ZONES

# A Who, and a Change of `changes_life`.
Clauses = tuple[tuple[str, str], ...]

_SACRIFICED = "⟦sacrificed⟧"
_MOVES = "sacrifice|exile|discard|bounce|tap_others|untap_others|remove_counters|put_counters"
_READS_STATE = ("tapped|tapped_for_mana|life_of|so_far|most_so_far", "counters_on(loyalty|any,_)")

phrases(
    "life_subject",
    {
        "you": "you",
        "each opponent": "opponent",
        "each player": "anyone",
        "~'s controller": "its_controller",
        "target (player|opponent)": "its_target",
    },
)
phrases("damaged", {"(any target|target (player|opponent) or planeswalker|target {objects})": ("its_target",)})
phrases("life_number", {"X": "chosen_x"})
phrases("life_verb", {"(gain|gains)": "gain", "(lose|loses)": "lose"})
phrases("life_clause", {"you gain life equal to the life lost this way": (("you", "gain_what_was_lost"),)})


@wording(
    "life_clause",
    "[{life_subject}] (draw|draws|scry|surveil|mill|mills|discards) ({count}|X) [card|cards]",
    priority=-1,
)
def _moves_cards(who: str | None, _: object) -> Clauses:
    """This changes no life total, but it may give the next clause its subject."""
    return ((who or "⟦same⟧", "nothing"),)


@wording("life_number", "{number}")
def _number(number: int) -> str:
    return str(number)


@wording("damaged", "{life_subject}")
def _damaged(who: str) -> tuple[str, ...]:
    return (who,)


@wording("damaged", "each {objects} [and {life_subject}]", "{life_subject} and each {objects}")
def _also_permanents(*parts: Objects | str | None) -> tuple[str, ...]:
    return (*(who for who in parts if isinstance(who, str)), "permanents")


@wording("life_size", "{life_number} life [for each {each}]")
def _life(number: str, each: str | None) -> str:
    return number if each is None else each if number == "1" else f"product({number},{each})"


@wording("life_amount", "the sacrificed ({card_type}|permanent)'s {stat}")
def _of_the_sacrificed(_: str | None, stat: str) -> str:
    """The rules put it in doubt unless all that could be sacrificed agree."""
    return f"greatest({stat},{_SACRIFICED})"


@wording("life_amount", "{amount}")
@wording("life_size", "life equal to {life_amount}")
def _equal_to(amount: str) -> str:
    return amount


@wording("life_clause", "[{life_subject}] {life_verb} {life_size}")
def _gains_or_loses(who: str | None, verb: str, amount: str) -> Clauses:
    return ((who or "⟦same⟧", f"{verb}({amount})"),)


@wording("life_clause", "(~|it|he|she) deals {life_number} damage to {damaged} [for each {each}]")
def _deals(number: str, damaged: tuple[str, ...], each: str | None) -> Clauses:
    return tuple((who, f"damage({_life(number, each)})") for who in damaged)


@wording("life_clause", "(~|it|he|she) deals damage to {damaged} equal to {life_amount}")
def _deals_equal_to(damaged: tuple[str, ...], amount: str) -> Clauses:
    return _deals(amount, damaged, None)


@wording("life_clause", "(~|it|he|she) deals damage equal to {life_amount} to {damaged}")
def _deals_amount(amount: str, damaged: tuple[str, ...]) -> Clauses:
    return _deals(amount, damaged, None)


@wording("life_clause", "(~|it) deals {life_number} damage to {damaged} and {life_number} damage to {damaged}")
def _deals_twice(first: str, one: tuple[str, ...], second: str, other: tuple[str, ...]) -> Clauses:
    return _deals(first, one, None) + _deals(second, other, None)


@wording("life_clauses", "{life_clause} [(and|, then|,|, and) {life_clauses}]")
def _clauses(first: Clauses, rest: Clauses | None) -> Clauses:
    """A clause without a subject has that of the one before."""
    subject = "you" if mentions(first[-1][1], "damage") else first[-1][0]
    return first + tuple((replaced(who, "⟦same⟧", subject), change) for who, change in rest or ())


def _on_life(clauses: Clauses) -> Clauses:
    """Those that change a life total. An instruction such as "draw a card" is addressed to the controller."""
    subject = "you" if clauses[:1] == (("⟦same⟧", "nothing"),) else "⟦same⟧"
    return tuple((replaced(who, "⟦same⟧", subject), change) for who, change in clauses if change != "nothing")


def _facts(clauses: Clauses) -> Facts | None:
    clauses = _on_life(clauses)
    if not clauses or clauses[0][0] == "⟦same⟧":
        return None
    return tuple(f"changes_life(⟦position⟧,{who},{change})" for who, change in clauses)


@wording("instruction", "{life_clauses} if {condition}", priority=-1)
def _if_after(clauses: Clauses, condition: str) -> Facts | None:
    return _if(condition, clauses)


@wording("instruction", "if {condition} , {life_clauses}", priority=-1)
def _if(condition: str, clauses: Clauses) -> Facts | None:
    clauses = _on_life(clauses)
    fixed = all(any(map(str.isdecimal, unpack(change, "_(Amount)"))) and who == "you" for who, change in clauses)
    return _facts(tuple((who, f"given({condition},{change})") for who, change in clauses)) if fixed else None


@wording("instruction", "{life_clauses} [, where X is {life_amount} [. {life_clauses}]]", priority=-1)
def _instruction(clauses: Clauses, amount: str | None, later: Clauses | None) -> Facts | None:
    facts = _facts(clauses + (later or ()))
    return facts and all_replaced(facts, "chosen_x", amount or "chosen_x")


@finisher
def _number_instructions(facts: Facts, context: Context) -> Facts:
    """Keep these facts where a question reads them, and doubt an amount that the cost or another sentence may move."""
    found = fitting(facts, "changes_life(⟦position⟧,_,_)")
    if not found:
        return facts
    others = tuple(fact for fact in facts if fact not in found)
    with_mana = re.search(r"\bfor mana\b|\b[Aa]dds?\b|\bbecomes tapped\b", context.text)
    if context.shape != "activated" and not (context.shape == "triggered" and with_mana):
        return others
    cost, _, body = masked(context.text).partition(": ")
    amounts = picked(within(found), "gain|lose|damage(Amount)")
    counts = mentions(found, "given") or any(not each.isdecimal() and each != "chosen_x" for each in amounts)
    # CR 608.2h: a source that its own cost took away is read as it last was.
    given = fitting(others, f"cost({_MOVES}|pay_life|pay_counters|mill)")
    of_itself = not mentions(found, "among|attached|devotion")
    moved = without(given, "cost(sacrifice|exile(itself,1))") if of_itself else given
    if mentions(found, _SACRIFICED):
        if len(offered := picked(given, "cost(sacrifice(Objects,1))")) != 1 or context.shape != "activated":
            return (*others, "unmodelled(own_effect,itself)")
        found, moved = all_replaced(found, _SACRIFICED, offered[0]), without(given, "cost(sacrifice)")
    before = any(not re.search(r"\blife\b|\bdamage\b|^Activate|^Add ", text) for text in sentences(body)[:-1])
    reads_state = mentions(found, *_READS_STATE)
    stale = counts and (moved or before or reads_state or re.search(r"\b(?:[Dd]raw|[Mm]ill)", body))
    free_x = mentions(found, "chosen_x") and "X" not in cost
    other_dealer = re.search(r"\b(?:[Tt]arget|[Cc]reate|[Ee]nchanted|[Ee]quipped)\b.*\b[Ii]t deals", body)
    two_targets = (
        mentions(found, "its_target") and len(re.findall(r"\b(?:any target|[Tt]arget (?:player|opponent))", body)) > 1
    )
    if stale or free_x or other_dealer or two_targets or "\n" in body:
        return (*others, "unmodelled(own_effect,itself)")
    return (*others, *(replaced(fact, "⟦position⟧", str(position)) for position, fact in enumerate(found, 1)))


phrases("altered_life", {"twice that much life": "times(2)", "no life": "cancelled"})
phrases("life_event", {"gain": "gaining", "lose": "losing"})


@wording("altered_life", "that much life plus {number}")
def _plus(number: int) -> str:
    return f"plus({number})"


@wording(
    "static",
    "if {who} would {life_event} life [{life_proviso}] , (you|they|that player) {life_verb} {altered_life} instead",
)
def _instead(who: str, event: str, condition: str | None, verb: str, change: str) -> Facts | None:
    facts = (f"alters_life({who},{event},{change})", *[f"only_if({condition})"] * (condition is not None))
    return facts if event.startswith(verb[:3]) else None


phrases("life_proviso", {"during your turn": "turn_of(you)"})


@wording("static", "if {who} would gain life , that player loses that much life instead")
def _reversed(who: str) -> Facts:
    return (f"alters_life({who},gaining,reversed)",)


phrases(
    "victim",
    {
        "(a permanent or player|a player)": "anyone",
        "an opponent [or a permanent an opponent controls]": "opponent",
    },
)
phrases("altered_damage", {"(double|twice) that [much] damage": "times(2)", "triple that damage": "times(3)"})


@wording("altered_damage", "that much damage plus {number}")
def _more_damage(number: int) -> str:
    return f"plus({number})"


@wording("dealer", "a [{adjective}] source [{qualifier}]")
def _source(*filters: str | None) -> str:
    return folded("joined", (Objects(zone, tuple(filter(None, filters))).term for zone in ZONES))


@wording("dealer", "{one_selection}")
def _dealer(selection: str) -> str:
    return selection


@wording(
    "static",
    "if {dealer} would deal [noncombat] damage to {victim} , (it|that source) deals {altered_damage} "
    "[to (that (permanent or player|player or permanent|player)|them)] instead",
)
def _damage_instead(selection: str, who: str, change: str) -> Facts:
    return (f"alters_damage({selection},{who},{change})",)


@wording("static", "{who} can't [draw cards or] gain life")
def _cannot_gain(who: str) -> Facts:
    """CR 119.7."""
    return (f"alters_life({who},gaining,times(0))",)


@wording("static", "{who} can't lose life [this turn] [(,|and) {game_goes_on}]")
def _cannot_lose(who: str, _: object) -> Facts:
    """CR 119.8."""
    return (f"alters_life({who},losing,times(0))",)


phrases("game_goes_on", {"{who} can't (lose|win) the game [or win the game] [this turn] [, and {game_goes_on}]": ()})


@wording("static", "your life total can't change [and you gain protection from everything|, and {static}]")
def _cannot_change(more: Facts | None) -> Facts:
    """CR 119.7, 119.8."""
    return (*_cannot_gain("you"), "alters_life(you,losing,times(0))", *(more or ()))


@wording("continuous", "[if a player is dealt damage this way ,] (they|that player) can't gain life")
def _victim_cannot_gain() -> Facts:
    return _cannot_gain("target_player")


_BEYOND_DAMAGE = re.compile(r"(?<![Dd]amage that would reduce your )(?<!as you have 0 or less )\blife\b")


@finisher
def _about_damage_alone(facts: Facts, context: Context) -> Facts:
    """Text on damage that is not modelled leaves the paying, losing and gaining of life as it is."""
    if "damage" not in context.text.lower() or _BEYOND_DAMAGE.search(context.text):
        return facts

    def marked(found: Facts) -> Facts:
        unknown = doubt(PERMANENTS, "production")[0] in found
        return (*found, "only_damage") if doubt("itself", "life")[0] in found and not unknown else found

    return throughout(facts, marked)
