"""The language of dagitty: `dag { a -> b <- {c d}; b <-> e; c [latent] }`."""

import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from typing import get_args

from reasoner.errors import InputError, error_at, is_printable, suggestion
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import MAX_NESTING, SEVERAL_GRAPHS, Declared, Draft, Options
from reasoner.formats.graphs.edge_types import MARKS, edge_type
from reasoner.formats.graphs.links import Link
from reasoner.formats.graphs.node_marks import ROLE_WORDS, describe_graph, describe_node
from reasoner.formats.graphs.slips import (
    count_words,
    never_part,
    refuse_node_like_circle,
    refuse_other_formats,
    refuse_slips,
    split_name,
)
from reasoner.formats.graphs.surroundings import account_for
from reasoner.formats.titles import is_title, skipped
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.validity import misfit
from reasoner.logic.names import INDEX, bare_name
from reasoner.syntax.names import QUOTED, unquote
from reasoner.syntax.statements import parse_names

#: dagitty's other names for its marks.
_SHORT = {
    **dict.fromkeys("ul", "latent"),
    **dict.fromkeys(["e", "source"], "exposure"),
    **dict.fromkeys(["o", "target"], "outcome"),
    "s": "selected",
    "a": "adjusted",
}
_OWN_KEYS = "|".join(
    [*ROLE_WORDS, "source|target|observed|pos|label|beta|eps|weight|color|style|shape|dir|type"]
)
#: A bracket that touches a name is a part of it, as in X[t-1], unless it holds dagitty's own attributes.
_HOLDS_ATTRIBUTES = (
    rf"\[\s*+(?:[ulseoa](?:\s*+,\s*+[ulseoa])*+\s*+\]|(?:[^][]*?[\s,])??(?i:{_OWN_KEYS})\s*+[=,\]])"
)
_BARE = bare_name(rf"(?!{_HOLDS_ATTRIBUTES}){INDEX}")
_VALUE = rf"(?:{QUOTED}|'[^'\n]*'|[^\s,;\]\[{{}}\"]+)"
#: Other programs write o for a circle. Such an edge needs a space and a node on each side of it.
_WITH_O = r"(?<=[^\s;,{<>@-])[ \t]++(?P<circle> o--?[o>] | o-- | <--?o | --o )(?=[ \t]++[^\s;,}\#<@-])"
_TOKEN = re.compile(
    rf"""{_WITH_O} | \s*+(?:(?:\#.*|//.*|/\*(?s:.*?)\*/)\s*+)*+(?:
        (?P<edge> <--?[>@]? | --?> | --[-@]? | @--?[>@] | @-- | [→←↔] )
      | (?P<setting> \w++[ \t]*+=(?![>=~])[ \t]*+{_VALUE} )
      | (?P<name> {QUOTED} | '[^'\n]*' | {_BARE} )
      | (?P<attributes> \[(?:{QUOTED}|[^\]\["])*+\] )
      | (?P<end> \Z )
      | (?P<mark> \S )
    )""",
    re.VERBOSE,
)
_DECLARED: dict[str, Declared] = {header: header for header in get_args(Declared)}
_ATTRIBUTE = re.compile(rf"[\s,;]*+(?:(\w+)(?:\s*=\s*({_VALUE}))?|(\S))")
_LAST_WORD = re.compile(r"\b\w+\Z")
_LATEX = re.compile(r"\\[A-Za-z]++(?:\{(?:[^{}\s\"']|\{[^{}\s\"']*+\})*+\})?")


def _with_latex_as_letters(text: str) -> str:
    r"""Text of the same length in which `\bar{L}_1` and `Y^\ast` are each one token."""
    return _LATEX.sub(lambda command: "x" * len(command[0]), text)


def _unquoted(token: str) -> str:
    return token[1:-1] if token[0] == "'" else unquote(token)


