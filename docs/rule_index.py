"""Write asp/README.md, the way from a rule's number to its file: `python -m docs.rule_index`."""

import re
from pathlib import Path

from .predicates import RULES

_OPENING = """# The rules

`rules/` is the specification. Each file is named after the rule of the Comprehensive Rules (CR) that it begins from,
and each statement stands under the number that it follows. [House rules](../docs/house-rules.md#reading-a-rule) shows
how to read one. `python -m docs.rule_index` writes this page.

| Folder | Holds |
| --- | --- |
| `rules/` | The game's rules |
| `vocabulary/` | The facts that describe a board and its cards |
| `phrases/` | What card wording means: selections, amounts and conditions |
| `arithmetic/` | Sums on mana and sets of effects, behind plain names |
| `doubt/` | What missing facts, and text that is not modelled, leave open |
| `search/` | Quicker ways to the same results, and the board as a choice |
| `questions/` | What each question shows |
| `explain/`, `research/` | What explanations and the research commands add |
"""
_NUMBER = re.compile(r"\b[1-9]\d\d\.\d+[a-z]?\b")


def page() -> str:
    files = sorted((RULES / "rules").glob("*.lp"), key=lambda path: (_in_order(_number(path)), path.name))
    cited: dict[str, dict[Path, None]] = {}
    for path in (*files, *sorted((RULES / "phrases").glob("*.lp"))):
        for line in path.read_text(encoding="utf-8").splitlines():
            for number in _NUMBER.findall(line) if line.startswith("% CR ") else ():
                cited.setdefault(number, {})[path] = None
    lines = [_OPENING, "## Files", "", "| CR | File | Says |", "| --- | --- | --- |"]
    lines += (f"| {_number(path)} | {_link(path)} | {_summary(path)} |" for path in files)
    lines += ("", "## Rules", "", "| CR | Followed in |", "| --- | --- |")
    lines += (f"| {number} | {', '.join(map(_link, cited[number]))} |" for number in sorted(cited, key=_in_order))
    return "\n".join(lines) + "\n"


def _number(path: Path) -> str:
    return path.stem.partition("-")[0]


def _in_order(number: str) -> tuple[list[int], str]:
    return [int(part) for part in re.findall(r"\d+", number)], number


def _link(path: Path) -> str:
    return f"[{path.stem}]({path.relative_to(RULES).as_posix()})"


def _summary(path: Path) -> str:
    """The first sentence of the file's heading."""
    heading = " ".join(line[2:] for line in path.read_text(encoding="utf-8").partition("\n\n")[0].splitlines())
    return re.split(r"(?<=\.) ", heading)[0].replace("|", "\\|")


if __name__ == "__main__":
    (RULES / "README.md").write_text(page(), encoding="utf-8")
