"""lit's entry point. tools/suite.py does the work, where it can be type-checked."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "tools"))

import suite  # noqa: E402

suite.configure(globals()["config"], globals()["lit_config"])
