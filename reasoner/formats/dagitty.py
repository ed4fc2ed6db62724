"""The language of dagitty: `dag { a -> b <- {c d}; b <-> e; c [latent] }`."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from reasoner.errors import InputError, error_at
from reasoner.formats.draft import CIRCLES, MARKS, MAX_NESTING, Draft
from reasoner.graphs.graph import Graph, spell_edge
from reasoner.logic.names import BARE, QUOTED, spell, unquote

# It starts a line, or a string in R.
_HEADER = re.compile(
    rf"""(?:(?:^|\*/)[ \t]*+|dagitty\(\s*+['"]\s*+)
    (?P<start>(?:strict\s+)?(?P<type>dag|mag|pdag|pag|graph|digraph)(?:\s++(?:\w+|{QUOTED}))?\s*+\{{)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_EDGE_OR_BRACE = re.compile(r"\w\s*(?:->|<-|--)[->]?\s*\w|[{}]")
_MISTYPED_EDGE = re.compile(r"\s*+\w++\s*+[^\w\s:.,'(]++\s*+\w++\s*+(?:[^\w\s]|$)")
_COMMENT = re.compile(r"\#.*|//.*|/\*(?s:.*?)\*/|\w+\s*<-\s*(?:\w+::)?dagitty")
_VALUE = rf"(?:{QUOTED}|'[^'\n]*'|[^\s,;\]\[{{}}\"]+)"
_TOKEN = re.compile(
    rf"""(?:\s|\#.*)*+(?:
        (?P<circle> @--?[@>]? | <?--?@ | (?<!\S)(?:o--?[o>]|<?--?o)(?=\s) )
      | (?P<edge> <--?> | --?> | <--? | ---? | [→←↔] )
      | (?P<setting> \w+[ \t]*=(?!>)[ \t]*{_VALUE} )
      | (?P<name> {QUOTED} | '[^'\n]*' | {BARE} )
      | (?P<attributes> \[(?:{QUOTED}|[^\]\["])*+\] )
      | (?P<end> \Z )
      | (?P<mark> \S )
    )""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(rf"(\w+)(?:\s*=\s*({_VALUE}))?")
_SHORT = {"u": "latent", "l": "latent", "s": "selected"}
_WORD = re.compile(r"[^\W\d_]{3,}")
_LAST_WORD = re.compile(r"\b\w+\Z")


class _Parser:
    def __init__(self, text: str, start: int, *, is_declared: bool) -> None:
        self._is_declared = is_declared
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

    @property
    def offset(self) -> int:
        return self._match.end() - len(self.token)

    def error(self, cause: str) -> InputError:
        return error_at(self._text, self.offset, cause)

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
        """`rain -> wet grass -> slip` is legal, as two edges, but more likely a slip.

        Under a header it is refused only if the two are words that never part.
        """
        if token[0][0] != " ":
            return
        second = token[0].lstrip(" ")
        before = _LAST_WORD.search(self._text, max(token.start() - 80, 0), token.start())
        if before is None or not re.fullmatch(r"\w+", second):
            return
        first = before[0]
        if self._is_declared:
            is_one = bool(_WORD.fullmatch(first) and _WORD.fullmatch(second))
            is_one = is_one and self._uses[first, second] == self._uses[first] == self._uses[second]
        else:
            is_one = first != second and len(first + second) > 2
        if is_one:
            cause = f'write "{first} {second}" if this is one name, or put ; between the two'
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
        self.draft.require_room()
        nodes += left
        if self.kind == "attributes":
            self._mark_nodes(left)
        while self.kind == "edge":
            mark, has_edges = MARKS[self.token], True
            self._advance()
            right = self._operand(depth)
            self.draft.require_room(len(left) * len(right))
            for u in left:
                for v in right:
                    self.draft.join(u, mark, v)
            nodes += right
            left = right
        if self.kind == "attributes":  # They are the edges', and none of those bears on separation.
            if re.search(r"[\[,]\s*(?:latent|unobserved|selected)\b", self.token):
                raise self.error("after an edge, a mark belongs to the edge. Give the node its own line")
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
        pairs = _ATTRIBUTE.findall(self.token)
        attributes = {_SHORT.get(key.lower(), key): value.strip("\"'") or True for key, value in pairs}
        for node in nodes:
            self.draft.describe(node, attributes)
        self._advance()


def headers(text: str) -> list[re.Match[str]]:
    """The openings of graphs, in dagitty's language or in DOT."""
    return list(_HEADER.finditer(text)) if "{" in text else []


def only(found: list[re.Match[str]], text: str) -> int:
    """Where the one graph starts. What stands above it is taken for prose, unless it has edges."""
    if len(found) > 1:
        lines = ", ".join(str(text.count("\n", 0, header.start("start")) + 1) for header in found[:8])
        raise InputError(f"there are several graphs in this file, at lines {lines}. Save each by itself.")
    above = _COMMENT.sub(lambda comment: " " * len(comment[0]), text[: found[0].end("type")])
    for line in re.finditer(r".+", above):
        if len(line[0].split()) <= 3 and (stray := _EDGE_OR_BRACE.search(line[0])):
            raise error_at(text, line.start() + stray.start(), "this stands outside the graph's braces")
    return found[0].start("start")


def without_strings(text: str) -> str:
    return re.sub(rf"{QUOTED}|\#.*", '""', text)


def _after_title(text: str) -> int:
    """Where a graph without a header starts. A first line of words could be a title, or nodes."""
    first = re.match(r"(?:\s|\#.*)*+(?P<line>[^\n;{}\[\"]*)\n", text)
    if first is None or re.search(r"->|<-|--|@|[→←↔]", first["line"]) or _MISTYPED_EDGE.match(first["line"]):
        return 0
    words = first["line"].replace(",", " ").split()
    if not all(re.fullmatch(BARE, word) for word in words) or first["line"].rstrip().endswith("."):
        return first.end()
    if len(words) > 1 and set(words).isdisjoint(re.findall(BARE, text[first.end() :])):
        cause = (
            "this line could be a title, or nodes without edges. Start it with #, or put ; between the nodes"
        )
        raise error_at(text, first.start("line"), cause)
    return 0


def parse_dagitty(text: str, header: re.Match[str] | None) -> Draft:
    parser = _Parser(text, header.end() if header else _after_title(text), is_declared=bool(header))
    if header:
        parser.draft.declared_dag = header["type"].lower() == "dag"
        parser.draft.declared_mag = header["type"].lower() == "mag"
        parser.group(1)
    else:
        parser.statements(0)
    if parser.kind != "end" and (not header or _EDGE_OR_BRACE.search(without_strings(text[parser.offset :]))):
        raise parser.unexpected("the end of the graph")
    if stopped := [
        n
        for n in parser.draft.nodes
        if n.endswith(".") and n[:-1] in parser.draft.nodes and f'"{n}"' not in text
    ]:
        raise error_at(
            text, text.index(stopped[0]), "this full stop makes another name. Remove it, or use quotes"
        )
    return parser.draft


def write_dagitty(graph: Graph) -> str:
    header = {"dag": "dag", "admg": "dag"}.get(graph.kind, "graph")
    flags = [(set(graph.latent), "latent"), (set(graph.selected), "selected")]
    lines = []
    for number, node in enumerate(graph.nodes):
        place = [f'pos="{x},{y}"' for x, y in graph.positions[number : number + 1]]
        marks = ",".join([*(word for nodes, word in flags if node in nodes), *place])
        lines.append(f"{spell(node)} [{marks}]" if marks else spell(node))
    lines += map(spell_edge, graph.edges)
    return header + " {\n" + "".join(f"  {line}\n" for line in lines) + "}"
