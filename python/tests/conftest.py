import os
from pathlib import Path

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"


@pytest.fixture
def assets():
    return Path(__file__).parents[2] / "examples" / "assets"
