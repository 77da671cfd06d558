#!/usr/bin/env python3
"""Prints the licences of the code that is built into a crate, which must go wherever it goes.

tools/notices.py hanoi-ffi
tools/notices.py hanoi-wasm --target wasm32-unknown-unknown --npm web/package-lock.json
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
DESKTOPS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
INTRODUCTION = """\
hanoi is under the MIT or the Apache-2.0 licence, at your choice. So is Rust's standard library
(copyright The Rust Project Contributors), parts of which are built in. These packages are built in
too, each under its own licence:
"""


class Package(NamedTuple):
    name: str
    licence: str
    folder: Path


def cargo(*arguments: str) -> str:
    command = [os.environ.get("CARGO", "cargo"), *arguments, "--locked"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode != 0:
        sys.exit(done.returncode)
    return done.stdout


def crates(crate: str, targets: list[str]) -> Iterator[Package]:
    """Macros and build scripts run only while building, so they are left out."""
    platforms = [f"--target={target}" for target in targets]
    flat = ["--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = cargo("tree", "--package", crate, *flat, *platforms)
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    for package in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in used and package["source"]:
            yield Package(name, package["license"], Path(package["manifest_path"]).parent)


def npm_packages(lock: Path) -> Iterator[Package]:
    for path, package in json.loads(lock.read_text("utf-8"))["packages"].items():
        _, installed, name = path.rpartition("node_modules/")
        if installed and not any(map(package.get, ["dev", "devOptional", "link"])):
            yield Package(f"{name} v{package['version']}", package["license"], lock.parent / path)


def texts(package: Package) -> list[str]:
    files = [it for it in package.folder.iterdir() if LICENCE_FILE.match(it.name) and it.is_file()]
    if not files and "Apache-2.0" in package.licence.split(" OR "):
        # That licence names no owner, so any copy of it will do.
        files = [ROOT / "LICENSE-APACHE"]
    if not files:
        sys.exit(f"{package.name} has no licence file in {package.folder}")
    return [file.read_text("utf-8").strip("\n") for file in sorted(files)]


def notices(packages: list[Package]) -> str:
    # Many packages have the same text but for its spacing, and it is printed once for them all.
    owners: defaultdict[str, list[str]] = defaultdict(list)
    printed: dict[str, str] = {}
    for package in [Package("hanoi", "", ROOT), *packages]:
        for text in texts(package):
            owners[printed.setdefault("".join(text.split()), text)].append(package.name)
    summary = "".join(f"  {package.name} ({package.licence})\n" for package in packages)
    sections = [f"==== {', '.join(names)}\n\n{text}\n" for text, names in owners.items()]
    return "\n".join([INTRODUCTION, summary, *sections])


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints the licences of what a crate contains.")
    parser.add_argument("crate", help="a crate of this workspace")
    parser.add_argument("--target", help="the platform; by default Linux, macOS and Windows")
    parser.add_argument("--npm", type=Path, metavar="LOCK", help="add a package-lock.json's too")
    given = parser.parse_args()
    packages = list(crates(given.crate, [given.target] if given.target else DESKTOPS))
    packages += npm_packages(given.npm) if given.npm else []
    sys.stdout.buffer.write(notices(sorted(packages)).encode())


if __name__ == "__main__":
    main()
