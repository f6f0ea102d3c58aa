"""The stated limits. Past one, a `LimitError` says which; docs/limits.md lists them."""

FILE_BYTES = 16_000_000
NESTING = 20
BOARDS = 100_000  # in one file
NODES = 1_000_000  # in one file, with aliases expanded
PLAYERS = 64
OBJECTS = 5_000  # permanents, effects and listed cards of one board
NUMBER = 100_000  # life, counters and other counts; OBJECTS * NUMBER stays inside clingo's 32 bits
X = 10_000
NAME = 300  # characters
TARGETS = 100
OWN_CARDS = 200
ORACLE_TEXT = 4_000  # characters of one card of the user's own
EFFECTS_ON_EVENT = 100
EVENT_SEARCH = 200_000  # combinations of used and unused effects on one mana event
OPEN_X = 1_000  # amounts tried where a cost sets X and the question does not
MIXED_MANA = 20  # mana "in any combination" whose every combination is listed
ORDERED_EFFECTS = 10  # coloured cost reductions, or effects on counters or life, that are tried in every order
REPEATED_COSTS = 100  # payments of one multikicker cost
LAYER_EFFECTS = 200
LAYER_RIVALS = 30  # continuous effects in one layer that may depend on each other
PAIRS = 750_000  # objects whose text looks at other objects, times all objects
PURCHASES = 20  # in one question
ANNOUNCEMENTS = 5_000  # ways to announce the costs of those together
HELD_ABILITIES = 2  # that wait on the stack at once, to be copied
OPEN_CHOICES = 1_000  # boards tried for `chosen: any` and for timestamps that were left out
SECONDS = 8.0
