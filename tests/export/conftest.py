import numpy as np
import pytest

from kmeans_gui import cluster

HOMEWORK = "x,y\n0,0\n3,8\n2,2\n1,1\n5,3\n4,8\n6,3\n5,4\n6,4\n7,5\n"
AWKWARD = """编号,=1+1,<b>x</b>,$a_$,"say ""hi"", 'you'",cluster
007,-1.5,0,=SUM(A1:A2),<r>a&b</r>,a
123456789012345678,-2,1,@cmd,"two
lines",a
003,,1,+x,北京,b
004,9,8,-x,<script>alert(1)</script>,b
005,10,9,-,$\\frac$,a
"""


@pytest.fixture
def homework_file(tmp_path):
    path = tmp_path / "homework.csv"
    path.write_text(HOMEWORK)
    return path


@pytest.fixture
def homework(homework_file):
    return cluster(homework_file, 3, "first")


@pytest.fixture
def awkward(tmp_path):
    """Names and cells that a spreadsheet, a browser, TeX or a shell would take for their own."""
    path = tmp_path / "it's <i>.csv"
    path.write_text(AWKWARD, encoding="utf-8")
    return cluster(path, 2, "first", columns=["=1+1", "<b>x</b>"]).named(("=2+2", "$b_$"))


@pytest.fixture
def mixed_file(tmp_path):
    rng = np.random.default_rng(0)
    lines = ["height,weight,grade,colour"]
    for row in range(24):
        height, weight = rng.normal((10 + 8 * (row % 3), 30 - 5 * (row % 3))).round(2)
        lines.append(f"{height},{weight},{row % 4},{['red', 'green', 'blue'][row % 3]}")
    path = tmp_path / "mixed.csv"
    path.write_text("\n".join(lines))
    return path


@pytest.fixture(scope="session")
def crowd():
    """Enough points to be drawn as an image: one group at the bottom left, one at the top right."""
    points = np.random.default_rng(0).normal(size=(6000, 2))
    points[1::2] += 12
    return cluster(points, 2, "first")
