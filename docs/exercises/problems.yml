# Week 3

- id: taxi-fares
  prompt:
    ko: 택시 요금이 거리 $x$의 일차함수 $ax + b$입니다. 배열 `x`의 각 거리에 대한 요금을 배열로 반환하는 `predict`를 완성하세요.
    en: A taxi's fare is $ax + b$ for a distance $x$. Complete `predict`, which returns an array with the fare for each distance in the array `x`.
  hint:
    ko: 배열에 수를 곱하거나 더하면 모든 원소에 적용되므로 반복문이 필요 없습니다.
    en: Multiplying an array by a number, or adding one, acts on every element. You need no loop.
  starter: |
    def predict(a, b, x):
        ...
  solution: |
    def predict(a, b, x):
        return a * x + b
  example: |
    km = np.array([2.0, 5, 12])
    print(predict(1.5, 4, km))
  data: |
    x, _ = make.points(n)
    a, b = make.numbers(2).tolist()
    expected = linreg.Model([a], b).predict(x)
  slips:
    - swap: [a * x + b, b * x + a]
      say:
        ko: "`a`와 `b`가 바뀌었습니다. `x`에 곱하는 것은 기울기 `a`입니다."
        en: "`a` and `b` have changed places. It is the slope `a` that multiplies `x`."

- id: seedling-residuals
  prompt:
    ko: 모종의 키를 직선 $\hat{y} = ax + b$로 예측합니다. 각 점의 오차(잔차) $y - \hat{y}$을 배열로 반환하는 `residuals`를 완성하세요.
    en: The line $\hat{y} = ax + b$ predicts a seedling's height. Complete `residuals`, which returns an array with the error (or residual) $y - \hat{y}$ of each point.
  hint:
    ko: 예측값을 먼저 구하세요. 직선보다 위에 있는 점의 오차가 양수입니다.
    en: Find the predictions first. A point above the line has a positive error.
  starter: |
    def residuals(a, b, x, y):
        ...
  solution: |
    def residuals(a, b, x, y):
        y_pred = a * x + b
        return y - y_pred
  example: |
    week = np.array([1.0, 2, 3, 4])
    height = np.array([6.0, 7, 12, 13])
    print(residuals(3, 2, week, height))
  data: |
    x, y = make.points(n)
    a, b = make.numbers(2).tolist()
    expected = y - linreg.Model([a], b).predict(x)

- id: small-sse
  prompt:
    ko: "`sse`는 오차의 제곱합을 반환해야 합니다. 그런데 아래의 배달 시간 데이터에서는 직선 위에 있지 않은 점이 여럿인데도 0이 나옵니다. 버그를 고치세요."
    en: "`sse` should return the sum of the squared errors. On these delivery times it gives 0, though the line misses several points. Mend it."
  hint:
    ko: 반복문 안에서 `total`을 출력해 보세요. 제곱을 계속 더하고 있다면 `total`은 줄어들 수 없습니다.
    en: Print `total` inside the loop. A running sum of squares can never fall.
  starter: |
    def sse(a, b, x, y):
        total = 0
        for i in range(len(x)):
            y_pred = a * x[i] + b
            error = y[i] - y_pred
            total = error ** 2
        return total
  solution: |
    def sse(a, b, x, y):
        total = 0
        for i in range(len(x)):
            y_pred = a * x[i] + b
            error = y[i] - y_pred
            total += error ** 2
        return total
  example: |
    blocks = np.array([1.0, 3, 4, 7])
    minutes = np.array([15.0, 17, 24, 31])
    print(sse(3, 10, blocks, minutes))
  data: |
    x, y = make.points(n)
    a, b = make.numbers(2).tolist()
    expected = linreg.sse(y, linreg.Model([a], b).predict(x))

- id: one-shop-only
  prompt:
    ko: "`intercept`는 기울기가 `a`이고 점 $(\\bar{x}, \\bar{y})$를 지나는 직선의 y절편을 반환해야 합니다. 첫 번째 가게에서는 맞지만 두 번째 가게에서는 틀립니다. 버그를 고치세요."
    en: "`intercept` should return the intercept of the line with slope `a` through $(\\bar{x}, \\bar{y})$. It is right for the first shop and wrong for the second. Mend it."
  hint:
    ko: 함수 안에서 쓰는 이름을 매개변수 목록과 하나씩 비교하세요.
    en: Compare each name in the function's body with its list of parameters.
  starter: |
    def intercept(a, price, sale):
        mx = np.mean(price)
        my = np.mean(sales)
        return my - a * mx
  solution: |
    def intercept(a, price, sale):
        mx = np.mean(price)
        my = np.mean(sale)
        return my - a * mx
  example: |
    prices = np.array([2.0, 3, 4])
    sales = np.array([50.0, 43, 30])
    print(intercept(-10, prices, sales))
    print(intercept(-10, prices, sales + 20))
  data: |
    price, sale = make.points(n)
    best = linreg.least_squares(price, sale)
    a = make.numbers(1).item()
    expected = best.predict([price.mean()])[0] - a * price.mean()

- id: used-bikes
  prompt:
    ko: 중고 자전거의 사용 연수로 가격을 예측합니다. 최소 제곱법으로 구한 기울기와 y절편을 `a, b` 순서로 반환하는 `fit_line`을 작성하세요.
    en: Predict a used bicycle's price from its age. Write `fit_line`, which returns the least-squares slope and intercept, in the order `a, b`.
  hint:
    ko: 기울기의 분자는 x의 편차와 y의 편차를 곱해서 더한 값이고, 분모는 x의 편차를 제곱해서 더한 값입니다. y절편은 직선이 점 (x̄, ȳ)를 지난다는 성질로 구합니다.
    en: The slope is the sum of the products of the deviations, over the sum of the squared deviations of x. The intercept puts the line through (x̄, ȳ).
  starter: |
    def fit_line(x, y):
        a = 0
        b = 0
        ...
        return a, b
  solution: |
    def fit_line(x, y):
        mx = np.mean(x)
        my = np.mean(y)
        dx = x - mx
        dy = y - my
        divisor = sum(dx ** 2)
        dividend = sum(dx * dy)
        a = dividend / divisor
        b = my - a * mx
        return a, b
  example: |
    age = np.array([1.0, 2, 4, 5])
    cost = np.array([42.0, 35, 25, 18])
    mine = fit_line(age, cost)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n)
    best = linreg.least_squares(x, y)
    expected = best.weights[0], best.bias

- id: spring
  prompt:
    ko: 추를 달지 않은 용수철은 늘어나지 않으므로 모델은 y절편이 없는 $\hat{y} = ax$입니다. $\sum (y - ax)^2$을 최소로 하는 $a$를 유도하고, 그 값을 반환하는 `origin_slope`를 작성하세요.
    en: A spring with no load does not stretch, so the model is $\hat{y} = ax$, with no intercept. Derive the $a$ that minimises $\sum (y - ax)^2$, and write `origin_slope` to return it.
  hint:
    ko: 제곱합을 a에 대해 미분해 0으로 놓으세요. y절편이 없으므로 x와 y에서 평균을 빼지 않습니다.
    en: Differentiate the sum with respect to a, and set that to zero. No mean is subtracted.
  starter: |
    def origin_slope(x, y):
        ...
  solution: |
    def origin_slope(x, y):
        return sum(x * y) / sum(x ** 2)
  example: |
    load = np.array([1.0, 2, 3, 6])
    stretch = np.array([3.0, 4, 7, 13])
    print(origin_slope(load, stretch))
  data: |
    x, y = make.points(n)
    # With each point mirrored in the origin, the best line passes through it.
    expected = linreg.least_squares([*x, *-x], [*y, *-y]).weights[0]
  slips:
    - swap: [sum(x * y) / sum(x ** 2), "np.polyfit(x, y, 1)[0]"]
      say:
        ko: y절편이 있는 직선의 기울기를 구했습니다. y절편을 0으로 고정하면 최적의 기울기도 달라집니다.
        en: That is the slope of the line with an intercept. Fixing the intercept at 0 changes the best slope too.
    - swap: [sum(x * y) / sum(x ** 2), y.mean() / x.mean(), np.mean(y / x)]
      say:
        ko: ȳ / x̄나 y / x의 평균은 일반적으로 제곱합을 최소로 하는 기울기가 아닙니다. 제곱합을 미분해서 구하세요.
        en: In general, neither the ratio of the means nor the mean of the ratios minimises the sum of squares. Differentiate that sum.

