"""Gives the wheel's shared libraries names of their own: python rename_libraries.py FOLDER USER...

A process loads one library of each name. Under its usual name our SDL would be pygame's too, or theirs ours, and
pygame.quit() would destroy a blitloom window. A new name is as long as the old, so nothing in a file has to move.
"""

import sys
from pathlib import Path


def main() -> None:
    folder, *users = map(Path, sys.argv[1:])
    names = {library.name: "bl_" + library.name[3:] for library in folder.iterdir()}
    for binary in users + [(folder / old).rename(folder / new) for old, new in names.items()]:
        content = binary.read_bytes()
        for old, new in names.items():
            content = content.replace(old.encode() + b"\0", new.encode() + b"\0")
        binary.write_bytes(content)


if __name__ == "__main__":
    main()
