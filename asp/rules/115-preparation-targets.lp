% The targets of the abilities that a player prepares with (CR 115.2).

%*! aiming(Subject)
The player who is asked about Subject may prepare with an ability that targets.
*%
aiming(Subject) :- preparing(Subject), acts_on(_, _, _, targets(_, _)).
keyword_matters((shroud; hexproof)) :- aiming(_).
keyword_matters(protection(Filter)) :- aiming(_), keyword(_, protection(Filter)).
keyword_matters(protection(Filter)) :- aiming(_), changes_keywords(_, _, gain(protection(Filter))).

#program late.

aimer(Player, Source) :- performs(Player, Source, _).

trait(late, Place, taps_itself, Object) :-
    tests(late, Place, taps_itself, Object), carries(Object, Ability, _), activated(Ability), cost(Ability, tap).
