"""The compiled lane operations do what their NumPy forms say."""

import numpy as np

from kmeans_gui.engine.compiled import lanes
from kmeans_gui.engine.compiled.kernel import large_kernel


@large_kernel
def every_operation(values, out):
    a, b, c = lanes.load(values, 3), lanes.load(values, 19), lanes.load_one(values, 40)
    lanes.store(out, 0, lanes.add_square(a, b) - c * 2 + lanes.filled(7) * a)
    lanes.store(out, 16, lanes.if_less(a, b, c, lanes.if_equal(a, b, b, a + 1)))
    lanes.store(out, 32, lanes.roots(lanes.lesser(a, b)))
    bits = lanes.less_bits(a, b)
    return lanes.lowest(a), lanes.lane_sum(b), bits, lanes.first_bit(bits)


def test_compiled_lanes_equal_their_numpy_forms():
    for seed in range(20):
        values = np.random.default_rng(seed).integers(9, size=(6, 7)).astype(np.float32)
        compiled, plain = np.zeros((2, 48), np.float32)
        assert every_operation(values, compiled) == every_operation.source(values, plain)
        np.testing.assert_array_equal(compiled, plain)
