# Preparation and several purchases on cards that the other files do not use. Model-labelled from the rules.
name: shroud-stops-a-target
note: 702.18a.
players:
  you: {battlefield: [Llanowar Elves, Seeker of Skybreak, {card: Lightning Greaves, attached_to: Llanowar Elves}]}
  opponent: {}
questions:
- {available: you, expect: {most: 1}}
---
name: shroud-does-not-stop-an-aura
note: Freed from the Real does not target once it is on the battlefield.
players:
  you: {battlefield: [Bloom Tender, {card: Freed from the Real, attached_to: Bloom Tender}, {card: Lightning Greaves, attached_to: Bloom Tender}]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: [G]}}
---
name: protection-from-the-source
note: CR 702.16b, so the Sword keeps the green Seeker off.
players:
  you: {battlefield: [Palladium Myr, Seeker of Skybreak, {card: Sword of Feast and Famine, attached_to: Palladium Myr}]}
  opponent: {}
questions:
- {available: you, expect: {most: 2}}
---
name: two-targets-are-needed
note: 601.2c.
players:
  you: {battlefield: [Forest, Argothian Elder]}
  opponent: {}
questions:
- {available: you, expect: {most: 1}}
---
name: an-opponents-land-is-a-target
note: 601.2c.
players:
  you: {battlefield: [Forest, Argothian Elder]}
  opponent: {battlefield: [Island]}
questions:
- {available: you, expect: {most: 2}}
---
name: elder-untaps-itself
note: Under Ashaya the Elder is a land.
players:
  you: {battlefield: [Forest, Argothian Elder, "Ashaya, Soul of the Wild"]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: [G]}}
---
name: one-loyalty-ability
note: 606.3.
players:
  you: {battlefield: [3 Mountain, Koth of the Hammer]}
  opponent: {}
questions:
- {available: you, expect: {most: 6}}
- {available: you, prepare: false, expect: {most: 3, left_unused: [Koth of the Hammer]}}
---
name: loyalty-already-used
note: 606.3.
players:
  you: {battlefield: [2 Forest, {card: Garruk Wildspeaker, used: true}]}
  opponent: {}
questions:
- {available: you, expect: {most: 2}}
---
name: a-returned-elf-is-not-counted
note: The Priest makes three, and then two.
players:
  you: {battlefield: [Priest of Titania, 2 Elvish Warrior, Wirewood Symbiote]}
  opponent: {}
questions:
- {available: you, expect: {most: 5}}
---
name: the-mantle-makes-the-joiner-grow
note: Each round is two larger than the last.
players:
  you: {battlefield: [Viridian Joiner, {card: Umbral Mantle, attached_to: Viridian Joiner}, 2 Forest]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: [G]}}
- {cast: Hurricane, x: 40, expect: {payable: false, payable_prepared: true, max_x: 2, max_x_prepared: unbounded}}
---
name: the-joiner-cannot-start
note: One short of the first untap.
players:
  you: {battlefield: [Viridian Joiner, {card: Umbral Mantle, attached_to: Viridian Joiner}, Forest]}
  opponent: {}
questions:
- {available: you, expect: {most: 2}}
---
name: an-animated-land-counts-itself
note: Wakeroot Elemental makes the Cradle a creature, so five become six.
players:
  you: {battlefield: [Wakeroot Elemental, "Gaea's Cradle", 4 Grizzly Bears]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: [G]}}
---
name: a-tougher-druid
note: By 704.5f, with an anthem it survives two counters.
players:
  you: {battlefield: [Devoted Druid, Glorious Anthem]}
  opponent: {}
questions:
- {available: you, expect: {most: 3}}
---
name: constrictor-adds-a-counter
note: The cost puts two counters, and the Druid dies at once.
players:
  you: {battlefield: [Devoted Druid, Winding Constrictor]}
  opponent: {}
questions:
- {available: you, expect: {most: 1}}
---
name: season-leaves-a-cost-alone
note: 614.16.
players:
  you: {battlefield: [Devoted Druid, Doubling Season]}
  opponent: {}
questions:
- {available: you, expect: {most: 2}}
---
name: a-loop-that-costs-life
note: Each tap deals two damage, and the third takes the last life.
players:
  you: {life: 6, battlefield: [Ancient Tomb, Mana Reflection, Deserted Temple, Rings of Brighthearth]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: []}}
---
name: a-loop-that-costs-life-beside-an-angel
note: The player would not lose at no life, so the loop could go on. That is not modelled.
players:
  you: {life: 6, battlefield: [Ancient Tomb, Mana Reflection, Deserted Temple, Rings of Brighthearth, Platinum Angel]}
  opponent: {}
