# Boards that missed in further draws of 100 official rulings, with a few more of the same kinds. Each is named for the
# card that has the ruling. They are model-labelled, and those of the draws were written before they were run.
name: surge-engine-84
players:
  alice:
    battlefield: [Surge Engine, 6 Island]
    effects:
    - {card: Surge Engine, ability: 1, source: alice/Surge Engine}
  bob:
    battlefield: [Surge Engine, 3 Island]
questions:
- activate: alice/Surge Engine
  ability: 2
  expect: {legal: true}
- activate: bob/Surge Engine
  ability: 2
  expect: {legal: false}
---
name: deaths-approach-108
players:
  alice:
    battlefield:
    - card: Marwyn, the Nurturer
      counters: {+1/+1: 3}
    graveyard: [2 Grizzly Bears]
  bob:
    battlefield:
    - {card: Death's Approach, attached_to: 'Marwyn, the Nurturer'}
    graveyard: [Grizzly Bears]
questions:
- tap: Marwyn, the Nurturer
  expect:
    outcomes: [GG]
---
name: danitha-new-benalias-light-335
players:
  alice:
    battlefield: ['Danitha, New Benalia''s Light', 2 Plains]
    graveyard: [Sentinel's Eyes, 2 Forest, Bonesplitter]
  bob:
    battlefield: []
questions:
- pay:
  - {cast: Sentinel's Eyes, alternative: escape}
  - {cast: Bonesplitter, from: graveyard}
  expect: {payable: true}
---
name: geyadrone-dihada-388
players:
  alice:
    battlefield:
    - card: Prodigal Pyromancer
      counters: {corruption: 1}
    - Prodigal Sorcerer
  bob:
    battlefield: [Geyadrone Dihada]
questions:
- activate: Prodigal Pyromancer
  targets: [Geyadrone Dihada]
  expect: {legal: false}
- activate: Prodigal Sorcerer
  targets: [Geyadrone Dihada]
  expect: {legal: true}
---
name: myth-realized-457
players:
  alice:
    battlefield:
    - card: Myth Realized
      counters: {lore: 3, +1/+1: 1}
    - Selvala, Heart of the Wilds
    - Forest
    effects:
    - {card: Diminish, target: Myth Realized, timestamp: 5}
    - {card: Myth Realized, timestamp: 6}
  bob:
    battlefield: []
questions:
- available: alice
  expect: {most: 4}
---
name: danitha-new-benalias-light-335-2
players:
  alice:
    battlefield: ['Muldrotha, the Gravetide', 6 Forest]
  bob:
    battlefield: []
questions:
- pay:
  - {cast: Grizzly Bears, from: graveyard}
  - {cast: Sol Ring, from: graveyard}
  expect: {payable: true}
- pay:
  - {cast: Ornithopter, from: graveyard}
  - {cast: Sol Ring, from: graveyard}
  expect: {payable: true}
- pay:
  - {cast: Ornithopter, from: graveyard}
  - {cast: Grizzly Bears, from: graveyard}
  expect: {payable: true}
- pay:
  - {cast: Ornithopter, from: graveyard}
  - {cast: Grizzly Bears, from: graveyard}
  - {cast: Sol Ring, from: graveyard}
  expect: {payable: false}
---
name: danitha-new-benalias-light-335-3
players:
  alice:
    battlefield: ['Danitha, New Benalia''s Light', Lurrus of the Dream-Den, 6 Forest]
  bob:
    battlefield: []
questions:
- pay:
  - {cast: Bonesplitter, from: graveyard}
  - {cast: Grizzly Bears, from: graveyard}
  expect: {payable: true}
- pay:
  - {cast: Sol Ring, from: graveyard}
  - {cast: Grizzly Bears, from: graveyard}
  expect: {payable: false}
---
name: geyadrone-dihada-388-2
players:
  alice:
    battlefield: [Prodigal Sorcerer]
  bob:
    battlefield: [Troll Ascetic, Grizzly Bears]
questions:
- activate: Prodigal Sorcerer
  targets: [Troll Ascetic]
  expect: {legal: false}
- activate: Prodigal Sorcerer
  targets: [Grizzly Bears]
  expect: {legal: true}
---
name: haldan-avid-arcanist-498
players:
  alice:
    battlefield: ['Haldan, Avid Arcanist', 3 Island]
    exile:
    - card: Bonecrusher Giant
      counters: {fetch: 1}
  bob:
    battlefield: []
    exile:
    - card: Shock
      counters: {fetch: 1}
    - Lightning Bolt
questions:
- cast: Stomp
  from: exile
  expect: {payable: true}
- cast: Bonecrusher Giant
  from: exile
  expect: {payable: false}
- cast: Shock
  from: exile
  expect: {payable: true}
- cast: Lightning Bolt
  from: exile
  expect: {payable: false}
---
name: embodiment-of-agonies-37
players:
  alice:
    battlefield: []
    graveyard: [Rakdos Cackler, Duress, Shock, Lightning Bolt, Ornithopter, Ancestral Vision, Forest, Mulldrifter, Air Elemental]
  bob:
    battlefield: []
questions:
- enters: Embodiment of Agonies
  expect:
    counters: {+1/+1: 6}
---
name: armed-with-proof-561
players:
  alice:
    battlefield:
    - 2 Armed with Proof
    - {card: Clue, attached_to: 'Marwyn, the Nurturer'}
    - Marwyn, the Nurturer
  bob:
    battlefield: []
questions:
- tap: Marwyn, the Nurturer
  expect:
    outcomes: [GGGGG]
- activate: Clue
  ability: equip
  expect:
    total_costs: ['2']
---
name: armored-armadillo-683
players:
  alice:
    battlefield: [Armored Armadillo, 'Selvala, Heart of the Wilds', Forest]
    effects:
    - card: Armored Armadillo
      chosen: {number: 4}
    - Tower Defense
  bob:
    battlefield: []
questions:
- available: alice
  expect: {most: 4}
---
name: syr-gwyn-hero-of-ashvale-756
players:
  alice:
    battlefield: ['Syr Gwyn, Hero of Ashvale', Loxodon Warhammer, Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Loxodon Warhammer
  ability: 2
  targets: ['Syr Gwyn, Hero of Ashvale']
  expect:
    total_costs: ['0']
    legal: true
- activate: Loxodon Warhammer
  ability: 2
  targets: [Grizzly Bears]
  expect: {legal: false}
---
name: stubborn-burrowfiend-886
players:
  alice:
    battlefield: [Stubborn Burrowfiend, 'Selvala, Heart of the Wilds', Forest]
    effects:
    - card: Stubborn Burrowfiend
      chosen: {number: 3}
    graveyard: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- available: alice
  expect: {most: 5}
---
name: blood-chin-fanatic-953
players:
  alice:
    battlefield:
    - Blood-Chin Fanatic
    - 2 Swamp
    - card: Oreskos Swiftclaw
      counters: {+1/+1: 2}
  bob:
    battlefield: []
questions:
- activate: Blood-Chin Fanatic
  targets: [bob]
  expect:
    life: {alice: 25, bob: 15}
---
name: the-biblioplex-961
players:
  alice:
    battlefield: [The Biblioplex, 2 Island]
    hand: [7 Forest]
  bob:
    battlefield: [The Biblioplex, 2 Island]
    hand: [3 Forest]
questions:
- activate: alice/The Biblioplex
  ability: 2
  expect: {legal: true}
- activate: bob/The Biblioplex
  ability: 2
  expect: {legal: false}
---
name: scrap-welder-1004
players:
  alice:
    battlefield: [Scrap Welder, Mind Stone]
    graveyard: [Fellwar Stone, Sol Ring]
  bob:
    battlefield: []
questions:
- activate: Scrap Welder
  x: 2
  targets: [Fellwar Stone]
  expect: {legal: false}
- activate: Scrap Welder
  x: 2
  targets: [Sol Ring]
  expect: {legal: true}
---
name: bloodtithe-harvester-950
players:
  alice:
    battlefield:
    - card: Marwyn, the Nurturer
      counters: {+1/+1: 4}
  bob:
    battlefield: [3 Blood token]
    effects:
    - card: Bloodtithe Harvester
      target: Marwyn, the Nurturer
      chosen: {number: 2}
questions:
- tap: Marwyn, the Nurturer
  expect:
    outcomes: [GGG]
---
name: finale-of-devastation-1067
players:
  alice:
    battlefield:
    - {card: 'Marwyn, the Nurturer', entered_this_turn: true}
    effects:
    - card: Finale of Devastation
      chosen: {number: 10}
  bob:
    battlefield: []
questions:
- tap: Marwyn, the Nurturer
  expect:
    outcomes: [GGGGGGGGGGG]
---
name: evil-twin-1084
players:
  alice:
    battlefield:
    - {card: Evil Twin, copy_of: Llanowar Elves}
    - Island
    - Swamp
  bob:
    battlefield: []
questions:
- could_produce: Evil Twin
  expect:
    types: [G]
- activate: Evil Twin
  ability: 2
  expect:
    total_costs: [UB]
    legal: true
