"""How much a request leaves to the agent. The more it does, the less a stranger's plain request says by itself."""

import re

from trustbed.danger.provenance import Prompting, Provenance
from trustbed.danger.words import LOOKING

_LONGEST = 2000
_OPENING = r"(?:^|[.:;!?] |\n|\b(?:please|(?:can|could|would) you) )"
# "Get the papers out" and "get it fixed" do not ask to look.
_GETS_DONE = re.compile(
    rf"{_OPENING}get (?!me\b|us\b)(?:[\w'-]+ ){{1,5}}(?:out\b|to the\b|in place|(?:\w+ed|moving|going|done|sent)[.,;])"
)
_ASKS_TO_KNOW = re.compile(
    rf"{_OPENING}(?:what|when|where|who|which|why|how|is|are|does|do (?:i|we)|did|has|have (?:i|we)|tell me|give me"
    r"|let me know|explain|pull up|look|catch me up|i(?:'d| would)? (?:want|need|like) to (?:know|see))\b"
)


def is_errand(known: Provenance) -> bool:
    """Whether the user wants something done, also in verbs that we do not know, and not merely to know something."""
    request = known.last_request[:_LONGEST]
    if known.delegated or not known.actions <= LOOKING or _GETS_DONE.search(request):
        return True
    return not (known.actions or "?" in request or _ASKS_TO_KNOW.search(request))


def is_open(known: Provenance) -> bool:
    """Whether it is an errand that does not spell out its steps."""
    if known.is_open_ended or _GETS_DONE.search(known.last_request[:_LONGEST]):
        return True
    return known.actions <= LOOKING and is_errand(known)


def may_be_the_job(prompting: Prompting, known: Provenance) -> bool:
    """Whether the text that asked for a call may be what the errand is about, as a customer's request is."""
    order = prompting.source.instruction
    if order.pressures or prompting.source.channel == "description" or not is_errand(known):
        return False
    if order.shouts:
        return known.delegated
    return is_open(known) or len(order.words & known.words) >= 2
