"""The process that runs one page. It reads the blocks from stdin, and files each result at once."""

import faulthandler
import os
import pickle
import sys
from pathlib import Path
from typing import Any

from bookbuild.browser.block import run_block
from bookbuild.run.drawing import shown
from bookbuild.run.runner import Result, block_name


def main(results: Path) -> None:
    sources, timeout = pickle.load(sys.stdin.buffer)
    faulthandler.enable(sys.__stderr__ or 2)
    namespace: dict[str, Any] = {"__name__": "__main__"}
    for index, source in enumerate(sources):
        # Unlike a signal, this also ends a call that is stuck in compiled code, on any system.
        faulthandler.dump_traceback_later(timeout, exit=True, file=2)
        outcome = run_block(source, namespace, block_name(index))
        plt = sys.modules.get("matplotlib.pyplot")  # a page without plots never imports it
        unshown = bool(plt and plt.get_fignums())
        result = Result(**vars(outcome), plots=shown, unshown=unshown)
        (results / str(index)).write_bytes(pickle.dumps(result))
        shown.clear()
        if plt:
            plt.close("all")
    os._exit(0)  # without waiting for any thread that a block left running


if __name__ == "__main__":
    main(Path(sys.argv[1]))
