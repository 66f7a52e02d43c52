"""Running opconform as a user does."""

import json
import os
import site
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import forked_command
from opconform.targets import envs
from opconform.targets.frameworks import pinned_targets

ROOT = Path(__file__).parents[1]
TESTED = TORCH, PADDLE, MINDSPORE, JAX = [pinned_targets()[name] for name in ("torch", "paddle", "mindspore", "jax")]
TOY = ("--adapter", ROOT / "tests/adapters/toy.py", "--target", "toy")
SHIFTING = ("--adapter", ROOT / "tests/adapters/shifting.py")
#: Python's default spends a seventh of such a program's time on walking the framework's objects.
FEWER_COLLECTIONS = "import atexit, gc; gc.set_threshold(50_000); atexit.register(gc.freeze)"


def command(*words):
    return [sys.executable, "-m", "opconform", *map(str, words)]


def python_of(target):
    return envs.folder() / target.replace("==", "-") / "bin/python"


def python_beside(target, program, packages=None):
    """Runs the program in the target's environment, with this one's packages behind its own, or those of a folder."""
    python, packages = python_of(target), str(packages or site.getsitepackages()[0])
    program = f"import site\nsite.addsitedir({packages!r})\n{FEWER_COLLECTIONS}\n{program}"
    environ = os.environ | {
        "OMP_NUM_THREADS": "1",
        "TORCHINDUCTOR_COMPILE_THREADS": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    return subprocess.run([python, "-c", program], capture_output=True, text=True, env=environ, cwd=ROOT, check=False)


def opconform(*words, code=None, cwd=None, env=None):
    environ = {**os.environ, **{name: str(value) for name, value in (env or {}).items()}}
    if any(name.startswith(("PYTHON", "LC_", "LANG")) for name in env or ()):
        # An interpreter reads these only as it starts.
        done = subprocess.run(command(*words), capture_output=True, text=True, cwd=cwd, env=environ, check=False)
    else:
        done = forked_command.run("opconform", words, cwd, environ)
    assert "Traceback" not in done.stderr, done.stderr
    assert code is None or done.returncode == code, done.stdout[-3000:] + done.stderr
    return done


def strict_json(text):
    def refuse(word):
        raise AssertionError(f"{word} is not JSON")

    return json.loads(text, parse_constant=refuse)


def exported(run):
    return [strict_json(line) for line in opconform("export", run, code=0).stdout.splitlines()]


def having(rows, **fields):
    """The rows with these fields; `case` matches a part of the id. There must be some."""
    part = fields.pop("case", "")
    found = [row for row in rows if part in row["case"] and all(row[key] == value for key, value in fields.items())]
    assert found, f"no result has {fields} {part}"
    return found


def verdicts(rows, **fields):
    return {row["verdict"] for row in having(rows, **fields)}


def write_suite(folder, specs, reference=""):
    """A suite whose references are in the module `own`."""
    (folder / "specs").mkdir(parents=True, exist_ok=True)
    for name, text in specs.items():
        (folder / "specs" / f"{name}.yaml").write_text(textwrap.dedent(text))
    (folder / "reference").mkdir(exist_ok=True)
    header = "import numpy as np\nfrom opconform.ref import *\n\n@array\ndef twice(x):\n    return 2 * x\n"
    (folder / "reference" / "own.py").write_text(header + textwrap.dedent(reference))
    return folder


def doubling(op, call, framework="toy", dtypes="[float32, float64]", more=""):
    """The spec of an operator that should give twice its input."""
    lines = [f"op: {op}", "summary: Twice x.", "kind: elementwise", "args:", f"  x: {{dtypes: {dtypes}}}"]
    return "\n".join([*lines, "reference: own.twice", "calls:", f"  {framework}: {call}", more])


def doubling_with_bad_input(op, call, framework):
    """As `doubling`. A negative number is outside the domain, and 13 elements are invalid."""
    return doubling(op, call, framework, "[float32], domain: x >= 0", more="invalid: [{x: [13]}]")


UNIFORM_LAW = """
from scipy import stats

@sampler
def uniform(x):
    return Law(stats.uniform(), x.shape)
"""


def uniform_sampler(op, call, framework="toy"):
    """The spec of an operator that should fill its input with draws of UNIFORM_LAW."""
    lines = [
        f"op: {op}",
        "summary: Uniform draws.",
        "kind: sampler",
        "args:",
        "  x: {dtypes: float32, overwritten: true}",
    ]
    return "\n".join([*lines, "reference: own.uniform", "calls:", f"  {framework}: {call}"])


def write_wheel(folder, name, version, files, needs=""):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        info, requires = f"{name}-{version}.dist-info", f"Requires-Dist: {needs}\n" if needs else ""
        for path, text in files.items():
            wheel.writestr(path, text)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


def run_pytest(folder, *words, code, forked=True, **faults):
    environ = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    environ["FAULTS"] = json.dumps(faults)
    words = ("-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", *map(str, words))
    if forked:
        done = forked_command.run("pytest", words, folder, environ)
    else:
        program = [sys.executable, "-m", "pytest", *words]
        done = subprocess.run(program, cwd=folder, env=environ, capture_output=True, text=True, check=False)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout
