"""The quick reader of printkit's own catalogs agrees with Babel."""

from printkit.words import TEMPLATE
from printkit.words.catalogs import printed_sentences
from tests.words import extract


def test_every_sentence_of_the_template_is_found():
    assert printed_sentences() == set(extract.translations_in(TEMPLATE))
