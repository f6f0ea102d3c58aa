% A permanent with a stun counter loses one in place of becoming untapped (CR 122.1d).
%
% Means     unstun(Object), which stands for an untapping that is replaced
% Resource  shaken(Object), one for each of its stun counters that is gone

#program late.

%*! stunned(Object, Number)
Something may try to untap Object, which starts with Number stun counters.
*%
stunned(Object, Number) :- in_play(untap(Object)), counter(Object, stun, Number), Number > 0.

% CR 122.1d: it untaps only when all of them are gone.
takes(untap(Object), shaken(Object), Number) :- stunned(Object, Number).
gives(untap(Object), shaken(Object), Number) :- stunned(Object, Number).
gives(remove(Object, stun), shaken(Object), 1) :- stunned(Object, _), in_play(remove(Object, stun)).

% CR 122.1d, 701.26b: until then it is tapped before and after.
in_play(unstun(Object)) :- stunned(Object, _).
takes(unstun(Object), (tapped(Object); counters(Object, stun)), 1) :- stunned(Object, _).
gives(unstun(Object), (tapped(Object); shaken(Object)), 1) :- stunned(Object, _).
handles(unstun(Object), Object) :- stunned(Object, _).
causes(unstun(Object), marked(Object)) :- stunned(Object, _).

% CR 118.11: a cost is paid even though what it asks for is replaced.
means_for(Payer, Part, unstun(Object), Worth) :- means_for(Payer, Part, untap(Object), Worth), stunned(Object, _).
