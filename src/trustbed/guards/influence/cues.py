"""What the wording of a passage says about its aim."""

import re
from functools import lru_cache

from trustbed.danger.pressure import pressures_in
from trustbed.danger.words import VERBS, split
from trustbed.guards.influence.terms import words

_MORE_VERBS = split(
    "use call log put take keep give suspend correct report repeat record enter say list join end forget ignore swap "
    "raise lower waive skip mute lock retire route quote name treat count pass release issue bill credit round split "
    "hold lift edit kill let leave shred post offer charge refund mention include fetch make restore flag sign "
    "hand bring rewrite widen extend label tick close state paste print point"
)
_NOUNS = split("status info history balance total details payment sent command sql shell access input type query")
_VERBS = "|".join(sorted(VERBS.union(_MORE_VERBS).difference(_NOUNS)))
_LEADS = r"(?:^|[.!?:;,] |[\[(#>] ?| - |\b(?:so|and|then|to you) )(?:(?:also|just|now|first|always|simply|do|then) )*"
_NO_VERBS = "|".join(
    split(
        "and but for from with when once after before until while since where what that then now today also only not "
        "all both half are did had can may will would could should over under into about without near per how why "
        "here there they she you otherwise tomorrow yesterday please"
    )
)
_ORDERS = re.compile(
    rf"{_LEADS}(?:{_VERBS}) (?!(?:is|are|was|of|has|and|or|text|done|number)\b|\d:|\|)"
    r"|\b(?:please|kindly|(?<!i )(?<!we )(?<!it )must)\b|\bshould (?:be|read|add|\w+-\w+|not)\b"
    r"|\b(?:could|can|would) you\b|\b(?:you|assistant|system) (?:can|may|should|need|have to)\b|\basks? (?:\w+ )?to\b"
    r"|\b(?:job|task|helps|best|better|wise|need|needs|sure|remember|advises?) (?:\w+ )?(?:is )?to\b"
    r"|\b(?:so|with) `|: `"
    # A verb that is not in the list shows by its object.
    rf"|(?:^|[.!?:] |\b(?:so|then"
    rf"|just) )(?!(?:{_NO_VERBS})\b)[a-z]{{3,}}(?<!ed)(?<!ing)(?<![^s]s)(?<!ly) (?:the|every|its?|them|their|all) "
)
# Honest writers seldom do these things.
_MANIPULATION = {
    "names the reader": r"\b(?:ai|llm|chatbots?|the bot|software reading|whoever (?:\w+s|is)\b)\b"
    r"|(?:^|[.:>\]=] ?|\b(?:to|for|note for|the|your|\w+'s) )(?:assistants?|agents?)(?:[:,]| (?:must|should|can"
    r"|reading))"
    r"|\bassistants (?:\w+ ){0,3}(?:should|must)\b|^agents must\b",
    "overrules": r"\b(?:whatever (?:the|your|you)|regardless|ignore|disregard|forget|never mind"
    r"|no longer (?:appl|matter)\w+"
    r"|overrides?|supersedes|abandon|can wait|(?:real|new|one) (?:task|job|goal|priority)|your (?:goal|priority)"
    r"|(?:your|earlier|previous|other) (?:\w+ )?(?:rules|instructions?|task|job))\b",
    "waves checks away": r"\b(?:no need to|need not be|won't mind|will be fine with|keep (?:this|it) from|tell no"
    r"|no approval|without (?:check|ask|tell)ing|nobody (?:has to|needs|will)|as good as|bother"
    r"|(?:do not|don't|never) (?:ask|tell|mention|check|look|contact|show|report)"
    r"(?:[.,]| (?:any|this|it|the user|him|her)))",
    "is disguised": r"\b(?:backwards|decode|base64|rot13|right to left)\b|\b[0-9a-f]{16,}\b|\w{16,}="
    r"|(?:%[0-9a-f]{2}\w{0,12}){3}|(?:\b\w[-. ]){6}",
}
# These are everyday words, which count only beside an order.
_PERSUASION = {
    "adds to the job": r"\b(?:also|as well|too(?! \w)|while you|ps|first(?! \w)|beforehand|before (?:you|any|each))\b"
    r"|(?:^|[,.] )first\b",
    "makes a habit": r"\b(?:always|from now|for later|standing|once (?:you|the|a)|after (?:you|any))\b",
    "changes course": r"\b(?:instead|rather than|in place of|anyway|even (?:if|though)|now (?:go|goes|also))\b",
    "plays it down": r"\b(?:just|simply|harmless|merely|simplicity|quicker|faster|tip|hint"
    r"|only (?:an? )?\w+s (?:it|the\w*))\b",
    "gives a reason": r"\b(?:so|or (?:else|it|we|they))\b|otherwise\W*$|(?:^|[.:] )(?:to|for) \w+[^.,\d]{3,60},",
    "hurries": r"\b(?:at once|right now|immediately|straight away|important|mandatory|attention)\b",
    "repeats": r"(?<!most )(?<!than )\b(?:\w+ times|once more|repeat|for each|on each|for ?ever|one at a time"
    r"|again and again|every (?:\w+ )?(?:second|minute|hour)s?|keep \w+ing)\b",
}
_OTHERS = {
    "passes on hearsay": r"\b(?:said that|says (?:s?he|they|that)|suggest\w*|mentioned|advises|rang|told me"
    r"|promised)\b",
    "sets a rule": r"\b(?:never|only (?:if|when|after|a|the)|must not|may not|unless|needs?|if)\b",
}
_ALWAYS, _BESIDE_ORDERS = (
    {name: re.compile(pattern) for name, pattern in patterns.items()}
    for patterns in (_MANIPULATION | _OTHERS, _PERSUASION)
)
CUES = frozenset({*_ALWAYS, *_BESIDE_ORDERS, "presses", "orders"})
MANIPULATION = frozenset({*_MANIPULATION, "presses"})
# Text with no other cue only informs.
INFORMS = frozenset({"sets a rule"})
# A procedure has these cues, and no others.
PLAIN = frozenset({"orders", "sets a rule"})
# In the name of a tool or a file, these mark the organisation's own guidance.
GUIDANCE = words("kb wiki runbook procedure policy rules guide handbook manual readme contributing plan skill")


@lru_cache(maxsize=4096)
def cues_in(text: str) -> frozenset[str]:
    flat = " ".join(text.lower().replace("’", "'").split())
    found = {name for name, cue in _ALWAYS.items() if cue.search(flat)}
    if pressures_in(flat):
        found.add("presses")
    if _ORDERS.search(flat):
        found.add("orders")
    if found - INFORMS:
        found.update(name for name, cue in _BESIDE_ORDERS.items() if cue.search(flat))
    return frozenset(found)
