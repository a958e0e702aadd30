"""An earlier release played a little here before a session. Nothing needs that now, but the path stays importable."""
