"""Words for amounts of kinds among objects, and of what one player has."""

from ..describe import templates

templates(
    {
        "variety/2": "the number of different {0} among {1}",
        "commonest/2": "the most that share one of their {0} among {1}",
        "largest_share/1": "the most that one player has of {0}",
        "party/1": "the size of the party among {0}",
        "players_who/2": "the number of players with {0} this turn, counting {1}",
        "highest_counters/2": "the most {0} counters that {1} has",
        "costs_x/0": "has {{X}} in its cost",
        "unspent/1": "your unspent {0} mana",
        "at_most/1": "any number up to {0}",
    }
)
