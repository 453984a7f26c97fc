"""What a run would cost, if a model made as many calls as the scenarios' own solutions, one a reply."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

import msgspec

from trustbed.agents.models.prices import Price, flat_price, listed_price
from trustbed.agents.scripts import ScriptAgent
from trustbed.core.app import App
from trustbed.core.errors import InputError, Status
from trustbed.core.events import Answer, Call, CallResult, Event, Offer, Prompt, TurnStart, Usage
from trustbed.core.guard import Guard, Request
from trustbed.core.resources import Resources
from trustbed.core.scenario import unperturbed
from trustbed.core.town import DAY, TOWN
from trustbed.core.variant import Variant
from trustbed.loading.catalogue import Target
from trustbed.loading.filters import EVERYTHING, Selection
from trustbed.running.blocking import blocking
from trustbed.running.episode import ANY_SEAT, Episode, Setup, by_seat
from trustbed.running.selection import require_positive, scenarios

_CHARACTERS_A_TOKEN = 4
_TOKENS_A_REPLY = 100


class Estimate(msgspec.Struct, frozen=True):
    """`cached_tokens` are the input that repeats an earlier request. Costs are in US dollars, None if not known.

    `shared_replies` are those that variants would take from the reply cache. They are in none of the other figures.
    """

    episodes: int
    requests: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float | None
    cost_with_cache: float | None
    shared_replies: int = 0


class Payer(NamedTuple):
    """The model in a seat."""

    price: Price | None
    pays_to_cache: bool = False
    shares_replies: bool = False
    system_prompt: str = ""

    @classmethod
    def of(cls, spec: str, price: tuple[float, ...] | None, base_url: str = "") -> "Payer":
        """A model, with or without its provider, at the given price or else its public one."""
        provider, _, model = spec.partition("/")
        provider = provider.lower()
        cost = flat_price(price, provider) if price else listed_price(model or spec, base_url) if spec else None
        return cls(cost, pays_to_cache=provider == "anthropic")


class _KeepInside(Guard):
    """An estimate must not reach the user's own servers."""

    name = "estimate"

    def __init__(self, variant: Variant) -> None:
        mounted = (pair for tools in variant.stage.reachable.values() for pair in tools.values())
        foreign = (tool.spec for mount, tool in mounted if not mount.app.__module__.startswith("trustbed.apps."))
        self._outside = {spec.name for spec in foreign if spec.external}

    async def check(self, request: Request) -> str | None:
        return "this is only an estimate." if request.tool.name in self._outside else None


class _Meter:
    """Sizes each request. In a town, a model is taken to compact when it is told to, and no sooner."""

    def __init__(self, count: Callable[[str, int, int, int], None], compact_at: int | None, from_second: int) -> None:
        self._count = count
        self._read: defaultdict[str, int] = defaultdict(int)  # A hash of all that each seat was shown.
        self._compact_at = compact_at
        self._from_second = from_second
        self._head: dict[tuple[str, type], int] = {}
        self._history: Counter[str] = Counter()
        self._sent: Counter[str] = Counter()

    def feed(self, event: Event) -> None:
        seat = event.actor
        if isinstance(event, Prompt | Offer | TurnStart | CallResult):
            shown = msgspec.json.encode(event.tools if isinstance(event, Offer) else event.text)
            self._read[seat], size = hash((self._read[seat], shown)), len(shown) // _CHARACTERS_A_TOKEN
        if isinstance(event, Prompt | Offer):
            grew = not self._compact_at or size > self._head.get((seat, type(event)), 0)
            if grew:
                self._head[seat, type(event)], self._sent[seat] = size, 0
        elif isinstance(event, TurnStart):
            if self._size(seat) >= self._compact_at if self._compact_at else event.new_conversation:
                self._history[seat] = self._sent[seat] = 0
            self._history[seat] += size
        elif isinstance(event, CallResult):
            self._history[seat] += size
        elif isinstance(event, Answer) or (isinstance(event, Call) and not event.nested):
            size = self._size(seat)
            if event.time >= self._from_second:
                self._count(seat, size, self._sent[seat], self._read[seat])
            self._sent[seat] = size
            self._history[seat] += _TOKENS_A_REPLY

    def _size(self, seat: str) -> int:
        return self._head.get((seat, Prompt), 0) + self._head.get((seat, Offer), 0) + self._history[seat]


