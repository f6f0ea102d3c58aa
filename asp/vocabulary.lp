% The input vocabulary: every fact that the bridge gives to the rules.
%
% Boards, players and objects are numbers, unique across all the boards of one program. A Card is a string.
% An Ability is (Card, Number). A Type of mana is w, u, b, r, g or c. A Bag is (W,U,B,R,G,C), six amounts.
% Facts about costs and payment are declared in vocabulary_costs.lp and vocabulary_payment.lp.
%
% Terms
% -----
% Quality    type(land) | supertype(basic) | subtype(Class, Name) | color(Type) | keyword(haste)
%            Class is land, creature, artifact, enchantment, planeswalker, battle or spell.
%            subtype(creature, every) stands for all creature types.
% Symbol     generic(N) | pip(Type) | variable | snow_mana | hybrid(Symbol, Symbol) | phyrexian(Type, Type)
% Stat       power | toughness | mana_value
% Compare    eq | ne | lt | le | gt | ge
% Who        you | opponent | anyone | active | enchanted_player | target_player
%
% Selection  the objects that a phrase denotes, seen from the source of an ability (selections.lp)
%            itself | attached | target | among(Zone, Filter) | joined(Selection, Selection)
%            Zone is battlefield, graveyard, hand, exile, command, stack, or linked (exiled with the source).
% Filter     anything | is(Trait) | isnt(Trait) | both(Filter, Filter) | either(Filter, Filter)
%            Only a Trait can be negated.
% Trait      a Quality | controlled(Who) | owned(Who) | the_source | tapped | token | face_down | status(Name)
%            | colored | multicolored | counter(Kind) | any_counter | named(String) | chosen(Key)
%            | stat(Stat, Compare, Integer) | bears(Name): an Aura or Equipment (Name) is attached to it
%            Outside the battlefield and the stack, a card is controlled by its owner.
% Amount     a number (amounts.lp)
%            Integer | count(Selection) | total(Stat, Selection) | greatest(Stat, Selection)
%            | counters_on(Kind, Selection) | devotion(Type) | life_of(Who) | so_far(Key, Who)
%            | player_counters(Kind, Who) | players(Who) | sum(Amount, Amount) | product(Amount, Amount)
% Condition  true or false (conditions.lp)
%            compare(Amount, Compare, Amount) | all_of(Condition, Condition) | any_of(Condition, Condition)
%            | turn_of(Who) | designated(Name, Who) | undesignated(Name, Who) | chose(Key, Value)
%            A condition is negated by turning its comparisons round.
%
% Types      a set of types of mana (mana_types.lp)
%            only(Type) | any_color | any_type | union(Types, Types) | chosen_color | commander_identity
%            | colors_of(Selection) | colors_producible(Selection) | types_producible(Selection)
%            | produced: by the event that triggered the ability
% Production the mana that an instruction adds (production.lp)
%            exactly(Bag) | one(Types) | several(Types, Quantity): all of one type
%            | mixed(Types, Quantity): in any combination | repeated(Bag, Quantity) | one_of_each(Types)
%            | mana_cost_of(Selection) | together(Production, Production) | one_of(Production, Production)
%            | depending(Condition, Production, Production) | nothing
% Quantity   an Amount | paid(Times, Plus): Times * X + Plus, where sets_x says what X is

% The board
% ---------

%*! player(Player, Board)
Player plays on Board.
*%
#defined player/2.

%*! team(Player, Team)
Player belongs to Team. A player without team-mates is a team of one.
*%
#defined team/2.

%*! active_player(Player)
It is Player's turn.
*%
#defined active_player/1.

%*! life(Player, Total)
Player's life total; team-mates carry the same one.
*%
#defined life/2.

%*! mana_pool(Player, Type, Amount)
Player has Amount unspent mana of Type.
*%
#defined mana_pool/3.

%*! this_turn(Player, Key, Number)
So far this turn Player has done Key, such as lands_played, Number times. Left out, it is 0.
*%
#defined this_turn/3.

%*! player_counter(Player, Kind, Number)
Player has Number counters of Kind.
*%
#defined player_counter/3.

%*! designation(Player, Name)
Player is the monarch, has the city's blessing, or the like.
*%
#defined designation/2.

%*! commander(Player, Card)
Card is one of Player's commanders.
*%
#defined commander/2.

%*! commanders_known(Player)
The board says who Player's commanders are, even if there are none.
*%
#defined commanders_known/1.

