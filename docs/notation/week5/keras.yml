given: [2.3, 0.03, 442, 900, 2500, 2860, 8000, 8225, 77.857]  # 900 is the page's timeout
everywhere: {w_z: w * s, b_z: b + w * x.mean()}
exercise-1: [{line: [0, 0], eta: 0.01}]
