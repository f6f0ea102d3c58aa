# Official rulings from eight further draws of 100, restated as boards, each named for the card that has the ruling.
# Each draw was at random among the rulings on mana, costs and activation whose cards no test named. Kept here are the
# boards that once missed, and every 25th of the rest. They are model-labelled, and were written before they were run.
name: grafted-wargear-1
players:
  alice:
    battlefield:
    - Grizzly Bears
    - {card: Grafted Wargear, attached_to: Grizzly Bears}
  bob:
    battlefield: []
questions:
- activate: Grafted Wargear
  targets: [Grizzly Bears]
  expect:
    legal: true
    total_costs: ['0']
---
name: young-deathclaws-4
players:
  alice:
    battlefield: [Young Deathclaws]
    graveyard: [Deadbridge Goliath]
  bob:
    battlefield: []
questions:
- activate: Deadbridge Goliath
  ability: 1
  expect:
    total_costs: [4GG]
- activate: Deadbridge Goliath
  ability: 2
  expect:
    total_costs: [2GG]
---
name: bloodlord-of-vaasgoth-25
players:
  alice:
    battlefield: [Bloodlord of Vaasgoth]
  bob:
    this_turn: {damage_taken: 1}
questions:
- enters: Duskhunter Bat
  expect:
    counters: {+1/+1: 1}
- enters: Vampire Outcasts
  expect:
    counters: {+1/+1: 5}
---
name: hex-parasite-37
players:
  alice:
    battlefield: [Hex Parasite, 4 Swamp]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Hex Parasite
  x: 3
  targets: [Hill Giant]
  expect: {legal: true}
---
name: bismuth-mindrender-38
players:
  alice:
    battlefield: [Bismuth Mindrender]
    effects:
    - card: Bismuth Mindrender
      exiled: [Blaze]
  bob:
    battlefield: []
questions:
- cast: Blaze
  from: exile
  expect:
    payable: true
    total_costs: ['0']
    mana_value: 1
---
name: primordial-mist-47
players:
  alice:
    battlefield:
    - Primordial Mist
    - {card: Grizzly Bears, token: true, face_down: true}
  bob:
    battlefield: []
questions:
- activate: Primordial Mist
  expect: {legal: true}
---
name: nihil-spellbomb-69
players:
  alice:
    battlefield: [Nihil Spellbomb]
  bob:
    battlefield: []
questions:
- activate: Nihil Spellbomb
  targets: [bob]
  expect: {legal: true}
---
name: ashling-s-prerogative-74
players:
  alice:
    battlefield:
    - card: Ashling's Prerogative
      chosen: {parity: even}
    - card: Walking Ballista
      summoning_sick: true
      counters: {+1/+1: 1}
    - Cryptolith Rite
  bob:
    battlefield: []
questions:
- tap: Walking Ballista
  expect: {legal: true}
---
name: realm-seekers-85
players:
  alice:
    hand: [Realm Seekers, Shock]
  bob:
    battlefield: []
questions:
- enters: Realm Seekers
  cast: false
  expect:
    counters: {+1/+1: 2}
---
name: agoraphobia-100
players:
  alice:
    battlefield:
    - {card: Agoraphobia, attached_to: bob/Hill Giant}
    - 3 Island
  bob:
    battlefield: [Hill Giant, 3 Island]
questions:
- activate: Agoraphobia
  by: bob
  expect: {legal: false}
- activate: Agoraphobia
  expect: {legal: true}
---
name: unbound-flourishing-111
players:
  alice:
    battlefield: [Unbound Flourishing, 2 Forest]
  bob:
    battlefield: []
questions:
- cast: Endless One
  x: 2
  expect:
    payable: true
    total_costs: ['2']
- enters: Endless One
  x: 2
  expect:
    counters: {+1/+1: 4}
