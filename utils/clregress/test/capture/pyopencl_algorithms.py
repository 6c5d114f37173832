"""Runs PyOpenCL's own reduction, scan and sort, and says whether NumPy agrees."""

import numpy as np
import pyopencl as cl
from pyopencl import algorithm, array, scan

context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue = cl.CommandQueue(context)
keys = (np.arange(1000, dtype=np.int32) * 7919) % 251
floats = np.sqrt(keys.astype(np.float32))

total = array.sum(array.to_device(queue, floats)).get()
print("sum", np.isclose(total, floats.sum()))

sums = array.to_device(queue, keys)
scan.InclusiveScanKernel(context, np.int32, "a+b", neutral="0")(sums)
print("scan", (sums.get() == keys.cumsum()).all())

sort = algorithm.RadixSort(context, "int *keys", "keys[i]", ["keys"])
(ordered,), _ = sort(array.to_device(queue, keys), key_bits=8)
print("sort", (ordered.get() == np.sort(keys)).all())
