"""Two-way chains: `snakekit assign examples/homework/15_two_way_links.py --out hw15`."""

from snakekit import Cost, Exercise


class Song:
    """One song of a playlist, linked to the songs on each side. At an end, the link is None."""

    def __init__(self, title):
        self.title = title
        self.next = None
        self.prev = None


def playlist(titles):
    songs = [Song(title) for title in titles]
    for index in range(1, len(songs)):
        songs[index - 1].next, songs[index].prev = songs[index], songs[index - 1]
    return songs


def play_later(song):
    """Swap `song` with the song after it, by changing links. Neither is at an end."""
    before, other, after = song.prev, song.next, song.next.next
    before.next, other.next, song.next = other, song, after
    after.prev, song.prev, other.prev = song, other, before


def mends_only_next(song):
    """Your `next` links are right, but no `prev` link has changed."""
    before, other, after = song.prev, song.next, song.next.next
    before.next, other.next, song.next = other, song, after


PLAY_LATER = Exercise(
    play_later,
    cases=[playlist("ABCD")[1], playlist("ABCDE")[1], playlist("ABCDE")[2]],
    hidden=[playlist("QRSTUVWXYZ")[index] for index in range(1, 8)],
    cost=[Cost("O(1)", lambda n: playlist(range(n))[n // 2])],
    mistakes=[mends_only_next],
    hints=["Give a name to each of the four songs first. Then set three pairs of links."],
)


def is_mirrored(first, last):
    """Return whether the titles from `first` to `last` read the same both ways. Change nothing."""
    while first is not last and last.next is not first:
        if first.title != last.title:
            return False
        first, last = first.next, last.prev
    return True


def looks_only_at_the_ends(first, last):
    """Yours says True here, where the two ends match. The songs between them must match too."""
    return first.title == last.title


def ends_of(titles):
    songs = playlist(titles)
    return songs[0], songs[-1]


IS_MIRRORED = Exercise(
    is_mirrored,
    cases=[ends_of(titles) for titles in ["A", "AA", "AB", "ABA", "ABBA", "ABCA"]],
    generate=lambda rng: ends_of(rng.choices("AB", k=rng.randint(1, 7))),
    hidden=[ends_of(titles) for titles in ["ABCDEDCBA", "ABCDEECBA", "ABCDDCBA", "ABCDXCBA"]],
    cost=[Cost("O(n)", lambda n: ends_of("A" * n))],
    mistakes=[looks_only_at_the_ends],
    hints=["Walk inward from both ends. They may meet on one song, or pass each other."],
)
