"""Measurements: `uv run python tests/benchmarks [part ...]`, for any of PARTS."""

import importlib
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[1])
PARTS = ["module", "load", "keras", "pages", "python", "build", "misprints"]

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"unknown benchmark {unknown.pop()!r}: choose from {', '.join(PARTS)}")
for part in sys.argv[1:] or PARTS:
    print(f"\n## {part}", flush=True)
    importlib.import_module(f"benchmarks.{part}").main()
