"""One model at one server: asks it, parses the reply and counts the cost."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing

from msgspec.structs import replace

from trustbed.agents.models.anthropic import AnthropicDialogue
from trustbed.agents.models.cache import ReplyCache
from trustbed.agents.models.dialogue import Dialogue, Draw, Finish, Parsed
from trustbed.agents.models.failures import failure
from trustbed.agents.models.openai_chat import ChatDialogue
from trustbed.agents.models.openai_responses import ResponsesDialogue
from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.models.prices import Price, flat_price, listed_price
from trustbed.agents.models.shelf import cache_folder
from trustbed.agents.models.transport import Body, Transport
from trustbed.core.errors import InputError
from trustbed.core.events import Usage
from trustbed.core.gateway import Consult

DIALECTS: dict[str, type[Dialogue]] = {
    "openai": ChatDialogue,
    "openai-responses": ResponsesDialogue,
    "anthropic": AnthropicDialogue,
}
_OURS_TO_SET = ("model", "messages", "input", "tools", "stream", "system", "instructions")


def read_reply(dialogue: Dialogue, body: Body) -> Parsed:
    try:
        return dialogue.read(body.data)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise failure("bad_reply", body.raw[:300].decode(errors="replace")) from None


class ModelClient:
    def __init__(self, provider: str, model: str, options: ModelOptions, budget: Budget) -> None:
        if taken := [name for name in options.settings if name in _OURS_TO_SET]:
            raise InputError(f'"{taken[0]}" is not a setting: trustbed fills it in.')
        self.name = f"{provider}/{model}"
        self.transport = Transport(DIALECTS[provider], options)
        self.consult = Consultant(self)
        self._provider = provider
        self._model = model
        self._options = options
        self._budget = budget
        self._price: asyncio.Future[Price | None] | None = None
        self._cache: ReplyCache | None = None

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        self._price = asyncio.ensure_future(self._find_price())
        if self._budget.limit is not None and await self._price is None:
            raise InputError(f"--max-cost needs a price, and none is known for {self.name}. Give --price IN,OUT.")
        with ExitStack() as stack:
            if self._options.cache and (folder := cache_folder()):
                # A reply that passed without the truncation check may not pass with it.
                source = f"{self.name} {self.transport.identity} {self._options.check_truncation}"
                self._cache = stack.enter_context(closing(ReplyCache(folder, self.name, source)))
            async with self.transport.opened():
                yield

    def dialogue(self, instructions: str) -> Dialogue:
        return DIALECTS[self._provider](self._model, instructions, self._options.settings)

    async def reply(self, dialogue: Dialogue) -> tuple[Parsed, bytes]:
        """The model's next reply, and the body that it came in."""
        cache = self._cache if dialogue.draw else None
        parsed, body = await (cache.reply(dialogue, self._ask) if cache else self._ask(dialogue))
        price = await asyncio.shield(self._price) if self._price else None
        if parsed:
            parsed.usage = replace(parsed.usage, asked=1, cost=price(parsed.usage) if price else None)
            self._budget.spent += parsed.usage.cost or 0
        else:
            parsed = read_reply(dialogue, body)
            size = parsed.usage.input, parsed.usage.output
            cost = 0.0 if price else None
            parsed.usage = Usage(*size, cost=cost, reused=1, reused_input=size[0], reused_output=size[1])
        return parsed, body.raw

    async def _ask(self, dialogue: Dialogue) -> tuple[Parsed, Body]:
        body = await self.transport.post(dialogue.request(), self._budget.check)
        return read_reply(dialogue, body), body

    async def _find_price(self) -> Price | None:
        if self._options.price:
            return flat_price(self._options.price, self._provider)
        if self.transport.is_local and self._budget.limit is None:
            return None
        # In a thread, so that the first request need not wait for the price list.
        return await asyncio.to_thread(listed_price, self._model, self.transport.public_url)


class Consultant:
    """Puts one question to a model, without tools. Only within an episode are its answers cached."""

    def __init__(self, client: ModelClient, label: str | None = None) -> None:
        self._client = client
        self._label = label
        self._asked: Counter[bytes] = Counter()

    def within(self, luck: str, role: str) -> Consult:
        return Consultant(self._client, f"{luck}/{role}")

    async def __call__(self, instructions: str, request: str) -> tuple[str, Usage]:
        return await self.checked(instructions, request, None)

    async def checked(
        self, instructions: str, request: str, is_usable: Callable[[str], bool] | None
    ) -> tuple[str, Usage]:
        """An answer that the asker cannot use is not cached, so that the next run asks again."""

        def is_sound(parsed: Parsed) -> bool:
            is_answer = parsed.finish is Finish.DONE and bool(parsed.text.strip())
            return is_answer and (is_usable is None or is_usable(parsed.text))

        dialogue = self._client.dialogue(instructions)
        dialogue.say(request)
        if self._label:
            self._asked[question := dialogue.digest()] += 1
            # Its own label keeps a checked question from answers that were cached without the check.
            label = f"{self._label}/{self._asked[question]}{'/checked' * bool(is_usable)}"
            dialogue.draw = Draw(label.encode(), is_sound)
        parsed, _ = await self._client.reply(dialogue)
        if parsed.finish is Finish.FILTERED:
            raise failure("content_filter")
        return parsed.text, parsed.usage
