"""Which way the edges of the graph of effects point."""

# An edge of these kinds points at what it rests on. Any other points at what it bears on.
POINTS_BACK = ("reads", "counts", "depends_on")
