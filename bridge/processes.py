"""What a worker process does first."""

import os
import signal
import threading


def follow_parent() -> None:
    """Leave Ctrl-C to the main process, and end when it does, however it ends."""
    import multiprocessing

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
