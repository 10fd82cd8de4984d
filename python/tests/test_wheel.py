"""The wheel's own libraries, beside pygame's in one process."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blitloom

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only a wheel for Linux holds libraries")

TWO_WINDOWS = """
import sys

for name in sys.argv[1:]:
    if name == "pygame":
        import pygame

        pygame.display.set_mode((32, 32))
    else:
        import blitloom

        window = blitloom.Window("ours", (32, 32))
pygame.display.flip()
pygame.quit()
assert window.next_frame()
window.show(blitloom.Image((32, 32)))
print(open("/proc/self/maps").read())
"""


@pytest.fixture
def display():
    if shutil.which("Xvfb") is None:
        pytest.skip("this needs Xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield {"DISPLAY": ":" + server.stdout.readline().strip(), "SDL_VIDEODRIVER": "x11"}
        server.terminate()


@pytest.mark.parametrize("order", [("pygame", "blitloom"), ("blitloom", "pygame")])
def test_a_window_has_an_sdl_of_its_own_which_outlives_pygames(display, order):
    command = [sys.executable, "-P", "-c", TWO_WINDOWS, *order]
    loaded = subprocess.check_output(command, env=os.environ | display, text=True)
    assert "/blitloom/libs/bl_SDL2" in loaded
    assert "/blitloom/libs/lib" not in loaded


@pytest.mark.skipif(not Path("/usr/share/doc/libsdl2-2.0-0/copyright").exists(), reason="this needs Debian's SDL2")
def test_the_licences_of_its_libraries_come_along():
    licenses = Path(blitloom.__file__).parent / "licenses"
    assert "Sam Lantinga" in (licenses / "libsdl2-2.0-0/copyright").read_text()
    assert "Jean-loup Gailly" in (licenses / "zlib1g/copyright").read_text()
    assert "Apache License" in (licenses / "libhwy-dev/Apache-2.0").read_text()
    assert "Wenzel Jakob" in (licenses / "nanobind/LICENSE").read_text()
