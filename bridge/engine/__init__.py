"""A game state to facts, facts through clingo, atoms to answers."""
