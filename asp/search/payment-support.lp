% Which changes in the course of a payment could alter what a source gives or costs (CR 601.2g, 608.2h, 611.3a).
%
% These rules may name too much, never too little. The rules of payment are asked about a changed board only where
% something rests on the change. Where no change can help, no source gives more than the board as written says.

#program late.

%*! in_steps(Player)
Player pays by more than turning one permanent, so that one step could bear on another.
*%
in_steps(Player) :- may_owe_mana(Player).
in_steps(Player) :- payer(Player, Subject), asked(Subject, pay).
in_steps(Player) :- payer(Player, Object), picks(Object, _, _, _, _).
in_steps(Player) :- payer(Player, Object), part(Object, (pay_life(_); sacrifice_object(_); tap_object(_))).

%*! fragile(Player)
The paying Player can do more to the board than tap things, or some text asks what is tapped.
*%
fragile(Player) :- causes(_, left(Object)), board(Object, Board), player(Player, Board), in_steps(Player).
fragile(Player) :- causes(_, marked(Object)), board(Object, Board), player(Player, Board), in_steps(Player).
fragile(Player) :- causes(_, life(Player)), wanted(_, _, life_of(_)).
fragile(Player) :- causes(_, tallied(Player, _)), payer(Player, _).
fragile(Player) :- minds_tapping(Source, _), board(Source, Board), player(Player, Board), in_steps(Player).

%*! reckons(Source, Selection, View)
Text of Source counts, measures or looks through Selection. What an ability's own cost gives up is not counted here.
*%
reckons(Source, Selection, View) :-
    needs(View, Source, Term, Selection), selects(View, Source, Selection, _), not joins(Term),
    not settled_by_cost(Source, Term).
reckons(Source, Selection, now) :-
    relies(Job, Source, Selection), selects(now, Source, Selection, _), job(Job, Source, Ability),
    not reads_payment(Ability).

%*! joins(Term)
Term is a selection that is made of others.
*%
joins(joined(First, Second)) :- wanted(_, _, joined(First, Second)).
joins(namesakes(Selection, Others)) :- wanted(_, _, namesakes(Selection, Others)).

%*! settled_by_cost(Source, Amount)
Amount only says what the cost of an ability of Source can be paid with.
*%
settled_by_cost(Source, Amount) :- open_x(_, Source, (up_to(Amount); all_there_is(Amount))).
settled_by_cost(Source, total(Stat, Selection)) :- open_x(_, Source, stat_of(Stat, Selection)).

%*! affects(Other, Object)
What Object is, gives or costs may depend directly on Other.
*%
affects(Other, Object) :- reckons(Object, Selection, View), selects(View, Object, Selection, Other).
affects(Other, Object) :-
    wanted(_, Object, devotion(Type)), controller(Object, Player), object(Other, _, Player, battlefield),
    shows(Other, Card), card_symbol(Card, _, Symbol), symbol_color(Symbol, Type).
affects(Other, Object) :- locked(_, (Other, _), _, Object).
affects(Other, Object) :- shapes((Other, _), Object, _), read_stat(Board, _), board(Object, Board).
affects(Other, Object) :-
    shaping(Other, _), minds_tapping(Other, _), uses_stat(now, Object, (power; toughness)), board(Other, Board),
    board(Object, Board).
affects(Other, Object) :- covers((Other, _), (Object, _, _), _).
affects(Other, Object) :- in_reach(Object, _, (Other, _), _).
affects(Other, Object) :- repeats((Other, _), Object).
affects(Other, Object) :-
    sets_off(Object, _, _, (Source, Ability)), per_namesake(Ability, Selection), selects(now, Source, Selection, Other).
affects(Other, Object) :-
    concerns(activation(Object, _), (Other, _, _, _), Selection, _), selects(late, Other, Selection, Object).
affects(Other, Object) :- bends(Other, Object).
affects(Other, Spell) :-
    deferred(Spell), concerns(spell(Spell), (Other, _, _, _), Selection, _), selects(late, Other, Selection, Spell).
affects(Other, Object) :- alteration(placing(Marked, _, _, _), (Other, _), _), way_to(Object, _, put(Marked, _, _), _).
affects(Other, Object) :- diverter(Other, _, _), way_to(Object, _, (sacrifice(_); discard(_)), _).

%*! deferred(Object)
The cost of the spell Object, or of its ability, is locked in only after preparation or after another purchase.
*%
% CR 601.2f
deferred(Object) :- preparing(Object), quoted(_, Object).
deferred(Object) :- bought_later(Object).
leans_on(Object, Object) :- deferred(Object).

%*! bends(Source, Object)
A static ability of Source says how the spell Object, or an ability of Object, is paid for.
*%
bends(Source, Object) :- spending_rule(Source, _, Use), is_use(Source, Use, Purchase), sink(Purchase, Object, _).
bends(Source, Object) :-
    forbids_paying(Ability, Use, _), applies(Source, Ability, Use, Purchase), buyer(Purchase, Object, _).

%*! leans_on(Object, Other)
The source Object is Other, or depends on it through any number of steps.
*%
leans_on(Object, Object) :- fragile(Player), source(Player, Object, _).
leans_on(Object, Other) :- hangs_on(Object, Other).

