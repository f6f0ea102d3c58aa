---
format: 1
name: Every key of a board
note: The cards are invented.
active_player: ann
teams:
- [ann, cy]
- [bo, di]
cards:
- name: Still Spring
  type_line: Land
  oracle_text: "{T}: Add {U}."
- name: Twin Spring
  type_line: Land
  oracle_text: "{T}: Add {W}{G}."
- name: Rust Veil
  mana_cost: "{2}"
  type_line: Enchantment
  oracle_text: "If a land is tapped for mana, it produces {R} instead of any other type."
- name: Deep Echo
  mana_cost: "{3}"
  type_line: Enchantment
  oracle_text: "If a land is tapped for mana, it produces {B} instead of any other type and amount."
- name: Tuning Stone
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: "As this artifact enters, choose a color.\n{T}: Add one mana of the chosen color."
- name: Echo Shell
  mana_cost: "{0}"
  type_line: Artifact
  oracle_text: "{T}: Add one mana of any of the exiled card's colors."
- name: Moss Charm
  mana_cost: "{G}"
  type_line: Enchantment — Aura
  oracle_text: "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {G}."
- name: Sudden Marsh
  mana_cost: "{B}"
  type_line: Instant
  oracle_text: Target land becomes a Swamp until end of turn.
- name: Fen Caller
  mana_cost: "{1}{G}"
  type_line: Legendary Creature — Elf
  power: 1
  toughness: 1
  color_indicator: [G]
  oracle_text: "{T}: Add {G}.\n{T}: Target land becomes an Island until end of turn."
- name: Slow Engine
  mana_cost: "{X}{1}"
  type_line: Artifact
  oracle_text: This artifact enters with X charge counters on it.
- name: Orla the Patient
  mana_cost: "{3}"
  type_line: Legendary Planeswalker — Orla
  loyalty: 3
  oracle_text: "+1: You gain 2 life."
players:
  ann:
    life: 24
    mana_pool: "{G}"
    commanders: [Fen Caller]
    this_turn: {lands_played: 1, spells_cast: 2}
    counters: {energy: 3}
    designations: [monarch]
    battlefield:
    - 2 Still Spring
    - {card: Twin Spring, id: twin, note: enchanted}
    - {card: Moss Charm, attached_to: twin, owner: bo}
    - card: Tuning Stone
      chosen: {color: R}
      counters: {charge: 2}
      tapped: true
    - card: Echo Shell
      exiled: [Sudden Marsh]
    - card: Fen Caller
      id: caller
      summoning_sick: true
      status: [attacking]
    - Orla the Patient
    hand: [Slow Engine]
    graveyard:
    - {card: Sudden Marsh, count: 2}
    exile: [Rust Veil]
  cy:
    battlefield:
    - {card: Still Spring, id: marsh, timestamp: 1}
    - {card: Still Spring, id: isle, timestamp: 2}
    - {card: Slow Engine, id: double, copy_of: Twin Spring, token: true, entered_this_turn: true}
    - {card: Fen Caller, id: hidden, face_down: true}
  bo:
    effects:
    - {card: Sudden Marsh, target: marsh, timestamp: 3}
    - {card: Fen Caller, ability: 1, source: none, target: isle, timestamp: 4}
  di: {}
questions:
- could_produce: marsh
  expect:
    types: [B]
- could_produce: double
  expect:
    types: [W, G]
- could_produce: hidden
  expect:
    types: []
- could_produce: Echo Shell
  expect:
    types: [B]
- could_produce: Tuning Stone
  expect:
    types: [R]
- orderings: twin
  limit: 2
  expect:
    outcomes:
    - "{W}{G}"
    count: 1
    order_changes_mana: false
    order_changes_types: false
- tap: twin
  ability: 1
  expect:
    legal: true
    outcomes:
    - "{W}{G}{G}"
    tapped_for_mana: true
    triggered: [Moss Charm]
- tap: caller
  expect:
    legal: false
    outcomes: []
    tapped_for_mana: false
    triggered: []
- activate: Orla the Patient
  ability: "+1"
  expect:
    legal: true
    total_costs:
    - "{0}"
    life: {ann: 26, cy: 26, bo: 30, di: 30}
- cast: Slow Engine
  x: 2
  by: ann
  expect:
    total_costs:
    - "{3}"
    mana_value: 3
    payable: true
    max_x: 6
- enters: Slow Engine
  x: 2
  expect:
    x: 2
    permanent_x: 0
    mana_value: 1
    counters: {charge: 2}
