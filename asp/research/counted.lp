% The mana events of a board on which some cards, which mana abilities count, may or may not be there.

%*! counted_body(Candidate, Body, Object)
Object is what a mana ability counts of Candidate, if that is on the board in the form with the number Body.
*%
#defined counted_body/3.

%*! body_there(Candidate, Body)
On this board, Candidate is there in this form.
*%
{ body_there(Candidate, Body) : counted_body(Candidate, Body, _) } 1 :- counted_body(Candidate, _, _).
:- body_there(Candidate, Body), counted_body(Candidate, Body, Object), not object(Object, _, _, _).
:- optional(Object, _, _, _), object(Object, _, _, _),
   not body_there(Candidate, Body) : counted_body(Candidate, Body, Object).

#program now.

could_produce(Other, Type) :- reads(_, _, Other), mana_type(Type, _, _).

#show body_there/2.
#show launch(Object, Job, Bag) : event(Job, Bag), job(Job, Object, _), Bag != (0,0,0,0,0,0).
