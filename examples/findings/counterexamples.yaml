# The smallest counterexamples of docs/findings.md, as `manalogic prove` prints them.
name: Exotic Orchard asks only for colours, and can have {C}
players:
  you:
    battlefield: [Exotic Orchard]
    effects: [Pale Moon]
  opponent:
    battlefield: [Forest]
questions:
- could_produce: you/Exotic Orchard
  expect:
    types: [C]
---
name: A Fellwar Stone that faces a Forest can have nothing
players:
  you:
    battlefield: [Fellwar Stone]
  opponent:
    battlefield: [Forest, Ritual of Subdual]
questions:
- could_produce: you/Fellwar Stone
  expect:
    types: []
---
name: Doubling mana can change its type
players:
  you:
    battlefield: [Forest, Damping Sphere, Mana Reflection]
  opponent: {}
questions:
- could_produce: you/Forest
  expect:
    types: [C]
---
name: Ancient Tomb can lose {C} under Damping Sphere
players:
  you:
    battlefield: [Ancient Tomb, Damping Sphere, Contamination]
  opponent: {}
questions:
- could_produce: you/Ancient Tomb
  expect:
    types: [B]
---
name: Two cards give a Forest all six types
players:
  you:
    battlefield: [Forest, Ritual of Subdual, Harvest Mage]
    effects: [Harvest Mage]
  opponent: {}
questions:
- could_produce: you/Forest
  expect:
    types: [W, U, B, R, G, C]
---
name: Exactly four types take four cards
players:
  you:
    battlefield: [Forest, Contamination, Ritual of Subdual, Deep Water, Hall of Gemstone]
    effects:
    - Deep Water
    - card: Hall of Gemstone
      chosen: {color: G}
  opponent: {}
questions:
- could_produce: you/Forest
  expect:
    types: [U, B, G, C]
---
name: Wastes can produce {R} through an effect that changes only coloured mana
players:
  you:
    battlefield: [Wastes, Hall of Gemstone, Deep Water]
    effects:
    - card: Hall of Gemstone
      chosen: {color: R}
    - Deep Water
  opponent: {}
questions:
- could_produce: you/Wastes
  expect:
    types: [R]
---
name: A multiplier can make something of nothing
players:
  you:
    battlefield: [Gaea's Cradle, Nyxbloom Ancient]
  opponent: {}
questions:
- could_produce: you/Gaea's Cradle
  expect:
    types: [G]
---
name: Reality Twist does not mention Islands, and can take {U} from one
players:
  you:
    battlefield: [Island, Reality Twist, 'Urborg, Tomb of Yawgmoth']
  opponent: {}
questions:
- could_produce: you/Island
  expect:
    types: [G]
---
name: A Plains can be silenced after all
players:
  you:
    battlefield: [Plains, Humility, 'Urborg, Tomb of Yawgmoth', Kormus Bell]
  opponent: {}
questions:
- could_produce: you/Plains
  expect:
    types: []
