"""Specs as pytest tests. Nothing more is imported until pytest is given a workload, or meets a file of its suites."""

from collections.abc import Generator
from pathlib import Path

import pytest

#: Each is an option, --opconform-NAME, and a key of the configuration, opconform_NAME.
LISTS = {
    "target": "a target; by default, every framework in this interpreter",
    "adapter": "a file with another framework's adapter",
    "dtype": "only this dtype, or group of dtypes",
    "mode": "only this mode",
}
VALUES = {
    "profile": "smoke, standard (the default) or deep",
    "seed": "the seed of all inputs",
    "timeout": "CPU seconds for one call",
    "tolerances": "a tolerance table's name or file",
    "baseline": "a file of known failures, which become xfails",
    "workload": "a workload's file or name, whose calls become tests",
    "max-elements": "cut the workload's batch axes until each tensor fits",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opconform", "operator conformance")
    parser.addini("opconform_suites", "folders whose specs are collected as tests", type="paths")
    for name, text in (LISTS | VALUES).items():
        group.addoption(f"--opconform-{name}", action="append" if name in LISTS else "store", help=text)
        if name in LISTS:
            parser.addini(f"opconform_{name}", text, type="args")
        else:
            parser.addini(f"opconform_{name.replace('-', '_')}", text)
    text = "count imprecise and differs as failures too"
    group.addoption("--opconform-strict", action="store_true", help=text)
    parser.addini("opconform_strict", text, type="bool")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> Generator[None, None, None]:
    """A workload need be no file among the tests. Its items come before `-k` and the like choose."""
    if word := session.config.getoption("opconform_workload") or session.config.getini("opconform_workload"):
        from .workload_tests import WorkloadCollector

        name = Path(word).stem
        items += session.genitems(WorkloadCollector.from_parent(session, name=name, nodeid=name))
    return (yield)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    roots = [root.resolve() for root in parent.config.getini("opconform_suites")]
    if not any(file_path.resolve().is_relative_to(root) for root in roots):
        return None
    from .collecting import collector

    return collector(file_path, parent, roots)
