"""The project as its users get it: installed, or from a git repository."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "release"


def run(*command, **options):
    """The standard output of a command that must succeed."""
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True,
                          timeout=900, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def environment_for(prefix):
    """What makes a prefix that is not a standard one known."""
    library = next(prefix.rglob("pkgconfig")).parent
    return {
        **os.environ,
        "PATH": f"{prefix}/bin:{os.environ['PATH']}",
        "CMAKE_PREFIX_PATH": str(prefix),
        "PKG_CONFIG_PATH": f"{library}/pkgconfig",
        "LD_LIBRARY_PATH": str(library),
        "PYTHONPATH": f"{prefix}/lib/python3/dist-packages",
    }


def install(prefix):
    run("cmake", "--install", BUILD, "--prefix", prefix)
    return environment_for(prefix)


def publish(folder):
    """Commits the files as they are now, in a new repository. Returns its URL."""
    unwanted = shutil.ignore_patterns(".git", "node_modules", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=lambda where, names: unwanted(where, names) | {
        name for name in names if Path(where) == ROOT and name.startswith("build")})
    plain = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "--initial-branch=main"], ["add", "."], ["commit", "-m", "Publish"]):
        run(*git, *step, cwd=folder, env=plain)
    return folder.as_uri()
