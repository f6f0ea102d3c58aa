# Official rulings, drawn at random and restated as boards, each named for the card that has the ruling.
# The boards and answers are model-labelled, and were written before they were first run.
name: voda-sea-scavenger-0
players:
  alice:
    battlefield: [Tundra, Island, Island]
  bob:
    battlefield: []
questions:
- cast: Scion of Draco
  expect:
    total_costs: ['8']
---
name: asmoranomardicadaistinaculdacar-2
players:
  alice:
    battlefield: [Swamp]
  bob:
    battlefield: []
questions:
- cast: Asmoranomardicadaistinaculdacar
  expect: {payable: false}
- cast: Asmoranomardicadaistinaculdacar
  alternative: other
  expect: {payable: false}
---
name: conspiracy-unraveler-3
players:
  alice:
    battlefield: [Conspiracy Unraveler, Lotleth Troll]
    graveyard: [Gravecrawler, Hill Giant, Air Elemental]
  bob:
    battlefield: []
questions:
- cast: Gravecrawler
  from: graveyard
  alternative: other
  expect: {payable: false}
---
name: kolvori-god-of-kinship-4
players:
  alice:
    battlefield:
    - card: The Ringhart Crest
      chosen: {creature_type: Goblin}
    - Forest
  bob:
    battlefield: []
questions:
- cast: Rofellos, Llanowar Emissary
  expect: {payable: true}
---
name: elite-headhunter-5
players:
  alice:
    battlefield: [Elite Headhunter, Mycosynth Lattice, 3 Swamp]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Elite Headhunter
  expect: {legal: true}
---
name: torch-the-witness-7
players:
  alice:
    battlefield: [Clue, Krark-Clan Ironworks]
  bob:
    battlefield: []
questions:
- activate: Clue
  expect: {legal: true}
---
name: ali-baba-8
players:
  alice:
    battlefield:
    - {card: Ali Baba, tapped: true}
    - Mountain
  bob:
    battlefield: [Wall of Stone]
questions:
- activate: Ali Baba
  expect: {legal: true}
---
name: borrowed-hostility-9
players:
  alice:
    battlefield: [Ruby Medallion]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Borrowed Hostility
  additional: [escalate]
  expect:
    total_costs: [2R]
---
name: thieving-varmint-10
players:
  alice:
    battlefield: [Thieving Varmint]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: false}
---
name: demon-of-death-s-gate-11
players:
  alice:
    battlefield: [3 Walking Corpse]
  bob:
    battlefield: []
questions:
- cast: Demon of Death's Gate
  alternative: other
  expect: {payable: true}
---
name: involuntary-cooldown-13
players:
  alice:
    battlefield:
    - Halo Fountain
    - 2 Plains
    - {card: Grizzly Bears, tapped: true}
  bob:
    battlefield: []
questions:
- activate: Halo Fountain
  ability: 2
  expect: {legal: false}
---
name: corpse-cobble-14
players:
  alice:
    battlefield: [4 Island, Swamp]
    graveyard: [Corpse Cobble]
  bob:
    battlefield: []
questions:
- cast: Corpse Cobble
  alternative: flashback
  expect:
    payable: true
    total_costs: [3UB]
---
name: memory-plunder-15
players:
  alice:
    battlefield: [2 Raging Goblin]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Burn Trail
  alternative: free
  additional: [conspire]
  expect: {payable: true}
---
name: pashalik-mons-16
players:
  alice:
    battlefield: [Pashalik Mons, 4 Mountain]
  bob:
    battlefield: []
questions:
- activate: Pashalik Mons
  expect: {legal: true}
---
name: rowan-scion-of-war-19
players:
  alice:
    battlefield: ['Rowan, Scion of War']
    effects:
    - card: Rowan, Scion of War
      chosen: {number: 2}
    this_turn: {life_lost: 2}
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    total_costs: [1R]
    mana_value: 4
---
name: stormwing-entity-20
players:
  alice:
    battlefield: []
    this_turn: {spells_cast: 2, instant_or_sorcery_spells_cast: 2}
  bob:
    battlefield: []
questions:
- cast: Stormwing Entity
  expect:
    total_costs: [1U]
