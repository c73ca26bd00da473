"""Run every benchmark, or those named, as in `python -m tests.benchmarks checks live --quick`."""

import argparse
import compileall
import os
import platform
from importlib import import_module
from pathlib import Path

TOPICS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("topics", nargs="*", help=", ".join(TOPICS))
parser.add_argument("--quick", action="store_true", help="use small inputs")
options = parser.parse_args()
if unknown := set(options.topics) - set(TOPICS):
    parser.error(f"there is no benchmark called {unknown.pop()}")

# An installed kit has its bytecode, as each peer has, even where Python is told to write none.
compileall.compile_dir(Path(__file__).parents[2] / "snakekit", quiet=1)
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for topic in options.topics or TOPICS:
    print(f"\n== {topic} ==", flush=True)
    import_module(f"tests.benchmarks.bench_{topic}").main(quick=options.quick)
