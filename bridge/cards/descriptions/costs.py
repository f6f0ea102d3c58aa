"""Words for what spells and abilities cost, the counters that permanents enter with, and life."""

from ...terms import Term, name_of
from ..describe import description, templates, words
from .abilities import symbol_text

_RULES = {
    "less": "costs {{1}} less",
    "less_up_to": "may cost {{1}} less",
    "less_to_one": "costs {{1}} less, but no less than one mana",
    "at_least": "costs at least {{1}}",
    "forbid": "is forbidden",
    "twice": "is allowed twice",
    "more_often": "is allowed once more",
    "permit": "is allowed",
    "any_turn": "is allowed on any turn",
    "less_its_cost": "costs less by its permanent's mana cost",
    "as_though_hasty": "is allowed as though its source had haste",
}

templates({f"{name}/0": text for name, text in _RULES.items()})
templates(
    {
        "consults_potential/0": "",
        "counts_targets/0": "",
        "presumed/1": "is forbidden in the first turns of the game",
        "has_history/0": "something must have happened first",
        "may_be_ignored/0": "a player may pay to ignore it",
        "open_to/1": "{0} may activate it",
        "prepares/1": "it may bring more mana by {0}",
        "weighs/3": "to {1}, {0} counts by: {2}",
        "raises_devotion/1": "each devotion of yours is greater by {0}",
        "placed/1": "the {0} counters that it puts on",
        "unread_change/1": "not modelled: text that changes a cost",
        "alters_damage/3": "damage from {0} to {1} is {2}",
        "holders/1": "the number of players who have one of {0}",
        "most_so_far/2": "the most {0} this turn for {1}",
        "all_counters/1": "the number of counters of {0}",
        "lesser/2": "the lesser of {0} and {1}",
        "creature_types/1": "the number of creature types among {0}",
        "buyer_finds/1": "if, for its controller, {0}",
        "aims_at/1": "if it targets one of: {0}",
        "aims_at_player/1": "if it targets {0}",
        "for_mana/0": "if it is a mana ability",
        "not_for_mana/0": "unless it is a mana ability",
        "for_loyalty/0": "if it is a loyalty ability",
        "for_upkeep/0": "if it can be activated only in an upkeep",
        "with_tap/0": "if its cost has {{T}}",
        "puts_counters/1": "if its cost puts on {0} counters",
        "label/1": "if it is marked {0}",
        "paying/1": "if paid for by {0}",
        "jointly/2": "{0} and {1}",
        "whichever/2": "{0} or {1}",
        "more/1": "costs {0} more",
        "extra/1": "also costs: {0}",
        "less_typed/1": "costs {0} less",
        "less_colored/1": "costs {0} less, in colored mana only",
        "offer/1": "has {0}",
        "doubted/1": "is changed in a way that is not modelled",
        "affinity/2": "{0} has affinity: it costs {{1}} less for {1}",
        "casting_cost/1": "this is {0}",
        "alternative/1": "an alternative cost [{0}]",
        "required/0": "an additional cost",
        "optional/1": "an optional additional cost [{0}]",
        "repeatable/1": "an additional cost that may be paid any number of times [{0}]",
        "both_of/1": "a pair of optional additional costs [{0}]",
        "at_will/1": "an additional cost that may be paid up to N times, where N is {0}",
        "tap_power/2": "tap a total power of {1} among {0}",
        "exile_value/2": "exile a total mana value of {1} among {0}",
        "unknown_mana/0": "a cost that is not modelled",
        "casts_from/1": "it is cast from the {0}",
        "casts_as/1": "the spell is then {0}",
        "discount/2": "for each payment the spell {0}, times {1}",
        "gives_up/2": "it costs less by {0} with one of: {1}",
        "prototype_symbol/2": "its prototype cost has {1}",
        "prototype_stat/2": "as a prototype it has {0} {1}",
        "opens/1": "",
        "picks_by_x/1": "",
        "aims_exactly/1": "",
        "special_action/1": "it is the special action [{0}]",
        "on_your_turn/0": "during your turn",
        "defines_x/1": "X is {0}",
        "per/2": "{1}, times {0}",
        "exile_matched/1": "exile one of: {0}",
        "feasible/1": "it must be that {0}",
        "gift_of_life/2": "have {0} gain {1} life",
        "formality/2": "{0} ({1})",
        "half_up/1": "half of {0}, rounded up",
        "of_an_opponent/1": "the number that one opponent has of {0}",
        "least_of_opponents/1": "the fewest that an opponent has of {0}",
        "symbols/2": "the number of {0} symbols in the mana costs of {1}",
        "further_targets/0": "the number of its targets beyond the first",
        "earlier_spells/0": "the number of such spells cast this turn",
        "earlier_uses/0": "the number of such abilities activated this turn",
        "color_like_source/0": "is of a color that this is",
        "against_x/2": "has {0} {1} X",
        "its_card/0": "is a card that this exiled or targets",
        "attacking_you/0": "is attacking you",
        "offers/1": "has the text that offers {0}",
        "rewords/2": "one {1} word in the text of {0} is replaced",
        "says_otherwise/1": "",
        "cast_value/0": "the mana value of its spell",
        "cast_value/2": "was cast with mana value {0} {1}",
        "commander_casts/0": "the number of times that you have cast a commander",
        "starting_life/0": "your starting life total",
        "target_controller/0": "the target's controller",
        "lowest_life/0": "the lowest life total",
        "opponents_under_attack/0": "the number of opponents that you are attacking",
        "marked/1": "has {0}",
        "less_within/1": "has its {0} cost reduced by {{1}}",
        "in_place_of_tax/1": "has this in place of each {{2}} of commander tax: {0}",
        "x_bound/2": "X must be {0} {1}",
        "may_aim/1": "it may target {0}",
        "must_target/2": "it needs targets ({1}) among {0}",
        "untargetable/2": "{0} cannot be the target of abilities of {1}",
        "draws_targets/1": "an opponent who chooses targets must choose among {0} if able",
        "needs_a_target/0": "",
        "aims_by_x/0": "it targets a spell with mana value X",
        "target_bound/3": "its target's {0} must be {1} {2}",
        "presumes_target/0": "",
        "rations/0": "each of those can be activated only once each turn",
        "objects/1": "one of: {0}",
        "could_produce/1": "could produce {0} mana",
        "cast_from/1": "cast-from-{0}",
        "targets_chosen/0": "the number of its targets",
        "targets_in/1": "the number of its targets among {0}",
        "shared/2": "the number of {0} that it shares with {1}",
        "alike/2": "the number that share its {0} among {1}",
        "chosen_x/0": "X",
        "times_kicked/0": "the number of times that it was kicked",
        "enters_with/3": "{0} enters with {1} counters, as many as {2}",
        "may_enter_with/5": "{0} enters with {2} {1} counters, from {3} to {4} times over",
        "activatable/0": "has an activated ability",
        "loyalty_only/0": "it takes only loyalty abilities",
        "for_symbols/2": "also costs, for each {0} symbol: {1}",
        "its_controller/0": "its controller",
        "only_damage/0": "",
        "kin_of_source/0": "is of a creature type that this is",
        "defender/0": "the defending player",
        "consumes/1": "it gives up some of: {0}",
        "presuming/1": "{0}, of the right kind",
        "blank/0": "has no abilities",
        "summoning_sick/0": "is summoning sick",
        "endows_spells/0": "it gives spells an ability",
        "one_each_on_x/0": "X takes colored mana, and at most one of each color",
        "paid_in_chosen_color/0": "only mana of the chosen color can pay for it",
        "alters_counters/3": "the number of {1} counters put on {0} is {2}",
        "plus/1": "raised by {0}",
        "times/1": "multiplied by {0}",
        "rests_on_payment/0": "its counters depend on how the spell was paid for",
        "not_for_loyalty/0": "unless it is a loyalty ability",
        "fixed_number/0": "the number that was fixed as it resolved",
        "chosen_colors_shared/0": "the number of the chosen colors that the spell is",
        "identity_colors/0": "the number of colors in your commanders' identity",
        "doubles_x/0": "it doubles the X of a permanent spell that you cast",
        "uses_x/0": "it uses the X of its spell",
        "alters_life/3": "when {0} would be {1} life, the amount is {2}",
    }
)


