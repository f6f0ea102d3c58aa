"""Words for what an ability does to permanents as it resolves, and for copying abilities."""

from ...terms import Term
from ..describe import description, templates, words
from .selections import some

_DEEDS = {
    "untap": "untaps them",
    "may_untap": "may untap them",
    "tap": "taps them",
    "turn": "may tap or untap them",
    "seize": "gains control of them",
    "exile": "exiles them",
    "lasting": "sets its effect up for them",
    "destroy": "destroys them",
    "transform": "transforms them",
    "must_turn": "does nothing unless they are tapped",
}
_OCCASIONS = {
    "dying": "dies",
    "sacrificing": "is sacrificed",
    "discarding": "is discarded",
    "tapping": "becomes tapped",
    "untapping": "becomes untapped",
}

templates(
    {
        "preparable/0": "",
        "alters/1": "",
        "hinges/2": "that happens only {1}",
        "was/2": "if its target was one of: {1}",
        "holding/2": "if it has {1} or more {0} counters, which are removed",
        "named_type/0": "for one creature type",
        "changing/1": "a change to permanents ({0})",
        "gives_away/0": "an opponent gains control of it",
        "lowers_no_cost/0": "it lowers no cost",
        "taps_itself/0": "with a {{T}} ability",
        "protection/1": "protection from some sources",
    }
)


@description("acts_on/3")
def _acts_on(_: int, selection: Term, reach: Term) -> str:
    if reach == "each":
        return f"it is about {words(selection)}"
    least, most = (str(number).replace("x", "X") for number in reach[1:])
    return f"it targets {most if least == most else f'from {least} to {most}'} of {words(selection)}"


@description("deed/2")
def _deed(_: int, deed: Term) -> str:
    if isinstance(deed, str):
        return f"it {_DEEDS[deed]}"
    if deed[0] == "boost":
        return f"it raises their {deed[1]} by {deed[2]}"
    return f"it puts {deed[2]} {deed[1]} counter{'s' * (deed[2] != 1)} on them"


@description("reacts/2")
def _reacts(occasion: Term, selection: Term) -> str:
    return f"it triggers when {some(selection)} {_OCCASIONS.get(occasion) or f'gets {occasion[1]} counters'}"


@description("copies_ability/2")
def _copies(kind: str, selection: Term) -> str:
    return f"it copies {'an' if kind == 'activated' else 'a'} {kind} ability of {some(selection)}"


@description("copies_for/1")
def _copies_for(price: Term) -> str:
    mana = price[1] + sum(price[2][1:])
    return f"the copy costs {mana} mana" if mana else ""
