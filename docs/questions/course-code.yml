- id: fill-course-divisor
  section: least-squares
  featured: true
  week: 3
  facts: [denominator]
  ask:
    ko: 최소 제곱법의 실습 코드입니다. `x`의 평균과 기울기 공식의 분모를 구하도록 빈칸을 채우세요. `x`는 넘파이 배열입니다.
    en: In this least-squares program, `x` is a NumPy array. Fill in its mean and the denominator of the slope.
  code: |
    mx = ____
    divisor = sum([____ for i in x])
  blanks:
    - expression: np.mean(x)
      also: [sum(x) / len(x), x.mean()]
    - expression: (i - mx) ** 2
      also: [(mx - i) * (mx - i)]
      slips:
        - expression: i - mx
          why: {ko: 편차를 제곱하지 않으면 합이 0이 됩니다., en: 'Unsquared, the deviations add up to 0.'}
  why:
    ko: 분모는 편차의 제곱의 합입니다. `for i in x`의 `i`는 인덱스가 아니라 값입니다.
    en: The denominator is the sum of the squared deviations. In `for i in x`, `i` is a value, not an index.

- id: fill-course-top
  section: least-squares
  week: 3
  facts: [slope-formula]
  ask:
    ko: 함수 `top`은 최소 제곱 직선의 기울기 공식에서 분자를 반환합니다. `mx`와 `my`는 `x`와 `y`의 평균입니다. 빈칸을 채우세요.
    en: The function `top` returns the numerator of the least-squares slope. `mx` and `my` are the means of `x` and `y`. Fill in the blank.
  setup: |
    mx, my = x.mean(), y.mean()
  code: |
    def top(x, mx, y, my):
        total = 0
        for i in range(len(x)):
            total += ____
        return total
    dividend = top(x, mx, y, my)
  blanks:
    - expression: (x[i] - mx) * (y[i] - my)
      also: ['(y[i] - my) * (x[i] - mx)']
      slips:
        - expression: (x[i] - mx) ** 2
          why: {ko: 그 식의 합은 분모입니다., en: Those add up to the denominator.}
        - expression: (i - mx) * (y[i] - my)
          why:
            ko: 여기서 `i`는 인덱스이므로 값은 `x[i]`입니다.
            en: Here `i` is an index, so the value is `x[i]`.
  why:
    ko: 분자는 두 편차의 곱의 합입니다. 반복할 때마다 곱 하나를 `total`에 누적합니다.
    en: The numerator is the sum of the products of the two deviations. Each pass adds one product to `total`.

- id: output-of-return-in-loop
  section: least-squares
  week: 3
  facts: [slope-formula]
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    def top(x, mx, y, my):
        total = 0
        for i in range(len(x)):
            total += (x[i] - mx) * (y[i] - my)
            return total
    print(top([1, 2, 3], 2, [2, 6, 7], 5))
  output: true
  slips:
    - text: '5'
      why:
        ko: '`return`의 들여쓰기를 확인하세요. 반복문 안에 있습니다.'
        en: Look at the indentation. `return` is inside the loop.
  why:
    ko: '`return`이 반복문 안에 있어 첫째 곱인 3만 더하고 함수가 끝납니다.'
    en: '`return` is inside the loop, so the function ends after the first product, 3.'

- id: fill-course-predictions
  section: mse
  week: 4
  facts: [bug-in-collecting-predictions]
  ask:
    ko: 기울기가 `fake_a`, y절편이 `fake_b`인 직선으로 배열 `x`의 각 값에 대한 예측값을 구해 리스트 `predict_result`에 모으도록 빈칸을 채우세요.
    en: Fill in the blanks so that the list `predict_result` collects the predictions of the line with slope `fake_a` and intercept `fake_b`, one for each value in the array `x`.
  setup: |
    fake_a, fake_b = rng.uniform(2, 9, 2)
  code: |
    def predict(x):
        return ____
    predict_result = []
    for i in range(len(x)):
        predict_result.____(predict(x[i]))
  blanks:
    - expression: fake_a * x + fake_b
      also: [fake_b + x * fake_a]
      slips:
        - expression: fake_b * x + fake_a
          why: {ko: '`x`에 곱하는 것은 기울기입니다.', en: It is the slope that multiplies `x`.}
    - words: [append]
      slips:
        - text: add
          why: {ko: 리스트에는 `add` 메서드가 없습니다., en: Lists have no `add` method.}
  why:
    ko: '`predict`는 직선의 식이고, `append`는 리스트의 끝에 값을 하나 추가합니다.'
    en: '`predict` is the formula of the line, and `append` puts one value on the end of a list.'

