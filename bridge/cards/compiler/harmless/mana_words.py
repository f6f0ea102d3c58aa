"""Tell whether text speaks of mana in a way that might make some, or change what is made."""

import re

_SYMBOLS = r"(?:\{\w+(?:/\w+)*\})+"
# Ways to speak of mana that make none, and change none that is made.
_OTHER_MANA = re.compile(
    rf"mana costs? (?:contains )?{_SYMBOLS}(?: or {_SYMBOLS})?|{_SYMBOLS} (?:cost|spent|paid|you paid|in its)\b"
    r"|mana paid|(?:spending|paying) (?:\w+ ){0,3}mana\b(?! cost)"
    r"|mana (?:values?|costs?|symbols?|abilit(?:y|ies))|spend (?:\w+ )?mana (?:[\w ]* )?as though it were [^.,]*"
    r"|mana of any (?:type|color) can be spent|mana (?:(?:from|of) [^.,]* )?(?:was |wasn't |were |you )?spent"
    r"|(?:spend|lose|pay) (?:this|that) mana|(?:this|that) mana (?:is spent|can't be spent)|any of that mana"
    r"|the mana you spent(?: on \{X\})?|(?<!type of )unspent (?:\w+ )?mana(?:, that mana)?|for mana|the mana in that"
    r"|(?:pay|pays|pay any amount of|the amount of|than one) mana|(?:or more|for each) mana (?:in|was)|spend only [^.]*"
    r"|\b(?:pays?|paid|paying|costs?|ward|equip|reduced by|plus|waterbending|spend|could produce|cumulative upkeep|echo"
    r"|cycling|unearth|ninjutsu|encore|miracle|warp|sneak|evoke|offspring|freerunning|prowl|web-slinging|replicate"
    r"|kicker|flashback|suspend \d+ ?—|waterbend|blitz|dash|morph|outlast|squad|plot|foretell|madness|\w+cycling)"
    rf"(?: an additional| up to| any amount of| \w+)?(?:,? (?:or |and/or )?{_SYMBOLS})+"
    rf"|{_SYMBOLS} (?:was|wasn't|less|more|kicker|in (?:its|their)|—)"
    rf"|for each {_SYMBOLS}(?: or {_SYMBOLS})? (?:spent|paid)",
    re.IGNORECASE,
)
_MANA = re.compile(r"\bmana\b|\{(?:[WUBRGCXS]|\d+|\w/[\w/]+)\}", re.IGNORECASE)


def speaks_of_mana(text: str) -> bool:
    """Whether text mentions mana, other than as a cost or as what is spent."""
    return bool(_MANA.search(_OTHER_MANA.sub("", text)))
