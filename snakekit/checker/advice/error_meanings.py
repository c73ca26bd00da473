"""What Python's error messages mean for a beginner. Each must be true of any code that gets it."""

CAPITALS = "`True`, `False` and `None` start with a capital letter."
NOT_CALLED = "That is a function itself, and not its result. Round brackets after it call it."
SQUARE = "Round brackets call a function. To pick out an item, use square ones."

# A pattern for some words of Python's message, and what they mean. The first match is used.
ERROR_MEANINGS = {
    "'tuple' object does not support item": "A tuple cannot be changed. Make a new one.",
    r"\(\) takes no arguments": "That class has no `__init__`. Look at its spelling, or at whether "
    "the base class is in brackets on the class's first line.",
    r"__len__\(\) should return": "The length has gone below 0.",
    "unpack non-iterable NoneType": "That line unpacks None. Which value could be missing there?",
    "'NoneType' object": "Something on that line is None. Which value could be missing there?",
    "UnboundLocalError": "That line reads a variable before this function has given it a value.",
    "name 'true'": CAPITALS,
    "name 'false'": CAPITALS,
    "name 'none'": CAPITALS,
    r"takes exactly one argument \(2": "That takes one value. To give it two values as one tuple, "
    "they need brackets of their own.",
    "unary -: 'tuple'": "A minus sign works on a number, not on a tuple. Unpack the tuple first.",
    "mutated during iteration": "It was changed while a loop was still going through it.",
    "changed size during iteration": "It was changed while a loop was still going through it.",
    "values to unpack": "The number of names to unpack into must match the number of values.",
    "cannot unpack non-iterable": "That line unpacks a single value into several names.",
    "unhashable type: 'list'": "A list cannot be in a set, or be a key of a dict. A tuple can.",
    "unhashable type": "A value of that kind cannot be in a set, or be a key of a dict.",
    "'tuple' object is not callable": SQUARE,
    "'list' object is not callable": SQUARE,
    "'dict' object is not callable": SQUARE,
    "deque' object is not callable": SQUARE,
    "'str' object is not callable": "A string cannot be called. To set one, use `=`.",
    "is not callable": "That value is not a function, so round brackets after it cannot call it.",
    "positional argument": "That call has the wrong number of arguments.",
    "'int' object is not iterable": "That line needs several values, but it has one number.",
    "method' object is not subscriptable": "That is a method. Call it with round brackets.",
    "'(set|dict_keys|dict_values)' object is not subscriptable": "Its items have no places, so "
    "square brackets cannot pick one out. A list made from it has.",
    "is not subscriptable": "Square brackets pick out an item, but they do not work on that value.",
    "index out of range": "That line asks for a place that does not exist. With n items, the "
    "places are 0 to n - 1.",
    "from empty": "That line takes an item, but there is none left.",
    "from an empty": "That line takes an item, but there is none left.",
    "'dict' object has no attribute 'add'": "That is a dict. `{}` makes a dict, and `set()` a set.",
    "'dict' object has no attribute": "That is a dict. Its keys are read and set with square "
    "brackets.",
    "'tuple' object has no attribute '(append|pop|insert|remove|sort)": "A tuple cannot be "
    "changed. A list can.",
    "'set' object has no attribute 'append'": "That is a set. It has `add`, and a list `append`.",
    "'list' object has no attribute 'add'": "That is a list. It has `append`, and a set `add`.",
    "'list' object has no attribute '(popleft|appendleft)": "That is a list. Only a deque has "
    "that method.",
    "(function|method)' object (has no|is not iterable)": NOT_CALLED,
    "(for|and|of|type) '(builtin_function_or_method|method|function)'": NOT_CALLED,
    "indices must be integers.* not '?float": "An index must be a whole number. `/` always gives a "
    "float, and `//` a whole number.",
    "indices must be integers": "The value in the square brackets must be one whole number.",
    "'float' object cannot be interpreted": "That needs a whole number. `/` always gives a float, "
    "and `//` a whole number.",
    "cannot be interpreted as an integer": "That needs a whole number.",
    "can only concatenate": "`+` joins two of a kind: two lists, two tuples or two strings.",
    r"not supported between instances of '(\w+)' and '\1'": "Python cannot put two of those in "
    "order. If they are inside tuples, the parts before them were equal, so it went on to these.",
    "not supported between instances": "That compares two values of different kinds, which have no "
    "order.",
    "unexpected keyword argument": "That call names a parameter that the function does not have.",
    "must derive from BaseException": "`raise` needs an error, as in `raise ValueError(...)`.",
    "not in (list|deque)": "That line looks for an item that is not there.",
    "empty sequence|argument is empty": "That line needs at least one item, and there is none.",
    "empty range": "That line draws from a range that has no numbers in it.",
    "ZeroDivisionError": "That line divides by 0, with `/`, `//` or `%`.",
    "must be integer, not 'slice'": "That cannot be sliced with [a:b]. A list made from it can.",
    "object has no attribute": "That value has nothing by that name after the dot. Look at the "
    "spelling, and at what kind of value it is.",
    "KeyError": "That line asks for a key, or an item of a set, that is not there.",
    "TypeError": "That line uses a value of the wrong kind. Print each value in it to see which.",
}
