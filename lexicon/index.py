"""A project's corpus, ready for search and the lexicon: built by a job, and loaded once by each process."""

import json
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.utils.translation import gettext as _

from annotator import jobs
from annotator.models import Job, Project, Sentence
from consistency import corpora, refreshing
from consistency.memory import Memory
from lexicon.background import INDEX
from lexicon.marks import MarksCache
from lexicon.models import StoredIndex
from mwe.expressions.corpus import Corpus
from mwe.lexicon.dictionary import Dictionary
from mwe.lexicon.variants import passive_words
from mwe.problems import InputError
from mwe.search.columns import Columns
from mwe.search.vocabulary import Vocabulary


@dataclass
class Index:
    corpus: Corpus
    vocabulary: Vocabulary
    passives: dict[int, list[int]]  # By sentence.

    @cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(self.corpus, self.vocabulary)

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.corpus)

    @cached_property
    def marks(self) -> MarksCache:
        return MarksCache(self.columns)


_memory: Memory[Index] = Memory()


def index_of(project: Project) -> Index | None:
    """None until the jobs have caught up with the project's files."""
    stamp = corpora.stamp_of(project)
    try:
        return _memory.get(project.pk, stamp, lambda: _load(project, stamp)) if stamp else None
    except ObjectDoesNotExist:
        return None


def index_or_empty(project: Project) -> Index:
    """The lexicon can do without the corpus for a while."""
    return index_of(project) or Index(corpus := Corpus(project.language), Vocabulary.of(corpus), {})


def required_index(project: Project) -> Index:
    if index := index_of(project):
        return index
    raise InputError(_("The corpus is still being indexed. Try again in a moment."))


def _load(project: Project, stamp: UUID) -> Index:
    vocabulary, passives = unpacked(StoredIndex.objects.get(project=project, stamp=stamp).data)
    return Index(corpora.stamped(project, stamp), Vocabulary.from_json(vocabulary), dict(passives))


def build(project: Project) -> bool:
    stamp, corpus = corpora.stamp_of(project), corpora.corpus_of(project)
    if stamp is None or corpus is None or stamp != corpora.stamp_of(project):
        return False  # The rebuild that is on its way, or has just come in between, will ask again.
    sentences = Sentence.objects.live(project)
    likely = sentences.filter(text__source__contains="=Pass") | sentences.filter(
        text__source__contains="pass\t"
    )
    passives = [(pk, passive_words(sentence)) for pk, sentence in likely.stream()]
    StoredIndex(project=project, stamp=stamp, data=packed([Vocabulary.of(corpus).as_json(), passives])).save()
    return True


def waiting(project: Project) -> dict[str, Any]:
    """Why there is no index yet. It also asks for the job that is due, should none be on its way."""
    rebuild = refreshing.status(project)
    last = project.jobs.filter(kind=INDEX).last()
    error = rebuild["error"] or (last.error if last and last.state == Job.State.FAILED else "")
    if rebuild["progress"] is None and not error and not (last and last.state == Job.State.RUNNING):
        jobs.request(project, INDEX)
    progress = 1 if rebuild["progress"] is None else rebuild["progress"]
    return {"progress": 0.9 * progress, "stalled": not jobs.workers_alive(), "error": error}


def packed(value: Any) -> bytes:
    return zlib.compress(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), level=1)


def unpacked(data: bytes | memoryview) -> Any:
    return json.loads(zlib.decompress(data))
