"""How large a table may be."""

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

MOST_ROWS = 20_000_000
MOST_COLUMNS = 5_000
MOST_CELLS = 200_000_000
MOST_BYTES = 2 << 30
MOST_PIXELS = 80_000_000
MOST_PIXEL_ROWS = 4_200_000
"""A picture with more pixels is clustered by a sample of them."""


def check_shape(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise Refusal(
            tr("The table has more than {most:,} rows. Use a sample of them.", most=MOST_ROWS)
        )
    if columns > MOST_COLUMNS:
        raise Refusal(
            tr("The table has more than {most:,} columns. Use fewer of them.", most=MOST_COLUMNS)
        )
    if rows * columns > MOST_CELLS:
        raise Refusal(
            tr(
                "The table has more than {most:,} cells. Use fewer rows or columns.",
                most=MOST_CELLS,
            )
        )


def check_pixels(count: int) -> None:
    if count > MOST_PIXELS:
        raise too_many_pixels()


def too_many_pixels() -> Refusal:
    return Refusal(
        tr("The picture has more than {most:,} pixels. Make it smaller first.", most=MOST_PIXELS)
    )


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(
            tr(
                "The file holds more than {most} GB when unpacked. Use fewer rows or columns.",
                most=MOST_BYTES >> 30,
            )
        )
