name: Mana of an undefined type is no mana
note: >-
  No opponent controls a land, so the Orchard has no colour to choose. Tapping it is legal and adds nothing. CR
  106.5.
players:
  alice:
    battlefield:
      - Exotic Orchard
  bob:
    battlefield: []
questions:
  - tap: Exotic Orchard
    expect: {legal: true, outcomes: [""]}
  - could_produce: Exotic Orchard
    expect: {types: []}
