name: The tap and untap symbols
note: >-
  {T} needs an untapped permanent and {Q} a tapped one. A summoning-sick creature can pay neither. CR 107.5, 107.6,
  302.6.
players:
  alice:
    battlefield:
      - 2 Island
      - {card: Llanowar Elves, id: ready elves}
      - {card: Llanowar Elves, id: tapped elves, tapped: true}
      - {card: Llanowar Elves, id: new elves, summoning_sick: true}
      - {card: Pili-Pala, id: tapped pili, tapped: true}
      - {card: Pili-Pala, id: untapped pili}
      - {card: Pili-Pala, id: new pili, tapped: true, summoning_sick: true}
  bob:
    battlefield: []
questions:
  - activate: ready elves
    expect: {legal: true}
  - activate: tapped elves
    expect: {legal: false}
  - activate: new elves
    expect: {legal: false}
  - activate: tapped pili
    expect: {legal: true}
  - activate: untapped pili
    expect: {legal: false}
  - activate: new pili
    expect: {legal: false}
