# Payments in which the order of mana abilities, or what they give up, changes the result (CR 601.2g-h, 608.2h).
name: A tripler that is sacrificed for the cost triples nothing
note: >-
  The Tower's ability resolves after its cost is paid, and the Ancient is gone by then. With the Bears to give up
  instead, the two mana become six. CR 602.2b, 608.2h, 614.1a.
players:
  alice:
    battlefield: [Phyrexian Tower, Nyxbloom Ancient]
  bob:
    battlefield: [Phyrexian Tower, Nyxbloom Ancient, Grizzly Bears]
questions:
  - cast: Endless One
    expect: {max_x: 3}
  - cast: Endless One
    by: bob
    expect: {max_x: 6}
  - tap: alice/Phyrexian Tower
    ability: 2
    expect: {legal: true, outcomes: ["{B}{B}"]}
  - tap: bob/Phyrexian Tower
    ability: 2
    expect: {outcomes: ["{B}{B}", "{B}{B}{B}{B}{B}{B}"]}
---
name: Sacrificing Collector Ouphe frees the artifacts
note: >-
  The Tower is a land, so it can take the Ouphe, and Sol Ring works from then on. The Altar is itself shut off, so it
  cannot. CR 602.5, 611.3b.
players:
  alice:
    battlefield: [Phyrexian Tower, Collector Ouphe, Sol Ring]
  bob:
    battlefield: []
questions:
  - cast: Endless One
    expect: {max_x: 4}
