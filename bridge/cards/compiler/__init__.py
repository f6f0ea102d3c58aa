"""Oracle wording to facts."""
