import numpy  # type: ignore

input()
print(numpy.ptp(numpy.array(input().split(), dtype=int)))
