% Which added cards do nothing on a board but replace mana, and what they replace it with.
%
% The board holds all the candidates at once. If none of them is involved, then nothing but the order of replacement
% effects can tell which of them are there. For any subset, the answer is then fixed by the events of the subject and
% by the kinds of the effects that meet them, so sweeps solve one board for all that agree in those.

%*! candidate(Object)
Object is an added card that may do nothing but replace mana.
*%
#defined candidate/1.

#program now.

%*! aims_at(Source, Selection)
Selection is all or part of what Source replaces the mana of.
*%
aims_at(Source, Selection) :- replacer(Source, Ability), replaces_mana(Ability, Selection, _, _).
aims_at(Source, (First; Second)) :- aims_at(Source, joined(First, Second)).

%*! interferes(Source)
Source has a continuous effect, or text that is not modelled, that the question's rules look at.
*%
interferes(Source) :- once_worked(Source, Ability), change(Ability, _, _, _).
interferes(Source) :- shaping(Source, _).
interferes(Source) :- suspect(Source, _, _, _).
interferes(Source) :- power_suspect(Source, _, _).
interferes(Source) :- production_suspect(Source, _, _).
interferes(Source) :- uncopied(Source).

%*! observes(Source, Selection)
Source reads Selection for some purpose other than to replace its mana.
*%
observes(Source, Selection) :- wanted(_, Source, Selection), not aims_at(Source, Selection).
observes(Source, Selection) :- wanted(_, Source, Selection), interferes(Source).
observes(Source, Selection) :- relies(_, Source, Selection).
observes(Source, Part) :- needs(_, Source, Term, Part), observes(Source, Term).

%*! involved(Object)
Object does more than replace mana for certain, or something can tell that it is there.
*%
involved(Source) :- interferes(Source).
involved(Object) :- observes(Source, Selection), selects(_, Source, Selection, Object).
involved(Object) :- observes(Source, Selection), unsure_of(_, Source, Selection, Object, _).
involved(Object) :-
    wanted(_, Source, (devotion(_); devotion(_, _))), controller(Source, Player),
    controller(Object, Player), permanent(Object).
involved(Source) :- replacer_caveat(Source, _, _).
involved(Source) :- aims_at(Source, Selection), unsure(now, Source, Selection, _).
% Whether such an ability is a mana ability is a contested reading, which an answer names only if an effect cares.
involved(Source) :-
    job(_, Object, Ability), moves_library_card(Ability), board(Object, Board), candidate(Source), board(Source, Board).

%*! counted(Subject, Job)
The answer about Subject is made of what Job yields.
*%
counted(Subject, Job) :- asked(Subject, could_produce), job(Job, Subject, _).
counted(Subject, Job) :- ordered(Subject, Job).

%*! reads_others(Board)
Some mana on Board is made from what other permanents could produce, so its events do not tell all.
*%
reads_others(Board) :- consults(_, Object, _, _), board(Object, Board).

#show involved(Object) : involved(Object), candidate(Object).
#show reads_others/1.
#show channel(Subject, Job, Way) : counted(Subject, Job), outlet(Job, (_, Way, _)).
#show channel(Subject, Job, untouched) : counted(Subject, Job), not outlet(Job, _).
#show launch(Subject, Job, Bag) : counted(Subject, Job), event(Job, Bag).
#show alters(Source, Ability, Outlet, Kind) : kind_of(Outlet, (Source, Ability), Kind).
