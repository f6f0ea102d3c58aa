"""A short seeded run of the fuzzer."""

from tests.fuzz.__main__ import fuzz
from tests.fuzz.targets import TARGETS


def test_no_input_ends_in_a_traceback():
    faults, tried, _ = fuzz(range(1500), solve_every=25)
    assert faults == {}
    assert set(tried) == set(TARGETS)
