"""Users' and frameworks' words in the Markdown that opconform writes."""

import re

import pytest
from markdown_it import MarkdownIt

from opconform.report.text import bug_report, markdown

WORDS = [
    "ask @someone or @org/team",
    "@_someone",
    "see #1, owner/repo#22 and GH-3",
    "merge request !4 of milestone %5",
    "# a heading",
    "- an item",
    "1. an item",
    "---",
    r"\@someone \#1 `@a` <b>*x*</b> [l](u) :tada:",
]


@pytest.mark.parametrize("words", WORDS)
@pytest.mark.parametrize("escape", [markdown.text, bug_report.TEMPLATES.filters["prose"]])
def test_words_read_as_they_were_and_mention_nobody(escape, words):
    """A tracker looks for mentions in the text that is left once the escapes are undone."""
    opening, inline, _ = MarkdownIt().parse(escape(words))
    assert opening.type == "paragraph_open"
    texts = [token.content for token in inline.children if token.content != "<!-- -->"]
    assert "".join(texts) == words
    assert not any(re.search(r"[@#!%:]\w|GH-\d", text) for text in texts)
