import pytest

from tests.art.seeing import PAPER


@pytest.fixture(params=["reportlab", "weasyprint", "chromium"])
def print_with(request):
    """Makes a printable's PDF in each way that there is."""

    def make(printable, paper=PAPER, **options):
        if request.param == "chromium":
            page = request.getfixturevalue("visit")(printable, paper=paper, **options)
            return page.pdf(prefer_css_page_size=True)
        if request.param == "weasyprint":
            request.getfixturevalue("pango")
        return printable.render(paper=paper, engine=request.param, **options)

    return make
