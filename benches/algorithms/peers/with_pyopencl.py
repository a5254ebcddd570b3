"""Times pyopencl for the benchmark, whose src/peer.rs has the protocol."""

import sys
import time

import numpy as np
import pyopencl as cl
import pyopencl.array
from pyopencl.algorithm import RadixSort, copy_if
from pyopencl.clrandom import PhiloxGenerator
from pyopencl.elementwise import ElementwiseKernel
from pyopencl.scan import InclusiveScanKernel
from pyopencl.tools import ImmediateAllocator, MemoryPool

devices = (d for p in cl.get_platforms() if p.name.strip() == sys.argv[1] for d in p.get_devices())
context = cl.Context([next(d for d in devices if d.name.strip() == sys.argv[2])])
queue = cl.CommandQueue(context)
pool = MemoryPool(ImmediateAllocator(queue))

add_scaled = ElementwiseKernel(context, "float* y, const float* x, float a", "y[i] = y[i] + a * x[i]")
running_sum = InclusiveScanKernel(context, np.uint32, "a + b", neutral="0")
sort_keys = RadixSort(context, "uint* keys", "keys[i]", ["keys"])
sort_pairs = RadixSort(context, "uint* keys, uint* values", "keys[i]", ["keys", "values"])
generator = PhiloxGenerator(context)


def upload(array):
    return cl.array.to_device(queue, array, allocator=pool)


class Operations:
    def __init__(self, length):
        indices = np.arange(length, dtype=np.uint32)
        keys = indices
        for _ in range(2):
            keys = keys * np.uint32(0x9E3779B1)
            keys ^= keys >> 15
        self.length = length
        self.keys, self.indices, self.out = upload(keys), upload(indices), upload(keys)
        self.x, self.y = (upload((keys < 1 << 24).astype(np.float32)) for _ in range(2))

    def middle(self, array):
        return array[self.length // 2].get()

    # Each does its work, and returns how to get its witness.

    def elementwise(self):
        add_scaled(self.y, self.x, 2.0)
        return lambda: 0

    def sum(self):
        total = cl.array.sum(self.x).get()
        return lambda: total

    def scan(self):
        running_sum(self.keys, self.out, allocator=pool)
        return lambda: self.middle(self.out)

    def select(self):
        count = copy_if(self.keys, "ary[i] >= 0x80000000u")[1].get()
        return lambda: count

    def sort(self):
        (keys,), _ = sort_keys(self.keys, allocator=pool)
        return lambda: self.middle(keys)

    def sort_pairs(self):
        (_, values), _ = sort_pairs(self.keys, self.indices, allocator=pool)
        return lambda: self.middle(values)

    def random(self):
        generator.fill_uniform(self.y)
        return lambda: 0


operations = None
for request in sys.stdin:
    name, length, runs = request.split()
    if operations is None or operations.length != int(length):
        operations = Operations(int(length))
    seconds = []
    for _ in range(int(runs)):
        witness = None  # This gives the last run's output back to the pool.
        queue.finish()
        start = time.perf_counter()
        witness = getattr(operations, name)()
        queue.finish()
        seconds.append(time.perf_counter() - start)
    print(int(witness()), *seconds, flush=True)
