import numpy as np

from pages.cars import real_cars


def cars():
    table = real_cars()
    return np.column_stack([table["kg"], table["km_per_l"]])
