# Official rulings, drawn at random and restated as boards, each named for the card that has the ruling.
# The boards and answers are model-labelled, and were written before they were first run.
name: cryptolith-fragment-2
players:
  alice:
    battlefield: [Cryptolith Fragment]
  bob:
    battlefield: []
questions:
- cast: Llanowar Elves
  expect: {payable: true}
---
name: starnheim-courser-4
players:
  alice:
    battlefield: [Starnheim Courser]
  bob:
    battlefield: []
questions:
- cast: Baleful Strix
  expect:
    total_costs: [UB]
- cast: Pacifism
  expect:
    total_costs: [W]
---
name: swallow-whole-6
players:
  alice:
    battlefield:
    - Plains
    - {card: Grizzly Bears, summoning_sick: true}
  bob:
    battlefield:
    - {card: Hill Giant, tapped: true}
questions:
- cast: Swallow Whole
  expect: {payable: true}
---
name: siege-zombie-7
players:
  alice:
    battlefield:
    - {card: Siege Zombie, summoning_sick: true}
    - {card: Grizzly Bears, count: 2, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Siege Zombie
  expect: {legal: true}
---
name: arcbound-wanderer-10
players:
  alice:
    battlefield: [3 Forest, 3 Island]
  bob:
    battlefield: []
questions:
- enters: Arcbound Wanderer
  expect:
    counters: {+1/+1: 2}
---
name: mobilized-district-11
players:
  alice:
    battlefield:
    - {card: Mobilized District, summoning_sick: true}
    effects:
    - {card: Mobilized District, source: Mobilized District}
  bob:
    battlefield: []
questions:
- tap: Mobilized District
  expect: {legal: false}
---
name: magus-of-the-will-12
players:
  alice:
    battlefield: [5 Mountain]
    graveyard: [Vandalblast]
    effects: [Magus of the Will]
  bob:
    battlefield: []
questions:
- cast: Vandalblast
  from: graveyard
  alternative: overload
  expect:
    payable: true
    total_costs: [4R]
---
name: pyromancer-s-goggles-14
players:
  alice:
    battlefield: [Pyromancer's Goggles]
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  expect: {payable: true}
---
name: death-rattle-oni-15
players:
  alice:
    this_turn: {creatures_died: 2}
  bob:
    battlefield: []
questions:
- cast: Death-Rattle Oni
  expect:
    total_costs: [2B]
---
name: beetleform-mage-16
players:
  alice:
    battlefield:
    - {card: Beetleform Mage, owner: bob, used: true}
    - Forest
    - Island
  bob:
    battlefield: []
questions:
- activate: Beetleform Mage
  expect: {legal: false}
---
name: herald-of-slaanesh-17
players:
  alice:
    battlefield: [2 Herald of Slaanesh]
  bob:
    battlefield: []
questions:
- cast: Master of the Feast
  expect:
    total_costs: [BB]
---
name: goldfury-strider-18
players:
  alice:
    battlefield:
    - {card: Goldfury Strider, summoning_sick: true}
    - Bonesplitter
  bob:
    battlefield: []
questions:
- activate: Goldfury Strider
  expect: {legal: true}
---
name: manaplasm-20
players:
  alice:
    battlefield: [Manaplasm, Emerald Medallion]
  bob:
    battlefield: []
questions:
- cast: Kavu Titan
  kicked: true
  expect:
    mana_value: 2
    total_costs: [2GG]
---
name: heliod-the-radiant-dawn-21
players:
  alice:
    battlefield: ['Heliod, the Warped Eclipse']
  bob:
    battlefield: ['Thalia, Guardian of Thraben']
    this_turn: {cards_drawn: 1}
questions:
- cast: Shock
  expect:
    total_costs: [R]
---
name: corrupted-crossroads-23
players:
  alice:
    battlefield: [Corrupted Crossroads, Island]
  bob:
    battlefield: []
questions:
- cast: Dimensional Infiltrator
  expect: {payable: true}
---
name: baral-chief-of-compliance-26
players:
  alice:
    battlefield: ['Baral, Chief of Compliance']
  bob:
    battlefield: []
questions:
- cast: Counterspell
  expect:
    total_costs: [UU]
---
name: bayou-groff-28
players:
  alice:
    battlefield: [2 Forest, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Bayou Groff
  expect: {payable: true}
---
name: cloud-planet-s-champion-29
players:
  alice:
    battlefield: ['Cloud, Planet''s Champion', Vulshok Morningstar]
  bob:
    battlefield: []
questions:
- activate: Vulshok Morningstar
  targets: ['Cloud, Planet''s Champion']
  expect:
    legal: true
    total_costs: ['0']
---
name: aang-airbending-master-30
players:
  alice:
    battlefield: [5 Forest]
    exile: [Kavu Titan]
    effects:
    - card: Aang, Airbending Master
      exiled: [Kavu Titan]
  bob:
    battlefield: []
questions:
- cast: Kavu Titan
  from: exile
  kicked: true
  expect:
    total_costs: [4G]
---
name: krasis-incubation-32
players:
  alice:
    battlefield:
    - Llanowar Elves
    - {card: Krasis Incubation, attached_to: Llanowar Elves}
    - 2 Forest
    - Island
  bob:
    battlefield: []
questions:
- activate: Krasis Incubation
  expect: {legal: true}
- tap: Llanowar Elves
  expect: {legal: false}
---
name: eidolon-of-obstruction-33
players:
  alice:
    battlefield:
    - card: Jace Beleren
      counters: {loyalty: 3}
  bob:
    battlefield: [Eidolon of Obstruction]
questions:
- activate: Jace Beleren
  ability: 1
  expect: {legal: false}
---
name: mobilized-district-34
players:
  alice:
    battlefield:
    - Mobilized District
    - Isamaru, Hound of Konda
    - Thalia, Guardian of Thraben
    - card: Gideon Blackblade
      counters: {loyalty: 4}
  bob:
    battlefield: []
questions:
- activate: Mobilized District
  ability: 2
  expect:
    total_costs: ['1']
---
name: champion-of-stray-souls-36
players:
  alice:
    battlefield: [Champion of Stray Souls, 5 Swamp, Grizzly Bears]
    graveyard: [2 Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Champion of Stray Souls
  ability: 1
  x: 2
  expect: {legal: false}
---
name: tangle-tumbler-37
players:
  alice:
    battlefield:
    - Tangle Tumbler
    - {card: Grizzly Bears, token: true, count: 2, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Tangle Tumbler
  ability: 2
  expect: {legal: true}
---
name: elixir-of-immortality-38
players:
  alice:
    battlefield: [Elixir of Immortality, 2 Wastes]
  bob:
    battlefield: []
questions:
- activate: Elixir of Immortality
  expect: {legal: true}
---
name: maelstrom-muse-39
players:
  alice:
    battlefield: [Maelstrom Muse]
    effects:
    - card: Maelstrom Muse
      source: Maelstrom Muse
      chosen: {number: 2}
  bob:
    battlefield: []
questions:
- cast: Cancel
  expect:
    total_costs: [UU]
---
name: overlord-of-the-boilerbilges-40
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: ['Thalia, Guardian of Thraben', Sphere of Resistance]
questions:
- cast: Overlord of the Boilerbilges
  alternative: impending
  expect:
    payable: false
    total_costs: [3RR]
---
name: ashnod-the-uncaring-41
players:
  alice:
    battlefield: [Ashnod the Uncaring, 2 Treasure, Mind Stone]
  bob:
    battlefield: []
questions:
- activate: Mind Stone
  ability: 2
  expect: {legal: true}
---
name: bre-of-clan-stoutarm-43
players:
  alice:
    battlefield: [Mountain]
  bob:
    battlefield: []
questions:
- cast: Thrill of Possibility
  from: exile
  alternative: free
  expect: {payable: false}
---
name: balduvian-trading-post-45
players:
  alice:
    battlefield: [Balduvian Trading Post, Mana Flare]
  bob:
    battlefield: []
questions:
- tap: Balduvian Trading Post
  expect:
    outcomes: [RRC, RCC]
---
name: hagra-mauling-46
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Tundra, Hill Giant]
questions:
- cast: Hagra Mauling
  expect:
    total_costs: [1BB]
---
name: brighthearth-banneret-49
players:
  alice:
    battlefield: [Brighthearth Banneret]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  alternative: evoke
  expect:
    total_costs: [1U]
---
name: evil-presence-50
players:
  alice:
    battlefield:
    - Snow-Covered Forest
    - {card: Evil Presence, attached_to: Snow-Covered Forest}
  bob:
    battlefield: []
questions:
- tap: Snow-Covered Forest
  expect:
    outcomes: [B]
- cast: Arcum's Astrolabe
  expect: {payable: true}
---
name: invasion-of-segovia-53
players:
  alice:
    battlefield: ['Caetus, Sea Tyrant of Segovia', 2 Grizzly Bears]
    graveyard: [Think Twice]
  bob:
    battlefield: []
questions:
- cast: Think Twice
  alternative: flashback
  expect: {payable: true}
---
name: skyway-robber-61
players:
  alice:
    battlefield: [4 Island]
    graveyard: [Skyway Robber, 4 Shock]
  bob:
    battlefield: []
questions:
- cast: Skyway Robber
  alternative: escape
  expect: {payable: false}
---
name: break-the-ice-63
players:
  alice:
    battlefield:
    - {card: Wastes, tapped: true}
  bob:
    battlefield: []
questions:
- could_produce: Wastes
  expect:
    types: [C]
---
name: bayou-groff-68
players:
  alice:
    battlefield: [4 Forest]
  bob:
    battlefield: []
questions:
- cast: Bayou Groff
  expect: {payable: false}
---
name: argivian-phalanx-69
players:
  alice:
    battlefield: [7 Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Argivian Phalanx
  expect:
    total_costs: [W]
---
name: will-scion-of-peace-70
players:
  alice:
    battlefield: ['Will, Scion of Peace']
    effects:
    - card: Will, Scion of Peace
      chosen: {number: 2}
    this_turn: {life_gained: 2}
  bob:
    battlefield: []
questions:
- cast: Air Elemental
  expect:
    total_costs: [1UU]
    mana_value: 5
---
name: jodah-the-unifier-71
players:
  alice:
    battlefield: ['Jodah, the Unifier', Emerald Medallion]
  bob:
    battlefield: []
questions:
- cast: Hurricane
  x: 3
  expect:
    mana_value: 4
    total_costs: [2G]
---
name: devastating-mastery-73
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Devastating Mastery
  alternative: other
  expect:
    total_costs: [2WW]
    mana_value: 6
---
name: martyr-of-sands-74
players:
  alice:
    battlefield: [Martyr of Sands, Plains]
    hand: [2 Pacifism]
  bob:
    battlefield: []
questions:
- activate: Martyr of Sands
  x: 2
  expect: {legal: true}
---
name: plargg-and-nassari-75
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Bone Splinters
  from: exile
  alternative: free
  expect: {payable: false}
---
name: urza-lord-protector-78
players:
  alice:
    battlefield: ['Urza, Lord Protector']
  bob:
    battlefield: []
questions:
- cast: Lightning Helix
  expect:
    total_costs: [RW]
---
name: trash-for-treasure-79
players:
  alice:
    battlefield: [2 Mountain, Treasure]
    graveyard: [Sol Ring]
  bob:
    battlefield: []
questions:
- cast: Trash for Treasure
  expect: {payable: false}
---
name: honor-the-god-pharaoh-80
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Honor the God-Pharaoh]
  bob:
    battlefield: []
questions:
- cast: Honor the God-Pharaoh
  expect: {payable: false}
---
name: devastating-mastery-81
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Devastating Mastery
  alternative: free
  expect:
    total_costs: ['0']
---
name: nahiri-forged-in-fury-83
players:
  alice:
    battlefield: ['Nahiri, Forged in Fury', Wastes]
    exile: [Bonesplitter]
  bob:
    battlefield: []
questions:
- cast: Bonesplitter
  from: exile
  expect:
    payable: true
    total_costs: ['1']
---
name: goblin-anarchomancer-84
players:
  alice:
    battlefield: [Goblin Anarchomancer]
  bob:
    battlefield: []
questions:
- cast: Bloodbraid Elf
  expect:
    total_costs: [1RG]
---
name: indulgent-aristocrat-85
players:
  alice:
    battlefield: [Indulgent Aristocrat, 2 Swamp]
  bob:
    battlefield: []
questions:
- activate: Indulgent Aristocrat
  expect: {legal: true}
---
name: sunscape-familiar-86
players:
  alice:
    battlefield: [Sunscape Familiar]
  bob:
    battlefield: []
questions:
- cast: Divination
  expect:
    total_costs: [1U]
---
name: sunken-hollow-87
players:
  alice:
    battlefield: [Sunken Hollow, Blood Moon]
  bob:
    battlefield: []
questions:
- tap: Sunken Hollow
  expect:
    outcomes: [R]
---
name: return-the-past-88
players:
  alice:
    battlefield: [Return the Past, 5 Mountain]
    graveyard: [Burst Lightning]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  alternative: flashback
  kicked: true
  expect:
    payable: true
    total_costs: [4R]
---
name: duskwatch-recruiter-89
players:
  alice:
    battlefield: [Krallenhorde Howler]
  bob:
    battlefield: []
questions:
- cast: Llanowar Elves
  expect:
    total_costs: [G]
---
name: blood-tribute-92
players:
  alice:
    battlefield:
    - 6 Swamp
    - {card: Vampire Nighthawk, summoning_sick: true}
  bob:
    battlefield: []
questions:
- cast: Blood Tribute
  kicked: true
  expect: {payable: true}
---
name: egon-god-of-death-94
players:
  alice:
    battlefield: [Throne of Death, 3 Swamp]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Throne of Death
  expect: {legal: true}
---
name: boseiju-who-shelters-all-96
players:
  alice:
    battlefield: ['Boseiju, Who Shelters All', 3 Mountain]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  alternative: free
  kicked: true
  expect: {payable: true}
---
name: harmonized-trio-97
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
name: falco-spara-pactweaver-98
players:
  alice:
    battlefield:
    - card: Falco Spara, Pactweaver
      counters: {shield: 1}
    - 3 Island
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  from: library
  alternative: evoke
  expect: {payable: true}
---
name: senseless-rage-99
players:
  alice:
    battlefield: [Mad Prophet]
    hand: [Senseless Rage]
  bob:
    battlefield: []
questions:
- activate: Mad Prophet
  expect: {legal: true}
---
name: primal-beyond-100
players:
  alice:
    battlefield: [Primal Beyond, 2 Wastes]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  alternative: evoke
  expect: {payable: true}
---
name: chandra-torch-of-defiance-102
players:
  alice:
    battlefield: [Hill Giant, 4 Island]
    exile: [Wretched Gryff]
  bob:
    battlefield: []
questions:
- cast: Wretched Gryff
  from: exile
  alternative: emerge
  expect: {payable: true}
---
name: gift-of-doom-103
players:
  alice:
    battlefield:
    - {card: Gift of Doom, face_down: true}
    - Grizzly Bears
  bob:
    battlefield: []
questions:
- activate: Gift of Doom
  ability: turn_face_up
  expect: {legal: true}
---
name: pith-driller-104
players:
  alice:
    battlefield: [Birds of Paradise]
  bob:
    battlefield: []
questions:
- could_produce: Birds of Paradise
  expect:
    types: [W, U, B, R, G]
---
name: lullmage-mentor-105
players:
  alice:
    battlefield:
    - {card: Lullmage Mentor, summoning_sick: true}
    - {card: Merfolk Looter, count: 6, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Lullmage Mentor
  expect: {legal: true}
---
name: ryan-sinclair-107
players:
  alice:
    battlefield: [3 Forest]
  bob:
    battlefield: []
questions:
- cast: Kavu Titan
  from: exile
  alternative: free
  kicked: true
  expect:
    payable: true
    total_costs: [2G]
---
name: twisted-abomination-108
players:
  alice:
    battlefield: [2 Wastes]
    hand: [Twisted Abomination]
  bob:
    battlefield: []
questions:
- activate: Twisted Abomination
  ability: swampcycling
  expect: {legal: true}
---
name: bound-in-gold-110
players:
  alice:
    battlefield: [Smuggler's Copter, Grizzly Bears]
  bob:
    battlefield:
    - {card: Bound in Gold, attached_to: alice/Grizzly Bears}
questions:
- activate: Smuggler's Copter
  expect: {legal: false}
---
name: charred-foyer-112
players:
  alice:
    battlefield: [Warped Space]
    exile: [Tormenting Voice]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  from: exile
  alternative: other
  expect: {payable: false}
---
name: jailbreak-scheme-113
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Hill Giant, Sphere of Resistance]
questions:
- cast: Jailbreak Scheme
  expect: {mana_value: 1}
---
name: uncharted-haven-114
players:
  alice:
    battlefield:
    - card: Uncharted Haven
      chosen: {color: none}
  bob:
    battlefield: []
questions:
- could_produce: Uncharted Haven
  expect:
    types: []
---
name: the-fugitive-doctor-115
players:
  alice:
    battlefield: []
    graveyard: [Fire // Ice]
    effects:
    - {card: The Fugitive Doctor, target: Fire // Ice}
  bob:
    battlefield: []
questions:
- cast: Fire
  alternative: flashback
  expect:
    total_costs: [2RG]
---
name: sasaya-orochi-ascendant-116
players:
  alice:
    battlefield: [Sasaya's Essence, 2 Brushland]
  bob:
    battlefield: []
questions:
- tap: Brushland
  expect:
    outcomes: [WW, GG, CC]
---
name: power-depot-117
players:
  alice:
    battlefield: [Power Depot]
    graveyard: [Scrapwork Mutt]
    mana_pool: C
  bob:
    battlefield: []
questions:
- activate: Scrapwork Mutt
  ability: unearth
  expect: {legal: false}
---
name: merrow-grimeblotter-118
players:
  alice:
    battlefield: [Merrow Grimeblotter, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Merrow Grimeblotter
  expect: {legal: false}
---
name: merchant-s-dockhand-121
players:
  alice:
    battlefield: [Merchant's Dockhand, 4 Island]
  bob:
    battlefield: []
questions:
- activate: Merchant's Dockhand
  x: 1
  expect: {legal: false}
---
name: the-indomitable-122
players:
  alice:
    battlefield:
    - {card: Smuggler's Copter, count: 3, tapped: true}
    - 3 Island
    graveyard: [The Indomitable]
  bob:
    battlefield: []
questions:
- cast: The Indomitable
  from: graveyard
  expect:
    payable: false
    total_costs: [2UU]
---
name: dark-dweller-oracle-123
players:
  alice:
    battlefield: [Dark-Dweller Oracle, Mountain]
  bob:
    battlefield: []
questions:
- activate: Dark-Dweller Oracle
  expect: {legal: true}
---
name: quirion-explorer-124
players:
  alice:
    battlefield: [Quirion Explorer]
  bob:
    battlefield: [Wastes]
questions:
- tap: Quirion Explorer
  expect: {legal: true}
- could_produce: Quirion Explorer
  expect:
    types: []
---
name: frostwalk-bastion-127
players:
  alice:
    battlefield:
    - {card: Frostwalk Bastion, summoning_sick: true}
    effects:
    - {card: Frostwalk Bastion, source: Frostwalk Bastion}
  bob:
    battlefield: []
questions:
- tap: Frostwalk Bastion
  expect: {legal: false}
---
name: burning-tree-shaman-129
players:
  alice:
    battlefield: [Burning-Tree Shaman, Shivan Dragon, Mountain]
  bob:
    battlefield: [Suppression Field]
questions:
- activate: Shivan Dragon
  expect:
    legal: false
    total_costs: [2R]
---
name: forensic-gadgeteer-133
players:
  alice:
    battlefield: [Forensic Gadgeteer]
    hand: [Sanctum Plowbeast]
  bob:
    battlefield: []
questions:
- activate: Sanctum Plowbeast
  ability: plainscycling
  expect:
    total_costs: ['2']
---
name: sokka-swordmaster-134
players:
  alice:
    battlefield: ['Sokka, Swordmaster']
  bob:
    battlefield: []
questions:
- cast: Vulshok Morningstar
  expect:
    total_costs: ['1']
---
name: overwhelming-splendor-135
players:
  alice:
    battlefield: [Llanowar Elves, Forest]
  bob:
    battlefield:
    - {card: Overwhelming Splendor, attached_to: alice}
questions:
- tap: Llanowar Elves
  expect: {legal: false}
- tap: Forest
  expect: {legal: true}
---
name: seafloor-stalker-136
players:
  alice:
    battlefield: [Seafloor Stalker, Soul Warden]
  bob:
    battlefield: []
questions:
- activate: Seafloor Stalker
  expect:
    total_costs: [2U]
---
name: embalmer-s-tools-137
players:
  alice:
    battlefield:
    - Embalmer's Tools
    - {card: Walking Corpse, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Embalmer's Tools
  expect: {legal: true}
---
name: caught-in-the-crossfire-139
players:
  alice:
    battlefield: [2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Caught in the Crossfire
  expect: {payable: false}
---
name: invasion-of-segovia-140
players:
  alice:
    battlefield:
    - {card: 'Caetus, Sea Tyrant of Segovia', tapped: true}
    - Ashnod's Altar
    - {card: Ornithopter, count: 1}
  bob:
    battlefield: []
questions:
- cast: Gilded Lotus
  expect: {payable: false}
---
name: dwarven-hold-141
players:
  alice:
    battlefield:
    - card: Dwarven Hold
      counters: {storage: 2}
    - {card: Evil Presence, attached_to: Dwarven Hold}
  bob:
    battlefield: []
questions:
- tap: Dwarven Hold
  expect:
    outcomes: [B]
---
name: castle-embereth-143
players:
  alice:
    battlefield: [Dwarven Mine]
  bob:
    battlefield: [Blood Sun, Contamination]
questions:
- tap: Dwarven Mine
  expect:
    outcomes: [B]
---
name: whiplash-trap-145
players:
  alice:
    battlefield: [Island]
  bob:
    battlefield: [2 Grizzly Bears]
    this_turn: {creatures_entered: 2}
questions:
- cast: Whiplash Trap
  alternative: other
  expect: {payable: true, mana_value: 5}
---
name: grab-the-reins-147
players:
  alice:
    battlefield: [7 Mountain]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Grab the Reins
  additional: [entwine]
  expect:
    payable: true
    total_costs: [5RR]
---
name: heraldic-banner-148
players:
  alice:
    battlefield:
    - card: Heraldic Banner
      chosen: {color: none}
  bob:
    battlefield: []
questions:
- could_produce: Heraldic Banner
  expect:
    types: []
---
name: shaman-of-forgotten-ways-149
players:
  alice:
    battlefield: [Shaman of Forgotten Ways, Wastes]
  bob:
    battlefield: []
questions:
- cast: Monastery Flock
  alternative: morph
  expect: {payable: true}
---
name: fear-of-sleep-paralysis-56
players:
  alice:
    battlefield: [{card: Pili-Pala, tapped: true, counters: {stun: 1}}, 2 Wastes]
  bob:
    battlefield: [Fear of Sleep Paralysis]
questions:
- activate: Pili-Pala
  note: The ruling says that it cannot be activated. Stun counters are not modelled.
  expect: {error: unsupported}
