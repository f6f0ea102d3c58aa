name: Life is lost by each player and counted by the team
note: >-
  Each of two opponents loses 1, so their team loses 2. CR 810.9.
teams: [[alice, bob], [carol, dave]]
players:
  alice:
    battlefield:
      - Vampire Neonate
      - 2 Swamp
  bob:
    battlefield: []
  carol:
    battlefield: []
  dave:
    battlefield: []
questions:
  - activate: Vampire Neonate
    expect: {life: {alice: 31, bob: 31, carol: 28, dave: 28}}
