"""The kinds of static sentence that are plainly beside the point: they bear on nothing that a question reads."""

import re

from .meaning import Context
from .triage_subjects import cue

# These speak of costs or of activating, but only of what no question asks: timing, attack taxes, permissions to cast
# from a library, and special actions. They outrank the cues for costs and activation.
_DESPITE_CUES = cue(
    r"\bcan't (?:attack|block|be blocked)\b[^.]* unless [^.]*\bpays?\b",
    r"^You may activate (?:(?:her|his|the) )?(?:loyalty|equip) abilities\b[^.]* any time you could cast an instant$",
    r"^If you cast a spell this way, pay life equal to its mana value rather than pay(?:ing)? its mana cost$",
    r"^You may (?:play lands and )?cast [^.]*spells from the top of your library by \w+ing\b",
    r"^(?:Plotting|Foretelling|Unlock costs|The first card you foretell|All morph costs|Morph costs)\b",
    r"^(?:~|\w+ creatures? [\w ]*|Each \w+ you control) (?:saddles Mounts and )?crews Vehicles\b",
    r"^(?:The|Its|Their) [\w-]+ costs? (?:is|are) equal to\b",  # of a keyword that the sentence before grants
    r"\bcan't (?:attack|block)(?:, block,)? or crew Vehicles$",
)
_IDLE = cue(
    # Combat
    r"\bcan(?:'t| only)? (?:attack|block|be blocked|be attacked)\b",
    r"\b(?:attacks?|blocks?|be blocked)\b.*\bif able\b|\bable to block\b|\bgoaded\b",
    r"\b[Cc]ombat damage\b|\bexert (?:~|it|him|her) as\b|\blethal damage\b",
    r"\b(?:may|can) attack only\b|\bchooses? (?:how|which) .*\b(?:block|attack)",
    # Damage that no player takes
    r"\b(?:[Pp]revent|would (?:be )?deal)\w*\b.*\bdamage\b|\b[Dd]amage\b.*\b(?:would be dealt|prevented|removed)",
    # Tapping and untapping outside a payment
    r"^Untap all|\buntap steps?\b|\benters? (?:un)?tapped\b|\bphase (?:in|out)\b",
    # Targeting, countering, destroying and protection
    r"\bcan't be (?:the targets?|countered|copied|regenerated|destroyed|enchanted|equipped|attached|turned|goaded)\b",
    r"\bcan be (?:the targets?|attached)\b|\bwould be destroyed\b|\bcan't cause\b|\bchoosing targets\b",
    r"\b(?:ha(?:s|ve)|gains?) (?:protection from|ward\b|hexproof|shroud|\w*walk\b|bands with)|doesn't remove\b",
    # Timing, and permission to play or cast; the questions take it as given that the spell is cast
    r"\bas though (?:it|they) had flash\b|\b[Cc]ast (?:~|spells) only\b|\bcan't (?:be )?(?:cast|play|played)\b",
    r"\b(?:may|can) (?:play|cast|plot)\b|\badditional lands?\b",
    # Keywords on cards in other zones that offer another cost, and those that trigger
    r"\bha(?:s|ve) (?:unearth|scavenge|encore|madness|foretell|plot|ninjutsu|miracle"
    r"|embalm|eternalize|\w*cycling|dredge|replicate|casualty|conspire|demonstrate|ripple|offspring|blitz"
    r"|emerge|evoke|freerunning|prowl|warp|sneak|web-slinging|dash|cascade|storm|rebound|split second|echo"
    r"|cumulative upkeep|mobilize|annihilator|bushido|exalted|afflict|fabricate)\b",
    r"\bgain (?:evoke|offspring)\b|\bha(?:s|ve) (?:umbra armor|soulshift|absorb)\b|^(?:bands with|enchant) ",
    r"\bAs you cascade\b|\bcan't cycle\b|\bcouldn't have been cast\b|\b[Ll]ethal damage\b",
    # Cards, hands, libraries and graveyards
    r"\bmaximum hand size\b|\bwould (?:draw|mill|scry|surveil|search|explore|connive|proliferate|learn|discard)\b",
    r"\b[Yy]ou draw\b|\beach card they (?:find|draw)\b|\bcontrols enchanted\b",
    r"\bcan't (?:draw|search|enter|leave|venture)\b|\b(?:look at|[Pp]lay with|[Rr]eveal)\b|\bsearching\b",
    r"\b(?:each draw|may discard ~|card pool|one offer)\b|^Note\b|^The amount you pay\b|\bchooses an? (?:\w+ )?color\b",
    r"\bwould (?:die|leave|be put into|enter|be exiled|put)\b|\bcauses you to discard\b|\bopening hand\b|\bmulligan",
    # Tokens and copies of spells
    r"\bwould (?:create|be created|copy)\b",
    # Choices and what else happens as a permanent enters, which the board already shows
    r"^As (?:~|it) (?:enters|is turned face up|becomes attached|transforms)\b|^~ enters (?:under|prepared)\b",
    r"^[Yy]ou control (?:enchanted|your opponents)\b|\bcan't gain control\b|\b[Cc]ounters remain\b|^Stun counters\b",
    # Triggers on events other than making mana
    r"\bto trigger\b|\btriggers? an additional time\b|\bdon't trigger\b",
    # Turns, chance, winning and losing, and mana between steps
    r"\b[Ss]kips? (?:your|their|that)\b|\bwould (?:begin|roll|flip|lose the game|lose unspent|get|planeswalk)\b",
    r"\b(?:can't|don't) (?:win|lose) the game\b|\bdon't lose (?:unspent|this)\b|\b(?:vote|voting|villainous choice)\b",
    r"\b[Tt]he Q doesn't apply",  # the legend rule
    r"\bcan't (?:get (?:\w+ )?counters|become (?:the monarch|suspected)|transform)\b"
    r"|\bbecomes day\b",
    r"\bto ignore this effect\b|\bthis effect continues\b|\bthose coins\b|\bcan't become night\b",
    r"\bstations permanents\b|\bcount it as a card\b|\bany time you could cast\b|\bas ~'s target\b|\bFlagbearer\b",
    r"^~ is banned$|\b(?:starting player|starting hand size|minimum deck size|the game begins|start the game)\b",
    # Deck building, drafting and ante
    r"\bcan be your commander\b|\b(?:starting|[Aa]|your) deck\b",
    r"\b[Dd]raft|\bante\b|\bbefore the game\b|\bcolor identity$",
)
# A later sentence of a paragraph that only goes on with an action or a choice.
_FOLLOWS = cue(
    r"If (?:you|they|that player|it|a player|no one) (?:do|does|don't|doesn't|can't)",
    r"If (?:it's|that card|a \w+ card is)",
    r"When (?:you|they) do|Otherwise|Then|[^.]*\bthis way\b",
    r"(?:You may )?(?:[Pp]ut|[Cc]hoose|Exile|Sacrifice|Return|Shuffle|That player|You gain)\b",
)
# Where a clause with a subject of its own begins. Each has to be of a known kind.
_CLAUSES = re.compile(
    r"; |,? (?:and|but) (?=~|(?:each|all|every|other|any|your|[A-Z]\w+s"
    r"|[\w-]*(?:land|permanent|creature|artifact|enchantment|spell|player)s)\b)"
)
_SYMBOLS = r"(?:\{\w+(?:/\w+)*\})+"
# Ways to speak of mana that make none, and change none that is made.
_OTHER_MANA = re.compile(
    r"mana (?:values?|costs?|symbols?|abilit(?:y|ies))|spend (?:\w+ )?mana (?:[\w ]* )?as though it were [^.,]*"
    r"|mana of any (?:type|color) can be spent|mana (?:(?:from|of) [^.,]* )?(?:was |wasn't |were |you )?spent"
    r"|(?:spend|lose|pay|of) (?:this|that) mana|(?:this|that) mana (?:is spent|can't be spent)|unspent mana, that mana"
    r"|the mana you spent|(?<!type of )unspent (?:\w+ )?mana|for mana"
    r"|(?:pay|pays|amount of|than one|or more|each) mana|spend only [^.]*"
    r"|\b(?:pays?|paid|paying|costs?|for|is|ward|equip|by|plus|has|have|gains?|spend"
    r"|the|its|additional|of|could produce)"
    rf"(?: an additional| up to| any amount of| [\w-]+)?(?:,? (?:or |and/or )?{_SYMBOLS})+"
    rf"|{_SYMBOLS} (?:was|wasn't|less|more|in (?:its|their)|—)",
    re.IGNORECASE,
)
_MANA = re.compile(r"\bmana\b|\{[WUBRGC]\}", re.IGNORECASE)


def speaks_of_mana(text: str) -> bool:
    """Whether text mentions mana, other than as a cost or as what is spent."""
    return bool(_MANA.search(_OTHER_MANA.sub("", text)))


def is_idle_despite_cues(sentence: str) -> bool:
    """Whether a sentence that speaks of costs or of activating is beside the point all the same."""
    return bool(_DESPITE_CUES.search(sentence))


def is_idle(sentence: str, context: Context) -> bool:
    """Whether a sentence with no cue of any aspect is of a known kind."""
    follows = _FOLLOWS.match(sentence) and not context.text.startswith(sentence)
    return bool(follows or is_idle_despite_cues(sentence) or all(map(_IDLE.search, _clauses(sentence))))


def _clauses(sentence: str) -> list[str]:
    """A sentence that hangs on an event is one clause, and so few words as "Artifacts, creatures" are none."""
    parts = [sentence] if re.match(r"If .*\bwould\b|Any time ", sentence) else _CLAUSES.split(sentence)
    return [sentence, *(part for part in parts if len(part.split()) > 2)]
