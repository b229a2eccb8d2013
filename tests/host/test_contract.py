"""What both hosts must do, as printkit/host/interface.py states it."""

import random
import zlib
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from printkit.document.assets import FONTS
from tests.art.test_svg import half_clear_png
from tests.document.text.test_fallback import packed
from tests.host.hosts import in_browser

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
ASTRONAUT, FLAG, THUMB, KEYCAP = "👩\u200d🚀", "🇯🇵", "👍🏽", "1\ufe0f\u20e3"


def call(name, *arguments):
    from printkit.host import host

    return getattr(host, name)(*arguments)


def test_each_side_gets_its_own_host(on_host, request):
    def name():
        from printkit.host import host

        return host.__name__

    assert on_host(name) == f"printkit.host.{request.node.callspec.params['on_host']}"


def test_compressed_data_is_a_zlib_stream(on_host):
    data = b"lap after lap " * 1000
    compressed = on_host(call, "compress", data, 3)
    assert len(compressed) < len(data) / 10
    assert zlib.decompress(compressed) == data


def test_work_comes_back_in_order_and_stops_when_it_is_not_wanted(on_host):
    def squares():
        from contextlib import closing

        from printkit.host import host

        started = []

        def square(number):
            started.append(number)
            return number * number

        with closing(host.map_ahead(square, range(1000))) as results:
            first = [next(results) for _ in range(4)]
        return first, len(started), list(host.map_ahead(square, range(3)))

    first, started, whole = on_host(squares)
    assert (first, whole) == ([0, 1, 4, 9], [0, 1, 4])
    assert started < 10


def test_work_aside_gives_its_result_or_its_refusal(on_host):
    def outcomes():
        from functools import partial

        from printkit.errors import PrintkitError, within
        from printkit.host import host

        found = []
        for laps in (3, 30):
            with host.work_aside(partial(within, "Laps", laps, 1, 9)) as result:
                try:
                    found.append(result())
                except PrintkitError as error:
                    found.append(str(error))
        return found

    assert on_host(outcomes) == [3, "Laps cannot be 30. Use a whole number from 1 to 9."]


