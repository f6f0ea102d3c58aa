# Untappers that turn on a coin or a hidden card, or that put something onto the battlefield. The cases are model-labelled.
name: gateway-with-five-values
note: Whatever is exiled, it transforms. The Forest pays, and the Sanctum adds 20 + 5.
players:
  alice:
    battlefield:
    - {card: Azor's Gateway, exiled: [Forest, Llanowar Elves, Grizzly Bears, Murder, Hill Giant]}
    - Forest
  bob: {}
questions:
- available: alice
  expect: {most: 25, left_unused: []}
- cast: Emrakul, the Aeons Torn
  expect: {payable: false, payable_prepared: true}
---
name: gateway-with-the-fifth-value-in-hand
note: The Wurm's six is new, and the Bears' two is not.
players:
  alice:
    life: 7
    battlefield:
    - {card: Azor's Gateway, exiled: [Forest, Llanowar Elves, Grizzly Bears, Murder]}
    - Forest
    hand: [Grizzly Bears, Craw Wurm]
  bob: {}
questions:
- available: alice
  expect: {most: 12, left_unused: []}
- cast: Craw Wurm
  expect: {payable_prepared: false, left_unused: [Azor's Gateway]}
---
name: gateway-needs-luck-for-the-fifth-value
players:
  alice:
    battlefield:
    - {card: Azor's Gateway, exiled: [Forest, Llanowar Elves, Grizzly Bears, Murder]}
    - Forest
    hand: [Grizzly Bears]
  bob: {}
questions:
- available: alice
  expect: {most: 1, left_unused: [Azor's Gateway]}
---
name: gateway-twice-with-a-key
note: Two activations and the Key take three of four mana, and bring the fourth and fifth values.
players:
  alice:
    battlefield:
    - {card: Azor's Gateway, exiled: [Forest, Llanowar Elves, Grizzly Bears]}
    - Voltaic Key
    - 4 Forest
    hand: [Murder, Craw Wurm]
  bob: {}
questions:
- available: alice
  expect: {most: 26}
---
name: gateway-far-from-five
note: No card makes five values of one.
players:
  alice:
    battlefield:
    - {card: Azor's Gateway, exiled: [Forest]}
    - Forest
  bob: {}
questions:
- available: alice
  expect: {most: 1, left_unused: []}
---
name: gateway-that-cannot-be-paid-for
note: What it has exiled is not asked for, since it cannot matter.
players:
  alice:
    battlefield: [Azor's Gateway]
  bob: {}
questions:
- available: alice
  expect: {most: 0}
---
name: scholar-turns-red
note: Bloom Tender sees green and blue, or green and red once the Bears are discarded.
players:
  alice:
    battlefield: [Civilized Scholar, Bloom Tender]
    hand: [Grizzly Bears]
  bob: {}
questions:
- available: alice
  expect: {most: 2, most_of: {U: 1, R: 1, G: 1}, left_unused: []}
---
name: scholar-without-a-creature-card
players:
  alice:
    battlefield: [Civilized Scholar, Bloom Tender]
    hand: [Murder]
  bob: {}
questions:
- available: alice
  expect: {most: 2, most_of: {U: 1, G: 1}, left_unused: [Civilized Scholar]}
---
name: scholar-whose-luck-changes-nothing
players:
  alice:
    battlefield: [Civilized Scholar, Forest]
  bob: {}
questions:
- available: alice
  expect: {most: 1, left_unused: []}
---
name: augur-copied-with-two-artifacts
note: >-
  The Forest's two mana pay for the ability. Its copy untaps the Augur, which taps for two, and then it untaps the Augur
  again: 2 - 1 + 2 + 2.
players:
  alice:
    battlefield:
    - Lumengrid Augur
    - {card: Illusionist's Bracers, attached_to: Lumengrid Augur}
    - Cryptolith Rite
    - Mana Reflection
    - Forest
    hand: [2 Ornithopter]
  bob: {}
questions:
- available: alice
  expect: {most: 5, left_unused: [Lumengrid Augur]}
---
name: augur-cannot-target-a-player-with-shroud
players:
  alice:
    battlefield:
    - Lumengrid Augur
    - {card: Illusionist's Bracers, attached_to: Lumengrid Augur}
    - Cryptolith Rite
    - Mana Reflection
    - Forest
    - Ivory Mask
    hand: [2 Ornithopter]
  bob: {}
questions:
- available: alice
  expect: {most: 4, left_unused: [Lumengrid Augur]}
---
name: deceiver-is-worth-the-gamble
note: It taps for three, and with a land on top two mana would untap it.
players:
  alice:
    battlefield: [Harsh Deceiver, Cryptolith Rite, Nyxbloom Ancient]
  bob: {}
questions:
- available: alice
  expect: {most: 6, left_unused: [Harsh Deceiver]}
---
name: deceiver-is-not-worth-the-gamble
players:
  alice:
    battlefield: [Harsh Deceiver, Cryptolith Rite, Forest]
  bob: {}
questions:
- available: alice
  expect: {most: 2, left_unused: []}
---
name: archaeologist-might-free-the-ring
note: Only a won flip destroys Null Rod.
players:
  alice:
    battlefield: [Goblin Archaeologist, Mountain, Sol Ring]
  bob:
    battlefield: [Null Rod]
questions:
- available: alice
  expect: {most: 1, left_unused: [Goblin Archaeologist]}
---
name: archaeologist-has-nothing-to-win
players:
  alice:
    battlefield: [Goblin Archaeologist, Mountain, Sol Ring]
  bob: {}
questions:
- available: alice
  expect: {most: 3, left_unused: []}
---
name: piper-untaps-for-a-wolf
note: >-
  Two Forests put in the Wolf, which untaps the Piper, and two more the Ancient. Each of three Cradles then adds three
  for each of three creatures, and the last Forest three.
players:
  alice:
    battlefield: [Howlpack Piper, 5 Forest, 3 Gaea's Cradle]
    hand: [Young Wolf, Nyxbloom Ancient]
  bob: {}
questions:
- available: alice
  expect: {most: 30, left_unused: []}
---
name: piper-is-tapped-by-any-other-creature
note: Only the Ancient comes in, for three Forests and three Cradles of two.
players:
  alice:
    battlefield: [Howlpack Piper, 5 Forest, 3 Gaea's Cradle]
    hand: [Grizzly Bears, Nyxbloom Ancient]
  bob: {}
questions:
- available: alice
  expect: {most: 27}
---
name: piper-brings-a-summoning-sick-creature
players:
  alice:
    battlefield: [Howlpack Piper, 2 Forest]
    hand: [Palladium Myr]
  bob: {}
questions:
- available: alice
  expect: {options: ["{G}{G}"], left_unused: []}
---
name: piper-with-haste
players:
  alice:
    battlefield: [Howlpack Piper, 2 Forest, Concordant Crossroads]
    hand: [Palladium Myr]
  bob: {}
questions:
- available: alice
  expect: {options: ["{G}{G}", "{C}{C}"], left_unused: []}
---
name: piper-where-creatures-enter-tapped
players:
  alice:
    battlefield: [Howlpack Piper, 2 Forest, Concordant Crossroads]
    hand: [Palladium Myr]
  bob:
    battlefield: [Blind Obedience]
questions:
- available: alice
  expect: {options: ["{G}{G}"], left_unused: [Howlpack Piper]}
---
name: yenna-copies-mana-reflection
note: One Forest pays for it, and four then add four each.
players:
  alice:
    battlefield: ["Yenna, Redtooth Regent", Mana Reflection, 5 Forest]
  bob: {}
questions:
- available: alice
  expect: {most: 16, left_unused: []}
---
name: yenna-untaps-for-an-aura
note: >-
  The grown Forest pays for an Overgrowth on another, which untaps Yenna, and for a second Reflection. The four other
  Forests add four each, and the new Overgrowth two.
players:
  alice:
    battlefield:
    - "Yenna, Redtooth Regent"
    - Mana Reflection
    - 4 Forest
    - {card: Forest, id: grown}
    - {card: Overgrowth, attached_to: grown}
  bob: {}
questions:
- available: alice
  expect: {most: 18, left_unused: []}
---
name: yenna-has-no-target-among-twins
players:
  alice:
    battlefield: ["Yenna, Redtooth Regent", 2 Mana Reflection, 5 Forest]
  bob: {}
questions:
- available: alice
  expect: {most: 20, left_unused: []}
---
name: gateway-whose-exiled-cards-are-not-given
players:
  alice:
    battlefield: [Azor's Gateway, Forest]
  bob: {}
questions:
- cast: Llanowar Elves
  expect: {payable: true}
- available: alice
  expect: {error: input}
