"""The immutable game state, and the readers that build one from a file."""
