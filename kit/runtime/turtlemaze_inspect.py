"""Looks into a program's code and frames, whatever it calls things."""
from __future__ import annotations

import opcode
from types import CodeType, FrameType
from typing import Any, Iterator, Tuple

Square = Tuple[int, int]


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_nested(constant)


def names_in(code: CodeType) -> set[str]:
    return {name for part in with_nested(code) for name in part.co_names + part.co_freevars}


def is_like_update(code: CodeType) -> bool:
    """In a translation it has another name: a method that stores a mark at a row and a column."""
    stores = opcode.opmap["STORE_SUBSCR"] in code.co_code[::2]
    return (code.co_argcount == 4 and code.co_varnames[0] == "self" and stores
            and code.co_name not in code.co_names and not code.co_name.startswith("__")
            and any(isinstance(word, str) and word in ("green", "red") for word in code.co_consts))


def names_row_first(code: CodeType) -> bool:
    axes = [axis for name in code.co_varnames[:code.co_argcount] for axis in ("row", "col")
            if axis in name.lower()]
    return axes[:1] == ["row"]


def square_among(values: list[Any]) -> tuple[Square, list[Any]] | None:
    """The first square in `values`, as two numbers, a pair or an object, and what follows it."""
    for at, value in enumerate(values):
        fields = getattr(value, "__dict__", {})
        for pair, taken in ((values[at:at + 2], 2), (value, 1),
                            ((fields.get("row"), fields.get("col", fields.get("column"))), 1),
                            ((fields.get("y"), fields.get("x")), 1)):
            if (isinstance(pair, (tuple, list)) and len(pair) == 2
                    and type(pair[0]) is int and type(pair[1]) is int):
                return (pair[0], pair[1]), values[at + taken:]
    return None


def arguments_of(frame: FrameType) -> list[Any]:
    code, values = frame.f_code, frame.f_locals
    names = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
    return [values.get(name) for name in names if name != "self"]


def constants_in(space: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in list(space.items()):
        yield name.upper(), value
        if isinstance(value, type) and not name.startswith("__"):
            yield from ((inner.upper(), member) for inner, member in vars(value).items())
