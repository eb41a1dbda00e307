"""The Working against the values of textbook exercises."""

import zipfile
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from kmeans_gui import Run, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.data.readers.typed.clipboard import parse_pasted
from kmeans_gui.data.table.table import Role
from kmeans_gui.explain.working_topics import reported_working, topics, write_out
from tests.printed_exercises import HAN, JOHNSON, LI_HANG, TAN

LAROSE = [(1, 3), (3, 3), (4, 3), (5, 3), (1, 2), (4, 2), (1, 1), (2, 1)]
EIGHT = [(3, 4), (4, 4), (3, 3), (4, 3), (0, 2), (1, 2), (0, 1), (1, 1)]
CLOUD = np.random.default_rng(3).integers(1, 30, (14, 2))
VARIANTS = [
    {},
    {"distance": "manhattan"},
    {"update": "sequential"},
    {"scale": "minmax"},
    *({"method": name} for name in ("fuzzy", "bisecting", "kmedians", "kmedoids", "spherical")),
    {"method": "kmodes"},
]


def ends(lines, head):
    """The number that ends each line that begins so."""
    return [float(line.rpartition(" = ")[2]) for line in lines if line.startswith(head)]


def near(values):
    return approx(values, abs=2e-6)


def test_han_and_kamber():
    run = Run(parse_pasted(HAN), start_rows="A1, B1, C1")
    run.step()
    table, lines = write_out(run.result, "terms")
    assert table.whole().text(3, 0) == "B1"
    used, updated = lines.index("To the centres used:"), lines.index("After the update:")
    assert ends(lines[used:updated], "J = ") == [67] and ends(lines[updated:], "J = ") == [37]
    _, lines = write_out(run.finish(), "terms")
    assert {"C1 = {A1, B1, C2}", "C2 = {A3, B2, B3}", "C3 = {A2, C1}"} <= set(lines)
    assert ends(lines, "SSE(") == near([20 / 3, 8 / 3, 5])


def test_li_hang():
    assert "C1 = {x1, x5}" in write_out(cluster(parse_pasted(LI_HANG), 2, "first"), "terms")[1]


def test_repeated_names_keep_their_row_numbers():
    table = parse_pasted("name,x\nAnn,1\nAnn,2\nBo,9\nCy,8")
    names, values = table.columns
    result = cluster(replace(table, columns=(replace(names, role=Role.NAME), values)), 2, [1, 9])
    assert "C1 = {1 (Ann), 2 (Ann)}" in write_out(result, "terms")[1]


def test_zhou_zhihua(public_data):
    run = Run(public_data / "classic" / "watermelon4.txt", start_rows="x6, x12, x27")
    run.step()
    table, lines = write_out(run.result, "roots")
    found = [c.numbers[0] for c in table.whole().columns if c.name.startswith("d to")]
    assert found == near([0.369005, 0.505606, 0.165436]) and "C2 = {x11, x12, x16}" in lines


def test_tan():
    _, lines = write_out(cluster(parse_pasted(TAN), 2, [18, 45]), "terms")
    assert ends(lines, "SSE(") == [360, 18]
    assert any(line.endswith("378 + 1041.428571 = 1419.428571") for line in lines)


def test_larose():
    end = cluster(LAROSE, 2, [(1, 1), (2, 1)])
    _, _, within, plain, ratio, squared, _ = write_out(end, "variation")[0].columns
    assert within.numbers[::2] == approx([36, 7.88, 6.25], abs=0.005)
    assert plain.numbers[::2] == near([1, 2.630589, 2.926175])
    assert ratio.numbers[0] == near(1 / 36) and squared.numbers[-1] == near(end.b)
    assert ends(write_out(end, "terms")[1], "BCV") == near([2.926175 / 6.25] * 2)
    assert ends(write_out(end, "davies_bouldin")[1], "DB") == near([0.558843])


