# The rarer tapped-for-mana triggers (CR 106.12a).
name: Extraplanar Lens goes by name
note: A Snow-Covered Forest is not named Forest. CR 201.2a.
players:
  alice:
    battlefield: [{card: Extraplanar Lens, exiled: [Forest]}, Snow-Covered Forest]
  bob:
    battlefield: [Forest]
questions:
  - tap: Forest
    expect: {outcomes: ["{G}{G}"], triggered: [Extraplanar Lens]}
  - tap: Snow-Covered Forest
    expect: {outcomes: ["{G}"], triggered: []}
---
name: Sasaya's Essence counts the other lands of that name
note: CR 201.2a.
players:
  alice:
    battlefield: [Sasaya's Essence, 3 Forest, Island]
questions:
  - tap: Forest
    expect: {outcomes: ["{G}{G}{G}"]}
  - tap: Island
    expect: {outcomes: ["{U}"], triggered: [Sasaya's Essence]}
---
name: Triggers that add no mana
note: Price of Glory has an intervening "if", which fails on its player's own turn. CR 603.4.
players:
  alice:
    battlefield: [Forbidden Orchard, Price of Glory, Mana Web]
  bob:
    battlefield: [Mountain, Storm Cauldron]
questions:
  - tap: Forbidden Orchard
    expect: {triggered: [Forbidden Orchard, Storm Cauldron]}
  - tap: Mountain
    expect: {outcomes: ["{R}"], triggered: [Mana Web, Price of Glory, Storm Cauldron]}
---
name: Conditions on a trigger
note: The Gremlin must be tapped, and the Behemoth's controller the monarch. CR 603.4.
players:
  alice:
    battlefield: [Forest, Regal Behemoth, {card: Barbflare Gremlin, tapped: true}, Barbflare Gremlin]
questions:
  - tap: Forest
    expect: {outcomes: ["{G}{G}"], triggered: [Barbflare Gremlin]}
---
name: Snowfall is optional, and its mana pays for no spell
note: CR 106.6.
players:
  alice:
    battlefield: [Snowfall, Island, Snow-Covered Island]
questions:
  - tap: Island
    expect: {outcomes: ["{U}", "{U}{U}"], triggered: [Snowfall]}
  - tap: Snow-Covered Island
    expect: {outcomes: ["{U}", "{U}{U}{U}"], triggered: [Snowfall]}
  - cast: Endless One
    expect: {max_x: 2}
---
name: Roaming Throne repeats a creature's trigger
note: CR 603.2d.
players:
  alice:
    battlefield: [Crypt Ghast, {card: Roaming Throne, chosen: {creature_type: Spirit}}, Swamp]
questions:
  - tap: Swamp
    expect: {outcomes: ["{B}{B}{B}"], triggered: [Crypt Ghast]}
---
name: Triggers that a resolved ability sets up
note: CR 603.7b.
players:
  alice:
    battlefield: [Badlands]
    effects: [Bubbling Muck, {card: Chaos Moon, chosen: {parity: odd}}]
questions:
  - tap: Badlands
    expect: {outcomes: ["{B}{B}{R}", "{B}{R}{R}"], triggered: [Bubbling Muck, Chaos Moon]}
---
name: False Dawn reaches its controller's High Tide
note: CR 603.7d, 614.1a.
players:
  alice:
    battlefield: [Island]
    effects: [High Tide, False Dawn]
questions:
  - tap: Island
    expect: {outcomes: ["{W}{W}"]}
---
name: What a trigger's own permanent could produce
note: Fixed types count, and types read from the event do not. CR 106.7.
players:
  alice:
    battlefield: [Forest, {card: Wild Growth, attached_to: Forest}, Mana Flare]
questions:
  - could_produce: Wild Growth
    expect: {types: [G]}
  - could_produce: Mana Flare
    expect: {types: []}
---
name: An X in the cost that is left out is every X that can be paid
note: CR 107.3a.
cards:
  - {name: Test Prism, mana_cost: "{1}", type_line: Artifact, oracle_text: "{X}, {T}: Add X {U}."}
players:
  alice:
    battlefield: [Test Prism, 2 Forest]
questions:
  - tap: Test Prism
    expect: {legal: true, outcomes: ["", "{U}", "{U}{U}"]}
  - tap: Test Prism
    x: 3
    expect: {legal: false}
