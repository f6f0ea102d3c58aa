"""Tell the verbs of a sentence from the words that cannot make anything happen.

`marked` gives the sentence with a mark before each word: a space before a noun, an adjective or the like, `!` before
a verb, and `?` before a word that is not known. A verb that only describes something, as in "lands you control" or
"unless it attacked", gets a space.
"""

import re
from functools import lru_cache

from ...type_line import CARD_TYPES, SUBTYPE_CLASSES, SUPERTYPES, plural_forms
from ..keywords import KEYWORDS
from ..subtypes import NEW_SUBTYPES

JOINTS = frozenset((",", ";", ":", "—", "and", "or", "and/or", "but", "then", "so", "yet", "nor", "because"))


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def _inflected(listed: str) -> frozenset[str]:
    return frozenset(form for word in listed.split() for form in plural_forms(word))


# What a verb after these is said of.
_THINGS = _inflected(" ".join((*CARD_TYPES, *SUBTYPE_CLASSES, "permanent card spell token source ability mana ~")))
_PLAYERS = _inflected("player opponent controller owner") | _words("you they he she it monarch")
_NOUNS = _inflected(
    "war peace chaos text friend foe activation addition door total amount ante art attacker battlefield beginning "
    "bid bidder blessing blocker booster bottom box choice cleanup coin collection combat combination command "
    "commander component crime day deck defense devotion dice difference direction draft effect emblem end evidence "
    "excess expansion game graveyard group hand head height initiative instance kind landwalk letter library life "
    "loyalty mode mulligan night opening order outlaw ownership pack part party pile point pool power prize process "
    "quality radiation rest result room round rule sector size speed spellbook stack step sticker story subgame "
    "subtype supertype symbol tail teammate tie time top toughness upkeep value voter way word zone ring ring-bearer "
    "intensity boon duplicate identity characteristic half maximum minimum poison energy experience d4 d6 d8 d10 d12 "
    "d20 x y q forestwalk islandwalk swampwalk plainswalk mountainwalk"
)
_KEYWORDS = frozenset(word for keyword in KEYWORDS for word in keyword.split()) - {
    "choose",
    "start",
    "meets",
    "beam",
    "me",
}
_FUNCTION_WORDS = _words("a the of for with up than more other your first second")
_MODIFIERS = _KEYWORDS | _words(
    "a an the this that these those each every all any another other no some both either neither such same its their "
    "his her your yours him them itself himself themselves one ones many much more most less least fewer fewest "
    "greater greatest higher highest lower lowest lesser smaller twice thrice once again only also even odd evenly "
    "exactly just still not now already always immediately instead rather otherwise likewise simultaneously secretly "
    "differently originally previously recently perpetually continuously alone together else anywhere everything back "
    "up down out away far there here of to from in into on onto at by for with without within among between under "
    "over above below beneath beyond during through outside plus minus per since as than except including first "
    "second third fourth fifth sixth seventh tenth last next previous new original additional extra different single "
    "multiple total full random active able base basic colored colorless multicolored monocolored historic legal "
    "illegal lethal long longer main nearest left right planar face-up face-down double-faced phased-out six-sided "
    "four-sided true wrong identical unique monstrous white blue black red green zero two three four five six seven "
    "eight nine ten eleven twelve thirteen fourteen fifteen twenty thirty forty fifty hundred ninety-nine one-time "
    "max high common present recent prevalent chosen drawn dealt paid spent made lost won got drew had did didn't "
    "hadn't was were wasn't weren't been began begun unspent villainous continuously became came chose being beheld "
    "found fought foretold dead done whom what how whichever if unless while when whenever where whether which who "
    "whose until before after though 's '"
)
# These are verbs after a subject or a joint, and nouns or adjectives elsewhere.
_EITHER = _inflected(
    "attack block cast change color control copy cost counter damage draw equal exile face flip name note number "
    "phase play put roll share target trigger turn type vote win open discard double die own offer guess draft mill "
    "level crew saddle station regenerate cycle reveal search"
)
_NEVER_AFTER_A_JOINT = _inflected("color damage face name number target type equal share phase turn own cost level")
# Any of these may make something so for as long as the text applies.
_STATIVE = _words(
    "is are be isn't aren't become becomes has have hasn't haven't gain gains lose loses get gets can can't cannot "
    "may must would could couldn't will won't don't doesn't do does count counts treat treats produce produces add "
    "adds make makes 're 've"
)
_AUXILIARIES = _STATIVE.difference(_inflected("become gain lose get count treat produce add make")) | _words(
    "'s been not was were wasn't weren't had hadn't did didn't also already only"
)
_VERBS = _inflected(
    "activate adapt affect airbend amass apply assemble assign attach begin behold blight bolster cause choose circle "
    "claim clash cloak collect come conjure connive contain continue convert create deal decide declare decrease "
    "destroy detain determine discover distribute divide earthbend endure enter escape exchange exert explore "
    "fateseal fight find forage give goad harness ignore increase incubate intensify investigate learn leave lock "
    "look manifest match meld move pass pay planeswalk populate prevent proliferate protect redistribute reduce "
    "remain remove reorder repeat reroll reselect resolve restart return sacrifice scry seek separate shuffle skip "
    "spend start store subtract support surveil suspect switch take tap tempt transform triple unattach unlock untap "
    "use venture visit waterbend accept ensue ante bid recruit round mutate monstrosity "
    "assimilate empower"
)
_TOKEN = re.compile(
    r"«[^»]*»|(?:\{[^{}\s]*\})+|'(?:s|re|ve)\b|[+-]?[\w*]+(?:(?:[-/][+-]?|'(?!(?:s|re|ve)\b))[\w*]+)*|\S"
)
_FIGURE = re.compile(r"[«{(\[)\]|]|[+-]?[\dxy*]+(?:/[+-]?[\dxy*]+)?$")
_OPENS_A_CLAUSE = _words("if unless while when whenever where whether which who whose until before after though how")
_PAST = _words("was were wasn't weren't had hadn't did didn't drew won chose lost")
_MODALS = _words("can can't cannot may must don't doesn't won't will would could")
_DECLARING = _inflected("count treat produce make")  # never taken to describe for want of a better reading
_OF_A_DESCRIPTION = _words("has have don't doesn't do does hasn't haven't 've 're")
_BEFORE_A_PLAYER = _words("a an the that its their your each any no target defending enchanted chosen other another")
_HOW_MUCH = _words("an up less more that no one two three nothing")
_COMPOUNDS = (
    *("untap step", "untap steps", "declare attackers", "declare blockers", "double strike", "time travel"),
    *("own turns", "draft round", "in exchange", "mutate ability", "draw step", "draw steps", "enchant creature"),
    *("mana cost", "with equal"),
)
_BANNED_DEEDS = _words("activated sacrificed tapped untapped spent paid removed exiled discarded cast put")
_SUPERTYPES = {name.lower() for name in SUPERTYPES}
_NTH_TIME = re.compile(r"this is the (\w+)(?: or \w+)? time this ability has resolved this turn")
_QUOTED = re.compile(r'"[^"]*"')


