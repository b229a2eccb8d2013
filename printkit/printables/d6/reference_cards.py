"""The cards that hold the rules, and what the players find on their backs."""

from printkit.art import figure, vignette
from printkit.art.segment_scenes import Scene
from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Sheet
from printkit.document.theme import COUNT, FINE, HEADING, LABEL, STORY
from printkit.games.d6.track import Track
from printkit.printables import credits, parts
from printkit.printables.d6 import card_parts, speed_tables, wording
from printkit.printables.d6.card_parts import PLAYERS_SIDE, Setting
from printkit.printables.d6.scenery import MASTHEAD
from printkit.printables.d6.wording import formula, ruled
from printkit.printables.parts import prose
from printkit.words import ENGLISH

_REFERENCE = f"{wording.GAME} · Reference"
_STEP_NUMBER = Width(10)


def _card(setting: Setting, track: Track, kicker: str, title: str, blocks: list[Block]) -> Sheet:
    head = card_parts.on_horizon(Stack((Text(kicker, LABEL), Text(title, setting.title)), 1))
    foot = Text(f"{ENGLISH(parts.RULINGS)} · {wording.credit(track, credits.HOLOCRON)}", FINE)
    return card_parts.card(title, [head, *blocks], foot)


def _speed_and_overage(setting: Setting, scoring: str) -> list[Block]:
    blocks: list[Block] = [
        speed_tables.baselines(),
        formula(wording.DIFFICULTY),
        prose(f"{wording.WRONG} {wording.CARRIED}"),
        formula(f"{wording.overage(scoring)} {wording.NO_OVERAGE}"),
        prose(wording.what_speed_does(scoring)),
        prose(ruled(*wording.MANEUVERS)),
    ]
    if not setting.is_brief:
        blocks.append(prose(f"**Example.** {wording.example(scoring)}"))
    return blocks


def _dice_and_teams(setting: Setting) -> list[Block]:
    topics = {
        "The roll": f"{wording.ROLL} {wording.WILD_DIE} {ruled(wording.COMPLICATIONS)}",
        "Outcomes": f"{ruled(*wording.ORDER, wording.OUTCOMES)} {wording.FINAL}",
        "Checks": f"{wording.levels()} {ruled(wording.HEROIC)}",
        "Places": ruled(*wording.PLACES),
        "Teams": wording.TEAMS,
    }
    if setting.is_brief:
        return [prose(f"**{topic}.** {rules}") for topic, rules in topics.items()]
    return [
        Stack((Text(topic, HEADING), prose(rules)), 0, grow=card_parts.SPREAD)
        for topic, rules in topics.items()
    ]


def fronts(setting: Setting, track: Track, scoring: str) -> list[Sheet]:
    return [
        _card(
            setting, track, _REFERENCE, "Speed and Overage", _speed_and_overage(setting, scoring)
        ),
        _card(setting, track, _REFERENCE, "Dice and Teams", _dice_and_teams(setting)),
    ]


def your_turn(setting: Setting, track: Track, scoring: str) -> Sheet:
    steps = (
        "**Pick a speed.** The segment’s card gives the difficulty for each.",
        ruled("**Name any maneuvers.** The GM says what each adds to the difficulty."),
        ruled("**Roll** skill plus maneuverability (D6 system). Meet the difficulty to pass."),
        ruled("**Add your overage** to your total. The highest total leads."),
    )
    blocks: list[Block] = [
        Row((Text(str(number), COUNT), prose(step)), (_STEP_NUMBER, SHARE), 3, align=0.5)
        for number, step in enumerate(steps, 1)
    ]
    blocks.append(prose(f"**Example.** {wording.example(scoring)}"))
    if not setting.is_brief:
        blocks.append(prose(wording.what_speed_does(scoring)))
    if setting.frame.theme.scenes:
        blocks.append(card_parts.poster(Scene(vignette(figure(MASTHEAD)), may_crop=False)))
    return _card(setting, track, PLAYERS_SIDE, "Your Turn", blocks)


def cover(setting: Setting, track: Track, route: Block) -> Sheet:
    """The track's own card, for a back that has nothing else to say."""
    lines = [Text(PLAYERS_SIDE, LABEL), Text(track.name, setting.title)]
    if track.location:
        lines.append(Text(track.location, STORY))
    head = Stack(tuple(lines), 1)
    blocks = [card_parts.on_horizon(head)]
    if setting.frame.theme.scenes:
        blocks = [head, card_parts.poster(Scene(figure("segments/start")))]
    return card_parts.card("", [*blocks, route], Text(ENGLISH(credits.D6), FINE))