- id: thermometer
  prompt:
    ko: |
      온도 센서의 측정값 `x`와 실제 온도 `y`를 기록했는데, 한 쌍을 잘못 적었습니다. 다음 순서로 센서를 보정하는 `calibrate`를 작성하세요.

      1. 모든 점으로 최소 제곱 직선을 구합니다.
      2. 오차의 절댓값이 가장 큰 점 하나를 제외합니다.
      3. 나머지 점으로 직선을 다시 구합니다.
      4. 새 측정값 `x_new`에 대한 예측값 하나를 반환합니다.

      실제 분석에서는 오차가 크다는 이유만으로 점을 버리지 말고, 잘못된 기록인지 먼저 확인해야 합니다.
    en: |
      You noted a sensor's readings `x` beside the true temperatures `y`, and miscopied one pair. Write `calibrate`:

      1. Fit the least-squares line to all the points.
      2. Drop the one point whose error is largest in absolute value.
      3. Fit the line again to the rest.
      4. Return its one prediction for the new reading `x_new`.

      In real work a large error is a reason to check a record, and not by itself a reason to drop it.
  hint:
    ko: "`np.argmax`는 최댓값의 인덱스를, `np.delete(x, i)`는 인덱스가 `i`인 원소를 뺀 새 배열을 반환합니다. 직선은 `np.polyfit`으로 구해도 됩니다."
    en: "`np.argmax` gives the position of the largest value, and `np.delete(x, i)` a new array without element i. You may fit with `np.polyfit`."
  starter: |
    def calibrate(x, y, x_new):
        ...
  solution: |
    def calibrate(x, y, x_new):
        a, b = np.polyfit(x, y, 1)
        y_pred = a * x + b
        error = y - y_pred
        worst = np.argmax(np.abs(error))
        x_kept = np.delete(x, worst)
        y_kept = np.delete(y, worst)
        a, b = np.polyfit(x_kept, y_kept, 1)
        return a * x_new + b
  example: |
    reading = np.array([10.0, 20, 30, 40, 50, 60])
    true = np.array([7.0, 16, 52, 35, 43, 52])
    print(calibrate(reading, true, 45))
  data: |
    x, y = make.points(n + 3)
    # The miscopied pair takes its x from one point and its y from another, so that values repeat.
    order = np.argsort(x)
    bad, near, far = order[n // 2 + 1], order[n // 2 + 2], order[-(n % 2)]
    if n < 10:  # in the larger sets no point stands out, so only the exact rule finds the worst
        x[bad], y[bad] = x[near], y[far]
    x_new = make.numbers(1).item() + 4.5
    size = abs(y - linreg.least_squares(x, y).predict(x))
    kept = size < size.max()
    expected = linreg.least_squares(x[kept], y[kept]).predict([x_new])[0]
  slips:
    - swap: [np.abs(error), error, -error]
      say:
        ko: 부호가 있는 오차를 비교해서 직선의 한쪽에 있는 점만 찾습니다. 절댓값을 비교하세요.
        en: You compare signed errors, which finds points on one side of the line only. Compare their absolute values.
    - swap: ["x_kept, y_kept, 1", "x, y, 1"]
      say:
        ko: 모든 점으로 구한 직선의 예측값입니다. 점을 제외한 뒤 직선을 다시 구하세요.
        en: That is the prediction of the line through all the points. Fit again after dropping one.
    - swap: ["np.delete(x, worst)\n    y_kept = np.delete(y, worst)", "x[x != x[worst]]\n    y_kept = y[x != x[worst]]", "x[y != y[worst]]\n    y_kept = y[y != y[worst]]"]
      say:
        ko: x나 y의 값이 같은 다른 점까지 함께 제외했습니다. 값이 아니라 인덱스로 한 점만 제외하세요.
        en: You also drop other points that have the same x or y. Drop the one point by its index, not by its value.

# Week 4

- id: forecast-mse
  prompt:
    ko: 실제 기온 `y`와 예보 `y_pred`의 평균 제곱 오차를 반환하는 `mse`를 완성하세요.
    en: Complete `mse`, which returns the mean squared error of the forecasts `y_pred` against the actual temperatures `y`.
  hint:
    ko: 실제 기온에서 예보를 빼고, 그 차를 제곱한 뒤 평균을 구합니다.
    en: Subtract, square, then average.
  starter: |
    def mse(y, y_pred):
        ...
  solution: |
    def mse(y, y_pred):
        n = len(y)
        return (1 / n) * sum((y - y_pred) ** 2)
  example: |
    actual = np.array([18.0, 21, 17, 24])
    forecast = np.array([19.0, 19, 20, 24])
    print(mse(actual, forecast))
  data: |
    _, y = make.points(n)
    y_pred = y + np.resize(make.numbers(5), n)
    expected = linreg.mse(y, y_pred)

- id: perfect-but-wrong
  prompt:
    ko: 어떤 모델은 예측값을 shape이 `(n, 1)`인 열로 반환합니다. `y`의 shape은 `(n,)`입니다. 아래의 예측은 모두 정확한데도 `column_mse`가 0을 반환하지 않습니다. 버그를 고치세요.
    en: Some models return their predictions as a column, of shape `(n, 1)`, while `y` has shape `(n,)`. The predictions below are perfect, yet `column_mse` does not return 0. Mend it.
  hint:
    ko: "`error.shape`을 출력해 보세요. `ravel()`은 배열을 1차원으로 폅니다."
    en: Print `error.shape`. The method `ravel()` flattens an array to one dimension.
  starter: |
    def column_mse(y, y_pred):
        error = y - y_pred
        return np.mean(error ** 2)
  solution: |
    def column_mse(y, y_pred):
        error = y - y_pred.ravel()
        return np.mean(error ** 2)
  example: |
    visits = np.array([30.0, 45, 60])
    column = np.array([[30.0], [45], [60]])
    print(column_mse(visits, column))
  data: |
    _, y = make.points(n)
    y_pred = (y + np.resize(make.numbers(5), n)).reshape(n, 1)
    expected = linreg.mse(y, y_pred)

- id: best-slope
  prompt:
    ko: y절편은 `b`로 고정하고, 배열 `slopes`의 기울기를 하나씩 시험합니다. 그중 MSE가 가장 작은 기울기를 반환하는 `best_slope`를 작성하세요.
    en: Hold the intercept at `b`, and try each slope in the array `slopes`. Write `best_slope`, which returns the one with the least MSE.
  hint:
    ko: 기울기마다 MSE를 구해 리스트에 모으세요. `np.argmin`은 최솟값의 인덱스를 반환합니다.
    en: Gather the MSE of each slope in a list. `np.argmin` gives the position of the smallest.
  starter: |
    def best_slope(slopes, b, x, y):
        ...
  solution: |
    def best_slope(slopes, b, x, y):
        losses = []
        for a in slopes:
            y_pred = a * x + b
            error = y - y_pred
            losses.append(np.mean(error ** 2))
        return slopes[np.argmin(losses)]
  example: |
    guesses = np.array([1.0, 2, 3, 4])
    floors = np.array([2.0, 5, 9, 12])
    seconds = np.array([13.0, 20, 34, 41])
    print(best_slope(guesses, 6, floors, seconds))
  data: |
    x, y = make.points(n)
    b = 3 * make.numbers(1).item()
    # Close together and round the best, so that another measure of error picks another slope.
    centre = round(x @ (y - b) / (x @ x)) + make.rng.integers(-1, 2)
    slopes = make.rng.permutation(centre + (1 + n % 4) / 10 + np.arange(-n, n) / 2)
    expected = min(slopes, key=lambda a: linreg.mse(y, linreg.Model([a], b).predict(x)))
  slips:
    - swap: ["slopes[np.argmin(losses)]", np.argmin(losses)]
      say:
        ko: 기울기가 아니라 그 인덱스를 반환했습니다. `slopes`에서 그 인덱스의 값을 꺼내세요.
        en: That is the slope's position. Return the value at that position in `slopes`.
    - swap: ["slopes[np.argmin(losses)]", min(losses)]
      say:
        ko: 가장 작은 MSE를 반환했습니다. 그 MSE가 나온 기울기를 반환하세요.
        en: That is the least MSE itself. Return the slope that gave it.
    - swap: [argmin, argmax]
      say:
        ko: MSE가 가장 큰 기울기를 골랐습니다. 가장 작은 것을 고르세요.
        en: That is the slope with the greatest MSE. Pick the one with the least.

- id: two-derivatives
  prompt:
    ko: 직선 $\hat{y} = ax + b$의 MSE를 $a$와 $b$에 대해 각각 편미분한 값을 이 순서로 반환하는 `gradient`를 작성하세요.
    en: Write `gradient`, which returns the partial derivatives of the MSE of $\hat{y} = ax + b$ with respect to $a$ and to $b$, in that order.
  hint:
    ko: 오차를 먼저 구하세요. `a_diff`는 `-x * error`의 합에, `b_diff`는 `-error`의 합에 2/n를 곱한 값입니다.
    en: Start with the errors. `a_diff` is 2/n times the sum of `-x * error`, and `b_diff` is 2/n times the sum of `-error`.
  starter: |
    def gradient(a, b, x, y):
        a_diff = 0
        b_diff = 0
        ...
        return a_diff, b_diff
  solution: |
    def gradient(a, b, x, y):
        n = len(x)
        y_pred = a * x + b
        error = y - y_pred
        a_diff = (2 / n) * sum(-x * error)
        b_diff = (2 / n) * sum(-error)
        return a_diff, b_diff
  example: |
    rain = np.array([0.0, 1, 3, 4])
    umbrellas = np.array([2.0, 5, 9, 14])
    mine = gradient(2, 1, rain, umbrellas)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n)
    a, b = make.numbers(2).tolist()
    slope = linreg.gradient(linreg.Model([a], b), x, y)
    expected = slope.weights[0], slope.bias

