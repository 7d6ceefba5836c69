- id: plane-gradient
  prompt:
    ko: 특성이 몇 개이든 MSE의 편미분값을 구하는 `plane_gradient`를 작성하세요. 예측값은 `X @ a + b`입니다. 기울기에 대한 편미분값의 1차원 배열과 `b`에 대한 편미분값을 이 순서로 반환합니다.
    en: Write `plane_gradient` for any number of features, where the predictions are `X @ a + b`. It returns the partial derivatives of the MSE, first a flat array for the slopes and then a number for `b`.
  hint:
    ko: 각 기울기의 편미분에는 해당 열과 오차의 곱에 마이너스 부호를 붙여 더한 값이 들어갑니다. `-X.T @ error`가 이 합을 모든 열에 대해 구합니다.
    en: Each slope's derivative uses the sum of its own column times the errors, with a minus sign. `-X.T @ error` gives that sum for every column.
  starter: |
    def plane_gradient(a, b, X, y):
        a_diff = 0
        b_diff = 0
        ...
        return a_diff, b_diff
  solution: |
    def plane_gradient(a, b, X, y):
        n = len(y)
        y_pred = X @ a + b
        error = y - y_pred
        a_diff = (2 / n) * (-X.T @ error)
        b_diff = (2 / n) * sum(-error)
        return a_diff, b_diff
  example: |
    fruit = np.array([[1.0, 2], [2, 0],
                      [3, 1], [0, 4]])
    bills = np.array([8.0, 5, 10, 13])
    a_try = np.array([2.0, 2])
    print(*plane_gradient(a_try, 1, fruit, bills))
  data: |
    X, y = make.table(n)
    a, b = make.numbers(X.shape[1]), make.numbers(1).item()
    expected = tuple(linreg.gradient(linreg.Model(a, b), X, y))
