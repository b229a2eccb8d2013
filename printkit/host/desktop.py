"""The host on a computer. Each library is imported where it is used, to keep start-up quick."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_THREADS = 2


def compress(data: bytes, level: int) -> bytes:
    from zlib_ng import zlib_ng

    return zlib_ng.compress(data, level)


def map_ahead(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(_THREADS) as pool:
        waiting: deque[Future[R]] = deque()
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > _THREADS:
                yield waiting.popleft().result()
        for future in waiting:
            yield future.result()
