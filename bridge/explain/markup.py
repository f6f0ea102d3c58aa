"""Graphviz's HTML-like labels, in which users' text stays text."""

import re
import textwrap
from html import escape

MUTED = "#555555"
_NOT_IN_XML = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MANA = re.compile(r"\{([WUBRGC])\}(?:\*(\d+))?")
_FILLS = {"W": "#fff8d0", "U": "#bfe0f7", "B": "#c9c2c0", "R": "#f8b9a3", "G": "#aedcb8", "C": "#e8e8e8"}
_CIRCLE = (
    '<TD WIDTH="19" HEIGHT="19" FIXEDSIZE="TRUE"><TABLE STYLE="ROUNDED" BORDER="1" CELLBORDER="0" COLOR="#444444" '
    'BGCOLOR="{fill}" CELLSPACING="0" CELLPADDING="0" WIDTH="17" HEIGHT="17" FIXEDSIZE="TRUE"><TR>'
    '<TD WIDTH="15" HEIGHT="15"><FONT FACE="Helvetica" POINT-SIZE="10"><B>{letter}</B></FONT></TD></TR></TABLE></TD>'
)
_WIDTH = 27


def xml_safe(words: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", words)


def text(words: str, width: int = _WIDTH) -> str:
    """Wrapped lines. Graphviz would read a backslash as the start of a name to put in."""
    lines = textwrap.wrap(xml_safe(words), width) or [" "]
    return "<BR/>".join(escape(line).replace("\\", "\\\\") for line in lines)


def bold(words: str, width: int = _WIDTH) -> str:
    return f"<B>{text(words, width)}</B>"


def small(words: str, width: int = _WIDTH + 6) -> str:
    return f'<FONT POINT-SIZE="10" COLOR="{MUTED}">{text(words, width)}</FONT>'


def cell(content: str, attributes: str = "") -> str:
    return f'<TD ALIGN="LEFT" BALIGN="LEFT" {attributes}>{content}</TD>'


def table(rows: list[str], padding: int = 1) -> str:
    """Each row is the text of its cells."""
    body = "".join(f"<TR>{row}</TR>" for row in rows)
    return f'<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="{padding}">{body}</TABLE>'


def circles(mana: str) -> str:
    """Mana such as `{W}{G}*6` as a row of lettered circles."""
    cells = []
    for letter, amount in _MANA.findall(mana):
        cells.append(_CIRCLE.format(letter=letter, fill=_FILLS[letter]))
        cells += [cell(f"×{amount}")] if amount else []
    if not cells:
        return small("no mana")
    # Without a fixed size, Graphviz would spread the circles over the width of their column.
    size = "" if "*" in mana else f' ALIGN="LEFT" WIDTH="{19 * len(cells)}" HEIGHT="19" FIXEDSIZE="TRUE"'
    return table(["".join(cells)], 0).replace("<TABLE", f"<TABLE{size}", 1)
