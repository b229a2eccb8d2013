"""What follows a flag: how the race came out, the garage, and the workshop for tokens."""

from collections.abc import Sequence

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Column,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.sizes import Frame
from printkit.games.dice import signed
from printkit.games.scrib_doon.campaign import races
from printkit.games.scrib_doon.campaign.races import PAINT, PARTS, RULES, Heat
from printkit.games.scrib_doon.campaign.story import story
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN, Item
from printkit.printables import parts
from printkit.printables.campaign import pieces
from printkit.printables.campaign.pieces import PageNumbers, face, told
from printkit.words import Phrase, Words, labeled

WORKSHOP = Phrase("The Workshop")
_SMALL_FACE = 26
_AMOUNT = Width(30, share=1)


def for_sale(heat: Heat) -> list[Item]:
    """What the garage after this race offers, from the cheapest."""
    items = sorted((*PARTS, PAINT), key=lambda item: item.price)
    return [item for item in items if not heat.in_pocket or item.price <= heat.purse(True)]


def outcomes(frame: Frame, heat: Heat, at: PageNumbers) -> Block:
    """The lines for a win and for a loss, side by side."""
    words, chapter = frame.words, heat.chapter
    won = words("You won")
    if not heat.in_pocket:
        page = pieces.page_of(at, pieces.TALLY, pieces.WINS)
        won = words("You won: tick it on page {page}", page=page)
    return Row(
        (
            parts.section(won, told(frame, chapter.win, key="win")),
            parts.section(words("You lost, or tied"), told(frame, chapter.loss, key="loss")),
        ),
        gap=10,
    )


def _purse(words: Words, heat: Heat) -> Text:
    amounts = words("{won} if won\n{lost} if lost", won=heat.purse(True), lost=heat.purse(False))
    return Text(amounts, theme.DATA, "center", key="amount")


def _money(frame: Frame, heat: Heat) -> Table:
    """One row to add up. What is saved is written here from the garage before."""
    words = frame.words
    savings = str(races.economy().savings) if heat.number == 1 else ""
    number = parts.NUMBER_BLANK
    cells: dict[str, tuple[str, Block]] = {
        "saved": (words("Saved"), Blank(value=savings, kind="number")),
        "prize": (words("+ Prize"), number),
        "purse": (words("+ Purse"), _purse(words, heat)),
    }
    if heat.stakes.wager:
        cells["purse"] = (words("+ Purse"), number)
    cells["repairs"] = (words("− Repairs"), number)
    cells["credits"] = (words("= To spend"), number)
    columns = [
        Column(head, (cell,), _AMOUNT, ruled=True, key=key) for key, (head, cell) in cells.items()
    ]
    label = words("Credits")
    first = Column("", (Text(label, theme.HEAD),), NATURAL, align="left")
    return Table(label, (first, *columns), write_in=True, rows=("sum",), key=pieces.MONEY)


def _use_of(words: Words, item: Item, at: PageNumbers) -> str:
    if item is PAINT:
        # In large print the list runs over several pages.
        first, *_, last = (pieces.page_of(at, pieces.TALLY, each.id) for each in story().racers)
        if first == last:
            return words("Befriends the enemy listed lowest on page {page}.†", page=first)
        return words(
            "Befriends the enemy listed lowest on pages {first}–{last}.†", first=first, last=last
        )
    action = RULES.find_action(item.upgrades)
    return words(
        "Upgrades {lane}: averages {gain} more, best {high}.",
        lane=words.content(action.short),
        gain=words.number(float(races.gain_from(item)), 1),
        high=signed(max(action.upgraded.outcomes)),
    )


def shop(frame: Frame, heat: Heat, at: PageNumbers) -> Table:
    words, items = frame.words, for_sale(heat)
    names = tuple(Text(words.content(item.name), theme.SUBHEADING) for item in items)
    uses = tuple(_use_of(words, item, at) for item in items)
    prices = tuple(words.number(item.price) for item in items)
    ticks = (Ticks(align="center"),) * len(items)
    name_width = Width(40, share=1) if heat.in_pocket else NATURAL
    columns = (
        Column(words("Item"), names, name_width, align="left"),
        Column(words("What it does for you"), uses, Width(share=6), theme.BODY, "left"),
        Column(words("Price"), prices, NATURAL, theme.NUMBER),
        Column(words("Buy"), ticks, Width(22, natural=True), key="bought"),
    )
    return Table(words("Shop"), columns, rows=tuple(item.id for item in items), key="shop")


