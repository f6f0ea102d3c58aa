# One board for each kind of cost, and of change to one, that the manual lists. They are model-labelled.
name: waterbend
players:
  alice:
    battlefield: ['Yue, the Moon Spirit', 3 Ornithopter, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Yue, the Moon Spirit
  expect: {legal: true}
---
name: assist
players:
  alice:
    battlefield: [Island]
  bob:
    battlefield: [2 Forest]
questions:
- cast: Huddle Up
  expect: {payable: true}
---
name: conspire
players:
  alice:
    battlefield: [2 Raging Goblin, 4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Burn Trail
  additional: [conspire]
  expect: {payable: true}
---
name: conspire-short
players:
  alice:
    battlefield: [Raging Goblin, Grizzly Bears, 4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Burn Trail
  additional: [conspire]
  expect: {payable: false}
---
name: granted-conspire
players:
  alice:
    battlefield: ['Wort, the Raidmother', Raging Goblin, Mountain]
  bob:
    battlefield: []
questions:
- cast: Shock
  additional: [conspire]
  expect: {payable: true}
---
name: casualty
players:
  alice:
    battlefield: [Ornithopter, Island]
  bob:
    battlefield: []
questions:
- cast: A Little Chat
  additional: [casualty]
  expect: {payable: false}
---
name: granted-casualty
players:
  alice:
    battlefield: ['Anhelo, the Painter', Grizzly Bears, Mountain]
  bob:
    battlefield: []
questions:
- cast: Shock
  additional: [casualty]
  expect: {payable: true}
---
name: replicate
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Shattering Spree
  additional: [replicate, replicate]
  expect:
    total_costs: [RRR]
---
name: offering
players:
  alice:
    battlefield: [Boggart Ram-Gang]
  bob:
    battlefield: []
questions:
- cast: Patron of the Akki
  additional: [offering]
  expect:
    total_costs: ['3', 2R, 1RR]
---
name: splice
players:
  alice:
    hand: [Glacial Ray]
  bob:
    battlefield: []
questions:
- cast: Lava Spike
  additional: [splice]
  expect:
    total_costs: [1RR]
---
name: fuse
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Wear // Tear
  additional: [fuse]
  expect:
    total_costs: [1WR]
    mana_value: 3
---
name: morph-land
players:
  alice:
    battlefield: [3 Island]
  bob:
    battlefield: []
questions:
- cast: Zoetic Cavern
  alternative: morph
  expect: {payable: true}
---
name: face-up
players:
  alice:
    battlefield:
    - {card: Zoetic Cavern, face_down: true}
    - 2 Island
  bob:
    battlefield: []
questions:
- activate: Zoetic Cavern
  ability: turn_face_up
  expect:
    legal: true
    total_costs: ['2']
---
name: cycling-less
players:
  alice:
    battlefield: [Fluctuator]
    hand: [Drifting Meadow]
  bob:
    battlefield: []
questions:
- activate: Drifting Meadow
  expect:
    legal: true
    total_costs: ['0']
---
name: embalm-less
players:
  alice:
    battlefield: [Embalmer's Tools]
    graveyard: [Sacred Cat, Trueheart Duelist]
  bob:
    battlefield: []
questions:
- activate: Trueheart Duelist
  expect:
    total_costs: [1W]
---
name: transmute
players:
  alice:
    battlefield: [3 Island]
    hand: [Muddle the Mixture]
  bob:
    battlefield: []
questions:
- activate: Muddle the Mixture
  expect: {legal: true}
---
name: table
players:
  alice:
    battlefield: [Bargaining Table]
  bob:
    hand: [3 Forest]
questions:
- activate: Bargaining Table
  expect:
    total_costs: ['3']
---
name: knollspine
players:
  alice:
    battlefield: [Knollspine Invocation, 4 Mountain]
    hand: [Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Knollspine Invocation
  x: 4
  expect: {legal: true}
- activate: Knollspine Invocation
  x: 3
  expect: {legal: false}
---
name: shoal
players:
  alice:
    hand: [Counterspell]
  bob:
    battlefield: []
questions:
- cast: Disrupting Shoal
  alternative: other
  x: 2
  expect: {payable: true}
- cast: Disrupting Shoal
  alternative: other
  x: 1
  expect: {payable: false}
---
name: halls
players:
  alice:
    hand: [Shock]
  bob:
    battlefield: [Dream Halls]
questions:
- cast: Hill Giant
  expect: {payable: true}
- cast: Grizzly Bears
  expect: {payable: false}
---
name: aluren
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Aluren]
questions:
- cast: Gray Ogre
  expect: {payable: true}
- cast: Hill Giant
  expect: {payable: false}
---
name: library
players:
  alice:
    battlefield: [Vizier of the Menagerie, 4 Island]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  from: library
  expect: {payable: true}
- cast: Divination
  from: library
  expect: {payable: false}
---
name: aquitect
players:
  alice:
    battlefield:
    - card: Forest
      counters: {flood: 1}
    effects:
    - {card: Aquitect's Will, target: Forest}
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect: {types: [U, G]}
---
name: xolatoyac
players:
  alice:
    battlefield:
    - card: Forest
      counters: {flood: 1}
    effects:
    - {card: 'Xolatoyac, the Smiling Flood', target: Forest}
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect: {types: [U, G]}
---
name: hack
players:
  alice:
    battlefield: [Forest]
    effects:
    - card: Magical Hack
      target: Forest
      chosen:
        land_types: [Forest, Island]
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect: {types: [U]}
---
name: sleight
players:
  alice:
    battlefield: [Ruby Medallion]
    effects:
    - card: Sleight of Mind
      target: Ruby Medallion
      chosen:
        colors: [R, G]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect:
    total_costs: [G]
---
name: devotion
players:
  alice:
    battlefield: [Altar of the Pantheon, Karametra's Acolyte]
  bob:
    battlefield: []
questions:
- tap: Karametra's Acolyte
  expect:
    outcomes: [GG]
---
name: solitude
players:
  alice:
    battlefield: [City of Solitude]
  bob:
    battlefield: [Forest]
questions:
- tap: Forest
  expect: {legal: false}
---
name: solemnity
players:
  alice:
    battlefield: [Wall of Roots]
  bob:
    battlefield: [Solemnity]
questions:
- cast: Llanowar Elves
  expect: {payable: false}
---
name: plane
players:
  alice:
    battlefield: [Forest]
    effects: [Eloren Wilds]
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [GG]
---
name: tokens
players:
  alice:
    battlefield: [Vibranium, Heartwood]
  bob:
    battlefield: []
questions:
- could_produce: Vibranium
  expect: {types: [C]}
- could_produce: Heartwood
  expect: {types: [R, G]}
---
name: fireball
players:
  alice:
    battlefield: [5 Mountain]
  bob:
    battlefield: []
questions:
- cast: Fireball
  expect: {max_x: 4}
---
name: miasma
players:
  alice:
    battlefield: [Forest]
    effects: [Rising Miasma]
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect: {types: [G]}
