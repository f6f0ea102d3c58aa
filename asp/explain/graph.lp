% The edges of the graph of effects, shown as why(edge, Kind, From, To, On).
%
% A node is an Object, or an effect: (Role, Source, Ability). On is the permanent at whose mana two effects meet,
% or none.

#program why.

#show why(edge, reads, Object, Other, none) : reads(potential(Object, _), _, Other).
#show why(edge, counts, Object, Other, none) :
    narrated(Object, Job), relies(Job, Object, Term), counted(now, Object, Term, Selection),
    selects(now, Object, Selection, Other), Other != Object.
#show why(edge, counts, Object, Other, none) :
    narrated(Object, Job), names_types(Job, Object, colors_of(Selection)), selects(now, Object, Selection, Other),
    has(Other, color(_)), Other != Object.

% Replacement effects
% -------------------

%*! meeting(Object, Profile, Effect, Kind)
Effect, of Kind, is among the effects of Profile, which meet mana of Object.
*%
meeting(Object, Profile, (replacement, Source, Ability), Kind) :-
    narrated(Object, Job), event(Job, Bag), Bag != (0,0,0,0,0,0), profile(Job, Profile),
    outlet(Job, Outlet), kind_of(Outlet, (Source, Ability), Kind).

%*! opening(Object, Profile, Bag)
Mana of Object meets the effects of Profile as Bag.
*%
opening(Object, Profile, Bag) :- narrated(Object, Job), event(Job, Bag), Bag != (0,0,0,0,0,0), profile(Job, Profile).

%*! pair(Profile, Kinds)
Two effects of Profile have these Kinds, (Lower, Higher). The two may be one kind.
*%
pair(Profile, (One, Other)) :-
    opening(_, Profile, _), digit(Profile, One, _, _), digit(Profile, Other, _, _), One <= Other.

%*! spare(Profile, Kinds, Kind)
Profile has an effect of Kind beside the pair Kinds.
*%
spare(Profile, (One, Other), Kind) :-
    pair(Profile, (One, Other)), digit(Profile, Kind, _, Base),
    Base - 1 > #sum { 1, one : Kind = One; 1, other : Kind = Other }.

%*! before_pair(Profile, Kinds, Bag, State)
The effects of Profile other than the pair Kinds can take Bag to State.
*%
before_pair(Profile, Kinds, Bag, mana(Bag, 1, (0,0,0,0))) :- opening(_, Profile, Bag), pair(Profile, Kinds).
before_pair(Profile, Kinds, Bag, After) :-
    before_pair(Profile, Kinds, Bag, State), spare(Profile, Kinds, Kind), step(Kind, State, After).

%*! faces(First, Second, State)
Unused effects of the kinds First and Second can both face State.
*%
faces(One, Other, State; Other, One, State) :- before_pair(_, (One, Other), _, State).

%*! in_turn(First, Second, State, End)
An effect of the kind First, and then one of the kind Second if it applies, can take State to End.
*%
in_turn(First, Second, State, End) :-
    faces(First, Second, State), step(First, State, Between), step(Second, Between, End).
in_turn(First, Second, State, End) :- faces(First, Second, State), step(First, State, End), not step(Second, End, _).

%*! interplay(Relation, First, Second, State)
At State, an effect of the kind First enables, disables or does_not_commute with one of the kind Second.
*%
% CR 616.2
interplay(enables, First, Second, State) :-
    faces(First, Second, State), not step(Second, State, _), step(First, State, After), step(Second, After, _).
% CR 616.1f
interplay(disables, First, Second, State) :-
    faces(First, Second, State), step(Second, State, _), step(First, State, After), not step(Second, After, _).
% CR 616.1
interplay(does_not_commute, First, Second, State) :-
    in_turn(First, Second, State, End), step(Second, State, _), not in_turn(Second, First, State, End).

