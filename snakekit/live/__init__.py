"""The live game: keyboard, clock, views and the widget that joins them."""
