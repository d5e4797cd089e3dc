"""Print each dependency pinned to the oldest version that pyproject.toml allows."""

import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads(
        (Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8")
    )["project"]
    print(*(requirement.replace(">=", "==") for requirement in project["dependencies"]), sep="\n")
