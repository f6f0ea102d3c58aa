"""Oracle text to facts, and the catalogue that stores them."""
