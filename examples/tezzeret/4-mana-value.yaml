name: Affinity leaves mana value alone
note: >-
  The spell costs nothing and its mana value is still 6. CR 202.3. Ruling on Tezzeret, Master of the Bridge,
  2019-05-03.
players:
  alice:
    battlefield:
      - Tezzeret, Master of the Bridge
      - 6 Ornithopter
  bob:
    battlefield: []
questions:
  - cast: Wurmcoil Engine
    expect: {total_costs: ["{0}"], mana_value: 6, payable: true}
