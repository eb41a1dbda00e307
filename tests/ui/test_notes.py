import json

import pytest

from kmeans_gui import cluster, sweep
from kmeans_gui.cli import main
from kmeans_gui.ui.panels.data_panel import NotesPanel

TABLE = """A title
age,pay,year
31,900,2001
22,100,2005
35,500,2003
27,700,2009
,300,2002
41,0,2004
"""


@pytest.mark.parametrize("options", [{}, {"method": "kmedoids", "distance": "gower"}])
def test_every_interface_gives_the_same_notes(options, user, write, capsys):
    path = write("pay.csv", TABLE)
    notes = cluster(path, 2, **options).notes
    assert all(word in str(notes) for word in ("skipped: 1", "years", "left out"))
    assert ("dominates" in str(notes)) == (not options)
    assert sweep(path, 2, **options).notes == notes

    flags = [f"--{name}={value}" for name, value in options.items()]
    for verb in (["run", str(path), "-k", "2"], ["sweep", str(path), "--k", "1..2"]):
        main([*verb, *flags, "--json"])
        assert json.loads(capsys.readouterr().out)["notes"] == notes
        main([*verb, *flags])
        assert "\n".join(notes) in capsys.readouterr().out

    user.open(path)
    for name, value in options.items():
        user.model.configure(**{name: value})
        user.settle()
    panel = user.window.findChild(NotesPanel)
    listed = [line.removeprefix("• ") for line in panel.notes.text().splitlines()]
    boxed = [box.notice.text for box in panel.boxes]
    advice = [line.notice.text for line in user.tab("data").advice.lines]
    assert advice + listed == notes and boxed == advice[:1]
