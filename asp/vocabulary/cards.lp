% The input vocabulary about cards: what the compiler derives. vocabulary/board.lp defines the terms that it uses.

% Printed characteristics
% -----------------------

%*! card_quality(Card, Quality)
Card has Quality as printed.
*%
#defined card_quality/2.

%*! card_name(Card, Name)
Card's name, case-folded.
*%
#defined card_name/2.

%*! card_stat(Card, Stat, Number)
Card's mana value, or its printed power or toughness, a star being 0. Stat is also loyalty.
*%
#defined card_stat/3.

%*! card_symbol(Card, Position, Symbol)
Symbol stands at Position in Card's mana cost.
*%
#defined card_symbol/3.

%*! card_identity(Card, Type)
Card's colour identity includes Type.
*%
#defined card_identity/2.

%*! card_blank(Card)
Card is a creature with no rules text.
*%
#defined card_blank/1.

%*! card_face(Card, Position, Face)
Card is one face of a card whose face at Position is the Card Face. Given for cards off the battlefield and the stack.
*%
#defined card_face/3.

%*! split_card(Card)
Card is one half of a split card.
*%
#defined split_card/1.

% Abilities
% ---------

%*! printed(Ability)
Ability is printed on its card. An ability that the card only grants is not.
*%
#defined printed/1.

%*! activated(Ability)
Ability is an activated ability.
*%
#defined activated/1.

%*! triggered(Ability)
Ability is a triggered ability.
*%
#defined triggered/1.

%*! keyword(Ability, Name)
Ability is the keyword Name.
*%
#defined keyword/2.

%*! mentions_keyword(Ability, Name)
A filter of Ability asks whether something has the keyword Name.
*%
#defined mentions_keyword/2.

%*! works_in(Ability, Zone)
Ability works in Zone, and not on the battlefield unless that is given too.
*%
#defined works_in/2.

%*! only_if(Ability, Condition)
A static ability applies, or a triggered ability resolves, only while Condition holds. There may be several.
*%
#defined only_if/2.

%*! exists_if(Ability, Condition)
Its object has Ability only while Condition holds: a Class's level, a station, max speed, a chosen mode.
*%
#defined exists_if/2.

%*! cost(Ability, Part)
Activating Ability costs Part: tap | untap | symbol(Position, Symbol) | loyalty(Integer) | pay_life(N)
| pay_counters(Kind, N) from its controller | sacrifice(Selection, N) | tap_others(Selection, N)
| untap_others(Selection, N) | discard(Selection, N) | exile(Selection, N) | bounce(Selection, N)
| reveal(Selection, N) | remove_counters(Selection, Kind, N) | put_counters(Selection, Kind, N) | mill(N)
| exert | unknown_cost. N is an integer, x (any number; it sets X) or all. Kind may be any.
*%
#defined cost/2.

%*! activate_only(Ability, Restriction)
Ability can be activated only provided(Condition), once_each_turn, once_ever, as_sorcery, as_instant or in_upkeep.
*%
#defined activate_only/2.

%*! open_to(Ability, Who)
Who may activate Ability in place of its controller: anyone, each opponent, its owner, the host_controller, or
the defender, whom it attacks.
*%
#defined open_to/2.

%*! endows_spells(Ability)
Ability may give an ability to some spells, whether or not that bears on a cost.
*%
#defined endows_spells/1.

%*! usual_effect(Ability)
Of its card's effects, Ability is the one that a board means when it does not say. No rule reads this.
*%
#defined usual_effect/1.

%*! outlasts_source(Ability)
By the time that the effect Ability is there, the permanent that set it up is gone. No rule reads this.
*%
#defined outlasts_source/1.

%*! lasts_while(Ability, Kind, Type, Aspect)
The effect Ability, which touches Aspect, lasts while a permanent of the card type Type has a counter of Kind.
*%
#defined lasts_while/4.

%*! raises_devotion(Ability, Number)
Ability increases each devotion of its controller by Number.
*%
#defined raises_devotion/2.

%*! targets(Ability)
Ability has a target.
*%
#defined targets/1.

%*! moves_library_card(Ability)
Ability's cost or effect moves a card to or from a library.
*%
#defined moves_library_card/1.

%*! adds(Ability, Production)
Resolving, Ability adds this mana. Several such facts are alternatives.
*%
#defined adds/2.

