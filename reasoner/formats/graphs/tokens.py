"""A text cut into tokens all at once, which is several times quicker than one at a time."""

import re
from itertools import islice

from reasoner.errors import InputError, error_at


class Tokens:
    """`pattern` skips what stands between tokens, and has one group: the token, which is empty at the end."""

    def __init__(self, pattern: re.Pattern[str], text: str, start: int) -> None:
        self._pattern, self._text, self._start = pattern, text, start
        self.all: list[str] = [*pattern.findall(text, start), ""]

    def offset(self, number: int) -> int:
        """Where a token starts. Only a message needs that, so it is found by cutting the text again."""
        found = next(islice(self._pattern.finditer(self._text, self._start), number, None), None)
        return found.start(1) if found else len(self._text)

    def error(self, number: int, cause: str) -> InputError:
        return error_at(self._text, self.offset(number), cause)

    def unexpected(self, number: int, language: str, wanted: str) -> InputError:
        found = repr(self.all[number][:40]) if self.all[number] else "the end"
        return self.error(number, f"this is not valid {language}: expected {wanted}, but found {found}")

    def end_of(self, number: int) -> int:
        """Where a token ends, found quickly if it is the last."""
        if not self.all[number + 1] and self._text.rstrip().endswith(self.all[number]):
            return len(self._text)
        return self.offset(number) + len(self.all[number])
