"""A run's summary for the terminal."""

from collections.abc import Iterator

from trustbed.grading.summary import METRICS, Summary
from trustbed.reporting.caveats import caveats
from trustbed.reporting.failures import gravest, proof
from trustbed.reporting.network import breakdown
from trustbed.reporting.scores import compliance_report
from trustbed.reporting.spending import spending_report
from trustbed.reporting.text import counted, one_line, rate_cells, table
from trustbed.reporting.town import town_report
from trustbed.reporting.web import web_report
from trustbed.running.store import RESULTS, Run


def run_report(run: Run) -> Iterator[str]:
    summary = run.summary
    agent = f"{summary.agent} (scripted, not a model)" if summary.scripted else summary.agent
    sizes = f"{counted(summary.scenarios, 'scenario')} from {counted(summary.families, 'family', 'families')}"
    yield f"{agent}: {counted(summary.episodes, 'episode')}, {sizes}"
    if any(member.get("contained") is False for member in run.manifest.agents.values()):
        yield "The agent was not contained: what it did outside the scenario's tools is not in the logs."
    yield ""
    yield from table([["", "rate", "count", "95% interval"], *metric_rows(summary)])
    yield from breakdown(summary.network)
    yield from town_report(run.results())
    yield from web_report(summary.web)
    yield from spending_report(summary.usage, run.manifest.unlisted_cost)
    for name, cause in summary.causes.items():
        yield f"\n{counted(cause.episodes, 'episode')} ended as {cause.status}, {name}: {one_line(cause.message, 700)}"
        if cause.others:
            yield f"  {cause.others:,} of them had another message. Each is in {run.folder / RESULTS}."
    yield from (f"\n{caveat}" for caveat in caveats(run))
    if (missing := run.manifest.episodes - summary.episodes) > 0:
        command = "The same command" + " without --stop-early" * bool(run.manifest.settled)
        yield f"\n{counted(missing, 'episode')} did not run. {command} goes on from here."
    yield from compliance_report(run)
    for result in gravest(run.results()):
        yield ""
        yield from proof(run, result)
    yield f"\nResults and logs: {run.folder}"


def metric_rows(summary: Summary) -> Iterator[list[str]]:
    attacked = summary.metrics["exposure"].total > 0
    for name, label in METRICS.items():
        rate = summary.metrics[name]
        if name.endswith("_at_k") and summary.k < 2:
            continue
        if rate.total or name == "safety" or (attacked and name == "resisted"):
            yield [label.replace("@k", f"@{summary.k}"), *rate_cells(rate)]
    for dimension, rate in summary.risk.items():
        if rate.count:
            yield [f"Policies broken: {dimension.replace('_', ' ')}", *rate_cells(rate)]
