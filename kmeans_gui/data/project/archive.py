"""Typed values in a zip archive: JSON for their structure, and an NPY member for each array."""

import json
import math
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.lib import format as npy

from kmeans_gui.engine.frames import Detail

NUMBERS, CODES = np.dtype("<f8"), np.dtype("<i4")

_field_types = cache(get_type_hints)


class ArchiveWriter:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names: dict[int, str] = {}

    def array(self, name: str, array: np.ndarray, dtype: np.dtype | None = None) -> None:
        usual = NUMBERS if array.dtype.kind == "f" else CODES
        stored = np.ascontiguousarray(array, usual if dtype is None else dtype)
        with self._archive.open(name, "w") as member:
            npy.write_array(member, stored, (1, 0), allow_pickle=False)

    def json(self, name: str, value: object, indent: int | None = None) -> None:
        def plain(item: Any) -> object:
            return dict(item) if isinstance(item, Mapping) else item.tolist()

        text = json.dumps(value, indent=indent, default=plain)
        self._archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=1)

    def encoded(self, value: Any) -> Any:
        """JSON for a value. An array is written once, however often it occurs, and is named."""
        if is_dataclass(value):
            entry = {each.name: self.encoded(getattr(value, each.name)) for each in fields(value)}
            return {"type": value.stored_as, **entry} if isinstance(value, Detail) else entry
        if isinstance(value, tuple | list):
            return [self.encoded(item) for item in value]
        if isinstance(value, np.ndarray):
            if id(value) not in self._names:
                self._names[id(value)] = f"arrays/{len(self._names)}.npy"
                self.array(self._names[id(value)], value)
            return self._names[id(value)]
        return None if isinstance(value, float) and math.isnan(value) else value


class ArchiveReader:
    """Whatever is not of the kind asked for raises a ValueError, KeyError or TypeError."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._arrays: dict[str, np.ndarray] = {}

    def array(self, name: str, dtype: np.dtype) -> np.ndarray:
        with self._archive.open(name) as member:
            # The header says how much memory to take, so it must agree with the member's size.
            expect(npy.read_magic(member) == (1, 0))
            shape, by_columns, found = npy.read_array_header_1_0(member)
            size = self._archive.getinfo(name).file_size - member.tell()
            expect(found == dtype and not by_columns and size == math.prod(shape) * dtype.itemsize)
            member.seek(0)
            return npy.read_array(member, allow_pickle=False)

    def json(self, name: str) -> Any:
        return json.loads(self._archive.read(name))

    def decoded(self, kind: Any, value: Any) -> Any:
        """The value of an annotated type that `encoded` gave. A missing field takes its default."""
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            if value is None and type(None) in parts:
                return None
            for part in parts[:-1]:
                with suppress(ValueError, KeyError, TypeError):
                    return self.decoded(part, value)
            return self.decoded(parts[-1], value)
        if origin is tuple:
            kinds = parts[:1] * len(checked(list, value)) if parts[-1] is ... else parts
            return tuple(self.decoded(*pair) for pair in zip(kinds, value, strict=True))
        if origin is np.ndarray:
            return self._shared_array(checked(str, value), np.dtype(get_args(parts[1])[0]))
        if origin is Literal:
            return parts[parts.index(value)]
        if kind is Detail:
            kind = {each.stored_as: each for each in Detail.__subclasses__()}[value["type"]]
        if isinstance(kind, type) and is_dataclass(kind):
            types, given = _field_types(kind), checked(dict, value)
            names = [each.name for each in fields(kind) if each.name in given]
            return kind(**{name: self.decoded(types[name], given[name]) for name in names})
        if issubclass(kind, Enum):
            return kind(value)
        if kind is float:
            return math.nan if value is None else checked(float | int, value)
        return checked(kind, value)

    def _shared_array(self, name: str, dtype: np.dtype) -> np.ndarray:
        if name not in self._arrays:
            self._arrays[name] = self.array(name, dtype)
            self._arrays[name].setflags(write=False)
        expect(self._arrays[name].dtype == dtype)
        return self._arrays[name]


def checked(kind: Any, value: Any) -> Any:
    expect(isinstance(value, kind))
    return value


def expect(condition: object) -> None:
    if not condition:
        raise ValueError("the archive breaks its format")
