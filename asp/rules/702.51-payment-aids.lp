% What can be paid in place of mana: convoke, improvise, delve, waterbending and assist (CR 701.67, 702.51, 702.66,
% 702.126, 702.132).

#program late.

%*! aided(Purchase, Player, Aid)
Player may use Aid on Purchase.
*%
% CR 702.51d
aided(Purchase, Player, Aid) :-
    helps_pay(Ability, Use, Aid), applies(_, Ability, Use, Purchase), sink(Purchase, _, Player).

%*! aids(Purchase, Need, Means)
Means can take the place of one mana for Need.
*%
% CR 702.51a
aids(Purchase, generic, tap(Object)) :-
    aided(Purchase, Player, convoke), object(Object, _, Player, battlefield), has(Object, type(creature)).
aids(Purchase, Type, tap(Object)) :-
    aided(Purchase, Player, convoke), object(Object, _, Player, battlefield), has(Object, type(creature)),
    has(Object, color(Type)).
% CR 702.126a
aids(Purchase, generic, tap(Object)) :-
    aided(Purchase, Player, improvise), object(Object, _, Player, battlefield), has(Object, type(artifact)).
% CR 702.66a: what mana abilities put into the graveyard is there in time.
aids(Purchase, generic, exhume(Object)) :-
    aided(Purchase, Player, delve), object(Object, _, Player, (graveyard; battlefield; hand)), not token(Object).
aids(Purchase, Type, life(Player, Number)) :- aided(Purchase, Player, life_for(Type, Number)).

in_play(Means) :- aid_doubt(_, Means, _).

% CR 701.67a: artifacts and creatures can be tapped for the generic mana of a waterbend cost, and for no other.
owes(Purchase, Way, Origin, Symbol, Times) :- owes(Purchase, Way, Origin, bending(Symbol), Times).
generic_share(Purchase, bending, 0, Most) :-
    owes(Purchase, Way, _, bending(generic(_)), _),
    Most = #sum { Number * Times, Origin : owes(Purchase, Way, Origin, bending(generic(Number)), Times) }.
generic_share(Purchase, bending, 0, x) :- owes(Purchase, _, _, bending(variable), _).
also_suits(Purchase, Type, bending) :- generic_share(Purchase, bending, _, _), suits(Type, generic).
aids(Purchase, bending, tap(Object)) :-
    generic_share(Purchase, bending, _, _), buyer(Purchase, _, Player), object(Object, _, Player, battlefield),
    has(Object, type((artifact; creature))).
aids(Purchase, bending, Means) :- generic_share(Purchase, bending, _, _), aids(Purchase, generic, Means).

%*! may_assist(Purchase, Other)
The player Other may be chosen to pay any of the generic mana of Purchase.
*%
% CR 702.132a
may_assist(Purchase, Other) :-
    aided(Purchase, Player, assist), priced(Purchase), player(Player, Board), player(Other, Board), Other != Player.