- id: out-of-step
  prompt:
    ko: "`update`는 경사 하강법의 업데이트를 한 번 하고 새 `a, b`를 반환해야 합니다. `a`는 손으로 계산한 값과 같은데 `b`는 다릅니다. 버그를 고치세요."
    en: "`update` should make one step of gradient descent and return the new `a, b`. Its `a` agrees with a calculation by hand, but its `b` does not. Mend it."
  hint:
    ko: 두 번째로 오차를 구할 때 `a`에는 어떤 값이 들어 있을까요?
    en: Which value does `a` hold when the errors are computed for the second time?
  starter: |
    def update(a, b, x, y, lr):
        n = len(x)
        y_pred = a * x + b
        error = y - y_pred
        a_diff = (2 / n) * sum(-x * error)
        a = a - lr * a_diff
        y_pred = a * x + b
        error = y - y_pred
        b_diff = (2 / n) * sum(-error)
        b = b - lr * b_diff
        return a, b
  solution: |
    def update(a, b, x, y, lr):
        n = len(x)
        y_pred = a * x + b
        error = y - y_pred
        a_diff = (2 / n) * sum(-x * error)
        b_diff = (2 / n) * sum(-error)
        a = a - lr * a_diff
        b = b - lr * b_diff
        return a, b
  example: |
    cups = np.array([1.0, 3])
    boil = np.array([3.0, 7])
    mine = update(0, 0, cups, boil, 0.125)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n)
    (a, b), lr = make.numbers(2).tolist(), make.rate(x)
    slope = linreg.gradient(linreg.Model([a], b), x, y)
    expected = a - lr * slope.weights[0], b - lr * slope.bias

- id: whole-descent
  prompt:
    ko: $a = 0$, $b = 0$에서 시작해 학습률 `lr`로 MSE의 경사 하강법 업데이트를 정확히 `epochs`번 하고, `a, b`를 반환하는 `descend`를 작성하세요.
    en: Write `descend`. From $a = 0$ and $b = 0$, it makes exactly `epochs` updates of gradient descent on the MSE, at the learning rate `lr`, and returns `a, b`.
  hint:
    ko: 반복할 때마다 오차를 새로 구하고, 두 편미분값을 구한 뒤, 각각에 학습률을 곱해 `a`와 `b`에서 뺍니다.
    en: On each pass, compute fresh errors, then both derivatives. Multiply each by the rate, and subtract.
  starter: |
    def descend(x, y, lr, epochs):
        a = 0
        b = 0
        ...
        return a, b
  solution: |
    def descend(x, y, lr, epochs):
        n = len(x)
        a = 0
        b = 0
        for i in range(epochs):
            y_pred = a * x + b
            error = y - y_pred
            a_diff = (2 / n) * sum(-x * error)
            b_diff = (2 / n) * sum(-error)
            a = a - lr * a_diff
            b = b - lr * b_diff
        return a, b
  example: |
    laps = np.array([1.0, 2, 3, 4])
    pulse = np.array([92.0, 101, 113, 120])
    mine = descend(laps, pulse, 0.05, 1000)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n)
    lr, epochs = make.rate(x), n - 1
    model = linreg.gradient_descent(x, y, lr, epochs).model
    expected = model.weights[0], model.bias

