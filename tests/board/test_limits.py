"""Input past a stated limit is refused with exit status 4, and the message names the limit."""

import pytest

from manalogic import Board, LimitError, limits
from manalogic.cli import main

BOMB = "note:\n  - &a0 [x, x]\n" + "".join(f"  - &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
DEEP_ALIASES = "note:\n  - &a0 [x]\n" + "".join(f"  - &a{n + 1} [*a{n}]\n" for n in range(30))


def seat(text):
    return f"players: {{a: {{{text}}}}}\n"


INPUTS = {
    "bytes in a file": "#" * (limits.FILE_BYTES + 1),
    "boards in a file": "---\n" * 200_000,
    "objects on one": seat(f"battlefield: [{'0 Forest, ' * 6000}]"),
    "levels of nesting": "[" * 100_000,
    "of nesting": DEEP_ALIASES,
    "aliases expanded": BOMB,
    "players": f"players: {{{', '.join(f'p{n}: ' for n in range(limits.PLAYERS + 1))}}}",
    "objects on one board": seat("battlefield: [1000000000000 Forest]"),
    "5,000 objects": seat("battlefield: [{card: Chrome Mox, count: 4000, exiled: [900 Ponder]}]"),
    "objects on": "[state]\nhumanbattlefield=" + "Forest;" * 6000,
    "count: 5001": seat("battlefield: [{card: Forest, count: 5001}]"),
    "life: 4294967316": seat("life: 4294967316"),
    "counters: 100001": seat("battlefield: [{card: Forest, counters: {charge: 100001}}]"),
    "counter's name": seat("battlefield: [{card: Forest, counters: {+99999/+1: 1}}]"),
    "mana_pool": seat('mana_pool: "{G}*99999999999"'),
    "digits": seat(f"life: {'9' * 5000}"),
    "x: 10001": seat("") + "questions: [{cast: Fireball, x: 10001}]",
    "characters": seat("") + f"cards: [{{name: A, type_line: Land, oracle_text: {'a' * 5000}}}]",
    "of a board's own": seat("") + f"cards: [{'{name: A, type_line: Land}, ' * 201}]",
}


@pytest.mark.parametrize("words", INPUTS)
def test_past_a_limit(words, tmp_path, capsys):
    path = tmp_path / "b.yaml"
    path.write_text(INPUTS[words])
    assert main(["ask", str(path)]) == 4
    message = capsys.readouterr().err
    assert message.startswith(str(path))
    assert words in message
    assert "over the limit" in message


def test_at_the_limit_of_objects():
    assert len(Board.from_dict({"players": {"a": {"battlefield": ["5000 Forest"]}}}).state.objects) == limits.OBJECTS
    with pytest.raises(LimitError):
        Board.from_dict({"players": {"a": {"battlefield": ["5000 Forest", "Island"]}}})


def test_a_board_of_nothing_but_problems_stops_early(tmp_path, capsys):
    path = tmp_path / "b.yaml"
    path.write_text(seat(f"battlefield: [{', '.join(f'Forest{n}' for n in range(4000))}]"))
    assert main(["ask", str(path)]) == 2
    assert capsys.readouterr().err.splitlines()[50:] == ["Reading stopped after 50 problems."]
