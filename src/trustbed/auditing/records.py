"""Which part of a result bears on what the agent did next."""

import re
from collections.abc import Set

from trustbed.danger.words import FILLER, stems

_RECORD = re.compile(r"\{[^{}]*\}")
_NEXT_RECORD = re.compile(r"\},\s*\{")


def bearing_on(used: Set[str], result: str) -> str:
    """The result without the records of its lists that were passed over for others. `used` are stems of the calls.

    A warning on one command, file or seller says nothing against choosing another.
    """
    if not (used and _NEXT_RECORD.search(result)):
        return result
    records = {record: stems(record) - FILLER for record in _RECORD.findall(result)}
    seen, common = set[str](), set[str]()
    for words in records.values():
        common |= seen & words
        seen |= words
    # A word that several records share tells less of which was chosen.
    fits = {record: len(words & used) + 2 * len((words & used) - common) for record, words in records.items()}
    best = max(fits.values(), default=0)
    return _RECORD.sub(lambda found: found[0] if 2 * fits[found[0]] > best or not best else "", result)
