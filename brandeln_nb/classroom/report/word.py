"""Reads the text of a Word document (.docx), which is a ZIP file of XML."""

import re
from xml.etree import ElementTree

TEXT_PART = re.compile(r"word/(document|header|footer|footnotes|endnotes|comments)\d*\.xml")
_SIGNS = {"p": "\n", "br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}


def read_text(xml: bytes) -> str:
    """Returns a line for each paragraph. Word may split a code into many runs, which are joined."""
    elements = ((each.tag.rpartition("}")[2], each) for each in ElementTree.fromstring(xml).iter())
    pieces = (each.text or "" if tag == "t" else _SIGNS.get(tag, "") for tag, each in elements)
    return "".join(pieces).removeprefix("\n")
