import pytest


@pytest.fixture
def start(team):
    """Start a round, by default blind and with every sentence for both a and b."""

    def start_round(name="pilot", **design):
        body = {"name": name, "annotators": ["a", "b"], "overlap": 1, "only_new": False, **design}
        response = team.leader.send("POST", "rounds/", body)
        assert response.status_code == 201, response.content
        return response.json()

    return start_round
