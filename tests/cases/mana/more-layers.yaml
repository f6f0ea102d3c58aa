# Odd meetings of continuous effects (CR 205.1, 305.7, 613, 707.9). The answers are model-labelled from the rules.
name: A God is a creature only with devotion
note: >-
  The three permanents give four symbols, fewer than seven, so Karametra is no creature and gains nothing in
  layer 6 (700.5, 613.1).
players:
  alice:
    battlefield:
      - Karametra, God of Harvests
      - Llanowar Elves
      - Cryptolith Rite
questions:
  - could_produce: Karametra, God of Harvests
    expect: {types: []}
  - could_produce: Llanowar Elves
    expect: {types: [W, U, B, R, G]}
---
name: Hybrid symbols count once towards devotion to two colours
note: >-
  Karametra's two symbols, two each from the Finks, and the Rite's one make exactly seven (700.5). Bob has
  five, which would be seven if a hybrid symbol counted twice.
players:
  alice:
    battlefield:
      - Karametra, God of Harvests
      - 2 Kitchen Finks
      - Cryptolith Rite
  bob:
    battlefield:
      - Karametra, God of Harvests
      - Kitchen Finks
      - Cryptolith Rite
questions:
  - could_produce: alice/Karametra, God of Harvests
    expect: {types: [W, U, B, R, G]}
  - could_produce: bob/Karametra, God of Harvests
    expect: {types: []}
---
name: Life and Limb makes Saprolings Forests
note: >-
  The Saproling gains a land type and with it a mana ability, and the Forest is a creature that the Rite
  reaches (305.6, 613.1).
players:
  alice:
    battlefield:
      - Life and Limb
      - Saproling
      - Reflecting Pool
  bob:
    battlefield:
      - Forest
      - Cryptolith Rite
questions:
  - could_produce: Saproling
    expect: {types: [G]}
  - could_produce: Reflecting Pool
    expect: {types: [G]}
  - could_produce: Forest
    expect: {types: [W, U, B, R, G]}
---
name: Humility on lands that Living Plane animates
note: >-
  The lands are creatures from layer 4 on, so they lose even the abilities of their land types in layer 6
  (613.1f).
players:
  alice:
    battlefield:
      - Forest
      - Sol Ring
      - Living Plane
      - Humility
questions:
  - could_produce: Forest
    expect: {types: []}
  - could_produce: Sol Ring
    expect: {types: [C]}
---
name: March of the Machines under Humility
note: >-
  Sol Ring is a creature in layer 4, and loses its ability in layer 6 (613.1).
players:
  alice:
    battlefield:
      - {card: Sol Ring, timestamp: 1}
      - {card: Humility, timestamp: 2}
      - {card: March of the Machines, timestamp: 3}
questions:
  - could_produce: Sol Ring
    expect: {types: []}
---
name: Titania's Song goes on applying to what it animated
note: >-
  Once the effect has begun on a noncreature artifact in layer 4, it stays with it in layer 6, although it is
  a creature by then (613.6). The Myr was never in the set.
players:
  alice:
    battlefield:
      - Sol Ring
      - Palladium Myr
      - Titania's Song
questions:
  - could_produce: Sol Ring
    expect: {types: []}
  - could_produce: Palladium Myr
    expect: {types: [C]}
---
name: Titania's Song waits for Mycosynth Lattice
note: >-
  The Lattice changes what the Song applies to, so it goes first despite its timestamp (613.8a). The Forest is
  then a noncreature artifact, and loses its abilities.
players:
  alice:
    battlefield:
      - Titania's Song
      - Mycosynth Lattice
      - Forest
      - Llanowar Elves
questions:
  - could_produce: Forest
    expect: {types: []}
  - could_produce: Llanowar Elves
    expect: {types: [G]}
---
name: Ashaya under Blood Moon
note: >-
  Blood Moon depends on Ashaya, who makes nonbasic lands, so it applies last whatever the timestamps. The
  creatures end as Mountains without their printed abilities (305.7, 613.8a).
players:
  alice:
    battlefield:
      - Blood Moon
      - Ashaya, Soul of the Wild
      - Avacyn's Pilgrim
questions:
  - could_produce: Avacyn's Pilgrim
    expect: {types: [R]}
  - could_produce: Ashaya, Soul of the Wild
    expect: {types: [R]}
---
name: Conversion waits for Blood Moon
note: >-
  Blood Moon makes Mountains, which changes what Conversion applies to (613.8a).
players:
  alice:
    battlefield:
      - Conversion
      - Blood Moon
      - Bayou
      - Swamp
questions:
  - could_produce: Bayou
    expect: {types: [W]}
  - could_produce: Swamp
    expect: {types: [B]}
---
name: Harbinger of the Seas, then Magus of the Moon
note: >-
  Neither depends on the other, so the later one sets the type (613.7).
players:
  alice:
    battlefield:
      - Harbinger of the Seas
      - Magus of the Moon
      - Bayou
