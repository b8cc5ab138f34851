# mypy: ignore-errors
# numpy need not be installed.
import numpy

input()
print(numpy.ptp(numpy.array(input().split(), dtype=int)))
