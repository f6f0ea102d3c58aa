name: A tapped-for-mana trigger needs mana to be produced
note: >-
  Wild Growth adds {G} to the Mountain's mana. An empty Cradle produces none, so the one on it does not trigger. CR
  106.12a.
players:
  alice:
    battlefield:
      - Mountain
      - {card: Wild Growth, attached_to: Mountain}
      - Gaea's Cradle
      - {card: Wild Growth, attached_to: Gaea's Cradle}
  bob:
    battlefield: []
questions:
  - tap: Mountain
    expect: {outcomes: ["{R}{G}"], triggered: [Wild Growth]}
  - tap: Gaea's Cradle
    expect: {outcomes: [""], triggered: []}
