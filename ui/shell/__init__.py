"""The window around the pages: its menus, its top bar and its ways from one page to the next."""
