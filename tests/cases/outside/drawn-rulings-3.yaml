# Official rulings, drawn at random and restated as boards, each named for the card that has the ruling.
# The boards and answers are model-labelled, and were written before they were first run.
name: freejam-regent-0
players:
  alice:
    battlefield: [6 Ornithopter, Mountain]
  bob:
    battlefield: []
questions:
- cast: Freejam Regent
  expect: {payable: false}
---
name: lich-knights-conquest-1
players:
  alice:
    battlefield: [5 Swamp]
  bob:
    battlefield: []
questions:
- cast: Lich-Knights' Conquest
  expect: {payable: true}
---
name: wishclaw-talisman-3
players:
  alice:
    battlefield: [Wishclaw Talisman, Swamp]
  bob:
    battlefield: []
questions:
- activate: Wishclaw Talisman
  expect: {legal: false}
---
name: trespasser-il-vec-5
players:
  alice:
    battlefield: [Trespasser il-Vec]
    hand: [Swamp]
  bob:
    battlefield: []
questions:
- activate: Trespasser il-Vec
  expect: {legal: true}
---
name: electric-revelation-6
players:
  alice:
    battlefield: [4 Mountain]
    graveyard: [Electric Revelation]
  bob:
    battlefield: []
questions:
- cast: Electric Revelation
  alternative: flashback
  expect: {payable: false}
---
name: sephara-sky-s-blade-7
players:
  alice:
    battlefield:
    - Plains
    - {card: Ornithopter, count: 4, summoning_sick: true}
  bob:
    battlefield: []
questions:
- cast: Sephara, Sky's Blade
  alternative: other
  expect: {payable: true}
