"""How a test ended on one driver, in the terms in which known-failure files record it."""

from dataclasses import dataclass

from clregress.drivers.identity import Identity
from clregress.results.kinds import DRIVER_FAILURES, Kind
from clregress.run.runner import Outcome

_MESSAGE_KEPT = 1 << 14


@dataclass(frozen=True)
class Sighting:
    driver: Identity
    kind: Kind
    symptom: str
    message: str

    @staticmethod
    def of(driver: Identity, outcome: Outcome) -> "Sighting":
        if (step := outcome.failed_step) is None:
            return Sighting(driver, outcome.kind, "", "")
        message = step.oclgrind_log[:_MESSAGE_KEPT] + step.stderr[-_MESSAGE_KEPT:]
        return Sighting(driver, outcome.kind, step.symptom, message)

    @property
    def failed(self) -> bool:
        return self.kind in DRIVER_FAILURES
