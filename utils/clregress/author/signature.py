"""Asks clang for a file's kernels, so that macros and typedefs need no parser here."""

import json
import re
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clregress.support.errors import UserError
from clregress.support.llvm_tools import find_versioned
from clregress.support.programs import capture

Node = dict[str, Any]

_SECONDS = 30
_QUALIFIERS = (
    r"\b(?:const|volatile|restrict|__(?:private|global|local|constant|generic|\w+_only))\b"
)
_BUILTIN = re.compile(r"(?:u?(?:char|short|int|long)|half|float|double)(?:2|3|4|8|16)?")
# Nodes that lead from a pointer to the place that it names.
_TO_THE_PLACE = (
    *("ImplicitCastExpr", "CStyleCastExpr", "ParenExpr"),
    *("ArraySubscriptExpr", "MemberExpr", "ExtVectorElementExpr"),
)


@dataclass(frozen=True)
class Parameter:
    name: str
    space: str  # global, constant, local, image, sampler or value
    type: str | None  # as clrun spells it; an image's kind; None if clrun has no such type
    is_read: bool
    is_written: bool


@dataclass(frozen=True)
class Kernel:
    name: str
    parameters: list[Parameter]
    fixes_group_size: bool


@dataclass(frozen=True)
class Parsed:
    kernels: list[Kernel]
    errors: str  # clang's, with <stdin> for the file's name


def parse(source: str, options: str) -> Parsed:
    try:
        words = shlex.split(options)
    except ValueError as error:
        raise UserError(f"--options: {error}") from error
    if (clang := find_versioned("clang")) is None:
        raise UserError("clang reads the kernel's signature, and was not found: install clang")
    command = [clang, "-x", "cl", "-cl-std=CL1.2", "-target", "spir64", "-fsyntax-only", "-w"]
    # Drivers have options of their own, which clang would refuse.
    command += [word for word in words if not word.startswith("-cl-") or "-cl-std=" in word]
    command += ["-ferror-limit=3", "-Xclang", "-ast-dump=json", "-"]
    try:
        done = capture(command, input=source, timeout=_SECONDS)
        unit = json.loads(done.stdout or "{}")
    except (subprocess.TimeoutExpired, RecursionError, json.JSONDecodeError) as error:
        raise UserError("clang cannot read this kernel; cut it down first") from error
    types = _Types(unit)
    kernels = [
        _kernel(node, types)
        for node in unit.get("inner", [])
        if _children(node, "OpenCLKernelAttr") and _children(node, "CompoundStmt")
    ]
    return Parsed(kernels, done.stderr.strip() if done.returncode else "")


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") == kind]


def _walk(root: Node) -> Iterator[tuple[Node, tuple[Node, ...]]]:
    """Each node with its ancestors, the nearest first."""
    pending: list[tuple[Node, tuple[Node, ...]]] = [(root, ())]
    while pending:
        node, ancestors = pending.pop()
        yield node, ancestors
        pending += [(child, (node, *ancestors)) for child in node.get("inner", [])]


class _Types:
    def __init__(self, unit: Node) -> None:
        self._typedefs = {node["name"]: node for node in _children(unit, "TypedefDecl")}
        complete = [node for node, _ in _walk(unit) if node.get("completeDefinition")]
        self._records = {node["id"]: node for node in complete}
        self._records |= {f"struct {node['name']}": node for node in complete if "name" in node}

    def expanded(self, text: str) -> str:
        """Sees through a typedef of a pointer."""
        typedef = self._typedefs.get(re.sub(_QUALIFIERS, "", text).strip())
        meaning: str = typedef["type"]["qualType"] if typedef else ""
        return meaning if "*" in meaning else text

    def spelling(self, text: str) -> str | None:
        name = re.sub(_QUALIFIERS, "", text).strip()
        name = name.replace("unsigned ", "u").replace("signed ", "")
        if array := re.fullmatch(r"([^\[]+?) ?((?:\[\d+\])+)", name):
            count = 1
            for extent in re.findall(r"\d+", array[2]):
                count *= int(extent)
            element = self.spelling(array[1])
            return element and f"{element}[{count}]"
        if _BUILTIN.fullmatch(name):
            return name
        if name.startswith("enum "):
            return "int"
        if name in self._records:
            return self._struct(self._records[name])
        if (typedef := self._typedefs.get(name)) is None:
            return None
        for node, _ in _walk(typedef):
            if node.get("kind") == "RecordType" and "*" not in typedef["type"]["qualType"]:
                return self._struct(self._records.get(node["decl"]["id"], {}))
        return self.spelling(typedef["type"]["qualType"])

    def _struct(self, record: Node) -> str | None:
        fields = [self.spelling(f["type"]["qualType"]) for f in _children(record, "FieldDecl")]
        is_aligned = any(node.get("kind") == "AlignedAttr" for node, _ in _walk(record))
        if record.get("tagUsed") != "struct" or is_aligned or not fields or None in fields:
            return None
        packed = "packed" if _children(record, "PackedAttr") else ""
        return f"{packed}{{{','.join(filter(None, fields))}}}"


def _kernel(function: Node, types: _Types) -> Kernel:
    uses: dict[str, set[str]] = {}
    for node, ancestors in _walk(function):
        if node.get("kind") == "DeclRefExpr":
            uses.setdefault(node["referencedDecl"]["id"], set()).update(_access(node, ancestors))
    parameters = [
        _parameter(node, node.get("name", f"argument{number}"), types, uses.get(node["id"], set()))
        for number, node in enumerate(_children(function, "ParmVarDecl"), 1)
    ]
    return Kernel(function["name"], parameters, bool(_children(function, "ReqdWorkGroupSizeAttr")))


def _access(node: Node, ancestors: tuple[Node, ...]) -> set[str]:
    """What one mention of a pointer does to its buffer; both, when in doubt."""
    for parent in ancestors:
        is_pointer = "*" in str(parent.get("type"))  # as written or behind a typedef
        kind, opcode = parent.get("kind"), parent.get("opcode")
        if parent.get("castKind") == "LValueToRValue" and not is_pointer:
            return {"read"}
        if opcode == "=" and not is_pointer and parent["inner"][0] is node:
            return {"write"}
        if kind == "CallExpr":
            callee = json.dumps(parent["inner"][0])
            if '"vload' in callee or '"vstore' in callee:
                return {"read" if '"vload' in callee else "write"}
        moves = kind in ("UnaryOperator", "BinaryOperator") and opcode in ("*", "&", "+", "-")
        if kind not in _TO_THE_PLACE and not moves:
            break
        node = parent
    return {"read", "write"}


def _parameter(node: Node, name: str, types: _Types, uses: set[str]) -> Parameter:
    text = types.expanded(node["type"]["qualType"])
    if image := re.search(r"\bimage(\w+)_t\b", node["type"].get("desugaredQualType", text)):
        kind = image[1].replace("_", "-")
        return Parameter(name, "image", kind, "write_only" not in text, "write" in text)
    if "sampler_t" in text:
        return Parameter(name, "sampler", None, True, False)
    if "*" not in text:
        return Parameter(name, "value", types.spelling(text), True, False)
    target = text.partition("*")[0].rstrip("( ")
    space = next((each for each in ("local", "constant") if f"__{each}" in target), "global")
    is_constant = space == "constant" or "const" in target.split()
    is_written = "write" in uses and not is_constant
    return Parameter(name, space, types.spelling(target), "read" in uses, is_written)
