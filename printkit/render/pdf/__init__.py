"""The default PDF writer.

writer          pages in, a file out
repeats         what pages have in common
content         marks as a page's operators
seeded_text     the cells of a table that differ from seed to seed
shapes          lines and rectangles
fonts           codes for shaped text, and the font objects behind them
font_files      the font files that those embed
images          pictures
figures         vector figures, each as one form
links           links, as annotations
fields          blanks, ticks and choices as form fields
tagging         boxes in reading order, as tagged content
structure_tree  the tags
xmp             the file's metadata
pdfx            what makes a file for a press PDF/X-4
sides           a page of the file, and where one of ours lies on it
object_streams  many small objects, compressed together
file            ReportLab's objects and their file; no other module touches ReportLab
"""

from printkit.render.pdf.writer import write_pages, write_sheets

__all__ = ["write_pages", "write_sheets"]
