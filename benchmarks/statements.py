"""The speed goals of atlas, prove and suite, in CPU time on one core, beside the yardstick P.

python -m benchmarks.statements DATA [GOAL ...], where DATA holds oracle-cards.jsonl.gz
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from .boards import Boards
from .timing import Yardstick

_REPLACING = "role:replacement"
_LAYERS = (
    "Blood Moon; Urborg, Tomb of Yawgmoth; Yavimaya, Cradle of Growth; Celestial Dawn; Living Plane; Magus of the Moon;"
    "Harbinger of the Seas; Spreading Seas; Evil Presence; Sea's Claim; Glaciers; Prismatic Omen;"
)
_MIXED = f"{_REPLACING}; {_LAYERS} Conversion; Chromatic Lantern; Dryad of the Ilysian Grove; Lush Growth; Opalescence;"
_MIXED += "Song of the Dryads; Nylea's Presence"
_NEVER_RED = (
    f"{_LAYERS} Contamination; Damping Sphere; Deep Water; False Dawn; Infernal Darkness; Mana Reflection; Pale Moon;"
    "Nyxbloom Ancient; Ritual of Subdual; Virtue of Strength; Chaos Moon; Quarum Trench Gnomes; Humility; Kormus Bell;"
    "Aquitect's Will; Wild Growth; Nature's Revolt; Living Lands; Tainted Well; Contaminated Ground; Lingering Mirage;"
    "Stormtide Leviathan; Blanket of Night; Melting"
)


def _prove(land: str, claim: str, cards: str, *more: str) -> list[str]:
    return ["prove", "--you", land, "--ask", f"could_produce: {land}", "--claim", claim, "--from", cards, *more]


GOALS = {
    "atlas": ["atlas", "--out", "atlas"],
    "suite": ["suite", "--out", "suite.jsonl"],
    "something": _prove("Forest", "types.size>0", _REPLACING),
    "stone": _prove("Fellwar Stone", "types lacks C", _REPLACING, "--opponent", "Forest"),
    "four": _prove("Forest", "types!=UBGC", _REPLACING),
    "mixed-true": _prove("Plains", "types.size>0", _MIXED, "--max", "6"),
    "mixed-false": _prove("Forest", "types!=UBGC", _MIXED, "--max", "6"),
    "dependency": _prove("Plains", "types lacks R", _NEVER_RED, "--you", "Conversion", "--max", "5"),
    "all": _prove("Forest", "types!=UBGC", "all", "--max", "2"),
    "all-false": _prove("Forest", "types!=UB", "all", "--max", "2"),
    "all-creature": _prove("Llanowar Elves", "types!=UBGC", "all", "--max", "2"),
}


def main(data: str, *names: str) -> None:
    yardstick = statistics.median(Yardstick(Boards(Path(data, "oracle-cards.jsonl.gz"), 1)).sample())
    print(f"P is {yardstick * 1000:.1f} ms.")
    for name in names or GOALS:
        command = [sys.executable, "-m", "manalogic", *GOALS[name], "--jobs", "1"]
        with (
            tempfile.TemporaryDirectory() as folder,
            subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as run,
        ):
            assert run.stdout
            verdict = run.stdout.read().decode().partition("\n")[0]
            usage = os.wait4(run.pid, 0)[2]
        seconds = usage.ru_utime + usage.ru_stime
        print(
            f"| {name} | {seconds:.1f} s | {seconds / yardstick:,.0f} P | {usage.ru_maxrss / 1024:.0f} MB | {verdict}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
