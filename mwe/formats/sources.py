"""The files that make up a corpus, whether on disk or in a zip. Nothing is ever unpacked to disk."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, TypeVar

from mwe.problems import Adjustments, InputError

MAX_FILE_BYTES = 2**30
MAX_UNPACKED_BYTES = 2**30
MAX_MEMBERS = 10_000
# Corpora shrink 5 to 30 times. A small zip may shrink any amount, since it costs little to read.
MAX_ZIP_RATIO, _RATIO_FREE_BYTES = 200, 2**24
_CORPUS_SUFFIXES = (".cupt", ".conllu", ".conllup", ".parsemetsv", ".folia")
# Python unpacks the other methods with no bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPRESSED = (b"\x1f\x8b", b"BZh", b"\xfd7zX", b"7z\xbc\xaf", b"Rar!")  # gzip, bzip2, xz, 7z and RAR.
_DAMAGED = "the zip is damaged; make it again"
_AnyPath = TypeVar("_AnyPath", Path, PurePosixPath)


class Source(NamedTuple):
    name: str
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    conllu: "Source | None" = None  # What holds the morphosyntax of a parsemetsv file.


def find_sources(
    paths: list[Path], root: Path | None, adjustments: Adjustments, archives: ExitStack
) -> list[Source]:
    """The corpus files in order. A CoNLL-U file that belongs to a parsemetsv file is part of that one."""
    sources: list[Source] = []
    partners = set()
    for path in paths:
        source = _on_disk(path, root)
        if (head := _head(path)).startswith(_COMPRESSED):
            raise InputError("the file is compressed, and is no zip; unpack it first", source.name)
        if head.startswith(_ZIP):
            sources += _members(path, source.name, adjustments, archives)
        elif partner := next((other for other in _conllu_places(path) if other.is_file()), None):
            sources.append(source._replace(conllu=_on_disk(partner, root)))
            partners |= {_name(given, root) for given in paths if given.resolve() == partner.resolve()}
        else:
            sources.append(source)
    return [source for source in sources if source.name not in partners]


def _name(path: Path, root: Path | None) -> str:
    return path.relative_to(root).as_posix() if root else str(path)


def _on_disk(path: Path, root: Path | None) -> Source:
    name, size = _name(path, root), path.stat().st_size
    if path.is_dir():
        raise InputError(f"this is a folder; name its files, as in {Path(name, '*.cupt')}", name)
    if size > MAX_FILE_BYTES:
        raise InputError("the file is larger than 1 GiB; split it into several", name)
    return Source(name, size, lambda: path.open("rb"))


def _conllu_places(path: _AnyPath) -> list[_AnyPath]:
    """Where the official tools look for the CoNLL-U of a parsemetsv file."""
    if path.suffix.lower() != ".parsemetsv":
        return []
    name = path.stem.removesuffix(".blind") + ".conllu"
    return [path.parent / name, path.parent / "conllu" / name]


def _head(path: Path) -> bytes:
    if not path.is_file():  # Looking into a pipe would consume it.
        return b""
    with path.open("rb") as stream:
        return stream.read(4)


def _members(path: Path, name: str, adjustments: Adjustments, archives: ExitStack) -> list[Source]:
    try:
        archive = archives.enter_context(zipfile.ZipFile(path))
    except _ZIP_FAULTS:
        raise InputError(_DAMAGED, name) from None
    if len(archive.infolist()) > MAX_MEMBERS:
        raise InputError(f"the zip holds more than {MAX_MEMBERS:,} files; join some of them", name)
    members: dict[PurePosixPath, Source] = {}
    for info in sorted(archive.infolist(), key=lambda info: _natural_order(info.filename)):
        parts = [part for part in re.split(r"[/\\]", info.filename) if part not in ("", ".", "..")]
        member = PurePosixPath(name, *parts)
        if not parts or info.is_dir() or "__MACOSX" in parts or parts[-1].startswith("._"):
            continue
        source = Source(str(member), info.file_size, partial(_unpack, archive, info, str(member)))
        if not _is_corpus(source, member.suffix.lower()):
            adjustments.note("this is not a corpus file, so it was left out", source.name)
        elif members.setdefault(member, source) is not source:
            raise InputError("the zip holds two files of this name; rename one", source.name)
    _check_unpacked_size(sum(source.size for source in members.values()), path.stat().st_size, name)
    if not members:
        raise InputError("the zip holds no .cupt, .conllu, .parsemetsv or FoLiA .xml file", name)
    return _without_companions(members, adjustments)


def _is_corpus(source: Source, suffix: str) -> bool:
    if suffix != ".xml":
        return suffix in _CORPUS_SUFFIXES
    with source.open() as stream:  # Every UD treebank comes with a stats.xml.
        return b"FoLiA" in stream.read(4096)


def _natural_order(name: str) -> list[str]:
    """`part2` comes before `part10`."""
    return [piece.zfill(20) if piece.isdigit() else piece for piece in re.split(r"([0-9]+)", name)]


def _check_unpacked_size(unpacked: int, packed: int, name: str) -> None:
    if unpacked > MAX_UNPACKED_BYTES:
        raise InputError("the zip unpacks to more than 1 GiB; split it into several", name)
    if unpacked > max(_RATIO_FREE_BYTES, MAX_ZIP_RATIO * packed):
        raise InputError(
            f"the zip unpacks to over {MAX_ZIP_RATIO} times its size, which no corpus does", name
        )


def _without_companions(members: dict[PurePosixPath, Source], adjustments: Adjustments) -> list[Source]:
    """An official folder holds some sentences twice: in a blind copy, and in the CoNLL-U of a parsemetsv."""
    sources = {}
    partners = set()
    for member, source in members.items():
        if ".blind." in member.name and member.with_name(member.name.replace(".blind.", ".")) in members:
            adjustments.note("this is the blind copy of another file, so it was left out", source.name)
        elif partner := next((other for other in _conllu_places(member) if other in members), None):
            sources[member] = source._replace(conllu=members[partner])
            partners.add(partner)
        else:
            sources[member] = source
    return [source for member, source in sources.items() if member not in partners]


@contextmanager
def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str) -> Iterator[IO[bytes]]:
    """The stream ends at the size that the zip declares, so the limits hold even if that is false."""
    if info.flag_bits & 1 or info.compress_type not in _METHODS:
        raise InputError("the zip has a password or an unusual compression; make a plain zip", name)
    try:
        with archive.open(info) as stream:
            yield stream
    except _ZIP_FAULTS:
        raise InputError(_DAMAGED, name) from None
