% The input vocabulary of preparation: what a player can do beforehand by activating abilities.
%
% Terms
% -----
% Reach      each | targets(Least, Most), where both may be x and Most may be all | chosen: one that the player picks
% Deed       untap | may_untap | tap | turn: may tap or untap | put(Kind, N) | boost(Stat, N) | exile
%            | seize: gain control | lasting: the ability's own effect, as a board would list it
%            | destroy | transform | must_turn: unless it is untapped by this, the whole ability does nothing
%            | sacrifice | draw: the player draws a card first | discard | deposit: exile it with the source
%            | enter: put it onto the battlefield | duplicate: create a token copy that is not legendary
%            | gain(N): the player gains N life
% Hinge      was(Position, Selection): what that instruction was about was in Selection
%            | holding(Kind, N): the source has at least N counters of Kind, which are then removed
%            | named_type: the object has a creature type that the player names
%            | variety(N): the cards exiled with the source have at least N different mana values
%            | chance(met) | chance(missed): a flip is won or lost, or a hidden card is of the right or the wrong kind
% Trait      also taps_itself: it has an activated ability with {T} in its cost
%            | alone_of_its_name: its controller has no other permanent of its name
% Occasion   dying | sacrificing | discarding | tapping | untapping | putting(Kind)

%*! preparing(Subject)
The player who is asked about Subject may prepare.
*%
#defined preparing/1.

%*! lucky(Subject)
The question about Subject takes every flip and every hidden card at its best.
*%
#defined lucky/1.

%*! purchase_of(Subject, Object)
The question about Subject has the spell Object, or an ability of Object, among its purchases.
*%
#defined purchase_of/2.

%*! bought_later(Object)
The spell Object, or its ability, is paid for after some other purchase.
*%
#defined bought_later/1.

%*! midway(Subject)
The board of Subject is one that a payment or its preparation has changed.
*%
#defined midway/1.

%*! departed(Object)
Object has left the battlefield in the course of that payment.
*%
#defined departed/1.

%*! earlier_x(Object, Ability, X)
Before anything had left, the cost of this ability of Object could be paid so as to make X this.
*%
#defined earlier_x/3.

%*! preparable(Ability)
All that Ability does to the board as it resolves is known.
*%
#defined preparable/1.

%*! acts_on(Ability, Position, Selection, Reach)
The instruction at Position in Ability is about the objects in Selection, as far as Reach says.
*%
#defined acts_on/4.

%*! deed(Ability, Position, Deed)
That instruction does Deed to each of them.
*%
#defined deed/3.

%*! hinges(Ability, Position, Hinge)
That instruction is followed only where Hinge holds.
*%
#defined hinges/3.

%*! alters(Ability, What)
The lasting effect of Ability gives the Quality What, or changes power, or may change anything.
*%
#defined alters/2.

%*! reacts(Ability, Occasion, Selection)
Ability triggers on Occasion for an object in Selection.
*%
#defined reacts/3.

%*! copies_ability(Ability, Kind, Selection)
Ability copies an ability of an object in Selection. Kind is activated, loyalty or triggered.
*%
#defined copies_ability/3.

%*! copies_for(Ability, Price)
Ability triggers when that other ability is activated, and copies it if Price is paid.
*%
#defined copies_for/2.

%*! on_entry(Ability, What)
Ability has a say in how its own card enters, or how others do, or in the making of tokens. Or it is an own_trigger,
or a trigger for others, on entering that might bring mana.
*%
#defined on_entry/2.

%*! answers_targeting(Ability, Selection)
Ability triggers when one of Selection is targeted by an ability, and may harm it, its player or that ability.
*%
#defined answers_targeting/2.

%*! answers_activating(Ability, Who)
Ability triggers when Who activates an ability, and may harm that player or that ability.
*%
#defined answers_activating/2.

%*! repeats_on_death(Ability, Dying, Holders)
When one of Dying dies, each ability of Holders that this triggers does so once more.
*%
#defined repeats_on_death/3.

%*! hushes_deaths(Ability, Dying)
The death of one of Dying triggers no ability.
*%
#defined hushes_deaths/2.

%*! shields_player(Ability, Who, Shield)
Ability gives Who, as a player, the Shield shroud or hexproof. With unread, it may give those or protection.
*%
#defined shields_player/3.

%*! gives_away(Ability)
Ability gives another player control of its source, which is not otherwise modelled.
*%
#defined gives_away/1.

%*! lowers_no_cost(Ability)
The text of Ability that is not modelled only forbids or permits.
*%
#defined lowers_no_cost/1.

%*! only_grants(Ability)
The text of Ability that is not modelled may give abilities, and takes none away.
*%
#defined only_grants/1.

%*! prepares(Ability, Way)
Ability might bring more mana in a Way that preparation does not follow: untapping, fetching, making_tokens, storing,
adding, copying, or changing(What), where What is a Quality that it gives, size, counters, haste, tapping,
newcomer(Type) or likeness, for a copy. With on_death too, it does so only when something dies.
*%
#defined prepares/2.