%*! hangs_on(Object, Other)
The source Object depends on another object, Other.
*%
hangs_on(Object, Other) :- leans_on(Object, Between), affects(Other, Between), Other != Object.

%*! minds_tapping(Source, Filter)
Text of Source asks, in Filter, whether something is tapped. A cost that taps things does not count.
*%
minds_tapping(Source, Filter) :-
    asks(View, Source, _, tapped), searches(View, Source, battlefield, Filter, _),
    not picks(Source, _, _, among(battlefield, Filter), _),
    not settled_by_cost(Source, count(among(battlefield, Filter))).

%*! rests_on(Object, Change)
After Change, a mana ability of Object may not give or cost what it did. Change may also be to Object itself.
*%
rests_on(Object, left(Other)) :- hangs_on(Object, Other), causes(_, left(Other)).
rests_on(Object, marked(Other)) :- leans_on(Object, Source), reads_marks(Source, Other), Other != Object.
rests_on(Object, Change) :- unsettles(Object, Change).

%*! unsettles(Object, Change)
The source Object rests on Change, which may as well help it as harm it.
*%
unsettles(Object, turned(Other)) :-
    leans_on(Object, Source), minds_tapping(Source, Filter), causes(_, turned(Other)), board(Other, Board),
    board(Source, Board), not never_passes(Source, Filter, Other).
unsettles(Object, life(Player)) :-
    leans_on(Object, Source), wanted(_, Source, life_of(Who)), not settled_by_cost(Source, life_of(Who)),
    controller(Object, Player), causes(_, life(Player)).
unsettles(Object, tallied(Player, Key)) :-
    leans_on(Object, Source), recalls(Source, Key), causes(_, tallied(Player, Key)).
unsettles(Object, left(Other)) :- hangs_on(Object, Other), obstructs(Other).
unsettles(Object, left(Other)) :- hangs_on(Object, Other), counter_alterer(Other, _, _).
unsettles(Object, left(Other)) :- leans_on(Object, Source), contrary(Source), affects(Other, Source), Other != Object.
unsettles(Object, marked(Other)) :-
    leans_on(Object, Source), contrary(Source), reads_marks(Source, Other), Other != Object.
unsettles(Object, marked(Other)) :-
    leans_on(Object, Source), reads_marks(Source, Other), Other != Object, strengthened(Other).

rests_on(Object, marked(Object)) :- reads_own_marks(Object).
unsettles(Object, marked(Object)) :- reads_own_marks(Object), strengthened(Object).

%*! reads_own_marks(Object)
A mana ability of Object counts its own counters or size, which may change before it is activated, or activated again.
*%
reads_own_marks(Object) :-
    minds_itself(Object), way_to(Other, _, Means, Object), Other != Object, causes(Means, marked(Object)).
reads_own_marks(Object) :- minds_itself(Object), causes(_, marked(Object)), in_play(untap(Object)).
reads_own_marks(Object) :- minds_itself(Object), causes(Means, marked(Object)), comprises(_, Means).

%*! minds_itself(Object)
What the source Object adds may depend on counters or on a size, other than by what its own cost removes.
*%
minds_itself(Object) :- source(_, Object, _), uses_stat(now, Object, (power; toughness)).
minds_itself(Object) :- source(_, Object, _), asks(_, Object, _, (counter(_); any_counter)).
minds_itself(Object) :-
    source(_, Object, _), wanted(_, Object, counters_on(Kind, Selection)),
    not settled_by_cost(Object, counters_on(Kind, Selection)).

%*! strengthened(Object)
Some means makes Object larger, or puts counters on it that do not weaken it.
*%
strengthened(Object) :- in_play(put(Object, Kind, Number)), Number > 0, not weakens(Kind).
strengthened(Object) :- in_play(boost(Object, _, _)).
strengthened(Object) :- in_play(remove(Object, Kind)), Kind = ("-0/-1"; "-1/-1"; "-1/-0").

%*! reads_marks(Source, Other)
Text of Source may read the counters on Other, which some payment changes. Its own mana abilities do not count.
*%
reads_marks(Source, Other) :- minds_counters(Source), affects(Other, Source), Other != Source, causes(_, marked(Other)).
reads_marks(Source, Source) :-
    minds_counters(Source), causes(_, marked(Source)), works(now, Source, Ability), not activated(Ability),
    not triggered(Ability).

%*! minds_counters(Source)
Text of Source reads counters, or a power or toughness that they may change.
*%
minds_counters(Source) :- wanted(_, Source, counters_on(_, _)).
minds_counters(Source) :- asks(_, Source, _, counter(_)).
minds_counters(Source) :- asks(_, Source, _, (any_counter; modified)).
minds_counters(Source) :- uses_stat(_, Source, power).
minds_counters(Source) :- uses_stat(_, Source, toughness).

%*! weakens(Kind)
Counters of Kind only lower power and toughness.
*%
weakens(Kind) :- in_play(put(_, Kind, _)), Kind = ("-0/-1"; "-1/-1"; "-1/-0").

