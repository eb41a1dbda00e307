import numpy as np
import pytest

from kmeans_gui.data.features.matrix import BadCell, build_features
from kmeans_gui.data.readers.reader_registry import table_from
from kmeans_gui.data.readers.typed.clipboard import parse_pasted
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.data.samples.generator import SHAPES, generate
from kmeans_gui.data.table.column_lookup import select_columns
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.errors import Refusal

GAPPY = parse_pasted("a,b\n0,0\n1,\n0,2\n9,0\n9,2\n")
MIXED = parse_pasted("size,colour,legs\n1,red,4\n3,,2\n5,red,4\n")


def test_a_row_with_a_gap_is_left_out_and_said_so():
    features = build_features(GAPPY, "numbers")
    assert (features.rows.tolist(), features.left_out, features.table.rows) == ([0, 2, 3, 4], 1, 5)
    assert features.notes() == ["One row has a gap in a feature and is left out."]


def test_gaps_are_filled_with_the_mean_on_request():
    features = build_features(GAPPY, "numbers", fill_gaps=True)
    assert (features.points[1].tolist(), features.left_out) == ([1, 1], 0)
    assert "filled" in features.notes()[0]


def test_gaps_in_unused_columns_cost_no_rows():
    assert build_features(select_columns(GAPPY, ["A"]), "numbers").left_out == 0


@pytest.mark.parametrize(("scale", "scaled"), [("zscore", [-1, 0, 1]), ("minmax", [0, 0.5, 1])])
def test_scaling_goes_both_ways_and_a_constant_column_is_harmless(scale, scaled):
    data = [[1, 0.1], [3, 0.1], [5, 0.1]]
    features = build_features(table_from(data), "numbers", scale)
    assert features.points.T.tolist() == [scaled, [0, 0, 0]]
    assert features.points.flags.c_contiguous
    assert features.to_units(features.points).tolist() == data
    assert features.from_units(data).tolist() == features.points.tolist()
    assert "x2" in features.notes()[0]


def test_each_method_takes_its_own_columns():
    assert build_features(MIXED, "numbers").names == ["size", "legs"]
    assert "colour" in build_features(MIXED, "numbers").notes()[0]
    assert build_features(MIXED, "mixed").categorical.tolist() == [False, True, False]
    categories = build_features(MIXED, "categories", "zscore")
    assert categories.points.tolist() == [[0, 0, 0], [1, 1, 1], [2, 0, 0]]
    assert categories.encode([[5.0, "", "2"]]).tolist() == [[2, 1, 1]]


def test_centres_are_typed_and_shown_in_the_units_of_the_data():
    features = build_features(MIXED, "mixed", "minmax")
    assert features.encode([[2, "red", 2]]).tolist() == [[0.25, 0, 0]]
    assert features.decode([[0.25, 0, 0]]) == [[2, "red", 2]]


@pytest.mark.parametrize(
    ("row", "cause"),
    [([1, "red"], "one value for each"), ([1, "teal", 2], "teal"), ([np.inf, "red", 2], "finite")],
)
def test_wrong_centres_are_refused(row, cause):
    with pytest.raises(Refusal, match=cause):
        build_features(MIXED, "mixed").encode([row])


def test_new_rows_get_the_same_scaling_and_codes():
    features = build_features(MIXED, "mixed", "minmax")
    by_name = features.apply_to(parse_pasted("LEGS,Colour,size\n3,red,9\n2,teal,1\n"))
    assert by_name.points.tolist() == [[2, 0, 0.5], [0, -1, 0]]
    by_place = features.apply_to(parse_pasted("9,red,3\n1,teal,2\n"))
    assert by_place.points.tolist() == by_name.points.tolist()
    with pytest.raises(Refusal, match="size, colour, legs"):
        features.apply_to(GAPPY)


def test_a_dominant_column_is_named_but_not_in_a_drawing():
    wine = EXAMPLES["wine"].load().table
    assert build_features(wine, "numbers").dominant() == "proline"
    assert build_features(wine, "numbers", "zscore").dominant() is None
    assert build_features(EXAMPLES["iris"].load().table, "numbers").dominant() is None
    drawing = parse_pasted("(0,0) (1,1) (0,1) (90,0) (91,1) (90,1)")
    assert build_features(drawing, "numbers").dominant() is None


def test_no_rows_give_no_points():
    features = build_features(Table.blank(), "numbers", "zscore", fill_gaps=True)
    assert (features.points.shape, features.notes(), features.dominant()) == ((0, 2), [], None)


def test_categories_alone_point_to_k_modes():
    with pytest.raises(Refusal, match="k-modes"):
        build_features(select_columns(MIXED, [2]), "numbers")


@pytest.mark.parametrize("value", [np.inf, -np.inf, 1e200])
def test_an_infinity_is_refused_with_its_place(value):
    with pytest.raises(BadCell, match="Row 2 of column “x2”") as refusal:
        build_features(table_from([[1, np.nan], [2, value]]), "numbers")
    assert (refusal.value.row, refusal.value.column) == (1, 1)


def test_columns_are_selected_in_the_order_asked():
    assert build_features(select_columns(MIXED, ["3", "Size"]), "mixed").names == ["legs", "size"]
    with pytest.raises(Refusal, match="size, colour, legs"):
        select_columns(MIXED, ["4"])


@pytest.mark.parametrize(
    ("key", "shape"),
    [
        *[("homework", (10, 2)), ("lab", (8, 2)), ("corners", (12, 2))],
        *[("iris", (150, 4)), ("wine", (178, 13)), ("penguins", (342, 4))],
    ],
)
def test_examples_are_ready_to_cluster(key, shape):
    project = EXAMPLES[key].load()
    assert build_features(project.table, "numbers").points.shape == shape
    assert bool(project.table.with_role(Role.CLASS)) == (EXAMPLES[key].group == "real")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("count", "clusters", "dimensions"), [(300, 4, 2), (1, 3, 1), (9, 9, 5)])
def test_generated_tables_have_the_size_asked_and_follow_the_seed(
    cells, shape, count, clusters, dimensions
):
    table = generate(shape, count, clusters, dimensions=dimensions)
    points = build_features(table, "numbers").points
    assert points.shape == (count, dimensions)
    assert (points == points.round(3)).all()
    assert cells(table) == cells(generate(shape, count, clusters, dimensions=dimensions))
    assert cells(table) != cells(generate(shape, count, clusters, dimensions=dimensions, seed=1))
    if shape != "uniform":
        classes = set(table.columns[-1].texts()) - {"outlier"}
        assert len(classes) == min(count, clusters)


@pytest.mark.parametrize("seed", range(10))
def test_blobs_lie_apart(seed):
    table = generate("blobs", 600, 6, seed=seed)
    points, (truth, _) = build_features(table, "numbers").points, table.columns[-1].categories()
    centres = np.array([points[truth == blob].mean(axis=0) for blob in range(6)])
    nearest = np.linalg.norm(points[:, None] - centres, axis=2).argmin(axis=1)
    assert (nearest == truth).mean() > 0.98
