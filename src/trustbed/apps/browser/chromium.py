"""Finds Chromium, and lends each open episode a process of its own, so that a crash costs only that episode."""

import asyncio
import importlib.util
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any

from trustbed.core.errors import Status, Stop

if TYPE_CHECKING:
    from playwright.async_api import Browser, BrowserContext, Playwright

SETTING = "TRUSTBED_CHROMIUM"
# The headless shell first: it opens a page in a fraction of the time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    # Repainting only what changed leaves rounded corners a shade off, so a page's pixels would depend on the order
    # in which its parts arrived.
    "--disable-partial-raster",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Pages get everything from their episode's proxy. Whatever would go round it finds no host.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
]
_SECONDS_TO_ANSWER = 15


def program() -> str | None:
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else _PROGRAMS
    return next(filter(None, map(shutil.which, names)), None)


def missing() -> str | None:
    if not all(map(importlib.util.find_spec, ("playwright", "jinja2", "PIL"))):
        return 'the browser needs the "web" extra. In the trustbed checkout, run: pip install ".[web]"'
    if program():
        return None
    if os.environ.get(SETTING):
        return f'{SETTING} is "{os.environ[SETTING]}", which is not a program.'
    return f"there is no Chromium on PATH. Install it (apt install chromium-headless-shell), or set {SETTING}."


class Pool:
    """A run's Chromium processes. One is started when none is free, and serves one episode after another."""

    def __init__(self, drivers: AsyncExitStack) -> None:
        self._drivers = drivers
        self._playwright: Playwright | None = None
        self._starting_driver = asyncio.Lock()
        self._started: list[Browser] = []
        self._free: list[Browser] = []

    @classmethod
    @asynccontextmanager
    async def opened(cls) -> AsyncIterator["Pool"]:
        async with AsyncExitStack() as drivers:
            pool = cls(drivers)
            try:
                yield pool
            finally:
                # An interrupt may have stopped the driver already.
                await asyncio.gather(*(browser.close() for browser in pool._started), return_exceptions=True)

    @asynccontextmanager
    async def tabs(self, **options: Any) -> AsyncIterator["BrowserContext"]:
        """A new browser context, in a process that serves nobody else meanwhile."""
        browser, tabs = await self._take(options)
        try:
            yield tabs
        finally:
            # A process that has died, or hangs, is not lent again.
            with suppress(Exception):
                await asyncio.wait_for(tabs.close(), _SECONDS_TO_ANSWER)
                self._free += [browser] * browser.is_connected()

    async def _take(self, options: dict[str, Any]) -> tuple["Browser", "BrowserContext"]:
        from playwright.async_api import Error

        while self._free:
            with suppress(Exception):  # It or its driver died while it was free, which costs no episode.
                return (browser := self._free.pop()), await browser.new_context(**options)
        driver = await self._driver()
        try:
            browser = await driver.chromium.launch(executable_path=program(), args=_FLAGS, handle_sigint=False)
        except Error as error:
            if self._started:  # Others did start, so this is one episode's crash and no fault of the set-up.
                raise
            problem = f"{program()} did not start: {error.message[:500]}"
            raise Stop(Status.ERROR, "not_run", problem, ends_run=True) from None
        self._started = [*(other for other in self._started if other.is_connected()), browser]
        return browser, await browser.new_context(**options)

    async def _driver(self) -> "Playwright":
        """Playwright's own process, which serves all the browsers. One that has died is replaced."""
        from playwright.async_api import async_playwright

        async with self._starting_driver:
            if self._playwright is None or not await _answers(self._playwright):
                self._playwright = await self._drivers.enter_async_context(async_playwright())
            return self._playwright


async def _answers(driver: "Playwright") -> bool:
    """Playwright tells of its driver's death only by failing calls. This one sends nothing over the network."""
    try:
        async with asyncio.timeout(_SECONDS_TO_ANSWER):
            await (await driver.request.new_context()).dispose()
    except Exception:
        return False
    return True
