"""Mermaid's flowcharts: `flowchart LR; a[Smoking] --> b & c; b <--> d`."""

import re

from reasoner.errors import InputError, error_at
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import MAX_EDGES, SEVERAL_GRAPHS, Draft, Options, some
from reasoner.formats.graphs.links import WITH_MARKS
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.surroundings import account_for, blanked
from reasoner.graphs.edges import Mark

_ID = r"\w++(?:[-.]\w++)*+"
_GAP = re.compile(r"(?:[\s;]++|%%.*)*+")
_END = re.compile(r"[ \t]*+(?:[;\n]|%%|\Z)")
#: The statements that only change the look.
_LOOK = re.compile(
    r"(?:direction|classDef|style|linkStyle|click)[ \t]++(?![-=<&~])[^\n;]*+|acc(?:Title|Descr):.*"
)
_CLASS = re.compile(rf"class[ \t]++({_ID}(?:[ \t]*,[ \t]*{_ID})*+)[ \t]++({_ID})")
_GROUP = re.compile(rf"subgraph[ \t]++({_ID})?[^\n;]*+|end(?=[ \t]*+(?:[;\n]|%%|\Z))")
_NODE = re.compile(
    rf"""[ \t]*+(?P<id>{_ID})
        (?:[ \t]*+(?:[\[({{]++[/\\]?|>) (?:"(?P<quoted>[^"]*+)"|(?P<label>[^][(){{}}"\n]*?)) [/\\]?[\])}}]++)?
        (?::::(?P<class>{_ID}))?""",
    re.VERBOSE,
)
_AND = re.compile(r"[ \t]*+&")
#: A line is two strokes and a head, or three strokes.
_LINE = r"-{2,}+(?=[>ox])|-{3,}+|={2,}+(?=[>ox])|={3,}+"
_LINK = re.compile(
    rf"""\s*+(?P<near>(?:<|[ox](?=[-.=]++[ox>][\s|]))?)
        (?: (?P<stroke>{_LINE}|-\.++-|~{{3,}}+)
          | (?P<opening>--|==|-\.)(?![-=.>]) (?P<inside>[^\n]*?) (?:{_LINE}|\.++-) )
        (?P<far>[>ox]?) (?:[ \t]*+\|(?P<label>[^|\n]*+)\|)? \s*+""",
    re.VERBOSE,
)
_MARKS: dict[str, Mark] = {"": "-", "<": ">", ">": ">", "o": "@"}
_FRONT_MATTER = re.compile(r"\A\s*+---\n(?s:.*?)\n---$", re.MULTILINE)


class _Parser:
    def __init__(self, text: str, start: int) -> None:
        self._text, self._at = text, start
        self.network = Network()
        self.groups: list[str] = []

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found

    def statements(self) -> None:
        classes = []
        while self._take(_GAP) and self._at < len(self._text):
            if re.compile(openings.MERMAID, re.MULTILINE).match(self._text, self._at):
                raise error_at(self._text, self._at, SEVERAL_GRAPHS)
            if group := self._take(_GROUP):
                self.groups += filter(None, [group[1]])
            elif named := self._take(_CLASS):
                classes += [(node.strip(), named[2]) for node in named[1].split(",")]
            elif not self._take(_LOOK):
                self._chain()
            if not _END.match(self._text, self._at):
                raise error_at(self._text, self._at, "expected a link of Mermaid, such as -->, --- or <-->")
        for node, name in classes:
            self._classify(self.network.nodes.get(node, {}), name)

    def _classify(self, attributes: dict[str, object], name: str) -> None:
        earlier = attributes.get("class")
        attributes["class"] = [*earlier, name] if isinstance(earlier, list) else [name]

    def _chain(self) -> None:
        left = self._nodes()
        while link := self._take(_LINK):
            if "x" in (link["near"], link["far"]):
                raise error_at(self._text, link.start("near"), "a link that ends in a cross is no edge")
            if link["near"] and not link["far"]:
                raise error_at(
                    self._text, link.start("near"), "Mermaid draws no arrow backwards. Turn it round"
                )
            stroke = link["stroke"] or link["opening"]
            style = "invis" if "~" in stroke else "dotted" if "." in stroke else ""
            attributes = {"label": (link["label"] or link["inside"] or "").strip(' "'), "style": style}
            mark, right = WITH_MARKS[_MARKS[link["near"]], _MARKS[link["far"]]], self._nodes()
            if len(self.network.edges) + len(left) * len(right) > MAX_EDGES:
                raise error_at(self._text, self._at, f"the graph passes the limit of {MAX_EDGES:,} edges")
            self.network.edges += [(u, mark, v, attributes) for u in left for v in right]
            left = right

    def _nodes(self) -> list[str]:
        found: list[str] = []
        while not found or self._take(_AND):
            node = self._take(_NODE)
            if node is None:
                raise error_at(self._text, self._at, "expected a node")
            attributes = self.network.nodes.setdefault(node["id"], {})
            if label := node["quoted"] or node["label"]:
                attributes["label"] = re.sub(r"\s*<br\s*/?>\s*", " ", label).strip()
            if node["class"]:
                self._classify(attributes, node["class"])
            found.append(node["id"])
        return found


def read(text: str, _: Options) -> Draft:
    opening = openings.find(openings.MERMAID, text)
    if opening is None:
        raise InputError("this is no Mermaid flowchart, which starts with a line such as 'flowchart LR'.")
    parser = _Parser(text, opening.end())
    parser.statements()
    if linked := [group for group in parser.groups if group in parser.network.nodes]:
        raise InputError(f"a link ends at the subgraph {some(linked)}. Draw it to the nodes inside.")
    draft = parser.network.draft("for numbers")
    text = _FRONT_MATTER.sub(lambda matter: blanked(matter[0]), text)
    return account_for(draft, text, opening.start(), len(text))
