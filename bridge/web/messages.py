"""Word the solver's messages for the page: one for each mistake, with a control in place of advice on what to type."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import ManalogicError, UnsupportedError
from .places import CLOSE, OPEN

Problem = dict[str, str]  # its `kind` and `text`, and perhaps its `place` and the key that is `missing`

_PLACE = f"{OPEN}([^{CLOSE}]*){CLOSE}"
_LEADING = re.compile(rf"{_PLACE}: (?:([a-z_]+): )?")
_MENTION = re.compile(rf" \(at {_PLACE}\)|,? at {_PLACE}|{_PLACE}(: )?")
_KEY = re.compile(r"`([a-z_]+)(?::(?: \{(\w+)| ?)([^`]*))?`")
_WANTED = re.compile(rf"(?:Add |Give |needs |which |there under |\(){_KEY.pattern}")
_FLAG = re.compile(r"; --[a-z]+[^.]*")
_ADVICE = re.compile(r"`[a-z_]+:|Add `|`id`|(?<!; )(?<![\w-])--[a-z]|player/name")
_ASIDE = re.compile(r", which `[^.]*| \(`[^)]*\)")
_ON_THE_PAGE = {"effects": "Resolved effects", "attached_to": "“Attached to”"}
_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")
_SHARED_START = " may affect "


def problems_of(*errors: ManalogicError) -> list[Problem]:
    """The lines of some errors, each once. All that one text leaves in doubt is one problem."""
    lines = dict.fromkeys((error.kind, line) for error in errors for line in error.args)
    alike: dict[tuple[str, ...], list[Problem]] = {}
    for kind, line in lines:
        problem = {"kind": kind, **problem_of(line)}
        told_by = problem["text"].partition(_SHARED_START)[0] if kind == UnsupportedError.kind else problem["text"]
        alike.setdefault((kind, problem.get("place", ""), problem.get("missing", ""), told_by), []).append(problem)
    return [group[0] | {"text": _joined(each["text"] for each in group)} for group in alike.values()]


def problem_of(line: str) -> Problem:
    found = {}
    if leading := _LEADING.match(line):
        found["place"] = leading[1]
        line = (f"{leading[2].replace('_', ' ')}: " if leading[2] else "") + line[leading.end() :]
    if wanted := _WANTED.search(line):
        found["missing"] = ".".join(filter(None, wanted.groups()[:2]))
    return {**found, "text": plain(line)}


def plain(text: str) -> str:
    """The text without its places, and without the sentences that say which key or flag to type."""
    first, *others = _SENTENCE_END.split(_ASIDE.sub("", _MENTION.sub("", text)))
    kept = " ".join([first, *(sentence for sentence in others if not _ADVICE.search(sentence))])
    return _KEY.sub(lambda key: _ON_THE_PAGE.get(key[1], key[1].replace("_", " ")), _FLAG.sub("", kept))


def plain_answer(answer: Mapping[str, Any]) -> dict[str, Any]:
    """An answer whose sentences are all `plain`. A reason becomes a problem, which may lead to a control."""
    found: dict[str, Any] = _plain_steps(dict(answer))
    found["undetermined"] = {key: problem_of(why) for key, why in answer.get("undetermined", {}).items()}
    found["assumes"] = [problem_of(sentence) for sentence in answer.get("assumes", ())]
    return found | ({"reason": problem_of(answer["reason"])} if answer.get("reason") else {})


def _plain_steps(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain_steps(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: plain(item) if key == "text" and isinstance(item, str) else _plain_steps(item)
        for key, item in value.items()
    }


def _joined(texts: Iterable[str]) -> str:
    *others, last = listed = list(dict.fromkeys(texts))
    if not others:
        return last
    start = last.partition(_SHARED_START)[0] + _SHARED_START
    ends = [text.removeprefix(start).removesuffix(".") for text in listed]
    return f"{start}{'; '.join(ends)}."