def without_quotes(text: str) -> str:
    """The text with `Q` for each ability that it quotes."""
    return _QUOTED.sub("Q", text)


def names_an_object(text: str) -> bool:
    """Whether a text has a word for an object or a player."""
    return any(word in _THINGS or word in _PLAYERS for word in text.lower().split())


def unmarked(text: str) -> str:
    """A stretch of a marked sentence as plain text."""
    return re.sub(r" (?=[,;:]|'(?:s|re|ve|\b| |$))", "", re.sub("[!?]", " ", text)).replace("_", " ").strip()


@lru_cache(maxsize=64)
def marked(sentence: str) -> str:
    """The sentence, with `Q` for each quoted ability, and a mark before each word."""
    plain = _NTH_TIME.sub(r"it's the \1 time", re.sub(r"(?i)\bcannot\b", "can't", without_quotes(sentence)))
    written = _TOKEN.findall(plain.rstrip("!."))
    words = ["", *(word.lower() for word in written), ""]
    marks = ["", *(_mark(words, place, word) for place, word in enumerate(written, 1)), " "]
    describing = False  # whether the next verb only describes
    for place, word in enumerate(words[1:-1], 1):
        before, after = words[place - 1], words[place + 1]
        if word in ("control", "controls") and describing and after in ("attack", "block"):
            marks[place] = " "  # the clause's own verb comes next
        elif marks[place] != " " and ((describing and word not in _DECLARING) or _describes(words, place)):
            marks[place] = " "
            describing = word in _AUXILIARIES and (after in _AUXILIARIES or marks[place + 1] != " ")
        elif word == "had" or (word == "that" and after in ("a", "an")):
            describing = True
        elif word in JOINTS or word == "able":
            describing = False
        elif describing and _is_past(word) and (before in _PLAYERS or before in _THINGS or before in _OPENS_A_CLAUSE):
            opens = before in _OPENS_A_CLAUSE or words[place - 2] in _OPENS_A_CLAUSE
            describing = not opens or (word in _AUXILIARIES and marks[place + 1] != " ")
            describing &= before not in _PLAYERS or opens
        elif _opens_a_clause(words, place):
            describing = True
    return "".join(mark + re.sub("[ !?]", "_", word) for mark, word in zip(marks[1:], written, strict=False))


def _is_past(word: str) -> bool:
    return word.endswith("ed") or word in _PAST


