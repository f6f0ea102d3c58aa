"""Random inputs for each parser: sound ones, and the same after slips of the hand."""

import json

import yaml

from manalogic.board import keys

LANDS = ["Forest", "Island", "Reflecting Pool", "Exotic Orchard", "Urborg, Tomb of Yawgmoth", "Gaea's Cradle"]
OTHERS = ["Llanowar Elves", "Sol Ring", "Contamination", "Mana Reflection", "Blood Moon", "Treasure", "Karn Liberated"]
NEEDY = ["Coldsteel Heart", "Chrome Mox", "Command Tower", "Clone", "Deep Water", "Circle of Protection: Red"]
SPELLS = ["Ponder", "Frogmite", "Fireball", "Walking Ballista", "Dismember", "Fire // Ice"]
PLAYERS = ["alice", "bob", 'o"b\\rien', "x). #script (python) y #end.", "Zoë/2"]
SENTENCES = [
    "{T}: Add {G}.",
    "{Q}: Add {U}{U}.",
    "{1}, {T}, Sacrifice this artifact: Add two mana of any one color.",
    "{T}: Add {C} for each artifact you control.",
    "{T}: Add one mana of any type that a land an opponent controls could produce.",
    "If a land is tapped for mana, it produces {R} instead of any other type.",
    "If you tap a permanent for mana, it produces twice as much of that mana instead.",
    "Whenever a player taps a Forest for mana, that player adds an additional {G}.",
    'Creatures you control have "{T}: Add {W} or {B}."',
    "Nonbasic lands are Islands.",
    "Artifact spells you cast cost {2} less to cast.",
    "Other creatures you control get +1/+1.",
    "This creature enters with X +1/+1 counters on it.",
    "+2: You gain 3 life.",
    "{T}, Remove X storage counters from this land: Add X mana in any combination of {W} and/or {U}.",
    "Flying, haste",
]
SCRAPS = [
    *"{}[]:,#&*!|>'\"%@`\\/-=;.() \t\n\r\0\x1b\x85\u2028\ufeff’—²٣é𝔘",
    *("---\n", ": ", "- ", "<<: ", "&a ", "*a", "{G}", "{2/W}", "{X}", "//", "0", "-1", "99999999999", "9" * 5000),
    *("null", "true", "any", "none", "all", "#script", "1e9", "twenty", "X", "not", "{T}: "),
]
ODD_VALUES = [None, True, -1, 0, 2**31, 10**30, 1.5, "", [], {}, [[]], [None], {"a": {}}, {1: 2}, "any", "none", "²"]


def _sometimes(generator, options, chance=0.15):
    return {key: value for key, value in options.items() if generator.random() < chance}


def _permanent(generator, players, ids):
    name = generator.choice(LANDS * 2 + OTHERS + NEEDY)
    if generator.random() < 0.6:
        return generator.choice([name, f"{generator.randint(0, 3)} {name}"])
    details = {
        "id": f"id{len(ids)}",
        "count": generator.randint(1, 3),
        "tapped": True,
        "summoning_sick": True,
        "face_down": True,
        "token": True,
        "counters": {generator.choice(["+1/+1", "charge", "loyalty", 'o"dd']): generator.randint(0, 3)},
        "chosen": generator.choice(
            ["any", {"color": "G"}, {"colors": ["W", "U"]}, {"land_types": ["Swamp", "Island"]}]
        ),
        "exiled": generator.sample(SPELLS, generator.randint(0, 2)),
        "timestamp": generator.randint(1, 9),
        "copy_of": generator.choice([*OTHERS, "none"]),
        "owner": generator.choice(players),
        "status": ["attacking"],
    }
    entry = {"card": name, **_sometimes(generator, details)}
    if ids and generator.random() < 0.4:
        entry |= {"card": "Wild Growth", "attached_to": generator.choice(ids), "copy_of": None}
    ids += [entry["id"]] if "id" in entry else []
    return entry


def _question(generator, players, references):
    kind = generator.choice(list(keys.QUESTIONS))
    options = {"ability": generator.choice([1, 2, "+4"]), "x": generator.randint(0, 4), "by": generator.choice(players)}
    options |= {"limit": generator.choice([0, 3, "all"]), "kicked": True, "from": "command", "alternative": "free"}
    allowed = {key: value for key, value in options.items() if key in keys.QUESTIONS[kind]}
    subject = generator.choice(SPELLS if kind in ("cast", "enters") else references)
    return {kind: subject, **_sometimes(generator, allowed, 0.25)}


def board(generator):
    """A board's mapping, which is nearly always sound."""
    players, ids = generator.sample(PLAYERS, generator.choice([1, 2, 2, 4])), []
    seats = {}
    for name in players:
        facts = {
            "life": generator.randint(1, 40),
            "mana_pool": "{G}{C}",
            "commanders": generator.choice([[], ["Marwyn, the Nurturer"]]),
            "graveyard": generator.sample(SPELLS, 2),
            "hand": ["2 Forest"],
            "this_turn": {"lands_played": 1},
            "counters": {"energy": 2},
            "designations": ["monarch"],
            "effects": [generator.choice(["Deep Water", "Pale Moon", {"card": "Hall of Gemstone", "chosen": "any"}])],
        }
        permanents = [_permanent(generator, players, ids) for _ in range(generator.randint(0, 5))]
        seats[name] = {"battlefield": permanents, **_sometimes(generator, facts)}
    seats[players[0]]["battlefield"].append({"card": generator.choice(LANDS), "id": "asked"})
    questions = [_question(generator, players, ["asked", *ids]) for _ in range(2)]
    extras = {"name": "a: b", "active_player": players[-1], "teams": [players[:2], players[2:]]}
    return {"players": seats, **_sometimes(generator, extras), **_sometimes(generator, {"questions": questions}, 0.8)}


