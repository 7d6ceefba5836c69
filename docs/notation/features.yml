given: [454]
curve: [{x_2: x**2}]
recap: [{x_2: x**2}]
exercise-1: [{d: any, y_hat: "(1 - d) * (3 * x + 20) + d * (5 * x + 10)"}]
unchecked:
  \hat{y} = a x^c + b: an example of a model that is not linear
