"""Draw which pairs of replacement effects do not commute, from the tables of an atlas.

manalogic atlas --out atlas
python examples/findings/heat_map.py atlas > docs/images/pairs.svg
"""

import csv
import sys
from html import escape
from math import log
from pathlib import Path

CELL, MARGIN = 36, 150

with Path(sys.argv[1], "pairs.csv").open(newline="", encoding="utf-8") as file:
    counts = {frozenset((row["card"], row["other"])): int(row["subjects"]) for row in csv.DictReader(file)}
cards = sorted(set().union(*counts))
side = MARGIN + CELL * len(cards) + 4
print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{side}" font-family="sans-serif">')
print(f'<rect width="{side}" height="{side}" fill="#fff"/><g font-size="12">')
for row, card in enumerate(cards):
    y, name = MARGIN + CELL * row, escape(card)
    print(f'<text x="{MARGIN - 6}" y="{y + 22}" text-anchor="end">{name}</text>')
    print(f'<text transform="translate({y + 22} {MARGIN - 6}) rotate(-90)">{name}</text>')
    for column, other in enumerate(cards):
        x, count = MARGIN + CELL * column, counts.get(frozenset((card, other)), 0)
        shade = round(255 - 150 * log(1 + count) / log(1 + max(counts.values())))
        fill = f"#ff{shade:02x}{max(0, 2 * shade - 255):02x}"
        number = f'<text x="{x + CELL // 2}" y="{y + 22}" text-anchor="middle">{count}</text>' * bool(count)
        print(f'<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#ddd"/>{number}')
print("</g></svg>")
