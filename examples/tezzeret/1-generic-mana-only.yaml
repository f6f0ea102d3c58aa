name: Affinity lowers generic mana only
note: >-
  Six artifacts remove the {4} and leave {R}{R}. CR 118.7a. Ruling on Tezzeret, Master of the Bridge, 2019-05-03.
players:
  alice:
    battlefield:
      - Tezzeret, Master of the Bridge
      - 6 Ornithopter
  bob:
    battlefield: []
questions:
  - cast: Shivan Dragon
    expect: {total_costs: ["{R}{R}"], payable: false}
