"""Undo and Redo, on a game whose states are numbers and whose actions are letters."""

from tripeaks.player.history import History


def after(actions):
    history = History([0])
    for number, action in enumerate(actions, start=1):
        history.add(action, number)
    return history


def test_each_action_leads_to_a_state():
    assert after("abc") == History([0, 1, 2, 3], ["a", "b", "c"], [])
    assert (after("").now, after("abc").now) == (0, 3)


def test_undo_takes_back_one_action_and_at_the_start_does_nothing():
    history = after("abcde")
    history.undo()
    assert history == History([0, 1, 2, 3, 4], ["a", "b", "c", "d"], ["e"])
    for _ in range(6):
        history.undo()
    assert history == History([0], [], ["a", "b", "c", "d", "e"])


def test_a_rewind_keeps_the_first_actions_and_puts_the_rest_before_those_already_undone():
    history = after("abcdef")
    history.undo()
    history.rewind(3)
    assert history == History([0, 1, 2, 3], ["a", "b", "c"], ["d", "e", "f"])
    history.rewind(2)
    assert history == History([0, 1, 2], ["a", "b"], ["c", "d", "e", "f"])


def test_redo_makes_the_next_action_again_and_a_new_action_ends_the_rest():
    history = after("abcd")
    history.rewind(1)
    history.redo(20)
    assert history == History([0, 1, 20], ["a", "b"], ["c", "d"])
    history.add("x", 30)
    assert history == History([0, 1, 20, 30], ["a", "b", "x"], [])


def test_a_copy_goes_its_own_way():
    history = after("ab")
    history.undo()
    history.copy().redo(9)
    assert history == History([0, 1], ["a"], ["b"])
