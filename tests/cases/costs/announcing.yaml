# Alternative and additional costs, faces and targets (CR 118.8, 118.9, 601.2b). Model-labelled.
name: Flashback is taxed and reduced
note: >-
  An alternative cost takes increases and reductions, and leaves mana value alone. From the graveyard, flashback is
  assumed. CR 118.9c, 118.9d, 702.34a.
players:
  alice:
    battlefield:
      - Goblin Electromancer
      - 3 Mountain
  bob:
    battlefield:
      - 2 Sphere of Resistance
questions:
  - cast: Faithless Looting
    alternative: flashback
    expect: {total_costs: ["{3}{R}"], mana_value: 1, payable: false}
  - cast: Faithless Looting
    from: graveyard
    expect: {total_costs: ["{3}{R}"]}
  - cast: Faithless Looting
    from: graveyard
    alternative: none
    expect: {total_costs: ["{1}{R}"], payable: true}
  - cast: Faithless Looting
    alternative: evoke
    expect: {error: input}
---
name: Flashback only from the graveyard
note: >-
  The lands would pay, but the cost is not on offer from the hand. CR 702.34a.
players:
  alice:
    battlefield:
      - 3 Mountain
  bob:
    battlefield: []
questions:
  - cast: Faithless Looting
    alternative: flashback
    from: hand
    expect: {total_costs: ["{2}{R}"], payable: false}
  - cast: Faithless Looting
    alternative: flashback
    expect: {total_costs: ["{2}{R}"], payable: true}
---
name: Escape and flashback that are granted
note: >-
  The Breach asks for three other cards, which only Alice has. CR 702.34a, 702.138a.
players:
  alice:
    battlefield:
      - Underworld Breach
      - 3 Mountain
    graveyard: [Shock, Faithless Looting, 2 Opt]
  bob:
    battlefield:
      - Underworld Breach
      - Mountain
    graveyard: [Lightning Bolt, 2 Opt]
questions:
  - cast: Shock
    alternative: escape
    expect: {total_costs: ["{R}"], payable: true}
  - cast: Faithless Looting
    from: graveyard
    expect: {total_costs: ["{R}", "{2}{R}"], payable: true}
  - cast: Lightning Bolt
    by: bob
    from: graveyard
    expect: {total_costs: ["{R}"], payable: false}
  - cast: Lightning Bolt
    by: bob
    alternative: escape
    expect: {total_costs: ["{R}"], payable: false}
  - cast: Lightning Bolt
    by: bob
    expect: {total_costs: ["{R}"], payable: true}
---
name: Snapcaster gives one card flashback
note: >-
  Its cost is the mana cost, X included. CR 702.34a.
players:
  alice:
    battlefield:
      - 3 Mountain
    graveyard: [Blaze, Shock]
    effects: [{card: Snapcaster Mage, target: Blaze}]
  bob:
    battlefield: []
questions:
  - cast: Blaze
    alternative: flashback
    x: 2
    expect: {total_costs: ["{2}{R}"], payable: true, max_x: 2}
  - cast: Shock
    alternative: flashback
    expect: {error: input}
---
name: Without paying under Trinisphere
note: >-
  A free spell still pays its kicker and is raised to three. X must be 0. CR 107.3b, 118.9d; rulings on Trinisphere,
  2020-08-07, and Omniscience, 2018-07-13.
players:
  alice:
    battlefield: []
  bob:
    battlefield:
      - Trinisphere
questions:
  - cast: Serra Angel
    alternative: free
    expect: {total_costs: ["{3}"], mana_value: 5}
  - cast: Burst Lightning
    alternative: free
    kicked: true
    expect: {total_costs: ["{4}"]}
  - cast: Blaze
    alternative: free
    x: 2
    expect: {error: input}
  - cast: Ancestral Vision
    alternative: suspend
    expect: {total_costs: ["{3}"]}
---
name: Omniscience offers a second cost
note: >-
  An offer from the battlefield is listed beside the printed cost, for spells from the hand with X at 0. CR 107.3b,
  118.9b.
players:
  alice:
    battlefield:
      - Omniscience
  bob:
    battlefield: []
questions:
  - cast: Serra Angel
    expect: {total_costs: ["{0}", "{3}{W}{W}"], payable: true}
  - cast: Serra Angel
    from: exile
    expect: {total_costs: ["{3}{W}{W}"], payable: false}
  - cast: Serra Angel
    by: bob
    expect: {total_costs: ["{3}{W}{W}"]}
  - cast: Blaze
    expect: {total_costs: ["{0}", "{R}"], max_x: 0, payable: true}
  - cast: Blaze
    x: 1
    expect: {total_costs: ["{1}{R}"], payable: false}
  - cast: Ancestral Vision
    expect: {total_costs: ["{0}"], payable: true}
