% What the text of a card may alter, and what it reads in doing so, on any board. This bounds from above what the rules
% of could_produce and orderings do, so that a search can tell which parts of some cards cannot reach an answer.
% Text that is not known here may alter and read everything. tests/research/test_classes.py compares it with the rules.
%
% Text      one ability, as (Text, 0), with those that it grants, as (Text, Number). It names no card.
% Part      (Ability, Fact): one thing that an ability does
% Range     (Place, Filter): the objects in Place that pass Filter. A Place is a zone, own, or an object's number.
% Feature   a Quality | size(Stat) | mana_value(Number) | symbol(Symbol) | named(Name) | state(Name) | timed(yes)
%           | counter(Kind) | status(Name)
%           | its(abilities | mana | production | counters | attachments | words | presence).
%           Its last argument may be `any`, and `none` for a change that only takes away.

%*! text_fact(Ability, Fact)
Fact is a fact of Ability, without its first argument.
*%
#defined text_fact/2.

%*! text_term(Fact, Term)
Term is part of the arguments of Fact. The traits in a filter are not taken apart.
*%
#defined text_term/2.

%*! text_name(Fact, Name)
One of those terms is a compound one called Name.
*%
#defined text_name/2.

%*! text_setting(Text, Setting)
The object that has Text is an effect, or has a controller(Player), a choice chose(Key, Value), a target(Place), a
target_player(Player), a source(Place) or a host(Place). Or it will be attached(Term), by a subtype or a Selection, or
aimed(Selection) at an added land or mana source.
*%
#defined text_setting/2.

% Which objects
% -------------

%*! text_host(Text, Range)
The object that has Text may be attached to Range.
*%
text_host(Text, (Place, anything)) :- text_setting(Text, host(Place)).
text_host(Text, (Zone, Filter)) :- text_setting(Text, attached(among(Zone, Filter))).
% CR 301.5, 301.6
text_host(Text, (battlefield, is(type(Type)))) :-
    text_setting(Text, attached(subtype(artifact, Name))), (Name, Type) = (equipment, creature; fortification, land).

%*! text_target(Text, Range)
The effect that has Text may have its target in Range.
*%
text_target(Text, (Place, anything)) :- text_setting(Text, target(Place)).
text_target(Text, (Zone, both(is(state(added_source)), Filter))) :- text_setting(Text, aimed(among(Zone, Filter))).

%*! spans(Ability, Selection, Range)
Selection, in Ability, may hold objects of Range. Where nothing says what it means, it may be any permanent.
*%
spans((Text, 0), itself, (own, anything)) :- text_fact((Text, 0), _), not text_setting(Text, effect).
spans((Text, 0), itself, (Place, anything)) :- text_setting(Text, source(Place)).
spans((Text, 0), itself, (battlefield, anything)) :- text_setting(Text, effect), not text_setting(Text, source(_)).
spans((Text, Number), itself, Range) :-
    text_fact((Text, Giver), changes_abilities(Selection, grant(Number))), spans((Text, Giver), Selection, Range).
spans((Text, 0), attached, Range) :- text_host(Text, Range).
spans((Text, 0), target, Range) :- text_target(Text, Range).
spans((Text, 0), attached, (battlefield, anything)) :- text_fact((Text, 0), _), not text_host(Text, _).
spans((Text, 0), target, (battlefield, anything)) :- text_fact((Text, 0), _), not text_target(Text, _).
spans((Text, Number), (attached; target), (battlefield, anything)) :- text_fact((Text, Number), _), Number > 0.
spans(Ability, among(Zone, Filter), (Zone, Filter)) :- text_fact(Ability, Fact), text_term(Fact, among(Zone, Filter)).
spans(Ability, joined(First, Second), Range) :-
    text_fact(Ability, Fact), text_term(Fact, joined(First, Second)), spans(Ability, (First; Second), Range).
spans(Ability, found(Selection), (Place, both(is(found), Filter))) :-
    text_fact(Ability, Fact), text_term(Fact, found(Selection)), spans(Ability, Selection, (Place, Filter)).

