"""The judge's outcome for arrays that a test supplies in place of a framework's."""

from opconform import places
from opconform.cases.literals import literal_case
from opconform.expect.readings import PreparedCase
from opconform.judge.checks import Answer, Judge
from opconform.judge.tolerances import load_table

TABLE = load_table("default", [places.bundled()])


def prepare(spec, dtype, args, check="output"):
    return PreparedCase.of(spec, literal_case(spec, dtype, args, 0, "try"), [check])


def judged(prepared, arrays, check="output", framework="torch"):
    return Judge(TABLE, framework).outcomes([Answer(prepared, check, arrays)])[0]
