# Boards on which other text gets in the way of an ability, or adds to it. They are our own, and model-labelled.
name: in-the-way-1
players:
  you:
    battlefield: ['Dennick, Pious Apprentice', Ashnod's Altar, Deathrite Shaman]
    graveyard: [Forest]
  opponent: {}
questions:
- available: you
  expect: {most: 5}
---
name: in-the-way-2
players:
  you:
    battlefield: [Ground Seal, Crystal Vein, Deathrite Shaman]
  opponent: {}
questions:
- available: you
  expect: {most: 2}
---
name: in-the-way-3
players:
  you:
    battlefield: [Deathrite Shaman, Crystal Vein]
  opponent:
    battlefield: [Silent Gravestone]
questions:
- available: you
  expect: {most: 2}
---
name: in-the-way-4
players:
  you:
    battlefield: [Su-Chi, Ashnod's Altar]
  opponent:
    battlefield: [Hushbringer]
questions:
- available: you
  expect: {most: 2}
---
name: in-the-way-5
players:
  you:
    battlefield: [Su-Chi, Ashnod's Altar, Teysa Karlov]
  opponent: {}
questions:
- available: you
  expect: {most: 12}
---
name: in-the-way-6
players:
  you:
    battlefield: [Dross Scorpion, Ashnod's Altar, Sol Ring, Ornithopter]
  opponent:
    battlefield: [Hushbringer]
questions:
- available: you
  expect: {most: 6}
---
name: in-the-way-7
players:
  you:
    battlefield: [Dross Scorpion, Ashnod's Altar, Sol Ring, Ornithopter, 'Drivnod, Carnage Dominus']
  opponent: {}
questions:
- available: you
  expect: {most: 16}
---
name: in-the-way-8
players:
  you:
    battlefield:
    - card: Garruk Wildspeaker
      counters: {loyalty: 3}
    - 2 Forest
    - Oath of Teferi
  opponent: {}
questions:
- available: you
  expect: {most: 6}
---
name: in-the-way-9
players:
  you:
    battlefield: [Forest, Voyaging Satyr, 'Tomik, Distinguished Advokist']
  opponent: {}
questions:
- available: you
  expect: {most: 2}
---
name: in-the-way-10
players:
  you:
    battlefield: [Forest, Voyaging Satyr]
  opponent:
    battlefield: ['Tomik, Distinguished Advokist']
questions:
- available: you
  expect: {most: 1}
---
name: in-the-way-11
players:
  you:
    battlefield: [Palladium Myr, Seeker of Skybreak]
  opponent:
    battlefield: ['Kira, Great Glass-Spinner']
questions:
- available: you
  expect: {most: 4}
---
name: in-the-way-12
players:
  you:
    battlefield: [Basalt Monolith, 'Kinnan, Bonder Prodigy']
  opponent:
    battlefield: [Harsh Mentor]
questions:
- available: you
  expect: {error: unsupported}
---
name: in-the-way-13
players:
  you:
    battlefield:
    - {card: Phantasmal Image, copy_of: Palladium Myr}
    - Seeker of Skybreak
  opponent: {}
questions:
- available: you
  expect: {error: unsupported}
---
name: in-the-way-14
players:
  you:
    battlefield: [Palladium Myr, Seeker of Skybreak]
  opponent:
    battlefield: ['Horobi, Death''s Wail']
questions:
- available: you
  expect: {error: unsupported}
---
name: in-the-way-15
players:
  you:
    battlefield: [Palladium Myr, Seeker of Skybreak, 'Kira, Great Glass-Spinner']
  opponent: {}
questions:
- available: you
  expect: {error: unsupported}
---
name: in-the-way-16
players:
  you:
    battlefield: [Palladium Myr, Seeker of Skybreak]
  opponent:
    battlefield: [Coalition Honor Guard]
questions:
- available: you
  expect: {error: unsupported}
---
name: in-the-way-17
players:
  you:
    battlefield: [Palladium Myr, Sol Ring, Voltaic Key]
  opponent:
    battlefield: [Coalition Honor Guard]
questions:
- available: you
  expect: {most: 5}
---
name: in-the-way-18
players:
  you:
    battlefield: [Sol Ring, Voltaic Key]
  opponent:
    battlefield: ['Horobi, Death''s Wail']
questions:
- available: you
  expect: {most: 3}
---
name: in-the-way-19
players:
  you:
    battlefield: [Sol Ring, Voltaic Key, Harsh Mentor]
  opponent: {}
questions:
- available: you
  expect: {most: 3}
---
name: in-the-way-20
players:
  you:
    battlefield: [Su-Chi, Krark-Clan Ironworks, Echoes of Eternity]
  opponent: {}
questions:
- available: you
  expect: {most: 12}
---
name: in-the-way-21
players:
  you:
    battlefield: [Su-Chi, Ashnod's Altar, Hushbringer]
  opponent: {}
questions:
- available: you
  expect: {most: 8}
---
name: in-the-way-22
players:
  you:
    battlefield: [Su-Chi, Phyrexian Altar, Teysa Karlov]
  opponent: {}
questions:
- cast: Ulamog, the Ceaseless Hunger
  expect: {payable_prepared: true}
---
name: left-aside-1
players:
  you:
    battlefield: [Sol Ring, Island]
    graveyard: [Fatestitcher]
  opponent: {}
questions:
- available: you
  expect:
    most: 3
    left_unused: [Fatestitcher]
---
name: left-aside-2
players:
  you:
    battlefield: [Lotus Field, Island]
    hand: [Vizier of Tumbling Sands]
  opponent: {}
questions:
- available: you
  expect:
    most: 4
    left_unused: [Vizier of Tumbling Sands]
---
name: left-aside-3
players:
  you:
    battlefield: [Ashnod's Altar, 2 Swamp]
    graveyard: [Reassembling Skeleton]
  opponent: {}
questions:
- available: you
  expect:
    most: 2
    left_unused: [Reassembling Skeleton]
---
name: left-aside-4
players:
  you:
    battlefield: [2 Swamp]
    graveyard: [Reassembling Skeleton, Dregscape Zombie]
    hand: [Krosan Verge, Barren Moor]
  opponent: {}
questions:
- available: you
  expect:
    most: 2
    left_unused: []
---
name: exiled-instead-1
players:
  you:
    battlefield: [Skirge Familiar]
    hand: [Fiery Temper]
    graveyard: [5 Forest]
  opponent: {}
questions:
- cast: Gurmag Angler
  expect: {payable: false}
---
name: exiled-instead-2
players:
  you:
    battlefield: [Skirge Familiar]
    hand: [Shock]
    graveyard: [5 Forest]
  opponent: {}
questions:
- cast: Gurmag Angler
  expect: {payable: true}
---
name: exiled-instead-3
players:
  you:
    battlefield:
    - card: Grizzly Bears
      counters: {finality: 1}
    - Phyrexian Altar
    graveyard: [5 Forest]
  opponent: {}
questions:
- cast: Gurmag Angler
  expect: {payable: false}
---
name: exiled-instead-4
players:
  you:
    battlefield:
    - card: Su-Chi
      counters: {finality: 1}
    - Ashnod's Altar
  opponent: {}
questions:
- available: you
  expect: {most: 2}
---
name: exiled-instead-5
players:
  you:
    battlefield: [Su-Chi, Ashnod's Altar]
  opponent:
    battlefield: ['Kalitas, Traitor of Ghet']
questions:
- available: you
  expect: {error: unsupported}
---
name: exiled-instead-6
players:
  you:
    battlefield: [Su-Chi, Sol Ring]
  opponent:
    battlefield: ['Kalitas, Traitor of Ghet']
questions:
- available: you
  expect: {most: 2}
---
name: exiled-instead-7
players:
  you:
    battlefield: [Deathrite Shaman, Dryad Arbor, Phyrexian Tower]
  opponent:
    battlefield: ['Anafenza, the Foremost']
questions:
- available: you
  expect: {error: unsupported}
---
name: buried-or-not-1
players:
  you:
    battlefield: [Crypt of Agadeem, 4 Blood Pet]
  opponent:
    battlefield: ['Kalitas, Traitor of Ghet']
questions:
- available: you
  expect: {error: unsupported}
---
name: buried-or-not-2
players:
  you:
    battlefield: [Crypt of Agadeem, 4 Blood Pet]
  opponent:
    battlefield: [Leyline of the Void]
questions:
- available: you
  expect: {most: 5}
---
name: buried-or-not-3
players:
  you:
    battlefield: [Swamp, 4 Blood Pet]
  opponent:
    battlefield: ['Kalitas, Traitor of Ghet']
questions:
- available: you
  expect: {most: 5}
---
name: buried-or-not-4
players:
  you:
    battlefield: [Blood Pet]
  opponent:
    battlefield: ['Kalitas, Traitor of Ghet']
questions:
- cast: Bone Picker
  expect: {payable: false}
---
name: buried-or-not-5
players:
  you:
    battlefield: [Blood Pet, 3 Swamp]
  opponent:
    battlefield: ['Kalitas, Traitor of Ghet']
questions:
- cast: Bone Picker
  expect: {payable: true}
---
name: shielded-player-1
players:
  you:
    battlefield: [Prodigal Sorcerer]
  opponent:
    battlefield: [Leyline of Sanctity]
questions:
- activate: Prodigal Sorcerer
  targets: [opponent]
  expect: {legal: false}
---
name: shielded-player-2
players:
  you:
    battlefield: [Prodigal Sorcerer, Leyline of Sanctity]
  opponent: {}
questions:
- activate: Prodigal Sorcerer
  targets: [you]
  expect: {legal: true}
---
name: shielded-player-3
players:
  you:
    battlefield: [Prodigal Sorcerer, Ivory Mask]
  opponent: {}
questions:
- activate: Prodigal Sorcerer
  targets: [you]
  expect: {legal: false}
---
name: shielded-player-4
players:
  you:
    battlefield: [Prodigal Sorcerer, Ivory Mask]
  opponent: {}
questions:
- activate: Prodigal Sorcerer
  targets: [opponent]
  expect: {legal: true}
---
name: shielded-player-5
players:
  you:
    battlefield: [Prodigal Sorcerer]
  opponent:
    battlefield: ['Sigarda, Heron''s Grace']
questions:
- activate: Prodigal Sorcerer
  targets: [opponent]
  expect: {legal: false}
---
name: shielded-player-6
players:
  you:
    battlefield: [Prodigal Sorcerer]
  opponent:
    battlefield: [Absolute Virtue]
questions:
- activate: Prodigal Sorcerer
  targets: [opponent]
  expect: {error: unsupported}
---
name: shielded-player-7
players:
  you:
    battlefield: [Prodigal Sorcerer]
  opponent:
    battlefield: [Island]
    effects: [Veil of Summer]
questions:
- activate: Prodigal Sorcerer
  targets: [opponent]
  expect: {error: unsupported}
---
name: shielded-player-8
players:
  you:
    battlefield: [Zuran Orb, Forest, Rhox Faithmender]
  opponent: {}
questions:
- activate: Zuran Orb
  expect:
    life: {you: 24, opponent: 20}
