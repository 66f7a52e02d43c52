"""What forked_command's processes inherit: the modules, and what every command would first work out from them."""

import functools
import gc
import importlib
import pkgutil
import sys
from pathlib import Path

import pydantic
import typer

import opconform
from opconform.cli import app
from opconform.report.site.rendering import TEMPLATES
from opconform.script import bundle, dialect
from opconform.spec import suite
from opconform.targets import frameworks

for package in ("cli", "report", "run", "compare", "judge", "repro", "sweep", "pytest_plugin"):
    for module in pkgutil.walk_packages([str(Path(*opconform.__path__, package))], f"opconform.{package}."):
        importlib.import_module(module.name)
for name in (
    "ml_dtypes",
    "scipy.stats",
    "pytest",
    "rich.progress",
    "pydantic.dataclasses",
    "multiprocessing.popen_fork",
):
    importlib.import_module(name)

for module in [module for name, module in sys.modules.items() if name.startswith("opconform.")]:
    for item in vars(module).values():
        if isinstance(item, type) and issubclass(item, pydantic.BaseModel) and item.__module__ == module.__name__:
            item.model_rebuild()
for name in TEMPLATES.list_templates(["html"]):
    TEMPLATES.get_template(name)
for file in [*Path(dialect.__file__).with_name("templates").iterdir(), *frameworks.WORKER.glob("adapters/*.jinja")]:
    dialect._compiled(file.read_text("utf-8"))
bundle.bundle(frameworks.frameworks()["torch"])
list(suite.load().specs.values())
typer.main.get_command = functools.cache(typer.main.get_command)
typer.main.get_command(app)
gc.freeze()
