"""Word the causes for which the rules withhold an answer."""

from collections.abc import Iterable

from .. import limits
from ..board.questions import Question
from ..cards.model import Card, printed_number
from ..errors import InputError, LimitError, ManalogicError, UnsupportedError, located
from ..terms import Term
from .scene import Scene

_ASPECTS = {
    "own_mana": "what mana it adds",
    "own_effect": "life totals or a payment",
    "own_cost": "what it costs, or when it can be activated",
    "own_spending": "what its mana can be spent on",
    "card_types": "card types",
    "supertypes": "supertypes",
    "land_types": "land types",
    "other_subtypes": "subtypes",
    "colors": "colours",
    "names": "names",
    "text": "what the text of a permanent says",
    "abilities": "which abilities things have",
    "keywords": "which keywords things have",
    "power": "power and toughness",
    "production": "the mana that permanents produce",
    "tap_triggers": "what tapping for mana sets off",
    "activation": "whether, or at what cost, abilities can be activated",
    "entering": "the counters that permanents enter with",
    "counters": "how many counters are put on permanents",
    "spell_cost": "what spells cost, or whether they can be cast",
    "permission": "what can be cast from a graveyard or a library",
    "payment": "how costs can be paid",
    "targeting": "what can be targeted",
    "resolving": "whether an ability that is activated beforehand does what it says",
    "life": "life totals",
    "losing": "whether a player without life loses the game",
}
_REMEDIES = {
    "attached_to": "Add `attached_to: PLAYER/NAME` to it.",
    "exiled": "Add `exiled: [NAME]` to it, or `exiled: []` if there is none.",
    "commanders": "Add `commanders: [NAME]` to its player, or `commanders: []` if there is none.",
    "target": "Add `target: PLAYER/NAME` to it.",
    "source": "Add `source: PLAYER/NAME` to it, naming the permanent that it came from.",
    "copy_of": "Add `copy_of: NAME` to it, or `copy_of: none` if it copies nothing.",
    "used": "Add `used: true` to it if a spell of the kind that it names was cast this turn, or else `used: false`.",
    "commander_casts": "Add `chosen: {number: N}` to it: how often its controller has cast a commander this game.",
    "words": "Add `chosen: {land_types: [OLD, NEW]}` or `chosen: {colors: [OLD, NEW]}` to it.",
    "pool_source": "Say where the mana in the pool came from, as in `mana_pool: [{mana: G, from: Forest}]`.",
    "pool_ability": "Its abilities differ in what their mana may be spent on. Give just the mana that one adds.",
    "x": "Add `x: NUMBER` to the question.",
    "targets": "Add `targets: [PLAYER/NAME]` to the question.",
}
ZONE_WORDS = {"graveyard": "a graveyard", "exile": "exile", "library": "a library"}
_SAMPLE_CHOICES = {
    "color": "G",
    "colors": "[R, G]",
    "creature_type": "Elf",
    "card_type": "artifact",
    "parity": "even",
    "number": "1",
    "player": "PLAYER",
}
_LIMITS = {
    "effects_on_event": (
        f"at most {limits.EFFECTS_ON_EVENT} replacement effects can meet one mana event, "
        f"in at most {limits.EVENT_SEARCH:,} combinations of used and unused"
    ),
    "open_x": f"without `x`, at most {limits.OPEN_X:,} amounts that a cost could set are tried",
    "mixed_mana": f"the combinations of at most {limits.MIXED_MANA} mana of any colours can be listed",
}


def refusal(scene: Scene, question: Question, causes: Iterable[Term]) -> ManalogicError | None:
    """The error for a question with these caveats. Text that is not modelled outranks what the user can mend."""
    found: dict[type[ManalogicError], set[str]] = {UnsupportedError: set(), InputError: set(), LimitError: set()}
    aspects: dict[Term, list[str]] = {}
    for cause in causes:
        if cause[0] == "unmodelled":
            aspects.setdefault(cause[1:3], []).append(cause[3])
        elif cause[0] != "reading":
            error, message = describe(scene, question, cause)
            found[error].add(message)
    found[UnsupportedError] |= {_not_modelled(scene, at, text, touched) for (at, text), touched in aspects.items()}
    return next((error(*sorted(messages)) for error, messages in found.items() if messages), None)