@description("generic/1", "pip/1")
def _plain_symbol(value: Term) -> str:
    return f"{{{str(value).upper()}}}"


@description("hybrid/2")
def _hybrid(*halves: Term) -> str:
    return f"{{{symbol_text(('hybrid', *halves))}}}"


@description("phyrexian/2")
def _phyrexian(*colors: str) -> str:
    return f"{{{symbol_text(('phyrexian', *colors))}}}"


@description("governs/3")
def _governs(scope: Term, rule: Term, amount: Term) -> str:
    subject = {"spells": "casting {}", "abilities": "activating an ability of {}", "this_ability": "this ability"}
    subject["actions"] = "a special action with {}"
    text = words(rule)
    if isinstance(amount, int) and "{1}" in text and name_of(rule) != "extra":
        text = text.replace("{1}", f"{{{amount}}}")
    elif amount != 1:
        text += f" for {words(amount[1])}" if name_of(amount) == "count" else f", times {words(amount)}"
    proviso = "" if scope[-1] == "always" else f", {words(scope[-1])}"
    return f"{subject[scope[0]].format(words(scope[1]) if len(scope) > 2 else '')} {text}{proviso}"


@description("changes_life/3")
def _changes_life(_: int, who: Term, change: Term) -> str:
    if not isinstance(change, tuple):
        return f"life for {words(who)}: {words(change)}"
    if change[0] == "given":
        return f"{_changes_life(0, who, change[2])}, if {words(change[1])}"
    kind = {"gain": "life gained by", "lose": "life lost by", "damage": "damage to"}[change[0]]
    return f"{kind} {words(who)}: {words(change[1])}"
