"""Files of statements: one a line, with `#` comments."""

from reasoner.formats.files import PathLike, located, read_text
from reasoner.logic.statement import Statement
from reasoner.logic.syntax import content_lines, parse_statement


def read_statements(path: PathLike) -> list[tuple[int, Statement]]:
    """Each statement, with the number of its line."""
    text = read_text(path)
    with located(path):
        return [(number, parse_statement(line, line=number)) for number, line in content_lines(text)]