---
name: alchemist-s-gambit-21
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Alchemist's Gambit
  alternative: cleave
  expect:
    total_costs: [4UUR]
    mana_value: 3
---
name: thornscape-familiar-22
players:
  alice:
    battlefield: [Thornscape Familiar, Mountain]
  bob:
    battlefield: []
questions:
- cast: Fling
  expect:
    payable: true
    total_costs: [R]
---
name: helitrooper-23
players:
  alice:
    battlefield: [Helitrooper, Vulshok Morningstar]
  bob:
    battlefield: []
questions:
- activate: Vulshok Morningstar
  targets: [Helitrooper]
  expect:
    legal: true
    total_costs: ['0']
---
name: rushing-river-24
players:
  alice:
    battlefield: [3 Island]
  bob:
    battlefield: [Hill Giant, Grizzly Bears]
questions:
- cast: Rushing River
  kicked: true
  expect: {payable: true}
---
name: blast-zone-26
players:
  alice:
    battlefield: [Blast Zone, 6 Wastes]
  bob:
    battlefield: []
questions:
- activate: Blast Zone
  ability: 2
  x: 3
  expect:
    legal: true
    total_costs: ['6']
---
name: kaervek-s-spite-27
players:
  alice:
    battlefield: [3 Swamp]
  bob:
    battlefield: []
questions:
- cast: Kaervek's Spite
  expect: {payable: true}
---
name: cryptolith-fragment-29
players:
  alice:
    battlefield: [Cryptolith Fragment]
  bob:
    battlefield: []
questions:
- tap: Cryptolith Fragment
  expect:
    outcomes: [W, U, B, R, G]
---
name: intrepid-stablemaster-31
players:
  alice:
    battlefield: [Intrepid Stablemaster]
  bob:
    battlefield: []
questions:
- cast: Smuggler's Copter
  expect: {payable: true}
- cast: Grizzly Bears
  expect: {payable: false}
---
name: lochmere-serpent-33
players:
  alice:
    battlefield: [Lochmere Serpent, Castle Vantress]
  bob:
    battlefield: []
questions:
- activate: Lochmere Serpent
  ability: 2
  expect: {legal: false}
---
name: runeforge-champion-34
players:
  alice:
    battlefield: [Runeforge Champion, Wastes]
  bob:
    battlefield: []
questions:
- cast: Rune of Might
  alternative: other
  expect:
    payable: true
    total_costs: ['1']
    mana_value: 2
---
name: brokkos-apex-of-forever-35
players:
  alice:
    battlefield: [Grizzly Bears, Swamp, Forest, 3 Island]
    graveyard: ['Brokkos, Apex of Forever']
  bob:
    battlefield: []
questions:
- cast: Brokkos, Apex of Forever
  from: graveyard
  expect: {payable: false}
---
name: eldritch-immunity-36
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Eldritch Immunity
  alternative: free
  expect:
    total_costs: ['0']
---
name: thornscape-familiar-37
players:
  alice:
    battlefield: [Thornscape Familiar]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    total_costs: [2R]
