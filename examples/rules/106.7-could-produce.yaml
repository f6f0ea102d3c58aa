name: Could produce ignores costs
note: >-
  The Vivid Crag is tapped and has no counters, yet it could produce every colour, and so could the Orchard that
  reads it. CR 106.7.
players:
  alice:
    battlefield:
      - Exotic Orchard
  bob:
    battlefield:
      - {card: Vivid Crag, tapped: true}
questions:
  - could_produce: Exotic Orchard
    expect: {types: [W, U, B, R, G]}
---
name: Could produce obeys replacement effects, in any order
note: >-
  Whichever effect is applied last sets the type, so the Forest could produce either. CR 106.7, 616.1.
players:
  alice:
    battlefield:
      - Forest
      - Contamination
  bob:
    battlefield:
      - Ritual of Subdual
questions:
  - could_produce: Forest
    expect: {types: [B, C]}
