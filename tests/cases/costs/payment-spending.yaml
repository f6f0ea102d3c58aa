# What mana may be spent on and as, and what can be paid in its place (CR 106.6, 609.4b, 702.51, 702.66, 702.126).
name: Cavern of Souls
note: Its coloured mana is for creature spells of the chosen type. CR 106.6.
players:
  alice:
    battlefield: [{card: Cavern of Souls, chosen: {creature_type: Elf}}]
questions:
  - cast: Llanowar Elves
    expect: {payable: true}
  - cast: Birds of Paradise
    expect: {payable: false}
  - cast: Sol Ring
    expect: {payable: true}
---
name: A missing fact matters only if the payment turns on it
note: Two Forests pay for the Bears whatever the Tower makes, and three lands never make four mana.
players:
  alice:
    battlefield: [Command Tower, 2 Forest]
questions:
  - cast: Grizzly Bears
    expect: {payable: true}
  - cast: Hill Giant
    expect: {payable: false}
  - cast: Gray Ogre
    expect: {error: input}
---
name: Text that is not modelled spoils only a no that it could change
note: The invented artifact's mana is unknown. Tapped, it cannot help.
cards:
  - {name: Odd Engine, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Add as much mana as you can juggle."}
players:
  alice:
    battlefield: [Odd Engine, Forest]
  bob:
    battlefield: [{card: Odd Engine, tapped: true}, Forest]
questions:
  - cast: Llanowar Elves
    expect: {payable: true}
  - cast: Grizzly Bears
    expect: {error: unsupported}
  - cast: Grizzly Bears
    by: bob
    expect: {payable: false}
---
name: A Powerstone pays for a Signet
note: Its mana is barred only from nonartifact spells, so it can pay for any ability. CR 106.6, 111.10h.
players:
  alice:
    battlefield: [Powerstone, Dimir Signet]
questions:
  - cast: Glimpse the Unthinkable
    expect: {payable: true}
---
name: Doubled mana keeps its restriction, and triggered mana has none
note: CR 106.6a; the Flare's mana is its own (605.1b).
players:
  alice:
    battlefield: [Mishra's Workshop, Mana Reflection, Mana Flare]
questions:
  - cast: Stonecoil Serpent
    expect: {max_x: 7}
  - cast: Endless One
    expect: {max_x: 1}
---
name: Jegantha pays no generic mana
note: CR 106.6, 107.4b.
players:
  alice:
    battlefield: ["Jegantha, the Wellspring"]
questions:
  - cast: Sliver Overlord
    expect: {payable: true}
  - cast: Grizzly Bears
    expect: {payable: false}
---
name: Mana for costs with X
note: It may pay any part of such a cost. CR 106.6.
players:
  alice:
    battlefield: [Rosheen Meanderer, Mountain]
questions:
  - cast: Blaze
    expect: {max_x: 4}
  - cast: Gray Ogre
    expect: {payable: false}
---
name: Celestial Dawn
note: >-
  The Forest is a Plains, and white pays for any colour. The Elves' green pays only generic mana or {C}. CR 609.4b.
players:
  alice:
    battlefield: [Celestial Dawn, Forest, Llanowar Elves]
questions:
  - cast: Grizzly Bears
    expect: {payable: true}
  - cast: Kalonian Tusker
    expect: {payable: false}
  - cast: Warping Wail
    expect: {payable: true}
---
name: Any colour is not colourless
note: Mycosynth Lattice lets mana be spent as any colour, and {C} asks for none. CR 107.4c, 609.4b.
players:
  alice:
    battlefield: [2 Forest]
  bob:
    battlefield: [Mycosynth Lattice]
questions:
  - cast: Counterspell
    expect: {payable: true}
  - cast: Warping Wail
    expect: {payable: false}
---
name: Only black mana on X
note: The Forests can pay the {1}, and no more.
players:
  alice:
    battlefield: [3 Swamp, 3 Forest]
questions:
  - cast: Consume Spirit
    expect: {max_x: 2}
---
name: Only mana from creatures
note: CR 106.3, 601.2h.
players:
  alice:
    battlefield: [Llanowar Elves, 3 Forest]
  bob:
    battlefield: [2 Llanowar Elves]
questions:
  - cast: Myr Superion
    expect: {payable: false}
  - cast: Myr Superion
    by: bob
    expect: {payable: true}
---
name: Hogaak takes creatures and cards, never mana
note: CR 702.51a, 702.66a.
players:
  alice:
    battlefield: [2 Grizzly Bears, 7 Swamp]
    graveyard: [Opt, Shock, Ponder, Duress]
  bob:
    battlefield: [2 Grizzly Bears]
    graveyard: [Opt, Shock, Ponder, Duress, Fog]
questions:
  - cast: Hogaak, Arisen Necropolis
    expect: {payable: false}
  - cast: Hogaak, Arisen Necropolis
    by: bob
    expect: {payable: true}
---
name: Granted convoke and improvise
note: A summoning-sick creature can convoke. CR 702.51a, 702.126a, 302.6.
players:
  alice:
    battlefield: [{card: Chief Engineer, summoning_sick: true}, Grizzly Bears]
  bob:
    battlefield: [Inspiring Statuary, Ornithopter, Mountain]
questions:
  - cast: Mind Stone
    expect: {payable: true}
  - cast: Grizzly Bears
    expect: {payable: false}
  - cast: Blaze
    by: bob
    expect: {max_x: 2}
---
name: Life for black mana
note: Three symbols at 2 life each, and the Swamp.
players:
  alice:
    life: 6
    battlefield: ["K'rrik, Son of Yawgmoth", Swamp]
  bob:
    life: 5
    battlefield: ["K'rrik, Son of Yawgmoth", Swamp]
questions:
  - cast: Phyrexian Obliterator
    expect: {payable: true}
  - cast: Phyrexian Obliterator
    by: bob
    expect: {payable: false}
---
name: Yasharn stops Treasures and life, but not damage
note: CR 101.2, 118.3.
players:
  alice:
    battlefield: [Treasure, Mana Confluence, Ancient Tomb]
  bob:
    battlefield: ["Yasharn, Implacable Earth"]
questions:
  - cast: Endless One
    expect: {max_x: 2}
  - tap: Treasure
    expect: {legal: false, outcomes: []}
---
name: Channel, and mana from the hand
note: Twenty life and the Guide make twenty-one mana. CR 116.2c, 119.4, 113.6.
players:
  alice:
    hand: [Simian Spirit Guide]
    effects: [Channel]
questions:
  - cast: Blaze
    expect: {max_x: 20}
---
name: A Spirit Guide cannot pay for itself
note: It is on the stack by then. CR 601.2a.
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Simian Spirit Guide]
questions:
  - cast: Simian Spirit Guide
    expect: {payable: false}
  - cast: Gray Ogre
    expect: {payable: true}
---
name: Under Leyline of the Void a Lotus Petal cannot be delved
note: Bob's Petal is exiled as it is sacrificed, and Alice's is not. CR 614.1a, 702.66a.
players:
  alice:
    battlefield: [Leyline of the Void, Lotus Petal, Island]
  bob:
    battlefield: [Lotus Petal, Island]
questions:
  - cast: Logic Knot
    expect: {max_x: 1}
  - cast: Logic Knot
    by: bob
    expect: {max_x: 0}