def _counting(words: Words, heat: Heat, at: PageNumbers) -> Text:
    sentences = [
        words(
            "Win or lose, a score above 0 is your **prize**. At {score} or worse, see page {page} "
            "for **repairs**.",
            score=signed(-DAMAGE_PER_TOKEN),
            page=at[pieces.WORKSHOP],
        )
    ]
    if wager := heat.stakes.wager:
        sentences.append(
            words(
                "The **purse** is {won} for a win and {lost} for a loss, or with the wager "
                "{wagered} and nothing.",
                won=heat.purse(True),
                lost=heat.purse(False),
                wagered=heat.stakes.won + wager.credits,
            )
        )
    return parts.prose(" ".join(sentences))


def garage(frame: Frame, heat: Heat, at: PageNumbers) -> list[Block]:
    words = frame.words
    milk = told(frame, heat.chapter.milk, theme.STORY)
    title = Stack((Text(words("The Garage"), theme.SECTION), milk), 0)
    head = parts.on_horizon(
        parts.beside(face(story().mechanic.id, _SMALL_FACE), _SMALL_FACE, title)
    )
    fitted = pieces.page_of(at, pieces.TALLY, pieces.FITTED)
    closing = [words("Tick a new part on page {page}.", page=fitted)]
    if (next_garage := pieces.garage_section(heat.number + 1)) in at:
        onward = pieces.page_of(at, next_garage, pieces.MONEY)
        closing.append(words("Write what is left under “Saved” on page {page}.", page=onward))
    blocks = (
        head,
        _counting(words, heat, at),
        _money(frame, heat),
        shop(frame, heat, at),
        told(frame, heat.chapter.advice, theme.STORY),
        Text(" ".join(closing), key="closing"),
    )
    return [Stack(blocks, 3)]


def _exceptions(words: Words, heat: Heat, lane: int) -> Block:
    """A lane's tick for a token, and the turns on which that does more than take off 1."""
    action = RULES.actions[lane]
    lines = []
    for dice, is_upgraded in ((action.stock, False), (action.upgraded, True)):
        found = heat.token_exceptions(lane, dice)
        entries = (labeled(words, turn, signed(result)) for turn, result in found)
        turns = ", ".join(entry.replace(" ", "\u00a0") for entry in entries)
        if turns:
            lines.append(Text((parts.bold(turns),) if is_upgraded else turns, theme.FINE))
    return Row((Ticks(key="token"), Stack(tuple(lines), 0)), (NATURAL, SHARE), 4, joined=True)


def workshop(frame: Frame, heats: Sequence[Heat]) -> list[Block]:
    words, later = frame.words, heats[1:]
    tokens = words(
        "Each full {damage} below 0 at a flag gives you a **{token} token**. A repair costs "
        "**{price}** a token, and if you run out of credits Aunt Oda does the rest for nothing.† "
        "Repair them all, and you can skip this page.",
        damage=DAMAGE_PER_TOKEN,
        token=TOKEN,
        price=RULES.repair.price,
    )
    keeping = words(
        "Or keep one token at most on each lane,† and tick it for every race until you repair it. "
        "Take 1 off that lane’s results, except on the turns below: “4: +2” means that turn 4 "
        "gives +2. Read plain type for a stock lane, and **bold** for an upgraded one."
    )
    numbers = range(later[0].number, later[-1].number + 1)
    columns = [parts.numbers(numbers, words.in_context("a column that counts races", "Race"))]
    for lane, action in enumerate(RULES.actions):
        cells = tuple(_exceptions(words, heat, lane) for heat in later)
        head = words.content(action.short)
        columns.append(Column(head, cells, SHARE, align="left", ruled=True, key=action.id))
    others = words.all_of(
        f"{words.content(item.name)} ({words.number(item.price)})"
        for item in RULES.shop
        if item not in (*for_sale(heats[0]), RULES.repair)
    )
    scene = art.figure("racers/garage")
    return [
        parts.masthead(
            frame, words("Only after a crash"), words(WORKSHOP), scene=scene, compact=True
        ),
        parts.prose(tokens),
        parts.prose(keeping),
        Table(words("Results with a token"), tuple(columns), rows=numbers, key="kept", grow=1),
        Text(words("Aunt Oda will not hear of these: {items}.", items=others), theme.STORY),
    ]
