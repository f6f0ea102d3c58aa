"""Read YAML, and so JSON, without its guesses: `106.10`, `+2` and `no` stay text, and every value keeps its line."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from ... import limits
from ...errors import InputError, LimitError, ManalogicError
from ..problems import Fields, Items, shown

_DOCUMENT_START = re.compile(r'^(?=---(?:\s|$))|(?<=\}\n)(?=\{")', re.MULTILINE)  # in YAML, or in JSON Lines
_SURROGATES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NO_YAML = re.compile(r"^(?:%YAML .*|```\w* *$)", re.MULTILINE)
_LINE_START = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)*(?:[\w ]+:[ \xa0]+)?", re.MULTILINE)
_REMARK = re.compile("#.*")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,29}")
_SYMBOL = re.compile(r"[0-9]+|[A-Z0-9](/[A-Z]){0,2}", re.IGNORECASE)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_KEY_AND_VALUE = re.compile(r"\s*(?:- +)*(?:(\w+): +)?(.*?)\s*")
_MANA_TEXT = re.compile(r"(?<![\"'}])(?:\{[\w/]{1,5}\})+")
_STRAY = {
    "^ *\t": "Indent with spaces, not tabs.",
    "^ *\xa0|[:-]\xa0": "Replace the no-break spaces here with plain ones.",
    "^```": "Delete the lines of backticks.",
    "^ *//": "A remark starts with #.",
}
_NO_KEY = object()


def documents(text: str, file: str) -> Iterator[tuple[Any, str]]:
    """Each document with its place. One that cannot be read is an error object, and the later ones still follow."""
    first_line, nodes = 1, 0
    parts = _DOCUMENT_START.split(_as_yaml(text), maxsplit=limits.BOARDS + 1)
    if len(parts) > limits.BOARDS + 1:
        raise LimitError(f"{file}: over the limit of {limits.BOARDS:,} boards in a file.")
    for part in parts:
        builder = _Builder(file, first_line, nodes)
        try:
            yield from builder.build(part)
        except yaml.YAMLError as error:
            yield _syntax_error(error, part, file, first_line), f"{file}:{first_line}"
        except ManalogicError as error:
            if builder.nodes > limits.NODES:
                raise
            yield error, f"{file}:{first_line}"
        first_line, nodes = first_line + part.count("\n"), builder.nodes


def _as_yaml(text: str) -> str:
    """The text, line for line, without what JSON, a chat or an editor adds and YAML forbids."""
    text = _NO_YAML.sub("", _SURROGATES.sub(_joined_escape, text))
    text = re.sub(r"(?m)^//", "#", text) if "//" in text else text
    if "\xa0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    if "\n\t" in text and not re.search(r"\n +[^\s#]", text):  # beside spaces, a tab's width would be a guess
        text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    return text


class Remark(NamedTuple):
    line: int
    text: str  # from its # on
    is_alone: bool  # whether it has the line to itself


def remarks(text: str) -> Iterator[Remark]:
    """The remarks of a text that can be read: whatever starts with # between two tokens."""
    text = _as_yaml(text)
    end, line, counted = 0, 1, 0
    tokens: Any = yaml.scan(text, yaml.CBaseLoader) if "#" in text else ()
    for token in tokens:
        start = token.start_mark.index
        is_block = getattr(token, "style", None) in ("|", ">")  # its first line can have a remark
        for found in _REMARK.finditer(text, end, max(text.find("\n", start), start) if is_block else start):
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            yield Remark(line, found[0].rstrip(), not text[text.rfind("\n", 0, counted) + 1 : counted].strip())
        end = max(end, token.end_mark.index)


def _joined_escape(pair: re.Match[str]) -> str:
    """JSON writes a character such as an emoji as two escapes, and YAML as one."""
    character = bytes.fromhex(pair[0][2:6] + pair[0][8:]).decode("utf-16-be")
    return f"\\U{ord(character):08x}"


class _Open:
    """A list or mapping whose end has not come yet."""

    __slots__ = ("anchor", "flow", "height", "key", "key_place", "merged", "nodes_before", "start", "unquoted", "value")

    def __init__(self, value: Fields | Items, event: Any, nodes_before: int) -> None:
        self.value, self.anchor, self.flow, self.nodes_before = value, event.anchor, event.flow_style, nodes_before
        self.key: Any = _NO_KEY
        self.key_place = ""
        self.start: int = event.start_mark.index
        self.height = 1
        self.unquoted = False  # whether the last value was an unquoted scalar
        self.merged: list[Any] = []


