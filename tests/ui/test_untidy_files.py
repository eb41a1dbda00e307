from pathlib import Path

from kmeans_gui.data.read_options import ReadOptions
from kmeans_gui.model.hints import data_hints
from kmeans_gui.ui.dialogs.import_dialog import ImportDialog

FILES = Path(__file__).parents[1] / "data" / "readers" / "files"


def press(user, title):
    remedies = [remedy for hint in data_hints(user.model) for remedy in hint.remedies]
    _, act = next(remedy for remedy in remedies if remedy[0] == title)
    act()
    user.settle()


def test_a_total_comes_back_by_its_button_and_goes_by_undo(user):
    user.open(FILES / "total-first.csv")
    press(user, "Keep as data")
    assert (user.model.table.rows, user.model.table.row_name(0)) == (7, "Total")
    user.trigger("undo")
    assert user.model.table.rows == 6


def test_a_doubtful_class_and_a_doubtful_total_have_buttons(user, write):
    user.open(write("small.csv", "n,a,b\nA,1,5\nB,2,7\nC,9,1\nD,8,2\nAlle,20,15\n"))
    press(user, "Exclude")
    assert user.model.projection.features.rows.tolist() == [0, 1, 2, 3]
    user.trigger("undo")
    user.open(FILES / "class-last-numeric.txt")
    press(user, "Make it the class")
    assert user.model.table.columns[2].role == "class"


def test_import_options_transpose_and_join_header_rows(user, write):
    path = write("wide.csv", "name,unit,A,B,C\nheight,tall,1,2,9\nwidth,wide,4,5,7\n")
    dialog = ImportDialog(user.model, user.window, path, ReadOptions())
    dialog.transpose.click()
    dialog.header_rows.setValue(2)
    user.settle()
    dialog.accept()
    user.settle()
    assert user.model.table.names == ["name unit", "height tall", "width wide"]
    assert user.model.table.rows == 3
