"""Bring old and new Oracle text to one form, and cut it into sentences."""

import re
from functools import lru_cache

from .keywords import split_keywords

_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\r": "\n", "\t": " ", "\xa0": " "}
    | dict.fromkeys("«»⟦⟧")
)
_REMINDER = re.compile(r" ?\([^()\n]*\)")
_ITSELF = re.compile(
    r"\b[Tt]his (?:land|creature|artifact|enchantment|permanent|planeswalker|battle|token|spell|card|Aura|Equipment"
    r"|Vehicle|Saga|Class|Case|Room|Siege|Spacecraft|Planet|Mount|Fortification|Attraction|Contraption|emblem)\b"
    r"|\bCARDNAME\b"
)
_NAME = r"(~|[A-Z][\w'-]*(?:(?: of| the| to| from| in| for)* [A-Z][\w'-]*)*)"
_NAMED = re.compile(rf"\bnamed {_NAME}(?: and {_NAME})?")
_OLDER = (
    (re.compile(r"\b(enters?|entered|entering) the battlefield\b"), r"\1"),
    (re.compile(r" to (?:your|his or her|their|that player's) mana pool"), ""),
    (re.compile(r"\bconverted mana cost"), "mana value"),
    (re.compile(r"\bhis or her\b"), "their"),
    (re.compile(r"\bActivate this ability only\b"), "Activate only"),
    (re.compile(r"\bonly any time you could cast (a sorcery|an instant)"), r"only as \1"),
    (re.compile(r"\bthis way, you cast it without\b"), "this way, you may cast it without"),
    (re.compile(r"\[([+-]?\w+)\]:"), r"\1:"),
    (re.compile(r"\{[a-z/\d]+\}"), lambda match: match[0].upper()),
    (re.compile(r" -- | - "), " — "),
    (re.compile(r"  +"), " "),
)
_GRANTER = "⟦granter⟧"  # CR 201.5a
_QUOTED = re.compile(r'"[^"]*"')
_SINGLY_QUOTED = re.compile(r"(?:(?<=\bhave )|(?<=\bhas ))'(.+\.)'$", re.MULTILINE)
_SENTENCE_END = re.compile(r'\.(?: |$)|\."(?: (?=[A-Z~])|$)')


def normalise(text: str, name: str, legendary: bool = False, attachment: str = "") -> list[str]:
    """The paragraphs of a card's text, without reminder text and with `~` for the card itself.

    In an ability that an `attachment` grants, which is Aura or Equipment, its name is not the ability's holder.
    """
    text, name = text.translate(_PLAIN), name.translate(_PLAIN).strip()
    if '"' not in text:
        text = _SINGLY_QUOTED.sub(r'"\1"', text)
    if attachment:
        text = _QUOTED.sub(lambda quoted: quoted[0].replace(name, _GRANTER), text)
    names = [name]
    if legendary:
        names += [name.partition(",")[0], re.split(" (?:the|of) ", name)[0]]
        names += [*re.findall(r"^[A-Z]\S* [A-Z]\w*(?= )", name), name.partition(" ")[0].rstrip(",")]
        names[1:1] = [f"{title} {last}" for title, last in re.findall(r"^(\w+\.) \w+ (\w+)$", name)]
    for own in dict.fromkeys(names):
        if own and own in text and (own == name or (len(own) > 2 and own != "The")):
            text = _replace_name(text, own, whole=own == name)
    text = _ITSELF.sub("~", _REMINDER.sub("", text))
    text = _NAMED.sub(
        lambda match: " and ".join(f"«{each.replace('~', name)}»" for each in match.groups() if each), text
    )
    text = text.replace(f"named {_GRANTER}", f"«{name}»").replace(_GRANTER, f"an {attachment} «{name}» attached to ~")
    for older, newer in _OLDER:
        text = older.sub(newer, text)
    return [line for line in map(str.strip, text.split("\n")) if line]


def _replace_name(text: str, name: str, whole: bool) -> str:
    """A name is the card itself unless the words around it make it a type, a verb or part of another name."""

    def replacement(match: re.Match[str]) -> str:
        before, after = text[: match.start()], text[match.end() :]
        if not whole and before[-1:] in ("", "\n") and split_keywords(text[match.start() :].partition("\n")[0]):
            return name
        if before.endswith(("that target ", "that targets ")):
            return "~"
        if re.search(r"\b(?:[Aa]n?|[Aa]nother|[Oo]ther|[Tt]arget|[Ee]ach|[Aa]ll|[Ee]nchanted|[Tt]his|\d) $", before):
            return name
        if re.match(r" (?:target|all|each|an?|cards?|spells?|creatures|tokens?|you control)\b", after) and (
            " " not in name and (not whole or before[-2:] in ("", ". ", ": ") or before.endswith("\n"))
        ):
            return name
        return name if not whole and re.match(r" [A-Z]", after) else "~"

    return re.sub(rf"(?<![\w{{-]){re.escape(name)}(?![\w}}-])", replacement, text)


def inner_quotes(text: str) -> str:
    """The text of a quoted ability, with double quotation marks around what it quotes in turn."""
    return re.sub(r"(?<![\w~}])'(.+?)'(?!\w)", r'"\1"', text)


@lru_cache(maxsize=1024)
def masked(text: str) -> str:
    """The text with what stands in quotation marks blanked out, but for a closing full stop."""
    if '"' not in text:
        return text
    return _QUOTED.sub(lambda match: '"' + re.sub(r"[^.]|\.(?!$)", "_", match[0][1:-1]) + '"', text)


def sentences(text: str) -> list[str]:
    """The sentences of a paragraph, without their full stops."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(masked(text)):
        found.append(text[start : end.start() + (2 if '"' in end[0] else 0)])
        start = end.end()
    return [sentence for sentence in map(str.strip, (*found, text[start:])) if sentence]
