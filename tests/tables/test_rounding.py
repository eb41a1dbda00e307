import pytest

from kmeans_gui.export.tabular.markup import as_html, as_tsv
from kmeans_gui.i18n.formatting import choose_decimals, number, up_to
from kmeans_gui.tables.display_table import Digits, DisplayTable, numbers, words


def shown(values, digits=Digits.BY_COLUMN, how="text"):
    table = DisplayTable("", (numbers("a", values),), brief=True, digits={0: digits})
    return [getattr(table, how)(row, 0) for row in range(len(values))]


@pytest.mark.parametrize(
    ("values", "digits", "texts"),
    [
        ([13.9375, 3.6, 76], Digits.BY_COLUMN, ["13.94", "3.60", "76.00"]),
        ([44448.455, 1234567.8], Digits.BY_COLUMN, ["44,448", "1,234,568"]),
        ([50000, 3.21, 4.56], Digits.BY_COLUMN, ["50,000.00", "3.21", "4.56"]),
        ([1.4119, -1e-17, None], Digits.BY_COLUMN, ["1.412", "0.000", ""]),
        ([1200, 3], Digits.BY_COLUMN, ["1,200", "3"]),
        ([1.5e-20, 0], Digits.BY_COLUMN, ["1.500e-20", "0"]),
        ([9.99996, 0.0123456, float("inf")], Digits.BY_CELL, ["10.00", "0.01235", "∞"]),
        ([0.693164, 0.001, 0.00099, 0], Digits.P, ["0.693", "0.001", "< 0.001", "< 0.001"]),
    ],
)
def test_results_show_about_four_digits(values, digits, texts):
    assert shown(values, digits) == texts


def test_cells_rounded_one_by_one_are_padded_to_the_point():
    assert shown([139.6, 8.316, 196], Digits.BY_CELL, "aligned") == [
        "139.6\u2007\u2007",
        "8.316",
        "196\u2008\u2007\u2007\u2007",
    ]


def test_one_choice_overrides_results_and_working_but_not_files_or_settings():
    choose_decimals(1)
    assert shown([13.9375, 76]) == ["13.9", "76.0"] and shown([8, 13]) == ["8", "13"]
    assert (number(29.266667), number(3), up_to(1e-4)) == ("29.3", "3", "0.0001")
    assert shown([0.04], Digits.P) == ["0.040"]
    assert as_tsv(DisplayTable("", (numbers("a", [13.9375]),), brief=True)) == "a\n13.9375\n"


def test_html_is_rounded_as_shown_and_keeps_text_as_text():
    columns = words("<b>", ["=1+1", "1/2"]), numbers("n", [1234.5678, 2])
    html = as_html(DisplayTable("", columns, brief=True))
    assert "<b>" not in html and ">&lt;b&gt;</th>" in html
    assert 'x:num="1234.5678" sdval="1234.5678" sdnum="1033;0;#,##0">1,235</td>' in html
    assert all(f'\\@\'" sdnum="1033;0;@">{text}</td>' in html for text in ("=1+1", "1/2"))
