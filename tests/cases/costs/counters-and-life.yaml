# Counters on entering, and life after an activated ability (CR 119, 120.3, 122.6, 614.12). Model-labelled.
name: Doubling Season doubles what enters
note: >-
  Loyalty, lore and defense too, and only for its controller. Rulings on Doubling Season, 2024-11-08.
players:
  alice:
    battlefield:
      - Doubling Season
  bob:
    battlefield: []
questions:
  - enters: Walking Ballista
    x: 3
    expect: {counters: {"+1/+1": 6}}
  - enters: Jace Beleren
    expect: {counters: {loyalty: 6}}
  - enters: History of Benalia
    expect: {counters: {lore: 2}}
  - enters: Invasion of Zendikar
    expect: {counters: {defense: 6}}
  - enters: Everflowing Chalice
    kicked: 2
    expect: {counters: {charge: 4}}
  - enters: Walking Ballista
    x: 3
    by: bob
    expect: {counters: {"+1/+1": 3}}
---
name: Hardened Scales needs a counter to add to
note: >-
  With X at 0 there is no event. CR 614.7; ruling on Hardened Scales, 2023-09-01.
players:
  alice:
    battlefield:
      - 2 Hardened Scales
  bob:
    battlefield: []
questions:
  - enters: Walking Ballista
    x: 1
    expect: {counters: {"+1/+1": 3}}
  - enters: Walking Ballista
    x: 0
    expect: {counters: {}}
  - enters: Chalice of the Void
    x: 1
    expect: {counters: {charge: 1}}
  - enters: Arcbound Ravager
    expect: {counters: {"+1/+1": 3}}
---
name: Vorinclex doubles and halves
note: >-
  The controller of a permanent puts on the counters that it enters with. CR 122.6a; ruling on Vorinclex, Monstrous
  Raider, 2021-02-05.
players:
  alice:
    battlefield:
      - Vorinclex, Monstrous Raider
  bob:
    battlefield: []
questions:
  - enters: Jace Beleren
    expect: {counters: {loyalty: 6}}
  - enters: Jace Beleren
    by: bob
    expect: {counters: {loyalty: 1}}
---
name: Additional counters
note: >-
  Grumgully adds to non-Humans. A second one is legal to ask about, and gets a counter from the first but none from
  itself. CR 614.12.
players:
  alice:
    battlefield:
      - Grumgully, the Generous
  bob:
    battlefield: []
questions:
  - enters: Walking Ballista
    x: 2
    expect: {counters: {"+1/+1": 3}}
  - enters: Elite Vanguard
    expect: {counters: {}}
  - enters: Grumgully, the Generous
    expect: {counters: {"+1/+1": 1}}
  - enters: Grumgully, the Generous
    by: bob
    expect: {counters: {}}
---
name: Kicker and counts
note: >-
  Nothing counts itself as it enters. CR 614.12.
players:
  alice:
    battlefield:
      - 2 Grizzly Bears
  bob:
    battlefield: []
questions:
  - enters: Kavu Titan
    kicked: true
    expect: {counters: {"+1/+1": 3}}
  - enters: Kavu Titan
    expect: {counters: {}}
  - enters: Kavu Titan
    kicked: 2
    expect: {error: input}
  - enters: Sheriff of Safe Passage
    expect: {counters: {"+1/+1": 3}}
  - enters: Grizzly Bears
    x: 3
    expect: {x: 0, counters: {}}
---
name: Solemnity
note: >-
  It stops counters on creatures, and not on planeswalkers. CR 614.17d.
players:
  alice:
    battlefield:
      - Hardened Scales
  bob:
    battlefield:
      - Solemnity
questions:
  - enters: Walking Ballista
    x: 3
    expect: {x: 3, counters: {}}
  - enters: Jace Beleren
    expect: {counters: {loyalty: 3}}
---
name: Life that is doubled or cannot be gained
note: >-
  The Archive doubles what Alice gains; Bob cannot gain. CR 119.7, 614.1a.
players:
  alice:
    battlefield:
      - Alhammarret's Archive
      - Erebos, God of the Dead
      - Vampire Neonate
      - 2 Swamp
  bob:
    battlefield:
      - Scholar of Athreos
      - 3 Swamp
questions:
  - activate: Vampire Neonate
    expect: {life: {alice: 22, bob: 19}}
  - activate: Scholar of Athreos
    expect: {life: {alice: 19, bob: 20}}
---
name: Life as a cost, and an activation that is not legal
note: >-
  What is paid counts. Nothing happens if it cannot be paid. CR 119.4.
players:
  alice:
    battlefield:
      - Greed
      - Swamp
      - Ancient Tomb
  bob:
    life: 1
    battlefield:
      - Erebos, God of the Dead
      - 2 Swamp
questions:
  - activate: Greed
    expect: {total_costs: ["{B}"], life: {alice: 18, bob: 1}}
  - activate: Ancient Tomb
    expect: {total_costs: ["{0}"], life: {alice: 18, bob: 1}}
  - activate: Erebos, God of the Dead
    expect: {legal: false, life: {alice: 20, bob: 1}}
---
name: A total that cannot change
note: >-
  Alice neither gains nor pays. CR 119.7, 119.8.
players:
  alice:
    battlefield:
      - Platinum Emperion
      - Vampire Neonate
      - Greed
      - 2 Swamp
  bob:
    battlefield: []
questions:
  - activate: Vampire Neonate
    expect: {life: {alice: 20, bob: 19}}
  - activate: Greed
    expect: {legal: false}
---
name: A cost in life that the commanders set
note: >-
  Two colours make it 2 life. CR 903.4.
players:
  alice:
    battlefield:
      - War Room
      - 3 Wastes
    commanders: [Gaddock Teeg]
  bob:
    battlefield: []
questions:
  - activate: War Room
    ability: 2
    expect: {total_costs: ["{3}"], legal: true, life: {alice: 18, bob: 20}}
---
name: Damage with lifelink, doubled
note: >-
  The target is given. CR 120.3a, 120.3f, 614.1a.
players:
  alice:
    battlefield:
      - Prodigal Sorcerer
      - {card: Basilisk Collar, attached_to: Prodigal Sorcerer}
      - Furnace of Rath
  bob:
    battlefield: []
questions:
  - activate: Prodigal Sorcerer
    targets: [bob]
    expect: {life: {alice: 22, bob: 18}}
---
name: Damage to each player in Two-Headed Giant
note: >-
  Each team takes it twice. CR 810.9.
teams: [[alice, bob], [carol, dave]]
players:
  alice:
    battlefield:
      - Pestilence
      - Swamp
  bob:
    battlefield: []
  carol:
    battlefield: []
  dave:
    battlefield: []
questions:
  - activate: Pestilence
    expect: {total_costs: ["{B}"], life: {alice: 28, bob: 28, carol: 28, dave: 28}}
