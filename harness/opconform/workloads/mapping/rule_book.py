"""All that a catalogue knows about one framework's calls: its mapping files, and what follows from its specs."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ...errors import unknown
from ...spec.model import MappingFile
from ...spec.reading import Document, read_file
from ...spec.spellings import stem_of
from ...spec.suite import MAPPINGS, Catalogue, specs_folder, yaml_files
from . import deriving, names
from .rules import NOTHING, Callee, Rule, read_rule

_LEAVES_OUT = Rule("*_arguments", NOTHING)


def mapping_files(catalogue: Catalogue) -> list[Path]:
    """Those of the user's suites first, since their rules are tried first."""
    return [path for root in reversed(catalogue.roots) for path in yaml_files(specs_folder(root) / MAPPINGS)]


class RuleBook:
    def __init__(self, catalogue: Catalogue, framework: str, files: Sequence[tuple[Document, MappingFile]]) -> None:
        self.catalogue, self.framework = catalogue, framework
        self.synonyms = [group for _, file in files for group in file.keywords]
        self.ignored = frozenset(name for _, file in files for name in file.ignored)
        self.signatures = {name: each for _, file in reversed(files) for name, each in file.signatures.items()}
        self.aliases = {
            names.usual(alias): name for _, file in files[::-1] for name, each in file.aliases.items() for alias in each
        }
        self.written: dict[str, list[Rule]] = defaultdict(list)
        self._places: dict[Rule, tuple[Document, str, int]] = {}
        for document, file in files:
            self._add(document, file)

    def _add(self, document: Document, file: MappingFile) -> None:
        for key, texts in (("calls", file.calls), ("backward", file.backward)):
            for position, text in enumerate(texts):
                try:
                    name, rule = read_rule(text, backward=key == "backward")
                except ValueError as mistake:
                    raise document.error(str(mistake), key, position) from None
                self.written[names.usual(name)].append(rule)
                self._places[rule] = (document, key, position)
        for name in file.left_out:
            self.written[names.usual(name)].append(_LEAVES_OUT)

    def check(self, rules: Sequence[Rule] | None = None) -> None:
        """Raises InputError for a mistake in these rules, or in any. Each is checked only once."""
        for rule in list(self._places) if rules is None else rules:
            if rule in self._places:
                document, key, position = self._places[rule]
                try:
                    rule.check(self.ignored)
                    for callee in rule.callees:
                        self._check_callee(callee)
                except ValueError as mistake:
                    raise document.error(str(mistake), key, position) from None
                del self._places[rule]

    def _check_callee(self, callee: Callee) -> None:
        name, specs = callee.name, self.catalogue.specs
        if "." in name:
            if not self._find(name):
                raise ValueError(f'no rule is for "{name}"')
            return
        if name not in specs:
            raise ValueError(unknown("operator", name, specs))
        if callee.positional > len(specs[name].args):
            raise ValueError(f"{name} has only {len(specs[name].args)} positional arguments")
        known = {argument for variant in specs[name].with_variants for argument in variant.args}
        for keyword in set(callee.keywords) - known:
            raise ValueError(unknown(f"argument of {name}", keyword, known))

    @cached_property
    def derived(self) -> dict[str, list[Rule]]:
        """This reads every spec, which takes about a second."""
        rules = defaultdict(list)
        for spec in (variant for each in self.catalogue.specs.values() for variant in each.with_variants):
            for name, rule in deriving.from_calls(spec, self.framework, self.signatures):
                rules[name].append(rule)
        return rules

    @cached_property
    def _by_alias(self) -> dict[str, list[Rule]]:
        specs = self.catalogue.specs.values()
        return {name: [rule] for spec in specs for name, rule in deriving.from_aliases(spec)}

    def _candidates(self, name: str) -> list[str]:
        """Those of the function that it is an alias of, unless it has a rule under a nearer name."""
        candidates = names.candidates(name)
        known = next((each for each in candidates if each in self.written or each in self.aliases), None)
        return names.candidates(self.aliases[known]) if known and known not in self.written else candidates

    def written_for(self, name: str) -> list[Rule]:
        return next((self.written[each] for each in self._candidates(name) if each in self.written), [])

    def _find(self, name: str) -> list[Rule]:
        if written := self.written_for(name):
            return written
        candidates = self._candidates(name)
        own = [each.rpartition(".")[2] for each in candidates if each.startswith(f"{self.framework}.")]
        found = [self.derived[each] for each in candidates if each in self.derived]
        return next(iter(found or [self._by_alias[each] for each in own if each in self._by_alias]), [])

    def rules_for(self, name: str) -> list[Rule]:
        """In the order in which they are tried."""
        rules = self._find(name)
        self.check(rules)
        return rules

    def leaves_out(self, rule: Rule) -> bool:
        return rule is _LEAVES_OUT

    def nearest_operator(self, name: str) -> str | None:
        """One that goes by this name, though no rule says how it takes the arguments."""
        own = [each for each in names.candidates(name) if each.startswith(f"{self.framework}.")]
        return next((self._by_stem[stem] for stem in map(stem_of, own) if stem in self._by_stem), None)

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        specs = self.catalogue.specs.values()
        others = {stem_of(name): spec.op for spec in specs for name in sorted({*spec.apis, *spec.model.aliases})}
        return others | {stem_of(spec.op): spec.op for spec in specs}


_last: list[tuple[Catalogue, dict[str, RuleBook]]] = []


def rule_books(catalogue: Catalogue) -> dict[str, RuleBook]:
    """By framework; the same ones while the catalogue is. Raises InputError for a file that is no mapping file."""
    if not _last or _last[0][0] is not catalogue:
        files = defaultdict(list)
        for path in mapping_files(catalogue):
            document = read_file(path)
            file = document.validate(MappingFile)
            files[file.framework].append((document, file))
        _last[:] = [(catalogue, {framework: RuleBook(catalogue, framework, each) for framework, each in files.items()})]
    return _last[0][1]
