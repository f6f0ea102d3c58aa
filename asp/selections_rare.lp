% Traits that few cards ask for.
%
% Trait      costs_x: its mana cost has {X}

#program look(view).

% CR 107.3
trait(view, Place, costs_x, Object) :-
    tests(view, Place, costs_x, Object), shows(Object, Card), card_symbol(Card, _, variable).

#program base.

%*! mentions_production(Ability)
Ability asks what lands could produce, but only to pick some out. The catalogue's roles read this; no rule does.
*%
#defined mentions_production/1.
