"""Write a file so that a failure leaves the old one, and tell a full disk from a path that is wrong."""

import errno
import os
from collections.abc import Mapping

from .errors import InputError, ManalogicError

_DEVICE_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO}


class OutputError(ManalogicError):
    """The output could not be written, as on a full disk."""

    kind = "output"
    exit_status = 5


def is_full(error: OSError) -> bool:
    """Whether the device is at fault, and not the path."""
    return error.errno in _DEVICE_ERRORS


def refuse_if_full(error: Exception, what: object) -> None:
    if isinstance(error, OSError) and is_full(error):
        raise OutputError(f"{what}: cannot be written ({os.strerror(error.errno or 0)}).") from None


def replace_file(path: str, content: bytes) -> None:
    """The file holds all of `content`, or else what it held before. A device or a pipe is simply written to."""
    import shutil
    from pathlib import Path

    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".manalogic-{os.urandom(6).hex()}")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                target.open("ab").close()  # a read-only file is refused, though its folder would let it be replaced
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        refuse_if_full(error, path)
        raise InputError(f"{path}: cannot write it: {error.strerror}.") from None


def replace_files(folder: str | os.PathLike[str], files: Mapping[str, bytes | None]) -> None:
    """Put the files in a folder, or remove those that are None, once all are whole. Other files there stay."""
    import tempfile
    from pathlib import Path

    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        if blocked := [name for name in files if Path(folder, name).is_dir()]:
            raise InputError(f"{Path(folder, blocked[0])}: this is a folder, where a file is to be written.")
        with tempfile.TemporaryDirectory(prefix=".manalogic-", dir=folder) as drafts:
            for name, content in files.items():
                if content is not None:
                    replace_file(str(Path(drafts, name)), content)
            try:
                for draft in list(Path(drafts).iterdir()):
                    draft.replace(Path(folder, draft.name))
            finally:  # once one file is in place the others follow, even after Ctrl-C
                for draft in list(Path(drafts).iterdir()):
                    draft.replace(Path(folder, draft.name))
                for name in (name for name, content in files.items() if content is None):
                    Path(folder, name).unlink(missing_ok=True)
    except OSError as error:
        refuse_if_full(error, folder)
        raise InputError(f"{folder}: cannot write to it: {error.strerror}.") from None
