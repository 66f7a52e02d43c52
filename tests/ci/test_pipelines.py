"""The GitHub action and the GitLab job, run step by step in a user's repository. The services' own parts are mocked."""

import fnmatch
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import junitparser
import pytest
import yaml

from commands import ROOT, doubling, exported, write_suite

pytestmark = pytest.mark.slow

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
WORKFLOWS = [ROOT / ".github/workflows/conformance.yml", ROOT / "examples/ci/github.yml"]
#: The first major version of each that runs on Node 24.
ON_NODE_24 = {"checkout": 5, "setup-python": 6, "cache": 5, "upload-artifact": 6, "download-artifact": 7}
ADAPTER = """
import numpy as np
from opconform_worker import Adapter, Array

class Mine(Adapter):
    name = "mine"
    forks = True

    def load(self, modes):
        import mine
        return {"mine": mine}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)
"""
OPTIONS = "--adapter adapter.py --suite conformance --op m_* --check output --jobs 1"


@dataclass
class Repository:
    """It has a framework with two kernels, of which `m_old` was always wrong. Only the job's `python` imports it."""

    path: Path
    environ: dict[str, str]

    def commit_kernel(self, factor):
        (self.path / "mine.py").write_text(f"old = lambda x: x * 3\nnew = lambda x: x * {factor}\n")

    def shell(self, script, **more):
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
        return subprocess.run(command, cwd=self.path, env=self.environ | more, capture_output=True, text=True)


@pytest.fixture
def repository(tmp_path):
    path, programs = tmp_path / "my repository", tmp_path / "bin"
    specs = {f"m_{name}": doubling(f"m_{name}", f"mine.{name}(x)", "mine", "[float32]") for name in ("old", "new")}
    write_suite(path / "conformance", specs)
    (path / "adapter.py").write_text(ADAPTER)
    programs.mkdir()
    (programs / "python").write_text(f'#!/bin/sh\nPYTHONPATH="{path}" exec "{sys.executable}" -B "$@"\n')
    (programs / "python").chmod(0o755)
    environ = {name: value for name, value in os.environ.items() if name != "OPCONFORM_CACHE"}
    repository = Repository(path, environ | {"PATH": f"{programs}:{os.environ['PATH']}"})
    repository.commit_kernel(2)
    return repository


class GitHub:
    """Runs action.yml. Its step `install` needs the network, so the tests' environment stands in for what it makes."""

    def __init__(self, repository, folder):
        self.repository, self.folder = repository, folder
        self.caches, self.artifacts, self.jobs = {}, {}, 0

    def install(self, temporary):
        (temporary / "opconform").mkdir()
        (temporary / "opconform/venv").symlink_to(sys.prefix)

    def job(self, **given):
        """Gives the exit code. Afterwards `log` has the output, and `actions` the actions that were used."""
        self.jobs += 1
        (temporary := self.folder / f"job{self.jobs}").mkdir()
        self.inputs = {name: given.get(name, each.get("default", "")) for name, each in ACTION["inputs"].items()}
        self.outputs, self.log, self.actions, self.summary, code = {}, "", [], temporary / "summary", 0
        for step in ACTION["runs"]["steps"]:
            condition = step.get("if", "${{ true }}")
            if (code and "cancelled()" not in condition) or not self.evaluate(condition[3:-2]):
                continue
            if "uses" in step:
                name = step["uses"].removeprefix("actions/").partition("@")[0]
                self.actions.append(name)
                outputs = self.use(name, {key: self.filled(value) for key, value in step["with"].items()})
            elif step["id"] == "install":
                outputs = self.install(temporary)
            else:
                code, outputs = self.run(step, temporary)
            self.outputs[step.get("id")] = outputs or {}
        return code

    def evaluate(self, expression):
        text = re.sub(r"steps\.([\w-]+)\.outputs\.([\w-]+)", r"outputs.get('\1', {}).get('\2', '')", expression)
        text = re.sub(r"inputs\.([\w-]+)", r"inputs['\1']", text).replace("&&", "and").replace("||", "or")
        names = {"inputs": self.inputs, "outputs": self.outputs, "toJSON": json.dumps, "cancelled": bool, "true": True}
        return eval(re.sub("!(?!=)", "not ", text), names)

    def filled(self, value):
        return re.sub(r"\$\{\{(.*?)\}\}", lambda found: self.evaluate(found[1]), str(value))

    def run(self, step, temporary):
        (file := temporary / "outputs").write_text("")
        variables = {"RUNNER_TEMP": temporary, "GITHUB_ACTION_PATH": ROOT, "GITHUB_OUTPUT": file}
        variables |= {"GITHUB_STEP_SUMMARY": self.summary, **step["env"]}
        done = self.repository.shell(step["run"], **{name: self.filled(value) for name, value in variables.items()})
        self.log += done.stdout + done.stderr
        return done.returncode, dict(line.split("=", 1) for line in file.read_text().splitlines())

    def use(self, action, options):
        path = Path(options.get("path", ""))
        match action:
            case "setup-python":
                return {"python-path": sys.executable}
            case "cache/restore":
                for key in [key for key in self.caches if key.startswith(options["restore-keys"])][-1:]:
                    shutil.copytree(self.caches[key], path, symlinks=True)
                    return {"cache-matched-key": key}
            case "cache/save":
                self.caches[options["key"]] = path
            case "upload-artifact":
                self.artifacts[options["name"]] = path
            case "download-artifact":
                for name in fnmatch.filter(self.artifacts, options["pattern"]):
                    (path / name).mkdir()
                    shutil.copy(self.artifacts[name], path / name)


