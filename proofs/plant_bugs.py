#!/usr/bin/env python3
"""Shows that the net can fail: plants bugs in a copy of the solver, and sees each one caught.

A bug breaks the *proof* if the theorems no longer build on tables made from the faulty Rust. It
breaks the *vectors* if the faulty Rust disagrees with the model, and a *premise* if the Rust no
longer does what a theorem assumes of it. Needs lake and cargo on PATH.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
# Each build runs for a moment only, so optimising it would not pay.
UNOPTIMISED = [f"--config=profile.dev{it}.opt-level=0" for it in ("", ".package.hanoi-core")]
CARGO_TEST = ("cargo", "test", *UNOPTIMISED, "--quiet", "--package", "hanoi-core")
TESTS = {
    "vectors": (*CARGO_TEST, "--test", "model"),
    "premise": (*CARGO_TEST, "--lib", "faces::tests::every_visit_has_a_kept_placement"),
}


class Bug(NamedTuple):
    name: str
    breaks: Literal["proof", "vectors", "premise"]
    file: str
    right: str
    wrong: str


BUGS = [
    Bug(
        "the largest disk moves only once",
        "proof",
        "solve/three_pegs/step.rs",
        "[Self::OneStep, Self::TwoSteps]",
        "[Self::OneStep, Self::OneStep]",
    ),
    Bug(
        "the smallest disk circles by the wrong parity",
        "proof",
        "solve/three_pegs/step.rs",
        "if odd_tower {",
        "if !odd_tower {",
    ),
    Bug(
        "one arc is enough for a route of two",
        "proof",
        "solve/three_pegs/step.rs",
        ".all(|(from, to)|",
        ".any(|(from, to)|",
    ),
    Bug(
        "under free moves, the largest disk moves only once",
        "vectors",
        "solve/three_pegs/free.rs",
        "two_steps.1 < one_step.1",
        "false && two_steps.1 < one_step.1",
    ),
    Bug(
        "an allowed arc is always taken, though a detour is shorter",
        "vectors",
        "solve/three_pegs/any_arcs.rs",
        "ways.min_by(|a, b| a.1.cmp(&b.1))",
        "ways.min_by_key(|way| way.0 == Route::TwoSteps)",
    ),
    Bug(
        "the iterative method is given the wrong parity",
        "vectors",
        "solve/methods/iterative.rs",
        "disks % 2 == 1",
        "disks % 2 == 0",
    ),
    Bug(
        "past 2^64, the words of a length are in the wrong order",
        "vectors",
        "solve/three_pegs/free.rs",
        "words.reverse();",
        "words.rotate_left(0);",
    ),
    Bug(
        "past 2^64, the bits of an index wrap round",
        "vectors",
        "plan/descent.rs",
        "bits.bit(largest)",
        "bits.bit(largest % 64)",
    ),
    Bug(
        "a gathering is indexed as if it were a whole transfer",
        "vectors",
        "plan/descent.rs",
        "missed + index",
        "missed * 0u8 + index",
    ),
    Bug(
        "Frame-Stewart parks one disk too many",
        "vectors",
        "solve/many_pegs/frame_stewart.rs",
        "(fewest + disks - most).min(most)",
        "(fewest + disks - most).min(most + 1)",
    ),
    Bug(
        "psi is one too large",
        "vectors",
        "solve/many_pegs/lower_bound/subproblems.rs",
        "gains.sum::<UBig>() + stack.len()",
        "gains.sum::<UBig>() + stack.len() + 1u8",
    ),
    Bug(
        "the largest disk is taken to go to the peg that is hardest to clear",
        "vectors",
        "solve/many_pegs/lower_bound/mod.rs",
        "bounds.clear(by_disk, other)).min()",
        "bounds.clear(by_disk, other)).max()",
    ),
    Bug(
        "on five pegs or more, one disk too many is taken to move twice",
        "vectors",
        "solve/many_pegs/lower_bound/subproblems.rs",
        "usize::from(pegs) - 2",
        "usize::from(pegs) - 3",
    ),
    Bug(
        "thinning forgets the paths that end at the goal",
        "premise",
        "search/faces/thinning.rs",
        "goals.get(v).map_or",
        "goals.get(v + LANE).map_or",
    ),
]


def run(directory: Path, *command: str) -> subprocess.CompletedProcess[str]:
    settings = {"HANOI_BLESS": "1", "CARGO_TARGET_DIR": str(ROOT / "target" / "planted")}
    return subprocess.run(
        command,
        cwd=directory,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        check=False,
    )


def require(directory: Path, *command: str) -> None:
    done = run(directory, *command)
    if done.returncode != 0:
        sys.exit(f"`{' '.join(command)}` failed:\n{done.stdout}{done.stderr}")


def proof_holds(copy: Path) -> bool:
    require(copy, *CARGO_TEST, "--lib", "three_pegs::lean_tables")
    built = run(copy / "proofs", "lake", "build")
    if built.returncode != 0 and "error: Hanoi/Proof/" not in built.stdout:
        sys.exit(f"Lean failed, but not in a proof:\n{built.stdout}{built.stderr}")
    return built.returncode == 0


def holds(copy: Path, check: str) -> bool:
    if check == "proof":
        return proof_holds(copy)
    # A bug that does not compile must not count as caught.
    require(copy, *TESTS[check], "--no-run")
    return run(copy, *TESTS[check]).returncode == 0


def is_caught(copy: Path, bug: Bug) -> bool:
    path = copy / "crates/hanoi-core/src" / bug.file
    source = path.read_text()
    if source.count(bug.right) != 1:
        sys.exit(f"cannot plant '{bug.name}': {bug.file} must hold `{bug.right}` exactly once")
    path.write_text(source.replace(bug.right, bug.wrong))
    caught = not holds(copy, bug.breaks)
    path.write_text(source)
    return caught


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        copy = Path(directory)
        # Fresh modification times keep cargo from reusing an earlier run's faulty build.
        for name in ("crates", "proofs", "tests/vectors"):
            shutil.copytree(ROOT / name, copy / name, copy_function=shutil.copy)
        for name in ("Cargo.toml", "Cargo.lock"):
            shutil.copy(ROOT / name, copy)
        if not all(holds(copy, check) for check in ("proof", *TESTS)):
            sys.exit("the checks fail before any bug is planted")
        missed = 0
        for bug in BUGS:
            caught = is_caught(copy, bug)
            missed += not caught
            print(
                f"{'caught' if caught else 'MISSED'} by the {bug.breaks}: {bug.name}",
                flush=True,
            )
    if missed:
        sys.exit(f"{missed} of {len(BUGS)} planted bugs got through")


if __name__ == "__main__":
    main()
