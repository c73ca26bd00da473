import sys
from pathlib import Path

import pytest

# These files are named check_*.py so that a plain `pytest` leaves them out.
folder = str(Path(__file__).parent)
sys.exit(
    pytest.main(
        [folder, "-o", "python_files=check_*.py", "-v", "-rP", "--timeout=1800", *sys.argv[1:]]
    )
)
