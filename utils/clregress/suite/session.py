"""One run of lit, from the first lit.cfg.py that it loads to the summary."""

import atexit
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from clregress.drivers.driver import Driver
from clregress.results.junit import write_junit
from clregress.results.kinds import Kind
from clregress.results.known import check_can_save, is_test, read_known, save_known
from clregress.results.result_file import Results, Status, TestResult, write_results
from clregress.results.summary import summarize
from clregress.run.checker import Checker
from clregress.suite.lit_hooks import SUITE, RunningLit
from clregress.suite.parameters import Parameters
from clregress.suite.test_format import WEDGED, DriverTest, is_wedged, share_with_workers
from clregress.support.errors import UserError
from clregress.support.layout import CORPUS

_session: "_Session | None" = None


@contextmanager
def _errors_end_lit() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        print(f"clregress: error: {error}", file=sys.stderr)
        raise SystemExit(2) from error


@_errors_end_lit()
def configure(config: Any, lit_config: Any, root: Path = CORPUS) -> None:
    """`root` is the folder that test names are relative to. Several suites share one baseline."""
    global _session
    _session = _session or _Session(lit_config)
    config.name = SUITE
    config.suffixes = [".cl", ".CL"]
    config.test_exec_root = str(_session.scratch)
    config.test_format = DriverTest(Path(root).resolve(), _session.scratch)
    config.available_features = set(_session.driver.features)
    if _session.driver.identity.kind == "gpu":
        config.parallelism_group = "gpu"


def _ours(tests: list[Any]) -> list[Any]:
    return [test for test in tests if isinstance(test.config.test_format, DriverTest)]


class _Session:
    def __init__(self, lit_config: Any) -> None:
        self.lit_config = lit_config
        self.lit = RunningLit(lit_config, self.open, self.close)
        self.parameters = Parameters(lit_config.params)
        lit_config.parallelism_groups["gpu"] = self.parameters.count("gpu-jobs", 2, lowest=1)
        self.driver: Driver = self.parameters.driver()
        self.settings = self.parameters.settings(self.driver)
        print(f"Device: {self.driver.device.index} {self.driver.identity}")
        # A fresh folder has no timings of an earlier run, by which lit would cut shards
        # differently on each machine.
        self.scratch: Path = Path(tempfile.mkdtemp(prefix="clregress-"))
        atexit.register(shutil.rmtree, self.scratch, ignore_errors=True)

    @_errors_end_lit()
    def open(self) -> None:
        tests = _ours(self.lit.discovered)
        self.roots = sorted({test.config.test_format.root for test in tests})
        _refuse_equal_names(tests)
        files = self.parameters.known_files(self.driver, self.settings, CORPUS in self.roots)
        self.known = {name: kind for file in files for name, kind in read_known(file).items()}
        if saved := self.parameters.file("save-known"):
            check_can_save(saved, self.roots)
        print(f"Known failures: {', '.join(map(str, files)) or 'no file applies'}", flush=True)
        reruns = self.parameters.count("reruns", 1, lowest=0)
        share_with_workers(Checker(self.driver, self.settings, self.known, reruns), self.scratch)

    @_errors_end_lit()
    def close(self) -> None:
        tests = _ours(self.lit.selected)
        results = Results(
            driver=self.driver.identity,
            tests=sorted(map(_result, tests), key=lambda test: test.name),
            via=self.settings.via,
            options=self.settings.options,
            shard=self.lit.shard,
            stale=[name for name in self.known if not is_test(name, self.roots)],
        )
        if is_wedged(self.scratch):
            print(f"The run was stopped: {WEDGED}.")
        print(summarize(results), flush=True)
        if file := self.parameters.file("results"):
            write_results(file, results)
        for file in self.lit.junit_files:
            write_junit(file, results)
        if file := self.parameters.file("save-known"):
            save_known(file, results, self.roots)
            print(f"Saved {len(read_known(file))} known failures in {file}")
            sys.exit(0)
        # lit would exit with 0 after a stale name, an interrupt or a run of nothing but skips.
        if not results.is_green and not any(test.isFailure() for test in tests):
            self.lit_config.numErrors += 1


def _refuse_equal_names(tests: list[Any]) -> None:
    paths: dict[str, str] = {}
    for test in tests:
        name, path = test.config.test_format.name_of(test), test.getSourcePath()
        if paths.setdefault(name, path) != path:
            raise UserError(f"{paths[name]} and {path} are both named {name}; rename one")


def _result(test: Any) -> TestResult:
    name = test.config.test_format.name_of(test)
    output = test.result.output or "Not run: the run was cut short."
    unfinished = TestResult(name, Kind.BROKEN, Status.BROKEN, output=output)
    return getattr(test.result, "clregress", unfinished)
