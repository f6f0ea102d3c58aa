% The input vocabulary of costs, of entering the battlefield and of life totals. It extends vocabulary/board.lp.
%
% Terms
% -----
% Purchase   spell(Object) | activation(Object, Ability)
% Price      price(Generic, Bag, Snow, Life): generic mana, the symbols of each type, {S} symbols, and the life that
%            Phyrexian symbols were announced to be paid with
% Way        one choice of what to pay: plain, for the printed cost | free | instead(Source, Ability)
%            | with(Way, Offer, Option), which adds an additional cost (rules/601.2b-total-cost-ways.lp)
% Part       also tap_power(Selection, N): tap objects of total power N | exile_value(Selection, N): exile cards of
%            total mana value N | sacrifice_object(Object) | tap_object(Object)
%            | unknown_mana: not modelled, and may be mana | its_mana_cost
%            These are settled on announcing, and are never due: per(Amount, Part) | mana_cost_of(Selection), with
%            exile_matched(Selection) if that card is exiled | feasible(Condition): what the cost needs to be there
%            | gift_of_life(Who, N) | formality(Deed, N): it takes nothing that a payment could use
% Scope      spells(Selection, Proviso) | abilities(Selection, Proviso): the activated abilities of those objects
%            | this_ability(Proviso) | actions(Selection, Name): the special actions of that name
% Proviso    always | provided(Condition) | buyer_finds(Condition), which is seen from the spell or ability
%            | aims_at(Selection) | aims_at_player(Who) | for_mana | not_for_mana | for_loyalty | not_for_loyalty
%            | with_tap | puts_counters(Kind): in its cost | for_upkeep | label(Name)
%            | paying(Name): that alternative or optional cost | jointly(Proviso, Proviso)
%            | whichever(Proviso, Proviso)
% Rule       more(Symbol) | extra(Part) | less | less_up_to | less_to_one: but not below one mana | less_typed(Bag)
%            | less_colored(Bag): and never generic mana | at_least | forbid | permit: from that zone
%            | presumed(Name): a ban that no board settles | as_though_hasty | offer(Role)
%            | less_its_cost: by its object's mana cost | less_within(Name): off that additional cost
%            | less_either(Symbol, Symbol) | in_place_of_tax(Part)
%            | for_symbols(Type, Part): Part for each symbol of Type in an activation cost
%            | twice: where its limit is once | more_often: once more than its limit says
%            | doubted(Aspect): what it does is not modelled
% Role       alternative(Name) | required | optional(Name) | repeatable(Name) | both_of(Name): two kickers
%            | at_will(Amount): up to Amount times, for a discount
% Condition  also presuming(Condition): it holds, and what it counts is taken to be of the kind that the text names
% Trait      also blank: it has no abilities | summoning_sick
%            | could_produce(Type). A spell's status is also being_cast, kicked, bargained, with_x,
%            with_adventure or cast_from(Zone), and a
%            permanent's is also entering, was_cast or among_pairs.
% Amount     also own(Amount), which is seen from the spell, the ability or the entering permanent | targets_chosen
%            | targets_in(Selection) | shared(Facet, Selection): values that the spell shares with those objects
%            | alike(Facet, Selection): objects that share a value with the spell | earlier_casts | chosen_x
%            | times_kicked | lesser(Amount, Amount) | creature_types(Selection) | chosen_colors_shared
%            | identity_colors | fixed_number: as the effect resolved; and those of phrases/amounts-players.lp
%
% What the rules of cost give to other rules, all in the part late
% ----------------------------------------------------------------
% priced(Purchase)                      is the demand. Derive it without consulting the view late.
% buyer(Purchase, Object, Player)       the spell or the ability's source, and who pays
% total_cost(Purchase, Way, Price)      each total cost that can be locked in, X being asked_x or else 0
% due(Purchase, Way, Key, Part)         each part that is not mana, as in cost/2; Key tells equal parts apart, and
%                                       a Selection is seen from the purchase's Object
% may_be_due(Purchase, Part)            the same parts or more, found without consulting the view late
% x_symbols(Purchase, Times)            the cost has {X} Times times, and the buyer may choose X; Times is 0
%                                       where X is only in parts that are not mana
% open_cost(Purchase, Way, Price)       for such a cost: with X = N the generic mana is Generic + Times * N, or 0 if
%                                       that is negative; then least_total applies
% least_total(Purchase, Number)         generic mana is added until the cost is Number mana
% barred(Purchase, Reason)              it may not be cast or activated, whatever is paid or untapped
% unready(Purchase, Reason)             as the board stands it is tapped, untapped or short of loyalty
% activation_rests_on(Object, Source)   an effect of Source forbids, permits or reprices an ability of Object
% purchase_caveat(Purchase, Cause)      any of the above is subject to Cause

