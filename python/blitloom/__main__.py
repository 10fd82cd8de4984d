"""The blitloom command, which the wheel holds as a program."""

import os
import sys
from pathlib import Path


def main() -> None:
    """Becomes the program."""
    os.execv(Path(__file__).with_name("blitloom"), ["blitloom", *sys.argv[1:]])


if __name__ == "__main__":
    main()
