"""Makes a corpus test look like a stranger's report of the same bug."""

import random
import re

from clregress.testfile.kernel_text import bare_code
from clregress.testfile.source import HEADER_FIELDS, TestFile

_SCALAR = r"(?:u?(?:char|short|int|long)|half|float|double)"
_DECLARED = re.compile(rf"\b(?:{_SCALAR}\d*|void|bool|cl_\w+|\w+_t)\b[\s*]+([a-z_]\w*)")
_NOT_NAMES = re.compile(
    rf"{_SCALAR}\d*|[xyzw]+|s[\da-f]+|lo|hi|even|odd|__\w+|host|const|volatile|restrict"
    r"|global|local|private|constant|kernel"
)
# Each has the int `n` and the float `f`.
_KERNEL_FILLERS = (
    "for (int k = 0; k < n; k++) f += sqrt(f + k);",
    "while (n > 3) n = n / 2 - 1;",
    "switch (n & 3) { case 0: f = exp(f); break; case 1: f = -f; break; default: n++; }",
    "{ float4 v = (float4)(f, 1, 2, 3); f = dot(v, v.wzyx); }",
    "n = min(n, 40) + max(n, 2) + abs(n);",
    "{ int table[4] = {1, 2, n, 4}; n = table[n & 3]; }",
    "f = n > 2 ? floor(f) : fabs(f);",
    "{ uint h = n; h = rotate(h, 5u) ^ (h >> 3); n = h % 7; }",
    "{ struct { int a; float b; } p = {n, f}; f = p.a * p.b; }",
    "n += convert_int(fmin(f, 9.0f));",
    "{ uchar c = n; short s = c << 2; n = s | clz(n); }",
    "do { f = mad(f, 0.5f, 1.0f); } while (--n > 0);",
)
_HOST_FILLERS = (
    "{ char n[256]; OK(clGetDeviceInfo(DEVICE, CL_DEVICE_NAME, sizeof n, n, NULL)); }",
    "OK(clReleaseMemObject(NEW(clCreateBuffer, CONTEXT, CL_MEM_READ_ONLY, 64, NULL)));",
    "OK(clFlush(QUEUE)); OK(clFinish(QUEUE));",
    "{ cl_uint n; OK(clGetContextInfo(CONTEXT, CL_CONTEXT_NUM_DEVICES, sizeof n, &n, NULL)); }",
    "{ cl_int d[4] = {0}; cl_mem m = BUFFER_FROM(CONTEXT, d);"
    " OK(clEnqueueWriteBuffer(QUEUE, m, CL_TRUE, 0, sizeof d, d, 0, NULL, NULL));"
    " OK(clReleaseMemObject(m)); }",
    "OK(clRetainContext(CONTEXT)); OK(clReleaseContext(CONTEXT));",
)


def _in_code(text: str, pattern: str, replacements: dict[str, str]) -> str:
    """Strings stay as they are."""
    for match in reversed(list(re.finditer(pattern, bare_code(text)))):
        text = text[: match.start()] + replacements.get(match[0], match[0]) + text[match.end() :]
    return text


def _restructured(code: str) -> str:
    code = re.sub(r"(for \([^;]*;[^;]*; )(?:(\w+)\+\+|\+\+(\w+))\)", r"\1\2\3 += 1)", code)
    code = re.sub(r"for \(;;\)", "while (1)", code)
    code = re.sub(r"(?m)^(\s*)([\w\[\]]+) ([-+*|^])= ([^;,]+);$", r"\1\2 = \2 \3 (\4);", code)
    spellings = {word: f"__{word}" for word in ("kernel", "global", "local", "constant")}
    if "CLRUN_HOST" in code:
        return code
    aliases = {"float": "real", "uint": "word", "int": "number"}
    code = _in_code(code, r"(?<!signed )(?<!long )\b\w+\b", spellings | aliases)
    return "".join(f"typedef {old} {new};\n" for old, new in aliases.items()) + code


def _buried(code: str, chance: random.Random) -> str:
    fillers = " ".join(chance.sample(_KERNEL_FILLERS, 5))
    unreached = (
        "if (get_global_id(0) == 0x7ffffff1) { volatile int seed = 1; int n = seed; float f = n;"
        f" {fillers} seed = n + (f > 0); }}"
    )
    kernel = r"\b(?:__)?kernel\b[^;{}\"]*?\bvoid\b[^;{}\"]*\{"
    code = re.sub(kernel, lambda match: f"{match[0]} {unreached}", code)

    def with_calls(match: re.Match[str]) -> str:
        calls = " ".join(chance.sample(_HOST_FILLERS, 3))
        for word, name in zip(("DEVICE", "CONTEXT", "QUEUE"), match.groups()):
            calls = re.sub(rf"\b{word}\b", name, calls)
        return f"{match[0]} {calls}"

    return re.sub(r"void host\(\w+ (\w+),\s*\w+ (\w+),\s*\w+ (\w+),[^)]*\) \{", with_calls, code)


def disguised(test: TestFile) -> TestFile:
    """Renamed, restructured, buried in other code, and without header or comments."""
    chance = random.Random(test.path.name)
    kept = (each for each in test.directives if each.label.isupper())
    script = "\n".join(test.lines[e.line - 1] for e in kept if e.label not in HEADER_FIELDS)
    # PRINT and the like show the name of their array, and options may name a macro's value.
    quoted = " ".join(re.findall(r'PRINT\w*\([^,]*|"[^"\n]*"|-D\S+', test.text))
    if "CLRUN_HOST" in test.text:  # a member of one of OpenCL's structs
        quoted += " ".join(re.findall(r"\.\w+", test.code))
    declared = dict.fromkeys(_DECLARED.findall(bare_code(test.code)))
    names = {
        name: f"n{chance.getrandbits(20):x}_"
        for name in declared
        if not _NOT_NAMES.fullmatch(name) and not re.search(rf"\b{name}\b", quoted)
    }
    script = re.sub(r"(--kernel[ =])(\w+)", lambda m: m[1] + names.get(m[2], m[2]), script)
    code = _buried(_restructured(_in_code(test.code, r"\b\w+\b", names)), chance)
    return TestFile(test.path, f"{script}\n{code}\n")
