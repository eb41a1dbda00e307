"""Marking many answers against one run."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from kmeans_gui.clustering.result import Result
from kmeans_gui.data.readers.file_bytes import refusing_unreadable
from kmeans_gui.data.readers.text.decoding import detect_encoding, refusing_other_encodings
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.check_answer.verdict import Verdict, after_iteration, check_answer
from kmeans_gui.i18n.messages import in_turn, tr

Marks = list[tuple[str, Verdict]]

_LIKE_A_FILE = re.compile(r"[^\n]*\.[A-Za-z]{2,5}")
_LONGEST_SHOWN = 60


def marks(answers: Sequence[str], end: Result, iteration: int | None) -> Marks:
    """An answer that cannot be read fails alone, and the others are still marked."""
    if iteration is not None:
        after_iteration(end, iteration)  # A wrong iteration is the marker's mistake.
    found = []
    for answer in answers:
        try:
            verdict = check_answer(_text_of(answer), end, iteration=iteration)
        except Refusal as refusal:
            verdict = Verdict(False, tuple(str(refusal).splitlines()))
        found.append((answer, verdict))
    return found


def marks_text(found: Marks) -> str:
    return "\n".join(
        (tr("correct") if verdict.matches else tr("wrong"))
        + f"\t{_title(answer)}\t"
        + " ".join(in_turn(verdict.lines).split())
        for answer, verdict in found
    )


def marks_json(found: Marks) -> str:
    return json.dumps(
        [
            {
                "answer": answer,
                "matches": verdict.matches,
                "verdict": in_turn(verdict.lines),
                "rows": (verdict.rows + 1).tolist(),
            }
            for answer, verdict in found
        ]
    )


def _text_of(answer: str) -> str:
    if not (_is_file(answer) or _LIKE_A_FILE.fullmatch(answer)):
        return answer
    with refusing_unreadable(path := Path(answer)):
        content = path.read_bytes()
    with refusing_other_encodings(encoding := detect_encoding([content])):
        return content.decode(encoding).removeprefix("\ufeff")


def _is_file(answer: str) -> bool:
    return os.path.isfile(answer)  # noqa: PTH113  Path's raises on a text too long for a name.


def _title(answer: str) -> str:
    line = " ".join(answer.split())
    is_short = len(line) <= _LONGEST_SHOWN or _is_file(answer)
    return line if is_short else line[:_LONGEST_SHOWN] + "…"
