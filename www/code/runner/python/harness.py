"""Runs a program as a judge would. worker.ts puts the memory back before each run, so nothing here cleans up."""

import array
import ast
import atexit
import gc
import json
import linecache
import os
import signal
import sys
import textwrap
import traceback
import types
from collections.abc import Iterable
from contextlib import suppress

from blame import classify

FILE = "main.py"
# LeetCode imports these for every solution, by name and with a star. Later ones win.
LEETCODE = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
    " builtins typing"
)

main = types.ModuleType("__main__")
code: types.CodeType
source: str
class_name: str
method: str
# Given back when memory runs out, so that there is room to say so.
ballast = bytearray(1 << 20)
# Programs replace these, to speed up or silence their output.
open_file, write = os.open, os.write


def report(fault: dict[str, object]) -> None:
    """Ends the run."""
    write(open_file("/tmp/report", os.O_WRONLY), json.dumps(fault).encode())


def last_line(frames: Iterable[tuple[types.FrameType, int]]) -> int | None:
    """The program's line in the first of these frames that has one."""
    return next((line for frame, line in frames if frame.f_code.co_filename == FILE), None)


def interrupt(_signal: int, frame: types.FrameType | None) -> None:
    report({"line": last_line(traceback.walk_stack(frame))})


def fail(error: BaseException) -> None:
    ballast.clear()
    frames = list(traceback.walk_tb(error.__traceback__))
    line = last_line(reversed(frames)) or getattr(error, "lineno", None)
    summary = traceback.TracebackException.from_exception(error, limit=-50)
    summary.stack[:] = [frame for frame in summary.stack if frame.filename != __file__]
    with suppress(Exception):
        flush()
    write(2, "".join(summary.format()).encode(errors="replace"))
    kind = classify(error, source, linecache.getline(FILE, line or 0), "code" in globals())
    detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}".removesuffix(": ")
    report({"kind": kind, "line": line, "detail": detail[:200]})


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if not getattr(stream, "closed", False) and hasattr(stream, "flush"):
            stream.flush()


class WideArray(array.array):
    """An array in which a C `long` has the judge's 64 bits."""

    def __new__(cls, typecode: str, *items: Iterable[object]) -> "WideArray":
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), *items)


def stand_in() -> None:
    """Supplies the judge's 64-bit limits, and what contest code uses to get a larger stack."""
    array.array, sys.maxsize = WideArray, 2**63 - 1
    sys.set_int_max_str_digits(0)
    unlimited = {"RLIMIT_STACK": 3, "RLIMIT_AS": 9, "RLIM_INFINITY": -1}
    sys.modules["resource"] = types.SimpleNamespace(
        **unlimited, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1)
    )
    import threading

    def start(thread: threading.Thread) -> None:
        with suppress(SystemExit):
            thread.run()

    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start
    threading.Thread.join = lambda self, timeout=None: None


def load(judges_class: str = "", judges_method: str = "") -> None:
    """Compiles standard input, and imports what it will need. With two names, it is a class with that method."""
    global code, source, class_name, method
    class_name, method = judges_class, judges_method
    source = textwrap.dedent(open("/tmp/stdin", encoding="utf-8").read())
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
    except Exception as error:
        fail(error)
    stand_in()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            with suppress(Exception):
                exec(ast.unparse(node), {})
    for module in LEETCODE.split() if method else []:
        exec(f"from {module} import *", vars(main))
    if method:
        exec(f"import {LEETCODE.replace(' ', ', ')}", vars(main))
        main.__name__ = "solution"
    sys.setrecursionlimit(550_000 if method else 1005)
    sys.argv, os._exit = [FILE], sys.exit
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", closefd=False)
    signal.signal(signal.SIGINT, interrupt)
    atexit._clear()
    gc.freeze()


def written(answer: object) -> str:
    """A method's answer as the judge reads it. Where LeetCode asks for true or false, it takes a number too."""
    if isinstance(answer, str):
        return answer
    return json.dumps(bool(answer) if isinstance(answer, int) else answer, default=list, separators=(",", ":"))


def run() -> None:
    status, sys.modules["__main__"] = None, main
    try:
        try:
            calls = sys.stdin.read().split("\n\n") if method else []
            exec(code, vars(main))
            for call in calls:
                answer = getattr(getattr(main, class_name)(), method)(*map(json.loads, call.splitlines()))
                write(3, f"{written(answer)}\n".encode())
        except SystemExit as leaving:
            status = leaving.code
        atexit._run_exitfuncs()
        flush()
    except BaseException as error:
        fail(error)
    # Files that the program left open are written as they go.
    vars(main).clear()
    gc.collect()
    if status:
        report({"kind": "exit", "detail": str(status)[:200]})


def record(outer_limit: int, inner_limit: int) -> None:
    """Like `run`, but also writes each step of the program."""
    global code
    from recorder import Recorder

    descriptor = open_file("/tmp/steps", os.O_WRONLY)
    code = Recorder(FILE, vars(main), descriptor, (outer_limit, inner_limit)).start(source)
    run()
