# Official rulings, drawn at random and restated as boards, each named for the card that has the ruling.
# The boards and answers are model-labelled, and were written before they were first run.
name: kolvori-god-of-kinship-0
players:
  alice:
    battlefield:
    - card: The Ringhart Crest
      chosen: {creature_type: none}
    - Plains
  bob:
    battlefield: []
questions:
- cast: Thalia, Guardian of Thraben
  expect: {payable: true}
- cast: Grizzly Bears
  expect: {payable: false}
---
name: throne-of-the-grim-captain-1
players:
  alice:
    battlefield: [Throne of the Grim Captain, 4 Swamp, Mothdust Changeling]
  bob:
    battlefield: []
questions:
- activate: Throne of the Grim Captain
  ability: craft
  expect: {legal: false}
---
name: bladehold-war-whip-2
players:
  alice:
    battlefield: [Bladehold War-Whip, Lizard Blades, Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Lizard Blades
  ability: 1
  expect:
    total_costs: ['2']
---
name: meadowboon-3
players:
  alice:
    battlefield: [4 Plains]
  bob:
    battlefield: []
questions:
- cast: Meadowboon
  alternative: evoke
  expect:
    total_costs: [3W]
    mana_value: 4
---
name: marshland-bloodcaster-4
players:
  alice:
    battlefield: [Marshland Bloodcaster]
    effects: [Marshland Bloodcaster]
  bob:
    battlefield: []
questions:
- cast: Blaze
  x: 2
  expect: {payable: false}
- cast: Blaze
  expect: {payable: true}
---
name: inferno-trap-5
players:
  alice:
    battlefield: [Mountain]
    this_turn: {damage_taken: 4}
  bob:
    battlefield: [2 Grizzly Bears]
questions:
- cast: Inferno Trap
  alternative: other
  expect: {payable: true}
---
name: dralnu-lich-lord-6
players:
  alice:
    battlefield: ['Dralnu, Lich Lord', 2 Island]
    graveyard: [Fire // Ice]
    effects:
    - {card: 'Dralnu, Lich Lord', target: Fire // Ice}
  bob:
    battlefield: []
questions:
- cast: Ice
  from: graveyard
  expect:
    payable: true
    total_costs: [1U]
---
name: eclipsed-realms-7
players:
  alice:
    battlefield:
    - card: Eclipsed Realms
      chosen: {creature_type: Goblin}
    - Forest
    hand: [Gempalm Incinerator]
  bob:
    battlefield: []
questions:
- activate: Gempalm Incinerator
  expect: {legal: true}
---
name: lobelia-defender-of-bag-end-8
players:
  alice:
    battlefield: ['Lobelia, Defender of Bag End']
    effects:
    - card: Lobelia, Defender of Bag End
      exiled: [Tormenting Voice]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  from: exile
  expect: {payable: false}
---
name: overlaid-terrain-10
players:
  alice:
    battlefield: [Overlaid Terrain, Wastes]
  bob:
    battlefield: []
questions:
- cast: Counterspell
  expect: {payable: true}
---
name: terrarion-11
players:
  alice:
    battlefield: [Terrarion, 2 Wastes]
  bob:
    battlefield: []
questions:
- cast: Watchwolf
  expect: {payable: true}
---
name: gilt-leaf-archdruid-12
players:
  alice:
    battlefield:
    - {card: Gilt-Leaf Archdruid, summoning_sick: true}
    - {card: Llanowar Elves, count: 6, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Gilt-Leaf Archdruid
  expect: {legal: true}
---
name: ragost-deft-gastronaut-13
players:
  alice:
    battlefield: ['Ragost, Deft Gastronaut', Ornithopter, Mountain]
  bob:
    battlefield: []
questions:
- activate: Ragost, Deft Gastronaut
  expect: {legal: true}
---
name: gaze-of-justice-15
players:
  alice:
    battlefield: [6 Plains, 2 Savannah Lions]
    graveyard: [Gaze of Justice]
  bob:
    battlefield: []
questions:
- cast: Gaze of Justice
  alternative: flashback
  expect: {payable: false}
---
name: cryptic-serpent-17
players:
  alice:
    graveyard: [7 Opt]
  bob:
    battlefield: []
questions:
- cast: Cryptic Serpent
  expect:
    total_costs: [UU]
---
name: agatha-of-the-vile-cauldron-18
players:
  alice:
    battlefield: [Agatha of the Vile Cauldron]
    hand: [Krosan Tusker]
  bob:
    battlefield: []
questions:
- activate: Krosan Tusker
  expect:
    total_costs: [2G]
---
name: yeva-nature-s-herald-19
players:
  alice:
    battlefield: ['Yeva, Nature''s Herald', Forest]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect:
    payable: false
    total_costs: [1G]
---
name: eternal-dragon-20
players:
  alice:
    battlefield: [2 Plains]
    hand: [Eternal Dragon]
  bob:
    battlefield: []
questions:
- activate: Eternal Dragon
  ability: plainscycling
  expect: {legal: true}
---
name: salvage-titan-22
players:
  alice:
    battlefield: [3 Ornithopter]
  bob:
    battlefield: []
questions:
- cast: Salvage Titan
  alternative: other
  expect: {payable: true}
---
name: reduce-23
players:
  alice:
    battlefield: [3 Mountain, Future Sight]
  bob:
    battlefield: []
questions:
- cast: Rubble
  from: library
  expect: {payable: false}
---
name: blood-crypt-24
players:
  alice:
    battlefield: [Blood Crypt, Crypt Ghast]
  bob:
    battlefield: []
questions:
- cast: Walking Corpse
  expect: {payable: true}
---
name: cinder-glade-25
players:
  alice:
    battlefield: [Cinder Glade, Virtue of Strength]
  bob:
    battlefield: []
questions:
- tap: Cinder Glade
  expect:
    outcomes: [R, G]
---
name: sly-requisitioner-26
players:
  alice:
    battlefield: [5 Ornithopter]
  bob:
    battlefield: []
questions:
- cast: Sly Requisitioner
  expect: {payable: false}
---
name: navigator-s-compass-27
players:
  alice:
    battlefield: [Navigator's Compass, Ancient Tomb]
    effects:
    - card: Navigator's Compass
      target: Ancient Tomb
      chosen: {land_type: Island}
  bob:
    battlefield: []
questions:
- could_produce: Ancient Tomb
  expect:
    types: [U, C]
---
name: metallic-rebuke-28
players:
  alice:
    battlefield: [3 Ornithopter]
  bob:
    battlefield: []
questions:
- cast: Metallic Rebuke
  expect: {payable: false}
---
name: charred-foyer-29
players:
  alice:
    battlefield: [Warped Space]
    exile: [Tormenting Voice, Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  from: exile
  expect: {payable: false}
- cast: Hill Giant
  from: exile
  expect: {payable: true}
---
name: forlorn-flats-30
players:
  alice:
    battlefield: [Forlorn Flats]
  bob:
    battlefield: []
questions:
- could_produce: Forlorn Flats
  expect:
    types: [W, B]
---
name: void-winnower-31
players:
  alice:
    battlefield: [3 Mountain, Ruby Medallion]
  bob:
    battlefield: [Void Winnower]
questions:
- cast: Hill Giant
  expect: {payable: false}
- cast: Gray Ogre
  expect: {payable: true}
---
name: overgrown-zealot-32
players:
  alice:
    battlefield:
    - Overgrown Zealot
    - {card: Willbender, face_down: true}
  bob:
    battlefield: []
questions:
- activate: Willbender
  ability: morph
  expect: {legal: true}
---
name: heliod-the-radiant-dawn-33
players:
  alice:
    battlefield: ['Heliod, the Warped Eclipse']
  bob:
    this_turn: {cards_drawn: 4}
questions:
- cast: Cancel
  expect:
    total_costs: [UU]
---
name: restless-reef-34
players:
  alice:
    battlefield:
    - {card: Restless Reef, summoning_sick: true}
    effects: [Restless Reef]
  bob:
    battlefield: []
questions:
- tap: Restless Reef
  expect: {legal: false}
---
name: skeletal-vampire-35
players:
  alice:
    battlefield: [Skeletal Vampire, Vampire Bats]
  bob:
    battlefield: []
questions:
- activate: Skeletal Vampire
  ability: 2
  expect: {legal: true}
---
name: treasure-nabber-36
players:
  alice:
    battlefield: [Sol Ring]
  bob:
    battlefield: [Treasure Nabber]
questions:
- tap: Sol Ring
  expect: {tapped_for_mana: true}
---
name: withering-boon-38
players:
  alice:
    life: 2
    battlefield: [2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Withering Boon
  expect: {payable: false}
---
name: sunshot-militia-39
players:
  alice:
    battlefield:
    - {card: Sunshot Militia, summoning_sick: true}
    - Sol Ring
  bob:
    battlefield: []
questions:
- activate: Sunshot Militia
  expect: {legal: true}
---
name: orysa-tide-choreographer-40
players:
  alice:
    battlefield: [Wall of Roots, Wall of Roots, Island]
  bob:
    battlefield: []
questions:
- cast: Orysa, Tide Choreographer
  expect:
    payable: true
    total_costs: [1U]
---
name: hand-of-emrakul-41
players:
  alice:
    battlefield: [4 Eldrazi Spawn]
  bob:
    battlefield: []
questions:
- cast: Hand of Emrakul
  alternative: other
  expect: {payable: true, mana_value: 9}
---
name: troyan-gutsy-explorer-42
players:
  alice:
    battlefield: ['Troyan, Gutsy Explorer']
  bob:
    battlefield: []
questions:
- cast: Hydroid Krasis
  x: 0
  expect: {payable: true}
---
name: safe-haven-43
players:
  alice:
    battlefield: [Safe Haven, Blood Moon]
  bob:
    battlefield: []
questions:
- could_produce: Safe Haven
  expect:
    types: [R]
---
name: pale-recluse-44
players:
  alice:
    battlefield: [2 Forest]
    hand: [Pale Recluse]
  bob:
    battlefield: []
questions:
- activate: Pale Recluse
  ability: plainscycling
  expect: {legal: true}
---
name: cauldron-familiar-48
players:
  alice:
    battlefield: [Cauldron Familiar, Food]
  bob:
    battlefield: []
questions:
- activate: Cauldron Familiar
  expect: {legal: false}
---
name: ixidor-reality-sculptor-49
players:
  alice:
    battlefield:
    - Ixidor, Reality Sculptor
    - 3 Island
    - {card: Exalted Angel, face_down: true}
  bob:
    battlefield: []
questions:
- activate: Ixidor, Reality Sculptor
  expect:
    legal: true
    total_costs: [2U]
---
name: stupefying-touch-50
players:
  alice:
    battlefield: [Llanowar Elves]
  bob:
    battlefield:
    - {card: Stupefying Touch, attached_to: alice/Llanowar Elves}
questions:
- tap: Llanowar Elves
  expect: {legal: false}
---
name: unscrupulous-contractor-52
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Unscrupulous Contractor]
  bob:
    battlefield: []
questions:
- activate: Unscrupulous Contractor
  ability: plot
  expect:
    legal: true
    total_costs: [2B]
---
name: lyse-hext-54
players:
  alice:
    battlefield: [Lyse Hext]
  bob:
    battlefield: []
questions:
- cast: Counterspell
  expect:
    total_costs: [UU]
---
name: hall-of-the-bandit-lord-55
players:
  alice:
    battlefield: [Hall of the Bandit Lord, Forest, Sphere of Resistance]
  bob:
    battlefield: []
questions:
- cast: Llanowar Elves
  expect: {payable: true}
---
name: cryptbreaker-56
players:
  alice:
    battlefield:
    - {card: Cryptbreaker, summoning_sick: true}
    - 2 Walking Corpse
  bob:
    battlefield: []
questions:
- activate: Cryptbreaker
  ability: 2
  expect: {legal: true}
---
name: breya-etherium-shaper-57
players:
  alice:
    battlefield: ['Breya, Etherium Shaper', Ornithopter, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Breya, Etherium Shaper
  expect: {legal: true}
---
name: nemesis-of-mortals-58
players:
  alice:
    battlefield: [Nemesis of Mortals]
    graveyard: [9 Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Nemesis of Mortals
  expect:
    total_costs: [GG]
- cast: Nemesis of Mortals
  expect:
    total_costs: [GG]
---
name: gaea-s-balance-59
players:
  alice:
    battlefield: [5 Forest]
  bob:
    battlefield: []
questions:
- cast: Gaea's Balance
  expect: {payable: true}
---
name: needlebite-trap-60
players:
  alice:
    battlefield: [Swamp]
  bob:
    this_turn: {life_gained: 1}
questions:
- cast: Needlebite Trap
  alternative: other
  expect: {payable: true, mana_value: 7}
---
name: herald-of-kozilek-61
players:
  alice:
    battlefield: [Herald of Kozilek]
  bob:
    battlefield: []
questions:
- cast: Endless One
  x: 5
  expect:
    total_costs: ['4']
---
name: mana-matrix-62
players:
  alice:
    battlefield: [2 Mana Matrix]
  bob:
    battlefield: []
questions:
- cast: Opportunity
  expect:
    total_costs: [UU]
---
name: dread-rider-64
players:
  alice:
    battlefield: [Dread Rider, 2 Swamp]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Dread Rider
  expect: {legal: true}
---
name: marshmist-titan-65
players:
  alice:
    battlefield: [3 Phyrexian Obliterator]
  bob:
    battlefield: []
questions:
- cast: Marshmist Titan
  expect:
    total_costs: [B]
---
name: springjack-pasture-66
players:
  alice:
    battlefield: [Springjack Pasture]
  bob:
    battlefield: []
questions:
- tap: Springjack Pasture
  ability: 3
  x: 0
  expect:
    outcomes: ['']
---
name: elvish-spirit-guide-67
players:
  alice:
    battlefield:
    - {card: Elvish Spirit Guide, tapped: true}
    - Island
  bob:
    battlefield: []
questions:
- cast: Spider-Man, Web-Slinger
  alternative: web-slinging
  expect: {payable: false}
---
name: elsewhere-flask-68
players:
  alice:
    battlefield: [Taiga]
    effects:
    - card: Elsewhere Flask
      chosen: {land_type: Island}
  bob:
    battlefield: []
questions:
- could_produce: Taiga
  expect:
    types: [U]
---
name: linvala-keeper-of-silence-69
players:
  alice:
    battlefield: [Llanowar Elves]
  bob:
    battlefield: ['Linvala, Keeper of Silence']
questions:
- tap: Llanowar Elves
  expect: {legal: false}
---
name: creeping-peeper-70
players:
  alice:
    battlefield:
    - Creeping Peeper
    - Forest
    - {card: Willbender, face_down: true}
  bob:
    battlefield: []
questions:
- activate: Willbender
  ability: morph
  expect: {legal: true}
---
name: rite-of-oblivion-71
players:
  alice:
    battlefield: [2 Plains, 2 Swamp]
    graveyard: [Rite of Oblivion]
  bob:
    battlefield: []
questions:
- cast: Rite of Oblivion
  alternative: flashback
  expect: {payable: false}
---
name: all-is-dust-72
players:
  alice:
    battlefield: [Faeburrow Elder, Island]
  bob:
    battlefield: []
questions:
- tap: Faeburrow Elder
  expect:
    outcomes: [GW]
---
name: drowner-of-hope-73
players:
  alice:
    battlefield: [Drowner of Hope, Eldrazi Scion]
  bob:
    battlefield: [Suppression Field]
questions:
- activate: Drowner of Hope
  expect: {legal: false}
---
name: drastic-revelation-75
players:
  alice:
    battlefield: [Island, Swamp, 3 Mountain]
  bob:
    battlefield: []
questions:
- cast: Drastic Revelation
  expect: {payable: true}
---
name: springmantle-cleric-76
players:
  alice:
    battlefield: [Mycosynth Lattice, 5 Plains]
  bob:
    battlefield: []
questions:
- enters: Springmantle Cleric
  expect:
    counters: {+1/+1: 1}
---
name: fieldmist-borderpost-78
players:
  alice:
    battlefield:
    - {card: Forest, tapped: true}
    - Ancient Tomb
  bob:
    battlefield: []
questions:
- cast: Fieldmist Borderpost
  alternative: other
  expect: {payable: true}
---
name: tide-shaper-81
players:
  alice:
    battlefield: [Tide Shaper]
    effects:
    - {card: Tide Shaper, target: Taiga}
  bob:
    battlefield: [Taiga]
questions:
- could_produce: Taiga
  expect:
    types: [U]
---
name: dalakos-crafter-of-wonders-82
players:
  alice:
    battlefield: ['Dalakos, Crafter of Wonders']
    hand: [Indatha Crystal]
  bob:
    battlefield: []
questions:
- activate: Indatha Crystal
  expect: {legal: false}
---
name: chemister-s-insight-83
players:
  alice:
    battlefield: [Fist of Suns, 5 Birds of Paradise]
    graveyard: [Chemister's Insight]
  bob:
    battlefield: []
questions:
- cast: Chemister's Insight
  from: graveyard
  alternative: other
  expect: {payable: false}
---
name: tolarian-terror-85
players:
  alice:
    graveyard: [8 Opt]
  bob:
    battlefield: []
questions:
- cast: Tolarian Terror
  expect:
    total_costs: [U]
---
name: igneous-pouncer-86
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Igneous Pouncer]
  bob:
    battlefield: []
questions:
- activate: Igneous Pouncer
  ability: swampcycling
  expect: {legal: true}
---
name: teferi-s-protection-88
players:
  alice:
    battlefield: [Forest, Grizzly Bears]
  bob:
    effects: [Teferi's Protection]
questions:
- cast: Invigorate
  alternative: other
  expect: {payable: false}
---
name: explosive-derailment-89
players:
  alice:
    battlefield: [Mountain]
  bob:
    battlefield: []
questions:
- cast: Explosive Derailment
  expect:
    payable: false
    total_costs: [2R, 4R]
---
name: soul-of-innistrad-91
players:
  alice:
    battlefield: [5 Swamp]
    graveyard: [Soul of Innistrad]
  bob:
    battlefield: []
questions:
- activate: Soul of Innistrad
  expect: {legal: true}
---
name: dungrove-elder-92
players:
  alice:
    battlefield:
    - Dungrove Elder
    - {card: Taiga, count: 2, tapped: true}
    - Bighorner Rancher
  bob:
    battlefield: []
questions:
- tap: Bighorner Rancher
  expect:
    outcomes: [GG]
---
name: flamebraider-93
players:
  alice:
    battlefield: [Flamebraider]
    hand: [Igneous Pouncer]
  bob:
    battlefield: []
questions:
- activate: Igneous Pouncer
  ability: swampcycling
  expect: {legal: true}
---
name: dralnu-lich-lord-94
players:
  alice:
    battlefield: ['Dralnu, Lich Lord', 4 Mountain]
    graveyard: [Blaze]
    effects:
    - {card: 'Dralnu, Lich Lord', target: Blaze}
  bob:
    battlefield: []
questions:
- cast: Blaze
  from: graveyard
  x: 3
  expect:
    payable: true
    total_costs: [3R]
---
name: virtue-of-strength-96
players:
  alice:
    battlefield:
    - Virtue of Strength
    - Forest
    - {card: Wild Growth, attached_to: Forest}
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [GGGG]
---
name: venerated-loxodon-99
players:
  alice:
    battlefield: [5 Savannah Lions]
  bob:
    battlefield: []
questions:
- cast: Venerated Loxodon
  expect: {payable: true}
---
name: horde-of-notions-100
players:
  alice:
    battlefield: [Horde of Notions]
    graveyard: [Mulldrifter]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  from: graveyard
  alternative: free
  expect:
    payable: true
    total_costs: ['0']
---
name: sunken-citadel-101
players:
  alice:
    battlefield:
    - card: Sunken Citadel
      chosen: {color: G}
    - Mishra's Factory
  bob:
    battlefield: []
questions:
- activate: Mishra's Factory
  ability: 2
  expect: {legal: true}
---
name: cathodion-102
players:
  alice:
    battlefield: [Cathodion, Goblin Bombardment]
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  expect: {payable: false}
---
name: overlord-of-the-balemurk-103
players:
  alice:
    battlefield: [2 Swamp]
  bob:
    battlefield: [Sphere of Resistance]
questions:
- cast: Overlord of the Balemurk
  alternative: impending
  expect:
    payable: false
    total_costs: [2B]
---
name: c-a-m-p-104
players:
  alice:
    battlefield:
    - Forest
    - Hill Giant
    - {card: C.A.M.P., attached_to: Forest}
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [G]
---
name: avid-reclaimer-106
players:
  alice:
    battlefield: [Avid Reclaimer, 'Nissa, Vital Force']
  bob:
    battlefield: []
questions:
- activate: Avid Reclaimer
  expect:
    legal: true
    life: {alice: 22, bob: 20}
---
name: starforged-sword-107
players:
  alice:
    battlefield: [4 Plains]
  bob:
    battlefield: []
questions:
- cast: Starforged Sword
  additional: [gift, gift]
  expect: {error: input}
---
name: astrologian-s-planisphere-108
players:
  alice:
    battlefield: [Astrologian's Planisphere, Hill Giant, 2 Island]
  bob:
    battlefield: []
questions:
- activate: Astrologian's Planisphere
  expect:
    legal: true
    total_costs: ['2']
---
name: quicksilver-amulet-110
players:
  alice:
    battlefield: [Quicksilver Amulet, 4 Forest]
    hand: [Craw Wurm]
  bob:
    battlefield: []
questions:
- activate: Quicksilver Amulet
  expect:
    legal: true
    total_costs: ['4']
---
name: charred-graverobber-111
players:
  alice:
    battlefield: [Rooftop Storm, Fist of Suns, 5 Swamp]
    graveyard: [Charred Graverobber, 4 Forest]
  bob:
    battlefield: []
questions:
- cast: Charred Graverobber
  alternative: escape
  expect:
    payable: true
    total_costs: [3BB]
---
name: costly-plunder-112
players:
  alice:
    battlefield: [2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Costly Plunder
  expect: {payable: false}
---
name: night-incarnate-113
players:
  alice:
    battlefield: [Omniscience]
  bob:
    battlefield: []
questions:
- cast: Night Incarnate
  alternative: evoke
  expect:
    payable: false
    total_costs: [3B]
---
name: walker-of-the-grove-116
players:
  alice:
    battlefield: [Emerald Medallion]
  bob:
    battlefield: []
questions:
- cast: Walker of the Grove
  alternative: evoke
  expect:
    total_costs: [3G]
---
name: the-magic-mirror-118
players:
  alice:
    graveyard: [9 Opt]
  bob:
    battlefield: []
questions:
- cast: The Magic Mirror
  expect:
    total_costs: [UUU]
---
name: dark-depths-l-119
players:
  alice:
    battlefield: [Dark Depths]
  bob:
    battlefield: []
questions:
- could_produce: Dark Depths
  expect:
    types: []
---
name: thunderclap-drake-123
players:
  alice:
    battlefield: [Thunderclap Drake]
  bob:
    battlefield: []
questions:
- cast: Divination
  expect:
    total_costs: [1U]
    mana_value: 3
---
name: nikya-of-the-old-ways-124
players:
  alice:
    battlefield:
    - Nikya of the Old Ways
    - card: Unclaimed Territory
      chosen: {creature_type: Elf}
  bob:
    battlefield: []
questions:
- cast: Savannah Lions
  expect: {payable: true}
---
name: egon-god-of-death-125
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
name: ajani-sleeper-agent-126
players:
  alice:
    battlefield: [Forest, Plains, Wastes]
  bob:
    battlefield: []
questions:
- cast: Ajani, Sleeper Agent
  expect: {payable: true}
---
name: elvish-aberration-127
players:
  alice:
    battlefield: [2 Forest]
    hand: [Elvish Aberration]
  bob:
    battlefield: []
questions:
- activate: Elvish Aberration
  ability: cycling
  expect: {legal: true}
---
name: wild-guess-128
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Wild Guess]
  bob:
    battlefield: []
questions:
- cast: Wild Guess
  expect: {payable: false}
---
name: molderhulk-130
players:
  alice:
    battlefield: ['Muldrotha, the Gravetide']
    graveyard: [Molderhulk, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Molderhulk
  from: graveyard
  expect:
    total_costs: [6BG]
---
name: white-lotus-tile-132
players:
  alice:
    battlefield: [White Lotus Tile, Elite Vanguard, 2 Oreskos Swiftclaw, Elvish Warrior]
  bob:
    battlefield: []
questions:
- cast: Cancel
  expect: {payable: true}
---
name: krumar-bond-kin-133
players:
  alice:
    battlefield: [3 Forest]
  bob:
    battlefield: []
questions:
- cast: Krumar Bond-Kin
  alternative: morph
  expect:
    payable: true
    total_costs: ['3']
    mana_value: 0
---
name: generator-servant-134
players:
  alice:
    battlefield: [Generator Servant, Island]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  alternative: evoke
  expect: {payable: true}
