"""The corpus, as a suite of lit's. lit provides `config` and `lit_config`."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
corpus = Path(__file__).resolve().parent
sys.path.insert(0, str(corpus.parent / "utils"))

from clregress.lit_suite import configure

configure(config, lit_config, corpus)