%*! insists(Filter, Test)
Nothing passes Filter, which asks what is tapped, unless it passes Test.
*%
insists(Filter, Filter) :- minds_tapping(_, Filter).
insists(Filter, (First; Second)) :- insists(Filter, both(First, Second)).

%*! never_passes(Source, Filter, Object)
Tapped or not, Object does not pass this Filter of Source.
*%
never_passes(Source, Filter, Object) :-
    minds_tapping(Source, Filter), insists(Filter, is(the_source)), causes(_, turned(Object)), Object != Source.
never_passes(Source, Filter, Object) :-
    minds_tapping(Source, Filter), insists(Filter, is(the_host)), causes(_, turned(Object)),
    not attached(Source, Object).
never_passes(Source, Filter, Object) :-
    minds_tapping(Source, Filter), insists(Filter, is(type(Type))), causes(_, turned(Object)),
    not has(Object, type(Type)).

%*! obstructs(Source)
An effect of Source can leave a player with less to pay with, so its going may help.
*%
obstructs(Source) :- locked(_, (Source, Ability), _, _), change(Ability, (4; 5), _, _).
obstructs(Source) :- locked(_, (Source, Ability), _, _), change(Ability, 6, _, (clear(_); remove(_))).
obstructs(Source) :- shapes((Source, _), _, (set_to(_, _); switch)).
obstructs(Source) :- shapes((Source, _), _, modify(_, Amount)), value(before_power, Source, Amount, Number), Number < 0.
obstructs(Source) :- covers((Source, _), _, Change), operation(Change, _, _).
obstructs(Source) :- governed(activation(_, _), (Source, _, _, _), (forbid; more(_); extra(_)), _).
obstructs(Source) :-
    deferred(Spell), governed(spell(Spell), (Source, _, _, _), (forbid; more(_); extra(_); at_least), _).
obstructs(Source) :- counter_alterer(Source, Ability, _), proviso(Ability, _).
obstructs(Source) :- diverter(Source, _, _).
obstructs(Source) :- spending_rule(Source, Ability, _), forbids_paying(Ability, _, _).
obstructs(Source) :- spending_rule(Source, Ability, _), spend_only_as(Ability, _, _).

%*! contrary(Source)
Text of Source can do more for a player when there is less of what it counts.
*%
contrary(Source) :- wanted(_, Source, compare(_, (lt; le; eq; ne), _)), not asked(Source, cast).
contrary(Source) :- obstructs(Source).
% A single mana keeps its type where several would lose theirs.
contrary(Source) :-
    covers(_, (Source, _, _), set_one_from(_, _)), controller(Source, Player), buyer(Purchase, _, Player),
    total_cost(Purchase, _, price(_, Bag, _, _)), Bag != (0,0,0,0,0,0).

%*! hinders(Player, Change)
Change may leave the paying Player with more to pay with.
*%
hinders(Player, left(Source)) :- payer(Player, Object), bends(Source, Object), obstructs(Source).
upsets(Player, left(Source)) :-
    change(Ability, 6, _, clear(_)), locked(_, (Source, Ability), _, Object), controller(Object, Player),
    payer(Player, _).
upsets(Player, left(Source)) :- locks_life(Source, Player, _), causes(_, life(Player)), fragile(Player).
hinders(Player, Change) :- unsettles(Object, Change), controller(Object, Player).

%*! watched(Change)
Something rests on Change, and some means makes it.
*%
watched(Change) :- rests_on(_, Change), causes(_, Change).
watched(Change) :- pinned(Change).

%*! pinned(Change)
Change is watched for more than what some sources give, and so even once those can do no more.
*%
pinned(Change) :- hinders(_, Change), causes(_, Change).
pinned(Change) :- deferred(Object), rests_on(Object, Change), causes(_, Change).
pinned(left(Source)) :- payer(_, Object), bends(Source, Object), Source != Object, causes(_, left(Source)).

%*! tracks(Change, Resource)
The amount of Resource tells whether, or how far, a watched Change has happened.
*%
tracks(left(Object), (here(Object); buried(Object); returned(Object))) :- watched(left(Object)).
tracks(turned(Object), untapped(Object)) :- watched(turned(Object)).
tracks(marked(Object), counters(Object, Kind)) :- watched(marked(Object)), in_play(remove(Object, Kind)).
tracks(marked(Object), counters(Object, Kind)) :-
    watched(marked(Object)), in_play(put(Object, Kind, _)), not only_sizes(Object, Kind).
tracks(life(Player), life(Player)) :- watched(life(Player)).
tracks(tallied(Player, Key), tally(Player, Key)) :- watched(tallied(Player, Key)).
resource(Resource) :- tracks(_, Resource).

%*! boon(Resource)
More of the tracked Resource is never worse for the player.
*%
boon(Resource) :-
    tracks(marked(Object), Resource), gives(_, Resource, _), not weakening(Resource),
    #false : contrary(Source), reads_marks(Source, Object).

%*! weakening(Resource)
Resource is counters that only lower power and toughness.
*%
weakening(counters(Object, Kind)) :- in_play(put(Object, Kind, _)), weakens(Kind).
