% The input vocabulary of costs, of entering the battlefield and of life totals. It extends vocabulary.lp.
%
% Terms
% -----
% Purchase   spell(Object) | activation(Object, Ability)
% Price      price(Generic, Bag, Snow, Life): generic mana, the symbols of each type, {S} symbols, and the life that
%            Phyrexian symbols were announced to be paid with
% Way        one choice among the additional costs that a purchase offers; plain where there is none
%
% What the rules of cost give to other rules, all in the part late
% ----------------------------------------------------------------
% priced(Purchase)                      is the demand. Derive it without consulting the view late.
% buyer(Purchase, Object, Player)       the spell or the ability's source, and who pays
% total_cost(Purchase, Way, Price)      each total cost that can be locked in, X being asked_x or else 0
% due(Purchase, Way, Key, Part)         each part that is not mana, as in cost/2; Key tells equal parts apart, and
%                                       a Selection is seen from the purchase's Object
% x_symbols(Purchase, Times)            the cost has {X} Times times, and the buyer may choose X
% open_cost(Purchase, Way, Price)       for such a cost: with X = N the generic mana is Generic + Times * N, or 0 if
%                                       that is negative; then least_total applies
% least_total(Purchase, Number)         generic mana is added until the cost is Number mana
% barred(Purchase, Reason)              it may not be cast or activated, whatever is paid or untapped
% unready(Purchase, Reason)             as the board stands it is tapped, untapped or short of loyalty
% purchase_caveat(Purchase, Cause)      any of the above is subject to Cause
