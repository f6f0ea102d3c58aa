# Official rulings, drawn at random and restated as boards, each named for the card that has the ruling.
# The boards and answers are model-labelled, and were written before they were first run.
name: shadow-of-the-enemy-0
players:
  alice:
    battlefield: [4 Swamp]
    effects:
    - card: Shadow of the Enemy
      exiled: [Thought-Knot Seer]
  bob:
    battlefield: []
questions:
- cast: Thought-Knot Seer
  from: exile
  expect: {payable: true}
---
name: gavi-nest-warden-1
players:
  alice:
    battlefield: ['Gavi, Nest Warden']
    hand: [Shark Typhoon]
  bob:
    battlefield: []
questions:
- activate: Shark Typhoon
  x: 3
  expect: {legal: false}
- activate: Shark Typhoon
  expect: {legal: true}
---
name: ertai-s-meddling-2
players:
  alice:
    battlefield: [2 Island]
  bob:
    battlefield: []
questions:
- cast: Ertai's Meddling
  alternative: free
  expect: {payable: false}
---
name: abhorrent-oculus-3
players:
  alice:
    graveyard: [5 Island]
  bob:
    battlefield: []
questions:
- cast: Abhorrent Oculus
  alternative: free
  expect: {payable: false}
---
name: anchor-to-reality-4
players:
  alice:
    battlefield: [4 Island]
  bob:
    battlefield: []
questions:
- cast: Anchor to Reality
  expect: {payable: false}
---
name: unexpected-results-5
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Bone Splinters
  alternative: free
  from: library
  expect: {payable: false}
---
name: saheeli-the-gifted-7
players:
  alice:
    battlefield: ['Saheeli, the Gifted', 3 Ornithopter]
    effects:
    - {card: 'Saheeli, the Gifted', ability: 1}
  bob:
    battlefield: []
questions:
- cast: Cancel
  expect:
    total_costs: [UU]
---
name: heartbeat-of-spring-11
players:
  alice:
    battlefield: [Heartbeat of Spring, Simic Growth Chamber]
  bob:
    battlefield: []
questions:
- tap: Simic Growth Chamber
  expect:
    outcomes: [GUU, GGU]
---
name: marath-will-of-the-wild-12
players:
  alice:
    battlefield:
    - card: Marath, Will of the Wild
      counters: {+1/+1: 2}
    - 3 Forest
  bob:
    battlefield: []
questions:
- activate: Marath, Will of the Wild
  x: 2
  expect:
    legal: true
    total_costs: ['2']
- activate: Marath, Will of the Wild
  x: 3
  expect: {legal: false}
---
name: ingenious-mastery-13
players:
  alice:
    battlefield: [3 Island]
  bob:
    battlefield: []
questions:
- cast: Ingenious Mastery
  alternative: other
  expect: {payable: true, mana_value: 3}
---
name: pumpkin-bombs-15
players:
  alice:
    battlefield: [Pumpkin Bombs]
    hand: [Forest]
  bob:
    battlefield: []
questions:
- activate: Pumpkin Bombs
  expect: {legal: false}
---
name: strong-back-17
players:
  alice:
    battlefield: [Hill Giant]
    hand: [Strong Back]
  bob:
    battlefield: []
questions:
- cast: Strong Back
  targets: [Hill Giant]
  expect:
    total_costs: [2G]
---
name: glimpse-of-tomorrow-18
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Glimpse of Tomorrow]
  bob:
    battlefield: []
questions:
- cast: Glimpse of Tomorrow
  expect: {payable: false}
- activate: Glimpse of Tomorrow
  ability: suspend
  expect:
    legal: true
    total_costs: [RR]
---
name: the-master-of-keys-19
players:
  alice:
    battlefield: [The Master of Keys, 2 Mountain, 2 Swamp, Hill Giant]
    graveyard: [Demonic Embrace, Nightmare Shepherd, Lethal Vapors]
  bob:
    battlefield: []
questions:
- cast: Nightmare Shepherd
  alternative: escape
  expect: {payable: false}
