"""Every page and GET endpoint, with the ids that a `WorkedProject` fills in.

A path with no leading slash is within the project. Those under `api/` are endpoints.
"""

_DIFFERENT = "agreement/sentences/?first=a&second=b&count=different"

EDITOR = ["annotate/", "annotate/{sentence}/?layer=final"]
PAGES = [
    *("/", "/sign-in/", "/sign-in/unused/?sent=1", "/account/", "/status/", "/api/docs/"),
    *("", "people/", "rounds/", "discussion/", "discussion/{thread}/"),
    *("files/", "history/", "flags/", "settings/", "upgrade/"),
    *("review/", "adjudicate/", "agreement/", _DIFFERENT, "results/?layer=b"),
    *("search/?q=في", "lexicon/", "lexicon/{expression}/", "discovery/"),
    *("statistics/", "releases/", "releases/differences/", "tools/", "suggestions/", "benchmark/"),
]
_SEARCHES = [
    *("في", "في من", "NOUN ADJ", "VERB ب NOUN within:tree"),
    *("على category:IAV state:settled", "category:any"),
]
_WITHIN_PROJECT = [
    *("", "jobs/{job}/", "jobs/{job}/outputs/{output}", "imports/", "files/", "sentences/", "guide/"),
    *("sentences/{sentence}/proposal/?words=1&words=2", "layers/", "layers/a/"),
    *("layers/a/sentences/{sentence}/", "layers/a/sentences/{sentence}/history/"),
    *("layers/final/sentences/{sentence}/", "operations/", "flags/"),
    *("overview/", "members/", "members/names/", "rounds/"),
    *("threads/", "threads/?show=inbox", "threads/{thread}/"),
    *("agreement/", "agreement/download/", _DIFFERENT, "disputes/", "disputes/cases/"),
    *("layers/b/results/", "layers/b/results/sentences/?count=different"),
    *("review/", "review/?state=all&text=قام", "review/?kind=missed&category=IAV", "review/status/"),
    *("review/clusters/{expression}/", "review/clusters/{expression}/occurrences/?section=annotated"),
    *("sentences/{sentence}/lemmas/", "sentences/{sentence}/precedents/?{words}"),
    *(f"search/?q={query}" for query in _SEARCHES),
    *("lexicon/", "lexicon/?by=verb", "lexicon/?q=قام&sort=spelling"),
    *("lexicon/{expression}/", "lexicon/{expression}/uses/"),
    *("discovery/", "discovery/candidates/", "discovery/precision/"),
    *("statistics/", "releases/", "releases/checklist/", "releases/comparisons/{comparison}/"),
    *("suggestions/training/", "suggestions/acceptance/"),
    *("benchmarks/?release={release}", "benchmarks/setup/", "benchmarks/{run}/mistakes/"),
    *("upgrades/", "upgrades/{upgrade}/leftovers/"),
]
ENDPOINTS = [
    *("/healthz", "/translations.js", "/api/schema/", "/api/projects/", "/api/tokens/"),
    *(f"api/{path}" for path in _WITHIN_PROJECT),
]
# What they send grows with the corpus, so they count as batch work.
DOWNLOADS = [
    *("api/layers/final/export/", "api/flags/csv/", "api/releases/{release}/download/"),
    *("api/search/csv/?q=category:any", "api/search/cupt/?q=category:any"),
    *("api/lexicon/csv/", "api/lexicon/json/", "api/discovery/csv/"),
]
