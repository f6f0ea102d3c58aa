% Which card's values an object starts from: copies, face-down objects, and cards with several faces (CR 613.2, 707).

%*! shows(Object, Card)
Object has the copiable values of Card. A face-down object shows none.
*%
% CR 613.2, 707.2, 708.2
shows(Object, Card) :- object(Object, Card, _, Zone), Zone != effect, not disguised(Object).
shows(Object, Card) :- copy_of(Object, Card), object(Object, _, _, _), not face_down(Object).
% CR 709.4, 710.2, 712.8a, 715.4
shows(Object, Face) :- put_away(Object, Card), card_face(Card, 1, Face).
shows(Object, Face) :- put_away(Object, Card), card_face(Card, _, Face), split_card(Card).

%*! put_away(Object, Card)
Object is Card, which has several faces, in a zone where it does not matter which of them was named.
*%
put_away(Object, Card) :-
    card_face(Card, 1, _), object(Object, Card, _, Zone), Zone != battlefield, Zone != stack, Zone != effect,
    not face_down(Object).

%*! disguised(Object)
Object does not show its own card.
*%
disguised(Object) :- face_down(Object).
disguised(Object) :- copy_of(Object, _).
disguised(Object) :- put_away(Object, _).

%*! excepted(Object, Change)
Object is a copy, except for Change.
*%
% CR 707.9
excepted(Object, Change) :-
    copy_of(Object, Copied), object(Object, Card, _, _), Copied != Card, not face_down(Object),
    copy_exception((Card, _), Change).

%*! not_copied(Object, Quality)
An exception keeps Object from copying Quality.
*%
% CR 707.9b, 707.9d, 205.1a
not_copied(Object, Quality) :- excepted(Object, remove(Quality)).
not_copied(Object, color(Type)) :- excepted(Object, clear(colors)), color(Type).
not_copied(Object, type(Type)) :-
    excepted(Object, clear(card_types)), shows(Object, Card), card_quality(Card, type(Type)).
not_copied(Object, subtype(Class, Name)) :-
    not_copied(Object, type(Class)), not excepted(Object, add(type(Class))),
    shows(Object, Card), card_quality(Card, subtype(Class, Name)).
not_copied(Object, subtype(Class, Name)) :-
    excepted(Object, clear(subtypes(Class))), shows(Object, Card), card_quality(Card, subtype(Class, Name)).
