"""The whole kit: every ready-made printable as PDF and HTML, and a gallery of them."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import Annotated, NamedTuple, Unpack

from printkit.api.options import Options, checked, given_margin, paper_name, styling
from printkit.api.printable import Printable, style_files
from printkit.api.themes import chosen_theme
from printkit.declare.parameters import Ask, FilePath
from printkit.declare.type_checks import check_type
from printkit.errors import PrintkitError, note
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.stream import clean_seed
from printkit.output.names import DEFAULT_FOLDER
from printkit.output.staging import Staging
from printkit.printables import credits, parts, registry, rules
from printkit.printables.declaration import Kit, Sample, Shelf
from printkit.printables.scrib_doon.parameters import HouseRules, OneGarage, each_garage
from printkit.printables.zine.featured_games import GAME_ON_SHELF, GAMES
from printkit.printables.zine.zine import SEASON_SAMPLE
from printkit.render import seal
from printkit.words import ENGLISH

SEED = "FIRST-RACE"
_INDEX = "index.html"
_THUMBNAIL_DPI = 60
_SHOWCASE_DPI = 80


class _Entry(NamedTuple):
    name: str
    title: str
    game: str
    drawn: Future[bytes]

    @property
    def thumbnail(self) -> bytes:
        return self.drawn.result()


def _contents(kit: Kit) -> dict[str, list[Sample]]:
    """The kit's files, by heading."""
    shelves: dict[Shelf, list[Sample]] = {shelf: [] for shelf in Shelf}
    for name, declaration in registry.all_declared().items():
        usual = GAME_ON_SHELF.get(declaration.shelf, "")
        shelves[declaration.shelf] += [
            sample._replace(game=sample.game or usual) for sample in declaration.in_kit(name, kit)
        ]
    return {shelf.value: samples for shelf, samples in shelves.items()}


def _showcase(booklet: bytes) -> dict[str, bytes]:
    """The season's covers and its map, from the booklet's outer sheet."""
    from PIL import Image

    from printkit.render.png import pages

    with closing(pages.all_pages(booklet, _SHOWCASE_DPI, mono=False)) as sides:
        covers, inside = next(sides), next(sides)
    # The other half may be a page of the key.
    with Image.open(BytesIO(inside)) as side:
        side.crop((0, 0, side.width // 2, side.height)).save(season_map := BytesIO(), "PNG")
    return {"The season’s covers": covers, "The map of the season": season_map.getvalue()}


def _gallery(
    groups: dict[str, list[_Entry]], showcase: dict[str, bytes], seed: str, options: Options
) -> bytes:
    from printkit.render.html.writer import HtmlWriter

    theme = chosen_theme(options)
    sources = map(theme.words, (credits.BLOG_IN_FULL, credits.D6_IN_FULL, credits.UNOFFICIAL))
    credit = " ".join((*sources, credits.of_fonts(theme.words, credits.BUNDLED_FONTS)))
    pieces = HtmlWriter(theme, styling(options)).render(
        _INDEX,
        groups={heading: entries for heading, entries in groups.items() if entries},
        games={game: rules.GAMES[game] for game in GAMES},
        showcase=showcase,
        seed=seed,
        paper=paper_name(options).title(),
        credit=credit,
    )
    return "".join(pieces).encode()


def _rendered(printable: Printable, title: str, options: Options) -> tuple[bytes, bytes] | None:
    """Its PDF and HTML. One that does not fit inside the margin is no reason to lose the others."""
    for_html = options.copy()
    for_html.pop("engine", None)
    try:
        return printable.render("pdf", **options), printable.render("html", **for_html)
    except PrintkitError as error:
        if any(problem.field != "margin" for problem in error.problems):
            raise
        note(f"The kit leaves out “{title}”, which does not fit inside so wide a margin.")
        return None


def kit(
    folder: Annotated[FilePath, Ask("The folder.", "DIR", option="output")] = DEFAULT_FOLDER,
    *,
    seed: Annotated[str, Ask("For the solo races and zines.", "TEXT", parse=clean_seed)] = SEED,
    garage: OneGarage = STOCK,
    house_rules: HouseRules = None,
    **options: Unpack[Options],
) -> list[Path]:
    """Write the kit into a folder. Returns the paths, with the gallery, index.html, last."""
    from printkit.render.png import pages

    for name, value in {"folder": folder, "garage": garage, "house_rules": house_rules}.items():
        check_type(name, value, kit.__annotations__[name])
    folder, seed, options = Path(folder), clean_seed(seed), checked(options, "pdf")
    # A mistyped margin is refused here, so that it is not taken for a wide one.
    given_margin(options)
    (garage,) = each_garage(garage, house_rules)
    contents = _contents(Kit(seed, garage))
    names = [sample.name for samples in contents.values() for sample in samples]
    groups: dict[str, list[_Entry]] = {heading: [] for heading in contents}
    showcase: dict[str, bytes] = {}
    staging = Staging(sources=style_files(options), force=options.get("force", False))
    # PDFium draws one file's picture while Python makes the next file.
    with staging, ThreadPoolExecutor(1) as drawing:
        staging.check([folder / _INDEX])
        staging.check(folder / f"{name}.{format}" for name in names for format in ("pdf", "html"))
        for heading, samples in contents.items():
            for name, caption, job, game in samples:
                title = ENGLISH.of(caption)
                if not (both := _rendered(Printable(job), title, options)):
                    continue
                pdf, html = both
                with staging.open(folder / f"{name}.pdf") as file:
                    file.write(pdf)
                with staging.open(folder / f"{name}.html") as file:
                    file.write(html)
                thumbnail = drawing.submit(pages.first_page, pdf, _THUMBNAIL_DPI)
                groups[heading].append(_Entry(name, parts.curled(title), game, thumbnail))
                if name == SEASON_SAMPLE:
                    showcase = _showcase(pdf)
        with staging.open(folder / _INDEX) as file:
            file.write(_gallery(groups, showcase, seed, options))
            seal.add(file, "html")
    return staging.paths
