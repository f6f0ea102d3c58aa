"""Run N seeded inputs through all parsers, and list each kind of fault once."""

import argparse
import random
import sys
import time
import traceback
from collections import Counter

from manalogic import ManalogicError
from tests.fuzz.targets import TARGETS

SCHEDULE = [name for name, (_, _, share) in TARGETS.items() for _ in range(share)]


def fuzz(seeds, solve_every):
    """The first seed and input of each kind of fault, the number of inputs for each parser, and the slowest input."""
    faults, tried, slowest = {}, Counter(), (0.0, None)
    for seed in seeds:
        name = SCHEDULE[seed % len(SCHEDULE)]
        generate, take, _ = TARGETS[name]
        generator = random.Random(seed)
        given = generate(generator)
        tried[name] += 1
        start = time.process_time()
        try:
            take(given, generator.random() * solve_every < 1)
        except ManalogicError:
            pass
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{name}: {type(error).__name__} at {frame.filename}:{frame.lineno}"
            faults.setdefault(kind, f"seed {seed}: {str(error)[:300]}: {given!r:.400}")
        slowest = max(slowest, (time.process_time() - start, seed))
    return faults, tried, slowest


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("count", type=int, metavar="N")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--solve-every", type=int, default=10, help="one input in this many is also answered")
    args = parser.parse_args()
    faults, tried, (seconds, seed) = fuzz(range(args.first_seed, args.first_seed + args.count), args.solve_every)
    for kind, example in faults.items():
        print(f"{kind}\n  {example}")
    print(", ".join(f"{count} {name}" for name, count in tried.items()))
    print(f"{len(faults)} kinds of fault; the slowest input took {seconds:.2f} s (seed {seed})")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
