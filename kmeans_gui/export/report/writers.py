"""Writing a document in the format of a suffix. Each writer's library loads on first use."""

from typing import BinaryIO

from kmeans_gui.export.report.blocks import Document
from kmeans_gui.progress import Progress


def write_document(document: Document, suffix: str, file: BinaryIO, progress: Progress) -> None:
    if suffix == ".pdf":
        from kmeans_gui.export.report.pdf import write_pdf as write
    elif suffix == ".docx":
        from kmeans_gui.export.report.word import write_word as write
    else:
        from kmeans_gui.export.report.html import write_html as write
    write(document, file, progress)
