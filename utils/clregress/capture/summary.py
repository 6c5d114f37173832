"""Accounts for every launch: as a test, or with the reason why it is none."""

from clregress.capture.convert import Converted
from clregress.capture.ledger import Ledger, LeftOut

_NOT_LOADED = (
    "No process loaded the layer: the command uses no OpenCL, clears its environment, or has no "
    "ICD loader with layers (ocl-icd 2.3, or Khronos's of 2021)."
)


def summarise(ledger: Ledger, results: list[Converted], ended_badly: bool) -> list[str]:
    written = sum(1 for each in results if each.file and each.number)
    lines = [f"{written} of {ledger.launches} launches captured"]
    lines += [] if ledger.processes else [_NOT_LOADED]
    left_out = list(ledger.left_out)
    for each in results:
        if each.file:
            lines += [f"{each.file}: {note}" for note in each.notes]
        else:
            left_out.append(LeftOut(each.number, each.number, 1, each.what, each.notes[-1]))
    lines += map(_describe, _merged(left_out))
    if lost := ledger.launches - written - sum(each.count for each in left_out if each.last):
        lines.append(f"not captured: {lost} more, as the application ended while the layer waited")
    if ended_badly and any(0 < each.last == ledger.launches for each in ledger.left_out):
        lines.append(f"the last launch has no test; to get it, add --launch {ledger.launches}")
    return lines


def _merged(left_out: list[LeftOut]) -> list[LeftOut]:
    merged: dict[tuple[str, str], LeftOut] = {}
    for each in sorted(left_out):
        if old := merged.get((each.what, each.why)):
            each = LeftOut(old.first, each.last, old.count + each.count, each.what, each.why)
        merged[each.what, each.why] = each
    return list(merged.values())


def _describe(each: LeftOut) -> str:
    if each.count == 1:
        which = f", launch {each.first}" if each.first else ""
    elif each.first:
        which = f", {each.count} launches from {each.first} to {each.last}"
    else:
        which = f", {each.count} times"
    return f"not captured: {each.what}{which}: {each.why}"
