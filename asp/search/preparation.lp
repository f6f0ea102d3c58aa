% Which changes of a preparation something rests on. This extends search/payment-support.lp.
%
% Change  also altered(Source, Ability, Object) | taken(Object) | flipped(Object) | come(Object)

#program late.

fragile(Player) :- prepared(Player), in_play(set_up(_, _, _)).
leans_on(Object, Object) :- reactor(Player, Object, _), fragile(Player).

causes(boost(Object, Stat, Number), marked(Object)) :- in_play(boost(Object, Stat, Number)).

% A death is seen only on the changed board.
leans_on(Object, Object) :- mortal(Object).
rests_on(Object, marked(Object)) :- mortal(Object).
pinned(Change) :- mortal(Object), rests_on(Object, Change), causes(_, Change).
pinned(marked(Object)) :- in_play(die(Object)), in_play(remove(Object, loyalty)), watched(left(Object)).
pinned(left(Host)) :- in_play(die(Aura)), attached(Aura, Host), watched(left(Aura)), causes(_, left(Host)).

% A trigger or a copier that has left does nothing more, and enough targets must be left.
pinned(left(Source)) :- reactor(_, Source, _), causes(_, left(Source)).
upsets(Player, left(Source)) :-
    reactor(Player, Other, _), minds_deaths(Source, _), board(Source, Board), board(Other, Board).
pinned(left(Source)) :- copier(_, copy(_, _), Source, _), causes(_, left(Source)).
pinned(left(Object)) :-
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, _, targets(Least, _)), Least != x,
    Least > 1, causes(_, left(Object)),
    #count { Other : open_to_deed(Source, Ability, Position, Other), not causes(_, left(Other)) } < Least.
affects(Other, Source) :- open_to_deed(Source, _, _, Object), locked(_, (Other, _), _, Object).
hinders(Player, left(Other)) :-
    performs(Player, Source, _), shielded(Object, Source), locked(_, (Other, _), _, Object), Other != Object.
upsets(Player, left(Holder)) :- performs(Player, Source, _), guarded(Source, Holder, _, _, _).

causes(transform(Object), flipped(Object)) :- in_play(transform(Object)).
upsets(Player, flipped(Object)) :- prepared(Player), in_play(transform(Object)), controller(Object, Player).
tracks(flipped(Object), transformed(Object)) :- watched(flipped(Object)).
pinned(marked(Object)) :- in_play(shed(Object, _, _)), causes(_, marked(Object)).
weakening(counters(Object, Kind)) :- in_play(shed(Object, Kind, _)).

causes(seize(Object), taken(Object)) :- in_play(seize(Object)).
upsets(Player, taken(Object)) :- prepared(Player), in_play(seize(Object)), player(Player, Board), board(Object, Board).

causes(enter(Object), come(Object)) :- in_play(enter(Object)).
causes(duplicate(Object, Host), come(Object)) :- in_play(duplicate(Object, Host)).
upsets(Player, come(Object)) :- newcomer(Player, _, _, _, Object), causes(_, come(Object)).
tracks(come(Object), arrived(Object)) :- in_play(enter(Object)).
tracks(come(Object), duplicated(Object, Host)) :- in_play(duplicate(Object, Host)).

upsets(Player, left(Object)) :- in_play(deposit(Object, Source)), controller(Source, Player).
tracks(left(Object), deposited(Object, Source)) :- in_play(deposit(Object, Source)).
upsets(Player, life(Player)) :- in_play(gain(Player, _)).

%*! upsets(Player, Change)
Change may bear on any source of Player, as a permanent does that they did not have.
*%
hinders(Player, Change) :- upsets(Player, Change).
unsettles(Object, Change) :- upsets(Player, Change), source(Player, Object, _).
tracks(taken(Object), seized(Object)) :- watched(taken(Object)).

causes(set_up(Source, Ability, Object), altered(Source, Ability, Object)) :- in_play(set_up(Source, Ability, Object)).
unsettles(Object, altered(Source, Ability, Object)) :-
    in_play(set_up(Source, Ability, Object)), telling(Ability, Object).
unsettles(Other, altered(Source, Ability, Object)) :-
    in_play(set_up(Source, Ability, Object)), telling(Ability, Object), performs(Player, Source, Ability),
    source(Player, Other, _), leans_on(Other, Counting), wanted(now, Counting, (among(_, _); devotion(_))).
