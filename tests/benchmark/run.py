"""Times printkit as whole processes, and prints Markdown tables. docs/benchmark.md has the method.

pip install ".[benchmark]"
python tests/benchmark/run.py [--only PART] [--rounds N]
"""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import NamedTuple

import growth_samples
import samples

import printkit
from printkit.words import EDITIONS

HERE = Path(__file__).resolve().parent
FONTS = HERE.parent.parent / "fonts"
PRINTKIT = str(Path(sys.executable).with_name("printkit"))
COURSE = "ord-mantel-opening"
SCORESHEET_COURSE = "tibana-speedway"
# A job of a fifth of a second is noisy, and so gets this many times the rounds.
MORE_FOR_SHORT_JOBS = 3
WEASYPRINT = "import weasyprint; weasyprint.HTML('sheet.html').write_pdf('weasy.pdf')"
ONE_LINE = f"""
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.platypus import Paragraph, SimpleDocTemplate
pdfmetrics.registerFont(ttfonts.TTFont("Plex", {str(FONTS / "IBMPlexSans-Regular.ttf")!r}))
SimpleDocTemplate("line.pdf").build([Paragraph("One line", ParagraphStyle("p", fontName="Plex"))])
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def measure(command, by_processor=False):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime if by_processor else time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"Failed: {command}")
    units_in_a_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(seconds, usage.ru_maxrss / units_in_a_megabyte)


def compare(rounds, *commands):
    """Each command's median, taken in turns so that a busy moment hits them alike."""
    runs = [[measure(command) for command in commands] for _ in range(rounds)]
    medians = []
    for costs in zip(*runs, strict=True):
        seconds, megabytes = zip(*costs, strict=True)
        medians.append(Cost(median(seconds), median(megabytes)))
    return medians


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*cells):
    row(*cells)
    print("|---" * len(cells) + "|")


def python(*arguments):
    return [sys.executable, *map(str, arguments)]


def ours(line):
    # Without --force a second round would refuse to replace the first's fillable file.
    return [PRINTKIT, *line.split(), "--force"]


def solo(count):
    return f"solo {COURSE} --seed BENCH --count {count}"


def typst(tagged):
    options = f"font_paths=[{str(FONTS)!r}], ignore_system_fonts=True, pdf_tags={tagged}"
    return python("-c", f"import typst; typst.compile('solo.typ', output='typst.pdf', {options})")


def beside(job, cost, peer, theirs):
    time_ratio = f"{theirs.seconds / cost.seconds:.2f}"
    row(job, cost, f"{peer}: {theirs}", time_ratio, f"{theirs.megabytes / cost.megabytes:.1f}")


def peers(settings):
    print(f"typst {version('typst')}\n")
    head("Job", "printkit", "Peer", "Peer's time ÷ ours", "Peer's memory ÷ ours")
    shutil.copy(HERE / "solo.typ", ".")
    for count in (1, 99, 1000):
        # In a process of its own: a child's peak memory starts from its parent's.
        subprocess.run(python(HERE / "typst_data.py", COURSE, count), check=True)
        cost, theirs = compare(settings.rounds, ours(f"{solo(count)} -o solo.pdf"), typst(False))
        beside(f"Solo sheets: {count:,}", cost, "Typst", theirs)
    tagged = ours(f"{solo(count)} --tagged -o tagged.pdf")
    cost, theirs = compare(settings.rounds, tagged, typst(True))
    beside(f"Tagged solo sheets: {count:,}", cost, "Typst with tags", theirs)

    subprocess.run(python(HERE / "weasy_data.py", SCORESHEET_COURSE), check=True)
    cost, weasy, line = compare(
        MORE_FOR_SHORT_JOBS * settings.rounds,
        ours(f"scoresheet {SCORESHEET_COURSE} -o sheet.pdf"),
        python("-c", WEASYPRINT),
        python("-c", ONE_LINE),
    )
    beside("One scoresheet", cost, "WeasyPrint", weasy)
    beside("One scoresheet", cost, "One line by Platypus", line)
    size, with_tags = (Path(name).stat().st_size / count for name in ("solo.pdf", "tagged.pdf"))
    print(f"\n{count:,} sheets take {size:,.0f} bytes a page, and {with_tags:,.0f} with tags.")