% What is altered
% ---------------

%*! layered(Fact, Layer, Selection, Change)
Fact makes Change to Selection in Layer.
*%
layered(changes_types(Selection, Change), 4, Selection, Change) :- text_fact(_, changes_types(Selection, Change)).
layered(changes_colors(Selection, Change), 5, Selection, Change) :- text_fact(_, changes_colors(Selection, Change)).
layered(Fact, 6, Selection, Change) :- text_fact(_, Fact), Fact = changes_abilities(Selection, Change).
layered(Fact, 6, Selection, Change) :- text_fact(_, Fact), Fact = changes_keywords(Selection, Change).
layered(changes_power(Selection, Change), 7, Selection, Change) :- text_fact(_, changes_power(Selection, Change)).
layered(keyword(Name), 6, itself, printed) :- text_fact(_, keyword(Name)).

%*! aspect_feature(Aspect, Feature)
Doubt about Aspect, or a choice of that kind, may concern Feature.
*%
aspect_feature((card_types; card_type), type(any); supertypes, supertype(any); (colors; color), color(any);
               (land_types; land_type; first_land_type; second_land_type; basic_land_types), subtype(land, any);
               (creature_type; creature_types), subtype(creature, any); (names; card_name), named(any);
               other_subtypes, subtype((artifact; battle; creature; enchantment; planeswalker; spell), any);
               keywords, keyword(any); (power; toughness), size(any); mana_value, mana_value(any);
               abilities, its(abilities); production, its(production); own_mana, its(mana); counters, its(counters)).

%*! rewrites(Fact, Selection, Feature)
Fact may alter Feature of Selection. What a granted ability alters is found from its own facts.
*%
rewrites(Fact, Selection, Quality) :- layered(Fact, _, Selection, (add(Quality); remove(Quality))).
rewrites(Fact, Selection, Feature) :- layered(Fact, _, Selection, add_chosen(Key)), aspect_feature(Key, Feature).
rewrites(Fact, Selection, subtype(Class, none)) :- layered(Fact, _, Selection, clear(subtypes(Class))).
rewrites(Fact, Selection, Feature) :-
    layered(Fact, _, Selection, clear(What)),
    (What, Feature) = (card_types, type(none); colors, color(none); (abilities; non_mana_abilities), its(abilities)).
rewrites(Fact, Selection, its(mana)) :- layered(Fact, _, Selection, borrow(_)).
rewrites(Fact, Selection, keyword(Name)) :- layered(Fact, _, Selection, (gain(Name); lose(Name))).
rewrites(Fact, Selection, size(any)) :- layered(Fact, 7, Selection, _).
rewrites(Fact, Selection, its(production)) :- text_fact(_, Fact), Fact = replaces_mana(Selection, _, _).
rewrites(Fact, Selection, its(counters)) :- text_fact(_, Fact), Fact = alters_counters(Selection, _, _).
rewrites(Fact, Selection, Feature) :-
    text_fact(_, Fact), Fact = unmodelled(Aspect, Selection), aspect_feature(Aspect, Feature).
rewrites(keyword(Name), itself, keyword(Name)) :- text_fact(_, keyword(Name)).
rewrites(adds(Production), itself, its(mana)) :- text_fact(_, adds(Production)).
rewrites(defines(Quality), itself, Quality) :- text_fact(_, defines(Quality)).
rewrites(raises_devotion(Number), itself, symbol(any)) :- text_fact(_, raises_devotion(Number)).
% CR 707.2
rewrites(enters_as_copy, itself, Feature) :- text_fact(_, enters_as_copy), aspect_feature(_, Feature).
rewrites(enters_as_copy, itself, symbol(any)) :- text_fact(_, enters_as_copy).

%*! qualifies(Fact)
Fact does nothing by itself, and says when or how the rest of its ability works.
*%
qualifies(Fact) :-
    text_fact(_, Fact),
    Fact = (activated; triggered; targets; moves_library_card; reads_payment; from_chapter; only_if(_); exists_if(_);
            works_in(_); cost(_); sets_x(_); picks_by_x(_); tap_trigger(_, _, _); loyalty_only).