---
name: rags-39
players:
  alice:
    battlefield: [7 Island]
    exile: [Rags // Riches]
  bob:
    battlefield: []
questions:
- cast: Riches
  from: exile
  expect: {payable: false}
---
name: freestrider-commando-40
players:
  alice:
    battlefield: [Wastes]
  bob:
    battlefield: [Sphere of Resistance]
questions:
- enters: Freestrider Commando
  spent: C
  expect:
    counters: {}
---
name: serpent-of-the-pass-41
players:
  alice:
    graveyard: [7 Shock]
  bob:
    battlefield: []
questions:
- cast: Serpent of the Pass
  expect:
    total_costs: [UU]
---
name: soldevi-machinist-42
players:
  alice:
    battlefield: [Soldevi Machinist, Jayemdae Tome, 2 Wastes]
  bob:
    battlefield: []
questions:
- activate: Jayemdae Tome
  expect: {legal: true}
- cast: Juggernaut
  expect: {payable: false}
---
name: kotis-the-fangkeeper-43
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  from: exile
  alternative: free
  kicked: true
  expect:
    payable: true
    total_costs: ['4']
---
name: obscuring-haze-44
players:
  alice:
    battlefield: ['Isamaru, Hound of Konda']
    commanders: ['Isamaru, Hound of Konda']
  bob:
    battlefield: []
questions:
- cast: Obscuring Haze
  alternative: other
  expect: {payable: true}
---
name: johann-s-stopgap-47
players:
  alice:
    battlefield: [Ornithopter, 2 Island]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Johann's Stopgap
  additional: [bargain]
  expect:
    payable: true
    total_costs: [1U]
    mana_value: 4
---
name: crystal-spray-49
players:
  alice:
    battlefield: [Forest]
    effects:
    - card: Crystal Spray
      target: Forest
      chosen:
        land_types: [Forest, Island]
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [U]
---
name: rakish-revelers-50
players:
  alice:
    battlefield: [Wastes, 4 Plains]
    exile: [Rakish Revelers]
    effects:
    - {card: Rakish Revelers, target: Wastes}
  bob:
    battlefield: []
questions:
- could_produce: Wastes
  expect:
    types: [W, R, G, C]
---
name: caparocti-sunborn-52
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Village Rites
  from: exile
  alternative: free
  expect: {payable: false}
---
name: blanket-of-night-53
players:
  alice:
    battlefield: [Tundra, Blood Moon, Blanket of Night]
  bob:
    battlefield: []
questions:
- could_produce: Tundra
  expect:
    types: [B, R]
---
name: curious-homunculus-55
players:
  alice:
    battlefield: [Voracious Reader]
  bob:
    battlefield: []
questions:
- cast: Dark Salvation
  x: 2
  expect:
    total_costs: [3B]
---
name: kazuul-s-fury-56
players:
  alice:
    battlefield: [3 Mountain]
  bob:
    battlefield: []
questions:
- cast: Kazuul's Fury
  expect: {payable: false}
---
name: gruul-guildgate-57
players:
  alice:
    battlefield: [Gruul Guildgate]
  bob:
    battlefield: []
questions:
- cast: Scion of Draco
  expect:
    total_costs: ['12']
---
name: guidelight-optimizer-58
players:
  alice:
    battlefield: [Guidelight Optimizer, Sinuous Striker]
  bob:
    battlefield: []
questions:
- activate: Sinuous Striker
  ability: 1
  expect: {legal: true}
---
name: lotus-bloom-59
players:
  alice:
    graveyard: [Ancestral Vision]
    battlefield: [5 Island]
    effects:
    - {card: Snapcaster Mage, target: Ancestral Vision}
  bob:
    battlefield: []
questions:
- cast: Ancestral Vision
  alternative: flashback
  expect: {payable: false}
---
name: haven-of-the-spirit-dragon-60
players:
  alice:
    battlefield: [Haven of the Spirit Dragon, 4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Kolaghan, the Storm's Fury
  alternative: dash
  expect: {payable: true}
---
name: omnath-locus-of-rage-61
players:
  alice:
    battlefield: [Cloudpost, 'Omnath, Locus of Rage']
  bob:
    battlefield: []
questions:
- tap: Cloudpost
  expect:
    outcomes: [C]
---
name: flamescroll-celebrant-62
players:
  alice:
    battlefield: [Flamescroll Celebrant, 2 Mountain]
  bob:
    battlefield: [Suppression Field]
questions:
- activate: Flamescroll Celebrant
  expect:
    legal: false
    total_costs: [3R]
---
name: trait-doctoring-63
players:
  alice:
    battlefield: [Mountain]
    effects:
    - card: Trait Doctoring
      target: Mountain
      chosen:
        land_types: [Mountain, Plains]
  bob:
    battlefield: []
questions:
- tap: Mountain
  expect:
    outcomes: [W]
---
name: nylea-s-presence-65
players:
  alice:
    battlefield:
    - Wastes
    - {card: Nylea's Presence, attached_to: Wastes}
    - Blood Moon
  bob:
    battlefield: []
questions:
- could_produce: Wastes
  expect:
    types: [W, U, B, R, G, C]
---
name: lively-dirge-66
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Lively Dirge
  alternative: free
  expect: {payable: false}
---
name: assassin-s-ink-67
players:
  alice:
    battlefield: [Bident of Thassa]
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Assassin's Ink
  expect:
    total_costs: [BB]
---
name: overlord-of-the-floodpits-69
players:
  alice:
    battlefield: [3 Island, Sapphire Medallion]
  bob:
    battlefield: []
questions:
- cast: Overlord of the Floodpits
  alternative: impending
  expect:
    total_costs: [UU]
---
name: icatian-store-70
players:
  alice:
    battlefield:
    - card: Icatian Store
      counters: {storage: 3}
    - Blood Moon
  bob:
    battlefield: []
questions:
- tap: Icatian Store
  expect:
    outcomes: [R]
---
name: sentry-bot-71
players:
  alice:
    battlefield: []
  bob:
    battlefield:
    - card: Grizzly Bears
      count: 3
      status: [attacking]
questions:
- cast: Sentry Bot
  expect:
    total_costs: [1W]
---
name: sacellum-godspeaker-72
players:
  alice:
    battlefield: [Sacellum Godspeaker]
    hand: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- tap: Sacellum Godspeaker
  expect: {legal: true}
---
name: leyline-of-punishment-73
players:
  alice:
    battlefield: [Forest, Grizzly Bears, Leyline of Punishment]
  bob:
    battlefield: []
questions:
- cast: Invigorate
  alternative: other
  expect: {payable: false}
---
name: extus-oriq-overlord-74
players:
  alice:
    battlefield: [4 Grizzly Bears, Swamp]
  bob:
    battlefield: []
questions:
- cast: Awaken the Blood Avatar
  expect: {payable: false}
---
name: lotus-cobra-75
players:
  alice:
    battlefield: [Lotus Cobra, Forest]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect: {payable: false}
---
name: spurred-wolverine-76
players:
  alice:
    battlefield:
    - {card: Spurred Wolverine, count: 1, summoning_sick: true}
    - {card: Ravenous Baloth, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Spurred Wolverine
  expect: {legal: true}
---
name: sinuous-striker-77
players:
  alice:
    battlefield: [5 Island]
    graveyard: [Sinuous Striker]
  bob:
    battlefield: []
questions:
- activate: Sinuous Striker
  ability: eternalize
  expect: {legal: false}
---
name: fires-of-invention-78
players:
  alice:
    battlefield: [Fires of Invention, 4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    payable: true
    total_costs: ['0', 3R]
---
name: hidetsugu-and-kairi-80
players:
  alice:
    battlefield: [2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Tormenting Voice
  from: exile
  alternative: free
  expect: {payable: false}
---
name: saheeli-filigree-master-84
players:
  alice:
    effects:
    - {card: 'Saheeli, Filigree Master', ability: 2}
    - {card: 'Saheeli, Filigree Master', ability: 2}
  bob:
    battlefield: []
questions:
- cast: Juggernaut
  expect:
    total_costs: ['2']
---
name: lantern-flare-85
players:
  alice:
    battlefield: [Island, Hill Giant]
    graveyard: [Alchemist's Retrieval]
    effects:
    - {card: Snapcaster Mage, target: Alchemist's Retrieval}
  bob:
    battlefield: []
questions:
- cast: Alchemist's Retrieval
  alternative: flashback
  expect:
    total_costs: [U]
---
name: trait-doctoring-86
players:
  alice:
    battlefield: [Jet Medallion]
    effects:
    - card: Trait Doctoring
      target: Jet Medallion
      chosen:
        colors: [B, R]
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect:
    total_costs: [2R]
---
name: exert-influence-87
players:
  alice:
    battlefield: [Forest, Island, Wastes]
  bob:
    battlefield: []
questions:
- enters: Skyrider Elf
  x: 1
  expect:
    counters: {+1/+1: 2}
---
name: owyn-lady-of-rohan-88
players:
  alice:
    battlefield: ['Éowyn, Lady of Rohan', Bonesplitter]
  bob:
    battlefield: []
questions:
- activate: Bonesplitter
  expect:
    legal: true
    total_costs: ['0']
---
name: toxic-deluge-90
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Toxic Deluge
  alternative: free
  x: 5
  expect: {payable: true}
- cast: Toxic Deluge
  alternative: free
  x: 21
  expect: {payable: false}
---
name: saheeli-filigree-master-92
players:
  alice:
    effects:
    - {card: 'Saheeli, Filigree Master', ability: 2}
  bob:
    battlefield: []
questions:
- cast: Baleful Strix
  expect:
    total_costs: [UB]
---
name: selective-obliteration-93
players:
  alice:
    battlefield: [Forest, Bloom Tender]
  bob:
    battlefield: []
questions:
- tap: Bloom Tender
  expect:
    outcomes: [G]
---
name: undergrowth-94
players:
  alice:
    battlefield: [Forest]
  bob:
    battlefield: []
questions:
- cast: Undergrowth
  expect: {payable: true}
---
name: suspicious-detonation-96
players:
  alice:
    battlefield: [2 Mountain]
    this_turn: {artifacts_sacrificed: 1}
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Suspicious Detonation
  expect:
    payable: true
    total_costs: [1R]
---
name: zareth-san-the-trickster-99
players:
  alice:
    battlefield: [2 Island, 2 Swamp, Merfolk Looter]
    hand: ['Zareth San, the Trickster']
  bob:
    battlefield: []
questions:
- activate: Zareth San, the Trickster
  expect: {legal: false}
---
name: founding-the-third-path-101
players:
  alice:
    battlefield: []
  bob:
    battlefield: [Hill Giant]
questions:
- cast: Bone Splinters
  alternative: free
  expect: {payable: false}
---
name: the-pride-of-hull-clade-102
players:
  alice:
    battlefield: [2 Wall of Stone]
  bob:
    battlefield: []
questions:
- cast: The Pride of Hull Clade
  expect:
    total_costs: [G]
---
name: atalya-samite-master-103
players:
  alice:
    battlefield: ['Atalya, Samite Master', 2 Plains, 2 Wastes]
  bob:
    battlefield: [Suppression Field]
questions:
- activate: Atalya, Samite Master
  x: 2
  expect: {legal: true}
- activate: Atalya, Samite Master
  x: 3
  expect: {legal: false}
---
name: sanctum-plowbeast-105
players:
  alice:
    battlefield: [2 Wastes]
    hand: [Sanctum Plowbeast]
  bob:
    battlefield: []
questions:
- activate: Sanctum Plowbeast
  ability: plainscycling
  expect: {legal: true}
---
name: martyr-of-ashes-107
players:
  alice:
    battlefield: [Martyr of Ashes, 2 Mountain]
    hand: [Shock]
  bob:
    battlefield: [Telepathy]
questions:
- activate: Martyr of Ashes
  x: 1
  expect: {legal: true}
---
name: skaab-ruinator-109
players:
  alice:
    battlefield: [3 Island]
    graveyard: [Skaab Ruinator, 2 Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Skaab Ruinator
  from: graveyard
  expect: {payable: false}
---
name: mad-prophet-112
players:
  alice:
    battlefield: [Mad Prophet]
  bob:
    battlefield: []
questions:
- activate: Mad Prophet
  expect: {legal: false}
---
name: allosaurus-rider-114
players:
  alice:
    hand: [Allosaurus Rider, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Allosaurus Rider
  alternative: other
  expect: {payable: false}
---
name: sasaya-orochi-ascendant-120
players:
  alice:
    battlefield: [Sasaya's Essence, 4 Forest]
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [GGGG]
---
name: mox-opal-124
players:
  alice:
    battlefield: [Mox Opal, Ornithopter]
  bob:
    battlefield: []
questions:
- tap: Mox Opal
  expect: {legal: false}
---
name: setessan-griffin-4
players:
  alice:
    battlefield:
    - {card: Setessan Griffin, owner: bob, used: true}
    - 4 Forest
  bob:
    battlefield: []
questions:
- activate: Setessan Griffin
  expect: {legal: false}
---
name: virtue-of-strength-5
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
name: thwart-the-grave-6
players:
  alice:
    battlefield: [Prodigal Sorcerer, Soul Warden]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Thwart the Grave
  expect:
    total_costs: [2BB]
---
name: lethargy-trap-7
players:
  alice:
    battlefield: [4 Island]
  bob:
    battlefield:
    - card: Grizzly Bears
      count: 3
      status: [attacking]
questions:
- cast: Lethargy Trap
  expect:
    payable: true
    total_costs: [3U]
---
name: fervent-mastery-8
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Fervent Mastery
  alternative: free
  expect:
    total_costs: ['0']
---
name: embereth-shieldbreaker-9
players:
  alice:
    battlefield: [Omniscience]
  bob:
    battlefield: [Sol Ring]
questions:
- cast: Battle Display
  alternative: free
  expect: {payable: true}
---
name: savvy-trader-12
players:
  alice:
    battlefield: [Savvy Trader]
    graveyard: [Think Twice]
  bob:
    battlefield: []
questions:
- cast: Think Twice
  alternative: flashback
  expect:
    total_costs: [1U]
    mana_value: 2
---
name: shefet-dunes-13
players:
  alice:
    battlefield: [Shefet Dunes, 4 Plains]
  bob:
    battlefield: []
questions:
- activate: Shefet Dunes
  ability: 3
  expect: {legal: true}
---
name: angel-s-grace-15
players:
  alice:
    life: 1
    battlefield: [Greed, Swamp]
    effects: [Angel's Grace]
  bob:
    battlefield: []
questions:
- activate: Greed
  expect: {legal: false}
---
name: ashiok-s-erasure-16
players:
  alice:
    battlefield: [2 Mountain]
  bob:
    battlefield:
    - card: Ashiok's Erasure
      exiled: [Fire // Ice]
questions:
- cast: Fire
  expect: {payable: false}
---
name: primeval-protector-17
players:
  alice:
    battlefield: []
  bob:
    battlefield: [12 Grizzly Bears]
questions:
- cast: Primeval Protector
  expect:
    total_costs: [G]
---
name: blood-aspirant-20
players:
  alice:
    battlefield: [Blood Aspirant, 2 Mountain]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Blood Aspirant
  expect: {legal: true}
---
name: forsaken-wastes-b-world-21
players:
  alice:
    battlefield: [Forest, Grizzly Bears]
  bob:
    battlefield: [Forsaken Wastes]
questions:
- cast: Invigorate
  alternative: other
  expect: {payable: false}
---
name: impelled-giant-23
players:
  alice:
    battlefield:
    - Impelled Giant
    - {card: Hill Giant, summoning_sick: true}
  bob:
    battlefield: []
questions:
- activate: Impelled Giant
  expect: {legal: true}
---
name: sulfurous-mire-26
players:
  alice:
    battlefield: [Mycosynth Lattice, Mountain]
  bob:
    battlefield: []
questions:
- cast: Arcum's Astrolabe
  expect: {payable: false}
---
name: gargos-vicious-watcher-34
players:
  alice:
    battlefield: ['Gargos, Vicious Watcher']
  bob:
    battlefield: []
questions:
- cast: Kalonian Hydra
  expect:
    total_costs: [GG]
---
name: monastery-flock-36
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Monastery Flock
  alternative: morph
  expect:
    total_costs: ['3']
    mana_value: 0
---
name: deconstruction-hammer-38
players:
  alice:
    battlefield: [Grizzly Bears, 3 Plains]
  bob:
    battlefield:
    - {card: Deconstruction Hammer, attached_to: alice/Grizzly Bears}
questions:
- activate: Grizzly Bears
  expect: {legal: false}
---
name: delightful-discovery-39
players:
  alice:
    battlefield: []
  bob:
    this_turn: {spells_cast: 6}
questions:
- cast: Delightful Discovery
  expect:
    total_costs: [U]
---
name: skirsdag-flayer-40
players:
  alice:
    battlefield: [Skirsdag Flayer, 4 Swamp]
  bob:
    battlefield: []
questions:
- activate: Skirsdag Flayer
  targets: [Skirsdag Flayer]
  expect: {legal: true}
---
name: overgrowth-42
players:
  alice:
    battlefield:
    - Forest
    - {card: Overgrowth, attached_to: Forest}
  bob:
    battlefield: []
questions:
- cast: Centaur Courser
  expect: {payable: true}
