# Boards that missed in eight more draws of 100 official rulings, with a few more of the same kinds. Those with a number
# are named for the card that has the ruling, and were written before they were run. All are model-labelled.
name: vantress-paladin-15
players:
  alice:
    battlefield: [4 Island]
  bob:
    battlefield: []
questions:
- enters: Vantress Paladin
  cast: false
  expect:
    counters: {}
- enters: Vantress Paladin
  expect:
    counters: {+1/+1: 1}
---
name: boreal-outrider-35
players:
  alice:
    battlefield: [2 Boreal Outrider, Snow-Covered Forest, Mountain]
  bob:
    battlefield: []
questions:
- enters: Grizzly Bears
  expect:
    counters: {+1/+1: 2}
---
name: kozilek-the-great-distortion-38
players:
  alice:
    battlefield: ['Kozilek, the Great Distortion']
    hand: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Kozilek, the Great Distortion
  x: 2
  targets: [Counterspell]
  expect: {legal: true}
- activate: Kozilek, the Great Distortion
  x: 1
  targets: [Shock]
  expect: {legal: false}
- activate: Kozilek, the Great Distortion
  targets: [Shock]
  expect: {legal: false}
---
name: solar-array-43
players:
  alice:
    battlefield:
    - {card: Solar Array, tapped: true, count: 2, id: arr}
    effects:
    - {card: Solar Array, count: 2}
  bob:
    battlefield: []
questions:
- enters: Bronze Sable
  spent: RG
  expect:
    counters: {+1/+1: 4}
---
name: nullhide-ferox-191
players:
  alice:
    battlefield: [Nullhide Ferox, 2 Forest]
    effects: [Nullhide Ferox]
  bob:
    battlefield: []
questions:
- activate: Nullhide Ferox
  expect: {legal: false}
---
name: rootha-mercurial-artist-195
players:
  alice:
    battlefield: ['Rootha, Mercurial Artist', 2 Island]
  bob:
    battlefield: []
questions:
- activate: Rootha, Mercurial Artist
  targets: []
  expect: {legal: false}
---
name: grixis-253
players:
  alice:
    battlefield: []
    effects: [Grixis]
    graveyard: [Dregscape Zombie]
  bob:
    battlefield: []
questions:
- activate: Dregscape Zombie
  ability: 1
  expect:
    total_costs: [B]
- activate: Dregscape Zombie
  ability: 2
  expect:
    total_costs: [1B]
---
name: muraganda-petroglyphs-327
players:
  alice:
    battlefield:
    - Muraganda Petroglyphs
    - Dryad Arbor
    - card: Bighorner Rancher
      counters: {-1/-0: 1}
  bob:
    battlefield: []
questions:
- tap: Bighorner Rancher
  expect:
    outcomes: [G]
---
name: war-room-364
players:
  alice:
    battlefield: [War Room, 3 Plains]
    commanders: []
  bob:
    battlefield: []
questions:
- activate: War Room
  ability: 2
  expect: {legal: false}
---
name: the-chain-veil-411
players:
  alice:
    battlefield:
    - {card: The Chain Veil, tapped: true}
    - Jace Beleren
    effects: [The Chain Veil]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Jace Beleren, ability: '+2'}
  - {activate: Jace Beleren, ability: '+2'}
  expect: {payable: true}
---
name: red-death-shipwrecker-419
players:
  alice:
    battlefield: ['Red Death, Shipwrecker']
  bob:
    battlefield: [Grizzly Bears]
questions:
- cast: Shock
  expect: {payable_prepared: true, payable: false}
---
name: quicksilver-elemental-494
players:
  alice:
    battlefield: [Quicksilver Elemental]
    effects:
    - {card: Quicksilver Elemental, target: Chronatog, count: 2}
  bob:
    battlefield: [Chronatog]
questions:
- pay:
  - {activate: Quicksilver Elemental, ability: 2}
  - {activate: Quicksilver Elemental, ability: 3}
  expect: {payable: true}
---
name: ice-cauldron-554
players:
  alice:
    battlefield:
    - card: Ice Cauldron
      counters: {charge: 1}
      exiled: [Grizzly Bears]
      chosen: {mana_type: G, number: 1}
    - Plains
    exile: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  from: exile
  expect: {payable: true}
- cast: Llanowar Elves
  expect: {payable: false}
---
name: feeding-grounds-660
players:
  alice:
    battlefield: []
    effects: [Feeding Grounds]
  bob:
    battlefield: []
questions:
- cast: Rumbling Slum
  expect:
    total_costs: [RGG]
- cast: Ruric Thar, the Unbowed
  expect:
    total_costs: [2RG]
---
name: deadeye-navigator-790
players:
  alice:
    battlefield:
    - card: Deadeye Navigator
      status: [paired]
    - card: Grizzly Bears
      status: [paired]
    - 4 Island
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Deadeye Navigator}
  - {activate: Grizzly Bears}
  expect: {payable: true}
---
name: cryptic-spires-825
players:
  alice:
    battlefield: [Mirran Safehouse]
    graveyard: [Cryptic Spires]
  bob:
    battlefield: []
questions:
- tap: Mirran Safehouse
  expect:
    legal: true
    outcomes: ['']
---
name: conspicuous-snoop-964
players:
  alice:
    battlefield: [Conspicuous Snoop, 3 Mountain]
  bob:
    battlefield: []
