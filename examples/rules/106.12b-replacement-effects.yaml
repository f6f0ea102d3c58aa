name: Replacement effects change the type or the amount
note: >-
  Doubled first, the mana then becomes one {B}. Made {B} first, it is then doubled. CR 106.12b, 616.1.
players:
  alice:
    battlefield:
      - Forest
      - Mana Reflection
  bob:
    battlefield:
      - Contamination
questions:
  - orderings: Forest
    expect: {outcomes: ["{B}", "{B}{B}"], count: 2, order_changes_mana: true, order_changes_types: false}
