% What is in doubt about the rules in phrases/selections-attachments.lp.

#program look(view).

lacks(view, Source, among(Zone, Filter), missing(Source, attached_to)) :-
    searches(view, Source, Zone, Filter, Place), filtering(view, Source, Place, Filter),
    Filter = both(is(the_host), _), shows(Source, Card), enchants((Card, _), _), not attached(Source, _).
