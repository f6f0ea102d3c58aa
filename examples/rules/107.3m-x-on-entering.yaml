name: Enters abilities use the spell's X
note: >-
  The Ballista enters with three counters, though X is 0 for the permanent. If it was not cast it gets none. CR
  107.3m, 202.3e.
players:
  alice:
    battlefield:
      - 6 Wastes
  bob:
    battlefield: []
questions:
  - cast: Walking Ballista
    x: 3
    expect: {total_costs: ["{6}"], mana_value: 6, payable: true, max_x: 3}
  - enters: Walking Ballista
    x: 3
    expect: {x: 3, permanent_x: 0, mana_value: 0, counters: {"+1/+1": 3}}
  - enters: Walking Ballista
    cast: false
    expect: {x: 0, counters: {}}