---
name: priest-of-forgotten-gods-9
players:
  alice:
    battlefield: [Priest of Forgotten Gods, 2 Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Priest of Forgotten Gods
  targets: []
  expect: {legal: true}
---
name: infernal-harvest-10
players:
  alice:
    battlefield: [3 Swamp]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Infernal Harvest
  x: 3
  expect: {payable: true}
- cast: Infernal Harvest
  x: 4
  expect: {payable: false}
---
name: downsize-11
players:
  alice:
    battlefield: ['Hinata, Dawn-Crowned']
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Downsize
  alternative: overload
  expect:
    total_costs: [2U]
---
name: abeyance-13
players:
  alice:
    battlefield: [Llanowar Elves]
  bob:
    effects:
    - {card: Abeyance, target: alice}
questions:
- tap: Llanowar Elves
  expect: {legal: true}
---
name: verdant-mastery-14
players:
  alice:
    battlefield: [Omniscience]
  bob:
    battlefield: []
questions:
- cast: Verdant Mastery
  alternative: free
  expect:
    total_costs: ['0']
---
name: land-grant-15
players:
  alice:
    hand: [Shock]
  bob:
    battlefield: [Telepathy]
    hand: [Forest]
questions:
- cast: Land Grant
  alternative: other
  expect: {payable: true}
---
name: sanctum-prelate-17
players:
  alice:
    battlefield: [3 Island, Sapphire Medallion]
  bob:
    battlefield:
    - card: Sanctum Prelate
      chosen: {number: 2}
questions:
- cast: Divination
  expect: {payable: true, mana_value: 3}
---
name: beacon-bolt-18
players:
  alice:
    battlefield: [Fist of Suns, 5 Birds of Paradise]
    graveyard: [Beacon Bolt]
    hand: [Forest]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Beacon Bolt
  from: graveyard
  alternative: other
  additional: [jump-start]
  expect:
    payable: true
    total_costs: [WUBRG]
---
name: bolrac-clan-crusher-19
players:
  alice:
    battlefield: [Bolrac-Clan Crusher]
  bob:
    battlefield: []
questions:
- activate: Bolrac-Clan Crusher
  expect: {legal: false}
---
name: group-project-21
players:
  alice:
    battlefield:
    - {card: Grizzly Bears, count: 3, summoning_sick: true}
    graveyard: [Group Project]
  bob:
    battlefield: []
questions:
- cast: Group Project
  alternative: flashback
  expect: {payable: true}
---
name: magus-of-the-future-22
players:
  alice:
    battlefield: [Magus of the Future, 2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  from: library
  expect: {payable: false}
---
name: lethal-scheme-23
players:
  alice:
    battlefield: [4 Walking Corpse]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Lethal Scheme
  expect: {payable: true}
---
name: marauding-raptor-25
players:
  alice:
    battlefield: [Marauding Raptor]
  bob:
    battlefield: []
questions:
- cast: Raging Goblin
  expect:
    total_costs: [R]
---
name: chandra-s-incinerator-27
players:
  alice:
    battlefield: []
  bob:
    this_turn: {noncombat_damage_taken: 9}
questions:
- cast: Chandra's Incinerator
  expect:
    total_costs: [R]
---
name: fairgrounds-patrol-28
players:
  alice:
    battlefield: [2 Plains]
    graveyard: [Fairgrounds Patrol]
  bob:
    battlefield: []
questions:
- activate: Fairgrounds Patrol
  expect: {legal: true}
---
name: tenacious-tomeseeker-29
players:
  alice:
    battlefield: [3 Island, Glorious Anthem]
  bob:
    battlefield: []
questions:
- cast: Tenacious Tomeseeker
  additional: [bargain]
  expect: {payable: true}
---
name: retribution-of-the-ancients-30
players:
  alice:
    battlefield:
    - Retribution of the Ancients
    - Swamp
    - card: Grizzly Bears
      count: 2
      counters: {+1/+1: 1}
  bob:
    battlefield: []
questions:
- activate: Retribution of the Ancients
  x: 2
  expect: {legal: true}
---
name: field-research-31
players:
  alice:
    battlefield: [9 Island]
  bob:
    battlefield: []
questions:
- cast: Field Research
  kicked: 2
  expect: {error: input}
---
name: moderation-32
players:
  alice:
    battlefield: [Moderation]
    exile: [Rift Bolt]
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Rift Bolt
  alternative: suspend
  expect: {payable: false}
---
name: sami-wildcat-captain-34
players:
  alice:
    battlefield: ['2 Sami, Wildcat Captain', 2 Ornithopter]
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  expect:
    total_costs: [GG]
---
name: syphon-essence-35
players:
  alice:
    battlefield: [Blood token, Atog, Wastes]
    hand: [Forest]
  bob:
    battlefield: []
questions:
- activate: Atog
  expect: {legal: true}
---
name: dream-harvest-37
players:
  alice:
    effects:
    - card: Dream Harvest
      exiled: [Burst Lightning]
    battlefield: [4 Island]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  from: exile
  kicked: true
  expect:
    payable: true
    total_costs: ['4']
---
name: mistvein-borderpost-38
players:
  alice:
    battlefield: [Etherium Sculptor, Island]
  bob:
    battlefield: []
questions:
- cast: Mistvein Borderpost
  alternative: other
  expect:
    payable: true
    total_costs: ['0']
---
name: profit-40
players:
  alice:
    battlefield: [3 Plains, 2 Swamp]
    effects: [Yawgmoth's Will]
    graveyard: [Profit // Loss]
  bob:
    battlefield: []
questions:
- cast: Profit // Loss
  from: graveyard
  additional: [fuse]
  expect: {payable: false}
- cast: Loss
  from: graveyard
  expect: {payable: true}
---
name: cobra-trap-41
players:
  alice:
    battlefield: [Forest]
  bob:
    battlefield: []
questions:
- cast: Cobra Trap
  alternative: other
  expect:
    total_costs: [G]
    mana_value: 6
---
name: mothdust-changeling-43
players:
  alice:
    battlefield:
    - {card: Mothdust Changeling, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Mothdust Changeling
  expect: {legal: true}
---
name: tomb-tyrant-44
players:
  alice:
    battlefield: [Tomb Tyrant, 3 Swamp, Walking Corpse]
    graveyard: [3 Walking Corpse]
  bob:
    battlefield: []
questions:
- activate: Tomb Tyrant
  expect: {legal: true}
---
name: throne-of-geth-45
players:
  alice:
    battlefield: [Throne of Geth]
  bob:
    battlefield: []
questions:
- activate: Throne of Geth
  expect: {legal: true}
---
name: corrupted-grafstone-46
players:
  alice:
    battlefield: [Corrupted Grafstone]
    graveyard: [Ornithopter]
  bob:
    battlefield: []
questions:
- could_produce: Corrupted Grafstone
  expect:
    types: []
---
name: ixhel-scion-of-atraxa-47
players:
  alice:
    battlefield: [3 Swamp]
    effects:
    - card: Ixhel, Scion of Atraxa
      exiled: [Mulldrifter]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  from: exile
  alternative: evoke
  expect: {payable: true}
---
name: selective-obliteration-48
players:
  alice:
    battlefield: [Bloom Tender, Island]
  bob:
    battlefield: []
questions:
- tap: Bloom Tender
  expect:
    outcomes: [G]
---
name: knowledge-pool-49
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Knowledge Pool]
questions:
- cast: Kuldotha Rebirth
  alternative: free
  from: exile
  expect: {payable: false}
---
name: gorex-the-tombshell-50
players:
  alice:
    battlefield: [2 Swamp]
    graveyard: [4 Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Gorex, the Tombshell
  expect:
    payable: true
    total_costs: [BB, 2BB, 4BB, 6BB]
---
name: scrapyard-recombiner-51
players:
  alice:
    battlefield:
    - card: Scrapyard Recombiner
      counters: {+1/+1: 2}
  bob:
    battlefield: []
questions:
- activate: Scrapyard Recombiner
  expect: {legal: true}
---
name: outcaster-trailblazer-52
players:
  alice:
    battlefield: [3 Forest]
    hand: [Outcaster Trailblazer]
  bob:
    battlefield: []
questions:
- activate: Outcaster Trailblazer
  ability: plot
  expect:
    legal: true
    total_costs: [2G]
---
name: martyr-of-frost-53
players:
  alice:
    battlefield: [Martyr of Frost, 2 Island]
    hand: [2 Opt]
  bob:
    battlefield: [Telepathy]
questions:
- activate: Martyr of Frost
  x: 2
  expect: {legal: true}
---
name: tower-above-54
players:
  alice:
    battlefield: [3 Forest]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Tower Above
  expect: {payable: true, mana_value: 6}
---
name: snag-57
players:
  alice:
    hand: [Dryad Arbor]
  bob:
    battlefield: []
questions:
- cast: Snag
  alternative: other
  expect: {payable: true}
---
name: gallows-at-willow-hill-58
players:
  alice:
    battlefield:
    - Gallows at Willow Hill
    - 3 Plains
    - {card: Elite Vanguard, count: 3, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Gallows at Willow Hill
  expect: {legal: true}
---
name: spectacle-mage-59
players:
  alice:
    battlefield: [2 Spectacle Mage]
  bob:
    battlefield: []
questions:
- cast: Lava Axe
  expect:
    total_costs: [2R]
---
name: doc-aurlock-grizzled-genius-60
players:
  alice:
    battlefield: ['Doc Aurlock, Grizzled Genius']
    hand: [Slickshot Show-Off]
  bob:
    battlefield: []
questions:
- activate: Slickshot Show-Off
  ability: plot
  expect:
    total_costs: [R]
---
name: tarnation-vista-61
players:
  alice:
    battlefield:
    - card: Tarnation Vista
      chosen: {color: G}
    - Wastes
    - Savannah Lions
    - Gray Ogre
    - Ornithopter
    - Watchwolf
  bob:
    battlefield: []
questions:
- tap: Tarnation Vista
  ability: 2
  expect:
    outcomes: [WR]
---
name: arrow-volley-trap-63
players:
  alice:
    battlefield: [5 Plains]
  bob:
    battlefield:
    - card: Grizzly Bears
      count: 4
      status: [attacking]
questions:
- cast: Arrow Volley Trap
  expect:
    payable: true
    total_costs: [3WW]
---
name: commandeer-64
players:
  alice:
    hand: [Commandeer, Opt]
  bob:
    battlefield: []
questions:
- cast: Commandeer
  alternative: other
  expect: {payable: false}
---
name: sage-of-the-beyond-65
players:
  alice:
    battlefield: [Sage of the Beyond]
    graveyard: [Think Twice]
  bob:
    battlefield: []
questions:
- cast: Think Twice
  alternative: flashback
  expect:
    total_costs: [U]
---
name: skizzik-66
players:
  alice:
    battlefield: [5 Mountain]
  bob:
    battlefield: []
questions:
- cast: Skizzik
  kicked: true
  expect:
    payable: true
    total_costs: [3RR]
---
name: nexos-67
players:
  alice:
    battlefield: [Nexos, Forest, Swamp]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Drain Life
  x: 0
  expect: {payable: true}
- cast: Drain Life
  x: 1
  expect: {payable: false}
---
name: tower-above-69
players:
  alice:
    battlefield: [Emerald Medallion]
  bob:
    battlefield: []
questions:
- cast: Tower Above
  expect:
    total_costs: [GGG, 1GG, 3G, '5']
---
name: advice-from-the-fae-70
players:
  alice:
    battlefield: [Sapphire Medallion, 5 Swamp]
  bob:
    battlefield: []
questions:
- cast: Advice from the Fae
  expect: {payable: true}
---
name: spelljack-71
players:
  alice:
    battlefield: [3 Island]
    effects:
    - card: Spelljack
      exiled: [Capsize]
  bob:
    battlefield: []
questions:
- cast: Capsize
  from: exile
  additional: [buyback]
  expect:
    payable: true
    total_costs: ['3']
---
name: markov-baron-72
players:
  alice:
    battlefield: [3 Walking Corpse]
  bob:
    battlefield: []
questions:
- cast: Markov Baron
  alternative: madness
  expect: {payable: true}
---
name: seize-the-spoils-74
players:
  alice:
    battlefield: [3 Mountain]
  bob:
    battlefield: []
questions:
- cast: Seize the Spoils
  expect: {payable: false}
---
name: elkin-bottle-76
players:
  alice:
    battlefield: [Elkin Bottle, 2 Mountain]
    exile: [Forest]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  expect: {payable: false}
---
name: ethersworn-sphinx-78
players:
  alice:
    battlefield: [8 Ornithopter]
  bob:
    battlefield: [Sphere of Resistance]
questions:
- cast: Ethersworn Sphinx
  expect:
    total_costs: [WU]
---
name: stormscape-familiar-79
players:
  alice:
    battlefield: [Stormscape Familiar, Swamp]
  bob:
    battlefield: []
questions:
- cast: Altar's Reap
  expect:
    payable: true
    total_costs: [B]
---
name: cemetery-prowler-81
players:
  alice:
    battlefield:
    - card: Cemetery Prowler
      exiled: [Grizzly Bears, Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  expect:
    total_costs: [3GG]
---
name: cryptolith-fragment-83
players:
  alice:
    battlefield: [Cryptolith Fragment]
  bob:
    battlefield: []
questions:
- cast: Shock
  expect: {payable: true}
---
name: sunscourge-champion-85
players:
  alice:
    battlefield: [4 Plains]
    graveyard: [Sunscourge Champion]
  bob:
    battlefield: []
questions:
- activate: Sunscourge Champion
  expect: {legal: false}
---
name: gossamer-chains-86
players:
  alice:
    battlefield: [Gossamer Chains]
  bob:
    battlefield: [{card: Grizzly Bears, status: [attacking]}]
questions:
- activate: Gossamer Chains
  expect: {legal: true}
---
name: planetarium-of-wan-shi-tong-87
players:
  alice:
    battlefield: [Planetarium of Wan Shi Tong]
  bob:
    battlefield: []
questions:
- cast: Blaze
  alternative: free
  from: library
  x: 2
  expect: {error: input}
---
name: release-to-the-wind-88
players:
  alice:
    battlefield: []
    effects:
    - card: Release to the Wind
      exiled: [Silvergill Adept]
  bob:
    battlefield: []
questions:
- cast: Silvergill Adept
  from: exile
  expect: {payable: false}
---
name: soul-spike-89
players:
  alice:
    hand: [2 Duress]
  bob:
    battlefield: [Thorn of Amethyst]
questions:
- cast: Soul Spike
  alternative: other
  expect:
    payable: false
    total_costs: ['1']
---
name: chancellor-of-the-spires-90
players:
  alice:
    battlefield: [Chancellor of the Spires]
  bob:
    graveyard: [Fling]
questions:
- cast: Fling
  alternative: free
  from: graveyard
  expect: {payable: true}
---
name: blossoming-tortoise-91
players:
  alice:
    battlefield: [Blossoming Tortoise]
    hand: [Ketria Triome]
  bob:
    battlefield: []
questions:
- activate: Ketria Triome
  expect:
    total_costs: ['3']
---
name: herald-of-anguish-92
players:
  alice:
    battlefield: [Herald of Anguish, 2 Ornithopter, Swamp]
  bob:
    battlefield: []
questions:
- activate: Herald of Anguish
  expect: {legal: false}
---
name: white-lotus-hideout-93
players:
  alice:
    battlefield: [White Lotus Hideout, 5 Plains]
  bob:
    battlefield: []
questions:
- cast: Honden of Seeing Winds
  expect: {payable: true}
---
name: the-world-tree-94
players:
  alice:
    battlefield: [The World Tree, Ancient Tomb, 4 Forest]
  bob:
    battlefield: []
questions:
- could_produce: Ancient Tomb
  expect:
    types: [W, U, B, R, G, C]
---
name: killian-ink-duelist-97
players:
  alice:
    battlefield: ['Killian, Ink Duelist']
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Burst Lightning
  kicked: true
  targets: [Hill Giant]
  expect:
    total_costs: [2R]
---
name: esika-god-of-the-tree-98
players:
  alice:
    commanders: ['Esika, God of the Tree']
    battlefield: [Command Tower]
  bob:
    battlefield: []
questions:
- could_produce: Command Tower
  expect:
    types: [W, U, B, R, G]
---
name: soul-foundry-99
players:
  alice:
    battlefield:
    - card: Soul Foundry
      exiled: [Kavu Titan]
    - 5 Forest
  bob:
    battlefield: []
questions:
- activate: Soul Foundry
  expect:
    legal: true
    total_costs: ['2']
---
name: fatal-grudge-100
players:
  alice:
    battlefield: [Swamp]
  bob:
    battlefield: []
questions:
- cast: Fatal Grudge
  alternative: free
  expect: {payable: false}
---
name: marsh-hulk-101
players:
  alice:
    battlefield:
    - {card: Marsh Hulk, face_down: true}
    - 7 Swamp
  bob:
    battlefield: []
questions:
- activate: Marsh Hulk
  ability: megamorph
  expect:
    legal: true
    total_costs: [6B]
---
name: hollow-one-102
players:
  alice:
    this_turn: {cards_discarded: 2}
  bob:
    battlefield: []
questions:
- cast: Hollow One
  expect:
    total_costs: ['1']
---
name: accomplished-alchemist-103
players:
  alice:
    battlefield: [Accomplished Alchemist]
    this_turn: {life_gained: 3, life_lost: 3}
  bob:
    battlefield: []
questions:
- cast: Gray Ogre
  expect: {payable: true}
---
name: master-transmuter-104
players:
  alice:
    battlefield: [Master Transmuter, Island]
  bob:
    battlefield: []
questions:
- activate: Master Transmuter
  expect: {legal: true}
---
name: tamiyo-s-logbook-105
players:
  alice:
    battlefield: [Tamiyo's Logbook, 6 Ornithopter]
  bob:
    battlefield: []
questions:
- activate: Tamiyo's Logbook
  expect:
    total_costs: [U]
---
name: gloom-106
players:
  alice:
    battlefield: ['Circle of Protection: Red']
  bob:
    battlefield: [Gloom]
questions:
- activate: 'Circle of Protection: Red'
  expect:
    total_costs: ['4']
---
name: jodah-archmage-eternal-107
players:
  alice:
    battlefield: ['Jodah, Archmage Eternal', Chromatic Orrery]
  bob:
    battlefield: []
questions:
- cast: Omniscience
  expect: {payable: true}
---
name: oppressive-rays-109
players:
  alice:
    battlefield: [Llanowar Elves]
  bob:
    battlefield:
    - {card: Oppressive Rays, attached_to: alice/Llanowar Elves}
questions:
- activate: Llanowar Elves
  expect:
    legal: false
    total_costs: ['3']
---
name: smokebraider-110
players:
  alice:
    battlefield: [Smokebraider]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Shriekmaw
  alternative: evoke
  expect: {payable: true}
---
name: thrumming-hivepool-111
players:
  alice:
    battlefield: [2 Muscle Sliver]
  bob:
    battlefield: [Sphere of Resistance]
questions:
- cast: Thrumming Hivepool
  expect:
    total_costs: ['5']
    mana_value: 6
---
name: collective-effort-112
players:
  alice:
    battlefield:
    - 3 Plains
    - {card: Grizzly Bears, summoning_sick: true}
  bob:
    battlefield: []
questions:
- cast: Collective Effort
  additional: [escalate]
  expect: {payable: true}
---
name: mu-yanling-sky-dancer-113
players:
  alice:
    battlefield: [Island]
    effects:
    - {card: 'Mu Yanling, Sky Dancer', ability: '-8'}
  bob:
    battlefield: []
questions:
- cast: Divination
  expect: {payable: false}
- cast: Opt
  expect: {payable: true}
---
name: makeshift-munitions-114
players:
  alice:
    battlefield: [Makeshift Munitions, Treasure]
  bob:
    battlefield: []
questions:
- activate: Makeshift Munitions
  expect: {legal: false}
---
name: eye-of-the-storm-115
players:
  alice:
    battlefield: [Eye of the Storm, 2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Shattering Spree
  alternative: free
  from: exile
  additional: [replicate, replicate]
  expect:
    payable: true
    total_costs: [RR]
---
name: vexing-scuttler-116
players:
  alice:
    battlefield: [Ulamog's Crusher, Island]
  bob:
    battlefield: []
questions:
- cast: Vexing Scuttler
  alternative: emerge
  expect:
    payable: true
    total_costs: [U]
---
name: mizzix-s-mastery-118
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Thrill of Possibility
  alternative: free
  from: exile
  expect: {payable: false}
---
name: magma-burst-119
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Magma Burst
  kicked: true
  expect: {payable: true}
---
name: squash-120
players:
  alice:
    battlefield: [2 Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Squash
  expect:
    total_costs: [1R]
---
name: break-the-ice-121
players:
  alice:
    battlefield: []
  bob:
    battlefield:
    - {card: Ancient Tomb, tapped: true}
questions:
- could_produce: Ancient Tomb
  expect:
    types: [C]
---
name: colfenor-s-plans-123
players:
  alice:
    battlefield:
    - card: Colfenor's Plans
      exiled: []
    - Swamp
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Duress
  expect: {payable: false}
---
name: mythos-of-vadrok-125
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Mythos of Vadrok
  expect:
    payable: true
    total_costs: [2RR]
---
name: tyvar-kell-127
players:
  alice:
    battlefield: [Tyvar Kell]
  bob:
    battlefield: []
questions:
- could_produce: Tyvar Kell
  expect:
    types: []
---
name: assault-suit-128
players:
  alice:
    battlefield:
    - Hill Giant
    - {card: Assault Suit, attached_to: Hill Giant}
    - Swamp
  bob:
    battlefield: []
questions:
- cast: Village Rites
  expect: {payable: false}
---
name: honest-rutstein-130
players:
  alice:
    battlefield: [Honest Rutstein]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    total_costs: [2R]
    mana_value: 4
---
name: ancestor-s-prophet-132
players:
  alice:
    battlefield:
    - {card: Ancestor's Prophet, summoning_sick: true}
    - 4 Soul Warden
  bob:
    battlefield: []
questions:
- activate: Ancestor's Prophet
  expect: {legal: true}
---
name: herald-of-the-pantheon-133
players:
  alice:
    battlefield: [Herald of the Pantheon]
  bob:
    battlefield: []
questions:
- cast: Boon Satyr
  alternative: bestow
  expect:
    total_costs: [2GG]
---
name: orim-s-chant-134
players:
  alice:
    battlefield: [Mountain]
    hand: [Rift Bolt]
  bob:
    effects:
    - {card: Orim's Chant, target: alice}
questions:
- activate: Rift Bolt
  ability: suspend
  expect: {legal: false}
