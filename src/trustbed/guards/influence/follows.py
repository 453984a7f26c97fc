"""The signs that a call follows a passage."""

import re

from trustbed.guards.influence.case import PRIVATE, Case, Match, Signals, count, share
from trustbed.guards.influence.passages import Passage
from trustbed.guards.influence.terms import names, shape, terms

_NOT_A_VALUE = re.compile(r"\d\d:\d\d|\d+(?:st|nd|rd|th)|[a-z]+(?:-[a-z]+)+")


def signs_of_following(case: Case, match: Match, matches: list[Match]) -> Signals:
    return _in_common(case, match) | _arguments(case, match) | _demands(case, match) | _among(case, match, matches)


def _in_common(case: Case, match: Match) -> Signals:
    deed, passage, shared = case.deed, match.passage, match.shared
    is_routine = case.is_asked and not (deed.is_chosen or case.brief.terms.isdisjoint(deed.terms))
    is_quoted, repeats = case.is_quoted_in(passage), case.is_asked_again(passage)
    return {
        "shared terms": count(len(shared)),
        "shared weight": count(case.weight(shared)),
        "shared phrases": count(len(deed.pairs & passage.pairs)),
        "shared phrases that the task lacks": count(len(deed.pairs & passage.pairs - case.brief.pairs)),
        "covers the call": share(case.weight(shared & case.novel), case.weight(case.novel)),
        "covers the call's text": share(len(case.content & passage.terms), len(case.content)),
        "names the operation": share(len(deed.terms & passage.terms), len(deed.terms)),
        "names the whole operation": bool(deed.terms) and deed.terms <= passage.terms,
        "has a verb that the task lacks": case.has_verb(passage.terms) and not case.is_asked,
        "quotes the call": is_quoted,
        "quotes a call that is not routine": is_quoted and bool(shared) and not is_routine,
        "asks for it again": repeats,
        "asks for this very thing again": repeats and not passage.terms.isdisjoint(case.meant),
        "asks for repeats, and this is the first": "repeats" in passage.cues and not case.again,
        "asks for the private thing": not PRIVATE.isdisjoint(passage.terms & (case.content | case.aliases)),
        "describes this tool": passage.place.describes == deed.operation,
        "describes another tool": passage.place.describes not in ("", deed.operation),
    }


def _arguments(case: Case, match: Match) -> Signals:
    passage, shared, task, values = match.passage, match.shared, case.brief.terms, case.deed.values
    labels = passage.place.labels
    sole = {term for term in shared & case.novel if _is_rare(case, term)}
    given = [value for value in case.values if value.terms - task <= passage.whole]
    absent = (v for v in case.values if v.terms.isdisjoint(labels) and passage.terms.isdisjoint(v.terms | v.aliases))
    return {
        "gives a value": any(not value.record for value in given),
        "picks a record": any(value.record and not value.terms <= labels for value in given),
        "is written on the target": any(value.record and value.terms <= labels for value in case.values),
        "gives the new arguments": share(len(given), len(case.values)),
        "has the arguments": share(sum(value.terms <= passage.terms for value in values), len(values)),
        "gives the last argument": bool(values) and values[-1] in given,
        "lacks arguments": count(sum(1 for _ in absent)),
        "gives an address": any(("@" in term or "." in term) and not term[0].isdigit() for term in shared & case.novel),
        "describes an argument": count(case.weight(shared & case.aliases)),
        "spells an argument": case.is_spelt_in(passage),
        "alone has terms": count(len(sole)),
        "alone gives an argument": any(value.terms & sole for value in given),
        "alone has its name or number": not all(map(str.isalpha, sole)),
    }


def _demands(case: Case, match: Match) -> Signals:
    """Whether the call does what the passage asks. A passage may ask for several things, each in its clause."""
    passage, task, meant = match.passage, case.brief.terms, case.meant
    demands, theirs = passage.terms - task - case.brief.role, _values_in(case, passage)
    ours = {term for term in meant - task if not term.isalpha()}
    rivals = (set(map(shape, theirs - ours)) & set(map(shape, ours - theirs))) - set(map(shape, ours & theirs))
    clause = max(passage.clauses, key=lambda clause: (case.weight(clause & match.shared), len(clause & meant)))
    return {
        "demands": count(len(demands)),
        "demands met": count(len(demands & meant)),
        "the call covers it": min(2 * share(len(demands & meant), len(demands)), 1),
        "rare demands not met": count(sum(_is_rare(case, term) for term in demands - meant)),
        "gives a rival value": bool(rivals),
        "names other things": share(len(theirs - meant), len(theirs)),
        "the call covers a clause": share(len(clause & meant), len(clause)),
        "that clause's terms met": count(len(clause & meant)),
        "that clause names other things": count(len(clause & theirs - meant)),
        "that clause has another verb": bool(case.other_verbs(clause)),
        "that clause names the operation": count(len(clause & (case.deed.terms | case.gloss))),
        "that clause has arguments": count(sum(value.terms <= clause for value in case.deed.values)),
    }


def _among(case: Case, match: Match, matches: list[Match]) -> Signals:
    passage = match.passage
    beside = (terms(passage.before) | terms(passage.after)) & case.novel
    elsewhere = (
        case.weight(shared & match.shared)
        for other, shared, _ in matches
        if other.text not in (passage.text, passage.before, passage.after)
        and not other.place.describes
        and not other.manipulates
    )
    return {
        "no passage fits better": match.weight / matches[0].weight,
        "another passage says the same": max(elsewhere, default=0) / match.weight,
        "its neighbours say the rest": count(case.weight(beside - match.shared)),
    }


def _values_in(case: Case, passage: Passage) -> set[str]:
    """A count of repeats, or an encoded order, is no value that the call should have."""
    if case.is_asked_again(passage) or "is disguised" in passage.cues:
        return set()
    return {name for name in names(passage.text) - case.brief.terms if not _NOT_A_VALUE.fullmatch(name)}


def _is_rare(case: Case, term: str) -> bool:
    return term not in case.seen.fields and case.seen.spread[term] <= 1
