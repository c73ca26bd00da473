"""All that runs beside an answer. It knows no right result, so it can go in the sandbox."""