% The question
% ------------

%*! asked_from(Spell, Zone)
The question says that Spell is cast from Zone.
*%
#defined asked_from/2.

%*! asked_alternative(Spell, Name)
The question names an alternative cost: a keyword, other for one in the card's own words, free, or none.
*%
#defined asked_alternative/2.

%*! asked_additional(Spell, Name, Times)
The optional additional cost Name, such as kicker, is paid Times times.
*%
#defined asked_additional/3.

%*! commander_casts(Spell, Number)
Spell has been cast from the command zone Number times before.
*%
#defined commander_casts/2.

%*! targets_known(Object)
The question lists the targets of this spell or ability, even if there are none.
*%
#defined targets_known/1.

%*! front_face(Spell, Card)
Spell is the back face of a double-faced card whose front is Card.
*%
#defined front_face/2.

%*! other_half(Spell, Card)
Spell is one half of a split card whose other half is Card.
*%
#defined other_half/2.

%*! was_cast(Object)
The permanent that enters was a spell that was cast.
*%
#defined was_cast/1.

%*! x_loyalty(Object)
The printed loyalty of the permanent that enters is X.
*%
#defined x_loyalty/1.

% Cards
% -----

%*! governs(Ability, Scope, Rule, Amount)
Ability applies Rule, Amount times over, to the purchases in Scope.
*%
#defined governs/4.

%*! affinity(Ability, Spells, Selection)
By Ability, the Selection Spells has affinity for Selection.
*%
#defined affinity/3.

%*! casting_cost(Ability, Role)
Ability is a cost of casting its own card, in Role.
*%
#defined casting_cost/2.

%*! cost_part(Ability, Option, Part)
The cost that Ability offers, or the cost of activating it, can be paid as Option, a number from 1, and Part belongs to
that.
*%
#defined cost_part/3.

%*! casts_from(Ability, Zone)
The cost that Ability offers lets the card be cast from Zone, and only from there.
*%
#defined casts_from/2.

%*! opens(Ability, Zone)
Ability lets its controller cast other cards from Zone.
*%
#defined opens/2.

%*! special_action(Ability, Name)
Ability is a special action with a cost, and Name is one of the names that it goes by.
*%
#defined special_action/2.

%*! defines_x(Ability, Amount)
The text of Ability says that X is Amount.
*%
#defined defines_x/2.

%*! picks_by_x(Ability, Stat)
The cost of Ability gives up an object whose Stat is measured against X.
*%
#defined picks_by_x/2.

%*! aims_exactly(Ability, Number)
Ability, an instruction of a spell, always has Number targets.
*%
#defined aims_exactly/2.

%*! has_history(Ability)
The cost that Ability offers is there only after something that no board tells, such as a discard for madness.
*%
#defined has_history/1.

%*! may_be_ignored(Ability)
A player may pay to ignore the effect of Ability for a turn.
*%
#defined may_be_ignored/1.

%*! weighs(Ability, Selection, Name, Weight)
Tapped for an ability with the label Name, such as crew, an object in Selection counts by Weight: toughness, plus(N)
or nothing.
*%
#defined weighs/4.

%*! casts_as(Ability, Form)
Paid for by Ability, the spell is face_down, an aura, fused, prototyped, transformed or untargeted.
*%
#defined casts_as/2.

%*! discount(Ability, Rule, Number)
Each time that the cost of Ability is paid, Rule applies to the spell Number times over.
*%
#defined discount/3.

%*! gives_up(Ability, How, Selection)
With the cost of Ability goes one object of Selection. How is emerging or offering, which sacrifice it, or
harmonizing, which may tap it. The spell costs less by its mana value, its mana cost or its power.
*%
#defined gives_up/3.

%*! prototype_symbol(Ability, Position, Symbol)
Symbol stands at Position in the mana cost that Ability, a prototype ability, prints.
*%
#defined prototype_symbol/3.

