% What an explanation is told about the counters that a permanent enters with, and about life totals (CR 119, 122.6).

#program why.

#show why(alterable, Event, Number) : alterable(Event, Number).
#show why(alteration, Event, Effect, Change) : alterable(Event, _), alteration(Event, Effect, Change).
#show why(comes_to, Event, Number) : altered(Event, Number).
#show why(brought, Event, NowUsed, After, Used, Number, Effect) :
    alterable(Event, Start), reached(Event, Start, Used, Number), turns(Event, Effect, Number, After),
    one_more(Used, Effect, NowUsed).
#show why(ended, Event, Number, Used) :
    alterable(Event, Start), reached(Event, Start, Used, Number),
    out_of_play(Event, Used, Number, Effect) : modifies(Event, Effect).

#show why(chooses_x, Object) : chooses_x(Object).
#show why(brings, Kind, Origin, Number) : brings(_, Origin, Kind, Number).
#show why(brings_none, Kind, Source, Amount) :
    welcomes(Object, Source, Ability, Selection), enters_with(Ability, Selection, Kind, Amount),
    not brings(Object, (Source, Ability, Amount), Kind, _).
#show why(unmet, Source) : greets(_, Source, Ability, itself), lapsed(Source, Ability).
screens(Object, Source, Ability, Selection) :- greets(Object, Source, Ability, Selection).
heeds(Object, late, Viewer, Term) :- counter_gauge(Object, _, _, Viewer, Term).
matters(Object, Source, ability(Ability, Origin)) :-
    asked(Object, enters), changed(Source, ability(Ability, Origin)), counter_ability(Ability, _).

#show why(life_amount, Amount, Number) : life_amount(Object, Amount), value(late, Object, Amount, Number).
#show why(life_instruction, Position, Change) : life_instruction(_, Position, _, Change).
#show why(infect, Object) : deals_with(Object, infect).
heeds(Object, late, Object, Amount) :- life_amount(Object, Amount).