- id: fill-course-mse-function
  section: mse
  week: 4
  facts: [output-of-course-mse]
  ask:
    ko: 함수 `mse`가 평균 제곱 오차를 반환하도록 빈칸을 채우세요. 실제 값 `y`와 예측값 `y_pred`는 넘파이 배열입니다.
    en: Fill in the blanks so that `mse` returns the mean squared error. The actual values `y` and the predictions `y_pred` are NumPy arrays.
  setup: |
    predict_result = rng.uniform(2, 9) * x
  code: |
    def mse(y, y_pred):
        n = ____
        return (1 / n) * sum(____)
    result = mse(y, predict_result)
  blanks:
    - expression: len(y)
      also: [len(y_pred)]
    - expression: (y - y_pred) ** 2
      also: [(y_pred - y) ** 2]
      slips:
        - expression: y - y_pred
          why: {ko: 제곱하지 않으면 양의 오차와 음의 오차가 상쇄됩니다., en: 'Unsquared, positive and negative errors cancel.'}
        - expression: y - y_pred ** 2
          why: {ko: 괄호가 없으면 예측값만 제곱됩니다., en: 'Without brackets, only the prediction is squared.'}
  why:
    ko: 오차를 제곱해서 더한 뒤 데이터의 개수 `n`으로 나눕니다.
    en: Square the errors, add them up, and divide by their count, `n`.

- id: output-of-course-mse
  section: mse
  featured: true
  week: 4
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    fake_a = 2
    fake_b = 1
    x = np.array([1, 3])
    y = np.array([4, 4])
    def mse(y, y_pred):
        n = len(y)
        return (1 / n) * sum((y - y_pred) ** 2)
    print(mse(y, fake_a * x + fake_b))
  output: true
  slips:
    - text: '5'
      why:
        ko: '`/`의 결과는 실수이므로 소수점까지 출력됩니다.'
        en: '`/` gives a float, so the result prints with a decimal point.'
  why:
    ko: 예측값은 3과 7, 오차는 1과 −3이므로 제곱의 평균은 5.0입니다.
    en: The predictions are 3 and 7 and the errors 1 and −3, so the mean square is 5.0.

- id: fill-course-slope-update
  section: descent
  featured: true
  week: 5
  facts: [gradient-code, explain-the-minus-in-update]
  ask:
    ko: MSE를 줄이는 경사 하강법에서 기울기를 업데이트하는 부분입니다. `x`와 `y`는 길이가 `n`인 넘파이 배열이고 `lr`은 학습률입니다. 빈칸을 채우세요.
    en: This is the slope's update in gradient descent on the MSE. `x` and `y` are NumPy arrays of length `n`, and `lr` is the learning rate. Fill in the blanks.
  setup: |
    n = len(x)
    a, b, lr = rng.uniform(0.01, 1, 3)
  code: |
    y_pred = a * x + b
    error = y - y_pred
    a_diff = (2 / n) * sum(-____)
    a = a - ____
  blanks:
    - expression: x * error
      also: [x * (y - y_pred)]
      slips:
        - expression: error
          why: {ko: 오차만 더하면 `b_diff`가 됩니다., en: The errors alone give `b_diff`.}
    - expression: lr * a_diff
      also: [a_diff * lr]
      slips:
        - expression: a_diff
          why: {ko: 편미분값에 학습률을 곱해야 합니다., en: Multiply the derivative by the learning rate.}
  why:
    ko: 기울기에 대한 편미분에서는 오차에 `x`를 곱합니다. 그 값에 학습률을 곱해 `a`에서 뺍니다.
    en: The slope's derivative multiplies each error by `x`. The update subtracts the learning rate times it from `a`.

