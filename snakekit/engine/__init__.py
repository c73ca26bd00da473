"""The game without a screen: its rules, its presets and `Game`, which joins them."""
