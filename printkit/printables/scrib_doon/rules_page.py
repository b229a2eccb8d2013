"""The rules of Scrib Doon, with a worked example."""

from printkit import art
from printkit.document.layout.blocks import ROOMY, Block, Column, Stack, Table, Text
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import BODY, HEADING
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, MAX_PLAYERS, TOKEN, Ruleset
from printkit.printables import credits, parts, rulebook
from printkit.printables.parts import prose
from printkit.printables.rulebook import marked, rulings
from printkit.printables.scrib_doon import (
    dice_rules,
    house_marks,
    race_parts,
    spending,
    worked_example,
)
from printkit.words import Phrase, Words

_FLAVOR = Phrase("Two engines, and a story in every turn.")
_OPENING = Phrase(
    "A podrace for 1 to {most} players; the name means “write it down”. Each doodles a podracer. "
    "Then pick a course. You share the story and make up its other racers, but never affect each "
    "other’s numbers.",
    most=MAX_PLAYERS,
)
_TURN_RULINGS = Phrase(
    "A token marks damage from an earlier race, and counts **before** the check for 0. A reroll "
    "keeps the action, rolls all its dice again and uses no row. Friend or enemy goes by the "
    "recorded result."
)
_FLAG = Phrase(
    "The final score is the sum of all results, however the course ends. "
    "**Above\u00a00** it is prize money, in Imperial Credits. **Below\u00a00** it is damage: each "
    "{damage} within one race puts a {token} token on one action. Damage is forgotten "
    "after the race; tokens stay until repaired.",
    damage=DAMAGE_PER_TOKEN,
    token=TOKEN,
)
_FLAG_RULINGS = Phrase(
    "New tokens are damage ÷ {damage}, rounded down. They stack, you place them, and "
    "they stay through an upgrade. A final score of 0 earns nothing and costs nothing.",
    damage=DAMAGE_PER_TOKEN,
)
_SOLO = Phrase(
    "A solo sheet needs no dice, and has its own rules on it. Each turn, circle one of three "
    "codes and look up its result on the pit board. Score more than the rival to win."
)


def _head(frame: Frame) -> Block:
    words = frame.words
    return parts.masthead(
        frame,
        rulebook.KICKER,
        words.content(SCRIB_DOON.name),
        f"1–{MAX_PLAYERS}",
        words.plural("player", "players", MAX_PLAYERS),
        flavor="" if parts.narrow(frame) else words(_FLAVOR),
        scene=art.figure("courses/ord-mantel-opening"),
        compact=True,
    )


def _needs(words: Words, rules: Ruleset) -> Text:
    def listed(sides: set[int]) -> str:
        return words.all_of(
            words.in_context("in a list of dice that you need", "a {die}", die=f"{words.die}{each}")
            for each in sorted(sides)
        )

    stock = {dice.sides for action in rules.actions for dice in action.stock.all_dice}
    later = {dice.sides for action in rules.actions for dice in action.upgraded.all_dice} - stock
    sentences = [
        words("**You need** a pencil and a scoresheet each, and {dice}.", dice=listed(stock))
    ]
    if later:
        sentences.append(words("Upgrades add {dice}.", dice=listed(later)))
    sentences.append(words("Solo races need only the pencil."))
    return rulebook.lead_in(" ".join(sentences))


def _courses(words: Words, rules: Ruleset) -> Table:
    names = tuple(words.content(course.name) for course in rules.courses)
    lengths = tuple(each.length_in(words) + house_marks.mark(each) for each in rules.courses)
    columns = (
        Column(words("Course"), names, ROOMY, BODY, "left"),
        Column(words.in_context("of a course", "Length"), lengths, ROOMY, BODY, "left"),
    )
    return Table(words("Courses"), columns)


def _house_rules(words: Words, rules: Ruleset) -> list[Block]:
    if rules == SCRIB_DOON:
        return []
    heading = words("House rules")
    if rules.name:
        heading = words("House rules: {name}", name=isolated(words.content(rules.name)))
    purse = house_marks.purse(words, rules) if rules.purse else ""
    whose = words("All that is marked ‡ is the table’s own, and not the author’s.")
    if rules.is_extra:
        whose = words("All that is marked ‡ is a printkit extra, and not the author’s.")
    if words.has_colophon:
        whose = ""
    sentences = filter(None, (purse, house_marks.bounty(words, rules), whose))
    return [Text(heading, HEADING), prose(" ".join(sentences))]


def _after_the_race(words: Words, rules: Ruleset) -> list[Block]:
    shopping = spending.shop_rulings(words, rules)
    if not rules.purse:
        shopping = " ".join((words("A garage starts with 0 credits."), shopping))
    return [
        Text(words("At the flag"), HEADING),
        prose(words(_FLAG)),
        *rulings(words, words(_FLAG_RULINGS)),
        Stack((Text(words("The courses"), HEADING), _courses(words, rules)), 4, keep=True),
        Text(words("The shop"), HEADING),
        prose(words("Money carries over and is spent between races.")),
        spending.shop(words, rules, style=BODY),
        *rulings(words, Text(shopping)),
        Text(words("Solo races without dice"), HEADING),
        marked(words.in_context("opens a rule that printkit adds", "Extra."), words(_SOLO)),
        *_house_rules(words, rules),
    ]


def pages(frame: Frame, ruleset: Ruleset) -> list[Page]:
    words = frame.words
    blocks = [
        _head(frame),
        prose(words(_OPENING)),
        _needs(words, ruleset),
        dice_rules.actions(frame, ruleset),
        Text(words("Each turn"), HEADING),
        rulebook.steps(frame, *dice_rules.steps(words)),
        *rulings(words, words(_TURN_RULINGS)),
        worked_example.panel(frame, ruleset),
        rulebook.columns(frame, *_after_the_race(words, ruleset)),
        rulebook.thanks(words, words(credits.SCRIB_DOON_IN_FULL)),
    ]
    foot = race_parts.footer(frame, ruleset, words(rulebook.KICKER))
    return rulebook.fitted(frame, "scrib-doon", SCRIB_DOON.name, blocks, foot)