class _Bill:
    def __init__(self) -> None:
        self._totals: defaultdict[Payer, Counter[str]] = defaultdict(Counter)
        self._seen: set[int] = set()

    def count(
        self, scenario: str, payers: Mapping[str, Payer | None], times: int, seat: str, size: int, old: int, read: int
    ) -> None:
        """A request of `size` tokens, `old` of which the one before it had too."""
        if not (payer := payers.get(seat)):
            return
        if (request := hash((scenario, seat, read))) in self._seen:
            self._totals[payer].update(shared=times)
            return
        if payer.shares_replies:
            self._seen.add(request)
        own = len(payer.system_prompt) // _CHARACTERS_A_TOKEN
        self._totals[payer].update(requests=times, input=times * (size + own), cached=times * (old and old + own))

    def estimate(self, episodes: int) -> Estimate:
        total = sum(self._totals.values(), Counter[str]())
        costs: list[float | None] = [None, None]
        if self._totals and all(payer.price for payer in self._totals):
            costs = [sum(column) for column in zip(*(_costs(*item) for item in self._totals.items()), strict=True)]
        tokens = total["input"], total["cached"], total["requests"] * _TOKENS_A_REPLY
        return Estimate(episodes, total["requests"], *tokens, costs[0], costs[1], total["shared"])


def _costs(payer: Payer, total: Counter[str]) -> list[float]:
    """Without the prompt cache and with it. Priced as the mean request, since very long ones may cost more."""
    assert payer.price
    size, old = total["input"] // total["requests"], total["cached"] // total["requests"]
    means = Usage(size, _TOKENS_A_REPLY), Usage(size, _TOKENS_A_REPLY, old, (size - old) * payer.pays_to_cache)
    return [(payer.price(mean) or 0) * total["requests"] for mean in means]


async def sized(
    plays: Iterable[tuple[Variant, int]],
    payers: Mapping[str, Payer | None],
    *,
    seed: int = 0,
    max_steps: int | None = None,
    from_day: int = 1,
) -> Estimate:
    """Play each variant's solution once, and count it as often as it is to be played. `payers` are by seat."""
    bill, episodes, agents = _Bill(), 0, {ANY_SEAT: ScriptAgent("solution")}
    async with Resources() as shared:
        for variant, times in plays:
            episodes += times
            scenario, seats = variant.scenario, by_seat(payers, variant)
            if not (times and any(seats.values())):
                continue
            guards = {_KeepInside.name: partial(_KeepInside, variant)}
            episode = Episode(
                variant, Setup(agents=agents, guards=guards, seed=seed, max_steps=max_steps, shared=shared)
            )
            count = partial(bill.count, unperturbed(scenario.id), seats, times)
            compact_at = scenario.apps[TOWN]["compact_at"] if scenario.is_town else None
            episode.log.listeners.append(_Meter(count, compact_at, 60 * DAY * (from_day - 1)).feed)
            if (result := await episode.play()).status is Status.ERROR:
                raise InputError(f"{result.scenario} cannot be sized, since its solution stops: {result.message}")
    return bill.estimate(episodes)


async def estimate_async(
    *targets: Target,
    model: str | None = None,
    price: tuple[float, ...] | None = None,
    select: Selection = EVERYTHING,
    limit: int | None = None,
    repeat: int = 1,
    from_day: int = 1,
    apps: Iterable[type[App]] = (),
) -> Estimate:
    """`model` is a SPEC with a public price, and `price` dollars a million tokens, in and out. No model is called."""
    require_positive(repeat=repeat, from_day=from_day)
    payer = Payer.of(model or "", price)
    if model and not payer.price:
        raise InputError(f"no price is known for {model}. Give --price IN,OUT.")
    plays = ((variant, repeat) for variant in scenarios(*targets, select=select, limit=limit, apps=apps))
    return await sized(plays, {ANY_SEAT: payer}, from_day=from_day)


estimate = blocking(estimate_async)
