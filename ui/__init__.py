import builtins

import shiboken6  # noqa: F401

# For `from __feature__ import`, which we never use, PySide reads the source of every module that is loaded after it,
# and keeps it: up to 20 MB in play.
if getattr(builtins.__import__, "__name__", "") == "__feature_import__":
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
