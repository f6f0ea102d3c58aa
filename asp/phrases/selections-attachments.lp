% Traits that come from what is attached to what (CR 301.5, 303.4, 700.9).

#program look(view).

% CR 301.5a, 303.4b: the_host is the permanent that the source enchants or equips.
matches(view, (Source, Place, is(the_host)), Object) :-
    asks(view, Source, Place, the_host), attached(Source, Object), located(Place, Object).
matches(view, (Source, Place, is(attached_to_source)), Object) :-
    asks(view, Source, Place, attached_to_source), attached(Object, Source), located(Place, Object).
trait(view, Place, attached_to_something, Object) :-
    tests(view, Place, attached_to_something, Object), attached(Object, _).

% CR 700.9
trait(view, Place, modified, Object) :- tests(view, Place, modified, Object), counter(Object, _, Number), Number > 0.
trait(view, Place, modified, Object) :-
    tests(view, Place, modified, Object), attached(Other, Object), quality(view, Other, subtype(artifact, equipment)).
trait(view, Place, modified, Object) :-
    tests(view, Place, modified, Object), attached(Other, Object), quality(view, Other, subtype(enchantment, aura)),
    controller(Object, Player), controller(Other, Player).
