from django.dispatch import Signal

# With `project`, once a rebuild has stored its corpus and occurrences. It is sent outside any transaction.
corpus_indexed = Signal()
# With `project`, once a refresh has caught up with edits of the final layer. Saves do not wait for it.
edits_followed = Signal()