- id: rate-search
  prompt:
    ko: |
      업데이트 횟수가 정해져 있을 때 가장 좋은 학습률을 찾는 `best_rate`를 작성하세요.

      1. `rates`의 학습률마다 $a = 0$, $b = 0$에서 새로 시작합니다.
      2. `epochs`번 업데이트한 뒤 그 직선의 MSE를 구합니다.
      3. MSE가 가장 작은 학습률과 그 MSE를 이 순서로 반환합니다.

      `rates`에는 학습이 발산할 만큼 큰 학습률도 들어 있을 수 있습니다. 다 풀었으면 학습률별 MSE를 출력해서 수렴이 느린 경우와 발산하는 경우를 구별해 보세요.
    en: |
      Write `best_rate`, which finds the best learning rate for a fixed number of updates.

      1. For each rate in `rates`, start afresh from $a = 0$ and $b = 0$.
      2. Make `epochs` updates, then find the MSE of the line that you have reached.
      3. Return the rate with the least MSE, and that MSE, in this order.

      Some of the rates may be large enough to diverge. When you have finished, print each rate's MSE, and see which rates are too slow and which diverge.
  hint:
    ko: 앞 문제의 반복문을 학습률에 대한 반복문 안에 넣으세요. MSE는 마지막 업데이트 뒤에 오차를 다시 구해서 계산합니다.
    en: Put the last problem's loop inside a loop over the rates. For the MSE, compute the errors again after the last update.
  starter: |
    def best_rate(x, y, rates, epochs):
        rate = 0
        loss = 0
        ...
        return rate, loss
  solution: |
    def best_rate(x, y, rates, epochs):
        n = len(x)
        losses = []
        for lr in rates:
            a = 0
            b = 0
            for i in range(epochs):
                y_pred = a * x + b
                error = y - y_pred
                a_diff = (2 / n) * sum(-x * error)
                b_diff = (2 / n) * sum(-error)
                a = a - lr * a_diff
                b = b - lr * b_diff
            y_pred = a * x + b
            error = y - y_pred
            mse = (1 / n) * sum(error ** 2)
            losses.append(mse)
        best = np.argmin(losses)
        return rates[best], losses[best]
  example: |
    ads = np.array([1.0, 2, 4, 5, 7])
    orders = np.array([12.0, 15, 24, 26, 35])
    trials = np.array([0.001, 0.01, 0.04, 0.1])
    mine = best_rate(ads, orders, trials, 50)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n)
    limit, epochs = linreg.max_learning_rate(x), n
    shares = make.rng.permutation([0.01, 0.1, 0.3, 0.6, 0.94, 1.5, 4])[: 3 + n % 3]
    rates = np.array([float(f"{share * limit:.2g}") for share in shares])
    safe = rates[rates < limit]
    losses = [linreg.gradient_descent(x, y, lr, epochs).history.loss[-1] for lr in safe]
    expected = safe[np.argmin(losses)], min(losses)
  slips:
    - swap: ["y_pred = a * x + b\n        error = y - y_pred\n        mse", mse]
      say:
        ko: 마지막 업데이트 전의 MSE입니다. 반복문이 끝난 뒤 오차를 다시 구하세요.
        en: That is the MSE before the last update. Compute the errors again after the loop.
    - swap: ["for lr in rates:\n        a = 0\n        b = 0", "a = 0\n    b = 0\n    for lr in rates:"]
      say:
        ko: 앞의 학습률로 학습한 값에서 이어서 시작합니다. 학습률마다 `a`와 `b`를 0으로 되돌리세요.
        en: Each rate carries on from where the last one stopped. Set `a` and `b` back to 0 for each.

# Week 5

- id: many-inputs
  prompt:
    ko: "`X`의 각 행은 집 한 채의 특성이고, `a`에는 특성마다 기울기가 하나씩 있습니다. 특성이 몇 개이든 행마다 예측값 하나를 구해 shape이 `(n,)`인 배열로 반환하는 `predict_all`을 완성하세요."
    en: "Each row of `X` holds one home's features, and `a` has a slope for each feature. Complete `predict_all`, which returns one prediction for each row, in shape `(n,)`, for any number of features."
  hint:
    ko: 행렬 곱 `@`는 각 행과 `a`를 원소끼리 곱해서 더합니다.
    en: The matrix product `@` multiplies each row by `a`, element by element, and adds up.
  starter: |
    def predict_all(X, a, b):
        ...
  solution: |
    def predict_all(X, a, b):
        return X @ a + b
  example: |
    homes = np.array([[30.0, 2], [45, 9], [60, 4]])
    slopes = np.array([1.5, -2])
    print(predict_all(homes, slopes, 10))
  data: |
    X, _ = make.table(n)
    a, b = make.numbers(X.shape[1]), 7.0 - n
    expected = linreg.Model(a, b).predict(X)
  slips:
    - swap: ["@", "*"]
      say:
        ko: "`*`는 원소끼리 곱하기만 합니다. 한 행의 곱을 모두 더해야 예측값이 됩니다."
        en: "`*` only multiplies element by element. A prediction is the sum of a row's products."

- id: each-column
  prompt:
    ko: "`X`의 각 열을 평균 0, 표준 편차 1로 표준화한 새 배열을 반환하는 `standardise`를 작성하세요. 표준 편차는 `np.std`처럼 $n$으로 나누어 구하고, `X`는 바꾸지 마세요."
    en: "Write `standardise`, which returns a new array in which each column of `X` has mean 0 and standard deviation 1. Use the standard deviation that divides by $n$, as `np.std` does, and leave `X` as it is."
  hint:
    ko: "`X.mean(axis=0)`은 열마다 평균을 하나씩 반환합니다. `X.std(axis=0)`도 마찬가지입니다."
    en: "`X.mean(axis=0)` gives one mean for each column, and `std` works the same way."
  starter: |
    def standardise(X):
        ...
  solution: |
    def standardise(X):
        mean = X.mean(axis=0)
        std = X.std(axis=0)
        return (X - mean) / std
  example: |
    cars = np.array([[900.0, 3], [1200, 4],
                     [1800, 8]])
    print(standardise(cars))
  data: |
    X, _ = make.table(n)
    X[:, 0] *= 10
    means = [np.full(n, column.mean()) for column in X.T]
    expected = np.transpose([(c - m) / linreg.mse(c, m) ** 0.5 for c, m in zip(X.T, means)])
  slips:
    - swap: [X.std, X.var]
      say:
        ko: 분산으로 나누었습니다. 그 제곱근인 표준 편차로 나누세요.
        en: You divide by the variance. Divide by its square root, the standard deviation.

- id: runaway-loop
  prompt:
    ko: "`train_two`는 입력이 두 개인 모델을 `epochs`번 업데이트하고 `a1, a2, b`를 반환해야 합니다. 그런데 학습률이 작은데도 세 값이 에포크 수에 비례해 계속 커집니다. 버그를 고치세요."
    en: "`train_two` should make `epochs` updates of a model with two inputs, and return `a1, a2, b`. The rate is small, yet the values keep growing in proportion to the number of epochs. Mend it."
  hint:
    ko: 반복문 안에서 `error`를 출력해 보세요. 학습이 진행되면 오차도 달라져야 합니다.
    en: Print `error` inside the loop. As the model learns, its errors ought to change.
  starter: |
    def train_two(x1, x2, y, lr, epochs):
        n = len(y)
        a1 = 0
        a2 = 0
        b = 0
        y_pred = a1 * x1 + a2 * x2 + b
        error = y - y_pred
        for i in range(epochs):
            a1_diff = (2 / n) * sum(-x1 * error)
            a2_diff = (2 / n) * sum(-x2 * error)
            b_diff = (2 / n) * sum(-error)
            a1 = a1 - lr * a1_diff
            a2 = a2 - lr * a2_diff
            b = b - lr * b_diff
        return a1, a2, b
  solution: |
    def train_two(x1, x2, y, lr, epochs):
        n = len(y)
        a1 = 0
        a2 = 0
        b = 0
        for i in range(epochs):
            y_pred = a1 * x1 + a2 * x2 + b
            error = y - y_pred
            a1_diff = (2 / n) * sum(-x1 * error)
            a2_diff = (2 / n) * sum(-x2 * error)
            b_diff = (2 / n) * sum(-error)
            a1 = a1 - lr * a1_diff
            a2 = a2 - lr * a2_diff
            b = b - lr * b_diff
        return a1, a2, b
  example: |
    sun = np.array([1.0, 2, 3, 4])
    water = np.array([2.0, 0, 3, 1])
    crop = np.array([9.0, 8, 16, 15])
    mine = train_two(sun, water, crop, 0.02, 2000)
    print(np.round(mine, 4))
  data: |
    X, y = make.table(n + 1, 2)
    x1, x2 = X.T
    lr, epochs = make.rate(X), n - 1
    model = linreg.gradient_descent(X, y, lr, epochs).model
    expected = *model.weights, model.bias