%*! interplay_on(Object, Profile, Relation, First, Second)
The interplay can come about in the mana of Object.
*%
interplay_on(Object, Profile, Relation, First, Second) :-
    interplay_from(Profile, Bag, Relation, First, Second), opening(Object, Profile, Bag).

%*! interplay_from(Profile, Bag, Relation, First, Second)
The interplay can come about when Bag meets the effects of Profile.
*%
interplay_from(Profile, Bag, Relation, First, Second) :-
    before_pair(Profile, (First, Second), Bag, State), interplay(Relation, First, Second, State).
interplay_from(Profile, Bag, Relation, First, Second) :-
    before_pair(Profile, (Second, First), Bag, State), interplay(Relation, First, Second, State).

#show why(node, (replacement, Source, Ability)) : works(now, Source, Ability), replaces_mana(Ability, _, _, _).
#show why(does, (replacement, Source, Ability), Change) :
    replacer(Source, Ability), replaces_mana(Ability, _, _, Change).
#show why(gives, (replacement, Source, Ability), Type) :
    replacer(Source, Ability), replaces_mana(Ability, _, _, Change), operation(Change, _, Types),
    includes(effect(Source, Ability), Types, Type).
#show why(edge, replaces, Effect, Object, none) :
    meeting(Object, Profile, Effect, Kind), opening(Object, Profile, Bag), can_apply(Profile, Bag, Kind).
#show why(edge, Relation, Effect, Other, Object) :
    interplay_on(Object, Profile, Relation, First, Second),
    meeting(Object, Profile, Effect, First), meeting(Object, Profile, Other, Second), Effect != Other.

%*! can_apply(Profile, Bag, Kind)
An effect of Kind applies to Bag, at once or after other effects of Profile.
*%
can_apply(Profile, Bag, Kind) :- before_pair(Profile, (Kind, Kind), Bag, State), step(Kind, State, _).

% Continuous effects
% ------------------

%*! role(Ability, Role)
Ability is drawn as an effect in Role.
*%
role(Ability, replacement) :- replaces_mana(Ability, _, _, _).
role(Ability, continuous) :- change(Ability, _, _, _).
role(Ability, trigger) :- tap_trigger(Ability, _, _, _).
role(Ability, cost) :- governs(Ability, _, _, _).

#show why(edge, changes, (continuous, Source, Ability), Object, none) :
    reshaped(_, (Source, Ability), Object, Sign, _), Sign != missed.
#show why(alters, (continuous, Source, Ability), Layer, Sign, Quality) :
    reshaped(Step, (Source, Ability), _, Sign, Quality), layer(Step, Layer).
#show why(edge, depends_on, (continuous, Source, Ability), (continuous, Other, Its), none) :
    depends(_, (Source, Ability), (Other, Its)).
% CR 613.7
#show why(edge, precedes, (continuous, Source, Ability), (continuous, Other, Its), none) :
    went_first(Step, Source, Other), applying(Step + 1, (Source, Ability)), would(Step, (Source, Ability), Object, _),
    would(Step, (Other, Its), Object, _).
#show why(edge, disables, (continuous, Source, Ability), (Role, Object, Lost), none) :
    reshaped(_, (Source, Ability), Object, lost, ability(Lost, _)), role(Lost, Role), not took_hold((Object, Lost), _).
#show why(edge, enables, (continuous, Source, Ability), (Role, Object, Gained), none) :
    reshaped(_, (Source, Ability), Object, gained, ability(Gained, _)), role(Gained, Role).

% Triggers
% --------

% CR 106.12a: here a trigger sees all that a permanent could produce.
#show why(edge, triggers, Object, (trigger, Source, Waiting), none) :
    lurks(Source, Waiting), tap_trigger(Waiting, Selection, When, Types), in_force(Source, Waiting),
    selects(now, Source, Selection, Object), outflow(Object, When, Type),
    includes(sought(Source, Waiting), Types, Type).
