"""opconform lint"""

import json
from typing import Annotated

from typer import Argument, Option

from .. import option_values
from ..errors import InputError
from . import options


def lint(
    folders: Annotated[options.Words, Argument(metavar="[DIR]...", help="Suites, as for --suite.")] = None,
    op: options.Ops = None,
    suite: options.Suites = None,
    tolerances: options.Tolerances = None,
    schema: Annotated[bool, Option("--schema", help="Print the JSON Schema of specs instead.")] = False,
) -> None:
    """Check specs, references, mappings and tolerance tables, without a framework. With a suite, only that suite's."""
    from ..judge.tolerances import load_table, named_tables
    from ..lint import check_spec
    from ..spec.model import SpecModel
    from ..spec.suite import scan
    from ..workloads.mapping.rule_book import rule_books

    if schema:
        print(json.dumps(SpecModel.model_json_schema(), indent=1))
        return
    catalogue, mistakes = scan(option_values.paths([*(folders or ()), *(suite or ())]))
    try:
        ops = catalogue.names(option_values.words(op))
    except InputError as mistake:
        ops, mistakes = [], mistakes or [mistake]
    extended = {name for name, spec in catalogue.specs.read.items() if spec.document.added_parts}
    if not op and (len(catalogue.roots) > 1 or tolerances):
        ops = [name for name in ops if catalogue.specs.places[name][2].fallback or name in extended]
    for name in ops:
        try:
            check_spec(catalogue.specs[name])
        except InputError as mistake:
            mistakes.append(mistake)
    try:
        for book in rule_books(catalogue).values() if not op and not mistakes else ():
            book.check()
    except InputError as mistake:
        mistakes.append(mistake)
    tables = [*named_tables(catalogue.roots), *filter(None, [tolerances])]
    for table in tables:
        try:
            load_table(table, catalogue.roots)
        except InputError as mistake:
            mistakes.append(mistake)
    if mistakes:
        raise InputError("\n".join(dict.fromkeys(map(str, mistakes))))
    print(f"{len(ops)} spec{'s' * (len(ops) != 1)} and {len(tables)} tolerance tables are in order")