questions:
- {available: you, expect: {error: unsupported}}
---
name: an-angel-while-life-lasts
players:
  you: {life: 6, battlefield: [Ancient Tomb, Deserted Temple, Platinum Angel]}
  opponent: {}
questions:
- {available: you, expect: {most: 3}}
---
name: coffers-temple-rings
note: The copy untaps the Temple. Six Swamps make six for five.
players:
  you: {battlefield: [Cabal Coffers, Deserted Temple, Rings of Brighthearth, 6 Swamp]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: [B, C]}}
---
name: coffers-temple-rings-five-swamps
note: Five for five.
players:
  you: {battlefield: [Cabal Coffers, Deserted Temple, Rings of Brighthearth, 5 Swamp]}
  opponent: {}
questions:
- {available: you, expect: {unbounded: []}}
---
name: a-death-trigger-adds-mana
note: Su-Chi's trigger uses the stack.
players:
  you: {battlefield: [Su-Chi, "Ashnod's Altar"]}
  opponent: {}
questions:
- {available: you, expect: {most: 6}}
- {available: you, prepare: false, expect: {most: 2}}
---
name: a-borrowed-creature
note: By 613.1b, it has haste, and is untapped.
players:
  you: {battlefield: [Sarkhan Vol]}
  opponent: {battlefield: [{card: Palladium Myr, tapped: true}]}
questions:
- {available: you, expect: {most: 2}}
---
name: a-fetch-land-is-named
note: No library is searched.
players:
  you: {battlefield: [Forest, Evolving Wilds]}
  opponent: {}
questions:
- {available: you, expect: {most: 1, left_unused: [Evolving Wilds]}}
---
name: a-tax-is-sacrificed-first
note: By 601.2f, the cost is locked in before the Altar can be used, unless that is done beforehand.
players:
  you: {battlefield: ["Thalia, Guardian of Thraben", "Ashnod's Altar"]}
  opponent: {}
questions:
- {cast: Mind Stone, expect: {total_costs: ['{3}'], payable: false, payable_prepared: true}}
---
name: affinity-after-a-treasure
note: The Treasure that pays for the first spell no longer counts for the second.
players:
  you: {battlefield: [Treasure, 3 Ornithopter]}
  opponent: {}
questions:
- {pay: [Frogmite, Shock], expect: {payable: true}}
- {pay: [Shock, Frogmite], expect: {payable: false}}
---
name: one-tap-for-two-activations
note: 107.5.
players:
  you: {battlefield: [Prodigal Sorcerer]}
  opponent: {}
questions:
- {pay: [{activate: Prodigal Sorcerer}, {activate: Prodigal Sorcerer}], expect: {payable: false}}
---
name: any-mana-pays-a-bare-cost
note: 609.4b.
players:
  you: {battlefield: [Chromatic Orrery]}
  opponent: {}
questions:
- {pay: '{U}{U}{B/P}', expect: {payable: true}}
---
name: upkeep-mana-pays-no-tax
note: By 106.6, a bare cost is no cumulative upkeep.
players:
  you: {battlefield: [Adarkar Unicorn]}
  opponent: {}
questions:
- {pay: '{1}', expect: {payable: false}}
---
name: snow-in-the-pool
note: 107.4h.
players:
  you: {mana_pool: ["{G}", {mana: "{U}", from: Snow-Covered Island}]}
  opponent: {}
questions:
- {pay: '{S}{G}', expect: {payable: true}}
- {pay: '{S}{S}', expect: {payable: false}}
---
name: the-restricted-ability-made-it
note: Only the second ability of the Cavern makes coloured mana.
players:
  you: {battlefield: [{card: Cavern of Souls, tapped: true, chosen: {creature_type: Elf}}], mana_pool: [{mana: "{G}", from: Cavern of Souls}]}
  opponent: {}
questions:
- {cast: Llanowar Elves, expect: {payable: true}}
- {cast: Birds of Paradise, expect: {payable: false}}
---
name: counters-by-every-payment
note: Two lands give one colour or two.
players:
  you: {battlefield: [Tundra, Island]}
  opponent: {}
