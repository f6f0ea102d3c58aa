name: Each instance of affinity counts
note: >-
  Myr Enforcer has its own and the one from Tezzeret, so two artifacts take {4} off. CR 702.41b. Ruling on Tezzeret,
  Master of the Bridge, 2019-05-03.
players:
  alice:
    battlefield:
      - Tezzeret, Master of the Bridge
      - 2 Ornithopter
  bob:
    battlefield: []
questions:
  - cast: Myr Enforcer
    expect: {total_costs: ["{3}"]}
