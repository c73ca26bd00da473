def eats(head, food):
    return head == food
