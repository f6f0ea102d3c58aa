name: His +2 in Two-Headed Giant
note: >-
  X is 3. The other team loses twice X, and his own gains X. CR 810.9. Ruling on Tezzeret, Master of the Bridge,
  2019-05-03.
teams: [[alice, bob], [carol, dave]]
players:
  alice:
    battlefield:
      - Tezzeret, Master of the Bridge
      - 3 Ornithopter
  bob:
    battlefield: []
  carol:
    battlefield: []
  dave:
    battlefield: []
questions:
  - activate: Tezzeret, Master of the Bridge
    ability: "+2"
    expect: {legal: true, life: {alice: 33, bob: 33, carol: 24, dave: 24}}