- id: fill-gradient-minus-inside
  section: descent
  week: 5
  facts: [gradient-code]
  ask:
    ko: '`x`와 `y`는 길이가 `n`인 배열입니다. MSE를 `a`와 `b`로 편미분한 값을 구하도록 빈칸을 채우세요. 부호에 주의하세요.'
    en: '`x` and `y` are arrays of length `n`. Fill in the partial derivatives of the MSE for `a` and `b`. Mind the signs.'
  setup: |
    n = len(x)
    a, b = rng.uniform(0.01, 1, 2)
  code: |
    y_pred = a * x + b
    error = y - y_pred
    a_diff = (2 / n) * sum(____)
    b_diff = (2 / n) * sum(____)
  blanks:
    - expression: -x * error
      also: [-x * (error), -(x * error), x * -error, -error * x]
      slips:
        - expression: x * error
          why: &minus
            ko: 오차를 미분할 때 나오는 음의 부호가 빠졌습니다.
            en: The minus sign from differentiating the error is missing.
    - expression: -error
      also: [-(error), y_pred - y]
      slips:
        - expression: error
          why: *minus
  why:
    ko: 오차를 `a`로 미분하면 `-x`, `b`로 미분하면 `-1`입니다. 이를 오차에 곱하므로 합 안은 `-x * error`와 `-error`입니다.
    en: The error's derivative is `-x` for `a`, and `-1` for `b`. Each multiplies the error, so the sums hold `-x * error` and `-error`.

- id: fill-course-print-condition
  section: descent
  week: 5
  facts: [count-printed-epochs]
  ask:
    ko: '`i`가 0, 100, 200, …일 때만 출력하도록 조건을 쓰세요.'
    en: Write the condition that prints only when `i` is 0, 100, 200 and so on.
  code: |
    for i in range(2001):
        if ____:
            print("epoch=%.f" % i)
  blanks:
    - expression: i % 100 == 0
      also: [not i % 100]
      slips:
        - expression: i % 100
          why:
            ko: 나머지가 0이 아닐 때 참이 되므로 반대입니다.
            en: That is true when the remainder is not 0, which is the opposite.
        - expression: i / 100 == 0
          why: {ko: '`/`는 나눗셈입니다. 나머지는 `%`로 구합니다.', en: '`/` divides. The remainder is `%`.'}
  why:
    ko: '`%`는 나머지 연산자이므로 `i % 100 == 0`은 `i`가 100의 배수일 때 참입니다.'
    en: '`%` gives the remainder, so `i % 100 == 0` is true when `i` is a multiple of 100.'

- id: fill-course-second-input
  section: two-inputs
  week: 5
  facts:
    - gradient-code
    - predict-from-plane
    - second-slope-from-graph
    - explain-one-slope-among-two
    - slope-at-any-other-input
    - second-slope-partial
    - drill-two-inputs
  ask:
    ko: '`x1`, `x2`, `y`는 길이가 `n`인 넘파이 배열입니다. 기울기가 `a1`과 `a2`, y절편이 `b`인 평면의 예측값과, MSE를 `a2`로 편미분한 값을 구하도록 빈칸을 채우세요.'
    en: '`x1`, `x2` and `y` are NumPy arrays of length `n`. Fill in the predictions of the plane with slopes `a1` and `a2` and intercept `b`, and the MSE''s partial derivative for `a2`.'
  setup: |
    x1, n = x, len(x)
    a1, a2, b = rng.uniform(1, 5, 3)
  code: |
    y_pred = ____
    error = y - y_pred
    a2_diff = ____
  blanks:
    - expression: a1 * x1 + a2 * x2 + b
      also: [b + x2 * a2 + x1 * a1]
      slips:
        - expression: a1 * x1 + a2 * x2
          why: {ko: y절편도 더해야 합니다., en: Add the intercept too.}
    - expression: (2 / n) * sum(-x2 * error)
      also: [-(2 / n) * sum(x2 * error), -2 * np.mean(x2 * error)]
      slips:
        - expression: (2 / n) * sum(-x1 * error)
          why: {ko: '`x1`을 곱하면 `a1_diff`가 됩니다.', en: Multiplying by `x1` gives `a1_diff`.}
        - expression: (2 / n) * sum(x2 * error)
          why:
            ko: 오차를 미분할 때 나오는 음의 부호가 빠졌습니다.
            en: The minus sign from differentiating the error is missing.
  why:
    ko: 입력마다 자신의 기울기를 곱합니다. `a2`에 대한 편미분에서는 오차에 `-x2`를 곱해 더한 뒤 `(2 / n)`을 곱합니다.
    en: Each input takes its own slope. For `a2`, multiply the errors by `-x2`, sum, and multiply by `(2 / n)`.