hinders(Player, altered(Source, Ability, Object)) :- prepared(Player), unsettles(_, altered(Source, Ability, Object)).
% A land that becomes a 0/0 lives by its counters.
pinned(marked(Object)) :- watched(altered(_, Ability, Object)), alters(Ability, power), causes(_, marked(Object)).
tracks(altered(Source, Ability, Object), applied(Source, Ability, Object)) :- watched(altered(Source, Ability, Object)).

%*! telling(Ability, Object)
The lasting effect of Ability on Object changes something that a rule may ask about.
*%
telling(Ability, Object) :- in_play(set_up(_, Ability, Object)), alters(Ability, (anything; keyword(shroud))).
telling(Ability, Object) :-
    in_play(set_up(_, Ability, Object)), alters(Ability, Quality), asks(_, Source, _, Quality), minded(Source),
    not has(Object, Quality).
telling(Ability, Object) :-
    in_play(set_up(_, Ability, Object)), alters(Ability, (type(creature); keyword(haste))), newly_controlled(Object).
telling(Ability, Object) :- in_play(set_up(_, Ability, Object)), in_play(seize(Object)).
telling(Ability, Object) :-
    in_play(set_up(_, Ability, Object)), alters(Ability, power), minds_counters(Source), minded(Source).
telling(Ability, Object) :- in_play(set_up(_, Ability, Object)), alters(Ability, type(creature)), aided(_, _, convoke).

%*! minded(Source)
What Source asks about objects may bear on mana or on a cost.
*%
minded(Source) :- source(_, Source, _).
minded(Source) :- payer(_, Source).
minded(Source) :- minds_tapping(Source, _).
minded(Source) :- reactor(_, Source, _).
minded(Source) :- copier(_, _, Source, _).
minded(Source) :- lurks(Source, _).
minded(Source) :- replacer(Source, _).
minded(Source) :- concerns(_, (Source, _, _, _), _, _).
minded(Source) :- works(now, Source, Ability), change(Ability, _, _, _), not effect_of(Source, _).

%*! only_adds(Change)
Change can make a source give more mana, but none of a type that no source offered before.
*%
only_adds(altered(Source, Ability, Object)) :- watched(altered(Source, Ability, Object)), not quirky.
only_adds(marked(Object)) :- watched(marked(Object)), prepared(_), not quirky.

%*! quirky
Some text that a change might bring to bear grants an ability, alters mana, or sets a condition.
*%
quirky :- prepared(_), changes_abilities(_, among(_, _), _).
quirky :- prepared(_), changes_types(Ability, among(_, _), _), printed(Ability).
quirky :- prepared(_), replacer(_, Ability), replaces_mana(Ability, _, _, Change), operation(Change, _, _).
quirky :- prepared(_), lurks(_, Ability), not reads_event(Ability).
quirky :- prepared(_), source(_, Object, Ability), not usable(_, Object, Ability).
quirky :- prepared(_), alters(_, (anything; color(_))).
quirky :- prepared(_), instruction(_, _, depending(_, _, _)).
quirky :- prepared(_), source(_, Object, Ability), event(actual(Object, Ability), (0,0,0,0,0,0)).

%*! outfits(Object)
The Equipment Object might bring more mana on another creature.
*%
outfits(Object) :- prepared(_), carries(Object, Ability, _), changes_abilities(Ability, attached, grant(_)).
outfits(Object) :- prepared(_), carries(Object, Ability, _), copies_ability(Ability, _, attached).
outfits(Object) :- prepared(_), carries(Object, Ability, _), changes_keywords(Ability, attached, gain((haste; shroud))).
outfits(Object) :-
    prepared(_), carries(Object, Ability, _), changes_power(Ability, attached, _), board(Object, Board),
    minds_itself(Other), board(Other, Board).

%*! welcome(Player, What)
A source of the preparing Player might give more if What were changed, as prepares/2 says.
*%
welcome(Player, What) :-
    prepared(Player), prepares(_, changing(What)), source(Player, Object, _), asks(_, Object, _, What).
