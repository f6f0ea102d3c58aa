# Boards that once got a wrong answer or a refusal. A note that names a test of XMage (magefree/mage) or a public report
# restates its facts; "after" marks a variation on one. The other boards are variations of our own. Every expected answer
# that its source does not state is model-labelled from the rules.
name: for-a-spell-with-x
note: TitansNestTest, asked for three spells. The mana is for coloured spells without {X}.
players:
  you:
    battlefield: [Titans' Nest]
    graveyard: [2 Grizzly Bears]
  opponent: {}
questions:
- available: you
  expect: {most: 2}
- available: you
  for: Blaze
  expect: {most: 0}
- available: you
  for: Shock
  expect: {most: 2}
- available: you
  for: Sol Ring
  expect: {most: 0}
---
name: for-a-spell-from-the-hand
note: The spell of `for` is cast from the hand, as that of `cast` is.
players:
  you:
    battlefield: ['Mm''menon, the Right Hand', Ornithopter]
  opponent: {}
questions:
- available: you
  for: Opt
  expect: {most: 0}
---
name: for-a-spell-that-takes-no-mana
note: phase-rs/phase#1095.
players:
  you:
    battlefield: [7 Swamp, 2 Grizzly Bears]
    graveyard: [4 Forest]
  opponent: {}
questions:
- cast: Hogaak, Arisen Necropolis
  expect: {payable: false}
- available: you
  for: Hogaak, Arisen Necropolis
  expect: {most: 0}
---
name: no-mana-even-as-though
note: After phase-rs/phase#1095. To spend mana as another colour lifts no ban on spending it.
players:
  you:
    battlefield: [7 Swamp, Chromatic Orrery]
  opponent: {}
questions:
- cast: Hogaak, Arisen Necropolis
  expect: {payable: false}
---
name: unlock-costs-less
note: AbilitiesCostReductionTest.test_UnlockCostLess_InquisitiveGlimmer.
players:
  you:
    battlefield: [Inquisitive Glimmer, Bottomless Pool, 4 Island]
  opponent: {}
questions:
- activate: Bottomless Pool
  ability: unlock
  expect: {legal: true}
---
name: mana-for-unlocking
note: phase-rs/phase#4013.
players:
  you:
    battlefield: [Creeping Peeper, Bottomless Pool, 4 Island]
  opponent: {}
questions:
- activate: Bottomless Pool
  ability: unlock
  expect: {legal: true}
---
name: borrowed-from-a-discarded-card
note: After phase-rs/phase#7145. The Ooze taps as the card that was just discarded would.
players:
  you:
    battlefield: [Necrotic Ooze]
    graveyard: [Skirge Familiar]
    hand: [Palladium Myr]
  opponent: {}
questions:
- available: you
  expect: {most: 3}
---
name: borrowed-from-a-sacrificed-card
note: After phase-rs/phase#7145.
players:
  you:
    battlefield: [Necrotic Ooze, Blood Pet]
  opponent: {}
questions:
- cast: Walking Corpse
  expect: {payable: true}
---
name: works-from-the-graveyard
note: The Portal, once sacrificed, gives the Maze a mana ability (113.6).
players:
  you:
    battlefield: [Riftstone Portal, Squandered Resources, Maze of Ith]
  opponent: {}
questions:
- available: you
  expect: {most: 4}
---
name: haste-from-the-graveyard
note: Anger, once discarded, lets the Myr tap (113.6).
players:
  you:
    hand: [Anger]
    battlefield:
    - Mountain
    - Skirge Familiar
    - {summoning_sick: true, card: Palladium Myr}
  opponent: {}
questions:
- cast: Hill Giant
  expect: {payable: true}
---
name: mana-ability-in-the-graveyard
note: The Lantern is sacrificed for {C}{C}, and then filters one of them.
players:
  you:
    battlefield: [Jack-o'-Lantern, Krark-Clan Ironworks]
  opponent: {}
questions:
- cast: Opt
  expect: {payable: true}
---
name: a-counter-grants-an-ability
note: The Wall's own counter gives it Rishkar's ability.
players:
  you:
    battlefield:
    - {tapped: true, card: Pili-Pala}
    - {tapped: true, card: 'Rishkar, Peema Renegade'}
    - Wall of Roots
  opponent: {}
questions:
- cast: Grizzly Bears
  expect: {payable: true}
---
name: threshold-on-the-way
note: The Petal is the seventh card, and the Werebear is then large enough.
players:
  you:
    battlefield:
    - {tapped: true, card: Werebear}
    - Whisperer of the Wilds
    - Lotus Petal
    graveyard: [6 Forest]
  opponent: {}
questions:
- available: you
  expect: {most: 3}
---
name: smaller-life-larger-creature
note: The Tomb's damage makes the Shadow a 4/4.
players:
  you:
    battlefield: [Death's Shadow, Fanatic of Rhonas, Ancient Tomb]
    life: 11
  opponent: {}
questions:
- available: you
  expect: {most: 6}
- cast: Colossal Dreadmaw
  expect: {payable: true}
---
name: returned-and-then-discarded
note: The Arbor is in the hand once the Ranger has returned it.
players:
  you:
    battlefield: [Quirion Ranger, Dryad Arbor, Skirge Familiar]
  opponent: {}
questions:
- available: you
  expect: {most: 2}
---
name: returned-card-is-counted
note: The returned Forest makes Maro larger before the Rancher taps again.
players:
  you:
    battlefield: [Quirion Ranger, Forest, Llanowar Elves, Maro, Bighorner Rancher]
    hand: [3 Shock]
  opponent: {}
questions:
- available: you
  expect: {most: 9}
---
name: no-longer-a-creature
note: With two artifacts left, the second Relic is no creature to sacrifice.
players:
  you:
    battlefield: [2 Rusted Relic, Ashnod's Altar]
  opponent: {}
questions:
- available: you
  expect: {most: 2}
---
name: animated-land-lives-by-its-counters
note: Nissa untaps a Forest, which is then a 0/0 with three counters.
players:
  you:
    battlefield:
    - counters: {loyalty: 1}
      card: Nissa, Who Shakes the World
    - 2 Forest
  opponent: {}
questions:
- available: you
  expect: {most: 6}
---
name: the-spell-would-be-discarded
note: The Diamond pays for no card that must still be in the hand afterwards (601.2a).
players:
  you:
    battlefield: [Lion's Eye Diamond]
  opponent: {}
questions:
- cast: Gray Ogre
  expect: {payable_prepared: false}
- pay: '{3}'
  expect: {payable_prepared: true}
- cast: Faithless Looting
  alternative: flashback
  expect: {payable_prepared: true}
- pay: ['{1}', Shock]
  expect: {payable_prepared: false}
- available: you
  for: Shock
  expect: {most: 3}
---
name: no-target-need-be-chosen
note: The Priest adds its mana with no player as a target.
players:
  you:
    battlefield: [Priest of Forgotten Gods, 2 Grizzly Bears]
  opponent: {}
questions:
- available: you
  expect: {most: 2}
---
name: left-unused-a-trigger-that-grows-a-source
note: The Blade's trigger is outside preparation.
players:
  you:
    battlefield:
    - Viridian Joiner
    - Ashnod's Altar
    - Grizzly Bears
    - {attached_to: Viridian Joiner, card: Blade of the Bloodchief}
  opponent: {}
questions:
- available: you
  expect:
    most: 5
    left_unused: [Blade of the Bloodchief]
---
name: left-unused-a-token-to-sacrifice
note: To make a creature is outside preparation.
players:
  you:
    battlefield: [Ashnod's Altar, Imperious Perfect, Forest]
  opponent: {}
questions:
- available: you
  expect:
    most: 3
    left_unused: [Imperious Perfect]
---
name: left-unused-persist
note: The Finks could be sacrificed twice.
players:
  you:
    battlefield: [Ashnod's Altar, Kitchen Finks]
  opponent: {}
questions:
- available: you
  expect:
    most: 2
    left_unused: [Kitchen Finks]
---
name: left-unused-an-outlet
note: The Seer neither adds mana nor untaps, but it could set off Su-Chi.
players:
  you:
    battlefield: [Su-Chi, Viscera Seer]
  opponent: {}
questions:
- available: you
  expect:
    most: 0
    left_unused: [Viscera Seer]
---
name: the-sacrifice-that-sets-x-takes-its-tripling-with-it
note: The Ancient is gone before the ability resolves, so it gives seven. The Adnate itself gives two, tripled.
players:
  you:
    battlefield: [Soldevi Adnate, Nyxbloom Ancient, Darkest Hour]
questions:
- tap: Soldevi Adnate
  expect: {outcomes: ["{B}{B}{B}{B}{B}{B}", "{B}{B}{B}{B}{B}{B}{B}"]}
- available: you
  expect: {most: 7}
- cast: Blood Tithe
  expect: {payable: true}
- cast: Army of the Damned
  expect: {payable: false}
---
name: the-sacrifice-that-sets-x-takes-its-doubling-with-it
players:
  you:
    battlefield: [Priest of Yawgmoth, Mana Reflection, Liquimetal Coating]
    effects: [{card: Liquimetal Coating, target: Mana Reflection}]
questions:
- available: you
  expect: {most: 6}
---
name: the-last-goat-takes-its-trigger-with-it
note: Vorinclex is a Goat here. With it gone, nothing adds to the Pasture's two.
players:
  you:
    battlefield: [Springjack Pasture, "Vorinclex, Voice of Hunger", Grizzly Bears, Maskwood Nexus]
questions:
- available: you
  expect: {most: 2}
---
name: a-sacrificed-land-gives-its-own-types
note: Urborg is judged as it last was, a Swamp. The Forest is then a Forest alone, unless it went first.
players:
  you:
    battlefield: [Squandered Resources, {card: "Urborg, Tomb of Yawgmoth", tapped: true}, {card: Forest, tapped: true}]
questions:
- available: you
  expect: {most: 2, most_of: {B: 2, G: 1}}
- cast: Strangleroot Geist
  expect: {payable: false}
---
name: a-tower-that-sacrifices-what-holds-it-back
players:
  you:
    battlefield: [Phyrexian Tower, Damping Sphere, March of the Machines]
questions:
- available: you
  expect: {most: 2}
- cast: Sign in Blood
  expect: {payable: true}
---
name: a-pasture-that-sacrifices-what-holds-it-back
players:
  you:
    battlefield: [Springjack Pasture, Damping Sphere, March of the Machines, Maskwood Nexus]
questions:
- available: you
  expect: {most: 2}
- cast: Sign in Blood
  expect: {payable: true}
---
name: szeras-sacrifices-the-ancient
players:
  you:
    battlefield: [Illuminor Szeras, Nyxbloom Ancient, Llanowar Elves]
questions:
- available: you
  expect: {most: 10}
- cast: Army of the Damned
  expect: {payable: true}
---
name: the-other-sacrifice-is-needed-elsewhere
players:
  you:
    battlefield: [Phyrexian Tower, Damping Sphere, March of the Machines, Grizzly Bears, Swamp]
questions:
- cast: Tormented Thoughts
  expect: {payable: true}
- cast: Vindicate
  expect: {payable: false}
---
name: the-only-sacrifice-takes-its-trigger-with-it
players:
  you:
    battlefield: [Illuminor Szeras, "Kinnan, Bonder Prodigy"]
questions:
- available: you
  expect: {most: 2}
- cast: Vampire Nighthawk
  expect: {payable: false}
---
name: the-only-sacrifice-takes-its-tripling-with-it
players:
  you:
    battlefield: [Transmogrant Altar, Nyxbloom Ancient]
    mana_pool: "{B}"
questions:
- available: you
  expect: {most: 3}
---
name: a-land-that-waits-for-a-legend-to-die
note: The Havens is tapped after the Tower has put Ashaya into the graveyard.
players:
  you:
    battlefield: [The Grey Havens, "Ashaya, Soul of the Wild", Phyrexian Tower]
questions:
- available: you
  expect: {most: 4, most_of: {B: 2, G: 2, C: 2}}
- cast: Strangleroot Geist
  expect: {payable: true}
---
name: a-source-that-sacrifices-itself-has-lost-its-own-trigger
players:
  you:
    battlefield: ["Kinnan, Bonder Prodigy", "Ygra, Eater of All", Ninja Pizza]
  opponent:
    battlefield: [Nyxbloom Ancient, Ninja Pizza]
questions:
- tap: Kinnan, Bonder Prodigy
  expect: {outcomes: ["{W}", "{U}", "{B}", "{R}", "{G}"], triggered: []}
- tap: Nyxbloom Ancient
  expect: {error: unsupported}
