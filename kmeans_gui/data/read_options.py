"""Where a table came from, and how its file was read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kmeans_gui.data.declaration import Affects, declared, given_options, option
from kmeans_gui.data.skipped_lines import ReadingRemark, SkippedLine
from kmeans_gui.data.value_kinds import AnyText, ListOf, OneOf, OnOff, Separator, WholeNumber
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import mark, tr

MOST_HEADER_ROWS = 10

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
    "cp949": mark("Korean (CP949)"),
    "cp1250": mark("Windows-1250"),
    "cp1251": mark("Windows-1251"),
    "cp1252": mark("Windows-1252"),
    "cp1254": mark("Windows-1254"),
}


@dataclass(frozen=True)
class ReadOptions:
    """None means detect. `header` is a line number from 1, or 0 for no header."""

    separator: str | None = option(
        None,
        Separator(),
        Affects.TABLE,
        "a mark, tab or space",
        refusal=mark("The separator must be one character, such as a comma."),
    )
    decimal: str | None = option(
        None,
        OneOf((".", ","), metavar="MARK"),
        Affects.TABLE,
        "a point or a comma",
        refusal=mark("The decimal mark must be a point or a comma."),
    )
    encoding: str | None = option(None, AnyText(), Affects.TABLE, "such as utf-8, gbk or big5")
    header: int | None = option(
        None,
        WholeNumber(0, metavar="LINE"),
        Affects.TABLE,
        "the line of the column names; 0 for none",
        refusal=mark("The header must be a line number from 1, or 0 for none."),
    )
    sheet: str | None = option(
        None,
        AnyText(),
        Affects.TABLE,
        "a sheet, MAT variable, zip member or JSON key, by name or number",
    )
    header_rows: int | None = option(
        None,
        WholeNumber(1, MOST_HEADER_ROWS),
        Affects.TABLE,
        "how many rows the column names take up",
    )
    transpose: bool | None = option(
        None, OnOff(), Affects.TABLE, "the file has a point in each column, not in each row"
    )
    keep_lines: tuple[int, ...] | None = option(
        None,
        ListOf(WholeNumber(1), metavar="LINE,LINE"),
        Affects.TABLE,
        "lines to read as rows, though they look like totals, titles or comments",
    )

    def __post_init__(self) -> None:
        given_options(vars(self), READ_OPTIONS)


READ_OPTIONS = declared(ReadOptions)


class Ambiguous(Refusal):
    """The file can be read in several ways; `option` of `ReadOptions` picks one of `choices`."""

    def __init__(self, message: str, option: str, choices: Sequence[str | int]) -> None:
        super().__init__(message)
        self.option = option
        self.choices = tuple(choices)
        self.add_note(" or ".join(f"{option}={choice!r}" for choice in self.choices))


@dataclass(frozen=True)
class Provenance:
    """`options` are as resolved; `skipped` counts the lines that are neither header nor row.

    `skipped_lines` lists those that hold anything.
    """

    path: Path | None
    options: ReadOptions
    sheets: tuple[str, ...] = ()
    skipped: int = 0
    skipped_lines: tuple[SkippedLine, ...] = ()
    remarks: tuple[ReadingRemark, ...] = ()

    @property
    def name(self) -> str:
        return self.path.name if self.path else ""

    def describe(self, with_skipped: bool = True) -> str:
        """Leave the skipped lines out where the notes, which count them, are shown too."""
        options, parts = self.options, []
        if options.sheet is not None:
            in_workbook = options.header is not None and options.encoding is None
            title = mark("Sheet “{name}”") if in_workbook else mark("Table “{name}”")
            parts.append(tr(title, name=options.sheet))
        if options.separator in SEPARATORS:
            parts.append(tr(SEPARATORS[options.separator]))
        elif options.separator:
            parts.append(tr("Separated by “{mark}”", mark=options.separator))
        if options.decimal == ",":
            parts.append(tr("decimal commas"))
        if options.encoding:
            parts.append(tr(ENCODINGS.get(options.encoding, options.encoding)))
        if options.transpose:
            parts.append(tr("rows and columns swapped"))
        elif options.header and options.header_rows:
            last = options.header + options.header_rows - 1
            parts.append(tr("header in lines {first} to {last}", first=options.header, last=last))
        elif options.header:
            parts.append(tr("header in line {line}", line=options.header))
        elif options.header == 0:
            parts.append(tr("no header"))
        if options.keep_lines:
            parts.append(
                tr("lines kept as rows: {lines}", lines=listed(list(map(str, options.keep_lines))))
            )
        if self.skipped and with_skipped:
            parts.append(tr("lines without data skipped: {count}", count=self.skipped))
        return ", ".join(parts)
