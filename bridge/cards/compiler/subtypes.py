"""The subtypes that the rules did not list at release, learnt from the type lines of the cards that have them."""

from collections.abc import Iterable

from ...terms import constant
from ..type_line import PERMANENT_TYPES, SUBTYPE_CLASSES, plural_forms, read_type_line

# Those that the card being compiled can use: each form in lower case, with its Quality.
NEW_SUBTYPES: dict[str, str] = {}


def new_subtypes(type_lines: Iterable[str]) -> dict[str, str]:
    """The unlisted subtypes of some type lines, in the shape of `NEW_SUBTYPES`."""
    lines = (read_type_line(line) for line in type_lines)
    return {
        form: f"subtype({line.subtype_class(name)},{constant(name)})"
        for line in lines
        if not {*PERMANENT_TYPES, "Instant", "Sorcery"}.isdisjoint(line.types)
        for name in line.subtypes
        if name not in SUBTYPE_CLASSES and name.isalpha()
        for form in plural_forms(name)
    }
