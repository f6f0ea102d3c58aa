"""`find` and `prove`: one search for the smallest set of cards that meets a goal, with the goal turned round."""

from .finding import find
from .proving import prove

__all__ = ["find", "prove"]
