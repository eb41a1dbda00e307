"""Files that people try to open but that cannot be read, each refused for what it is."""

import re
from typing import NamedTuple

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr


class FileKind(NamedTuple):
    title: str
    remedy: str


_COPY = mark("Copy the table in it and paste it here.")
_EXPORT = mark("Export the table from it as CSV.")
_DOCUMENT = FileKind(mark("a Word or other text document"), _COPY)

OFFICE_MEMBERS = {
    "word/document.xml": _DOCUMENT,
    "ppt/presentation.xml": FileKind(mark("a PowerPoint presentation"), _COPY),
    "Index/Document.iwa": FileKind(mark("a Numbers or Pages document"), _EXPORT),
}
"""Zip archives, by a member that gives them away."""

_SIGNATURES = {
    rb"%PDF-\d": FileKind(mark("a PDF document"), _COPY),
    rb"\{\\rtf|\xd0\xcf\x11\xe0.{508}\xec\xa5|PK.{28}mimetype[\w/.]+opendocument\.text": _DOCUMENT,
    rb".{124}(\0\x02IM|\x02\0MI)": FileKind(
        mark("a MAT file of version 7.3"), mark("Save it again in MATLAB with the option -v7.")
    ),
    rb"RD[XAB][23]\n|X\n\0\0\0[\2\3]": FileKind(
        mark("an R data file"), mark("Save the table in R with write.csv.")
    ),
    rb"\x80[\2-\5][\x95c}\](]": FileKind(mark("a Python pickle"), _EXPORT),
    rb"\x89HDF\r\n": FileKind(mark("an HDF5 file"), _EXPORT),
    rb"SQLite format 3\0|\0\x01\0\0Standard (Jet|ACE)": FileKind(mark("a database"), _EXPORT),
    rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}": FileKind(mark("a SAS data file"), _EXPORT),
    rb".{4}ftyp(hei[cx]|mif1|avif)|GIF8[79]a": FileKind(
        mark("a HEIC, AVIF or GIF picture"), mark("Save it as JPEG or PNG.")
    ),
    rb"ARROW1\0|FEA1\0": FileKind(mark("a Feather file"), _EXPORT),
    rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|.{257}ustar[ \0]": FileKind(
        mark("an archive other than zip or gzip"), mark("Unpack it, then open the table.")
    ),
}


def refuse_other_files(name: str, start: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            raise other_file(name, kind)


def other_file(name: str, kind: FileKind) -> Refusal:
    return Refusal(
        tr(
            "“{name}” is {kind}, which cannot be opened. {remedy}",
            name=name,
            kind=tr(kind.title),
            remedy=tr(kind.remedy),
        )
    )
