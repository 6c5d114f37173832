"""What a test uses, apart from the names that its author chose: builtins, constructs and flags."""

import re

from clregress.testfile.kernel_text import bare_code
from clregress.testfile.source import TestFile

_SCALAR = r"(?:u?(?:char|short|int|long)|half|float|double)"
_WIDTH = r"(?:2|3|4|8|16)"
_NO_CALLS = re.compile(
    rf"{_SCALAR}{_WIDTH}?|if|for|while|switch|return|sizeof|defined|void|attribute\w*|[A-Z_\d]+"
)
# A name after a type, or after #define, is the file's own.
_OWN_FUNCTION = re.compile(r"\b(?!return\b|else\b|do\b)\w+[ \t]+\*?(\w+)\s*\(")
_WORDS = re.compile(
    r"\b(?:CLK?_(?!TRUE|FALSE|SUCCESS|CALLBACK)\w+|cl[A-Z]\w+|image[123]d\w*_t|sampler_t|event_t"
    r"|u?(?:char|short|long)|half|float|double|bool|struct|union|enum|switch|goto|break|continue"
    r"|volatile|restrict|static|extern|inline|constant|local|private|packed|aligned|sizeof"
    r"|INFINITY|NAN|(?:FLT|DBL|U?INT|U?LONG)_M\w+)\b"
)
_CONSTRUCTS = {
    "a loop": r"\b(?:for|while)\b",
    "an early return": r"\breturn\s*;",
    "a helper function": r"\breturn\s+[^;]|^(?:static )?void\s+(?!host\b)\w+\s*\(",
    "a branch": r"\bif\b",
    "?:": r"\?",
    "&& or ||": r"&&|\|\|",
    "a shift": r"<<|>>",
    "division": r"/",
    "remainder": r"%",
    "an array": rf"\b{_SCALAR}\d*\s+\w+\s*\[",
    "an array initialiser": r"\]\s*=\s*\{",
    "a string initialiser": r"\]\s*=\s*;",
    "a pointer cast": r"\(\s*[\w ]+\*\s*\)",
    "a swizzle": r"\.(?:[xyzw]{2,4}|s[\da-fA-F]{2,}|lo|hi|even|odd)\b",
    "a vector": rf"\b{_SCALAR}{_WIDTH}\b",
    "a host part": r"\bCLRUN_HOST\b",
    "#include": r"#\s*include",
    "a very long name": r"\w{200}",
}
_FLAGS = re.compile(
    r"--(?:unit|binary|spirv|save-binary|sub-buffer|host-ptr|local-mem|null|offset|sampler"
    r"|expect-build-error|link-options)\b|(?<![\w-])-(?:cl-[\w-]+|[Ig]\b)"
)


def _without_aliases(code: str) -> str:
    code = re.sub(r"\b__(?=[a-z]+\b)|\bunsigned\s+(?=char|short|int|long)", "", code)
    alias = rf"\btypedef\s+({_SCALAR}\d*)\s+(\w+)\s*;"
    meanings = {name: meaning for meaning, name in re.findall(alias, code)}
    return re.sub(r"\w+", lambda word: meanings.get(word[0], word[0]), re.sub(alias, "", code))


def _stem(builtin: str) -> str:
    """convert_int4_sat and convert_long_sat are one builtin, and so are vload2 and vload4."""
    return re.sub(rf"(?<=^convert_){_SCALAR}\d*|(?<=^as_)\w+", "T", builtin).rstrip("0123456789")


def traits(test: TestFile) -> frozenset[str]:
    code = _without_aliases(bare_code(test.text))
    called = set(re.findall(r"\b(\w+)\s*\(", code)) - set(_OWN_FUNCTION.findall(code))
    found = {
        _stem(name) if re.match("convert_|as_|vload|vstore", name) else name
        for name in called
        if not _NO_CALLS.fullmatch(name)
    }
    found.update(_WORDS.findall(code))
    found.update(name for name, sign in _CONSTRUCTS.items() if re.search(sign, code, re.M))
    for scalar, width in re.findall(rf"\b({_SCALAR})({_WIDTH})\b", code):
        found.update([f"{width}-vectors", *_WORDS.findall(scalar)])
    found.update(_FLAGS.findall(" ".join(each.text for each in test.joined("RUN"))))
    return frozenset(found)
