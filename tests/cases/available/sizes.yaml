# Loops in which a size changes, each beside a near miss. The cases are model-labelled.
name: druid-with-luxior
note: Each counter takes as much toughness as Luxior gives for it.
players:
  alice:
    battlefield:
    - Devoted Druid
    - {card: "Luxior, Giada's Gift", attached_to: Devoted Druid}
  bob: {}
questions:
- available: alice
  expect: {unbounded: [G]}
---
name: druid-with-mantle
note: Two counters and one boost leave the Druid as it was, and make just the three mana that they cost.
players:
  alice:
    battlefield:
    - Devoted Druid
    - {card: Umbral Mantle, attached_to: Devoted Druid}
    - 2 Forest
  bob: {}
questions:
- available: alice
  expect: {most: 4}
---
name: druid-with-cheaper-mantle
note: The same three untappings now cost two mana.
players:
  alice:
    battlefield:
    - Devoted Druid
    - {card: Umbral Mantle, attached_to: Devoted Druid}
    - Heartstone
    - 2 Forest
  bob: {}
questions:
- available: alice
  expect: {unbounded: [G]}
---
name: marwyn-with-sword
note: CR 608.2h. Her power is read once she is tapped, when it is 4.
players:
  alice:
    battlefield:
    - {card: "Marwyn, the Nurturer", counters: {"+1/+1": 1}}
    - {card: Sword of the Paruns, attached_to: "Marwyn, the Nurturer"}
  bob: {}
questions:
- available: alice
  expect: {unbounded: [G]}
---
name: marwyn-with-sword-breaks-even
note: Tapped, her power is 3, which is what untapping costs.
players:
  alice:
    battlefield:
    - "Marwyn, the Nurturer"
    - {card: Sword of the Paruns, attached_to: "Marwyn, the Nurturer"}
    - 2 Forest
  bob: {}
questions:
- available: alice
  expect: {most: 5}
---
name: sword-gives-nothing-to-the-untapped
note: The Courser stays at 3, and Selvala is 4 when tapped. A round costs 4.
players:
  alice:
    battlefield:
    - "Selvala, Heart of the Wilds"
    - {card: Sword of the Paruns, attached_to: "Selvala, Heart of the Wilds"}
    - Centaur Courser
    - Forest
  bob: {}
questions:
- available: alice
  expect: {most: 4}
---
name: selvala-with-mantle
note: She makes 2, 4, 6 and so on for 4 a round. Sol Ring is never untapped.
players:
  alice:
    battlefield:
    - "Selvala, Heart of the Wilds"
    - {card: Umbral Mantle, attached_to: "Selvala, Heart of the Wilds"}
    - 3 Forest
    - Sol Ring
  bob: {}
questions:
- available: alice
  expect: {most_of: {W: unbounded, U: unbounded, B: unbounded, R: unbounded, G: unbounded, C: 2}}
---
name: selvala-cannot-start
note: Two mana cannot pay for the Mantle.
players:
  alice:
    battlefield:
    - "Selvala, Heart of the Wilds"
    - {card: Umbral Mantle, attached_to: "Selvala, Heart of the Wilds"}
    - Forest
  bob: {}
questions:
- available: alice
  expect: {most: 2}
---
name: elite-with-witch
note: The Elite makes green and white in turn.
players:
  alice:
    battlefield:
    - Heronblade Elite
    - Seedcradle Witch
    - 3 Plains
    - 4 Forest
    - Sol Ring
  bob: {}
questions:
- available: alice
  expect: {unbounded: [W, U, B, R, G]}
---
name: druid-with-witch
note: Four untappings cost four mana, one of them white.
players:
  alice:
    battlefield:
    - Devoted Druid
    - Seedcradle Witch
    - 3 Plains
    - 2 Forest
  bob: {}
questions:
- available: alice
  expect: {most: 7}
---
name: counters-put-are-removed
note: The counter that untaps it is then removed for mana, though it starts with none.
players:
  alice:
    battlefield:
    - Morselhoarder
    - {card: Sinking Feeling, attached_to: Morselhoarder}
    - Cryptolith Rite
  bob: {}
questions:
- available: alice
  expect: {unbounded: [W, U, B, R, G]}
---
name: counters-put-break-even
note: Without a way to tap for mana, each counter costs the mana that it makes.
players:
  alice:
    battlefield:
    - {card: Morselhoarder, counters: {"-1/-1": 2}}
    - {card: Sinking Feeling, attached_to: Morselhoarder}
  bob: {}
questions:
- available: alice
  expect: {most: 2}
---
name: growing-is-no-worse-for-what-alters-counters
note: That the Kami adds to the counters put on the Wall has no bearing on its own size.
players:
  alice:
    battlefield:
    - Kami of Whispered Hopes
    - {card: Umbral Mantle, attached_to: Kami of Whispered Hopes}
    - Wall of Roots
    - 2 Forest
  bob: {}
questions:
- available: alice
  expect: {unbounded: [W, U, B, R, G]}
