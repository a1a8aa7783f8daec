"""Stands in for tkinter: widgets that remember what they are told, draw nothing and never wait."""
from __future__ import annotations

import heapq
import itertools
import re
from types import ModuleType
from typing import Any, Callable

from turtlemaze_channel import given

WIDGETS = """Tk Toplevel Canvas Button Label Frame LabelFrame Entry Text Menu Menubutton Message
    Scale Scrollbar Listbox Checkbutton Radiobutton Spinbox OptionMenu PanedWindow PhotoImage
    BitmapImage Widget Misc Event""".split()
CONSTANTS = """N S W E NW NE SW SE NS EW NSEW LEFT RIGHT TOP BOTTOM CENTER BOTH NONE X Y END ALL
    INSERT CURRENT HORIZONTAL VERTICAL NORMAL DISABLED ACTIVE HIDDEN RAISED SUNKEN FLAT RIDGE GROOVE
    SOLID ROUND BUTT FIRST LAST WORD CHAR SINGLE""".split()
VARIABLES = {"Variable": "", "StringVar": "", "IntVar": 0, "DoubleVar": 0.0, "BooleanVar": False}
SCREEN = {"width": 1920, "height": 1080}


def on_draw() -> None:
    """The launcher puts its own in this one's place."""


class Timers:
    """They go off in their order, with no time between them."""

    def __init__(self) -> None:
        self.waiting: list[tuple[float, int]] = []
        self.calls: dict[int, Callable[[], Any]] = {}
        self.numbers = itertools.count(1)
        self.now = 0.0
        self.is_running = False

    def after(self, ms: float, func: Callable[..., Any] | None = None, *more: Any) -> int | None:
        if func is None:
            return None
        number = next(self.numbers)
        self.calls[number] = lambda: func(*more)
        heapq.heappush(self.waiting, (self.now + float(ms), number))
        return number

    def run(self, *_: Any) -> None:
        self.is_running = True
        while self.waiting and self.is_running:
            self.now, number = heapq.heappop(self.waiting)
            on_draw()
            self.calls.pop(number, lambda: None)()

    def stop(self) -> None:
        self.is_running = False


def ask_number(*_: Any, initialvalue: Any = None, minvalue: Any = None, **__: Any) -> Any:
    return next(value for value in (initialvalue, minvalue, 1) if value is not None)


timers = Timers()
ANSWERS: dict[str, Callable[..., Any]] = {
    "after": timers.after,
    "after_idle": lambda func, *more: timers.after(0, func, *more),
    "after_cancel": lambda number: timers.calls.pop(number, None),
    "quit": timers.stop,
    "askinteger": ask_number,
    "askfloat": ask_number,
    "winfo_screenwidth": lambda: SCREEN["width"],
    "winfo_screenheight": lambda: SCREEN["height"],
    "bbox": lambda *_: (0, 0, 1, 1),
    **dict.fromkeys(["mainloop", "done", "exitonclick"], timers.run),
    **dict.fromkeys(["askstring", "askopenfilename"], lambda *_, **__: given.maze),
}


def member(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    return ANSWERS.get(name) or Anything()


class Anything:
    """It has every method, and each does nothing."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return member(name)

    def __call__(self, *_: Any, **__: Any) -> Anything:
        on_draw()
        return Anything()

    __getitem__ = __setitem__ = __call__

    def __iter__(self) -> Any:
        return iter(())


class Variable(Anything):
    _held: Any

    def __init__(self, master: Any = None, value: Any = None, name: Any = None) -> None:
        if value is not None:
            self._held = value

    def get(self) -> Any:
        return self._held

    def set(self, value: Any) -> None:
        self._held = value


class Widget(Anything):
    _items = itertools.count(1)

    def __new__(cls, *_: Any, **__: Any) -> Any:
        widget = super().__new__(cls)
        vars(widget).update(_settings={"width": 800, "height": 800}, _places={}, _window=widget)
        return widget

    def __init__(self, master: Any = None, *_: Any, **settings: Any) -> None:
        self.master = master
        self._window = getattr(master, "_window", self)
        self._settings.update(settings)

    def __getattr__(self, name: str) -> Any:
        return self._create if name.startswith("create_") else member(name)

    def configure(self, *_: Any, **settings: Any) -> None:
        self._settings.update(settings)

    def cget(self, key: str) -> Any:
        return self._settings.get(key, "")

    def __setitem__(self, key: str, value: Any) -> None:
        self._settings[key] = value

    config, __getitem__ = configure, cget

    def geometry(self, shape: str = "") -> None:
        self._settings.update(zip(SCREEN, map(int, re.findall(r"^\d+(?=x)|(?<=x)\d+", shape))))

    def winfo_width(self) -> Any:
        return self._window._settings["width"]

    def winfo_height(self) -> Any:
        return self._window._settings["height"]

    def destroy(self) -> None:
        if self._window is self:
            timers.stop()

    # A canvas

    def _create(self, *place: Any, **_: Any) -> int:
        item = next(Widget._items)
        self.coords(item, *place)
        return item

    def coords(self, item: Any, *place: Any) -> list[Any]:
        if place:
            on_draw()
            self._places[item] = flattened(place)
        return list(self._places.get(item, ()))

    def move(self, item: Any, *by: float) -> None:
        self.coords(item, [old + by[at % 2] for at, old in enumerate(self.coords(item))])

    def delete(self, *items: Any) -> None:
        for item in list(self._places) if "all" in items else items:
            self._places.pop(item, None)


def flattened(values: Any) -> list[Any]:
    if not isinstance(values, (tuple, list)):
        return [values]
    return [number for value in values for number in flattened(value)]


def fill_tkinter(module: ModuleType) -> None:
    names: dict[str, Any] = {
        **{name: type(name, (Widget,), {}) for name in WIDGETS},
        **{name: type(name, (Variable,), {"_held": empty}) for name, empty in VARIABLES.items()},
        **{name: name.lower() for name in CONSTANTS},
        "YES": 1, "NO": 0, "TRUE": 1, "FALSE": 0, "mainloop": timers.run,
        "TclError": type("TclError", (Exception,), {})}

    def other(name: str) -> Any:
        is_class = name[0].isupper() and not name.isupper()
        return type(name, (Widget,), {}) if is_class else member(name)

    vars(module).update(names, __all__=list(names), __getattr__=other)