- id: bug-in-two-input-gradient
  section: two-inputs
  week: 5
  bug: true
  facts: [gradient-code, intercepts-with-many-inputs]
  ask:
    ko: 입력이 `x1`과 `x2`인 모델에서 MSE의 편미분값 세 개를 구하려는 코드입니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should find the three partial derivatives of the MSE for a model with the inputs `x1` and `x2`. Which line must change?
  setup: x1, n, a1, a2, b = x, len(x), 1, 2, 3
  code: |
    error = y - (a1 * x1 + a2 * x2 + b)   # A
    a1_diff = (2 / n) * sum(-x1 * error)  # B
    a2_diff = (2 / n) * sum(-x1 * error)  # C
    b_diff = (2 / n) * sum(-error)        # D
  choices:
    - text: A
      why: {ko: 실제 값에서 예측값 전체를 빼므로 맞는 줄입니다., en: 'It subtracts the whole prediction from the actual value, which is right.'}
    - text: B
      why: {ko: '`a1`에 딸린 입력은 `x1`이므로 맞는 줄입니다.', en: 'The input of `a1` is `x1`, so this line is right.'}
    - text: C
    - text: D
      why: {ko: y절편에 대한 편미분에는 입력을 곱하지 않는 것이 맞습니다., en: The intercept's derivative rightly has no input in it.}
  why:
    ko: 각 기울기의 편미분에는 그 기울기에 딸린 입력을 곱합니다. C의 `x1`을 `x2`로 고칩니다.
    en: Each slope's derivative uses that slope's own input. In C, `x1` should be `x2`.

- id: order-course-3d-scatter
  section: two-inputs
  week: 5
  ask:
    ko: 두 입력과 성적의 3차원 산점도를 그려 표시하도록 줄을 배열하세요.
    en: Order the lines to draw and display a 3-D scatter plot of two inputs and a score.
  steps:
    - '`import matplotlib.pyplot as plt`'
    - '`fig = plt.figure()`'
    - '`ax = fig.add_subplot(111, projection="3d")`'
    - '`ax.scatter3D(x1, x2, y)`'
    - '`plt.show()`'
  why:
    ko: 그림 `fig`를 만들고, 그 안에 3차원 좌표축 `ax`를 추가하고, 점을 그린 뒤 표시합니다.
    en: Make the figure `fig`, add the 3-D axes `ax` to it, draw the points, and display it.

- id: fill-course-keras-model
  section: keras
  week: 5
  featured: true
  facts: [keras-order]
  ask:
    ko: 케라스로 단순 선형 회귀 모델을 만듭니다. 층을 추가하고, 옵티마이저는 확률적 경사 하강법으로, 손실 함수는 평균 제곱 오차로 정하도록 빈칸을 채우세요.
    en: This builds a simple linear regression in Keras. Fill in the blanks to put the layer on the model, with stochastic gradient descent as the optimizer and the mean squared error as the loss.
  setup: |
    from tensorflow.keras.layers import Dense
    from tensorflow.keras.models import Sequential
  code: |
    model = Sequential()
    model.____(Dense(1, input_dim=1))
    model.compile(optimizer="____",
                  loss="____")
  blanks:
    - words: [add]
      slips:
        - text: append
          why: {ko: '`append`는 리스트의 메서드입니다.', en: '`append` is a method of lists.'}
    - words: [sgd, SGD]
    - words: [mse, mean_squared_error, MSE, MeanSquaredError]
  why:
    ko: '`add`로 층을 추가합니다. `"sgd"`는 확률적 경사 하강법, `"mse"`는 평균 제곱 오차의 약자입니다.'
    en: '`add` puts on the layer. `"sgd"` stands for stochastic gradient descent, and `"mse"` for the mean squared error.'

- id: fill-course-keras-prediction
  section: keras
  week: 5
  facts: [order-keras-calls, shape-of-keras-prediction]
  ask:
    ko: '`model`은 공부 시간과 성적으로 학습을 마친 케라스 모델입니다. 7시간 공부한 학생의 성적을 구하도록 메서드의 이름을 쓰세요.'
    en: '`model` is a Keras model that has been trained on study hours and scores. Fill in the method that gives the score for 7 hours of study.'
  setup: |
    from tensorflow import keras
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1)])
  code: |
    hour = 7
    new = np.array([[hour]], dtype=float)
    score = model.____(new)[0][0]
  blanks:
    - words: [predict]
      slips:
        - text: fit
          why: {ko: '`fit`은 학습하는 메서드입니다. 학습은 이미 끝났습니다.', en: '`fit` trains the model, and that is already done.'}
        - text: evaluate
          why: {ko: '`evaluate`는 정답이 있는 데이터에서 손실을 구합니다.', en: '`evaluate` finds the loss on data whose answers are known.'}
  why:
    ko: '`predict`는 입력의 표를 받아 예측값의 표를 반환합니다. `[0][0]`은 그 첫째 행의 첫째 값입니다.'
    en: '`predict` takes a table of inputs, and returns a table of predictions. `[0][0]` is the first value of its first row.'