---
name: No mana cost
note: >-
  It cannot be paid, and a tax does not make it payable. CR 118.6, 118.6a.
players:
  alice:
    battlefield:
      - 3 Island
  bob:
    battlefield:
      - Sphere of Resistance
questions:
  - cast: Ancestral Vision
    expect: {total_costs: [], mana_value: 0, payable: false}
  - cast: Ancestral Vision
    alternative: free
    expect: {total_costs: ["{1}"], payable: true}
---
name: Force of Will needs another blue card
note: >-
  The copy that is cast has left the hand. CR 118.9, 601.2a.
players:
  alice:
    hand: [Force of Will]
  bob:
    hand: [Force of Will, Brainstorm]
questions:
  - cast: Force of Will
    alternative: other
    expect: {total_costs: ["{0}"], payable: false}
  - cast: Force of Will
    alternative: other
    by: bob
    expect: {total_costs: ["{0}"], payable: true}
  - cast: Force of Will
    by: bob
    expect: {total_costs: ["{3}{U}{U}"], payable: false}
---
name: Fierce Guardianship needs a commander in play
note: >-
  The condition of an alternative cost is checked. CR 118.9.
players:
  alice:
    battlefield:
      - Isamaru, Hound of Konda
    commanders: ["Isamaru, Hound of Konda"]
  bob:
    commanders: ["Krenko, Mob Boss"]
questions:
  - cast: Fierce Guardianship
    alternative: other
    expect: {total_costs: ["{0}"], payable: true}
  - cast: Fierce Guardianship
    alternative: other
    by: bob
    expect: {total_costs: ["{0}"], payable: false}
---
name: Evoke, dash, overload and multikicker
note: >-
  Each replaces or adds to the cost before the Helm takes {1} off. CR 702.33c, 702.74a, 702.96a, 702.109a.
players:
  alice:
    battlefield:
      - Helm of Awakening
  bob:
    battlefield: []
questions:
  - cast: Mulldrifter
    alternative: evoke
    expect: {total_costs: ["{1}{U}"], mana_value: 5}
  - cast: Ragavan, Nimble Pilferer
    alternative: dash
    expect: {total_costs: ["{R}"]}
  - cast: Cyclonic Rift
    alternative: overload
    expect: {total_costs: ["{5}{U}"], mana_value: 2}
  - cast: Everflowing Chalice
    kicked: 3
    expect: {total_costs: ["{5}"], mana_value: 0}
  - cast: Capsize
    additional: [buyback]
    expect: {total_costs: ["{3}{U}{U}"]}
  - cast: Burst Lightning
    kicked: 2
    expect: {error: input}
  - cast: Lightning Bolt
    kicked: true
    expect: {error: input}
---
name: Two kickers
note: >-
  Kicked once it may be either; twice, both. CR 702.33b.
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
  - cast: Thornscape Battlemage
    kicked: 1
    expect: {total_costs: ["{2}{G}{R}", "{2}{G}{W}"]}
  - cast: Thornscape Battlemage
    kicked: 2
    expect: {total_costs: ["{2}{G}{R}{W}"]}
---
name: The spell is what it is cast as
note: >-
  Bestowed it is no creature, so Thalia taxes it. Face down it is a colourless creature of mana value 0, and as a
  prototype it is black. CR 702.103b, 708.4, 702.160a.
players:
  alice:
    battlefield:
      - Jet Medallion
      - Emerald Medallion
  bob:
    battlefield:
      - Thalia, Guardian of Thraben
questions:
  - cast: Boon Satyr
    expect: {total_costs: ["{G}{G}"]}
  - cast: Boon Satyr
    alternative: bestow
    expect: {total_costs: ["{3}{G}{G}"]}
  - cast: Den Protector
    alternative: megamorph
    expect: {total_costs: ["{3}"], mana_value: 0}
  - cast: Phyrexian Fleshgorger
    alternative: prototype
    expect: {total_costs: ["{B}{B}"], mana_value: 3}
  - cast: Phyrexian Fleshgorger
    expect: {total_costs: ["{7}"], mana_value: 7}
---
name: Faces
note: >-
  Only the face that is cast counts. A disturbed spell has the types of its back and the mana value of its front. CR
  709.3, 712.8c, 715.3.
players:
  alice:
    battlefield: []
  bob:
    battlefield:
      - Thalia, Guardian of Thraben
questions:
  - cast: Bonecrusher Giant
    expect: {total_costs: ["{2}{R}"], mana_value: 3}
  - cast: Stomp
    expect: {total_costs: ["{2}{R}"], mana_value: 2}
  - cast: Ice
    expect: {total_costs: ["{2}{U}"], mana_value: 2}
  - cast: Kindly Ancestor
    alternative: disturb
    expect: {total_costs: ["{2}{W}"], mana_value: 3}
  - cast: Kindly Ancestor
    from: graveyard
    expect: {total_costs: ["{2}{W}"]}
  - cast: Insectile Aberration
    expect: {total_costs: [], payable: false}
