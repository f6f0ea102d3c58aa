% An instruction that is followed only in some cases, or for a type that the player names (CR 608.2c, 608.2d).
%
% Such an ability resolves along one Branch: met | unmet | missed, which is by bad luck | named(Type)
% Means  also shed(Object, Kind, Least): to remove all its counters of Kind, of which there are at least Least

#program late.

%*! branch(Source, Ability, Branch)
This ability of Source can resolve along Branch.
*%
%*! spared(Source, Ability, Branch, Position, Object)
Along Branch, the instruction at Position is not about Object.
*%
spared(Source, Ability, unmet, Position, Object) :-
    branch(Source, Ability, unmet), hinges(Ability, Position, _), open_to_deed(Source, Ability, Position, Object).

% "If it was nonbasic": the target of an earlier instruction decides.
wanted(late, Source, Selection) :- performs(_, Source, Ability), hinges(Ability, _, was(_, Selection)).

%*! leads_to(Source, Ability, Position, Object, Branch)
If the instruction at Position is about Object, the ability goes on along Branch.
*%
% CR 608.2h
leads_to(Source, Ability, Position, Object, met) :-
    hinges(Ability, _, was(Position, Selection)), open_to_deed(Source, Ability, Position, Object),
    selects(late, Source, Selection, Object).
leads_to(Source, Ability, Position, Object, unmet) :-
    hinges(Ability, _, was(Position, Selection)), open_to_deed(Source, Ability, Position, Object),
    not selects(late, Source, Selection, Object).
branch(Source, Ability, Branch) :- leads_to(Source, Ability, _, _, Branch).
spared(Source, Ability, Branch, Position, Object) :-
    leads_to(Source, Ability, Position, Object, Other), branch(Source, Ability, Branch), Branch != Other.

% "If there are three or more counters on it, remove those counters": those that the ability puts count.
branch(Source, Ability, met) :- performs(_, Source, Ability), hinges(Ability, _, holding(_, _)).
branch(Source, Ability, unmet) :-
    performs(_, Source, Ability), hinges(Ability, _, holding(Kind, Least)),
    #sum { Number, held : counter(Source, Kind, Number);
           Number, Position : besides(Source, Ability, Position, Source, put(Source, Kind, Number)) } < Least.
besides(Source, Ability, Position, Source, shed(Source, Kind, Least)) :-
    performs(_, Source, Ability), hinges(Ability, Position, holding(Kind, Least)).
takes(shed(Object, Kind, Least), counters(Object, Kind), Least) :- in_play(shed(Object, Kind, Least)).
clears(shed(Object, Kind, Least), counters(Object, Kind)) :- in_play(shed(Object, Kind, Least)).

% "Of the creature type of your choice". One that has every type can be named by a type that no other has.
% CR 205.3m, 702.73a
branch(Source, Ability, named(Type)) :-
    hinges(Ability, Position, named_type), open_to_deed(Source, Ability, Position, Object),
    has(Object, subtype(creature, Type)).
spared(Source, Ability, named(Type), Position, Object) :-
    branch(Source, Ability, named(Type)), hinges(Ability, Position, named_type),
    open_to_deed(Source, Ability, Position, Object), not has(Object, subtype(creature, Type)),
    not has(Object, subtype(creature, every)).
branch(Source, Ability, unmet) :-
    performs(_, Source, Ability), hinges(Ability, Position, named_type),
    #false : open_to_deed(Source, Ability, Position, Object), has(Object, subtype(creature, every)).
