% The input vocabulary of tapped-for-mana triggers and of paying. It extends vocabulary/board.lp.
%
% Terms
% -----
% Selection  namesakes(Selection, Others): those of Selection that share a name with one of Others
% Trait      colors_exactly(N) | castable_by(Name): the card has the alternative cost Name
% Amount     intensity: the source's intensity counters if the board gives any, and otherwise its starting intensity
% Use        what mana is spent on
%            casting(Selection) | casting_by(Name): for that alternative cost
%            | activating(Selection): an ability of those objects | activating_kind(Name), such as equip or not_for_mana
%            | cost_with(Symbol) | generic_costs | special_action(Name)
%            | other_costs(Who): one that is neither a spell's nor an activation's, and is paid by you or by anyone
% Symbol     also bending(Symbol): the generic mana or X of a waterbend cost
% Amount     also paid_with(Measure), of the mana that was spent to cast the permanent that is entering. Measure is
%            any_mana | colors | one_color: the most of one | runs(Type, N): how many times N of Type
%            | from(Filter): from such sources | matching(colors, Filter): the same, and of one of its colours
%            | this_source: coloured, and from the source of the ability
% Aid        convoke | improvise | delve | assist | life_for(Type, N): N life in place of a symbol of Type

%*! tap_trigger(Ability, Selection, When, Types)
Ability triggers when an object in Selection produces mana of one of Types, When it is tapped_for_mana or always.
Whatever mana it adds goes to that object's controller.
*%
#defined tap_trigger/4.

%*! reads_event(Ability)
What Ability adds depends on the types that were produced.
*%
#defined reads_event/1.

%*! per_namesake(Ability, Selection)
Ability adds its mana once for each other object in Selection with the name of the one that was tapped.
*%
#defined per_namesake/2.

%*! tap_damage(Ability, Number)
The triggered Ability deals Number damage to the player who tapped the permanent.
*%
#defined tap_damage/2.

%*! hurts_when_tapped(Ability, Selection, Number)
When an object in Selection becomes tapped, for mana or not, Ability triggers and deals Number damage to its controller.
*%
#defined hurts_when_tapped/3.

%*! repeats_triggers(Ability, Selection)
The triggered abilities of Selection trigger one more time.
*%
#defined repeats_triggers/2.

%*! starting_intensity(Ability, Number)
Ability's card begins with this intensity.
*%
#defined starting_intensity/2.

%*! marks_source(Ability, Kind)
The mana ability Ability also puts a counter of Kind on its source.
*%
#defined marks_source/2.

%*! sacrificed_without(Ability, Kind)
The mana ability Ability sacrifices its source if no counter of Kind is left on it.
*%
#defined sacrificed_without/2.

%*! spend_only(Ability, Use)
The mana that Ability adds can be spent only on this Use, or on another that such a fact gives.
*%
#defined spend_only/2.

%*! spend_never(Ability, Use)
The mana that Ability adds cannot be spent on Use.
*%
#defined spend_never/2.

%*! spend_as(Ability, Use, From, To)
On Use, mana of the Types From may be spent as though it were of any of the Types To.
*%
#defined spend_as/4.

%*! spend_only_as(Ability, Use, From)
On Use, mana of the Types From may be spent only as spend_as/4 says, and not as itself.
*%
#defined spend_only_as/3.

%*! paid_only_by(Ability, Selection)
Only mana that the objects in Selection produce may be spent on Ability's spell.
*%
#defined paid_only_by/2.

%*! spend_on_x(Ability, Type)
The X in the cost of Ability, or of its spell, can be paid only with mana of Type, or of another that such a fact gives.
*%
#defined spend_on_x/2.

%*! one_each_on_x(Ability)
Only coloured mana can pay for the X of Ability's spell, and no more than one of each colour.
*%
#defined one_each_on_x/1.

%*! paid_in_chosen_color(Ability)
Only mana of the colour that was chosen for its permanent can pay for Ability.
*%
#defined paid_in_chosen_color/1.

%*! paid_without_mana(Ability)
No mana may be spent on Ability's spell.
*%
#defined paid_without_mana/1.

%*! helps_pay(Ability, Use, Aid)
Aid may take the place of mana on Use.
*%
#defined helps_pay/3.

%*! forbids_paying(Ability, Use, What)
On Use, no one may pay with What: life, or sacrificing(Selection).
*%
#defined forbids_paying/3.

%*! exiles_instead(Ability, Selection)
An object in Selection that would go to a graveyard is exiled instead.
*%
#defined exiles_instead/2.

%*! may_divert(Ability)
Text of Ability that is not modelled may keep cards out of graveyards.
*%
#defined may_divert/1.

%*! may_lock_life(Ability)
Text of Ability that is not modelled may keep players from paying life.
*%
#defined may_lock_life/1.

%*! only_effects(Ability)
Ability alters only the counters that an effect puts, and not those of a cost.
*%
#defined only_effects/1.

%*! when_paying(Ability, Name)
What Ability says about its spell holds only if that is cast for the alternative cost Name.
*%
#defined when_paying/2.

%*! spent_known(Object)
The question says what mana was spent to cast Object. That mana is the objects in the zone spent.
*%
#defined spent_known/1.

%*! uses_each_turn(Ability, Number)
The limit on activating Ability each turn is Number times, and not once.
*%
#defined uses_each_turn/2.