%*! prototype_stat(Ability, Stat, Number)
The mana value, power or toughness that Ability, a prototype ability, prints.
*%
#defined prototype_stat/3.

%*! x_bound(Ability, Compare, Amount)
The X of Ability, or of its spell, must compare so with Amount.
*%
#defined x_bound/3.

%*! may_aim(Ability, Aim)
The spell that has Ability may target objects(Selection) or players, at most.
*%
#defined may_aim/2.

%*! must_target(Ability, Selection, Amount)
Ability, an activated ability, calls for Amount different targets, and they can be only objects in Selection.
*%
#defined must_target/3.

%*! target_bound(Ability, Stat, Compare, Amount)
The Stat of the one target of Ability must compare so with Amount.
*%
#defined target_bound/4.

%*! presumes_target(Ability)
Ability asks more of a target than must_target/3 and target_bound/4 say.
*%
#defined presumes_target/1.

%*! rations(Ability)
Each activated ability that Ability gives its own permanent can be activated only once each turn.
*%
#defined rations/1.

%*! untargetable(Ability, Selection, Sources)
By Ability, the objects in Selection cannot be the targets of abilities of the objects in the Selection Sources.
*%
#defined untargetable/3.

%*! draws_targets(Ability, Selection)
By Ability, an opponent who chooses targets must choose an object in Selection if able.
*%
#defined draws_targets/2.

%*! needs_a_target(Ability)
Ability must have a target, such as a player or a spell, that no fact must_target describes.
*%
#defined needs_a_target/1.

%*! aims_by_x(Ability)
Ability targets a spell whose mana value is X.
*%
#defined aims_by_x/1.

%*! labelled(Ability, Name)
Ability is an activated ability of the kind Name, such as equip.
*%
#defined labelled/2.

%*! consults_potential(Ability)
A filter of Ability asks what permanents could produce.
*%
#defined consults_potential/1.

%*! enters_with(Ability, Selection, Kind, Amount)
By Ability, the objects in Selection enter with Amount counters of Kind.
*%
#defined enters_with/4.

%*! may_enter_with(Ability, Selection, Kind, Number, Least, Most)
By Ability, the objects in Selection enter with Number counters of Kind, from Least to Most times over, as a player or a
die decides. Number may be as_many: as many as those times.
*%
#defined may_enter_with/6.

%*! consumes(Ability, Selection)
For those counters, objects of Selection leave the battlefield first.
*%
#defined consumes/2.

%*! alters_counters(Ability, Selection, Kind, Change)
Where counters of Kind, which may be any, would be put on an object in Selection, their number is changed by
plus(N), times(N) or halved.
*%
#defined alters_counters/4.

%*! rests_on_payment(Ability)
The counters that Ability gives depend on how the spell was paid for. There are none if it was not cast.
*%
#defined rests_on_payment/1.

%*! doubles_x(Ability)
Ability doubles the X of each permanent spell with {X} in its mana cost that its controller casts.
*%
#defined doubles_x/1.

%*! uses_x(Ability)
Ability is an enters ability that refers to the X of its spell.
*%
#defined uses_x/1.

%*! changes_life(Ability, Position, Who, Change)
Resolving, Ability does this to Who as its instruction number Position: gain(Amount) | lose(Amount)
| damage(Amount) | gain_what_was_lost | given(Condition, Change), for a fixed Amount.
Who may also be its_target, or permanents for damage that they take.
*%
#defined changes_life/4.

%*! alters_life(Ability, Who, Event, Change)
Where Who would have the Event gaining or losing, the amount is changed by plus(N) or times(N), reversed or cancelled.
*%
#defined alters_life/4.

%*! only_damage(Ability)
What is not modelled of Ability's bearing on life concerns damage alone.
*%
#defined only_damage/1.

%*! unread_change(Ability, Direction)
Ability says that something costs less or more, in words that are not modelled. Only coverage reads this.
*%
#defined unread_change/2.

%*! alters_damage(Ability, Selection, Who, Change)
Where an object in Selection would deal damage to Who, the amount is changed by plus(N) or times(N).
*%
#defined alters_damage/4.

%*! counts_targets(Ability)
An Amount of Ability counts the targets of a purchase.
*%
#defined counts_targets/1.