---
name: Emerge counts the creature and then sacrifices it
note: >-
  Each creature gives a cost of its own. The Elves can be tapped for mana before they go. CR 702.119a; rulings on
  Elder Deep-Fiend, 2025-01-24.
players:
  alice:
    battlefield:
      - Llanowar Elves
      - 5 Island
  bob:
    battlefield:
      - Colossal Dreadmaw
      - Hill Giant
questions:
  - cast: Elder Deep-Fiend
    alternative: emerge
    expect: {total_costs: ["{4}{U}{U}"], mana_value: 8, payable: true}
  - cast: Elder Deep-Fiend
    alternative: emerge
    by: bob
    expect: {total_costs: ["{U}{U}", "{1}{U}{U}"], payable: false}
---
name: Costs that buy a discount
note: >-
  Each number of creatures sacrificed is a total cost, and so is paying or not paying life. Rulings on Torgaar,
  2018-04-27, and Defiler of Vigor, 2022-09-09.
players:
  alice:
    battlefield:
      - 3 Ornithopter
      - 2 Swamp
  bob:
    battlefield:
      - Defiler of Vigor
      - Mountain
questions:
  - cast: Torgaar, Famine Incarnate
    expect: {total_costs: ["{B}{B}", "{2}{B}{B}", "{4}{B}{B}", "{6}{B}{B}"], payable: true}
  - cast: Grizzly Bears
    by: bob
    expect: {total_costs: ["{1}", "{1}{G}"], payable: true}
  - cast: Giant Growth
    by: bob
    expect: {total_costs: ["{G}"], payable: false}
---
name: Additional costs with a choice
note: >-
  Either option is a total cost. A sacrifice needs something to sacrifice. CR 118.8, 702.172a.
players:
  alice:
    battlefield:
      - Swamp
  bob:
    battlefield:
      - Swamp
      - Ornithopter
questions:
  - cast: Spark Harvest
    expect: {total_costs: ["{B}", "{3}{B}{B}"], payable: false}
  - cast: Spark Harvest
    by: bob
    expect: {total_costs: ["{B}", "{3}{B}{B}"], payable: true}
  - cast: Village Rites
    expect: {total_costs: ["{B}"], payable: false}
  - cast: Phantom Interference
    expect: {total_costs: ["{1}{U}", "{3}{U}", "{4}{U}"]}
---
name: Targets that change the cost
note: >-
  The question must list them where they can matter, and only there. CR 601.2c, 601.2f; ruling on Fireball,
  2017-11-17.
players:
  alice:
    battlefield:
      - Grizzly Bears
  bob:
    battlefield:
      - Boreal Elemental
      - {card: Hill Giant, tapped: true}
questions:
  - cast: Lightning Bolt
    expect: {error: input}
  - cast: Lightning Bolt
    targets: [Boreal Elemental]
    expect: {total_costs: ["{2}{R}"]}
  - cast: Lightning Bolt
    targets: [bob]
    expect: {total_costs: ["{R}"]}
  - cast: Divination
    expect: {total_costs: ["{2}{U}"]}
  - cast: Counterspell
    expect: {total_costs: ["{U}{U}"]}
  - cast: Shatter
    expect: {total_costs: ["{1}{R}"]}
  - cast: Lightning Bolt
    by: bob
    expect: {total_costs: ["{R}"]}
  - cast: Fireball
    x: 5
    targets: [Hill Giant, Grizzly Bears, bob]
    expect: {total_costs: ["{7}{R}"], mana_value: 6}
  - cast: Seized from Slumber
    targets: [Hill Giant]
    expect: {total_costs: ["{1}{W}"]}
  - cast: Mystical Dispute
    targets: [Divination]
    expect: {total_costs: ["{U}"]}
  - cast: Mystical Dispute
    targets: [Shock]
    expect: {total_costs: ["{2}{U}"]}
  - cast: Mystical Dispute
    expect: {error: input}
---
name: A tax of life
note: >-
  Targeting the Terror costs 3 life more, which Alice does not have. CR 119.4.
players:
  alice:
    life: 2
    battlefield:
      - Mountain
  bob:
    battlefield:
      - Terror of the Peaks
questions:
  - cast: Lightning Bolt
    targets: [Terror of the Peaks]
    expect: {total_costs: ["{R}"], payable: false}
  - cast: Lightning Bolt
    targets: [bob]
    expect: {total_costs: ["{R}"], payable: true}
