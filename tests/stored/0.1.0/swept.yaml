cards:
- {name: Still Spring, type_line: Land, oracle_text: '{T}: Add {U}.'}
- {name: Twin Spring, type_line: Land, oracle_text: '{T}: Add {W}{G}.'}
- {name: Rust Veil, mana_cost: '{2}', type_line: Enchantment, oracle_text: 'If a land is tapped for mana, it produces {R} instead of any other type.'}
- {name: Deep Echo, mana_cost: '{3}', type_line: Enchantment, oracle_text: 'If a land is tapped for mana, it produces {B} instead of any other type and amount.'}
- {name: Tuning Stone, mana_cost: '{2}', type_line: Artifact, oracle_text: 'As this artifact enters, choose a color.

    {T}: Add one mana of the chosen color.'}
players:
  you: {}
