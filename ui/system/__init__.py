"""What the window needs of the computer: settings, sound, threads and screens."""
