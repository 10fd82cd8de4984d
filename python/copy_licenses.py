"""Copies the licences of what the wheel holds: python copy_licenses.py FOLDER FILE...

Each FILE is a library or a header. dpkg or rpm tells which package it is from, and that package's texts go into a
subfolder of its name.
"""

import importlib.metadata
import re
import shutil
import subprocess
import sys
from pathlib import Path


def output_of(*command: str | Path) -> list[str]:
    """Its lines, or none if the program is absent or fails."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    except (OSError, subprocess.CalledProcessError):
        return []


def debian_licenses(file: Path) -> dict[str, list[Path]]:
    # dpkg may know a file in /usr/lib by its other name, in /lib.
    for line in output_of("dpkg-query", "--search", "*" + str(file).removeprefix("/usr"))[-1:]:
        package = re.split("[:,]", line)[0]
        notice = Path("/usr/share/doc", package, "copyright")
        if notice.is_file():
            # The notice only refers to the well-known texts.
            shared = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(errors="replace"))
            return {package: [notice, *map(Path, shared)]}
    return {}


def rpm_licenses(file: Path) -> dict[str, list[Path]]:
    texts = [Path(line) for line in output_of("rpm", "--query", "--licensefiles", "--file", file)]
    return {texts[0].parent.name: texts} if texts and texts[0].is_file() else {}


def nanobind_licenses() -> dict[str, list[Path]]:
    files = importlib.metadata.files("nanobind") or []
    return {"nanobind": [Path(file.locate()) for file in files if file.name == "LICENSE"]}


def main() -> None:
    folder, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    packages = nanobind_licenses()
    for file in files:
        found = debian_licenses(file) or rpm_licenses(file)
        if not found:
            print(f"warning: found no licence for {file}: add it before you pass this wheel on", file=sys.stderr)
        packages |= found
    for package, texts in packages.items():
        (folder / package).mkdir(parents=True)
        for text in filter(Path.is_file, set(texts)):
            shutil.copyfile(text, folder / package / text.name)


if __name__ == "__main__":
    main()