class _Parser:
    def __init__(self, text: str, start: int, *, is_declared: bool) -> None:
        self._is_declared = is_declared
        self.draft = Draft()
        self.settings: dict[str, object] = {}
        #: Where a bracket of single letters touches a name, as in X[s], which may be an index after all.
        self.short_marks: dict[str, int] = {}
        self.has_o_for_circle = False
        self._text = text
        self._matches = _TOKEN.finditer(_with_latex_as_letters(text), start)
        self._advance()

    def _advance(self) -> None:
        self._match = match = next(self._matches)
        self.kind = kind = str(match.lastgroup)
        self.token = self._text[match.start(kind) : match.end()]
        if kind == "mark":
            self.kind = self.token
        elif kind == "circle":
            self.kind, self.has_o_for_circle = "edge", True

    @property
    def offset(self) -> int:
        return self._match.end() - len(self.token)

    def error(self, cause: str) -> InputError:
        return error_at(self._text, self.offset, cause)

    def unexpected(self, wanted: str) -> InputError:
        causes = {
            "@": "this is no edge. Those with circles are @->, <-@, @-@, @-- and --@",
            "-": 'a lone hyphen is no edge. Write -> or --, or put the name in quotes, as in "crop-yield"',
            '"': "this quote is never closed",
            "[": "this bracket is never closed",
            "end": f"expected {wanted}, but found the end",
        }
        return self.error(causes.get(self.kind, f"expected {wanted}, but found {self.token[:40]!r}"))

    def statements(self, depth: int) -> list[str]:
        """Read up to a closing brace or the end, and return the nodes on the way."""
        nodes: list[str] = []
        had_edges: bool | None = None
        while self.kind not in ("}", "end"):
            if self.kind in (";", "setting"):
                had_edges = None
                self._setting()
                continue
            comma = self._match if self.kind == "," else None
            if comma:
                self._advance()
            first = self._match
            has_edges = self._chain(nodes, depth)
            if not comma and (had_edges or has_edges):
                self._refuse_split_name(first)
            if not comma and had_edges is (not has_edges) and not self._is_declared and not depth:
                self._refuse_stray(first)
            if comma and had_edges is (not has_edges):
                cause = "this comma can be read in two ways. Write a -> {b c}, or a -> b; c"
                raise error_at(self._text, comma.end() - 1, cause)
            had_edges = has_edges
        return nodes

    def _setting(self) -> None:
        """An attribute of the graph, such as bb="0,0,1,1"; or a semicolon."""
        key, _, value = (part.strip() for part in self.token.partition("="))
        if (
            value
            and (not self._is_declared or key in self.draft.nodes)
            and not re.fullmatch("bb|kind|rankdir", key)
        ):
            raise self.error("this is no edge, and no setting of the graph. Put a name that has = in quotes")
        if value:
            self.settings[key] = _unquoted(value)
        self._advance()

    def _refuse_stray(self, token: re.Match[str]) -> None:
        """Without a header, a lone node on the line of an edge is more likely its number or its weight."""
        if token[0][0] in " \t" and "\n" not in token[0] and self._text[token.start() - 1] != "]":
            cause = "a node stands beside an edge here. Remove it, or put ; between the two"
            raise error_at(self._text, token.start() + 1, cause)

    def _refuse_split_name(self, token: re.Match[str]) -> None:
        """`rain -> wet grass -> slip` is legal, as two edges, but more likely a slip.

        Under a header it is refused only if the two are words that never part.
        """
        if token[0][0] != " ":
            return
        second = self._text[token.start() : token.end()].lstrip(" ")
        before = _LAST_WORD.search(self._text, max(token.start() - 80, 0), token.start())
        if before is None or not re.fullmatch(r"\w+", second):
            return
        first = before[0]
        if self._is_declared:
            is_one = never_part(first, second, self._uses)
        else:
            is_one = first != second and len(first + second) > 2
        if is_one:
            raise split_name(self._text, before.start(), first, second)

    @cached_property
    def _uses(self) -> Counter[object]:
        return count_words(self._text)

    def group(self, depth: int) -> list[str]:
        """Read what follows an opening brace, and stop at the closing one."""
        if depth > MAX_NESTING:
            raise self.error(f"braces pass the limit of {MAX_NESTING} levels")
        nodes = self.statements(depth)
        if self.kind != "}":
            raise self.unexpected("'}'")
        return list(dict.fromkeys(nodes))

    def _chain(self, nodes: list[str], depth: int) -> bool:
        """Read a node or a group and the edges that lead on from it. Return whether there were any."""
        if self.token in ("graph", "node", "edge") and self._is_default():
            return False
        left = self._operand(depth)
        self.draft.require_room()
        nodes += left
        while self.kind == "attributes":
            self._mark_nodes(left)
        marks: list[Link] = []
        while self.kind == "edge":
            marks.append(mark := MARKS[self.token])
            self._advance()
            right = self._operand(depth)
            self.draft.require_room(len(left) * len(right))
            for u in left:
                for v in right:
                    self.draft.join(u, mark, v)
            nodes += right
            left = right
        while self.kind == "attributes":
            self._check_edges(marks, left)
        return bool(marks)

    def _is_default(self) -> bool:
        """Read `graph [bb="…"]`, if that is next. DOT's `node […]` and `edge […]` mean nothing to dagitty."""
        word, bracket = self.token, re.compile(r"\s*+\[\s*+(\w++)\s*+=").match(self._text, self._match.end())
        if bracket is None or (word != "graph" and bracket[1] == "pos"):
            return False
        if word != "graph":
            raise self.error(f'{word} […] sets defaults only in DOT. For a node of that name, write "{word}"')
        self._advance()
        self.settings.update(self._attributes())
        self._advance()
        return True

    def _operand(self, depth: int) -> list[str]:
        if self.kind == "{":
            self._advance()
            nodes = self.group(depth + 1)
        elif self.kind == "name":
            nodes = [self._from_latex() if "\\" in self.token else _unquoted(self.token)]
            if not nodes[0] or not is_printable(nodes[0]):
                raise self.error("a name may not be empty or hold control characters")
            self.draft.nodes[nodes[0]] = None
        else:
            raise self.unexpected("a node")
        self._advance()
        return nodes

    def _from_latex(self) -> str:
        """Without quotes, a name with LaTeX in it is the one that the same text is in a statement."""
        if self.token[0] in "\"'":
            return _unquoted(self.token)
        with suppress(InputError):
            if len(names := parse_names(self.token)) == 1:
                return names[0]
        raise self.error("this LaTeX is not known as a name. Put a name in quotes, and write an edge as ->")

    def _attributes(self) -> dict[str, object]:
        """Those in the bracket that is the current token. One without a value must be a node's mark."""
        found: dict[str, object] = {}
        for key, value, stray in _ATTRIBUTE.findall(self.token[1:-1].rstrip(" \t\n,;")):
            mark = _SHORT.get(key.lower(), key.lower())
            if stray or not (value or mark in (*ROLE_WORDS, "observed")):
                hint = (
                    suggestion(key, ROLE_WORDS)
                    or " The marks are latent, selected, deterministic, exposure, outcome and adjusted."
                )
                raise self.error(
                    f"there is no mark {stray or key!r}.{hint} An index must touch its name: X[t]"
                )
            found[key if value else mark] = _unquoted(value) if value else True
        return found

    def _mark_nodes(self, nodes: list[str]) -> None:
        attributes = self._attributes()
        if len(self._match[0]) == len(self.token) == 3:
            self.short_marks.update(dict.fromkeys(nodes, self.offset))
        try:
            for node in nodes:
                describe_node(self.draft, node, attributes)
        except InputError as error:
            raise self.error(str(error)) from None
        self._advance()

    def _check_edges(self, marks: list[Link], last: list[str]) -> None:
        """A bracket after an edge describes the edge, and may not contradict its mark."""
        attributes = self._attributes()
        roles = {ROLE_WORDS[key.lower()] for key in attributes if key.lower() in ROLE_WORDS}
        if roles and roles <= {"exposure", "outcome"}:  # These change no separation, and no edge has them.
            return self._mark_nodes(last)
        if roles or "observed" in attributes:
            raise self.error(
                "after an edge, a mark belongs to the edge. Give the node its own line, "
                'or put a name such as "Y[a]" in quotes'
            )
        try:
            others = {edge_type(self.draft, attributes, mark) for mark in marks} - set(marks)
        except InputError as error:
            raise self.error(str(error)) from None
        if others:
            raise self.error(f"these attributes make the edge {others.pop()}. Write that mark instead")
        return self._advance()


