% How often each act of a payment happens (CR 601.2g, 601.2h, 605.3).
%
% This is a program of its own. It stands for the actions of rules/601.2g-payment.lp with like ones counted together,
% and allows too much: what it rules out cannot be done, and what it finds is then carried out step by step.
% An Act is an activation or the purchase itself. A Move is one of its outcomes, or one way to fill one of its slots.
% Mana is a Resource like any other, a kind for each set of slots that it can pay for.
% Stage 0 holds the acts that can always go first. Those of each later stage are paid for out of what earlier stages
% left, but in the stage before the last the order is not checked. The last stage holds the purchase.

%*! in_stage(Act, Stage)
Act may happen in Stage.
*%
#defined in_stage/2.

%*! last(Stage)
The purchase is paid for in Stage.
*%
#defined last/1.

%*! move(Move, Act, Most)
Move belongs to Act, and is made at most Most times in a stage.
*%
#defined move/3.

%*! outcome(Move, Act)
Each time that Act happens, it ends in one such Move.
*%
#defined outcome/2.

%*! slot(Slot, Act, Least, Most)
Each time that Act happens, Slot is filled with moves that are worth from Least to Most.
*%
#defined slot/4.

%*! fills(Move, Slot, Worth)
Move counts Worth towards Slot.
*%
#defined fills/3.

%*! starts_with(Resource, Number)
There is Number of Resource at the start.
*%
#defined starts_with/2.

%*! uses_up(Move, Resource, Number)
Move cannot be made without using up Number of Resource.
*%
#defined uses_up/3.

%*! yields_up(Move, Resource, Number)
Move makes Number of Resource.
*%
#defined yields_up/3.

%*! waste(Bound, Move, Number)
By the reckoning Bound, Move loses Number.
*%
#defined waste/3.

%*! left_idle(Bound, Resource, Number)
By the reckoning Bound, Number is lost if any of Resource is left in the end.
*%
#defined left_idle/3.

%*! slack(Bound, Number)
By the reckoning Bound, no payment can lose more than Number.
*%
#defined slack/2.

%*! harm(Move, Level)
The solver tries to do without each such Move, the highest Level first.
*%
#defined harm/2.

%*! last_resort(Move)
Move carries out an instruction, and so may take what its own act has just given.
*%
#defined last_resort/1.

%*! open_bit(Slot, Size)
How much the purchase needs for Slot is left open, and Size is one of the powers of two that it is a sum of.
*%
#defined open_bit/2.

%*! rated(Bound, Slot, Number)
By the reckoning Bound, each unit of such a slot is worth Number.
*%
#defined rated/3.

%*! bit_set(Slot, Size)
Size is part of what Slot needs. Each search assumes which are, so that one grounding serves many.
*%
{ bit_set(Slot, Size) } :- open_bit(Slot, Size).
:- open_bit(Slot, 1),
   #sum { Size, Move, Place : fills(Move, Slot, _), made(Move, _, Place, Size); -Size : bit_set(Slot, Size) } != 0.

%*! piece(Most, Place, Size)
Every number up to Most is a sum of such sizes.
*%
piece(Most, 0, 1) :- move(_, _, Most).
piece(Most, Place + 1, (2 * Size + Rest - |2 * Size - Rest|) / 2) :-
    piece(Most, Place, Size), Rest = Most - 2 ** (Place + 1) + 1, Rest > 0.

%*! made(Move, Stage, Place, Size)
Move is made Size times in Stage, besides what the other places say.
*%
% CR 601.2g
{ made(Move, Stage, Place, Size) } :- move(Move, Act, Most), in_stage(Act, Stage), piece(Most, Place, Size).

% CR 601.2h: the purchase is made, once.
:- last(Stage), #count { Move : made(Move, Stage, _, _), outcome(Move, _) } != 1.

% CR 601.2h: no cost is paid in part.
:- slot(Slot, Act, _, _), in_stage(Act, Stage),
   #sum { Worth * Size, Move, Place : fills(Move, Slot, Worth), made(Move, Stage, Place, Size);
          -Least * Size, Move, Place : slot(Slot, Act, Least, _), outcome(Move, Act),
              made(Move, Stage, Place, Size) } < 0.
:- slot(Slot, Act, _, _), in_stage(Act, Stage),
   #sum { Worth * Size, Move, Place : fills(Move, Slot, Worth), made(Move, Stage, Place, Size);
          -Most * Size, Move, Place : slot(Slot, Act, _, Most), outcome(Move, Act),
              made(Move, Stage, Place, Size) } > 0.
% CR 115.3: each time, an instruction is about an object once at most.
:- last_resort(Move), fills(Move, Slot, _), slot(Slot, Act, _, Most), Most > 1, in_stage(Act, Stage),
   #sum { Size, Place : made(Move, Stage, Place, Size);
          -Size, Other, Place : outcome(Other, Act), made(Other, Stage, Place, Size) } > 0.

% CR 118.3
:- starts_with(Resource, Stock),
   #sum { Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number), made(Move, Time, Place, Size);
          -Number * Size, Move, Time, Place : yields_up(Move, Resource, Number),
          made(Move, Time, Place, Size) } > Stock.
:- starts_with(Resource, Stock), yields_up(_, Resource, _), last(Last), Stage = 1 .. Last - 2,
   #sum { Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number), made(Move, Time, Place, Size),
              Time <= Stage, not last_resort(Move);
          -Number * Size, Move, Time, Place : yields_up(Move, Resource, Number), made(Move, Time, Place, Size),
              Time < Stage } > Stock.

%*! recycles(Act, Resource)
Act can both spend and add the mana Resource.
*%
#defined recycles/2.
% CR 602.2b: an act that happens once is not paid for with what it makes.
:- recycles(Act, Resource), starts_with(Resource, Stock),
   #sum { Size, Move, Time, Place : outcome(Move, Act), made(Move, Time, Place, Size) } <= 1,
   #sum { Number * Size, Move, Time, Place, out : move(Move, Act, _), uses_up(Move, Resource, Number),
              made(Move, Time, Place, Size);
          -Number * Size, Move, Time, Place : yields_up(Move, Resource, Number), made(Move, Time, Place, Size),
              not outcome(Move, Act) } > Stock.

%*! busy(Stage)
Something happens in Stage.
*%
busy(Stage) :- made(Move, Stage, _, _), outcome(Move, _), last(Last), Last > 2.
% The stage whose order is not checked is reached only through all the others.
:- last(Last), busy(Last - 1), Stage = 1 .. Last - 2, not busy(Stage).

% Implied by the rules above, these let the solver see at once that a payment will fall short.
:- slack(Bound, Slack),
   #sum { Number * Size, Move, Time, Place : waste(Bound, Move, Number), made(Move, Time, Place, Size);
          Number, Resource : left_idle(Bound, Resource, Number), left_over(Resource);
          Number * Size, Slot, Size : rated(Bound, Slot, Number), bit_set(Slot, Size) } > Slack.

%*! left_over(Resource)
Some of Resource is left in the end.
*%
left_over(Resource) :-
    left_idle(_, Resource, _), starts_with(Resource, Stock),
    #sum { Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number), made(Move, Time, Place, Size);
           -Number * Size, Move, Time, Place : yields_up(Move, Resource, Number),
               made(Move, Time, Place, Size) } < Stock.

#heuristic made(Move, Stage, Place, Size) : harm(Move, Level). [Level, false]
#heuristic busy(Last - 1) : last(Last). [100, false]

#show made/4.
