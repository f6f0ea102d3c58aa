# Boards rebuilt from public bug reports against other engines. Answers are model-labelled from the rules.
name: report-hinata-discounts-x-per-target
note: Card-Forge/forge#4512. X is fixed and targets are chosen before the total (601.2b-f). Three X at 3 is nine, less three targets. Comet Storm
  at X=4, kicked twice, is six less three.
players:
  alice:
    battlefield: ['Hinata, Dawn-Crowned', 8 Mountain]
  bob:
    battlefield: [Grizzly Bears, Hill Giant]
questions:
- cast: Crackle with Power
  x: 3
  targets: [bob, Grizzly Bears, Hill Giant]
  expect:
    total_costs: ['{6}{R}{R}']
    mana_value: 11
    payable: true
- cast: Comet Storm
  x: 4
  kicked: 2
  targets: [bob, Grizzly Bears, Hill Giant]
  expect:
    total_costs: ['{3}{R}{R}']
    mana_value: 6
---
name: report-conflagrate-flashback-keeps-x
note: magefree/mage#2436. The flashback cost has an X of its own, the discards, and that X is the spell's (107.3a). Two discards give mana value
  5, and two cards in hand cap X at 2.
players:
  alice:
    battlefield: [2 Mountain]
    hand: [2 Forest]
    graveyard: [Conflagrate]
  bob:
    battlefield: []
questions:
- cast: Conflagrate
  x: 2
  alternative: flashback
  from: graveyard
  expect:
    max_x: 2
    total_costs: ['{R}{R}']
    mana_value: 5
    payable: true
- cast: Conflagrate
  x: 3
  alternative: flashback
  from: graveyard
  expect: {payable: false}
---
name: report-shoal-pitch-cost-sets-x
note: magefree/mage#696. The alternative cost includes X, so X need not be 0 (107.3b) and counts on the stack. Only a blue card of mana value
  3 is there to exile.
players:
  alice:
    battlefield: []
    hand: [Disrupting Shoal, Cancel]
  bob:
    battlefield: []
questions:
- cast: Disrupting Shoal
  x: 3
  alternative: other
  expect:
    total_costs: ['{0}']
    mana_value: 5
    payable: true
- cast: Disrupting Shoal
  x: 2
  alternative: other
  expect: {payable: false}
---
name: report-superion-convoked
note: magefree/mage#1897. Convoke spends no mana (702.51a), so Myr Superion's limit on mana does not stop it. One creature and a land is not enough.
players:
  alice:
    battlefield: [Chief Engineer, Grizzly Bears]
  bob:
    battlefield: [Chief Engineer, 2 Island]
questions:
- cast: Myr Superion
  expect: {payable: true}
- cast: Myr Superion
  by: bob
  expect: {payable: false}
---
name: report-next-spell-has-convoke
note: magefree/mage#10247. Once the Wand's second ability has resolved, two lands and one creature pay for a three-mana spell (702.51a).
players:
  alice:
    battlefield:
    - {card: Wand of the Worldsoul, tapped: true}
    - 2 Mountain
    - Grizzly Bears
    effects: [Wand of the Worldsoul]
  bob:
    battlefield: []
questions:
- cast: Gray Ogre
  expect: {payable: true}
- cast: Hill Giant
  expect: {payable: false}
---
name: report-spawn-cannot-sacrifice-and-convoke
note: phase-rs/phase#9061. Mana abilities come first (601.2g), so a sacrificed Spawn is gone when creatures are tapped. It is worth one, not two,
  and Stoke the Flames needs four.
players:
  alice:
    battlefield: [2 Mountain, Eldrazi Spawn]
  bob:
    battlefield: [2 Mountain, 2 Eldrazi Spawn]
questions:
- cast: Stoke the Flames
  expect: {payable: false}
- cast: Stoke the Flames
  by: bob
  expect: {payable: true}
---
name: report-orrery-does-not-make-colorless
note: 'magefree/mage#12405 (also #6950). Colorless is no color (106.1a), so the Orrery lets Forests pay {R} but not {C}, and it does nothing for
  the opponent.'
players:
  alice:
    battlefield:
    - {card: Chromatic Orrery, tapped: true}
    - 4 Forest
  bob:
    battlefield: [Forest]
questions:
- cast: Thought-Knot Seer
  expect: {payable: false}
- cast: Hill Giant
  expect: {payable: true}
- cast: Lightning Bolt
  by: bob
  expect: {payable: false}
