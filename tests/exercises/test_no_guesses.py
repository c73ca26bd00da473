"""Advice that a likeness alone would suggest, and that the evidence does not bear out."""

from tests.exercises.notebook import checked


def test_a_method_that_takes_no_arguments_is_not_a_class_without_init():
    code = """
        def move(body, head, grow):
            body.appendleft(head)
            if not grow:
                body.pop(body[-1])
    """
    advice = checked("move", code).advice
    assert "takes nothing" in advice and "__init__" not in advice


def test_early_ticks_are_told_without_a_rule_that_the_code_may_keep():
    code = """
        import asyncio, time
        async def steady_loop(step, period, ticks):
            due = 0
            for tick in range(ticks):
                step()
                due += period
                await asyncio.sleep(max(0, due - time.perf_counter()))
    """
    advice = checked("steady_loop", code).advice
    assert "due at 0.100 runs at 0.020" in advice and "deadline" not in advice


def test_a_sum_that_the_solution_has_too_is_not_blamed():
    code = """
        def binary_search(table, ticks):
            low, high = 0, len(table) - 1
            while low <= high:
                middle = (low + high) // 2
                if table[middle][0] == ticks:
                    return middle + 1
                elif table[middle][0] < ticks:
                    low = middle + 1
                else:
                    high = middle - 1
            return low
    """
    assert "// 2" not in checked("binary_search", code).advice


def test_a_step_in_the_wrong_place_is_not_called_missing():
    code = """
        def tick(game, rules):
            snake = game.body
            head = rules.next_head(snake[0], game.direction)
            if game.wraps:
                head = rules.wrap(head, game.width, game.height)
            if rules.hits_wall(head, game.width, game.height):
                return "dead"
            if game.tail_kills and head == snake[-1]:
                return "dead"
            if rules.hits_self(snake):
                return "dead"
            grow = rules.eats(head, game.food)
            rules.move(snake, head, grow)
            if not grow:
                return "playing"
            game.score += game.points
            game.food = rules.place_food(snake, game.width, game.height, game.rng)
            return "won" if game.food is None else "playing"
    """
    advice = checked("tick", code).advice
    assert "order of `if rules.hits_self(snake):` and `rules.move(" in advice
    assert "missing" not in advice


def test_a_wrong_link_is_named_before_a_wrong_number():
    code = """
        def tree_size(node):
            return node.size if node else 0
        def rotate_left(node):
            up = node.right
            if up.left is not None:
                node.right = up.left
            up.left = node
            node.size = node.count + tree_size(node.left) + tree_size(node.right)
            up.size = up.count + node.size + tree_size(up.right)
            return up
    """
    assert ".right` is a TreeNode. It should be None." in checked("rotate_left", code).advice


def test_a_line_that_is_there_twice_is_told_from_its_twin():
    code = """
        def next_deadline(deadline, period, now):
            result = deadline + period
            while result <= now:
                result = deadline + period
            return result
    """
    assert "the second `result = deadline + period`" in checked("next_deadline", code).advice


def test_brackets_are_named_only_if_they_are_the_fault():
    text = checked("cell_below", "def cell_below(cell): return 'DOWN'").advice
    assert "Yours has a string. It should be a tuple." in text


def test_a_task_with_no_result_is_not_told_of_a_lost_one():
    code = """
        def move(body, head, grow):
            if grow:
                getattr(body, "appendleft").__call__(head)
            body.appendleft(head)
            body.pop()
    """
    assert "never returned" not in checked("move", code).advice
