from snakekit import LinkedBase, Node


class LinkedBody(LinkedBase):
    def appendleft(self, cell):
        node = Node(cell)
        if self.length:
            self.head.next = node
        else:
            self.tail = node
        self.head = node
        self.length += 1
    def pop(self):
        if not self.length:
            raise IndexError("empty")
        cell, self.tail = self.tail.cell, self.tail.next
        self.length -= 1
        if not self.length:
            self.head = None
        return cell
