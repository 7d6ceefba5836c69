- id: reason-to-iterate-and-its-limit
  section: draw-first
  wording: true
  ask:
    ko: 최소 제곱법 대신 직선을 먼저 긋고 수정하는 이유를 수업에서는 무엇이라고 설명하나요? 또 그 설명은 어디까지 맞나요?
    en: What reason does the course give for drawing a line and improving it, instead of using least squares? And when does that reason hold?
  choices:
    - text:
        ko: 오차가 더 작은 직선을 얻기 때문이며, 충분히 반복했을 때만 맞습니다
        en: It finds a line with less error. That holds only after enough steps
      why:
        ko: 아무리 반복해도 최소 제곱 직선보다 오차 제곱합이 작은 직선은 나오지 않습니다.
        en: However many steps you take, no line has a smaller squared error than the least-squares line.
    - text:
        ko: 입력이 여러 개이면 계산하기 어렵기 때문이며, 그때 쓸 수 있는 공식은 전혀 없습니다
        en: Least squares struggles with many inputs. No formula at all can take them
      why:
        ko: 수업의 설명은 맞게 골랐습니다. 그러나 행렬로 쓴 공식은 입력이 여러 개여도 쓸 수 있습니다.
        en: That is the course's reason, but the formula in matrix form takes many inputs.
    - text:
        ko: 입력이 여러 개이면 계산하기 어렵기 때문이며, 3주차의 공식에만 해당하는 말입니다
        en: Least squares struggles with many inputs. That holds only for week 3's formula
  why:
    ko: 수업에서는 입력이 여러 개인 경우를 이유로 듭니다. 그러나 입력이 하나로 제한되는 것은 3주차의 공식뿐입니다. 반복해서 수정하는 방법을 배우는 더 큰 이유는 대부분의 모델에 공식이 없다는 데 있습니다.
    en: The course's reason is many inputs, but only week 3's formula is limited to one. The stronger reason to improve step by step is that most models have no formula.

- id: explain-draw-then-improve
  section: draw-first
  facts: [draw-then-improve]
  ask:
    ko: 임의의 직선을 먼저 긋고 수정해 나가려면 두 가지가 필요합니다. 각각의 역할과, 선형 회귀에서 그 역할을 하는 것의 이름을 쓰세요.
    en: Drawing any line and then improving it takes two things. Say what each does, and name what plays that part in linear regression.
  points:
    - ko: 현재 직선의 오차를 평가하는 지표가 필요하며, 평균 제곱 오차(MSE)를 사용합니다.
      en: 'A measure of the current line''s error: the mean squared error (MSE).'
    - ko: 오차가 줄도록 직선을 고치는 규칙이 필요하며, 경사 하강법을 사용합니다.
      en: 'A rule that changes the line so as to lower the error: gradient descent.'
  why:
    ko: 평균 제곱 오차로 현재 직선을 평가하고, 경사 하강법으로 그 값이 줄어들도록 기울기와 y절편을 수정합니다.
    en: The MSE says how bad the current line is, and gradient descent changes the slope and intercept so that it falls.

- id: order-draw-then-improve
  section: draw-first
  facts: [draw-then-improve]
  ask:
    ko: 직선을 먼저 긋고 수정하는 과정을 처음부터 순서대로 배열하세요.
    en: Put in order the steps of drawing a line and improving it, from the start.
  steps:
    - {ko: 기울기와 y절편을 임의로 정합니다., en: Pick any slope and intercept.}
    - {ko: 각 데이터의 예측값을 구합니다., en: Predict a value for each row.}
    - {ko: 실제 값과의 차이를 구합니다., en: Find the differences from the actual values.}
    - {ko: 차이를 제곱하여 평균합니다., en: Square the differences and take their mean.}
    - {ko: 그 평균이 줄어들도록 직선을 수정합니다., en: Change the line so that this mean falls.}
  why:
    ko: 직선이 있어야 예측할 수 있고, 예측값이 있어야 오차와 MSE를 구해 직선을 수정할 수 있습니다.
    en: A line gives predictions, they give errors and an MSE, and the MSE is what the change must lower.

