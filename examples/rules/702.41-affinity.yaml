name: Affinity
note: >-
  Three artifacts take {3} off, and those of Bob do not count. CR 702.41a.
players:
  alice:
    battlefield:
      - Ornithopter
      - Sol Ring
      - Seat of the Synod
  bob:
    battlefield:
      - 2 Memnite
questions:
  - cast: Thoughtcast
    expect: {total_costs: ["{1}{U}"], mana_value: 5, payable: true}
