"""A solver for the mana and cost rules of Magic: The Gathering."""
