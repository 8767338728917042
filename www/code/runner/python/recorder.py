"""Records a program line by line. Each step is written as JSON, in the form of `RecordedStep` in src/recording."""

import ast
import builtins
import json
import os
import sys
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from types import CodeType, FrameType

CUT = {"other": "…"}
MAX_DEPTH = 4
SEQUENCES = (list, tuple, deque, bytearray, array)
CONTAINERS = (*SEQUENCES, set, frozenset, dict)
INDEXED = (*SEQUENCES, dict, str, bytes)
# Programs replace these, as they please.
write, to_json = os.write, json.JSONEncoder(separators=(",", ":")).encode


def is_own_object(value: object) -> bool:
    """Whether a value is an instance of one of the program's classes."""
    return type(value).__module__ in ("__main__", "solution") and hasattr(value, "__dict__")


def plain(value: object, limit: int, inner_limit: int, depth: int = 0) -> object:
    """A copy of a value as a `RecordedValue`, with at most `limit` items. None if it is no data, as a function is."""
    if isinstance(value, int):
        return value if abs(value) < 2**53 else {"other": str(value) if value.bit_length() < 200 else "…"}
    if isinstance(value, str | bytes):
        text = value[: limit + 1] if isinstance(value, str) else value[: limit + 1].decode("latin-1")
        return text if len(text) <= limit else f"{text[:limit]}…"
    if value is None or isinstance(value, float | complex | range):
        return {"other": repr(value)}
    if is_own_object(value) and not isinstance(value, CONTAINERS):
        value = list(vars(value).values())
    if not isinstance(value, CONTAINERS):
        return None
    if depth == MAX_DEPTH:
        return CUT

    def item_of(item: object) -> object:
        copy = plain(item, inner_limit, inner_limit, depth + 1)
        return CUT if copy is None else copy

    if isinstance(value, dict):
        return {"map": [[item_of(key), item_of(item)] for key, item in islice(value.items(), limit)]}
    items = list(islice(value, limit))
    if items and isinstance(items[0], SEQUENCES) and len(items[0]) > inner_limit:
        del items[inner_limit:]
    # Most lists are rows of numbers or signs, which need no copying.
    if not set(map(type, items)) <= {int, bool, str}:
        items = list(map(item_of, items))
    if len(items) < len(value):
        items.append(CUT)
    return items if isinstance(value, SEQUENCES) else {"set": items}


def parts_of(name: str, value: object) -> list[tuple[str, object]]:
    """A variable, or the attributes of an object of the program's own. Python's hidden variables have none."""
    if name[:2] in ("__", ".0"):
        return []
    if is_own_object(value) and not isinstance(value, CONTAINERS):
        return [(f"{name}.{attribute}", item) for attribute, item in vars(value).items()]
    return [(name, value)]


