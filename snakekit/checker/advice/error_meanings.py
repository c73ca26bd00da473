"""What Python's error messages mean for a beginner. Each must be true of any code that gets it."""

CAPITALS = "`True`, `False` and `None` start with a capital letter."
SQUARE = "Round brackets call a function. To pick out an item, use square ones."

# Some words from Python's message, and what they mean. The first match is used.
ERROR_MEANINGS = {
    "'tuple' object does not support item": "A tuple cannot be changed. Make a new one.",
    "() takes no arguments": "Your class has no `__init__`. Look at its spelling, or at whether "
    "the base class is in brackets on the class's first line.",
    "__len__() should return": "The length has gone below 0.",
    "unpack non-iterable NoneType": "That line unpacks None. Which value could be missing there?",
    "'NoneType' object": "Something on that line is None. Which value could be missing there?",
    "UnboundLocalError": "That line reads a variable before this function has given it a value.",
    "name 'true'": CAPITALS,
    "name 'false'": CAPITALS,
    "name 'none'": CAPITALS,
    "takes exactly one argument (2": "That takes one value. To give it two numbers as one tuple, "
    "they need brackets of their own.",
    "unary -: 'tuple'": "A minus sign works on a number, not on a tuple. Unpack the tuple first.",
    "NameError": "Python does not know that name. Look at its spelling, and whether the code cell "
    "that defines or imports it has been run.",
    "mutated during iteration": "It was changed while a loop was still going through it.",
    "changed size during iteration": "It was changed while a loop was still going through it.",
    "values to unpack": "The number of names left of the = must match the number of values.",
    "unhashable type: 'list'": "A set or a dict cannot hold a list, but it can hold a tuple.",
    "'tuple' object is not callable": SQUARE,
    "'list' object is not callable": SQUARE,
    "'dict' object is not callable": SQUARE,
    "deque' object is not callable": SQUARE,
    "'str' object is not callable": "That is a string, so it cannot be called. To set it, use `=`.",
    "is not callable": "That value is not a function, so round brackets after it cannot call it.",
    "positional argument": "That call has the wrong number of arguments.",
    "'int' object is not iterable": "That line needs several values, but it has one number.",
    "method' object is not subscriptable": "That is a method. Call it with round brackets.",
    "is not subscriptable": "Square brackets pick out an item, but that value has no items.",
    "index out of range": "That line asks for a place that does not exist. With n items, the "
    "places are 0 to n - 1.",
    "from empty": "That line takes an item, but there is none left.",
    "from an empty": "That line takes an item, but there is none left.",
    "'dict' object has no attribute 'add'": "That is a dict. `{}` makes a dict, and `set()` a set.",
    "'dict' object has no attribute": "That is a dict. Read a key with square brackets, not a dot.",
    "must be integer, not 'slice'": "That cannot be sliced with [a:b]. A list made from it can.",
    "object has no attribute": "That value has nothing by that name after the dot. Look at the "
    "spelling, and at what kind of value it is.",
    "KeyError": "That line looks up a key that is not there.",
    "TypeError": "That line uses a value of the wrong kind. Print each value in it to see which.",
}
