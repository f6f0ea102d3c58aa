"""The simulator's preparation: abilities that use the stack, with a real stack, and the state-based actions."""

from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

from tests.payment.simulator import letters_in, mana_steps, spent_in, ways_to_spend


class Slow(NamedTuple):
    untaps: str = ""  # a word of its targets; or itself, host, or "each myr"
    targets: int = 1
    mana: tuple[str, ...] = ()
    tap: bool = False
    another: bool = False
    once: bool = False
    cost: str = ""  # counter, untap, "tap creature", or "return" with a word


SLOW = {
    "Arbor Elf": [Slow("forest", tap=True)],
    "Voyaging Satyr": [Slow("land", tap=True)],
    "Argothian Elder": [Slow("land", 2, tap=True)],
    "Garruk Wildspeaker": [Slow("land", 2, once=True)],
    "Deserted Temple": [Slow("land", mana=("",), tap=True)],
    "Candelabra of Tawnos": [Slow("land", x, ("",) * x, tap=True) for x in range(1, 7)],
    "Kiora's Follower": [Slow("permanent", tap=True, another=True)],
    "Seeker of Skybreak": [Slow("creature", tap=True)],
    "Voltaic Key": [Slow("artifact", mana=("",), tap=True)],
    "Basalt Monolith": [Slow("itself", mana=("",) * 3)],
    "Myr Galvanizer": [Slow("each myr", mana=("",), tap=True)],
    "Devoted Druid": [Slow("itself", cost="counter")],
    "Earthcraft": [Slow("basic", cost="tap creature")],
    "Quirion Ranger": [Slow("creature", once=True, cost="return forest")],
    "Wirewood Symbiote": [Slow("creature", once=True, cost="return elf")],
    "Freed from the Real": [Slow("host", mana=("U",))],
    "Sword of the Paruns": [Slow("host", mana=("",) * 3), Slow("tap host", mana=("",) * 3)],
}
MANTLE = Slow("boost", mana=("",) * 3, cost="untap")
LUXIOR = "Luxior, Giada's Gift"
ATTACHED = (
    "Umbral Mantle",
    "Lightning Greaves",
    "Illusionist's Bracers",
    "Freed from the Real",
    "Sword of the Paruns",
    LUXIOR,
)
DEEPEST = 2  # activations on the stack


def _bears(game, name, index):
    return len(game.having(name)) * (index == game.host and index not in game.gone)


def _toughness(game, index):
    """That of a Devoted Druid."""
    counters, is_host = game.counters.count(index), index == game.host
    guarded = game.host not in game.gone and game.tapped.isdisjoint((index, game.host))
    extra = counters * _bears(game, LUXIOR, index) + 2 * guarded * len(game.having("Sword of the Paruns"))
    return 2 - counters + game.boosts * is_host + extra


def _checked(game):
    """The game once a player gets priority, or None if they have lost."""
    if game.boosts and game.host in game.counters and not game.having(LUXIOR):  # as large, so as good
        at = game.counters.index(game.host)
        return _checked(game._replace(boosts=game.boosts - 1, counters=game.counters[:at] + game.counters[at + 1 :]))
    dead = {index for index in game.counters if _toughness(game, index) <= 0}
    gone = game.gone | dead
    gone |= {index for index in game.having("Freed from the Real") if game.host in gone}
    return game._replace(gone=gone, announced=frozenset()) if game.life > 0 else None


def _aims(game, source, ability):
    """Each choice of targets."""
    if ability.untaps in ("itself", "host", "tap host", "boost", "each myr"):
        return [()]
    legal = [
        index
        for index in game.present()
        if ability.untaps in ("permanent", *game.words(index))
        if not _bears(game, "Lightning Greaves", index) and not (ability.another and index == source)
    ]
    return list(combinations(legal, ability.targets))


def _paid(game, source, ability):
    """Each game after the costs of an ability."""
    if (ability.tap and source in game.tapped) or (ability.once and source in game.used):
        return
    game = game._replace(
        tapped=game.tapped.union([source] * ability.tap), used=game.used.union([source] * ability.once)
    )
    verb, _, word = ability.cost.partition(" ")
    games = [game]
    if verb == "counter":
        games = [
            game._replace(counters=tuple(sorted([*game.counters, *[source] * (not game.having("Vizier of Remedies"))])))
        ]
    elif verb == "untap":
        games = [game._replace(tapped=game.tapped - {source})] * (source in game.tapped)
    elif verb == "tap":
        able = (index for index in game.present() if word in game.words(index) and index not in game.tapped)
        games = [game._replace(tapped=game.tapped | {index}) for index in able]
    elif verb == "return":
        games = [game._replace(gone=game.gone | {index}) for index in game.present() if word in game.words(index)]
    for each, pool in product(games, ways_to_spend(game.pool, ability.mana, game.words(source), False)):
        yield each._replace(pool=pool)


