"""Measure another engine: `suite` writes boards with their answers, and `check` compares an engine's with them."""

from .checking import check
from .suites import suite

__all__ = ["check", "suite"]
