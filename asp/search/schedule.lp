% The search for a way to pay: which abilities are activated, when, and with what (CR 601.2g, 601.2h, 605.3).
%
% This is a program of its own. Its facts restate what payment*.lp derive, with numbers for names.
% An Act is an activation or the purchase itself. A Move is one of its outcomes, or one way to fill one of its slots.
% Mana is a Resource like any other, a kind for each set of slots that it can pay for.
% Acts happen in stages. Those of one stage are paid for out of what earlier stages left, and follow each other in
% the order of their numbers. Stage 0 holds the acts that can always go first, and the last stage the purchase.
% A loose stage stands for any number of further stages in any order, so a search that fails with one is a refutation.

%*! stage(Act, Stage)
Act may happen in Stage.
*%
#defined stage/2.

%*! last(Stage)
The purchase is paid for in Stage.
*%
#defined last/1.

%*! loose(Stage)
The order inside Stage is not checked.
*%
#defined loose/1.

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

%*! gives(Move, Resource, Number)
Move makes Number of Resource.
*%
#defined gives/3.

%*! drains(Move, Resource, Now, Later)
Move costs Now of the life Resource whether or not there is that much, and Later once the purchase is made.
*%
#defined drains/4.

%*! survives(Resource)
Some of Resource must be left in the end.
*%
#defined survives/1.

%*! makes_change(Move, Change)
Move makes Change to the board.
*%
#defined makes_change/2.

%*! guard(Move, Guard, Change)
Move needs that Change has not happened before its act (intact), nor by its act's own cost (lasting); or that it has
happened before (gone).
*%
#defined guard/3.

%*! waste(Bound, Move, Number)
By the reckoning Bound, Move loses Number.
*%
#defined waste/3.

%*! idle(Bound, Resource, Number)
By the reckoning Bound, Number is lost if the one Resource is never taken.
*%
#defined idle/3.

%*! slack(Bound, Number)
By the reckoning Bound, no payment can lose more than Number.
*%
#defined slack/2.

%*! tallied(Resource, Most)
There is never more than Most of Resource.
*%
#defined tallied/2.

%*! scarce(Resource)
The search is for a loop that makes more of some such Resource, and uses up none of them.
*%
#defined scarce/1.

%*! harm(Move, Level)
The solver tries to do without each such Move, the highest Level first.
*%
#defined harm/2.

%*! eager(Move)
The solver tries to make Move as early as it can.
*%
#defined eager/1.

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
{ made(Move, Stage, Place, Size) } :- move(Move, Act, Most), stage(Act, Stage), piece(Most, Place, Size).

% CR 601.2h: the purchase is made, once.
:- last(Stage), #count { Move : made(Move, Stage, _, _), outcome(Move, _) } != 1.

% CR 601.2h: no cost is paid in part.
:- slot(Slot, Act, _, _), stage(Act, Stage),
   #sum { Worth * Size, Move, Place : fills(Move, Slot, Worth), made(Move, Stage, Place, Size);
          -Least * Size, Move, Place : slot(Slot, Act, Least, _), outcome(Move, Act),
              made(Move, Stage, Place, Size) } < 0.
:- slot(Slot, Act, _, _), stage(Act, Stage),
   #sum { Worth * Size, Move, Place : fills(Move, Slot, Worth), made(Move, Stage, Place, Size);
          -Most * Size, Move, Place : slot(Slot, Act, _, Most), outcome(Move, Act),
              made(Move, Stage, Place, Size) } > 0.

%*! audited(Resource, Stage)
Resource must not have run out by the end of Stage.
*%
audited(Resource, Stage) :- starts_with(Resource, _), last(Stage).
audited(Resource, Stage) :-
    gives(_, Resource, _), uses_up(Move, Resource, _), move(Move, Act, _), stage(Act, Stage), not loose(Stage).

% CR 118.3. The parts of the purchase's cost are paid in any order, so one may use what another gives.
:- audited(Resource, Stage), starts_with(Resource, Stock), last(Last),
   #sum { Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number), made(Move, Time, Place, Size),
              Time <= Stage;
          -Number * Size, Move, Time, Place : gives(Move, Resource, Number), made(Move, Time, Place, Size),
              Time < Stage + Stage / Last
        } > Stock.

% CR 119.4, 704.3: damage can take a life total below zero, but then no more life can be paid.
:- drains(_, Resource, _, _), uses_up(Paying, Resource, _), made(Paying, Stage, _, _), not loose(Stage),
   starts_with(Resource, Stock),
   #sum { Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number), made(Move, Time, Place, Size),
              Time <= Stage;
          Now * Size, Move, Time, Place, lost : drains(Move, Resource, Now, _), made(Move, Time, Place, Size),
              Time < Stage;
          -Number * Size, Move, Time, Place : gives(Move, Resource, Number), made(Move, Time, Place, Size), Time < Stage
        } > Stock.

