# Boards on which an effect on life totals bears on a payment. They are our own, and model-labelled from the rules.
name: life-on-the-way-1
players:
  you:
    battlefield: [Treasonous Ogre, Platinum Emperion, Ashnod's Altar]
    life: 9
  opponent: {}
questions:
- available: you
  expect: {most: 7}
---
name: life-on-the-way-2
players:
  you:
    battlefield: [Mana Confluence, Platinum Emperion, Phyrexian Tower]
  opponent: {}
questions:
- cast: Kolaghan's Command
  expect: {payable: true}
---
name: life-on-the-way-3
players:
  you:
    battlefield: [Platinum Emperion, Phyrexian Tower]
  opponent: {}
questions:
- cast: Dismember
  expect: {payable: true}
---
name: life-on-the-way-4
players:
  you:
    battlefield: [Platinum Emperion, Phyrexian Tower, Swamp]
  opponent: {}
questions:
- cast: Toxic Deluge
  x: 3
  expect: {payable: true}
---
name: life-on-the-way-5
players:
  you:
    battlefield: [Platinum Emperion, Viscera Seer, Mana Confluence]
  opponent: {}
questions:
- available: you
  expect: {most: 0}
---
name: life-on-the-way-6
players:
  you:
    battlefield: [Platinum Emperion, Swamp]
  opponent: {}
questions:
- cast: Dismember
  expect: {payable: false}
---
name: life-on-the-way-7
players:
  you:
    battlefield: [Platinum Emperion, Mana Confluence]
  opponent: {}
questions:
- pay: '{1}'
  expect: {payable: false}
---
name: life-on-the-way-8
players:
  you:
    battlefield: [Platinum Emperion, 'K''rrik, Son of Yawgmoth']
  opponent: {}
questions:
- cast: Sign in Blood
  expect: {payable: false}
---
name: life-on-the-way-9
players:
  you:
    battlefield: [Platinum Emperion, Greed, Swamp]
  opponent: {}
questions:
- activate: Greed
  expect: {legal: false}
---
name: life-on-the-way-10
players:
  you:
    battlefield: [Platinum Emperion, Greed, Phyrexian Tower]
  opponent: {}
questions:
- activate: Greed
  expect: {legal: true}
---
name: life-on-the-way-11
players:
  you:
    battlefield: [Platinum Emperion, Polluted Delta]
  opponent: {}
questions:
- activate: Polluted Delta
  expect: {legal: false}
---
name: life-on-the-way-12
players:
  you:
    battlefield: [Platinum Emperion, Treasonous Ogre]
  opponent: {}
questions:
- tap: Treasonous Ogre
  expect: {legal: false}
---
name: life-on-the-way-13
players:
  you:
    battlefield: [Platinum Emperion, Forest]
    effects: [Channel]
  opponent: {}
questions:
- available: you
  expect: {most: 1}
---
name: life-on-the-way-14
players:
  you:
    battlefield: [Platinum Emperion, Swamp]
  opponent: {}
questions:
- cast: Toxic Deluge
  x: 0
  expect: {payable: false}
---
name: life-on-the-way-15
players:
  you:
    battlefield: [Platinum Emperion, 3 Swamp]
  opponent: {}
questions:
- cast: Toxic Deluge
  x: 0
  expect: {payable: true}
---
name: life-on-the-way-16
players:
  you:
    battlefield: [Platinum Emperion, Ancient Tomb, Phyrexian Altar]
    life: 2
  opponent: {}
questions:
- cast: Dismember
  expect: {payable: true}
---
name: life-on-the-way-17
players:
  you:
    battlefield: [Platinum Emperion, Ancient Tomb, Voyaging Satyr]
    life: 2
  opponent: {}
questions:
- available: you
  expect: {most: 4}
---
name: life-on-the-way-18
players:
  you:
    battlefield: [Platinum Emperion, Forest, Voyaging Satyr, Overabundance]
    life: 1
  opponent: {}
questions:
- available: you
  expect: {most: 4}
---
name: life-on-the-way-19
players:
  you:
    battlefield: [Platinum Emperion, City of Brass]
    life: 1
  opponent: {}
questions:
- cast: Shock
  expect: {payable: true}
---
name: life-on-the-way-20
players:
  you:
    battlefield: [Furnace of Rath, Ancient Tomb]
    life: 5
  opponent: {}
questions:
- cast: Porcelain Legionnaire
  expect: {error: unsupported}
---
name: life-on-the-way-21
players:
  you:
    battlefield: [Furnace of Rath, Ancient Tomb, Voyaging Satyr]
    life: 3
  opponent: {}
questions:
- available: you
  expect: {error: unsupported}
---
name: life-on-the-way-22
players:
  you:
    battlefield: [Furnace of Rath, Ancient Tomb, Voyaging Satyr, Simic Growth Chamber]
  opponent: {}
questions:
- available: you
  expect: {most: 6}
---
name: life-on-the-way-23
players:
  you:
    battlefield: [Furnace of Rath, Ancient Tomb, Forest]
  opponent: {}
questions:
- available: you
  expect: {most: 3}
---
name: life-on-the-way-24
players:
  you:
    battlefield: [Furnace of Rath, Ancient Tomb, Forest]
  opponent: {}
questions:
- cast: Trained Armodon
  expect: {payable: false}
---
name: life-on-the-way-25
players:
  you:
    battlefield: [Ancient Tomb, Voyaging Satyr]
  opponent:
    battlefield: ['Torbran, Thane of Red Fell']
questions:
- available: you
  expect: {most: 4}
---
name: life-on-the-way-26
players:
  you:
    battlefield: [Ancient Tomb]
  opponent:
    battlefield: [Fiery Emancipation]
questions:
- cast: Porcelain Legionnaire
  expect: {payable: true}
---
name: life-on-the-way-27
players:
  you:
    battlefield: [Worship, Ancient Tomb, Voyaging Satyr]
    life: 2
  opponent: {}
questions:
- available: you
  expect: {error: unsupported}
---
name: life-on-the-way-28
players:
  you:
    battlefield: [Rhox Faithmender, Ancient Tomb]
  opponent: {}
questions:
- cast: Porcelain Legionnaire
  expect: {payable: true}
---
name: life-on-the-way-29
players:
  you:
    battlefield: [Pristine Talisman, Island]
    life: 1
  opponent: {}
questions:
- cast: Porcelain Legionnaire
  expect: {payable: true}
---
name: life-on-the-way-30
players:
  you:
    battlefield: [Pristine Talisman, Island]
    life: 1
  opponent:
    battlefield: ['Erebos, God of the Dead']
questions:
- cast: Porcelain Legionnaire
  expect: {payable: false}
---
name: life-on-the-way-31
players:
  you:
    battlefield: [Pristine Talisman, Boon Reflection]
    life: 2
  opponent: {}
questions:
- cast: Dismember
  expect: {error: unsupported}
---
name: life-on-the-way-32
players:
  you:
    battlefield: [Pristine Talisman, Boon Reflection, 2 Swamp]
    life: 2
  opponent: {}
questions:
- cast: Dismember
  expect: {payable: true}
---
name: life-on-the-way-33
players:
  you:
    battlefield: [Ancient Tomb]
    life: 5
  opponent:
    battlefield: [Bloodletter of Aclazotz]
questions:
- cast: Porcelain Legionnaire
  expect: {payable: true}
---
name: life-on-the-way-34
players:
  you:
    battlefield: [Furnace of Rath, Ancient Tomb]
    life: 6
  opponent: {}
questions:
- cast: Porcelain Legionnaire
  expect: {payable: true}
---
name: life-on-the-way-35
players:
  you:
    battlefield: [Pristine Talisman, Boon Reflection, Voltaic Key]
  opponent: {}
questions:
- available: you
  expect: {most: 1}
