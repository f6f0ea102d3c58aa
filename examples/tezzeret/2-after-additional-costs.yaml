name: Affinity applies after additional costs and increases
note: >-
  {1}{G}, kicker {2}{G} and a tax of {1} make {4}{G}{G}; then four artifacts take {4} off. CR 601.2f. Ruling on
  Tezzeret, Master of the Bridge, 2019-05-03.
players:
  alice:
    battlefield:
      - Tezzeret, Master of the Bridge
      - 4 Ornithopter
  bob:
    battlefield:
      - Sphere of Resistance
questions:
  - cast: Kavu Titan
    kicked: true
    expect: {total_costs: ["{G}{G}"]}
