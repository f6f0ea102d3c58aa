# Costs, permissions and limits that few cards have. The boards and answers are model-labelled.
name: golem-takes-one-of-each-color
players:
  alice:
    battlefield: [2 Wastes, Plains, Island, 2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Emblazoned Golem
  kicked: true
  x: 3
  expect:
    payable: true
    total_costs: ['5']
    max_x: 3
- cast: Emblazoned Golem
  kicked: true
  x: 4
  expect: {payable: false}
- cast: Emblazoned Golem
  expect: {payable: true}
- pay: {cast: Emblazoned Golem, kicked: true, x: 4}
  expect: {payable: false}
---
name: golem-stops-at-five
players:
  alice:
    battlefield: [9 City of Brass]
  bob:
    battlefield: []
questions:
- cast: Emblazoned Golem
  kicked: true
  x: 6
  expect: {payable: false, max_x: 5}
---
name: golem-with-a-reduction
players:
  alice:
    battlefield: [9 City of Brass, Etherium Sculptor]
  bob:
    battlefield: []
questions:
- cast: Emblazoned Golem
  kicked: true
  x: 6
  expect: {payable: true, max_x: 6}
---
name: golem-with-convoke
players:
  alice:
    battlefield: [3 Forest, Chief Engineer, Memnite]
  bob:
    battlefield: []
questions:
- cast: Emblazoned Golem
  kicked: true
  x: 3
  expect: {payable: true, max_x: 3}
---
name: golem-with-lattice
players:
  alice:
    battlefield: [5 Wastes, Mycosynth Lattice]
  bob:
    battlefield: []
questions:
- cast: Emblazoned Golem
  kicked: true
  x: 3
  expect: {payable: true}
---
name: only-the-chosen-color
players:
  alice:
    battlefield:
    - card: Throne of Eldraine
      chosen: {color: G}
    - 2 Forest
    - Island
  bob:
    battlefield: []
questions:
- activate: Throne of Eldraine
  ability: 2
  expect: {legal: false}
---
name: the-chosen-color
players:
  alice:
    battlefield:
    - card: Throne of Eldraine
      chosen: {color: G}
    - 3 Forest
  bob:
    battlefield: []
questions:
- activate: Throne of Eldraine
  ability: 2
  expect: {legal: true}
---
name: tapping-creatures-for-an-ability
players:
  alice:
    battlefield: [Heirloom Epic, 2 Forest, 2 Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Heirloom Epic
  expect: {legal: true}
---
name: no-life-but-for-mana
players:
  alice:
    battlefield: [Polluted Delta, Mana Confluence]
  bob:
    battlefield: [Karn's Sylex]
questions:
- activate: Polluted Delta
  expect: {legal: false}
- tap: Mana Confluence
  expect: {legal: true}
- cast: Dismember
  expect: {payable: false}
---
name: spells-with-no-abilities
players:
  alice:
    battlefield: [Jasmine Boreal of the Seven, Forest]
  bob:
    battlefield: []
questions:
- cast: Centaur Courser
  expect: {payable: true}
- cast: Trained Armodon
  expect: {payable: true}
- cast: Kitchen Finks
  expect: {payable: false}
- cast: Exalted Angel
  alternative: morph
  expect: {payable: true}
- cast: Cultivate
  expect: {payable: false}
---
name: scavenge-for-its-mana-cost
players:
  alice:
    battlefield: ['Varolz, the Scar-Striped', 3 Forest]
    graveyard: [Centaur Courser, Hill Giant]
  bob:
    battlefield: []
questions:
- activate: Centaur Courser
  ability: scavenge
  expect:
    legal: true
    total_costs: [2G]
- activate: Hill Giant
  expect:
    legal: false
    total_costs: [3R]
---
name: encore-for-its-mana-value
players:
  alice:
    battlefield: [Sliver Gravemother, 2 Island]
    graveyard: [Muscle Sliver]
  bob:
    battlefield: []
questions:
- activate: Muscle Sliver
  ability: encore
  expect:
    legal: true
    total_costs: ['2']
---
name: embalm-for-a-turn
players:
  alice:
    battlefield: [2 Forest]
    graveyard: [Grizzly Bears]
    effects:
    - {card: Cursecloth Wrappings, target: Grizzly Bears}
  bob:
    battlefield: []
questions:
- activate: Grizzly Bears
  expect:
    legal: true
    total_costs: [1G]
---
name: foretold-by-an-effect
players:
  alice:
    battlefield: [Ethereal Valkyrie]
    effects:
    - card: Ethereal Valkyrie
      exiled: [Centaur Courser]
  bob:
    battlefield: []
questions:
- cast: Centaur Courser
  alternative: foretell
  expect:
    total_costs: [G]
---
name: suspend-that-was-gained
players:
  alice:
    effects:
    - card: Delay
      exiled: [Hill Giant]
  bob:
    battlefield: ['Thalia, Guardian of Thraben', Sphere of Resistance]
questions:
- cast: Hill Giant
  alternative: suspend
  expect:
    total_costs: ['1']
---
name: an-effect-came-about
players:
  alice:
    battlefield: []
    effects: ['Yusri, Fortune''s Flame']
  bob:
    battlefield: []
questions:
- cast: Hill Giant
  expect: {payable: true}
---
name: a-ban-beside-another-clause
players:
  alice:
    battlefield: [Mountain]
  bob:
    effects:
    - {card: 'Oriss, Samite Guardian', target: alice}
questions:
- cast: Shock
  expect: {payable: false}
---
name: that-permanent
players:
  alice:
    battlefield: [Prodigal Sorcerer]
  bob:
    effects:
    - {card: Interdict, target: alice/Prodigal Sorcerer}
questions:
- activate: Prodigal Sorcerer
  expect: {legal: false}
---
name: cannot-lose-life
players:
  alice:
    life: 5
    battlefield: [Greed, Swamp]
    effects: [Courageous Resolve]
  bob:
    battlefield: []
questions:
- activate: Greed
  expect: {legal: false}
---
name: the-same-is-true
players:
  alice:
    battlefield: [Sol Ring, Mind Stone, 3 Forest]
  bob:
    battlefield: [Ward of Bones, Grizzly Bears]
questions:
- cast: Ornithopter
  expect: {payable: false}
- cast: Grizzly Bears
  expect: {payable: true}
- cast: Wild Growth
  expect: {payable: true}
---
name: nothing-died
players:
  alice:
    battlefield: [2 Swamp]
    graveyard: [Cult Conscript]
  bob:
    battlefield: []
questions:
- activate: Cult Conscript
  expect: {legal: false}
---
name: something-died
players:
  alice:
    battlefield: [2 Swamp]
    graveyard: [Cult Conscript]
    this_turn: {creatures_died: 1}
  bob:
    battlefield: []
questions:
- activate: Cult Conscript
  expect: {legal: true}
---
name: another-kind-entered
players:
  alice:
    battlefield:
    - Lilypad Village
    - Island
    - {card: Grizzly Bears, entered_this_turn: true}
    this_turn: {creatures_entered: 1}
  bob:
    battlefield: []
questions:
- activate: Lilypad Village
  ability: 3
  expect: {legal: false}
---
name: controlled-continuously
players:
  alice:
    battlefield:
    - {card: Rocket Launcher, summoning_sick: true}
    - 2 Island
  bob:
    battlefield: []
questions:
- activate: Rocket Launcher
  expect: {legal: false}
---
name: either-counter
players:
  alice:
    battlefield:
    - Ion Storm
    - 2 Mountain
    - card: Sol Ring
      counters: {charge: 1}
  bob:
    battlefield: []
questions:
- activate: Ion Storm
  expect: {legal: true}
---
name: four-card-types
players:
  alice:
    battlefield: [3 Swamp]
    graveyard: [Nethergoyf, Ornithopter, Shock, Forest]
  bob:
    battlefield: []
questions:
- cast: Nethergoyf
  alternative: escape
  expect: {payable: true}
---
name: three-card-types
players:
  alice:
    battlefield: [3 Swamp]
    graveyard: [Nethergoyf, Sol Ring, Shock, Forest]
  bob:
    battlefield: []
questions:
- cast: Nethergoyf
  alternative: escape
  expect: {payable: false}
---
name: any-mana-for-those-spells
players:
  alice:
    battlefield:
    - 5 Swamp
    - card: Azula, Cunning Usurper
      exiled: [Mulldrifter]
  bob:
    battlefield: []
questions:
- cast: Mulldrifter
  from: exile
  expect: {payable: true}
---
name: the-top-of-the-library
players:
  alice:
    battlefield:
    - {card: Fortune Teller's Talent, level: 3}
    - Mountain
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Gray Ogre
  from: library
  expect:
    payable: true
    total_costs: [R]
---
name: a-number-that-is-chosen
players:
  alice:
    battlefield: [Hardened Scales]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- enters: Zhur-Taa Goblin
  expect:
    possible_counters:
    - {}
    - {+1/+1: 2}
- enters: Mimeoplasm, Revered One
  x: 2
  expect:
    possible_counters:
    - {}
    - {+1/+1: 4}
- enters: Gorger Wurm
  expect:
    counters: {}
- enters: Neverwinter Hydra
  x: 0
  expect:
    counters: {}
---
name: a-die-decides
players:
  alice:
    battlefield: [2 Grizzly Bears]
  bob:
    battlefield: []
questions:
- enters: Neverwinter Hydra
  x: 1
  expect:
    possible_counters:
    - {+1/+1: 1}
    - {+1/+1: 2}
    - {+1/+1: 3}
    - {+1/+1: 4}
    - {+1/+1: 5}
    - {+1/+1: 6}
- enters: Mycoloth
  expect:
    possible_counters:
    - {}
    - {+1/+1: 2}
    - {+1/+1: 4}
---
name: tribute
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- enters: Fanatic of Xenagos
  expect:
    possible_counters:
    - {}
    - {+1/+1: 1}
---
name: an-adventurer-enters
players:
  alice:
    battlefield: [Mysterious Pathlighter]
  bob:
    battlefield: []
questions:
- enters: Lovestruck Beast
  expect:
    counters: {+1/+1: 1}
- enters: Grizzly Bears
  expect:
    counters: {}
---
name: the-first-historic-spell
players:
  alice:
    battlefield: [Peri Brown, Grizzly Bears]
  bob:
    battlefield: []
questions:
- cast: Mind Stone
  expect: {payable: true}
---
name: energy-for-its-mana-value
players:
  alice:
    counters: {energy: 3}
    effects:
    - card: Amped Raptor
      exiled: [Gray Ogre, Hill Giant]
  bob:
    battlefield: []
questions:
- cast: Gray Ogre
  from: exile
  expect: {payable: true}
- cast: Hill Giant
  from: exile
  expect: {payable: false}
---
name: sunburst-as-it-is-cast
players:
  alice:
    battlefield: [Lux Artillery]
  bob:
    battlefield: []
questions:
- enters: Bronze Sable
  spent: WU
  expect:
    counters: {+1/+1: 2}
---
name: amplify-and-granted-riot
players:
  alice:
    battlefield: [Rhythm of the Wild]
    hand: [Shivan Dragon, Mothdust Changeling, Shock]
  bob:
    battlefield: []
questions:
- enters: Grizzly Bears
  expect:
    possible_counters:
    - {}
    - {+1/+1: 1}
---
name: amplify
players:
  alice:
    battlefield: []
    hand: [Shivan Dragon, Mothdust Changeling, Hill Giant]
  bob:
    battlefield: []
questions:
- enters: Kilnmouth Dragon
  expect:
    possible_counters:
    - {}
    - {+1/+1: 3}
    - {+1/+1: 6}
- enters: Scaleguard Sentinels
  expect:
    possible_counters:
    - {}
    - {+1/+1: 1}
---
name: a-dragon-is-controlled
players:
  alice:
    battlefield: [Shivan Dragon, Master Biomancer]
  bob:
    battlefield: []
questions:
- enters: Scaleguard Sentinels
  expect:
    counters: {+1/+1: 3}
---
name: loyalty-abilities-are-lent
players:
  alice:
    battlefield:
    - card: Nicol Bolas, Dragon-God
      counters: {loyalty: 4}
  bob:
    battlefield:
    - card: Jace Beleren
      counters: {loyalty: 3}
questions:
- activate: Nicol Bolas, Dragon-God
  ability: '+2'
  expect: {legal: true}
---
name: a-ban-during-combat
players:
  alice:
    battlefield:
    - card: Marisi, Breaker of the Coil
      status: [attacking]
  bob:
    battlefield: [Mountain]
questions:
- cast: Shock
  by: bob
  expect: {payable: false}
---
name: no-ban-outside-combat
players:
  alice:
    battlefield: ['Marisi, Breaker of the Coil']
  bob:
    battlefield: [Mountain]
questions:
- cast: Shock
  by: bob
  expect: {payable: true}
---
name: an-ability-that-works-in-exile
players:
  alice:
    battlefield:
    - {card: Torrent Elemental, id: here}
    - 5 Swamp
    exile:
    - {card: Torrent Elemental, id: away}
  bob:
    battlefield: []
questions:
- activate: here
  ability: 1
  expect: {legal: false}
- activate: away
  expect: {legal: true}
---
name: an-offer-is-kept-for-later
players:
  alice:
    battlefield: [One with the Multiverse, Mountain]
  bob:
    battlefield: []
questions:
- pay: [Shock, Craw Wurm]
  expect: {payable: true}
- pay: [Hill Giant, Craw Wurm]
  expect: {payable: false}
---
name: one-permission-each
players:
  alice:
    battlefield: [2 Lurrus of the Dream-Den]
    graveyard: [3 Ornithopter]
  bob:
    battlefield: []
questions:
- pay:
  - {cast: Ornithopter, from: graveyard}
  - {cast: Ornithopter, from: graveyard}
  expect: {payable: true}
- pay:
  - {cast: Ornithopter, from: graveyard}
  - {cast: Ornithopter, from: graveyard}
  - {cast: Ornithopter, from: graveyard}
  expect: {payable: false}
---
name: a-permission-without-a-limit-first
players:
  alice:
    battlefield: [Lurrus of the Dream-Den, Scathe Zombies, Swamp]
    graveyard: [Gravecrawler, Ornithopter]
  bob:
    battlefield: []
questions:
- pay:
  - {cast: Gravecrawler, from: graveyard}
  - {cast: Ornithopter, from: graveyard}
  expect: {payable: true}
---
name: a-card-is-revealed-twice
players:
  alice:
    battlefield: [2 Swamp, Grizzly Bears]
    hand: ['Tetzimoc, Primal Death']
  bob:
    battlefield: []
questions:
- pay:
  - {activate: 'Tetzimoc, Primal Death'}
  - {activate: 'Tetzimoc, Primal Death'}
  expect: {payable: true}
---
name: two-cards-to-reveal
players:
  alice:
    battlefield: [Illuminated Folio, Island]
    hand: [Shock]
  bob:
    battlefield: []
questions:
- activate: Illuminated Folio
  expect: {legal: false}
---
name: from-the-command-zone
players:
  alice:
    battlefield: [4 City of Brass]
    commanders: ['Derevi, Empyrial Tactician']
  bob:
    battlefield: []
questions:
- activate: Derevi, Empyrial Tactician
  expect: {legal: true}
- pay:
  - {activate: 'Derevi, Empyrial Tactician'}
  expect: {payable: true}
---
name: one-tier
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Fire Magic
  expect:
    total_costs: [R, 2R, 5R]
---
name: no-abilities-in-graveyards
players:
  alice:
    battlefield: [Scathe Zombies, 3 Underground Sea]
    graveyard: [Gravecrawler, Think Twice]
  bob:
    battlefield: [Yixlid Jailer]
questions:
- cast: Gravecrawler
  from: graveyard
  expect: {payable: false}
- cast: Think Twice
  from: graveyard
  expect: {payable: false}
---
name: another-card-still-allows-it
players:
  alice:
    battlefield: ['Kess, Dissident Mage', 3 Island]
    graveyard: [Think Twice]
  bob:
    battlefield: [Yixlid Jailer]
questions:
- cast: Think Twice
  from: graveyard
  expect:
    payable: true
    total_costs: [1U]
---
name: twice-not-for-the-opponent
players:
  alice:
    battlefield:
    - card: Jace Beleren
      counters: {loyalty: 3}
  bob:
    battlefield: [Oath of Teferi]
questions:
- pay:
  - {activate: Jace Beleren, ability: '+2'}
  - {activate: Jace Beleren, ability: '-1'}
  expect: {payable: false}
---
name: leave-at-the-usual-price
players:
  alice:
    battlefield: [Mountain]
    effects:
    - card: Light Up the Stage
      exiled: [Shock, Blaze]
  bob:
    battlefield: []
questions:
- cast: Shock
  from: exile
  expect:
    payable: true
    total_costs: [R]
- cast: Blaze
  x: 1
  from: exile
  expect: {payable: false}
---
name: leave-for-the-target-alone
players:
  alice:
    battlefield: [2 Island]
    graveyard: [Sol Ring, Mind Stone]
    effects:
    - {card: 'Silas Renn, Seeker Adept', source: none, target: Sol Ring}
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  from: graveyard
  expect: {payable: true}
- cast: Mind Stone
  from: graveyard
  expect: {payable: false}
---
name: emry-on-the-battlefield-gives-no-leave-yet
players:
  alice:
    battlefield: ['Emry, Lurker of the Loch', Island]
    graveyard: [Sol Ring]
  bob:
    battlefield: []
questions:
- cast: Sol Ring
  from: graveyard
  expect: {payable: true}
- activate: Emry, Lurker of the Loch
  expect: {legal: true}
---
name: an-emblem-that-only-sets-up-an-effect
players:
  alice:
    battlefield:
    - {card: Mind Stone, entered_this_turn: true}
    effects:
    - {card: Tezzeret the Schemer Emblem, target: Mind Stone}
  bob:
    battlefield: []
questions:
- tap: Mind Stone
  expect: {legal: false}
---
name: an-effect-keeps-its-place
players:
  alice:
    battlefield:
    - card: Oracle's Vault
      counters: {brick: 3}
    effects:
    - card: Oracle's Vault
      ability: 1
      exiled: [Shock]
  bob:
    battlefield: []
questions:
- cast: Shock
  from: exile
  expect: {payable: true}
---
name: a-reduction-of-up-to-so-much
cards:
- name: Test Grounds
  type_line: Enchantment
  oracle_text: Activated abilities of creatures you control cost up to {2} less to activate.
players:
  alice:
    battlefield: [Test Grounds, Stonehorn Chanter]
questions:
- activate: Stonehorn Chanter
  expect:
    total_costs: ['{3}{W}', '{4}{W}', '{5}{W}']
---
name: twice-loyalty
players:
  alice:
    battlefield:
    - 2 Oath of Teferi
    - card: Jace Beleren
      counters: {loyalty: 3}
  bob:
    battlefield: []
questions:
- pay:
  - {activate: Jace Beleren, ability: '+2'}
  - {activate: Jace Beleren, ability: '-1'}
  expect: {payable: true}
- pay:
  - {activate: Jace Beleren, ability: '+2'}
  - {activate: Jace Beleren, ability: '-1'}
  - {activate: Jace Beleren, ability: '-1'}
  expect: {payable: false}
---
name: too-few-cards-to-reveal-beside-many-sources
players:
  alice:
    battlefield: [Martyr of Frost, 5 Island, Mystic Gate, Sunken Ruins, Dimir Signet, Azorius Signet, Simic Signet,
                  Cabal Coffers, 4 Swamp, Graven Cairns, Twilight Mire, Darkwater Catacombs, Gilded Lotus, 3 Treasure]
    hand: [2 Opt, Ponder, Cryptic Command, Forest]
questions:
- {activate: Martyr of Frost, x: 4, expect: {legal: true}}
- {activate: Martyr of Frost, x: 5, expect: {legal: false}}
---
name: what-cannot-be-sacrificed-stops-no-other-payment
players:
  alice:
    battlefield: ['Alexios, Deimos of Kosmos', Swamp]
questions:
- {cast: Dark Ritual, expect: {payable: true}}
- {cast: Village Rites, expect: {payable: false}}
