"""What the readers of XML share."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reasoner.errors import InputError


def parse_xml(text: str, title: str, root_name: str) -> Element:
    if "<!ENTITY" in text:
        raise InputError(f"{title} with entities of its own is not read.")
    start = len(text) - len(
        text.lstrip()
    )  # XML allows nothing above its declaration, but editors put it there.
    try:
        root = ElementTree.fromstring(text[start:])
    except ElementTree.ParseError as error:
        line = error.position[0] + text.count("\n", 0, start)
        raise InputError(
            f"line {line}: this is not valid {title}: {str(error).partition(': line')[0]}."
        ) from None
    except ValueError as error:
        raise InputError(f"this is not valid {title}: {error}.") from None
    if tag(root).lower() != root_name:
        raise InputError(f"this is not {title}, whose root is <{root_name}>, but XML with <{tag(root)}>.")
    return root


def tag(element: Element) -> str:
    """The element's name, without its namespace."""
    return element.tag.rpartition("}")[2]


def children(element: Element, *names: str) -> list[Element]:
    return [child for child in element if tag(child).lower() in names]


def content(element: Element) -> str:
    return (element.text or "").strip()


def required(element: Element, attribute: str) -> str:
    value = element.get(attribute)
    if value is None:
        others = " ".join(f'{key}="{text}"' for key, text in element.items())[:80]
        found = f"only {others}" if others else "no attributes"
        raise InputError(f"each <{tag(element)}> needs the attribute {attribute}, but one has {found}.")
    return value
