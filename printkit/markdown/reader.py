"""Reads Markdown into a Story, or reports all that is wrong with it, line by line."""

import re
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from printkit.declare.records import Problems
from printkit.document import theme
from printkit.document.layout.blocks import Span, Text
from printkit.document.layout.splitting import Break
from printkit.document.text.quotes import Quotes, curled
from printkit.errors import PrintkitError, note
from printkit.inputs.folder import Folder
from printkit.inputs.zine_keys import MAX_PAGES
from printkit.markdown import comments, syntax
from printkit.markdown.pictures import Pictures
from printkit.markdown.story import Spans, Story
from printkit.markdown.story_builder import StoryBuilder

MAX_CHARACTERS = 2_000_000
MAX_LINES = 60_000


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES:
        raise PrintkitError(
            f"The text has over {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines, which is "
            f"too long for a zine of {MAX_PAGES} pages.",
            "Split it into two zines.",
        )


def _story(title: str, text: str, pictures: Pictures, problems: Problems, quotes: Quotes) -> Story:
    source = comments.visible(text)
    builder = StoryBuilder(source, pictures, problems)
    builder.check_characters()
    nodes = SyntaxTreeNode(syntax.tokens(source.text, quotes)).children
    notes = nodes.pop().children if nodes and nodes[-1].type == "footnote_block" else []
    elements = builder.elements(nodes, theme.PROSE)
    title_spans: Spans = (Span(title, theme.DISPLAY),) if title else ()
    is_centered = False
    if elements and isinstance(first := elements[0], Text) and first.style.level:
        heading = tuple(span for span in first.content if isinstance(span, Span))
        says_the_same = "".join(span.text for span in heading) == curled(title, quotes)
        if not first.marker and (not title or says_the_same):
            title_spans, elements = heading, elements[1:]
            is_centered = first.align == "center"
    return Story(title_spans, elements, builder.footnotes(notes), is_centered)


def read(title: str, text: str, file: Path | None, folder: Folder, quotes: Quotes) -> Story:
    """The story in a Markdown text. Its title is the one given, or else the opening heading."""
    if not title and not text.strip():
        raise PrintkitError("There is no text.", "Write some, or remove this page.")
    text = re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff")
    problems = Problems(file or Path())
    story = Story((), (), ())
    with problems.at(""):
        pictures = Pictures(folder, file and file.parent)
        text = pictures.pasted.taken_from(text)
        _check_length(text)
        try:
            story = _story(title, text, pictures, problems, quotes)
        except RecursionError:
            raise PrintkitError(
                "Bold or italics are nested too deeply.", "Take out the long runs of * or _."
            ) from None
    problems.report()
    if not story.title and all(isinstance(each, Break) for each in story.elements):
        note("A text holds only Markdown that prints nothing, so its page is empty.")
    return story
