# Effects that change or forbid a purchase (CR 118.7, 601.2f, 602.2b, 602.5). Model-labelled.
name: Edgewalker and hybrid mana
note: >-
  A half is chosen first, and then reduced. Ruling on Edgewalker, 2008-08-01.
cards: [{name: Test Acolyte, mana_cost: "{1}{W/U}{W/U}", type_line: "Creature — Cleric"}]
players:
  alice:
    battlefield:
      - Edgewalker
  bob:
    battlefield: []
questions:
  - cast: Nearheath Chaplain
    expect: {total_costs: ["{3}"]}
  - cast: Test Acolyte
    expect: {total_costs: ["{1}{W}", "{1}{U}", "{1}{U}{U}"]}
  - cast: Cleric of Life's Bond
    expect: {total_costs: ["{0}"]}
---
name: Phyrexian and two-generic hybrid symbols
note: >-
  Life is not mana, so Trinisphere tops the cost up whichever is announced. CR 107.4e, 107.4f, 601.2f.
players:
  alice:
    battlefield: []
  bob:
    battlefield:
      - Trinisphere
questions:
  - cast: Dismember
    expect: {total_costs: ["{3}", "{2}{B}", "{1}{B}{B}"], mana_value: 3}
  - cast: Spectral Procession
    expect: {total_costs: ["{W}{W}{W}", "{2}{W}{W}", "{4}{W}", "{6}"], mana_value: 6}
---
name: Eminence from the command zone
note: >-
  A listed commander that is nowhere else is in the command zone. It does not reduce itself. CR 113.6b, 903.8.
players:
  alice:
    commanders: [The Ur-Dragon]
  bob:
    battlefield: []
questions:
  - cast: Shivan Dragon
    expect: {total_costs: ["{3}{R}{R}"]}
  - cast: The Ur-Dragon
    from: command
    commander_casts: 1
    expect: {total_costs: ["{6}{W}{U}{B}{R}{G}"]}
  - cast: Shivan Dragon
    by: bob
    expect: {total_costs: ["{4}{R}{R}"]}
---
name: Charmaw counts what could produce colourless
note: >-
  Tapped or not. The Pool could by way of the Wastes, and the Forest could not. CR 106.7; ruling on Obsidian
  Charmaw, 2021-06-18.
players:
  alice:
    battlefield:
      - Wastes
  bob:
    battlefield:
      - {card: Wastes, tapped: true}
      - Reflecting Pool
      - Forest
questions:
  - cast: Obsidian Charmaw
    expect: {total_costs: ["{1}{R}{R}"]}
---
name: Goreclaw reads power on the stack
note: >-
  Counters that it will enter with, and anthems, do not count. Ruling on Goreclaw, 2018-07-13.
players:
  alice:
    battlefield:
      - Goreclaw, Terror of Qal Sisma
      - Glorious Anthem
  bob:
    battlefield: []
questions:
  - cast: Colossal Dreadmaw
    expect: {total_costs: ["{2}{G}{G}"]}
  - cast: Hill Giant
    expect: {total_costs: ["{3}{R}"]}
  - cast: Hungering Hydra
    x: 5
    expect: {total_costs: ["{5}{G}"]}
---
name: A discount that X must reach
note: >-
  With X at 5 the mana value is 6 and the Drover takes {2} off, so four lands pay for X of 5 but not of 4. CR
  202.3e, 601.2f.
players:
  alice:
    battlefield:
      - Krosan Drover
      - 4 Forest
  bob:
    battlefield: []
questions:
  - cast: Mistcutter Hydra
    x: 4
    expect: {total_costs: ["{4}{G}"], max_x: 5, payable: false}
  - cast: Mistcutter Hydra
    x: 5
    expect: {total_costs: ["{3}{G}"], max_x: 5, payable: true}
---
name: Gaddock Teeg forbids by mana value
note: >-
  An alternative cost does not change it. CR 601.3; rulings on Gaddock Teeg, 2018-12-07.
players:
  alice:
    battlefield:
      - 6 Island
  bob:
    battlefield:
      - Gaddock Teeg
questions:
  - cast: Divination
    expect: {total_costs: ["{2}{U}"], payable: true}
  - cast: Concentrate
    expect: {total_costs: ["{2}{U}{U}"], payable: false}
  - cast: Concentrate
    alternative: free
    expect: {total_costs: ["{0}"], payable: false}
  - cast: Braingeyser
    expect: {total_costs: ["{U}{U}"], payable: false}
  - cast: Air Elemental
    expect: {total_costs: ["{3}{U}{U}"], payable: true}
---
name: Which spell of the turn it is
note: >-
  The Conduit helps the first creature spell only, and Rule of Law allows one spell. CR 601.2f, 601.3.
players:
  alice:
    battlefield:
      - Conduit of Ruin
      - 4 Mountain
    this_turn: {spells_cast: 1, creature_spells_cast: 1}
  bob:
    battlefield:
      - Conduit of Ruin
      - Rule of Law
      - 2 Mountain
questions:
  - cast: Hill Giant
    expect: {total_costs: ["{3}{R}"], payable: false}
  - cast: Hill Giant
    by: bob
    expect: {total_costs: ["{1}{R}"], payable: true}
---
name: Counters, choices and imprints
note: >-
  Each reads a fact of the board, and one that is missing is asked for. Ruling on Herald's Horn, 2017-08-25.
