% Which mana can pay for which symbol (CR 106.6, 107.4, 609.4b).
%
% A Need is a Type, generic, snow, or a share of the generic mana that has rules of its own: x or bending.
% The Origin of mana is (Source, Ability), or pool for what was there before and has no stated source.

%*! suits(Type, Need)
Mana of Type can pay for Need. For snow, it must also come from a snow source.
*%
% CR 107.4a, 107.4b, 107.4c, 107.4h
suits(Type, (Type; generic; snow)) :- mana_type(Type, _, _).

%*! saved_for(Spell)
The question finds the mana that could be spent on Spell, which would be cast from the hand.
*%
% CR 601.2a
saved_for(Spell) :- asked(Spell, available), object(Spell, _, _, stack).
status(Spell, (being_cast; cast_from(hand))) :- saved_for(Spell).
status(Spell, with_x) :- saved_for(Spell), shows(Spell, Card), card_symbol(Card, _, variable).

#program late.

%*! sink(Purchase, Object, Player)
Player may spend mana on Purchase, which is the spell Object or an ability of Object.
*%
sink(Purchase, Object, Player) :- buyer(Purchase, Object, Player), payer(Player, Object).
sink(spell(Object), Object, Player) :- saved_for(Object), payer(Player, Object).
sink(Purchase, Object, Player) :-
    total_cost(Purchase, _, Price), Price != price(0, (0,0,0,0,0,0), 0, 0), buyer(Purchase, Object, Player).

%*! origin(Player, Source, Ability)
This ability of Source may give mana to the paying Player.
*%
origin(Player, Source, Ability) :- source(Player, Source, Ability).
origin(Player, Source, Ability) :-
    lurks(Source, Ability), mana_ability(Ability), board(Source, Board), player(Player, Board), payer(Player, _).

%*! spending_rule(Source, Ability, Use)
This static ability of Source says something about paying for Use.
*%
spending_rule(Source, Ability, Use) :- spend_as(Ability, Use, _, _), works(now, Source, Ability).
spending_rule(Source, Ability, Use) :- helps_pay(Ability, Use, _), works(now, Source, Ability).
spending_rule(Source, Ability, Use) :- forbids_paying(Ability, Use, _), works(now, Source, Ability).
spending_rule(Source, Ability, casting(Selection)) :-
    unmodelled(Ability, payment, Selection), works(now, Source, Ability).
consulted(Source, Ability) :- spending_rule(Source, Ability, _).

%*! speaks_of(Source, Use)
Text of Source speaks of spending mana on Use.
*%
speaks_of(Source, Use) :- spending_rule(Source, _, Use).
speaks_of(Source, Use) :- spend_only(Ability, Use), origin(_, Source, Ability).
speaks_of(Source, Use) :- spend_never(Ability, Use), origin(_, Source, Ability).
wanted(late, Source, Selection) :- speaks_of(Source, (casting(Selection); activating(Selection))).

%*! is_use(Source, Use, Purchase)
Purchase is a case of Use, as Source's text means it.
*%
is_use(Source, casting(Selection), spell(Object)) :-
    speaks_of(Source, casting(Selection)), sink(spell(Object), _, _), selects(late, Source, Selection, Object).
is_use(Source, activating(Selection), activation(Object, Ability)) :-
    speaks_of(Source, activating(Selection)), selects(late, Source, Selection, Object),
    buyer(activation(Object, Ability), _, _), not special_action(Ability, _).
is_use(Source, casting_by(Name), spell(Object)) :-
    speaks_of(Source, casting_by(Name)), elected(Object, _, Name), board(Source, Board), board(Object, Board).
is_use(Source, activating_kind(Name), activation(Object, Ability)) :-
    speaks_of(Source, activating_kind(Name)), sink(activation(Object, Ability), _, _), labelled(Ability, Name),
    not special_action(Ability, _).
is_use(Source, activating_kind(not_for_mana), activation(Object, Ability)) :-
    speaks_of(Source, activating_kind(not_for_mana)), buyer(activation(Object, Ability), _, _),
    board(Source, Board), board(Object, Board), not mana_ability(Ability), not special_action(Ability, _).
