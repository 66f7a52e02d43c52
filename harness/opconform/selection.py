"""Which of all possible results a run is to have."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from .cases import profiles, staged
from .cases.case import Case
from .cases.settings import settings
from .errors import InputError, unknown
from .expect import cache
from .expect.compute import reference
from .spec.spec import Spec
from .spec.strategies import strategy_of
from .spec.suite import Catalogue
from .terms import CHECKS, DERIVATIVES, MODES, PROGRAM, in_mode_order, mode_named
from .workloads.replay.cases import case_of
from .workloads.replay.plan import PlannedCase, ReplayPlan

NOTHING = "the selection matches nothing"


@dataclass(frozen=True)
class Selection:
    """An empty tuple selects everything that the profile has."""

    ops: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    profile: str = "standard"
    seed: int = 0
    timeout: float = 5.0
    tolerances: str = "default"
    suites: tuple[str, ...] = ()
    programs: int | None = None  # so many generated programs, and nothing else; 0 leaves them out of `deep`
    workload: ReplayPlan | None = None  # its calls are the cases, in place of the profile's

    def modes_among(self, declared: Iterable[str]) -> tuple[str, ...]:
        """Those that were named, or else the profile's share of the table's and of those that adapters declare."""
        if self.workload:
            return self.modes or ("eager",)
        known = in_mode_order([*MODES, *declared])
        in_profile = [mode for mode in known if self.profile == "deep" or not mode_named(mode).only_in_deep]
        return self.modes or tuple(in_profile)

    @property
    def _program_cases(self) -> list[str]:
        return [case for case in self.cases if case.partition("/")[0] == PROGRAM]

    @property
    def has_programs(self) -> bool:
        if self.cases:
            return bool(self._program_cases)
        return self.profile == "deep" if self.programs is None else self.programs > 0

    @property
    def has_operator_cases(self) -> bool:
        return len(self._program_cases) < len(self.cases) if self.cases and not self.programs else not self.programs

    @property
    def all_checks(self) -> tuple[str, ...]:
        return self.checks or CHECKS

    def _may_hold(self, prefix: str) -> bool:
        return not self.cases or any(
            case.startswith(prefix) or prefix.startswith(case.rstrip("/") + "/") for case in self.cases
        )

    def _all_mixes(self, spec: Spec) -> list[tuple[str, ...]]:
        if self.workload:
            return list(dict.fromkeys(case.mix for case in self.workload.cases_of(spec.op)))
        return profiles.mixes(spec)

    def planned(self, spec: Spec, mix: tuple[str, ...]) -> list[PlannedCase]:
        """The workload's cases that are chosen, of the spec and its variants."""
        own = [case for case in self.workload.cases_of(spec.op) if case.mix == mix] if self.workload else []
        chosen = matching_ids(self.cases, {case.id for case in own})
        return [case for case in own if not self.cases or case.id in chosen]

    def mixes(self, spec: Spec) -> list[tuple[str, ...]]:
        chosen = []
        for mix in self._all_mixes(spec):
            label = "+".join(mix)
            by_dtype = not self.dtypes or label in self.dtypes or set(mix) <= set(self.dtypes)
            # A word may stop within the dtype, as `add/float` does.
            begun = any(case.count("/") == 1 and f"{spec.op}/{label}".startswith(case) for case in self.cases)
            if by_dtype and (begun or self._may_hold(f"{spec.op}/{label}/")):
                chosen.append(mix)
        return chosen

    def among(self, cases: Sequence[Case]) -> list[Case]:
        if not (self.cases and cases):
            return list(cases)
        own = [word for word in self.cases if word.partition("/")[0] == cases[0].op]
        chosen = matching_ids(own, {case.id for case in cases})
        return [case for case in cases if case.id in chosen]

    @property
    def has_staged_cases(self) -> bool:
        """They are for a graph mode that is named, for `deep`, and for whoever asks for them by their ids."""
        by_mode = any(mode != "eager" for mode in self.modes) if self.modes else self.profile == "deep"
        return by_mode or any(map(staged.is_named_by, self.cases))

    def generate(self, spec: Spec, mix: tuple[str, ...], with_staged: bool = False) -> list[Case]:
        if self.workload:
            own = (case for case in self.planned(spec, mix) if case.variant == spec.variant)
            return [case_of(spec, case.call, case.id, self.seed) for case in own]
        small = cache.cases(spec, mix, self.profile, self.seed)
        if with_staged or self.has_staged_cases:
            small = [*small, *cache.staged_cases(spec, mix, self.profile, self.seed)]
        return [*small, *profiles.real_size_cases(spec, mix, self.profile, self.seed)]

    def samples(self, spec: Spec, case: Case, mode: str) -> bool:
        """Whether a case is run in a graph mode, by the first form that can express it."""
        asked = bool(self.modes)
        is_named = asked and (not strategy_of(case.strategy).from_spec or case.id in self.cases)
        return is_named or profiles.in_graph_sample(spec, case, mode, self.profile, asked)

    def needs(self, spec: Spec, case: Case) -> bool:
        """False for a case that none of the named modes would run, whose reference is then not worked out."""
        return not self.modes or any(mode == "eager" or self.samples(spec, case, mode) for mode in self.modes)

    def variants(self, spec: Spec, mix: tuple[str, ...]) -> list[Spec]:
        """Of the spec and its variants, those that get cases of this dtype. In `smoke` a variant must be asked for."""
        if self.workload:
            names = {case.variant for case in self.planned(spec, mix)}
            return [variant for variant in spec.with_variants if variant.variant in names]
        if self.profile == "smoke" and not self.forms:
            return [spec]
        having = [variant for variant in spec.with_variants if mix in profiles.mixes(variant)]
        if not self.forms:
            return having
        return [variant for variant in having if not _form_names([variant]).isdisjoint(self.forms)] or [spec]

    def generate_with_variants(self, spec: Spec, mix: tuple[str, ...]) -> list[Case]:
        return [case for variant in self.variants(spec, mix) for case in self.generate(variant, mix)]

    def specs(self, catalogue: Catalogue) -> list[Spec]:
        """The selected specs, each known to be usable. Raises InputError rather than select nothing."""
        specs = [catalogue.specs[op] for op in catalogue.names(self.ops) if self._may_hold(f"{op}/")]
        for op in dict.fromkeys(case.partition("/")[0] for case in self.cases):
            if op not in catalogue.specs and op != PROGRAM:
                raise InputError(f"--case: {unknown('operator', op, catalogue.specs)}")
        forms = _form_names(variant for spec in specs for variant in spec.with_variants) if self.forms else set()
        for form in self.forms:
            if form not in forms:
                raise InputError(unknown("form", form, forms))
        specs = [spec for spec in specs if self.mixes(spec) and set(self.all_checks) & checks_of(spec)]
        if not specs:
            among = f" in the workload {self.workload.name}" if self.workload else ""
            raise InputError(f"{NOTHING}: no operator chosen has those dtypes, checks and cases{among}")
        for spec in specs:
            mix = self.mixes(spec)[0]
            for variant in self.variants(spec, mix):
                reference(variant)
                if not self.workload:
                    settings(variant, mix, 0)
        if 0 < len(self.cases) <= 20:
            self._check_cases(specs)
        return specs

    def has_dtype_of(self, case: str) -> bool:
        """Whether the chosen dtypes admit a case's id, or a prefix of ids."""
        mix = "".join(case.split("/")[1:2])
        return not self.dtypes or mix in self.dtypes or set(mix.split("+")) <= set(self.dtypes)

    def lacking(self, catalogue: Catalogue) -> dict[str, list[str]]:
        """For each dtype and check that is named, the named operators whose specs do not have it."""
        specs = catalogue.select(self.ops) if self.ops and (self.dtypes or self.checks) and not self.workload else []
        found: dict[str, list[str]] = {}
        for spec in specs:
            has = {*("+".join(mix) for mix in profiles.mixes(spec)), *checks_of(spec)}
            for word in (word for word in (*self.dtypes, *self.checks) if word not in has):
                found.setdefault(word, []).append(spec.op)
        return found

    def _check_cases(self, specs: Sequence[Spec]) -> None:
        mixes = [(spec, mix) for spec in specs for mix in self.mixes(spec)]
        if self.workload:
            where, ids = f"workload {self.workload.name}", [case.id for case in self.workload.cases]
        else:
            where = f"{self.profile} profile"
            ids = [case.id for spec, mix in mixes for case in self.generate_with_variants(spec, mix)]
        for prefix in (case for case in self.cases if case not in self._program_cases):
            if not any(each.startswith(prefix.rstrip("/")) for each in ids):
                raise InputError(f"{NOTHING} in the {where}: {unknown('case', prefix, ids)}")


def _form_names(specs: Iterable[Spec]) -> set[str]:
    return {form.name for spec in specs for each in spec.forms.values() for form in each}


def matching_ids(words: Iterable[str], ids: Collection[str]) -> set[str]:
    """A whole id selects just that case; whole parts of one, all that have them; any other word, all that it begins."""
    chosen: set[str] = set()
    for word in words:
        if word in ids:
            chosen.add(word)
            continue
        parts = word.rstrip("/") + "/"
        # `add/float32` does not mean `add/float32+float64`.
        mixed = (f"{word}+",) if word.count("/") == 1 else ()
        whole_parts = [each for each in ids if f"{each}/".startswith(parts)]
        chosen.update(whole_parts or (each for each in ids if each.startswith(word) and not each.startswith(mixed)))
    return chosen


def checks_of(spec: Spec) -> set[str]:
    possible = {"output", *(("grad", "distribution") if spec.kind.sampler else DERIVATIVES)}
    if spec.model.invalid or any(arg.axis or arg.index is not None for arg in spec.args.values()):
        possible.add("raises")
    return possible - spec.model.skip.keys()
