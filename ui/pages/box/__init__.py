"""My box: the page on which a facilitator tells what their printed box holds."""
