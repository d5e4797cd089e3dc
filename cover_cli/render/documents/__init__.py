"""Each result as JSON, with a module for each question so that a command loads only its own.

The keys are a promise to scripts: add to them freely, and never rename one.
"""

from cover_cli.render.documents.area import caught_json as caught  # MOVED
from cover_cli.render.documents.area import uncaught_json as uncaught  # MOVED
from cover_cli.render.documents.check import check_document as check  # MOVED
from cover_cli.render.documents.common import Document as Document  # MOVED
from cover_cli.render.documents.hide import watcher_json as watcher  # MOVED
from cover_cli.render.documents.matrix import pair_json as pair  # MOVED
from cover_cli.render.documents.see import see_document as see  # MOVED

__all__ = ["Document", "caught", "check", "pair", "see", "uncaught", "watcher"]  # MOVED