class _Builder:
    """Builds values from the parser's events, and counts them against the limits as it goes."""

    def __init__(self, file: str, first_line: int, nodes: int) -> None:
        self.file, self.first_line, self.nodes = file, first_line, nodes
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its nodes and its height
        self.repeated: list[str] = []

    def build(self, text: str) -> list[tuple[Any, str]]:
        found = []
        stack: list[_Open] = []
        value: Any
        line, here = -1, ""
        parser: Any = yaml.CBaseLoader(text)
        while event := parser.get_event():
            kind, unquoted, bare, height = type(event), False, False, 0
            if event.start_mark.line != line:
                line = event.start_mark.line
                here = f"{self.file}:{self.first_line + line}"
            where = here
            if kind is yaml.ScalarEvent:
                self.nodes += 1
                unquoted = not event.style
                value = _scalar(event.value) if unquoted and not event.tag else event.value
                bare = unquoted and not event.value
                if event.tag and not event.tag.startswith("tag:yaml.org"):
                    raise InputError(f"{where}: YAML reads {shown(event.tag)} as a tag. Put the value in quotes.")
                if event.anchor:
                    self.anchors[event.anchor] = value, 1, 0
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                stack.append(
                    _Open(Items(where) if kind is yaml.SequenceStartEvent else Fields(where), event, self.nodes)
                )
                self.nodes += 1
                _check_nesting(len(stack), where)
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed = stack.pop()
                value, where, height = _finished(closed, event.end_mark.index), closed.value.where, closed.height
                if closed.anchor:
                    self.anchors[closed.anchor] = value, self.nodes - closed.nodes_before, height
            elif kind is yaml.AliasEvent:
                if event.anchor not in self.anchors:
                    raise InputError(f'{where}: no earlier value is marked "&{event.anchor}". Put text in quotes.')
                value, size, height = self.anchors[event.anchor]
                self.nodes += size
                _check_nesting(len(stack) + height, where)
            else:
                continue
            if self.nodes > limits.NODES:
                raise LimitError(f"{where}: over the limit of {limits.NODES:,} values in a file, aliases expanded.")
            if stack:
                self._add(stack[-1], value, where, unquoted, bare, height)
            elif self.repeated:
                raise InputError(*self.repeated)
            elif value is not None:
                found.append((value, where))
        return found

    def _add(self, parent: _Open, value: Any, where: str, unquoted: bool, bare: bool, height: int) -> None:
        into = parent.value
        if height >= parent.height:
            parent.height = height + 1
        if isinstance(into, Items):
            if unquoted and parent.unquoted and parent.flow:
                into.loose.add(len(into))
            into.put(value, where)
            parent.unquoted = unquoted
        elif parent.key is _NO_KEY:
            if height and not isinstance(value, str):
                raise InputError(f"{where}: YAML reads this as a key. Put text that starts with {{ or [ in quotes.")
            parent.key, parent.key_place = str(value).lower() if isinstance(value, bool) else str(value), where
        else:
            key, parent.key = parent.key, _NO_KEY
            if bare and parent.flow and parent.unquoted and (" " in key or (key[:1].isupper() and key[1:])):
                into[next(reversed(into))] = f"{into[next(reversed(into))]}, {key}"  # {card: Name, with Comma}
                return
            if key == "<<":
                parent.merged += value if isinstance(value, list) else [value]
                return
            if key in into:
                self.repeated.append(
                    f"{parent.key_place}: the key {shown(key)} is repeated; it is also at {into.places[key]}. "
                    "Merge the two, or start another board with a line of ---."
                )
            into.put(key, value, parent.key_place)
            parent.unquoted = unquoted and not bare


def _scalar(text: str) -> Any:
    if len(text) <= 5 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    return int(text) if _INTEGER.fullmatch(text) else text


def _finished(closed: _Open, end: int) -> Any:
    value = closed.value
    if isinstance(value, Items):
        return value
    for other in closed.merged:
        if not isinstance(other, Fields):
            raise InputError(f"{value.where}: << needs a mapping to merge, not {shown(other)}.")
        for key in [key for key in other if key not in value]:
            value.put(key, other[key], other.places[key])
    if closed.flow and len(value) == 1:
        [(key, item)] = value.items()
        if item is None and _SYMBOL.fullmatch(key) and end - closed.start == len(key) + 2:  # no colon
            return f"{{{key}}}"
    return value


def _check_nesting(depth: int, where: str) -> None:
    if depth > limits.NESTING:
        raise _too_deep(where)


def _too_deep(where: str) -> LimitError:
    return LimitError(f"{where}: over the limit of {limits.NESTING} levels of nesting.")


def _syntax_error(error: yaml.YAMLError, text: str, file: str, first_line: int) -> ManalogicError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        number = text.encode()[: getattr(error, "position", 0)].count(b"\n")
        return InputError(f"{file}:{first_line + number}: there is a control character here. Delete it.")
    lines = text.split("\n")
    number = min(error.problem_mark.line, len(lines) - 1)
    if "nesting depth" in str(error.problem):  # the parser looks ahead, and so can get there first
        return _too_deep(f"{file}:{first_line + number}")
    context = error.context_mark
    if context and any(word in str(error.context) for word in ("quoted", "simple key")):
        number = min(context.line, number)
    nearby = "\n".join(lines[max(number - 1, 0) : number + 1])
    stray = next((advice for mark, advice in _STRAY.items() if re.search(mark, nearby, re.MULTILINE)), "")
    remedy = stray or _remedy(lines[number][:400])
    if not remedy and context and "flow" in str(error.context):
        remedy = f"Close the bracket that opens on line {first_line + context.line}."
    remedy = remedy or "Check the indentation and the quotes, and that titles and remarks start with #."
    return InputError(f"{file}:{first_line + number}: this is not valid YAML ({error.problem}). {remedy}")


def _remedy(line: str) -> str:
    """What to type, for the lines that Magic's own notation breaks."""
    match = _KEY_AND_VALUE.fullmatch(line)
    key, value = match.groups() if match else (None, "")
    mana = _MANA_TEXT.search(value)
    if key and value and value[0] not in "\"'[" and (value[0] != "{" or (mana and mana.start() == 0)):
        return f'Put the value in quotes: {key}: "{value}"' if re.search(r": |:$|^[{*&!@`%|>]", value) else ""
    if mana:
        return f'Put text with mana symbols in quotes: "{mana[0]}"'
    return "Put a name that holds a colon or a question mark in quotes." if re.search(r"\[.*(: |\?)", value) else ""