welcome(Player, (size; counters)) :-
    prepared(Player), prepares(_, changing(_)), source(Player, Object, _), minds_itself(Object).
welcome(Player, (size; counters)) :-
    prepared(Player), prepares(_, changing(_)), source(Player, _, Ability), cost(Ability, remove_counters(_, _, _)).
welcome(Player, size) :- prepared(Player), prepares(_, changing(_)), source(Player, Object, _), mortal(Object).
welcome(Player, haste) :-
    prepared(Player), prepares(_, changing(_)), source(Player, Object, Ability),
    barred(activation(Object, Ability), summoning_sick).
welcome(Player, tapping) :-
    prepared(Player), prepares(_, changing(_)), source(Player, _, Ability), cost(Ability, untap).
welcome(Player, newcomer(Type)) :-
    prepared(Player), prepares(_, changing(newcomer(Type))), source(Player, Object, Ability), may_add_mana(Ability),
    asks(_, Object, _, type(Type)).
welcome(Player, newcomer(Type)) :-
    performs(Player, Object, Ability), prepares(_, changing(newcomer(Type))), cost(Ability, tap_others(_, _)),
    asks(_, Object, _, type(Type)).
welcome(Player, likeness) :-
    prepared(Player), prepares(_, changing(likeness)), source(Player, Object, Ability), may_add_mana(Ability),
    not has(Object, type(land)).
welcome(Player, cards) :- prepared(Player), source(Player, Object, _), recalls(Object, cards_drawn).
welcome(Player, cards) :-
    prepared(Player), source(Player, _, Ability), may_add_mana(Ability), cost(Ability, discard(among(hand, _), 1)).

%*! worth_bringing(Player, Card, What)
The change What, which an ability of Card makes from another zone, might bring the preparing Player more mana.
*%
worth_bringing(Player, Card, What) :- welcome(Player, What), works_in((Card, _), _).
worth_bringing(Player, Card, newcomer(creature)) :- prepared(Player), works_in((Card, _), _), preparable((Card, _)).
worth_bringing(Player, Card, newcomer(creature)) :-
    prepared(Player), works_in((Card, _), _), may_add_mana((Card, Number)), not works_in((Card, Number), _).

%*! wears_out(Object, Ability, Uses)
This ability only acts on Object, and its cost weakens Object. After Uses, the next use would kill it and do nothing.
*%
wears_out(Object, Ability, (Toughness - 1) / Number) :-
    performs(_, Object, Ability), cost(Ability, put_counters(itself, "-1/-1", Number)), not may_add_mana(Ability),
    Number != x, stat(late, Object, toughness, Toughness), not counter_alterer(_, _, _), not death_may_help,
    Selection = itself : acts_on(Ability, _, Selection, _).
entails(Object, Ability, wear(Object, Ability)) :- wears_out(Object, Ability, _).
takes(wear(Object, Ability), endurance(Object, Ability), 1) :- wears_out(Object, Ability, _).
stock(endurance(Object, Ability), Uses) :- wears_out(Object, Ability, Uses), Uses > 0.

%*! death_may_help
Something could make a creature last longer, or make use of its death.
*%
death_may_help :- prepared(_), deed(_, _, (boost(_, _); put(_, _); lasting)).
death_may_help :- prepared(_), shapes(_, _, modify(toughness, own(_))).
death_may_help :- prepared(_), shapes((Source, _), _, _), wanted(_, Source, counters_on(_, _)).
death_may_help :- prepared(_), shapes((Source, _), _, _), asks(_, Source, _, (counter(_); any_counter)).
death_may_help :- prepared(_), reacts(_, _, _).
death_may_help :- prepared(_), picks(_, _, removing(("-1/-1"; any)), _, _).
death_may_help :- prepared(_), helps_pay(_, _, delve).
death_may_help :- prepared(_), searches(_, _, graveyard, _, _).

%*! in_vain(Source, Ability, Object)
For this ability of Source to untap Object would only undo its own {T}.
*%
in_vain(Source, Ability, Source) :-
    performs(_, Source, Ability), cost(Ability, tap), acts_on(Ability, 1, _, targets(_, 1)),
    not acts_on(Ability, 2, _, _),
    not does_more(Ability, 1), not may_add_mana(Ability), not copies_ability(_, _, _), not reacts(_, _, _).
