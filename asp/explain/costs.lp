% What an explanation of a cost is told: each term of the sum, each reduction, and what stands in the way (CR 601.2f).

#program late.

quoted(activation(Object, Ability), Object) :- tap_covers(Object, Ability).

#program why.

#show why(purchase, Purchase) : quoted(Purchase, _).
#show why(owes, Purchase, Way, Origin, Symbol, Times) : quoted(Purchase, _), owes(Purchase, Way, Origin, Symbol, Times).
#show why(due, Purchase, Way, Key, Part) : quoted(Purchase, _), due(Purchase, Way, Key, Part).
#show why(announced, Purchase, Way, Price) : quoted(Purchase, _), announced(Purchase, Way, Price).
#show why(lessens, Purchase, Way, Origin, Rule, Number) :
    quoted(Purchase, _), lessens(Purchase, Way, Origin, Rule, Number).
#show why(reduced, Purchase, Way, Price) : quoted(Purchase, _), fully_reduced(Purchase, Way, Price).
#show why(governed, Purchase, Effect, Number) : quoted(Purchase, _), governed(Purchase, Effect, _, Number).
#show why(hindered, Purchase, Reason) : quoted(Purchase, _), barred(Purchase, Reason).
#show why(hindered, Purchase, Reason) : quoted(Purchase, _), unready(Purchase, Reason).
#show why(loyalty, Ability, Change) : quoted(activation(_, Ability), _), cost(Ability, loyalty(Change)).
#show why(printed_part, Ability, Part) : quoted(activation(_, Ability), _), cost(Ability, Part), not mana_part(Part).
#show why(formality, Purchase, Way, Offer, Part) :
    quoted(Purchase, _), charges(Purchase, Way, Offer, Part, _), settled_part(Part), not due(Purchase, Way, _, _),
    not owes(Purchase, Way, offered(Offer, _), _, _).
#show why(elected, Ability, Name) : elected(_, Ability, Name).
#show why(special, Name) : quoted(activation(_, Action), _), special_action(Action, Name).
#show why(cast_as, Form) : cast_as(_, Form).
#show why(affinity, Ability) : affinity(Ability, _, _).
#show why(newly_controlled, Purchase, hasty) : quoted(Purchase, _), needs_settling(Purchase, Object), hasty(Object).
#show why(newly_controlled, Purchase, no_creature) :
    quoted(Purchase, _), needs_settling(Purchase, Object), not has(Object, type(creature)).
#show why(counts, Effect, Object) :
    quoted(Purchase, _), governed(Purchase, Effect, _, _), gauge(Purchase, Effect, Viewer, Term),
    counted(late, Viewer, Term, Selection), selects(late, Viewer, Selection, Object).

%*! spared(Purchase, Effect, Reason)
Effect does not govern Purchase: it is outside(Selection), a Proviso is unmet(Proviso), or its amount is nothing.
*%
spared(Purchase, (Source, Ability, Rule, Amount), outside(Selection)) :-
    quoted(Purchase, Object), concerns(Purchase, (Source, Ability, Rule, Amount), Selection, _), Selection != itself,
    not selects(late, Source, Selection, Object).
spared(Purchase, (Source, Ability, Rule, Amount), unmet(Proviso)) :-
    quoted(Purchase, Object), concerns(Purchase, (Source, Ability, Rule, Amount), Selection, Proviso),
    selects(late, Source, Selection, Object), not meets(Purchase, Source, Proviso).
spared(Purchase, (Source, Ability, Rule, Amount), unmet(provided(Condition))) :-
    quoted(Purchase, Object), concerns(Purchase, (Source, Ability, Rule, Amount), Selection, _),
    selects(late, Source, Selection, Object), proviso(Ability, Condition), not holds(late, Source, Condition).
spared(Purchase, Effect, nothing) :-
    quoted(Purchase, Object), concerns(Purchase, Effect, Selection, Proviso), Effect = (Source, Ability, _, _),
    selects(late, Source, Selection, Object), meets(Purchase, Source, Proviso), not lapsed(Source, Ability),
    not governed(Purchase, Effect, _, _).
#show why(spared, Purchase, Effect, Reason) : spared(Purchase, Effect, Reason).

% The continuous effects that a cost rests on.
heeds(Object, late, Viewer, Term) :- quoted(Purchase, Object), gauge(Purchase, _, Viewer, Term).
heeds(Object, late, Viewer, Condition) :- quoted(Purchase, Object), judged(Purchase, _, _, Viewer, Condition).
screens(Object, Source, Ability, Selection) :-
    quoted(Purchase, Object), concerns(Purchase, (Source, Ability, _, _), Selection, _).
matters(Object, Source, ability(Ability, Origin)) :-
    quoted(spell(_), Object), changed(Source, ability(Ability, Origin)), governs(Ability, spells(_, _), _, _).
matters(Object, Source, ability(Ability, Origin)) :-
    quoted(activation(_, _), Object), changed(Source, ability(Ability, Origin)),
    governs(Ability, abilities(_, _), _, _).
matters(Object, Object, ability(Ability, Origin)) :-
    quoted(activation(Object, Ability), _), changed(Object, ability(Ability, Origin)).
matters(Object, Object, Quality) :-
    quoted(Purchase, Object), needs_settling(Purchase, Object), changed(Object, Quality),
    Quality = (type(creature); keyword(haste)).
