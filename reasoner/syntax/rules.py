"""The parser of users' rules, whose statements may be in any notation."""

import re

from reasoner.errors import InputError, error_at, suggestion
from reasoner.logic.axioms import S1_TO_S6, built_in, load
from reasoner.logic.encodings import content_lines
from reasoner.logic.rules import LETTER, RULE_HEADER, Clause, Rule
from reasoner.logic.statement import Statement
from reasoner.syntax.axioms import name_key
from reasoner.syntax.statements import Parser


def parse_rules(text: str) -> list[Rule]:
    """Read a rule file: one rule a line, and `#` comments.

    >>> print(*parse_rules("rule strong-union: A _||_ B | C => A _||_ B | C D"))
    rule strong-union: A _||_ B | C  =>  A _||_ B | C, D
    """
    rules = []
    for number, line in content_lines(text):
        header = RULE_HEADER.match(line)
        if header is None:
            raise error_at(line, 0, "a rule starts with 'rule NAME:'", first_line=number)
        clauses = parse_clauses(header["name"], Parser(line, line=number, start=header.end()))
        rules.append(Rule(header["name"], header["title"] or "", clauses))
    return rules


def parse_rule(text: str) -> Rule:
    """Read one rule, which needs no name."""
    header = RULE_HEADER.match(text)
    return Rule("rule", "", parse_clauses("rule", Parser(text, start=header.end() if header else 0)))


def parse_clauses(name: str, parser: Parser) -> tuple[Clause, ...]:
    """Read `premises => conclusions`."""
    premises = _joined(parser, _pattern(parser), "and")
    parser.expect("=>", "'and' or '=>'")
    first = _pattern(parser)
    if parser.token.kind == "or":
        conclusions = [_joined(parser, first, "or")]
    else:
        conclusions = [(conclusion,) for conclusion in _joined(parser, first, "and")]
    if parser.token.kind in ("and", "or"):
        raise parser.error("conclusions are joined by 'and' or by 'or', not by both; write two rules")
    parser.finish()
    try:
        return tuple(Clause(name, premises, alternatives) for alternatives in conclusions)
    except InputError as error:
        raise parser.error(str(error), 0) from None


def _joined(parser: Parser, first: Statement, word: str) -> tuple[Statement, ...]:
    patterns = [first]
    while parser.accept(word):
        patterns.append(_pattern(parser))
    return tuple(patterns)


def _pattern(parser: Parser) -> Statement:
    start = parser.token.offset
    if parser.token.kind == "not":
        raise parser.error("a rule has no 'not': move that statement to the other side of '=>'")
    pattern = parser.statement()
    for letter in sorted(pattern.variables):
        if not LETTER.fullmatch(letter):
            cause = f"{letter!r} is not a letter: use A or A1 for a set, and a or a1 for one variable"
            raise parser.error(cause, start)
    return pattern


def named_rule(text: str) -> Rule | None:
    """The built-in rule of this name. None if the text is more than a name."""
    if not re.fullmatch(r"[^\W_]+(?:[-_ ][^\W_]+)*", text.strip()):
        return None
    words = {word: rule for rule in built_in().values() for word in (rule.name, rule.title) if word}
    for word, rule in words.items():
        if name_key(word) == name_key(text):
            return rule
    hint = suggestion(text, (word for word in words if word not in S1_TO_S6))
    raise InputError(
        f"there is no rule {text!r}.{hint} Name one of S1 to S6, {', '.join(load('further'))}, "
        "or write it out, as in 'A _||_ B | C => B _||_ A | C'."
    )
