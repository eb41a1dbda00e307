import scipy.io


def test_a_mat_variable_is_chosen_in_import_options(user, tmp_path):
    scipy.io.savemat(tmp_path / "two.mat", {"X": [[1, 2], [3, 4], [5, 6]], "Y": [[7], [8]]})
    user.open(tmp_path / "two.mat")
    assert user.window.model.table.rows == 3
    user.trigger("import_options")
    user.settle()
    assert not user.dialog.separator.isEnabled()
    user.choose(user.dialog.sheet, "Y")
    user.confirm()
    assert [column.texts() for column in user.window.model.table.columns] == [["7", "8"]]