questions:
  - could_produce: Bayou
    expect: {types: [R]}
---
name: Dryad Arbor under Kenrith's Transformation
note: >-
  It is a creature and nothing else, so it has no land type and no ability (205.1a).
players:
  alice:
    battlefield:
      - Dryad Arbor
      - {card: Kenrith's Transformation, attached_to: Dryad Arbor}
      - Urborg, Tomb of Yawgmoth
questions:
  - could_produce: Dryad Arbor
    expect: {types: []}
---
name: Alpine Moon on Urborg
note: >-
  Alpine Moon takes Urborg's abilities only in layer 6, after Urborg's effect has applied in layer 4 (613.1).
players:
  alice:
    battlefield:
      - {card: 'Urborg, Tomb of Yawgmoth', timestamp: 1}
      - Forest
  bob:
    battlefield:
      - {card: Alpine Moon, timestamp: 2, chosen: {card_name: 'Urborg, Tomb of Yawgmoth'}}
questions:
  - could_produce: Urborg, Tomb of Yawgmoth
    expect: {types: [W, U, B, R, G]}
  - could_produce: Forest
    expect: {types: [B, G]}
---
name: Lithoform Blight on Yavimaya
note: >-
  Losing land types without gaining a basic one removes no ability in layer 4, so Yavimaya's effect still
  applies (305.7, 613.1).
players:
  alice:
    battlefield:
      - Yavimaya, Cradle of Growth
      - {card: Lithoform Blight, attached_to: 'Yavimaya, Cradle of Growth'}
      - Island
questions:
  - could_produce: Island
    expect: {types: [U, G]}
  - could_produce: Yavimaya, Cradle of Growth
    expect: {types: [W, U, B, R, G, C]}
---
name: Illusionary Terrain reads both of its choices
note: >-
  Basic Forests become Islands; a nonbasic Forest stays (305.7).
players:
  alice:
    battlefield:
      - {card: Illusionary Terrain, chosen: {first_land_type: Forest, second_land_type: Island}}
      - Forest
      - Bayou
questions:
  - could_produce: Forest
    expect: {types: [U]}
  - could_produce: Bayou
    expect: {types: [B, G]}
---
name: Riftstone Portal works from the graveyard
note: >-
  Its grant works only there (113.6b), and is added in layer 6, after Blood Moon (305.7).
players:
  alice:
    battlefield:
      - Maze of Ith
      - Blood Moon
    graveyard:
      - Riftstone Portal
  bob:
    battlefield:
      - Riftstone Portal
      - Island
questions:
  - could_produce: Maze of Ith
    expect: {types: [W, R, G]}
  - could_produce: Island
    expect: {types: [U]}
---
name: An animated Mutavault is a Sliver
note: >-
  It has all creature types while its effect lasts, so the Slivers' grant reaches it (205.3m, 613.1).
players:
  alice:
    battlefield:
      - Mutavault
      - Gemhide Sliver
    effects:
      - {card: Mutavault, source: alice/Mutavault}
  bob:
    battlefield:
      - Mutavault
questions:
  - could_produce: alice/Mutavault
    expect: {types: [W, U, B, R, G, C]}
  - could_produce: bob/Mutavault
    expect: {types: [C]}
---
name: A crewed Vehicle is a creature
note: >-
  Crew makes it an artifact creature (702.122a), which the Rite then reaches.
players:
  alice:
    battlefield:
      - Smuggler's Copter
      - Cryptolith Rite
    effects:
      - {card: Smuggler's Copter, source: alice/Smuggler's Copter}
  bob:
    battlefield:
      - Smuggler's Copter
      - Cryptolith Rite
questions:
  - could_produce: alice/Smuggler's Copter
    expect: {types: [W, U, B, R, G]}
  - could_produce: bob/Smuggler's Copter
    expect: {types: []}
---
name: Bestowed and reconfigured permanents are no creatures
note: >-
  Attached, the one is an Aura (702.103b) and the other only an Equipment (702.151b).
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Boon Satyr, attached_to: Grizzly Bears}
      - {card: Rabbit Battery, attached_to: Grizzly Bears}
      - Leafcrown Dryad
      - Cryptolith Rite
questions:
  - could_produce: Boon Satyr
    expect: {types: []}
  - could_produce: Rabbit Battery
    expect: {types: []}
  - could_produce: Leafcrown Dryad
    expect: {types: [W, U, B, R, G]}
---
name: Arixmethes asleep
note: >-
  With a slumber counter it is a land and no creature (205.1a), so Humility passes it by and Urborg reaches
  it.
players:
  alice:
    battlefield:
      - {card: 'Arixmethes, Slumbering Isle', counters: {slumber: 2}}
      - Humility
      - Urborg, Tomb of Yawgmoth
questions:
  - could_produce: Arixmethes, Slumbering Isle
    expect: {types: [U, B, G]}
