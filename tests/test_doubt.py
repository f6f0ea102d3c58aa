"""Doubt is sound: text that the grammar misses never changes an answer in silence."""

import re
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest import mock

import pytest

from manalogic import asking
from manalogic.board import files
from manalogic.board.questions import Question
from manalogic.board.state import GameObject, GameState, Player
from manalogic.cards.catalogue import lookup
from manalogic.cards.compiler import abilities, faces, grammar, instructions
from manalogic.cards.compiler.changes import doubted
from manalogic.cards.compiler.text import normalise
from manalogic.cards.compiler.wordings import continuous_context, cost_keywords
from manalogic.cards.facts import split_fact
from manalogic.cards.model import NESTED
from manalogic.engine.settings import Settings
from manalogic.errors import InputError, ManalogicError, UnsupportedError
from tests.solving import CASE_FILES, sampled

MOST_PLAYED = 1500
_INCIDENTAL = {"payment", "steps", "preparation", "undetermined", "readings", "reason", "unused", "left_unused"}


@contextmanager
def unparsed(line):
    """Make the grammar fail on one paragraph. The abilities that it quotes are paragraphs of their own."""
    paragraph, depth = abilities._paragraph.__wrapped__, []

    def failing(text, type_line):
        depth.append(text == line or (bool(depth) and depth[-1]))
        try:
            return paragraph(text, type_line)
        finally:
            depth.pop()

    def parse(start, text):
        is_loyalty_cost = start == "costs" and re.fullmatch(r"[-+−]\d+", text)
        is_fixed = is_loyalty_cost or text == cost_keywords._AWAKENED
        return None if depth and depth[-1] and not is_fixed else grammar.parse(start, text)

    grammar.load_wordings()
    # Triage may still parse the subject of a sentence, and a keyword still stands for its fixed text.
    readers = [
        module
        for name, module in list(sys.modules.items())
        if name.startswith("manalogic.cards.compiler.wordings.")
        and hasattr(module, "parse")
        and module is not continuous_context
    ]
    with ExitStack() as patches:
        patches.enter_context(mock.patch.object(abilities, "_paragraph", failing))
        for module in (abilities, instructions, *readers):
            patches.enter_context(mock.patch.object(module, "parse", parse))
        yield


def paragraphs(face):
    lines = normalise(face.get("oracle_text") or "", face["name"], "Legendary" in face.get("type_line", ""))
    return list(abilities._paragraphs(lines))


@pytest.fixture(scope="module")
def crippled(corpus):
    """For a card, one version for each modelled paragraph, in which that paragraph does not parse."""
    sources = {
        face["name"]: (source, position)
        for source in reversed(corpus)
        for position, face in enumerate(source.get("card_faces") or [source])
    }
    known = {}

    def versions(card):
        if card not in known:
            known[card] = []
            source, position = sources.get(card.name, (None, 0))
            if source and lookup.lookup(card.name).key == card.key:
                whole = faces.compile_card(source)[position]
                for number, line in enumerate(paragraphs((source.get("card_faces") or [source])[position])):
                    with unparsed(line):
                        broken = faces.compile_card(source)[position]
                    if (broken.facts, broken.effects) != (whole.facts, whole.effects):
                        changed = replace(card, key=f"{card.key} #{number}", facts=broken.facts, effects=broken.effects)
                        known[card].append((line, changed))
        return known[card]

    return versions


def swapped(state, old, new):
    objects = tuple(
        item._replace(card=new if item.card is old else item.card, copy_of=new if item.copy_of is old else item.copy_of)
        for item in state.objects
    )
    players = tuple(
        player._replace(commanders=player.commanders and tuple(new if c is old else c for c in player.commanders))
        for player in state.players
    )
    return replace(state, objects=objects, players=players)


def meaning(result):
    """An answer without what may differ harmlessly: the way of paying that was found, and what is left open.

    An ability is taken to have a target whether or not the board shows one, so no answer turns on that assumption.
    """
    shown = {key: value for key, value in result.to_json().items() if value is not None}
    if assumes := [text for text in shown.pop("assumes", ()) if "the board shows none for certain" not in text]:
        shown["assumes"] = assumes
    return {key: shown[key] for key in shown.keys() - _INCIDENTAL}


