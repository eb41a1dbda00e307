import json

import numpy as np
import pytest

from kmeans_gui.data.features.matrix import build_features
from kmeans_gui.data.readers.reader_registry import read_table
from kmeans_gui.data.table.table import Role


@pytest.mark.parametrize(
    ("file", "rows", "shape", "first_point", "first_name", "first_class"),
    [
        ("classic/iris.csv", 150, (150, 4), [5.1, 3.5, 1.4, 0.2], "", "setosa"),
        ("classic/ruspini.csv", 75, (75, 2), [4, 53], "", None),
        ("classic/USArrests.csv", 50, (50, 4), [13.2, 236, 58, 21.2], "Alabama", None),
        ("classic/faithful.csv", 272, (272, 2), [3.6, 79], "", None),
        ("classic/penguins.csv", 344, (342, 5), [39.1, 18.7, 181, 3750, 2007], "", "Adelie"),
        ("classic/soybean-small.csv", 47, (47, 35), [4, 0, 2, 1], "", "D1"),
        ("classic/testSet.txt", 80, (80, 2), [1.658985, 4.285136], "", None),
        ("classic/watermelon4.txt", 30, (30, 2), [0.697, 0.46], "", None),
        ("real/gbk_football.csv", 20, (20, 3), [73, 40, 7], "中国", None),
        ("real/space_decimal_comma.txt", 19, (19, 2), [2.654, 859], "", None),
        ("real/semicolon_ids_years.csv", 228, (228, 2), [15.32, 2019], "", None),
        ("real/聚类.xls", 39, (39, 18), [62.6, 104.8, 10.6], "奥地利", None),
    ],
)
def test_tables(public_data, file, rows, shape, first_point, first_name, first_class):
    table = read_table(public_data / file)
    points = build_features(table, "numbers").points
    assert (table.rows, points.shape, table.row_name(0)) == (rows, shape, first_name)
    assert points[0, : len(first_point)].tolist() == first_point
    classes = [table.columns[index].text(0) for index in table.with_role(Role.CLASS)]
    assert classes == ([first_class] if first_class else [])


@pytest.mark.parametrize("suffix", [".data.gz", "-gt.txt"])
@pytest.mark.parametrize("name", ["a1", "a3", "birch1", "s1", "s2", "s4", "unbalance"])
def test_benchmark_sets(public_data, name, suffix):
    path = public_data / "benchmark" / (name + suffix)
    points = build_features(read_table(path), "numbers").points
    np.testing.assert_array_equal(points, np.loadtxt(path))


def test_csv_spectrum(public_data, cells):
    paths = sorted((public_data / "csv-spectrum" / "csvs").iterdir())
    assert len(paths) >= 8
    for path in paths:
        table = read_table(path)
        expected = json.loads((path.parents[1] / "json" / f"{path.stem}.json").read_bytes())
        assert [dict(zip(table.names, row, strict=True)) for row in cells(table)] == expected
