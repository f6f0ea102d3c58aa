% Whether a spell may be cast, and from the zone that it is cast from (CR 601.3).

#program late.

barred(spell(Spell), wrong_zone(Name, Zone)) :-
    elected(Spell, Ability, Name), casts_from(Ability, Zone), not cast_from(Spell, Zone).
obstructed(spell(Spell), Way, wrong_zone(Name, Zone)) :-
    settles(spell(Spell), Way, (_, Ability), _, _), governs(Ability, _, offer((alternative(Name); optional(Name))), _),
    casts_from(Ability, Zone), not cast_from(Spell, Zone).

% CR 205.4e
barred(spell(Spell), no_legend) :- needs_legend(Spell, Legends), not selects(late, Spell, Legends, _).

%*! needs_legend(Spell, Legends)
Spell is a legendary instant or sorcery, so one of the Selection Legends must be there.
*%
needs_legend(Spell, among(battlefield, both(both(is(supertype(legendary)), is(controlled(you))),
                                            either(is(type(creature)), is(type(planeswalker)))))) :-
    asked(Spell, cast), has(Spell, supertype(legendary)), has(Spell, type((instant; sorcery))).

wanted(late, Spell, Legends) :- needs_legend(Spell, Legends).

%*! muted(Spell, Source, Ability)
This ability of Source took away the abilities of the card in the graveyard that Spell is cast from.
*%
% CR 113.6e, 613.1f
muted(Spell, Source, Ability) :-
    changes_abilities(Ability, among(graveyard, anything), clear(abilities)), works(now, Source, Ability),
    cast_from(Spell, graveyard), board(Spell, Board), board(Source, Board).
obstructed(spell(Spell), Way, forbidden(Source, Ability)) :-
    muted(Spell, Source, Ability), settles(spell(Spell), Way, (Spell, Own), _, _), casts_from(Own, graveyard).

%*! permitted(Spell, Way)
Something lets Spell be cast, in Way, from the zone that it is cast from.
*%
% CR 601.3, 903.8
permitted(Spell, Way) :- open_way(spell(Spell), Way), cast_from(Spell, (hand; command)).
permitted(Spell, Way) :-
    open_way(spell(Spell), Way), governed(spell(Spell), (Source, Ability, _, _), permit, _), Source != Spell,
    not unmodelled(Ability, permission, _).
permitted(Spell, Way) :-
    open_way(spell(Spell), Way), governed(spell(Spell), (Spell, Ability, _, _), permit, _), not muted(Spell, _, _),
    not unmodelled(Ability, permission, _).
permitted(Spell, Way) :-
    settles(spell(Spell), Way, (_, Ability), _, _), casts_from(Ability, Zone), cast_from(Spell, Zone).

obstructed(spell(Spell), Way, no_permission(Zone)) :-
    terms_stated(Spell), open_way(spell(Spell), Way), not permitted(Spell, Way), cast_from(Spell, Zone).

%*! terms_stated(Spell)
The board says on what terms Spell may be cast from its zone. Otherwise the question is taken at its word.
*%
terms_stated(Spell) :- permitted(Spell, _).
terms_stated(Spell) :- own_terms(Spell).
terms_stated(Spell) :- terms_from(Spell, _).

%*! own_terms(Spell)
Spell's own text says when it may be cast from that zone.
*%
own_terms(Spell) :- concerns(spell(Spell), (Spell, _, permit, _), Selection, _), selects(late, Spell, Selection, Spell).

%*! terms_from(Spell, Source)
Source lets its controller cast some spells from the graveyard or library that Spell is cast from, or it
exiled that very card and lets its controller cast some such cards.
*%
terms_from(Spell, Source) :-
    concerns(spell(Spell), (Source, Ability, _, _), _, _), opens(Ability, Zone), Zone = (graveyard; library),
    cast_from(Spell, Zone), controller(Spell, Player), controller(Source, Player), not asked_alternative(Spell, free).
terms_from(Spell, Source) :-
    concerns(spell(Spell), (Source, Ability, _, _), _, _), opens(Ability, exile), cast_from(Spell, exile),
    spoken_of(Source, Other), shows(Other, Card), object(Spell, Face, _, _), same_card(Card, Face),
    controller(Spell, Player), controller(Source, Player), not asked_alternative(Spell, free).
