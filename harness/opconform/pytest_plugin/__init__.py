"""Specs as pytest tests. Nothing more is imported until pytest meets a file of a suite that its configuration names."""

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
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opconform", "operator conformance")
    parser.addini("opconform_suites", "folders whose specs are collected as tests", type="paths")
    for name, text in (LISTS | VALUES).items():
        group.addoption(f"--opconform-{name}", action="append" if name in LISTS else "store", help=text)
        if name in LISTS:
            parser.addini(f"opconform_{name}", text, type="args")
        else:
            parser.addini(f"opconform_{name}", text)
    text = "count imprecise and differs as failures too"
    group.addoption("--opconform-strict", action="store_true", help=text)
    parser.addini("opconform_strict", text, type="bool")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    roots = [root.resolve() for root in parent.config.getini("opconform_suites")]
    if not any(file_path.resolve().is_relative_to(root) for root in roots):
        return None
    from .collecting import collector

    return collector(file_path, parent, roots)