% CR 704.5a
:- survives(Resource), starts_with(Resource, Stock),
   #sum { Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number), made(Move, Time, Place, Size);
          (Now + Later) * Size, Move, Time, Place, lost : drains(Move, Resource, Now, Later),
              made(Move, Time, Place, Size);
          -Number * Size, Move, Time, Place : gives(Move, Resource, Number), made(Move, Time, Place, Size) } >= Stock.

%*! happens(Change, Stage, Act)
Act makes Change in Stage.
*%
happens(Change, Stage, Act) :- makes_change(Move, Change), made(Move, Stage, _, _), move(Move, Act, _).

%*! guarded(Guard, Change, Stage, Act)
A move of Act in Stage has this guard.
*%
guarded(Guard, Change, Stage, Act) :- guard(Move, Guard, Change), made(Move, Stage, _, _), move(Move, Act, _).

% CR 400.7, 608.2h, 611.3a
:- guarded((intact; lasting), Change, Stage, _), happens(Change, Earlier, _), Earlier < Stage.
:- guarded((intact; lasting), Change, Stage, Act), happens(Change, Stage, Other), Other < Act, not loose(Stage).
:- guarded(lasting, Change, Stage, Act), happens(Change, Stage, Act).
:- guarded(gone, Change, Stage, Act), not loose(Stage), #false : happens(Change, Time, Other),
   (Time, Other) < (Stage, Act).
:- guarded(gone, Change, Stage, _), loose(Stage), #false : happens(Change, Time, _), Time <= Stage.

%*! busy(Stage)
Something happens in Stage.
*%
busy(Stage) :- made(Move, Stage, _, _), outcome(Move, _), loose(_).
% A loose stage is reached only through all the others.
:- loose(Loose), busy(Loose), Stage = 1 .. Loose - 1, not busy(Stage).

% Implied by the rules above, these let the solver see at once that a payment will fall short.
:- slack(Bound, Slack),
   #sum { Number * Size, Move, Time, Place : waste(Bound, Move, Number), made(Move, Time, Place, Size);
          Number, Resource : idle(Bound, Resource, Number), not taken(Resource) } > Slack.

%*! taken(Resource)
Some move uses up Resource.
*%
taken(Resource) :- idle(_, Resource, _), uses_up(Move, Resource, _), made(Move, _, _, _).

%*! held(Resource, Stage, Number)
At least Number of a tallied Resource is left after Stage. This too is implied, and lets the solver learn that two
orders which end alike go on alike.
*%
held(Resource, -1, 1 .. Stock) :- tallied(Resource, _), starts_with(Resource, Stock).
held(Resource, Stage, Least) :-
    tallied(Resource, Most), last(Last), Stage = 0 .. Last - 1, Least = 1 .. Most,
    #sum { 1, Unit : held(Resource, Stage - 1, Unit), Unit = 1 .. Most;
           Number * Size, Move, Place : gives(Move, Resource, Number), made(Move, Stage, Place, Size);
           -Number * Size, Move, Place, out : uses_up(Move, Resource, Number), made(Move, Stage, Place, Size)
         } >= Least.
:- tallied(Resource, _), last(Last), Stage = 1 .. Last, not given_last(Resource),
   #sum { 1, Unit : held(Resource, Stage - 1, Unit);
          -Number * Size, Move, Place : uses_up(Move, Resource, Number), made(Move, Stage, Place, Size) } < 0.

%*! given_last(Resource)
The purchase's own cost may give Resource.
*%
given_last(Resource) :-
    tallied(Resource, _), gives(Move, Resource, _), move(Move, Act, _), stage(Act, Last), last(Last).

%*! loop(First)
The stages from First on leave at least what they found, so they can be repeated at will.
*%
% CR 732.2a
1 { loop(First) : First = 1 .. Last - 1 } 1 :- scarce(_), last(Last).

%*! repeated(Move, Stage, Place, Size)
As made/4, inside the loop.
*%
repeated(Move, Stage, Place, Size) :- made(Move, Stage, Place, Size), loop(First), First <= Stage.

%*! gains(Resource, Least)
Each pass through the loop makes at least Least more of Resource than it uses; Least is 0 or 1.
*%
gains(Resource, Least) :-
    scarce(Resource), Least = (0; 1),
    #sum { Number * Size, Move, Time, Place : gives(Move, Resource, Number), repeated(Move, Time, Place, Size);
           -Number * Size, Move, Time, Place, out : uses_up(Move, Resource, Number),
           repeated(Move, Time, Place, Size) } >= Least.
:- scarce(Resource), not gains(Resource, 0).
:- scarce(_), not gains(_, 1).
:- scarce(_), made(Move, _, _, _), makes_change(Move, _).
:- scarce(_), made(Move, _, _, _), drains(Move, _, _, _).

#heuristic made(Move, Stage, Place, Size) : harm(Move, Level). [Level, false]
#heuristic made(Move, Stage, 0, 1) : eager(Move). [100 - Stage @ 1, true]

#show made/4.
#show loop/1.