---
name: report-appropriated-card-takes-colorless
note: phase-rs/phase#8961. The resolved Appropriation lets colorless mana pay the colored part of the card that it exiled, so two Wastes cast
  the Bears.
players:
  alice:
    battlefield: [2 Wastes]
    effects:
    - card: Abstruse Appropriation
      exiled: [Grizzly Bears]
  bob:
    battlefield: []
    exile: [Grizzly Bears]
questions:
- cast: Grizzly Bears
  from: exile
  expect: {payable: true}
---
name: report-life-and-limb-waits-for-dryad
note: Card-Forge/forge#4680. Life and Limb depends on the later Dryad (613.8a), so the new Island is a Forest, hence a creature, hence summoning
  sick. The Cradle counts itself, the Island and the Dryad.
players:
  alice:
    battlefield:
    - Life and Limb
    - Dryad of the Ilysian Grove
    - Gaea's Cradle
    - {card: Island, entered_this_turn: true}
  bob:
    battlefield: []
questions:
- tap: Island
  expect: {legal: false}
- tap: Gaea's Cradle
  ability: 1
  expect:
    outcomes: ['{G}{G}{G}']
---
name: report-heartstone-reduces-mana-abilities
note: 'magefree/mage#6790 (also #7070). A mana ability is an activated ability, so Heartstone takes Coal Golem from {3} to {2}. It can''t take
  the Patron''s {1} to nothing.'
players:
  alice:
    battlefield: [Heartstone, Coal Golem, 2 Forest]
  bob:
    battlefield: [Patron of the Moon]
questions:
- activate: Coal Golem
  expect:
    legal: true
    total_costs: ['{2}']
- cast: Gray Ogre
  expect: {payable: true}
- activate: Patron of the Moon
  expect:
    legal: false
    total_costs: ['{1}']
---
name: report-wayta-discount-by-targets
note: magefree/mage#11782. Targets are chosen before the cost is totalled (602.2b), so fighting two of one's own creatures costs {G}.
players:
  alice:
    battlefield: ['Wayta, Trainer Prodigy', Grizzly Bears, Forest]
  bob:
    battlefield: [Hill Giant]
questions:
- activate: Wayta, Trainer Prodigy
  targets: ['Wayta, Trainer Prodigy', Grizzly Bears]
  expect:
    legal: true
    total_costs: ['{G}']
- activate: Wayta, Trainer Prodigy
  targets: [Grizzly Bears, Hill Giant]
  expect:
    legal: false
    total_costs: ['{2}{G}']
---
name: report-beacon-two-different-colors
note: magefree/mage#8315. One Swamp feeds the Beacon, whose two mana pay for a planeswalker only. They must differ in color, so three Mountains
  and a Beacon can't make {B}{B}.
players:
  alice:
    battlefield: [3 Swamp, Interplanar Beacon]
  bob:
    battlefield: [3 Mountain, Interplanar Beacon]
questions:
- cast: Liliana of the Dark Realms
  expect: {payable: true}
- cast: Liliana of the Dark Realms
  by: bob
  expect: {payable: false}
- cast: Ajani Vengeant
  by: bob
  expect: {payable: true}
- cast: Lightning Helix
  by: bob
  expect: {payable: false}
---
name: report-gond-gate-needs-a-colored-gate
note: phase-rs/phase#7869. Alone, Gond Gate finds no color among its controller's Gates (106.7). Beside a Guildgate it has that Gate's two.
players:
  alice:
    battlefield: [Gond Gate, Forest]
  bob:
    battlefield: [Gond Gate, Izzet Guildgate]
questions:
- could_produce: alice/Gond Gate
  expect:
    types: [C]
- could_produce: bob/Gond Gate
  expect:
    types: [U, R, C]
---
name: report-metamorph-copies-caged-sun
note: magefree/mage#11338. A copy makes its own choice as it enters (707.6), so the Metamorph gives its controller a second red.
players:
  alice:
    battlefield:
    - card: Phyrexian Metamorph
      copy_of: Caged Sun
      chosen: {color: R}
    - Mountain
    - Forest
  bob:
    battlefield:
    - card: Caged Sun
      chosen: {color: G}
questions:
- tap: Mountain
  expect:
    outcomes: ['{R}{R}']
- tap: Forest
  expect:
    outcomes: ['{G}']
---
name: report-runadi-adds-counters
note: phase-rs/phase#6492. A creature spell of mana value 6 cast beside Runadi enters with two more +1/+1 counters. One that is not cast gets
  none.