def read(text: str, _: Options) -> Draft:
    header = openings.find(openings.BRACES, text)
    if header is None:
        _refuse_late_header(text)
    titles = [] if header else _titles(text)
    parser = _Parser(
        text, header.end() if header else titles[-1].end() if titles else 0, is_declared=bool(header)
    )
    draft = parser.draft
    if header:
        parser.group(1)
        _require_one_graph(text, parser.offset)
        account_for(draft, text, header.start(), parser.offset + 1)
        draft.declared = _DECLARED.get(header["type"].lower())
    else:
        parser.statements(0)
        if parser.kind != "end":
            raise parser.unexpected("the end of the graph")
        _account_for_titles(draft, text, titles)
        refuse_other_formats(text)
    describe_graph(draft, parser.settings)
    refuse_slips(draft, text, parser.short_marks)
    if draft.nodes.keys() & {"o", "O"} and (parser.has_o_for_circle or draft.declared != "dag"):
        refuse_node_like_circle(text, is_pag=parser.has_o_for_circle or draft.declared == "pag")
    return draft


def _refuse_late_header(text: str) -> None:
    """Its first word would be read as a node."""
    is_possible = len(text) > openings.HEAD and "{" in text
    if is_possible and (late := re.search(openings.BRACES, text, re.MULTILINE)):
        raise error_at(text, late.start("type"), openings.TOO_LATE)


