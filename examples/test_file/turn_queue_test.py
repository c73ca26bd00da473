"""An ordinary unittest file. `snakekit assign` takes it as it is, with turn_queue.py beside it."""

import unittest

from turn_queue import QueueFull, TurnQueue


class TurnQueueTest(unittest.TestCase):
    def setUp(self):
        self.queue = TurnQueue(2)

    def test_it_starts_empty(self):
        self.assertEqual(len(self.queue), 0)

    def test_the_oldest_comes_first(self):
        self.queue.add("up")
        self.queue.add("left")
        self.assertEqual(self.queue.take(), "up")
        self.assertEqual(self.queue.take(), "left")

    def test_a_full_queue_refuses(self):
        self.queue.add("up")
        self.queue.add("left")
        with self.assertRaisesRegex(QueueFull, "no room for down"):
            self.queue.add("down")

    def test_an_empty_queue_has_nothing_to_take(self):
        with self.assertRaises(IndexError):
            self.queue.take()

    def test_hidden_it_can_be_used_for_ever(self):
        for turn in range(50):
            self.queue.add(turn)
            self.assertEqual(self.queue.take(), turn)
