"""A project's words and trees, read once by a rebuild and then shared with every process."""

import uuid
import zlib
from collections import defaultdict
from collections.abc import Callable

from annotator.models import Project, Sentence
from consistency.memory import Memory
from consistency.models import LemmaOverride, StoredCorpus
from mwe.expressions.corpus import Corpus

_memory: Memory[Corpus] = Memory()


def corpus_of(project: Project) -> Corpus | None:
    """None until a rebuild has caught up with the project's files. Sentences go by their primary keys."""
    stamp = stamp_of(project)
    try:
        return stamped(project, stamp) if stamp else None
    except StoredCorpus.DoesNotExist:
        return None


def stamp_of(project: Project) -> uuid.UUID | None:
    current = StoredCorpus.objects.filter(project=project, revision__gte=project.corpus_revision)
    return current.values_list("stamp", flat=True).first()


def stamped(project: Project, stamp: uuid.UUID) -> Corpus:
    """It raises `DoesNotExist` if a rebuild has replaced that corpus meanwhile."""
    stored = StoredCorpus.objects.filter(stamp=stamp)
    return _memory.get(project.pk, stamp, lambda: Corpus.from_bytes(zlib.decompress(stored.get().data)))


def read_corpus(project: Project, report: Callable[[float], None]) -> Corpus:
    overrides = defaultdict(list)
    for override in LemmaOverride.objects.filter(sentence__project=project):
        overrides[override.sentence_id].append((override.word, override.lemma, override.upos))
    corpus, sentences = Corpus(project.language), Sentence.objects.live(project)
    total = sentences.count()
    for done, (pk, sentence) in enumerate(sentences.stream(), 1):
        corpus.add(pk, sentence, overrides.get(pk, ()))
        if done % 2000 == 0:
            report(done / total)
    return corpus


def store_corpus(project: Project, corpus: Corpus) -> None:
    """`project.revision` must be from before the sentences were read."""
    data = zlib.compress(corpus.to_bytes(), level=1)
    StoredCorpus(project=project, revision=project.revision, stamp=uuid.uuid4(), data=data).save()
