"""The structure of Bayesian networks in XMLBIF and in GeNIe's XDSL. Their tables are skipped."""

from xml.etree.ElementTree import Element

from reasoner.errors import InputError
from reasoner.formats.graphs.bayesian_networks import ONLY_CHANCE, add_family
from reasoner.formats.graphs.draft import SEVERAL_GRAPHS, Draft, Options, some
from reasoner.formats.graphs.node_marks import ROLE_WORDS, describe_node
from reasoner.formats.graphs.xml_trees import children, content, parse_xml, required, tag

_CHANCE_NODES = "cpt", "deterministic", "noisymax", "noisyadder", "equation"


def _declare(draft: Draft, name: str) -> str:
    if name in draft.nodes:
        raise InputError(f"the variable {name!r} is declared twice.")
    draft.nodes[name] = None
    return name


def _only(element: Element, name: str) -> str:
    found = children(element, name)
    if len(found) != 1:
        raise InputError(f"each <{tag(element)}> needs one <{name.upper()}>.")
    return content(found[0])


def _require_known(element: Element, *names: str) -> None:
    for child in element:
        if tag(child).lower() not in names:
            raise InputError(f"<{tag(child)}> inside <{tag(element)}> is not read. {ONLY_CHANCE}.")


def read_xmlbif(text: str, _: Options) -> Draft:
    networks = children(parse_xml(text, "XMLBIF", "bif"), "network")
    if len(networks) != 1:
        raise InputError(f"{SEVERAL_GRAPHS}." if networks else "there is no <NETWORK> in this file.")
    _require_known(networks[0], "name", "property", "variable", "definition", "probability")
    draft = Draft(declared="dag")
    for variable in children(networks[0], "variable"):
        name = _declare(draft, _only(variable, "name"))
        if (kind := variable.get("TYPE", variable.get("type", "nature"))).lower() != "nature":
            raise InputError(f"{name!r} is a variable of the type {kind}. {ONLY_CHANCE}.")
        for key, _sign, value in (content(each).partition("=") for each in children(variable, "property")):
            if key.strip() in ("position", *ROLE_WORDS):
                describe_node(draft, name, {key.strip(): value.strip()})
    for table in children(networks[0], "definition", "probability"):
        _require_known(table, "for", "given", "table", "property")
        add_family(draft, _only(table, "for"), list(map(content, children(table, "given"))))
    return draft


def read_xdsl(text: str, _: Options) -> Draft:
    root = parse_xml(text, "XDSL", "smile")
    if children(root, "dynamic"):
        raise InputError(f"this network is dynamic. {ONLY_CHANCE}, so unroll it first.")
    draft = Draft(declared="dag")
    for group in children(root, "nodes"):
        _require_known(group, *_CHANCE_NODES)
    nodes = {
        _declare(draft, required(node, "id")): node for group in children(root, "nodes") for node in group
    }
    for name, node in nodes.items():
        add_family(
            draft, name, [word for parents in children(node, "parents") for word in content(parents).split()]
        )
    for look in root.iter("node"):
        for box in children(look, "position") if look.get("id") in nodes else ():
            draft.place(required(look, "id"), " ".join(content(box).split()[:2]))
    # GeNIe's type says how a table is stored. Left unmarked, a network reads the same as from its BIF file.
    if determined := [name for name, node in nodes.items() if tag(node) == "deterministic"]:
        draft.notes.append(
            f"Deterministic nodes may give independences that the graph lacks: {some(determined)}. "
            "To use that, mark each by --deterministic."
        )
    return draft
