"""Fails, naming what this Python lacks to build the package or, given "test", to test it too."""

import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

modules = ["setuptools", *(["distributed", "numpy", "pytest"] if "test" in sys.argv else [])]
missing = [module for module in modules if not find_spec(module)]
if not Path(sysconfig.get_path("include"), "Python.h").exists():
    missing.append("Python.h")
if missing:
    sys.exit(f"{sys.executable} lacks {', '.join(missing)}. Run ./bootstrap python, or name another with PYTHON=.")