def test_the_silhouette_by_hand():
    _, lines = write_out(cluster([1, 2, 4, 5], 2, [1, 5]), "silhouette", "1 2 3 4")
    assert ends(lines, "s = ") == near([5 / 7, 3 / 5, 3 / 5, 5 / 7])
    assert "To cluster 2: (3 + 4)/2 = 3.5" in lines


def test_the_silhouette_from_a_matrix():
    matrix = [[0, 0.1, 0.65, 0.55], [0.1, 0, 0.7, 0.6], [0.65, 0.7, 0, 0.3], [0.55, 0.6, 0.3, 0]]
    run = Run(matrix, method="kmedoids", distance="matrix", start_labels=[1, 1, 2, 2])
    _, lines = write_out(run.result, "silhouette", "1, 2, 3, 4")
    assert ends(lines, "a = ") == near([0.1, 0.1, 0.3, 0.3])
    assert ends(lines, "b = ") == near([0.6, 0.65, 0.675, 0.575])


def test_k_means_plus_plus_by_hand():
    result = Run(EIGHT, 2, "first").result
    _, squares, shares = write_out(result, "plus_plus", "6")[0].whole().columns
    assert squares.numbers.tolist() == [8, 13, 5, 10, 1, 0, 2, 1]
    assert shares.numbers == near([0.2, 0.325, 0.125, 0.25, 0.025, 0, 0.05, 0.025])
    assert "did not start by k-means++" in write_out(result, "plus_plus")[1][0]
    assert "names no row" in write_out(result, "plus_plus", "9")[1][0]


@pytest.mark.parametrize("seed", range(4))
def test_the_draws_written_are_those_of_the_run(seed):
    result = Run(EIGHT, 3, seed=seed).result
    _, lines = write_out(result, "plus_plus")
    rows = [int(line.partition("= x")[2]) - 1 for line in lines if line[0] == "c"]
    assert np.array_equal(np.array(EIGHT)[rows], result.centres)
    last = next(line for line in reversed(lines) if line.startswith("Drawn"))
    assert f"x{rows[-1] + 1} ({result.J:g})" in last


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_every_method_agrees_with_its_own_scores(options):
    run = Run(CLOUD, 3, None if options.get("method") == "bisecting" else "kmeans++", **options)
    for index in range(5):
        for topic in topics(run.result):
            assert write_out(run.at(index), topic)[1]
    end = run.finish()
    _, lines = write_out(end, "silhouette", " ".join(map(str, range(1, 15))))
    found = end.scores.silhouettes().values[end.sizes[end.point_labels] > 1]
    assert ends(lines, "s = ") == near(found)
    _, lines = write_out(end, "terms")
    shares = ends(lines, ("SSE(", "J(C"))
    assert sum(shares) == near(end.J) if end.memberships is None else not shares
    assert (write_out(end, "plus_plus")[0] is None) == (options.get("method") == "bisecting")


def test_a_pass_row_by_row_has_no_one_set_of_centres_used():
    end = cluster(parse_pasted(JOHNSON), start_labels="{A,B} {C,D}", update="sequential")
    assert "To the centres used:" not in write_out(end, "terms")[1]


def test_a_report_begins_with_the_draws_and_ends_with_the_variation():
    first, *_, last = reported_working(cluster(EIGHT, 2, "kmeans++"))
    assert (first.heading, last.heading) == ("k-means++", "BCV and WCV")


def test_plain_distances_reach_reports(tmp_path):
    data, page, word = tmp_path / "d.csv", tmp_path / "r.html", tmp_path / "r.docx"
    data.write_text("x,y\n0,0\n-3,-4\n-9,-9\n-9,-8\n")
    options = ["-k", "2", "--init", "first", "--sections", "working", "--plain-distances"]
    assert main(["run", str(data), *options, "--out", str(page)]) == 0
    assert "d to c1" in page.read_text("utf-8") and "d² to" not in page.read_text("utf-8")
    save(cluster(data, 2, "first"), word, sections=["working"], plain_distances=True)
    text = zipfile.ZipFile(word).read("word/document.xml").decode()
    assert "d to c1" in text and "c2 = ((−3 − 9 − 9)/3" in text