---
name: The Altar cannot sacrifice the Ouphe that stops it
note: CR 602.5.
players:
  alice:
    battlefield: [Ashnod's Altar, Collector Ouphe, Sol Ring]
questions:
  - cast: Endless One
    x: 1
    expect: {payable: false, max_x: 0}
---
name: Ironworks eats Damping Sphere before the Tomb is tapped
note: Two mana each from the Sphere, the Ironworks and the Tomb. CR 601.2g, 611.3b.
players:
  alice:
    battlefield: [Krark-Clan Ironworks, Damping Sphere, Ancient Tomb]
questions:
  - cast: Endless One
    expect: {max_x: 6}
---
name: Food Chain exiles Magus of the Moon
note: Four mana for the Magus, and then the Tomb is itself again and makes two. CR 305.7, 611.3b.
players:
  alice:
    battlefield: [Food Chain, Magus of the Moon, Ancient Tomb]
questions:
  - cast: Endless One
    expect: {max_x: 6}
  - cast: Blaze
    expect: {max_x: 0}
---
name: Nykthos counts only what is left once it is paid for
note: >-
  Its {2} has to come from a creature, which lowers the devotion: the Tusker pays, the Baloth gives three, and the
  Baloth then goes for two. CR 700.5, 608.2h.
players:
  alice:
    battlefield: [Ashnod's Altar, "Nykthos, Shrine to Nyx", Leatherback Baloth, Kalonian Tusker]
questions:
  - cast: Endless One
    expect: {max_x: 5}
---
name: A permission to spend mana ends with its source
note: >-
  The Orrery's five and the Ironworks' own two can pay {R} while the Orrery stays. Two more need it sacrificed, and
  then no mana is red. CR 609.4b, 611.3b.
players:
  alice:
    battlefield: [Chromatic Orrery, Krark-Clan Ironworks]
questions:
  - cast: Blaze
    expect: {max_x: 6}
  - cast: Endless One
    expect: {max_x: 9}
---
name: A creature sacrificed for mana is not there for the additional cost
note: Mana abilities come before the rest of the cost is paid. CR 601.2g-h.
players:
  alice:
    battlefield: [Blood Pet]
  bob:
    battlefield: [Elves of Deep Shadow]
questions:
  - cast: Village Rites
    expect: {payable: false}
  - cast: Village Rites
    by: bob
    expect: {payable: true}
---
name: Wall of Roots makes mana and then convokes
note: Its ability has no {T}, and works once each turn. CR 602.5b, 702.51a, 704.3.
players:
  alice:
    battlefield: [Wall of Roots, 2 Forest]
questions:
  - cast: Chord of Calling
    expect: {max_x: 1}
---
name: Storage counters
note: >-
  The Island pays the {1}, and five counters make five mana. The Pools' own {C} could pay instead, as that ability has no
  {T}, which leaves the Island's mana over. CR 107.3a, 602.2b.
players:
  alice:
    battlefield:
      - {card: Calciform Pools, counters: {storage: 5}}
      - Island
questions:
  - cast: Mind Spring
    expect: {max_x: 4}
  - tap: Calciform Pools
    ability: 3
    x: 2
    expect: {legal: true, outcomes: ["{W}{W}", "{W}{U}", "{U}{U}"]}
  - tap: Calciform Pools
    ability: 3
    x: 6
    expect: {legal: false, outcomes: []}
---
name: Squandered Resources reads the land that it is given
note: The Island is tapped, so it gives {U} only by being sacrificed, once. CR 106.7, 608.2h.
players:
  alice:
    battlefield: [Squandered Resources, Forest, {card: Island, tapped: true}]
questions:
  - cast: Counterspell
    expect: {payable: false}
  - cast: Coiling Oracle
    expect: {payable: true}
  - cast: Endless One
    expect: {max_x: 3}
---
name: An emptied Gemstone Mine can be delved
note: It is sacrificed as its ability resolves, before the cost is paid. CR 601.2g-h, 702.66a.
players:
  alice:
    battlefield: [{card: Gemstone Mine, counters: {mining: 1}}, Island]
  bob:
    battlefield: [{card: Gemstone Mine, counters: {mining: 2}}, Island]
questions:
  - cast: Logic Knot
    expect: {max_x: 1}
  - cast: Logic Knot
    by: bob
    expect: {max_x: 0}
---
name: Pain comes before the life that the spell asks for
note: >-
  At 4 life, the Tomb's damage leaves 2, enough for one Phyrexian symbol, and the Tomb cannot pay for the other. CR
  119.4, 601.2g-h.
players:
  alice:
    life: 4
    battlefield: [Ancient Tomb]
  bob:
    life: 6
    battlefield: [Ancient Tomb]
questions:
  - cast: Dismember
    expect: {payable: false}
  - cast: Dismember
    by: bob
    expect: {payable: true}
---
name: Manabarbs waits until the spell is cast
note: Its trigger uses the stack, but Overabundance is a mana ability and deals its damage at once. CR 603.3, 605.4a.
players:
  alice:
    life: 4
    battlefield: [Forest, Manabarbs]
questions:
  - cast: Dismember
    expect: {payable: true}
---
name: Overabundance does not wait
note: CR 605.1b, 605.4a, 119.4.
players:
  alice:
    life: 4
    battlefield: [Forest, Overabundance]
questions:
  - cast: Dismember
    expect: {payable: false}
---
name: One land starts thirty Signets
note: Each makes one mana more than it costs, and pays for the next. CR 602.2b, 605.3a.
players:
  alice:
    battlefield: [15 Dimir Signet, 15 Boros Signet, Forest]
questions:
  - cast: Blaze
    expect: {max_x: 30}
---
name: Tapping X tokens for X mana
note: CR 107.3a.
players:
  alice:
    battlefield: [Hazel of the Rootbloom, 3 Food]
questions:
  - cast: Blaze
    expect: {max_x: 2}
  - tap: Hazel of the Rootbloom
    x: 4
    expect: {legal: false}
---
name: Fewer artifacts slip the Academy under Damping Sphere
note: With the Petal gone it makes one {U}, which the Sphere leaves alone. CR 608.2h, 614.1a.
players:
  alice:
    battlefield: [Tolarian Academy, Damping Sphere, Lotus Petal]
questions:
  - cast: Counterspell
    expect: {payable: true}
