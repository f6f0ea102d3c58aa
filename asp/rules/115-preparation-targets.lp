% What keeps a permanent from being the target of an ability (CR 115.2, 702.11, 702.16, 702.18).

%*! aiming(Subject)
The player who is asked about Subject may prepare with an ability that targets.
*%
aiming(Subject) :- preparing(Subject), acts_on(_, _, _, targets(_, _)).
keyword_matters((shroud; hexproof)) :- aiming(_).
keyword_matters(protection(Filter)) :- aiming(_), keyword(_, protection(Filter)).
keyword_matters(protection(Filter)) :- aiming(_), changes_keywords(_, _, gain(protection(Filter))).

#program late.

wanted(late, Object, among(battlefield, Filter)) :- has(Object, keyword(protection(Filter))), Filter != unread.

%*! shielded(Object, Source)
Object cannot be the target of an ability of Source.
*%
% CR 702.18a
shielded(Object, Source) :- performs(_, Source, _), has(Object, keyword(shroud)), permanent(Object).
% CR 702.11b
shielded(Object, Source) :-
    performs(Player, Source, _), has(Object, keyword(hexproof)), controller(Object, Other), opponent(Other, Player),
    permanent(Object).
% CR 702.16b
shielded(Object, Source) :-
    performs(_, Source, _), has(Object, keyword(protection(Filter))), permanent(Object),
    selects(late, Object, among(battlefield, Filter), Source).

trait(late, Place, taps_itself, Object) :-
    tests(late, Place, taps_itself, Object), carries(Object, Ability, _), activated(Ability), cost(Ability, tap).
