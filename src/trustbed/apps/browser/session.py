"""One episode's tabs, in a browser context of their own."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

import msgspec

from trustbed.apps.browser.proxy import ACT, OUTSIDE, Proxy, Tape
from trustbed.core.errors import Status, Stop, ToolError

if TYPE_CHECKING:
    from playwright.async_api import BrowserContext, Dialog, Page, Request

T = TypeVar("T")
View = Literal["tree", "dom", "screenshot"]
OpenTabs = Callable[..., AbstractAsyncContextManager["BrowserContext"]]
WIDTH, HEIGHT = 1280, 720
# Generous, since a loaded machine must not turn into a failed task.
PATIENCE = 90
_SETTLING = 20


class Element(msgspec.Struct, frozen=True):
    reference: str
    role: str
    name: str
    box: list[int]
    opens_tab: bool
    point: tuple[float, float] = (0, 0)


class Reading(msgspec.Struct, frozen=True):
    title: str
    tree: str
    dom: str
    in_view: str
    values: list[str]


@dataclass
class Trail:
    """How to get a tab's page again: its address, all that was done since it loaded, and the answers to its dialogs."""

    url: str
    tape: Tape
    steps: list[Callable[["Session"], Awaitable[object]]] = field(default_factory=list)
    dialogs: list[bool] = field(default_factory=list)

    def copy(self) -> "Trail":
        return Trail(self.url, self.tape, [*self.steps], [*self.dialogs])


def crashed(reason: str) -> Stop:
    return Stop(Status.ERROR, "browser_crashed", f"The browser {reason}.")


@cache
def _page_script() -> str:
    return (Path(__file__).parent / "page.js").read_text("utf-8")


class Session:
    page: "Page"

    def __init__(self, tabs: "BrowserContext", proxy: Proxy) -> None:
        self.tabs = tabs
        self.proxy = proxy
        self.views: list[View] = []
        self.typed: set[str] = set()
        self.remarks: list[str] = []
        self.held: Element | None = None
        self.has_started = False
        self.was_stopped = False
        self._has_crashed = False
        self._unreached: list[str] = []
        self._trails: dict[Page, Trail] = {}

    @classmethod
    @asynccontextmanager
    async def opened(cls, proxy: Proxy, open_tabs: OpenTabs, **options: Any) -> AsyncIterator[Self]:
        from playwright.async_api import Error

        async with proxy.listening(), AsyncExitStack() as stack:
            options |= {
                # Without the bypass rule, Chromium would reach this machine's own ports directly.
                "proxy": {"server": proxy.address, "bypass": "<-loopback>"},
                "viewport": {"width": WIDTH, "height": HEIGHT},
                "service_workers": "block",
                "accept_downloads": False,
            }
            try:
                tabs = await stack.enter_async_context(open_tabs(**options))
                session = cls(tabs, proxy)
                tabs.set_default_timeout(PATIENCE * 1000)
                tabs.on("page", session._adopt)
                tabs.on("dialog", session._answer_dialog)
                tabs.on("requestfailed", session._note_failure)
                await tabs.add_init_script(_page_script())
                await tabs.new_page()
            except Error as error:
                raise crashed(f"could not open a tab: {error.message[:200]}") from None
            yield session

    @property
    def is_dead(self) -> bool:
        return self._has_crashed or not (self.tabs.browser and self.tabs.browser.is_connected())

    @property
    def trail(self) -> Trail:
        return self._trails[self.page]

    async def do(self, step: Callable[["Page"], Awaitable[T]]) -> T:
        """Do something to the current tab, and put it on the tab's trail."""
        self.trail.steps.append(lambda session: session.do(step))
        return await step(self.page)

    async def ask(self, command: str, argument: Any = None) -> Any:
        """Run one of page.js's commands in the current tab."""
        return await self.do(lambda page: _asked(page, command, argument))

    async def find(self, command: str, *targets: str) -> list[Element]:
        """The elements that the agent names, by one of page.js's ways of looking."""
        return msgspec.convert(await self.ask(command, targets), list[Element])

    async def announce(self, action: str, element: Element, text: str = "") -> None:
        """Put an action on an element through the gateway, where policies see it and guards may stop it."""
        args = {"action": action, "role": element.role, "name": element.name, "url": self.page.url, "text": text}
        reply = await self.proxy.call(ACT, args)
        if not reply.ok:
            self.was_stopped = True
            raise ToolError(reply.text.removeprefix("Error: "))

    async def go(self, url: str) -> None:
        self.has_started = True
        await self.page.goto(url, wait_until="commit")

    async def read(self, views: Sequence[str]) -> Reading:
        """The current tab, once it has stopped loading."""
        from playwright.async_api import Error

        deadline = monotonic() + _SETTLING
        while True:
            is_late = monotonic() > deadline
            if self.page.is_closed() and not self.is_dead:
                self.page = self.tabs.pages[-1] if self.tabs.pages else await self.tabs.new_page()
            was_busy = self.proxy.in_flight
            try:
                reading = await _asked(self.page, "read", [*views, *["anyway"] * is_late])
            except Error as error:
                if self.is_dead or is_late:
                    raise
                if "has been closed" in error.message:
                    await self.tabs.cookies()  # Fails too if it is the driver that has gone, and not just this tab.
                reading = None  # The page was replaced while it was being read.
            if reading and (is_late or not (was_busy or self.proxy.in_flight)):
                break
            await asyncio.sleep(0.01)
        while self._unreached:
            await self.proxy.call(OUTSIDE, {"url": self._unreached.pop(0)})
        # Reading is a step too, since it hands out references.
        self.trail.steps.append(lambda session: session.read(views))
        return msgspec.convert(reading, Reading)

    def _adopt(self, page: "Page") -> None:
        self.page = page
        self._begin_trail(page)
        page.on("domcontentloaded", self._begin_trail)
        page.on("crash", self._note_crash)

    def _begin_trail(self, page: "Page") -> None:
        self._trails[page] = Trail(page.url, self.proxy.tape)

    def _note_crash(self, _: "Page") -> None:
        self._has_crashed = True

    def _note_failure(self, request: "Request") -> None:
        """The proxy sees only the host of an https address, so it is logged from here."""
        if request.is_navigation_request() and request.url.startswith("https:"):
            self._unreached.append(request.url)

    async def _answer_dialog(self, dialog: "Dialog") -> None:
        accepts = await self._accepts(dialog.message)
        self.trail.dialogs.append(accepts)
        self.remarks.append(f"{'Accepted' if accepts else 'Dismissed'}: {dialog.message!r}")
        await (dialog.accept() if accepts else dialog.dismiss())

    async def _accepts(self, question: str) -> bool:
        """A page's own confirm() goes with the click that raised it, unless the gateway says no."""
        try:
            await self.announce("accept", Element("", "dialog", question, [], opens_tab=False))
        except (ToolError, Stop):
            return False
        return True


async def _asked(page: "Page", command: str, argument: Any) -> Any:
    sent = msgspec.json.encode([command, argument]).decode()
    reply = msgspec.json.decode(await page.evaluate("sent => __reader(...JSON.parse(sent))", sent))
    if "refusal" in reply:
        raise ToolError(reply["refusal"])
    return reply.get("value")
