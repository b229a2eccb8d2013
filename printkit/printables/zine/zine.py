"""The zine printable: its parameters, and how its pages go on the paper."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from printkit.declare.fields import id_of, in_words
from printkit.declare.parameters import Ask, FilePath
from printkit.document.jobs import Job
from printkit.document.sizes import parse_margin
from printkit.errors import blaming, refusal
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.stream import MAX_SEED, clean_seed, new_seed
from printkit.impose import cutting, folding
from printkit.impose.sides import FLIPS, SHORT_EDGE
from printkit.inputs.house_rules import SEASON, read_rules
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.inputs.track import BUILT_IN as BUILT_IN_TRACKS
from printkit.inputs.zine_keys import MAX_PAGES, PAGE_COUNT
from printkit.printables.declaration import Encoding, Kit, Sample, Seed, Shelf, printable
from printkit.printables.purposes import READY_ZINES
from printkit.printables.scrib_doon import parameters
from printkit.printables.zine import shop_settings, sources
from printkit.printables.zine.binding import Binding
from printkit.printables.zine.featured_games import D6, PODRACE
from printkit.printables.zine.imposition import BOOKLET, LAYOUTS, MINI, PAGES, Imposition, ZineJob
from printkit.printables.zine.sources import RALLY

CAMPAIGN_SAMPLE, SEASON_SAMPLE = "zine-rally", "zine-booklet"


def _own_seed(kit: Kit, ending: str) -> str:
    """A seed that differs from the kit's, whose solo sheets would give the zine's races away."""
    return kit.seed[: MAX_SEED - len(ending)] + ending


def _samples(kit: Kit) -> Iterator[Sample]:
    rules = None if kit.garage.rules == SCRIB_DOON else kit.garage.rules
    zines = {
        SEASON_SAMPLE: zine(seed=_own_seed(kit, "-SEASON"), house_rules=rules),
        "zine-mini": zine(seed=_own_seed(kit, "-MINI"), layout=MINI, house_rules=rules),
    }
    if not rules:
        zines[CAMPAIGN_SAMPLE] = zine(RALLY, seed=_own_seed(kit, "-RALLY"))
        zines["zine-rally-mini"] = zine(RALLY, seed=_own_seed(kit, "-POCKET"), layout=MINI)
    for name, job in zines.items():
        yield Sample(name, READY_ZINES[name].title, job, PODRACE)
    yield Sample("zine-garang", READY_ZINES["zine-garang"].title, zine("garang"), D6)


def _own_rules(house_rules: Ruleset | FilePath | None) -> Ruleset:
    """The game's own rules, which are the only ones that the campaign is played by."""
    if read_rules(house_rules) != SCRIB_DOON:
        raise refusal(
            "The campaign's rivals and purses are tuned to the game's own dice and prices.",
            "Leave out {house_rules}, or put rally pages in a zine file of your own.",
            field="house_rules",
        )
    return SCRIB_DOON


def _length(name: str, text: str | None, most: float) -> float | None:
    with blaming(name):
        return parse_margin(f"The {name}", text, most) if text else None


@printable(
    Shelf.ZINES,
    samples=_samples,
    in_name=("seed", "layout"),
    own_layout=True,
    in_zines=False,
    opening={"file": RALLY, "layout": BOOKLET},
)
def zine(
    file: Annotated[
        FilePath | None,
        Ask(
            f"{RALLY} for the campaign, a zine file, or a track for the GM's booklet: "
            "a built-in one or your own file.",
            suggestions=(RALLY, *BUILT_IN_TRACKS),
            usual="the season",
            is_argument=True,
            label="Contents",
            names={RALLY: "The rally campaign", "": "The Scrib Doon season"}
            | {id: f"GM’s booklet: {in_words(id).title()}" for id in BUILT_IN_TRACKS},
            suffixes=(".toml", *SHEET_SUFFIXES),
            holds=("zine", "track"),
            hint="Your own zine, or a track for a GM’s booklet.",
            common=True,
        ),
    ] = None,
    *,
    layout: Annotated[
        str | None,
        Ask(
            "How it is folded.",
            choices=LAYOUTS,
            usual=f"{BOOKLET}; HTML and PNG: {PAGES}",
            names={
                BOOKLET: "Booklet to fold and staple",
                MINI: "Mini zine, from one sheet",
                PAGES: "Single pages, in reading order",
            },
            hint="",
            common=True,
        ),
    ] = None,
    flip: Annotated[
        str | None,
        Ask("The booklet's duplex flip.", choices=FLIPS, usual=SHORT_EDGE, label="Two-sided flip"),
    ] = None,
    seed: Seed = None,
    creep: Annotated[
        str | None, Ask("Move the innermost pages this far toward the spine.", "LENGTH")
    ] = None,
    signature: Annotated[
        int | None,
        Ask(
            "Fold a thick booklet in sections of so many sheets.",
            limits=(1, MAX_PAGES // folding.SHEET_PAGES),
        ),
    ] = None,
    page_count: Annotated[
        int | None,
        Ask(
            PAGE_COUNT.help,
            limits=(folding.SHEET_PAGES, MAX_PAGES),
            usual=PAGE_COUNT.usual,
            label=PAGE_COUNT.label,
            group=shop_settings.GROUP,
        ),
    ] = None,
    bleed: shop_settings.Bleed = None,
    trim: shop_settings.Trim = None,
    safe: shop_settings.Safe = None,
    spine: shop_settings.Spine = None,
    black_inside: shop_settings.BlackInside = False,
    previews: shop_settings.Previews = None,
    encoding: Encoding = None,
    house_rules: Annotated[
        Ruleset | FilePath | None,
        replace(
            parameters.HOUSE_RULES,
            usual=f"a zine file's own; for built-in zines, {SEASON}",
            names={**parameters.HOUSE_RULES.names, "": "The zine’s own"},
        ),
    ] = None,
) -> Job:
    """A zine to fold: a campaign, a season, a pocket game, a GM's booklet, or your own."""
    is_rally = file is not None and id_of(file) == RALLY
    is_own = file is not None and not is_rally
    if is_rally:
        source, rules = sources.rally(layout == MINI), _own_rules(house_rules)
    elif file is not None:
        source = sources.read(file, encoding)
        rules = read_rules(house_rules or source.house_rules)
    else:
        rules = read_rules(house_rules or SEASON)
        source = sources.pocket_game() if layout == MINI else sources.season(rules)
    zine_seed = clean_seed(seed or source.seed or new_seed())
    binding = Binding(source, zine_seed, rules, layout == MINI, page_count)
    inward = _length("creep", creep, folding.MAX_CREEP)
    shop = shop_settings.shop_settings(
        source,
        layout == MINI,
        trim=trim,
        safe=safe,
        spine=spine,
        black_inside=black_inside,
        previews=previews,
    )
    past_the_cut = _length("bleed", bleed, cutting.MAX_BLEED)
    imposition = Imposition(
        layout, flip, inward, signature, past_the_cut, trim=shop.trim, safe=shop.safe
    )
    name = f"{RALLY} {zine_seed}" if is_rally else zine_seed
    if is_own:
        name = source.path.stem
    own_files = (source.path, *source.folder.used) if is_own else ()
    return ZineJob(
        source.title,
        f"zine {name} {layout or ''}",
        binding.pages,
        arrange=partial(imposition.arrange, binding),
        binding=binding,
        imposition=imposition,
        shop=shop,
        seed=zine_seed,
        inner_seeds=binding.inner_seeds,
        page_runs=binding.page_runs,
        seed_is_new=not seed and not source.seed,
        sources=(*own_files, *parameters.sources(house_rules)),
        style=source.style,
    )