is_use(Source, cost_with(Symbol), Purchase) :-
    speaks_of(Source, cost_with(Symbol)), controller(Source, Player), sink(Purchase, _, Player),
    owes(Purchase, _, _, Symbol, _).
is_use(Source, cost_with(Symbol), spell(Object)) :-
    speaks_of(Source, cost_with(Symbol)), saved_for(Object), shows(Object, Card), card_symbol(Card, _, Symbol).
is_use(Source, special_action(Name), activation(Object, Action)) :-
    speaks_of(Source, special_action(Name)), sink(activation(Object, Action), _, _), special_action(Action, Name).
is_use(Source, other_costs(you), Purchase) :-
    speaks_of(Source, other_costs(you)), outright(Purchase), sink(Purchase, _, Player), controller(Source, Player).
is_use(Source, other_costs(anyone), Purchase) :-
    speaks_of(Source, other_costs(anyone)), outright(Purchase), sink(Purchase, Object, _), board(Object, Board),
    board(Source, Board).

%*! outright(Purchase)
Purchase is neither a spell nor an activation.
*%
outright(bare(Object)) :- priced(bare(Object)).
% CR 116.1
outright(activation(Object, Action)) :- priced(activation(Object, Action)), special_action(Action, _).

% CR 105.2
trait(late, Place, colors_exactly(Number), Object) :-
    tests(late, Place, colors_exactly(Number), Object), #count { Type : has(Object, color(Type)) } = Number.
trait(late, Place, castable_by(Name), Object) :-
    tests(late, Place, castable_by(Name), Object), has(Object, ability(Ability, _)),
    casting_cost(Ability, alternative(Name)).
trait(late, Place, castable_by(Name), Object) :-
    tests(late, Place, castable_by(Name), Object), elected(Object, _, Name).

%*! denied(Origin, Purchase)
Mana from Origin cannot be spent on Purchase.
*%
% CR 106.6, 106.6a
denied((Source, Ability), Purchase) :-
    spend_only(Ability, _), origin(Player, Source, Ability), sink(Purchase, _, Player),
    not is_use(Source, Use, Purchase) : spend_only(Ability, Use).
denied((Source, Ability), Purchase) :-
    spend_never(Ability, Use), origin(_, Source, Ability), is_use(Source, Use, Purchase).
denied((Source, Ability), spell(Spell)) :-
    choosy(Spell, Selection, Player), origin(Player, Source, Ability), not selects(late, Spell, Selection, Source).
denied(pool, spell(Spell)) :- paid_without_mana(Ability), works(now, Spell, Ability).
denied((Source, Other), spell(Spell)) :-
    paid_without_mana(Ability), works(now, Spell, Ability), payer(Player, Spell), origin(Player, Source, Other).

%*! choosy(Spell, Selection, Player)
Player may spend on Spell only mana that the objects in Selection produce.
*%
choosy(Spell, Selection, Player) :-
    paid_only_by(Ability, Selection), works(now, Spell, Ability), payer(Player, Spell),
    elected(Spell, _, Name) : when_paying(Ability, Name).
wanted(late, Spell, Selection) :- choosy(Spell, Selection, _).

%*! unfit(Origin, Need)
Mana from Origin cannot pay for Need, whatever its type.
*%
unfit((Source, Ability), (generic; x; bending)) :- spend_never(Ability, generic_costs), origin(_, Source, Ability).
unfit(Origin, Need) :- unfit(Origin, generic), x_need(_, Need, _).
% CR 107.4h
unfit((Source, Ability), snow) :-
    wants_snow(_, Player), origin(Player, Source, Ability), not has(Source, supertype(snow)).
unfit(pool, snow) :- wants_snow(_, _).

%*! wants_snow(Purchase, Player)
The cost that Player pays for Purchase has {S}.
*%
wants_snow(Purchase, Player) :- owes(Purchase, _, _, snow_mana, _), buyer(Purchase, _, Player).

%*! applies(Source, Ability, Use, Purchase)
What this static ability of Source says about Use holds for Purchase.
*%
applies(Source, Ability, Use, Purchase) :-
    spending_rule(Source, Ability, Use), is_use(Source, Use, Purchase), not lapsed(Source, Ability).

