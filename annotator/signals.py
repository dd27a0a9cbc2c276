"""How the apps above this one learn of a change. Both are sent inside the transaction that makes it."""

from django.dispatch import Signal

# With `project` and `layers`: the ids of the layers whose sheets changed.
sheets_changed = Signal()
# With `project`: sentences appeared or went, together with their sheets.
corpus_changed = Signal()
