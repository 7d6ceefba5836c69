squares: [{line: [2, 80]}]
exercise-1: [{x: [1, 3, 5], y: [62, 74, 80]}]
