- id: one-step
  prompt:
    ko: 학습률 `lr`로 MSE의 경사 하강법 업데이트를 한 번 하고 새 `a, b`를 반환하는 `one_step`을 작성하세요. 이 장의 함수를 호출하지 말고 편미분을 직접 계산하세요.
    en: Write `one_step`, which makes one update of gradient descent on the MSE at the rate `lr`, and returns the new `a, b`. Compute the derivatives yourself, without this chapter's functions.
  hint:
    ko: 오차를 한 번만 구하고, 그 오차로 두 편미분값을 모두 구한 뒤 업데이트하세요.
    en: Compute the errors once. Take both derivatives from them, and then update.
  starter: |
    def one_step(a, b, x, y, lr):
        ...
        return a, b
  solution: |
    def one_step(a, b, x, y, lr):
        n = len(x)
        y_pred = a * x + b
        error = y - y_pred
        a_diff = (2 / n) * sum(-x * error)
        b_diff = (2 / n) * sum(-error)
        a = a - lr * a_diff
        b = b - lr * b_diff
        return a, b
  example: |
    guests = np.array([1.0, 2, 3, 6])
    dishes = np.array([4.0, 7, 8, 15])
    mine = one_step(1, 0, guests, dishes, 0.05)
    print(np.round(mine, 4))
  data: |
    x, y = make.points(n)
    (a, b), lr = make.numbers(2).tolist(), make.rate(x)
    slope = linreg.gradient(linreg.Model([a], b), x, y)
    expected = a - lr * slope.weights[0], b - lr * slope.bias
