"""Graphs as R's formulas: lavaan's model syntax, and the arguments of ggdag's `dagify`.

`y ~ x + z` gives y its parents, `x ~~ z` is an arc, and `f =~ a + b` makes f a latent parent of a and b.
"""

import re
from collections.abc import Iterator

from reasoner.errors import InputError, error_at
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import Draft, Options, some
from reasoner.formats.graphs.node_marks import ROLE_WORDS
from reasoner.formats.graphs.surroundings import account_for
from reasoner.formats.numerals import is_number
from reasoner.formats.titles import is_title, skipped
from reasoner.graphs.edges import Edge, EdgeType, edge
from reasoner.graphs.graph import Role

STRING = r""""(?:[^"\\]|\\(?s:.))*+"|'(?:[^'\\]|\\(?s:.))*+'"""

_QUOTED = rf"{STRING}|`[^`\n]*`"
_NAME = re.compile(r"`([^`\n]+)`|((?!\.?\d)[\w.]+)")
_OPERATOR = re.compile(r"=~|~\*~|~\s*~|<~|~|:=|==|[<>|]")
_ZERO = re.compile(r"[-+]?(?:0+\.?0*|\.0+)|c\([0., ]+\)")
_EDGES: dict[str, EdgeType] = {"~": "<-", "~~": "<->", "=~": "->"}
#: A line goes on in the next if it ends with an operator or a plus, or if the next starts with a plus.
_FORMULA = re.compile(r"(?:[~+*]\s*+|(?<!\s)\s++(?=\+)|[^\n;])++")

_DEFAULTS = (
    "Only the covariances that are written are arcs. By default, lavaan's sem() and cfa() also let "
    "exogenous variables covary, and final outcomes: write those with ~~."
)


def without_comments(text: str, marks: str = "#") -> str:
    """The text with its comments blanked, so that all else keeps its place."""
    return re.sub(rf"({_QUOTED})|[{marks}].*", lambda found: found[1] or " " * len(found[0]), text)


def _split(text: str, start: int, end: int, separator: str) -> Iterator[tuple[int, int]]:
    """The spans between separators, other than those in quotes or in parentheses."""
    depth = 0
    for token in re.compile(rf"{_QUOTED}|\d[eE]\+|[()+,*]").finditer(text, start, end):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0] == separator and not depth:
            yield start, token.start()
            start = token.end()
    yield start, end


def _terms(text: str, start: int, end: int) -> Iterator[tuple[str, list[str]]]:
    """Each variable of a sum, with the values and labels of its coefficient, as in `0*x` and `b*x`."""
    for span in _split(text, start, end, "+"):
        *modifiers, term = (text[i:j].strip() for i, j in _split(text, *span, "*"))
        if term in ("0", "1"):  # an intercept
            continue
        name = _NAME.fullmatch(term)
        if name is None:
            place = span[1] - len(text[span[0] : span[1]].lstrip())
            raise error_at(text, place, "expected one variable here. Interactions and functions are not read")
        yield name[1] or name[2], modifiers


class _Model:
    """The formulas so far. A coefficient that any of them fixes at zero is no edge."""

    def __init__(self, code: str) -> None:
        self.draft, self._code = Draft(), code
        self._zeros: set[Edge] = set()
        self._labels: dict[str, int] = {}

    def add(self, operator: re.Match[str], start: int, end: int) -> None:
        draft, sign = self.draft, "".join(operator[0].split())
        lefts, rights = (
            list(_terms(self._code, *span)) for span in ((start, operator.start()), (operator.end(), end))
        )
        if not lefts:
            raise error_at(self._code, start, "expected a variable")
        draft.nodes.update(dict.fromkeys(name for name, _ in lefts + rights))
        draft.require_room(len(lefts) * len(rights))
        for left, _ in lefts:
            if sign == "=~":
                draft.mark(left, "latent")
            for right, modifiers in rights:
                self._labels.update(dict.fromkeys(modifiers, start))
                if any(map(_ZERO.fullmatch, modifiers)):
                    self._zeros.add(edge(left, _EDGES[sign], right))
                    if sign == "~~":
                        self._zeros.add((right, "<->", left))
                elif left != right or sign != "~~":  # x ~~ x is a variance.
                    draft.join(left, _EDGES[sign], right)

    def finish(self) -> Draft:
        for label, start in self._labels.items():
            if label in self.draft.nodes:
                cause = f"{label}* labels a coefficient, but {label} is a variable too. Write a sum, with +"
                raise error_at(self._code, start, cause)
        self.draft.edges = [each for each in self.draft.edges if each not in self._zeros]
        return self.draft


