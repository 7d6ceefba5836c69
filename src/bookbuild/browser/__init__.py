"""What the reader's browser runs: blocks, and the marking of blanks and exercises.

This package is shipped whole, so it imports only itself, the standard library, NumPy and linreg.
The build uses it too, so that the book is checked by the code that readers get.
"""