def _mark(words: list[str], place: int, written: str) -> str:
    before, word, after = words[place - 1 : place + 2]
    names_a_kind = after in ("counter", "counters", "vote", "votes") and word not in _STATIVE | _EITHER
    names_a_kind &= word not in _VERBS or before in ("a", "an", "of", "each")
    names_a_kind |= before == "chose" or ("votes for" in " ".join(words[:place]) and word not in _STATIVE)
    if names_a_kind or f"{word} {after}" in _COMPOUNDS:
        return " "
    if word == "'s":
        return "!" if before in ("it", "he", "she", "that", "there", "who") else " "
    if f"{before} {word}" in _COMPOUNDS:
        return " "
    if word in _STATIVE or word in _VERBS or (word in _BANNED_DEEDS and before in JOINTS and "be" in words[:place]):
        return "!"
    if (before in JOINTS or not before) and _is_an_order(word, after, words[place + 2 : place + 3]):
        return "!" if word in _EITHER else "?"
    if word in _EITHER:
        return "!" if _acts(before, word, after) else " "
    if word in _MODIFIERS or word in _NOUNS or word in _THINGS or word in _PLAYERS or word in JOINTS:
        return " "
    if word in NEW_SUBTYPES and written[0].isupper():
        return " "
    if _FIGURE.match(word) or word in _SUPERTYPES or word.startswith("non") or re.search(r"\w\w(?:ed|ing)$", word):
        return " "
    if before in ("a", "an", "the", "of", "their", "its", "your"):
        return " "  # no verb can stand here
    is_name = place > 1 and written[0].isupper() and not (before in _THINGS and before.endswith("s"))
    return " " if is_name and (after == "of" or before not in ("~", *JOINTS - {"or", ","})) else "?"


def _is_an_order(word: str, after: str, then: list[str]) -> bool:
    """Whether a word that is known as a noun stands before an object, as in "turn each land"."""
    takes_an_object = after in ("all", "every", "a", "an", "the") or (after == "each" and then[0] in _THINGS)
    if word in _KEYWORDS and word not in _FUNCTION_WORDS:
        return takes_an_object or (after in _THINGS and after.endswith("s") and not word.endswith("ing"))
    return takes_an_object and (word in _NOUNS or word in _EITHER)


def _acts(before: str, word: str, after: str) -> bool:
    """Whether a word that can be a noun is a verb here."""
    if word in ("cost", "costs") and (after[:1] == "{" or after in _HOW_MUCH):
        return True
    if word in ("equal", "equals") and after != "to":
        return True
    if before in ("who", "which"):
        return True
    if word == "target" and after in ("player", "opponent"):
        return False
    if before in _THINGS or before in _PLAYERS or before in ("control", "controls", "own"):
        compound = re.fullmatch(r"types?|names?|costs?|counters?|damage|exile|face|cast|put|equal|control", word)
        return not compound or after in ("a", "an", "the") or (word == "control" and before in _PLAYERS)
    if before in JOINTS or not before:
        return (
            word not in _NEVER_AFTER_A_JOINT and word != "counters" and (not before or after not in ("of", "step", ""))
        )
    return before in _MODALS


def _opens_a_clause(words: list[str], place: int) -> bool:
    before, word, after = words[place - 1 : place + 2]
    if word == "that":
        return after in _PLAYERS - _inflected("player opponent") or after == "~"
    return word in _OPENS_A_CLAUSE or (
        word == "as" and (before == "long" or after in _PLAYERS or after in ("~", "the"))
    )


def _describes(words: list[str], place: int) -> bool:
    """Whether a verb follows "that", or "to", or a subject that stands straight after the noun which it describes."""
    before, word = words[place - 1], words[place]
    if word in ("would", "could", "couldn't") or before in ("would", "could"):
        return True
    if before == "that":
        return place > 2 and words[place - 2] not in JOINTS
    if before in ("to", "than") or (before == "or" and "cause" in words[:place]):
        return word not in _STATIVE or "cause" in words[:place] or (before, word) == ("than", "lose")
    if (before, word) == ("it", "becomes") and words[place + 1] in _VERBS:
        return True
    if before == "each" and words[place - 2] == "that":
        return True
    if before in _PLAYERS and word in ("control", "controls", "own", "owns") and place > 2:
        return words[place - 2] not in JOINTS
    if word in _STATIVE - _OF_A_DESCRIPTION or (before not in _PLAYERS and before != "~"):
        return False
    start = place - 1
    while before not in ("you", "they", "he", "she", "it", "~") and words[start - 1] in _BEFORE_A_PLAYER:
        start -= 1
    described = words[start - 1]
    if described in ("turn", "combat", "step", "way"):
        return word == "'ve"
    return any(described in kind for kind in (_THINGS, _PLAYERS, _NOUNS, _EITHER, _KEYWORDS, ("than", "those", "'s")))
