"""What the launched kernels use, with macros, typedefs and headers resolved by clang.

If clang cannot read the source, its text gives a coarser answer that suspects more.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from clregress.compare.syntax_tree import Node, declarations
from clregress.plan.model import Plan
from clregress.testfile.includes import include_folders, includes_in
from clregress.testfile.kernel_text import kernel_code
from clregress.testfile.source import TestFile

_FLOAT = re.compile(r"\b(?:half|float|double)\b")
_FLOAT_IN_TEXT = r"\b(?:convert_|as_)?(?:half|float|double)\d*\b|\d\.\d|\d\.?f\b"
_CAST_IN_TEXT = r"\(\s*(?![\w ]*\b(?:u?char|void)\b)[\w ]+\*\s*\)"
_NO_PART_OF_ALIASING = re.compile(
    r"\b(?:const|volatile|restrict|(?:un)?signed|__(?:private|global|local|constant|generic))\b"
)
_POINTER_CASTS = frozenset(["<BitCast>", "<AddressSpaceConversion>"])
_BYTES = ("char", "void")
_REFERENCE = re.compile(r" Function 0x\w+ '(\w+)'")
# Each takes its operand's value as it is, or only its size.
_HARMLESS = ("UnaryExprOrTypeTraitExpr", "InitListExpr")


@dataclass(frozen=True)
class KernelUse:
    code: str  # of the file, its headers and its -D options
    # Builtins and `/`, each with the floating types that it is used on.
    operations: dict[str, set[str]] = field(default_factory=dict)
    has_floats: bool = False
    floats_reach_integers: bool = False
    puns: list[str] = field(default_factory=list)  # pointer casts, as "int * to short *"
    casts_bytes: bool = False  # char * or void * to another pointer
    plain_inlines: list[str] = field(default_factory=list)
    parameters: dict[str, list[str]] = field(default_factory=dict)  # types, by kernel; "" if unused

    def calls(self, pattern: str) -> list[str]:
        return sorted(name for name in self.operations if re.fullmatch(pattern, name))

    def parameters_of(self, kernel: str) -> list[str]:
        """A launch need not name the only kernel."""
        only = next(iter(self.parameters.values())) if len(self.parameters) == 1 else []
        return self.parameters.get(kernel, only)


def _with_headers(source: str, options: str) -> str:
    folders, texts, seen = include_folders(options), [source], set()
    for text in texts:
        for _, path in includes_in(text, folders):
            if path not in seen:
                seen.add(path)
                folders.append(path.parent)
                texts.append(path.read_text(encoding="utf-8", errors="replace"))
    return "\n".join([*map(kernel_code, texts), *re.findall(r"-D\s*(\S+)", options)])


def _from_text(code: str) -> KernelUse:
    has_floats = bool(re.search(_FLOAT_IN_TEXT, code))
    own = re.findall(r"\b(?!return\b|else\b|define\b)\w+[ \t]+(\w+)\s*\([^()]*\)\s*\{", code)
    called = {*re.findall(r"\b(\w+)\s*\(", code), *["/"] * ("/" in code and has_floats)} - set(own)
    puns = ["a pointer to another type"] if re.search(_CAST_IN_TEXT, code) else []
    return KernelUse(code, {name: {"float"} for name in called}, has_floats, has_floats, puns)


class _Program:
    def __init__(self, top: list[Node]) -> None:
        self.typedefs = {node.name: node.type for node in top if node.kind == "TypedefDecl"}
        self.declared: dict[str, list[Node]] = {}
        for node in top:
            if node.kind == "FunctionDecl":
                self.declared.setdefault(node.name, []).append(node)
        self.kernels = {
            name: node
            for name in self.declared
            for node in self.bodies(name)
            if node.has("OpenCLKernelAttr")
        }

    def bodies(self, name: str) -> list[Node]:
        return [node for node in self.declared.get(name, []) if node.has("CompoundStmt")]

    def reached(self, kernels: list[str]) -> list[str]:
        names = [name for name in kernels if name in self.kernels] or list(self.kernels)
        for name in names:
            lines = (node.text for body in self.bodies(name) for node in body.walk())
            called = {match[1] for match in map(_REFERENCE.search, lines) if match}
            names += sorted(each for each in called if each not in names and self.bodies(each))
        return names

    def type_of(self, node: Node) -> str:
        text = node.type
        for _ in range(8):  # typedefs of typedefs
            resolved = re.sub(r"(?<!struct )\b\w+", lambda m: self.typedefs.get(m[0], m[0]), text)
            if resolved == text:
                break
            text = resolved
        return text

    def floats_in(self, nodes: list[Node]) -> set[str]:
        return {word for node in nodes for word in _FLOAT.findall(self.type_of(node))}

    def target_of(self, node: Node) -> str | None:
        """What a pointer points at. A vector or an array counts as its element."""
        target, star, _ = self.type_of(node).rpartition("*")
        target = _NO_PART_OF_ALIASING.sub("", re.sub(r"__attribute__\(\(.*?\)\)\)", "", target))
        return " ".join(target.rstrip("( ").split()) if star else None

    def is_plain_inline(self, name: str) -> bool:
        """C99, 6.7.4: it is only an inline definition if no declaration says otherwise."""
        return name not in self.kernels and all(
            "inline" in node.remarks
            and not {"static", "extern"} & set(node.remarks)
            and not any(map(node.has, ("AlwaysInlineAttr", "GNUInlineAttr", "OverloadableAttr")))
            for node in self.declared[name]
        )

    def pointer_casts(self, nodes: list[Node]) -> Iterator[tuple[str, str]]:
        for node in nodes:
            if node.children and not _POINTER_CASTS.isdisjoint(node.remarks):
                old, new = self.target_of(node.children[0]), self.target_of(node)
                if old and new and old != new:
                    yield old, new

    def takes_floats_further(self, node: Node) -> bool:
        """Whether it makes anything but a float of one, or lets one choose a path."""
        if "union " in self.type_of(node):
            return True
        if node.kind in ("IfStmt", "WhileStmt", "DoStmt", "ForStmt", "ConditionalOperator"):
            is_choice = node.kind == "ConditionalOperator"
            tested = node.children[:1] if is_choice else node.children
            return bool(self.floats_in([n for n in tested if not re.search(r"'\S?='", n.text)]))
        operands = node.children[node.kind == "CallExpr" :]
        if node.kind in _HARMLESS or not node.kind.endswith(("Expr", "Operator")):
            return False
        if node.kind == "CallExpr" and any(self.target_of(each) == "int" for each in operands):
            return bool(self.floats_in(operands))  # as in frexp
        return bool(self.floats_in(operands)) and not self.floats_in([node])

    def operations(self, nodes: list[Node]) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for node in nodes:
            if (match := _REFERENCE.search(node.text)) and not self.bodies(match[1]):
                found.setdefault(match[1], set()).update(self.floats_in([node]))
            elif re.search(r"' '/=?'", node.text) and (floats := self.floats_in(node.children)):
                found.setdefault("/", set()).update(floats)
        return found


@lru_cache(maxsize=8)
def _use(source: str, options: str, units: tuple[str, ...], kernels: tuple[str, ...]) -> KernelUse:
    code = _with_headers(source, " ".join([options, *units]))
    trees = [declarations(source, f"{options} {unit}") for unit in units or ("",)]
    if None in trees:
        return _from_text(code)
    program = _Program([node for tree in trees for node in tree or []])
    reached = program.reached(list(kernels))
    nodes = [node for name in reached for body in program.bodies(name) for node in body.walk()]
    casts = set(program.pointer_casts(nodes))
    has_floats = bool(program.floats_in(nodes))
    return KernelUse(
        code=code,
        operations=program.operations(nodes),
        has_floats=has_floats,
        floats_reach_integers=has_floats
        and (bool(casts) or any(map(program.takes_floats_further, nodes))),
        puns=sorted(f"{a} * to {b} *" for a, b in casts if a not in _BYTES and b not in _BYTES),
        casts_bytes=any(a in _BYTES and b not in _BYTES for a, b in casts),
        plain_inlines=list(filter(program.is_plain_inline, reached)),
        parameters={
            name: [
                program.type_of(each) if " used " in each.text else ""
                for each in kernel.children
                if each.kind == "ParmVarDecl"
            ]
            for name, kernel in program.kernels.items()
        },
    )


def kernel_use(test: TestFile, plan: Plan) -> KernelUse:
    kernels = tuple(dict.fromkeys(launch.kernel for launch in plan.launches))
    return _use(test.text, plan.options, tuple(plan.units), kernels)
