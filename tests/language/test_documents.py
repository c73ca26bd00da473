"""Code, Markdown and notebooks are translated, and what runs stays the same."""

import ast

import pytest

from snakekit.language.documents import translated_code, translated_markdown


def test_only_docstrings_and_comments_are_translated():
    source = '''# one comment
# on two lines
def move(body):  # beside
    """First line.

    Second `part`.
    """
    print("é # no comment")  # é, then words
    # x
    return "a string"
'''
    assert translated_code(source, str.upper) == (
        source.replace("one comment\n# on two lines", "ONE COMMENT\n# ON TWO LINES")
        .replace("beside", "BESIDE")
        .replace("First line.\n\n    Second `part`", "FIRST LINE.\n\n    SECOND `PART`")
        .replace("é, then words", "É, THEN WORDS")
    )


@pytest.mark.parametrize("words", ['ends in "', 'has """ in it', "a \\ b\\", "two\nlines", '""""'])
def test_no_translation_can_break_out_of_a_docstring_or_a_comment(words):
    source = 'def f():\n    """Some words."""\n    return 1  # more words\n'
    (function,) = ast.parse(translated_code(source, lambda _: words)).body
    assert ast.get_docstring(function).rstrip() == words
    assert ast.unparse(function.body[1:]) == "return 1"


def test_a_piece_of_code_that_is_not_whole_keeps_its_shape():
    assert translated_code("while (x:  # go on\n", str.upper) == "while (x:  # GO ON\n"


def test_markdown_is_translated_by_the_paragraph():
    text = (
        "# Title\n\n- one\n- two\n\n```python\nx = 1  # one\n\ny = x\n```\n\n`code`\n\n</details>\n"
    )
    asked = []
    translation = translated_markdown(text, lambda words: asked.append(words) or words.upper())
    assert asked == ["# Title", "- one\n- two", "one"]
    assert translation == text.replace("Title", "TITLE").replace("one", "ONE").replace("two", "TWO")