class WatchSubscripts(ast.NodeTransformer):
    """Turns each read of `a[i]` into `__watched__(a)[i]`."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.Subscript:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = ast.copy_location(ast.Call(ast.Name("__watched__"), [node.value]), node.value)
        return node


class Watched:
    """Stands in for a container during one read, and notes the indices."""

    def __init__(self, recorder: "Recorder", container: list[object], path: tuple[str | int, ...]) -> None:
        self.recorder, self.container, self.path = recorder, container, path

    def __getitem__(self, index: int | slice | tuple[int, ...]) -> object:
        item, reads = self.container[index], self.recorder.reads
        if isinstance(self.container, dict):
            indices = index if isinstance(index, tuple) else (index,)
            if all(type(number) is int and 0 <= number < 2**31 for number in indices):
                reads.add((*self.path, *indices))
        elif isinstance(index, slice):
            numbers = range(len(self.container))[index][: self.recorder.limits[0]]
            reads.update((*self.path, number) for number in numbers)
        elif isinstance(index, int):
            path = (*self.path, index % len(self.container))
            if path[-1] < self.recorder.limits[0]:
                reads.add(path)
            # Equal rows of text can be one object, which then stands for the row that was read last.
            if isinstance(item, str | bytes) and len(path) == 2:
                self.recorder.paths[id(item)] = path
        return item


class Recorder:
    def __init__(self, file: str, namespace: dict[str, object], descriptor: int, limits: tuple[int, int]) -> None:
        self.file, self.namespace, self.descriptor, self.limits = file, namespace, descriptor, limits
        # The judge's own names, such as LeetCode's imports.
        self.given = dict(namespace)
        self.assigned_names: list[str] = []
        # The line and the function of the step that is under way.
        self.line, self.function = 0, ""
        self.values: dict[str, object] = {}
        # The variable's key, and for a row its index too, by the `id` of each container.
        self.paths: dict[int, tuple[str | int, ...]] = {}
        self.reads: set[tuple[str | int, ...]] = set()
        self.is_raising = False

    def start(self, source: str) -> CodeType:
        """Returns the code to run."""
        tree = ast.fix_missing_locations(WatchSubscripts().visit(ast.parse(source)))
        stores = (node for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        self.assigned_names = list(dict.fromkeys(node.id for node in stores))
        code = compile(tree, self.file, "exec", dont_inherit=True)
        builtins.__watched__ = self.watched
        sys.settrace(self.trace)
        return code

    def watched(self, container: object) -> object:
        path = self.paths.get(id(container))
        return Watched(self, container, path) if path and isinstance(container, INDEXED) else container

    def trace(self, frame: FrameType, event: str, argument: object) -> Callable[..., object] | None:
        if frame.f_code.co_filename != self.file:
            return None
        if event == "line":
            self.is_raising = False
            self.move_to(frame, frame)
        elif event == "exception":
            self.is_raising = not issubclass(argument[0], StopIteration | GeneratorExit)
        elif event == "return":
            # The calling line goes on, unless an exception ends it too.
            self.move_to(None if self.is_raising else next(self.frames(frame.f_back), None), frame)
        return self.trace

    def frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The program's own frames, from this one outward."""
        while frame:
            if frame.f_code.co_filename == self.file:
                yield frame
            frame = frame.f_back

    def move_to(self, target: FrameType | None, current: FrameType) -> None:
        """Ends the step with the variables of the `current` frame, if the `target` frame is on another line."""
        line = target.f_lineno if target else 0
        if line == self.line:
            return
        if self.line:
            self.end_step(current)
        names = (frame.f_code.co_name for frame in self.frames(target))
        self.line, self.function = line, next((name for name in names if name.isidentifier()), "")

    def end_step(self, frame: FrameType) -> None:
        old, self.values, self.paths = self.values, {}, {}
        for key, value in self.variables(frame):
            copy = plain(value, *self.limits)
            if copy is not None:
                self.values[key] = copy
                self.note_paths(key, value)
        changes = [(key, copy) for key, copy in self.values.items() if key not in old or old[key] != copy]
        changes += [(key, None) for key in old if key not in self.values]
        reads = [(key, indices) for key, *indices in self.reads]
        self.reads.clear()
        step = {"line": self.line, "function": self.function, "changes": changes, "reads": reads}
        write(self.descriptor, to_json(step).encode())

    def note_paths(self, key: str, value: object) -> None:
        if isinstance(value, INDEXED):
            self.paths.setdefault(id(value), (key,))
        for index, row in enumerate(value[: self.limits[1]] if isinstance(value, list) else ()):
            if isinstance(row, (*SEQUENCES, str, bytes)):
                self.paths.setdefault(id(row), (key, index))

    def variables(self, frame: FrameType) -> Iterator[tuple[str, object]]:
        """The globals, and the locals of each function's innermost call.

        A container that a function has from an outer one is left to the outer one, where it keeps one name throughout.
        """
        names = (name for name in self.assigned_names if self.namespace.get(name, CUT) is not self.given.get(name, CUT))
        scopes = {"": {name: self.namespace[name] for name in names if name in self.namespace}}
        for call in reversed(list(self.frames(frame))):
            if call.f_code.co_name != "<module>":
                scopes[f"{call.f_code.co_name}:"] = call.f_locals
        outer: set[int] = set()
        for prefix, scope in scopes.items():
            named = [pair for name, value in list(scope.items()) for pair in parts_of(name, value)]
            yield from ((prefix + name, value) for name, value in named if id(value) not in outer)
            outer.update(id(value) for _, value in named if isinstance(value, CONTAINERS))
