"""The language of dagitty: `dag { a -> b <- {c d}; b <-> e; c [latent] }`."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from reasoner.errors import InputError, error_at
from reasoner.formats.draft import CIRCLES, Draft
from reasoner.graphs.graph import Graph, Mark, spell_edge
from reasoner.logic.names import BARE, QUOTED, spell, unquote

MAX_NESTING = 100

_HEADER = re.compile(
    rf"(?:\s|\#.*)*+(?:strict\s+)?(?P<type>dag|mag|pdag|pag|graph|digraph)(?:\s+(?:\w+|{QUOTED}))?\s*\{{",
    re.IGNORECASE,
)
_VALUE = rf"(?:{QUOTED}|'[^'\n]*'|[^\s,;\]\[{{}}\"]+)"
_TOKEN = re.compile(
    rf"""(?:\s|\#.*)*+(?:
        (?P<circle> @--?[@>]? | <?--?@ | (?<!\S)(?:o--?[o>]|<?--?o)(?=\s) )
      | (?P<edge> <--?> | --?> | <--? | ---? | [→←↔] )
      | (?P<setting> \w+[ \t]*=[ \t]*{_VALUE} )
      | (?P<name> {QUOTED} | '[^'\n]*' | {BARE} )
      | (?P<attributes> \[(?:{QUOTED}|[^\]\["])*+\] )
      | (?P<end> \Z )
      | (?P<mark> \S )
    )""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(rf"(\w+)(?:\s*=\s*({_VALUE}))?")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LAST_WORD = re.compile(rf"\b{_WORD.pattern}\Z")
_MARKS: dict[str, Mark] = {
    **dict.fromkeys(["->", "-->", "→"], "->"),
    **dict.fromkeys(["<-", "<--", "←"], "<-"),
    **dict.fromkeys(["--", "---"], "--"),
    **dict.fromkeys(["<->", "<-->", "↔"], "<->"),
}


class _Parser:
    def __init__(self, text: str, start: int) -> None:
        self.draft = Draft()
        self._text = text
        self._matches = _TOKEN.finditer(text, start)
        self._advance()

    def _advance(self) -> None:
        self._match = match = next(self._matches)
        self.kind = kind = str(match.lastgroup)
        self.token = match[kind]
        if kind == "mark":
            self.kind = self.token

    def error(self, cause: str) -> InputError:
        return error_at(self._text, self._match.end() - len(self.token), cause)

    def unexpected(self, wanted: str) -> InputError:
        causes = {
            "circle": CIRCLES,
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
                self._advance()
                continue
            comma = self._match if self.kind == "," else None
            if comma:
                self._advance()
            first = self._match
            has_edges = self._chain(nodes, depth)
            if not comma and (had_edges or has_edges):
                self._refuse_split_name(first)
            if comma and had_edges is (not has_edges):
                cause = "this comma can be read in two ways. Write a -> {b c}, or a -> b; c"
                raise error_at(self._text, comma.end() - 1, cause)
            had_edges = has_edges
        return nodes

    def _refuse_split_name(self, token: re.Match[str]) -> None:
        """`rain -> wet grass -> slip` is legal, as two edges. It is refused if the two words never part."""
        if token[0][0] == " " and _WORD.fullmatch(second := token[0].lstrip(" ")):
            before = _LAST_WORD.search(self._text, max(token.start() - 80, 0), token.start())
            if before and self._uses[before[0], second] == self._uses[before[0]] == self._uses[second]:
                cause = f'write "{before[0]} {second}" if this is one name, or put ; between the two'
                raise error_at(self._text, before.start(), cause)

    @cached_property
    def _uses(self) -> Counter[object]:
        """How often each word occurs, and each pair of words with only spaces between."""
        phrases = [phrase.split() for phrase in re.findall(r"\w+(?: +\w+)*", self._text)]
        return Counter(item for words in phrases for item in (*words, *pairwise(words)))

    def group(self, depth: int) -> list[str]:
        """Read what follows an opening brace."""
        if depth > MAX_NESTING:
            raise self.error(f"braces pass the limit of {MAX_NESTING} levels")
        nodes = self.statements(depth)
        if self.kind != "}":
            raise self.unexpected("'}'")
        self._advance()
        return list(dict.fromkeys(nodes))

    def _chain(self, nodes: list[str], depth: int) -> bool:
        """Read a node or a group and the edges that lead on from it. Return whether there were any."""
        left, has_edges = self._operand(depth), False
        nodes += left
        if self.kind == "attributes":
            self._mark_nodes(left)
        while self.kind == "edge":
            mark, has_edges = _MARKS[self.token], True
            self._advance()
            right = self._operand(depth)
            self.draft.require_room(len(left) * len(right))
            for u in left:
                for v in right:
                    self.draft.join(u, mark, v)
            nodes += right
            left = right
        if self.kind == "attributes":  # They are the edges', and none of those bears on separation.
            self._advance()
        return has_edges

    def _operand(self, depth: int) -> list[str]:
        if self.kind == "{":
            self._advance()
            return self.group(depth + 1)
        if self.kind != "name":
            raise self.unexpected("a node")
        name = self.token[1:-1] if self.token[0] == "'" else unquote(self.token)
        if not name or not name.isprintable():
            raise self.error("a name may not be empty or hold control characters")
        self.draft.nodes[name] = None
        self._advance()
        return [name]

    def _mark_nodes(self, nodes: list[str]) -> None:
        for key, value in _ATTRIBUTE.findall(self.token):
            if value.strip("\"'").lower() in ("false", "no", "0"):
                continue
            if key.lower() in ("latent", "unobserved", "u", "l"):
                self.draft.latent.update(dict.fromkeys(nodes))
            elif key.lower() in ("selected", "s"):
                self.draft.selected.update(dict.fromkeys(nodes))
        self._advance()


def parse_dagitty(text: str) -> Draft:
    header = _HEADER.match(text)
    parser = _Parser(text, header.end() if header else 0)
    if header:
        parser.draft.declared_dag = header["type"].lower() == "dag"
        parser.group(1)
    else:
        parser.statements(0)
    if parser.kind != "end":
        raise parser.unexpected("the end of the graph")
    return parser.draft


def write_dagitty(graph: Graph) -> str:
    header = {"dag": "dag", "admg": "dag"}.get(graph.kind, "graph")
    flags = [(set(graph.latent), "latent"), (set(graph.selected), "selected")]
    lines = []
    for node in graph.nodes:
        marks = ",".join(word for nodes, word in flags if node in nodes)
        lines.append(f"{spell(node)} [{marks}]" if marks else spell(node))
    lines += map(spell_edge, graph.edges)
    return header + " {\n" + "".join(f"  {line}\n" for line in lines) + "}"
