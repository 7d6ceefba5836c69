"""What the homework needs on any table: early stops, tidy numbers and plots fit to hand in.

Nothing here trains a model. The student's own code does that. `checking` stops a table that the
methods cannot fit, `printing` writes and compares their results, and both ask `arrival` how far
descent has to go. `plots` and `font` draw. All that they say is in `messages`.
"""

try:
    from linreg.report.checking import check, check_errors
    from linreg.report.plots import plot_inputs, show
    from linreg.report.printing import amount, compare, print_equation
except ImportError as error:
    raise ImportError(
        "linreg.report needs pandas and Matplotlib. Run: pip install pandas matplotlib"
    ) from error

__all__ = ["amount", "check", "check_errors", "compare", "plot_inputs", "print_equation", "show"]