---
name: Conspiracy replaces even a changeling's types
note: >-
  A characteristic-defining ability applies first in its layer (613.3), so the older Conspiracy leaves only
  Goblins, and the Priest counts no Elf.
players:
  alice:
    battlefield:
      - {card: Conspiracy, chosen: {creature_type: Goblin}}
      - Priest of Titania
      - Changeling Outcast
questions:
  - could_produce: Priest of Titania
    expect: {types: []}
---
name: Painter's Servant colours exiled cards
note: >-
  The imprinted card is blue as well as red (105.3), and Chrome Mox reads its colours now.
players:
  alice:
    battlefield:
      - {card: Painter's Servant, chosen: {color: U}}
      - {card: Chrome Mox, exiled: [Lightning Bolt]}
      - Bloom Tender
questions:
  - could_produce: Chrome Mox
    expect: {types: [U, R]}
  - could_produce: Bloom Tender
    expect: {types: [U, G]}
---
name: Necrotic Ooze borrows from graveyards
note: >-
  It has the activated abilities of creature cards in any graveyard, but not those of lands.
players:
  alice:
    battlefield:
      - Necrotic Ooze
    graveyard:
      - Island
  bob:
    battlefield:
      - Swamp
    graveyard:
      - Llanowar Elves
questions:
  - could_produce: Necrotic Ooze
    expect: {types: [G]}
---
name: Manascape Refractor borrows from land types
note: >-
  The abilities that basic land types give are activated abilities too (305.6), and Blood Moon has removed the
  Tomb's own.
players:
  alice:
    battlefield:
      - Manascape Refractor
      - Forest
  bob:
    battlefield:
      - Ancient Tomb
      - Blood Moon
questions:
  - could_produce: Manascape Refractor
    expect: {types: [R, G]}
---
name: Copies keep their exceptions
note: >-
  The Effigy is no creature, so Humility passes it by, and it has both abilities (707.9). The Metamorph is a
  creature.
players:
  alice:
    battlefield:
      - {card: Machine God's Effigy, copy_of: Llanowar Elves}
      - {card: Phyrexian Metamorph, copy_of: Llanowar Elves}
      - Humility
questions:
  - could_produce: Machine God's Effigy
    expect: {types: [U, G]}
  - could_produce: Phyrexian Metamorph
    expect: {types: []}
---
name: A copy of Urborg under Spreading Seas
note: >-
  Setting the land type removes the abilities that were copied too (305.7).
players:
  alice:
    battlefield:
      - {card: Vesuva, copy_of: 'Urborg, Tomb of Yawgmoth'}
      - {card: Spreading Seas, attached_to: Vesuva}
      - Forest
questions:
  - could_produce: Vesuva
    expect: {types: [U]}
  - could_produce: Forest
    expect: {types: [G]}
---
name: Power that an Aura sets to nothing
note: >-
  Marwyn adds as much as her power, and no mana has no type (106.7). The Joiner's -1/-1 counter is offset by
  the anthem (613.4c).
players:
  alice:
    battlefield:
      - Marwyn, the Nurturer
      - {card: Sensory Deprivation, attached_to: 'Marwyn, the Nurturer'}
      - {card: Viridian Joiner, counters: {-1/-1: 1}}
      - Glorious Anthem
questions:
  - could_produce: Marwyn, the Nurturer
    expect: {types: []}
  - could_produce: Viridian Joiner
    expect: {types: [G]}
---
name: Planar Nexus under Blood Moon
note: >-
  Planar Nexus has every nonbasic land type by its own definition, and Blood Moon then replaces them all
  (305.7, 613.3).
players:
  alice:
    battlefield:
      - Blood Moon
      - Planar Nexus
questions:
  - could_produce: Planar Nexus
    expect: {types: [R]}
---
name: A Saga keeps what its chapter gave it before Blood Moon came
note: >-
  Setting a land type takes away the abilities of the rules text, but none that an effect granted (305.7). The later
  Saga had no chapter ability to trigger (714.2b).
players:
  alice:
    battlefield:
      - {card: Urza's Saga, id: early, counters: {lore: 2}}
      - Blood Moon
      - {card: Urza's Saga, id: late}
questions:
  - could_produce: early
    expect: {types: [R, C]}
  - could_produce: late
    expect: {types: [R]}
  - tap: early
    expect: {outcomes: ["{R}", "{C}"]}
---
name: It matters whether the Saga or an opponent's Blood Moon came first
players:
  alice:
    battlefield: [Urza's Saga, Forest, Wastes]
  bob:
    battlefield: [Blood Moon]
questions:
  - could_produce: Urza's Saga
    expect: {error: input}
  - could_produce: Forest
    expect: {types: [G]}
---
name: A Saga under Spreading Seas keeps its mana ability
players:
  alice:
    battlefield:
      - {card: Urza's Saga, id: flooded}
      - {card: Spreading Seas, attached_to: flooded}
questions:
  - could_produce: flooded
    expect: {types: [U, C]}
