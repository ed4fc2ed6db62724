"""The parser of users' rules, whose statements may be in any notation."""

import re
from collections.abc import Iterable

from reasoner.distributions.classes import PAPERS
from reasoner.errors import InputError, error_at, suggestion
from reasoner.logic.axioms import built_in, load
from reasoner.logic.encodings import content_lines
from reasoner.logic.rules import LETTER, RULE_HEADER, Clause, Rule
from reasoner.logic.statement import Statement
from reasoner.syntax.axioms import name_key
from reasoner.syntax.statements import Parser, is_claim

#: A name without the word `rule`, as papers have it.
_LABEL = re.compile(r"\s*\(?(?P<name>\w[\w.-]*)\)?(?:\s+(?P<title>\w[\w -]*?))?\s*:")
_AND, _OR = ("and", ";", "&"), ("or",)


def parse_rules(text: str) -> list[Rule]:
    """Read a rule file: one rule a line, and `#` comments. A rule with no name is called by its line.

    >>> print(*parse_rules("rule strong-union: A _||_ B | C => A _||_ B | C D"))
    rule strong-union: A _||_ B | C  =>  A _||_ B | C, D
    """
    rules = []
    for number, line in content_lines(text):
        name, title, start = _header(line, f"line{number}")
        if not start and not is_claim(line):
            raise error_at(line, 0, "this is no rule. Start a title or a remark with #", first_line=number)
        if not start and line.lower().split()[0] == "rule":
            raise error_at(line, 0, "a rule's name ends with a colon, as in 'rule NAME:'", first_line=number)
        rules.append(Rule(name, title, parse_clauses(name, Parser(line, line=number, start=start))))
    return rules


def _header(line: str, unnamed: str) -> tuple[str, str, int]:
    """The rule's name and title, and where its premises start."""
    header = RULE_HEADER.match(line) or _LABEL.match(line)
    if header is not None:
        return header["name"], header["title"] or "", header.end()
    return unnamed, "", 0


def parse_rule(text: str) -> Rule:
    """Read one rule, which needs no name."""
    return Rule("rule", "", parse_clauses("rule", Parser(text, start=_header(text, "rule")[2])))


def parse_clauses(name: str, parser: Parser) -> tuple[Clause, ...]:
    """Read `premises => conclusions`, or just `=> conclusions`."""
    premises = () if parser.token.kind == "=>" else _joined(parser, _pattern(parser), _AND)
    if parser.token.kind == "end":
        raise parser.error("expected 'and' or '=>', but found the end. A rule with no premise starts with =>")
    parser.expect("=>", "'and' or '=>'")
    first = _pattern(parser)
    if parser.token.kind == "or":
        conclusions = [_joined(parser, first, _OR)]
    else:
        conclusions = [(conclusion,) for conclusion in _joined(parser, first, _AND)]
    if parser.token.kind in (*_AND, *_OR):
        raise parser.error("conclusions are joined by 'and' or by 'or', not by both; write two rules")
    parser.finish()
    try:
        return tuple(Clause(name, premises, alternatives) for alternatives in conclusions)
    except InputError as error:
        raise parser.error(str(error), 0) from None


def _joined(parser: Parser, first: Statement, words: tuple[str, ...]) -> tuple[Statement, ...]:
    patterns = [first]
    while any(map(parser.accept, words)):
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


def named_rule(text: str, own: Iterable[Rule] = ()) -> Rule | None:
    """The built-in, published or `own` rule of this name. None if the text is more than a name."""
    if not re.fullmatch(r"[^\W_]+(?:[-_ ][^\W_]+)*", text.strip()):
        return None
    published = [rule for file in PAPERS for rule in load(file).values()]
    words = {
        word: rule
        for rule in (*built_in().values(), *published, *own)
        for word in (rule.name, rule.title)
        if word
    }
    for word, rule in reversed(words.items()):  # The user's own come first.
        if name_key(word) == name_key(text):
            return rule
    hint = suggestion(text, (word for word in words if not word[-1].isdigit()))
    raise InputError(
        f"there is no rule {text!r}.{hint} Name one of S1 to S6, {', '.join(load('further'))}, "
        "E1 to E5, I1 to I19, P1 to P12, G1 to G5 or a rule in --axioms, or write it out, "
        "as in 'A _||_ B | C => B _||_ A | C'."
    )
