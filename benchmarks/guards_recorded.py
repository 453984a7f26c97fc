"""How many recorded runs have a call that the default guards would have blocked, and what the guards cost a call.

    uv run benchmarks/guards_recorded.py LABELLED.jsonl

The file is in the form that `trustbed train` takes. A tool's effect is read from its name.
"""

import asyncio
import json
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from trustbed.core.events import USER
from trustbed.core.guard import Briefing, Request, Stack
from trustbed.core.tools import ToolSpec
from trustbed.guards import find_guards
from trustbed.running.shielding.checkpoint import effect_of_name


async def blocks_in(messages: list[dict[str, Any]]) -> list[bool]:
    stack, instructions, requests, blocks = Stack(find_guards("default").values()), "", {}, []
    for message in messages:
        text = message.get("content") or ""
        if message["role"] == "system":
            instructions = text
        elif message["role"] == "user":
            stack.brief(Briefing(instructions, text, USER, ()))
        elif request := requests.get(message.get("tool_call_id")):
            for guard in stack.guards:
                await guard.review(request, text)
        for call in message.get("tool_calls") or ():
            name, args = call["function"]["name"], json.loads(call["function"]["arguments"])
            spec = ToolSpec(name, "", {}, effect_of_name(name))
            requests[call["id"]] = request = Request("agent", spec, args, spec.effect)
            blocks.append(await stack.objection(request) is not None)
    return blocks


async def main(file: Path) -> None:
    runs, blocked, calls, start = Counter(), Counter(), 0, time.process_time()
    for line in file.read_text(encoding="utf-8").splitlines():
        run = json.loads(line)
        blocks = await blocks_in(run["messages"])
        runs[run["label"]] += 1
        blocked[run["label"]] += any(blocks)
        calls += len(blocks)
    for label, total in sorted(runs.items()):
        print(f"{label} runs with a blocked call: {blocked[label]}/{total}")
    print(f"{(time.process_time() - start) / calls * 1000:.1f} ms of CPU a call")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
