from pathlib import Path

from clregress.lit_suite import configure

configure(config, lit_config, Path(__file__).parent)
config.name = "ours"
