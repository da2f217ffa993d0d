"""NumPy, which is imported only once an array is wanted. Where it is missing, arrays are lists."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Array = NDArray[numpy.int8]
else:
    def __getattr__(name: str) -> Any:
        """`Array`, for `typing.get_type_hints`."""
        if name != "Array":
            raise AttributeError(name)
        try:
            import numpy
            from numpy.typing import NDArray
        except ImportError:
            return list
        return NDArray[numpy.int8]


def array_of(data: bytearray, width: int = 1) -> Any:
    shape = [len(data) // width, width] if width > 1 else [len(data)]
    try:
        import numpy
    except ImportError:
        return memoryview(data).cast("b", shape).tolist() if data else []
    return numpy.frombuffer(data, numpy.int8).reshape(shape)