players:
  alice:
    battlefield:
      - {card: "Animar, Soul of Elements", counters: {"+1/+1": 2}}
      - {card: Semblance Anvil, exiled: [Divination]}
      - {card: Herald's Horn, chosen: {creature_type: none}}
  bob:
    battlefield:
      - Urza's Incubator
questions:
  - cast: Concentrate
    expect: {total_costs: ["{U}{U}"]}
  - cast: Hill Giant
    expect: {error: input}
---
name: A resolved effect with a fixed amount
note: >-
  The board gives the number that it took on resolving. CR 608.2h.
players:
  alice:
    effects: [{card: "Kaza, Roil Chaser", chosen: {number: 2}}]
  bob:
    effects: ["Kaza, Roil Chaser"]
questions:
  - cast: Concentrate
    expect: {total_costs: ["{U}{U}"]}
  - cast: Concentrate
    by: bob
    expect: {error: input}
  - cast: Hill Giant
    by: bob
    expect: {total_costs: ["{3}{R}"]}
---
name: Humility removes a tax
note: >-
  Thalia has no abilities, but the artifact keeps its own. CR 613.1f.
players:
  alice:
    battlefield:
      - Humility
  bob:
    battlefield:
      - Thalia, Guardian of Thraben
      - Thorn of Amethyst
questions:
  - cast: Lightning Bolt
    expect: {total_costs: ["{1}{R}"]}
---
name: Training Grounds stops at one mana
note: >-
  It sees the total after Suppression Field, X included, and never adds mana. Rulings on Training Grounds,
  2025-10-02.
players:
  alice:
    battlefield:
      - Training Grounds
      - Drana, Kalastria Bloodchief
      - Shivan Dragon
      - Prodigal Sorcerer
      - Llanowar Elves
  bob:
    battlefield:
      - Suppression Field
questions:
  - activate: Drana, Kalastria Bloodchief
    x: 5
    expect: {total_costs: ["{5}{B}{B}"]}
  - activate: Shivan Dragon
    expect: {total_costs: ["{R}"]}
  - activate: Prodigal Sorcerer
    expect: {total_costs: ["{1}"], legal: true}
  - activate: Llanowar Elves
    expect: {total_costs: ["{0}"], legal: true}
---
name: Channel from the hand
note: >-
  The ability works only there, and each legendary creature takes {1} off. CR 113.6, 602.2b.
players:
  alice:
    battlefield:
      - Isamaru, Hound of Konda
      - Forest
    hand: ["Boseiju, Who Endures"]
  bob:
    battlefield:
      - Otawara, Soaring City
      - 4 Island
questions:
  - activate: Boseiju, Who Endures
    ability: 2
    expect: {total_costs: ["{G}"], legal: true}
  - activate: Otawara, Soaring City
    ability: 2
    expect: {total_costs: ["{3}{U}"], legal: false}
  - activate: Otawara, Soaring City
    note: Left out, it is the one ability that works on the battlefield.
    expect: {total_costs: ["{0}"], legal: true}
---
name: Prohibitions on activating
note: >-
  The Needle spares mana abilities, and the Ouphe does not. CR 602.5.
players:
  alice:
    battlefield:
      - Mind Stone
      - Castle Vantress
      - 5 Island
  bob:
    battlefield:
      - Collector Ouphe
      - {card: Pithing Needle, chosen: {card_name: Castle Vantress}}
questions:
  - activate: Mind Stone
    ability: 1
    expect: {total_costs: ["{0}"], legal: false}
  - activate: Castle Vantress
    ability: 1
    expect: {total_costs: ["{0}"], legal: true}
  - activate: Castle Vantress
    ability: 2
    expect: {total_costs: ["{2}{U}{U}"], legal: false}
---
name: As though it had haste
note: >-
  The Elixir frees its controller's creatures only. CR 302.6, 609.4.
players:
  alice:
    battlefield:
      - Thousand-Year Elixir
      - {card: Prodigal Sorcerer, summoning_sick: true}
  bob:
    battlefield:
      - {card: Prodigal Pyromancer, summoning_sick: true}
      - {card: Cunning Sparkmage, summoning_sick: true}
questions:
  - activate: Prodigal Sorcerer
    expect: {legal: true}
  - activate: Prodigal Pyromancer
    expect: {legal: false}
  - activate: Cunning Sparkmage
    expect: {legal: true}
---
name: Carth makes one loyalty cost of two
note: >-
  A cost of -3 becomes -2. CR 606.5; rulings on Carth the Lion, 2021-06-18.
players:
  alice:
    battlefield:
      - Carth the Lion
      - {card: "Tezzeret, Master of the Bridge", counters: {loyalty: 2}}
    graveyard: [Ornithopter]
  bob:
    battlefield: []
questions:
  - activate: Tezzeret, Master of the Bridge
    ability: "-3"
    expect: {total_costs: ["{0}"], legal: true}
  - activate: Tezzeret, Master of the Bridge
    ability: "-8"
    expect: {legal: false}
---
name: Equip and crew
note: >-
  Equip costs less, and crew needs enough power. CR 702.6a, 702.122a.
players:
  alice:
    battlefield:
      - Auriok Steelshaper
      - Loxodon Warhammer
      - Smuggler's Copter
      - Cultivator's Caravan
      - 2 Plains
  bob:
    battlefield: []
questions:
  - activate: Loxodon Warhammer
    expect: {total_costs: ["{2}"], legal: true}
  - activate: Smuggler's Copter
    expect: {total_costs: ["{0}"], legal: true}
  - activate: Cultivator's Caravan
    ability: 2
    expect: {total_costs: ["{0}"], legal: false}
