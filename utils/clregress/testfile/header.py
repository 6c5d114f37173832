"""Parts a test's comments for people and tools from its kernel."""

from clregress.testfile.source import HEADER_FIELDS, TestFile


def header_lines(test: TestFile) -> set[int]:
    """The indexes of the opening comment, and of each directive that stands among the code."""
    is_code = (line.strip() and not line.lstrip().startswith("//") for line in test.lines)
    first_code = next((index for index, found in enumerate(is_code) if found), len(test.lines))
    directives = (d for d in test.directives if d.label.isupper() or d.label in HEADER_FIELDS)
    return {*range(first_code), *(directive.line - 1 for directive in directives)}


def split_header(test: TestFile) -> tuple[str, str]:
    """The header and the kernel."""
    chosen = header_lines(test)
    header = "\n".join(line for index, line in enumerate(test.lines) if index in chosen)
    kernel = "\n".join(line for index, line in enumerate(test.lines) if index not in chosen)
    return header.strip("\n"), kernel
