% Players, objects, and the characteristics that objects have before any continuous effect (CR 102, 109, 613.1).

%*! controller(Object, Player)
Player controls Object.
*%
controller(Object, Player) :- object(Object, _, Player, _).

%*! board(Object, Board)
Object belongs to Board.
*%
board(Object, Board) :- object(Object, _, Player, _), player(Player, Board).

%*! permanent(Object)
Object is on the battlefield.
*%
% CR 110.1
permanent(Object) :- object(Object, _, _, battlefield).

%*! located(Place, Object)
Object is in Place: (Board, Zone), or linked(Source) for a card that Source exiled.
*%
located((Board, Zone), Object) :- object(Object, _, Player, Zone), player(Player, Board).
% CR 607.2a
located(linked(Source), Object) :- linked(Object, Source).
located((Board, exile), Object) :- linked(Object, _), board(Object, Board).

%*! owned_by(Object, Player)
Player owns Object.
*%
% CR 108.3
owned_by(Object, Player) :- owner(Object, Player).
owned_by(Object, Player) :- controller(Object, Player), not owner(Object, _).

%*! opponent(Player, Other)
Other is an opponent of Player. A team-mate is not.
*%
% CR 102.2, 102.3
opponent(Player, Other) :- player(Player, Board), player(Other, Board), team(Player, Team), not team(Other, Team).

%*! taking_turn(Player)
It is the turn of Player, or of Player's team.
*%
% CR 805.4
taking_turn(Player) :- active_player(Active), team(Active, Team), team(Player, Team).

%*! quality(View, Object, Quality)
Object has Quality in View. View 0 is the board before layer 4; rules/613-layers.lp derives the later ones.
Beside the qualities of cards there are ability(Ability, Origin), where Origin is printed or granted(Source),
and silenced, which marks an object that has lost all abilities.
*%
% CR 613.1
quality(0, Object, Quality) :- shows(Object, Card), card_quality(Card, Quality), not not_copied(Object, Quality).
quality(0, Object, ability((Card, Number), printed)) :- shows(Object, Card), printed((Card, Number)).
quality(0, Object, keyword(Name)) :-
    keyword_matters(Name), shows(Object, Card), keyword((Card, Number), Name), printed((Card, Number)),
    not exists_if((Card, Number), _).
% CR 708.2a
quality(0, Object, type(creature)) :- face_down(Object), permanent(Object).
% CR 707.9a, 707.9b
quality(0, Object, Quality) :- excepted(Object, add(Quality)).
quality(0, Object, keyword(Name)) :- excepted(Object, gain(Name)).
quality(0, Object, ability((Card, Number), printed)) :- excepted(Object, grant(Number)), object(Object, Card, _, _).
% CR 611.2
quality(0, Object, ability(Ability, printed)) :- effect_of(Object, Ability), object(Object, _, _, _).

%*! keyword_matters(Name)
Something asks who has the keyword Name. Other keywords are not tracked.
*%
keyword_matters(Name) :- mentions_keyword(_, Name).

%*! color(Type)
Type is a colour.
*%
% CR 106.1a
color(w; u; b; r; g).

%*! basic_land_type(Name, Type)
Name is the basic land type that gives mana of Type.
*%
% CR 305.6
basic_land_type(plains, w; island, u; swamp, b; mountain, r; forest, g).

%*! defines(Ability, Quality)
Ability gives its own card Quality in every zone, before any other effect in that layer.
*%
#defined defines/2.

% CR 604.3, 613.3
quality(0, Object, Quality) :- shows(Object, Card), defines((Card, _), Quality).

%*! settled(View)
View comes after layer 6, and sees what has/2 says. The view before_power serves layer 7, now serves the mana rules,
and late, which can also see what permanents could produce, serves costs.
*%
settled(before_power; now; late).

#program settle.

%*! has(Object, Quality)
Object has Quality once layers 4 to 6 are done.
*%
has(Object, Quality) :- quality(0, Object, Quality), not layer(0, _).
has(Object, Quality) :- layer(Step, _), not layer(Step + 1, _), quality(Step + 1, Object, Quality).

#program inherit(view).

quality(view, Object, Quality) :- settled(view), has(Object, Quality).

#program look(view).

%*! works(View, Object, Ability)
In View, Object has Ability, and is where that ability functions. Its conditions are not yet checked.
*%
% CR 113.6
works(view, Object, Ability) :-
    quality(view, Object, ability(Ability, _)), permanent(Object), not works_in(Ability, _).
works(view, Object, Ability) :-
    works_in(Ability, Zone), quality(view, Object, ability(Ability, _)), object(Object, _, _, Zone).
works(view, Object, Ability) :- effect_of(Object, Ability), object(Object, _, _, _).
