"""The ways in which a question can end without a yes or a no."""

from collections.abc import Iterable

# Python calls these unprintable, but they are ordinary text: spaces of other widths, and joiners.
_ALSO_PRINTABLE = dict.fromkeys([0xA0, 0xAD, *range(0x2000, 0x200B), 0x200C, 0x200D, 0x202F, 0x205F, 0x3000])


class InputError(ValueError):
    """The input is wrong. The message gives the cause and the place."""


class Undecided(Exception):
    """A limit was reached, or no method decides. The message says which."""


class Rejected(Exception):
    """The kernel found that evidence does not establish its verdict."""


def is_printable(text: str) -> bool:
    """Whether the text has no line break, and nothing else that could act on a terminal."""
    return text.isprintable() or text.translate(_ALSO_PRINTABLE).isprintable()


def one_line(text: str) -> str:
    r"""The text with each line break and control character spelt out, so that it cannot pose as other output.

    >>> print(one_line("a\nb"))
    a\nb
    """
    return text if is_printable(text) else "".join(c if is_printable(c) else ascii(c)[1:-1] for c in text)


def error_at(text: str, offset: int, cause: str, *, first_line: int = 1) -> InputError:
    """An error that quotes the line of `text` around `offset`, with a caret under the place."""
    start = text.rfind("\n", 0, offset) + 1
    column = offset - start
    shown_from = max(column - 50, 0)
    excerpt = text[start + shown_from : offset + 50].split("\n")[0].rstrip()
    excerpt = "".join(c if c.isprintable() else " " for c in excerpt)
    line = first_line + text.count("\n", 0, offset)
    caret = " " * (column - shown_from) + "^"
    return InputError(f"line {line}, column {column + 1}: {cause}\n    {excerpt}\n    {caret}")


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the choice nearest to `word`, or nothing if none is near."""
    from difflib import get_close_matches

    choices = list(choices)  # Comparing with very many would take longer than the question.
    folded = {
        choice.casefold(): choice
        for choice in sorted(choices)
        if choice[:1].casefold() == word[:1].casefold() or len(choices) < 2000
    }
    near = get_close_matches(word.casefold(), folded, n=1)
    return f" Did you mean {folded[near[0]]!r}?" if near else ""
