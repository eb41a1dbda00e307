"""The page and the styles of the Word report. Editing a style in Word restyles all of it."""

import docx
from docx.document import Document as WordDocument
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Cm, Pt, RGBColor

from kmeans_gui.i18n.messages import current_language

BODY_WIDTH = 16.0
"""In centimetres."""
TABLE_SIZE = 9.0
"""Of the text in tables, in points."""

_CELL_MARGIN = 70
"""In twentieths of a point."""
_LATIN, _MONOSPACED = "Times New Roman", "Consolas"
_SIMPLIFIED, _TRADITIONAL = (
    ("zh-CN", "SimSun", "SimHei"),
    ("zh-TW", "PMingLiU", "Microsoft JhengHei"),
)
"""The East Asian language, with its fonts for text and for headings."""
_LEFT, _CENTRE, _RIGHT = (
    WD_ALIGN_PARAGRAPH.LEFT,
    WD_ALIGN_PARAGRAPH.CENTER,
    WD_ALIGN_PARAGRAPH.RIGHT,
)
# The size, whether it is a heading, the space before and after, and the alignment.
_STYLES = {
    "Normal": (11, False, 0, 0, _LEFT),
    "Body Text": (11, False, 3, 6, _LEFT),
    "Title": (18, True, 0, 10, _LEFT),
    "Heading 1": (14, True, 18, 6, _LEFT),
    "Heading 2": (12, True, 12, 4, _LEFT),
    "Caption": (10, True, 10, 5, _CENTRE),
    "Figure": (11, False, 8, 0, _CENTRE),
    "Note": (9, False, 3, 6, _LEFT),
    "Code": (9, False, 4, 4, _LEFT),
    "Table Text": (TABLE_SIZE, False, 1.5, 1.5, _LEFT),
    "Table Number": (TABLE_SIZE, False, 1.5, 1.5, _RIGHT),
}


def styled_document() -> WordDocument:
    word = docx.Document()
    page = word.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm((21 - BODY_WIDTH) / 2)
    page.top_margin = page.bottom_margin = Cm(2.5)
    for name, (size, heading, before, after, alignment) in _STYLES.items():
        if name not in word.styles:
            word.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = word.styles["Normal"]
        style = word.styles[name]
        # The template's own colours, rules and theme fonts would otherwise show through.
        for own in style.element.xpath("w:rPr | w:pPr/w:pBdr"):
            own.getparent().remove(own)
        style.font.size, style.font.bold, style.font.color.rgb = (
            Pt(size),
            heading,
            RGBColor(0, 0, 0),
        )
        _set_fonts(style.element.rPr, _MONOSPACED if name == "Code" else _LATIN, heading)
        layout = style.paragraph_format
        layout.space_before, layout.space_after = Pt(before), Pt(after)
        layout.alignment, layout.line_spacing = alignment, 1.2 if name == "Body Text" else 1.0
    word.styles["Figure"].paragraph_format.keep_with_next = True
    _add_table_style(word)
    # Without this, Word opens the file in compatibility mode.
    for setting in word.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    return word


def element(tag: str, *children: BaseOxmlElement, **attributes: object) -> BaseOxmlElement:
    """A WordprocessingML element, for what python-docx has no call for."""
    made = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(v) for name, v in attributes.items()})
    made.extend(children)
    return made


def rule(side: str, eighths: int) -> BaseOxmlElement:
    """A border so many eighths of a point thick."""
    return element(side, val="single", sz=eighths, space=0, color="000000")


def _set_fonts(properties: BaseOxmlElement, latin: str, heading: bool) -> None:
    language, text, headings = _TRADITIONAL if current_language() == "zh_TW" else _SIMPLIFIED
    east_asian = headings if heading else text
    properties.insert(0, element("rFonts", ascii=latin, hAnsi=latin, eastAsia=east_asian, cs=latin))
    properties.append(element("lang", val="en-GB", eastAsia=language))


def _add_table_style(word: WordDocument) -> None:
    """Rules above, below and under the header, and no others, as journals and theses ask."""
    style = word.styles.add_style("Three Line Table", WD_STYLE_TYPE.TABLE)
    style.base_style = word.styles["Normal Table"]
    borders = element("tblBorders", rule("top", 10), rule("bottom", 10))
    margins = (element(side, w=_CELL_MARGIN, type="dxa") for side in ("left", "right"))
    style.element.append(element("tblPr", borders, element("tblCellMar", *margins)))
    header = element("tcPr", element("tcBorders", rule("bottom", 6)))
    style.element.append(element("tblStylePr", header, type="firstRow"))
