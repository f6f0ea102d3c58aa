"""The card types, supertypes and subtypes (CR 205), and the reading of a type line."""

from functools import lru_cache
from typing import NamedTuple


def _names(listed: str) -> tuple[str, ...]:
    return tuple(name.replace("_", " ") for name in listed.split())


CARD_TYPES = _names(
    "Artifact Battle Conspiracy Creature Dungeon Enchantment Instant Kindred Land Phenomenon Plane Planeswalker "
    "Scheme Sorcery Vanguard"
)
PERMANENT_TYPES = _names("Artifact Battle Creature Enchantment Land Planeswalker")
SUPERTYPES = _names("Basic Legendary Ongoing Snow World")
BASIC_LAND_TYPES = _names("Plains Island Swamp Mountain Forest")
ARTIFACT_TYPES = _names(
    "Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Heartwood Incubator Infinity "
    "Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle"
)
ENCHANTMENT_TYPES = _names("Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine")
LAND_TYPES = _names(
    "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town Urza's"
)
PLANESWALKER_TYPES = _names(
    "Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti Davriel Dellian "
    "Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace Jared Jaya "
    "Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis "
    "Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt "
    "Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel"
)
SPELL_TYPES = _names("Adventure Arcane Lesson Omen Trap")
CREATURE_TYPES = _names(
    "Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin Assembly-Worker "
    "Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder "
    "Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg C'tan Camarid Camel Capybara Caribou Carrier Cat Centaur "
    "Child Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile Custodes Cyberman Cyclops "
    "Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix "
    "Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie "
    "Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome "
    "Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero "
    "Hippo Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling "
    "Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia "
    "Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard Llama Lobster Manticore Masticore Mercenary Merfolk "
    "Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic "
    "Nautilus Necron Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg "
    "Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot "
    "Pincher Pirate Plant Platypus Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat "
    "Rebel Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist "
    "Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Siren Skeleton "
    "Skrull Skunk Slith Sliver Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx "
    "Spider Spike Spirit Splinter Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle "
    "Tetravite Thalakos Thopter Thrull Tiefling Time_Lord Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid "
    "Unicorn Utrom Vampire Varmint Vedalken Viashino Villain Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf "
    "Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera"
)

# The class of each subtype, as subtype(Class, Name) has it.
SUBTYPE_CLASSES = {
    name: kind
    for kind, names in (
        ("planeswalker", PLANESWALKER_TYPES),
        ("spell", SPELL_TYPES),
        ("battle", ("Siege",)),
        ("enchantment", ENCHANTMENT_TYPES),
        ("artifact", ARTIFACT_TYPES),
        ("creature", CREATURE_TYPES),
        ("land", LAND_TYPES),
    )
    for name in names
}
_CLASS_OF_TYPE = {
    "Creature": "creature",
    "Kindred": "creature",
    "Land": "land",
    "Planeswalker": "planeswalker",
    "Artifact": "artifact",
    "Enchantment": "enchantment",
    "Battle": "battle",
}
_ENDINGS = (("y", "ies"), ("f", "ves"), ("us", "i"), ("ouse", "ice"), ("ox", "oxen"), ("ops", "opes"), ("man", "men"))


def plural_forms(name: str) -> list[str]:
    """A word in lower case, with whatever its plural may be."""
    word = name.lower()
    return [
        word,
        f"{word}s",
        f"{word}es",
        *(word.removesuffix(one) + many for one, many in _ENDINGS if word.endswith(one)),
    ]


class TypeLine(NamedTuple):
    """The words of a type line, capitalised as printed."""

    supertypes: tuple[str, ...]
    types: tuple[str, ...]
    subtypes: tuple[str, ...]

    def subtype_class(self, subtype: str) -> str:
        """Which set a subtype belongs to. One that the rules do not list goes with the card's type (CR 205.3d)."""
        own = (kind for name, kind in _CLASS_OF_TYPE.items() if name in self.types)
        return SUBTYPE_CLASSES.get(subtype) or next(own, "spell")


@lru_cache(maxsize=4096)
def read_type_line(type_line: str) -> TypeLine:
    """Sort the words of a type line, whatever its dash and its case."""
    words = [
        "-".join(map(str.capitalize, word.split("-")))
        for word in type_line.replace("’", "'").replace("—", " ").replace("–", " ").split()
        if word.strip("-")
    ]
    words = " ".join(words).replace("Time Lord", "Time_Lord").replace("Tribal", "Kindred").split()
    others = (word for word in words if word not in (*SUPERTYPES, *CARD_TYPES, "Token"))
    return TypeLine(
        tuple(word for word in words if word in SUPERTYPES),
        tuple(word for word in words if word in CARD_TYPES),
        tuple(word.replace("_", " ") for word in others),
    )
