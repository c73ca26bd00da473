"""The parts of a picture of a data structure. `structures.py` is the way in.

A picture is made in four steps:

1. Read. `view` and `nodes` look things up in a snapshot, `families` infers the links, `sharing`
   finds what is in several places, and `told` has the shapes that `drawn_as` gave.
2. Arrange. `scene` sorts the values into the containers and node groups of `subjects`.
3. Choose. `choice` lists the diagrams, and uses the first that fits each subject.
4. Draw. Each diagram, such as `rings` or `trees`, puts shapes and words on a `sketch`.
"""
