"""Which object "it", "they" or "that creature" goes back to, in the text of a continuous effect."""

import re

_ATTACHED = r"(?:[Ee]nchanted|[Ee]quipped|[Ff]ortified) (?!player)\w+"
# What goes before "they", if that means a whole kind of permanent, or what an earlier paragraph spoke of.
_ALL_OF_A_KIND = re.compile(r"\bcontrol (?:get|gain|until)\b|\b[Cc]reatures (?:get|gain)\b|^If [^,.]*, [^,.]*$")
_CHANGED = re.compile(
    r"\b(?:[Ii]t|[Tt]hey|[Tt]h(?:at|ose) (?!player|opponent)\w+)"
    r"(?=(?: also| perpetually| each)? (?:get|gain|become|lose)s?\b)"
    r"|\b(?:It|They)(?='s an? |'re |'s no| has| is)"
)
# Words that say what the source is, or name what no continuous effect could be about.
_NO_OTHER_OBJECT = re.compile(
    r"\b(?:is|it's|was|were|becomes?)(?:n't| not)? an? [^,.]*|\bthe target of [^,]*|\b[Ii]f you control [^,]*"
    r"|\bwith [^,.]*counters?|\bhas \w+ or more|\b(?:the battlefield|each opponent|your graveyard)\b"
)
_OTHER_OBJECT = re.compile(
    r"\b(?:[Tt]arget|creatures?|permanents?|lands?|artifacts?|enchantments?|planeswalkers?|cards?|tokens?|spells?)\b"
    r"|\bcommander\b|^'s (?!power|base)"
    r"|\b(?:an?|another|other|[Tt]hat|each|all) [A-Z]|\bto it\b"
)
_ONE_OF_SEVERAL = re.compile(r"\b(?:or|and|by|with) ~(?! is| has)|~ (?:or|and)(?! it\b| then it\b)")


def antecedent(text: str, shape: str) -> str | None:
    """What "it" means. The board names the object of an effect that resolved, unless the text leaves no choice."""
    if shape in ("static", "keyword"):
        if "~ is attached to" in text and "that " in text:
            return "attached"
        if first := re.match(rf"(?:During your turn, )?(?:[Aa]s long as |As |If )?(?:(~)|{_ATTACHED})", text):
            return "itself" if first[1] else "attached"
        if re.search(r"\bcast\b.*\. If you (?:do|cast)", text):
            return "among(stack,anything)"  # it is about a spell as it is cast, and no permanent on the board
        return "itself" if re.search(r"counters? on ~, it\b", text) else None
    means_source = {_is_the_source(text[: each.end()]) for each in _CHANGED.finditer(text)}
    if True in means_source and shape != "spell":
        return None if False in means_source else "itself"
    if re.search(r"\b(?:[Tt]arget|[Cc]reate|[Rr]eturn|onto|[Tt]hat \w+ (?:gets|gains|becomes|loses|has))\b", text):
        return "target"
    if plural := re.search(r"\b(?:[Tt]hey|[Tt]hose|[Ee]ach of them)\b", text):
        return None if _ALL_OF_A_KIND.search(text[: plural.start()]) and "ain control" not in text else "target"
    body = text.partition(": ")[2] if shape == "activated" else text
    first = re.match(rf"(?:When(?:ever)? |If |Untap |Put [^.]* on )(?:(~)(?! or| and)|{_ATTACHED})", body)
    # A new sentence that starts with "It" goes on about the other object that came last.
    is_other = not first or (first[1] and False in means_source and ". It " in text)
    return "target" if is_other else "itself" if first and first[1] else "attached"


def _is_the_source(text: str) -> bool:
    """Whether a text ends in a pronoun, and the source is the last object that it spoke of."""
    before, source, after = text.rpartition("~")
    is_pronoun = text.lower().endswith(("it", "they")) and not re.search(r"(?<!the )\b[Tt]arget\b", before)
    if not source or not is_pronoun or _ONE_OF_SEVERAL.search(f"{before[-5:]}~{after}"):
        return False
    return not _OTHER_OBJECT.search(_NO_OTHER_OBJECT.sub("", after))
