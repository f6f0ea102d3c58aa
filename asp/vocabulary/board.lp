% The input vocabulary: the terms of the rules, and the facts that the bridge gives about a board.
%
% Boards, players and objects are numbers, unique across all the boards of one program. A Card is a string.
% An Ability is (Card, Number). A Type of mana is w, u, b, r, g or c. A Bag is (W,U,B,R,G,C), six amounts.
% Facts about cards, costs and payment are declared in the other vocabulary files.
%
% Terms
% -----
% Quality    type(land) | supertype(basic) | subtype(Class, Name) | color(Type) | keyword(haste)
%            Class is land, creature, artifact, enchantment, planeswalker, battle or spell.
%            subtype(creature, every) stands for all creature types.
% Symbol     generic(N) | pip(Type) | variable | snow_mana | hybrid(Symbol, Symbol) | phyrexian(Type, Type)
% Stat       power | toughness | mana_value
% Compare    eq | ne | lt | le | gt | ge
% Who        you | opponent | anyone | active | enchanted_player | target_player | chosen_player | others | your_team
%            | target_owner | host_controller | buyer: who casts the spell or activates the ability in question
%
% Selection  the objects that a phrase denotes, seen from the source of an ability (phrases/selections.lp)
%            itself | attached | target | among(Zone, Filter) | joined(Selection, Selection)
%            | found(Selection): those that a resolved effect locked in
%            Zone is battlefield, graveyard, hand, exile, command, stack, or linked (exiled with the source).
% Filter     anything | is(Trait) | isnt(Trait) | both(Filter, Filter) | either(Filter, Filter)
%            Only a Trait can be negated.
% Trait      a Quality | controlled(Who) | owned(Who) | the_source | tapped | token | face_down | status(Name)
%            | colored | multicolored | counter(Kind) | any_counter | named(String) | chosen(Key)
%            | stat(Stat, Compare, Integer) | bears(Name): an Aura or Equipment (Name) is attached to it
%            Outside the battlefield and the stack, a card is controlled by its owner.
% Amount     a number (phrases/amounts.lp)
%            Integer | count(Selection) | total(Stat, Selection) | greatest(Stat, Selection)
%            | counters_on(Kind, Selection) | devotion(Type) | life_of(Who) | so_far(Key, Who)
%            | player_counters(Kind, Who) | players(Who) | sum(Amount, Amount) | product(Amount, Amount)
% Condition  true or false (phrases/conditions.lp)
%            compare(Amount, Compare, Amount) | all_of(Condition, Condition) | any_of(Condition, Condition)
%            | turn_of(Who) | designated(Name, Who) | undesignated(Name, Who) | chose(Key, Value) | choice_made
%            A condition is negated by turning its comparisons round.
%
% Types      a set of types of mana (rules/106.1-mana-types.lp)
%            only(Type) | any_color | any_type | union(Types, Types) | chosen_color | commander_identity
%            | two_chosen_colors | colors_of(Selection) | colors_producible(Selection) | types_producible(Selection)
%            | produced: by the event that triggered the ability
% Production the mana that an instruction adds (rules/106.3-production.lp)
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

%*! affects_known(Object)
The board lists the permanents that the effect Object locked in, even if there are none.
*%
#defined affects_known/1.

%*! locked_in(Object, Permanent)
The board lists Permanent among those that the effect Object locked in.
*%
#defined locked_in/2.

%*! stated_time(Object, Time)
The board gives Object this timestamp in so many words.
*%
#defined stated_time/2.

%*! spent(Object, Which)
What Object may do only once has been done. Which is position(N), loyalty_cost(N), label(Name), any or none.
*%
#defined spent/2.

%*! betrays_effect(Kind, Type, Aspect)
Some card has an effect on Aspect of a permanent of the card type Type, which lasts while that has a counter of Kind.
*%
#defined betrays_effect/3.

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
The question is about one of Object's activated abilities: position(N), loyalty_cost(N) or label(Name).
*%
#defined asked_ability/2.

%*! asked_by(Object, Player)
The question says that Player activates the ability of Object.
*%
#defined asked_by/2.

%*! asked_x(Object, X)
The question gives the value of X.
*%
#defined asked_x/2.
