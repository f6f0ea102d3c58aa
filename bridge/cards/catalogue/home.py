"""Where the user's catalogue is kept, and who must hear when it is replaced."""

import os
from collections.abc import Callable

readers: list[Callable[[], None]] = []  # each forgets what it has read


def user_folder() -> str:
    """Where `cards import` and `cards update` keep the user's catalogue."""
    if named := os.environ.get("MANALOGIC_DATA"):
        return named
    import platformdirs

    return platformdirs.user_data_dir("manalogic", appauthor=False)


def user_catalogue() -> str | None:
    """The folder of the user's catalogue, which the file `current` names."""
    home = user_folder()
    try:
        with open(f"{home}/current", encoding="utf-8") as pointer:  # noqa: PTH123 (pathlib is slow to import)
            return f"{home}/{pointer.read().strip()}"
    except (FileNotFoundError, NotADirectoryError):
        return None


def replaced() -> None:
    for forget in readers:
        forget()