---
name: jace-s-sanctum-20
players:
  alice:
    battlefield: [Jace's Sanctum]
  bob:
    battlefield: []
questions:
- cast: Cyclonic Rift
  alternative: overload
  expect:
    total_costs: [5U]
---
name: ryan-sinclair-22
players:
  alice:
    battlefield: [2 Island]
  bob:
    battlefield: []
questions:
- cast: Into the Roil
  alternative: free
  kicked: true
  from: exile
  expect:
    payable: true
    total_costs: [1U]
---
name: demon-of-fate-s-design-23
players:
  alice:
    battlefield: [Demon of Fate's Design]
  bob:
    battlefield: []
questions:
- cast: Omniscience
  expect: {payable: true}
- cast: Hill Giant
  expect: {payable: false}
---
name: demonic-dread-24
players:
  alice:
    hand: []
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  alternative: free
  from: exile
  expect: {payable: false}
---
name: wishing-well-25
players:
  alice:
    battlefield: [Wishing Well, 3 Island]
    graveyard: [Capsize]
  bob:
    battlefield: []
questions:
- cast: Capsize
  alternative: free
  from: graveyard
  additional: [buyback]
  expect:
    payable: true
    total_costs: ['3']
---
name: tazri-stalwart-survivor-26
players:
  alice:
    battlefield: ['Tazri, Stalwart Survivor']
    hand: [Drannith Healer]
  bob:
    battlefield: []
questions:
- activate: Drannith Healer
  expect: {legal: false}
---
name: captain-lannery-storm-28
players:
  alice:
    battlefield: [Treasure]
  bob:
    battlefield: []
questions:
- tap: Treasure
  expect: {legal: true}
---
name: llanowar-behemoth-29
players:
  alice:
    battlefield:
    - {card: Llanowar Behemoth, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Llanowar Behemoth
  expect: {legal: true}
---
name: borrowed-malevolence-34
players:
  alice:
    battlefield: [Goblin Electromancer]
  bob:
    battlefield: []
questions:
- cast: Borrowed Malevolence
  additional: [escalate]
  expect:
    total_costs: [1B]
---
name: geistlight-snare-35
players:
  alice:
    battlefield: [Hopeful Eidolon]
  bob:
    battlefield: []
questions:
- cast: Geistlight Snare
  expect:
    total_costs: [U]
---
name: piston-sledge-36
players:
  alice:
    battlefield: [Piston Sledge, Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Piston Sledge
  expect: {legal: true}
---
name: hateflayer-39
players:
  alice:
    battlefield:
    - {card: Hateflayer, tapped: true, summoning_sick: true}
    - 3 Mountain
  bob:
    battlefield: []
questions:
- activate: Hateflayer
  expect: {legal: false}
---
name: daybreak-chimera-40
players:
  alice:
    battlefield: [3 White Knight]
  bob:
    battlefield: []
questions:
- cast: Daybreak Chimera
  expect:
    total_costs: [WW]
---
name: fist-of-suns-41
players:
  alice:
    battlefield: [Fist of Suns, 5 Swamp]
    effects:
    - card: Gonti, Lord of Luxury
      exiled: [Blightsteel Colossus]
  bob:
    battlefield: []
questions:
- cast: Blightsteel Colossus
  from: exile
  expect: {payable: true}
---
name: ghoultree-43
players:
  alice:
    graveyard: [9 Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Ghoultree
  expect:
    total_costs: [G]
---
name: rot-farm-skeleton-44
players:
  alice:
    battlefield: [2 Swamp, 2 Forest]
    graveyard: [Rot Farm Skeleton]
  bob:
    battlefield: []
questions:
- activate: Rot Farm Skeleton
  expect: {legal: true}
---
name: path-of-peril-45
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Path of Peril
  alternative: cleave
  expect:
    total_costs: [4WB]
    mana_value: 3
---
name: witchstalker-frenzy-46
players:
  alice:
    this_turn: {creatures_attacked: 5}
  bob:
    battlefield: []
questions:
- cast: Witchstalker Frenzy
  expect:
    total_costs: [R]
---
name: raging-48
players:
  alice:
    this_turn: {spells_cast: 1}
    hand: [Raging Battle Mouse]
  bob:
    battlefield: []
questions:
- cast: Raging Battle Mouse
  expect:
    total_costs: [1R]
---
name: staff-of-the-wild-magus-49
players:
  alice:
    battlefield: [Caves of Koilos, Crypt Ghast]
  bob:
    battlefield: []
questions:
- cast: Walking Corpse
  expect: {payable: false}
---
name: somberwald-sage-50
players:
  alice:
    battlefield: [Somberwald Sage]
  bob:
    battlefield: []
questions:
- cast: Call of the Herd
  expect: {payable: false}
---
name: magmaw-51
players:
  alice:
    battlefield: [Magmaw, Mountain]
  bob:
    battlefield: []
questions:
- activate: Magmaw
  targets: [bob]
  expect:
    legal: true
    life: {alice: 20, bob: 19}
---
name: council-of-the-absolute-52
players:
  alice:
    battlefield:
    - card: Council of the Absolute
      chosen: {card_name: Cyclonic Rift}
  bob:
    battlefield: []
questions:
- cast: Cyclonic Rift
  alternative: overload
  expect:
    total_costs: [4U]
---
name: crucible-of-the-spirit-dragon-53
players:
  alice:
    battlefield:
    - card: Crucible of the Spirit Dragon
      counters: {storage: 5}
  bob:
    battlefield: []
questions:
- cast: Kolaghan, the Storm's Fury
  alternative: dash
  expect: {payable: true}
---
name: geyser-drake-54
active_player: bob
players:
  alice:
    battlefield: [Geyser Drake]
  bob:
    battlefield: []
questions:
- cast: Cancel
  by: alice
  expect:
    total_costs: [UU]
    mana_value: 3
---
name: deity-of-scars-55
players:
  alice:
    battlefield: [Deity of Scars, Swamp]
  bob:
    battlefield: []
questions:
- activate: Deity of Scars
  expect: {legal: false}
---
name: aluren-57
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Aluren]
questions:
- cast: Gray Ogre
  expect:
    payable: true
    total_costs: ['0', 2R]
- cast: Hill Giant
  expect: {payable: false}
---
name: sand-silos-59
players:
  alice:
    battlefield:
    - card: Sand Silos
      counters: {storage: 3}
    - Blood Moon
  bob:
    battlefield: []
questions:
- could_produce: Sand Silos
  expect:
    types: [R]
---
name: chorus-of-the-conclave-60
players:
  alice:
    battlefield: [Chorus of the Conclave, 2 Forest]
  bob:
    battlefield: []
questions:
- enters: Grizzly Bears
  cast: false
  expect:
    counters: {}
---
name: sasaya-orochi-ascendant-61
players:
  alice:
    battlefield:
    - Sasaya's Essence
    - {card: Brushland, id: a}
    - Brushland
  bob:
    battlefield: []
questions:
- tap: a
  expect:
    outcomes: [CC, WW, GG]
---
name: coastal-breach-62
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Coastal Breach
  expect:
    total_costs: [5U]
---
name: the-cauldron-of-eternity-64
players:
  alice:
    graveyard: [2 Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: The Cauldron of Eternity
  expect:
    total_costs: [6BB]
---
name: deadly-rollick-66
players:
  alice:
    battlefield:
    - card: Isamaru, Hound of Konda
      status: [commander]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Deadly Rollick
  alternative: other
  expect: {payable: true}
---
name: rishkar-peema-renegade-67
players:
  alice:
    battlefield:
    - Rishkar, Peema Renegade
    - card: Hill Giant
      counters: {-1/-1: 1}
  bob:
    battlefield: []
questions:
- could_produce: Hill Giant
  expect:
    types: [G]
---
name: chitin-gravestalker-68
players:
  alice:
    graveyard: [7 Ornithopter]
  bob:
    battlefield: []
questions:
- cast: Chitin Gravestalker
  expect:
    total_costs: [B]
---
name: locket-of-yesterdays-72
players:
  alice:
    battlefield: [Locket of Yesterdays]
    graveyard: [2 Divination]
  bob:
    battlefield: []
questions:
- cast: Divination
  expect:
    total_costs: [U]
    mana_value: 3
---
name: gaea-s-liege-73
players:
  alice:
    battlefield: [Gaea's Liege, Forest, Tundra]
    effects:
    - {card: Gaea's Liege, target: Tundra}
  bob:
    battlefield: []
questions:
- could_produce: Tundra
  expect:
    types: [G]
---
name: panoptic-mirror-74
players:
  alice:
    battlefield: [Panoptic Mirror, 4 Island]
    hand: [Fire // Ice]
  bob:
    battlefield: []
questions:
- activate: Panoptic Mirror
  x: 4
  expect:
    legal: true
    total_costs: ['4']
---
name: journey-to-oblivion-76
players:
  alice:
    battlefield: [Soul Warden, Prodigal Sorcerer]
  bob:
    battlefield: []
questions:
- cast: Journey to Oblivion
  expect:
    total_costs: [2W]
---
name: referee-squad-77
players:
  alice:
    battlefield: [Fist of Suns, Savannah Lions, Merfolk of the Pearl Trident, Walking Corpse, Gray Ogre, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Referee Squad
  alternative: other
  expect: {payable: true}
---
name: monk-class-78
players:
  alice:
    battlefield: [Monk Class]
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Divination
  expect:
    total_costs: [1U]
---
name: ruthless-knave-80
players:
  alice:
    battlefield: [Ruthless Knave, 3 Swamp]
  bob:
    battlefield: []
questions:
- activate: Ruthless Knave
  ability: 1
  expect: {legal: true}
---
name: mox-tantalite-82
players:
  alice:
    battlefield: [Underworld Breach]
    graveyard: [Mox Tantalite, 3 Forest]
  bob:
    battlefield: []
questions:
- cast: Mox Tantalite
  from: graveyard
  expect: {payable: false}
---
name: sasaya-orochi-ascendant-83
players:
  alice:
    battlefield:
    - Sasaya's Essence
    - {card: Forest, id: a}
    - 3 Forest
  bob:
    battlefield: []
questions:
- tap: a
  expect:
    outcomes: [GGGG]
---
name: mindleecher-84
players:
  alice:
    battlefield: [Mindleecher, 2 Island]
    exile: [Sea-Dasher Octopus]
  bob:
    battlefield: []
questions:
- cast: Sea-Dasher Octopus
  from: exile
  alternative: mutate
  expect:
    payable: true
    total_costs: [1U]
---
name: maze-s-end-85
players:
  alice:
    battlefield: [Maze's End, 3 Forest]
  bob:
    battlefield: []
questions:
- activate: Maze's End
  ability: 2
  expect: {legal: true}
---
name: flowstone-flood-87
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Flowstone Flood
  additional: [buyback]
  expect: {payable: false}
---
name: portent-tracker-88
players:
  alice:
    battlefield: [Portent Tracker, Forest]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: false}
---
name: ancient-ziggurat-89
players:
  alice:
    battlefield: [Ancient Ziggurat]
    graveyard: [Dregscape Zombie]
  bob:
    battlefield: []
questions:
- activate: Dregscape Zombie
  expect: {legal: false}
---
name: inspired-idea-90
players:
  alice:
    battlefield: [5 Island]
    graveyard: [Inspired Idea]
    effects: [Past in Flames]
  bob:
    battlefield: []
questions:
- cast: Inspired Idea
  from: graveyard
  alternative: cleave
  expect: {payable: false}
---
name: vernal-bloom-91
players:
  alice:
    battlefield: [Vernal Bloom, Forest]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: true}
---
name: glasspool-mimic-93
players:
  alice:
    commanders: [Esika's Chariot]
    battlefield: [Glasspool Shore]
  bob:
    battlefield: []
questions:
- could_produce: Glasspool Shore
  expect:
    types: [U]
---
name: trash-the-town-94
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Trash the Town
  expect: {mana_value: 1}
---
name: lash-of-the-balrog-95
players:
  alice:
    battlefield: [Swamp]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Lash of the Balrog
  expect:
    payable: false
    total_costs: [B, 4B]
---
name: prismatic-geoscope-96
players:
  alice:
    battlefield:
    - Prismatic Geoscope
    - {card: Plains, tapped: true}
    - {card: Island, tapped: true}
  bob:
    battlefield: []
questions:
- cast: Burning-Tree Emissary
  expect: {payable: true}
---
name: chandra-flame-s-catalyst-97
players:
  alice:
    effects:
    - {card: 'Chandra, Flame''s Catalyst', ability: '-8'}
  bob:
    battlefield: []
questions:
- cast: Goblin Grenade
  expect: {payable: false}
---
name: qarsi-deceiver-98
players:
  alice:
    battlefield: [Qarsi Deceiver, Plains]
  bob:
    battlefield: []
questions:
- cast: Soul Summons
  expect: {payable: false}
---
name: oboro-envoy-100
players:
  alice:
    battlefield: [Oboro Envoy, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Oboro Envoy
  expect: {legal: true}
---
name: kestia-the-cultivator-101
players:
  alice:
    battlefield: [Omniscience, Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Kestia, the Cultivator
  alternative: bestow
  expect:
    payable: false
    total_costs: [3GWU]
---
name: valley-rannet-102
players:
  alice:
    battlefield: [2 Forest]
    hand: [Valley Rannet]
  bob:
    battlefield: []
questions:
- activate: Valley Rannet
  ability: forestcycling
  expect: {legal: true}
---
name: loreseeker-s-stone-103
players:
  alice:
    battlefield: [Loreseeker's Stone]
    hand: [2 Forest]
  bob:
    hand: [3 Forest]
questions:
- activate: Loreseeker's Stone
  expect:
    total_costs: ['5']
---
name: planar-gate-104
players:
  alice:
    battlefield: [2 Planar Gate]
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  expect:
    total_costs: [GG]
---
name: path-of-ancestry-106
players:
  alice:
    commanders: []
    battlefield: [Path of Ancestry]
  bob:
    battlefield: []
questions:
- could_produce: Path of Ancestry
  expect:
    types: []
---
name: leyline-of-the-guildpact-107
players:
  alice:
    battlefield: [Leyline of the Guildpact, Ancient Tomb]
  bob:
    battlefield: []
questions:
- could_produce: Ancient Tomb
  expect:
    types: [W, U, B, R, G, C]
---
name: curious-homunculus-109
players:
  alice:
    battlefield: [Voracious Reader]
  bob:
    battlefield: []
questions:
- cast: Borrowed Malevolence
  additional: [escalate]
  expect:
    total_costs: [1B]
---
name: joraga-treespeaker-110
players:
  alice:
    battlefield:
    - card: Joraga Treespeaker
      counters: {level: 5}
  bob:
    battlefield: []
questions:
- tap: Joraga Treespeaker
  expect:
    outcomes: [GG]
---
name: eye-of-ugin-112
players:
  alice:
    battlefield: [Eye of Ugin]
  bob:
    battlefield: []
questions:
- could_produce: Eye of Ugin
  expect:
    types: []
---
name: shimmerwilds-growth-113
players:
  alice:
    battlefield:
    - Forest
    - card: Shimmerwilds Growth
      attached_to: Forest
      chosen: {color: none}
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [G]
---
name: dragonkin-berserker-114
players:
  alice:
    battlefield:
    - card: Dragonkin Berserker
      status: [attacked]
    - 2 Shivan Dragon
    - 3 Mountain
  bob:
    battlefield: []
questions:
- activate: Dragonkin Berserker
  expect:
    legal: true
    total_costs: [2R]
---
name: witchstalker-frenzy-116
players:
  alice:
    this_turn: {creatures_attacked: 2}
  bob:
    battlefield: []
questions:
- cast: Witchstalker Frenzy
  expect: {mana_value: 4}
---
name: heartless-summoning-117
players:
  alice:
    battlefield: [Heartless Summoning]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect:
    total_costs: [G]
---
name: armored-scrapgorger-118
players:
  alice:
    battlefield: [Armored Scrapgorger]
  bob:
    battlefield: []
questions:
- cast: Shock
  expect: {payable: true}
---
name: cathartic-reunion-119
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Cathartic Reunion, Forest]
  bob:
    battlefield: []
questions:
- cast: Cathartic Reunion
  expect: {payable: false}
---
name: deranged-outcast-121
players:
  alice:
    battlefield: [Deranged Outcast, 2 Forest]
  bob:
    battlefield: []
questions:
- activate: Deranged Outcast
  targets: [Deranged Outcast]
  expect: {legal: true}
---
name: magus-of-the-mind-122
players:
  alice:
    effects:
    - card: Magus of the Mind
      source: none
      exiled: [Tormenting Voice, Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  from: exile
  expect: {payable: false}
- cast: Hill Giant
  from: exile
  expect:
    payable: true
    total_costs: ['0']
---
name: misthollow-griffin-124
players:
  alice:
    battlefield: [3 Island]
    exile: [Misthollow Griffin]
  bob:
    battlefield: []
questions:
- cast: Misthollow Griffin
  from: exile
  expect:
    payable: false
    total_costs: [2UU]
---
name: energybending-125
players:
  alice:
    battlefield: [Forest]
    effects: [Energybending]
  bob:
    battlefield: []
questions:
- could_produce: Forest
  expect:
    types: [W, U, B, R, G]
---
name: kels-fight-fixer-126
players:
  alice:
    battlefield: ['Kels, Fight Fixer', Swamp]
  bob:
    battlefield: []
questions:
- activate: Kels, Fight Fixer
  expect: {legal: true}
---
name: faeburrow-elder-128
players:
  alice:
    battlefield: [Faeburrow Elder]
  bob:
    battlefield: []
questions:
- tap: Faeburrow Elder
  expect:
    outcomes: [GW]
---
name: archive-trap-129
players:
  alice:
    battlefield: []
  bob:
    this_turn: {libraries_searched: 1}
questions:
- cast: Archive Trap
  alternative: other
  expect: {payable: true, mana_value: 5}
---
name: sweet-oblivion-130
players:
  alice:
    battlefield: [Fist of Suns, 4 Island]
    graveyard: [Sweet Oblivion, 4 Forest]
  bob:
    battlefield: []
questions:
- cast: Sweet Oblivion
  from: graveyard
  expect:
    payable: true
    total_costs: [3U]
---
name: realmwright-132
players:
  alice:
    battlefield:
    - card: Realmwright
      chosen: {land_type: Swamp}
    - Azorius Guildgate
  bob:
    battlefield: []
questions:
- could_produce: Azorius Guildgate
  expect:
    types: [W, U, B]
---
name: guardian-of-the-great-door-133
players:
  alice:
    battlefield:
    - 2 Plains
    - {card: Grizzly Bears, count: 4, summoning_sick: true}
  bob:
    battlefield: []
questions:
- cast: Guardian of the Great Door
  expect: {payable: true}
---
name: ingenuity-engine-134
players:
  alice:
    battlefield: [Ingenuity Engine, Forest]
  bob:
    battlefield: []
questions:
- activate: Ingenuity Engine
  targets: [Ingenuity Engine]
  expect: {legal: true}
---
name: worldheart-phoenix-135
players:
  alice:
    battlefield: [Plains, Island, Swamp, Mountain, Forest]
    graveyard: [Worldheart Phoenix]
  bob:
    battlefield: []
questions:
- cast: Worldheart Phoenix
  from: graveyard
  expect:
    payable: true
    total_costs: [WUBRG]
---
name: ezzaroot-channeler-136
players:
  alice:
    battlefield: [Ezzaroot Channeler]
    this_turn: {life_gained: 4, life_lost: 3}
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  expect:
    total_costs: [GG]
---
name: deafening-silence-137
players:
  alice:
    battlefield: [Mountain, Deafening Silence]
    this_turn: {spells_cast: 1, noncreature_spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Shock
  expect: {payable: false}
- cast: Raging Goblin
  expect: {payable: true}
---
name: beastcaller-savant-138
players:
  alice:
    battlefield: [Beastcaller Savant, Mountain]
  bob:
    battlefield: []
questions:
- cast: Dragon Fodder
  expect: {payable: false}
---
name: draugr-necromancer-139
players:
  alice:
    battlefield: [Mycosynth Lattice, Swamp]
  bob:
    battlefield: []
questions:
- cast: Arcum's Astrolabe
  expect: {payable: false}
