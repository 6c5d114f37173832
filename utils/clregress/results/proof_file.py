"""What has been shown about each test, as `clregress prove --json` stores it."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from clregress.support.errors import UserError
from clregress.support.files import read_json, write_json
from clregress.support.layout import retired_names
from clregress.support.outputs import OutputKind, json_with
from clregress.support.records import from_json

_FORMAT = 1
PROOF_FILE = OutputKind("a file of clregress prove", json_with("proofs"))
MEANINGS = {
    "replayed": "replayed: the reported output fails it, but no driver here gives that",
    "unconfirmed": "unconfirmed: only its checks are shown to bite",
}


@dataclass
class Proof:
    name: str
    hash: str = ""
    label: str = "unproven"  # or reproduced, simulated, guard
    is_public: bool = False
    reproduced_on: list[str] = field(default_factory=list)
    excused: list[str] = field(default_factory=list)  # the gaps that an Unproven: line covers
    problems: list[str] = field(default_factory=list)
    # Finer than the label: reproduced, replayed or unconfirmed. Empty unless it is a proven bug.
    shown: str = ""
    is_current: bool = False  # reproduced on a current release
    is_unchecked: bool = False  # by a second family and by Oclgrind alike


def parse_proofs(document: Any, origin: Path) -> list[Proof]:
    if (found := document.get("format")) != _FORMAT:
        raise UserError(f"{origin} has format {found}; this release reads {_FORMAT}")
    try:
        return from_json(list[Proof], document["proofs"])
    except (TypeError, ValueError) as error:
        raise UserError(f"{origin} is not a file of clregress prove --json: {error!r}") from error


def update_proofs(path: Path, proofs: list[Proof]) -> None:
    """Tests that were not proven now keep their entries, unless they have been retired."""
    old = parse_proofs(read_json(path), path) if PROOF_FILE.claim(path) else []
    by_name = {each.name: each for each in old if each.name not in retired_names()}
    by_name |= {each.name: each for each in proofs}
    ordered = [asdict(by_name[name]) for name in sorted(by_name, key=Path)]
    write_json(path, {"format": _FORMAT, "proofs": ordered})


def what_is_shown(proofs: list[Proof]) -> str:
    """The README quotes this line."""
    bugs = [proof for proof in proofs if proof.shown]
    shown = Counter(proof.shown for proof in bugs)
    return (
        f"{shown['reproduced']} reproduced "
        f"({sum(p.is_current for p in bugs)} on a current release), "
        f"{shown['replayed']} replayed, {shown['unconfirmed']} unconfirmed; "
        f"{sum(bool(p.excused) for p in bugs)} with a waiver "
        f"({sum(p.is_unchecked for p in bugs)} pass on one family and are unchecked by Oclgrind)"
    )


def counts(proofs: list[Proof]) -> str:
    labels = [proof.label for proof in proofs]
    bugs = [proof for proof in proofs if proof.label in ("reproduced", "simulated")]
    return (
        f"{len(bugs)} bugs ({labels.count('reproduced')} reproduced, "
        f"{labels.count('simulated')} simulated, "
        f"{sum(proof.is_public for proof in bugs)} with a public report), "
        f"{labels.count('guard')} guards, {labels.count('unproven')} unproven"
    )