- id: condition-for-a-small-sum
  section: errors
  wording: true
  facts: [explain-squaring, compare-lines-by-residuals]
  ask:
    ko: 수업에서는 ‘실제 값과 예측값의 차이의 합이 작을수록 좋은 직선이다’를 참으로 봅니다. 이 문장이 실제로 성립하려면 차이를 더하기 전에 어떻게 해야 하나요?
    en: 'The course marks this as true: "the smaller the sum of the differences between actual and predicted values, the better the line." For it really to hold, what must we do to the differences before adding them?'
  choices:
    - text: {ko: 빼는 순서를 반대로 합니다, en: Subtract the other way round}
      why:
        ko: 모든 차이의 부호가 뒤집힐 뿐, 양수와 음수는 여전히 상쇄됩니다.
        en: That flips every sign, and the positive and negative ones still cancel.
    - text: {ko: 각각을 데이터의 개수로 나눕니다, en: Divide each by the number of points}
      why:
        ko: 나누어도 부호는 그대로이므로 여전히 상쇄됩니다.
        en: Dividing leaves the signs as they were, so they still cancel.
    - text: {ko: 크기순으로 정렬합니다, en: Sort them by size}
      why: {ko: 더하는 순서를 바꿔도 합은 같습니다., en: A sum is the same in any order.}
    - text: {ko: 각각 제곱합니다, en: Square each one}
  why:
    ko: 부호 그대로 더하면 양수와 음수가 상쇄되어 나쁜 직선도 합이 0이 될 수 있습니다. 제곱이나 절댓값으로 부호를 없애야 합니다.
    en: With the signs left in, the differences cancel, and a bad line can total 0. Squares or absolute values prevent that.