players:
  alice:
    battlefield: ['Runadi, Behemoth Caller']
  bob:
    battlefield: []
questions:
- enters: Craw Wurm
  expect:
    counters: {+1/+1: 2}
- enters: Craw Wurm
  cast: false
  expect:
    counters: {}
---
name: retry-rooftop-storm-keeps-commander-tax
note: magefree/mage#3387. The tax is added to an alternative cost too (118.9d, 903.8). After two casts the Storm's {0} is {4}.
players:
  alice:
    battlefield: [Rooftop Storm, 3 Swamp]
    commanders: ['Grimgrin, Corpse-Born']
  bob:
    battlefield: []
questions:
- cast: Grimgrin, Corpse-Born
  commander_casts: 2
  from: command
  expect:
    total_costs: ['{4}', '{7}{U}{B}']
    payable: false
- cast: Grimgrin, Corpse-Born
  commander_casts: 1
  from: command
  expect:
    total_costs: ['{2}', '{5}{U}{B}']
    payable: true
---
name: retry-no-mana-spent-when-not-cast
note: phase-rs/phase#6440, adapted from its topic alone. A creature that was not cast had no mana spent on it, so it gets no counters for mana
  spent.
players:
  alice:
    battlefield: [5 Forest]
  bob:
    battlefield: []
questions:
- enters: Gyrus, Waker of Corpses
  cast: false
  expect:
    counters: {}
- enters: Etched Oracle
  cast: false
  expect:
    counters: {}
---
name: retry-land-that-entered-this-turn
note: phase-rs/phase#6207. With no basic land, only the Compound that entered this turn may tap for a color. The other still could produce them
  (106.7).
players:
  alice:
    battlefield:
    - {card: Training Compound, id: old}
    - {card: Training Compound, id: new, entered_this_turn: true}
  bob:
    battlefield: [Forest]
questions:
- tap: old
  expect:
    outcomes: ['{C}']
- tap: new
  expect:
    outcomes: ['{C}', '{R}', '{G}']
- could_produce: old
  expect:
    types: [R, G, C]
- cast: Burning-Tree Emissary
  expect: {payable: false}
---
name: retry-one-head-cannot-gain-life
note: wingedsheep/argentum-engine#2061. The Nemesis has barred one head from gaining life, which binds the teammate (810.9g).
teams:
- [alice, bob]
- [carol, dave]
players:
  alice:
    battlefield: [Fountain of Youth, 2 Plains]
  bob:
    battlefield: []
  carol:
    battlefield: [Screaming Nemesis]
    effects:
    - {card: Screaming Nemesis, target: bob}
  dave:
    battlefield: []
questions:
- activate: Fountain of Youth
  expect:
    legal: true
    life: {alice: 30, bob: 30, carol: 30, dave: 30}
---
name: retry-granted-affinity-raises-max-x
note: 'phase-rs/phase#1123 (also #914). Six creatures take six off X. Four lands leave three for Doomsday Confluence''s two X, so X is at most
  4; the reporter''s 5 is one too many.'
players:
  alice:
    battlefield: ['Witherbloom, the Balancer', 5 Grizzly Bears, 2 Swamp, 2 Wastes]
  bob:
    battlefield: []
questions:
- cast: Kozilek's Command
  x: 6
  expect:
    max_x: 8
    total_costs: ['{C}{C}']
    payable: true
- cast: Doomsday Confluence
  x: 4
  expect:
    max_x: 4
    total_costs: ['{2}{B}']
---
name: retry-lattice-does-not-make-artifact-spells
note: magefree/mage#4336. The Lattice makes permanents artifacts, not spells, so the Wurm gets no affinity. A real artifact creature counts all
  four permanents.
players:
  alice:
    battlefield: [Mycosynth Lattice, Mycosynth Golem, 2 Island]
  bob:
    battlefield: []
questions:
- cast: Craw Wurm
  expect:
    total_costs: ['{4}{G}{G}']
    payable: false
- cast: Wurmcoil Engine
  expect:
    total_costs: ['{2}']
    payable: true
---
name: retry-sunburst-counts-colors-not-x
note: magefree/mage#9067. With two Islands as the only sources, X=2 is paid in one color, so sunburst gives one counter (702.44a).
players:
  alice:
    battlefield: [2 Island]
  bob:
    battlefield: []
questions:
- enters: Engineered Explosives
  x: 2
  expect:
    counters: {charge: 1}
