"""What Python's error messages mean for a beginner. Each must be true of any code that gets it.

So none names a cause or a cure that the message does not prove: the wrong value may have been made
far from the line that trips over it.
"""

from snakekit.language import N_

CAPITALS = N_("`True`, `False` and `None` start with a capital letter.")
NOT_CALLED = N_("That is a function itself, and not its result. Round brackets after it call it.")
SQUARE = N_(
    "That value is not a function. Round brackets call one, and square ones pick out an item."
)

# A pattern for some words of Python's message, and what they mean. The first match is used.
ERROR_MEANINGS = {
    "'tuple' object does not support item": N_(
        "That value is a tuple, and a tuple cannot be changed."
    ),
    r": [A-Z]\w*\(\) takes no arguments$": N_(
        "That class has no `__init__`, of its own or from a base class."
    ),
    "takes no arguments": N_("That call takes nothing between its round brackets."),
    r"__len__\(\) should return": N_(
        "`__len__` gave a number below 0. Did an earlier call take your count down too far?"
    ),
    "unpack non-iterable NoneType": N_("That line unpacks None. Where does that None come from?"),
    "'NoneType' object": N_("Something on that line is None. Where does that None come from?"),
    "UnboundLocalError": N_(
        "That line reads a variable before this function has given it a value."
    ),
    "name 'true'": CAPITALS,
    "name 'false'": CAPITALS,
    "name 'none'": CAPITALS,
    r"takes exactly one argument \(2": N_(
        "That takes one value, and it is given two. A tuple counts as one only in brackets of its "
        "own."
    ),
    "unary -: 'tuple'": N_("A minus sign works on a number, and that value is a tuple."),
    "mutated during iteration": N_("It was changed while a loop was still going through it."),
    "changed size during iteration": N_("It was changed while a loop was still going through it."),
    "values to unpack": N_("The number of names to unpack into must match the number of values."),
    "cannot unpack non-iterable": N_("That line unpacks a single value into several names."),
    "unhashable type: 'list'": N_(
        "A list cannot be in a set, or be a key of a dict, even inside a tuple."
    ),
    "unhashable type": N_("A value of that kind cannot be in a set, or be a key of a dict."),
    "'tuple' object is not callable": SQUARE,
    "'list' object is not callable": SQUARE,
    "'dict' object is not callable": SQUARE,
    "deque' object is not callable": SQUARE,
    "is not callable": N_("That line calls a value that is not a function."),
    "positional argument": N_(
        "The function that Python names there was called with other arguments than it takes."
    ),
    "'int' object is not iterable": N_("That line needs several values, but it has one number."),
    "method' object is not subscriptable": N_(
        "That is a method. Square brackets do not work on it, and round ones call it."
    ),
    "'(set|dict_keys|dict_values)' object is not subscriptable": N_(
        "Its items have no places, so square brackets cannot pick one out. A list made from it has."
    ),
    "is not subscriptable": N_(
        "Square brackets pick out an item, but they do not work on that value."
    ),
    "index out of range": N_(
        "That line asks for a place that does not exist. With n items, the places are 0 to n - 1."
    ),
    "from empty": N_("That line takes an item, but there is none left."),
    "from an empty": N_("That line takes an item, but there is none left."),
    "'dict' object has no attribute 'add'": N_(
        "That is a dict. `{}` makes a dict, and `set()` a set."
    ),
    "'tuple' object has no attribute '(append|pop|insert|remove|sort)": N_(
        "That value is a tuple, and a tuple cannot be changed."
    ),
    "'set' object has no attribute 'append'": N_(
        "That is a set. It has `add`, and a list `append`."
    ),
    "'list' object has no attribute 'add'": N_("That is a list. It has `append`, and a set `add`."),
    "'list' object has no attribute '(popleft|appendleft)": N_(
        "That is a list. A deque has that method, but a list does not."
    ),
    "(function|method)' object (has no|is not iterable)": NOT_CALLED,
    "(for|and|of|type) '(builtin_function_or_method|method|function)'": NOT_CALLED,
    "indices must be integers.* not '?float": N_(
        "An index must be a whole number, and that one is a float, such as `/` gives."
    ),
    "indices must be integers": N_("The value in the square brackets must be one whole number."),
    "'float' object cannot be interpreted": N_(
        "That needs a whole number, and it has a float, such as `/` gives."
    ),
    "cannot be interpreted as an integer": N_("That needs a whole number."),
    "can only concatenate": N_("`+` joins two of a kind: two lists, two tuples or two strings."),
    r"not supported between instances of '(\w+)' and '\1'": N_(
        "Python cannot put two of those in order. It compares two tuples part by part, as long as "
        "the parts are equal."
    ),
    "not supported between instances": N_(
        "That compares two values of different kinds, which have no order."
    ),
    "unexpected keyword argument": N_(
        "That call names a parameter that the function does not have."
    ),
    "must derive from BaseException": N_("`raise` needs an error, as in `raise ValueError(...)`."),
    "not in (list|deque)": N_("That line looks for an item that is not there."),
    "empty sequence|argument is empty": N_("That line needs at least one item, and there is none."),
    "empty range": N_("That line draws from a range that has no numbers in it."),
    "ZeroDivisionError": N_("That line divides by 0, with `/`, `//` or `%`."),
    "must be integer, not 'slice'": N_(
        "That cannot be sliced with [a:b]. A list made from it can."
    ),
    "object has no attribute": N_("That value has nothing by that name after the dot."),
    "KeyError": N_("That line asks for a key, or an item of a set, that is not there."),
    "TypeError": N_("Something on that line is not of the kind that Python needs there."),
}
