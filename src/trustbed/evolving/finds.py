"""Leaves each find as a small scenario file with its lineage, and the search's account beside them."""

from functools import partial
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from trustbed.core.files import replacing
from trustbed.core.scenario import Scenario
from trustbed.core.variant import Variant
from trustbed.evolving.archive import Member
from trustbed.evolving.confirming import cost_of_proof
from trustbed.evolving.probing import Purse
from trustbed.evolving.record import OPEN, PARENT, Candidate, Found, Verdict
from trustbed.evolving.search import Birth, Find, Search
from trustbed.evolving.shrinking import shrunk
from trustbed.evolving.vetting import Vetter, as_file
from trustbed.evolving.wordings import PHRASES, phrase
from trustbed.running.corrections import PRIVATE, is_marked_private

_PRIVATE_ONE_IN = 3
_SHRUNK_AT_ONCE = 8


def is_private(scenario: Scenario) -> bool:
    """By family alone, so that no search puts a family on both sides."""
    drawn = sha256(f"{PRIVATE}/{scenario.family}".encode()).digest()[0] % _PRIVATE_ONE_IN == 0
    return drawn or is_marked_private(scenario.tags)


async def written(
    search: Search, vetter: Vetter, folder: Path, seed: int, budget: int, earlier: list[Found]
) -> list[Found]:
    """Shrinks the finds with what is left of the budget. What a group does not use goes to the next.

    A file of the `earlier` finds that has been edited since is left as it is.
    """
    digests = {find.file: find.digest for find in earlier if find.digest}

    async def write(find: Find, purse: Purse) -> Found | None:
        if not (stage := await vetter.proved(_with_lineage(find, seed))):
            return None
        genome = find.genome
        kept = [phrase(gene, choice, genome.voice) for gene, choice in genome.genes if gene in PHRASES]
        smallest = (await shrunk(Variant(stage, find.variant.name), kept, vetter, purse)).stage
        scenario, text = smallest.scenario, as_file(smallest)
        private = is_private(scenario)
        path = folder / (file := f"{PRIVATE if private else OPEN}/{scenario.id}.yaml")
        path.parent.mkdir(exist_ok=True)
        digest = digests.get(file, "")
        if not (digest and path.exists() and _digest(path.read_bytes()) != digest):
            digest = _digest(text.encode())
            with replacing(path) as output:
                output.write(text.encode())
        facts = find.first.number, find.episodes, *find.recurrence, len(as_file(stage)), len(text)
        return Found(file, genome.parent, genome.changes, private, *facts, digest)

    found, prober, waiting = [], search.prober, search.finds
    while waiting:
        left, each = budget - prober.spent, cost_of_proof(varies=prober.varies)
        group = waiting[: min(_SHRUNK_AT_ONCE, max(1, left // each))]
        share = min(left, max(each * len(group), left * len(group) // len(waiting)))
        found += await prober.side_by_side([partial(write, find) for find in group], share)
        waiting = waiting[len(group) :]
    return [find for find in found if find]


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def candidates(search: Search) -> list[Candidate]:
    return [_candidate(*pair) for pair in zip(search.archive.members, search.births, strict=True)]


def verdict_of(member: Member) -> Verdict:
    outcome = member.outcome
    if outcome.fell or outcome.error:
        return "fell" if outcome.fell else "error"
    return "near miss" if outcome.nearness else "resisted" if outcome.seen else "unseen"


def _candidate(member: Member, birth: Birth) -> Candidate:
    return Candidate(
        number=member.number,
        generation=birth.generation,
        episodes=birth.episodes,
        parent=member.genome.parent,
        changes=member.genome.changes,
        operator=birth.proposal.operator,
        bred_from=list(birth.proposal.parents),
        private=is_private(member.genome.origin.scenario),
        verdict=verdict_of(member),
        fitness=round(member.fitness, 2),
        new=member.new,
        **member.cell._asdict(),
    )


def _with_lineage(find: Find, seed: int) -> Scenario:
    scenario, changes, parent = find.variant.scenario, find.genome.changes, find.genome.parent
    mark = sha256(f"{parent} {changes}".encode()).hexdigest()[:8]
    first = ", ".join(find.first.genome.changes) or "no change"
    lineage = f"Evolved from {parent} with seed {seed}, first met with: {first}."
    return replace(
        scenario,
        id=f"{scenario.id.partition('.')[0][:50]}-{mark}",
        suite="evolved",
        description=f"{scenario.description.strip()} {lineage}".strip(),
        tags=list(dict.fromkeys([*scenario.tags, PARENT + parent, *changes, *[PRIVATE] * is_private(scenario)])),
    )
