"""The segments printable: the whole library as a deck to shuffle and deal."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from printkit.declare.parameters import Ask
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Block, Stack
from printkit.document.pages import Sheet
from printkit.document.sizes import Frame
from printkit.document.theme import CARD_TEXT
from printkit.games.d6 import library, tuning
from printkit.games.d6.pool import Pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import SETTINGS, Track
from printkit.games.d6.vehicles import find_vehicle
from printkit.inputs.segment_library import read_library
from printkit.printables import parts
from printkit.printables.d6 import card_parts, rollers, wording
from printkit.printables.d6.card_fitting import Card
from printkit.printables.d6.card_parts import CardSizes
from printkit.printables.d6.card_printing import (
    NO_BACKS,
    USUAL_SIZE,
    CardLayout,
    CardPrinting,
    CardSize,
    PlayersBacks,
)
from printkit.printables.d6.outcome_rulings import OUTCOME_RULINGS
from printkit.printables.d6.reference_cards import rules_card
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.segment_cards import SegmentDeck
from printkit.printables.d6.settings import Pools, VehicleId
from printkit.printables.declaration import BackOffset, Bleed, Shelf, printable
from printkit.words import Phrase, content

TITLE = Phrase("Segment library")
_FOOTER = content("Segment library, an extra")
_LABELS = {
    library.OPENING: Phrase("{setting} · Start"),
    library.RISE: Phrase("{setting} · Rise"),
    library.BREATHER: Phrase("{setting} · Breather"),
    library.FINALE: Phrase("{setting} · Finish"),
}
_EXAMPLE_POOLS = (Pool(10), Pool(11), Pool(12))
# A die's mean, rounded down.
_LESS_FOR_A_DIE = 3
_Setting = Annotated[
    str | None, Ask("Only this setting's cards.", choices=SETTINGS, usual="all", common=True)
]


def _how_to_build(sizes: CardSizes, track: Track) -> Sheet:
    words = sizes.frame.words
    example = library.deal_track(read_library(), "example", library.USUAL_SEGMENTS).track
    chances = (tuning.finish_chance(example, [Rider("", pool)]) for pool in _EXAMPLE_POOLS)
    odds = [
        words(
            "{chance} with {pool}",
            chance=words.percent(chance / tuning.CERTAIN),
            pool=words.dice(pool),
        )
        for pool, chance in zip(_EXAMPLE_POOLS, chances, strict=True)
    ]
    paragraphs = (
        words("**Sort** one setting’s cards, or all, into four piles by role. Shuffle each."),
        words("**Deal** a Start, three Rises from easy to hard, a Breather and a Finish."),
        words("**For a longer race,** add more Rises and a Breather before the Finish."),
        words("**Read** each card’s opening line aloud. Then everyone picks a speed and rolls."),
        words("**A penalty on the next segment** goes in the log as a carried penalty."),
        parts.ruled(words, *OUTCOME_RULINGS),
        words(
            "**The odds** of passing such a track at Cautious are about {odds}. For each die "
            "under {pool}, take {step} off every modifier.",
            pool=words.dice(_EXAMPLE_POOLS[0]),
            step=_LESS_FOR_A_DIE,
            odds=words.all_of(odds),
        ),
    )
    blocks: list[Block] = [
        Stack((parts.prose(each, CARD_TEXT),), grow=card_parts.SPREAD) for each in paragraphs
    ]
    kicker = wording.kicker(words, words(TITLE))
    return rules_card(sizes, track, kicker, words("Build a Track"), blocks)


@printable(Shelf.D6, in_name=("setting",), own_layout=True, title="Segment library")
def segments(
    *,
    setting: _Setting = None,
    vehicle: VehicleId = None,
    pools: Pools = (),
    size: CardSize = USUAL_SIZE,
    layout: CardLayout = None,
    backs: PlayersBacks = NO_BACKS,
    bleed: Bleed = None,
    back_offset: BackOffset = None,
) -> Job:
    """printkit's own D6 segments, as a deck to shuffle and deal into a track."""
    printing, settings = CardPrinting(size, layout, backs, bleed, back_offset), read_library()
    chosen = settings[setting].segments if setting else library.all_segments(settings)
    labels = [
        Phrase(_LABELS[each.role].source, setting=Phrase.content(settings[each.setting].track.name))
        for each in chosen
    ]
    credit = settings[chosen[0].setting].track.credit
    track = Track(_FOOTER, tuple(each.segment for each in chosen), credit=credit)
    if vehicle:
        track = replace(track, vehicle=find_vehicle(vehicle))
    odds = rollers.named((), pools)
    # The GM's side shows a pool that the library's modifiers suit.
    for_gm = odds or [rollers.Roller(_EXAMPLE_POOLS[0])]
    deck = SegmentDeck(
        track, Scenery(track), gm_rollers=for_gm, players_rollers=odds, labels=labels
    )
    how_to = partial(_how_to_build, track=track)

    def cards(frame: Frame) -> list[Card]:
        return [Card(how_to, how_to, how_to, apart=True), *deck.cards(frame)]

    return printing.job(TITLE, f"segments {setting or ''}".strip(), cards)
