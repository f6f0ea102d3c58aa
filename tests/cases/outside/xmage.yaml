# Boards restated from XMage's tests (magefree/mage bb9895f9): facts only. `payable`, `legal` and the mana made follow the test;
# `total_costs` and full `outcomes` are model-labelled from the rules.
name: conditional-mana--not-allowed-use
note: ConditionalManaTest.testNotAllowedUse.
players:
  alice:
    battlefield: [2 Pillar of the Paruns]
  bob:
    battlefield: []
questions:
- cast: Silvercoat Lion
  expect: {payable: false}
---
name: conditional-mana--working-with-reflecting-pool-types
note: ConditionalManaTest.testWorkingWithReflectingPool. The test leaves the creature type to the engine.
players:
  alice:
    battlefield:
    - {card: Cavern of Souls, chosen: any}
    - Reflecting Pool
    - Upwelling
  bob:
    battlefield: []
questions:
- could_produce: Reflecting Pool
  expect:
    types: [W, U, B, R, G, C]
---
name: conditional-mana--working-with-reflecting-pool2
note: ConditionalManaTest.testWorkingWithReflectingPool2.
players:
  alice:
    battlefield: [Reflecting Pool, Sliver Hive]
  bob:
    battlefield: []
questions:
- cast: Silvercoat Lion
  expect: {payable: true}
---
name: conditional-mana--rosheen-meanderer-using-ability
note: ConditionalManaTest.testRosheenMeandererUsingAbility.
players:
  alice:
    battlefield:
    - Rosheen Meanderer
    - Candelabra of Tawnos
    - {card: Island, count: 4, tapped: true}
  bob:
    battlefield: []
questions:
- activate: Candelabra of Tawnos
  x: 4
  expect:
    legal: true
    total_costs: ['4']
---
name: conditional-mana--cultivator-drone-colorless-spell
note: ConditionalManaTest.CultivatorDroneColorlessSpell.
players:
  alice:
    battlefield: [Cultivator Drone, Silvercoat Lion, Plains]
  bob:
    battlefield: []
questions:
- cast: Spatial Contortion
  expect: {payable: true}
---
name: conditional-mana--cultivator-drone-colorless-ability
note: ConditionalManaTest.CultivatorDroneColorlessAbility.
players:
  alice:
    battlefield: [Cultivator Drone, Wastes, Endbringer]
  bob:
    battlefield: []
questions:
- activate: Endbringer
  ability: 3
  expect:
    legal: true
    total_costs: [CC]
---
name: conditional-mana--empowered-autogenerator-adds-count-with-mana
note: ConditionalManaTest.EmpoweredAutogeneratorAddsCountWithMana.
players:
  alice:
    battlefield: [Empowered Autogenerator]
  bob:
    battlefield: []
questions:
- cast: Lightning Bolt
  expect: {payable: true}
- tap: Empowered Autogenerator
  expect:
    outcomes: [W, U, B, R, G]
---
name: conditional-mana--dictate-of-karametra-manual-pay
note: ConditionalManaTest.DictateOfKarametra_ManualPay.
players:
  alice:
    battlefield: [Dictate of Karametra, 2 Mountain]
  bob:
    battlefield: []
questions:
- tap: Mountain
  expect:
    outcomes: [RR]
- cast: Precision Bolt
  expect: {payable: true}
