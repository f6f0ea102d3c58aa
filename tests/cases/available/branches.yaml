# Abilities that untap only in some cases (CR 608.2c). The cases are model-labelled.
name: eater-untaps-for-each-creature-card
note: It taps for mana once, and again for each of two creature cards.
players:
  alice:
    battlefield:
    - Eater of the Dead
    - Cryptolith Rite
    graveyard: [Grizzly Bears, Ornithopter, Forest]
  bob: {}
questions:
- available: alice
  expect: {most: 3}
---
name: chronologist-names-one-type
note: Of four mana one is spent, and the Elves or the Bird untap, but not both.
players:
  alice:
    battlefield:
    - Riptide Chronologist
    - Island
    - Llanowar Elves
    - Fyndhorn Elves
    - Birds of Paradise
  bob: {}
questions:
- available: alice
  expect: {most: 5}
---
name: helldozer-on-a-nonbasic-land
note: The Citadel is not destroyed, and each round untaps twice for three mana.
players:
  alice:
    battlefield:
    - Helldozer
    - {card: Illusionist's Bracers, attached_to: Helldozer}
    - Cryptolith Rite
    - 2 Mana Reflection
    - Darksteel Citadel
    - Swamp
  bob: {}
questions:
- available: alice
  expect: {unbounded: [W, U, B, R, G]}
---
name: helldozer-on-basic-lands
note: A basic land untaps nothing.
players:
  alice:
    battlefield:
    - Helldozer
    - {card: Illusionist's Bracers, attached_to: Helldozer}
    - Cryptolith Rite
    - 2 Mana Reflection
    - Wastes
    - Swamp
  bob: {}
questions:
- available: alice
  expect: {most: 12}
---
name: abbey-transforms
note: Five Forests make a creature with power 9, which the Rancher reads.
players:
  alice:
    battlefield:
    - Westvale Abbey
    - Bighorner Rancher
    - 5 Ornithopter
    - 5 Forest
  bob: {}
questions:
- available: alice
  expect: {most: 9}
---
name: abbey-lacks-a-creature
note: It could transform only by sacrificing the Rancher.
players:
  alice:
    battlefield:
    - Westvale Abbey
    - Bighorner Rancher
    - 4 Ornithopter
    - 5 Forest
  bob: {}
questions:
- available: alice
  expect: {most: 8}
---
name: hostel-gets-its-third-counter
note: Creeping Inn has toughness 7.
players:
  alice:
    battlefield:
    - {card: Hostile Hostel, counters: {"soul": 2}}
    - Arbor Adherent
    - Ornithopter
    - Forest
  bob: {}
questions:
- available: alice
  expect: {most: 7}
---
name: hostel-gets-its-second-counter
note: It stays a land.
players:
  alice:
    battlefield:
    - {card: Hostile Hostel, counters: {"soul": 1}}
    - Arbor Adherent
    - Ornithopter
    - Forest
  bob: {}
questions:
- available: alice
  expect: {most: 4}
---
name: natures-chosen-on-a-white-creature
note: The Lions tap to untap Sol Ring, once.
players:
  alice:
    battlefield:
    - Savannah Lions
    - {card: Nature's Chosen, attached_to: Savannah Lions}
    - Sol Ring
  bob: {}
questions:
- available: alice
  expect: {most: 4}
---
name: natures-chosen-on-a-green-creature
note: The Bears are not white.
players:
  alice:
    battlefield:
    - Grizzly Bears
    - {card: Nature's Chosen, attached_to: Grizzly Bears}
    - Sol Ring
  bob: {}
questions:
- available: alice
  expect: {most: 2}
---
name: cascade-has-no-bearing
note: Tapping adds two mana, and untapping costs two and adds one.
players:
  alice:
    battlefield:
    - Pili-Pala
    - {card: Bigger on the Inside, attached_to: Pili-Pala}
  bob: {}
questions:
- available: alice
  expect: {unbounded: [W, U, B, R, G]}
