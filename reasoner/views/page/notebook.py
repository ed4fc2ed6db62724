"""An answer in a notebook: a short one as text, and a long one as its page."""

from collections.abc import Callable

from markupsafe import Markup

from reasoner.views.page.document import to_html
from reasoner.views.page.figures import still
from reasoner.views.report import Report
from reasoner.views.text import to_text

_SHORT = 16  # lines
#: It keeps the page's style and script apart from the notebook's.
_FRAME = Markup(
    '<iframe title="The answer" sandbox="allow-scripts" srcdoc="{}" '
    'style="width: 100%; height: 32rem; border: 0; resize: vertical"></iframe>'
)
_TEXT = Markup('<pre style="white-space: pre-wrap; margin: 0">{}</pre>')
_IMAGE = Markup(
    '<img alt="{}" style="max-width: 100%; max-height: 32rem" src="data:image/svg+xml;base64,{}">'
)
_FOLD = Markup('<details><summary style="cursor: pointer">Explore this answer</summary>{}</details>')


def to_notebook(reporting: Callable[[], Report]) -> str:
    """`reporting` makes the report anew, since one can be read only once."""
    text, frame = to_text(reporting()), _FRAME.format(to_html(reporting()))
    return str(frame if text.count("\n") >= _SHORT else _TEXT.format(text) + _FOLD.format(frame))


def with_picture(reporting: Callable[[], Report]) -> str:
    """For an answer that is a picture."""
    report = reporting()
    image = still(report.picture) if report.picture else None
    return str(_IMAGE.format(report.headline, image) if image else "") + to_notebook(reporting)
