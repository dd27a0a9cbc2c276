"""A layer as CUPT."""

from collections.abc import Container, Iterator

from annotator.models import Document, ImportedLines, Layer, Sentence, Sheet
from mwe import sentence as parsed
from mwe.formats.cupt import parse_sentence, stored_with_mwes
from mwe.formats.writer import common_columns, with_mwes, write_cupt
from mwe.layers.state import State, Status
from mwe.sentence import CUPT_COLUMNS


class Export:
    """A layer as it stood when this object was made, however long reading it takes."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.documents = list(layer.project.documents.filter(state=Document.State.READY))
        # Sheets are chosen by these documents, so a file that appears meanwhile cannot be half in.
        self.states = Sheet.objects.filter(layer=layer, sentence__document__in=self.documents).states()

    @property
    def size(self) -> int:
        return sum(document.sentence_count for document in self.documents)

    @property
    def blank(self) -> int:
        """How many sentences are written as `_`."""
        return self.size - sum(map(self._is_written, self.states.values()))

    def _is_written(self, state: State) -> bool:
        if self.layer.is_final:
            return state.status == Status.SETTLED
        return state.done or bool(state.annotations)  # An annotator's unfinished work is included.

    def sentences(self, only: Container[int] | None = None) -> Iterator[tuple[int, parsed.Sentence]]:
        """Each sentence's id, and the sentence with this layer's MWEs."""
        imported = ImportedLines.objects.filter(layer=self.layer, operation__revision__isnull=False)
        own_lines = dict(imported.order_by("operation__revision").values_list("sentence", "source"))
        for pk, stored in Sentence.objects.filter(document__in=self.documents).stream(only):
            state = self.states.get(pk, State())
            written = self._is_written(state)
            sentence = parse_sentence(own_lines[pk], stored.columns) if pk in own_lines else stored
            yield pk, with_mwes(stored_with_mwes(sentence), state.mwes if written else (), annotated=written)

    def text(self, only: Container[int] | None = None) -> Iterator[str]:
        layouts = [tuple(document.columns) for document in self.documents] or [CUPT_COLUMNS]
        return write_cupt((sentence for _, sentence in self.sentences(only)), common_columns(layouts))
