# Keywords with a cost, special actions, X, casting from other zones, and text changes. The answers are model-labelled.
name: splice
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Glacial Ray, Kodama's Might]
  bob:
    battlefield: []
questions:
- cast: Lava Spike
  additional: [splice]
  expect:
    payable: true
    total_costs: [1RR, RG]
    mana_value: 1
- cast: Lava Spike
  additional: [splice, splice]
  expect:
    payable: false
    total_costs: [1RRG]
- cast: Shock
  additional: [splice]
  expect: {error: input}
---
name: fuse
players:
  alice:
    battlefield: [2 Mountain, Plains, Goblin Electromancer]
  bob:
    battlefield: []
questions:
- cast: Wear // Tear
  additional: [fuse]
  expect:
    payable: true
    total_costs: [RW]
    mana_value: 3
- cast: Wear
  alternative: fuse
  from: exile
  expect: {payable: false}
---
name: power-up
players:
  alice:
    battlefield:
    - {card: Serpent Specialist, id: new, entered_this_turn: true}
    - {card: Serpent Specialist, id: old}
    - 3 Plains
  bob:
    battlefield: []
questions:
- activate: new
  expect:
    legal: true
    total_costs: ['3']
- activate: old
  expect:
    legal: false
    total_costs: [3G]
---
name: two-conspires
players:
  alice:
    battlefield: ['Wort, the Raidmother', 4 Mountain, 2 Raging Goblin]
  bob:
    battlefield: []
questions:
- cast: Burn Trail
  additional: [conspire]
  expect: {payable: true}
- cast: Burn Trail
  additional: [conspire, conspire]
  expect: {payable: false}
