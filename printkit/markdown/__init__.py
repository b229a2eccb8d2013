"""Markdown, as people write it in Obsidian, on GitHub and in the Homebrewery, as pages.

hidden     takes out front matter and comments
syntax     the parser, with what those programs add to CommonMark
tags       the HTML tags that are understood
pasted     pictures whose data stands in the text
inline     a paragraph's words as spans
pictures   a picture's file, size, side and caption
walker     the parsed blocks as a story's elements
reader     the text as a `Story`, or all that is wrong with it
story      what a story is made of, before it has a page
composing  those elements as blocks of one width, with `tables`, `code` and `illustrations`
paging     the blocks in columns and on pages, over their footnotes
"""

from printkit.markdown.paging import pages
from printkit.markdown.reader import read

__all__ = ["pages", "read"]
