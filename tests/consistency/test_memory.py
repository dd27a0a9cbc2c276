import uuid
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from consistency.memory import PROJECTS_KEPT, Memory


def test_threads_share_one_load_and_other_projects_do_not_wait_for_it():
    memory, stamp, loading, go_on, loads = Memory(), uuid.uuid4(), Event(), Event(), []

    def load():
        loads.append(object())
        loading.set()
        assert go_on.wait(30)
        return loads[-1]

    with ThreadPoolExecutor(4) as pool:
        asked = [pool.submit(memory.get, 1, stamp, load) for _ in range(4)]
        assert loading.wait(30)
        assert memory.get(2, stamp, lambda: "other") == "other"
        go_on.set()
    assert {each.result() for each in asked} == {*loads}
    assert len(loads) == 1


def test_superseded_values_and_idle_projects_are_dropped():
    memory, old, new = Memory(), uuid.uuid4(), uuid.uuid4()
    assert [memory.get(0, stamp, lambda at=at: at) for at, stamp in enumerate([old, old, new, old])] == [
        0,
        0,
        2,
        3,
    ]
    for project in range(1, PROJECTS_KEPT + 1):
        memory.get(project, old, object)
    assert memory.get(0, old, lambda: "again") == "again"
