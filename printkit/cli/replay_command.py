"""The replay command."""

from msgspec.structs import replace

from printkit.api import questions
from printkit.cli import terminal
from printkit.cli.commands import JSON, command, own
from printkit.declare.parameters import Form, Values, read_all
from printkit.errors import PrintkitError
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.replay import Replay, letter_key
from printkit.games.scrib_doon.ruleset import is_friend
from printkit.games.scrib_doon.solo import Rival
from printkit.printables.scrib_doon.parameters import each_garage

_FORM = Form(questions.replay)
# The choices may come in pieces, and a custom course needs no name, so one list takes both.
_TYPED = replace(
    _FORM.settings["courses"],
    name="typed",
    required=True,
    placeholder="COURSE CHOICES",
    help=f"The course, and then a letter for each turn: {letter_key(STOCK.rules)}.",
)


def _course_and_choices(values: Values) -> Values:
    typed = list(values["typed"])
    courses = [typed.pop(0)] if len(typed) > 1 and "name" not in values else []
    if not courses and not values.keys() & {"turns", "negatives"}:
        raise PrintkitError(
            "A course and choices are both needed.", "Give them as in: replay blue-milk-run TTOBTO"
        )
    return {"courses": courses, "choices": "".join(typed)}


def _verdict(rival: Rival, won: bool) -> str:
    return f"{'beats' if won else 'does not beat'} {rival.name} on {signed(rival.score)}"


def _verdicts(run: Replay) -> list[str]:
    """One verdict, or one for each kind of sheet where their rivals differ."""
    own_verdict = _verdict(run.rival, run.won)
    if run.rival.score == run.any_garage_rival.score:
        return [f"That {own_verdict}."]
    shared = _verdict(run.any_garage_rival, run.any_garage_won)
    return [
        f"On a sheet made for this garage, whose footer names it, that {own_verdict}.",
        f"On a plain any-garage sheet, or in a zine other than the campaign, that {shared}.",
    ]


def _data(run: Replay, garage: Garage) -> dict[str, object]:
    data = run._asdict()
    if run.best_play:
        best = run.best_play
        data["best_play"] = {"choices": best.choices, "score": best.score, "won": best.won}
    else:
        del data["found"], data["factors"], data["best_play"], data["stretch_ends"]
    return {
        **data,
        "rival": run.rival._asdict(),
        "won": run.won,
        "any_garage_rival": run.any_garage_rival._asdict(),
        "any_garage_won": run.any_garage_won,
        "garage": garage.data(),
    }


def _show(run: Replay, garage: Garage) -> None:
    # A rally's letters are also a valid solo race, with another score.
    if not run.best_play:
        terminal.say("This is the solo race. If your sheet has a road, add --rally.")
    terminal.say(", ".join(filter(None, (garage.pilot, garage.pod, garage.paint, garage.setup))))
    rows: list[tuple[object, ...]] = [("Turn", "Action", "Code", "Result", "Total", "Who")]
    factors, total = run.factors or [1] * len(run.results), 0
    turns = zip(run.choices, run.codes, run.results, factors, strict=True)
    for turn, (letter, code, result, factor) in enumerate(turns, 1):
        total += result * factor
        counted = signed(result) if factor == 1 else f"{signed(result)} x{factor}"
        action = garage.rules.find_action(letter)
        who = ""
        if turn in run.stretch_ends or not run.stretch_ends:
            who = "friend" if is_friend(result) else "enemy"
        rows.append((turn, action.name, code or "face up", counted, signed(total), who))
    terminal.table(rows)
    terminal.say(
        f"Score {signed(run.score)}: {run.credits} credits, {run.damage} damage, "
        f"{run.tokens} new tokens."
    )
    if run.bounty:
        terminal.say(f"The credits include a bounty of {run.bounty}.")
    if run.found:
        terminal.say(f"The credits include {run.found} from spaces on the road.")
    balance = garage.balance + run.credits
    if garage.credits is not None:
        terminal.say(f"Balance: {balance} credits.")
    elif garage.rules.purse:
        terminal.say(
            f"Balance: {balance} credits, assuming the starting purse of {garage.rules.purse}. "
            "For a later race, give what you had before it with --credits."
        )
    for verdict in _verdicts(run):
        terminal.say(verdict)
    if best := run.best_play:
        terminal.say(
            f"Best play by the odds takes {best.choices}, scores {signed(best.score)} "
            f"and {'wins' if best.won else 'loses'}."
        )


@command(
    "replay",
    "Check the score of a solo race or a rally. Give the upgrades and tokens that it was run with.",
    _TYPED,
    *(setting for setting in _FORM.settings.values() if not setting.is_argument),
    JSON,
)
def replay(values: Values) -> None:
    typed = own(_FORM, values) | _course_and_choices(values)
    arguments = _FORM.arguments(read_all(_FORM.settings, typed))
    run = _FORM.call(arguments)
    (garage,) = each_garage(arguments.get("garage", STOCK), arguments.get("house_rules"))
    if values.get("json"):
        terminal.as_json(_data(run, garage))
    else:
        _show(run, garage)
