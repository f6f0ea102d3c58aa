# The targets that an activation needs, and other limits that rulings spell out. The boards are model-labelled.
name: target-needed
players:
  alice:
    battlefield:
    - card: Wickerbough Elder
      counters: {-1/-1: 1}
    - Forest
  bob:
    battlefield: [Sol Ring]
questions:
- activate: Wickerbough Elder
  expect: {legal: true}
- activate: Wickerbough Elder
  targets: [Sol Ring]
  expect: {legal: true}
- activate: Wickerbough Elder
  targets: [Forest]
  expect:
    legal: false
    total_costs: [G]
- activate: Wickerbough Elder
  targets: []
  expect: {legal: false}
---
name: target-chosen-before-the-cost
players:
  alice:
    battlefield: [Bonecaller Cleric, Tortured Existence, 4 Swamp]
    hand: [Grizzly Bears]
  bob:
    graveyard: [Hill Giant]
questions:
- activate: Bonecaller Cleric
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
- activate: Tortured Existence
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
- pay:
  - {activate: Bonecaller Cleric}
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-in-a-graveyard
players:
  alice:
    battlefield: [Bonecaller Cleric, 4 Swamp]
    graveyard: [Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Bonecaller Cleric
  expect: {legal: true}
---
name: target-of-no-chosen-type
players:
  alice:
    battlefield:
    - card: Kindred Boon
      chosen: {creature_type: none}
    - Grizzly Bears
    - 2 Plains
  bob:
    battlefield:
    - card: Kindred Boon
      chosen: {creature_type: Bear}
    - Grizzly Bears
    - 2 Plains
questions:
- activate: alice/Kindred Boon
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
- activate: bob/Kindred Boon
  expect: {legal: true}
---
name: target-with-shroud
players:
  alice:
    battlefield:
    - Bonesplitter
    - Grizzly Bears
    - {card: Lightning Greaves, attached_to: Grizzly Bears}
    - Plains
  bob:
    battlefield: []
questions:
- activate: Bonesplitter
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-with-hexproof
players:
  alice:
    battlefield: [Icy Manipulator, Plains]
  bob:
    battlefield: [Gladecover Scout, Bonesplitter, Plains]
questions:
- activate: Icy Manipulator
  targets: [Gladecover Scout]
  expect: {legal: false}
- activate: Bonesplitter
  expect: {legal: true}
---
name: target-with-protection
players:
  alice:
    battlefield: [Bonesplitter, Tel-Jilad Chosen, Plains]
  bob:
    battlefield: []
questions:
- activate: Bonesplitter
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-of-a-kind-of-equip
players:
  alice:
    battlefield: [Blackblade Reforged, 'Luxior, Giada''s Gift', Grizzly Bears, 7 Plains]
  bob:
    battlefield: []
questions:
- activate: Blackblade Reforged
  ability: 1
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
- activate: Blackblade Reforged
  ability: 2
  expect: {legal: true}
- activate: Luxior, Giada's Gift
  ability: 1
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-planeswalker-to-equip
players:
  alice:
    battlefield: ['Luxior, Giada''s Gift', Jace Beleren, Plains]
  bob:
    battlefield: []
questions:
- activate: Luxior, Giada's Gift
  ability: 1
  expect: {legal: true}
---
name: targets-as-many-as-x
players:
  alice:
    battlefield: [Candelabra of Tawnos, Plains, 2 Sol Ring]
  bob:
    battlefield: []
questions:
- activate: Candelabra of Tawnos
  x: 1
  expect: {legal: true}
- activate: Candelabra of Tawnos
  x: 2
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-measured-by-x
players:
  alice:
    battlefield: [Deepfire Elemental, 9 Swamp]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Deepfire Elemental
  x: 4
  expect: {legal: true}
- activate: Deepfire Elemental
  x: 3
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-with-flying
players:
  alice:
    battlefield: [Grapeshot Catapult]
  bob:
    battlefield: [Grizzly Bears]
questions:
- activate: Grapeshot Catapult
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-given-flying
players:
  alice:
    battlefield: [Grapeshot Catapult]
  bob:
    battlefield: [Grizzly Bears, Levitation]
questions:
- activate: Grapeshot Catapult
  expect: {legal: true}
---
name: target-by-power
players:
  alice:
    battlefield: [Intrepid Hero]
  bob:
    battlefield: [Hill Giant, Glorious Anthem]
questions:
- activate: Intrepid Hero
  expect: {legal: true}
---
name: target-too-weak
players:
  alice:
    battlefield: [Intrepid Hero]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Intrepid Hero
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: target-on-the-stack-is-presumed
players:
  alice:
    battlefield: [Sigil Tracer, Fugitive Wizard, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Sigil Tracer
  expect: {legal: true}
---
name: target-that-is-optional
players:
  alice:
    battlefield:
    - {card: 'Teferi, Time Raveler'}
  bob:
    battlefield: []
questions:
- activate: Teferi, Time Raveler
  ability: '-3'
  expect: {legal: true}
---
name: two-different-targets
players:
  alice:
    battlefield: [Ulvenwald Tracker, 2 Forest]
  bob:
    battlefield: []
questions:
- activate: Ulvenwald Tracker
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: no-upkeep
players:
  alice:
    battlefield: [Hell's Caretaker, Grizzly Bears, Mind Stone, 3 Island]
    graveyard: [Hill Giant]
    hand: [Sky Hussar]
  bob:
    battlefield: [Eon Hub]
questions:
- activate: Hell's Caretaker
  expect: {legal: false}
- activate: Mind Stone
  ability: 2
  expect: {legal: true}
---
name: an-upkeep
players:
  alice:
    battlefield: [Hell's Caretaker, Grizzly Bears]
    graveyard: [Hill Giant]
  bob:
    battlefield: [Gibbering Descent]
questions:
- activate: Hell's Caretaker
  expect: {legal: true}
---
name: no-upkeep-with-no-hand
players:
  alice:
    battlefield: [Hell's Caretaker, Grizzly Bears, Gibbering Descent]
    graveyard: [Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Hell's Caretaker
  expect: {legal: false}
---
name: x-of-encore-and-of-scavenge
players:
  alice:
    battlefield: [Wire Surgeons, 'Varolz, the Scar-Striped', 6 Swamp]
    graveyard: [Walking Ballista]
  bob:
    battlefield: []
questions:
- activate: Walking Ballista
  ability: encore
  x: 3
  expect:
    legal: true
    total_costs: ['6']
- activate: Walking Ballista
  ability: encore
  expect:
    total_costs: ['0']
- activate: Walking Ballista
  ability: scavenge
  x: 3
  expect:
    total_costs: ['0']
---
name: no-morph-cost-after-a-spell
players:
  alice:
    battlefield:
    - {card: Willbender, face_down: true}
    - 2 Island
    effects:
    - {card: Dance of the Skywise, target: Willbender}
  bob:
    battlefield: []
questions:
- activate: Willbender
  ability: turn_face_up
  expect: {legal: false}
---
name: no-morph-cost-under-humility
players:
  alice:
    battlefield:
    - {card: Willbender, face_down: true}
    - 2 Island
  bob:
    battlefield: [Humility]
questions:
- activate: Willbender
  ability: turn_face_up
  expect: {legal: false}
---
name: animated-if-no-creature
players:
  alice:
    battlefield:
    - card: Forest
      entered_this_turn: true
      counters: {+1/+1: 2}
    effects:
    - {card: Tawnos's Tinkering, target: Forest}
  bob:
    battlefield: []
questions:
- tap: Forest
  expect: {legal: false}
---
name: two-kickers
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- enters: Anavolver
  kicked: 2
  expect:
    counters: {+1/+1: 3}
- enters: Anavolver
  expect:
    counters: {}
---
name: a-copy-that-costs-less
players:
  alice:
    effects: [God-Eternal Kefnet]
    battlefield: [God-Eternal Kefnet, Island]
  bob:
    battlefield: []
questions:
- cast: Divination
  expect:
    payable: true
    total_costs: [U]
---
name: an-adventure-from-the-graveyard
players:
  alice:
    battlefield: [2 Swamp, 2 Forest]
    graveyard: [Mosswood Dreadknight]
    effects: [Mosswood Dreadknight]
  bob:
    battlefield: []
questions:
- cast: Dread Whispers
  from: graveyard
  expect: {payable: true}
- cast: Mosswood Dreadknight
  from: graveyard
  expect: {payable: false}
---
name: not-turned-face-up
players:
  alice:
    battlefield: [Karlov Watchdog]
  bob:
    battlefield:
    - {card: Willbender, face_down: true}
    - 2 Island
questions:
- activate: Willbender
  ability: turn_face_up
  expect: {legal: false}
---
name: turned-face-up-on-another-turn
active_player: bob
players:
  alice:
    battlefield: [Karlov Watchdog]
  bob:
    battlefield:
    - {card: Willbender, face_down: true}
    - 2 Island
questions:
- activate: Willbender
  ability: turn_face_up
  expect: {legal: true}
---
name: worn-out-by-its-cost
players:
  alice:
    battlefield: [Devoted Druid]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Devoted Druid, ability: 2}
  - {activate: Devoted Druid, ability: 2}
  expect: {payable: true}
- pay:
  - {activate: Devoted Druid, ability: 2}
  - {activate: Devoted Druid, ability: 2}
  - {activate: Devoted Druid, ability: 2}
  expect: {payable: false}
---
name: not-worn-out
players:
  alice:
    battlefield: [Devoted Druid, Vizier of Remedies]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Devoted Druid, ability: 2}
  - {activate: Devoted Druid, ability: 2}
  - {activate: Devoted Druid, ability: 2}
  expect: {payable: true}
---
name: graveyards-cannot-be-targeted
players:
  alice:
    battlefield: [Bonecaller Cleric, Deathrite Shaman, 4 Swamp]
    graveyard: [Hill Giant, Forest]
  bob:
    battlefield: [Ground Seal]
questions:
- activate: Bonecaller Cleric
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
- available: alice
  expect: {most: 4}
---
name: not-the-target-of-opponents
players:
  alice:
    battlefield: [Icy Manipulator, Plains]
  bob:
    battlefield: ['Shanna, Sisay''s Legacy', Bonesplitter, Plains]
questions:
- activate: Icy Manipulator
  targets: ['Shanna, Sisay''s Legacy']
  expect: {legal: false}
- activate: Bonesplitter
  expect: {legal: true}
---
name: the-x-of-an-effect
players:
  alice:
    battlefield:
    - card: Chimeric Staff
      counters: {-1/-1: 1}
    effects:
    - card: Chimeric Staff
      chosen: {number: 4}
  bob:
    battlefield: []
questions:
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [7GG]
---
name: minus-x
players:
  alice:
    battlefield: [Colossal Dreadmaw]
  bob:
    effects:
    - card: Toxic Deluge
      chosen: {number: 2}
questions:
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [6GG]
---
name: leave-for-each-of-those-cards
players:
  alice:
    battlefield: [3 Island]
    effects:
    - card: Suspend Aggression
      exiled: [Divination]
  bob:
    battlefield: []
questions:
- cast: Divination
  from: exile
  expect: {payable: true}
---
name: leave-during-any-turn
players:
  alice:
    battlefield: [3 Mountain]
    effects:
    - card: Robber of the Rich
      exiled: [Divination]
  bob:
    battlefield: []
questions:
- cast: Divination
  from: exile
  expect: {payable: true}
---
name: damage-to-creatures-alone
players:
  alice:
    battlefield: [Whiptongue Hydra, Scattershot Archer]
  bob:
    battlefield: []
questions:
- activate: Scattershot Archer
  expect:
    life: {alice: 20, bob: 20}
---
name: draws-and-loses-life
players:
  alice:
    battlefield:
    - card: Ob Nixilis, the Adversary
      counters: {loyalty: 7}
  bob:
    battlefield: []
questions:
- activate: Ob Nixilis, the Adversary
  ability: '-7'
  targets: [bob]
  expect:
    life: {alice: 20, bob: 13}
---
name: a-gain-that-is-replaced-pays
players:
  alice:
    battlefield: [Forest]
  bob:
    battlefield: [Sulfuric Vortex]
questions:
- cast: Invigorate
  alternative: other
  expect: {payable: true}
---
name: a-gain-that-is-replaced-is-none
players:
  alice:
    battlefield: [Fountain of Youth, 2 Plains]
  bob:
    battlefield: [Sulfuric Vortex]
questions:
- activate: Fountain of Youth
  expect:
    life: {alice: 20, bob: 20}
---
name: the-first-foretell-is-free
players:
  alice:
    battlefield: [Ranar the Ever-Watchful]
    hand: [Demon Bolt, Behold the Multiverse]
  bob:
    battlefield: []
questions:
- activate: Demon Bolt
  ability: foretell
  expect:
    legal: true
    total_costs: ['0']
- pay:
  - {activate: Demon Bolt, ability: foretell}
  - {activate: Behold the Multiverse, ability: foretell}
  expect: {payable: false}
---
name: leave-otherwise
players:
  alice:
    battlefield: [3 Island]
    effects:
    - card: Bruse Tarl, Roving Rancher
      exiled: [Divination]
  bob:
    battlefield: []
questions:
- cast: Divination
  from: exile
  expect: {payable: true}
---
name: a-god-does-not-count-itself
players:
  alice:
    battlefield: [Goblin Chainwhirler, 'Grumgully, the Generous']
  bob:
    battlefield: []
questions:
- enters: Purphoros, God of the Forge
  expect:
    counters: {}
---
name: a-god-among-enough-devotion
players:
  alice:
    battlefield: [Goblin Chainwhirler, Goblin Piker, 'Grumgully, the Generous']
  bob:
    battlefield: []
questions:
- enters: Purphoros, God of the Forge
  expect:
    counters: {+1/+1: 1}
---
name: a-god-of-two-colors
players:
  alice:
    battlefield: [Leatherback Baloth, Grizzly Bears, 'Grumgully, the Generous']
  bob:
    battlefield: []
questions:
- enters: Karametra, God of Harvests
  expect:
    counters: {}
---
name: metalcraft-without-the-entrant
players:
  alice:
    battlefield: [2 Bonesplitter, 'Grumgully, the Generous']
  bob:
    battlefield: [3 Bonesplitter, 'Grumgully, the Generous']
questions:
- enters: Rusted Relic
  expect:
    counters: {}
- enters: Rusted Relic
  by: bob
  expect:
    counters: {+1/+1: 1}
---
name: counters-on-any-creature
players:
  alice:
    battlefield: [Wandering Mage, 4 Swamp]
  bob:
    battlefield: [Wandering Mage, Llanowar Elves, 4 Swamp]
questions:
- pay:
  - {activate: alice/Wandering Mage, ability: 3}
  - {activate: alice/Wandering Mage, ability: 3}
  - {activate: alice/Wandering Mage, ability: 3}
  - {activate: alice/Wandering Mage, ability: 3}
  expect: {payable: false}
- pay:
  - {activate: bob/Wandering Mage, ability: 3}
  - {activate: bob/Wandering Mage, ability: 3}
  - {activate: bob/Wandering Mage, ability: 3}
  - {activate: bob/Wandering Mage, ability: 3}
  by: bob
  expect: {payable: true}
---
name: target-no-larger-than-the-counters
players:
  alice:
    battlefield:
    - card: Simic Manipulator
      counters: {+1/+1: 2}
  bob:
    battlefield: [Hill Giant, Grizzly Bears]
questions:
- activate: Simic Manipulator
  targets: [Hill Giant]
  expect: {legal: false}
- activate: Simic Manipulator
  targets: [Grizzly Bears]
  expect: {legal: true}
---
name: target-no-larger-than-a-count
players:
  alice:
    battlefield: [Vedalken Shackles, 2 Island]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Vedalken Shackles
  expect: {assumes: ["The ability has a legal target, though the board shows none for certain (`targets` says otherwise)."]}
---
name: no-morph-cost-under-blood-moon
players:
  alice:
    battlefield:
    - {card: Zoetic Cavern, face_down: true}
    - 2 Island
  bob:
    battlefield: [Blood Moon]
questions:
- activate: Zoetic Cavern
  ability: turn_face_up
  expect: {legal: false}
---
name: leave-for-red-spells-alone
players:
  alice:
    battlefield: ['Chandra, Dressed to Kill', 7 Mountain]
    effects:
    - card: Chandra, Dressed to Kill
      ability: '-7'
      exiled: [Blitz Automaton]
  bob:
    battlefield: []
questions:
- cast: Blitz Automaton
  from: exile
  additional: [prototype]
  expect:
    payable: true
    total_costs: [2R]
- cast: Blitz Automaton
  from: exile
  expect: {payable: false}
---
name: symbols-among-permanents
players:
  alice:
    battlefield: [Primalcrux]
  bob:
    battlefield: []
questions:
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [4GG]
---
name: symbols-in-a-graveyard
players:
  alice:
    battlefield: [Umbra Stalker]
    graveyard: [Rakdos Guildmage]
  bob:
    battlefield: []
questions:
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [8GG]
---
name: symbols-of-each-creature
players:
  alice:
    battlefield: [Light from Within, White Knight, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [4GG]
---
name: a-count-that-was-fixed
players:
  alice:
    battlefield: [Grizzly Bears, Forest, Island, Swamp]
    effects:
    - card: Tromp the Domains
      chosen: {number: 1}
  bob:
    battlefield: []
questions:
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [7GG]
---
name: no-gain-for-the-rest-of-the-game
players:
  alice:
    battlefield: [Forest, Stigma Lasher]
    effects:
    - {card: Stigma Lasher, target: bob}
  bob:
    battlefield: []
questions:
- cast: Invigorate
  alternative: other
  expect: {payable: false}
---
name: an-x-that-is-not-read
players:
  alice:
    battlefield:
    - {card: Cactus Preserve, entered_this_turn: true}
    - Forest
    effects:
    - card: Cactus Preserve
      chosen: {number: 3}
  bob:
    battlefield: []
questions:
- tap: Cactus Preserve
  expect: {legal: false}
- cast: Ghalta, Primal Hunger
  expect:
    total_costs: [7GG]
---
name: each-borrowed-ability-once
players:
  alice:
    battlefield: ['Mairsil, the Pretender', 2 Mountain]
    exile:
    - card: Shivan Dragon
      counters: {cage: 1}
  bob:
    battlefield: []
questions:
- activate: Mairsil, the Pretender
  expect: {legal: true}
- pay:
  - {activate: 'Mairsil, the Pretender'}
  - {activate: 'Mairsil, the Pretender'}
  expect: {payable: false}
---
name: each-borrowed-mana-ability-once
players:
  alice:
    battlefield: ['Mairsil, the Pretender', 3 Grizzly Bears]
    exile:
    - card: Ashnod's Altar
      counters: {cage: 1}
  bob:
    battlefield: []
questions:
- available: alice
  expect: {most: 2}
---
name: a-secret-choice-that-was-not-made-cannot-be-revealed
players:
  alice:
    battlefield:
    - card: Guardian Archon
      chosen: {player: none}
  bob:
    battlefield: []
questions:
- activate: Guardian Archon
  expect: {legal: false}
---
name: a-secret-choice-is-taken-to-have-been-made
players:
  alice:
    battlefield: [Guardian Archon]
  bob:
    battlefield: []
questions:
- activate: Guardian Archon
  expect: {legal: true}
---
name: a-secret-choice-that-was-made-can-be-revealed
players:
  alice:
    battlefield:
    - card: Stalking Leonin
      chosen: {player: bob}
  bob:
    battlefield:
    - card: Hill Giant
      status: [attacking]
questions:
- activate: Stalking Leonin
  expect: {legal: true}
---
name: mana-of-the-third-resolution-comes-once
players:
  alice:
    battlefield:
    - card: Soulbright Seeker
      status: [resolved_twice]
    - Mountain
  bob:
    battlefield: []
questions:
- available: alice
  expect: {most: 4}
---
name: earlier-resolutions-are-named-as-left-unused
players:
  alice:
    battlefield: [Soulbright Flamekin, 6 Mountain]
  bob:
    battlefield: []
questions:
- available: alice
  expect:
    most: 6
    left_unused: [Soulbright Flamekin]
---
name: a-card-is-revealed-before-it-is-cast
players:
  alice:
    battlefield: [Metalworker]
    hand: [Mind Stone]
  bob:
    battlefield: []
questions:
- cast: Mind Stone
  expect: {payable: false, payable_prepared: true}
---
name: a-card-to-be-cast-is-revealed-only-once
players:
  alice:
    battlefield: [Metalworker]
    hand: [Palladium Myr]
  bob:
    battlefield: []
questions:
- cast: Palladium Myr
  expect: {payable: false, payable_prepared: false}
---
name: a-spell-is-revealed-beside-the-rest-of-the-hand
players:
  alice:
    battlefield: [Metalworker]
    hand: [Juggernaut, Sol Ring]
  bob:
    battlefield: []
questions:
- cast: Juggernaut
  expect: {payable: false, payable_prepared: true}
---
name: a-spell-of-another-kind-is-not-revealed
players:
  alice:
    battlefield: [Metalworker, Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: false, payable_prepared: false}
---
name: a-spell-from-exile-is-not-revealed
players:
  alice:
    battlefield: [Metalworker]
    exile: [Mind Stone]
  bob:
    battlefield: []
questions:
- cast: Mind Stone
  from: exile
  expect: {payable: false, payable_prepared: false}
---
name: several-spells-are-revealed-together
players:
  alice:
    battlefield: [Metalworker]
    hand: [Sol Ring, Palladium Myr]
  bob:
    battlefield: []
questions:
- pay: [Palladium Myr, Sol Ring]
  expect: {payable: false, payable_prepared: true}
---
name: a-spell-is-revealed-for-its-power
players:
  alice:
    battlefield: [Sacellum Godspeaker, 5 Forest]
    hand: [Craw Wurm]
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  expect: {payable: false, payable_prepared: true}
---
name: life-of-x-is-not-needed
players:
  alice:
    battlefield: [Springjack Pasture, Mountain Goat]
  bob:
    battlefield: []
questions:
- pay: '{G}{B/P}'
  expect: {payable: true}
---
name: life-of-x-is-gained-in-time
players:
  alice:
    battlefield: [Springjack Pasture, Mountain Goat]
    life: 1
  bob:
    battlefield: []
questions:
- pay: '{G}{B/P}'
  expect: {payable: true}
---
name: life-of-x-beside-too-little-mana
players:
  alice:
    battlefield: [Springjack Pasture]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect: {payable: false}
---
name: life-of-x-is-no-more-than-x
players:
  alice:
    battlefield: [Springjack Pasture, Mountain Goat]
    life: 2
  bob:
    battlefield: []
questions:
- pay: '{G}{B/P}{B/P}'
  expect: {payable: false}
---
name: identical-copies-are-activated-in-turn
players:
  alice:
    battlefield: [2 Mind Stone, 2 Forest]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Mind Stone, ability: 2}
  - {activate: Mind Stone, ability: 2}
  expect: {payable: true}
---
name: no-more-copies-are-activated-than-there-are
players:
  alice:
    battlefield: [2 Mogg Fanatic]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Mogg Fanatic}
  - {activate: Mogg Fanatic}
  - {activate: Mogg Fanatic}
  expect: {payable: false}
---
name: an-id-names-the-same-copy-each-time
players:
  alice:
    battlefield:
    - {card: Mogg Fanatic, id: it}
    - Mogg Fanatic
  bob:
    battlefield: []
questions:
- pay:
  - {activate: it}
  - {activate: it}
  expect: {payable: false}
---
name: identical-cards-in-the-hand-are-cycled-in-turn
players:
  alice:
    battlefield: [4 Forest]
    hand: [2 Hollow One]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Hollow One}
  - {activate: Hollow One}
  expect: {payable: true}
---
name: an-opponent-s-copy-is-not-taken
players:
  alice:
    battlefield: [Mogg Fanatic]
  bob:
    battlefield: [Mogg Fanatic]
questions:
- pay:
  - {activate: alice/Mogg Fanatic}
  - {activate: alice/Mogg Fanatic}
  expect: {payable: false}
---
name: a-copy-in-another-zone-is-not-taken
players:
  alice:
    battlefield: [Mogg Fanatic]
    hand: [Mogg Fanatic]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Mogg Fanatic}
  - {activate: Mogg Fanatic}
  expect: {payable: false}
---
name: one-card-is-revealed-for-two-costs
players:
  alice:
    battlefield: [2 Martyr of Spores, 2 Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Martyr of Spores, x: 1}
  - {activate: Martyr of Spores, x: 1}
  expect: {payable: true}
