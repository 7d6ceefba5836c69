everywhere: {alpha: any}
ridge:
  - {shown: "SSE + alpha * np.sum(line[:-1]**2)"}
  # Ridge is least squares with one more row, which asks for a slope of 0.
  - {line: "np.linalg.lstsq(np.vstack([X, [alpha**0.5, 0]]), np.append(y, 0))[0]"}
lasso: [{shown: "MSE / 2 + alpha * np.sum(np.abs(line[:-1]))"}]