def read_lavaan(text: str, _: Options) -> Draft:
    code = without_comments(text, "#!")
    model = _Model(code)
    draft = model.draft
    titles, constraints = [], []
    for formula in (found for found in _FORMULA.finditer(code) if found[0].strip()):
        start = formula.end() - len(formula[0].lstrip())
        operator = _OPERATOR.search(code, start, formula.end())
        if operator is None and not draft.nodes:
            titles.append((start, formula[0]))
        elif operator is None or operator[0] == "<~" or re.search("->|<-|--", formula[0]):
            raise error_at(text, start, "expected a formula with ~, ~~ or =~")
        elif "".join(operator[0].split()) in _EDGES:
            model.add(operator, start, formula.end())
        elif operator[0] == "==" and any(
            is_number(s.strip()) and not s.strip(" 0.") for s in formula[0].split("==")
        ):
            raise error_at(
                text, start, "this constraint may remove an edge. Write 0*x in the formula instead"
            )
        else:
            constraints.append(" ".join(formula[0].split()))
    model.finish()
    for start, line in titles:
        if not is_title(line, draft.nodes) or re.match(r"\s*(?:group|level|block)\s*:", line):
            raise error_at(text, start, "expected a formula with ~, ~~ or =~")
    draft.notes += skipped([(text.count("\n", 0, start) + 1, line) for start, line in titles])
    if constraints:
        draft.notes.append(f"Definitions, constraints and thresholds are not used: {some(constraints)}.")
    if _has_default_covariances(draft):
        draft.notes.append(_DEFAULTS)
    return draft


def _has_default_covariances(draft: Draft) -> bool:
    """Whether there are two exogenous variables, or two final outcomes that are no indicators."""
    arrows = [(u, v) for u, mark, v in draft.edges if mark == "->"]
    causes, effects = {u for u, _ in arrows}, {v for _, v in arrows}
    indicators = {v for u, v in arrows if u in draft.roles.get("latent", ())}
    return len(causes - effects) > 1 or len(effects - causes - indicators) > 1


def end_of_call(code: str, start: int) -> int:
    """Where the parenthesis closes that was opened just before `start`."""
    depth = 1
    for token in re.compile(rf"{_QUOTED}|[()]").finditer(code, start):
        depth += (token[0] == "(") - (token[0] == ")")
        if not depth:
            return token.start()
    raise error_at(code, start - 1, "this parenthesis is never closed")


def mark_nodes(draft: Draft, role: Role, code: str, start: int, end: int) -> None:
    """Give a role to the nodes in R's `"a"` or `c("a", "b")`."""
    value = code[start:end].strip()
    if not re.fullmatch(rf"NULL|{STRING}|(?:c|list)\((?:\s*(?:{STRING})\s*,?)*\s*\)", value):
        raise error_at(code, start, 'expected names in quotes, such as "u" or c("u", "v")')
    try:
        for name in re.findall(STRING, value):
            draft.mark(name[1:-1], role)
    except InputError as error:
        raise error_at(code, start, str(error)) from None


def read_dagify(text: str, _: Options) -> Draft:
    code, marks = without_comments(text), []
    model = _Model(code)
    opening = openings.find(openings.DAGIFY, code)
    if opening is None:
        raise InputError("there is no call of dagify() in this text.")
    last = end_of_call(code, opening.end())
    for start, end in _split(code, opening.end(), last, ","):
        named = re.compile(r"\s*+([\w.]+)\s*=(?!~)").match(code, start, end)
        operator = re.compile(r"~(?:\s*~)?").search(code, start, end)
        if named and named[1] in ROLE_WORDS:
            marks.append((ROLE_WORDS[named[1]], named.end(), end))
        elif named and named[1] in ("labels", "coords"):
            continue
        elif operator and not named and "*" not in code[start:end]:
            model.add(operator, start, end)
        elif code[start:end].strip():
            cause = "expected a formula such as y ~ x + z, or exposure, outcome, latent, labels or coords"
            raise error_at(text, end - len(code[start:end].lstrip()), cause)
    draft = model.finish()
    draft.declared = "dag"
    for role, start, end in marks:
        mark_nodes(draft, role, code, start, end)
    return account_for(draft, text, opening.start(), last + 1)
