"""The steps `prepare` and `judge` of action.yml. They run in opconform's own environment, in the user's workspace."""

import hashlib
import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import yaml

INPUTS = {name: str(value or "").strip() for name, value in json.loads(os.environ["INPUTS"]).items()}
TARGETS = [text.strip() for text in re.split("[,\n]", INPUTS.get("target", "")) if text.strip()]
HOME = Path(os.environ["RUNNER_TEMP"], "opconform")
CACHE = Path(os.environ.get("OPCONFORM_CACHE") or HOME / "cache").expanduser().absolute()
#: This goes into the artifact.
FOLDER = HOME / "results"
REPORT, SHARDS = FOLDER / "report", HOME / "shards"


def set_outputs(outputs: Mapping[str, object]) -> None:
    with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as file:
        file.writelines(f"{name}={value}\n" for name, value in outputs.items())


def opconform(*words: object, into: str | Path | None = None) -> int:
    """Gives its exit code. What it prints is added to the file `into`, if there is one."""
    command = [sys.executable, "-I", "-m", "opconform", *map(str, words)]
    environ = os.environ | {"OPCONFORM_CACHE": str(CACHE)}
    if into is None:
        return subprocess.call(command, env=environ)
    with open(into, "ab") as file:
        return subprocess.call(command, env=environ, stdout=file)


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def cache_prefixes() -> dict[str, str]:
    """For each folder of the cache that this job uses, how its keys begin. Targets share their expected values."""
    managed = [text for text in TARGETS if "==" in text and "@" not in text]
    parts = {"expected": [INPUTS.get(name) for name in ("profile", "args", "shard")]} if TARGETS else {}
    parts |= {"envs": [managed, os.path.realpath(sys.executable)]} if managed else {}
    return {name: f"opconform-{name}-{platform.machine()}-{digest(part)}-" for name, part in parts.items()}


def cache_keys() -> dict[str, str]:
    """A key ends in a digest of the folder's names, which say what it holds. So only a change is saved."""
    keys = {}
    for name, prefix in cache_prefixes().items():
        if held := sorted(path.name for path in (CACHE / name).glob("*") if path.suffix != ".lock"):
            keys[f"{name}-key"] = prefix + digest(held)
    return keys


def with_own_build(target: str) -> str:
    """A bare name would mean opconform's environment, which has no framework."""
    if "==" in target or "@" in target:
        return target
    return f"{target}@{shutil.which('python') or 'python3'}"


def further_options() -> list[str]:
    try:
        return shlex.split(INPUTS.get("args", ""))
    except ValueError as error:
        sys.exit(f"::error::opconform cannot read its input `args`: {error}")


def write_next_baseline(baseline: Path) -> int:
    """The baseline that would accept this run: the committed one, with its comments, brought up to date."""
    if baseline.exists():
        shutil.copyfile(baseline, FOLDER / baseline.name)
        if results := yaml.safe_load(baseline.read_bytes()).get("results"):
            shutil.copyfile(baseline.resolve().with_name(results), FOLDER / results)
    return opconform("accept", REPORT, "--baseline", FOLDER / baseline.name)


def prepare() -> int:
    if bool(TARGETS) == bool(INPUTS.get("merge")):
        sys.exit("::error::opconform needs one of the inputs `target` and `merge`, and not both")
    for folder in (FOLDER, SHARDS):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    prefixes = {f"{name}-prefix": prefix for name, prefix in cache_prefixes().items()}
    set_outputs({"venv": HOME / "venv", "cache": CACHE, "folder": FOLDER, "shards": SHARDS, **prefixes})
    return 0


def judge() -> int:
    baseline, shard = Path(INPUTS.get("baseline") or "baseline.yaml"), INPUTS.get("shard")
    gates = baseline.exists() and not shard
    gate = ["--baseline", baseline] if gates else []
    if TARGETS:
        words = ["run", *(word for target in TARGETS for word in ("--target", with_own_build(target)))]
        words += ["--profile", INPUTS.get("profile") or "smoke", *(["--shard", shard] if shard else [])]
        gate = gate or ["--exit-zero"]
    else:
        words = ["merge", *sorted(path.parent for path in SHARDS.rglob("run.sqlite"))]
    code = opconform(*words, *gate, *further_options(), "--out", REPORT)
    set_outputs(cache_keys())
    if not (REPORT / "run.sqlite").exists():
        return code
    set_outputs({"artifact": REPORT / "run.sqlite" if shard else FOLDER})
    if shard:
        return code
    codes = [
        code,
        opconform("export", REPORT, "--format", "markdown", into=os.environ["GITHUB_STEP_SUMMARY"]),
        opconform("export", REPORT, "--format", "junit", into=FOLDER / "junit.xml"),
    ]
    if code in (0, 1):
        codes.append(write_next_baseline(baseline))
    if not gates:
        print(f"::warning::Nothing gates this job. Commit {baseline} and its results file from the job's artifact.")
    return max(codes, key=abs)


if __name__ == "__main__":
    sys.exit({"prepare": prepare, "judge": judge}[sys.argv[1]]())
