"""What Python's error messages mean for a beginner. Each must be true of any code that gets it.

So none names a cause or a cure that the message does not prove: the wrong value may have been made
far from the line that trips over it.
"""

CAPITALS = "`True`, `False` and `None` start with a capital letter."
NOT_CALLED = "That is a function itself, and not its result. Round brackets after it call it."
SQUARE = "That value is not a function. Round brackets call one, and square ones pick out an item."

# A pattern for some words of Python's message, and what they mean. The first match is used.
ERROR_MEANINGS = {
    "'tuple' object does not support item": "That value is a tuple, and a tuple cannot be changed.",
    r": [A-Z]\w*\(\) takes no arguments$": "That class has no `__init__`, of its own or from a "
    "base class.",
    "takes no arguments": "That call takes nothing between its round brackets.",
    r"__len__\(\) should return": "`__len__` gave a number below 0.",
    "unpack non-iterable NoneType": "That line unpacks None. Where does that None come from?",
    "'NoneType' object": "Something on that line is None. Where does that None come from?",
    "UnboundLocalError": "That line reads a variable before this function has given it a value.",
    "name 'true'": CAPITALS,
    "name 'false'": CAPITALS,
    "name 'none'": CAPITALS,
    r"takes exactly one argument \(2": "That takes one value, and it is given two. A tuple counts "
    "as one only in brackets of its own.",
    "unary -: 'tuple'": "A minus sign works on a number, and that value is a tuple.",
    "mutated during iteration": "It was changed while a loop was still going through it.",
    "changed size during iteration": "It was changed while a loop was still going through it.",
    "values to unpack": "The number of names to unpack into must match the number of values.",
    "cannot unpack non-iterable": "That line unpacks a single value into several names.",
    "unhashable type: 'list'": "A list cannot be in a set, or be a key of a dict, even inside a "
    "tuple.",
    "unhashable type": "A value of that kind cannot be in a set, or be a key of a dict.",
    "'tuple' object is not callable": SQUARE,
    "'list' object is not callable": SQUARE,
    "'dict' object is not callable": SQUARE,
    "deque' object is not callable": SQUARE,
    "is not callable": "That line calls a value that is not a function.",
    "positional argument": "The function that Python names there was called with other arguments "
    "than it takes.",
    "'int' object is not iterable": "That line needs several values, but it has one number.",
    "method' object is not subscriptable": "That is a method. Square brackets do not work on it, "
    "and round ones call it.",
    "'(set|dict_keys|dict_values)' object is not subscriptable": "Its items have no places, so "
    "square brackets cannot pick one out. A list made from it has.",
    "is not subscriptable": "Square brackets pick out an item, but they do not work on that value.",
    "index out of range": "That line asks for a place that does not exist. With n items, the "
    "places are 0 to n - 1.",
    "from empty": "That line takes an item, but there is none left.",
    "from an empty": "That line takes an item, but there is none left.",
    "'dict' object has no attribute 'add'": "That is a dict. `{}` makes a dict, and `set()` a set.",
    "'tuple' object has no attribute '(append|pop|insert|remove|sort)": "That value is a tuple, "
    "and a tuple cannot be changed.",
    "'set' object has no attribute 'append'": "That is a set. It has `add`, and a list `append`.",
    "'list' object has no attribute 'add'": "That is a list. It has `append`, and a set `add`.",
    "'list' object has no attribute '(popleft|appendleft)": "That is a list. A deque has that "
    "method, but a list does not.",
    "(function|method)' object (has no|is not iterable)": NOT_CALLED,
    "(for|and|of|type) '(builtin_function_or_method|method|function)'": NOT_CALLED,
    "indices must be integers.* not '?float": "An index must be a whole number, and that one is a "
    "float, such as `/` gives.",
    "indices must be integers": "The value in the square brackets must be one whole number.",
    "'float' object cannot be interpreted": "That needs a whole number, and it has a float, such "
    "as `/` gives.",
    "cannot be interpreted as an integer": "That needs a whole number.",
    "can only concatenate": "`+` joins two of a kind: two lists, two tuples or two strings.",
    r"not supported between instances of '(\w+)' and '\1'": "Python cannot put two of those in "
    "order. It compares two tuples part by part, as long as the parts are equal.",
    "not supported between instances": "That compares two values of different kinds, which have no "
    "order.",
    "unexpected keyword argument": "That call names a parameter that the function does not have.",
    "must derive from BaseException": "`raise` needs an error, as in `raise ValueError(...)`.",
    "not in (list|deque)": "That line looks for an item that is not there.",
    "empty sequence|argument is empty": "That line needs at least one item, and there is none.",
    "empty range": "That line draws from a range that has no numbers in it.",
    "ZeroDivisionError": "That line divides by 0, with `/`, `//` or `%`.",
    "must be integer, not 'slice'": "That cannot be sliced with [a:b]. A list made from it can.",
    "object has no attribute": "That value has nothing by that name after the dot.",
    "KeyError": "That line asks for a key, or an item of a set, that is not there.",
    "TypeError": "Something on that line is not of the kind that Python needs there.",
}
