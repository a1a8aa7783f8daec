"""What happens as a program's modules are loaded."""
from __future__ import annotations

import ast
import builtins
import functools
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Callable, NamedTuple

from turtlemaze_channel import (HERE, PROGRAM, add_students_folder, emit, is_library, is_students,
                                real_open)
from turtlemaze_inspect import plain

Change = Callable[[ModuleType], None]
real_import = builtins.__import__
TAKING_OUT = ("pop", "popleft", "get", "get_nowait", "remove", "dequeue", "heappop")
ASKED_OF_A_MAZE = {"updateposition", "foundgoal", "isexit", "print"}


class Loop(NamedTuple):
    containers: list[str]  # that it takes entries out of, such as "self.frontier"
    names: list[str]  # that it changes


# By file and function, those with a while loop that could be a search.
loops: dict[tuple[str, str], Loop] = {}
# The handout's function, while it has no loop and calls only the maze.
unwritten: set[tuple[str, str]] = set()


def dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def note_loops(node: ast.AST, file: str, function: str = "<module>") -> None:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.While):
            calls = [(dotted(call.func).rpartition("."), call.args) for call in ast.walk(child)
                     if isinstance(call, ast.Call)]
            containers = [dotted(args[0]) if verb == "heappop" and args else owner
                          for (owner, _, verb), args in calls if verb in TAKING_OUT]
            stored = [name.id for name in ast.walk(child)
                      if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)]
            if containers:
                loop = loops.setdefault((file, function), Loop([], []))
                loop.containers[:] = dict.fromkeys(loop.containers + containers)
                loop.names[:] = dict.fromkeys(loop.names + containers + stored)
        elif isinstance(child, ast.stmt):
            note_loops(child, file, child.name if isinstance(child, ast.FunctionDef) else function)


def note_unwritten(tree: ast.Module, file: str) -> None:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for function in functions:
        if plain(function.name) != "searchfrom":
            continue
        inside = list(ast.walk(function))
        called = {plain(dotted(node.func).rpartition(".")[2])
                  for node in inside if isinstance(node, ast.Call)}
        if called <= ASKED_OF_A_MAZE and not any(
                isinstance(node, (ast.For, ast.While)) for node in inside):
            unwritten.add((file, function.name))


def show_results_of_cells(tree: ast.Module, source: bytes) -> None:
    """A notebook prints the value that a cell ends with."""
    tops = [number for number, line in enumerate(source.splitlines(), 1)
            if line.startswith(b"# %% cell")]
    lasts = {sum(top < node.lineno for top in tops): node for node in tree.body}
    for node in lasts.values():
        if isinstance(node, ast.Expr):
            show = ast.Call(ast.Name("__show__", ast.Load()), [node.value], [])
            node.value = ast.fix_missing_locations(ast.copy_location(show, node))


@functools.lru_cache(maxsize=None)
def compile_watched(source: bytes, file: str) -> CodeType:
    """Python drops a tracer that fails, as any does at the limit of recursion, and the program may
    catch that error and go on. So each of its functions first sees that it is being watched."""
    tree = ast.parse(source, file)
    note_loops(tree, file)
    note_unwritten(tree, file)
    if file.lower().endswith(".ipynb"):
        show_results_of_cells(tree, source)
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            at = 0 if ast.get_docstring(node, clean=False) is None else 1
            if at < len(node.body):
                check = ast.parse("if not __tracer__(): __watch_again__()").body[0]
                for part in ast.walk(check):
                    ast.copy_location(part, node.body[at])
                    part.end_lineno = getattr(part, "lineno", None)
                    part.end_col_offset = getattr(part, "col_offset", None)
                node.body.insert(at, check)
    return compile(tree, file, "exec", dont_inherit=True)


def watch_students_modules(watch_again: Callable[[], None]) -> None:
    get_code = SourceFileLoader.get_code

    def get_watched_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if is_students(loader.path):
            return compile_watched(loader.get_data(loader.path), loader.path)
        return get_code(loader, name)

    vars(builtins).update(__tracer__=sys.gettrace, __watch_again__=watch_again)
    setattr(SourceFileLoader, "get_code", get_watched_code)


class Libraries:
    """An import hook. It `changes` some libraries once they are loaded, has `stand_ins` for some
    that are missing, and always `replaces` others, with their submodules."""

    def __init__(self, changes: dict[str, Change], stand_ins: dict[str, Change],
                 replaces: dict[str, Change]) -> None:
        self.changes, self.stand_ins, self.replaces = changes, stand_ins, replaces

    def find_spec(self, name: str, path: Any = None, _target: Any = None) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package in self.replaces:
            return ModuleSpec(name, Loader(None, self.replaces[package]), is_package=True)
        if name not in self.changes and name not in self.stand_ins:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and is_library(spec.origin) and name in self.changes:
            spec.loader = Loader(spec.loader, self.changes[name])
        elif not (spec and spec.origin) and name in self.stand_ins:
            spec = ModuleSpec(name, Loader(None, self.stand_ins[name]))
        return spec


class Loader:
    def __init__(self, real: Any, change: Change) -> None:
        self.real, self.change = real, change

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.real:
            self.real.exec_module(module)
        self.change(module)


def import_or_lend(name: str, *more: Any, **named: Any) -> Any:
    """An editor runs a program from its project's root. And a course hands out its maze class in a
    module, which a student may leave behind."""
    try:
        return real_import(name, *more, **named)
    except ModuleNotFoundError as error:
        for folder in Path(os.path.realpath(PROGRAM)).parents:
            if folder.name == error.name and str(folder.parent) not in sys.path:
                sys.path.append(str(folder.parent))
                add_students_folder(str(folder))
                return real_import(name, *more, **named)
        if error.name != name or "maze" not in name.lower() or "." in name:
            raise
    emit(f"@@lent {name}")
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = os.path.join(os.path.dirname(PROGRAM), name + ".py")
    with real_open(os.path.join(HERE, "turtle_maze.py"), "rb") as source:
        exec(compile_watched(source.read(), module.__file__), vars(module))
    return module
