"""Write docs/predicates.md from the doc blocks of the rule files: `python -m docs.predicates`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).parent
RULES = DOCS.parent / "asp"
_BLOCK = re.compile(r"%\*! (\w+)(\(.*\))?\n((?s:.*?))\n\*%")
_HEADING = re.compile(r"(?:%(?!\*).*\n)+")


class Entry(NamedTuple):
    name: str
    arguments: str
    text: str

    @property
    def arity(self) -> int:
        return self.arguments.count(",") + 1 if self.arguments else 0


def entries(path: Path) -> list[Entry]:
    return [Entry(*found) for found in _BLOCK.findall(path.read_text(encoding="utf-8"))]


def page() -> str:
    opening = [
        "# Predicates",
        "",
        "Every predicate of the rules, by file. `python -m docs.predicates` writes this page from the doc blocks.",
        "[House rules](house-rules.md) can read any of them, but only the few listed there are stable.",
    ]
    paths = sorted(RULES.rglob("*.lp"), key=lambda path: (path.parent.name != "vocabulary", path.parent, path))
    return "\n".join([*opening, *(line for path in paths for line in _section(path))]) + "\n"


def _section(path: Path) -> Iterator[str]:
    yield from ("", f"## {path.relative_to(RULES).as_posix()}")
    if heading := _HEADING.match(path.read_text(encoding="utf-8")):
        yield from ("", "```text", *(line[2:] for line in heading[0].splitlines()), "```")
    if found := entries(path):
        yield from ("", "| Predicate | Meaning |", "| --- | --- |")
        for entry in found:
            text = " ".join(entry.text.split()).replace("\\", "\\\\").replace("|", "\\|").replace("*", "\\*")
            yield f"| `{entry.name}{entry.arguments}` | {text} |"


if __name__ == "__main__":
    (DOCS / "predicates.md").write_text(page(), encoding="utf-8")
