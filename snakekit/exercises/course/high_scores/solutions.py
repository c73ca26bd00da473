"""The solutions of lesson 17: searching and sorting a table of best games."""

Row = tuple[int, str]  # (ticks, name): as in a race, the smallest number is the best


def binary_search(table: list[Row], ticks: int) -> int:
    """Return the index for a new row: just after every row that has `ticks` ticks or fewer.

    `table` is a sorted list of (ticks, name) rows. Leave it as it is, and do O(log n) work.
    """
    low, high = 0, len(table)
    while low < high:  # the answer is always from low to high
        middle = (low + high) // 2
        if table[middle][0] <= ticks:
            low = middle + 1
        else:
            high = middle
    return low


def insertion_sort(table: list[Row]) -> None:
    """Sort the (ticks, name) rows in place, fewest ticks first. Tied rows keep their order.

    If only one row is out of place, do O(n) work. Do not use Python's own sorting.
    """
    for start in range(1, len(table)):  # the rows before start are sorted
        index = start
        while index > 0 and table[index - 1][0] > table[index][0]:
            table[index - 1], table[index] = table[index], table[index - 1]
            index -= 1


def merge(left: list[Row], right: list[Row]) -> list[Row]:
    """Return one sorted list of the rows of two sorted lists. In a tie, `left`'s row is first.

    Leave both lists as they are, and do O(n) work. Do not use Python's own sorting.
    """
    merged = []
    i, j = 0, 0
    while i < len(left) and j < len(right):
        if left[i][0] <= right[j][0]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]  # one of these two slices is empty


def merge_sort(table: list[Row]) -> list[Row]:
    """Return a list of the (ticks, name) rows, fewest ticks first. Tied rows keep their order.

    Leave `table` as it is, and do O(n log n) work. Do not use Python's own sorting.
    """
    if len(table) <= 1:
        return table[:]
    middle = len(table) // 2
    return merge(merge_sort(table[:middle]), merge_sort(table[middle:]))


def my_sort(table: list[Row]) -> list[Row]:
    """Return a list of the (ticks, name) rows, fewest ticks first. Tied rows keep their order.

    Leave `table` as it is, and do O(n log n) work. If only its last row is out of place, make
    only O(n) comparisons. Do not use Python's own sorting.
    """
    if len(table) <= 1:
        return table[:]
    middle = len(table) // 2
    left, right = my_sort(table[:middle]), my_sort(table[middle:])
    if left[-1][0] <= right[0][0]:
        return left + right
    return merge(left, right)


def partition(table: list[Row], low: int, high: int) -> int:
    """Split the part `table[low:high]` round its first row, the pivot. Return the pivot's index.

    Afterwards, no row of the part before the pivot has more ticks, and none after it has fewer.
    The part is never empty. Change `table` in place, only within the part, with O(n) work.
    """
    last_better = low  # the rows after the pivot, up to this one, have fewer ticks than it
    for index in range(low + 1, high):
        if table[index][0] < table[low][0]:
            last_better += 1
            table[last_better], table[index] = table[index], table[last_better]
    table[low], table[last_better] = table[last_better], table[low]
    return last_better


def quicksort(table: list[Row], low: int, high: int) -> None:
    """Sort the part `table[low:high]` in place, fewest ticks first, by splitting round pivots.

    Tied rows may end in any order. The part may be empty. If it is shuffled, do O(n log n) work.
    Do not use Python's own sorting.
    """
    if high - low > 1:
        place = partition(table, low, high)
        quicksort(table, low, place)
        quicksort(table, place + 1, high)  # the pivot is in neither part, so both are shorter
