"""The templates, styles and scripts in `files/`."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_environment = Environment(
    loader=PackageLoader("reasoner.views.page", "files"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def filled(template: str, /, **values: object) -> Markup:
    """Jinja escapes each value that is not `Markup`."""
    return Markup(_environment.get_template(template).render(values))


def inlined(*names: str) -> Markup:
    folder = files("reasoner.views.page") / "files"
    return Markup("\n".join((folder / name).read_text(encoding="utf-8") for name in names))
