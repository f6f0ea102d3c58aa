"""Word a total cost line by line: what is owed, what is added, what comes off, and what is locked in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..cards.describe import words
from ..cards.descriptions.abilities import symbol_text
from ..cards.descriptions.selections import noun_phrase
from ..engine.answers import Step
from ..grouping import grouped
from ..notation import format_mana
from ..questions.purchases import Quote, Quotes, format_price
from ..terms import Term, leaves, name_of
from .derivation import Derivation, Row
from .phrases import counted, how_often, listed, spells, step, voiced, with_article

_MOST_WAYS = 4
_MOST_SPARED = 4
_NAMED_COSTS = {"kicker": "702.33a", "flashback": "702.34a", "buyback": "702.27a", "evoke": "702.74a"}


class Sum:
    """The cost of one spell or activation, which the text calls `title`."""

    def __init__(self, derivation: Derivation, purchase: Term, title: str) -> None:
        self.derivation, self.purchase, self.title = derivation, purchase, title
        self.is_spell = purchase[0] == "spell"
        self.quotes = [
            quote._replace(parts=tuple(part for _, part in self._rows("due", quote.way)))
            for quote in Quotes(derivation.atoms).of(purchase[1])
            if quote.purchase == purchase
        ]
        self._governed: dict[Term, int] = dict(derivation.about("governed", purchase))
        owed = sorted(derivation.about("owes", purchase), key=lambda row: name_of(row[1]) != "mana_cost")
        self._order = [letter for row in owed for letter in symbol_text(row[2]) if letter in "WUBRGCS"]

    def steps(self) -> list[Step]:
        ways = grouped((quote.way, quote) for quote in self.quotes)
        steps = list(self._spared())
        if len(ways) > 1:
            shown = f" Here are the {_MOST_WAYS} cheapest." * (len(ways) > _MOST_WAYS)
            steps.append(step(f"There are {len(ways):,} ways to announce the cost.{shown}", "601.2b"))
        for number, (way, quotes) in enumerate(list(ways.items())[:_MOST_WAYS], 1):
            first, *rest = self._way(way, quotes)
            lines = [first._replace(text=f"Way {number}. {first.text}") if len(ways) > 1 else first, *rest]
            steps = [*steps, *lines] if len(ways) > 1 else [first, *steps, *rest]
        return steps

    def prices(self, prices: Iterable[Term]) -> str:
        """Alternatives such as `{1}{U} or {1} and 2 life`. Generic mana below zero is none."""
        ranked = sorted(prices, key=lambda price: (price[4], price[1] + sum(price[2][1:]), [-n for n in price[2][1:]]))
        texts = (
            format_price((name, max(0, generic), bag, snow, life), self._order) + f" with {life} life" * (life > 0)
            for name, generic, bag, snow, life in ranked
        )
        return listed(texts, "or")

    def _rows(self, name: str, way: Term) -> list[Row]:
        return [row[1:] for row in self.derivation.about(name, self.purchase) if row[0] == way]

    def _way(self, way: Term, quotes: list[Quote]) -> list[Step]:
        owed, due = self._rows("owes", way), self._rows("due", way)
        lines = [self._basis(way, owed), *self._additions(way, owed)]
        if any(symbol == "variable" for _, symbol, _ in owed) and "x_is" not in leaves(way):
            lines.append(step(f"X is announced as {self.derivation.scene.questions[0].x or 0:,}.", "107.3a", "601.2b"))
        announced = self.prices(price for (price,) in self._rows("announced", way))
        if flexible := [symbol for _, symbol, _ in owed if name_of(symbol) in ("hybrid", "phyrexian")]:
            cites = ("107.4e" if symbol[0] == "hybrid" else "107.4f" for symbol in flexible)
            text = (
                f"How to pay {listed(f'{{{symbol_text(each)}}}' for each in flexible)} is announced now: {announced}."
            )
            lines.append(step(text, "601.2b", *cites))
        reductions = self._rows("lessens", way)
        if reductions and len(lines) > 1 and not flexible:
            lines.append(step(f"Before reductions that comes to {announced}.", "601.2f"))
        lines += self._reductions(reductions)
        reduced = [price for (price,) in self._rows("reduced", way)]
        total = self.prices(quote.price for quote in quotes)
        floors = {effect[1]: least for effect, least in self._governed.items() if effect[3] == "at_least"}
        lead, rules = self._remainder(reductions, reduced) if reductions else ("", [])
        if reductions and floors:
            lines.append(step(f"{lead} {self.prices(reduced)}.", *rules, "601.2f"))
        for source, least in floors.items():
            effect = "adds nothing" if total == self.prices(reduced) else f"raises the cost to {total}"
            text = f"{self.derivation.names(source)} comes last and asks for at least {least} mana, so it {effect}."
            lines.append(step(text, "601.2f"))
        if parts := self._parts(part for _, part in due):
            total = f"{total}, and also: {', '.join(parts)}"
        if reductions and not floors:
            lines.append(step(f"{lead} {total}. That is the total cost, and it is locked in.", *rules, "601.2f"))
        elif len(lines) > 1:
            lines.append(step(f"The total cost is {total}. It is locked in.", "601.2f"))
        elif self.is_spell:
            lines = [step(f"{lines[0].text} Nothing changes it, so that is the total cost.", *lines[0].rules, "601.2f")]
        return lines

    def _basis(self, whole: Term, owed: list[Row]) -> Step:
        way = whole
        while name_of(way) == "with":
            way = way[1]
        if way == "free":
            return step(f"{self.title} is cast without paying its mana cost, so the cost starts at {{0}}.", "118.9")
        if way == "plain":
            mana = _symbols(row for row in owed if name_of(row[0]) == "mana_cost")
            if self.is_spell:
                return step(f"The mana cost of {self.title} is {mana or '{0}'}.", "202.1", "601.2f")
            parts = self._parts(self.derivation.values("printed_part", self.purchase[2]))
            cost = ", ".join(filter(None, (mana, *parts))) or "{0}"
            return step(
                f"{self.title} {'has this cost:' if cost[0].isalpha() else 'costs'} {cost}.", "602.1a", "602.2b"
            )
        name, rules = self._cost_name(way[1], way[2], "alternative")
        replaced = f"the mana cost of {self.title}" if self.is_spell else "its own cost"
        text = f"In place of {replaced}, {name} is paid: {self._offer(whole, way[1], way[2])}."
        return step(text, "118.9", "118.9d", *rules)

    def _cost_name(self, source: int, ability: Term, role: str) -> tuple[str, list[str]]:
        names = [name for name in self.derivation.values("elected", ability) if name != "other"]
        cost = f"{words(names[0]) if names else role} cost"
        cost = f"its {cost}" if source == self.purchase[1] else f"the {cost} from {self.derivation.names(source)}"
        return cost, [_NAMED_COSTS[n] for n in names if n in _NAMED_COSTS]

    def _offer(self, way: Term, source: int, ability: Term) -> str:
        offer = ("", source, ability)
        mana = _symbols(row for row in self._rows("owes", way) if row[0][:2] == ("offered", offer))
        printed = self.derivation.values("printed_part", ability)
        due = (part for key, part in self._rows("due", way) if key[1:3] == (source, ability) and part not in printed)
        parts = self._parts((*due, *(part for by, part in self._rows("formality", way) if by == offer)))
        return ", ".join(filter(None, (mana, *parts))) or "nothing"

    def _additions(self, whole: Term, owed: list[Row]) -> Iterator[Step]:
        names, way = self.derivation.names, whole
        while name_of(way) == "with":
            _, way, offer, option = way
            if name_of(option) in ("paid", "by"):
                source, ability = offer[1:] if option[0] == "paid" else option[1:3]
                name, rules = self._cost_name(source, ability, "additional")
                if not self.is_spell:
                    name = "The part of its cost that was chosen"
                times = f", paid {option[-1]} times," * (option[-1] > 1)
                paid = self._offer(whole, source, ability)
                yield step(f"{name}{times} adds: {paid}.", "118.8", "601.2f", *rules)
            elif name_of(option) == "x_is":
                yield step(f"Its text sets X, which is {option[1]:,}.", "107.3c")
            elif name_of(option) == "given" and option[1] == "matched":
                mana = _symbols(row for row in owed if row[0][:2] == ("offered", offer)) or "{0}"
                yield step(f"The mana cost of {names(option[2])} is part of the cost: {mana}.", "118.3", "601.2f")
            elif name_of(option) == "given":
                verb = "tapped" if option[1] == "harmonizing" else "sacrificed"
                yield step(f"{names(option[2])} is to be {verb} as part of the cost.", "601.2b")
        for origin, _, casts in owed:
            if origin == "commander_tax" and casts:
                text = f"It has been cast from the command zone {how_often(casts)} before, which adds {{{2 * casts}}}."
                yield step(text, "903.8")
        added = []
        for effect, times in self._governed.items():
            if name_of(effect[3]) == "more":
                added.append(
                    f"{names(effect[1])} adds {_symbols([(None, effect[3][1], times)])}{self._basis_of(effect)}."
                )
            elif name_of(effect[3]) == "in_place_of_tax" and any(
                key[1] == effect for key, _ in self._rows("due", whole)
            ):
                added.append(f"In place of each {{2}} of commander tax, its text asks: {words(effect[3][1])}.")
            elif name_of(effect[3]) == "extra":
                added.append(f"{names(effect[1])} adds a cost: {listed(self._parts([effect[3][1]] * times))}.")
        yield from (step(text, "601.2f") for text in _tallied(added))

    def _basis_of(self, effect: Term) -> str:
        """What the size of an effect comes from."""
        amount, viewer = self._amount(effect)
        if isinstance(amount, int):
            return ""
        if name_of(amount) == "count" and name_of(amount[1]) == "among":
            objects = self.derivation.names.several(self.derivation.values("counts", effect))
            each = voiced(self.derivation.scene, viewer, noun_phrase(amount[1]))
            return f", counting each {each}" + f": {objects}" * bool(objects)
        return f", since {self._measure(effect)} is {self._governed[effect]:,}"

    def _amount(self, effect: Term) -> tuple[Term, int]:
        return (effect[4][1], self.purchase[1]) if name_of(effect[4]) == "own" else (effect[4], effect[1])

    def _measure(self, effect: Term) -> str:
        amount, viewer = self._amount(effect)
        return voiced(self.derivation.scene, viewer, words(amount))

    def _reductions(self, reductions: list[Row]) -> Iterator[Step]:
        lines: dict[str, tuple[str, ...]] = {}
        texts = []
        for origin, rule, number in reductions:
            if name_of(rule) == "less_either":
                mana = listed((f"{{{symbol_text(half)}}}" for half in rule[1:]), "or")
            else:
                mana = f"{{{number}}}" if isinstance(rule, str) else format_mana(tuple(n * number for n in rule[1][1:]))
            mana = f"up to {mana}" if rule == "less_up_to" else mana
            if origin in self._governed:
                who, rules = self._reducer(origin)
                limit = {"less_to_one": ", but must leave one mana", "less_colored": ", from coloured mana only"}
                text = f"{who} takes off {mana}{limit.get(name_of(rule), '')}{self._basis_of(origin)}."
            elif name_of(origin) == "within":
                text, rules = f"Its {words(origin[1])} cost is reduced by {mana}.", ("601.2f",)
            elif origin[1] in self._governed:
                text, rules = f"It entered this turn, so its own mana cost takes off {mana}.", ("702.193a", "118.7")
            else:
                text, rules = f"What is paid or given up for it takes off {mana}.", ("601.2f",)
            lines[text] = rules
            texts.append(text)
        for text, tallied in zip(lines, _tallied(texts), strict=True):
            yield step(tallied, *lines[text], *["702.41b"] * (tallied != text and "702.41a" in lines[text]))

    def _reducer(self, effect: Term) -> tuple[str, tuple[str, ...]]:
        own, name = effect[1] == self.purchase[1], self.derivation.names(effect[1])
        if not self.derivation.about("affinity", effect[2]):
            return "Its own text" if own else name, ("601.2f",)
        instances = sum(bool(self.derivation.about("affinity", each[2])) for each in self._governed)
        return "Its affinity" if own else f"The affinity that it has from {name}", (
            "702.41a",
            *["702.41b"] * (instances > 1),
        )

    def _remainder(self, reductions: list[Row], reduced: list[Term]) -> tuple[str, list[str]]:
        """The words that lead up to what the reductions leave, and their rules."""
        kinds = {name_of(rule) for _, rule, _ in reductions}
        if "less_typed" in kinds:
            return "A symbol that the cost lacks comes off its generic mana instead. That leaves", ["118.7b", "118.7c"]
        if all(price[1] < 0 for price in reduced):
            return "Only generic mana can come off, and no more than there is. That leaves", ["118.7a"]
        ordered = len(kinds) > 1 and len(set(reduced)) > 1
        lead = "The player picks the order of the reductions, which leaves" if ordered else "That leaves"
        return lead, ["118.7a"] * (kinds != {"less_colored"})

    def _spared(self) -> Iterator[Step]:
        """The effects on costs that do nothing here. Those about other permanents' abilities go unsaid."""
        scene, governing = self.derivation.scene, {effect[1:3] for effect in self._governed}
        texts: dict[Term, str] = {}
        for effect, reason in self.derivation.about("spared", self.purchase):
            if effect[1:3] in governing or name_of(effect[3]) in ("doubted", "as_though_hasty", "offer", "permit"):
                continue
            who = self._reducer(effect)[0]
            if reason == "nothing":
                texts[effect[1:3]] = f"{who} changes nothing: {self._measure(effect)} is 0."
            elif reason[0] == "unmet":
                proviso = voiced(scene, effect[1], words(reason[1])).replace("unless it is", "if it is not")
                proviso = proviso.replace("one of: this", self.derivation.names(effect[1])).replace(
                    "one of: each", "some"
                )
                texts[effect[1:3]] = f"{who} applies only {proviso}, so not here."
            elif self.is_spell:
                texts[effect[1:3]] = f"{who} applies only to {spells(scene, effect[1], reason[1])}, so not here."
        found = list(dict.fromkeys(texts.values()))
        yield from (step(text, "601.2f") for text in found[:_MOST_SPARED])
        if rest := found[_MOST_SPARED:]:
            yield step(f"Nothing comes of {counted(len(rest), 'other effect')} on costs either.", "601.2f")

    def _parts(self, parts: Iterable[Term]) -> list[str]:
        texts = Counter(part_words(self.derivation, part) for part in parts)
        return sorted(
            (text if times == 1 else f"{text} ({times} times)" for text, times in texts.items()),
            key=lambda text: not text.startswith("{"),
        )


