"""Where a table came from, and how its file was read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr

SEPARATORS = {
    ",": mark("Commas"),
    ";": mark("Semicolons"),
    "\t": mark("Tabs"),
    " ": mark("Spaces"),
    "|": mark("Vertical bars"),
    "，": mark("Full-width commas"),
}

ENCODINGS = {
    "utf-8": mark("UTF-8"),
    "utf-16": mark("UTF-16"),
    "gb18030": mark("GBK"),
    "cp950": mark("Big5"),
    "cp932": mark("Shift-JIS"),
    "cp1252": mark("Windows-1252"),
}


@dataclass(frozen=True)
class ReadOptions:
    """None means detect. `header` is a line number from 1, or 0 for no header."""

    separator: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    header: int | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n'):
            raise Refusal(tr("The separator must be one character, such as a comma."))
        if self.decimal not in (None, ".", ","):
            raise Refusal(tr("The decimal mark must be a point or a comma."))
        if self.header is not None and (type(self.header) is not int or self.header < 0):
            raise Refusal(tr("The header must be a line number from 1, or 0 for none."))


class Ambiguous(Refusal):
    """The file can be read in several ways; `option` of `ReadOptions` picks one of `choices`."""

    def __init__(self, message: str, option: str, choices: Sequence[str | int]) -> None:
        super().__init__(message)
        self.option = option
        self.choices = tuple(choices)


@dataclass(frozen=True)
class Provenance:
    """`options` are as resolved; `skipped` counts the titles, comments and empty lines."""

    path: Path | None
    options: ReadOptions
    sheets: tuple[str, ...] = ()
    skipped: int = 0

    @property
    def name(self) -> str:
        return self.path.name if self.path else ""

    def describe(self, with_skipped: bool = True) -> str:
        """Leave the skipped lines out where the notes, which count them, are shown too."""
        options, parts = self.options, []
        if options.sheet is not None:
            parts.append(tr("Sheet “{name}”", name=options.sheet))
        if options.separator in SEPARATORS:
            parts.append(tr(SEPARATORS[options.separator]))
        elif options.separator:
            parts.append(tr("Separated by “{mark}”", mark=options.separator))
        if options.decimal == ",":
            parts.append(tr("decimal commas"))
        if options.encoding:
            parts.append(tr(ENCODINGS.get(options.encoding, options.encoding)))
        if options.header:
            parts.append(tr("header in line {line}", line=options.header))
        elif options.header == 0:
            parts.append(tr("no header"))
        if self.skipped and with_skipped:
            parts.append(tr("lines without data skipped: {count}", count=self.skipped))
        return ", ".join(parts)