def _resolved(game, source, ability, targets):
    if ability.untaps == "boost":
        grows = game.names[source] in ("Viridian Joiner", "Devoted Druid")
        return game._replace(boosts=game.boosts + 2 * grows)
    if ability.untaps == "tap host":
        return game._replace(tapped=game.tapped | {game.host})
    myr = [index for index in game.present() if "myr" in game.words(index) and index != source]
    untapped = {"itself": [source], "host": [game.host], "each myr": myr}.get(ability.untaps, targets)
    return game._replace(tapped=game.tapped.difference(untapped))


def _activations(game):
    """An ability is put on the stack with the triggers that would copy it, or resolves at once."""
    for source in game.present():
        for ability in (*SLOW.get(game.names[source], ()), *[MANTLE] * bool(_bears(game, "Umbral Mantle", source))):
            # Mana abilities may be activated as it is paid for, but otherwise the player has had priority.
            before = game if ability.mana else _checked(game)
            if (
                before is None
                or source in before.gone
                or ("artifact" in game.words(source) and game.having("Collector Ouphe"))
            ):
                continue
            for targets, paid in product(_aims(before, source, ability), _paid(before, source, ability)):
                if (after := _checked(paid)) is None:
                    continue
                yield "activate", source, _resolved(after, source, ability, targets)
                prices = [2] * len(game.having("Rings of Brighthearth")) + [0] * _bears(
                    game, "Illusionist's Bracers", source
                )
                if prices and len(game.stack) < DEEPEST:
                    yield (
                        "hold",
                        source,
                        after._replace(stack=(*after.stack, (source, ability, targets, tuple(prices)))),
                    )


def _resolutions(game):
    if not game.stack or (game := _checked(game)) is None:
        return
    *below, (source, ability, targets, prices) = game.stack
    yield "resolve", source, _resolved(game._replace(stack=tuple(below)), source, ability, targets)
    for price in set(prices):
        rest = list(prices)
        rest.remove(price)
        waiting = game._replace(stack=(*below, (source, ability, targets, tuple(rest))))
        for aimed, pool in product(_aims(game, source, ability), ways_to_spend(game.pool, ("",) * price, [], False)):
            yield "copy", source, _resolved(waiting._replace(pool=pool), source, ability, aimed)


def _added(game, mana):
    return game._replace(pool=tuple(sorted((*game.pool, *((letter, "", False) for letter in mana)))))


def _slow_mana(game):
    if (game := _checked(game)) is None:
        return
    for index in game.having("Lion's Eye Diamond") if not game.having("Collector Ouphe") else ():
        for color in "WUBRG" if index not in game.used else ():
            yield "activate", index, _added(game._replace(gone=game.gone | {index}), color * 3)
    for index in game.gone - game.used:
        if game.names[index] == "Su-Chi":
            yield "resolve", index, _added(game._replace(used=game.used | {index}), "CCCC")


def steps(game, prepare):
    """Each thing that the player can do next: its name, its source, and the game after."""
    yield from (("activate", index, after) for index, _, _, after in mana_steps(game))
    if prepare:
        for action, source, after in (*_activations(game), *_resolutions(game), *_slow_mana(game)):
            yield action, source, _checked(after)


def every_game(game, prepare, most):
    """Every game that can be reached, or None if there are more than `most`."""
    seen, waiting = {game}, [game]
    while waiting and len(seen) <= most:
        found = {after for _, _, after in steps(waiting.pop(), prepare)} - seen
        seen |= found
        waiting += found
        if any(len(each.pool) > 60 or each.boosts > 20 for each in found):
            return None
    return None if waiting else seen


def bag(game):
    return Counter(unit[0] for unit in game.pool)


def unrolled(written, rounds=3):
    """The steps with each loop written out. One that is done at will is done more often than those after it."""
    done, left = [], sum(step.get("times") == "unbounded" for step in written)
    for step in written:
        if step["action"] == "repeat":
            left -= step["times"] == "unbounded"
            done += done[-step["steps"] :] * (
                rounds * (1 + 3 * left**2) if step["times"] == "unbounded" else step["times"]
            )
        else:
            done.append(step)
    return done


def replayed(game, written, prepare):
    """The games that these steps can lead to. Fails an assertion if one cannot be made."""
    games = {game}
    for step in written:
        added = letters_in(step["adds"] + "".join(each["adds"] for each in step["triggered"]))
        untapped = {each["object"] for each in step.get("effects", ()) if each["action"] == "untap"}
        games = {
            after
            for before in games
            for action, source, after in steps(before, prepare)
            if (action, source) == (step["action"], step.get("of", step["object"]))
            and untapped.isdisjoint(after.tapped)
            and not spent_in(step) - bag(before)
            and ("*" in step["adds"] or not bag(before) + added - spent_in(step) - bag(after))
            and not bag(before) - spent_in(step) - bag(after)
        }
        assert games, step["text"]
        games = set(sorted(games, key=lambda each: (-len(each.pool), str(each)))[:40])
    return games
