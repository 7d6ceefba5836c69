exercise-1: [{x: [1, 2, 4, 5], y: [90, 86, 84, 76]}]
given: [398, 1970, 1980, 1982]  # the source of the cars
