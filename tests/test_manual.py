"""The manual's links lead somewhere, and its commands have the options that it gives them."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt

from commands import ROOT
from opconform.cli import app

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands


def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text())
    return [token for block in blocks for token in (block, *(block.children or ()))]


def anchors(page):
    """As GitHub names headings: in lower case, without punctuation, and numbered where they repeat."""
    found, seen = set(), Counter()
    every = tokens(page)
    for heading in (every[at + 1] for at, token in enumerate(every) if token.type == "heading_open"):
        text = "".join(child.content for child in heading.children)
        name = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
        found.add(f"{name}-{seen[name]}" if seen[name] else name)
        seen[name] += 1
    return found


def broken_links(page):
    for link in filter(None, (token.attrGet("href") or token.attrGet("src") for token in tokens(page))):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        if not target.exists() or (url.fragment and target.suffix == ".md" and url.fragment not in anchors(target)):
            yield link


def unknown_options(page):
    code = "\n".join(token.content for token in tokens(page) if token.type in ("fence", "code_block", "code_inline"))
    for name, rest in re.findall(r"\bopconform ([a-z]+)(.*)", code.replace("\\\n", " ")):
        if name in COMMANDS:
            known = {"--help", *(option for param in COMMANDS[name].params for option in param.opts)}
            own_words = re.split(r" (?:--|[#|;]|&&|\|\|) ", rest)[0]
            yield from (f"{name} {word}" for word in re.findall(r" (--[a-z-]+)", own_words) if word not in known)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_what_exists(page):
    assert list(broken_links(page)) == []
    assert list(unknown_options(page)) == []


def test_mistakes_in_a_page_are_seen(tmp_path):
    (tmp_path / "other.md").write_text("# One `@name`, two\n\n```sh\n# Comment\n```\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n\n[a](#top) [b](other.md#one-name-two) [c](#gone) ![d](gone.png)\n\n"
        "| x |\n|---|\n| [e](other.md#comment) |\n\n"
        "`opconform run --op exp --ops log` and `opconform capture --out x -- train.py --epochs 1`\n"
    )
    assert list(broken_links(page)) == ["#gone", "gone.png", "other.md#comment"]
    assert list(unknown_options(page)) == ["run --ops"]
