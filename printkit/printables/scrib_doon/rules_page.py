"""The rules of Scrib Doon, with a worked example."""

from printkit import art
from printkit.document.layout.blocks import Block, Column, Stack, Table, Text, Width
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import DATA, HEADING
from printkit.games.dice import Formula
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, MAX_PLAYERS, TOKEN, Ruleset
from printkit.printables import credits, parts, rulebook
from printkit.printables.parts import prose
from printkit.printables.rulebook import marked, rulings
from printkit.printables.scrib_doon import dice_rules, house_marks, race_parts, worked_example
from printkit.printables.scrib_doon.spending import shop_rulings
from printkit.words import ENGLISH

_FLAVOR = "Two engines, and a story in every turn."
_OPENING = (
    f"A roll-and-write podrace for 1 to {MAX_PLAYERS} players; the name means “write it down”. "
    "Players share the story and never affect each other's numbers. Each begins by doodling a "
    "podracer: its outline and its color. Then pick a course. The other racers in your story are "
    "NPCs: characters that you make up, new or already met."
)
_TURN_RULINGS = (
    "Tokens count **before** the check for 0. A reroll keeps the action, rolls all its dice again "
    "and uses no row. Friend or enemy goes by the recorded result."
)
_FLAG = (
    "The final score is the sum of all results, however the course ends. "
    "**Above\u00a00** it is prize money, in Imperial Credits. **Below\u00a00** it is damage: each "
    f"{DAMAGE_PER_TOKEN} within one race puts a {TOKEN} token on one action. Damage is forgotten "
    "after the race; tokens stay until repaired."
)
_FLAG_RULINGS = (
    f"New tokens are damage ÷ {DAMAGE_PER_TOKEN}, rounded down. They stack, you place them, and "
    "they stay through an upgrade. A final score of 0 earns nothing and costs nothing."
)
_SOLO = (
    "A solo sheet needs no dice, and has its own rules on it. Each turn, circle one of three "
    "codes and look up its result on the pit board. Score more than the rival to win."
)


def _head(frame: Frame) -> Block:
    return parts.masthead(
        frame,
        rulebook.KICKER,
        SCRIB_DOON.name,
        f"1–{MAX_PLAYERS}",
        "players",
        flavor="" if parts.narrow(frame) else _FLAVOR,
        scene=art.figure("courses/ord-mantel-opening"),
        racer=art.figure("racers/podracer"),
    )


def _dice(sides: set[int]) -> str:
    names = [f"a D{each}" for each in sorted(sides)]
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _needs(rules: Ruleset) -> Text:
    def sides(formulas: list[Formula]) -> set[int]:
        return {dice.sides for formula in formulas for dice in formula.all_dice}

    stock = sides([action.stock for action in rules.actions])
    later = sides([action.upgraded for action in rules.actions]) - stock
    words = f"a pencil and a scoresheet each, and {_dice(stock)}."
    if later:
        words += f" Upgrades add {_dice(later)}."
    return rulebook.lead_in(f"**You need** {words} Solo races need only the pencil.")


def _courses(rules: Ruleset) -> Table:
    names = tuple(race_parts.printed(course.name) for course in rules.courses)
    lengths = tuple(course.length + house_marks.mark(course) for course in rules.courses)
    columns = (
        Column("Course", names, Width(share=1, natural=True), DATA, "left"),
        Column("Length", lengths, Width(share=1, natural=True), DATA, "left"),
    )
    return Table("Courses", columns)


def _house_rules(rules: Ruleset) -> list[Block]:
    if rules == SCRIB_DOON:
        return []
    purse = house_marks.purse(rules) if rules.purse else ""
    words = f"All that is marked {house_marks.MARK} is {house_marks.whose(rules)}, and not the author's."
    return [
        Text(f"House rules: {isolated(rules.name)}" if rules.name else "House rules", HEADING),
        prose(" ".join(filter(None, (purse, house_marks.bounty(rules), words)))),
    ]


def _after_the_race(rules: Ruleset) -> list[Block]:
    spending = shop_rulings(rules)
    if not rules.purse:
        spending = f"A garage starts with 0 credits. {spending}"
    return [
        Text("At the flag", HEADING),
        prose(_FLAG),
        *rulings(ENGLISH, _FLAG_RULINGS),
        Stack((Text("The courses", HEADING), _courses(rules)), 4, keep=True),
        Text("The shop", HEADING),
        prose("Money carries over and is spent between races."),
        race_parts.shop(rules),
        *rulings(ENGLISH, Text(spending)),
        Text("Solo races without dice", HEADING),
        marked("Extra.", _SOLO),
        *_house_rules(rules),
    ]


def pages(frame: Frame, ruleset: Ruleset) -> list[Page]:
    blocks = [
        _head(frame),
        prose(_OPENING),
        _needs(ruleset),
        dice_rules.actions(frame, ruleset),
        Text("Each turn", HEADING),
        rulebook.steps(frame, *dice_rules.STEPS),
        *rulings(ENGLISH, _TURN_RULINGS),
        worked_example.worked(frame, ruleset),
        rulebook.columns(frame, *_after_the_race(ruleset)),
        rulebook.thanks(frame.words, frame.words(credits.SCRIB_DOON_IN_FULL)),
    ]
    return rulebook.fitted(frame, "scrib-doon", SCRIB_DOON.name, blocks, house_marks.note(ruleset))
