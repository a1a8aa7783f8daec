"""Reads a program's values without running any of its code."""
from __future__ import annotations

from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Dict, Tuple

from turtlemaze_inspect import Square

SCALARS = (bool, int, float, str, type(None))
NO_VALUES = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)
BRACKETS = {list: "[{}]", tuple: "({})", deque: "deque([{}])", set: "{{{}}}", dict: "{{{}}}",
            frozenset: "{{{}}}"}
Places = Dict[Tuple[Any, ...], Square]


def fields_of(value: Any) -> dict[str, Any]:
    try:
        fields = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return {} if isinstance(value, NO_VALUES) else fields


def is_true(value: Any) -> bool:
    return bool(value) if isinstance(value, (*SCALARS, *BRACKETS)) else True


def entries_of(value: Any) -> Any:
    """The list or deque that `value` is, or that it wraps as a Queue or a home-made stack does."""
    inner = [value] if isinstance(value, (list, deque)) else [
        field for field in fields_of(value).values() if isinstance(field, (list, deque))]
    return inner[0] if inner else None


def shown(value: Any, most: int = 12, depth: int = 0) -> str:
    """As Python writes it, but short. Of a long list it has both ends."""
    if isinstance(value, SCALARS):
        if isinstance(value, int) and value.bit_length() > 200:
            return "<a huge int>"
        text = repr(value[:41] if isinstance(value, str) else value)
        return text if len(text) <= 40 else text[:39] + "…"
    kind = next((kind for kind in BRACKETS if isinstance(value, kind)), None)
    if kind is None:
        return shown_object(value, most, depth)
    if not value:
        return repr(kind())
    first = next(iter(value))
    if kind is list and isinstance(first, (list, str)) and len(first) > 3 and depth == 0:
        return f"<{len(value)} rows>"
    if depth > 2:
        return BRACKETS[kind].format("…")
    is_cut, has_ends = len(value) > most, kind in (list, tuple, deque)
    head = list(islice(value, most // 2 if is_cut and has_ends else most))
    parts = [shown(item, 4, depth + 1) for item in head]
    if kind is dict:
        parts = [f"{part}: {shown(dict.get(value, key), 4, depth + 1)}"
                 for part, key in zip(parts, head)]
    if is_cut:
        tail = list(islice(reversed(value), most // 2))[::-1] if has_ends else []
        parts += ["…", *(shown(item, 4, depth + 1) for item in tail)]
    return BRACKETS[kind].format(", ".join(parts) + "," * (kind is tuple and len(value) == 1))


def shown_object(value: Any, most: int, depth: int) -> str:
    name, fields = type(value).__name__, fields_of(value)
    if "_name_" in fields:  # a member of an Enum
        return f"{name}.{fields['_name_']}"
    if name.endswith(("Queue", "Stack", "Frontier")) and entries_of(value) is not None:
        return f"{name}({shown(list(entries_of(value)), most, depth + 1)})"
    if 0 < len(fields) <= 3 and depth < 2 and entries_of(value) is None:
        return "{}({})".format(name, ", ".join(
            f"{field}={shown(inner, 4, depth + 1)}" for field, inner in fields.items()))
    return f"<{name}>"


def squares_in(entry: Any, path: tuple[Any, ...] = ()) -> Places:
    """All that could be the square of a frontier's entry, the likeliest first."""
    places: Places = {}
    if isinstance(entry, (tuple, list)):
        is_way = isinstance(entry, list) and bool(entry) and not isinstance(entry[0], int)
        inner = {-1: entry[-1]} if is_way else dict(enumerate(entry[:5]))
        pairs = [(at, at + 1) for at in range(4)]
    else:
        inner = fields_of(entry)
        pairs = [("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j")]
    for key, part in inner.items() if len(path) < 2 else ():
        if not isinstance(part, SCALARS) and key != "parent":
            places.update(squares_in(part, (*path, key)))
    for first, second in pairs:
        if type(inner.get(first)) is int and type(inner.get(second)) is int:
            places[(*path, first, second)] = (inner[first], inner[second])
    return places
