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
    "sacrifice": "sacrifices them",
    "draw": "draws a card first",
    "discard": "discards them",
    "deposit": "exiles them with itself",
    "enter": "puts them onto the battlefield",
    "duplicate": "creates a token that is a copy of them, and not legendary",
    "must_turn": "does nothing unless they are tapped",
}
_ON_ENTRY = {
    "own": "it may enter in an unusual way",
    "others": "it bears on how permanents enter",
    "tokens": "it bears on how tokens are made",
    "own_trigger": "its entering may bring mana",
    "trigger": "a permanent's entering may bring mana",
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
        "was/2": "if the first was one of: {1}",
        "variety/1": "if the cards exiled with it have {0} or more different mana values",
        "answers_targeting/1": "does harm when an ability targets {0}",
        "answers_activating/1": "does harm when an ability is activated by {0}",
        "repeats_on_death/2": "the triggered abilities of {1} trigger one more time on the death of {0}",
        "hushes_deaths/1": "nothing triggers on the death of {0}",
        "shields_player/2": "a shield against being targeted ({1}) covers {0}",
        "alone_of_its_name/0": "has no namesake under its controller",
        "holding/2": "if it has {1} or more {0} counters, which are removed",
        "named_type/0": "for one creature type",
        "changing/1": "a change to permanents ({0})",
        "newcomer/1": "a new {0}",
        "likeness/0": "a copy",
        "on_death/0": "what it does when something dies",
        "gives_away/0": "an opponent gains control of it",
        "lowers_no_cost/0": "it lowers no cost",
        "only_grants/0": "it takes no ability away",
        "taps_itself/0": "with a {{T}} ability",
        "protection/1": "protection from some sources",
    }
)


@description("acts_on/3")
def _acts_on(_: int, selection: Term, reach: Term) -> str:
    if reach == "each":
        return f"it is about {words(selection)}"
    if reach == "chosen":
        return f"it is about one of {words(selection)}"
    least, most = (str(number).replace("x", "X") for number in reach[1:])
    return f"it targets {most if least == most else f'from {least} to {most}'} of {words(selection)}"


@description("deed/2")
def _deed(_: int, deed: Term) -> str:
    if isinstance(deed, str):
        return f"it {_DEEDS[deed]}"
    if deed[0] == "gain":
        return f"you gain {deed[1]} life"
    if deed[0] == "boost":
        return f"it raises their {deed[1]} by {deed[2]}"
    return f"it puts {deed[2]} {deed[1]} counter{'s' * (deed[2] != 1)} on them"


@description("chance/1")
def _chance(branch: str) -> str:
    return "with luck" if branch == "met" else "with bad luck"


@description("on_entry/1")
def _on_entry(what: str) -> str:
    return _ON_ENTRY[what]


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
