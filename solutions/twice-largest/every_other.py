"""Checks the largest value against every other, as the statement puts it."""


def main() -> None:
    input()
    values = [int(word) for word in input().split()]
    largest = max(values)
    dominant = all(largest >= 2 * value for value in values if value != largest)
    print(values.index(largest) if dominant else -1)


main()
