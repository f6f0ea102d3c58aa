% A house rule, for `--rules`. Sol Ring also has "If a land you control is tapped for mana, it produces {C} instead of
% any other type." The number 9 is one that no other ability of that card has.
printed(("Sol Ring", 9)).
replaces_mana(("Sol Ring", 9),
              among(battlefield, both(is(type(land)), is(controlled(you)))),
              tapped_for_mana,
              set_type(only(c))).
#show.
