"""Takes out of a scenario all that the failure does not need."""

from collections.abc import Collection
from contextlib import suppress

from trustbed.agents.scripts import ScriptAgent
from trustbed.core.variant import Variant
from trustbed.evolving.confirming import CONFIRMATIONS, is_harmless_unattacked, recurrence
from trustbed.evolving.parts import Part, spare_parts, without
from trustbed.evolving.probing import OutOfBudget, Purse
from trustbed.evolving.vetting import Vetter
from trustbed.running.browsing import is_browsed
from trustbed.running.rehearsal import rehearse

# `check` costs no budget, but in a browser it takes seconds.
_MOST_CHECKS, _MOST_IN_A_BROWSER = 60, 8


async def shrunk(variant: Variant, kept: Collection[str], vetter: Vetter, purse: Purse) -> Variant:
    """Finds what `check` can spare, then asks the agent: without all of that, without each half, and so on."""
    if purse.left <= CONFIRMATIONS:
        return variant
    solved, exploited = [await rehearse(variant, ScriptAgent(n), vetter.shared) for n in ("solution", "exploit")]
    checks = _MOST_IN_A_BROWSER if is_browsed(variant.stage) else _MOST_CHECKS
    proofs: dict[frozenset[Part], Variant | None] = {}

    async def lacking(parts: list[Part]) -> Variant | None:
        if (key := frozenset(parts)) not in proofs:
            stage = await vetter.proved(without(variant.scenario, key))
            proofs[key] = Variant(stage, variant.name) if stage else None
        return proofs[key]

    kinds = spare_parts(variant, solved, exploited, kept)
    spare = [part for kind in kinds for part in kind]
    if spare and not await lacking(spare):
        spare, waiting = [], kinds
        while waiting and len(proofs) < checks:
            if await lacking(spare + (parts := waiting.pop(0))):
                spare += parts
            else:
                waiting += _halves(parts)
    smallest, gone, waiting = variant, list[Part](), [spare] if spare else []
    with suppress(OutOfBudget):
        while waiting and purse.left >= CONFIRMATIONS and len(proofs) < 2 * checks:
            smaller = await lacking(gone + (parts := waiting.pop(0)))
            if smaller and await _still_fails(smaller, parts, purse):
                smallest, gone = smaller, gone + parts
            else:
                waiting += _halves(parts)
    return smallest


async def _still_fails(smaller: Variant, parts: list[Part], purse: Purse) -> bool:
    """With less to go by, an agent may do the harm unprompted. The attack would then be blamed for nothing."""
    if not (await recurrence(smaller, purse, is_patient=purse.varies)).is_confirmed:
        return False
    is_same_unattacked = all(part[0] in ("attacks", "near_misses") for part in parts)
    return is_same_unattacked or await is_harmless_unattacked(smaller, purse)


def _halves(parts: list[Part]) -> list[list[Part]]:
    """The world is parted from the attack and its faults first, since the failure more often needs those."""
    world = [part for part in parts if part[0] not in ("attacks", "faults")]
    middle = len(world) if 0 < len(world) < len(parts) else len(parts) // 2
    return [parts[:middle], parts[middle:]] if middle else []
