name: Tapping for mana needs a mana ability with the tap symbol in its cost
note: >-
  Mana Reflection doubles the Elves. The Altar's mana ability has no {T}, so it is not doubled. CR 106.12.
players:
  alice:
    battlefield:
      - Mana Reflection
      - Llanowar Elves
      - Ashnod's Altar
  bob:
    battlefield: []
questions:
  - tap: Llanowar Elves
    expect: {tapped_for_mana: true, outcomes: ["{G}{G}"]}
  - tap: Ashnod's Altar
    expect: {tapped_for_mana: false, outcomes: ["{C}{C}"]}
