# Solutions as a reader might write them: the body of each exercise's function, under the verdict
# that it deserves. That is `passed`, a key of docs/data/marking.yml, or words from a slip's message.
# After a line of ---, code goes above the function.

count-passes:
  passed:
    - return sum(score >= cutoff for score in scores)
    - return len([s for s in scores if not s < cutoff])
  equal to the cutoff:
    - return len([s for s in scores if s > cutoff])
  early_return:
    - |
      passes = 0
      for score in scores:
          if score >= cutoff:
              passes = passes + 1
          return passes
  wrong:
    - return len([s for s in scores if s >= 60])
gaps-from-mean:
  passed:
    - return np.array(values) - np.average(values)
  sign:
    - return [sum(values) / len(values) - v for v in values]
  changed:
    - |
      m = sum(values) / len(values)
      for i in range(len(values)):
          values[i] -= m
      return values
  wrong:
    - return [v - sum(values) // len(values) for v in values]
    - return [abs(v - np.mean(values)) for v in values]
shopping-bill:
  sum of the prices:
    - return sum(prices) * sum(counts)
  wrong:
    - return sum(prices[i] * counts[i] for i in range(1, len(prices)))
    - return sum(prices[i] * counts[i] for i in range(3))
sum-derivative:
  wrong: ["return sum(2 * (c - v) for v in set(values))"]
slope-by-loop:
  passed:
    - |
      import statistics
      return statistics.linear_regression(x, y).slope
  sign:
    - return -np.polyfit(x, y, 1)[0]
  wrong:
    - |
      dx = np.array(x) - np.mean(x)
      return dx @ [y[x.index(v)] for v in x] / (dx @ dx)
    - return (y[-1] - y[0]) / (x[-1] - x[0])
    - return np.std(y) / np.std(x)
taxi-fares:
  passed:
    - return [a * v + b for v in x]
    - return tuple(np.polyval([a, b], x))
  column:
    - return (a * x + b).reshape(-1, 1)
  shape:
    - return a * x[0] + b
  not_numbers:
    - return (a * v + b for v in x)
  early_return:
    - |
      for v in x:
          return a * v + b
seedling-residuals:
  residual_sign:
    - return b + x * a - y
  wrong:
    - return abs(y - a * x - b)
small-sse:
  not_sum:
    - return np.mean((y - a * x - b) ** 2)
  square_last:
    - return sum(y - a * x - b) ** 2
one-shop-only:
  global:
    - return np.mean(sales) - a * np.mean(price)
    - return np.mean(sale) - a * np.mean(prices)
  wrong:
    - return np.polyfit(price, sale, 1)[1]
    - return np.median(sale) - a * np.median(price)
used-bikes:
  passed:
    - return np.polyfit(x, y, 1)
    - return np.linalg.lstsq(np.c_[x, np.ones(len(x))], y)[0]
    - |
      a, b = np.polyfit(x, y, 1)
      print("fitted" * 20_000)
      return np.float32(a), np.array(b)
    - |
      x, y = x.copy(), y.copy()
      x -= 0
      return [float(v) for v in np.polyfit(x, y, 1)]
  accumulate:
    - |
      for i in range(len(x)):
          top = (x[i] - x.mean()) * (y[i] - y.mean())
          bottom = (x[i] - x.mean()) ** 2
      return top / bottom, y.mean() - top / bottom * x.mean()
  denominator:
    - |
      mx, my = np.mean(x), np.mean(y)
      divisor = sum([(i - my) ** 2 for i in y])
      a = sum((x - mx) * (y - my)) / divisor
      return a, my - a * mx
  covariance:
    - |
      a = np.cov(x, y)[0][1] / x.var()
      return a, y.mean() - a * x.mean()
  printed:
    - print(np.polyfit(x, y, 1))
    - |
      a, b = 0, 0
      print(np.polyfit(x, y, 1))
      return a, b
  none: ["a, b = np.polyfit(x, y, 1)"]
  constant: ["return -5.8, 47.4"]
  order: ["return np.polyfit(x, y, 1)[::-1]"]
  count: ["return np.polyfit(x, y, 1)[0]", "return ()"]
  not_numbers: ["return [str(v) for v in np.polyfit(x, y, 1)]", "return ..., ..."]
  rounded: ["return np.polyfit(x, y, 1).round(2)"]
  not_finite: ["return x[0] / 0, y[0]"]
  raised: [raise SystemExit]
  wrong:
    - return x[0], y[0]
    - return np.polyfit(y, x, 1)
  changed:
    - |
      x -= x.mean()
      return x @ y / (x @ x), y.mean()
  global:
    - return np.polyfit(age, cost, 1)
    - return np.polyfit(x, cost, 1)
spring:
  passed:
    - |
      from fractions import Fraction
      return Fraction(x @ y) / Fraction(x @ x)
  shape:
    - return np.array([x @ y / (x @ x)])
  square_last:
    - return sum(x * y) / sum(x) ** 2
thermometer:
  passed:
    - |
      miss = (y - np.polyval(np.polyfit(x, y, 1), x)) ** 2
      keep = np.argsort(miss)[:-1]
      return np.poly1d(np.polyfit(x[keep], y[keep], 1))(x_new)
  same x or y:
    - |
      i = np.argmax(abs(y - np.polyval(np.polyfit(x, y, 1), x)))
      return np.polyval(np.polyfit(x[x != x[i]], y[x != x[i]], 1), x_new)
    - |
      i = np.argmax(abs(y - np.polyval(np.polyfit(x, y, 1), x)))
      return np.polyval(np.polyfit(x[y != y[i]], y[y != y[i]], 1), x_new)
  brackets:
    - |
      a, b = np.polyfit(x, y, 1)
      i = np.argmax(np.abs(y - a * x + b))
      return np.polyval(np.polyfit(np.delete(x, i), np.delete(y, i), 1), x_new)
  wrong:
    - |
      i = np.argmax(abs(x - np.polyval(np.polyfit(y, x, 1), y)))
      return np.polyval(np.polyfit(np.delete(x, i), np.delete(y, i), 1), x_new)
    - |
      i = np.argmax(abs(y - y.mean()))
      return np.polyval(np.polyfit(np.delete(x, i), np.delete(y, i), 1), x_new)
    - |
      i = np.argmax(abs(y - x))
      return np.polyval(np.polyfit(np.delete(x, i), np.delete(y, i), 1), x_new)
forecast-mse:
  passed:
    - return np.linalg.norm(y - y_pred) ** 2 / y.size
  n_minus_one: ["return sum((y - y_pred) ** 2) / (len(y) - 1)"]
  not_mean: ["return sum((y - y_pred) ** 2)"]
  square_last: ["return (1 / len(y)) * sum(y - y_pred) ** 2"]
  absolute: ["return (1 / len(y)) * sum(abs(y - y_pred))"]
  rmse: ["return np.mean((y - y_pred) ** 2) ** 0.5"]
  square_inside: ["return np.mean(y - y_pred ** 2)", "return np.mean(y ** 2 - y_pred ** 2)"]
  no_square: ["return np.mean((y - y_pred) * 2)"]
  wrong: ["return np.var(y - y_pred)"]
  early_return:
    - |
      total = 0
      for i in range(len(y)):
          total += (y[i] - y_pred[i]) ** 2
          return total / len(y)
score-a-line:
  n_minus_one: ["return sum((a * x + b - y) ** 2) / (len(x) - 1)"]
  rmse: ["return np.sqrt(np.square(a * x + b - y).mean())"]
  broadcast: ["return ((a * x.reshape(-1, 1) + b - y) ** 2).mean()"]
  global:
    - |
      n = 4
      ---
      return sum((a * x + b - y) ** 2) / n
  wrong:
    - return np.mean((y - a * x - b) ** 2) / 2
    - |
      POWER = 3
      ---
      return np.mean((y - a * x - b) ** POWER)
    - |
      seen = [0]
      ---
      seen.append(a)
      return np.median((y - a * x - b) ** 2)
best-slope:
  passed:
    - "return min(slopes, key=lambda a: np.linalg.norm(y - a * x - b))"
    - return slopes[np.argmin(abs(slopes - x @ (y - b) / (x @ x)))]
  absolute:
    - "return min(slopes, key=lambda a: np.mean(abs(y - a * x - b)))"
  wrong:
    - return slopes[np.argmin(abs(slopes - np.polyfit(x, y, 1)[0]))]
    - "return min(slopes, key=lambda a: max(abs(y - a * x - b)))"
    - return np.sort(slopes)[len(slopes) // 2]
two-derivatives:
  passed:
    - |
      L, h = lambda a, b: np.mean((y - a * x - b) ** 2), 1e-4
      return (L(a + h, b) - L(a - h, b)) / 2 / h, (L(a, b + h) - L(a, b - h)) / 2 / h
    - |
      error = y - (a * x + b)
      return -2 / len(x) * np.sum(x * error), -2 / len(x) * np.sum(error)
  gradient_sign:
    - |
      n = len(x)
      error = y - (a * x + b)
      return (2 / n) * sum(x * error), (2 / n) * sum(error)
    - |
      n = len(x)
      error = y - (a * x + b)
      return -(2 / n) * sum(-x * error), (2 / n) * sum(-error)
    - |
      TWO = 2
      ---
      e = y - a * x - b
      return TWO * np.mean(x * e), TWO * np.mean(e)
  n_minus_one:
    - |
      e = a * x + b - y
      return 2 * (x @ e) / (len(x) - 1), 2 * sum(e) / (len(x) - 1)
  wrong:
    - |
      e = a * x + b - y
      return 2 * x.mean() * e.mean(), 2 * e.mean()
one-step:
  uphill:
    - |
      e = a * x + b - y
      return a + 2 * lr * (e * x).mean(), b + 2 * lr * e.mean()
    - |
      e = a * x + b - y
      return a - 2 * lr * (e * x).mean(), b + 2 * lr * e.mean()
  factor:
    - |
      e = a * x + b - y
      return a - lr * (e @ x), b - lr * sum(e)
    - |
      e = a * x + b - y
      return a - lr * np.mean(e * x), b - lr * np.mean(e)
  new_slope:
    - |
      a -= 2 * lr * np.mean((a * x + b - y) * x)
      return a, b - 2 * lr * np.mean(a * x + b - y)
  printed:
    - |
      e = a * x + b - y
      print(a - 2 * lr * (e * x).mean(), b - 2 * lr * e.mean())
      return a, b
whole-descent:
  passed:
    - |
      A, p = np.c_[x, np.ones(len(x))], np.zeros(2)
      while epochs:
          p, epochs = p - lr * 2 * A.T @ (A @ p - y) / len(y), epochs - 1
      return p
  early_return:
    - |
      a = b = 0
      for _ in range(epochs):
          e = y - a * x - b
          a, b = a + 2 * lr * np.mean(x * e), b + 2 * lr * np.mean(e)
          return a, b
  stale:
    - |
      a = b = 0
      y_pred = a * x + b
      for i in range(epochs):
          error = y - y_pred
          a = a - lr * (2 / len(x)) * sum(-x * error)
          b = b - lr * (2 / len(x)) * sum(-error)
      return a, b
  updates:
    - |
      a = b = 0
      for _ in range(1, epochs):
          e = y - a * x - b
          a, b = a + 2 * lr * np.mean(x * e), b + 2 * lr * np.mean(e)
      return a, b
  wrong:
    - return np.polyfit(x, y, 1)
loss-record:
  rmse:
    - |
      import linreg
      return np.sqrt(linreg.gradient_descent(x, y, lr, epochs).history.loss[1:])
  just before:
    - |
      import linreg
      return linreg.gradient_descent(x, y, lr, epochs).history.loss[:-1]
rate-search:
  wrong:
    - |
      lr, a, b = sorted(rates)[-2], 0, 0
      for _ in range(epochs):
          e = y - a * x - b
          a, b = a + 2 * lr * np.mean(x * e), b + 2 * lr * np.mean(e)
      return lr, np.mean((y - a * x - b) ** 2)
    - |
      import linreg
      lr = max(rates[rates < linreg.max_learning_rate(x)])
      return lr, linreg.gradient_descent(x, y, lr, epochs).history.loss[-1]
many-inputs:
  passed: ["return (X * a).sum(axis=1) + b"]
  wrong: ["return X[:, 0] * a[0] + X[:, 1] * a[1] + b", "return (X * a + b).sum(axis=1)"]
each-column:
  passed: ["return [list((row - X.mean(0)) / X.std(0)) for row in X]"]
  n_minus_one: ["return (X - X.mean(0)) / X.std(0, ddof=1)"]
  wrong: ["return X - X.mean(0) / X.std(0)", "return (X - X.min(0)) / np.ptp(X, 0)"]
  changed:
    - |
      X -= X.mean(0)
      X /= X.std(0)
      return X
mini-batches:
  evenly:
    - |
      for i in np.array_split(np.arange(len(y)), int(np.ceil(len(y) / size))):
          e = y[i] - X[i] @ w - b
          w, b = w + 2 * lr * X[i].T @ e / len(i), b + 2 * lr * e.mean()
      return w, b
  wrong:
    - |
      for i in range(0, len(y), size):
          e = y[i:i + size] - X[i:i + size] @ w - b
          w, b = w + 2 * 0.002 * X[i:i + size].T @ e / len(e), b + 2 * 0.002 * e.mean()
      return w, b
    - |
      for i in np.array_split(np.arange(len(y)), size):
          e = y[i] - X[i] @ w - b
          w, b = w + 2 * lr * X[i].T @ e / len(i), b + 2 * lr * e.mean()
      return w, b
rent:
  passed:
    - |
      import linreg
      return linreg.least_squares(X, y).predict(X_new)
    - |
      A = np.c_[(X - X.mean(0)) / X.std(0), np.ones(len(y))]
      p, before = np.zeros(A.shape[1]), np.inf
      while before - (loss := np.mean((A @ p - y) ** 2)) > 1e-3:
          p, before = p - 0.1 * 2 * A.T @ (A @ p - y) / len(y), loss
      return (X_new - X.mean(0)) / X.std(0) @ p[:-1] + p[-1]
    - |
      A = np.c_[(X - X.mean(0)) / X.std(0), np.ones(len(y))]
      p, before = np.zeros(A.shape[1]), np.inf
      while before - (loss := np.mean((A @ p - y) ** 2)) > 1e-4:
          p, before = p - 0.01 * 2 * A.T @ (A @ p - y) / len(y), loss
      return (X_new - X.mean(0)) / X.std(0) @ p[:-1] + p[-1]
    - |
      A = np.c_[(X - X.mean(0)) / X.std(0, ddof=1), np.ones(len(y))]
      p = np.zeros(A.shape[1])
      while True:
          step = 0.1 * 2 * A.T @ (A @ p - y) / len(y)
          p -= step
          if abs(step).max() < 1e-3:
              return (X_new - X.mean(0)) / X.std(0, ddof=1) @ p[:-1] + p[-1]
  wrong:
    - |
      A = np.c_[(X - X.mean(0)) / X.std(0), np.ones(len(y))]
      p = np.zeros(A.shape[1])
      for _ in range(30):
          p -= 0.1 * 2 * A.T @ (A @ p - y) / len(y)
      return (X_new - X.mean(0)) / X.std(0) @ p[:-1] + p[-1]
held-out-rmse:
  no_root: ["return np.mean((y[k:] - np.polyval(np.polyfit(x[:k], y[:k], 1), x[k:])) ** 2)"]
  wrong:
    - return np.std(y[k:] - np.polyval(np.polyfit(x[:k], y[:k], 1), x[k:]))
    - return np.sqrt(sum((y[k:] - np.polyval(np.polyfit(x[:k], y[:k], 1), x[k:])) ** 2) / len(y))
slope-per-group:
  passed: ["return [np.polyfit(x[g == v], y[g == v], 1)[0] for v in (0, 1)]"]
resampled-slopes:
  passed: ["return [np.cov(x[r], y[r])[0, 1] / np.var(np.take(x, r), ddof=1) for r in picks]"]
r-squared:
  passed: ["return 1 - np.mean((y - y_pred) ** 2) / np.var(y)"]
  sure to equal: ["return np.corrcoef(y_pred, y)[1, 0] ** 2"]
  uses the predictions: ["return 1 - np.mean((y - y_pred) ** 2) / np.var(y_pred)"]
  wrong: ["return max(0, 1 - np.mean((y - y_pred) ** 2) / np.var(y))"]
missing-cells:
  passed: ["return np.polyfit(x[np.isfinite(x + y)], y[np.isfinite(x + y)], 1)"]
dummy-columns:
  passed: ["return group[:, None] == np.arange(1, k)", "return np.eye(k)[group, 1:]"]
  shape:
    - return group[:, None] == np.unique(group)[1:]
    - return np.eye(group.max() + 1)[group, 1:]
slope-standard-error:
  passed: ["return np.polyfit(x, y, 1, cov=True)[1][0, 0] ** 0.5"]
  by n − 1:
    - return np.std(y - np.polyval(np.polyfit(x, y, 1), x), ddof=1) / np.linalg.norm(x - x.mean())
  wrong:
    - return np.std(y - np.polyval(np.polyfit(x, y, 1), x), ddof=2) / len(x) ** 0.5
ridge-line:
  passed:
    - |
      A = np.c_[x, np.ones(len(x))]
      return np.linalg.solve(A.T @ A + np.diag([alpha, 0]), A.T @ y)
  wrong:
    - |
      A = np.c_[x, np.ones(len(x))]
      return np.linalg.solve(A.T @ A + alpha * np.eye(2), A.T @ y)
variance-inflation:
  passed: ["return np.linalg.inv(np.corrcoef(X.T))[j, j]"]
  wrong: ["return np.linalg.inv(np.corrcoef(X.T))[j - 1, j - 1]"]
choose-degree:
  passed:
    - |
      def rmse(d):
          A = np.vander(x, d + 1)
          H = A @ np.linalg.pinv(A)
          return np.mean(((y - H @ y) / (1 - H.diagonal())) ** 2) ** 0.5
      return min(degrees, key=rmse), min(map(rmse, degrees))
  training RMSE:
    - |
      d = max(degrees)
      return d, np.std(y - np.polyval(np.polyfit(x, y, d), x))
