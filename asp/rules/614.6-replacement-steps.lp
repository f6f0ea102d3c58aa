% What one replacement effect does to mana: the modified event that happens instead (CR 106.12b, 614.6).

#program now.

%*! tries(Kind, Mana)
A rule needs to know what an effect of Kind does to Mana.
*%
#defined tries/2.

%*! step(Kind, Before, After)
An effect of Kind applies to the mana Before, and can leave it as After.
*%
% CR 106.12b: another type, in the same amount.
step((set_type, Options), Before, After) :-
    tries((set_type, Options), Before), option(Options, Type), all_turned(Before, Type, After).
% One mana, whatever the type and the amount were.
step((set_one, Options), Before, After) :-
    tries((set_one, Options), Before), option(Options, Type), one_mana(Type, After).
% The same, but only in place of Least mana or more.
step((one_from(Least), Options), Before, After) :-
    tries((one_from(Least), Options), Before), no_less_than(Before, Least),
    option(Options, Type), one_mana(Type, After).
% Another type for those of the mana that are of the types Sought.
step((recolor(Sought), Options), Before, After) :-
    tries((recolor(Sought), Options), Before), has_some(Before, Sought),
    option(Options, Type), some_turned(Before, Sought, Type, After).
% Under one reading, such an effect can also be used up on mana that has none of those types.
step((recolor(Sought), Options), Mana, Mana) :-
    tries((recolor(Sought), Options), Mana), has_none(Mana, Sought), reading(idle_effects, spent).
% Several times as much of the same mana.
step((Multiplier, Options), Before, After) :-
    tries((Multiplier, Options), Before), multiplied(Before, Multiplier, After).

%*! idle(Kind, Mana)
An effect of Kind does not apply to Mana as it is, though it may once another effect has changed it.
*%
% CR 616.2
idle((one_from(Least), Options), Mana) :- tries((one_from(Least), Options), Mana), less_than(Mana, Least).
idle((recolor(Sought), Options), Mana) :-
    tries((recolor(Sought), Options), Mana), has_none(Mana, Sought), not reading(idle_effects, spent).
