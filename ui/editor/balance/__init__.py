"""The editor's Balance tab: how simulated groups fare with the pack."""