def forms(settings):
    head("Solo sheets", "Plain", "Tagged", "÷ plain", "Fillable", "÷ plain")
    for count in (20, 99):
        lines = (f"{solo(count)} {option} -o solo.pdf" for option in ("", "--tagged", "--fillable"))
        plain, *others = compare(settings.rounds, *map(ours, lines))
        cells = [count, plain]
        for cost in others:
            cells += [cost, f"{cost.seconds / plain.seconds:.1f}"]
        row(*cells)


def rallies(settings):
    head("99 sheets", "Solo", "Rally", "÷ solo")
    for course in (SCORESHEET_COURSE, COURSE, "kestars-folly"):
        lines = (
            f"{kind} {course} --seed BENCH --count 99 -o race.pdf" for kind in ("solo", "rally")
        )
        classic, rally = compare(settings.rounds, *map(ours, lines))
        row(course, classic, rally, f"{rally.seconds / classic.seconds:.1f}")


def html(settings):
    head("Job", "PDF", "HTML", "÷ PDF")
    lines = {
        "One solo sheet": solo(1),
        "One scoresheet": f"scoresheet {SCORESHEET_COURSE}",
        "990 solo sheets": solo(990),
        "990 scoresheets": f"scoresheet {SCORESHEET_COURSE} --players players990.csv",
        "99 rallies": "rally ord-mantel --seed BENCH --count 99",
        "A race log of 200 riders by 50 segments": "racelog track50.csv --riders riders.csv",
    }
    for job, line in lines.items():
        rounds = settings.rounds * (MORE_FOR_SHORT_JOBS if job.startswith("One") else 1)
        pdf, page = compare(rounds, *(ours(f"{line} -o job.{kind}") for kind in ("pdf", "html")))
        row(job, pdf, page, f"{page.seconds / pdf.seconds:.2f}")


def editions(settings):
    others = [tag for tag in EDITIONS if tag != "en"]
    head("Job", "English", *(f"{tag} ÷ English" for tag in others))
    lines = {
        "One scoresheet": f"scoresheet {SCORESHEET_COURSE}",
        "99 rallies": f"rally {SCORESHEET_COURSE} --seed BENCH --count 99",
        "The campaign": "zine rally --seed BENCH",
    }
    for job, line in lines.items():
        commands = (ours(f"{line} --lang {tag} -o job.pdf") for tag in ("en", *others))
        english, *costs = compare(MORE_FOR_SHORT_JOBS * settings.rounds, *commands)
        row(job, english, *(f"{cost.seconds / english.seconds:.2f}" for cost in costs))


def languages(settings):
    """Needs fonts for Chinese, Japanese and Korean, such as Noto Sans CJK."""
    head(f"A zine of {samples.LETTERS:,} letters", "Language", "Takes", "÷ English")
    tags = samples.write_text_zines()
    for kind in ("pdf", "html"):
        lines = (f"zine {tag}.toml --lang {tag} --words en -o text.{kind}" for tag in tags)
        costs = compare(settings.rounds, *map(ours, lines))
        for tag, cost in zip(tags, costs, strict=True):
            row(kind.upper(), tag, cost, f"{cost.seconds / costs[0].seconds:.2f}")


def opening(settings):
    import first_tap

    head("Solo sheets", "Until the first adds up a tap", "Until all are there")
    paths = {count: Path(f"solo{count}.html") for count in (10, 1000)}
    for count, path in paths.items():
        measure(ours(f"{solo(count)} -o {path}"))
    runs = first_tap.timings(paths.values(), settings.rounds)
    for count, times in zip(paths, zip(*runs, strict=True), strict=True):
        row(f"{count:,}", *(f"{median(each):.2f} s" for each in zip(*times, strict=True)))


