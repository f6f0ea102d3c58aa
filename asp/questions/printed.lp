% What `manalogic facts` adds, so that plain clingo shows the answers by the number of their question.

%*! question(Number, Subject)
The question Number is put to Subject. Open choices give it a copy of the board, and a Subject, for each way to choose.
*%
#defined question/2.

%*! listed(Number)
Each answer set holds one complete sequence of the question Number.
*%
#defined listed/1.

#program now.

#show answer(Number, type(Type)) :
    question(Number, Subject), asked(Subject, could_produce), could_produce(Subject, Type).
#show answer(Number, mana(N*W, N*U, N*B, N*R, N*G, N*C)) :
    question(Number, Subject), ordered(Subject, Job), yields(Job, mana((W,U,B,R,G,C), _, (P,Q,S,T))),
    N = 2 ** P * 3 ** Q * 5 ** S * 7 ** T.

%*! sequenced(Job, Board)
The sequences of Job, which is on Board, are listed.
*%
sequenced(Job, Board) :- listed(Number), question(Number, Subject), ordered(Subject, Job), board(Subject, Board).

%*! sequence_kind(Job, Effect, Kind)
The mana of this listed Job meets Effect as an effect of Kind. An effect goes by its place on the board, so that the
copies of the board agree on it.
*%
sequence_kind(Job, (Source - Board, Ability), Kind) :-
    sequenced(Job, Board), outlet(Job, Outlet), kind_of(Outlet, (Source, Ability), Kind).

% The facts of search/sequences.lp.
sequence_effect(Effect, Effect) :- sequence_kind(_, Effect, _).
sequence_start((Job, Mana)) :- sequenced(Job, _), event(Job, Bag), as_mana(Bag, Mana).
sequence_start((Job, none)) :- sequenced(Job, _), not event(Job, _).
sequence_start(none) :- listed(_), not sequenced(_, _).
sequence_step(Effect, (Job, Before), (Job, After)) :-
    sequence_kind(Job, Effect, Kind), profile(Job, Profile), tabled(Profile, Before), step(Kind, Before, After).
