"""How a table or a format appears in the window's Export menu."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class MenuEntry:
    name: str
    """The action is called `export_` and this."""
    text: str
    group: Literal["report", "picture", "workbook", "table", "data"]
    """Its place in the menu. An entry in "report" opens the report's dialog first."""
    ending: str = ""
    """Added to the data's name, to suggest the file's."""
    keys: str = ""
    pictures_only: bool = False
