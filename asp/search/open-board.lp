% The board as a choice: which objects are there, what was chosen for them, what they are attached to, and in which
% order they came. Each answer set is the answer for one of the boards. A program has one open board, and no other.

%*! open_board(Board)
Board stands for many boards.
*%
#defined open_board/1.

%*! optional(Object, Card, Player, Zone)
As object/4, for an object that may or may not be there.
*%
#defined optional/4.

%*! may_decide(Object, Matter, Value)
If Object is there, it has one of these values for Matter: attached_to, target, target_player or chosen(Key).
*%
#defined may_decide/3.

{ object(Object, Card, Player, Zone) } :- optional(Object, Card, Player, Zone).
:- limit(optional_objects, Most),
   #count { Object : optional(Object, _, _, _), object(Object, _, _, _), not uncounted(Object) } > Most.

%*! uncounted(Object)
The optional Object has no effect in any layer, and the limit on optional objects leaves it out.
*%
#defined uncounted/1.

%*! decided(Object, Matter, Value)
On this board, Object has Value for Matter.
*%
1 { decided(Object, Matter, Value) : may_decide(Object, Matter, Value) } 1 :-
    object(Object, _, _, _), may_decide(Object, Matter, _).
attached(Object, Host) :- decided(Object, attached_to, Host).
target(Object, Target) :- decided(Object, target, Target).
target_player(Object, Player) :- decided(Object, target_player, Player).
chosen(Object, Key, Value) :- decided(Object, chosen(Key), Value).

% Nothing is attached to, or targets, an object that is not there.
:- attached(Object, Host), object(Object, _, _, _), not object(Host, _, _, _).
:- target(Object, Target), object(Object, _, _, _), not object(Target, _, _, _).

%*! holds_card(Object, Card)
Object has the text of Card if it is there. These are facts, whatever is chosen.
*%
holds_card(Object, Card) :- optional(Object, Card, _, _).
holds_card(Object, Card) :- object(Object, Card, _, _), not optional(Object, _, _, _).
holds_card(Object, Card) :- copy_of(Object, Card).

%*! conceivable(Effect)
Effect, which is (Source, Ability), may exist without an effect's granting it. These are facts too.
*%
conceivable((Source, (Card, Number))) :- holds_card(Source, Card), printed((Card, Number)), not effect_of(Source, _).
conceivable((Source, Ability)) :- effect_of(Source, Ability).
