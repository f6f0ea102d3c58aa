"""The catalogue of compiled cards: finding a card, and storing, building and importing the whole."""