questions:
- {enters: Engineered Explosives, x: 2, expect: {possible_counters: [{charge: 1}, {charge: 2}]}}
- {enters: Skyreach Manta, spent: '{W}{U}{U}{B}{C}', expect: {counters: {+1/+1: 3}}}
- {enters: Ardenvale Paladin, spent: WWWG, expect: {counters: {+1/+1: 1}}}
- {enters: Clay Champion, x: 1, spent: GGGGG, expect: {counters: {+1/+1: 6}}}
---
name: a-rider-on-the-mana
note: 106.6a.
players:
  you: {battlefield: [Biophagus, Forest, "Kalain, Reclusive Painter"]}
  opponent: {}
questions:
- {enters: Grizzly Bears, expect: {counters: {+1/+1: 1}}}
- {enters: Grizzly Bears, spent: GG, expect: {counters: {}}}
- {enters: Grizzly Bears, spent: [{mana: GG, from: Treasure}], expect: {counters: {+1/+1: 2}}}
- {enters: Grizzly Bears, spent: [G, {mana: G, from: Animal Attendant}], expect: {counters: {+1/+1: 1}}}
---
name: waterbending-taps-only-for-itself
note: By 701.67a, the creatures cannot pay the spell's own cost.
players:
  you: {battlefield: [Island, 6 Ornithopter]}
  opponent: {}
questions:
- {cast: Benevolent River Spirit, expect: {payable: false}}
---
name: assist-pays-only-generic
note: 702.132a.
players:
  you: {battlefield: [Forest]}
  opponent: {battlefield: [9 Island]}
questions:
- {cast: Charging Binox, expect: {payable: true}}
- {cast: Lava-Field Overlord, expect: {payable: false}}
---
name: three-times-each-turn
note: 602.5b.
players:
  you: {battlefield: [Manaforge Cinder, 5 Island]}
  opponent: {}
questions:
- {pay: RRR, expect: {payable: true}}
- {pay: RRRR, expect: {payable: false}}
---
name: a-doubled-cube
note: The Cube is tapped for mana, so five left make ten more.
players:
  you: {battlefield: [Doubling Cube, 4 Forest, Mana Reflection]}
  opponent: {}
questions:
- {available: you, expect: {most: 15}}
---
name: depleted-pools
note: Each use of the storage ability costs one.
players:
  you: {battlefield: [{card: Calciform Pools, count: 4, counters: {storage: 8}}]}
  opponent: {}
questions:
- {cast: Endless One, expect: {max_x: 32}}
---
name: a-stun-counter-takes-the-untapping
note: CR 122.1d. The Key only removes the counter.
players:
  you: {battlefield: [{card: Gilded Lotus, tapped: true, counters: {stun: 1}}, Voltaic Key, Wastes]}
  opponent: {}
questions:
- {cast: Centaur Courser, expect: {payable: false, payable_prepared: false}}
- {available: you, expect: {most: 1}}
---
name: a-second-untapper-gets-past-a-stun-counter
players:
  you: {battlefield: [{card: Gilded Lotus, tapped: true, counters: {stun: 1}}, Voltaic Key, Wastes, Kiora's Follower]}
  opponent: {}
questions:
- {cast: Centaur Courser, expect: {payable: false, payable_prepared: true}}
- {available: you, expect: {most: 3}}
---
name: a-stunned-permanent-still-pays-its-untap-symbol
note: CR 118.11. Each of two counters and then the untapping turn two mana into one.
players:
  you: {battlefield: [{card: Pili-Pala, tapped: true, counters: {stun: 2}}, 8 Wastes]}
  opponent: {}
questions:
- {pay: WWW, expect: {payable: true}}
- {pay: WWWW, expect: {payable: false}}
---
name: a-stunned-druid-wastes-a-counter
note: The first untapping is lost, and the second leaves it with no toughness.
players:
  you: {battlefield: [{card: Devoted Druid, counters: {stun: 1}}]}
  opponent: {}
questions:
- {available: you, expect: {most: 1}}
---
name: a-delayed-trigger-waits-for-the-spell
note: CR 603.7. Nothing after the mana happens during the payment.
players:
  you: {battlefield: ["Codie, Vociferous Codex", 4 Wastes]}
  opponent: {}
questions:
- {cast: Lightning Helix, expect: {payable: true}}
---
name: a-size-that-turns-on-being-tapped-is-not-guessed
note: CR 608.2h. Tapped, it has 2 more power, so three is wrong.
players:
  you: {battlefield: [Cradle Clearcutter, {card: Sword of the Paruns, attached_to: Cradle Clearcutter}]}
  opponent: {}
questions:
- {tap: Cradle Clearcutter, expect: {error: unsupported}}
- {available: you, expect: {unbounded: [G]}}
- {could_produce: Cradle Clearcutter, expect: {types: [G]}}