def part_words(derivation: Derivation, part: Term) -> str:
    """A part of a cost that is not mana."""
    verbs = {"tap_others": "tap", "untap_others": "untap", "bounce": "return to hand"}
    match part:
        case ("sacrifice_object" | "tap_object" as verb, given):
            return f"{verb.removesuffix('_object')} {derivation.names(given)}"
        case ("exile_matched", chosen):
            return part_words(derivation, ("exile", chosen, 1))
        case ("mana_cost_of", _):
            return "pay that object's mana cost"
        case ("loyalty", change):
            return f"{change:+} loyalty" if change else "0 loyalty"
        case (
            "sacrifice" | "discard" | "exile" | "reveal" | "tap_others" | "untap_others" | "bounce" as verb,
            chosen,
            1,
        ):
            kinds = chosen[1:] if name_of(chosen) == "joined" else (chosen,)
            what = " or ".join(with_article(noun_phrase(k)) if name_of(k) == "among" else words(k) for k in kinds)
            what = voiced(derivation.scene, derivation.subject, what)
            return f"{verbs.get(verb, verb)} {'it' if chosen == 'itself' else what}"
        case ("remove_counters" | "put_counters" as verb, "itself", kind, int(number)):
            counters = counted(number, f"{words(kind)} counter")
            return f"remove {counters} from it" if verb == "remove_counters" else f"put {counters} on it"
    return voiced(derivation.scene, derivation.subject, words(part))


def _symbols(owed: Iterable[Row]) -> str:
    return "".join(
        f"{{{symbol[1] * times}}}" if name_of(symbol) == "generic" else f"{{{symbol_text(symbol)}}}" * times
        for _, written, times in owed
        for symbol in [written[1] if name_of(written) == "bending" else written]
    )


def _tallied(texts: Iterable[str]) -> list[str]:
    return [
        text if times == 1 else f"{text} That applies {how_often(times)}." for text, times in Counter(texts).items()
    ]
