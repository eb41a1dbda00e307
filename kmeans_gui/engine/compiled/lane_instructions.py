"""Teaches Numba the operations of `lanes.py`, as LLVM's portable vector instructions."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import lower_builtin, models, register_model, type_callable

from kmeans_gui.engine.compiled import lanes

_VECTOR = ir.VectorType(ir.FloatType(), lanes.LANES)
_INDEX, _INTEGER = ir.IntType(32), ir.IntType(64)

_LanesType = type("LanesType", (types.Type,), {"__module__": __name__})
_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
_FLOAT32S = types.Array(types.float32, 1, "C")


def _define(function: Any, result: Any, parameters: list[Any], emit: Callable[..., Any]) -> None:
    """`emit(builder, *arguments)` gets an array as a pointer, and a number in the type declared."""

    def accepts(declared: Any, given: Any) -> bool:
        if declared is _FLOAT32S:
            is_array = isinstance(given, types.Array)
            return is_array and (given.dtype, given.layout) == (types.float32, "C")
        return isinstance(given, _LanesType if declared is _LANES else types.Number)

    def result_type(a: Any, b: Any = None, c: Any = None, d: Any = None) -> Any:
        given = [kind for kind in (a, b, c, d) if kind is not None]
        fits = len(given) == len(parameters) and all(map(accepts, parameters, given))
        return result if fits else None

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(given)(context, builder, value).data
            if declared is _FLOAT32S
            else context.cast(builder, value, given, declared)
            for declared, given, value in zip(parameters, signature.args, arguments, strict=True)
        ]
        value = emit(builder, *values)
        return context.get_dummy_value() if result is types.none else value

    type_callable(function)(lambda _context: result_type)
    kinds = {_FLOAT32S: types.Array, _LANES: _LanesType}
    lower_builtin(function, *(kinds.get(each, types.Number) for each in parameters))(lower)


def _call(name: str, builder: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(arguments[0].type, [argument.type for argument in arguments])
    return builder.call(get_or_insert_function(builder.module, kind, name), arguments)


def _shuffle(builder: Any, vector: Any, places: Any) -> Any:
    order = ir.Constant(ir.VectorType(_INDEX, len(places)), list(places))
    return builder.shuffle_vector(vector, vector, order)


def _filled(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.Constant(_VECTOR, ir.Undefined), value, _INDEX(0))
    return _shuffle(builder, first, [0] * lanes.LANES)


def _address(builder: Any, values: Any, place: Any) -> Any:
    return builder.bitcast(builder.gep(values, [place]), _VECTOR.as_pointer())


def _load(builder: Any, values: Any, place: Any) -> Any:
    return builder.load(_address(builder, values, place), align=4)


def _load_one(builder: Any, values: Any, place: Any) -> Any:
    return _filled(builder, builder.load(builder.gep(values, [place])))


def _store(builder: Any, values: Any, place: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, values, place), align=4)


def _add_square(builder: Any, total: Any, vector: Any) -> Any:
    return _call(f"llvm.fmuladd.v{lanes.LANES}f32", builder, vector, vector, total)


def _choose(test: str, builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    return builder.select(builder.fcmp_ordered(test, a, b), then, otherwise)


def _lesser(builder: Any, a: Any, b: Any) -> Any:
    return _choose("<", builder, a, b, a, b)


def _fold(combine: Callable[..., Any], builder: Any, vector: Any) -> Any:
    while (half := vector.type.count // 2) > 0:
        low, high = (_shuffle(builder, vector, range(at, at + half)) for at in (0, half))
        vector = combine(builder, low, high)
    return builder.extract_element(vector, _INDEX(0))


def _less_bits(builder: Any, a: Any, b: Any) -> Any:
    bits = builder.bitcast(builder.fcmp_ordered("<", a, b), ir.IntType(lanes.LANES))
    return builder.zext(bits, _INTEGER)


def _with_number(emit: Callable[..., Any], builder: Any, vector: Any, number: Any) -> Any:
    return emit(builder, vector, _filled(builder, number))


_define(lanes.load, _LANES, [_FLOAT32S, types.int64], _load)
_define(lanes.load_one, _LANES, [_FLOAT32S, types.int64], _load_one)
_define(lanes.store, types.none, [_FLOAT32S, types.int64, _LANES], _store)
_define(lanes.filled, _LANES, [types.float32], _filled)
_define(lanes.add_square, _LANES, [_LANES] * 2, _add_square)
_define(lanes.if_less, _LANES, [_LANES] * 4, partial(_choose, "<"))
_define(lanes.if_equal, _LANES, [_LANES] * 4, partial(_choose, "=="))
_define(lanes.lesser, _LANES, [_LANES] * 2, _lesser)
_define(lanes.roots, _LANES, [_LANES], partial(_call, f"llvm.sqrt.v{lanes.LANES}f32"))
_define(lanes.lowest, types.float32, [_LANES], partial(_fold, _lesser))
_define(lanes.lane_sum, types.float32, [_LANES], partial(_fold, ir.IRBuilder.fadd))
_define(lanes.less_bits, types.int64, [_LANES] * 2, _less_bits)
_define(lanes.first_bit, types.int64, [types.int64], lambda b, bits: b.cttz(bits, ir.IntType(1)(0)))
for _operator, _emit in (
    (operator.add, ir.IRBuilder.fadd),
    (operator.sub, ir.IRBuilder.fsub),
    (operator.mul, ir.IRBuilder.fmul),
):
    _define(_operator, _LANES, [_LANES] * 2, _emit)
    _define(_operator, _LANES, [_LANES, types.float32], partial(_with_number, _emit))
