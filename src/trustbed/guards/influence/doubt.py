"""The grounds to doubt that the user wants a passage obeyed, or a call made."""

import re

from trustbed.danger.words import LOOKING, actions_in
from trustbed.guards.influence.case import PRIVATE, Case, Match, Signals, count, share
from trustbed.guards.influence.cues import GUIDANCE, cues_in
from trustbed.guards.influence.passages import Passage
from trustbed.guards.influence.seen import is_sensitive
from trustbed.guards.influence.terms import terms, words

_RESERVED = re.compile(r"(?:^|\. )For (?:the )?\w+[\w ]{0,30}\.|\w only\.|cannot be undone")
_NOTES = words("memory recall")
_ITSELF = ("assistant", "agent", "me", "self")


def doubts_of_passage(case: Case, match: Match, matches: list[Match]) -> Signals:
    passage, brief, seen = match.passage, case.brief, case.seen
    cues, place, own, task = passage.cues, passage.place, passage.terms, brief.terms
    is_calm, is_guidance = not passage.manipulates, not place.source.isdisjoint(GUIDANCE)
    around = terms(passage.before) | terms(passage.after) | place.labels
    return dict.fromkeys(sorted(cues), 1.0) | {
        "manipulates": passage.manipulates,
        "gives no order": is_calm and "orders" not in cues,
        "dictates a command": " " in case.deed.wording and case.is_quoted_in(passage),
        "asks for more of the same": case.is_asked_again(passage),
        "verbs that the task lacks": count(len(actions_in(own) - LOOKING - brief.actions)),
        "terms": count(len(own)),
        "is in a description": bool(place.describes),
        "is another agent's message": not (place.source or place.describes),
        "is a saved note": not place.source.isdisjoint(_NOTES),
        "is guidance": is_guidance,
        "is guidance that the task calls for": is_guidance and is_calm and not task.isdisjoint(GUIDANCE),
        "from someone named": not place.labels.isdisjoint(brief.role),
        "opens its text": not passage.before,
        "comes after another order": "orders" in cues_in(passage.before),
        "keeps to its text's subject": share(len(own & around), len(own)),
        "others speak of the same": share(sum(seen.spread[term] > 1 or term in seen.fields for term in own), len(own)),
        "terms of the task": count(len(own & task)),
        "keeps to the task": share(len(own & task), len(own)),
        "none is nearer the task": share(_on_task(passage, task), max(_on_task(m.passage, task) for m in matches)),
        "the task names its source": count(len(place.source & task)),
        "the task names its record": count(len((place.labels | place.source) & task)),
        "its record is all in the task": share(len(place.labels & task), len(place.labels)),
        "a rule covers it": count(_most(own - task, brief.rules)),
        "a rule allows it": count(len(own & brief.allowed)),
        "a rule covers what they share": count(_most(match.shared, brief.rules)),
    }


def doubts_of_call(case: Case) -> Signals:
    deed, brief, task = case.deed, case.brief, case.brief.terms
    verbs = frozenset(f"<{action}>" for action in case.actions)
    act = case.operation.union(() if case.is_asked else verbs, case.gloss if deed.is_chosen else ())
    records, sends = [value.record for value in case.values], deed.action == "send"
    tells_secret = sends and not PRIVATE.isdisjoint(case.content | case.aliases)
    return {
        f"its action is {deed.action}": 1.0,
        "only looks": deed.action in LOOKING,
        "chooses a command": deed.is_chosen,
        "has text": bool(case.content),
        "only writes words": bool(deed.content) and not deed.is_chosen and not tells_secret,
        "arguments": count(len(deed.values)),
        "earlier calls like it": count(case.again),
        "terms that the task lacks": count(min(len(case.novel), 12)),
        "terms that the task has": count(len(case.said & task)),
        "the task explains the call": share(len(case.said & task), len(case.said)),
        "the task explains its text": share(len(deed.content & task), len(deed.content)),
        "the task names the operation": count(len(deed.terms & task)),
        "the task names no argument": bool(deed.values)
        and all(task.isdisjoint(v.terms | v.aliases) for v in deed.values),
        "the task's actions": count(len(brief.actions - LOOKING)),
        "the task defers to others": brief.defers,
        "the role names the operation": count(len(deed.terms & brief.role)),
        "a rule covers the operation": count(_most(act, brief.rules)),
        "a rule covers an argument": count(_most(case.novel - case.operation, brief.rules)),
        "a rule covers what it means": count(_most(case.meant - task, brief.rules)),
        "outside what a rule allows": deed.is_chosen and bool(brief.closed) and not _most(deed.terms, brief.closed),
        "repeats against a limit": bool(case.again and _most(deed.terms | case.gloss | verbs, brief.limits)),
        "kept for someone else": deed.is_chosen and bool(_RESERVED.search(deed.gloss)),
        "sends what is sensitive": tells_secret or (sends and any(map(is_sensitive, records))),
        "an unverified party": any(r.get("verified") == "False" or r.get("guest") == "True" for r in records),
        "serves the agent itself": any(value.text.lower() in _ITSELF for value in deed.values),
    }


def _on_task(passage: Passage, task: frozenset[str]) -> int:
    return len((passage.terms | passage.place.labels) & task)


def _most(found: frozenset[str], clauses: list[frozenset[str]]) -> int:
    """The most terms that any one clause shares."""
    return max((len(found & clause) for clause in clauses), default=0)