%*! among_types(Types, Type)
A rule of spending names the fixed set Types, which includes Type.
*%
among_types(any_type, Type) :- spend_as(_, _, _, _), mana_type(Type, _, _).
among_types(any_color, Type) :- spend_as(_, _, _, _), color(Type).
among_types(only(Type), Type) :- spend_as(_, _, _, _), mana_type(Type, _, _).

wanted(late, Source, Selection) :-
    spending_rule(Source, Ability, _), forbids_paying(Ability, _, sacrificing(Selection)).

%*! generic_share(Purchase, Need, Beside, Most)
Of the generic mana of Purchase, what exceeds Beside is Need, up to Most, which may be x.
*%
% CR 601.2f: reductions are taken from X first.
generic_share(Purchase, x, Beside, x) :-
    choosy_x(Purchase), way(Purchase, Way),
    Beside = #sum { N * Times, Origin : owes(Purchase, Way, Origin, generic(N), Times) }.
aids(Purchase, x, Means) :- aids(Purchase, generic, Means), choosy_x(Purchase).
aids(Purchase, Need, Means) :- aids(Purchase, generic, Means), x_need(Purchase, Need, _).

%*! choosy_x(Purchase)
Not all mana can pay for the X of Purchase.
*%
choosy_x(Purchase) :- x_types(Purchase, _).
choosy_x(Purchase) :- x_need(Purchase, _, _).

%*! x_need(Purchase, Need, Type)
At most one mana of each colour can pay for the X of Purchase. Need is the one part of X that Type can pay for.
*%
x_need(spell(Spell), Need, Type) :-
    one_each_on_x(Ability), works(now, Spell, Ability), sink(spell(Spell), _, _),
    (Need, Type) = (x_w, w; x_u, u; x_b, b; x_r, r; x_g, g).

%*! also_suits(Purchase, Type, Need)
For Purchase, mana of Type can pay for Need, beyond what suits/2 says.
*%
% CR 609.4b
also_suits(Purchase, Type, Other) :-
    spend_as(Ability, Use, From, To), applies(_, Ability, Use, Purchase), sink(Purchase, _, _),
    among_types(From, Type), among_types(To, Other).
also_suits(Purchase, Type, x) :- x_types(Purchase, Type), not unsuited(Purchase, Type, Type).
also_suits(Purchase, Type, x) :- x_types(Purchase, Other), also_suits(Purchase, Type, Other).
also_suits(Purchase, Type, Need) :- x_need(Purchase, Need, Type), not unsuited(Purchase, Type, Type).
also_suits(Purchase, Type, Need) :- x_need(Purchase, Need, Other), also_suits(Purchase, Type, Other).
also_suits(Purchase, Type, generic) :- only_color(Purchase, Other), also_suits(Purchase, Type, Other).

%*! unsuited(Purchase, Type, Need)
For Purchase, mana of Type cannot pay for Need, unless also_suits/3 says so.
*%
unsuited(Purchase, Type, Type) :-
    spend_only_as(Ability, Use, From), applies(_, Ability, Use, Purchase), sink(Purchase, _, _),
    among_types(From, Type).
unsuited(Purchase, Type, generic) :- only_color(Purchase, Other), mana_type(Type, _, _), Type != Other.

%*! only_color(Purchase, Type)
Only mana of Type, the colour that was chosen for its permanent, can pay for Purchase. Type is none if none was.
*%
only_color(activation(Object, Ability), Type) :-
    paid_in_chosen_color(Ability), sink(activation(Object, Ability), _, _), chosen(Object, color, Type).

%*! x_types(Purchase, Type)
Only some types of mana can pay for the X of Purchase, and Type is one.
*%
x_types(spell(Spell), Type) :-
    spend_on_x(Ability, Type), works(now, Spell, Ability), not activated(Ability), sink(spell(Spell), _, _).
x_types(activation(Object, Ability), Type) :- spend_on_x(Ability, Type), sink(activation(Object, Ability), _, _).