%*! bystands(Fact)
Fact bears on no answer, or only through a setting or through a term that is not known here.
*%
bystands(Fact) :-
    text_fact(_, Fact),
    Fact = (printed; labelled(_); mentions_keyword(_); mentions_name; effect_part(_); enchants(_); endows_spells;
            lasts_while(_, _, _); says_otherwise(_); copy_exception(_); governs(_, _, _); starting_intensity(_)).
bystands(changes_abilities(Selection, grant(Number))) :- text_fact(_, changes_abilities(Selection, grant(Number))).

%*! may_alter(Part, Range, Feature)
Part may alter Feature of the objects in Range. The subject's presence is always read, so what alters it always counts.
*%
may_alter((Ability, Fact), Range, Feature) :-
    text_fact(Ability, Fact), rewrites(Fact, Selection, Feature), spans(Ability, Selection, Range).
may_alter((Ability, unknown), (battlefield, anything), its(presence)) :-
    text_fact(Ability, Fact), not rewrites(Fact, _, _), not qualifies(Fact), not bystands(Fact),
    Fact != rewords(target, land), Fact != rewords(target, color).
may_alter(((Text, 0), aim), (battlefield, anything), its(presence)) :- text_setting(Text, aimed(_)).
may_alter(((Text, 0), attachment), (Range; (own, anything)), its(attachments)) :- text_host(Text, Range).
% CR 612: a text change is followed only as far as the type line. In rules text it may do anything.
may_alter((Ability, rewords(target, land)), (Place, both(is(subtype(land, Old)), Filter)), subtype(land, any)) :-
    text_fact(Ability, rewords(target, land)), Ability = (Text, _), text_setting(Text, chose(first_land_type, Old)),
    spans(Ability, target, (Place, Filter)).
may_alter((Ability, wording), (battlefield, anything), its(presence)) :- text_fact(Ability, rewords(_, _)).
may_alter((Ability, unknown), (own, anything), its(words)) :-
    text_fact(Ability, Fact), text_term(Fact, (color(_); subtype(land, _); is(color(_); subtype(land, _));
                                               isnt(color(_); subtype(land, _)))).

% What is read
% ------------

%*! goes_with(Part, Ability, Fact)
What Part does rests on this Fact of Ability, which is its own or one that grants it.
*%
goes_with((Ability, Fact), Ability, Fact) :- may_alter((Ability, Fact), _, _), text_fact(Ability, Fact).
goes_with((Ability, attachment), Ability, attachment) :- may_alter((Ability, attachment), _, _).
goes_with(Part, Ability, Fact) :- goes_with(Part, Ability, _), text_fact(Ability, Fact), qualifies(Fact).
goes_with(Part, (Text, Giver), changes_abilities(Selection, grant(Number))) :-
    goes_with(Part, (Text, Number), _), text_fact((Text, Giver), changes_abilities(Selection, grant(Number))).

%*! begins_with(Part, Ability, Layer, Selection)
What Part does rests on Ability, which applies to Selection in Layer, and so no later than Part needs it.
*%
% CR 613.6
begins_with(Part, Ability, Layer, Selection) :-
    goes_with(Part, Ability, Fact), layered(Fact, Last, _, _), text_fact(Ability, Other),
    layered(Other, Layer, Selection, _), Layer <= Last.

%*! inspects(Fact, Selection, Feature)
An amount or a set of types in Fact reads Feature of Selection.
*%
inspects(Fact, Selection, state(any)) :-
    text_term(Fact, (count(Selection); holders(Selection); largest_share(Selection); counters_on(_, Selection))).
inspects(Fact, Selection, Feature) :-
    text_term(Fact, (total(Aspect, Selection); greatest(Aspect, Selection); stat_of(Aspect, Selection);
                     variety(Aspect, Selection); commonest(Aspect, Selection))), aspect_feature(Aspect, Feature).
