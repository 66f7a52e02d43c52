import pytest

from opconform.programs.generation.builder import DTYPES
from opconform.programs.generation.generator import Generator, dtype_of
from opconform.programs.ids import ProgramId
from opconform.programs.program import SpecProgram
from opconform.programs.reference.evaluation import Evaluation
from written_programs import specs


@pytest.fixture(scope="module")
def programs():
    return [Generator(specs()).generate(0, number, dtype_of(0, number, list(DTYPES))) for number in range(150)]


def test_a_program_follows_from_its_id(programs):
    named = ProgramId(0, 7, dtype_of(0, 7, list(DTYPES)))
    assert Generator(specs()).generate(*ProgramId.parse(str(named))).as_json() == programs[7].as_json()
    assert Generator(specs()).generate(*named._replace(seed=1)).as_json() != programs[7].as_json()


def test_each_is_valid_and_survives_json(programs):
    for program in programs:
        read = SpecProgram.model_validate_json(program.as_json())
        assert repr(read.calls) == repr(program.calls)
        evaluation = Evaluation.of(read, specs())
        assert len(program.calls) > 1
        assert not all(evaluation[name].undecided.all() for name in program.outputs)


def test_they_mix_every_sort_of_call_and_input(programs):
    calls, inputs = [c for each in programs for c in each.calls], [x for each in programs for x in each.inputs]
    wanted = {"add", "sum", "cumulative_sum", "astype", "full", "permute_dims", "concat", "matmul", "softmax", "conv2d"}
    assert wanted <= {call.op for call in calls}
    assert any("scatter" in call.op for call in calls)
    assert {call.result[0] for call in calls if call.writes} == {"x", "v"}
    assert {each.dtype for each in inputs} == set(DTYPES)
    assert {each.layout for each in inputs} == {"", "transposed", "channels_last", "stepped", "expanded"}
    assert max(each.size for each in inputs) > 16384


@pytest.mark.parametrize("op", ["argmin", "copy_", "layer_norm", "cholesky", "polygamma", "bucketize"])
def test_any_operator_can_be_asked_for(op):
    assert all(op in Generator(specs()).generate(0, number, "float32", op).operators for number in range(2))


@pytest.mark.parametrize("text", ['"name":"import os"', '"name":"x0","shape":[100000,100000]'])
def test_a_stored_program_is_only_data(text):
    stored = f'{{"inputs":[{{"dtype":"bool","shape":[1],"source":[true],{text}}}],"calls":[],"outputs":[]}}'
    with pytest.raises(ValueError, match="inputs"):
        SpecProgram.model_validate_json(stored)
