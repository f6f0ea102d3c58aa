% Several purchases in turn: what one that is made means for those after it (CR 601.2i, 602.2b).

#program late.

%*! counts_as(Key)
The purchase in question adds one to what its player has done this turn under Key.
*%
% CR 601.2i
counts_as(spells_cast) :- quoted(spell(_), _).
counts_as(Key) :- quoted(spell(Spell), _), has(Spell, Quality), tallied_under(Quality, Key).
counts_as(noncreature_spells_cast) :- quoted(spell(Spell), _), not has(Spell, type(creature)).
counts_as(legendary_creature_spells_cast) :-
    quoted(spell(Spell), _), has(Spell, type(creature)), has(Spell, supertype(legendary)).
counts_as(face_down_spells_cast) :- quoted(spell(Spell), _), face_down(Spell).
counts_as(kicked_spells_cast) :- quoted(spell(Spell), _), status(Spell, kicked).
counts_as(x_spells_cast) :- quoted(spell(Spell), _), status(Spell, with_x).
counts_as(spells_warped) :- quoted(spell(Spell), _), elected(Spell, _, warp).
counts_as(artifact_abilities_activated) :- quoted(activation(Object, _), _), has(Object, type(artifact)).

%*! tallied_under(Quality, Key)
A spell with Quality is counted under Key.
*%
tallied_under(type(creature), creature_spells_cast; type(artifact), artifact_spells_cast;
              type(instant), instant_or_sorcery_spells_cast; type(sorcery), instant_or_sorcery_spells_cast;
              subtype(creature, dragon), dragon_spells_cast; subtype(creature, every), dragon_spells_cast;
              keyword(flying), flying_spells_cast; color(w), white_spells_cast; color(u), blue_spells_cast;
              color(b), black_spells_cast; color(r), red_spells_cast; color(g), green_spells_cast).

%*! uses_up_effect(Source)
The purchase in question is the one that an ability of Source serves this turn.
*%
uses_up_effect(Source) :-
    quoted(Purchase, _), governed(Purchase, (Source, Ability, _, _), Rule, _), activate_only(Ability, once_each_turn),
    Rule != permit, not governs(Ability, _, offer(_), _).

%*! single_leave(Spell, Source, Ability)
This ability of Source lets Spell be cast, and serves once each turn.
*%
single_leave(Spell, Source, Ability) :-
    quoted(spell(Spell), _), governed(spell(Spell), (Source, Ability, _, _), permit, _),
    activate_only(Ability, once_each_turn).

%*! otherwise_permitted(Spell, Way)
Spell has a permission that serves only once, but can be cast in Way without it.
*%
% CR 601.3
otherwise_permitted(Spell, Way) :-
    single_leave(Spell, _, _), way(spell(Spell), Way), governed(spell(Spell), (Source, Ability, _, _), permit, _),
    not single_leave(Spell, Source, Ability).
otherwise_permitted(Spell, Way) :-
    single_leave(Spell, _, _), settles(spell(Spell), Way, (_, Ability), _, _), casts_from(Ability, _).
otherwise_permitted(Spell, Way) :- single_leave(Spell, _, _), way(spell(Spell), Way), asked_alternative(Spell, free).

% CR 601.3: one permission is enough, and the player chooses which.
due(spell(Spell), Way, leave, only(leave(Spell))) :-
    single_leave(Spell, _, _), way(spell(Spell), Way), not otherwise_permitted(Spell, Way).
demands(only(leave(Spell)), 1) :- single_leave(Spell, _, _).
means_for(Spell, only(leave(Spell)), once(Source, Ability), 1) :- single_leave(Spell, Source, Ability).

%*! single_offer(Purchase, Object, Offer, Part)
Offer is a cost that Purchase may be open to, but only once each turn. The Part that goes with it sees to that.
*%
single_offer(Purchase, Object, (Source, Ability), only(once(Source, Ability))) :-
    quoted(Purchase, Object), concerns(Purchase, (Source, Ability, offer(_), _), _, _),
    activate_only(Ability, once_each_turn).
due(Purchase, Way, Offer, Part) :-
    single_offer(Purchase, _, Offer, Part), way(Purchase, Way), settles(Purchase, Way, Offer, _, _).
demands(Part, 1) :- single_offer(_, _, _, Part).
means_for(Object, only(Means), Means, 1) :- single_offer(_, Object, _, only(Means)).

%*! limited_purchase(Object, Purchase, Part)
Purchase is an activation that can be made only once, which the Part of its cost sees to.
*%
% CR 602.5b, 606.3
limited_purchase(Object, activation(Object, Ability), only(once(Object, Ability))) :-
    quoted(activation(Object, Ability), _), limited(Object, Ability), not cost(Ability, loyalty(_)).
limited_purchase(Object, activation(Object, Ability), only(once(Object, loyalty))) :-
    quoted(activation(Object, Ability), _), cost(Ability, loyalty(_)).
demands(only(Means), 1) :- limited_purchase(_, _, only(Means)).
means_for(Object, only(Means), Means, 1) :- limited_purchase(Object, _, only(Means)).

limited_purchase(Object, Purchase, only(once(Object, toughness))) :- withers(Purchase, Object, _, _).

held_to(Purchase, Object, Limit) :- limited_purchase(Object, Purchase, only(once(Object, Limit))).
% CR 704.3, 704.5f: a creature dies before that cost could be paid with it once more.
further_use(Object, toughness, 2 .. Uses) :-
    withers(_, Object, Selection, Number),
    Uses = #sum { Each, Other : selects(late, Object, Selection, Other), stat(late, Other, toughness, Toughness),
                                Toughness > 0, Each = (Toughness + Number - 1) / Number }.

%*! withers(Purchase, Object, Selection, Number)
Purchase is an activation of Object that needs priority. Its cost takes Number from the toughness of one of Selection.
*%
withers(activation(Object, Ability), Object, Selection, Number) :-
    quoted(activation(Object, Ability), _), cost(Ability, put_counters(Selection, ("-1/-1"; "-0/-1"), Number)),
    Number != x, not mana_ability(Ability), board(Object, Board), has(Object, type(creature)) : Selection = itself;
    #false : alters_counters(Other, _, _, plus(-1)), works(now, Source, Other), board(Source, Board).
wanted(late, Object, Selection) :- withers(_, Object, Selection, _).
uses_stat(late, Object, toughness) :- withers(_, Object, _, _).

#program base.

keyword_matters(flying) :- asked(_, cast), governs(_, _, _, _).