questions:
- cast: Goblin Heelcutter
  from: library
  alternative: dash
  expect:
    payable: true
    total_costs: [2R]
---
name: ardenvale-paladin-adamant
players:
  alice:
    battlefield: [3 Plains, Island]
  bob:
    battlefield: [3 Plains, 2 Island]
questions:
- enters: Ardenvale Paladin
  expect:
    counters: {+1/+1: 1}
- enters: Ardenvale Paladin
  by: bob
  expect:
    possible_counters:
    - {}
    - {+1/+1: 1}
---
name: boreal-outrider-other-color
players:
  alice:
    battlefield: [Boreal Outrider, Snow-Covered Mountain, Forest]
  bob:
    battlefield: []
questions:
- enters: Grizzly Bears
  expect:
    counters: {}
---
name: solar-array-noncreature
players:
  alice:
    battlefield: []
    effects:
    - {card: Solar Array, source: none}
  bob:
    battlefield: []
questions:
- enters: Mind Stone
  spent: RG
  expect:
    counters: {charge: 2}
---
name: kozilek-x-of-the-target
players:
  alice:
    battlefield: ['Kozilek, the Great Distortion']
    hand: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Kozilek, the Great Distortion
  x: 2
  targets: [Shock]
  expect: {legal: false}
- activate: Kozilek, the Great Distortion
  targets: [Counterspell]
  expect: {legal: true}
---
name: standard-bearer
players:
  alice:
    battlefield: [Mountain, Prodigal Sorcerer]
  bob:
    battlefield: [Standard Bearer, Mountain]
questions:
- cast: Shock
  targets: [bob]
  expect: {error: unsupported}
- activate: Prodigal Sorcerer
  targets: [bob]
  expect: {error: unsupported}
- cast: Shock
  targets: [Standard Bearer]
  expect: {payable: true}
- cast: Shock
  expect: {payable: true}
- cast: Shock
  by: bob
  targets: [alice]
  expect: {payable: true}
---
name: coalition-flag
players:
  alice:
    battlefield: [Mountain]
  bob:
    battlefield:
    - Grizzly Bears
    - {card: Coalition Flag, attached_to: Grizzly Bears}
questions:
- cast: Shock
  targets: [bob]
  expect: {error: unsupported}
- cast: Shock
  targets: [Grizzly Bears]
  expect: {payable: true}
---
name: necrotic-ooze-two-walls
players:
  alice:
    battlefield: [Necrotic Ooze]
    graveyard: [2 Wall of Roots]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: true}
- cast: Centaur Courser
  expect: {payable: false}
---
name: necrotic-ooze-one-wall
players:
  alice:
    battlefield: [Necrotic Ooze]
    graveyard: [Wall of Roots]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: false}
---
name: league-guildmage-x
players:
  alice:
    battlefield: [League Guildmage, 3 Mountain]
  bob:
    battlefield: []
questions:
- activate: League Guildmage
  ability: 2
  x: 2
  targets: [Shock]
  expect: {legal: false}
- activate: League Guildmage
  ability: 2
  x: 1
  targets: [Shock]
  expect: {legal: true}
- activate: League Guildmage
  ability: 2
  targets: [Divination]
  expect: {legal: false}
---
name: prodigal-sorcerer-no-target
players:
  alice:
    battlefield: [Prodigal Sorcerer]
  bob:
    battlefield: []
questions:
- activate: Prodigal Sorcerer
  targets: []
  expect: {legal: false}
- activate: Prodigal Sorcerer
  targets: [bob]
  expect: {legal: true}
---
name: necrotic-ooze-undefined-choice
players:
  alice:
    battlefield: [Necrotic Ooze]
    graveyard: [Silhana Starfletcher]
  bob:
    battlefield: []
questions:
- tap: Necrotic Ooze
  expect:
    legal: true
    outcomes: ['']
---
name: trusted-forcemage-pair
players:
  alice:
    battlefield:
    - card: Trusted Forcemage
      status: [paired]
    - card: Viridian Joiner
      status: [paired]
  bob:
    battlefield:
    - card: Trusted Forcemage
      status: [paired]
    - card: Viridian Joiner
      status: [paired]
    - card: Wingcrafter
      status: [paired]
    - card: Grizzly Bears
      status: [paired]
questions:
- tap: alice/Viridian Joiner
  expect:
    outcomes: [GG]
- tap: bob/Viridian Joiner
  expect: {error: unsupported}
---
name: pendelhaven-target
players:
  alice:
    battlefield: [Viridian Joiner, Pendelhaven]
    effects:
    - {card: Pendelhaven, target: Viridian Joiner}
  bob:
    battlefield: []
questions:
- tap: Viridian Joiner
  expect:
    outcomes: [GG]
---
name: elvish-berserker-count
players:
  alice:
    battlefield: [Bighorner Rancher, Elvish Berserker]
    effects:
    - card: Elvish Berserker
      chosen: {number: 3}
  bob:
    battlefield: []
questions:
- tap: Bighorner Rancher
  expect:
    outcomes: [GGGG]
---
name: arcus-acolyte-no-counter
players:
  alice:
    battlefield: [Arcus Acolyte, Grizzly Bears, Forest]
  bob:
    battlefield: []
questions:
- activate: Grizzly Bears
  expect: {legal: true}
