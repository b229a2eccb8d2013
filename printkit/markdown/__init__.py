"""Markdown, as people write it in Obsidian, on GitHub and in the Homebrewery, as blocks.

comments       takes out front matter and comments
syntax         the parser, with what those programs add to CommonMark
tags           the HTML tags that are understood
homebrewery    where its double braces open and close
pasted         pictures whose data stands in the text
inline         a paragraph's text as spans
emphasis       a short text with bold, italic and line breaks alone
blanks         places to write, tick and draw, with their keys
pictures       a picture's file, size, side and caption
list_items     bullets, numbers and boxes to tick
story_builder  the parsed blocks as a story's elements
reader         the text as a `Story`, or all that is wrong with it
story          what a story is made of, before it has a page
rewriting      a story with its references numbered, or its text centered
composing      those elements as blocks of one width, with `tables`, `code`, `illustrations`,
               `form_lines` and `brackets`
"""

from printkit.markdown.reader import read
from printkit.markdown.rewriting import centered, references_in, with_page_numbers

__all__ = ["centered", "read", "references_in", "with_page_numbers"]