- id: matrix-loop
  prompt:
    ko: 특성이 몇 개이든 학습할 수 있는 `train`을 작성하세요. 기울기와 y절편을 모두 0에서 시작해 학습률 `lr`로 MSE의 경사 하강법 업데이트를 `epochs`번 하고, `a, b`를 반환합니다. `a`는 1차원 배열입니다.
    en: Write `train` for any number of features. With the slopes and the intercept starting at 0, it makes `epochs` updates of gradient descent on the MSE at the rate `lr`, and returns `a, b`. `a` is a flat array.
  hint:
    ko: "예측값은 `X @ a + b`입니다. `X.T @ error`는 각 열과 오차의 곱의 합을 한꺼번에 구합니다."
    en: The predictions are `X @ a + b`. `X.T @ error` gives every column's sum of products with the errors at once.
  starter: |
    def train(X, y, lr, epochs):
        a = np.zeros(X.shape[1])
        b = 0
        ...
        return a, b
  solution: |
    def train(X, y, lr, epochs):
        n = len(y)
        a = np.zeros(X.shape[1])
        b = 0
        for i in range(epochs):
            y_pred = X @ a + b
            error = y - y_pred
            a_diff = (2 / n) * (-X.T @ error)
            b_diff = (2 / n) * sum(-error)
            a = a - lr * a_diff
            b = b - lr * b_diff
        return a, b
  example: |
    baskets = np.array([[1.0, 2], [2, 1],
                        [3, 3], [4, 1]])
    paid = np.array([10.0, 9, 17, 13])
    print(*train(baskets, paid, 0.05, 2000))
  data: |
    X, y = make.table(n + 1)
    lr, epochs = make.rate(X), n - 1
    model = linreg.gradient_descent(X, y, lr, epochs).model
    expected = model.weights, model.bias

- id: original-units
  prompt:
    ko: "`X`의 각 열을 `np.mean`과 `np.std`로 표준화한 뒤 학습해서 기울기 `a_z`와 y절편 `b_z`를 얻었습니다. 표준화하지 않은 `X`를 넣어도 같은 예측값이 나오는 `a, b`를 반환하는 `unscale`을 작성하세요."
    en: "A model was trained on `X` with each column standardised by `np.mean` and `np.std`. It has the slopes `a_z` and the intercept `b_z`. Write `unscale`, which returns the `a, b` that make the same predictions from `X` itself."
  hint:
    ko: 예측식의 z에 (x − 평균) / 표준 편차를 대입하고 전개하세요. x의 계수가 기울기이고, 나머지가 y절편입니다.
    en: Put (x − mean) / standard deviation for z in the prediction, and expand. What multiplies x is the slope, and the rest is the intercept.
  starter: |
    def unscale(a_z, b_z, X):
        a = 0
        b = 0
        ...
        return a, b
  solution: |
    def unscale(a_z, b_z, X):
        mean = X.mean(axis=0)
        std = X.std(axis=0)
        a = a_z / std
        shift = sum(a * mean)
        b = b_z - shift
        return a, b
  example: |
    trips = np.array([[100.0, 1], [300, 1],
                      [100, 5], [300, 5]])
    scaled = np.array([8.0, 1])
    print(*unscale(scaled, 20, trips))
  data: |
    X, _ = make.table(n + 1)
    a_z, b_z = make.numbers(X.shape[1]), 10.0 + n
    scaled = linreg.Model(a_z, b_z).predict((X - X.mean(0)) / X.std(0))
    model = linreg.least_squares(X, scaled)
    expected = model.weights, model.bias
  slips:
    - swap: [a_z / std, a_z * std]
      say:
        ko: 표준 편차를 곱했습니다. 표준화할 때 x를 표준 편차로 나누었으므로 기울기도 표준 편차로 나누어야 합니다.
        en: You multiply by the standard deviation. z divides x by it, so the slope is divided too.
    - swap: [b_z - shift, b_z, b_z + shift, shift - b_z, b_z - sum(a_z * mean)]
      say:
        ko: 기울기는 맞습니다. y절편을 구할 때는 원래 단위의 기울기에 그 열의 평균을 곱한 값을 `b_z`에서 모두 빼야 합니다.
        en: The slopes are right. From the intercept, subtract each converted slope times its column's mean.

- id: mini-batches
  prompt:
    ko: 미니배치 경사 하강법의 한 에포크를 수행하는 `one_epoch`를 작성하세요. 행을 섞지 않고 앞에서부터 `size`개씩 나누어, 배치마다 그 배치의 MSE로 한 번 업데이트합니다. 마지막 배치는 더 작을 수 있습니다. 새 `w, b`를 반환하고, 인수로 받은 `w`는 바꾸지 마세요.
    en: Write `one_epoch`, an epoch of mini-batch descent. Take the rows in order, `size` at a time, and make one update on each batch's own MSE. The last batch may be smaller. Return the new `w, b`, and leave the `w` that was passed in as it is.
  hint:
    ko: "`range(0, len(y), size)`가 각 배치의 시작 위치입니다. 편미분 식의 n은 그 배치의 행 수입니다."
    en: "`range(0, len(y), size)` gives the start of each batch. n is the number of rows in that batch."
  starter: |
    def one_epoch(w, b, X, y, lr, size):
        ...
        return w, b
  solution: |
    def one_epoch(w, b, X, y, lr, size):
        for i in range(0, len(y), size):
            rows = X[i:i + size]
            n = len(rows)
            y_pred = rows @ w + b
            error = y[i:i + size] - y_pred
            w_diff = (2 / n) * (-rows.T @ error)
            b_diff = (2 / n) * sum(-error)
            w = w - lr * w_diff
            b = b - lr * b_diff
        return w, b
  example: |
    jobs = np.array([[1.0, 0], [0, 2], [1, 1]])
    wage = np.array([4.0, 8, 7])
    start = np.zeros(2)
    print(*one_epoch(start, 0, jobs, wage, 0.1, 2))
  data: |
    X, y = make.table(n)
    w, b = make.numbers(X.shape[1]), make.numbers(1).item()
    lr, size = make.rate(X) / 2, 2 + n // 4
    model = linreg.Model(w, b)
    for i in range(0, n, size):
        slope = linreg.gradient(model, X[i : i + size], y[i : i + size])
        model = linreg.Model(model.weights - lr * slope.weights, model.bias - lr * slope.bias)
    expected = model.weights, model.bias
  slips:
    - swap: [len(rows), size, len(y)]
      say:
        ko: 배치의 실제 행 수로 나누어야 합니다. 이 수는 전체 행 수가 아니고, 마지막 배치에서는 `size`보다 작을 수 있습니다.
        en: Divide by the number of rows in the batch. That is not all the rows, and in the last batch it may be less than `size`.
    - swap: ["len(y), size", "len(y) - size + 1, size"]
      say:
        ko: 크기가 작은 마지막 배치를 건너뜁니다. 남은 행으로도 업데이트하세요.
        en: You skip a last batch that is smaller. The rows left over get an update too.
    - swap: ["in range(0, len(y), size):\n        rows = X[i:i + size]\n        n = len(rows)\n        y_pred = rows @ w + b\n        error = y[i:i + size]", "in np.array_split(range(len(y)), -(-len(y) // size)):\n        rows, n = X[i], len(i)\n        y_pred = rows @ w + b\n        error = y[i]"]
      say:
        ko: 행을 배치마다 고르게 나누었습니다. 마지막 배치를 뺀 모든 배치는 행이 정확히 `size`개여야 합니다.
        en: You share the rows out evenly. Every batch but the last must have exactly `size` of them.

