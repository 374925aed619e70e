"""Builds libtf24 into the extension. library/ links to its sources, so that the sdist holds them too."""

import os
import re
import sys
import sysconfig
from glob import glob
from pathlib import Path

from setuptools import Extension, setup

# The project's tarball cannot hold links, and would otherwise have the library twice.
LIBRARY, CONFIGURE = ("library", "library/configure.ac") if Path("library").exists() else ("..", "../../configure.ac")

if not Path(LIBRARY, "base").is_dir():
    sys.exit("tf24: the links in src/python/library are plain files here. Clone with git -c core.symlinks=true, or "
             "install from an sdist. On Windows, use WSL, as tf24 needs POSIX.")
if sysconfig.get_config_var("Py_GIL_DISABLED"):
    sys.exit("tf24: free-threaded Python is not supported, as the package uses the stable ABI and relies on the GIL.")

VERSION = re.findall(r"AC_INIT\(\[tf24\], \[(.*?)\]", Path(CONFIGURE).read_text())[0]
OPTIMISATION = [] if "-O" in os.environ.get("CFLAGS", "") else ["-O3", "-g0"]
# What configure would put in config.h.
MACROS = {"_GNU_SOURCE": "1", "HAVE_THREADS": "1", "HAVE_MADVISE": "1", "PACKAGE_VERSION": f'"{VERSION}"'}


def files(ending: str) -> list[str]:
    folders = "native", f"{LIBRARY}/base", f"{LIBRARY}/lib"
    return sorted(path for folder in folders for path in glob(f"{folder}/**/*{ending}", recursive=True))


setup(
    version=VERSION,
    ext_modules=[
        Extension(
            "tf24._native",
            sources=files(".c"),
            depends=[*files(".h"), f"{LIBRARY}/tf24.h"],
            include_dirs=[LIBRARY],
            libraries=["gmp", "m"],
            define_macros=[("Py_LIMITED_API", "0x03090000"), *MACROS.items()],
            extra_compile_args=["-std=c11", "-pthread", "-fvisibility=hidden", *OPTIMISATION],
            extra_link_args=["-pthread"],
            py_limited_api=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)
