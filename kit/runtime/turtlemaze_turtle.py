"""Python's own turtle runs on the tkinter that draws nothing. Here it loses its animation."""
from __future__ import annotations

import sys
from types import FunctionType, ModuleType
from typing import Any, Callable

import turtlemaze_tk as tk
from turtlemaze_channel import emit

# For a Python that comes without turtle.
CLASSES = "Turtle RawTurtle Pen RawPen Screen TurtleScreen Shape Vec2D".split()
FUNCTIONS = """addshape back backward begin_fill bgcolor bgpic bk bye circle clear
    clearscreen clearstamp clearstamps clone color colormode delay distance done dot down end_fill
    exitonclick fd fillcolor forward getcanvas getpen getscreen getturtle goto heading hideturtle
    home ht isdown isvisible left listen lt mainloop mode numinput onclick ondrag onkey onkeypress
    onkeyrelease onscreenclick ontimer pd pen pencolor pendown pensize penup pos position pu
    register_shape reset resetscreen resizemode right rt screensize seth setheading setpos
    setposition setup setworldcoordinates setx sety shape shapesize showturtle speed st stamp
    teleport textinput tilt title towards tracer turtles turtlesize undo up update width
    window_height window_width write xcor ycor""".split()


def giving(value: Any) -> Callable[..., Any]:
    return lambda *_, **__: value


def at_once(move: Callable[..., None]) -> Callable[..., None]:
    """At speed 0, and without the copy of all that is drawn that a move keeps for its undoing."""
    def moved(turtle: Any, where: Any) -> None:
        kept = turtle._speed, turtle.items
        turtle._speed, turtle.items = 0, []
        try:
            move(turtle, where)
        finally:
            turtle._speed, turtle.items = kept
    return moved


def unwatched(method: Callable[..., Any]) -> Callable[..., Any]:
    """A tracer makes it four times as slow, and the program's time is limited."""
    def call(*values: Any, **named: Any) -> Any:
        tracer = sys.gettrace()
        if tracer is None:
            return method(*values, **named)
        sys.settrace(None)
        try:
            return method(*values, **named)
        finally:
            sys.settrace(tracer)
    return call


def dot(turtle: Any, size: Any = None, *color: Any) -> None:
    """The real one changes the pen five times. This only leaves a step to undo."""
    if turtle.undobuffer:
        turtle.undobuffer.push(["seq"])


def teleport(turtle: Any, x: Any = None, y: Any = None, *, fill_gap: bool = False) -> None:
    turtle.goto(turtle.xcor() if x is None else x, turtle.ycor() if y is None else y)


def quicken(module: ModuleType) -> None:
    turtle, screen = module.RawTurtle, module.TurtleScreen
    for name in ("_goto", "_undogoto", "_rotate"):
        setattr(turtle, name, at_once(getattr(turtle, name)))
    turtle._update = screen.update = lambda _: tk.on_draw()
    turtle._newLine = lambda self, usePos=True: self.currentLine.clear()
    screen._drawline = screen._drawpoly = screen._createline = giving(None)
    screen._createpoly = lambda _: next(tk.Widget._items)
    screen._pointlist, screen._iscolorstring = giving([]), giving(True)
    turtle.dot = dot
    # From Python 3.12, changing the tracer costs more than it saves.
    for name in dir(turtle) if sys.version_info < (3, 12) else ():
        if not name.startswith("_") and isinstance(getattr(turtle, name), FunctionType):
            setattr(turtle, name, unwatched(getattr(turtle, name)))

    # A student's own Python may be newer than this one, or be the textbook's, in a browser.
    if not hasattr(turtle, "teleport"):
        turtle.teleport = teleport
        setattr(module, "teleport", lambda *to, **named: teleport(module.getturtle(), *to, **named))
        module.__all__.append("teleport")
    for name in ("tracer", "delay", "window_width", "window_height"):
        setattr(turtle, name, lambda self, *more, name=name: getattr(self.screen, name)(*more))


def fill_stand_in(module: ModuleType) -> None:
    """Enough for a program that only draws."""
    emit(f"@@lent {module.__name__}")
    answers = {
        "ontimer": lambda fun, t=0: tk.timers.after(t, fun),
        "numinput": lambda title, prompt, default=None, *_, **__: default or 1,
        "textinput": tk.member("askstring"),
        **dict.fromkeys(["xcor", "ycor", "heading", "towards", "distance", "speed"], giving(0.0)),
        **dict.fromkeys(["pos", "position"], giving((0.0, 0.0))),
        **dict.fromkeys(["window_width", "window_height"], giving(800))}
    functions = {name: answers.get(name) or tk.member(name) for name in FUNCTIONS}
    methods = {name: staticmethod(function) for name, function in functions.items()}
    names = {**functions, **{name: type(name, (tk.Anything,), methods) for name in CLASSES},
             **{name: type(name, (Exception,), {})
                for name in ("Terminator", "TurtleGraphicsError")}}
    vars(module).update(names, __all__=list(names), __getattr__=tk.member)
