"""The cards that hold the rules, and what the players find on their backs."""

from printkit.art import figure, vignette
from printkit.art.segment_scenes import Scene
from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Sheet
from printkit.document.theme import COUNT, FINE, HEADING, LABEL, STORY
from printkit.games.d6.track import Track
from printkit.printables import credits, parts
from printkit.printables.d6 import card_parts, speed_tables, wording
from printkit.printables.d6.card_parts import PLAYERS_SIDE, CardSizes
from printkit.printables.d6.scenery import MASTHEAD
from printkit.printables.d6.wording import formula
from printkit.printables.parts import prose, ruled, said

_STEP_NUMBER = Width(10)


def _card(sizes: CardSizes, track: Track, kicker: str, title: str, blocks: list[Block]) -> Sheet:
    words = sizes.frame.words
    head = parts.on_horizon(Stack((Text(kicker, LABEL), Text(title, sizes.title)), 1))
    credit = wording.credit(words, track, words(credits.HOLOCRON))
    foot = Text(f"{words(parts.RULINGS)} · {credit}", FINE)
    return card_parts.card(words, title, [head, *blocks], foot)


def _speed_and_overage(sizes: CardSizes, scoring: str) -> list[Block]:
    words = sizes.frame.words
    blocks: list[Block] = [
        *speed_tables.baselines(sizes.frame),
        formula(words, wording.DIFFICULTY),
        prose(said(words, wording.WRONG, wording.CARRIED)),
        formula(words, wording.overage(scoring), wording.NO_OVERAGE),
        prose(wording.what_speed_does(words, scoring)),
        prose(ruled(words, *wording.MANEUVERS)),
    ]
    if not sizes.is_brief:
        blocks.append(prose(wording.labeled_example(words, scoring)))
    return blocks


def _dice_and_teams(sizes: CardSizes) -> list[Block]:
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
    if sizes.is_brief:
        return [prose(f"**{topic}.** {rules}") for topic, rules in topics]
    return [
        Stack((Text(topic, HEADING), prose(rules)), 0, grow=card_parts.SPREAD)
        for topic, rules in topics
    ]


def fronts(sizes: CardSizes, track: Track, scoring: str) -> list[Sheet]:
    """The two cards with the rules."""
    words = sizes.frame.words
    kicker = wording.kicker(words, words("Reference"))
    return [
        _card(sizes, track, kicker, words("Speed and Overage"), _speed_and_overage(sizes, scoring)),
        _card(sizes, track, kicker, words("Dice and Teams"), _dice_and_teams(sizes)),
    ]


def your_turn(sizes: CardSizes, track: Track, scoring: str) -> Sheet:
    """A turn in four steps, for the players."""
    words = sizes.frame.words
    steps = (
        words("**Pick a speed.** The segment’s card gives the difficulty for each."),
        words("**Name any maneuvers.** The GM says what each adds to the difficulty.†"),
        words("**Roll** skill plus maneuverability (D6 system). Meet the difficulty to pass.†"),
        words("**Add your overage** to your total. The highest total leads.†"),
    )
    blocks: list[Block] = [
        Row((Text(str(number), COUNT), prose(step)), (_STEP_NUMBER, SHARE), 3, align=0.5)
        for number, step in enumerate(steps, 1)
    ]
    blocks.append(prose(wording.labeled_example(words, scoring)))
    if not sizes.is_brief:
        blocks.append(prose(wording.what_speed_does(words, scoring)))
    if sizes.frame.theme.scenes:
        blocks.append(card_parts.poster(Scene(vignette(figure(MASTHEAD)), may_crop=False)))
    return _card(sizes, track, words(PLAYERS_SIDE), words("Your Turn"), blocks)


def cover(sizes: CardSizes, track: Track, route: Block) -> Sheet:
    """The track's own card, for a back that has nothing else to say."""
    words = sizes.frame.words
    lines = [Text(words(PLAYERS_SIDE), LABEL), Text(words.content(track.name), sizes.title)]
    if track.location:
        lines.append(Text(words.content(track.location), STORY))
    head = Stack(tuple(lines), 1)
    blocks = [parts.on_horizon(head)]
    if sizes.frame.theme.scenes:
        blocks = [head, card_parts.poster(Scene(figure("segments/start")))]
    return card_parts.card(words, "", [*blocks, route], Text(words(credits.D6), FINE))
