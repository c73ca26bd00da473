def eats(head, food):
    return food == head
