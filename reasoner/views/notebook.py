"""An answer in a notebook: a short one as text, and a long one as its page."""

from collections.abc import Callable

from markupsafe import Markup

from reasoner.views.page import to_html
from reasoner.views.report import Report
from reasoner.views.text import to_text

_SHORT = 16  # lines
#: It keeps the page's style and script apart from the notebook's.
_FRAME = Markup(
    '<iframe title="The answer" sandbox="allow-scripts" srcdoc="{}" '
    'style="width: 100%; height: 32rem; border: 0; resize: vertical"></iframe>'
)
_TEXT = Markup('<pre style="white-space: pre-wrap; margin: 0">{}</pre>')
_FOLD = Markup('<details><summary style="cursor: pointer">Explore this answer</summary>{}</details>')


def as_frame(report: Report) -> Markup:
    return _FRAME.format(to_html(report))


def to_notebook(reporting: Callable[[], Report]) -> str:
    """`reporting` makes the report anew, since one can be read only once."""
    text, frame = to_text(reporting()), as_frame(reporting())
    return str(frame if text.count("\n") >= _SHORT else _TEXT.format(text) + _FOLD.format(frame))
