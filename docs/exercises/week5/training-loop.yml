- id: loss-record
  prompt:
    ko: 손실 곡선에 쓸 값을 모으는 `loss_record`를 완성하세요. 학습률 `lr`로 `epochs`번 업데이트하면서, 각 업데이트 **직후**의 MSE를 리스트에 담아 반환합니다. 본문의 반복문은 업데이트 직전의 값을 기록했다는 점에 주의하세요.
    en: Complete `loss_record`, which gathers the values for a loss curve. It makes `epochs` updates at the rate `lr`, and returns a list of the MSE just **after** each one. Note that the chapter's loop recorded it just before.
  hint:
    ko: 업데이트에 쓴 오차는 업데이트 전의 직선에서 구한 것입니다. 기록할 MSE는 새 `a`와 `b`로 다시 구하세요.
    en: The errors that drive an update belong to the line before it. For the record, compute them again from the new `a` and `b`.
  starter: |
    def loss_record(x, y, lr, epochs):
        a = 0
        b = 0
        n = len(x)
        losses = []
        for i in range(epochs):
            ...
        return losses
  solution: |
    def loss_record(x, y, lr, epochs):
        a = 0
        b = 0
        n = len(x)
        losses = []
        for i in range(epochs):
            y_pred = a * x + b
            error = y - y_pred
            a_diff = (2 / n) * sum(-x * error)
            b_diff = (2 / n) * sum(-error)
            a = a - lr * a_diff
            b = b - lr * b_diff
            after = y - (a * x + b)
            loss = (1 / n) * sum(after ** 2)
            losses.append(loss)
        return losses
  example: |
    coats = np.array([1.0, 2, 3, 4])
    drying = np.array([3.0, 6, 7, 10])
    record = loss_record(coats, drying, 0.02, 5)
    print(np.round(record, 2))
  data: |
    x, y = make.points(n)
    lr, epochs = make.rate(x), n - 1
    expected = linreg.gradient_descent(x, y, lr, epochs).history.loss[1:]
  slips:
    - swap: [after ** 2, error ** 2]
      say:
        ko: 각 업데이트 직전의 MSE를 기록했습니다. 업데이트한 뒤에 오차를 다시 구하세요.
        en: You record the MSE just before each update. Compute the errors again after it.
