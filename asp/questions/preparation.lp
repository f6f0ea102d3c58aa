% What the bridge reads of the rules of preparation.

#program late.

#show source_with_x(Player, Object, Ability, X, (plain, Price)) :
    usable(Player, Object, Ability), price_with_x(activation(Object, Ability), X, Price).
#show copy_price(copy(Source, Ability), Price) : copier(_, copy(Source, Ability), _, _), copies_for(Ability, Price).
#show needs_priority/2.
#show comprises/2.
#show clears/2.
#show doomed/1.
#show mortal(die(Object)) : in_play(die(Object)).
% An instruction that is about each object is a slot for each. One that only turns its targets need fill none.
#show instruction(Source, Ability, (Position, Object), 1, 1) :
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, _, each).
#show carried_out(Source, Ability, (Position, Object), treat((Source, Ability), Position, Object, How)) :
    treatment(Source, Ability, Position, Object, How), acts_on(Ability, Position, _, each).
#show instruction(Source, Ability, Position, 0, Most) :
    performs(_, Source, Ability), acts_on(Ability, Position, _, targets(_, Most)), not does_more(Ability, Position).
#show instruction(Source, Ability, Position, Least, Most) :
    performs(_, Source, Ability), acts_on(Ability, Position, _, targets(Least, Most)), does_more(Ability, Position).
#show carried_out(Source, Ability, Position, treat((Source, Ability), Position, Object, How)) :
    treatment(Source, Ability, Position, Object, How), acts_on(Ability, Position, _, targets(_, _)).
#show instruction(Source, Ability, Position, 1, 1) :
    performs(_, Source, Ability), acts_on(Ability, Position, _, chosen).
#show carried_out(Source, Ability, Position, treat((Source, Ability), Position, Object, How)) :
    treatment(Source, Ability, Position, Object, How), acts_on(Ability, Position, _, chosen).
#show set_aside(Player, Object, open_ended) :
    open_ended(Ability), carries(Object, Ability, _), permanent(Object), controller(Object, Player),
    may_owe_mana(Player), not prepared(Player).
#show set_aside(Player, Object, luck) :
    gambles(Ability), carries(Object, Ability, _), permanent(Object), controller(Object, Player), prepared(Player).
#show set_aside(Player, Source, luck) : lucky_draw(Player, Source, _, _).
#show set_aside(Player, Source, drawing) : minds_the_draw(Player, Source).
#show set_aside(Player, Source, entering) : entry_unfollowed(Player, Source).
#show branch/3.
#show spared/5.
#show deed_doubt/4.