def disclosed(old, new, card):
    """Whether the new answer says what it passed over: the card is left unused, or leave to cast is assumed."""
    assumed = set(new.assumes or ()) - set(old.assumes or ())
    unused = getattr(new, "left_unused", None) or ()
    return any("lets the card be cast" in text for text in assumed) or any(card.name in str(item) for item in unused)


@pytest.mark.parametrize("part", sampled(range(4), 2))
def test_an_ability_that_fails_to_parse_leaves_each_answer_or_refuses_it(part, crippled):
    faults, trials = [], []
    for board in sampled((each for path in CASE_FILES[part::4] for each in files.read_file(path)), 13):
        questions = [question for question in board.questions if isinstance(question, Question)]
        if not isinstance(board.state, GameState) or not questions:
            continue
        before = asking.answer([(board.state, question) for question in questions], Settings())
        cards = dict.fromkeys([item.card for item in board.state.objects] + [q.card for q in questions if q.card])
        for card in cards:
            listed = {item.ability for item in board.state.objects if item.card is card and item.zone == "effect"}
            for line, broken in crippled(card):
                if lost := listed - set(dict(broken.effects)):
                    if any(map(dict(card.effects).get, lost)):
                        faults.append(f"{board.name}: {card.name} no longer has its effect without {line!r}")
                    continue
                state = swapped(board.state, card, broken)
                present = any(item.card is broken for item in state.objects)
                trials += [
                    (state, question._replace(card=broken) if question.card is card else question, old, card, line)
                    for question, old in zip(questions, before, strict=True)
                    if (present or question.card is card) and not isinstance(old, ManalogicError)
                ]
    after = asking.answer([(state, question) for state, question, *_ in trials], Settings())
    for (state, question, old, card, line), new in zip(trials, after, strict=True):
        same = not isinstance(new, ManalogicError) and (
            meaning(new).items() <= meaning(old).items() or disclosed(old, new, card)
        )
        refused = isinstance(new, UnsupportedError) or "the answer depends on a fact" in str(new)
        if not same and not refused:
            faults.append(f"{state.name}: {dict(question.written)} changed without {line!r}: {new!r:.400}")
    assert trials
    assert not faults, "\n".join(faults)


_ASPECTS = {"adds": "own_mana", "replaces_mana": "production"}


def aspects(facts):
    """Those that facts touch, or say that they may touch."""
    bare = [f"{predicate}({rest})" for predicate, _, rest in map(split_fact, facts)]
    found = {match[1] for fact in doubted(tuple(bare)) if (match := re.match(r"unmodelled\((\w+)", fact))}
    return found | {_ASPECTS[name] for fact in bare if (name := fact.partition("(")[0]) in _ASPECTS}


def test_doubt_covers_what_the_most_played_cards_do(corpus):
    faults = []
    for source in corpus:
        if (source.get("edhrec_rank") or MOST_PLAYED) >= MOST_PLAYED or "card_faces" in source:
            continue
        whole = faces.compile_card(source)[0]
        for line in paragraphs(source) if aspects(whole.facts) or whole.effects else ():
            with unparsed(line):
                broken = faces.compile_card(source)[0]
            for part in (
                lambda card: card.facts,
                lambda card: [fact for number, facts in card.effects if number < NESTED for fact in facts],
            ):
                own = [fact for fact in part(whole) if not re.match(r"(?:unmodelled|\w+\(\d{3,}(?<!99)\b)", fact)]
                found = aspects(part(broken))
                if missed := aspects(own) - found - implied(found):
                    faults.append(f"{source['name']}: {sorted(missed)} in {line!r}")
    assert not faults, "\n".join(faults)


def implied(found):
    """The rules spread doubt from abilities to keywords, and doubt of a trigger covers the mana that it adds."""
    return {wider for aspect, wider in (("abilities", "keywords"), ("tap_triggers", "own_mana")) if aspect in found}


def test_every_card_alone_is_answered_or_refused():
    requests = []
    for card in sampled(lookup.all_cards(), 29):
        objects = [GameObject(card, 0, chosen=(("any", "any"),))]
        state = GameState((Player("you", 0), Player("opponent", 1)), tuple(objects))
        requests.append((state, Question("could_produce", {"could_produce": card.name}, subject=0)))
    results = asking.answer(requests, Settings())
    errors = [result for result in results if isinstance(result, ManalogicError)]
    assert len(results) > 1_000
    assert all(isinstance(error, (UnsupportedError, InputError)) for error in errors)
    assert len(errors) < len(results) / 100