def _require_one_graph(text: str, end: int) -> None:
    if second := re.compile(openings.BRACES, re.MULTILINE).search(text, end):
        raise error_at(text, second.start("type"), SEVERAL_GRAPHS)


def _titles(text: str) -> list[re.Match[str]]:
    """The first lines, as far as they are neither edges nor nodes. Each may be a title."""
    found = []
    for line in re.finditer(r"(?m)^[ \t]*+([^\s#].*)\n", text[: openings.HEAD]):
        words = _with_latex_as_letters(line[1]).replace(",", " ").split()
        if not words or re.search(r"->|<-|--|\so-o\s|[→←↔@;{}\[\"=]|^/[/*]", line[1]):
            break
        if all(re.fullmatch(_BARE, word) for word in words) and not words[-1].endswith("."):
            rest = _with_latex_as_letters(text[line.end() :])
            if len(words) == 1 or not set(words).isdisjoint(re.findall(_BARE, rest)):
                break
            cause = "this line could be a title, or nodes without edges"
            raise error_at(text, line.start(1), f"{cause}. Start it with #, or put ; between the nodes")
        found.append(line)
    return found


def _account_for_titles(draft: Draft, text: str, titles: list[re.Match[str]]) -> None:
    for title in titles:
        if not is_title(title[1], draft.nodes):
            cause = "this line is no edge, but may be a part of the graph. If it is a title, start it with #"
            raise error_at(text, title.start(1), cause)
    draft.notes += skipped([(text.count("\n", 0, title.start()) + 1, title[1]) for title in titles])


def _quoted(name: str) -> str:
    """dagitty takes only ASCII words without quotes, and in quotes it has no escape but that of the quote."""
    if re.fullmatch(r"[A-Za-z0-9_.]*[A-Za-z0-9_]", name) and name not in ("graph", "node", "edge"):
        return name
    return '"' + re.sub(r'"|\\(?=["\\]|\Z)', r"\\\g<0>", name) + '"'


def _header(graph: Graph) -> tuple[str, bool]:
    """The header, and whether it and the edges imply the graph's kind."""
    kind = graph.shown_kind
    if kind in ("pdag", "pag"):
        return kind, True
    if graph.is_mag:
        return "mag", kind != "mixed" and kind == next(each for each in KINDS if not misfit(graph, each))
    is_implied = kind in ("dag", "ug") or (kind in ("admg", "bidirected") and "<->" in graph.edge_types)
    return "dag" if kind in ("dag", "admg") else "graph", is_implied


def write(graph: Graph) -> str:
    """Text that dagitty reads too. It ignores the setting `kind`, which tells us what its header cannot."""
    header, is_implied = _header(graph)
    lines = [] if is_implied else [f'kind="{graph.shown_kind}"']
    roles = {role: set(nodes) for role, nodes in graph.roles.items() if nodes}
    names = {node: _quoted(node) for node in graph.nodes}
    for number, node in enumerate(graph.nodes):
        place = [
            f'pos="{Decimal(repr(x)):f},{Decimal(repr(y)):f}"'
            for x, y in graph.positions[number : number + 1]
        ]
        marks = ",".join([*(role for role, nodes in roles.items() if node in nodes), *place])
        lines.append(f"{names[node]} [{marks}]" if marks else names[node])
    lines += [f"{names[u]} {mark} {names[v]}" for u, mark, v in graph.shown_edges]
    return header + " {\n" + "".join(f"  {line}\n" for line in lines) + "}"