inspects(Fact, Selection, subtype(creature, any)) :- text_term(Fact, party(Selection)).
inspects(Fact, Selection, color(any)) :- text_term(Fact, colors_of(Selection)).
inspects(Fact, Selection, its(mana)) :- text_term(Fact, (types_producible(Selection); colors_producible(Selection))).
inspects(Fact, itself, its(counters)) :- text_term(Fact, placed(_)).

%*! may_meet(Part, Range)
Part rests on a continuous effect on Range. Beside another such effect, any object there can decide which goes first.
*%
% CR 613.8a
may_meet(Part, Range) :- begins_with(Part, Ability, _, Selection), spans(Ability, Selection, Range).

%*! may_read(Part, Range, Feature)
What Part does may turn on Feature of the objects in Range, and on which those are.
*%
may_read(Part, Range, Feature) :-
    goes_with(Part, Ability, Fact), inspects(Fact, Selection, Feature), spans(Ability, Selection, Range).
may_read(Part, (battlefield, anything), symbol(any)) :- goes_with(Part, _, Fact), text_name(Fact, devotion).
may_read(Part, Range, its(abilities)) :-
    goes_with(Part, (Text, Number), _), spans((Text, Number), itself, Range), not text_setting(Text, effect).
may_read(Part, Range, its(abilities)) :-
    goes_with(Part, (Text, Number), _), spans((Text, Number), itself, Range), Number > 0.
% A granted effect may be there twice.
may_read(Part, Range, state(any)) :- may_meet(Part, Range), begins_with(Part, (_, Number), _, _), Number > 0.
may_read(Part, Range, state(any)) :- goes_with(Part, (Text, _), _), text_host(Text, Range).
may_read(Part, (own, anything), subtype(artifact, Name)) :-
    goes_with(Part, (Text, _), _), text_setting(Text, attached(subtype(artifact, Name))).
may_read((Ability, attachment), (own, anything), subtype((artifact; enchantment), any)) :-
    may_alter((Ability, attachment), _, _).
may_read(((Text, 0), aim), Range, state(any)) :- text_setting(Text, aimed(_)), text_target(Text, Range).
may_read((Ability, wording), Range, its(words)) :- text_fact(Ability, rewords(_, _)), spans(Ability, target, Range).

%*! unread(Text, Setting)
Nothing in Text refers to this Setting.
*%
unread(Text, source(Place)) :- text_setting(Text, source(Place)), not refers(Text, source).
unread(Text, chose(Key, Value)) :-
    text_setting(Text, chose(Key, Value)), aspect_feature(Key, subtype(land, any)), not refers(Text, Key).

%*! refers(Text, Matter)
Text speaks of the source of its effect, or of the choice that has the key Matter.
*%
refers(Text, source) :-
    text_fact((Text, _), Fact), text_term(Fact, (itself; attached; is(the_source); isnt(the_source))).
refers(Text, Key) :-
    text_fact((Text, _), Fact), text_term(Fact, (add_chosen(Key); is(chosen(Key)); isnt(chosen(Key)); chose(Key, _))).
refers(Text, (first_land_type; second_land_type)) :- text_fact((Text, _), rewords(_, _)).

%*! reads_anything(Part)
Part has a fact or a term that is not known here.
*%
reads_anything((Ability, unknown)) :- may_alter((Ability, unknown), _, _).
reads_anything(Part) :- goes_with(Part, _, Fact), text_name(Fact, Name), not known_name(Name).

