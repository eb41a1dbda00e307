"""A command written for the user's shell, on one line or on several."""

import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence

from kmeans_gui.export.console import text_width

Arguments = Sequence[Sequence[str]]
"""A command's words, in groups that belong together, such as an option and its value."""

_WINDOWS = os.name == "nt"
_INDENT = "  "


def one_line(arguments: Arguments) -> str:
    return " ".join(map(_quoted, arguments))


def continued(arguments: Arguments, width: int) -> str:
    """In lines of at most `width`, which the shell joins again. Copying may lose the indents."""
    room = width - len(_INDENT) - 2
    parts = []
    for group in arguments:
        whole = _quoted(group)
        parts += [whole] if text_width(whole) <= room else [_long(word, room) for word in group]
    lines = parts[:1]
    for part in parts[1:]:
        if text_width(f"{lines[-1]} {part}") <= room:
            lines[-1] += f" {part}"
        else:
            lines.append(part)
    return (f" ^\n{_INDENT}" if _WINDOWS else f" \\\n{_INDENT}").join(lines)


def _quoted(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if _WINDOWS else shlex.join(words)


def _long(word: str, room: int) -> str:
    """Break a long word over lines. A POSIX shell joins the quoted pieces; Windows cannot."""
    pieces = [word] if _WINDOWS else _pieces(word, room)
    return "\\\n".join(_quoted([piece]) for piece in pieces)


def _pieces(word: str, room: int) -> Iterator[str]:
    piece = ""
    for letter in word:
        if text_width(_quoted([piece + letter])) > room:
            # After a comma or a slash, where there is one, so that names stay whole.
            cut = 1 + max(map(piece.rfind, ",;/")) or len(piece)
            yield piece[:cut]
            piece = piece[cut:]
        piece += letter
    yield piece