def damaged_text(generator, text):
    for _ in range(generator.choice([0, 1, 1, 2, 4])):
        start = generator.randint(0, len(text))
        piece = text[generator.randint(0, len(text)) :][: generator.randint(1, 20)]
        inserted = generator.choice(["", piece, generator.choice(SCRAPS), generator.choice(SCRAPS)])
        text = text[:start] + inserted + text[start + generator.choice([0, 0, 1, 5]) :]
    return text


def damaged_value(generator, value):
    """The same data with one value, at any depth, or its key replaced."""
    if isinstance(value, list) and value and generator.random() < 0.85:
        index = generator.randrange(len(value))
        return [*value[:index], damaged_value(generator, value[index]), *value[index + 1 :]]
    if isinstance(value, dict) and value and generator.random() < 0.93:
        key = generator.choice(list(value))
        if generator.random() < 0.15:
            known = [*keys.BOARD, *keys.PLAYER, *keys.PERMANENT, *keys.EFFECT, *keys.QUESTIONS["cast"], "expect", 1]
            return {**value, generator.choice(known): generator.choice([value[key], *ODD_VALUES])}
        return {**value, key: damaged_value(generator, value[key])}
    if isinstance(value, str) and generator.random() < 0.5:
        return damaged_text(generator, value)
    return generator.choice(ODD_VALUES)


def board_text(generator):
    mapping = board(generator)
    if generator.random() < 0.3:
        return damaged_text(generator, json.dumps(mapping))
    style = generator.choice([False, None])
    return damaged_text(generator, yaml.dump(mapping, Dumper=yaml.CSafeDumper, default_flow_style=style))


def cost(generator):
    symbols = ["{2}", "{W}", "{X}", "{G/U}", "{2/B}", "{R/P}", "{G/W/P}", "{S}", "{C}", "3", "u"]
    return damaged_text(generator, "".join(generator.choices(symbols, k=generator.randint(0, 4))))


def own_card(generator):
    words = "\n".join(generator.sample(SENTENCES, generator.randint(1, 2))).split(" ")
    for _ in range(generator.choice([0, 1, 1, 2])):
        words[generator.randrange(len(words))] = generator.choice(generator.choice(SENTENCES).split())
    card = {
        "name": "Test Card",
        "type_line": generator.choice(["Land", "Artifact", "Creature — Elf", "Enchantment — Aura", "Planeswalker"]),
        "oracle_text": damaged_text(generator, " ".join(words)) if generator.random() < 0.5 else " ".join(words),
    }
    odd = {key: damaged_text(generator, "2") for key in ("power", "toughness", "loyalty")}
    odd |= {"mana_cost": cost(generator), "type_line": damaged_text(generator, card["type_line"])}
    return card | _sometimes(generator, odd)


def decklist(generator):
    forms = ["{} {}", "{}x {} (m21) 12 [Ramp] ^x^", "SB: {} {}", "{} {} *F* #tag", "{} {} [Commander{{top}}]"]
    headings = ["", "", "Commander", "Deck", "SIDEBOARD:", "Companion", "About", "Name x", "// Lands", "Lands (3)"]
    lines = [
        generator.choice(forms).format(generator.choice([1, 1, 4, 60, 98]), generator.choice(LANDS + OTHERS + SPELLS))
        if generator.random() < 0.7
        else generator.choice(headings)
        for _ in range(generator.randint(0, 9))
    ]
    return damaged_text(generator, "\n".join(lines))


def forge_state(generator):
    tokens = ["t:Elf,P:1,T:1,Color:G,Types:Creature-Elf,Keywords:Haste", "T:c_a_treasure_sac", "T:w_1_1_bird_flying"]
    modifiers = ["Tapped", "Id:1", "AttachedTo:1", "Counters:P1P1=2", "ChosenColor:Red", "Imprinting:1", "ExiledWith:1"]
    modifiers += ["Transformed", "IsCommander", "Owner:AI", "FaceDown", "ChosenType:Elf", "Set:M21", "ClassLevel:2"]
    lines = ["[state]", "humanlife=20", "ailife=3", "activeplayer=ai", "aimanapool=G", "humanprecast=Pale Moon"]
    for zone in generator.sample(["humanbattlefield", "p1play", "humanexile", "aihand", "humancommand"], 2):
        names = generator.choices(LANDS + OTHERS + tokens, k=generator.randint(0, 3))
        cards = ("|".join([name, *generator.sample(modifiers, generator.randint(0, 2))]) for name in names)
        lines.append(f"{zone}={';'.join(cards)}")
    return damaged_text(generator, "\n".join(lines))


def card_line(generator):
    details = ["tapped", "chosen.color=G", "counters.+1/+1=2", "exiled=", "effect", "attached_to=Forest", "chosen=any"]
    parts = [generator.choice(LANDS + NEEDY + SPELLS), *generator.sample(details, generator.randint(0, 3))]
    return damaged_text(generator, "; ".join(parts))


def condition(generator):
    """A kind of question, and a condition on its answer."""
    kind = generator.choice(list(keys.ANSWERS))
    key = generator.choice(keys.ANSWERS[kind][:5]) + generator.choice(["", "", "", ".size", ".a"])
    operator = generator.choice(["=", "=", "!=", " has ", " lacks ", ">", "<="])
    value = generator.choice(["G", "2", "[W, U]", "true", "{G}{G}", "{a: 20}", "[]", "unbounded", "{2}", "Forest"])
    return kind, damaged_text(generator, key + operator + value)
