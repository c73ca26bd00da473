"""The colours that a real `Canvas` takes, so that a check can tell without loading any widget."""

import re

from snakekit.language import recorded

# The names in CSS, but for beige, indianred and indigo, which ipywidgets refuses.
NAMES = """
aliceblue antiquewhite aqua aquamarine azure bisque black blanchedalmond blue blueviolet brown
burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue
darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange
darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise
darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia
gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink ivory khaki
lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow
lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine
mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen
mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace
olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred
papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue
saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue slateblue slategray slategrey
snow springgreen steelblue tan teal thistle tomato transparent turquoise violet wheat white
whitesmoke yellow yellowgreen
"""
WHOLE = r"\s*\d+%?\s*"
FRACTION = r"\s*(\d+\.?\d*|\.\d+)%?\s*"
FORMS = [
    f"(?i:{'|'.join(NAMES.split())})",
    r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})",
    rf"rgb\({WHOLE},{WHOLE},{WHOLE}\)",
    rf"rgba\({WHOLE},{WHOLE},{WHOLE},{FRACTION}\)",
    rf"hsl\({FRACTION},{FRACTION},{FRACTION}\)",
    rf"hsla\({FRACTION},{FRACTION},{FRACTION},{FRACTION}\)",
]
COLOUR = re.compile("|".join(FORMS))


def check_colour(style: object) -> None:
    """Raise ValueError if a real canvas would refuse this as its `fill_style`."""
    if not isinstance(style, str):
        # Translators: "red" is what the learner must type, so it stays in English.
        message = recorded('A colour is a string, such as "red" or "#ff6347", not {style!r}.')
        raise ValueError(message.format(style=style))
    if not COLOUR.fullmatch(style):
        # Translators: "darkblue" is what the learner must type, so it stays in English.
        message = recorded(
            'The canvas does not know the colour "{style}". It knows names with no space, such '
            'as "darkblue", and "#" with six digits, such as "#ff6347".'
        )
        raise ValueError(message.format(style=style))
