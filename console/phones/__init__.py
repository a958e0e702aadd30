"""The local web server for players' phones and the facilitator's. Importing this package loads none of it."""
