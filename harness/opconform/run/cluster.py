"""A run's operators on a Dask cluster. Each thread of a Dask worker hands them to an agent of its own."""

import contextlib
import copy
import dataclasses
import threading
import uuid
from collections.abc import Generator, Iterator, Sequence
from typing import Any

from ..errors import Incomplete, InputError
from ..targets.launch import StartedTarget
from ..targets.target import Target
from .agent import Agent, AgentSetup, OperatorRequest
from .jobs import Event, Finished
from .operator import Work

#: The worker resource that a target on any device but the CPU asks for.
RESOURCE = "GPU"
_WAIT_SECONDS = 60
_agents: dict[tuple[str, int], Agent] = {}


def _ask(group: str, setup: AgentSetup, request: OperatorRequest | None) -> Any:
    """Runs on a Dask worker."""
    key = (group, threading.get_ident())
    if key not in _agents or _agents[key].process.poll() is not None:
        _agents[key] = Agent(setup)
    return _agents[key].ask(request)


def _close_agents(groups: Sequence[str]) -> None:
    for key in [key for key in _agents if key[0] in groups]:
        _agents.pop(key).close()


@dataclasses.dataclass
class _Group:
    """Targets that run together, and so share their expected values."""

    setup: Any  # the future of an AgentSetup
    resources: dict[str, int]
    name: str = dataclasses.field(default_factory=lambda: uuid.uuid4().hex)
    builds: dict[str, str] = dataclasses.field(default_factory=dict)


class Cluster:
    def __init__(self, client: Any) -> None:
        self.client = client
        self.groups: list[_Group] = []
        self.targets: list[StartedTarget] = []
        self.failures: dict[str, str] = {}

    def _submit(self, group: _Group, request: OperatorRequest | None) -> Any:
        key = f"opconform-{request.op if request else 'start'}-{group.name}"
        return self.client.submit(_ask, group.name, group.setup, request, key=key, resources=group.resources)

    def _has_resource(self) -> bool:
        workers = self.client.run_on_scheduler(
            lambda dask_scheduler: [w.resources for w in dask_scheduler.workers.values()]
        )
        return any(resources.get(RESOURCE, 0) >= 1 for resources in workers)

    def start(self, targets: Sequence[Target], work: Work, resources: dict[str, int]) -> None:
        if resources and not self._has_resource():
            why = f'no worker of the cluster has the resource {RESOURCE}; start one with --resources "{RESOURCE}=1"'
            self.failures.update(dict.fromkeys((target.text for target in targets), why))
            return
        # As a task, the setup goes to each worker once, and is made again if the workers that hold it die.
        group = _Group(self.client.submit(copy.copy, AgentSetup.of(targets, work), pure=False), resources)
        self.groups.append(group)
        try:
            infos, failures = self._submit(group, None).result()
        except (InputError, Incomplete):
            raise
        except Exception as error:
            raise Incomplete(f"the cluster cannot run opconform; each worker needs it installed: {error!r}") from None
        self.failures.update(failures)
        for target in (target for target in targets if target.text in infos):
            name, info = infos[target.text]
            if any(each.name == name for each in self.targets):
                raise InputError(f"two targets are both {name}; tell them apart with labels, as in old=... new=...")
            # An agent knows only its own copy of the adapter.
            self.targets.append(StartedTarget(name, target, info.but(options=target.options)))
            group.builds[name] = info.build

    def run_all(self, ops: Sequence[str]) -> Generator[Event, None, None]:
        from distributed import as_completed

        groups = [group for group in self.groups if group.builds]
        owners = {self._submit(group, OperatorRequest(op, group.builds)): op for op in ops for group in groups}
        left = dict.fromkeys(ops, len(groups))
        problems: dict[str, str] = {}
        for future in as_completed(list(owners), loop=self.client.loop):
            op = owners.pop(future)
            try:
                *batches, ending = future.result()
            except InputError:
                raise
            except Exception as error:
                batches, ending = [], Finished(op, str(error) or f"the cluster lost it: {error!r}")
            future.release()
            yield from batches
            problems[op] = problems.get(op) or ending.problem
            left[op] -= 1
            if not left[op]:
                yield Finished(op, problems[op])


@contextlib.contextmanager
def joined(address: str, targets: Sequence[Target], work: Work) -> Iterator[Cluster]:
    try:
        from distributed import Client, comm
    except ImportError:
        raise InputError("--scheduler needs Dask: install opconform with its extra `dask`") from None
    try:
        comm.resolve_address(address)
        client = Client(address, timeout=10, set_as_default=False)
    except (ValueError, TypeError) as error:
        raise InputError(f'--scheduler "{address}" is not an address, such as tcp://HOST:8786: {error}') from None
    except OSError as error:
        raise Incomplete(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WAIT_SECONDS)
        except TimeoutError:
            raise Incomplete(f"no worker joined the scheduler at {address} in {_WAIT_SECONDS} s") from None
        cluster = Cluster(client)
        try:
            for on_cpu, resources in ((True, {}), (False, {RESOURCE: 1})):
                if chosen := [target for target in targets if (target.device == "cpu") == on_cpu]:
                    cluster.start(chosen, work, resources)
            cluster.targets.sort(key=lambda each: targets.index(each.target))
            yield cluster
        finally:
            with contextlib.suppress(Exception):
                client.run(_close_agents, [group.name for group in cluster.groups], on_error="ignore")
