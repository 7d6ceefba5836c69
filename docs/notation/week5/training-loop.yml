given: [101, 181, 928]  # week 4 works out the first derivatives
second-pass: [{line: [27.84, 5.43], eta: 0.03}]
exercise-1: [{x: [0, 1, 2, 3], y: [1, 4, 4, 8], line: [2, 0], eta: 0.1}]
