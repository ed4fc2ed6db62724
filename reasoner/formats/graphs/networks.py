"""A graph as general-purpose formats have it: nodes with ids, and edges between ids, each with attributes."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal

from reasoner.errors import InputError, suggestion
from reasoner.formats.graphs.attributes import Attributes, placed, word
from reasoner.formats.graphs.draft import Draft, some
from reasoner.formats.graphs.edge_types import at_edge, edge_type, may_be_ornament
from reasoner.formats.graphs.links import Link
from reasoner.formats.graphs.node_marks import describe_graph, describe_node
from reasoner.graphs.edges import spell_edge
from reasoner.logic.names import spell

#: The attributes that may hold a node's name. igraph keeps networkx's names under the last.
_LABELS = "label", "name", "nxname"


@dataclass
class Network:
    nodes: dict[str, dict[str, object]] = field(default_factory=dict)
    #: Each with the mark that it has unless its attributes say otherwise.
    edges: list[tuple[str, Link, str, Attributes]] = field(default_factory=list)
    attributes: dict[str, object] = field(default_factory=dict)

    def declare(self, identifier: str, attributes: dict[str, object]) -> None:
        if identifier in self.nodes:
            raise InputError(f"two nodes have the id {identifier!r}.")
        self.nodes[identifier] = attributes

    def draft(self, labels: Literal["always", "for numbers", "never"], *, upwards: bool = False) -> Draft:
        """`labels` says when the nodes go by their labels, and not by their ids."""
        draft = Draft(both_ways="either")
        names = self._names(labels, draft.notes)
        draft.nodes = dict.fromkeys(names.values())
        if len(draft.nodes) < len(names):
            raise InputError("two nodes are written alike, as 1 and '1' are. Rename one of them.")
        for node, attributes in self.nodes.items():
            try:
                describe_node(draft, names[node], attributes, upwards=upwards)
            except InputError as error:
                raise placed(f"at the node {spell(names[node])}", error) from None
        describe_graph(draft, self.attributes)
        self._join(draft, names)
        dashed = [names[node] for node, attributes in self.nodes.items() if _is_dashed(attributes)]
        if observed := [spell(name) for name in dashed if name not in draft.roles.get("latent", ())]:
            draft.notes.append(f"Dashed, but not marked latent, and so observed: {some(observed)}.")
        return draft

    def _join(self, draft: Draft, names: dict[str, str]) -> None:
        invisible, dashed = [], []
        for source, plain, target, attributes in self.edges:
            try:
                u, v = names[source], names[target]
                mark = (edge_type(draft, attributes, plain) or plain) if attributes else plain
            except KeyError as missing:
                end = missing.args[0]
                raise InputError(
                    f"an edge ends at {end!r}, which is no node.{suggestion(end, names)}"
                ) from None
            except InputError as error:
                raise at_edge(u, v, error) from None
            if "style" in attributes and "invis" in str(attributes["style"]):
                invisible.append(f"{spell(u)} to {spell(v)}")
                continue
            draft.join(u, mark, v)
            if mark == "--@" and (plain == mark or may_be_ornament(attributes)):
                draft.ornament = draft.edges[-1]
            if mark != "<->" and _is_dashed(attributes):
                dashed.append(spell_edge(draft.edges[-1]))
        if invisible:
            draft.notes.append(f"Invisible edges only steer the layout, and are left out: {some(invisible)}.")
        if dashed:
            draft.notes.append(f"Dashed edges are read like solid ones: {some(dashed)}.")

    def _names(self, labels: str, notes: list[str]) -> dict[str, str]:
        ids = {node: unicodedata.normalize("NFC", node) for node in self.nodes}
        if labels == "never":
            return ids
        are_numbers = all(map(str.isdigit, ids))
        keys = {key for attributes in self.nodes.values() for key in attributes}
        unused = False
        for key in (key for wanted in _LABELS for key in sorted(keys) if word(key) == wanted):
            found = {node: _one_line(attributes.get(key)) for node, attributes in self.nodes.items()}
            named = {node: label or ids[node] for node, label in found.items()}
            is_allowed = are_numbers or (labels == "always" and all(found.values()))
            if is_allowed and len(set(named.values())) == len(ids):
                return named
            unused |= named != ids
        if unused:
            why = ", since not each has a label of its own" if are_numbers or labels == "always" else ""
            notes.append(f"Nodes go by their ids, and not by their labels{why}.")
        return ids


def _one_line(label: object) -> str:
    text = "" if label is None else str(label)
    return unicodedata.normalize(
        "NFC", text if text.isprintable() else re.sub(r"\s*[\n\r\t]\s*", " ", text).strip()
    )


def _is_dashed(attributes: Attributes) -> bool:
    return "style" in attributes and bool(re.search("dashed|dotted", str(attributes["style"])))