%*! sets_x(Ability, Measure)
The X of paid/2 in Ability's production is up_to(Amount): any number from 0 to that, by the cost;
all_there_is(Amount): exactly that, by the cost; stat_of(Stat, Selection): that of one object given up for the cost;
mana_paid: the {X} of the cost; or from_event: any number, set by a trigger event, by chance or by hidden cards.
*%
#defined sets_x/2.

%*! reads_payment(Ability)
The Selection inside Ability's production stands for the one object that paid its cost.
*%
#defined reads_payment/1.

%*! replaces_mana(Ability, Selection, When, Change)
Ability replaces the mana of the objects in Selection, When they are tapped_for_mana or always.
Change is set_type(Types) | set_one(Types): type and amount | set_one_from(N, Types): from N mana upwards
| recolor(From, Types), where From is any_color or only(Type) | multiply(N), N up to 10.
Several such facts of one ability are one effect, with one choice among the types of those that fit.
*%
#defined replaces_mana/4.

%*! changes_types(Ability, Selection, Change)
In layer 4, Ability does this: add(Quality) | remove(Quality) | add_chosen(Key) | clear(card_types)
| clear(subtypes(Class)). Setting a type is clearing and adding.
*%
#defined changes_types/3.

%*! changes_colors(Ability, Selection, Change)
In layer 5, Ability does this: add(color(Type)) | add_chosen(color) | clear(colors).
*%
#defined changes_colors/3.

%*! changes_abilities(Ability, Selection, Change)
In layer 6, Ability does this: grant(Number), an ability of the same card | borrow(Selection), the activated
abilities of those objects | clear(abilities) | clear(non_mana_abilities).
*%
#defined changes_abilities/3.

%*! loyalty_only(Ability)
Of the activated abilities that Ability borrows, it takes only the loyalty abilities.
*%
#defined loyalty_only/1.

%*! changes_keywords(Ability, Selection, Change)
In layer 6, Ability does this: gain(Name) | lose(Name).
*%
#defined changes_keywords/3.

%*! changes_power(Ability, Selection, Change)
In layer 7, Ability does this: define(Stat, Amount) | set_to(Stat, Amount) | modify(Stat, Amount) | switch.
Here an Amount may also be own(Amount), which is seen from the affected object.
*%
#defined changes_power/3.

%*! rewords(Ability, Selection, Kind)
In layer 3, Ability replaces one word of Kind, which is land or color, by another in the text of Selection.
*%
#defined rewords/3.

%*! says_otherwise(Ability, Quality)
Ability has the word for Quality in a place where the rules do not follow its replacement.
*%
#defined says_otherwise/2.

%*! enchants(Ability, Selection)
Ability is an Aura's enchant ability, and Selection is what the Aura can be attached to.
*%
#defined enchants/2.

%*! from_chapter(Ability)
A chapter ability of the card gives it Ability for good. It is listed as printed, and exists_if says from when.
*%
#defined from_chapter/1.

%*! enters_as_copy(Ability)
Ability lets its permanent enter as a copy, so a board must say what it copies.
*%
#defined enters_as_copy/1.

%*! copy_exception(Ability, Change)
The copy that Ability makes differs by Change: add(Quality) | remove(Quality) | clear(card_types) | clear(colors)
| grant(Number) | gain(Name) | set_to(Stat, Integer).
*%
#defined copy_exception/2.

%*! unmodelled(Ability, Aspect, Selection)
Ability has text that is not modelled, and that may touch Aspect of the objects in Selection, at most.
Of Ability itself (Selection is itself): own_mana, what it adds; own_effect, the rest of what it does on resolving,
as far as life totals or a payment go; own_cost, what it costs and when it may be activated; own_spending, what its
mana may be spent on; losing, whether a player without life loses the game.
Of the selected objects: card_types, supertypes, land_types, other_subtypes, colors, abilities (any but keywords),
keywords, power, names; production, the mana that they make; tap_triggers, what tapping them for mana sets off;
activation, whether and at what cost their abilities can be activated; entering, the counters that they enter with;
counters, how many are put on them; targeting, whether abilities can target them.
Of the selected spells: spell_cost, also whether they may be cast; permission, to cast them from a graveyard;
payment, how they can be paid for.
Of every player (Selection is itself): life, how damage, gaining, losing and paying life work out.
*%
#defined unmodelled/3.