def describe(scene: Scene, question: Question, cause: Term) -> tuple[type[ManalogicError], str]:
    """The kind of error that one cause is, and its message."""
    kind = cause[0]
    if kind == "exceeds":
        return LimitError, located(question.where, f"past a limit: {_LIMITS[cause[1]]}.")
    if kind in ("no_such_ability", "which_ability"):
        assert question.subject is not None
        name = scene.state.label(question.subject)
        message = f"{name} has {cause[1]} activated {'ability' if cause[1] == 1 else 'abilities'} on this board"
        if kind == "which_ability":
            message += (
                f"{f' that are {question.ability}' * bool(question.ability)}. Add `ability: NUMBER` to the question."
            )
        else:
            message += "." if question.ability is None else f", and none is {question.ability}."
        return InputError, located(question.where, message)
    item = scene.object_at(cause[1])
    name = scene.state.label(scene.object_index(cause[1]))
    if kind == "hidden":
        return UnsupportedError, located(item.where, f"the answer depends on hidden cards, which {name} looks at.")
    if kind == "untallied":
        why = f"for {name}, it matters what the payment itself adds to the counts of this turn, which is not modelled."
        return UnsupportedError, located(item.where, why)
    if kind == "every_type":
        return UnsupportedError, located(item.where, f"the answer counts the creature types of {name}, which has all.")
    if kind == "missing":
        return InputError, located(item.where, f"the answer depends on a fact about {name}. {_remedy(cause[2])}")
    return UnsupportedError, _not_modelled(scene, cause[1], cause[2], [cause[3]])


def _not_modelled(scene: Scene, holder: int, ability: Term, aspects: list[str]) -> str:
    """Name the ability, quote what was not understood if the card's text is at hand, and say what to do."""
    name = scene.state.label(scene.object_index(holder))
    card = _card_of(scene, ability)
    number = printed_number(ability[2]) if card else 0
    unread = [f'"{text.replace("~", card.name)}"' for at, text in card.unread if at == number] if card else []
    words = f" The words that were not understood are {' and '.join(dict.fromkeys(unread))}." if unread else ""
    touched = "; ".join(text for aspect, text in _ASPECTS.items() if aspect in aspects)
    return located(
        scene.object_at(holder).where,
        f"the answer may depend on {_ability_name(scene, ability, name)}, which is not modelled and may affect "
        f"{touched}.{words} Reword the card under `cards:`, or leave it out.",
    )


def _card_of(scene: Scene, ability: Term) -> Card | None:
    cards = (card for item in scene.state.objects for card in (item.card, item.copy_of) if card)
    return next((card for card in cards if ability[:2] == ("", card.key)), None)


def assumption(scene: Scene, default: Term) -> str:
    """A default that an answer rests on, as a sentence."""
    if default == "legal_target":
        return "The ability has a target that fits all that its text asks, which a board cannot show."
    if default == "unlisted_target":
        return "The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."
    if default == "one_target":
        return "The spell has one target (`targets` says otherwise)."
    kind, detail = default
    if kind == "permission":
        return f"Something lets the card be cast from {ZONE_WORDS[detail]}."
    if kind == "no_other_permission":
        return f"Only what the board lists lets a card be cast from {ZONE_WORDS[detail]}."
    if kind == "history":
        detail = "alternative" if detail == "other" else detail
        return f"What must happen before the {detail.replace('_', '-')} cost can be paid has happened."
    if kind == "starting_life":
        return f"The starting life total is {detail}."
    if kind == "presumed":
        return "It is not one of the turns of the game in which the card cannot be cast."
    name = scene.state.label(scene.object_index(detail))
    if kind == "its_card":
        return f"The card is one that the effect of {name} speaks of (`exiled` or `target` says otherwise)."
    if kind == "printed_life":
        return f"The steps give life as each source's text does, though {name} may change those amounts."
    if kind == "found_all":
        return f"The effect of {name} found every permanent that fits it now (`affects` says otherwise)."
    return f"What {name} allows only once, or for a turn, has not been done yet (`used` says otherwise)."


def _ability_name(scene: Scene, ability: Term, holder: str) -> str:
    if ability[0] != "":
        return f"an ability of {holder}"
    _, key, number = ability
    name = card.name if (card := _card_of(scene, ability)) else key
    owner = holder if holder.endswith(f"/{name}") else f"{name} (on {holder})"
    return f"ability {printed_number(number)} of {owner}"


def _remedy(key: Term) -> str:
    if isinstance(key, str):
        return _REMEDIES.get(key) or f"Add `{key}` to the board."
    if key[0] == "effect":
        return (
            f"Its {key[1]} counter does nothing by itself. List the card that put it there under `effects`, with this "
            "as its `target`, or leave the counter out."
        )
    sample = "Island" if key[1].endswith("land_type") else _SAMPLE_CHOICES.get(key[1], "NAME")
    return f"Add `chosen: {{{key[1]}: {sample}}}` to it, or `chosen: any` for every choice."
