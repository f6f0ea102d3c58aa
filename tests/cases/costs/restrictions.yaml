# Who may cast or activate what, and from where. Model-labelled from the rules and the cards' wording.
name: Legendary sorceries
note: CR 205.4e.
players:
  you: {battlefield: [5 Plains, "Thalia, Heretic Cathar"]}
  foe: {battlefield: [5 Plains]}
questions:
  - {cast: Urza's Ruinous Blast, expect: {payable: true}}
  - {cast: Urza's Ruinous Blast, by: foe, expect: {payable: false}}
---
name: A card's own terms for the graveyard
players:
  you: {battlefield: [Swamp, Walking Corpse]}
  foe: {battlefield: [Swamp], effects: [Yawgmoth's Will]}
  third: {battlefield: [Swamp]}
questions:
  - {cast: Gravecrawler, from: graveyard, expect: {payable: true}}
  - {cast: Gravecrawler, from: graveyard, by: foe, expect: {payable: true}}
  - {cast: Gravecrawler, from: graveyard, by: third, expect: {payable: false}}
  - {cast: Gravecrawler, by: third, expect: {payable: true}}
---
name: Bans by whose turn it is
players:
  you: {battlefield: [3 Island, 3 Mountain, Dosan the Falling Leaf]}
  foe: {battlefield: [3 Island, 3 Mountain]}
questions:
  - {cast: Shock, expect: {payable: true}}
  - {cast: Shock, by: foe, expect: {payable: false}}
  - {cast: Savage Beating, expect: {payable: true}}
  - {cast: Siren's Call, expect: {payable: false}}
---
name: City of Solitude stops mana too
players:
  you: {battlefield: [Forest, City of Solitude]}
  foe: {battlefield: [Island]}
questions:
  - {tap: Forest, expect: {legal: true}}
  - {tap: Island, expect: {legal: false}}
---
name: Lasting bans
players:
  you:
    battlefield: [4 Forest]
    hand: [Grizzly Bears]
  foe:
    battlefield: [Reflector Mage, Xantid Swarm]
    effects:
      - {card: Reflector Mage, target: you/Grizzly Bears}
      - {card: Xantid Swarm, target: third}
  third: {battlefield: [Forest]}
questions:
  - {cast: Grizzly Bears, expect: {payable: false}}
  - {cast: Llanowar Elves, expect: {payable: true}}
  - {cast: Llanowar Elves, by: third, expect: {payable: false}}
---
name: A ban on a name needs the card
players:
  you: {battlefield: [4 Forest]}
  foe: {effects: [{card: Reflector Mage, target: you}]}
questions:
  - {cast: Grizzly Bears, expect: {error: input}}
---
name: Damping Engine
players:
  you: {battlefield: [2 Forest, Mountain]}
  foe: {battlefield: [Damping Engine, Forest]}
questions:
  - {cast: Grizzly Bears, expect: {payable: false}}
  - {cast: Shock, expect: {payable: true}}
  - {cast: Llanowar Elves, by: foe, expect: {payable: true}}
---
name: Damping Engine, paid off
players:
  you: {battlefield: [2 Forest, Mountain]}
  foe: {battlefield: [{card: Damping Engine, used: true}]}
questions:
  - {cast: Grizzly Bears, expect: {payable: true}}
---
name: Surge and spectacle read the turn so far
players:
  you: {battlefield: [2 Mountain], this_turn: {life_lost: 2}}
  foe: {battlefield: [2 Mountain], this_turn: {spells_cast: 1}}
questions:
  - {cast: Reckless Bushwhacker, alternative: surge, expect: {payable: false}}
  - {cast: Reckless Bushwhacker, alternative: surge, by: foe, expect: {payable: true}}
  - {cast: Skewer the Critics, alternative: spectacle, expect: {payable: false}}
  - {cast: Skewer the Critics, alternative: spectacle, by: foe, expect: {payable: true}}
---
name: Keywords that are activated off the battlefield
note: CR 702.29, 702.49, 702.84. On the battlefield they come after a permanent's other abilities.
players:
  you:
    battlefield: [Ketria Triome, Swamp, Island, {card: Ornithopter, status: [attacking]}]
    hand: [Lórien Revealed, Ninja of the Deep Hours, Street Wraith]
    graveyard: [Dregscape Zombie, Barren Moor]
  foe: {}
questions:
  - {activate: Lórien Revealed, ability: islandcycling, expect: {legal: true, total_costs: ["{1}"]}}
  - {activate: Lórien Revealed, ability: cycling, expect: {legal: true}}
  - {activate: Ninja of the Deep Hours, expect: {legal: true, total_costs: ["{1}{U}"]}}
  - {activate: Street Wraith, expect: {legal: true, life: {you: 18, foe: 20}}}
  - {activate: Dregscape Zombie, expect: {legal: true, total_costs: ["{B}"]}}
  - {activate: Barren Moor, ability: cycling, expect: {legal: false}}
  - {tap: Ketria Triome, ability: 1, expect: {outcomes: ["{U}"]}}
  - {activate: Ketria Triome, ability: cycling, expect: {legal: false}}
---
name: Ninjutsu needs an unblocked attacker
players:
  you:
    battlefield: [2 Island, {card: Ornithopter, status: [attacking, blocked]}]
    hand: [Ninja of the Deep Hours]
questions:
  - {activate: Ninja of the Deep Hours, expect: {legal: false}}
---
name: A source may be in any zone, and a creature is a permanent
note: CR 109.2.
players:
  you:
    battlefield: [{card: Secluded Courtyard, chosen: {creature_type: Zombie}}]
    graveyard: [Dregscape Zombie]
  foe:
    battlefield: [Castle Garenbrig, 4 Forest]
    hand: [Krosan Tusker, Titanoth Rex, "Yidaro, Wandering Monster"]
    graveyard: [Deadbridge Goliath]
questions:
  - {activate: Dregscape Zombie, expect: {legal: true}}
  - {activate: Deadbridge Goliath, expect: {legal: false, total_costs: ["{4}{G}{G}"]}}
---
name: Granted keywords
players:
  you:
    battlefield: ["Sedris, the Traitor King", Wrenn and Six, 3 Swamp, Mountain]
    effects: [{card: Wrenn and Six, ability: "-7"}]
    graveyard: [Craw Wurm, Shock]
  foe:
    battlefield: [Henzie "Toolbox" Torre, 6 Forest]
    commanders: []
questions:
  - {activate: Craw Wurm, expect: {legal: true, total_costs: ["{2}{B}"]}}
  - {cast: Shock, from: graveyard, expect: {payable: false, total_costs: ["{R}"]}}
---
name: Crewing
note: CR 702.122.
players:
  you: {battlefield: [Colossal Plow, Giant Ox]}
  foe: {battlefield: [Cultivator's Caravan, Hotshot Mechanic]}
  third:
    battlefield: [Smuggler's Copter, Grizzly Bears, {card: Revoke Privileges, attached_to: Grizzly Bears}]
questions:
  - {activate: Colossal Plow, expect: {legal: true}}
  - {activate: Cultivator's Caravan, ability: crew, expect: {legal: true}}
  - {activate: Smuggler's Copter, expect: {legal: false}}
---
name: Abilities that others may activate
note: CR 602.2.
players:
  you: {battlefield: [2 Mountain]}
  foe: {battlefield: [Flailing Soldier, Mind Stone, {card: Mana Cache, counters: {charge: 1}}]}
questions:
  - {activate: Flailing Soldier, ability: 1, by: you, expect: {legal: true}}
  - {activate: Mind Stone, ability: 2, by: you, expect: {legal: false}}
  - {activate: Mana Cache, by: you, expect: {legal: true}}
  - {activate: Mana Cache, expect: {legal: false}}
  - {cast: Gray Ogre, expect: {payable: true}}
  - {cast: Hill Giant, expect: {payable: false}}
---
name: A loyalty cost of -X under Carth
note: CR 606.5. The two costs are one, so four counters pay for an X of five.
players:
  you: {battlefield: [Carth the Lion, {card: Chandra Nalaar, counters: {loyalty: 4}}]}
questions:
  - {activate: Chandra Nalaar, ability: "-X", x: 5, expect: {legal: true}}
  - {activate: Chandra Nalaar, ability: 2, x: 6, expect: {legal: false}}
---
name: Once is once
note: CR 602.5b, 606.3.
players:
  you:
    battlefield: [{card: Chandra Nalaar, used: ["+1"]}, {card: Wall of Roots, used: [1]}, Forest]
  foe:
    battlefield: [{card: As Foretold, counters: {time: 2}, used: true}]
questions:
  - {activate: Chandra Nalaar, ability: "-X", expect: {legal: false}}
  - {tap: Wall of Roots, expect: {legal: false}}
  - {cast: Grizzly Bears, expect: {payable: false}}
  - {cast: Grizzly Bears, by: foe, expect: {payable: false}}
---
name: A counter that is counted at once
note: CR 614.1a. The ability puts two charge counters on, and then counts them.
players:
  you: {battlefield: [{card: Empowered Autogenerator, counters: {charge: 1}}, Doubling Season]}
  foe: {battlefield: [Empowered Autogenerator]}
questions:
  - {tap: you/Empowered Autogenerator, expect: {outcomes: [WWW, UUU, BBB, RRR, GGG]}}
  - {cast: Gray Ogre, expect: {payable: true}}
  - {tap: foe/Empowered Autogenerator, expect: {outcomes: [W, U, B, R, G]}}
---
name: Raised devotion
players:
  you: {battlefield: [Altar of the Pantheon, Karametra's Acolyte]}
questions:
  - {tap: Karametra's Acolyte, expect: {outcomes: [GG]}}
---
name: Only an effect on characteristics locks its permanents in
note: CR 611.2c.
players:
  you: {battlefield: [{card: Tundra, timestamp: 3}, {card: Forest, timestamp: 1}]}
  foe:
    effects: [{card: Pale Moon, timestamp: 2}, {card: Nightcreep, timestamp: 2}]
questions:
  - {could_produce: Tundra, expect: {types: [C]}}
  - {could_produce: Forest, expect: {types: [B]}}
---
name: Counters that betray an effect
players:
  you:
    battlefield:
      - {card: Forest, counters: {mire: 1}}
      - {card: Island, counters: {blight: 1}}
      - {card: Plains, counters: {charge: 1}}
      - {card: Bounty of the Luxa, counters: {flood: 1}}
questions:
  - {could_produce: Forest, expect: {error: input}}
  - {could_produce: Island, expect: {error: input}}
  - {could_produce: Plains, expect: {types: [W]}}
  - {could_produce: Bounty of the Luxa, expect: {types: [U, G, C]}}
---
name: An effect about its own source takes no other target
players:
  you: {battlefield: [Forest]}
  foe:
    battlefield: ["Hydro-Man, Fluid Felon"]
    effects: [{card: "Hydro-Man, Fluid Felon", ability: 2, target: you/Forest}, {card: Abstruse Interference, target: you/Forest}]
questions:
  - {could_produce: Forest, expect: {types: [G]}}
  - {could_produce: "Hydro-Man, Fluid Felon", expect: {types: [U]}}