---
name: tayam-luminous-enigma-0
players:
  alice:
    battlefield:
    - Tayam, Luminous Enigma
    - 3 Forest
    - card: Grizzly Bears
      counters: {+1/+1: 2}
    - card: Hill Giant
      counters: {flying: 1}
  bob:
    battlefield: []
questions:
- activate: Tayam, Luminous Enigma
  expect: {legal: true}
---
name: call-for-aid-2
players:
  alice:
    battlefield:
    - {card: Hill Giant, owner: bob}
    - Swamp
    effects:
    - card: Call for Aid
      target: bob
      affects: [Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Village Rites
  expect: {payable: false}
---
name: hama-the-bloodbender-11
players:
  alice:
    battlefield: ['Hama, the Bloodbender', Memnite]
    effects:
    - card: Hama, the Bloodbender
      exiled: [Lightning Strike]
  bob:
    battlefield: []
questions:
- cast: Lightning Strike
  from: exile
  expect:
    payable: true
    total_costs: ['2']
---
name: fortune-thief-13
players:
  alice:
    life: 2
    battlefield: [Fortune Thief, Greed, Swamp]
  bob:
    battlefield: []
questions:
- activate: Greed
  expect:
    legal: true
    life: {alice: 0, bob: 20}
---
name: blue-mage-s-cane-15
players:
  alice:
    battlefield:
    - Grizzly Bears
    - {card: Blue Mage's Cane, attached_to: Grizzly Bears}
    - 3 Island
    effects:
    - card: Blue Mage's Cane
      exiled: [Blaze]
  bob:
    battlefield: []
questions:
- cast: Blaze
  from: exile
  expect:
    total_costs: ['3']
    mana_value: 1
---
name: wardscale-dragon-27
players:
  alice:
    battlefield:
    - card: Wardscale Dragon
      status: [attacking]
  bob:
    battlefield: [Mountain, Prodigal Sorcerer]
questions:
- cast: Shock
  by: bob
  expect: {payable: false}
- activate: Prodigal Sorcerer
  expect: {legal: true}
---
name: starnheim-aspirant-30
players:
  alice:
    battlefield: [2 Starnheim Aspirant]
  bob:
    battlefield: []
questions:
- cast: Serra Angel
  expect:
    total_costs: [WW]
---
name: atzocan-seer-70
players:
  alice:
    battlefield:
    - {card: Atzocan Seer, tapped: true}
    graveyard: [Colossal Dreadmaw]
  bob:
    battlefield: []
questions:
- activate: Atzocan Seer
  ability: 2
  expect: {legal: true}
---
name: temporal-aperture-84
players:
  alice:
    battlefield: [Temporal Aperture, 3 Island]
    effects:
    - card: Temporal Aperture
      exiled: [Capsize]
  bob:
    battlefield: []
questions:
- cast: Capsize
  from: library
  additional: [buyback]
  expect:
    payable: true
    total_costs: ['3']
---
name: kaervek-the-merciless-112
players:
  alice:
    battlefield: [Sapphire Medallion]
  bob:
    battlefield: [Kaervek the Merciless]
questions:
- cast: Mulldrifter
  alternative: evoke
  expect: {mana_value: 5}
---
name: thromok-the-insatiable-124
players:
  alice:
    battlefield: [3 Grizzly Bears]
  bob:
    battlefield: []
questions:
- enters: Thromok the Insatiable
  expect:
    possible_counters:
    - {}
    - {+1/+1: 1}
    - {+1/+1: 4}
    - {+1/+1: 9}
---
name: varragoth-bloodsky-sire-132
players:
  alice:
    battlefield:
    - card: Varragoth, Bloodsky Sire
      status: [attacking]
      entered_this_turn: true
    - 2 Swamp
  bob:
    battlefield: []
questions:
- activate: Varragoth, Bloodsky Sire
  expect: {legal: false}
---
name: ancient-greenwarden-0
players:
  alice:
    battlefield: [Ancient Greenwarden, Forest]
    graveyard: [Tranquil Thicket]
  bob:
    battlefield: []
questions:
- activate: Tranquil Thicket
  ability: cycling
  expect: {legal: false}
---
name: nicol-bolas-dragon-god-2
players:
  alice:
    battlefield:
    - card: Nicol Bolas, Dragon-God
      counters: {loyalty: 4}
      used: true
  bob:
    battlefield:
    - card: Jace Beleren
      counters: {loyalty: 3}
questions:
- activate: Nicol Bolas, Dragon-God
  ability: '+2'
  expect: {legal: false}
---
name: cleaving-reaper-9
players:
  alice:
    battlefield: []
    graveyard: [Cleaving Reaper, Serra Angel]
    this_turn: {creatures_entered: 1}
  bob:
    battlefield: []
questions:
- activate: Cleaving Reaper
  expect: {legal: true}
---
name: eye-of-duskmantle-19
players:
  alice:
    battlefield: [Eye of Duskmantle, 4 Island]
    graveyard: [Burst Lightning]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  from: graveyard
  kicked: true
  expect:
    total_costs: ['4']
---
name: cavern-hoard-dragon-32
teams:
- [alice, carol]
- [bob, dave]
players:
  alice:
    battlefield: []
  bob:
    battlefield: [3 Ornithopter]
  carol:
    battlefield: []
  dave:
    battlefield: []
questions:
- cast: Cavern-Hoard Dragon
  expect:
    total_costs: [4RR]
---
name: derevi-empyrial-tactician-33
players:
  alice:
    battlefield: ['Derevi, Empyrial Tactician', 2 Savannah, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Derevi, Empyrial Tactician
  ability: 1
  expect: {legal: false}
---
name: verazol-the-split-current-65
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- enters: Verazol, the Split Current
  x: 1
  spent: GGGUU
  expect:
    counters: {+1/+1: 5}
---
name: ignite-the-future-66
players:
  alice:
    effects:
    - card: Ignite the Future
      exiled: [Shock]
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Shock
  from: exile
  alternative: none
  expect:
    payable: false
    total_costs: [R]
---
name: wall-of-limbs-90
players:
  alice:
    battlefield:
    - card: Wall of Limbs
      counters: {+1/+1: 3}
    - 7 Swamp
  bob:
    battlefield: []
questions:
- activate: Wall of Limbs
  targets: [bob]
  expect:
    life: {alice: 20, bob: 17}
---
name: command-beacon-96
players:
  alice:
    battlefield: [Plains]
    hand: ['Isamaru, Hound of Konda']
    commanders: ['Isamaru, Hound of Konda']
  bob:
    battlefield: []
questions:
- cast: Isamaru, Hound of Konda
  from: hand
  commander_casts: 2
  expect:
    payable: true
    total_costs: [W]
---
name: the-enigma-jewel-116
players:
  alice:
    battlefield: [The Enigma Jewel, 7 Island, 4 Prodigal Sorcerer]
  bob:
    battlefield: []
questions:
- activate: The Enigma Jewel
  ability: craft
  expect: {legal: true}
---
name: falkenrath-aristocrat-0
players:
  alice:
    battlefield: [Falkenrath Aristocrat]
  bob:
    battlefield: []
questions:
- activate: Falkenrath Aristocrat
  expect: {legal: true}
---
name: prison-barricade-19
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- enters: Prison Barricade
  kicked: true
  expect:
    counters: {+1/+1: 1}
---
name: basandra-22
players:
  alice:
    battlefield:
    - card: Basandra, Battle Seraph
      status: [attacking]
    - Mountain
  bob:
    battlefield: []
questions:
- activate: Basandra, Battle Seraph
  expect: {legal: true}
- cast: Shock
  expect: {payable: false}
---
name: luminarch-ascension-35
active_player: bob
players:
  alice:
    battlefield:
    - card: Luminarch Ascension
      counters: {quest: 4}
    - 2 Plains
  bob:
    battlefield: []
questions:
- activate: Luminarch Ascension
  expect: {legal: true}
---
name: spoils-of-war-44
players:
  alice:
    battlefield: [5 Swamp, Grizzly Bears]
  bob:
    graveyard: [Sol Ring, Hill Giant, Shock]
questions:
- cast: Spoils of War
  expect:
    total_costs: [2B]
- cast: Spoils of War
  x: 3
  expect: {payable: false}
---
name: tetzimoc-primal-death-46
players:
  alice:
    battlefield: [2 Swamp]
    hand: ['Tetzimoc, Primal Death']
  bob:
    battlefield: [Hill Giant]
questions:
- pay:
  - {activate: 'Tetzimoc, Primal Death'}
  - {activate: 'Tetzimoc, Primal Death'}
  expect: {payable: true}
---
name: kasmina-enigma-sage-64
players:
  alice:
    battlefield:
    - card: Kasmina, Enigma Sage
      counters: {loyalty: 2}
    - card: Garruk Wildspeaker
      id: a
      counters: {loyalty: 3}
    - card: Liliana of the Veil
      id: b
      counters: {loyalty: 3}
      used: [1]
  bob:
    battlefield: []
questions:
- activate: a
  ability: '+2'
  expect: {legal: true}
- activate: b
  ability: '+2'
  expect: {legal: false}
---
name: march-of-otherworldly-light-71
players:
  alice:
    hand: [2 Savannah Lions]
  bob:
    battlefield: []
questions:
- cast: March of Otherworldly Light
  x: 6
  expect:
    total_costs: [6W, 4W, 2W]
---
name: emissary-of-grudges-106
players:
  alice:
    battlefield:
    - card: Emissary of Grudges
      chosen: {player: bob}
  bob:
    battlefield: []
questions:
- activate: Emissary of Grudges
  expect: {legal: true}
---
name: yuriko-the-tiger-s-shadow-113
players:
  alice:
    battlefield:
    - Island
    - Swamp
    - card: Ornithopter
      status: [attacking]
    commanders: ['Yuriko, the Tiger''s Shadow']
  bob:
    battlefield: []
questions:
- activate: Yuriko, the Tiger's Shadow
  expect:
    legal: true
    total_costs: [UB]
---
name: anthousa-setessan-hero-117
players:
  alice:
    battlefield:
    - Anthousa, Setessan Hero
    - {card: Forest, summoning_sick: true}
    effects:
    - {card: 'Anthousa, Setessan Hero', target: Forest}
  bob:
    battlefield: []
questions:
- tap: Forest
  expect: {legal: false}
---
name: drought-120
players:
  alice:
    battlefield: [Drought, Pestilence, Sol Ring, 2 Bog Initiate]
  bob:
    battlefield: []
questions:
- activate: Pestilence
  expect: {legal: false}
---
name: cruel-sadist-0
players:
  alice:
    battlefield:
    - card: Cruel Sadist
      counters: {+1/+1: 2}
    - 3 Swamp
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Cruel Sadist
  ability: 2
  x: 2
  expect: {legal: true}
---
name: master-biomancer-1
players:
  alice:
    battlefield:
    - card: Master Biomancer
      counters: {+1/+1: 1}
  bob:
    battlefield: []
questions:
- enters: Grizzly Bears
  expect:
    counters: {+1/+1: 3}
---
name: xantcha-sleeper-agent-31
players:
  alice:
    battlefield:
    - {card: 'Xantcha, Sleeper Agent', owner: bob}
    - 3 Swamp
  bob:
    battlefield: []
questions:
- activate: Xantcha, Sleeper Agent
  expect:
    legal: true
    life: {alice: 18, bob: 20}
---
name: waker-of-waves-32
players:
  alice:
    battlefield: [Waker of Waves, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Waker of Waves
  ability: 1
  expect: {legal: false}
---
name: hope-of-ghirapur-42
players:
  alice:
    effects:
    - {card: Hope of Ghirapur, target: bob}
  bob:
    battlefield: [2 Forest]
questions:
- cast: Grizzly Bears
  by: bob
  expect: {payable: true}
- cast: Giant Growth
  by: bob
  expect: {payable: false}
---
name: greater-stone-spirit-45
players:
  alice:
    battlefield: [Greater Stone Spirit, Mountain]
    effects:
    - {card: Greater Stone Spirit, target: bob/Hill Giant}
  bob:
    battlefield: [Hill Giant, Mountain]
questions:
- activate: Hill Giant
  expect: {legal: true}
- activate: Hill Giant
  by: alice
  expect: {legal: false}
---
name: perch-protection-50
players:
  alice:
    battlefield: [Polluted Delta]
    effects: [Perch Protection]
  bob:
    battlefield: [Forest]
questions:
- activate: Polluted Delta
  expect: {legal: false}
- cast: Invigorate
  by: bob
  alternative: other
  expect: {payable: false}
---
name: lilypad-village-55
players:
  alice:
    battlefield: [Lilypad Village, Island]
    graveyard: [Storm Crow]
    this_turn: {creatures_entered: 1}
  bob:
    battlefield: []
questions:
- activate: Lilypad Village
  ability: 3
  expect: {legal: true}
---
name: axgard-braggart-65
players:
  alice:
    battlefield:
    - card: Axgard Braggart
      status: [attacked]
    - 2 Plains
  bob:
    battlefield: []
questions:
- activate: Axgard Braggart
  expect: {legal: true}
---
name: azorius-arrester-87
players:
  alice:
    battlefield: [Azorius Arrester]
    effects:
    - {card: Azorius Arrester, target: bob/Llanowar Elves}
  bob:
    battlefield: [Llanowar Elves]
questions:
- tap: Llanowar Elves
  expect: {legal: false}
---
name: kaito-bane-of-nightmares-103
players:
  alice:
    battlefield:
    - card: Fencing Ace
      status: [attacking]
    - 3 Underground Sea
    hand: ['Kaito, Bane of Nightmares']
  bob:
    battlefield: []
questions:
- activate: Kaito, Bane of Nightmares
  ability: ninjutsu
  expect: {legal: true}
---
name: gandalf-of-the-secret-fire-107
players:
  alice:
    battlefield: [Gandalf of the Secret Fire]
    effects:
    - card: Gandalf of the Secret Fire
      exiled: [Thrill of Possibility]
  bob:
    battlefield: []
questions:
- cast: Thrill of Possibility
  from: exile
  alternative: suspend
  expect: {payable: false}
---
name: boiling-earth-114
players:
  alice:
    battlefield:
    - card: Forest
      counters: {+1/+1: 4}
    effects:
    - {card: Boiling Earth, target: Forest}
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect: {types: [G]}
---
name: capricopian-118
players:
  alice:
    battlefield:
    - card: Capricopian
      counters: {+1/+1: 1}
      status: [attacking]
  bob:
    battlefield: [2 Island]
questions:
- activate: Capricopian
  by: bob
  expect: {legal: true}
---
name: gwenom-remorseless-124
players:
  alice:
    battlefield: ['Gwenom, Remorseless', 4 Swamp]
    effects: ['Gwenom, Remorseless']
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  from: library
  kicked: true
  expect:
    payable: true
    total_costs: ['4']
---
name: cloud-s-limit-break-125
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Cloud's Limit Break
  alternative: free
  expect:
    total_costs: ['0', '1', 3W]
---
name: nashi-moon-sage-s-scion-131
players:
  alice:
    life: 1
    battlefield: ['Nashi, Moon Sage''s Scion', 2 Forest]
    effects:
    - card: Nashi, Moon Sage's Scion
      exiled: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  from: exile
  expect:
    payable: false
    total_costs: ['0']
---
name: deathless-ancient-0
players:
  alice:
    battlefield: [Deathless Ancient, 3 Vampire Nighthawk]
  bob:
    battlefield: []
questions:
- activate: Deathless Ancient
  ability: 1
  expect: {legal: false}
---
name: skarrgan-firebird-41
players:
  alice:
    battlefield: [3 Mountain]
    graveyard: [Skarrgan Firebird]
  bob:
    this_turn: {damage_taken: 1}
questions:
- activate: Skarrgan Firebird
  expect: {legal: true}
---
name: unbound-flourishing-60
players:
  alice:
    battlefield: [2 Unbound Flourishing]
  bob:
    battlefield: []
questions:
- enters: Hangarback Walker
  x: 2
  expect:
    counters: {+1/+1: 8}
---
name: thief-of-blood-64
players:
  alice:
    battlefield:
    - card: Grizzly Bears
      counters: {+1/+1: 2}
  bob:
    battlefield:
    - card: Jace Beleren
      counters: {loyalty: 3}
questions:
- enters: Thief of Blood
  expect:
    counters: {+1/+1: 5}
---
name: devout-chaplain-78
players:
  alice:
    battlefield:
    - Devout Chaplain
    - {card: Elite Vanguard, count: 2, summoning_sick: true}
  bob:
    battlefield: [Sol Ring]
questions:
- activate: Devout Chaplain
  expect: {legal: true}
---
name: one-with-the-multiverse-116
players:
  alice:
    battlefield: [2 One with the Multiverse]
  bob:
    battlefield: []
questions:
- pay: [Hill Giant, Craw Wurm]
  expect: {payable: true}
- pay: [Hill Giant, Craw Wurm, Gray Ogre]
  expect: {payable: false}
---
name: fallaji-excavation-124
players:
  alice:
    battlefield: [Powerstone]
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  expect: {payable: true}
- could_produce: Powerstone
  expect: {types: [C]}
---
name: fendeep-summoner-129
players:
  alice:
    battlefield:
    - Fendeep Summoner
    - {card: Swamp, summoning_sick: true}
    effects:
    - {card: Fendeep Summoner, target: Swamp}
  bob:
    battlefield: []
questions:
- tap: Swamp
  expect: {legal: false}
---
name: yusri-fortune-s-flame-140
players:
  alice:
    effects: ['Yusri, Fortune''s Flame']
  bob:
    battlefield: []
questions:
- cast: Blaze
  x: 2
  expect: {payable: false}
- cast: Blaze
  expect: {payable: true}
---
name: soulless-jailer-3
players:
  alice:
    graveyard: [Gravecrawler, Think Twice]
    battlefield: [Scathe Zombies, 3 Underground Sea]
  bob:
    battlefield: [Soulless Jailer]
questions:
- cast: Gravecrawler
  from: graveyard
  expect: {payable: true}
- cast: Think Twice
  alternative: flashback
  expect: {payable: false}
---
name: jadzi-oracle-of-arcavios-11
players:
  alice:
    battlefield: ['Jadzi, Oracle of Arcavios', Island]
    effects:
    - card: Jadzi, Oracle of Arcavios
      exiled: [Blaze]
  bob:
    battlefield: []
questions:
- cast: Blaze
  from: library
  expect:
    payable: true
    total_costs: ['1']
    mana_value: 1
---
name: alisaie-leveilleur-37
players:
  alice:
    battlefield: [Alisaie Leveilleur]
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Cancel
  expect:
    total_costs: [UU]
---
name: tamiyo-field-researcher-66
players:
  alice:
    effects: ['Tamiyo, Field Researcher Emblem']
  bob:
    battlefield: []
questions:
- cast: Blaze
  expect: {payable: true}
- cast: Blaze
  x: 2
  expect: {payable: false}
---
name: the-skullspore-nexus-75
players:
  alice:
    battlefield: [Maro]
    hand: [The Skullspore Nexus, 3 Forest]
  bob:
    battlefield: []
questions:
- cast: The Skullspore Nexus
  expect:
    total_costs: [3GG]
---
name: yixlid-jailer-102
players:
  alice:
    battlefield: [3 Island]
    graveyard: [Think Twice]
  bob:
    battlefield: [Yixlid Jailer]
questions:
- cast: Think Twice
  alternative: flashback
  expect: {payable: false}
---
name: foul-tongue-invocation-116
players:
  alice:
    battlefield: [3 Swamp]
  bob:
    battlefield: []
questions:
- cast: Foul-Tongue Invocation
  targets: [bob]
  expect: {payable: true}
---
name: trickbind-141
players:
  alice:
    effects:
    - {card: Trickbind, target: bob/Mind Stone}
  bob:
    battlefield: [Mind Stone]
questions:
- tap: Mind Stone
  expect: {legal: false}
---
name: prototype-portal-143
players:
  alice:
    battlefield:
    - card: Prototype Portal
      exiled: []
    - Island
  bob:
    battlefield: []
questions:
- activate: Prototype Portal
  expect: {legal: false}
---
name: sheoldred-0
players:
  alice:
    battlefield: [Sheoldred, 5 Swamp]
  bob:
    graveyard: [8 Shock]
questions:
- activate: Sheoldred
  expect: {legal: true}
---
name: mysterious-pathlighter-1
players:
  alice:
    battlefield: [Mysterious Pathlighter]
  bob:
    battlefield: []
questions:
- enters: Bonecrusher Giant
  expect:
    counters: {+1/+1: 1}
---
name: clay-golem-7
players:
  alice:
    battlefield:
    - card: Clay Golem
      status: [monstrous]
    - 6 Plains
  bob:
    battlefield: []
questions:
- activate: Clay Golem
  expect: {legal: true}
---
name: thought-sponge-8
players:
  alice:
    battlefield: []
  bob:
    this_turn: {cards_drawn: 3}
questions:
- enters: Thought Sponge
  expect:
    counters: {+1/+1: 3}
---
name: drana-and-linvala-17
players:
  alice:
    battlefield: [Drana and Linvala, Llanowar Elves]
  bob:
    battlefield: [Drana and Linvala, Birds of Paradise]
questions:
- cast: Giant Growth
  expect: {payable: false}
---
name: ethereal-valkyrie-32
players:
  alice:
    battlefield: [2 Mountain]
    effects:
    - card: Ethereal Valkyrie
      exiled: [Demon Bolt]
  bob:
    battlefield: []
questions:
- cast: Demon Bolt
  alternative: foretell
  expect:
    payable: true
    total_costs: [R]
---
name: silas-renn-seeker-adept-59
players:
  alice:
    battlefield: [Island]
    graveyard: [Sol Ring]
    effects:
    - {card: 'Silas Renn, Seeker Adept', source: none, target: Sol Ring}
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  from: graveyard
  expect: {payable: true}
---
name: stonehorn-chanter-61
players:
  alice:
    battlefield: [Stonehorn Chanter, 6 Plains]
    effects: [Stonehorn Chanter]
  bob:
    battlefield: []
questions:
- activate: Stonehorn Chanter
  expect: {legal: true}
---
name: karn-s-sylex-72
players:
  alice:
    battlefield: [Karn's Sylex]
  bob:
    battlefield: []
questions:
- pay: ['{W/P}']
  expect: {payable: true}
---
name: akroma-angel-of-fury-100
players:
  alice:
    commanders: ['Akroma, Angel of Fury']
    battlefield: [5 Mountain]
  bob:
    battlefield: []
questions:
- cast: Akroma, Angel of Fury
  alternative: morph
  commander_casts: 1
  expect:
    payable: true
    total_costs: ['5']
---
name: fathom-mage-115
players:
  alice:
    battlefield: [Master Biomancer]
  bob:
    battlefield: []
questions:
- enters: Fathom Mage
  expect:
    counters: {+1/+1: 2}