- id: rent
  prompt:
    ko: |
      면적과 역까지의 거리처럼 값의 범위가 서로 다른 특성으로 월세를 예측하는 `predict_rent`를 작성하세요. 특성의 수는 정해져 있지 않습니다.

      1. `X`의 각 열을 표준화합니다.
      2. 경사 하강법으로 수렴할 때까지 학습합니다. 학습률 0.1로 300번 업데이트하면 충분합니다.
      3. 새 매물 `X_new`의 행마다 예측값을 구해 1차원 배열로 반환합니다.

      채점할 때는 최소 제곱법으로 구한 예측값과 비교하며, `y`의 표준 편차의 5%까지는 차이가 나도 됩니다. 다 풀었으면 표준화를 빼고 실행해 보세요.
    en: |
      Write `predict_rent`, which predicts rents from any number of features on different scales, such as floor area and distance to the station.

      1. Standardise each column of `X`.
      2. Train by gradient descent until it converges. 300 updates at a rate of 0.1 are enough.
      3. Return a flat array with a prediction for each row of the new listings, `X_new`.

      Each may differ from the exact least-squares prediction by 5% of the standard deviation of `y`. When you have finished, try it without standardising.
  hint:
    ko: "`X`의 평균과 표준 편차를 변수에 저장해 두고, `X_new`도 같은 값으로 표준화하세요."
    en: Keep the means and standard deviations of `X`, and standardise `X_new` with those same values.
  starter: |
    def predict_rent(X, y, X_new):
        ...
  solution: |
    def predict_rent(X, y, X_new):
        mean = X.mean(axis=0)
        std = X.std(axis=0)
        Z = (X - mean) / std
        n = len(y)
        lr = 0.1
        epochs = 300
        a = np.zeros(X.shape[1])
        b = 0
        for i in range(epochs):
            y_pred = Z @ a + b
            error = y - y_pred
            a_diff = (2 / n) * (-Z.T @ error)
            b_diff = (2 / n) * sum(-error)
            a = a - lr * a_diff
            b = b - lr * b_diff
        Z_new = (X_new - mean) / std
        return Z_new @ a + b
  example: |
    flats = np.array([[20.0, 300], [26, 900],
                      [33, 450], [40, 1200],
                      [48, 200], [59, 700]])
    rents = np.array([52.0, 47, 68, 62, 93, 98])
    listed = np.array([[30.0, 500], [45, 1000]])
    print(predict_rent(flats, rents, listed))
  data: |
    rows, y = make.table(n + 4)
    rows[:, 1] *= 100
    new = 2 + n // 7
    X, y, X_new = rows[new:], 10 * y[new:] + 1000, rows[:new]
    expected = linreg.least_squares(X, y).predict(X_new)
    tolerance = 0.05 * y.std()
  slips:
    - swap: [(X_new - mean) / std, X_new]
      say:
        ko: 표준화한 데이터로 학습한 모델에 `X_new`를 그대로 넣었습니다. `X_new`도 표준화하세요.
        en: The model was trained on standardised data, but gets `X_new` as it is. Standardise that too.
    - swap: [(X_new - mean) / std, (X_new - X_new.mean(0)) / X_new.std(0)]
      say:
        ko: "`X_new`에서 구한 평균과 표준 편차로 표준화했습니다. 학습 데이터 `X`에서 구한 값을 써야 합니다."
        en: You standardise `X_new` by its own means and standard deviations. Use those of the training data.

# Beyond the course

- id: r-squared
  prompt:
    ko: 실제 값 `y`와 예측값 `y_pred`로 결정 계수 $R^2$을 구하는 `r_squared`를 작성하세요. 예측값이 최소 제곱 직선에서 나왔다는 보장은 없으므로 결과가 음수일 수도 있습니다.
    en: Write `r_squared`, which returns $R^2$ for the actual values `y` and the predictions `y_pred`. These may come from any model, so the result can be negative.
  hint:
    ko: SSE는 잔차의 제곱합이고, SST는 `y`에서 그 평균을 뺀 값의 제곱합입니다. 1에서 SSE / SST를 빼세요.
    en: The SSE sums the squared residuals, and the SST the squared deviations of `y` from its mean. Subtract SSE / SST from 1.
  starter: |
    def r_squared(y, y_pred):
        ...
  solution: |
    def r_squared(y, y_pred):
        error = y - y_pred
        sse = np.sum(error ** 2)
        spread = y - y.mean()
        sst = np.sum(spread ** 2)
        return 1 - sse / sst
  example: |
    sold = np.array([12.0, 15, 21, 24])
    planned = np.array([14.0, 15, 19, 25])
    print(r_squared(sold, planned))
  data: |
    _, y = make.points(n)
    y_pred = y + np.resize(make.numbers(5), n) * (1 + n % 2 * 4)
    expected = linreg.r2(y, y_pred)
  slips:
    - swap: [y - y.mean(), y_pred - y_pred.mean(), y - y_pred.mean(), y_pred - y.mean()]
      say:
        ko: SST를 구할 때 예측값을 썼습니다. SST는 실제 값 `y`와 그 평균만으로 구합니다.
        en: Your SST uses the predictions. It comes from the actual values `y` and their own mean alone.
    - swap: [1 - sse / sst, sse / sst]
      say:
        ko: SST 중에서 남은 오차의 비율을 구했습니다. 이 값을 1에서 빼세요.
        en: That is the share of the SST that is left. Subtract it from 1.
    - swap: [1 - sse / sst, "np.corrcoef(y, y_pred)[0, 1] ** 2", np.sum((y_pred - y.mean()) ** 2) / sst, 1 - error.var() / y.var()]
      say:
        ko: 이 식은 최소 제곱 모델을 그 학습 데이터로 평가할 때에만 R²과 같다고 보장됩니다. 1 − SSE / SST로 구하세요.
        en: That formula is sure to equal R² only for a least-squares fit on its own training data. Use 1 − SSE / SST.

- id: missing-cells
  prompt:
    ko: 표의 빈칸은 배열에 `nan`으로 들어 있습니다. `fit_complete`는 `x`와 `y`가 모두 있는 행만으로 구한 기울기와 y절편을 반환해야 합니다. 아래에서 그런 행은 모두 직선 $y = 2x + 1$ 위에 있는데도 다른 직선이 나옵니다. 버그를 고치세요.
    en: A table's empty cells are `nan` in the arrays. `fit_complete` should return the slope and intercept for the rows that have both an `x` and a `y`. Below, all such rows lie on $y = 2x + 1$, yet it finds another line. Mend it.
  hint:
    ko: "`x_kept`와 `y_kept`를 출력해서 같은 행의 값끼리 짝이 맞는지 보세요. `~`는 참과 거짓을 뒤집고, `&`는 양쪽이 모두 참인 곳만 참으로 만듭니다."
    en: Print `x_kept` and `y_kept`, and see whether the pairs still belong together. `~` swaps true and false, and `&` is true where both sides are.
  starter: |
    def fit_complete(x, y):
        x_kept = x[~np.isnan(x)]
        y_kept = y[~np.isnan(y)]
        a, b = np.polyfit(x_kept, y_kept, 1)
        return a, b
  solution: |
    def fit_complete(x, y):
        both = ~np.isnan(x) & ~np.isnan(y)
        a, b = np.polyfit(x[both], y[both], 1)
        return a, b
  example: |
    kilos = np.array([1, np.nan, 3, 4, 6, 7])
    fee = np.array([3, 5, 7, 9, np.nan, 15])
    mine = fit_complete(kilos, fee)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n + 2)
    rows, gaps = make.rng.permutation(n + 2), 1 + n // 6
    best = linreg.least_squares(x[rows[2 * gaps :]], y[rows[2 * gaps :]])
    x[rows[:gaps]] = y[rows[gaps : 2 * gaps]] = np.nan
    expected = best.weights[0], best.bias
  slips:
    - swap: ["x[both], y[both]", "x[~np.isnan(x)], y[~np.isnan(y)]"]
      say:
        ko: x와 y에서 서로 다른 행을 지워서 두 값의 짝이 어긋났습니다. 한쪽이라도 비어 있는 행은 양쪽에서 모두 지우세요.
        en: You drop different rows from x and from y, which breaks the pairs. Drop a row from both if either cell is empty.
    - swap: ["x[both], y[both]", "np.nan_to_num(x), np.nan_to_num(y)", "*(np.nan_to_num(v, nan=np.nanmean(v)) for v in (x, y))"]
      say:
        ko: 빈칸을 다른 값으로 채웠습니다. 이 문제에서는 빈칸이 있는 행을 제외합니다.
        en: You fill the empty cells in. This problem leaves their rows out.

