"""Lists of names as schools keep them: `tables` reads cells, `people` finds names, `dealing` seats them."""
