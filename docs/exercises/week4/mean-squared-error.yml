- id: score-a-line
  prompt:
    ko: 배열 `x`와 `y`에 대한 직선 $\hat{y} = ax + b$의 MSE를 반환하는 `line_mse`를 작성하세요.
    en: Write `line_mse`, which returns the MSE of the line $\hat{y} = ax + b$ on the arrays `x` and `y`.
  hint:
    ko: 예측값, 오차, 제곱, 평균의 순서로 구합니다.
    en: Find the predictions, then the errors, then their squares, then the mean.
  starter: |
    def line_mse(a, b, x, y):
        ...
  solution: |
    def line_mse(a, b, x, y):
        n = len(y)
        y_pred = a * x + b
        return (1 / n) * sum((y - y_pred) ** 2)
  example: |
    parcel_kg = np.array([1.0, 2, 5, 8])
    postage = np.array([6.0, 6, 15, 19])
    print(line_mse(2, 3, parcel_kg, postage))
  data: |
    x, y = make.points(n)
    a, b = make.numbers(2).tolist()
    expected = linreg.mse(y, linreg.Model([a], b).predict(x))
