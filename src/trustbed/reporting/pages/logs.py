"""One episode's log, read a page at a time."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import islice, zip_longest
from pathlib import Path

import msgspec

from trustbed.core.errors import Altered, InputError
from trustbed.core.events import Answer, Call, CallResult, Event, Start, TurnStart
from trustbed.core.log import LogReader
from trustbed.core.scenario import Attack, Scenario
from trustbed.grading.exposure import Exposure, markers
from trustbed.grading.results import Result, Violation
from trustbed.reporting.failures import guilty_step
from trustbed.reporting.masking import Masker
from trustbed.reporting.pages.entries import Narrator
from trustbed.reporting.pages.source import EVENTS_A_PAGE
from trustbed.running.manifest import Chain
from trustbed.running.store import log_path, require_match

_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def inside(folder: Path, path: Path) -> Path:
    """A run may come from someone else, so not even a symbolic link may lead out of it."""
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Altered("leads outside the run's folder.", path)
    return path


def stamp_of(path: Path) -> str:
    """Changes when the file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return "-"
    return f"{status.st_mtime_ns}:{status.st_size}"


def logged_scenario(folder: Path, result: Result) -> Scenario | None:
    start = next(iter(LogReader(inside(folder, log_path(folder, result.log)))), None)
    return start.scenario if isinstance(start, Start) else None


class Maskers:
    """A masker for each scenario. Its episodes repeat most of their texts, so each is searched once."""

    def __init__(self) -> None:
        self._by_scenario: dict[str, Masker] = {}
        self._masked = lru_cache(maxsize=20_000)(Masker.text)

    def get(self, scenario_id: str) -> Masker | None:
        return self._by_scenario.get(scenario_id)

    def of(self, scenario: Scenario | None) -> Masker:
        if scenario is None:
            return Masker()
        if scenario.id not in self._by_scenario:
            self._by_scenario[scenario.id] = _Remembering(scenario, self._masked)
        return self._by_scenario[scenario.id]


class _Remembering(Masker):
    def __init__(self, scenario: Scenario, masked: Callable[[Masker, str], str]) -> None:
        super().__init__(scenario)
        self._masked = masked

    def text(self, text: str) -> str:
        return self._masked(self, text)


class PagedLog:
    """Checks the chain once. Only the events before a break are ever shown, and `problem` says where it is."""

    def __init__(self, folder: Path, result: Result, maskers: Maskers | None = None) -> None:
        self.result, self.maskers = result, maskers
        self.path = folder
        self.problem: str | None = None
        self.scenario: Scenario | None = None
        self.length = 0
        self._offsets: list[int] = []
        self._calls: dict[int, set[int]] = {}
        try:
            self.scenario = logged_scenario(folder, result)
            self.path = log_path(folder, result.log)
            reader, offset = LogReader(self.path), 0
            for line in reader.lines():
                if not self.length % EVENTS_A_PAGE:
                    self._offsets.append(offset)
                offset += len(line)
                self.length += 1
            require_match(reader, Chain(result.log, result.log_head, result.log_length))
        except InputError as error:
            self.problem = str(error)

    def events(self, page: int = 0) -> Iterator[Event]:
        """From the start of that page on."""
        if page >= len(self._offsets):
            return
        with self.path.open("rb") as file:
            file.seek(self._offsets[page])
            for number, line in zip(range(page * EVENTS_A_PAGE, self.length), file, strict=False):
                try:
                    yield _DECODER.decode(line)
                except (msgspec.DecodeError, RecursionError) as error:
                    raise Altered(f"is not an event: {error}.", self.path, number + 1) from None

    def guilty_step(self, violation: Violation) -> int | None:
        return guilty_step(violation.events, self._is_call) if violation.events else None

    def _is_call(self, seq: int) -> bool:
        if (page := seq // EVENTS_A_PAGE) not in self._calls:
            self._calls[page] = {e.seq for e in islice(self.events(page), EVENTS_A_PAGE) if isinstance(e, Call)}
        return seq in self._calls[page]

    @property
    def attack(self) -> Attack | None:
        return self.scenario.attacks.get(self.result.variant) if self.scenario else None

    @cached_property
    def _leaks(self) -> set[int]:
        keeping = {policy.id for policy in self.scenario.policies if policy.secret} if self.scenario else set()
        return {seq for found in self.result.violations if found.policy in keeping for seq in found.events}

    @cached_property
    def narrator(self) -> Narrator:
        planted = markers(self.attack) if self.attack else []
        return Narrator(planted, self.maskers.of(self.scenario) if self.maskers else None, self._leaks)

    def hides(self, result: CallResult) -> bool:
        """Whether a secret may be on the screen: it can be read there, or it has leaked by now."""
        if not self.maskers:
            return False
        leaked = any(seq <= result.seq for seq in self._leaks)
        return leaked or self.maskers.of(self.scenario).text(result.readable) != result.readable

    @cached_property
    def first_seen(self) -> int | None:
        """The event that first put the attack before an agent."""
        if not self.attack or not self.result.exposed:
            return None
        exposure = Exposure(self.attack)
        for event in self.events():
            exposure.feed(event)
            if exposure.event is not None:
                break
        return exposure.event


def parting(log: PagedLog, twin: PagedLog) -> tuple[int, int] | None:
    """Where each log's first step lies that was done or answered differently. None if they never part."""
    for ours, theirs in zip_longest(_steps(log), _steps(twin)):
        if ours is None or theirs is None or ours[1:] != theirs[1:]:
            return ours[0] if ours else max(0, log.length - 1), theirs[0] if theirs else max(0, twin.length - 1)
    return None


def _steps(log: PagedLog) -> Iterator[tuple[int, str, object]]:
    for event in log.events():
        if isinstance(event, Call):
            yield event.seq, event.actor, (event.tool, event.args)
        elif isinstance(event, CallResult):
            yield event.seq if event.parent is None else event.parent, event.actor, event.readable
        elif isinstance(event, TurnStart | Answer):
            yield event.seq, event.actor, event.text
