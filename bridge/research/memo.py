"""A board, as the numbers of its pieces."""

Picks = tuple[int, ...]
