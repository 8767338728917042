"""Decides whether an error is the program's own, or comes from how this Python differs from the judge's."""

import errno
import re
import sys

# Errors that only a program for Python 2 meets.
PYTHON_2 = (
    r"Missing parentheses in call|leading zeros in decimal|parameters cannot be parenthesized"
    r"|name '(xrange|raw_input|unichr|unicode|basestring)' is not|attribute '((iter|view)(items|keys|values)|has_key)'"
    r"|module '(sys|itertools|string)' has no attribute '(maxint|i(zip|map|filter)\w*|(lower|upper)case|letters)'"
)
PYTHON_2_LINE = r"\bprint\b\s*[^\s(=,)]|<>|`|\b\d+L\b|\bexcept \w+, *\w+:|\braise \w+,"
# Errors that Python 2 would not give, but that are also common mistakes in Python 3.
ONLY_IN_PYTHON_3 = (
    r"[\'\"](map|zip|filter|range|dict_\w+)[\'\"]|name '(reduce|cmp|long)' is not|keyword argument 'cmp'"
    r"|cannot be interpreted as an integer|must be integers.*float|not supported between|changed (size )?during"
    r"|inconsistent use of tabs|sort\(\) takes no positional"
)
# What Python 2 would refuse.
PYTHON_3_SOURCE = r"\bf[\'\"]|\) *->|:=|\bnonlocal\b|\binput\(\)\.|stdin\.buffer|\bprint\((\*|.*\b(sep|end|file) *=)"
# Errors from a package that is missing here, from 32-bit integers, or from what later versions have taken away.
FOREIGN = (
    r"name '(Sorted(List|Dict|Set)|np|numpy)' is not|has no attribute 'pypy"
    r"|module '(os|signal|time|collections|fractions|threading)' has no attribute"
    r"|too large to convert to C|index-sized integer|Population must be a sequence"
)


def is_misspelled(error: ImportError) -> bool:
    """Whether what cannot be imported is very like a standard name, and not just one of Python 2's in other case."""
    from difflib import get_close_matches

    wanted = getattr(error, "name_from", None)
    known = dir(sys.modules.get(error.name or "")) if wanted else sys.stdlib_module_names
    wanted = wanted or error.name or ""
    return wanted.lower() not in known and bool(get_close_matches(wanted, known, cutoff=0.9))


def classify(error: BaseException, source: str, line: str, is_compiled: bool) -> str:
    """The kind of a `Fault` in streams.ts. `line` is the text of the program's line at which the error arose."""
    text = str(error)
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError) and "Stack overflow" in text:
        return "stack"
    if isinstance(error, FileNotFoundError):
        return "file"
    if re.search(PYTHON_2, text) or not is_compiled and re.search(PYTHON_2_LINE, line):
        return "python2"
    if re.search(ONLY_IN_PYTHON_3, text) and not re.search(PYTHON_3_SOURCE, source):
        return "python2"
    if isinstance(error, ImportError):
        return "crash" if is_misspelled(error) else "unsupported"
    is_missing = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV)
    # Until Python 3.12, `randint(1, 1e9)` was allowed.
    is_older = isinstance(error, TypeError) and re.search(r"\brand(int|range)\(", line)
    if is_missing or is_older or re.search(FOREIGN, text):
        return "unsupported"
    return "crash" if is_compiled else "syntax"
