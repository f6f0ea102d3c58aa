"""Explain `activate`: the cost, whether it can be paid, and what happens to life totals."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.answers import Activate, Step
from ..terms import Term, name_of
from .choices import each_case
from .costs import Sum
from .derivation import Derivation
from .layers import layer_steps
from .numbers import alteration_steps
from .paying import cited, hindrance_steps, is_plain, payment_steps, readiness_steps, verdict
from .phrases import listed, measured, possessive, step, voiced

TOPICS = ("explain/layers", "explain/costs", "explain/numbers")


def explain(answer: Activate, derivations: Iterator[Derivation]) -> Activate:
    return replace(answer, explanation=each_case(derivations, lambda derivation: list(_steps(answer, derivation))))


def _steps(answer: Activate, derivation: Derivation) -> Iterator[Step]:
    subject, which = derivation.subject, derivation.scene.questions[0].ability
    name = derivation.names(subject)
    title = f"Ability {which} of {name}" if isinstance(which, int) else f"The {which or 'activated'} ability of {name}"
    if actions := [action for (action,) in derivation.rows("special")]:
        title = f"Turning {name} face up" if "turn_face_up" in actions else f"To {actions[0]} {name}"
        yield step("This is a special action, so nothing that speaks of activated abilities applies to it.", "116.2")
    if not derivation.rows("purchase"):
        yield from layer_steps(derivation, [subject])
        yield step(f"{name} has no activated ability now.", "602.2")
        return
    cost = Sum(derivation, derivation.rows("purchase")[0][0], title)
    yield from layer_steps(derivation, [subject])
    yield from cost.steps()
    if hindrances := list(hindrance_steps(cost)):
        yield from hindrances
        return
    yield from readiness_steps(cost)
    paid = None if is_plain(cost) else verdict(derivation, cost)
    if not answer.legal or (paid and not paid.payable):
        reason = paid.reason if paid else answer.reason
        yield cited(f"It cannot be activated, because the cost cannot be paid. {reason}", "602.2b", "118.3")
        return
    yield from (
        payment_steps(derivation, paid.steps or ()) if paid else [step("That cost can be paid.", "602.2b", "118.3")]
    )
    if answer.reason:
        yield cited(answer.reason, "704.5a")
    if answer.life is None:
        yield cited(f"Life totals are not determined: {(answer.undetermined or {})['life']}", "608.2c")
    else:
        yield from _life_steps(derivation)


def _life_steps(derivation: Derivation) -> Iterator[Step]:
    scene, names = derivation.scene, derivation.names
    for amount, number in derivation.rows("life_amount"):
        if not isinstance(amount, int):
            yield step(
                voiced(scene, derivation.subject, f"As it resolves, its amount is {measured(amount, number)}."),
                "608.2h",
            )
    instructions: dict[Term, Term] = dict(derivation.rows("life_instruction"))
    events = sorted(derivation.rows("alterable"), key=lambda row: (str(row[0][2]), row[0][0]))
    for event, number in events:
        if event[3] < scene.object_id(0):
            yield from _event_step(derivation, event, number, instructions.get(event[2]))
            yield from alteration_steps(derivation, event)
    before = {scene.player_id(index): player.life for index, player in enumerate(scene.state.players)}
    teams: dict[int, list[tuple[int, int]]] = {}
    for _, player, total in sorted(derivation.atoms.get("life_after", ())):
        if total != before[player]:
            teams.setdefault(scene.state.players[scene.player_index(player)].team, []).append((player, total))
    for members in teams.values():
        (player, total), shared = members[0], len(members) > 1
        who = listed(names.player(each) for each, _ in members)
        whose = f"The life total that {who} share" if shared else f"{possessive(who.removeprefix('the '))} life total"
        yield step(f"{whose} goes from {before[player]:,} to {total:,}.", "119.3", *["810.9"] * shared)
    if not teams:
        yield step("No life total changes.", "119.3")


def _event_step(derivation: Derivation, event: Term, number: int, instruction: Term) -> Iterator[Step]:
    who = derivation.names.player(event[3])
    ending = "" if who == "you" else "s"
    if event[0] == "damage":
        if derivation.rows("infect"):
            yield step(f"It deals {number:,} damage to {who}. It has infect, so that costs no life.", "120.3b")
        else:
            yield step(f"It deals {number:,} damage to {who}.", "120.3a")
    elif name_of(event[2]) == "lifelink":
        yield step(f"It has lifelink, so {who} gain{ending} {number:,} life.", "702.15b")
    elif instruction == "gain_what_was_lost":
        yield step(f"{who} gain{ending} all the life that was lost: {number:,}.", "119.3")
    elif name_of(instruction) != "damage" or derivation.about("alteration", event):
        yield step(f"{who} {'gain' if event[4] == 'gaining' else 'lose'}{ending} {number:,} life.", "119.3")
