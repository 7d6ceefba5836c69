"""The eight cars that end each week, taken from the package that ships them."""

from functools import cache

import pandas as pd
from vega_datasets import local_data

KG_PER_POUND = 0.45359237
KM_PER_L_PER_MPG = 0.425143707


@cache
def real_cars():
    """Each column, under the name that the pages give it."""
    every_car = pd.read_json(local_data.cars.filepath)
    cars = every_car.dropna(subset="Miles_per_Gallon").iloc[::45].head(8)
    return {
        "kg": (cars["Weight_in_lbs"] * KG_PER_POUND).round().tolist(),
        "km_per_l": (cars["Miles_per_Gallon"] * KM_PER_L_PER_MPG).round(1).tolist(),
        "year": pd.to_datetime(cars["Year"]).dt.year.tolist(),
    }