- id: dummy-columns
  prompt:
    ko: 정수 배열 `group`에는 각 행의 범주가 0부터 `k - 1`까지의 번호로 들어 있습니다. 범주 0을 기준으로 하는 더미 변수의 표를 반환하는 `dummies`를 작성하세요. 범주 1부터 차례로 열을 하나씩, 모두 `k - 1`개 만듭니다. 데이터에 나오지 않는 범주의 열은 0으로 채웁니다.
    en: The integer array `group` numbers each row's category, from 0 to `k - 1`. Write `dummies`, which returns the table of dummy variables with category 0 as the baseline. It has `k - 1` columns, from category 1 on. A category that never occurs gets a column of 0.
  hint:
    ko: "`group == c`는 범주가 `c`인 행에서만 참인 배열입니다. 이런 열을 리스트에 모아 `np.column_stack`으로 묶으세요."
    en: "`group == c` is true only in the rows of category `c`. Gather such columns in a list, and join them with `np.column_stack`."
  starter: |
    def dummies(group, k):
        ...
  solution: |
    def dummies(group, k):
        columns = []
        for c in range(1, k):
            columns.append(group == c)
        return np.column_stack(columns).astype(int)
  example: |
    district = np.array([0, 2, 1, 2, 0])
    print(dummies(district, 3))
  data: |
    k = 3 + n % 3
    group = make.rng.integers(0, k - n % 2, n)
    expected = np.eye(k)[group][:, 1:]
  slips:
    - swap: ["range(1, k)", range(k)]
      say:
        ko: 기준 범주의 열까지 만들었습니다. 모든 열의 합이 항상 1이 되어 y절편과 구별할 수 없으므로 범주 0의 열은 빼세요.
        en: The baseline has a column too. The columns then always add up to 1, which repeats the intercept, so leave out that of category 0.
    - swap: ["range(1, k)", range(k - 1)]
      say:
        ko: 마지막 범주를 기준으로 삼았습니다. 이 문제의 기준은 범주 0입니다.
        en: Your baseline is the last category. Here it is category 0.

- id: slope-standard-error
  prompt:
    ko: 배열 `x`와 `y`로 최소 제곱 직선을 구하고, 기울기의 표준 오차를 공식으로 계산해 반환하는 `slope_error`를 작성하세요.
    en: Write `slope_error`, which fits the least-squares line to the arrays `x` and `y`, and returns the standard error of its slope, by the formula.
  hint:
    ko: 잡음의 분산은 SSE를 n − 2로 나누어 추정합니다. 이 값을 x의 편차의 제곱합으로 나눈 뒤 제곱근을 취하세요.
    en: Estimate the noise's variance as the SSE over n − 2. Divide that by the sum of the squared deviations of x, and take the square root.
  starter: |
    def slope_error(x, y):
        ...
  solution: |
    def slope_error(x, y):
        a, b = np.polyfit(x, y, 1)
        error = y - (a * x + b)
        sse = np.sum(error ** 2)
        variance = sse / (len(x) - 2)
        dx = x - x.mean()
        return np.sqrt(variance / np.sum(dx * dx))
  example: |
    feed = np.array([1.0, 2, 3, 4, 5])
    eggs = np.array([4.0, 7, 6, 10, 13])
    print(slope_error(feed, eggs))
  data: |
    x, y = make.points(n + 1)
    sse = linreg.sse(y, linreg.least_squares(x, y).predict(x))
    expected = (sse / (n - 1) / (n + 1)) ** 0.5 / x.std()
  slips:
    - swap: [len(x) - 2, len(x) - 1]
      say:
        ko: SSE를 n − 1로 나누었습니다. 기울기와 y절편 두 값을 추정했으므로 n − 2로 나눕니다.
        en: You divide the SSE by n − 1. Two values were estimated, the slope and the intercept, so divide by n − 2.
    - swap: [len(x) - 2, len(x)]
      say:
        ko: SSE를 n으로 나누었거나 MSE를 썼습니다. 기울기와 y절편 두 값을 추정했으므로 SSE를 n − 2로 나눕니다.
        en: You use the MSE, which is the SSE over n. Two values were estimated, the slope and the intercept, so divide by n − 2.
    - swap: [" / np.sum(dx * dx)", ""]
      say:
        ko: 잡음의 표준 편차를 구했습니다. 기울기의 표준 오차는 이 값을 x의 편차의 제곱합의 제곱근으로 나눈 값입니다.
        en: That is the standard deviation of the noise. For the slope, divide it by the root of the sum of the squared deviations of x.
    - swap: [x - x.mean(), x]
      say:
        ko: 분모에 x의 제곱합을 썼습니다. x에서 평균을 뺀 뒤에 제곱하세요.
        en: The denominator sums the squares of x itself. Subtract the mean of x first.

- id: ridge-line
  prompt:
    ko: 릿지 회귀는 $\mathrm{SSE} + \alpha a^2$을 최소로 합니다. 둘째 항은 기울기의 절댓값이 클수록 커지는 규제 항이며, y절편은 규제하지 않습니다. 입력이 하나일 때의 해를 유도하고, `a, b`를 반환하는 `ridge_line`을 작성하세요. 입력이 하나뿐이므로 `x`는 표준화하지 않고 그대로 씁니다.
    en: Ridge regression minimises $\mathrm{SSE} + \alpha a^2$, which adds a penalty on the slope but none on the intercept. Derive the solution for one input, and write `ridge_line` to return its `a, b`. With only one input, use `x` as it is, without standardising.
  hint:
    ko: b에 대한 편미분은 그대로이므로 직선은 여전히 점 (x̄, ȳ)를 지납니다. 식을 편차로 바꾸어 쓴 뒤 a에 대해 미분하여 0으로 놓으세요.
    en: The derivative for b is unchanged, so the line still passes through (x̄, ȳ). Write the sum in deviations, differentiate with respect to a, and set that to 0.
  starter: |
    def ridge_line(x, y, alpha):
        a = 0
        b = 0
        ...
        return a, b
  solution: |
    def ridge_line(x, y, alpha):
        mx = np.mean(x)
        my = np.mean(y)
        dx = x - mx
        dy = y - my
        divisor = sum(dx ** 2)
        dividend = sum(dx * dy)
        a = dividend / (divisor + alpha)
        b = my - a * mx
        return a, b
  example: |
    dose = np.array([1.0, 2, 4, 5])
    growth = np.array([3.0, 5, 9, 11])
    for strength in [0, 10, 90]:
        mine = ridge_line(dose, growth, strength)
        print(strength, np.round(mine, 4))
  data: |
    x, y = make.points(n)
    alpha = 2.0 * n - 1
    # The penalty is the squared error of two more points, level with the centre and either side.
    reach = (alpha / 2) ** 0.5
    best = linreg.least_squares([*x, x.mean() - reach, x.mean() + reach], [*y, y.mean(), y.mean()])
    expected = best.weights[0], best.bias
  slips:
    - swap: [" + alpha", ""]
      say:
        ko: 규제가 없는 최소 제곱 직선을 구했습니다. `alpha`가 클수록 기울기가 0에 가까워져야 합니다.
        en: That is the least-squares line, with no penalty. A larger `alpha` should pull the slope towards 0.
    - swap: [+ alpha, + 2 * alpha, + alpha / 2]
      say:
        ko: "`alpha`에 붙은 계수가 다릅니다. SSE와 규제 항을 미분하면 양쪽에서 2가 나오므로 서로 약분됩니다."
        en: "`alpha` has the wrong factor. Differentiating brings a 2 out of both the SSE and the penalty, so it cancels."
    - swap: [my - a * mx, "np.polyfit(x, y, 1)[1]"]
      say:
        ko: 최소 제곱 직선의 y절편을 그대로 썼습니다. 줄어든 기울기로 y절편을 다시 구하세요.
        en: That is the least-squares intercept. Work it out again from the smaller slope.

