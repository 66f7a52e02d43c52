"""The share of a run's `fail` and `crash` findings whose scripts reproduce, and those whose scripts do not.

Each script runs in a child forked from an interpreter that has only imported the framework. A sample runs in a fresh
interpreter too, to show that this makes no difference. With --stored, they are the scripts that the run's pages show.
"""

import argparse
import contextlib
import fnmatch
import json
import statistics
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from opconform.errors import Incomplete, InputError
from opconform.execute.runner import CaseRunner
from opconform.report.text.script_status import script_status
from opconform.repro import choosing
from opconform.repro.confirm import FILE, Ended, interpreter, objection, run_afresh
from opconform.repro.reproduction import Reproducer
from opconform.run import earlier
from opconform.spec.suite import load
from opconform.store.database import Store
from opconform.store.example_order import example_order
from opconform.targets.launch import started
from opconform.terms import FATAL, Symptom

GOAL = 0.95
#: What a framework imports on its first derivative or graph.
LATE = {"torch": ["torch._dynamo", "torch._decomp.decompositions_for_jvp"], "jax": ["jax.scipy.special"]}
SERVER = """
import gc, importlib, json, os, resource, runpy, signal, sys, traceback
answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
for module in sys.argv[2:]:
    importlib.import_module(module)
gc.freeze()
for folder in sys.stdin:
    if not (child := os.fork()):
        os.chdir(folder.strip())
        os.dup2(os.open("out", os.O_WRONLY | os.O_CREAT), 1)
        os.dup2(os.open("err", os.O_WRONLY | os.O_CREAT), 2)
        code = 0
        try:
            runpy.run_path(os.path.abspath(sys.argv[1]), run_name="__main__")
        except BaseException:
            traceback.print_exc()
            code = 1
        sys.stdout.flush(), sys.stderr.flush()
        os._exit(code)
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.alarm(40)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    signal.alarm(0)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    print(json.dumps(None if code == -signal.SIGKILL else code), file=answers, flush=True)
"""


@contextlib.contextmanager
def forking(target):
    """A runner of scripts that costs no import."""
    python, environ = interpreter(target)
    name = target.framework.name
    words = [python, "-c", SERVER, FILE, "numpy.testing", name, *LATE.get(name, ())]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, text=True, env=environ, **pipes) as server:

        def run(text):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, FILE).write_text(text)
                print(folder, file=server.stdin, flush=True)
                code = json.loads(server.stdout.readline())
                return Ended(code, *(Path(folder, name).read_text(errors="replace") for name in ("out", "err")))

        yield run


def chosen_findings(store, options):
    """For each target, the results of each finding, folded over dtypes."""
    folded = defaultdict(list)
    for result in store.with_symptoms():
        named = not options.op or any(fnmatch.fnmatch(result.op, op) for op in options.op.split(","))
        named = named and result.target.startswith(options.target) and result.verdict in options.verdict.split(",")
        if named and (not options.symptom or result.symptom in options.symptom.split(",")):
            folded[result.target, result.op, result.check, result.symptom].append(result)
    found = defaultdict(list)
    for key in sorted(folded)[options.start :: options.every]:
        found[key[0]].append(sorted(folded[key], key=example_order))
    return found


def measure(store, findings, options, tally, lines):
    selection = earlier.completed(store, {}, earlier.SETTINGS)
    table = earlier.table_of(store, selection, print)
    target = choosing.target(store.info, findings[0], None, ())
    with started([target], ["eager", "graph"], print) as ((running,), _), forking(target) as run:
        reproducer = None
        for results in findings:
            first = results[0]
            if not reproducer or reproducer.runner.spec.op != first.op:
                runner = CaseRunner(load().specs[first.op], running, table, selection.timeout, running.spare_worker)
                reproducer = Reproducer(runner, selection, store.digests(first.op), print)
            running.spare_worker.close()
            tally["findings"] += 1
            try:
                found = reproducer.reproduce(results, run)
            except (Incomplete, InputError) as problem:
                print(f"no script  {first.target} {first.finding}: {problem}", flush=True)
                continue
            if options.keep:
                name = f"{running.info.framework}-{first.op}-{first.check}-{first.symptom}.py"
                (options.keep / name).write_text(found.script.text)
            if found.objection:
                cause = f"by itself the case is now {found.instead.verdict}" if found.instead else found.objection
                print(f"not shown  {first.target} {found.result.finding}: {cause}", flush=True)
                continue
            tally.update(reproduced=1, weak=found.script.claim.weak)
            lines.append((found.script.text.count("\n"), *found.elements))
            if tally["reproduced"] % options.fresh == 0:
                why_not = objection(found.script, run_afresh(target, selection.timeout, found.script.text))
                tally.update(fresh=1, agreed=not why_not)
                if why_not:
                    print(f"not fresh  {first.target} {found.result.finding}: {why_not}", flush=True)


def stored_objection(result, ended):
    """Empty if the script ended as the page says that its call did."""
    shown = result.evidence.smallest or result.evidence
    if result.symptom in FATAL:
        return "" if ended.code and not ended.exception else ended.summary
    if result.symptom == Symptom.EXCEPTION:
        kind = (shown.message or result.message).partition(":")[0]
        return "" if ended.code == 1 and f"{kind}:" in ended.err else ended.summary
    return "" if ended.exception.startswith("AssertionError") else ended.summary


def measure_stored(store, findings, tally):
    with forking(choosing.target(store.info, findings[0], None, ())) as run:
        for first, *_ in findings:
            evidence = first.evidence
            why_not = stored_objection(first, run(evidence.script)) if evidence.script else script_status(first)
            tally.update(findings=1, reproduced=not why_not)
            if why_not:
                print(f"not shown  {first.target} {first.finding} [{evidence.recurrence}]: {why_not}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every N-th finding")
    parser.add_argument("--start", type=int, default=0, metavar="I", help="beginning with this one")
    parser.add_argument("--op", default="", help="names or globs, with commas")
    parser.add_argument("--target", default="", help="the beginning of a target's name")
    parser.add_argument("--verdict", default="fail,crash")
    parser.add_argument("--symptom", default="")
    parser.add_argument("--fresh", type=int, default=25, metavar="N", help="run every N-th script afresh too")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the scripts into this folder")
    parser.add_argument("--stored", action="store_true", help="run the scripts that the run kept")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    tally, lines = Counter(), []
    with Store.open(options.run) as store:
        for findings in chosen_findings(store, options).values():
            if options.stored:
                measure_stored(store, findings, tally)
            else:
                measure(store, findings, options, tally, lines)
    if not tally["reproduced"]:
        sys.exit("no finding was reproduced")
    share = tally["reproduced"] / tally["findings"]
    print(f"{tally['reproduced']} of {tally['findings']} findings reproduce: {share:.1%} (the goal is {GOAL:.0%})")
    if lines:
        length, before, after = (statistics.median(column) for column in zip(*lines, strict=True))
        print(f"{tally['weak']} of those scripts only recognise the wrong result")
        print(f"{tally['agreed']} of {tally['fresh']} fail in a fresh interpreter too")
        print(f"medians: {length:g} lines; {before:g} input elements shrink to {after:g}")
    sys.exit(share < GOAL)


if __name__ == "__main__":
    main()
