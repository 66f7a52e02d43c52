"""A class's name means one thing."""

import ast
from collections import Counter

from commands import ROOT


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text()) for path in (ROOT / "harness").rglob("*.py"))
    counts = Counter(node.name.lstrip("_") for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in counts.items() if count > 1] == []
