"""A picture for a notebook that is run without a browser, and then exported to HTML.

nbconvert then prefers the widget to the picture beside it, and needs a network to draw it.
"""

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

# It shows only where an export has left a widget's placeholder, and no table has come alive.
PICTURE = """<div class="brandeln-exported" hidden>{picture}</div><style>
body:has(script[type*="widget-view"]):not(:has(.brandeln-table)) .brandeln-exported {{
  display: block !important;
}}</style>"""


class Exportable:
    """For a widget whose mime bundle has a picture."""

    def _ipython_display_(self: Any) -> None:
        request = getattr(get_ipython(), "parent_header", {})
        if request.get("content", {}).get("allow_stdin", True):
            raise NotImplementedError  # Somebody is watching, so IPython shows the bundle as usual.
        data, metadata = self._repr_mimebundle_()
        for bundle in data, {"text/html": PICTURE.format(picture=data["text/html"])}:
            display(bundle, raw=True, metadata=metadata)  # type: ignore[no-untyped-call]
