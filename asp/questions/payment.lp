% What the bridge reads of the rules in rules/601.2g-payment.lp.

#program late.

#show source(Player, Object, Ability, (Way, Price)) :
    usable(Player, Object, Ability), total_cost(activation(Object, Ability), Way, Price), not counts_x_targets(Ability).
#show source_doubt/5.
#show single/2.
#show piecemeal/4.
#show echoes/2.
#show echo_factor/4.
#show ban(Subject, life, Source) : locks_life(Source, Player, losing), payer(Player, Subject).
#show set_aside(Player, Object, Way) :
    prepares(Ability, Way), carries(Object, Ability, _), permanent(Object), controller(Object, Player),
    may_owe_mana(Player), not payer(Player, Object),
    Way = (untapping; fetching; making_tokens; storing; adding; copying).
#show set_aside(Player, Object, adding) :
    adds_after(Ability, Status), carries(Object, Ability, _), permanent(Object), not status(Object, Status),
    controller(Object, Player), may_owe_mana(Player).
#show set_aside(Player, Object, changing) :
    prepares(Ability, changing(What)), welcome(Player, What), carries(Object, Ability, _), permanent(Object),
    controller(Object, Player), in_play(sacrifice(_)) : prepares(Ability, on_death).
#show set_aside(Player, Object, entering) :
    works_in((Card, Number), Zone), prepares((Card, Number), changing(What)), object(Object, Card, Player, Zone),
    may_owe_mana(Player), worth_bringing(Player, Card, What).
#show set_aside(Player, Object, Way) :
    works_in((Card, Number), Zone), activated((Card, Number)), prepares((Card, Helping), Way), Zone = (hand; graveyard),
    object(Object, Card, Player, Zone), may_owe_mana(Player), Way = (untapping; fetching; making_tokens),
    triggered((Card, Helping)) : Helping != Number.
#show set_aside(Player, Object, sacrificing) :
    reactor(Player, _, Trigger), reacts(Trigger, (dying; sacrificing), _), cost(Ability, sacrifice(among(_, _), _)),
    carries(Object, Ability, _), permanent(Object), controller(Object, Player), not source(Player, Object, Ability),
    not may_add_mana(Ability).
#show set_aside(Player, Object, drawing) :
    welcome(Player, cards), moves_library_card(Ability), carries(Object, Ability, _), permanent(Object),
    controller(Object, Player), not may_add_mana(Ability), not preparable(Ability), not prepares(Ability, fetching).
#show set_aside(Player, Object, preparation) :
    preparable(Ability), carries(Object, Ability, _), permanent(Object), controller(Object, Player),
    may_owe_mana(Player), not prepared(Player), not may_add_mana(Ability), not open_ended(Ability).
#show set_aside(Player, Object, equipping) :
    labelled(Ability, equip), carries(Object, Ability, _), permanent(Object), controller(Object, Player),
    prepared(Player), outfits(Object), has(Other, type(creature)), permanent(Other), controller(Other, Player),
    not attached(Object, Other).
#show could_prepare(Player) :
    preparable(Ability), carries(Object, Ability, _), permanent(Object), controller(Object, Player),
    payer(Player, Subject), asked(Subject, (cast; pay)).
#show could_prepare(Player) :
    fragile(Player), payer(Player, Object), quoted(Purchase, Object), governed(Purchase, _, _, _).
#show could_prepare(Player) :
    fragile(Player), payer(Player, Object), quoted(Purchase, Object), concerns(Purchase, (_, _, less, _), _, _).
#show could_prepare(Player) : fragile(Player), payer(Player, Object), recalls(Object, _).
#show could_prepare(Player) : at_hand(Player, _, Ability), untimely(Ability, _).
#show could_prepare(Player) :
    source(Player, _, Ability), adds(Ability, repeated(_, at_most(count(among(hand, _))))).
#show unspent(Object) : source(_, Object, Ability), limited(Object, Ability), not spent(Object, _).
#show set_aside(Player, Object, Why) : at_hand(Player, Object, Ability), untimely(Ability, Why), not prepared(Player).
#show set_aside(Player, Object, Why) :
    source(Player, Object, Ability), barred(activation(Object, Ability), Why), Why != not_theirs.
% CR 119.3, 120.3a
#show life_change(Object, Ability, Position, Number) :
    rider(Object, Ability, Position, gain(Amount)), value(late, Object, Amount, Number), Amount != chosen_x,
    not unmoved(Object, gaining).
#show life_change(Object, Ability, Position, x) :
    rider(Object, Ability, Position, gain(chosen_x)), not unmoved(Object, gaining).
#show life_change(Object, Ability, Position, -Number) :
    rider(Object, Ability, Position, (lose(Amount); damage(Amount))), value(late, Object, Amount, Number),
    not unmoved(Object, losing).
#show life_unsure(Player, Event, unmodelled(Source, Ability, life), Change) :
    unsure_life(Player, Event, Source, Ability, Change).
% CR 704.5a
#show may_outlive(Player, unmodelled(Source, Ability, losing)) :
    unmodelled(Ability, losing, _), works(now, Source, Ability), board(Source, Board), player(Player, Board),
    payer(Player, _).
