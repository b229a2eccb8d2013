"""Says what is on each of a zine's pages, with no file written."""

from typing import Unpack

from printkit.api.documents import document_of
from printkit.api.options import Options, checked
from printkit.api.printable import Printable
from printkit.declare.type_checks import check_type
from printkit.document.jobs import PageRun


def page_list(zine: Printable, **options: Unpack[Options]) -> list[PageRun]:
    """The pages that each entry of your zine file takes in a PDF, and those that are added."""
    check_type("zine", zine, Printable)
    document_of(zine.job, "pdf", checked(options, "pdf"))
    return list(zine.job.page_runs())
