"""The built wheel holds all that the program needs."""

import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.conftest import ROOT


def test_demo_and_new_run_from_the_wheel_alone():
    (wheel,) = WheelBuilder(str(ROOT)).build(directory="dist", versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("site")
    script = "import cover_cli.cli.main as it; assert 'site' in it.__file__.split(__import__('os').sep); it.main()"

    def cover(*arguments):
        environment = os.environ | {"PYTHONPATH": os.path.abspath("site"), "PYTHONUTF8": "1"}
        return subprocess.check_output(
            [sys.executable, "-c", script, *arguments], env=environment, encoding="utf-8"
        )

    assert "HALF COVER" in cover("demo")
    assert cover("new", "-").startswith("# A battle map")
