% A cost that belongs to no spell and no activation, such as that of ward or of an attack tax (CR 118.12).
%
% The question gives it as the mana cost of a blank object.

#program late.

priced(bare(Object)) :- asked(Object, bare_cost).
buyer(bare(Object), Object, Player) :- priced(bare(Object)), controller(Object, Player).
way(bare(Object), plain) :- priced(bare(Object)).
owes(bare(Object), plain, mana_cost(Position), Symbol, 1) :-
    priced(bare(Object)), shows(Object, Card), card_symbol(Card, Position, Symbol).
quoted(bare(Object), Object) :- priced(bare(Object)).