%*! known_name(Name)
A term called Name reads nothing of any object but what the rules above say.
*%
known_name(among; joined; found; both; either; is; isnt; type; supertype; subtype; color; subtypes; protection).
known_name(add; remove; clear; add_chosen; grant; gain; lose; define; set_to; modify; plus; times; lesser).
known_name(count; holders; largest_share; counters_on; total; greatest; stat_of; variety; commonest; party; placed).
known_name(colors_of; types_producible; colors_producible; devotion; sum; product; paid; at_most; up_to; all_there_is).
known_name(life_of; so_far; most_so_far; players; players_who; player_counters; highest_counters; all_counters; unspent).
known_name(compare; all_of; any_of; turn_of; designated; undesignated; chose; depending; together; one_of).
known_name(exactly; one; several; mixed; repeated; one_of_each; only; union).
known_name(set_type; set_one; set_one_from; recolor; multiply).
known_name(symbol; generic; pip; hybrid; phyrexian; loyalty; remove_counters; untap_others).

%*! tested(Trait)
Some filter asks for Trait.
*%
tested(Trait) :- text_term(_, (is(Trait); isnt(Trait))).
tested(type(creature; land); subtype(land, (plains; island; swamp; mountain; forest)); state(added_source); found).

%*! printed_trait(Trait)
An object has Trait only if that is one of its features, or if something alters it.
*%
printed_trait(Trait) :- tested(Trait), Trait = (type(_); supertype(_); subtype(_, _); color(_); state(_); counter(_)).
printed_trait(status(Name)) :- tested(status(Name)), Name != commander.

%*! trait_reads(Trait, Feature)
Whether an object has Trait turns on Feature. A trait without one may turn on anything.
*%
trait_reads(Trait, Trait) :- printed_trait(Trait).
trait_reads(Trait, Trait) :- tested(Trait), Trait = (keyword(_); named(_)).
trait_reads(Trait, color(any)) :- tested(Trait), Trait = (colored; multicolored; colors_exactly(_)).
trait_reads(chosen(Key), Feature) :- tested(chosen(Key)), aspect_feature(Key, Feature).
trait_reads(stat(Stat, Compare, Bound), Feature) :- tested(stat(Stat, Compare, Bound)), aspect_feature(Stat, Feature).
trait_reads(Trait, state(any)) :-
    tested(Trait),
    Trait = (controlled(_); owned(_); status(_); tapped; token; face_down; any_counter; the_source; the_host).
trait_reads(Trait, its(attachments)) :-
    tested(Trait), Trait = (attached_to_something; attached_to_source; bears(_); modified).
% CR 611.2c
trait_reads(found, timed(any)).
trait_reads(status(commander), supertype(legendary)).

%*! feature_read(Feature)
Something may read Feature.
*%
feature_read(its(mana)).
feature_read(Feature) :- may_read(_, _, Feature).
feature_read(Feature) :- trait_reads(_, Feature).
feature_read(Other) :- turns_with(_, Other).

%*! turns_with(Feature, Other)
A change to the Other feature of an object can take Feature from it, or alter what comes of it.
*%
% CR 106.7, 305.6, 305.7, 205.1a, 613.1f, 208.3
turns_with(its(mana), its(abilities; production)).
turns_with(its(abilities), subtype(land, any)).
turns_with(subtype(Class, Name), type(Class)) :- feature_read(subtype(Class, Name)).
turns_with(keyword(Name), its(abilities)) :- feature_read(keyword(Name)).
turns_with(size(any), type(creature)).

% These are the facts that research/card-kinds.lp calls continuous.
#show timed_text(Text) :
    text_fact((Text, _), Fact), layered(Fact, _, _, Change), Change != printed, not text_setting(Text, effect).
#show timed_text(Text) : text_fact((Text, _), exists_if(_)), not text_setting(Text, effect).
#show may_alter/3.
#show may_meet/2.
#show may_read/3.
#show reads_anything/1.
#show printed_trait/1.
#show trait_reads/2.
#show turns_with/2.
#show kept(Part, (Number, Fact)) : goes_with(Part, (_, Number), Fact).
#show kept(Part, (Number, Layer, Selection)) : begins_with(Part, (_, Number), Layer, Selection).
#show kept(Part, Setting) : goes_with(Part, (Text, _), _), text_setting(Text, Setting), not unread(Text, Setting).
#show kept(((Text, 0), aim), aimed(Selection)) : text_setting(Text, aimed(Selection)).
