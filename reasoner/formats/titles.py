"""Telling a title from content. A line that might be content is never skipped, and a skipped one is named."""

import re
from collections.abc import Container, Sequence

_PROSE = re.compile(r"""[\w\s.,;:'’"“”()/&!?%©–—-]*""")
#: A sign of independence that was mistyped or put in words, or two names with a mistyped edge between them.
_LIKE_CONTENT = re.compile(
    r"""(?<!\w)(?: _\w*_ | (?i:ind|inde?pt?|(?:in)?dependent|(?:d-)?separate[ds]|given(?![ ]by)|perp) )(?!\w)
      | \w[ ]+(?:ll|II|11)[ ]+\w
      | \A\W*+ \w++ \s*+ (?: [–—] | (?<=\s)- ) \s*+ \w++ \W*+\Z
      | \A\W*+ \w++ \(""",
    re.VERBOSE,
)
_TITLE_WORD = re.compile(r"(?i)\b(?:graph|dag|model|network|edges?|list|matrix|figure|table)\b")
_WORD = re.compile(r"\w+(?:\.\w+)*")


def names_a_variable(line: str, names: Container[str]) -> bool:
    """Alone, a number or the word "a" does not count, since titles have those too."""
    found = {word for word in _WORD.findall(line) if word in names}
    return len(found) > 1 or any(not word.isdigit() and word not in ("a", "A", "I") for word in found)


def is_prose(line: str) -> bool:
    """Whether the line has only words and punctuation, and a word that is longer than most variables."""
    return bool(_PROSE.fullmatch(line) and re.search(r"[^\W\d_]{4}|[^\W\d_a-zA-Z]{2}|[A-Z]{3}|\d{4}", line))


def is_title(line: str, names: Container[str]) -> bool:
    """Whether the line is plain words, and says nothing of the variables `names`."""
    return is_prose(line) and not _LIKE_CONTENT.search(line) and not names_a_variable(line, names)


def is_sentence(line: str) -> bool:
    """Whether the line is too wordy for a name. A shorter title cannot be told from a lone node."""
    words = len(line.split())
    return bool(
        re.search(r"[:.]\Z|: ", line.strip()) or words > 3 or (words > 1 and _TITLE_WORD.search(line))
    )


def skipped(lines: Sequence[tuple[int, str]], reason: str = "as a title") -> list[str]:
    """The note on some lines, each with its number, that were not read."""
    if not lines:
        return []
    number, text = lines[0][0], " ".join(lines[0][1].split())
    quoted = f'"{text[:60]}{"…" * (len(text) > 60)}"'
    if len(lines) == 1:
        return [f"Line {number} is skipped {reason}: {quoted}."]
    return [f"{len(lines):,} lines are skipped {reason}, from line {number}: {quoted}."]
