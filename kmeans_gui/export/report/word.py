"""A document as a Word file, made of Word's own headings, tables and numbered captions."""

import io
import re
import zlib
from datetime import UTC, datetime
from typing import BinaryIO, assert_never

from docx.document import Document as WordDocument
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm
from docx.text.paragraph import Paragraph as WordParagraph

from kmeans_gui.export.figures.text_fitting import printable
from kmeans_gui.export.figures.write import write_png
from kmeans_gui.export.report.blocks import (
    Block,
    Code,
    Command,
    Document,
    Facts,
    Heading,
    NumberedCaption,
    PageBreak,
    Paragraph,
    Pictures,
)
from kmeans_gui.export.report.word_styles import BODY_WIDTH, element, styled_document
from kmeans_gui.export.report.word_tables import add_facts, add_table
from kmeans_gui.export.reproduce.shell import one_line
from kmeans_gui.progress import Progress, portion
from kmeans_gui.tables.display_table import DisplayTable

_LONGEST_PROPERTY = 255
_SIGN = re.compile(r"(?:(?<=[ (])|(?<=\de))-(?=\d)")
"""Word breaks a line after any hyphen, but not after a minus sign."""


def write_word(document: Document, file: BinaryIO, progress: Progress) -> None:
    word = styled_document()
    about = word.core_properties
    about.title, about.author = (
        printable(text)[:_LONGEST_PROPERTY] for text in (document.title, document.author)
    )
    about.comments = about.last_modified_by = ""
    about.created = about.modified = datetime.now(UTC)
    footer = word.sections[0].footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _add_field(footer, "PAGE", "1")
    for done, block in enumerate(document.blocks):
        progress(done / len(document.blocks))
        _add(word, block, portion(progress, done, len(document.blocks)))
    word.save(file)


def _add(word: WordDocument, block: Block, progress: Progress) -> None:
    match block:
        case Heading(text, level):
            word.add_heading(printable(text), level - 1)
        case Paragraph():
            _add_paragraph(word, block)
        case PageBreak():
            word.add_page_break()  # type: ignore[no-untyped-call]
        case Code(text):
            word.add_paragraph("\n".join(map(printable, text.split("\n"))), "Code")
        case Command(arguments):
            _add(word, Code(one_line(arguments)), progress)
        case NumberedCaption():
            _add_caption(word, block)
        case Facts(pairs):
            add_facts(word, pairs)
        case Pictures():
            _add_pictures(word, block, progress)
        case DisplayTable():
            add_table(word, block)
        case _:
            assert_never(block)


def _add_paragraph(word: WordDocument, block: Paragraph) -> None:
    """A label that it cites is a cross-reference, which follows when Word renumbers."""
    text, endings = _SIGN.sub("−", printable(block.text)), []
    for caption in reversed(block.cited):
        text, _, after = text.rpartition(caption.label)
        endings.append((caption, after))
    paragraph = word.add_paragraph(text, "Note" if block.aside else "Body Text")
    for caption, after in reversed(endings):
        _add_field(paragraph, f"REF _Ref{_bookmark_id(caption)} \\h", caption.label)
        paragraph.add_run(after)


def _bookmark_id(caption: NumberedCaption) -> str:
    return str(zlib.crc32(caption.label.encode()) % 10**9)


def _add_caption(word: WordDocument, caption: NumberedCaption) -> None:
    """Its number is a field, as Insert Caption makes it, so Word can renumber and list it."""
    before, _, after = caption.wording.partition("{number}")
    paragraph, bookmark = word.add_paragraph(style="Caption"), _bookmark_id(caption)
    start = element("bookmarkStart", id=bookmark, name=f"_Ref{bookmark}")
    paragraph.add_run(before).element.addprevious(start)
    paragraph.paragraph_format.keep_with_next = caption.leads
    _add_field(paragraph, f"SEQ {before.strip()} \\* ARABIC", str(caption.number))
    title = paragraph.add_run(f"{after}\u2002{printable(caption.text)}")
    title.element.addprevious(element("bookmarkEnd", id=bookmark))


def _add_field(paragraph: WordParagraph, instruction: str, value: str) -> None:
    run, field = paragraph.add_run(value).element, element("fldSimple", instr=instruction)
    run.addprevious(field)
    field.append(run)


def _add_pictures(word: WordDocument, pictures: Pictures, progress: Progress) -> None:
    paragraph = word.add_paragraph(style="Figure")
    for done, picture in enumerate(pictures.row):
        image, own = io.BytesIO(), portion(progress, done, len(pictures.row))
        write_png(picture.charts, image, picture.style, own)
        # A hair less than the text's width, or rounding could wrap a pair on to two lines.
        shape = paragraph.add_run().add_picture(image, Cm(0.995 * BODY_WIDTH * picture.share))
        shape._inline.docPr.set("descr", printable(picture.description))
        # LibreOffice puts a margin around a picture that states none.
        shape._inline.attrib.update({f"dist{side}": "0" for side in "TBLR"})
