% What keeps a permanent from being the target of an ability (CR 115.2, 702.11, 702.16, 702.18).

#program late.

%*! aimer(Player, Source)
Some rule needs to know what an ability of Source can target when Player activates it.
*%
#defined aimer/2.

wanted(late, Object, among(battlefield, Filter)) :- has(Object, keyword(protection(Filter))), Filter != unread.

%*! shielded(Object, Source)
Object cannot be the target of an ability of Source.
*%
% CR 702.18a
shielded(Object, Source) :- aimer(_, Source), has(Object, keyword(shroud)), permanent(Object).
% CR 702.11b
shielded(Object, Source) :-
    aimer(Player, Source), has(Object, keyword(hexproof)), controller(Object, Other), opponent(Other, Player),
    permanent(Object).
% CR 702.16b
shielded(Object, Source) :-
    aimer(_, Source), has(Object, keyword(protection(Filter))), permanent(Object),
    selects(late, Object, among(battlefield, Filter), Source).
% CR 101.2
shielded(Object, Source) :-
    guarded(Source, Holder, Ability, Selection, Sources), selects(late, Holder, Selection, Object),
    selects(late, Holder, Sources, Source), not lapsed(Holder, Ability).

%*! guarded(Source, Holder, Ability, Selection, Sources)
On the board of Source, this ability of Holder says that Selection cannot be the target of abilities of Sources.
*%
guarded(Source, Holder, Ability, Selection, Sources) :-
    untargetable(Ability, Selection, Sources), works(now, Holder, Ability), board(Holder, Board), board(Source, Board),
    aimer(_, Source).
wanted(late, Holder, (Selection; Sources)) :- guarded(_, Holder, _, Selection, Sources).
consulted(Holder, Ability) :- guarded(_, Holder, Ability, _, _).