%*! object(Object, Card, Player, Zone)
Object is Card, under Player's control, in Zone. The zone effect holds what resolved and still applies.
A lower number is an earlier timestamp unless timestamp/2 says otherwise.
*%
#defined object/4.

%*! owner(Object, Player)
Player owns Object but does not control it.
*%
#defined owner/2.

%*! tapped(Object)
Object is tapped.
*%
#defined tapped/1.

%*! summoning_sick(Object)
Object's controller has not controlled it since their most recent turn began.
*%
#defined summoning_sick/1.

%*! token(Object)
Object is a token.
*%
#defined token/1.

%*! face_down(Object)
Object is face down.
*%
#defined face_down/1.

%*! status(Object, Name)
Object has entered this turn, is attacking, is monstrous, is a commander, or the like.
*%
#defined status/2.

%*! counter(Object, Kind, Number)
Object has Number counters of Kind. A Class's level counts as counters of the kind level.
*%
#defined counter/3.

%*! boost_counter(Kind, Stat, Number)
A counter of Kind, such as "+1/+1", is named for adding Number to Stat.
*%
#defined boost_counter/3.

%*! chosen(Object, Key, Value)
Value was chosen for Object; it is none if no choice was made. Key is color (a Type), land_type, creature_type,
card_type, card_name (a string), parity, mode, number, player, first_land_type or second_land_type.
*%
#defined chosen/3.

%*! any_choice(Object, Key)
The question is about every choice of Key that Object could have made. Key is any for all of its choices.
*%
#defined any_choice/2.

%*! attached(Object, Host)
Object is attached to Host.
*%
#defined attached/2.

%*! linked(Object, Source)
Object is a card that Source exiled.
*%
#defined linked/2.

%*! exiled_known(Object)
The board lists the cards that Object exiled, even if there are none.
*%
#defined exiled_known/1.

%*! timestamp(Object, Time)
Object's place in its board's timestamp order. A board gives it for all of its objects or for none.
*%
#defined timestamp/2.

%*! copy_of(Object, Card)
Object is a copy of Card. If Card is its own, it copies nothing.
*%
#defined copy_of/2.

%*! effect_of(Object, Ability)
Object is an effect that resolved, and Ability says what it does.
*%
#defined effect_of/2.

%*! effect_source(Object, Source)
The text of the effect Object means Source by "this".
*%
#defined effect_source/2.

%*! target(Object, Target)
The effect or spell Object targets the object Target.
*%
#defined target/2.

%*! target_player(Object, Player)
Object targets or enchants Player.
*%
#defined target_player/2.

%*! reading(Name, Value)
The contested point Name is read as Value, which is not its default.
*%
#defined reading/2.

%*! limit(Name, Number)
The stated limit Name.
*%
#defined limit/2.

%*! asked(Object, Question)
Question, such as could_produce, is asked of Object.
*%
#defined asked/2.

%*! asked_ability(Object, Which)
The question is about one of Object's activated abilities: position(N) or loyalty_cost(N).
*%
#defined asked_ability/2.

%*! asked_x(Object, X)
The question gives the value of X.
*%
#defined asked_x/2.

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
Ability can be activated only provided(Condition), once_each_turn, once_ever, as_sorcery or as_instant.
*%
#defined activate_only/2.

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

%*! changes_keywords(Ability, Selection, Change)
In layer 6, Ability does this: gain(Name) | lose(Name).
*%
#defined changes_keywords/3.

%*! changes_power(Ability, Selection, Change)
In layer 7, Ability does this: define(Stat, Amount) | set_to(Stat, Amount) | modify(Stat, Amount) | switch.
Here an Amount may also be own(Amount), which is seen from the affected object.
*%
#defined changes_power/3.

%*! enchants(Ability, Selection)
Ability is an Aura's enchant ability, and Selection is what the Aura can be attached to.
*%
#defined enchants/2.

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
mana may be spent on.
Of the selected objects: card_types, supertypes, land_types, other_subtypes, colors, abilities (any but keywords),
keywords, power, names; production, the mana that they make; tap_triggers, what tapping them for mana sets off;
activation, whether and at what cost their abilities can be activated; entering, the counters that they enter with.
Of the selected spells: spell_cost; payment, how they can be paid for.
Of every player (Selection is itself): life, how damage, gaining, losing and paying life work out.
*%
#defined unmodelled/3.
