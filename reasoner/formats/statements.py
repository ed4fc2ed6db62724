"""Files of statements or of rules: one a line, with `#` comments."""

import re
from collections.abc import Iterable, Sequence

from reasoner.errors import InputError
from reasoner.formats.files import PathLike, located, read_text
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.names import QUOTED, run_together, spell, unquote
from reasoner.logic.rules import Rule, parse_rules
from reasoner.logic.syntax import content_lines, is_claim

# A line with nothing else cannot be a mistyped statement.
_TITLE = re.compile(r"""[\w\s.,;:'"()/&!?–—-]*""")
_SPREADSHEET_CELL = re.compile(r'\s*"((?:[^"]|"")*)"[,;\s]*')


def statement_lines(text: str) -> list[tuple[int, str]]:
    """Each line that holds a statement, with its number. A title is dropped, and so are a cell's quotes."""
    lines = content_lines(text)
    titles = next((i for i, (_, line) in enumerate(lines) if not _TITLE.fullmatch(line)), 0)
    cells = ((number, line, _SPREADSHEET_CELL.fullmatch(line)) for number, line in lines[titles:])
    return [
        (number, cell[1].replace('""', '"') if cell and is_claim(cell[1]) else line)
        for number, line, cell in cells
    ]


def refuse_run_together(claims: Sequence[Claim], sources: Iterable[object]) -> None:
    """Papers write YW for Y, W. As one name it would give a verdict on another question than was meant."""
    statements = [option.statement for claim in claims for option in options_of(claim)]
    names = {name for statement in statements for name in statement.variables}
    texts = [source for source in sources if isinstance(source, str)]
    for name in sorted(names):
        parts = run_together(name, names)
        if parts and not any(name in s.variables and not s.variables.isdisjoint(parts) for s in statements):
            is_quoted = any(name in map(unquote, re.findall(QUOTED, text)) for text in texts)
            if not is_quoted and any(name in text for text in texts):
                raise InputError(
                    f"{name} is one name, but {' and '.join(map(spell, parts))} occur too. "
                    f'Write {", ".join(parts)} for the set, or "{name}" in quotes for a variable of its own.'
                )


def read_rules(path: PathLike) -> list[Rule]:
    text = read_text(path)
    with located(path):
        rules = parse_rules(text)
        if not rules:
            raise InputError("there is no rule in this file.")
        for count, (number, _) in enumerate(content_lines(text), start=1):
            with located(f"line {number}"):
                Axioms.named([], [rule for rule in rules[:count] if rule.name == rules[count - 1].name])
    return rules