#show why(node, (trigger, Source, Waiting)) : lurks(Source, Waiting).
#show why(does, (trigger, Source, Waiting), Production) : lurks(Source, Waiting), adds(Waiting, Production).

%*! outflow(Object, When, Type)
An ability of Object can produce Type, When Object is tapped_for_mana or always.
*%
outflow(Object, always, Type) :- lurks(_, _), could_produce(Object, Type).
outflow(Object, tapped_for_mana, Type) :-
    lurks(_, _), yields(potential(Object, Ability), mana((W,U,B,R,G,C), _, _)), taps_for_mana(Ability),
    mana_type(Type, _, (W1,U1,B1,R1,G1,C1)), W*W1 + U*U1 + B*B1 + R*R1 + G*G1 + C*C1 > 0.

% Costs
% -----

%*! bearing(Rule, Relation)
An effect with Rule raises or lowers a cost, or forbids paying it.
*%
bearing(more(Symbol), raises) :- governs(_, _, more(Symbol), _).
bearing(extra(Part), raises) :- governs(_, _, extra(Part), _).
bearing(at_least, raises) :- governs(_, _, at_least, _).
bearing(forbid, forbids) :- governs(_, _, forbid, _).
bearing(Rule, lowers) :- governs(_, _, Rule, _), Rule = (less; less_up_to; less_to_one).
bearing(less_typed(Bag), lowers) :- governs(_, _, less_typed(Bag), _).
bearing(less_colored(Bag), lowers) :- governs(_, _, less_colored(Bag), _).

#show why(edge, Relation, (cost, Source, Ability), Object, none) :
    governed(activation(Object, _), (Source, Ability, Rule, _), Rule, _), bearing(Rule, Relation).
#show why(edge, Relation, (cost, Source, Ability), (spells, Source, Selection), none) :
    prices_spells(Source, Ability, Selection, Rule), bearing(Rule, Relation).
#show why(edge, Relation, (cost, Source, Ability), Object, none) :
    prices_spells(Source, Ability, Selection, Rule), bearing(Rule, Relation), Selection = among(stack, Filter),
    selects(late, Source, among(hand, Filter), Object).
#show why(does, (cost, Source, Ability), governs(Scope, Rule, Amount)) :
    works(now, Source, Ability), governs(Ability, Scope, Rule, Amount), bearing(Rule, _).

#program late.

%*! prices_spells(Source, Ability, Selection, Rule)
This ability of Source applies Rule to the spells in Selection.
*%
prices_spells(Source, Ability, Selection, Rule) :-
    addresses_spells(Source, Ability, Selection, Rule), not lapsed(Source, Ability).

%*! addresses_spells(Source, Ability, Selection, Rule)
The same, if the conditions of the ability hold.
*%
addresses_spells(Source, Ability, Selection, Rule) :-
    works(now, Source, Ability), governs(Ability, spells(Selection, _), Rule, _).
consulted(Source, Ability) :- addresses_spells(Source, Ability, _, _).
% A card in a hand stands for the spell that it would be.
wanted(late, Source, among(hand, Filter)) :- addresses_spells(Source, _, among(stack, Filter), _).
priced(activation(Object, Ability)) :-
    governs(_, abilities(_, _), _, _), asked(Object, could_produce), carries(Object, Ability, _), activated(Ability).

#program why.

% Doubt
% -----

% The choices that the types of a permanent, or an effect's own edges, depend on.
#show why(open, Source, Key) : any_choice(Source, (any; Key)), caveat(_, missing(Source, chosen(Key))).
#show why(open, Source, Key) : any_choice(Source, (any; Key)), unsure(_, Source, _, missing(Source, chosen(Key))).
#show why(open, Source, Key) : any_choice(Source, (any; Key)), job_caveat(_, missing(Source, chosen(Key))).

#show why(edge, doubt, (unmodelled, Source, Ability), Object, none) :
    potential_caveat(Object, unmodelled(Source, Ability, _)).
