"""GraphML, with its keys' defaults, its nested graphs, and the labels and arrowheads of yEd."""

from xml.etree.ElementTree import Element

from reasoner.errors import InputError
from reasoner.formats.graphs.attributes import truth
from reasoner.formats.graphs.draft import MAX_NESTING, SEVERAL_GRAPHS, Draft, Options, some
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.xml_trees import children, content, parse_xml, required, tag
from reasoner.graphs.edges import EdgeType

#: The elements that say nothing of the graph's model.
_DECORATION = "desc", "port"


class _Reader:
    def __init__(self, root: Element) -> None:
        self.network = Network()
        #: The nodes that hold a graph. They are frames around variables, and no variables themselves.
        self.groups: list[str] = []
        self._names: dict[str, str] = {}
        self._defaults: dict[str, dict[str, object]] = {"node": {}, "edge": {}, "graph": {}}
        for key in children(root, "key"):
            name = self._names[required(key, "id")] = key.get("attr.name", required(key, "id"))
            for default in children(key, "default"):
                for owner, defaults in self._defaults.items():
                    if key.get("for", "all") in (owner, "all") and content(default):
                        defaults[name] = content(default)

    def graph(self, graph: Element, depth: int) -> None:
        if depth > MAX_NESTING:
            raise InputError(f"nested graphs pass the limit of {MAX_NESTING} levels.")
        default = graph.get("edgedefault", "").lower()
        for element in graph:
            match tag(element):
                case "node":
                    self._node(element, depth)
                case "edge":
                    u, v = required(element, "source"), required(element, "target")
                    self.network.edges.append((u, _plain(element, default), v, self._data(element, "edge")))
                case "data" if depth == 1:
                    self.network.attributes.update(self._datum(element))
                case name if name not in (*_DECORATION, "data"):
                    raise InputError(f"a graph with <{name}> is not read.")

    def _node(self, node: Element, depth: int) -> None:
        inner = children(node, "graph") if len(node) else []
        for graph in inner:
            self.graph(graph, depth + 1)
        if inner:
            self.groups.append(required(node, "id"))
        else:
            self.network.declare(required(node, "id"), self._data(node, "node"))

    def _data(self, owner: Element, kind: str) -> dict[str, object]:
        found = dict(self._defaults[kind])
        if len(owner.attrib) > (1 if kind == "node" else 2):  # Some tools put their own attributes here.
            found.update(item for item in owner.items() if item[0] not in _STANDARD)
        for element in owner:
            if (name := tag(element)) == "data":
                found.update(self._datum(element))
            elif name not in _DECORATION:
                raise InputError(f"<{name}> inside <{kind}> is not read.")
        return found

    def _datum(self, data: Element) -> list[tuple[str, object]]:
        if len(data):
            return _drawing(data)
        key = required(data, "key")
        return [(self._names.get(key, key), data.text)] if data.text else []


_STANDARD = frozenset(["id", "source", "target", "directed", "sourceport", "targetport"])


def _plain(edge: Element, default: str) -> EdgeType:
    own = edge.get("directed")
    is_directed = {"directed": True, "undirected": False}.get(default) if own is None else truth(own)
    if is_directed is None:
        raise InputError(
            "the graph does not say whether its edges are directed. "
            'Give it edgedefault="directed" or "undirected".'
        )
    return "->" if is_directed else "--"


def _drawing(data: Element) -> list[tuple[str, object]]:
    """What yEd draws: the first label, the position and the arrowheads."""
    found: dict[str, object] = {}
    for element in data.iter():
        match tag(element):
            case "NodeLabel" | "EdgeLabel" | "Label.Text" if content(element):
                found.setdefault("label", content(element))
            case "Geometry" | "RectD":
                found.update((axis.lower(), value) for axis, value in element.items() if axis in "xyXY")
            case "Arrows":
                found.update((f"{end}Arrow", element.get(end, "none")) for end in ("source", "target"))
            case name if not len(element) and content(element) and "yworks" not in element.tag:
                found[name] = content(element)
            case name if any("arrow" in key.lower() for key in (name, *element.attrib)):
                raise InputError(
                    f"the arrowheads in <{name}> are not read. Save it with yEd's desktop editor."
                )
            case _:
                pass  # Colours, shapes and the like change no model.
    return list(found.items())


def read(text: str, _: Options) -> Draft:
    root = parse_xml(text, "GraphML", "graphml")
    graphs = children(root, "graph")
    if len(graphs) != 1:
        raise InputError(f"{SEVERAL_GRAPHS}." if graphs else "there is no <graph> in this file.")
    reader = _Reader(root)
    reader.graph(graphs[0], 1)
    groups = set(reader.groups)
    for u, _mark, v, _attributes in reader.network.edges if groups else ():
        if u in groups or v in groups:
            raise InputError(
                f"the edge between {u!r} and {v!r} ends at a group. Draw it to the nodes inside."
            )
    draft = reader.network.draft("always")
    if groups:
        draft.notes.append(
            f"Groups are no variables, and only the nodes in them are read: {some(reader.groups)}."
        )
    return draft
