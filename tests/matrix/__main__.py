import sys
from pathlib import Path

import pytest

# This folder's files are named check_*.py so that a plain `pytest` does not even import them.
tests = str(Path(__file__).parents[1])
chosen = [tests, "-o", "python_files=check_*.py test_*.py", "-m", "matrix"]
sys.exit(pytest.main([*chosen, "-v", "-rP", "--timeout=1800", *sys.argv[1:]]))
