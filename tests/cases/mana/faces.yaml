# Cards with several faces, off the battlefield (CR 709.4, 712.8a, 715.4). Model-labelled.
name: An imprinted split card has the colours of both halves
players:
  alice:
    battlefield:
      - {card: Chrome Mox, id: whole, exiled: [Fire // Ice]}
      - {card: Chrome Mox, id: half, exiled: [Ice]}
questions:
  - could_produce: whole
    expect: {types: [U, R]}
  - could_produce: half
    expect: {types: [U, R]}
---
name: An imprinted double-faced card has its front face only
players:
  alice:
    battlefield:
      - {card: Chrome Mox, exiled: ["Avacyn, the Purifier"]}
questions:
  - could_produce: Chrome Mox
    expect: {types: [W]}
---
name: An adventurer in a graveyard is a creature card by either name
players:
  alice:
    battlefield: [Crypt of Agadeem]
    graveyard: [Swift End, Murderous Rider]
questions:
  - orderings: Crypt of Agadeem
    ability: 2
    expect: {outcomes: ["{B}{B}"]}
