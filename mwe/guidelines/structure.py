"""What tags and the syntax tree tell about a candidate: its verb, and what depends on it."""

from functools import cached_property
from typing import NamedTuple

from mwe.arabic import Derivation, Kind, derivation, folded, root_of
from mwe.languages import base_language
from mwe.sentence import UNTAGGED, Sentence, Span, attributes

_FUNCTION_TAGS = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PUNCT", "SCONJ"})
_ARABIC_PREPOSITIONS = frozenset({"ب", "ل", "في", "من", "عن", "علي", "الي", "مع"})  # As `folded` spells them.


class Word(NamedTuple):
    id: int
    form: str
    lemma: str  # The form, where the corpus has no lemma.
    upos: str
    head: int
    deprel: str
    feats: dict[str, str]
    root: str

    @property
    def derivation(self) -> Derivation | None:
        return derivation(self.lemma, self.root, self.upos)

    @property
    def kind(self) -> Kind | None:
        return self.derivation.kind if self.derivation else None

    @property
    def is_particle(self) -> bool:
        return self.deprel.endswith("prt")

    @property
    def is_adposition(self) -> bool:
        if self.upos in UNTAGGED:
            return folded(self.form) in _ARABIC_PREPOSITIONS
        return self.upos == "ADP" and not self.is_particle

    @property
    def is_content(self) -> bool:
        return self.upos not in _FUNCTION_TAGS and not self.is_adposition

    @property
    def is_subject(self) -> bool:
        return "subj" in self.deprel and "pass" not in self.deprel


class Candidate:
    def __init__(self, sentence: Sentence, span: Span, language: str) -> None:
        self._sentence = sentence
        self._feats, self._misc = sentence.column("FEATS"), sentence.column("MISC")
        self.language = base_language(language)
        self.words = [self._word(word_id) for word_id in span]
        self.has_tree = any(sentence.heads)

    @cached_property
    def verb(self) -> Word | None:
        """The word that is the verb of the canonical form, though it may be a masdar or a participle here."""
        verbs = [word for word in self.words if word.upos == "VERB"]
        if verbs:
            return min(verbs, key=lambda verb: len(self._ancestors(verb.id)))
        if self.language != "ar":
            return next((word for word in self.words if word.upos == "AUX" or "VerbForm" in word.feats), None)
        content = [word for word in self.words if word.is_content]
        if len(content) == 2 and self._modifies(content[1], content[0]):
            return content[1]  # Any other Arabic head precedes its dependents.
        possible = (word for word in content if word.derivation or word.upos in UNTAGGED)
        return next(possible, content[0] if content else None)

    @cached_property
    def others(self) -> list[Word]:
        """The words besides the verb, with a resumed preposition back in front of its noun."""
        others = [word for word in self.words if word != self.verb]
        return [others[-1], *others[:-1]] if self._is_resumed else others

    @cached_property
    def open_adposition(self) -> Word | None:
        """A last adposition whose noun is not selected."""
        if not self.others or not (last := self.others[-1]).is_adposition:
            return None
        return None if any(word.id == last.head for word in self.others) else last

    @cached_property
    def dependents(self) -> list[list[Word]]:
        """The other words, grouped by the dependent of the verb that holds them; each group's top first."""
        groups: dict[int, list[Word]] = {}
        for word in self.others:
            if word != self.open_adposition:
                groups.setdefault(0 if self._is_resumed else self._branch(word), []).append(word)
        return [
            sorted(group, key=lambda word: (not word.is_content, len(self._ancestors(word.id))))
            for group in groups.values()
        ]

    @property
    def is_passive(self) -> bool:
        verb = self.verb
        return verb is not None and (
            verb.feats.get("Voice") == "Pass" or verb.kind == Kind.PASSIVE_PARTICIPLE
        )

    def is_above_verb(self, word: Word) -> bool:
        """As the noun of a relative clause or of a participle is."""
        return self.verb is not None and word.id in self._ancestors(self.verb.id)

    def is_subject(self, word: Word) -> bool:
        """Whether the word is the subject of the canonical, active form."""
        if self.verb is None or self.is_passive or self.verb.kind == Kind.MASDAR:
            return False
        if self.is_above_verb(word):
            return self.verb.kind == Kind.ACTIVE_PARTICIPLE
        return word.is_subject and word.head == self.verb.id

    @property
    def subject(self) -> Word | None:
        """The verb's own subject, or the one that it shares with a coordinated or controlling verb."""
        if self.verb is None or self.is_passive:
            return None
        for clause in map(self._word, [self.verb.id, *self._ancestors(self.verb.id)]):
            subject = next((child for child in self._children(clause) if child.is_subject), None)
            if subject and subject.feats.get("PronType") == "Rel" and clause.head:
                subject = self._word(clause.head)
            if subject or clause.deprel not in ("conj", "xcomp"):
                return None if subject in self.words else subject
        return None

    @cached_property
    def _is_resumed(self) -> bool:
        """الزيارة التي قام بها: the preposition's pronoun stands for the selected noun."""
        verb, first, last = self.verb, self.words[0], self.words[-1]
        return (
            verb is not None
            and verb.upos == "VERB"
            and self.is_above_verb(first)
            and last.is_adposition
            and last.head > 0
            and self._word(last.head).upos == "PRON"
            and not any(child.deprel == "obj" and child.id != last.head for child in self._children(verb))
        )

    def _modifies(self, word: Word, noun: Word) -> bool:
        """As a participle (الحظر المفروض), or from inside a relative clause (القرار الذي تم اتخاذه)."""
        if word.upos == "ADJ" or not (word.derivation or word.upos in UNTAGGED):
            return word.derivation is not None
        chain = [word.id, *self._ancestors(word.id)]
        between = map(self._word, chain[: chain.index(noun.id)] if noun.id in chain else [])
        return any(step.deprel.startswith("acl") for step in between)

    def _branch(self, word: Word) -> int:
        """The verb's child over this word; outside the verb's subtree, the highest selected word over it."""
        chain = [word.id, *self._ancestors(word.id)]
        if self.verb and self.verb.id in chain:
            return chain[chain.index(self.verb.id) - 1]
        selected = {other.id for other in self.words}
        return next(word_id for word_id in reversed(chain) if word_id in selected)

    def _ancestors(self, word_id: int) -> list[int]:
        chain = {word_id: None}  # Ordered, and quick to search: real trees can have cycles.
        while (word_id := self._sentence.heads[word_id - 1]) and word_id not in chain:
            chain[word_id] = None
        return list(chain)[1:]

    def _children(self, word: Word) -> list[Word]:
        return [self._word(child) for child, head in enumerate(self._sentence.heads, 1) if head == word.id]

    def _word(self, word_id: int) -> Word:
        sentence, row = self._sentence, word_id - 1
        form, lemma = sentence.forms[row], sentence.lemmas[row]
        return Word(
            word_id,
            form,
            form if lemma == "_" else lemma,
            sentence.upos[row],
            sentence.heads[row],
            sentence.deprels[row],
            attributes(self._feats[row]),
            root_of(self._misc[row]),
        )
