everywhere:
  lambda_: np.linalg.eigvalsh(2 / n * X.T @ X)[::-1]
tangents: [{b: 79}]
by-hand: [{line: [0, 0], eta: 0.03}]
loss-after: [{line: [0, 0]}, {line: [27.84, 5.43]}]
learning-rate:
  - {u: "a - np.polyfit(x, y, 1)[0]", v: "b - np.polyfit(x, y, 1)[1]", eta: "2 / lambda_[0]"}
  - {u: "np.linalg.eigh(X.T @ X)[1][0, ::-1]", v: "np.linalg.eigh(X.T @ X)[1][1, ::-1]"}
converting-back: &standardised [{a_z: "np.polyfit(z, y_hat, 1)[0]", b_z: "np.polyfit(z, y_hat, 1)[1]"}]
exercise-1: [{x: [1, 2, 3], y: [2, 5, 5], line: [1, 1], eta: 0.15}]
exercise-4: [{a_z: any, b_z: any, y_hat: a_z * z + b_z}]
recap: *standardised
