% Text changes of a basic land type or a colour word: layer 3 (CR 612, 613.1c).

%*! rewording(Effect, Object, Old, New)
The resolved Effect replaces the word for the Quality Old by that for New, in the text of Object.
*%
% CR 612.1, 612.2
rewording(Effect, Object, subtype(land, Old), subtype(land, New)) :-
    rewords(Ability, target, land), effect_of(Effect, Ability), target(Effect, Object),
    chosen(Effect, first_land_type, Old), chosen(Effect, second_land_type, New),
    basic_land_type(Old, _), basic_land_type(New, _).
rewording(Effect, Object, color(Old), color(New)) :-
    rewords(Ability, target, color), effect_of(Effect, Ability), target(Effect, Object),
    chosen(Effect, first_color, Old), chosen(Effect, color, New), New != Old.

%*! reworded(Object, Old, New)
Wherever Object's type line or rules text was printed with the word for Old, it now has that for New.
*%
reworded(Object, Old, New) :- rewording(_, Object, Old, New), Old != New.

% CR 305.6, 612.2: a land type on the type line is replaced, and its mana ability with it. A colour is no word there.
not_copied(Object, subtype(land, Old)) :- reworded(Object, subtype(land, Old), _).
quality(0, Object, New) :-
    reworded(Object, subtype(land, Old), New), shows(Object, Card), card_quality(Card, subtype(land, Old)).

%*! reworded_change(Object, Old, New)
Where an ability of Object was printed to make the Change Old, it makes the Change New.
*%
reworded_change(Object, add(Old), add(New)) :- reworded(Object, Old, New).
