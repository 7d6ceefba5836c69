"""What the build runs: the pages' code and the figures, and the cache of their results."""
