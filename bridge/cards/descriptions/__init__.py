"""Plain words for the terms and predicates of card facts. `describe.py` says how to add some."""