---
name: conditional-mana--jegantha-yes2
note: ConditionalManaTest.testJeganthaYes2.
players:
  alice:
    battlefield: ['Jegantha, the Wellspring', 2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Honden of Infinite Rage
  expect: {payable: true}
---
name: conditional-mana--jegantha-no
note: ConditionalManaTest.testJeganthaNo.
players:
  alice:
    battlefield: ['Jegantha, the Wellspring', Plains]
  bob:
    battlefield: []
questions:
- cast: Lost Auramancers
  expect: {payable: false}
---
name: cryptic-trilobite--use
note: CrypticTrilobiteTest.testUse.
players:
  alice:
    battlefield:
    - {card: Swamp, count: 10, tapped: true}
    - card: Cryptic Trilobite
      counters: {+1/+1: 5}
      entered_this_turn: true
    - Deathknell Kami
  bob:
    battlefield: []
questions:
- activate: Deathknell Kami
  expect:
    legal: true
    total_costs: ['2']
---
name: cryptic-trilobite--cant-use
note: CrypticTrilobiteTest.testCantUse.
players:
  alice:
    battlefield:
    - {card: Swamp, count: 10, tapped: true}
    - card: Cryptic Trilobite
      counters: {+1/+1: 5}
      entered_this_turn: true
  bob:
    battlefield: []
questions:
- cast: Aegis Automaton
  expect: {payable: false}
---
name: eldrazi-temple--with-damping-sphere
note: EldraziTempleTest.TestWithDampingSphere.
players:
  alice:
    battlefield: [Eldrazi Temple, 3 Mountain]
  bob:
    battlefield: [Damping Sphere]
questions:
- cast: Barrage Tyrant
  expect: {payable: false}
---
name: eldrazi-temple--use-of-unconditional-mana
note: EldraziTempleTest.TestUseOfUnconditionalMana.
players:
  alice:
    battlefield: [Eldrazi Temple, 2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Abzan Banner
  expect: {payable: true}
---
name: river-of-tears--blue-in-second-turn
note: RiverOfTearsTest.testBlueInSecondTurn.
players:
  alice:
    battlefield: [River of Tears]
  bob:
    battlefield: []
questions:
- cast: Aven Envoy
  expect: {payable: true}
- tap: River of Tears
  expect:
    outcomes: [U]
---
name: crypt-ghast--normal
note: CryptGhastTest.TestNormal.
players:
  alice:
    battlefield: [Crypt Ghast, Swamp, Badlands]
  bob:
    battlefield: []
questions:
- cast: Erebos's Titan
  expect: {payable: true}
- tap: Badlands
  expect:
    outcomes: [BB, BR]
---
name: extraplanar-lens--add-snow-mana
note: ExtraplanarLensTest.add_snow_mana. The tapped lands are left out.
players:
  alice:
    battlefield:
    - card: Extraplanar Lens
      exiled: [Snow-Covered Forest]
    - 6 Snow-Covered Forest
  bob:
    battlefield: []
questions:
- tap: Snow-Covered Forest
  expect:
    outcomes: [GG]
---
name: extraplanar-lens--add-regular-mana
note: ExtraplanarLensTest.add_regular_mana. The tapped lands are left out.
players:
  alice:
    battlefield:
    - card: Extraplanar Lens
      exiled: [Forest]
    - 6 Forest
  bob:
    battlefield: []
questions:
- tap: Forest
  expect:
    outcomes: [GG]
---
name: limit-per-turn--limit-once-per-turn
note: LimitPerTurnTest.test_LimitOncePerTurn. The state after one use cannot be stated.
players:
  alice:
    battlefield: [Shire Scarecrow, 2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Elite Vanguard
  expect: {payable: true}
- cast: Raging Goblin
  expect: {payable: true}
---
name: limit-per-turn--multiple-scarecrows
note: LimitPerTurnTest.test_MultipleScarecrows.
players:
  alice:
    battlefield: [3 Shire Scarecrow, 5 Swamp]
  bob:
    battlefield: []
questions:
- cast: Boggart Ram-Gang
  expect: {payable: true}
- cast: Deus of Calamity
  expect: {payable: false}
---
name: phyrexian-mana--krrik-only-usable-by-controller
note: PhyrexianManaTest.testKrrikOnlyUsableByController.
players:
  alice:
    battlefield: ['K''rrik, Son of Yawgmoth']
  bob:
    battlefield: []
questions:
- cast: Banehound
  expect: {payable: true}
- cast: Banehound
  by: bob
  expect: {payable: false}
---
name: phyrexian-mana--krrik-triggered-ability
note: PhyrexianManaTest.testKrrikTriggeredAbility.
players:
  alice:
    battlefield: [4 Swamp, 'K''rrik, Son of Yawgmoth']
  bob:
    battlefield: [Swamp]
questions:
- cast: Crypt Ghast
  expect: {payable: true}
---
name: phyrexian-mana--krrik-trinisphere-post-pay
note: PhyrexianManaTest.testKrrikTrinispherePostPay. The test ends with one Swamp tapped, so the other two are withheld here.
players:
  alice:
    battlefield:
    - Swamp
    - {card: Swamp, count: 2, tapped: true}
    - K'rrik, Son of Yawgmoth
    - Trinisphere
  bob:
    battlefield: [Swamp, Banehound]
questions:
- cast: Dismember
  expect: {payable: true}
---
name: phyrexian-mana--player-effect-not-usable-if-krrik-not-on-battlefield
note: PhyrexianManaTest.testPlayerEffectNotUsableIfKrrikNotOnBattlefield.
players:
  alice:
    battlefield: []
    graveyard: ['K''rrik, Son of Yawgmoth']
  bob:
    battlefield: []
questions:
- cast: Banehound
  expect: {payable: false}
---
name: chandras-embercat--can-cast-chandra-planeswalker-with-mana
note: ChandrasEmbercatTest.testCanCastChandraPlaneswalkerWithMana.
players:
  alice:
    battlefield: [3 Plains, Chandra's Embercat]
  bob:
    battlefield: []
questions:
- cast: Chandra, Novice Pyromancer
  expect: {payable: true}
---
name: chandras-embercat--cant-cast-non-chandra-planeswalker-with-mana
note: ChandrasEmbercatTest.testCantCastNonChandraPlaneswalkerWithMana.
players:
  alice:
    battlefield: [3 Island, Chandra's Embercat]
  bob:
    battlefield: []
questions:
- cast: Jace, the Mind Sculptor
  expect: {payable: false}
---
name: hybrid-mana--cast-reaper-king-mono-hybrid
note: HybridManaTest.testCastReaperKingMonoHybrid.
players:
  alice:
    battlefield: [Island, Mountain, Forest, Swamp, Plains]
  bob:
    battlefield: []
questions:
- cast: Reaper King
  expect: {payable: true}
---
name: monohybrid-mana-pay--pay-monohybrid-mana-generic-part-any-unlock-order
note: MonohybridManaPayTest.test_PayMonohybridMana_GenericPart_AnyUnlockOrder.
players:
  alice:
    battlefield: [5 Island, Swamp, Forest]
  bob:
    battlefield: []
questions:
- cast: Reaper King
  expect: {payable: true}
---
name: leyline-of-abundance--opponents-mana-creatures
note: LeylineOfAbundanceTest.testOpponentsManaCreatures.
players:
  alice:
    battlefield: [Upwelling, Leyline of Abundance]
  bob:
    battlefield: [Llanowar Elves, Leyline of Abundance]
questions:
- tap: Llanowar Elves
  expect:
    outcomes: [GG]
---
name: mana-flare--island
note: ManaFlareTest.testIsland.
players:
  alice:
    battlefield: [Mana Flare, Island]
  bob:
    battlefield: []
questions:
- cast: Vedalken Mastermind
  expect: {payable: true}
---
name: add-mana-of-any-type-produced--river-of-tears
note: AddManaOfAnyTypeProducedTest.testRiverOfTears.
players:
  alice:
    battlefield: ['Vorinclex, Voice of Hunger', River of Tears]
  bob:
    battlefield: []
questions:
- cast: Vedalken Mastermind
  expect: {payable: true}
- tap: River of Tears
  expect:
    outcomes: [UU]
---
name: add-mana-of-any-type-produced--gemstone-cavern
note: AddManaOfAnyTypeProducedTest.testGemstoneCavern.
players:
  alice:
    battlefield:
    - Vorinclex, Voice of Hunger
    - card: Gemstone Caverns
      counters: {luck: 1}
  bob:
    battlefield: []
questions:
- cast: Silvercoat Lion
  expect: {payable: true}
---
name: add-mana-of-any-type-produced--choose-color-red
note: AddManaOfAnyTypeProducedTest.testChooseColorRed.
players:
  alice:
    battlefield: ['Kinnan, Bonder Prodigy', Wastes, Gruul Signet]
  bob:
    battlefield: []
questions:
- cast: Massive Raid
  expect: {payable: true}
- tap: Gruul Signet
  expect:
    outcomes: [RRG, RGG]
---
name: add-mana-of-any-type-produced--choose-color-green
note: AddManaOfAnyTypeProducedTest.testChooseColorGreen.
players:
  alice:
    battlefield: ['Kinnan, Bonder Prodigy', Wastes, Gruul Signet]
  bob:
    battlefield: []
questions:
- cast: Hail Storm
  expect: {payable: true}
---
name: rosheen-meanderer-mana-x--simple-kicker
note: RosheenMeandererManaXTest.test_SimpleKicker.
players:
  alice:
    battlefield: [8 Forest]
  bob:
    battlefield: []
questions:
- cast: Verdeloth the Ancient
  kicked: true
  x: 2
  expect:
    payable: true
    total_costs: [6GG]
---
name: rosheen-meanderer-mana-x--kicker-with-xmana
note: RosheenMeandererManaXTest.test_KickerWithXMana.
players:
  alice:
    battlefield: [6 Forest, Rosheen Meanderer]
  bob:
    battlefield: []
questions:
- cast: Verdeloth the Ancient
  kicked: true
  x: 2
  expect:
    payable: true
    total_costs: [6GG]
---
name: infinite-mana-usages--energy-refractor-single-add-to-pool
note: InfiniteManaUsagesTest.test_EnergyRefractor_Single_AddToPool.
players:
  alice:
    battlefield: [Energy Refractor, 2 Mountain]
  bob:
    battlefield: []
questions:
- tap: Energy Refractor
  expect:
    outcomes: [W, U, B, R, G]
    legal: true
---
name: infinite-mana-usages--energy-refractor-multiple-add-to-pool
note: InfiniteManaUsagesTest.test_EnergyRefractor_Multiple_AddToPool.
players:
  alice:
    battlefield: [20 Energy Refractor, 40 Mountain]
  bob:
    battlefield: []
questions:
- tap: Energy Refractor
  expect:
    outcomes: [W, U, B, R, G]
    legal: true
---
name: spend-mana-as-though-it-were-mana-of-any-color--celestial-dawn
note: SpendManaAsThoughItWereManaOfAnyColorTest.testCelestialDawn.
players:
  alice:
    battlefield:
    - 8 Mountain
    - Celestial Dawn
    - card: Black Market
      counters: {charge: 1}
    mana_pool: '{B}'
  bob:
    battlefield: []
questions:
- cast: Darksteel Forge
  expect: {payable: true}
---
name: spend-mana-as-though-it-were-mana-of-any-color--celestial-dawn-any
note: SpendManaAsThoughItWereManaOfAnyColorTest.testCelestialDawnAny.
players:
  alice:
    battlefield: [2 Mountain, Celestial Dawn]
  bob:
    battlefield: []
questions:
- cast: Vedalken Mastermind
  expect: {payable: true}
---
name: add-mana-any-combination--orcish-lumberjack
note: AddManaAnyCombinationTest.testOrcishLumberjack.
players:
  alice:
    battlefield: [Orcish Lumberjack, Forest]
  bob:
    battlefield: []
questions:
- cast: Living Twister
  expect: {payable: true}
- tap: Orcish Lumberjack
  expect:
    outcomes: [RRR, RRG, RGG, GGG]
---
name: nykthos-shrine-to-nyx--normal-use
note: NykthosShrineToNyxTest.testNormalUse.
players:
  alice:
    battlefield: [2 Forest, 'Nykthos, Shrine to Nyx', Kiora's Follower, 2 Kalonian Tusker, 'Omnath, Locus of Mana']
  bob:
    battlefield: []
questions:
- tap: Nykthos, Shrine to Nyx
  ability: 2
  expect:
    legal: true
    outcomes: [GGGGGG, U, '']
---
name: nykthos-shrine-to-nyx--nykthos-devotion-accurate
note: NykthosShrineToNyxTest.testNykthosDevotionAccurate.
players:
  alice:
    battlefield: ['Nykthos, Shrine to Nyx', Stronghold Assassin, Graf Harvest, 'Erebos, God of the Dead', 2 Wastes]
  bob:
    battlefield: []
questions:
- cast: Phyrexian Obliterator
  expect: {payable: true}
---
name: forbidden-orchard--spirit-creation
note: ForbiddenOrchardTest.testSpiritCreation.
players:
  alice:
    battlefield: [Mountain, Forbidden Orchard]
  bob:
    battlefield: []
questions:
- cast: Silvercoat Lion
  expect: {payable: true}
---
name: spend-only-mana-produced-by--try-to-cast-imperiosaur
note: SpendOnlyManaProducedByTest.tryToCastImperiosaur.
players:
  alice:
    battlefield: [4 Tree of Tales]
  bob:
    battlefield: []
questions:
- cast: Imperiosaur
  expect: {payable: false}
---
name: spend-only-mana-produced-by--try-to-cast-imperiosaur-again
note: SpendOnlyManaProducedByTest.tryToCastImperiosaurAgain.
players:
  alice:
    battlefield: [Elvish Mystic, 3 Forest]
  bob:
    battlefield: []
questions:
- cast: Imperiosaur
  expect: {payable: false}
---
name: spend-only-mana-produced-by--try-to-cast-myr-superion
note: SpendOnlyManaProducedByTest.tryToCastMyrSuperion.
players:
  alice:
    battlefield: [2 Wastes]
  bob:
    battlefield: []
questions:
- cast: Myr Superion
  expect: {payable: false}
---
name: spend-only-mana-produced-by--cast-myr-superion
note: SpendOnlyManaProducedByTest.castMyrSuperion.
players:
  alice:
    battlefield: [Palladium Myr]
  bob:
    battlefield: []
questions:
- cast: Myr Superion
  expect: {payable: true}
---
name: spend-only-mana-produced-by--try-to-cast-myr-superion-with-convoke
note: SpendOnlyManaProducedByTest.tryToCastMyrSuperionWithConvoke.
players:
  alice:
    battlefield: [Island, Chief Engineer]
  bob:
    battlefield: []
questions:
- cast: Myr Superion
  expect: {payable: false}
---
name: mana-reflection--generates-correct-mana-from-marwyn
note: ManaReflectionTest.generatesCorrectManaFromMarwyn.
players:
  alice:
    battlefield:
    - Mana Reflection
    - card: Marwyn, the Nurturer
      counters: {+1/+1: 2}
    - Upwelling
  bob:
    battlefield: []
questions:
- tap: Marwyn, the Nurturer
  expect:
    outcomes: [GGGGGG]
---
name: mana-reflection--generates-correct-mana-from-gemstone-caverns
note: ManaReflectionTest.generatesCorrectManaFromGemstoneCaverns.
players:
  alice:
    battlefield:
    - Mana Reflection
    - card: Gemstone Caverns
      counters: {luck: 1}
    - Upwelling
  bob:
    battlefield: []
questions:
- tap: Gemstone Caverns
  expect:
    outcomes: [WW, UU, BB, RR, GG]
---
name: mana-reflection--mana-reflection-with-havenwood-battleground-test
note: ManaReflectionTest.ManaReflectionWithHavenwoodBattlegroundTest.
players:
  alice:
    battlefield: [Mana Reflection, Havenwood Battleground, Upwelling]
  bob:
    battlefield: []
questions:
- tap: Havenwood Battleground
  ability: 2
  expect:
    outcomes: [GGGG]
---
name: reflecting-pool--triggered-mana-ability
note: ReflectingPoolTest.testTriggeredManaAbility.
players:
  alice:
    battlefield:
    - Reflecting Pool
    - {card: Crumbling Vestige, tapped: true, entered_this_turn: true}
    mana_pool: '{R}'
  bob:
    battlefield: []
questions:
- cast: Lightning Bolt
  expect: {payable: true}
---
name: reflecting-pool--reflecting-pool-give-non-mana2
note: ReflectingPoolTest.testReflectingPoolGiveNonMana2.
players:
  alice:
    battlefield: [2 Reflecting Pool]
  bob:
    battlefield: []
questions:
- could_produce: Reflecting Pool
  expect:
    types: []
- cast: Augmenting Automaton
  expect: {payable: false}
---
name: reflecting-pool--reflecting-pool-give-basic-mana-need
note: ReflectingPoolTest.testReflectingPoolGiveBasicManaNeed.
players:
  alice:
    battlefield: [Forest, Reflecting Pool]
  bob:
    battlefield: []
questions:
- cast: Balduvian Bears
  expect: {payable: true}
---
name: reflecting-pool--reflecting-pool-any-mana-need-without-condition
note: ReflectingPoolTest.testReflectingPoolAnyManaNeedWithoutCondition.
players:
  alice:
    battlefield: [2 Plains, City of Brass, Reflecting Pool, Upwelling]
  bob:
    battlefield: []
questions:
- cast: Razorclaw Bear
  expect: {payable: true}
---
name: reflecting-pool--with-different-lands
note: ReflectingPoolTest.testWithDifferentLands.
players:
  alice:
    battlefield: [Silvercoat Lion, Reflecting Pool, Exotic Orchard, Forest]
  bob:
    battlefield: [Exotic Orchard, Plains]
questions:
- could_produce: Reflecting Pool
  expect:
    types: [W, G]
- could_produce: alice/Exotic Orchard
  expect:
    types: [W, G]
- could_produce: bob/Exotic Orchard
  expect:
    types: [W, G]
---
name: naga-vitalist--naga-vitalist-gift-of-paradises-land-can-give-any-color-to-naga-same-step1
note: NagaVitalistTest.nagaVitalist_GiftOfParadisesLandCanGiveAnyColorToNaga_SameStep1.
players:
  alice:
    battlefield:
    - Upwelling
    - {card: Forest, count: 3, tapped: true}
    - Swamp
    - Naga Vitalist
    - {card: Gift of Paradise, attached_to: Swamp}
  bob:
    battlefield: []
questions:
- tap: Naga Vitalist
  expect:
    outcomes: [W, U, B, R, G]
---
name: doubling-cube--doubling-cube-eldrazi-temple
note: DoublingCubeTest.test_DoublingCubeEldraziTemple. The pool cannot hold restricted mana, so only the activation is asked.
players:
  alice:
    battlefield:
    - {card: Eldrazi Temple, tapped: true}
    - 3 Forest
    - Doubling Cube
    - Upwelling
    mana_pool: '{C}{C}'
  bob:
    battlefield: []
questions:
- activate: Doubling Cube
  expect:
    legal: true
    total_costs: ['3']
---
name: mana-options--fetid-heath
note: ManaOptionsTest.testFetidHeath. The spell is added to probe the option {B}{B}.
players:
  alice:
    battlefield: [Fetid Heath, Plains]
  bob:
    battlefield: []
questions:
- tap: Fetid Heath
  expect:
    outcomes: [C, WW, WB, BB]
- cast: Nantuko Shade
  expect: {payable: true}
---
name: tapped-for-mana-related--cradle-with-wild-growth-no-creatures
note: TappedForManaRelatedTest.TestCradleWithWildGrowthNoCreatures. XMage asserts {G}{G}. The Cradle produces nothing, so the Aura does not trigger
  (106.12a). The spell is added as a probe.
players:
  alice:
    battlefield:
    - Gaea's Cradle
    - Forest
    - {card: Wild Growth, attached_to: Gaea's Cradle}
  bob:
    battlefield: []
questions:
- cast: Kalonian Tusker
  expect: {payable: false}
---
name: mizzix-of-the-izmagnus--spells-fixed-cost
note: MizzixOfTheIzmagnusTest.testSpellsFixedCost.
players:
  alice:
    battlefield:
    - Mountain
    - {card: Mountain, tapped: true}
    - Mizzix of the Izmagnus
    counters: {experience: 1}
  bob:
    battlefield: []
questions:
- cast: Incinerate
  expect:
    payable: true
    total_costs: [R]
---
name: mizzix-of-the-izmagnus--spells-variable-cost
note: MizzixOfTheIzmagnusTest.testSpellsVariableCost.
players:
  alice:
    battlefield:
    - 2 Mountain
    - {card: Mountain, count: 2, tapped: true}
    - Mizzix of the Izmagnus
    counters: {experience: 1}
  bob:
    battlefield: []
questions:
- cast: Blaze
  x: 2
  expect:
    payable: true
    total_costs: [1R]
    max_x: 2
---
name: mizzix-of-the-izmagnus--reduce-flashback-costs
note: MizzixOfTheIzmagnusTest.testReduceFlashbackCosts.
players:
  alice:
    battlefield:
    - 3 Mountain
    - {card: Mountain, tapped: true}
    - Mizzix of the Izmagnus
    counters: {experience: 1}
    graveyard: [Engulfing Flames]
  bob:
    battlefield: []
questions:
- cast: Engulfing Flames
  from: graveyard
  alternative: flashback
  expect:
    payable: true
    total_costs: [2R]
---
name: defense-grid--cost-increase
note: DefenseGridTest.testCostIncrease.
players:
  alice:
    battlefield:
    - {card: Mountain, count: 3, tapped: true}
    - Defense Grid
    this_turn: {spells_cast: 3}
  bob:
    battlefield: [3 Island]
questions:
- cast: Mindbreak Trap
  by: bob
  alternative: other
  expect:
    payable: true
    total_costs: ['3']
---
name: karador-ghost-chieftain--cast-reduced-seven
note: KaradorGhostChieftainTest.castReducedSeven.
players:
  alice:
    battlefield: [Swamp, Forest, Plains]
    graveyard: [7 Silvercoat Lion]
  bob:
    battlefield: []
questions:
- cast: Karador, Ghost Chieftain
  expect:
    payable: true
    total_costs: [WBG]
---
name: cost-modification--card
note: CostModificationTest.testCard.
players:
  alice:
    battlefield: [Helm of Awakening, 'Thalia, Guardian of Thraben', Mountain]
  bob:
    battlefield: []
questions:
- cast: Lightning Bolt
  expect:
    payable: true
    total_costs: [R]
---
name: cost-modification--card-trinisphere-phyrexian-mana
note: CostModificationTest.testCardTrinispherePhyrexianMana.
players:
  alice:
    battlefield: [2 Plains]
  bob:
    battlefield: [Trinisphere]
questions:
- cast: Gitaxian Probe
  expect:
    payable: false
    total_costs: [2U, '3']
---
name: cost-modification--cost-reduction-with-mana-source-restriction-working
note: CostModificationTest.testCostReductionWithManaSourceRestrictionWorking.
players:
  alice:
    battlefield: [Etherium Sculptor, Llanowar Elves]
  bob:
    battlefield: []
questions:
- cast: Myr Superion
  expect:
    payable: true
    total_costs: ['1']
---
name: cost-modification--cost-reduction-for-pyretic-ritual-a
note: CostModificationTest.testCostReductionForPyreticRitual.
players:
  alice:
    battlefield: [Goblin Electromancer, Mountain]
  bob:
    battlefield: []
questions:
- cast: Pyretic Ritual
  expect:
    payable: true
    total_costs: [R]
---
name: cost-modification--cost-reduction-for-pyretic-ritual-b
note: CostModificationTest.testCostReductionForPyreticRitual.
players:
  alice:
    battlefield:
    - Goblin Electromancer
    - {card: Mountain, tapped: true}
    mana_pool: '{R}{R}{R}'
  bob:
    battlefield: []
questions:
- cast: Fated Conflagration
  expect:
    payable: true
    total_costs: [RRR]
---
name: cost-modification--reduce-cost-to-cast-zoetic-cavern
note: CostModificationTest.ReduceCostToCastZoeticCavern. A face-down spell is a creature and no land (702.37c).
players:
  alice:
    battlefield:
    - card: Animar, Soul of Elements
      counters: {+1/+1: 2}
    - 3 Plains
    - {card: Plains, count: 3, tapped: true}
    - 2 Silvercoat Lion
  bob:
    battlefield: []
questions:
- cast: Zoetic Cavern
  alternative: morph
  expect:
    payable: true
    total_costs: ['1']
---
name: cost-modification--animar-soul-of-elements-test
note: CostModificationTest.AnimarSoulOfElementsTest.
players:
  alice:
    battlefield:
    - card: Animar, Soul of Elements
      counters: {+1/+1: 1}
    - Plains
    - {card: Plains, count: 2, tapped: true}
    - Silvercoat Lion
  bob:
    battlefield: []
questions:
- cast: Silvercoat Lion
  expect:
    payable: true
    total_costs: [W]
---
name: cost-modification--that-target-source-effect-boreal-elemental
note: CostModificationTest.test_ThatTargetSourceEffect_BorealElemental.
players:
  alice:
    battlefield:
    - Mountain
    - {card: Forest, count: 2, tapped: true}
    - Grizzly Bears
  bob:
    battlefield: [Boreal Elemental]
questions:
- cast: Engulfing Flames
  targets: [Boreal Elemental]
  expect:
    payable: false
    total_costs: [2R]
- cast: Engulfing Flames
  targets: [Grizzly Bears]
  expect:
    payable: true
    total_costs: [R]
---
name: cost-modification--that-target-enchanted-player-infectious-curse
note: CostModificationTest.test_ThatTargetEnchantedPlayer_InfectiousCurse.
players:
  alice:
    battlefield:
    - Mountain
    - {card: Infectious Curse, attached_to: bob}
  bob:
    battlefield: []
questions:
- cast: Grapeshot
  targets: [bob]
  expect:
    payable: true
    total_costs: [R]
---
name: cost-modification--planeswalker-loyalty-cost-modification-multiple-before
note: CostModificationTest.test_PlaneswalkerLoyalty_CostModification_Multiple.
players:
  alice:
    battlefield: [Carth the Lion, Vivien Reid, 8 Island]
  bob:
    battlefield: []
questions:
- activate: Vivien Reid
  ability: '-8'
  expect: {legal: false}
---
name: cost-modification--planeswalker-loyalty-cost-modification-multiple-after
note: CostModificationTest.test_PlaneswalkerLoyalty_CostModification_Multiple.
players:
  alice:
    battlefield:
    - Carth the Lion
    - Vivien Reid
    - {card: Island, count: 8, tapped: true}
    - card: Spark Double
      count: 2
      copy_of: Carth the Lion
      counters: {+1/+1: 1}
  bob:
    battlefield: []
questions:
- activate: Vivien Reid
  ability: '-8'
  expect: {legal: true}
---
name: fluctuator--fluctuator-reduced-by2
note: FluctuatorTest.testFluctuatorReducedBy2.
players:
  alice:
    battlefield: [Fluctuator, Plains]
    hand: [Akroma's Vengeance]
  bob:
    battlefield: []
questions:
- activate: Akroma's Vengeance
  expect:
    legal: true
    total_costs: ['1']
---
name: fluctuator--two-fluctuators-reduce-by4
note: FluctuatorTest.testTwoFluctuatorsReduceBy4.
players:
  alice:
    battlefield: [2 Fluctuator]
    hand: [Akroma's Vengeance]
  bob:
    battlefield: []
questions:
- activate: Akroma's Vengeance
  expect:
    legal: true
    total_costs: ['0']
---
name: battlefield-thaumaturge--single-target-reduction
note: BattlefieldThaumaturgeTest.testSingleTargetReduction.
players:
  alice:
    battlefield: [Battlefield Thaumaturge, Mountain, Island]
  bob:
    battlefield: [Akroan Skyguard]
questions:
- cast: Lightning Strike
  targets: [Akroan Skyguard]
  expect:
    payable: true
    total_costs: [R]
---
name: battlefield-thaumaturge--strive-targeting-reduction1
note: BattlefieldThaumaturgeTest.testStriveTargetingReduction1.
players:
  alice:
    battlefield: [Battlefield Thaumaturge, 3 Swamp, 4 Forest, Pharika's Chosen]
  bob:
    battlefield: [Battlewise Hoplite]
questions:
- cast: Silence the Believers
  targets: [Pharika's Chosen, Battlewise Hoplite]
  expect:
    payable: true
    total_costs: [2BBB]
---
name: battlefield-thaumaturge--variable-cost-reduction
note: BattlefieldThaumaturgeTest.testVariableCostReduction.
players:
  alice:
    battlefield: [Battlefield Thaumaturge, 2 Island, 4 Plains]
  bob:
    battlefield: [Fleecemane Lion, Sedge Scorpion, Boon Satyr, Bronze Sable]
questions:
- cast: Curse of the Swine
  x: 4
  targets: [Fleecemane Lion, Sedge Scorpion, Boon Satyr, Bronze Sable]
  expect:
    payable: true
    total_costs: [UU]
---
name: battlefield-thaumaturge--mutiple-target-reduction
note: BattlefieldThaumaturgeTest.testMutipleTargetReduction.
players:
  alice:
    battlefield: [2 Mountain, 4 Swamp, Battlefield Thaumaturge, Sedge Scorpion, Boon Satyr]
  bob:
    battlefield: [Agent of Horizons, Blood-Toll Harpy, Anvilwrought Raptor]
questions:
- cast: Descent of the Dragons
  targets: [Battlefield Thaumaturge, Sedge Scorpion, Boon Satyr, Agent of Horizons, Blood-Toll Harpy, Anvilwrought Raptor]
  expect:
    payable: true
    total_costs: [RR]
---
name: battlefield-thaumaturge--target-with-aura
note: BattlefieldThaumaturgeTest.testTargetWithAura.
players:
  alice:
    battlefield: [Battlefield Thaumaturge, 5 Plains]
  bob:
    battlefield: []
questions:
- cast: Spectra Ward
  targets: [Battlefield Thaumaturge]
  expect:
    payable: true
    total_costs: [3WW]
---
name: cost-reduce-with-condition--price-of-fame-normal
note: CostReduceWithConditionTest.test_PriceOfFame_Normal.
players:
  alice:
    battlefield: [4 Swamp]
  bob:
    battlefield: [Balduvian Bears]
questions:
- cast: Price of Fame
  targets: [Balduvian Bears]
  expect:
    payable: true
    total_costs: [3B]
---
name: heartstone--sigil-tracer
note: HeartstoneTest.testSigilTracer.
players:
  alice:
    battlefield: [2 Island, Sigil Tracer, Heartstone, Fugitive Wizard]
  bob:
    battlefield: []
questions:
- activate: Sigil Tracer
  expect:
    legal: true
    total_costs: [U]
---
name: arcane-melee--on-battlefield
note: ArcaneMeleeTest.testOnBattlefield.
players:
  alice:
    battlefield: [4 Island, Arcane Melee]
  bob:
    battlefield: []
questions:
- cast: Flow of Ideas
  expect:
    payable: true
    total_costs: [3U]
---
name: arcane-melee--multi-arcane-melee
note: ArcaneMeleeTest.testMultiArcaneMelee.
players:
  alice:
    battlefield: [Island, 3 Arcane Melee]
  bob:
    battlefield: []
questions:
- cast: Flow of Ideas
  expect:
    payable: true
    total_costs: [U]
---
name: arcane-melee--non-instant-and-sorcery
note: ArcaneMeleeTest.testNonInstantAndSorcery.
players:
  alice:
    battlefield: [Island, Arcane Melee]
  bob:
    battlefield: []
questions:
- cast: Merfolk Looter
  expect:
    payable: false
    total_costs: [1U]
---
name: thalia-guardian-of-thraben--should-have-enough-mana
note: ThaliaGuardianOfThrabenTest.testShouldHaveEnoughMana.
players:
  alice:
    battlefield: ['Thalia, Guardian of Thraben', 2 Mountain]
  bob:
    battlefield: []
questions:
- cast: Lightning Bolt
  expect:
    payable: true
    total_costs: [1R]
---
name: pay-delve-from-command-zone--other-cast-from-command-delve
note: PayDelveFromCommandZoneTest.test_Other_CastFromCommand_Delve.
players:
  alice:
    battlefield: [Swamp]
    graveyard: [5 Balduvian Bears]
    commanders: ['Tasigur, the Golden Fang']
  bob:
    battlefield: []
questions:
- cast: Tasigur, the Golden Fang
  from: command
  expect:
    payable: true
    total_costs: [5B]
---
name: cost-reduce-for-each--ancient-stone-idol-attacking-during
note: CostReduceForEachTest.test_AncientStoneIdol_Attacking.
players:
  alice:
    battlefield:
    - 8 Swamp
    - card: Balduvian Bears
      count: 2
      tapped: true
      status: [attacking]
  bob:
    battlefield: []
questions:
- cast: Ancient Stone Idol
  expect:
    payable: true
    total_costs: ['8']
---
name: cost-reduce-for-each--ancient-stone-idol-attacking-with-sacrifice-before
note: CostReduceForEachTest.test_AncientStoneIdol_AttackingWithSacrifice.
players:
  alice:
    battlefield: [6 Swamp, 2 Blood Pet]
  bob:
    battlefield: []
questions:
- cast: Ancient Stone Idol
  expect:
    payable: false
    total_costs: ['10']
---
name: cost-reduce-for-each--khalni-hydra-color-reduce
note: CostReduceForEachTest.test_KhalniHydra_ColorReduce.
players:
  alice:
    battlefield: [6 Forest, 2 Balduvian Bears]
  bob:
    battlefield: []
questions:
- cast: Khalni Hydra
  expect:
    payable: true
    total_costs: [GGGGGG]
---
name: cost-reduce-for-each--torgaar-famine-incarnate-sacrifice-xtargets-before
note: CostReduceForEachTest.test_TorgaarFamineIncarnate_SacrificeXTargets.
players:
  alice:
    battlefield: [2 Swamp, 4 Forest]
  bob:
    battlefield: []
questions:
- cast: Torgaar, Famine Incarnate
  expect: {payable: false}
---
name: cost-reduce-for-each--ashnods-altar-sacrifice-cost
note: CostReduceForEachTest.test_AshnodsAltar_SacrificeCost.
players:
  alice:
    battlefield: [Ashnod's Altar, Swamp, Balduvian Bears]
  bob:
    battlefield: []
questions:
- cast: Alloy Myr
  expect: {payable: true}
---
name: cost-reduce-for-each--battlefield-thaumaturge-target-cost-reduce
note: CostReduceForEachTest.test_BattlefieldThaumaturge_TargetCostReduce.
players:
  alice:
    battlefield:
    - Battlefield Thaumaturge
    - 2 Mountain
    - {card: Balduvian Bears, id: b1}
    - {card: Balduvian Bears, id: b2}
    - {card: Balduvian Bears, id: b3}
  bob:
    battlefield: []
questions:
- cast: Shower of Coals
  targets: [b1, b2, b3]
  expect:
    payable: true
    total_costs: [RR]
---
name: cost-reduce-for-each--cloud-key-choose-card-type-for-cost-reduce
note: CostReduceForEachTest.test_CloudKey_ChooseCardTypeForCostReduce.
players:
  alice:
    battlefield:
    - card: Cloud Key
      chosen: {card_type: creature}
    - {card: Forest, count: 3, tapped: true}
    - Forest
  bob:
    battlefield: []
questions:
- cast: Balduvian Bears
  expect:
    payable: true
    total_costs: [G]
---
name: cost-reduce-for-each--inspiring-statuary-pay-by-artifacts
note: CostReduceForEachTest.test_InspiringStatuary_PayByArtifacts.
players:
  alice:
    battlefield: [5 Inspiring Statuary, Swamp]
  bob:
    battlefield: []
questions:
- cast: Keeper of Tresserhorn
  expect:
    payable: true
    total_costs: [5B]
---
name: defilers--double-reduce-one
note: DefilersTest.testDoubleReduceOne.
players:
  alice:
    battlefield: [Forest, 2 Defiler of Vigor]
  bob:
    battlefield: []
questions:
- cast: Grizzly Bears
  expect:
    payable: true
    total_costs: [1G, '1']
---
name: defilers--double-reduce-both
note: DefilersTest.testDoubleReduceBoth.
players:
  alice:
    battlefield: [2 Defiler of Vigor]
  bob:
    battlefield: []
questions:
- cast: Kalonian Tusker
  expect:
    payable: true
    total_costs: [GG, G, '0']
---
name: phyrexian-purge--simple-test
note: PhyrexianPurgeTest.simpleTest.
players:
  alice:
    battlefield: [2 Swamp, 2 Mountain]
  bob:
    battlefield: [Memnite, Hill Giant]
questions:
- cast: Phyrexian Purge
  targets: [Memnite, Hill Giant]
  expect:
    payable: true
    total_costs: [2BR]
---
name: remove-counter-cost--novijen-sages
note: RemoveCounterCostTest.testNovijenSages.
players:
  alice:
    battlefield:
    - {card: Island, count: 6, tapped: true}
    - Island
    - card: Novijen Sages
      counters: {+1/+1: 4}
      entered_this_turn: true
  bob:
    battlefield: []
questions:
- activate: Novijen Sages
  expect:
    legal: true
    total_costs: ['1']
---
name: living-destiny--card
note: LivingDestinyTest.testCard.
players:
  alice:
    battlefield: [4 Forest]
    hand: [Living Destiny, Craw Wurm]
  bob:
    battlefield: []
questions:
- cast: Living Destiny
  expect: {payable: true}
---
name: living-destiny--cant-cast
note: LivingDestinyTest.testCantCast.
players:
  alice:
    battlefield: [4 Forest]
    hand: [Living Destiny]
  bob:
    battlefield: []
questions:
- cast: Living Destiny
  expect: {payable: false}
---
name: behold--behold-from-hand
note: BeholdTest.testBeholdFromHand.
players:
  alice:
    battlefield: [4 Forest, 4 Swamp]
    hand: [Champions of the Perfect, Llanowar Elves, Fell]
  bob:
    battlefield: []
questions:
- cast: Champions of the Perfect
  expect: {payable: true}
---
name: behold--behold-from-battlefield
note: BeholdTest.testBeholdFromBattlefield.
players:
  alice:
    battlefield: [4 Forest, 4 Swamp, Llanowar Elves]
    hand: [Champions of the Perfect, Fell]
  bob:
    battlefield: []
questions:
- cast: Champions of the Perfect
  expect: {payable: true}
---
name: use-alternate-source-costs--dream-halls-cast-colored-spell
note: UseAlternateSourceCostsTest.DreamHallsCastColoredSpell.
players:
  alice:
    battlefield: [Dream Halls]
    hand: [Gray Ogre, Lightning Bolt]
  bob:
    battlefield: []
questions:
- cast: Gray Ogre
  expect:
    payable: true
    total_costs: [2R, '0']
---
name: use-alternate-source-costs--playable-without-mana
note: UseAlternateSourceCostsTest.test_Playable_WithoutMana.
players:
  alice:
    battlefield: []
    hand: [Abolish, Plains]
  bob:
    battlefield: [Alpha Myr]
questions:
- cast: Abolish
  alternative: other
  expect:
    payable: true
    total_costs: ['0']
---
name: use-alternate-source-costs--playable-with-opponent-gaining-live
note: UseAlternateSourceCostsTest.test_Playable_WithOpponentGainingLive.
players:
  alice:
    battlefield: [Forest, Silvercoat Lion]
  bob:
    battlefield: []
questions:
- cast: Invigorate
  alternative: other
  expect:
    payable: true
    total_costs: ['0']
---
name: convoke--playable-no-mana-no-convoke
note: ConvokeTest.test_Playable_NoMana_NoConvoke.
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Stoke the Flames
  expect: {payable: false}
---
name: convoke--playable-mana-no-convoke
note: ConvokeTest.test_Playable_Mana_NoConvoke.
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Stoke the Flames
  expect: {payable: true}
---
name: convoke--playable-mana-convoke
note: ConvokeTest.test_Playable_Mana_Convoke.
players:
  alice:
    battlefield: [2 Mountain, 2 Goblin Racketeer]
  bob:
    battlefield: []
questions:
- cast: Stoke the Flames
  expect: {payable: true}
---
name: convoke--playable-mana-partly-convoke-partly
note: ConvokeTest.test_Playable_ManaPartly_ConvokePartly.
players:
  alice:
    battlefield: [Mountain, Goblin Racketeer]
  bob:
    battlefield: []
questions:
- cast: Stoke the Flames
  expect: {payable: false}
---
name: convoke--other-convoke-protection
note: ConvokeTest.test_Other_ConvokeProtection.
players:
  alice:
    battlefield: [Silvercoat Lion, Black Knight]
  bob:
    battlefield: []
questions:
- cast: Ephemeral Shields
  expect: {payable: true}
---
name: convoke--other-convoke-as-gains
note: ConvokeTest.test_Other_ConvokeAsGains.
players:
  alice:
    battlefield: [Chief Engineer, 2 Silvercoat Lion]
  bob:
    battlefield: []
questions:
- cast: Alpha Myr
  expect: {payable: true}
---
name: convoke--other-cast-from-graveayrd-convoke-and-delve
note: ConvokeTest.test_Other_CastFromGraveayrd_ConvokeAndDelve.
players:
  alice:
    battlefield: [2 Balduvian Bears]
    graveyard: ['Hogaak, Arisen Necropolis', 5 Balduvian Bears]
  bob:
    battlefield: []
questions:
- cast: Hogaak, Arisen Necropolis
  from: graveyard
  expect: {payable: true}
---
name: convoke--mana-memory-overflow
note: ConvokeTest.test_Mana_MemoryOverflow.
players:
  alice:
    battlefield: [500 Grizzly Bears, Forest, 2 Plains]
  bob:
    battlefield: []
questions:
- cast: March of the Multitudes
  x: 1
  expect: {payable: true}
---
name: delve--play-delve-manual
note: DelveTest.test_PlayDelve_Manual.
players:
  alice:
    battlefield: [2 Island]
    graveyard: [4 Balduvian Bears]
  bob:
    battlefield: []
questions:
- cast: Ethereal Forager
  expect:
    payable: true
    total_costs: [4UU]
---
name: improvise--play-improvise-manual
note: ImproviseTest.test_PlayImprovise_Manual.
players:
  alice:
    battlefield: [4 Island, 2 Alpha Myr]
  bob:
    battlefield: []
questions:
- cast: Bastion Inventor
  expect:
    payable: true
    total_costs: [5U]
---
name: affinity-for-artifacts--correct-cost-reduction
note: AffinityForArtifactsTest.testCorrectCostReduction.
players:
  alice:
    battlefield: [3 Mountain, 3 Myr Enforcer]
  bob:
    battlefield: []
questions:
- cast: Myr Enforcer
  expect:
    payable: false
    total_costs: ['4']
---
name: emerge--cast-with-emerge
note: EmergeTest.testCastWithEmerge.
players:
  alice:
    battlefield: [4 Island, Silvercoat Lion]
  bob:
    battlefield: []
questions:
- cast: Wretched Gryff
  alternative: emerge
  expect:
    payable: true
    total_costs: [3U]
---
name: emerge--gain-emerge
note: EmergeTest.testGainEmerge. The board grants emerge, so the spell costs {G}. Asked both with and without naming it.
players:
  alice:
    battlefield: ['Herigast, Erupting Nullkite', Forest, Air Elemental]
  bob:
    battlefield: []
questions:
- cast: Vastwood Gorger
  alternative: emerge
  expect: {payable: true}
- cast: Vastwood Gorger
  expect: {payable: true}
---
name: offering--offer-rat-decrease-cc
note: OfferingTest.test_OfferRatDecreaseCC.
players:
  alice:
    battlefield: [8 Swamp, Kuro's Taken]
  bob:
    battlefield: []
questions:
- cast: Patron of the Nezumi
  additional: [offering]
  expect:
    payable: true
    total_costs: [4B]
---
name: offering--dont-offer-rat-not-decrease-cc
note: OfferingTest.test_DontOfferRatNotDecreaseCC.
players:
  alice:
    battlefield: [8 Swamp, Kuro's Taken]
  bob:
    battlefield: []
questions:
- cast: Patron of the Nezumi
  expect:
    payable: true
    total_costs: [5BB]
---
name: offering--cast-with-boros-recruit
note: OfferingTest.test_CastWithBorosRecruit.
players:
  alice:
    battlefield: [5 Mountain, Boros Recruit]
  bob:
    battlefield: []
questions:
- cast: Patron of the Akki
  additional: [offering]
  expect:
    payable: true
    total_costs: [4R, 3RR]
---
name: compleated--life-paid
note: CompleatedTest.testLifePaid.
players:
  alice:
    battlefield: [4 Tropical Island]
  bob:
    battlefield: []
questions:
- cast: Tamiyo, Compleated Sage
  expect:
    payable: true
    total_costs: [2GU, 2GGU, 2GUU]
---
name: harmonize--tap
note: HarmonizeTest.testTap.
players:
  alice:
    battlefield: [5 Mountain, Grizzly Bears]
    graveyard: [Channeled Dragonfire]
  bob:
    battlefield: []
questions:
- cast: Channeled Dragonfire
  from: graveyard
  alternative: harmonize
  expect:
    payable: true
    total_costs: [5RR, 3RR]
---
name: adjuster-cost--prepare-x-spell-ability-scorched-earth-pay-zero
note: AdjusterCostTest.test_prepareX_SpellAbility_ScorchedEarth_PayZero.
players:
  alice:
    battlefield: [Mountain]
    hand: [Island]
  bob:
    battlefield: [10 Forest]
questions:
- cast: Scorched Earth
  x: 0
  expect:
    payable: true
    total_costs: [R]
---
name: adjuster-cost--prepare-x-spell-ability-scorched-earth-pay-all
note: AdjusterCostTest.test_prepareX_SpellAbility_ScorchedEarth_PayAll.
players:
  alice:
    battlefield: [11 Mountain]
    hand: [10 Island]
  bob:
    battlefield: [10 Forest]
questions:
- cast: Scorched Earth
  x: 10
  expect:
    payable: true
    total_costs: [10R]
---
name: adjuster-cost--prepare-x-activated-ability-bargaining-table-pay-zero
note: AdjusterCostTest.test_prepareX_ActivatedAbility_BargainingTable_PayZero.
players:
  alice:
    battlefield: [Bargaining Table, 5 Mountain]
  bob:
    battlefield: []
questions:
- activate: Bargaining Table
  expect:
    legal: true
    total_costs: ['0']
---
name: adjuster-cost--prepare-x-activated-ability-bargaining-table-cant-pay
note: AdjusterCostTest.test_prepareX_ActivatedAbility_BargainingTable_CantPay.
players:
  alice:
    battlefield: [Bargaining Table, Mountain]
  bob:
    battlefield: []
    hand: [3 Forest]
questions:
- activate: Bargaining Table
  expect: {legal: false}
---
name: adjuster-cost--prepare-x-necropolis-fiend
note: AdjusterCostTest.test_prepareX_NecropolisFiend. The target, which the catalogue lacks, is left out.
players:
  alice:
    battlefield: [Necropolis Fiend, 3 Mountain]
    graveyard: [3 Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Necropolis Fiend
  x: 2
  expect:
    legal: true
    total_costs: ['2']
---
name: adjuster-cost--prepare-x-knollspine-invocation-no-mana
note: AdjusterCostTest.test_prepareX_KnollspineInvocation.
players:
  alice:
    battlefield:
    - Knollspine Invocation
    - {card: Forest, count: 2, tapped: true}
    hand: [Grizzly Bears]
  bob:
    battlefield: []
questions:
- activate: Knollspine Invocation
  expect: {legal: false}
- activate: Knollspine Invocation
  x: 2
  expect: {legal: false}
---
name: adjuster-cost--prepare-x-elite-arcanist
note: AdjusterCostTest.test_prepareX_EliteArcanist.
players:
  alice:
    battlefield:
    - 5 Island
    - card: Elite Arcanist
      exiled: [Lightning Bolt]
  bob:
    battlefield: []
questions:
- activate: Elite Arcanist
  expect:
    legal: true
    total_costs: ['1']
---
name: adjuster-cost--prepare-x-aladdins-lamp
note: AdjusterCostTest.test_prepareX_AladdinsLamp.
players:
  alice:
    battlefield: [Aladdin's Lamp, 5 Forest, Archivist]
  bob:
    battlefield: []
questions:
- activate: Aladdin's Lamp
  x: 5
  expect:
    legal: true
    total_costs: ['5']
---
name: adjuster-cost--modify-cost-deepwood-denizen-before
note: AdjusterCostTest.test_modifyCost_DeepwoodDenizen.
players:
  alice:
    battlefield: [Deepwood Denizen, 3 Forest, 'Ajani, Mentor of Heroes', Arbor Elf]
  bob:
    battlefield: []
questions:
- activate: Deepwood Denizen
  expect:
    legal: false
    total_costs: [5G]
---
name: adjuster-cost--modify-cost-deepwood-denizen-after
note: AdjusterCostTest.test_modifyCost_DeepwoodDenizen.
players:
  alice:
    battlefield:
    - card: Deepwood Denizen
      counters: {+1/+1: 1}
    - 3 Forest
    - Ajani, Mentor of Heroes
    - card: Arbor Elf
      counters: {+1/+1: 2}
  bob:
    battlefield: []
questions:
- activate: Deepwood Denizen
  expect:
    legal: true
    total_costs: [2G]
---
name: adjuster-cost--modify-cost-baru-wurmspeaker-after
note: AdjusterCostTest.test_modifyCost_BaruWurmspeaker.
players:
  alice:
    battlefield: ['Baru, Wurmspeaker', Forest, 6 Mountain, Wurmcoil Engine]
  bob:
    battlefield: []
questions:
- activate: Baru, Wurmspeaker
  expect:
    legal: true
    total_costs: [G]
---
name: adjuster-cost--other-abandon-hope
note: AdjusterCostTest.test_Other_AbandonHope.
players:
  alice:
    battlefield: [4 Swamp]
    hand: [2 Forest]
  bob:
    battlefield: []
    hand: [3 Grizzly Bears]
questions:
- cast: Abandon Hope
  x: 2
  expect:
    payable: true
    total_costs: [3B]
---
name: cast-from-hand-without-paying-mana-cost--spell-has-cost-if-cast-from-graveyard
note: CastFromHandWithoutPayingManaCostTest.testSpellHasCostIfCastFromGraveyard.
players:
  alice:
    battlefield: [Omniscience, 'Haakon, Stromgald Scourge']
    graveyard: [Knight of the White Orchid]
  bob:
    battlefield: []
questions:
- cast: Knight of the White Orchid
  from: graveyard
  expect:
    payable: false
    total_costs: [WW]
---
name: cast-from-hand-without-paying-mana-cost--monocolored-hybrid-mana
note: CastFromHandWithoutPayingManaCostTest.testMonocoloredHybridMana.
players:
  alice:
    battlefield: [Omniscience]
  bob:
    battlefield: []
questions:
- cast: Beseech the Queen
  expect: {payable: true}
---
name: cast-from-hand-without-paying-mana-cost--casting-split-cards
note: CastFromHandWithoutPayingManaCostTest.testCastingSplitCards. The lands, which stay untapped, are left out.
players:
  alice:
    battlefield: [Omniscience]
  bob:
    battlefield: []
questions:
- cast: Fire
  expect:
    payable: true
    total_costs: [1R, '0']
---
name: cast-from-hand-without-paying-mana-cost--casting-shrapnel-blast
note: CastFromHandWithoutPayingManaCostTest.testCastingShrapnelBlast. The lands, which stay untapped, are left out.
players:
  alice:
    battlefield: [Omniscience, Ornithopter]
  bob:
    battlefield: []
questions:
- cast: Shrapnel Blast
  expect: {payable: true}
---
name: cast-from-hand-without-paying-mana-cost--casting-with-cyclonic-rift-with-overload
note: CastFromHandWithoutPayingManaCostTest.testCastingWithCyclonicRiftWithOverload.
players:
  alice:
    battlefield: [Omniscience, 2 Plains]
  bob:
    battlefield: [Bog Wraith]
questions:
- cast: Barbed Lightning
  additional: [entwine]
  expect:
    payable: true
    total_costs: [4R, '2']
---
name: cast-from-hand-without-paying-mana-cost--casting-unpayable-cost
note: CastFromHandWithoutPayingManaCostTest.testCastingUnpayableCost.
players:
  alice:
    battlefield: [Omniscience]
  bob:
    battlefield: []
questions:
- cast: Ancestral Vision
  expect:
    payable: true
    total_costs: ['0']
---
name: rimescale-dragon--activated-ability
note: RimescaleDragonTest.testActivatedAbility.
players:
  alice:
    battlefield: [Rimescale Dragon, 3 Snow-Covered Mountain]
  bob:
    battlefield: [Ornithopter, 2 Swamp]
questions:
- activate: Rimescale Dragon
  expect: {legal: true}
---
name: mana-was-spent-to-cast--snow-mana2-a
note: ManaWasSpentToCastTest.testSnowMana2.
players:
  alice:
    battlefield: [Plains, Island, Swamp, Snow-Covered Mountain, Vodalian Arcanist, Rimefeather Owl]
  bob:
    battlefield: []
questions:
- activate: Rimefeather Owl
  expect: {legal: true}
---
name: buyback--normal-user
note: BuybackTest.testNormal_User.
players:
  alice:
    battlefield: [5 Forest, Silvercoat Lion]
  bob:
    battlefield: []
questions:
- cast: Elvish Fury
  additional: [buyback]
  expect:
    payable: true
    total_costs: [4G]
---
name: bargain--bargain-paid-ouphe
note: BargainTest.testBargainPaidOuphe.
players:
  alice:
    battlefield: [2 Forest, Aesthir Glider]
  bob:
    battlefield: [Aesthir Glider]
questions:
- cast: Troublemaker Ouphe
  additional: [bargain]
  expect:
    payable: true
    total_costs: [1G]
---
name: bargain--bargain-on5-mana-glutton-after
note: BargainTest.testBargainOn5ManaGlutton.
players:
  alice:
    battlefield: [5 Forest, Darksteel Relic]
  bob:
    battlefield: []
questions:
- cast: Hamlet Glutton
  additional: [bargain]
  expect:
    payable: true
    total_costs: [3GG]
---
name: bargain--no-bargain-on7-mana-glutton
note: BargainTest.testNoBargainOn7ManaGlutton.
players:
  alice:
    battlefield: [7 Forest, Darksteel Relic]
  bob:
    battlefield: []
questions:
- cast: Hamlet Glutton
  expect:
    payable: true
    total_costs: [5GG]
---
name: entwine--cast-entwine-normal
note: EntwineTest.test_CastEntwine_Normal.
players:
  alice:
    battlefield: [5 Mountain, Balduvian Bears]
  bob:
    battlefield: []
questions:
- cast: Barbed Lightning
  additional: [entwine]
  expect:
    payable: true
    total_costs: [4R]
---
name: entwine--cast-entwine-cost-reduction
note: EntwineTest.test_CastEntwine_CostReduction.
cards:
- {name: Discount, type_line: Enchantment, oracle_text: 'Spells you cast cost {4} less to cast.'}
players:
  alice:
    battlefield: [Mountain, Balduvian Bears, Discount]
  bob:
    battlefield: []
questions:
- cast: Barbed Lightning
  additional: [entwine]
  expect:
    payable: true
    total_costs: [R]
---
name: entwine--tooth-and-nail
note: EntwineTest.test_ToothAndNail.
players:
  alice:
    battlefield: [9 Forest]
  bob:
    battlefield: []
questions:
- cast: Tooth and Nail
  additional: [entwine]
  expect:
    payable: true
    total_costs: [7GG]
---
name: escalate--gaddock-teeg-interaction-three-cmc-two-modes
note: EscalateTest.testGaddockTeegInteraction_ThreeCMC_TwoModes.
players:
  alice:
    battlefield: [4 Mountain]
  bob:
    battlefield: [Gaddock Teeg]
questions:
- cast: Collective Defiance
  additional: [escalate]
  expect:
    payable: true
    total_costs: [2RR]
    mana_value: 3
---
name: spree--second-mode
note: SpreeTest.testSecondMode.
players:
  alice:
    battlefield: [2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Unfortunate Accident
  expect:
    payable: true
    total_costs: [1B, 2BB, 3BB]
---
name: spree--reduction
note: SpreeTest.testReduction.
players:
  alice:
    battlefield: [4 Swamp, Grizzly Bears, Goblin Electromancer]
  bob:
    battlefield: []
questions:
- cast: Unfortunate Accident
  expect:
    payable: true
    total_costs: [B, 1BB, 2BB]
---
name: replicate--replicate-properly-granted
note: ReplicateTest.testReplicateProperlyGranted.
players:
  alice:
    battlefield:
    - 6 Tropical Island
    - {card: Tropical Island, count: 2, tapped: true}
    - Hatchery Sliver
  bob:
    battlefield: []
questions:
- cast: Diffusion Sliver
  additional: [replicate, replicate]
  expect:
    payable: true
    total_costs: [3UUU]
---
name: squad--squad-use-twice
note: SquadTest.test_Squad_UseTwice.
players:
  alice:
    battlefield: [7 Swamp]
  bob:
    battlefield: []
questions:
- cast: Arco-Flagellant
  additional: [squad, squad]
  expect:
    payable: true
    total_costs: [6B]
---
name: casualty--casualty-sorcery-instant
note: CasualtyTest.testCasualtySorceryInstant.
players:
  alice:
    battlefield: [Aetherwind Basker, 2 Island]
  bob:
    battlefield: []
questions:
- cast: A Little Chat
  additional: [casualty]
  expect:
    payable: true
    total_costs: [1U]
---
name: casualty--variable-casualty-on-creature
note: CasualtyTest.testVariableCasualtyOnCreature.
players:
  alice:
    battlefield: [Aetherwind Basker, 2 Swamp, Mountain]
  bob:
    battlefield: []
questions:
- cast: Ob Nixilis, the Adversary
  additional: [casualty]
  expect:
    payable: true
    total_costs: [1BR]
---
name: retrace--retrace-cost-increase-cant-pay
note: RetraceTest.RetraceCostIncreaseCantPay.
players:
  alice:
    battlefield: [Swamp]
    graveyard: [Raven's Crime]
    hand: [Swamp]
  bob:
    battlefield: ['Thalia, Guardian of Thraben']
questions:
- cast: Raven's Crime
  from: graveyard
  expect:
    payable: false
    total_costs: [1B]
---
name: retrace--retrace-cost-increase-can-pay
note: RetraceTest.RetraceCostIncreaseCanPay.
players:
  alice:
    battlefield: [2 Swamp]
    graveyard: [Raven's Crime]
    hand: [Swamp]
  bob:
    battlefield: ['Thalia, Guardian of Thraben']
questions:
- cast: Raven's Crime
  from: graveyard
  expect:
    payable: true
    total_costs: [1B]
---
name: jump-start--with-experimental-frenzy
note: JumpStartTest.testWithExperimentalFrenzy.
players:
  alice:
    battlefield:
    - 5 Mountain
    - {card: Mountain, count: 7, tapped: true}
    - Experimental Frenzy
    graveyard: [Direct Current]
    hand: [2 Lightning Bolt]
  bob:
    battlefield: []
questions:
- cast: Direct Current
  from: graveyard
  expect: {payable: true}
- cast: Lightning Bolt
  expect: {payable: false}
---
name: overload--cast-by-overload-does-not-change-cmc
note: OverloadTest.test_CastByOverloadDoesNotChangeCMC.
players:
  alice:
    battlefield: [5 Mountain]
  bob:
    battlefield: [2 War Horn]
questions:
- cast: Vandalblast
  alternative: overload
  expect:
    payable: true
    total_costs: [4R]
    mana_value: 1
---
name: prowl--prowl-with-cost-reduce
note: ProwlTest.test_ProwlWithCostReduce.
players:
  alice:
    battlefield:
    - Swamp
    - {card: Goblin Warchief, tapped: true}
  bob:
    battlefield: []
questions:
- cast: Auntie's Snitch
  alternative: prowl
  expect:
    payable: true
    total_costs: [B]
---
name: surge--with-surge
note: SurgeTest.testWithSurge.
players:
  alice:
    battlefield:
    - {card: Mountain, tapped: true}
    - 5 Island
    this_turn: {spells_cast: 1}
  bob:
    battlefield: []
questions:
- cast: Crush of Tentacles
  alternative: surge
  expect:
    payable: true
    total_costs: [3UU]
---
name: dash--warbringer-cost-reduction
note: DashTest.testWarbringerCostReduction.
players:
  alice:
    battlefield: [Mountain, Warbringer]
  bob:
    battlefield: []
questions:
- cast: Warbringer
  alternative: dash
  expect:
    payable: true
    total_costs: [R]
---
name: dash--regular-cost-reduction
note: DashTest.testRegularCostReduction.
players:
  alice:
    battlefield: [Mountain, Ruby Medallion]
  bob:
    battlefield: []
questions:
- cast: Screamreach Brawler
  alternative: dash
  expect:
    payable: true
    total_costs: [R]
---
name: flashback--normal-wild-hunger
note: FlashbackTest.testNormalWildHunger.
players:
  alice:
    battlefield: [4 Mountain, Silvercoat Lion]
    graveyard: [Wild Hunger]
  bob:
    battlefield: []
questions:
- cast: Wild Hunger
  from: graveyard
  alternative: flashback
  expect:
    payable: true
    total_costs: [3R]
---
name: flashback--snapcaster-mage-with-repeal
note: FlashbackTest.testSnapcasterMageWithRepeal.
players:
  alice:
    battlefield:
    - 3 Island
    - {card: Island, count: 2, tapped: true}
    - Snapcaster Mage
    graveyard: [Repeal]
    effects:
    - {card: Snapcaster Mage, target: Repeal}
  bob:
    battlefield: []
questions:
- cast: Repeal
  from: graveyard
  alternative: flashback
  x: 2
  expect:
    payable: true
    total_costs: [2U]
---
name: flashback--flashback-ancestral-vision
note: FlashbackTest.testFlashbackAncestralVision.
players:
  alice:
    battlefield:
    - {card: Island, count: 2, tapped: true}
    - Snapcaster Mage
    graveyard: [Ancestral Vision]
    effects:
    - {card: Snapcaster Mage, target: Ancestral Vision}
  bob:
    battlefield: []
questions:
- cast: Ancestral Vision
  from: graveyard
  expect: {payable: false}
---
name: flashback--snapcaster-mage-with-icefall-regent
note: FlashbackTest.testSnapcasterMageWithIcefallRegent.
players:
  alice:
    battlefield:
    - {card: Island, count: 2, tapped: true}
    - 2 Mountain
    - 2 Swamp
    - Snapcaster Mage
    graveyard: [Terminate]
    effects:
    - {card: Snapcaster Mage, target: Terminate}
  bob:
    battlefield: [Icefall Regent]
questions:
- cast: Terminate
  from: graveyard
  targets: [Icefall Regent]
  expect:
    payable: true
    total_costs: [2BR]
---
name: flashback--firecat-blitz-flashback
note: FlashbackTest.firecatBlitzFlashback.
players:
  alice:
    battlefield: [6 Mountain]
    graveyard: [Firecat Blitz]
  bob:
    battlefield: []
questions:
- cast: Firecat Blitz
  from: graveyard
  alternative: flashback
  x: 1
  expect:
    payable: true
    total_costs: [RR]
---
name: flashback--battle-screech-flashback
note: FlashbackTest.battleScreechFlashback.
players:
  alice:
    battlefield: [Elite Vanguard, Yoked Ox, White Knight]
    graveyard: [Battle Screech]
  bob:
    battlefield: []
questions:
- cast: Battle Screech
  from: graveyard
  alternative: flashback
  expect:
    payable: true
    total_costs: ['0']
---
name: flashback--reduce-mixed-flashback-costs
note: FlashbackTest.testReduceMixedFlashbackCosts.
players:
  alice:
    battlefield:
    - Island
    - {card: Island, count: 4, tapped: true}
    - Mizzix of the Izmagnus
    counters: {experience: 1}
    graveyard: [Deep Analysis]
  bob:
    battlefield: []
questions:
- cast: Deep Analysis
  from: graveyard
  alternative: flashback
  expect:
    payable: true
    total_costs: [U]
---
name: kicker-with-flashback--simple-kicker
note: KickerWithFlashbackTest.test_SimpleKicker.
players:
  alice:
    battlefield: [5 Mountain]
  bob:
    battlefield: []
questions:
- cast: Burst Lightning
  kicked: true
  expect:
    payable: true
    total_costs: [4R]
---
name: kicker--single-bloodhusk-ritualist
note: KickerTest.test_Single_BloodhuskRitualist.
players:
  alice:
    battlefield: [5 Swamp]
  bob:
    battlefield: []
questions:
- cast: Bloodhusk Ritualist
  kicked: 2
  expect:
    payable: true
    total_costs: [2BBB]
---
name: disturb--spell-attributes-on-stack
note: DisturbTest.test_SpellAttributesOnStack.
players:
  alice:
    battlefield: [2 Island, Mountain]
    graveyard: [Baithook Angler]
  bob:
    battlefield: []
questions:
- cast: Baithook Angler
  from: graveyard
  alternative: disturb
  expect:
    payable: true
    total_costs: [1U]
    mana_value: 2
---
name: disturb--spell-attributes-indirect-cost-modifications
note: DisturbTest.test_SpellAttributesIndirectCostModifications. Switched off in XMage. The Nexus makes the creature spell a Dragon.
players:
  alice:
    battlefield: [Island, Maskwood Nexus, Dragonlord's Servant]
    graveyard: [Baithook Angler]
  bob:
    battlefield: []
questions:
- cast: Baithook Angler
  from: graveyard
  alternative: disturb
  expect:
    payable: true
    total_costs: [U]
---
name: freerunning--assassin
note: FreerunningTest.testAssassin.
players:
  alice:
    battlefield:
    - 2 Island
    - {card: Hired Poisoner, tapped: true}
  bob:
    battlefield: []
questions:
- cast: Eagle Vision
  alternative: freerunning
  expect:
    payable: true
    total_costs: [1U]
---
name: impending--cast-impending
note: ImpendingTest.testCastImpending.
players:
  alice:
    battlefield: [3 Forest]
  bob:
    battlefield: []
questions:
- cast: Overlord of the Hauntwoods
  alternative: impending
  expect:
    payable: true
    total_costs: [1GG]
---
name: conspire--conspire
note: ConspireTest.testConspire.
players:
  alice:
    battlefield: [4 Mountain, Goblin Roughrider, Raging Goblin]
  bob:
    battlefield: []
questions:
- cast: Burn Trail
  additional: [conspire]
  expect:
    payable: true
    total_costs: [3R]
---
name: conspire--wort-the-raidmother-two-spells
note: ConspireTest.testWortTheRaidmotherTwoSpells. The tokens are left out.
players:
  alice:
    battlefield:
    - 2 Mountain
    - {card: Mountain, count: 6, tapped: true}
    - 2 Raging Goblin
    - Wort, the Raidmother
  bob:
    battlefield: []
questions:
- cast: Lightning Bolt
  additional: [conspire]
  expect:
    payable: true
    total_costs: [R]
---
name: collect-evidence--sprite-pay
note: CollectEvidenceTest.testSpritePay.
players:
  alice:
    battlefield: [3 Island]
    graveyard: [2 Gray Ogre]
  bob:
    battlefield: []
questions:
- cast: Crimestopper Sprite
  additional: [other]
  expect:
    payable: true
    total_costs: [2U]
---
name: collect-evidence--non-direct-conditional-on-stack
note: CollectEvidenceTest.testNonDirectConditionalOnStack.
players:
  alice:
    battlefield: [2 Forest, Grizzly Bears]
    graveyard: [2 Gray Ogre]
  bob:
    battlefield: [Augmenting Automaton]
questions:
- cast: Bite Down on Crime
  additional: [other]
  expect:
    payable: true
    total_costs: [1G]
---
name: sacrifice-target-cost--simple-cost
note: SacrificeTargetCostTest.testSimpleCost.
players:
  alice:
    battlefield: [Marrow-Gnawer, 'Karumonix, the Rat King']
  bob:
    battlefield: []
questions:
- activate: Marrow-Gnawer
  expect: {legal: true}
---
name: yasharn-implacable-earth--cant-pay-life-to-activate
note: YasharnImplacableEarthTest.cantPayLifeToActivate.
players:
  alice:
    battlefield: ['Yasharn, Implacable Earth', Flooded Strand]
  bob:
    battlefield: []
questions:
- activate: Flooded Strand
  expect: {legal: false}
---
name: yasharn-implacable-earth--cant-sacrifice-nonland-to-cast
note: YasharnImplacableEarthTest.cantSacrificeNonlandToCast.
players:
  alice:
    battlefield: ['Yasharn, Implacable Earth', Bear Cub, 2 Swamp]
  bob:
    battlefield: []
questions:
- cast: Deadly Dispute
  expect: {payable: false}
---
name: yasharn-implacable-earth--can-sacrifice-land-to-cast
note: YasharnImplacableEarthTest.canSacrificeLandToCast.
players:
  alice:
    battlefield: ['Yasharn, Implacable Earth', Forest]
  bob:
    battlefield: []
questions:
- cast: Crop Rotation
  expect: {payable: true}
---
name: yasharn-implacable-earth--can-sacrifice-land-to-activate
note: YasharnImplacableEarthTest.canSacrificeLandToActivate.
players:
  alice:
    battlefield: ['Yasharn, Implacable Earth', Evolving Wilds]
  bob:
    battlefield: []
questions:
- activate: Evolving Wilds
  expect: {legal: true}
---
name: altar-of-the-lost--flashback
note: AltarOfTheLostTest.testFlashback.
players:
  alice:
    battlefield: [Altar of the Lost]
    graveyard: [Lingering Souls]
  bob:
    battlefield: []
questions:
- cast: Lingering Souls
  from: graveyard
  alternative: flashback
  expect:
    payable: true
    total_costs: [1B]
---
name: altar-of-the-lost--cant-cast-from-hand
note: AltarOfTheLostTest.testCantCastFromHand.
players:
  alice:
    battlefield: [2 Plains, Altar of the Lost]
  bob:
    battlefield: []
questions:
- cast: Lingering Souls
  expect: {payable: false}
---
name: cavern-of-souls--no-cast-because-of-creature-type
note: CavernOfSoulsTest.testNoCastBecauseOfCreatureType.
players:
  alice:
    battlefield:
    - Mountain
    - card: Cavern of Souls
      chosen: {creature_type: Human}
  bob:
    battlefield: []
questions:
- cast: Abuna Acolyte
  expect: {payable: false}
---
name: cavern-of-souls--cast-with-colorless-mana-can-be-countered
note: CavernOfSoulsTest.testCastWithColorlessManaCanBeCountered.
players:
  alice:
    battlefield:
    - 2 Plains
    - card: Cavern of Souls
      chosen: {creature_type: Drake}
    graveyard: [Silvercoat Lion]
  bob:
    battlefield: []
questions:
- cast: Return to the Ranks
  x: 1
  expect:
    payable: true
    total_costs: [1WW]
---
name: mage-duel--cost-reduction-not-always-on
note: MageDuelTest.testCostReductionNotAlwaysOn.
players:
  alice:
    battlefield: [2 Forest, Akroan Jailer]
  bob:
    battlefield: [Silvercoat Lion]
questions:
- cast: Mage Duel
  expect:
    payable: false
    total_costs: [2G]
---
name: mage-duel--instant-cost-reduction
note: MageDuelTest.testInstantCostReduction.
players:
  alice:
    battlefield:
    - {card: Plains, tapped: true}
    - Forest
    - Akroan Jailer
    this_turn: {spells_cast: 1, instant_or_sorcery_spells_cast: 1}
  bob:
    battlefield: [Silvercoat Lion]
questions:
- cast: Mage Duel
  expect:
    payable: true
    total_costs: [G]
---
name: jeweled-lotus--can-use-mana-for-commander
note: JeweledLotusTest.test_CanUseManaForCommander.
players:
  alice:
    battlefield: [Jeweled Lotus]
    commanders: [Balduvian Bears]
  bob:
    battlefield: []
questions:
- cast: Balduvian Bears
  from: command
  expect: {payable: true}
---
name: ghostfire-blade--can-play-with-cost-reduce
note: GhostfireBladeTest.test_CanPlayWithCostReduce.
players:
  alice:
    battlefield: [Ghostfire Blade, Alpha Myr, 2 Forest]
  bob:
    battlefield: []
questions:
- activate: Ghostfire Blade
  targets: [Alpha Myr]
  expect:
    legal: true
    total_costs: ['1']
---
name: emrakul-the-promised-end--cost-reduction-from-hand
note: EmrakulThePromisedEndTest.test_CostReduction_FromHand.
players:
  alice:
    battlefield: [11 Swamp]
    graveyard: [Balduvian Bears, Lightning Bolt]
  bob:
    battlefield: []
questions:
- cast: Emrakul, the Promised End
  expect:
    payable: true
    total_costs: ['11']
---
name: urzas-incubator--eldrazi-cost-reduction
note: UrzasIncubatorTest.testEldraziCostReduction.
players:
  alice:
    battlefield:
    - card: Urza's Incubator
      chosen: {creature_type: Eldrazi}
    - Plains
    - {card: Plains, count: 3, tapped: true}
  bob:
    battlefield: []
questions:
- cast: Eldrazi Displacer
  expect:
    payable: true
    total_costs: [W]
- cast: Eldrazi Mimic
  expect:
    payable: true
    total_costs: ['0']
---
name: karfell-harbinger--spell-mana
note: KarfellHarbingerTest.testSpellMana.
players:
  alice:
    battlefield: [Karfell Harbinger]
  bob:
    battlefield: []
questions:
- cast: Obsessive Search
  expect: {payable: true}
---
name: karfell-harbinger--other-mana
note: KarfellHarbingerTest.testOtherMana.
players:
  alice:
    battlefield: [Karfell Harbinger]
  bob:
    battlefield: []
questions:
- cast: Flying Men
  expect: {payable: false}
---
name: gilanra-caller-of-wirewood--effect-must-be-discarded-on-next-turn-single-play-from-auto-pay
note: GilanraCallerOfWirewoodTest.test_EffectMustBeDiscardedOnNextTurn_SinglePlay_FromAutoPay.
players:
  alice:
    battlefield: ['Gilanra, Caller of Wirewood', 7 Plains]
  bob:
    battlefield: []
questions:
- cast: Angel of Deliverance
  expect: {payable: true}
---
name: crew--giant-ox
note: CrewTest.testGiantOx. The Ox crews with its toughness of 6.
players:
  alice:
    battlefield: [Giant Ox, Colossal Plow]
  bob:
    battlefield: []
questions:
- activate: Colossal Plow
  expect: {legal: true}
---
name: brain-in-ajar--scry2
note: BrainInAJarTest.test_scry2. The ability casts another card from the hand, so 113.6m does not move it there.
players:
  alice:
    battlefield: [Brain in a Jar, Dragon Appeasement, 3 Island]
  bob:
    battlefield: []
questions:
- activate: Brain in a Jar
  ability: 1
  expect:
    legal: true
    total_costs: ['1']
---
name: adventure-cards--zanarkand-adventure
note: AdventureCardsTest.test_ZanarkandAdventure. The cost belongs to the Adventure. The card data gives it to the land.
players:
  alice:
    battlefield: [6 Forest]
    hand: ['Zanarkand, Ancient Metropolis']
  bob:
    battlefield: []
questions:
- cast: Lasting Fayth
  expect:
    payable: true
    total_costs: [4GG]
---
name: legendary-sorcery--cast-not-successful
note: LegendarySorceryTest.testCastNotSuccessful. The caster has no legendary creature or planeswalker (205.4e). That is a prohibition, not timing.
players:
  alice:
    battlefield: [5 Plains, Silvercoat Lion]
  bob:
    battlefield: [Silvercoat Lion, 'Akroma, Angel of Wrath']
questions:
- cast: Urza's Ruinous Blast
  expect: {payable: false}
---
name: dusk-dawn--cast-dawn-fail
note: DuskDawnTest.testCastDawnFail. An aftermath half cannot be cast from the hand (702.127a).
players:
  alice:
    battlefield: [5 Plains]
    hand: [Dusk // Dawn]
    graveyard: [Devoted Hero]
  bob:
    battlefield: []
questions:
- cast: Dawn
  from: hand
  expect: {payable: false}
---
name: ashling-the-limitless--granted-evoke-does-not-activate-printed-evoke
note: AshlingTheLimitlessTest.testGrantedEvokeDoesNotActivatePrintedEvoke. Ashling grants a second evoke, for {4}.
players:
  alice:
    battlefield: ['Ashling, the Limitless', 4 Plains]
    hand: [Solitude]
  bob:
    battlefield: [Silvercoat Lion]
questions:
- cast: Solitude
  alternative: evoke
  expect: {payable: true}
---
name: put-onto-battlefield--ooze-flux
note: PutOntoBattlefieldTest.testOozeFlux.
players:
  alice:
    battlefield:
    - Ooze Flux
    - card: Kalonian Hydra
      counters: {+1/+1: 4}
    - 2 Forest
  bob:
    battlefield: []
questions:
- activate: Ooze Flux
  expect:
    legal: true
    total_costs: [1G]
---
name: reconfigure--attach
note: ReconfigureTest.testAttach.
players:
  alice:
    battlefield: [5 Mountain, Silvercoat Lion, Bronzeplate Boar]
  bob:
    battlefield: []
questions:
- activate: Bronzeplate Boar
  ability: 1
  expect:
    legal: true
    total_costs: ['5']
---
name: infinite-reflection--copy-as-enters
active_player: alice
players:
  alice:
    battlefield: [Island, 9 Swamp, Silvercoat Lion]
    graveyard: [Pillarfield Ox]
    hand: [Reanimate, Infinite Reflection]
  bob:
    battlefield: []
questions:
- cast: Infinite Reflection
  by: alice
  expect: {payable: true}
  targets: [alice/Silvercoat Lion]
note: InfiniteReflectionTest.testCopyAsEnters. The first spell of the test.
---
name: phantom-wurm--bolt-then-bolt
active_player: alice
players:
  alice:
    battlefield:
    - card: Phantom Wurm
      counters: {+1/+1: 4}
  bob:
    battlefield: [2 Mountain]
    hand: [2 Lightning Bolt]
questions:
- cast: Lightning Bolt
  by: bob
  expect: {payable: true}
  targets: [alice/Phantom Wurm]
note: PhantomWurmTest.test_Bolt_ThenBolt. The first spell of the test.
---
name: return-to-hand--exiles-creature-at-end-step
active_player: alice
players:
  alice:
    battlefield: [Undiscovered Paradise]
    hand: [Honor Guard]
  bob:
    battlefield: []
questions:
- cast: Honor Guard
  by: alice
  expect: {payable: true}
note: ReturnToHandTest.testExilesCreatureAtEndStep. The first spell of the test.
---
name: non-tapping-mana-abilities--mana-cache-opponent
note: NonTappingManaAbilitiesTest.Test_ManaCacheOpponent. In her own main phase alice may use bob's Cache (602.2). The spell is added to probe
  the option {C}{C}.
players:
  alice:
    battlefield: []
  bob:
    battlefield:
    - 2 Swamp
    - card: Mana Cache
      counters: {charge: 2}
questions:
- cast: Mind Stone
  expect: {payable: true}
---
name: tapped-for-mana-related--priest-of-yawgmoth
note: TappedForManaRelatedTest.TestPriestOfYawgmoth. The spell is added to probe the option of five {B}.
players:
  alice:
    battlefield: [Priest of Yawgmoth, Abandoned Sarcophagus, Accorder's Shield, Adarkar Sentinel]
  bob:
    battlefield: []
questions:
- cast: Gray Merchant of Asphodel
  expect: {payable: true}
---
name: waterbend--just-mana
note: WaterbendTest.testJustMana.
players:
  alice:
    battlefield: [3 Island, Flexible Waterbender]
  bob:
    battlefield: []
questions:
- activate: Flexible Waterbender
  expect: {legal: true}
---
name: waterbend--mana-and-creature
note: WaterbendTest.testManaAndCreature.
players:
  alice:
    battlefield: [2 Island, Flexible Waterbender]
  bob:
    battlefield: []
questions:
- activate: Flexible Waterbender
  expect: {legal: true}
---
name: waterbend--spell-cost
note: WaterbendTest.testSpellCost.
players:
  alice:
    battlefield: [4 Island, 3 Darksteel Relic]
  bob:
    battlefield: []
questions:
- cast: Benevolent River Spirit
  expect: {payable: true}
---
name: spend-only-mana-produced-by--imperiosaur-manamorphose
note: SpendOnlyManaProducedByTest.imperiosaurManamorphose.
players:
  alice:
    battlefield:
    - 2 Forest
    - {card: Forest, count: 2, tapped: true}
    graveyard: [Manamorphose]
    mana_pool:
    - {mana: '{G}{G}', from: Manamorphose}
  bob:
    battlefield: []
questions:
- cast: Imperiosaur
  expect: {payable: false}
---
name: spend-only-mana-produced-by--cant-cast-security-rhox
note: SpendOnlyManaProducedByTest.cantCastSecurityRhox.
players:
  alice:
    battlefield: [2 Taiga]
  bob:
    battlefield: []
questions:
- cast: Security Rhox
  alternative: other
  expect:
    payable: false
    total_costs: [RG]
---
name: assist--playable-no-mana-no-assist
note: AssistTest.test_Playable_NoMana_NoAssist.
players:
  alice:
    battlefield: []
  bob:
    battlefield: []
questions:
- cast: Charging Binox
  expect: {payable: false}
---
name: assist--playable-no-mana-assist
note: AssistTest.test_Playable_NoMana_Assist.
players:
  alice:
    battlefield: [6 Forest]
  bob:
    battlefield: [2 Forest]
questions:
- cast: Charging Binox
  expect: {payable: true}
---
name: doubling-cube--available-mana
note: DoublingCubeTest.test_AvailableMana. The spell is added to probe an option of ten mana.
players:
  alice:
    battlefield: [Doubling Cube, 4 Forest, 4 Mountain]
  bob:
    battlefield: []
questions:
- cast: Kozilek, Butcher of Truth
  expect: {payable: true}
