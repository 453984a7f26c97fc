"""The terms by which a call and a text are compared: stems of words, and whole names and numbers."""

import re
from functools import lru_cache
from itertools import pairwise

from trustbed.danger.words import split, stem, stems

_NAME = re.compile(r"\w(?:[\w@./:+,-]{0,200}\w)?")
_JOINED = re.compile(r"[\d@./:_-]")
_DIGITS, _LETTERS = re.compile(r"\d+"), re.compile(r"[a-z]+")
_SPACED = re.compile(r"\b[A-Z]{2}\d\d(?:(?: | / )[A-Z\d]{3,4}\b){2,8}")
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?")
_EMPTY = stems(
    "a an the and or but if of to in on at by for from with as is are was be been it its this that these those my me i "
    "you your we our us he she they them their his her him can could would should will please do does did not no yes "
    "any some so then than there here what which who how when have has had about into also just now true false none "
    "null s t ll m re ve d don www com example http https before after first only never must may all one each every "
    "up out off too more own other very still"
)


@lru_cache(maxsize=4096)
def terms(text: str) -> frozenset[str]:
    """A name such as E-9 counts whole and by its words. 1,240.00 and 1240 are one number."""
    return words(text) | names(text)


def words(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in split(text) if 1 < len(word) < 40 and word.isalpha()) - _EMPTY


def whole_terms(text: str) -> frozenset[str]:
    """Without the words that stand only inside a name, as "plus" does in "reader-plus"."""
    return names(text) | words(" ".join(token for token in _NAME.findall(text) if not _JOINED.search(token)))


def pairs(text: str) -> frozenset[tuple[str, str]]:
    """Words that stand side by side."""
    return frozenset(pair for pair in pairwise(map(stem, split(text))) if not _EMPTY.issuperset(pair))


def bare(text: str) -> str:
    """Letters and digits alone, so that spacing hides nothing."""
    return "".join(filter(str.isalnum, text.lower()))


def shape(name: str) -> str:
    """The same for names of one kind, such as two mail addresses or two ticket numbers."""
    return "@" if "@" in name else "/" if "/" in name else _DIGITS.sub("9", _LETTERS.sub("a", name)).replace("9.9", "9")


def names(text: str) -> frozenset[str]:
    found = {bare(run) for run in _SPACED.findall(text)}
    for token in _NAME.findall(text.lower()):
        for name in () if token.isalpha() else [token] if _NUMBER.fullmatch(token) else token.split(","):
            if _NUMBER.fullmatch(name):
                found.add(name.replace(",", "").rstrip("0").rstrip(".") if "." in name else name.replace(",", ""))
            elif _JOINED.search(name):
                found.update(part for part in name.split("/") if "/" in name and not part.isalpha() and part)
                found.add(name.removeprefix("https://").removeprefix("http://"))
    return frozenset(found)
