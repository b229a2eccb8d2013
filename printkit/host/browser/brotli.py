"""As much of the `brotli` library as fontTools needs to read WOFF2, and pypdf to read a stream."""

from printkit.host.browser import javascript

# How a step of unpacking ends.
_FINISHED, _NEEDS_INPUT = 1, 2


class error(Exception):
    """The data is damaged."""


class Decompressor:
    def __init__(self) -> None:
        self._stream = javascript.start_brotli().new()
        self._unread = b""
        self._state = _NEEDS_INPUT

    def process(self, data: bytes, output_buffer_limit: int) -> bytes:
        self._unread += data
        try:
            step = self._stream.decompress(javascript.value(self._unread), output_buffer_limit)
        except javascript.error() as thrown:
            raise error(str(thrown)) from None
        self._unread, self._state = self._unread[step.input_offset :], step.code
        return bytes(step.buf.to_bytes())

    def is_finished(self) -> bool:
        return self._state == _FINISHED

    def can_accept_more_data(self) -> bool:
        return self._state == _NEEDS_INPUT
