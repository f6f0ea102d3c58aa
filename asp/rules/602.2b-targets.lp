% An ability cannot be activated without the targets that it calls for (CR 601.2c, 602.2b).
%
% They are chosen before any cost is paid, so they are looked for on the board as it stands.

%*! aiming
A question about an activation may turn on its targets.
*%
aiming :- asked(_, activate), must_target(_, _, _).
aiming :- asked(Object, activate), target(Object, _).
keyword_matters(Name) :- aiming, keyword(_, Name).
keyword_matters(Name) :- aiming, changes_keywords(_, _, gain(Name)).

%*! aimed_value(Object, Number)
An ability of Object targets a spell with mana value X, and the question lists one whose mana value is Number.
*%
aimed_value(Object, Number) :-
    aims_by_x((Card, _)), shows(Object, Card), target(Object, Other), object(Other, Spell, _, stack),
    card_stat(Spell, mana_value, Number), not card_symbol(Spell, _, variable).
stated_x(Object, Number) :-
    aimed_value(Object, Number), shows(Object, Card), picks_by_x((Card, _), _), not asked_x(Object, _).

#program late.

% CR 601.2c
barred(activation(Object, Ability), no_target) :-
    quoted(activation(Object, Ability), Object), aims_by_x(Ability), aimed_value(Object, Number), asked_x(Object, X),
    X != Number.
barred(activation(Object, Ability), no_target) :-
    quoted(activation(Object, Ability), Object), aims_by_x(Ability), aimed_value(Object, Number), Number > 0,
    not stated_x(Object, _).

%*! needs_targets(Purchase, Object, Selection, Amount)
Purchase, which is asked about, is to activate an ability of Object that calls for Amount different targets in
Selection.
*%
needs_targets(activation(Object, Ability), Object, Selection, Amount) :-
    asked(Object, activate), quoted(activation(Object, Ability), Object), must_target(Ability, Selection, Amount),
    not aims_at_spell(Object).
wanted(late, Object, (Selection; Amount)) :- needs_targets(_, Object, Selection, Amount).
aimer(Player, Object) :- needs_targets(_, Object, _, _), handler(Object, Player).

%*! listed_target(Purchase, Object, Other)
Purchase, which is asked about, is to activate an ability of Object, and the question lists Other as a target of it.
*%
listed_target(activation(Object, Ability), Object, Other) :-
    asked(Object, activate), quoted(activation(Object, Ability), Object), targets(Ability), target(Object, Other).
aimer(Player, Object) :- listed_target(_, Object, _), handler(Object, Player).
% CR 115.2: this holds of "any target" and of "up to one target" too.
barred(Purchase, no_target) :- listed_target(Purchase, Object, Other), shielded(Other, Object).

%*! aimed_shield(Purchase, Player, Holder, Ability, Shield)
The question lists Player as a target of the activation Purchase, and this ability of Holder gives Player a Shield.
*%
aimed_shield(activation(Object, Activated), Player, Holder, Ability, Shield) :-
    asked(Object, activate), quoted(activation(Object, Activated), Object), targets(Activated),
    target_player(Object, Player), shields_player(Ability, Who, Shield), works(now, Holder, Ability),
    board(Holder, Board), board(Object, Board), controller(Holder, Player) : Who = you.
% CR 702.11c, 702.18a
barred(Purchase, no_target) :- aimed_shield(Purchase, _, _, _, shroud).
barred(Purchase, no_target) :-
    aimed_shield(Purchase, Player, _, _, hexproof), buyer(Purchase, _, Other), opponent(Player, Other).

%*! aims_at_spell(Object)
The question lists a target that the board does not show, and is taken at its word.
*%
aims_at_spell(Object) :- target(Object, Other), object(Other, _, _, stack).

%*! open_target(Object, Other)
Other may be the target of the ability of Object, if it is of the right kind: nothing protects it, and the question
lists it or lists no targets.
*%
% CR 115.2
open_target(Object, Other) :-
    needs_targets(_, Object, _, _), target(Object, Other), not shielded(Other, Object),
    not out_of_bounds(Other, Object).
open_target(Object, Other) :-
    needs_targets(_, Object, _, _), not targets_known(Object), board(Object, Board), board(Other, Board),
    not shielded(Other, Object), not out_of_bounds(Other, Object).

%*! bounds_target(Object, Stat, Compare, Amount)
The ability of Object can target only what has a Stat that compares so with Amount.
*%
bounds_target(Object, Stat, Compare, Amount) :-
    needs_targets(activation(Object, Ability), _, _, _), target_bound(Ability, Stat, Compare, Amount).
wanted(late, Object, Amount) :- bounds_target(Object, _, _, Amount).
uses_stat(late, Object, Stat) :- bounds_target(Object, Stat, _, _).

%*! out_of_bounds(Other, Object)
Other does not keep to that bound.
*%
out_of_bounds(Other, Object) :-
    bounds_target(Object, Stat, Compare, Amount), value(late, Object, Amount, Bound), stat(late, Other, Stat, Number),
    #false : accepts(Compare, Low, High), Low <= Number - Bound <= High.

%*! short_of_targets(Purchase, Object)
The ability of Object has too few legal targets among those that the question lists or, if it lists none, on the board.
*%
% CR 115.3, 601.2c
short_of_targets(Purchase, Object) :-
    needs_targets(Purchase, Object, Selection, Amount), value(late, Object, Amount, Number),
    #count { Other : selects(late, Object, Selection, Other), open_target(Object, Other) } < Number.

% A board need not show all that is there, so only the targets that a question lists can make it illegal.
barred(Purchase, no_target) :- short_of_targets(Purchase, Object), targets_known(Object).
barred(activation(Object, Ability), no_target) :-
    quoted(activation(Object, Ability), Object), needs_a_target(Ability), targets_known(Object),
    not target(Object, _), not target_player(Object, _).