- id: variance-inflation
  prompt:
    ko: "`X`에서 인덱스가 `j`인 열의 분산 팽창 인수(VIF)를 반환하는 `inflation`을 작성하세요. 먼저 나머지 모든 열로 그 열을 예측하는 모델을 y절편을 포함하여 최소 제곱법으로 구합니다. 이 모델의 $R^2$으로 계산한 $1 / (1 - R^2)$이 VIF입니다."
    en: Write `inflation`, which returns the variance inflation factor (VIF) of column `j` of `X`. Predict that column from all the others by least squares, with an intercept. The VIF is $1 / (1 - R^2)$ for that fit.
  hint:
    ko: "`np.delete(X, j, axis=1)`은 그 열을 뺀 표입니다. 여기에 값이 모두 1인 열을 붙여 `np.linalg.lstsq`에 전달하세요."
    en: "`np.delete(X, j, axis=1)` is the table without that column. Add a column of ones to it, for `np.linalg.lstsq`."
  starter: |
    def inflation(X, j):
        ...
  solution: |
    def inflation(X, j):
        y = X[:, j]
        others = np.delete(X, j, axis=1)
        ones = np.ones(len(y))
        A = np.column_stack([others, ones])
        w = np.linalg.lstsq(A, y, rcond=None)[0]
        error = y - A @ w
        sse = np.sum(error ** 2)
        sst = np.sum((y - y.mean()) ** 2)
        r2 = 1 - sse / sst
        return 1 / (1 - r2)
  example: |
    meals = np.array([[1.0, 4, 5], [2, 1, 4],
                      [3, 5, 8], [4, 2, 5],
                      [5, 3, 8]])
    print(inflation(meals, 2))
  data: |
    X = np.column_stack(make.table(n + 3))
    j = n % X.shape[1]
    others = np.delete(X, j, axis=1)
    r2 = linreg.r2(X[:, j], linreg.least_squares(others, X[:, j]).predict(others))
    expected = 1 / (1 - r2)
  slips:
    - swap: [", ones]", "]"]
      say:
        ko: 값이 모두 1인 열이 빠졌습니다. 이 열이 있어야 y절편을 구할 수 있습니다.
        en: The column of ones, which gives the intercept, is missing.
    - swap: [1 / (1 - r2), r2, 1 - r2]
      say:
        ko: R²까지는 맞게 구했습니다. 1을 1 − R²으로 나눈 값을 반환하세요.
        en: Your R² is right. Return 1 divided by 1 − R².
    - swap: [1 - sse / sst, "max(np.corrcoef(y, c)[0, 1] ** 2 for c in others.T)"]
      say:
        ko: 상관이 가장 큰 열 하나만 썼습니다. 나머지 열을 모두 함께 써서 예측해야 합니다.
        en: You use only the most closely correlated column. Predict from all the others together.

- id: choose-degree
  prompt:
    ko: |
      다항식의 차수를 교차 검증으로 고르는 `best_degree`를 작성하세요. 행의 순서에는 의미가 없습니다.

      1. `degrees`의 차수마다, 점을 하나씩 번갈아 제외하고 나머지 점으로 그 차수의 다항식을 구합니다.
      2. 제외한 점을 그 다항식으로 예측하고, 이렇게 얻은 모든 예측의 RMSE를 구합니다.
      3. RMSE가 가장 작은 차수와 그 RMSE를 이 순서로 반환합니다.

      다 풀었으면 학습 데이터의 RMSE로 고를 때는 어느 차수가 뽑히는지 비교해 보세요.
    en: |
      Write `best_degree`, which chooses a polynomial's degree by cross-validation. The rows are in no special order.

      1. For each degree in `degrees`, leave out each point in turn, and fit a polynomial of that degree to the rest.
      2. Predict the point that was left out, and find the RMSE of all those predictions.
      3. Return the degree with the least RMSE, and that RMSE, in this order.

      When you have finished, see which degree the training RMSE would choose.
  hint:
    ko: "`np.delete(x, i)`로 점 하나를 제외하세요. `np.polyfit`으로 구한 계수 `w`를 `np.polyval(w, x[i])`에 넣으면 그 점의 예측값이 나옵니다."
    en: "`np.delete(x, i)` leaves one point out. With the coefficients `w` from `np.polyfit`, `np.polyval(w, x[i])` predicts it."
  starter: |
    def best_degree(x, y, degrees):
        degree, rmse = 0, 0
        ...
        return degree, rmse
  solution: |
    def best_degree(x, y, degrees):
        rmses = []
        for d in degrees:
            y_pred = []
            for i in range(len(x)):
                x_rest = np.delete(x, i)
                y_rest = np.delete(y, i)
                w = np.polyfit(x_rest, y_rest, d)
                y_pred.append(np.polyval(w, x[i]))
            error = y - np.array(y_pred)
            mse = np.mean(error ** 2)
            rmses.append(np.sqrt(mse))
        best = np.argmin(rmses)
        return degrees[best], rmses[best]
  example: |
    speed = np.array([2.0, 3, 4, 5, 6, 7, 8])
    stop = np.array([6.0, 9, 18, 24, 38, 48, 66])
    mine = best_degree(speed, stop, [1, 2, 3, 4])
    print(np.round(mine, 4))
  data: |
    x, y = make.points(min(n, 12) + 3)
    y = (y + n % 3 * (x - 4) ** 2 + n % 3 // 2 * (x - 4) ** 3).round(2)
    degrees = make.rng.permutation([1, 2, 3, 4])[: 2 + n % 2 + n // 25].tolist()
    def left_out(degree):
        X, rest = np.vander(x, degree + 1)[:, :-1], ~np.eye(len(x), dtype=bool)
        guesses = [linreg.least_squares(X[rows], y[rows]).predict(X[~rows])[0] for rows in rest]
        return linreg.mse(y, guesses) ** 0.5
    expected = min(((d, left_out(d)) for d in degrees), key=lambda pair: pair[1])
  slips:
    - swap: ["x_rest, y_rest, d", "x, y, d"]
      say:
        ko: 예측할 점까지 학습에 썼으므로 학습 데이터의 RMSE입니다. 그 점을 제외하고 다항식을 구하세요.
        en: That is the training RMSE, since each point takes part in its own fit. Fit the polynomial without it.
    - swap: ["degrees[best]", best, best + 1]
      say:
        ko: 차수가 아니라 `degrees`에서의 위치를 반환했습니다. `degrees`에서 그 위치의 값을 꺼내세요.
        en: That is the degree's position. Return the value at that position in `degrees`.
    - swap: [np.sqrt(mse), np.mean(abs(error))]
      say:
        ko: 오차의 절댓값을 평균한 값입니다. 모든 오차를 제곱해 평균을 구한 뒤, 제곱근은 마지막에 한 번만 취하세요.
        en: That is the mean of the absolute errors. Average all the squared errors first, and take one root at the end.