def sizes(settings):
    """PNGs, and the largest jobs."""
    segments = max(samples.SEGMENTS)
    lines = {
        "99 scoresheets as PNG": (
            f"scoresheet {SCORESHEET_COURSE} --players players99.csv -o png/score.png"
        ),
        "99 solo sheets as PNG": f"{solo(99)} -o png/solo.png",
        "10,000 solo sheets": f"{solo(10_000)} -o solo.pdf",
        f"A race log of {samples.RIDERS} riders by {segments} segments": (
            f"racelog track{segments}.csv --riders riders.csv -o log.pdf"
        ),
    }
    head("Job", "printkit")
    for job, line in lines.items():
        row(job, *compare(settings.rounds, ours(line)))


def kit(settings):
    head("One scoresheet", "`kit`", "÷ scoresheet")
    sheet, whole = compare(
        settings.rounds, ours(f"scoresheet {SCORESHEET_COURSE} -o sheet.pdf"), [PRINTKIT, "kit"]
    )
    row(sheet, whole, f"{whole.seconds / sheet.seconds:.0f}")


def width(settings):
    head("Command", "PDF", "HTML", "PNG", "PDF from Python", "Peak")
    for line, call in samples.jobs():
        commands = [ours(f"{line} -o {kind}/job.{kind}") for kind in ("pdf", "html", "png")]
        commands.append(python("-c", f"import printkit as p; p.{call}.save('job.pdf')"))
        costs = compare(1, *commands)
        peak = max(cost.megabytes for cost in costs)
        row(f"`{line}`", *(f"{cost.seconds:.2f}" for cost in costs), f"{peak:.0f} MB")
        # Or the next job would be timed checking and removing this one's pictures.
        shutil.rmtree("png")


def growth(settings):
    head("Job", "Sizes", "Usual", "Tenfold", "÷ usual")
    for (job, size, line), (_, larger, long_line) in zip(
        growth_samples.jobs(1), growth_samples.jobs(10), strict=True
    ):
        usual, tenfold = (
            min(measure(ours(each), by_processor=True) for _ in range(settings.rounds))
            for each in (line, long_line)
        )
        row(job, f"{size:,}; {larger:,}", usual, tenfold, f"{tenfold.seconds / usual.seconds:.1f}")


def studio(settings):
    # Only this part, the next and `opening` need Playwright and Chromium.
    import live

    head("Job", "Change", "Median", "Slowest")
    for job, change, seconds in live.timings(PRINTKIT, MORE_FOR_SHORT_JOBS * settings.rounds):
        row(job, change, *(f"{1000 * each:,.0f} ms" for each in (median(seconds), max(seconds))))


def browser(settings):
    import in_browser

    with in_browser.served() as server:
        first_visit(*in_browser.first_visits(server, settings.rounds))
        print()
        head("Job", "Change", "Browser edition", "Desktop studio", "÷ desktop")
        rounds = MORE_FOR_SHORT_JOBS * settings.rounds
        for job, change, *times in in_browser.changes(server, PRINTKIT, rounds):
            site, desktop = map(median, times)
            shown = (f"{1000 * each:,.0f} ms" for each in (site, desktop))
            row(job, change, *shown, f"{site / desktop:.1f}")


def first_visit(*series):
    size, seconds, bare = map(median, series)
    head("Transfer to the first preview", "Its time", "Booting a bare Pyodide", "÷ bare")
    row(f"{size / 1e6:.1f} MB", f"{seconds:.2f} s", f"{bare:.2f} s", f"{seconds / bare:.2f}")


def main():
    commands = peers, forms, rallies, html, editions, languages, sizes, kit, width, growth
    parts = {part.__name__: part for part in (*commands, opening, studio, browser)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--rounds", type=int, default=3)
    settings = parser.parse_args()

    # An installed package runs compiled, even where Python is told to write no bytecode.
    compileall.compile_dir(Path(printkit.__file__).parent, quiet=1)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    versions = ", ".join(f"{name} {version(name)}" for name in ("reportlab", "weasyprint"))
    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, {versions}")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        samples.write_inputs()
        for name in [settings.only] if settings.only else parts:
            print()
            parts[name](settings)


if __name__ == "__main__":
    main()
