"""The command line: `kmeans-gui [FILE]` opens the window, and the commands work without it."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from kmeans_gui import __version__
from kmeans_gui.cli.command_line import CommandLine
from kmeans_gui.data.read_options import Ambiguous
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

COMMANDS = {
    "run": "FILE -k K [options]",
    "sweep": "FILE --k 1..10 [options]",
    "assign": "PROJECT FILE [--json] [--out FILE]",
    "check": "FILE [the options of run] --answer TEXT|FILE... [--iteration N]",
    "exercise": "FOLDER [--variants N] [options]",
}
"""Each command's usage. Its function in `commands.py` has its name, and loads only when called."""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if not (words and words[0] in COMMANDS):
            return _window(words)
        if argv is None:
            _collect_garbage_rarely()
        command = getattr(import_module("kmeans_gui.cli.commands"), words[0])
        return int(command(CommandLine(words[1:], prog=f"kmeans-gui {words[0]}")))
    except Refusal as refusal:
        print("kmeans-gui:", *str(refusal).splitlines(), *_remedy(refusal), file=sys.stderr)
        return 2
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Or Python complains again as it flushes at exit.
        return 0
    except KeyboardInterrupt:
        return 130


def _collect_garbage_rarely() -> None:
    """Otherwise the collector takes a fifth of a short job, scanning the libraries' objects."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _remedy(refusal: Refusal) -> list[str]:
    """For a file that can be read in several ways, the option that chooses one."""
    if not isinstance(refusal, Ambiguous):
        return []
    if refusal.option == "transpose":
        return [tr("If each column is a point, give --transpose.")]
    choices = ['"tab"' if choice == "\t" else f'"{choice}"' for choice in refusal.choices]
    option = f"--{refusal.option}"
    return [tr("Give {option} one of: {choices}", option=option, choices=" ".join(choices))]


def _window(words: Sequence[str]) -> int:
    usages = ["[FILE]", *(f"{name} {usage}" for name, usage in COMMANDS.items())]
    line = CommandLine(
        words,
        prog="kmeans-gui",
        usage="\n       ".join(f"%(prog)s {usage}" for usage in usages),
        description="A k-means workbench. Without a command, it opens the window.",
        epilog="For a command's options, see `kmeans-gui COMMAND --help`.",
    )
    line.add_file("?")
    line.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    file = line.read().file
    from kmeans_gui.app import launch

    return launch(file)
