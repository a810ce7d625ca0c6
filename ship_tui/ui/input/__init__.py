"""Keys and clicks, from the terminal to the screen that they are meant for."""
