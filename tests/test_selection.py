"""What a word of --case selects."""

import pytest

from opconform.selection import Selection, matching_ids
from opconform.spec.suite import load

IDS = {
    "plain": "f/float32/ordinary/3",
    "longer shape": "f/float32/ordinary/3x4",
    "with parameter": "f/float32/ordinary/3/axis=1",
    "longer parameter": "f/float32/ordinary/3/axis=10",
    "more parameters": "f/float32/ordinary/3/axis=1+keepdims=true",
    "mixed": "f/float32+float64/ordinary/3",
}


@pytest.mark.parametrize(
    ("word", "selected"),
    [
        ("f/float32/ordinary/3", {"plain"}),
        ("f/float32/ordinary/3/axis=1", {"with parameter"}),
        ("f/float32/ordinary/3/", {"plain", "with parameter", "longer parameter", "more parameters"}),
        ("f/float32/ordinary/3x", {"longer shape"}),
        ("f/float32", IDS.keys() - {"mixed"}),
        ("f/float3", IDS.keys()),
    ],
)
def test_a_whole_id_selects_one_case_and_a_prefix_many(word, selected):
    assert matching_ids([word], set(IDS.values())) == {IDS[name] for name in selected}


def test_each_id_of_a_bundled_operator_selects_only_itself():
    cases = Selection(profile="smoke").generate(load().specs["pdist"], ("float32",))
    assert any(other.id.startswith(f"{case.id}/") for case in cases for other in cases)
    assert all(Selection(cases=(case.id,)).among(cases) == [case] for case in cases)
