from statistics import median
from time import process_time


def cpu_milliseconds(work):
    """The CPU time of one call: the median over five rounds, after one to warm up."""
    rounds = []
    for _ in range(6):
        start, calls = process_time(), 0
        while process_time() - start < 0.1:
            work()
            calls += 1
        rounds.append((process_time() - start) * 1000 / calls)
    return median(rounds[1:])
