- id: array-residuals
  prompt:
    ko: 배열 `x`와 `y`의 최소 제곱 직선을 구하고, 각 점의 오차(잔차) $y - \hat{y}$을 배열로 반환하는 `line_residuals`를 작성하세요. 반복문 없이 풀어 보세요.
    en: Write `line_residuals`, which fits the least-squares line to the arrays `x` and `y`, and returns an array of its errors (residuals), $y - \hat{y}$. Try it without a loop.
  hint:
    ko: x의 편차와 y의 편차를 배열로 만들어 기울기를 구하고, 이어서 y절편과 예측값을 구합니다. 맞게 구했다면 오차의 합은 0입니다.
    en: Two arrays of deviations give the slope. Then find the intercept and the predictions. The right errors add up to 0.
  starter: |
    def line_residuals(x, y):
        ...
  solution: |
    def line_residuals(x, y):
        mx = np.mean(x)
        my = np.mean(y)
        dx = x - mx
        dy = y - my
        divisor = np.sum(dx ** 2)
        dividend = np.sum(dx * dy)
        a = dividend / divisor
        b = my - a * mx
        y_pred = a * x + b
        return y - y_pred
  example: |
    video_hours = np.array([1.0, 2, 4, 5])
    battery = np.array([90.0, 77, 59, 46])
    print(line_residuals(video_hours, battery))
  data: |
    x, y = make.points(n)
    expected = y - linreg.least_squares(x, y).predict(x)
