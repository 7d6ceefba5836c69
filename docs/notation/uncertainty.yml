given: [0.87, 0.15, 0.05, 2.718]
everywhere:
  s: np.sqrt(np.linalg.lstsq(X, y)[1][0] / (n - X.shape[1]))
  SE: s * np.linalg.inv(X.T @ X)[0, 0]**0.5
  sigma: 4
  x_0: any
  t: any
  h: "[x_0, 1] @ np.linalg.inv(X.T @ X) @ [x_0, 1]"
sampling: [{text: any, y: "np.polyval([2, 80], x) + text"}]
prediction:
  - {y_hat: a * x_0 + b, shown: y_hat + both_signs * t * (s**2 * h)**0.5}
  - {y_hat: a * x_0 + b, shown: "y_hat + both_signs * t * np.hypot(s, s * h**0.5)"}
why-squares: [{shown: "np.exp(-0.5 * (e / sigma)**2)"}]