def test_an_error_in_work_comes_after_the_results_before_it(on_host):
    def shares():
        from printkit.host import host

        found = []
        try:
            for share in host.map_ahead(lambda number: 6 // number, [2, 3, 0, 6]):
                found.append(share)
        except ZeroDivisionError:
            found.append("error")
        return found

    assert on_host(shares) == [3, 2, "error"]


def test_a_write_clears_what_a_killed_run_left_but_not_a_write_under_way(on_host):
    def write():
        from pathlib import Path

        from printkit.output.atomic import NewFiles, replace_file

        with NewFiles() as slow:
            with slow.open(Path("slow")) as file:
                file.write(b"slow")
            Path(".printkit-0123456789ab.tmp").touch()
            Path(".printkit-0123456789ab-1.tmp").touch()
            replace_file(Path("quick"), b"quick")
            slow.put_in_place(Path("slow"))
        return {path.name: path.read_bytes() for path in Path().iterdir()}

    assert on_host(write) == {"slow": b"slow", "quick": b"quick"}


def test_a_fillable_pdf_is_not_replaced(on_host):
    def save_over(fillable):
        import printkit

        printkit.chase().save("a.pdf", fillable=fillable)
        try:
            return printkit.chase().save("a.pdf")[0].name
        except printkit.PrintkitError as error:
            return str(error)

    assert on_host(save_over, False) == "a.pdf"
    assert "may hold a saved game" in on_host(save_over, True)


def test_a_letter_keeps_its_marks_and_an_emoji_its_parts(on_host):
    letters = [ASTRONAUT, FLAG, FLAG, THUMB, KEYCAP, "e\u0301", "ที่", "कि", "\U00020bb7", " "]
    assert on_host(call, "graphemes", "".join(letters)) == letters


@pytest.mark.parametrize(
    ("lang", "pieces"),
    [
        ("en", f"Go |{ASTRONAUT}|{FLAG}|{FLAG}|{THUMB}! |now"),
        ("ja", "「峠」|の|コ|ー|ヒ|ー、|ち|ょ|っ|と。|\U00020bb7|Pod"),
        ("ja-JP", "コ|ー|ス"),
        ("en", "コー|ヒー、|ちょっ|と"),
        ("zh-Hans", "他|说：|“快！”|A|车|（第|一）|赢|了。"),
        ("ko", "경|주 |시|작!"),
        ("th", "รถ|แข่ง|วิ่ง|เร็ว|มาก |Pod |🏁|ภาษา|ไทย"),
        ("he", "שלום, |עולם\n|(12)"),
    ],
)
def test_lines_break_by_the_rules_of_the_script(on_host, lang, pieces):
    text = pieces.replace("|", "")
    places = on_host(call, "line_starts", text, lang)
    assert "|".join(text[start:end] for start, end in pairwise([0, *places])) == pieces


@pytest.mark.parametrize(
    ("line", "right_to_left", "levels"),
    [
        ("ab אב 12\n", False, "000111220"),
        ("אב ab (cd).", True, "11122222221"),
        ("a \u2067אב!\u2069 1", False, "000111000"),
        ("א🏁ב a", False, "11100"),
        ("a \U0001e900\U0001e901 ١٢", False, "0011122"),
    ],
    ids=["numbers", "brackets", "an isolate", "an emoji", "beyond 16 bits"],
)
def test_each_character_has_its_level_of_direction(on_host, line, right_to_left, levels):
    assert on_host(call, "bidi_levels", line, right_to_left) == tuple(map(int, levels))


def test_mixed_texts_break_and_run_alike(pyodide):
    def treated(texts):
        from printkit.host import host

        return [
            (
                host.graphemes(text),
                [list(host.line_starts(text, lang)) for lang in ("en", "ja", "zh")],
                [host.bidi_levels(text, backward) for backward in (False, True)],
            )
            for text in texts
        ]

    parts = [*"峠のっー々、。「」（）！…“”％한,.()/$   ", "Pod", "12", "שלום", "مرحبا", "ภาษา"]
    parts += [ASTRONAUT, FLAG, THUMB, KEYCAP]
    dice = random.Random(1)
    texts = ["".join(dice.choices(parts, k=8)) for _ in range(100)]
    assert in_browser(pyodide, treated, texts) == treated(texts)


def test_a_woff2_font_opens_and_one_cut_short_is_refused(on_host):
    def opened(content):
        from printkit import PrintkitError
        from printkit.document.text.fonts import members, own_font

        try:
            own_font(content, "a.woff2")
        except PrintkitError as error:
            return str(error)
        return members(content)[0].family

    packed("woff2").save(out := BytesIO())
    whole = out.getvalue()
    assert on_host(opened, whole) == "Bars"
    for damaged in (whole[:-40], whole[:-60] + bytes(60)):
        assert "is damaged" in on_host(opened, damaged)


def drawn(on_host, body, size='width="1in" height="48"', fonts=(), lang="en"):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'
    png = on_host(call, "draw_svg", svg, list(fonts), [lang])
    return png and Image.open(BytesIO(png))


def test_an_svg_is_drawn_at_its_own_size_and_in_the_language(on_host):
    body = '<rect width="40" height="40" fill="red" systemLanguage="de"/>'
    picture = drawn(on_host, body, lang="de")
    assert picture.size == (96, 48)
    assert [picture.getpixel((x, 20)) for x in (20, 60)] == [RED, CLEAR]
    assert not drawn(on_host, body).getbbox()


def test_an_svgs_text_has_only_the_fonts_given(on_host):
    body = '<text y="40" font-size="40" font-family="IBM Plex Mono">HHH</text>'
    font = (FONTS / "IBMPlexMono-Regular.ttf").read_bytes()
    assert drawn(on_host, body, fonts=[font]).getbbox() == pytest.approx((2, 12, 70, 40), abs=1)
    assert not drawn(on_host, body).getbbox()
    assert not drawn(on_host, body.replace("IBM Plex Mono", "DejaVu Sans, Arial")).getbbox()


BITMAP = f'<image x="90" width="6" height="6" href="{half_clear_png()}"/>'


@pytest.mark.parametrize("bitmap", ["", BITMAP], ids=["no bitmap", "a bitmap"])
def test_an_svg_has_arrowheads_origins_and_ems(on_host, bitmap):
    arrow = '<marker id="m" overflow="visible"><circle r="5" fill="context-stroke"/></marker>'
    arrow += '<path d="M0 9h9" stroke="red" marker-end="url(#m)" transform="scale(1 -1)" '
    arrow += 'transform-origin="center"/><rect x="40" width="1em" height="9" fill="red"/>'
    picture = drawn(on_host, arrow + bitmap)
    assert [picture.getpixel(point) for point in ((11, 41), (55, 4))] == [RED, RED]
    assert picture.getpixel((93, 1)) == (RED if bitmap else CLEAR)


def test_an_svg_may_have_a_faint_group_far_off_its_page(on_host):
    far = '<g opacity=".5"><rect x="900" width="9" height="9"/><circle cx="900" r="9"/></g>'
    assert not drawn(on_host, far).getbbox()


def test_an_svg_that_fails_does_not_spoil_the_next(on_host):
    assert drawn(on_host, "", 'width="0" height="0"') is None
    assert drawn(on_host, "").size == (96, 48)


@pytest.mark.parametrize(
    ("pilot", "options", "message"),
    [
        ("峠", {}, "No font here has '峠' (U+5CE0 CJK UNIFIED IDEOGRAPH-5CE0). A web page cannot"),
        ("Ana", {"engine": "weasyprint"}, "A PDF with engine='weasyprint' cannot be made in a"),
        ("Ana", {"css": "a.css"}, "A PDF with css cannot be made in a browser."),
    ],
)
def test_a_browser_refuses_what_needs_a_computer(pyodide, pilot, options, message):
    def refusal(pilot, options):
        from pathlib import Path

        import printkit

        Path("a.css").write_text("h1 { color: red }")
        try:
            printkit.ledger(garage=printkit.Garage(pilot)).render(**options)
        except printkit.PrintkitError as error:
            return str(error)

    assert in_browser(pyodide, refusal, pilot, options).startswith(message)
