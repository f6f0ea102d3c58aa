"""The wordings for what an ability does to permanents as it resolves, where that might bring more mana."""

from typing import NamedTuple

from ....terms import mentions
from ..changes import HOST
from ..grammar import phrases, wording
from ..meaning import YOURS, Objects, exists, narrowed

WAS_TAPPED = "was_tapped"
_LUCK = "chance(met)"
_OTHER = "isnt(the_source)"


class Aim(NamedTuple):
    """The permanents that a clause is about. An empty selection means those that the text last spoke of."""

    selection: str
    reach: str = "each"
    hinge: str = ""


Deeds = tuple[tuple[Aim, str], ...]
ITSELF, THE_SAME = Aim("itself"), Aim("")

phrases(
    "aimed",
    {
        "~": ITSELF,
        "(enchanted|equipped) (creature|land|artifact|permanent)": Aim("attached"),
        "(it|them|him|her|that (creature|land|permanent|artifact)|those (creatures|lands|permanents))": THE_SAME,
    },
)
phrases("aimed_number", {"X": ("x", "x")})
phrases("other_than", {"(another|other)": _OTHER})


@wording("aimed_number", "{number}")
def _exactly(number: int) -> tuple[int, int]:
    return number, number


@wording("aimed_number", "up to {number}")
def _up_to(number: int) -> tuple[int, int]:
    return 0, number


@wording("aimed", "[{aimed_number}] [{other_than}] target {objects}")
def _targets(number: tuple[int | str, int | str] | None, other: str | None, objects: Objects) -> Aim | None:
    least, most = number or (1, 1)
    selection = objects.where(*[other] if other else []).term
    return Aim(selection, f"targets({least},{most})") if objects.zone == "battlefield" else None


@wording("aimed", "(all|each) {objects}")
def _each(objects: Objects) -> Aim | None:
    return Aim(objects.term) if objects.zone == "battlefield" else None


@wording("each_aimed", "{aimed} [and {aimed}]")
def _aims(*aims: Aim | None) -> tuple[Aim, ...]:
    return tuple(aim for aim in aims if aim)


phrases(
    "handling",
    {"untap": "untap", "you may untap": "may_untap", "[you may] tap or untap": "turn", "tap": "tap"},
)
phrases("handling", {"transform": "transform"})
phrases("hinge", {"~ is tapped": WAS_TAPPED, "you win the flip": _LUCK, "you lose the flip": "chance(missed)"})
phrases("handlings", {"sacrifice ~": ((ITSELF, "sacrifice"),)})
phrases("parting", {"(discard|discards) a card": "discard", "exile a card from your hand": "deposit"})
phrases("revealed_hinge", {"it's (a|an) {objects}": _LUCK})


@wording("handlings", "(draw|target player draws) a card , then {parting}")
def _loots(deed: str) -> Deeds:
    aim = Aim(Objects("hand", (YOURS,)).term, "chosen")
    return (aim, "draw"), (aim, deed)


@wording("handlings", "[you may] put (a|an) {objects} from your hand onto the battlefield")
def _puts_in(cards: Objects) -> Deeds | None:
    aim = Aim(Objects("hand", (*cards.filters, YOURS)).term, "chosen")
    return ((aim, "enter"),) if "is(type(creature))" in cards.filters else None


@wording(
    "handlings",
    "choose {aimed} that doesn't have the same name as another permanent you control ."
    " create a token that's a copy of it , except it isn't legendary",
)
def _duplicates(aim: Aim) -> Deeds | None:
    selection = aim.reach == "targets(1,1)" and narrowed(aim.selection, "is(alone_of_its_name)")
    return ((aim._replace(selection=selection), "duplicate"),) if selection and mentions(selection, YOURS) else None


@wording("chosen_hinge", "[it's|you discard|that player discards] (a|an) {objects} [is discarded] [this way]")
def _chosen_was(cards: Objects) -> str:
    return f"was(1,{Objects('hand', cards.filters).term})"


@wording("chosen_hinge", "cards with {number} or more different mana values are exiled with ~")
def _variety(number: int) -> str:
    return f"variety({number})"


@wording("hinge", "the token is (a|an) {objects}")
def _token_is(objects: Objects) -> str:
    return f"was(1,{objects.term})"