def test_the_action_writes_a_baseline_gates_on_it_and_caches_expected_values(repository, tmp_path):
    github = GitHub(repository, tmp_path)
    assert github.job(target="mine", args=OPTIONS, baseline="ci/known.yaml") == 0, github.log
    assert "::warning::Nothing gates" in github.log
    assert "m_old" in github.summary.read_text()
    assert [path.name for path in github.caches.values()] == ["expected"]
    (repository.path / "ci").mkdir()
    for name in ("known.yaml", "known.results.json"):
        shutil.copy(github.artifacts["opconform"] / name, repository.path / "ci")

    assert github.job(target="mine", args=OPTIONS, shard="1/1", name="shard-1") == 0, github.log
    assert github.job(merge="shard-*", baseline="ci/known.yaml") == 0, github.log
    assert "::warning" not in github.log
    assert {row["op"] for row in exported(github.artifacts["opconform"] / "report")} == {"m_old", "m_new"}

    repository.commit_kernel(2.5)
    assert github.job(target="mine", args=OPTIONS, baseline="ci/known.yaml") == 1, github.log
    assert re.search(r"baseline: [1-9] new.*; [1-9] known", github.log)
    assert "cache/save" not in github.actions
    assert "<failure" in (github.artifacts["opconform"] / "junit.xml").read_text()
    assert "m_new" in (github.artifacts["opconform"] / "known.yaml").read_text()
    assert "m_new" not in (repository.path / "ci/known.yaml").read_text()


def test_the_action_is_red_if_nothing_ran(repository, tmp_path):
    github = GitHub(repository, tmp_path)
    assert github.job() == 1
    assert "needs one of the inputs" in github.log
    (repository.path / "mine.py").unlink()
    assert github.job(target="mine", args=OPTIONS) == 3
    assert not github.artifacts


def test_the_gitlab_job_writes_a_baseline_and_gates_on_it(repository):
    job = yaml.safe_load((ROOT / "examples/ci/gitlab-ci.yml").read_text())["opconform"]
    cache = job["variables"]["OPCONFORM_CACHE"].replace("$CI_PROJECT_DIR", str(repository.path))
    variables = {"tools": sys.prefix, "TARGET": "mine@python", "OPTIONS": OPTIONS, "OPCONFORM_CACHE": cache}

    def run():
        return repository.shell("\n".join(job["script"]), **variables).returncode

    assert run() == job["allow_failure"]["exit_codes"]
    assert all((repository.path / path).exists() for path in job["artifacts"]["paths"])
    assert any((repository.path / job["cache"]["paths"][0]).glob("expected/*"))
    repository.commit_kernel(2.5)
    assert run() == 1
    (suite,) = junitparser.JUnitXml.fromfile(str(repository.path / job["artifacts"]["reports"]["junit"]))
    results = {test.name.partition("/")[0]: type(test.result[0]) for test in suite}
    assert results == {"m_old": junitparser.Skipped, "m_new": junitparser.Failure}


def test_every_action_runs_on_node_24():
    text = "".join(path.read_text() for path in (ROOT / "action.yml", *WORKFLOWS))
    used = set(re.findall(r"uses: actions/([\w-]+)\S*@v(\d+)", text))
    assert {name for name, _ in used} == ON_NODE_24.keys()
    assert all(int(version) >= ON_NODE_24[name] for name, version in used)


def test_the_workflows_and_the_actions_steps_pass_actionlint(tmp_path):
    program = shutil.which("actionlint", path=f"{ROOT / '.venv/tools/bin'}{os.pathsep}{os.environ['PATH']}")
    if not program:
        pytest.skip("actionlint is not installed")
    # It reads only workflows, so the action's steps are put into one. It knows the inputs of the action at ./.
    trigger = {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}}
    steps = {"on": trigger, "jobs": {"action": {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}}}
    (folder := tmp_path / ".github/workflows").mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    (folder / "action.yml").write_text(yaml.safe_dump(steps))
    for path in WORKFLOWS:
        (folder / path.name).write_text(path.read_text().replace("OWNER/REPOSITORY@REF", "./"))
    done = subprocess.run([program], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
