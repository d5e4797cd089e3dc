"""What the fuzzers share. `make soak` runs them for longer, and on new examples each time."""

from hypothesis import HealthCheck, settings

from tests.conftest import ROOT
from tests.scenes import SCALE

fuzz = settings(
    max_examples=50 * SCALE,
    derandomize=SCALE == 1,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

FLAT_MAP = (ROOT / "tests" / "formats" / "map-version-1.yaml").read_text(encoding="utf-8")
"""The text of a flat map that uses most of the format."""

INN = (ROOT / "maps" / "inn.yaml").read_text(encoding="utf-8")
"""The text of a map with storeys."""
