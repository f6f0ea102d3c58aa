# Cards for which two colours are chosen. The answers follow from their text.
name: two-colours--both
players:
  alice:
    battlefield: [{card: Cryptic Spires, chosen: {colors: [R, G]}}]
questions:
  - could_produce: Cryptic Spires
    expect: {types: [R, G]}
  - tap: Cryptic Spires
    expect: {outcomes: ["{R}", "{G}"]}
---
name: two-colours--any
players:
  alice:
    battlefield: [{card: Cryptic Spires, chosen: any}]
questions:
  - could_produce: Cryptic Spires
    expect: {types: [W, U, B, R, G]}
---
name: two-colours--one-is-not-enough
players:
  alice:
    battlefield: [{card: Cryptic Spires, chosen: {color: R}}, Forest]
  bob:
    battlefield: [{card: Seal of the Guildpact, chosen: {color: R}}]
questions:
  - could_produce: Cryptic Spires
    expect: {error: input}
  - could_produce: Forest
    expect: {types: [G]}
  - cast: Centaur Courser
    by: bob
    expect: {error: input}
