"""Changes all of a story at once: numbers its references to pages, or centers its text."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from printkit.document import links
from printkit.document.layout.blocks import Span, Text
from printkit.markdown.story import FormLine, Story, StoryElement


def _with_spans(part: Any, change: Callable[[Span], Span]) -> Any:
    """Any part of a story, with each span in it changed."""
    if isinstance(part, Span):
        return change(part)
    if isinstance(part, Text):
        return replace(part, content=_with_spans(part.content, change))
    if not isinstance(part, tuple | list):
        return part
    changed = [_with_spans(each, change) for each in part]
    return part._make(changed) if hasattr(part, "_make") else type(part)(changed)


def with_page_numbers(story: Story, page_of: Callable[[str], int]) -> Story:
    """The story with each reference as its page's number, which is a link to that page."""

    def numbered(span: Span) -> Span:
        if span.link != links.REFERENCE:
            return span
        number = page_of(span.text)
        return span._replace(text=str(number), link=links.to_page(number))

    changed: Story = _with_spans(story, numbered)
    return changed


def references_in(story: Story) -> list[str]:
    """The names of the pages that it refers to."""
    names = []

    def noted(span: Span) -> Span:
        if span.link == links.REFERENCE:
            names.append(span.text)
        return span

    _with_spans(story, noted)
    return names


def _centered(element: StoryElement) -> StoryElement:
    if isinstance(element, FormLine) and not element.like.marker and not element.hangs:
        return element._replace(like=replace(element.like, align="center"))
    if isinstance(element, Text) and not element.marker:
        return replace(element, align="center")
    return element


def in_the_middle(elements: Iterable[StoryElement]) -> list[StoryElement]:
    """The elements with their headings and paragraphs centered. Lists keep to their markers."""
    return [_centered(each) for each in elements]


def centered(story: Story) -> Story:
    return story._replace(elements=in_the_middle(story.elements), is_centered=True)
