"""The quick reader of the catalog's template agrees with Babel."""

from babel.messages.pofile import read_po

from printkit.words import TEMPLATE
from printkit.words.phrases import Source
from printkit.words.template import printed_sentences


def test_every_sentence_of_the_template_is_found():
    with TEMPLATE.open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    assert printed_sentences() == {
        Source(*(entry.id if entry.pluralizable else [entry.id]), context=entry.context or "")
        for entry in entries
    }
