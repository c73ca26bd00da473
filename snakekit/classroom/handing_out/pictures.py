"""The pictures in a Markdown text. A notebook is handed out alone, so they must go inside it."""

import re
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from snakekit.classroom.errors import Refused

KINDS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".svg": "svg+xml"}
MAX_BYTES = 2_000_000  # every student's feedback page has a copy

# Code is matched too, so that a picture in an example is passed over.
PICTURE = re.compile(
    r"""(?P<code>`+).*?(?P=code)
    | !\[[^\]]*\]\( \s* (?P<inline> <[^>\n]+> | (?:[^\s()]|\([^\s()]*\))+ )
    | <img\b [^>]*? \bsrc\s*=\s*["'] (?P<tag> [^"']+ )
    | ^\ {0,3}\[[^\]\n]+\]: \s* (?P<reference> \S+\.(?:png|jpe?g|gif|svg) ) \b""",
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
NOT_A_FILE = re.compile(r"\w\w+:|//")  # a web address, an attachment or data


def with_addresses(text: str, new_address: Callable[[str], str]) -> str:
    """Return the text with the path of each picture file replaced."""

    def replaced(match: re.Match[str]) -> str:
        form = match.lastgroup
        if form in (None, "code") or NOT_A_FILE.match(path := match[form].strip("<>")):
            return match[0]
        return match.string[match.start() : match.start(form)] + new_address(path)

    return PICTURE.sub(replaced, text)


def paths_in(text: str) -> list[str]:
    paths: list[str] = []

    def note(path: str) -> str:
        paths.append(path)
        return path

    with_addresses(text, note)
    return paths


def pictures_in(text: str, folder: Path) -> dict[str, str]:
    """Return a data URL for each picture that is there, by its path in the text."""
    files = {path: folder / unquote(path) for path in paths_in(text)}
    return {path: data_url(file) for path, file in files.items() if is_picture(file)}


def is_picture(file: Path) -> bool:
    return file.suffix.lower() in KINDS and file.is_file()


def data_url(file: Path) -> str:
    if file.stat().st_size > MAX_BYTES:
        raise Refused(f"{file} is larger than {MAX_BYTES // 10**6} MB. Make the picture smaller.")
    return f"data:image/{KINDS[file.suffix.lower()]};base64,{b64encode(file.read_bytes()).decode()}"


def attached(text: str, pictures: dict[str, str]) -> tuple[str, dict[str, dict[str, str]]]:
    """Return the source and the attachments of a Markdown cell that shows these pictures."""
    attachments = {}

    def attach(path: str) -> str:
        if path not in pictures:
            return path
        kind, _, data = pictures[path].removeprefix("data:").partition(";base64,")
        name = re.sub(r"[^\w.-]", "-", path, flags=re.ASCII) + f"-{list(pictures).index(path)}"
        attachments[name] = {kind: data}
        return f"attachment:{name}"

    return with_addresses(text, attach), attachments
