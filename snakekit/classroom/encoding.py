"""Which encoding some bytes are in, where nothing says."""

import re


def encoding_of(content: bytes, candidates: list[str]) -> str | None:
    """Return the likeliest of `candidates`, or None if the content is no text in any."""
    # Plain ASCII reads the same in all of them, and would drown the few words that differ.
    telling = [piece for piece in re.split(rb'[\r\n,;"]+', content) if not piece.isascii()]
    if not telling:
        return "utf-8"
    import chardet  # slow to load

    found = chardet.detect(
        b" ".join(telling), include_encodings=candidates, compat_names=False, no_match_encoding=None
    )
    return found["encoding"]
