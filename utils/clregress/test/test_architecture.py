"""The rooms of the package, as docs/architecture.md draws them."""

import ast
import re

from clregress.support.layout import ROOT

PACKAGE = ROOT / "utils/clregress"
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
ROWS = {room: int(row) for row, room in re.findall(r"^\| (\d) \| `(\w+)/`", PAGE, re.M)}
ROOMS = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}


def imports_of(path):
    """The files of the package that one imports, at any depth of its code."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            names = [node.module, *(f"{node.module}.{each.name}" for each in node.names)]
        else:
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        files = (PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in names)
        yield from (file for file in files if file.is_relative_to(PACKAGE) and file.exists())


def test_each_room_is_on_the_page_and_says_its_job():
    assert set(ROWS) == ROOMS
    for room in ROOMS:
        assert ast.get_docstring(ast.parse((PACKAGE / room / "__init__.py").read_text()))
    assert {path.stem for path in PACKAGE.glob("*.py")} == {"__init__", "__main__", "lit_suite"}


def test_imports_point_down():
    edges = {
        (path.parent.name, imported.parent.name)
        for room in ROOMS
        for path in (PACKAGE / room).glob("*.py")
        for imported in imports_of(path)
    }
    assert ("suite", "run") in edges
    assert [(a, b) for a, b in edges if a != b and ROWS[a] <= ROWS[b]] == []


def test_running_the_suite_needs_none_of_the_other_uses():
    needed, pending = set(), [PACKAGE / "lit_suite.py", PACKAGE / "commands/run.py"]
    while pending:
        needed.add(path := pending.pop())
        pending += set(imports_of(path)) - needed
    rooms = {path.parent.name for path in needed} - {"clregress", "commands"}
    assert rooms == {"support", "testfile", "drivers", "results", "board", "run", "suite"}


def test_tests_mirror_the_rooms():
    folders = {path.parent.name for path in PACKAGE.glob("test/*/test_*.py")}
    assert folders - {"manual"} <= ROOMS
