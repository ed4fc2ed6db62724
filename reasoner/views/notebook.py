"""An answer in a notebook."""

import html
from collections.abc import Callable

from reasoner.views.page import to_html
from reasoner.views.report import Report


def to_notebook(reporting: Callable[[], Report]) -> str:
    """A frame keeps the page's style and script apart from the notebook's."""
    page = html.escape(to_html(reporting()))
    style = "width: 100%; height: 32rem; border: 0; resize: vertical"
    return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'