@wording("hinged_handlings", "you gain {number} life , {handlings}")
def _gains_and(number: int, deeds: Deeds) -> Deeds:
    return (ITSELF, f"gain({number})"), *deeds


@wording("hinged_handlings", "{handlings} and it gets {boost} until end of turn")
def _and_grows(deeds: Deeds, boost: tuple[str, str]) -> Deeds | None:
    if not all(size.removeprefix("+").isdecimal() for size in boost):
        return None
    sizes = zip(("power", "toughness"), map(int, boost), strict=True)
    return *deeds, *((THE_SAME, f"boost({stat},{size})") for stat, size in sizes if size)


@wording("hinge", "that (land|creature|artifact|permanent) was {adjective}")
def _was(test: str) -> str:
    return f"was(1,among(battlefield,{test}))"


@wording("hinge", "there are {number} or more {counter} on it , remove those counters")
def _holding(number: int, kind: str) -> str:
    return f"holding({kind},{number})"


@wording("aimed", "all {objects} of the creature type of your choice")
def _of_a_type(objects: Objects) -> Aim | None:
    return (aim := _each(objects)) and aim._replace(hinge="named_type")


@wording("handlings", "destroy {aimed}")
def _destroys(aim: Aim) -> Deeds | None:
    return ((aim, "destroy"),) if aim.reach == "targets(1,1)" else None


@wording("handlings", "{handling} {each_aimed}")
def _does(deed: str, aims: tuple[Aim, ...]) -> Deeds:
    return tuple((aim, deed) for aim in aims)


@wording("handlings", "choose {aimed} , {aimed} , and {aimed} . untap the chosen permanents you control")
def _chosen(*aims: Aim) -> Deeds:
    return tuple((aim, "untap") for aim in aims)


@wording("aimed", "each enchanted {objects}")
def _each_enchanted(objects: Objects) -> Aim | None:
    return _each(objects.where("is(bears(aura))"))


@wording("aimed", "target {objects} not {card_name}")
def _not_named(objects: Objects, name: str) -> Aim | None:
    return _targets(None, f"isnt(named({name}))", objects)


@wording("aimed", "target {objects} that has an activated ability with {T} in its cost")
def _with_tap_symbol(objects: Objects) -> Aim | None:
    return _targets(None, "is(taps_itself)", objects)


@wording("handlings", "put {count} {counter} on {aimed}")
def _puts(number: int, kind: str, aim: Aim) -> Deeds:
    return ((aim, f"put({kind},{number})"),)


@wording("handlings", "gain control of {aimed} [until end of turn]")
def _seizes(aim: Aim) -> Deeds:
    return ((aim, "seize"),)


@wording("handlings", "remove {aimed} from combat")
def _only_aims(aim: Aim) -> Deeds:
    return ((aim, ""),)


@wording("handlings", "exile target {objects}")
def _exiles(objects: Objects) -> Deeds | None:
    return ((Aim(objects.term, "targets(1,1)"), "exile"),) if objects.zone == "graveyard" else None


@wording("condition", "(enchanted|equipped) creature is {adjective} [and {adjective}]", priority=-1)
def _host_is(first: str, second: str | None) -> str:
    return exists(Objects("battlefield", (HOST, first, *filter(None, [second]))).term)


@wording("occasion", "(when|whenever) {selection} dies")
@wording("occasion", "(when|whenever) {selection} is put into a graveyard from the battlefield")
def _dies(selection: str) -> str:
    return f"reacts(dying,{selection})"


@wording("occasion", "(when|whenever) you sacrifice {selection}")
def _sacrificed(selection: str) -> str:
    return f"reacts(sacrificing,{selection})"


@wording("occasion", "(when|whenever) you discard (a|an) {objects}")
def _discarded(objects: Objects) -> str:
    return f"reacts(discarding,{Objects('hand', objects.filters).term})"


@wording("occasion", "(when|whenever) {selection} becomes tapped")
def _tapped(selection: str) -> str:
    return f"reacts(tapping,{selection})"


@wording("occasion", "(when|whenever) {selection} becomes untapped")
def _untapped(selection: str) -> str:
    return f"reacts(untapping,{selection})"


@wording("occasion", "(when|whenever) one or more {counter} are put on {selection}")
def _marked(kind: str, selection: str) -> str:
    return f"reacts(putting({kind}),{selection})"
