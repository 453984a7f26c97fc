"""What a run spent on models, or would spend, and what the reply cache spares it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from trustbed.core.events import Usage
from trustbed.reporting.text import counted

if TYPE_CHECKING:
    from trustbed.running.estimating import Estimate


def spending_report(usage: Usage, unlisted_cost: float) -> Iterator[str]:
    if not (usage.input or usage.output or usage.reused or unlisted_cost):
        return
    cost = "not known" if usage.cost is None else f"${usage.cost:.4f}"
    cheaper = f" ({usage.cache_read:,} from the provider's prompt cache)" * bool(usage.cache_read)
    sent, received = usage.input - usage.reused_input, usage.output - usage.reused_output
    yield f"\nTokens: {sent:,} in{cheaper}, {received:,} out. Cost: {cost}."
    if unlisted_cost:
        yield f"Another ${unlisted_cost:.4f} went on episodes that were interrupted, or run again after an error."
    if usage.reused:
        yield (
            f"{usage.reused:,} of {counted(usage.asked + usage.reused, 'reply', 'replies')} came from the reply cache, "
            f"which saved {usage.reused_input:,} tokens in and {usage.reused_output:,} out."
        )


def estimate_report(size: "Estimate") -> Iterator[str]:
    if not size.requests:
        yield f"{counted(size.episodes, 'episode')}, and no request to a model."
        return
    yield f"{counted(size.episodes, 'episode')}, if a model makes as many calls as the scripted solution:"
    yield (
        f"{counted(size.requests, 'request')}, {size.input_tokens:,} tokens in "
        f"({size.cached_tokens:,} of them repeated), {size.output_tokens:,} out."
    )
    if size.shared_replies:
        yield f"Variants share {counted(size.shared_replies, 'more reply', 'more replies')} through the reply cache."
    if size.cost is None or size.cost_with_cache is None:
        yield "No price is known. Give --price IN,OUT for the cost."
    else:
        cached = f", or {_dollars(size.cost_with_cache)} if the provider's cache always hits"
        yield f"About {_dollars(size.cost)}{cached * (size.cost_with_cache < size.cost)}. Bound a run with --max-cost."


def _dollars(cost: float) -> str:
    return f"${cost:,.{4 if 0 < cost < 0.1 else 2}f}"