---
name: conspire-needs-the-colour
players:
  alice:
    battlefield: [4 Mountain, Raging Goblin, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Burn Trail
  additional: [conspire]
  expect: {payable: false}
---
name: casualty-x
players:
  alice:
    battlefield: [Grizzly Bears, 2 Swamp, Mountain]
  bob:
    battlefield: []
questions:
- cast: Ob Nixilis, the Adversary
  additional: [casualty]
  x: 3
  expect: {payable: false}
---
name: turning-face-up
players:
  alice:
    battlefield:
    - {card: Exalted Angel, face_down: true}
    - Training Grounds
    - 5 Plains
  bob:
    battlefield: [Exiled Doomsayer, Cursed Totem]
questions:
- activate: Exalted Angel
  expect:
    legal: false
    total_costs: [4WW]
- activate: Exalted Angel
  ability: morph
  expect:
    total_costs: [4WW]
---
name: face-up-already
players:
  alice:
    battlefield: [Exalted Angel, 5 Plains]
  bob:
    battlefield: []
questions:
- activate: Exalted Angel
  ability: turn_face_up
  expect: {legal: false}
---
name: foretell-on-your-turn
active_player: bob
players:
  alice:
    battlefield: [2 Island]
    hand: [Behold the Multiverse]
  bob:
    battlefield: []
questions:
- activate: Behold the Multiverse
  ability: foretell
  expect: {legal: false}
---
name: a-land-is-not-cast
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Zoetic Cavern
  alternative: free
  expect: {error: input}
---
name: craft
players:
  alice:
    battlefield: [Braided Net, 2 Island]
    graveyard: [Ornithopter]
  bob:
    battlefield: [Braided Net, 2 Island]
questions:
- activate: alice/Braided Net
  ability: craft
  expect: {legal: true}
- activate: bob/Braided Net
  ability: craft
  expect: {legal: false}
---
name: a-choice-of-costs
players:
  alice:
    battlefield: [Crystal Shard, Island, Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Crystal Shard
  expect:
    legal: true
    total_costs: [U, '3']
---
name: first-equip
players:
  alice:
    battlefield: [Bruenor Battlehammer, Loxodon Warhammer]
  bob:
    battlefield:
    - {card: Bruenor Battlehammer, used: true}
    - Loxodon Warhammer
questions:
- activate: alice/Loxodon Warhammer
  expect:
    legal: true
    total_costs: ['0', '3']
- activate: bob/Loxodon Warhammer
  expect:
    legal: false
    total_costs: ['3']
---
name: x-from-either-opponent
players:
  alice:
    battlefield: [Bargaining Table, Island]
  bob:
    hand: [2 Forest]
questions:
- activate: Bargaining Table
  expect:
    legal: false
    total_costs: ['2']
- activate: Bargaining Table
  x: 1
  expect: {legal: false}
---
name: fireball-needs-no-targets
players:
  alice:
    battlefield: [5 Mountain]
  bob:
    battlefield: []
questions:
- cast: Fireball
  expect: {max_x: 4}
- cast: Fireball
  targets: [alice, bob]
  expect: {max_x: 3}
---
name: one-target-is-certain
players:
  alice:
    battlefield: ['Hinata, Dawn-Crowned']
  bob:
    battlefield: []
questions:
- cast: Murder
  expect:
    total_costs: [BB]
---
name: citadel
players:
  alice:
    life: 4
    battlefield: [Bolas's Citadel, 6 Forest]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  from: library
  expect:
    payable: true
    total_costs: ['0']
- cast: Craw Wurm
  from: library
  expect: {payable: false}
---
name: citadel-and-future-sight
players:
  alice:
    life: 4
    battlefield: [Bolas's Citadel, Future Sight, 6 Forest]
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  from: library
  expect:
    payable: true
    total_costs: ['0', 4GG]
---
name: cage
players:
  alice:
    battlefield: [Future Sight, Forest, Grafdigger's Cage]
  bob:
    battlefield: []
questions:
- cast: Llanowar Elves
  from: library
  expect: {payable: false}
---
name: lurrus
players:
  alice:
    battlefield: [Lurrus of the Dream-Den, 4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Goblin Piker
  from: graveyard
  expect: {payable: true}
- cast: Hill Giant
  from: graveyard
  expect: {payable: false}
---
name: flashback-or-the-will
players:
  alice:
    battlefield: [Mountain, Catalyst Stone]
    effects: [Yawgmoth's Will]
  bob:
    battlefield: []
questions:
- cast: Firebolt
  from: graveyard
  expect:
    payable: true
    total_costs: [R, 2R]
---
name: only-the-exiled-card
players:
  alice:
    battlefield: [2 Island]
    effects:
    - card: Hostage Taker
      exiled: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  from: exile
  expect: {payable: true}
- cast: Goblin Piker
  from: exile
  expect: {payable: false}
---
name: buyback-alone-is-reduced
players:
  alice:
    battlefield: [2 Memory Crystal]
  bob:
    battlefield: []
questions:
- cast: Capsize
  additional: [buyback]
  expect:
    total_costs: [1UU]
---
name: tax-in-life
players:
  alice:
    life: 3
    battlefield: [3 Plains, 2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Liesa, Shroud of Dusk
  commander_casts: 1
  expect:
    payable: true
    total_costs: [2WWB]
- cast: Liesa, Shroud of Dusk
  commander_casts: 2
  expect: {payable: false}
---
name: prototype-for-free
players:
  alice:
    battlefield: [Ruby Medallion, Sphere of Resistance]
  bob:
    battlefield: []
questions:
- cast: Blitz Automaton
  additional: [prototype]
  alternative: free
  expect:
    total_costs: ['0']
    mana_value: 3
---
name: solemnity
players:
  alice:
    battlefield: [Wall of Roots, Devoted Druid]
  bob:
    battlefield: [Solemnity]
questions:
- activate: Devoted Druid
  ability: 2
  expect: {legal: false}
- cast: Grizzly Bears
  expect: {payable: false}
---
name: no-gift-of-life
players:
  alice:
    battlefield: [Forest, Grizzly Bears, 'Erebos, God of the Dead']
  bob:
    battlefield: []
questions:
- cast: Invigorate
  alternative: other
  expect: {payable: false}
---
name: your-hand-alone
players:
  alice:
    battlefield: [Library of Alexandria]
    hand: [7 Forest]
  bob:
    hand: [2 Forest]
questions:
- activate: Library of Alexandria
  ability: 2
  expect: {legal: true}
---
name: attacking-you
players:
  alice:
    battlefield: []
  bob:
    battlefield:
    - card: Hill Giant
      status: [attacking]
questions:
- cast: Swat Away
  expect:
    total_costs: [UU]
---
name: starting-life
players:
  alice: {life: 13}
  bob:
    battlefield: []
questions:
- cast: Shadow of Mortality
  expect:
    total_costs: [6BB]
---
name: spell-value-counts-x
players:
  alice:
    battlefield: ['Runadi, Behemoth Caller']
  bob:
    battlefield: []
questions:
- enters: Endless One
  x: 6
  expect:
    counters: {+1/+1: 8}
---
name: hacked-moon
players:
  alice:
    battlefield: [Tundra, Blood Moon]
    effects:
    - card: Magical Hack
      target: Blood Moon
      chosen:
        land_types: [Mountain, Swamp]
  bob:
    battlefield: []
questions:
- could_produce: Tundra
  expect:
    types: [B]
---
name: hacked-maze
players:
  alice:
    battlefield: [Nimbus Maze, Swamp]
    effects:
    - card: Mind Bend
      target: Nimbus Maze
      chosen:
        land_types: [Island, Swamp]
  bob:
    battlefield: []
questions:
- tap: Nimbus Maze
  expect:
    outcomes: [C, W]
---
name: sleighted-medallion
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
- cast: Craw Wurm
  expect:
    total_costs: [3GG]
- cast: Hill Giant
  expect:
    total_costs: [3R]
---
name: devotion-is-not-followed
players:
  alice:
    battlefield: [Karametra's Acolyte]
    effects:
    - card: Sleight of Mind
      target: Karametra's Acolyte
      chosen:
        colors: [G, R]
  bob:
    battlefield: []
questions:
- tap: Karametra's Acolyte
  expect: {error: unsupported}
---
name: heartwood
players:
  alice:
    battlefield: [Heartwood, Vibranium]
  bob:
    battlefield: []
questions:
- could_produce: Heartwood
  expect:
    types: [R, G]
- cast: Grizzly Bears
  expect: {payable: false}
