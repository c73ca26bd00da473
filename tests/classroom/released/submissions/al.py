def turn(current, wanted):
    if wanted == (-current[0], -current[1]):
        return current
    return wanted