- id: compare-lines-by-residuals
  section: errors
  ask:
    ko: 같은 데이터에서 직선 P의 오차는 4, −4, 0이고 직선 Q의 오차는 1, 1, 1입니다. MSE를 기준으로 한 판단으로 옳은 것은 무엇인가요?
    en: On the same data, line P has the errors 4, −4 and 0, and line Q has 1, 1 and 1. Judged by the MSE, which is right?
  choices:
    - text: {ko: 오차의 합이 0인 P가 더 좋습니다, en: 'P is better, as its errors add up to 0'}
      why: {ko: 양수와 음수가 상쇄되었을 뿐 오차는 큽니다., en: Its errors are large. They merely cancel.}
    - text: {ko: 어느 점도 지나지 않지만 Q가 더 좋습니다, en: 'Q is better, though it misses every point'}
    - text: {ko: 한 점을 지나는 P가 더 좋습니다, en: 'P is better, as it hits one point exactly'}
      why:
        ko: MSE는 지나는 점의 개수가 아니라 모든 오차의 크기로 정해집니다.
        en: The MSE depends on the size of every error, not on how many points are hit.
    - text: {ko: 직선의 식을 모르면 비교할 수 없습니다, en: We need the lines' formulas to tell}
      why: {ko: MSE는 오차만으로 계산할 수 있습니다., en: The errors are all that the MSE needs.}
  why:
    ko: P의 MSE는 $(16 + 16 + 0) / 3 = 32 / 3$이고, Q의 MSE는 $(1 + 1 + 1) / 3 = 1$로 더 작습니다.
    en: The MSE of P is $(16 + 16 + 0) / 3 = 32 / 3$. That of Q is smaller, at $(1 + 1 + 1) / 3 = 1$.

- id: name-the-error-measure
  section: mse
  ask:
    ko: 직선의 오차를 평가하는 지표 $\frac{1}{n} \sum (y - \hat{y})^2$의 이름은 무엇인가요?
    en: What is the name of the measure $\frac{1}{n} \sum (y - \hat{y})^2$?
  term: mean squared error
  accept: [mean square error, mean squared errors, 오차 제곱 평균]
  slips:
    - text: SSE
      why: {ko: SSE는 $n$으로 나누기 전의 합입니다., en: 'The SSE is the sum, before dividing by $n$.'}
    - text: RMSE
      why: {ko: 이 식은 제곱근을 취하지 않습니다., en: This formula takes no square root.}
  why:
    ko: 오차를 제곱하여 평균한 값이므로 평균 제곱 오차(MSE)입니다.
    en: 'It is the mean of the squared errors: the mean squared error (MSE).'

- id: mse-when-errors-double
  section: mse
  ask:
    ko: 모든 오차가 두 배가 되면 평균 제곱 오차(MSE)도 두 배가 됩니다.
    en: If every error doubles, the mean squared error (MSE) doubles too.
  holds: false
  why:
    ko: 오차를 제곱하므로 MSE는 네 배가 됩니다.
    en: The errors are squared, so the MSE becomes four times as large.

- id: explain-dividing-by-count
  section: mse
  ask:
    ko: 같은 모델의 오차 제곱합(SSE)이 학생 10명인 반에서는 90, 40명인 반에서는 160입니다. 어느 반의 예측이 평균적으로 더 정확한지 MSE로 판단하고, SSE로 비교하면 안 되는 이유를 설명하세요.
    en: A model's sum of squared errors (SSE) is 90 in a class of 10 students and 160 in a class of 40. Use the MSE to say where it predicts better on average, and explain why the SSE is the wrong comparison.
  points:
    - ko: MSE는 각각 9와 4이므로 학생이 많은 반의 예측이 더 정확합니다.
      en: The MSEs are 9 and 4, so it predicts better in the larger class.
    - ko: SSE는 데이터가 많을수록 누적되어 커지므로 개수로 나누어야 합니다.
      en: The SSE grows with the number of rows, so it must be divided by that number.
  why:
    ko: MSE는 $90 / 10 = 9$와 $160 / 40 = 4$이므로 학생이 많은 반에서 더 정확합니다. SSE는 합이어서 오차의 크기뿐 아니라 데이터의 개수에도 좌우됩니다.
    en: The MSEs are $90 / 10 = 9$ and $160 / 40 = 4$, so it does better in the larger class. Being a sum, the SSE depends on the number of rows as well as on the size of the errors.

- id: mse-of-three-predictions
  section: by-hand
  featured: true
  ask:
    ko: 실제 값이 70, 80, 90이고 예측값이 차례로 72, 75, 91입니다. 평균 제곱 오차(MSE)는 얼마인가요?
    en: The actual values are 70, 80 and 90, and the predictions are 72, 75 and 91, in that order. What is the mean squared error (MSE)?
  compute: mse([70, 80, 90], [72, 75, 91])
  slips:
    - compute: sse([70, 80, 90], [72, 75, 91])
      why: {ko: 제곱의 합입니다. 데이터의 개수로 나누세요., en: That is the sum of the squares. Divide by the number of values.}
    - compute: -2 + 5 - 1
      why: {ko: 오차를 그대로 더했습니다. 제곱한 뒤 평균하세요., en: That is the plain sum of the errors. Square them and then take the mean.}
  why:
    ko: 오차는 −2, 5, −1이므로 MSE는 $(4 + 25 + 1) / 3 = 10$입니다.
    en: The errors are −2, 5 and −1, so the MSE is $(4 + 25 + 1) / 3 = 10$.

- id: order-of-subtraction
  section: by-hand
  ask:
    ko: 오차를 $y - \hat{y}$ 대신 $\hat{y} - y$로 계산하면 MSE의 부호가 바뀝니다.
    en: Working out the errors as $\hat{y} - y$ instead of $y - \hat{y}$ changes the sign of the MSE.
  holds: false
  why:
    ko: 오차의 부호는 바뀌지만 제곱하면 같아집니다. MSE는 음수가 될 수 없습니다.
    en: The errors change sign, but their squares do not. An MSE is never negative.

- id: error-sum-in-course-table
  section: by-hand
  wording: true
  ask:
    ko: 실제 성적이 81, 93, 91, 97이고 예측값이 차례로 82, 88, 94, 100입니다. 수업의 표처럼 예측값에서 실제 값을 뺀 오차를, 제곱하지 않고 모두 더하면 얼마인가요?
    en: The actual scores are 81, 93, 91 and 97, and the predictions are 82, 88, 94 and 100, in that order. As in the course's table, take each error as predicted minus actual. What do they add up to, unsquared?
  compute: np.sum(np.array([82, 88, 94, 100]) - [81, 93, 91, 97])
  slips:
    - compute: np.sum(np.array([81, 93, 91, 97]) - [82, 88, 94, 100])
      why: {ko: 반대로 뺐습니다. 이 문제에서는 예측값에서 실제 값을 뺍니다., en: That is actual minus predicted. This question subtracts the other way.}
    - compute: sse([81, 93, 91, 97], [82, 88, 94, 100])
      why: {ko: 제곱의 합입니다. 부호를 그대로 두고 더하세요., en: That is the sum of the squares. Add the errors with their signs.}
  why:
    ko: $1 - 5 + 3 + 3 = 2$입니다. 양수와 음수가 상쇄되므로 이 합으로는 직선을 평가할 수 없습니다.
    en: It is $1 - 5 + 3 + 3 = 2$. The signs cancel, which is why this sum cannot measure a line.

- id: mse-from-graph
  section: by-hand
  ask:
    ko: 그림의 네 점에 대한 직선의 평균 제곱 오차(MSE)는 얼마인가요?
    en: What is the mean squared error (MSE) of the line on these four points?
  figure: questions_plots.points_on_grid
  alt:
    ko: 점은 (1, 3), (3, 2), (5, 6), (7, 5)이고, 직선은 (0, 1)과 (8, 9)를 지납니다.
    en: The points are (1, 3), (3, 2), (5, 6) and (7, 5). The line passes through (0, 1) and (8, 9).
  compute: mse([3, 2, 6, 5], np.array([1, 3, 5, 7]) + 1)
  slips:
    - compute: 1 + 4 + 0 + 9
      why:
        ko: 제곱의 합입니다. 점의 개수로 나누세요.
        en: That is the sum of the squares. Divide by the number of points.
    - compute: (1 + 2 + 0 + 3) / 4
      why:
        ko: 절댓값의 평균입니다. 오차를 제곱하세요.
        en: That is the mean size of the errors. Square them.
  why:
    ko: 세로 방향으로 읽은 오차는 1, −2, 0, −3이므로 $(1 + 4 + 0 + 9) / 4 = 3.5$입니다.
    en: Read vertically, the errors are 1, −2, 0 and −3, so the MSE is $(1 + 4 + 0 + 9) / 4 = 3.5$.

- id: fill-mse-with-arrays
  section: arrays
  featured: true
  facts: [order-predictions-and-mse, output-of-course-mse, order-update-then-loss, output-of-two-means]
  ask:
    ko: '`x`와 `y`는 넘파이 배열입니다. 기울기가 `a`, y절편이 `b`인 직선의 MSE를 구하도록 빈칸을 채우세요.'
    en: '`x` and `y` are NumPy arrays. Fill in the blanks to find the MSE of the line with slope `a` and intercept `b`.'
  setup: |
    a, b = rng.uniform(2, 9, 2)
  code: |
    y_pred = ____
    n = len(y)
    mse = (1 / n) * sum(____)
  blanks:
    - expression: a * x + b
      also: [b + x * a]
      slips:
        - expression: b * x + a
          why: {ko: '`x`에 곱하는 것은 기울기입니다.', en: It is the slope that multiplies `x`.}
    - expression: (y - y_pred) ** 2
      also: [(y_pred - y) ** 2]
      slips:
        - expression: y - y_pred
          why: {ko: 평균하기 전에 제곱해야 합니다., en: Square before taking the mean.}
        - expression: y ** 2 - y_pred ** 2
          why:
            ko: 제곱의 차가 아니라 차의 제곱입니다.
            en: It is the square of the difference, not the difference of the squares.
  why:
    ko: 배열 전체의 예측값을 구한 뒤 오차의 제곱을 평균합니다.
    en: Predict for the whole array, then take the mean of the squared errors.

- id: output-of-two-means
  section: arrays
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    error = np.array([3, -1, -3, 1])
    print(np.mean(error) ** 2)
    print(np.mean(error ** 2))
  output: true
  why:
    ko: 첫째 줄은 평균을 먼저 구하므로 오차가 상쇄되어 0.0입니다. 둘째 줄이 MSE이며 5.0입니다.
    en: The first takes the mean first, so the errors cancel and it prints 0.0. The second is the MSE, 5.0.

- id: order-predictions-and-mse
  section: functions
  ask:
    ko: '`x`와 `y`는 넘파이 배열이고, `predict`는 예측값을 반환하는 함수입니다. MSE를 출력하도록 줄을 배열하세요.'
    en: '`x` and `y` are NumPy arrays, and the function `predict` returns a prediction. Order the lines so that they print the MSE.'
  setup: |
    def predict(x):
        return 4 * x + 60
  lines:
    - predict_result = []
    - 'for i in range(len(x)):'
    - '    predict_result.append(predict(x[i]))'
    - squares = (y - predict_result) ** 2
    - print((1 / len(y)) * sum(squares))
  why:
    ko: 빈 리스트를 만들고 예측값을 모두 추가한 뒤에 오차의 제곱을 평균합니다.
    en: Make the empty list, append all the predictions, and only then average the squared errors.

- id: bug-in-collecting-predictions
  section: functions
  bug: true
  facts: [order-predictions-and-mse, fill-mse-with-arrays]
  ask:
    ko: 배열 `x`와 `y`에 대한 직선 $\hat{y} = 3x + 76$의 MSE를 구하려는 코드입니다. 오류 메시지는 없지만 값이 틀립니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should find the MSE of the line $\hat{y} = 3x + 76$ on the arrays `x` and `y`. It raises no error, but its answer is wrong. Which line must change?
  code: |
    predict_result = []                    # A
    for i in range(len(x)):
        predict_result.append(3 * i + 76)  # B
    squares = (y - predict_result) ** 2    # C
    print((1 / len(y)) * sum(squares))     # D
  choices:
    - text: A
      why: {ko: 빈 리스트는 반복문 앞에서 한 번만 만들면 됩니다., en: 'The empty list is made once, before the loop, as it should be.'}
    - text: B
    - text: C
      why: {ko: '`y`가 배열이므로 리스트를 뺄 수 있습니다.', en: '`y` is an array, so a list can be subtracted from it.'}
    - text: D
      why: {ko: 제곱의 합을 개수로 나누므로 맞는 줄입니다., en: 'It divides the sum of the squares by their number, which is right.'}
  why:
    ko: B의 `i`는 값이 아니라 인덱스입니다. `3 * x[i] + 76`으로 고칩니다.
    en: In B, `i` is a position and not a value. It should be `3 * x[i] + 76`.

- id: output-of-percent-format
  section: printing
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    mse = 12.76
    print("%.f" % mse, "%.04f" % mse)
  output: true
  slips:
    - text: 12 12.7600
      why: {ko: '`%.f`는 버림이 아니라 반올림합니다.', en: '`%.f` rounds. It does not cut off.'}
    - text: 13 12.76
      why:
        ko: '`%.04f`는 0을 채워 소수 넷째 자리까지 표시합니다.'
        en: '`%.04f` pads with zeros to four decimal places.'
  why:
    ko: '`%.f`는 정수로 반올림하고, `%.04f`는 소수 넷째 자리까지 표시합니다.'
    en: '`%.f` rounds to a whole number, and `%.04f` shows four decimal places.'

- id: print-text-with-number
  section: printing
  ask:
    ko: '`mse`가 실수일 때, 실행하면 오류가 발생하는 코드는 어느 것인가요?'
    en: '`mse` is a float. Which line fails?'
  choices:
    - text: '`print("MSE: " + mse)`'
    - text: '`print("MSE:", mse)`'
      why:
        ko: 쉼표로 나열한 값은 `print`가 문자열로 변환합니다.
        en: '`print` converts values that are separated by commas.'
    - text: '`print("MSE: " + str(mse))`'
      why: {ko: '`str`로 변환했으므로 문자열끼리 연결합니다.', en: 'After `str`, both sides are strings.'}
    - text: '`print("MSE: %.2f" % mse)`'
      why: {ko: '`%` 서식이 수를 문자열로 변환합니다.', en: The `%` format turns the number into text.}
  why:
    ko: 문자열과 수는 `+`로 연결할 수 없으므로 `TypeError`가 발생합니다.
    en: '`+` cannot join a string and a number, so it raises a `TypeError`.'

- id: output-of-subtracting-lists
  section: lists
  ask:
    ko: 다음 코드의 출력을 쓰세요. 오류가 발생하면 예외의 이름을 쓰세요.
    en: What does this print? If it fails, give the name of the exception.
  code: |
    y = [70, 85]
    y_pred = [72, 80]
    print(y - y_pred)
  raises: true
  output: true
  slips:
    - text: '[-2, 5]'
      why:
        ko: 원소끼리 빼려면 적어도 한쪽이 넘파이 배열이어야 합니다.
        en: Subtracting value by value needs a NumPy array on at least one side.
  why:
    ko: 리스트끼리는 뺄 수 없으므로 `TypeError`가 발생합니다. 한쪽을 `np.array`로 바꾸면 계산됩니다.
    en: Lists have no subtraction, so it raises a `TypeError`. Convert one side with `np.array`, and it works.

- id: what-improving-seeks
  section: vertex
  featured: true
  facts: [draw-then-improve]
  ask:
    ko: 직선 $\hat{y} = ax + b$를 먼저 긋고 수정해 나갈 때, 찾으려는 것은 무엇인가요?
    en: When we draw a line $\hat{y} = ax + b$ and then improve it, what are we looking for?
  choices:
    - text: {ko: MSE가 최소인 $x$와 $y$, en: The $x$ and $y$ with the least MSE}
      why:
        ko: $x$와 $y$는 주어진 데이터이므로 바꿀 수 없습니다.
        en: $x$ and $y$ are the data, which we cannot change.
    - text: {ko: MSE가 최소인 $a$와 $b$, en: The $a$ and $b$ with the least MSE}
    - text: {ko: MSE가 0인 $a$와 $b$, en: The $a$ and $b$ whose MSE is 0}
      why:
        ko: 모든 점이 한 직선 위에 있지 않으면 그런 값은 없습니다.
        en: There are none, unless all the points lie on one line.
  why:
    ko: 좋은 직선은 오차가 작은 직선이므로, MSE가 최소인 기울기와 y절편을 찾습니다.
    en: A good line has a small error, so we seek the slope and intercept with the least MSE.

- id: name-lowest-point-of-parabola
  section: quadratic
  ask:
    ko: y절편을 고정하면 기울기에 대한 MSE의 그래프는 포물선입니다. MSE는 포물선이 대칭축과 만나는 점에서 최소입니다. 이 점을 포물선의 무엇이라고 하나요?
    en: With the intercept fixed, the graph of the MSE against the slope is a parabola. The MSE is least where the parabola meets its axis of symmetry. What is that point of a parabola called?
  term: vertex
  accept: [turning point, 포물선의 꼭짓점]
  slips:
    - text: 최저점
      why:
        ko: 위로 볼록한 포물선의 가장 높은 점에도 쓸 수 있는 이름으로 답하세요.
        en: Give the name that also fits the highest point of an upside-down parabola.
    - text: minimum
      why:
        ko: 위로 볼록한 포물선의 가장 높은 점에도 쓸 수 있는 이름으로 답하세요.
        en: Give the name that also fits the highest point of an upside-down parabola.
  why:
    ko: 그릇 모양인 포물선의 바닥, 즉 꼭짓점입니다.
    en: It is the vertex, the bottom of the bowl.

- id: least-mse-from-quadratic
  section: vertex
  ask:
    ko: y절편을 고정했더니 $\mathrm{MSE} = 5a^2 - 30a + 52$가 되었습니다. 기울기 $a$를 바꾸어 얻을 수 있는 MSE의 최솟값은 얼마인가요?
    en: With the intercept fixed, $\mathrm{MSE} = 5a^2 - 30a + 52$. What is the smallest MSE that any slope $a$ can give?
  compute: 52 - 30 ** 2 / (4 * 5)
  slips:
    - compute: 30 / (2 * 5)
      why:
        ko: 그 값은 MSE가 최소가 되는 기울기입니다. 식에 대입하세요.
        en: That is the slope at which it is smallest. Put it into the formula.
  why:
    ko: 5로 묶으면 $5(a^2 - 6a) + 52$이고, 괄호 안은 $(a - 3)^2 - 9$입니다. 정리하면 $5(a - 3)^2 + 7$이므로 $a = 3$에서 최솟값이 7입니다.
    en: Taking out 5 gives $5(a^2 - 6a) + 52$, and the bracket is $(a - 3)^2 - 9$. That makes $5(a - 3)^2 + 7$, so the minimum is 7, at $a = 3$.

- id: slope-going-to-infinity
  section: vertex
  wording: true
  ask:
    ko: y절편을 고정하고 기울기를 음의 무한대로 보내면, 직선은 y축과 평행에 가까워지고 오차는 무한대로 커집니다.
    en: With the intercept fixed, as the slope goes to minus infinity, the line turns towards parallel with the y axis and the error goes to infinity.
  holds: true
  why:
    ko: 기울기가 양수 쪽이든 음수 쪽이든 한없이 멀어지면 직선은 수직에 가까워져 점들에서 멀어집니다. 그래서 오차의 그래프는 양쪽이 올라가는 포물선입니다.
    en: In either direction, the line stands ever more upright and leaves the points behind. That is why the graph of the error rises on both sides.

- id: read-mse-parabola
  section: parabola
  featured: true
  ask:
    ko: 그림은 y절편을 고정하고 기울기 $a$에 따른 MSE를 그린 것입니다. 옳은 해석은 무엇인가요?
    en: The graph shows the MSE against the slope $a$, with the intercept fixed. Which reading is right?
  figure: questions_plots.mse_parabola
  alt:
    ko: 아래로 볼록한 곡선이 (0, 22)에서 내려와 (3, 4)에서 가장 낮고 (6, 22)까지 올라갑니다.
    en: A curve falls from (0, 22) to its lowest point at (3, 4), and rises to (6, 22).
  choices:
    - text: {ko: 최적의 기울기는 4이고 그때의 MSE는 3입니다, en: 'The best slope is 4, and its MSE is 3'}
      why:
        ko: 가로축이 기울기이고 세로축이 MSE입니다.
        en: The slope is on the horizontal axis, and the MSE on the vertical.
    - text: {ko: 최적의 기울기에서도 오차가 남습니다, en: Even the best slope leaves some error}
    - text: {ko: 데이터가 포물선 모양으로 분포합니다, en: The data points lie along a parabola}
      why:
        ko: 데이터의 그래프가 아닙니다. 곡선의 점 하나가 직선 하나에 대응합니다.
        en: This is not a plot of the data. Each point of the curve stands for one line.
    - text: {ko: 최적의 예측선은 기울기가 0인 수평선입니다, en: The best prediction line is a level one}
      why:
        ko: 수평인 것은 꼭짓점에서의 접선이며, 그때 예측선의 기울기는 3입니다.
        en: It is the tangent at the vertex that is level. The line's slope there is 3.
  why:
    ko: 기울기가 3일 때 MSE가 최소이지만 그 값은 0이 아니라 4입니다.
    en: The MSE is least at a slope of 3, but there it is 4, not 0.
