"""Writes a scoresheet as sheet.html, in the form that printkit itself hands to WeasyPrint.

Saved HTML refers to repeated figures in a way that WeasyPrint cannot follow. This has each in full,
and its fonts in files beside it: weasy_data.py COURSE.
"""

import sys
from pathlib import Path

from printkit import scoresheet
from printkit.api.options import styling
from printkit.document.pages import Document
from printkit.document.sizes import PAPERS, Frame
from printkit.document.theme import DEFAULT
from printkit.render.html.writer import HtmlWriter

job = scoresheet(sys.argv[1]).job
frame = Frame.of(PAPERS["a4"], DEFAULT)
document = Document(
    DEFAULT.words.of(job.title), frame.size, lambda: job.pages(frame), theme=DEFAULT
)
writer = HtmlWriter(DEFAULT, styling({}), for_pdf=True)
html = writer.write(document, document.pages(), None)
for number, (url, data) in enumerate(writer.font_files.items()):
    file = Path(f"font{number}.ttf")
    file.write_bytes(data)
    html = html.replace(url, file.name)
Path("sheet.html").write_text(html, encoding="utf-8")
