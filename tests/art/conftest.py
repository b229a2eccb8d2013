import pytest

from tests.art.seeing import PAPER


@pytest.fixture(params=["reportlab", "weasyprint", "chromium"])
def print_with(request):
    """Makes a printable's PDF in each way that there is."""

    def make(printable, paper=PAPER, **options):
        if request.param == "chromium":
            page = request.getfixturevalue("visit")(printable, paper=paper, **options)
            # Cards for A4 would take Chromium's usual Letter, to keep their size on it.
            return page.pdf(prefer_css_page_size=True, format="A4")
        if request.param == "weasyprint":
            request.getfixturevalue("pango")
        return printable.render(paper=paper, engine=request.param, **options)

    return make
