"""Makes `lit .` run the corpus. test/ is a suite of its own, which these excludes do not reach."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent / "utils"))

from clregress.suite.session import configure

config.excludes = ["build", "docs", "tools", "utils"]
configure(config, lit_config)
