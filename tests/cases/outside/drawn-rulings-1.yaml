# Official rulings, drawn at random and restated as boards, each named for the card that has the ruling.
# The boards and answers are model-labelled, and were written before they were first run.
name: urgent-necropsy-0
players:
  alice:
    battlefield: [2 Swamp, 2 Forest]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: [Hill Giant, Llanowar Elves]
questions:
- cast: Urgent Necropsy
  targets: [Hill Giant]
  expect: {payable: false}
- cast: Urgent Necropsy
  targets: [Llanowar Elves]
  expect: {payable: true}
---
name: roxanne-starfall-savant-1
players:
  alice:
    battlefield: ['Roxanne, Starfall Savant', Treasure, Mana Reflection]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect: {payable: false}
- cast: Gray Ogre
  expect: {payable: true}
---
name: harmonized-trio-2
players:
  alice:
    battlefield:
    - Harmonized Trio
    - {card: Grizzly Bears, count: 2, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Harmonized Trio
  expect: {legal: true}
---
name: witch-engine-3
players:
  alice:
    battlefield: [Witch Engine]
  bob:
    battlefield: []
questions:
- cast: Dark Ritual
  expect: {payable: false}
---
name: spellwild-ouphe-4
players:
  alice:
    battlefield:
    - {card: Spellwild Ouphe, id: a}
    - {card: Spellwild Ouphe, id: b}
  bob:
    battlefield: []
questions:
- cast: Hex
  targets: [a, b]
  expect:
    total_costs: [BB]
---
name: nightscape-familiar-5
players:
  alice:
    battlefield: [Nightscape Familiar]
  bob:
    battlefield: []
questions:
- cast: Divination
  expect:
    total_costs: [1U]
---
name: berta-wise-extrapolator-6
players:
  alice:
    battlefield: ['Berta, Wise Extrapolator']
  bob:
    battlefield: []
questions:
- cast: Llanowar Elves
  expect: {payable: false}
---
name: tajuru-preserver-7
players:
  alice:
    battlefield: [Tajuru Preserver, Forest]
  bob:
    battlefield: [Excavation]
questions:
- activate: Excavation
  by: alice
  expect: {legal: true}
---
name: jeska-s-will-8
players:
  alice:
    battlefield: [Mountain]
    exile: [Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  from: exile
  expect:
    payable: false
    total_costs: [3R]
---
name: detainment-spell-11
players:
  alice:
    battlefield: [Llanowar Elves]
  bob:
    battlefield:
    - {card: Detainment Spell, attached_to: alice/Llanowar Elves}
questions:
- tap: Llanowar Elves
  expect: {legal: false}
---
name: shared-fate-12
players:
  alice:
    battlefield: [Shared Fate, 2 Island]
  bob:
    exile: [Grizzly Bears]
questions:
- cast: Grizzly Bears
  from: exile
  expect: {payable: false}
---
name: feast-of-blood-16
players:
  alice:
    battlefield: [2 Vampire Nighthawk, Swamp, Ashnod's Altar]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Feast of Blood
  expect: {payable: true}
---
name: vizier-of-the-menagerie-17
players:
  alice:
    battlefield: [Vizier of the Menagerie, 2 Island]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: true}
- cast: Grizzly Bears
  from: library
  expect: {payable: true}
- cast: Opt
  from: library
  expect: {payable: false}
---
name: koth-of-the-hammer-19
players:
  alice:
    battlefield:
    - Koth of the Hammer
    - {card: Mountain, summoning_sick: true}
    effects:
    - {card: Koth of the Hammer, ability: '+1', target: Mountain}
  bob:
    battlefield: []
questions:
- tap: Mountain
  expect: {legal: false}
---
name: gearseeker-serpent-20
players:
  alice:
    battlefield: [2 Ornithopter, Lotus Petal, 3 Island]
  bob:
    battlefield: []
questions:
- cast: Gearseeker Serpent
  expect:
    payable: true
    total_costs: [2UU]
---
name: wurmquake-21
players:
  alice:
    battlefield: [10 Forest]
    graveyard: [Wurmquake]
  bob:
    battlefield: []
questions:
- cast: Wurmquake
  alternative: flashback
  expect:
    payable: true
    total_costs: [8GG]
---
name: elementalist-s-palette-23
players:
  alice:
    battlefield:
    - card: Elementalist's Palette
      counters: {charge: 3}
    - Forest
  bob:
    battlefield: []
questions:
- cast: Hydroid Krasis
  x: 0
  expect: {payable: true}
- cast: Hangarback Walker
  x: 2
  expect: {payable: true}
- cast: Juggernaut
  expect: {payable: false}
---
name: galvanoth-24
players:
  alice:
    battlefield: [Galvanoth]
  bob:
    battlefield: []
questions:
- cast: Kuldotha Rebirth
  alternative: free
  from: library
  expect: {payable: false}
---
name: academy-loremaster-25
players:
  alice:
    battlefield: [Forest]
  bob:
    battlefield: [Academy Loremaster]
    effects:
    - {card: Academy Loremaster, target: alice}
questions:
- cast: Hill Giant
  alternative: free
  expect:
    payable: false
    total_costs: ['2']
---
name: biomancer-s-familiar-26
players:
  alice:
    battlefield: [Biomancer's Familiar, Forest]
    hand: [Krosan Tusker]
  bob:
    battlefield: []
questions:
- activate: Krosan Tusker
  expect:
    legal: false
    total_costs: [2G]
---
name: elemental-resonance-28
players:
  alice:
    battlefield:
    - Hill Giant
    - {card: Elemental Resonance, attached_to: Hill Giant}
  bob:
    battlefield: []
questions:
- cast: Shock
  expect: {payable: false}
---
name: gauntlet-of-might-29
players:
  alice:
    battlefield: [Gauntlet of Might, Taiga]
  bob:
    battlefield: []
questions:
- tap: Taiga
  expect:
    outcomes: [RR, RG]
---
name: fervent-champion-30
players:
  alice:
    battlefield: [Fervent Champion, Loxodon Warhammer]
  bob:
    battlefield: []
questions:
- activate: Loxodon Warhammer
  targets: [Fervent Champion]
  expect:
    legal: true
    total_costs: ['0']
---
name: bone-miser-31
players:
  alice:
    battlefield: [Bone Miser, Mask of Memory, Compulsion, Island]
    hand: [Swamp]
  bob:
    battlefield: []
questions:
- activate: Compulsion
  ability: 1
  expect: {legal: false}
---
name: stalwart-valkyrie-32
players:
  alice:
    battlefield: [2 Plains]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Stalwart Valkyrie
  alternative: other
  expect:
    payable: true
    total_costs: [1W]
---
name: chandra-acolyte-of-flame-33
players:
  alice:
    battlefield: ['Chandra, Acolyte of Flame', 2 Mountain]
    graveyard: [Fireblast]
  bob:
    battlefield: []
questions:
- cast: Fireblast
  from: graveyard
  alternative: other
  expect: {payable: true}
---
name: markov-enforcer-34
players:
  alice:
    battlefield: [Blood token, Krark-Clan Ironworks]
    hand: [Swamp]
  bob:
    battlefield: []
questions:
- activate: Blood token
  expect: {legal: true}
---
name: the-circle-of-loyalty-36
players:
  alice:
    battlefield: [6 White Knight]
  bob:
    battlefield: []
questions:
- cast: The Circle of Loyalty
  expect:
    total_costs: [WW]
---
name: intercessor-s-arrest-37
players:
  alice:
    battlefield: [Hill Giant, Smuggler's Copter]
  bob:
    battlefield:
    - {card: Intercessor's Arrest, attached_to: alice/Hill Giant}
questions:
- activate: Smuggler's Copter
  expect: {legal: false}
---
name: coalition-relic-38
players:
  alice:
    battlefield:
    - card: Coalition Relic
      counters: {charge: 2}
  bob:
    battlefield: []
questions:
- could_produce: Coalition Relic
  expect:
    types: [W, U, B, R, G]
---
name: scholar-of-combustion-40
players:
  alice:
    battlefield: [Scholar of Combustion, Mountain]
    exile: [Lightning Strike]
  bob:
    battlefield: []
questions:
- cast: Lightning Strike
  from: exile
  expect: {payable: false}
---
name: skirge-familiar-42
players:
  alice:
    battlefield: [Skirge Familiar]
    hand: [Forest]
  bob:
    battlefield: []
questions:
- cast: Dark Ritual
  expect: {payable: true}
---
name: thief-of-sanity-43
players:
  alice:
    battlefield: [2 Island]
    effects:
    - card: Thief of Sanity
      source: none
      exiled: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  from: exile
  expect: {payable: true}
---
name: entish-restoration-44
players:
  alice:
    battlefield: [Sol Ring, Llanowar Elves]
  bob:
    battlefield: []
questions:
- cast: Entish Restoration
  expect: {payable: true}
---
name: breaching-dragonstorm-45
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  alternative: free
  from: exile
  kicked: true
  expect:
    payable: true
    total_costs: ['4']
---
name: chandra-flame-s-catalyst-50
players:
  alice:
    battlefield: ['Chandra, Flame''s Catalyst']
    effects:
    - {card: 'Chandra, Flame''s Catalyst', ability: '-8'}
  bob:
    battlefield: []
questions:
- cast: Lava Axe
  expect: {payable: true}
---
name: dragon-s-disciple-51
players:
  alice:
    battlefield: [2 Plains]
  bob:
    battlefield: []
questions:
- cast: Dragon's Disciple
  expect:
    payable: true
    total_costs: [1W]
---
name: drownyard-behemoth-53
players:
  alice:
    battlefield: [Ulamog's Crusher]
  bob:
    battlefield: []
questions:
- cast: Drownyard Behemoth
  alternative: emerge
  expect:
    payable: false
    total_costs: [U]
---
name: abyssal-persecutor-55
players:
  alice:
    life: 1
    battlefield: [Greed, Swamp]
  bob:
    battlefield: [Abyssal Persecutor]
questions:
- activate: Greed
  expect: {legal: false}
---
name: ruthless-disposal-59
players:
  alice:
    battlefield: [5 Swamp]
    hand: [Basking Rootwalla]
  bob:
    battlefield: []
questions:
- cast: Ruthless Disposal
  expect: {payable: false}
---
name: tazri-beacon-of-unity-60
players:
  alice:
    battlefield: ['Tazri, Beacon of Unity', Training Grounds, 6 Plains]
  bob:
    battlefield: []
questions:
- activate: Tazri, Beacon of Unity
  expect: {legal: true}
---
name: wasteland-raider-61
players:
  alice:
    battlefield: [8 Swamp]
  bob:
    battlefield: []
questions:
- cast: Wasteland Raider
  additional: [squad, squad]
  expect:
    payable: true
    total_costs: [6BB]
---
name: professor-hojo-63
players:
  alice:
    battlefield: [Professor Hojo, Bonesplitter]
  bob:
    battlefield: []
questions:
- activate: Bonesplitter
  targets: [Professor Hojo]
  expect:
    legal: true
    total_costs: ['0']
---
name: ephara-s-dispersal-65
players:
  alice:
    battlefield: [Island]
  bob:
    battlefield:
    - card: Hill Giant
      status: [attacking]
questions:
- cast: Ephara's Dispersal
  targets: [Hill Giant]
  expect:
    payable: true
    total_costs: [U]
    mana_value: 3
---
name: gossip-s-talent-66
players:
  alice:
    battlefield: [Gossip's Talent, 4 Island]
  bob:
    battlefield: []
questions:
- activate: Gossip's Talent
  ability: 2
  expect: {legal: false}
- activate: Gossip's Talent
  ability: 1
  expect: {legal: true}
---
name: eldritch-evolution-67
players:
  alice:
    battlefield: [3 Forest]
  bob:
    battlefield: []
questions:
- cast: Eldritch Evolution
  expect: {payable: false}
---
name: birgi-god-of-storytelling-70
players:
  alice:
    battlefield: ['Birgi, God of Storytelling', Mountain]
  bob:
    battlefield: []
questions:
- cast: Lightning Strike
  expect: {payable: false}
---
name: pristine-talisman-71
players:
  alice:
    battlefield: [Pristine Talisman]
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  expect: {payable: true}
---
name: baloth-cage-trap-72
players:
  alice:
    battlefield: [5 Forest]
  bob:
    this_turn: {artifacts_entered: 1}
questions:
- cast: Baloth Cage Trap
  expect:
    payable: true
    total_costs: [3GG]
- cast: Baloth Cage Trap
  alternative: other
  expect:
    payable: true
    total_costs: [1G]
---
name: requisition-raid-76
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Requisition Raid
  alternative: free
  expect:
    payable: false
    total_costs: ['1', '2', '3']
---
name: new-perspectives-77
players:
  alice:
    battlefield: [New Perspectives]
    hand: [Krosan Tusker, 6 Forest]
  bob:
    battlefield: []
questions:
- activate: Krosan Tusker
  expect: {legal: true}
---
name: harrow-78
players:
  alice:
    battlefield: [3 Forest]
  bob:
    battlefield: []
questions:
- cast: Harrow
  expect: {payable: true}
---
name: muerra-trash-tactician-79
players:
  alice:
    battlefield: ['Muerra, Trash Tactician']
  bob:
    battlefield: []
questions:
- cast: Shock
  expect: {payable: false}
---
name: nivix-aerie-of-the-firemind-80
players:
  alice:
    battlefield: ['Nivix, Aerie of the Firemind']
    exile: [Shock]
  bob:
    battlefield: []
questions:
- cast: Shock
  from: exile
  expect:
    payable: false
    total_costs: [R]
---
name: jarad-golgari-lich-lord-81
players:
  alice:
    battlefield: [2 Overgrown Tomb]
    graveyard: ['Jarad, Golgari Lich Lord']
  bob:
    battlefield: []
questions:
- activate: Jarad, Golgari Lich Lord
  expect: {legal: true}
---
name: volcanic-salvo-83
players:
  alice:
    battlefield: [2 Craw Wurm]
  bob:
    battlefield: []
questions:
- cast: Volcanic Salvo
  expect:
    total_costs: [RR]
---
name: synth-infiltrator-84
players:
  alice:
    battlefield: [5 Ornithopter, Island]
  bob:
    battlefield: []
questions:
- cast: Synth Infiltrator
  expect: {payable: false, mana_value: 5}
---
name: soulreaper-of-mogis-85
players:
  alice:
    battlefield: [Soulreaper of Mogis, 3 Swamp]
  bob:
    battlefield: []
questions:
- activate: Soulreaper of Mogis
  expect: {legal: true}
---
name: memory-plunder-86
players:
  alice:
    battlefield: [2 Raging Goblin]
  bob:
    graveyard: [Burn Trail]
questions:
- cast: Burn Trail
  alternative: free
  from: graveyard
  additional: [conspire]
  expect:
    payable: true
    total_costs: ['0']
---
name: painful-truths-89
players:
  alice:
    battlefield: [Sphere of Resistance, Plains, Island, Swamp, Mountain]
  bob:
    battlefield: []
questions:
- cast: Painful Truths
  expect:
    payable: true
    total_costs: [3B]
---
name: badgermole-cub-91
players:
  alice:
    battlefield: [Badgermole Cub, Llanowar Elves]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: true}
---
name: nightscape-familiar-93
players:
  alice:
    battlefield: [Nightscape Familiar]
  bob:
    battlefield: []
questions:
- cast: Prophetic Bolt
  expect:
    total_costs: [2UR]
---
name: voidstone-gargoyle-95
players:
  alice:
    battlefield: [Llanowar Elves]
  bob:
    battlefield:
    - card: Voidstone Gargoyle
      chosen: {card_name: Llanowar Elves}
questions:
- tap: Llanowar Elves
  expect: {legal: false}
---
name: mosswood-dreadknight-97
players:
  alice:
    battlefield: [2 Swamp]
    graveyard: [Mosswood Dreadknight]
    effects: [Mosswood Dreadknight]
  bob:
    battlefield: []
questions:
- cast: Dread Whispers
  from: graveyard
  expect:
    payable: true
    total_costs: [1B]
---
name: stormtide-leviathan-98
players:
  alice:
    battlefield: [Stormtide Leviathan, Ancient Tomb]
  bob:
    battlefield: []
questions:
- could_produce: Ancient Tomb
  expect:
    types: [U, C]
---
name: hardened-berserker-99
players:
  alice:
    battlefield: [Hardened Berserker]
    effects: [Hardened Berserker]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  alternative: evoke
  expect:
    total_costs: [1U]
---
name: highspire-bell-ringer-101
players:
  alice:
    battlefield: [Highspire Bell-Ringer]
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Counterspell
  expect:
    total_costs: [UU]
- cast: Divination
  expect:
    total_costs: [1U]
---
name: circu-dimir-lobotomist-102
players:
  alice:
    battlefield: [2 Island, 2 Mountain]
  bob:
    battlefield:
    - card: Circu, Dimir Lobotomist
      exiled: [Fire // Ice]
questions:
- cast: Ice
  expect: {payable: false}
- cast: Fire
  expect: {payable: false}
---
name: demonic-embrace-103
players:
  alice:
    battlefield: [3 Swamp]
    effects: [Yawgmoth's Will]
    graveyard: [Demonic Embrace]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Demonic Embrace
  from: graveyard
  expect: {payable: true}
---
name: mage-il-vec-104
players:
  alice:
    battlefield: [Mage il-Vec]
  bob:
    battlefield: []
questions:
- activate: Mage il-Vec
  expect: {legal: false}
---
name: brine-giant-105
players:
  alice:
    battlefield: [2 Glorious Anthem]
  bob:
    battlefield: []
questions:
- cast: Brine Giant
  expect:
    total_costs: [4U]
---
name: rakdos-lord-of-riots-106
players:
  alice:
    battlefield: ['Rakdos, Lord of Riots']
  bob:
    this_turn: {life_lost: 3}
questions:
- cast: Kavu Titan
  kicked: true
  expect:
    total_costs: [GG]
---
name: ally-encampment-109
players:
  alice:
    battlefield: [Ally Encampment, Sea Gate Loremaster, 'Munda, Ambush Leader', Tajuru Archer, Akoum Flameseeker]
  bob:
    battlefield: []
questions:
- cast: Expedition Envoy
  expect: {payable: true}
- cast: Savannah Lions
  expect: {payable: false}
---
name: slash-panther-115
players:
  alice:
    life: 1
    battlefield: [4 Plains]
  bob:
    battlefield: []
questions:
- cast: Slash Panther
  expect: {payable: false}
---
name: myr-reservoir-116
players:
  alice:
    battlefield: [Myr Reservoir, Sphere of Resistance, Forest]
  bob:
    battlefield: []
questions:
- cast: Iron Myr
  expect:
    payable: true
    total_costs: ['3']
---
name: maestros-initiate-117
players:
  alice:
    battlefield: [5 Island]
    graveyard: [Maestros Initiate]
  bob:
    battlefield: []
questions:
- activate: Maestros Initiate
  expect: {legal: true}
---
name: thopter-foundry-118
players:
  alice:
    battlefield: [Thopter Foundry, Island]
  bob:
    battlefield: []
questions:
- activate: Thopter Foundry
  expect: {legal: true}
---
name: thran-portal-120
players:
  alice:
    life: 0
    battlefield:
    - card: Thran Portal
      chosen: {land_type: Forest}
    - Chromatic Lantern
    - Platinum Angel
  bob:
    battlefield: []
questions:
- tap: Thran Portal
  ability: 2
  expect: {legal: false}
---
name: rush-of-dread-121
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Rush of Dread
  expect: {mana_value: 3}
---
name: magus-lucea-kane-122
players:
  alice:
    battlefield: [Magus Lucea Kane]
  bob:
    battlefield: []
questions:
- cast: Mind Stone
  expect: {payable: true}
---
name: neoform-126
players:
  alice:
    battlefield: [Forest, Island]
  bob:
    battlefield: []
questions:
- cast: Neoform
  expect: {payable: false}
---
name: kess-dissident-mage-127
players:
  alice:
    battlefield: ['Kess, Dissident Mage', 2 Mountain]
    graveyard: [Fireblast]
  bob:
    battlefield: []
questions:
- cast: Fireblast
  from: graveyard
  alternative: other
  expect: {payable: true}
---
name: kentaro-the-smiling-cat-128
players:
  alice:
    battlefield: [2 Forest]
    hand: ['Kentaro, the Smiling Cat']
  bob:
    battlefield: []
questions:
- cast: Kentaro, the Smiling Cat
  expect:
    payable: false
    total_costs: [1W]
---
name: carnage-crimson-chaos-129
players:
  alice:
    battlefield: [Swamp, Mountain]
    graveyard: ['Carnage, Crimson Chaos']
    this_turn: {cards_discarded: 1}
  bob:
    battlefield: [Sphere of Resistance]
questions:
- cast: Carnage, Crimson Chaos
  alternative: mayhem
  expect:
    payable: false
    total_costs: [1BR]
---
name: elderwood-scion-132
players:
  alice:
    battlefield: [Elderwood Scion, Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Prey Upon
  targets: [Elderwood Scion, Hill Giant]
  expect:
    total_costs: [G]
- cast: Murder
  by: bob
  targets: [Elderwood Scion]
  expect:
    total_costs: [3BB]
---
name: blightwing-bandit-134
players:
  alice:
    battlefield: [2 Island]
    effects:
    - card: Blightwing Bandit
      source: none
      exiled: [Grizzly Bears]
  bob:
    battlefield: [Blightwing Bandit, 2 Island]
questions:
- cast: Grizzly Bears
  from: exile
  expect: {payable: true}
- cast: Grizzly Bears
  from: exile
  by: bob
  expect: {payable: false}
---
name: victory-chimes-135
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Victory Chimes]
questions:
- cast: Sol Ring
  expect: {payable: false}
---
name: selvala-eager-trailblazer-136
players:
  alice:
    battlefield: ['Selvala, Eager Trailblazer', Llanowar Elves]
  bob:
    battlefield: []
questions:
- cast: Gray Ogre
  expect: {payable: true}
---
name: watcher-of-the-spheres-137
players:
  alice:
    battlefield: [Watcher of the Spheres]
  bob:
    battlefield: []
questions:
- cast: Watcher of the Spheres
  expect:
    total_costs: [WU]
---
name: fighter-class-139
players:
  alice:
    battlefield:
    - {card: Fighter Class, count: 2, level: 2}
    - Loxodon Warhammer
    - Hill Giant
  bob:
    battlefield: []
questions:
- activate: Loxodon Warhammer
  expect:
    total_costs: ['0']
---
name: sustaining-spirit-140
players:
  alice:
    life: 2
    battlefield: [Sustaining Spirit, Greed, Swamp]
  bob:
    battlefield: []
questions:
- activate: Greed
  expect: {legal: true}
---
name: citizen-s-crowbar-141
players:
  alice:
    battlefield: [Hill Giant, Plains]
  bob:
    battlefield:
    - {card: Citizen's Crowbar, attached_to: alice/Hill Giant}
questions:
- activate: Hill Giant
  expect: {legal: false}
---
name: ixalli-s-lorekeeper-142
players:
  alice:
    battlefield: [Ixalli's Lorekeeper, Forest]
    hand: [Rampaging Hippo, Titanoth Rex]
  bob:
    battlefield: []
questions:
- activate: Titanoth Rex
  expect: {legal: true}
---
name: awaken-the-ancient-147
players:
  alice:
    battlefield:
    - Mountain
    - {card: Awaken the Ancient, attached_to: Mountain}
  bob:
    battlefield: []
questions:
- could_produce: Mountain
  expect:
    types: [R]
---
name: soulbright-seeker-149
players:
  alice:
    battlefield: [Soulbright Seeker, Mountain]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect: {payable: false}
---
name: extus-oriq-overlord-150
players:
  alice:
    battlefield: [4 Grizzly Bears, Swamp, Mountain]
  bob:
    battlefield: []
questions:
- cast: Awaken the Blood Avatar
  expect:
    payable: true
    total_costs: [BR, 2BR, 4BR, 6BR]
---
name: bureau-headmaster-151
players:
  alice:
    battlefield: [Bureau Headmaster, Bonesplitter]
  bob:
    battlefield: []
questions:
- activate: Bonesplitter
  expect:
    legal: true
    total_costs: ['0']
---
name: eluge-the-shoreless-sea-153
players:
  alice:
    battlefield:
    - Eluge, the Shoreless Sea
    - card: Forest
      counters: {flood: 1}
    effects:
    - {card: 'Eluge, the Shoreless Sea', target: Forest}
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect:
    types: [U, G]
---
name: cosmos-charger-155
players:
  alice:
    battlefield: [Cosmos Charger, Island]
    hand: [Behold the Multiverse]
  bob:
    battlefield: []
questions:
- activate: Behold the Multiverse
  ability: foretell
  expect:
    legal: true
    total_costs: ['1']
- cast: Behold the Multiverse
  alternative: foretell
  expect:
    total_costs: [1U]
---
name: pit-of-offerings-156
players:
  alice:
    battlefield:
    - card: Pit of Offerings
      exiled: []
  bob:
    battlefield: []
questions:
- could_produce: Pit of Offerings
  expect:
    types: [C]
---
name: indulge-158
players:
  alice:
    battlefield: [2 Mountain]
    exile: [Indulge // Excess]
  bob:
    battlefield: []
questions:
- cast: Excess
  from: exile
  expect: {payable: false}
---
name: sasaya-orochi-ascendant-161
players:
  alice:
    battlefield:
    - Sasaya's Essence
    - {card: Forest, id: a}
    - 2 Forest
  bob:
    battlefield: []
questions:
- tap: a
  expect:
    outcomes: [GGG]
---
name: blood-for-the-blood-god-165
players:
  alice:
    this_turn: {creatures_died: 11}
  bob:
    battlefield: []
questions:
- cast: Blood for the Blood God!
  expect:
    total_costs: [BBR]
---
name: fountain-of-ichor-167
players:
  alice:
    battlefield:
    - {card: Fountain of Ichor, summoning_sick: true}
    effects: [Fountain of Ichor]
  bob:
    battlefield: []
questions:
- tap: Fountain of Ichor
  expect: {legal: false}
---
name: urianger-augurelt-168
players:
  alice:
    battlefield: [Urianger Augurelt]
    effects:
    - card: Urianger Augurelt
      exiled: [Cancel]
  bob:
    battlefield: []
questions:
- cast: Cancel
  from: exile
  expect:
    total_costs: [UU]
---
name: general-kudro-of-drannith-169
players:
  alice:
    battlefield: [General Kudro of Drannith, Elite Vanguard, 2 Plains]
  bob:
    battlefield: [Craw Wurm]
questions:
- activate: General Kudro of Drannith
  expect: {legal: true}
---
name: hymn-of-the-wilds-171
players:
  alice:
    effects: [2 Hymn of the Wilds]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    total_costs: [1R]
---
name: myr-turbine-173
players:
  alice:
    battlefield:
    - Myr Turbine
    - {card: Iron Myr, count: 5, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Myr Turbine
  ability: 2
  expect: {legal: true}
---
name: blightbeetle-175
players:
  alice:
    battlefield: [Walking Ballista, Scrounging Bandar, Devoted Druid]
  bob:
    battlefield: [Blightbeetle]
questions:
- activate: Devoted Druid
  ability: 2
  expect: {legal: true}
---
name: archon-of-emeria-176
players:
  alice:
    battlefield: [Mountain]
    this_turn: {spells_cast: 1}
  bob:
    battlefield: [Archon of Emeria]
questions:
- cast: Shock
  expect: {payable: false}
---
name: suncleanser-178
players:
  alice:
    battlefield: [Wall of Roots, Suncleanser]
    effects:
    - card: Suncleanser
      target: Wall of Roots
      chosen: {mode: 1}
  bob:
    battlefield: []
questions:
- cast: Llanowar Elves
  expect: {payable: false}
---
name: moritte-of-the-frost-g-u-u-l-182
players:
  alice:
    battlefield: [Etherium Sculptor]
  bob:
    battlefield: []
questions:
- cast: Arcum's Astrolabe
  expect:
    total_costs: ['{S}']
---
name: halo-fountain-184
players:
  alice:
    battlefield: [Halo Fountain, Avacyn's Pilgrim]
  bob:
    battlefield: []
questions:
- activate: Halo Fountain
  ability: 1
  expect: {legal: true}
---
name: pyrokinesis-188
players:
  alice:
    hand: [Shock]
  bob:
    battlefield: [Sphere of Resistance]
questions:
- cast: Pyrokinesis
  alternative: other
  expect:
    payable: false
    total_costs: ['1']
---
name: fury-of-the-horde-189
players:
  alice:
    hand: [Shock, Fury of the Horde]
  bob:
    battlefield: []
questions:
- cast: Fury of the Horde
  alternative: other
  expect: {payable: false}
---
name: inevitable-betrayal-190
players:
  alice:
    battlefield: [Snapcaster Mage, 3 Island]
    graveyard: [Inevitable Betrayal]
    effects:
    - {card: Snapcaster Mage, target: Inevitable Betrayal}
  bob:
    battlefield: []
questions:
- cast: Inevitable Betrayal
  from: graveyard
  expect: {payable: false}
---
name: vernal-fen-191
players:
  alice:
    battlefield: [Vernal Fen, Wastewood Verge]
  bob:
    battlefield: []
questions:
- tap: Wastewood Verge
  expect:
    outcomes: [B, G]
---
name: bog-witch-192
players:
  alice:
    battlefield: [Bog Witch, Swamp]
    hand: [Forest]
  bob:
    battlefield: []
questions:
- cast: Hypnotic Specter
  expect: {payable: true}
---
name: stone-calendar-193
players:
  alice:
    battlefield: [Stone Calendar]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    total_costs: [2R]
    mana_value: 4
---
name: terraformer-194
players:
  alice:
    battlefield: [Terraformer, Ancient Tomb]
    effects:
    - card: Terraformer
      chosen: {land_type: Swamp}
  bob:
    battlefield: []
questions:
- could_produce: Ancient Tomb
  expect:
    types: [B]
