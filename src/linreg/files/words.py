"""Rule 4: words repeat, and forms that differ only in Unicode, case or spacing are one word."""

import numpy as np
import pandas as pd

from linreg.files import messages
from linreg.files.cells import Mask, fold
from linreg.files.columns import Column, offer_categories
from linreg.files.messages import Stop, quoted
from linreg.files.options import Options
from linreg.files.table import Table


def as_categories(table: Table, column: Column, used: Mask, options: Options) -> pd.Categorical:
    """The column's words in the used rows, each in its commonest spelling."""
    places, spellings = pd.factorize(table.cells(column.name)[used])
    commonest_first = np.argsort(-np.bincount(places), kind="stable")
    usual_spelling: dict[str, str] = {}  # by the folded form
    for spelling in spellings[commonest_first]:
        usual_spelling.setdefault(fold(spelling), spelling)
    words = pd.Categorical([usual_spelling[fold(spelling)] for spelling in spellings]).take(places)

    rows_of_each_word = np.bincount(words.codes)
    lone_rows = np.sum(rows_of_each_word == 1)
    if lone_rows > len(words) / 2 and column.name not in options.categories:
        ways_out = [messages.OTHER_COLUMN, messages.GIVE_DATE_FORMAT]
        if column.missing.any():
            ways_out.append(messages.FILL_BLANKS)
        finding = messages.ALL_DIFFERENT.fill(name=column.name, cells=quoted(spellings, 3))
        raise Stop(finding, *ways_out, *offer_categories(column.name, options))
    return words
