# What a payment adds to the counts of the turn. The expectations are model-labelled.
name: a-sacrifice-beforehand-is-a-death-this-turn
note: CR 601.2f. The cost is locked in before mana abilities are activated, so the Altar must go first.
players:
  you: {battlefield: [Phyrexian Altar, Grizzly Bears]}
  opponent: {}
questions:
- {cast: Bone Picker, expect: {payable: false, payable_prepared: true}}
---
name: a-sacrifice-beforehand-lifts-a-ban
players:
  you: {battlefield: [Phyrexian Altar, Grizzly Bears, Swamp]}
  opponent: {}
questions:
- {cast: Grim Wanderer, expect: {payable: false, payable_prepared: true}}
---
name: a-death-in-one-payment-counts-for-the-next
players:
  you: {battlefield: [Phyrexian Tower, Grizzly Bears]}
  opponent: {}
questions:
- {pay: [Duress, Bone Picker], expect: {payable: true}}
- {pay: [Bone Picker, Duress], expect: {payable: false, payable_prepared: true}}
---
name: a-reduction-for-the-first-activation-is-not-repeated
players:
  you: {battlefield: ["Tezzeret, Betrayer of Flesh", Prismite, 2 Forest]}
  opponent: {}
questions:
- {available: you, expect: {error: unsupported}}
- {cast: Grizzly Bears, expect: {payable: true}}
---
name: life-gained-on-the-way-is-not-followed
players:
  you: {battlefield: [Accomplished Alchemist, 2 Pristine Talisman]}
  opponent: {}
questions:
- {available: you, expect: {error: unsupported}}
---
name: your-own-pain-is-no-spectacle
players:
  you: {battlefield: [City of Brass]}
  opponent: {}
questions:
- {cast: Skewer the Critics, alternative: spectacle, expect: {payable: false, payable_prepared: false}}
