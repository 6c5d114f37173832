"""The host part of a test, and the few statements that call it."""

import re

from clregress.testfile.kernel_text import bare_code, kernel_code

# What the helpers' headers declare beyond ISO C, and a test may well use for a name of its own.
_POSIX_NAMES = set(
    "access alarm close dup kill link pause pipe raise read signal sleep sync truncate unlink "
    "wait write stat".split()
)


def has_kernels(source: str) -> bool:
    """By the rule of docs/clrun.md."""
    return bool(re.search(r"\b(__)?kernel(_exec)?\b|#\s*include", kernel_code(source)))


def _outer_names(source: str) -> set[str]:
    """Those that stand outside functions, structs and parameter lists."""
    code = re.sub(r"^\s*#(?:\\\n|.)*", "", bare_code(source), flags=re.M)
    code = re.sub(r"\benum\b[\w\s]*\{([^{}]*)\}", r" \1 ", code)
    names, depth = set(), 0
    for token in re.findall(r"\w+|[(){}]", code):
        depth += (token in "({") - (token in ")}")
        if depth == 0:
            names.add(token)
    return names


def host_part(source: str, helpers: str) -> str:
    """It stands last, and gives way wherever it has a name in common with the helpers."""
    defined = re.findall(r"^(?:static .*?|\} )(\w+)[(;]", helpers, re.M)
    defined += re.findall(r"\w+(?= =)", " ".join(re.findall("^enum .*", helpers, re.M)))
    taken = {*defined, "main"}
    if not re.search(r"#\s*include\s*<(unistd|signal|sys/\w+)\.h>", source):
        taken |= _POSIX_NAMES
    macros = set(re.findall(r"^#define (\w+)", helpers, re.M))
    lines = [
        *(f"#undef {name}" for name in sorted(macros & set(re.findall(r"\w+", source)))),
        *(f"#define {name} own_{name}" for name in sorted(taken & _outer_names(source))),
    ]
    return "\n".join([*lines, "#define CLRUN_HOST 1", source.strip()])
