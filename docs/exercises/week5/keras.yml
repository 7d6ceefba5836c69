- id: predict-by-hand
  prompt:
    ko: 입력 `x`를 표준화해서 학습한 모델의 가중치가 `w_z`, 편향이 `b_z`입니다. 새 입력의 배열 `x_new`에 대해 이 모델의 예측값 배열을 케라스 없이 구하는 `predict_new`를 작성하세요. 배열은 모두 1차원입니다.
    en: A model was trained on the standardised `x`, and has the weight `w_z` and the bias `b_z`. Write `predict_new`, which returns an array of that model's predictions for the new inputs `x_new`, without using Keras. All the arrays are flat.
  hint:
    ko: 먼저 학습에 쓴 `x`의 평균과 표준 편차로 `x_new`를 표준화하세요. 그다음 `Dense(1)`처럼 가중치를 곱하고 편향을 더합니다.
    en: First standardise `x_new` with the mean and standard deviation of the training data, `x`. Then multiply by the weight and add the bias, as `Dense(1)` does.
  starter: |
    def predict_new(w_z, b_z, x, x_new):
        z_new = x_new
        ...
        return z_new
  solution: |
    def predict_new(w_z, b_z, x, x_new):
        mx = np.mean(x)
        sx = np.std(x)
        z_new = (x_new - mx) / sx
        return w_z * z_new + b_z
  example: |
    seen = np.array([10.0, 10, 30, 30])
    unseen = np.array([20.0, 40])
    print(predict_new(5, 70, seen, unseen))
  data: |
    x, _ = make.points(n)
    x_new = make.numbers(3)
    w_z, b_z = make.numbers(1).item(), 10.0 + n
    fitted = w_z * (x - x.mean()) / x.std() + b_z
    expected = np.polyval(np.polyfit(x, fitted, 1), x_new)
  slips:
    - swap: ['(x_new - mx) / sx', '(x_new - np.mean(x_new)) / np.std(x_new)']
      say:
        ko: 새 입력의 평균과 표준 편차로 표준화했습니다. 학습에 쓴 `x`에서 구한 값을 쓰세요.
        en: You standardise with the new inputs' own mean and standard deviation. Use those of the training data, `x`.
    - swap: ['w_z * z_new', 'w_z * x_new']
      say:
        ko: 새 입력을 표준화하지 않았습니다. `w_z`는 표준화한 입력에 곱하는 가중치입니다.
        en: The new inputs are not standardised. `w_z` is the weight for standardised inputs.
