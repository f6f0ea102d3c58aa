"""Read the rows of a deck that is written as a table: MTGO's and Cockatrice's XML, or a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.parsers import expat

from ... import limits
from ...errors import InputError, LimitError

_COLUMNS = {
    "name": ("name", "card name", "cardname", "card"),
    "copies": ("count", "quantity", "qty", "amount", "copies", "number"),
    "section": ("board", "section", "zone", "category", "categories"),
    "sideboard": ("sideboard", "sideboarded"),
    "commander": ("commander",),
}
_DELIMITERS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 10
_YES = ("true", "yes", "y", "x", "1")
_REMARK = re.compile(r"//|#(?![¡¿]?[A-Z/0]+[!?]$|N/?[ADV]$)")  # #N/A and #REF! are a spreadsheet's errors
_XML = re.compile(r"\s*<[?!A-Za-z]")


class Row(NamedTuple):
    """A card as the table gives it. `section` is a heading such as `side`, or None above the table's header."""

    line: int
    name: str
    copies: str = ""
    section: str | None = ""


class Table(NamedTuple):
    rows: list[Row]
    title: str = ""


def table_of(text: str, file: str) -> Table | None:
    """None for a text that is neither XML nor has a header row."""
    return _Xml(file).read(text) if _XML.match(text) else _csv(text, file)


def _row(line: int, fields: Mapping[str, str], section: str = "") -> Row:
    """The row whose columns or attributes these are."""
    known = {" ".join(key.casefold().replace("_", " ").split()): value.strip() for key, value in fields.items()}
    found = {column: next((known[key] for key in keys if key in known), "") for column, keys in _COLUMNS.items()}
    flagged = next((flag for flag in ("commander", "sideboard") if found[flag].casefold() in _YES), "")
    return Row(line, found["name"], found["copies"], flagged or found["section"] or section)


def _csv(text: str, file: str) -> Table | None:
    lines = io.StringIO(text, newline=None)
    above: list[Row] = []
    for number in range(1, _MOST_LINES_ABOVE_HEADER + 1):
        line = lines.readline()
        if headers := _headers(line[: limits.ORACLE_TEXT]):
            return Table([*above, *_csv_rows(lines, *headers, number, file)])
        if re.match(r"\s*[0-9]+x?\s", line):  # a plain list has begun
            break
        if any(map(str.isalnum, line)) and not line.lstrip('"').startswith(("sep=", "#", "//")):
            above.append(Row(number, line.strip().strip(_DELIMITERS), section=None))
    return None


def _headers(line: str) -> tuple[Sequence[str], str] | None:
    """The columns of a header row, and what parts them."""
    for delimiter in _DELIMITERS:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        if _row(0, dict.fromkeys(cells, "?")).name:
            return cells, delimiter
    return None


def _csv_rows(lines: io.StringIO, headers: Sequence[str], delimiter: str, start: int, file: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=False)
    name = next(index for index, header in enumerate(headers) if _row(0, {header: "?"}).name)
    line = start + 1
    try:
        for cells in reader:
            if line > limits.OBJECTS:
                raise LimitError(f"{file}:{line}: over the limit of {limits.OBJECTS:,} lines in a decklist.")
            if "\n" in "".join(cells[name : name + 1]):
                raise csv.Error("a quotation mark is not closed")
            spare = len(cells) - len(headers)
            if spare > 0 and any(cells[len(headers) :]):  # a name with a comma, typed without quotes
                cells[name : name + spare + 1] = [", ".join(cells[name : name + spare + 1])]
            if any(map(str.strip, cells)) and cells != headers and not _REMARK.match(cells[0]):
                yield _row(line, dict(zip(headers, cells, strict=False)))
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file}:{line}: this is not valid CSV ({error}).") from None


class _Xml:
    """Counts elements and attributes against the limits of YAML, and stops at a DOCTYPE, which declares entities."""

    def __init__(self, file: str) -> None:
        self.file, self.parser = file, expat.ParserCreate()
        self.open: list[tuple[str, str]] = []  # each open element, with the zone that it stands in
        self.rows: list[Row] = []
        self.title, self.nodes = "", 0

    @property
    def where(self) -> str:
        return f"{self.file}:{self.parser.CurrentLineNumber}"

    def read(self, text: str) -> Table:
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self.open.pop()
        self.parser.CharacterDataHandler = self._text
        try:
            self.parser.Parse(_declaration_first(text), True)
        except expat.ExpatError as error:
            problem = expat.ErrorString(error.code)
            raise InputError(f"{self.file}:{error.lineno}: this is not valid XML ({problem}).") from None
        return Table(self.rows, self.title.strip())

    def _doctype(self, *_: object) -> None:
        raise InputError(f"{self.where}: a deck cannot have a DOCTYPE or declare entities. Delete it.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, zone = tag.casefold(), self.open[-1][1] if self.open else ""
        self.open.append((tag, attributes.get("name", "") if tag == "zone" else zone))
        self.nodes += 1 + len(attributes)
        if len(self.open) > limits.NESTING:
            raise LimitError(f"{self.where}: over the limit of {limits.NESTING} levels of nesting.")
        if self.nodes > limits.NODES:
            raise LimitError(f"{self.where}: over the limit of {limits.NODES:,} values in a file.")
        if tag in ("card", "cards") and attributes:
            self.rows.append(_row(self.parser.CurrentLineNumber, attributes, zone))
            if len(self.rows) > limits.OBJECTS:
                raise LimitError(f"{self.where}: over the limit of {limits.OBJECTS:,} lines in a decklist.")

    def _text(self, text: str) -> None:
        if self.open[-1][0] == "deckname":
            self.title = (self.title + text)[: limits.NAME]


def _declaration_first(text: str) -> str:
    """XML allows no blank line above its declaration, so those move below it. Other lines keep their numbers."""
    return re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", text)
