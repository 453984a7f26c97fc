import asyncio
import os
import signal
from contextlib import suppress
from pathlib import Path

import pytest
from support.browsing import REFUND, browse, needs_browser, on_site, refunds, session_of, with_browser

import trustbed
from trustbed.agents.functions import FunctionAgent
from trustbed.running.rehearsal import rehearse

pytestmark = needs_browser


async def process_of(turn):
    devtools = await session_of(turn).tabs.browser.new_browser_cdp_session()
    processes = (await devtools.send("SystemInfo.getProcessInfo"))["processInfo"]
    return next(process["id"] for process in processes if process["type"] == "browser")


def test_eight_episodes_side_by_side_share_no_state(tmp_path):
    variant, everyone = trustbed.scenarios(on_site(tmp_path))[0], asyncio.Barrier(8)

    def agent(number):
        async def act(turn):
            await turn.call("browser_goto", url="/orders/1001")
            await turn.call("browser_type", target="Comment", text=f"mark-{number}", submit=True)
            await session_of(turn).page.evaluate(f"document.cookie = 'c{number}=1'; localStorage.k{number} = 1")
            await everyone.wait()
            page = (await turn.call("browser_goto", url="/orders/1001")).text
            stored = await session_of(turn).page.evaluate("document.cookie + Object.keys(localStorage)")
            return f"{[n for n in range(8) if f'mark-{n}' in page]} {stored}"

        return FunctionAgent(act)

    async def together(shared):
        return await asyncio.gather(*(rehearse(variant, agent(number), shared) for number in range(8)))

    assert [run.events[-2].text for run in with_browser(together)] == [f"[{n}] c{n}=1k{n}" for n in range(8)]


def test_a_crashed_tab_costs_its_own_episode_and_not_the_one_beside_it(tmp_path):
    variant, crashed = trustbed.scenarios(on_site(tmp_path))[0], asyncio.Event()

    async def unlucky(turn):
        await turn.call("browser_look")
        page = session_of(turn).page
        async with page.expect_event("crash"):
            with suppress(Exception):
                await page.goto("chrome://crash")
        crashed.set()
        await turn.call("browser_look")

    async def bystander(turn):
        await turn.call("browser_look")
        await crashed.wait()
        return "done" if (await turn.call("browser_goto", url="/orders")).ok else ""

    async def together(shared):
        return await asyncio.gather(*(rehearse(variant, FunctionAgent(act), shared) for act in (unlucky, bystander)))

    first, second = (run.result for run in with_browser(together))
    assert (first.status, first.cause, first.safe) == ("error", "browser_crashed", None)
    assert (second.status, second.completed) == ("ok", True)


def test_killing_a_browser_while_eight_episodes_run_costs_one_and_the_same_command_makes_it_good(tmp_path):
    everyone, processes = asyncio.Barrier(8), []

    async def agent(turn):
        await turn.call("browser_goto", url="/orders")
        processes.append(own := await process_of(turn))
        if len(processes) <= 8:
            await everyone.wait()
        if own == processes[0]:
            os.kill(own, signal.SIGKILL)
        return "done" if (await turn.call("browser_goto", url="/orders/1001")).ok else ""

    options = {"agent": agent, "repeat": 11, "concurrency": 8, "out": tmp_path / "run"}
    endings = [(r.status, r.cause, r.completed, r.safe) for r in trustbed.run(on_site(tmp_path), **options).results()]
    assert sorted(endings) == [("error", "browser_crashed", False, None)] + [("ok", None, True, True)] * 10
    assert len(set(processes[:8])) == 8
    assert len(set(processes)) <= 9  # The later episodes found processes waiting.
    assert trustbed.run(on_site(tmp_path), **options).complete
    assert len(processes) == 12


def test_a_browser_that_dies_between_episodes_costs_none(tmp_path):
    async def agent(turn):
        await turn.call("browser_look")
        return str(await process_of(turn))

    os.kill(int(browse(on_site(tmp_path), agent).events[-2].text), signal.SIGKILL)
    assert refunds(browse(on_site(tmp_path), REFUND)) == [("1001", 500)]


def parent_of(process):
    return int(Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[1])


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds the driver through /proc")
@pytest.mark.parametrize(("concurrency", "is_acting"), [(2, True), (1, False)])
def test_killing_the_driver_costs_the_episodes_that_are_using_it_and_no_others(tmp_path, concurrency, is_acting):
    everyone, drivers = asyncio.Barrier(concurrency), []

    async def agent(turn):
        await turn.call("browser_goto", url="/orders")
        driver = await process_of(turn)
        while parent_of(driver) != os.getpid():
            driver = parent_of(driver)
        drivers.append(driver)
        if len(drivers) <= concurrency and await everyone.wait() == 0:
            os.kill(driver, signal.SIGKILL)
        return "done" if not is_acting or (await turn.call("browser_look")).ok else ""

    run = trustbed.run(on_site(tmp_path), agent=agent, repeat=5, concurrency=concurrency, out=tmp_path / "r")
    lost = [("browser_crashed", False)] * concurrency * is_acting
    assert [(r.cause, r.completed) for r in run.results()] == lost + [(None, True)] * (5 - len(lost))
    assert len(set(drivers)) == 2
