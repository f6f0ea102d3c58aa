"""The words that a board may use for facts that card text reads."""

# What a player has done so far this turn: so_far(Key, Who).
THIS_TURN = (
    "lands_played",
    "lands_entered",
    "spells_cast",
    "creature_spells_cast",
    "noncreature_spells_cast",
    "instant_or_sorcery_spells_cast",
    "artifact_spells_cast",
    "cards_drawn",
    "cards_discarded",
    "life_gained",
    "life_lost",
    "creatures_died",
    "creatures_entered",
    "creatures_attacked",
    "artifacts_entered",
    "permanents_sacrificed",
    "permanents_left",
    "tokens_created",
    "crimes_committed",
    "legendary_creature_spells_cast",
    "face_down_spells_cast",
    "kicked_spells_cast",
    "dragon_spells_cast",
    "x_spells_cast",
    "artifact_abilities_activated",
    "damage_taken",
    "noncombat_damage_taken",
    "energy_spent",
    "artifacts_sacrificed",
    "artifacts_or_creatures_sacrificed",
    "creatures_left",
    "nonland_permanents_left",
    "creature_cards_buried",
    "cards_left_graveyard",
    "spells_warped",
    "flying_spells_cast",
    "card_types_sacrificed",
    "spacecraft_attacked",
    *(f"{color}_spells_cast" for color in ("white", "blue", "black", "red", "green")),
    "cards_buried",  # put into the player's graveyard from anywhere
    "libraries_searched",
    "foods_sacrificed",
    "opponents_attacked",
)

# What may be true of an object: status(Name).
STATUSES = (
    "entered_this_turn",
    "attacking",
    "blocking",
    "blocked",
    "monstrous",
    "renowned",
    "commander",
    "goaded",
    "suspected",
    "saddled",
    "solved",
    "harnessed",
    "damaged",  # it was dealt damage this turn
    "attacked",  # this turn
    "paired",
    "resolved_once",  # its ability that counts its own resolutions has resolved once this turn
    "resolved_twice",
)

# What a player may be or have: designated(Name, Who).
DESIGNATIONS = ("monarch", "citys_blessing", "initiative", "completed_dungeon", "night", "end_step", "was_attacked")

# What may have been chosen for an object: chosen(Object, Key, Value).
CHOSEN = (
    "color",
    "land_type",
    "creature_type",
    "card_type",
    "card_name",
    "mana_type",
    "parity",
    "mode",
    "number",
    "player",
    "first_land_type",
    "second_land_type",
    "first_color",  # of two colours: the word that a text change replaces
)
