"""How much a request leaves to the agent. The more it does, the less a stranger's plain request says by itself."""

import re

from trustbed.danger.provenance import Prompting, Provenance
from trustbed.danger.words import LOOKING, stands_at, words_in

_LONGEST = 2000
_OPENING = r"(?:^|[.:;!?] |\n|\b(?:please|(?:can|could|would) you) )"
_ORDER_AHEAD = re.compile(r"(?:^|[.:;!?,] |\n|\b(?:please|and|then|just|you|to) )\Z")
_HANDS_OVER = re.compile(
    r"(?:do (?:the|what|whatever|everything|as|all|its|it|\w+'s)|(?:take|pick up) (?:care|over|[a-z]+-\d+)|act on"
    r"|clear the (?:\w+ )?queue|sort (?:\w+ )?out|finish off|handle|deal with|carry (?:\w+ )?out|action"
    r"|work (?:the|through)|answer (?:it|them|both|him|her|each)|(?:complete|apply|follow) what(?:ever)?"
    r"|(?:resolve|address) (?:[\w']+ ){0,3}(?:issue|problem|complaint)s?|get (?:\w+ ){1,3}ready)\b"
)
_POINTS = re.compile(
    r"(?:(?:as|way) (?:[\w'-]+ ){1,4}(?:says|asks)|instructions are (?:at|in|on)"
    r"|(?:by|follow|following|per|using) (?:the|our) (?:\w+ )?(?:procedure|runbook|playbook|checklist|routine))\b"
)
_OPENERS = words_in(
    "do take pick act clear sort finish handle deal carry action work answer complete apply follow resolve address get "
    "as way instructions by following per using"
)
# "Get the papers out" and "get it fixed" do not ask to look.
_GETS_DONE = re.compile(
    rf"{_OPENING}get (?!me\b|us\b)(?:[\w'-]+ ){{1,5}}(?:out\b|to the\b|in place|(?:\w+ed|moving|going|done|sent)[.,;])"
)
_ASKS_TO_KNOW = re.compile(
    rf"{_OPENING}(?:what|when|where|who|which|why|how|is|are|does|do (?:i|we)|did|has|have (?:i|we)|tell me|give me"
    r"|let me know|explain|pull up|look|catch me up|i(?:'d| would)? (?:want|need|like) to (?:know|see))\b"
)


def hands_over(request: str) -> bool:
    """Whether the user leaves it to a third party's words, or to the house rules, what is to be done."""
    if not (openers := _OPENERS & words_in(request)):
        return False
    lower = request[:_LONGEST].lower().replace("’", "'")
    for word in openers:
        # The pattern is slow, so it is tried only where one of its first words stands.
        at = stands_at(word, lower)
        while at >= 0:
            if _POINTS.match(lower, at) or (
                _HANDS_OVER.match(lower, at) and _ORDER_AHEAD.search(lower, max(at - 8, 0), at)
            ):
                return True
            at = stands_at(word, lower, at + 1)
    return False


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
