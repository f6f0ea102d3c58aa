name: Tezzeret has no affinity himself
note: >-
  His ability works only on the battlefield. CR 113.6. Ruling on Tezzeret, Master of the Bridge, 2019-05-03.
players:
  alice:
    battlefield:
      - 4 Ornithopter
      - Island
      - Swamp
  bob:
    battlefield: []
questions:
  - cast: Tezzeret, Master of the Bridge
    expect: {total_costs: ["{4}{U}{B}"], payable: false}
