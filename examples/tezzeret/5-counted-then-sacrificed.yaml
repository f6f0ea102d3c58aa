name: An artifact can be counted and then sacrificed for mana
note: >-
  The cost is locked in with three Treasures in play, and they then pay it. CR 601.2f, 601.2g, 601.2h. Ruling on
  Tezzeret, Master of the Bridge, 2019-05-03.
players:
  alice:
    battlefield:
      - Tezzeret, Master of the Bridge
      - 3 Treasure
  bob:
    battlefield: []
questions:
  - cast: Colossal Dreadmaw
    expect: {total_costs: ["{1}{G}{G}"], payable: true}
