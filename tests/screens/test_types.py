"""The browser's types are written from Python's. Run this module to write them anew."""

import dataclasses
import re
from collections.abc import Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from brandeln_nb.render import scene

TYPES = Path(scene.__file__).parents[1] / "frontend" / "scene.ts"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown"}


def spelled(kind):
    origin, inner = get_origin(kind), [each for each in get_args(kind) if each is not NoneType]
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in inner)
    parts = [spelled(each) for each in inner]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is Sequence:
        return f"{parts[0]}[]"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    return f"Record<{', '.join(parts)}>" if origin is dict else PLAIN.get(kind) or kind.__name__


def typescript():
    """A field that is None, or False as by default, is not sent."""
    text = "// Written from render/scene.py by `python -m tests.screens.test_types`. Do not edit.\n"
    for part in filter(dataclasses.is_dataclass, vars(scene).values()):
        text += f"\nexport interface {part.__name__} {{\n"
        for field in dataclasses.fields(part):
            optional = field.default is None or field.default is False
            text += f"  {field.name}{'?' * optional}: {spelled(field.type)};\n"
        text += "}\n"
    return text


def test_the_browsers_types_are_those_that_python_sends():
    assert TYPES.read_text("utf-8") == typescript()


def test_only_what_has_a_default_may_be_left_out():
    sent = scene.as_json(scene.Button("Open", "open_hands", False, on=False))
    assert sent == {"label": "Open", "action": "open_hands", "value": False, "on": False}
    button = re.search(r"interface Button {(.*?)}", typescript(), re.DOTALL)[1]
    assert re.findall(r"(\w+):", button) == ["label", "action"]


if __name__ == "__main__":
    TYPES.write_text(typescript(), "utf-8")
