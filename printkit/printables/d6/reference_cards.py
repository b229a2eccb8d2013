"""The cards that hold the rules, and what the players find on their backs."""

from functools import partial

from printkit.art import figure, vignette
from printkit.art.segment_scenes import Scene
from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Sheet
from printkit.document.theme import CARD_TEXT, COUNT, FINE, LABEL, STORY
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import PACE
from printkit.printables import credits, parts
from printkit.printables.d6 import card_parts, maneuver_tables, speed_tables, wording
from printkit.printables.d6.card_fitting import Card
from printkit.printables.d6.card_parts import PLAYERS_SIDE, CardSizes
from printkit.printables.d6.scenery import MASTHEAD, Scenery
from printkit.printables.d6.wording import formula
from printkit.printables.parts import prose, ruled, said
from printkit.words import Phrase

_STEP_NUMBER = Width(10)


def rules_card(
    sizes: CardSizes,
    track: Track,
    kicker: str,
    title: str,
    blocks: list[Block],
    label: Phrase | None = None,
) -> Sheet:
    """A card of text under a plain head. Its foot has the dagger's note, a `label`, the credit."""
    words = sizes.frame.words
    lines = Text(kicker, LABEL), card_parts.title_across(sizes, title)
    head = card_parts.clear_of_horizon(Stack(lines, 1))
    # With a label there is no room for the track's credit, which the other cards give.
    credit = words(credits.HOLOCRON) if label else wording.credit(words, track, credits.HOLOCRON)
    labels = (words(each) for each in (parts.RULINGS, label) if each)
    foot = Text(wording.small_print(*labels, credit), FINE)
    return card_parts.card(words, title, [head, *blocks], foot)


def _spread(block: Block) -> Block:
    return Stack((block,), grow=card_parts.SPREAD)


def _reference(
    sizes: CardSizes, track: Track, title: str, blocks: list[Block], label: Phrase | None = None
) -> Sheet:
    words = sizes.frame.words
    return rules_card(sizes, track, wording.kicker(words, words("Reference")), title, blocks, label)


def _speed_and_overage(sizes: CardSizes, track: Track, scoring: str) -> Sheet:
    words = sizes.frame.words
    paragraphs = (
        formula(words, wording.DIFFICULTY, style=CARD_TEXT),
        prose(said(words, wording.WRONG, wording.CARRIED), CARD_TEXT),
        formula(words, wording.shortcut(scoring), wording.NO_OVERAGE, style=CARD_TEXT),
        prose(wording.which_scoring(words, scoring), CARD_TEXT),
    )
    blocks = [*speed_tables.baselines(sizes.frame), *map(_spread, paragraphs)]
    return _reference(sizes, track, words("Speed and Overage"), blocks, wording.PACE_IS_EXTRA)


def _maneuvers(sizes: CardSizes, track: Track, scoring: str) -> Sheet:
    words = sizes.frame.words
    blocks = [
        prose(ruled(words, *wording.MANEUVERS), CARD_TEXT),
        *maneuver_tables.tables(words, CARD_TEXT, card_parts.SPREAD),
    ]
    if not sizes.is_brief:
        blocks.append(prose(wording.labeled_example(words, scoring), CARD_TEXT))
    return _reference(sizes, track, words("Maneuvers"), blocks)


def _dice_and_teams(sizes: CardSizes, track: Track) -> Sheet:
    words = sizes.frame.words
    roll = said(words, wording.ROLL, wording.WILD_DIE)
    outcomes = ruled(words, *wording.ORDER, wording.OUTCOMES)
    topics = (
        (words("The roll"), f"{roll} {ruled(words, wording.COMPLICATIONS)}"),
        (words("Outcomes"), f"{outcomes} {words(wording.FINAL)}"),
        (
            words.in_context("rolls to avoid a mishap", "Checks"),
            f"{wording.levels(words)} {ruled(words, wording.HEROIC)}",
        ),
        (words.in_context("in a race", "Places"), ruled(words, *wording.PLACES)),
        (words(wording.TEAMS_HEADING), words(wording.TEAMS)),
    )
    blocks = [_spread(prose(f"**{topic}.** {rules}", CARD_TEXT)) for topic, rules in topics]
    return _reference(sizes, track, words("Dice and Teams"), blocks)


def _your_turn(sizes: CardSizes, track: Track, scoring: str) -> Sheet:
    """A turn in four steps, for the players."""
    words = sizes.frame.words
    steps = (
        words("**Pick a speed.** The segment’s card gives the difficulty for each."),
        words("**Name any maneuvers.** The GM says what each adds to the difficulty.†"),
        words("**Roll** skill plus maneuverability. Meet the difficulty to pass.†"),
        words("**Add your overage** to your total. The highest total leads.†"),
    )
    blocks: list[Block] = [
        Row((Text(str(number), COUNT), prose(step)), (_STEP_NUMBER, SHARE), 3, align=0.5)
        for number, step in enumerate(steps, 1)
    ]
    blocks.append(formula(words, wording.shortcut(scoring)))
    if not sizes.is_brief:
        blocks.append(prose(wording.labeled_example(words, scoring)))
    blocks.append(prose(wording.what_speed_does(words, scoring)))
    if sizes.frame.theme.scenes:
        blocks.append(card_parts.poster(Scene(vignette(figure(MASTHEAD)), may_crop=False)))
    label = wording.PACE_IS_EXTRA if scoring == PACE else None
    return rules_card(sizes, track, words(PLAYERS_SIDE), words("Your Turn"), blocks, label)


def _cover(sizes: CardSizes, track: Track, scenery: Scenery) -> Sheet:
    """The track's own card, for a back that has nothing else to say."""
    words = sizes.frame.words
    lines = [Text(words(PLAYERS_SIDE), LABEL), Text(words.content(track.name), sizes.title)]
    if track.location:
        lines.append(Text(words.content(track.location), STORY))
    head = Stack(tuple(lines), 1)
    blocks = [parts.on_horizon(head)]
    if sizes.frame.theme.scenes:
        blocks = [head, card_parts.poster(Scene(figure("segments/start")))]
    route = scenery.strip(sizes.frame, sizes.look, 0)
    return card_parts.card(words, "", [*blocks, route], Text(words(credits.D6), FINE))


def cards(track: Track, scenery: Scenery, scoring: str) -> list[Card]:
    cover = partial(_cover, track=track, scenery=scenery)
    maneuvers = partial(_maneuvers, track=track, scoring=scoring)
    turn = partial(_your_turn, track=track, scoring=scoring)
    return [
        Card(partial(_speed_and_overage, track=track, scoring=scoring), turn, cover, apart=True),
        Card(maneuvers, maneuvers, cover, apart=True),
        Card(partial(_dice_and_teams, track=track), cover, cover, apart=True),
    ]
