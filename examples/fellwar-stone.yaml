name: Fellwar Stone under two replacement effects
note: >-
  Both effects apply to each of Bob's lands, in either order, and the last one decides the type (106.7, 616.1).
  The Forest ends black both ways. The Island ends black or green.
players:
  alice:
    battlefield: [Fellwar Stone]
  bob:
    battlefield: [Forest, Island, Contamination, Naked Singularity]
questions:
  - could_produce: Fellwar Stone
    expect: {types: [B, G]}
  - orderings: Island
    expect: {outcomes: ["{B}", "{G}"], count: 2}
