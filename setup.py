"""The dependencies. They stand here because no marker in pyproject.toml can name the C library of a Linux."""

import platform
import sys

from setuptools import setup

REQUIRED = [
    "charset-normalizer>=3.4",
    "clingo>=5.8,<6",
    "colorama>=0.4.6; sys_platform == 'win32'",
    "networkx>=3.4",
    "platformdirs>=4",
    "PyYAML>=6",
    "rapidfuzz>=3",
    "shtab>=1.7",
    "tqdm>=4.66",
]
# Only pictures need pygraphviz. Where it has no wheel it would need a compiler, so there it is the extra `pictures`.
PICTURES = (
    "pygraphviz>=2; sys_platform == 'darwin' or (sys_platform == 'win32' and platform_machine == 'AMD64')"
    " or (sys_platform == 'linux' and (platform_machine == 'x86_64' or platform_machine == 'aarch64'))"
)
OLDEST_GLIBC = (2, 28)


def suits_wheel() -> bool:
    """What the marker cannot say: the wheels are for a 64-bit Python, and on Linux for a recent glibc."""
    library, version = platform.libc_ver()
    has_glibc = library == "glibc" and tuple(map(int, version.split(".")[:2])) >= OLDEST_GLIBC
    return sys.maxsize > 2**32 and (sys.platform != "linux" or has_glibc)


setup(install_requires=[*REQUIRED, *[PICTURES] * suits_wheel()])
