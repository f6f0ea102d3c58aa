% What the effects that double X come to.

#program late.

%*! x_factor(Object, Factor)
The X of the spell that became Object was multiplied by Factor.
*%
x_factor(Object, 2 ** Times) :-
    chooses_x(Object), Times = #count { Source, Ability : doubled_by(Object, Source, Ability) }.