- id: meaning-of-linear-activation
  section: keras
  week: 5
  ask:
    ko: '`Dense(1, input_dim=1, activation="linear")`에서 `activation="linear"`는 $wx + b$의 값을 변환하지 않고 그대로 출력하라는 설정입니다.'
    en: In `Dense(1, input_dim=1, activation="linear")`, the setting `activation="linear"` makes the layer output $wx + b$ unchanged.
  holds: true
  why:
    ko: 선형 회귀는 직선의 값 자체가 예측값이므로 시그모이드 같은 변환을 적용하지 않습니다.
    en: In linear regression the line's value is itself the prediction, so nothing like a sigmoid is applied.

- id: bug-in-keras-model
  section: keras
  week: 5
  bug: true
  facts: [keras-order, model-for-two-inputs]
  ask:
    ko: 공부 시간과 과외 시간으로 성적을 예측하려는 코드인데, 실행하면 `ValueError`가 발생합니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should predict a score from study hours and tutoring hours, but it raises a `ValueError`. Which line must change?
  setup: |
    from tensorflow.keras.layers import Dense
    from tensorflow.keras.models import Sequential
  code: |
    x = np.array([[2, 0], [4, 4], [6, 2]])
    y = np.array([81, 93, 91])
    model = Sequential()
    model.add(Dense(1, input_dim=3))  # A
    model.compile(optimizer="sgd",    # B
                  loss="mse")         # C
    model.fit(x, y, epochs=2000)      # D
  raises: true
  choices:
    - text: A
    - text: B
      why: {ko: 옵티마이저는 이름만 적어도 됩니다., en: An optimizer may be given by its name.}
    - text: C
      why: {ko: 입력이 여러 개여도 손실 함수는 같습니다., en: The loss is the same for any number of inputs.}
    - text: D
      why:
        ko: 오류는 이 줄에서 발생하지만, 원인은 모델이 받는 입력의 개수가 데이터와 다른 데 있습니다.
        en: The error comes from this line, but its cause is that the model expects another number of inputs.
  why:
    ko: '`input_dim`은 학생 수가 아니라 특성의 개수입니다. A를 `input_dim=2`로 고칩니다.'
    en: '`input_dim` counts the features, not the students. A should have `input_dim=2`.'
