"""Plain words for the terms that the wordings of continuous effects add to the vocabulary."""

from ..describe import ADJECTIVES, templates

ADJECTIVES.add("modified")
templates(
    {
        "the_host/0": "is what this is attached to",
        "attached_to_source/0": "is attached to this",
        "attached_to_something/0": "is attached to something",
        "named_like_source/0": "has the same name as this",
        "mana_value_parity/1": "has an {0} mana value",
        "doubted/1": "not modelled: whether they may be cast",
        "may_delve/0": "may be paid for by delve",
        "devotion/2": "your devotion to {0} and {1}",
        "defines/1": "in every zone it is also: {0}",
        "mentions_name/0": "it reads names",
    }
)
