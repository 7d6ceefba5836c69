- id: library-for-maths
  section: arrays
  featured: true
  ask:
    ko: 파이썬에서 배열로 수학 연산과 분석을 할 때 기본으로 쓰는 라이브러리는 무엇인가요?
    en: Which is Python's basic library for mathematical operations and analysis on arrays?
  choices:
    - text: {ko: 텐서플로, en: TensorFlow}
      why:
        ko: 텐서플로는 머신러닝 모델을 만들고 학습시키는 라이브러리입니다.
        en: TensorFlow is for building and training machine-learning models.
    - text: {ko: 넘파이, en: NumPy}
    - text: {ko: 맷플롯립, en: Matplotlib}
      why:
        ko: 맷플롯립은 그래프를 그리는 라이브러리입니다.
        en: Matplotlib draws plots.
  why:
    ko: 넘파이는 배열과 함께 합, 평균 같은 수치 계산 함수를 제공합니다.
    en: NumPy provides arrays, and numerical functions such as the sum and the mean.

- id: numpy-and-standard-library
  section: arrays
  beyond: true
  ask:
    ko: 내 컴퓨터에 파이썬만 설치하면, 다른 것을 설치하지 않아도 넘파이를 바로 쓸 수 있습니다.
    en: If you install Python alone on your own computer, you can use NumPy without installing anything else.
  holds: false
  why:
    ko: 넘파이는 따로 설치하는 외부 라이브러리입니다. 수업의 문제 해설은 ‘표준 라이브러리’라고 부르지만, Colab에 미리 설치되어 있을 뿐입니다.
    en: NumPy is a third-party library, installed separately. The course's answer key calls it a "standard library", but it does not come with Python. Colab merely has it installed already.

- id: course-standard-library
  section: arrays
  wording: true
  facts: [library-for-maths, numpy-and-standard-library]
  ask:
    ko: 수업에서 수학 연산과 분석에 쓰는 파이썬의 ‘표준 라이브러리’라고 부르는 것은 텐서플로입니다.
    en: What the course calls Python's "standard library" for mathematical operations and analysis is TensorFlow.
  holds: false
  why:
    ko: 답은 넘파이입니다. 텐서플로는 머신러닝용 라이브러리입니다. 정확히는 둘 다 파이썬과 따로 설치하는 외부 라이브러리입니다.
    en: It is NumPy. TensorFlow is for machine learning. Precisely, both are third-party libraries, installed separately from Python.

- id: output-of-list-and-array
  section: arrays
  featured: true
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    v = [1, 3]
    print(v * 2)
    print(np.array(v) * 2)
  output: true
  why:
    ko: 리스트에 2를 곱하면 리스트가 반복되고, 배열에 곱하면 각 원소의 값이 두 배가 됩니다. 배열은 쉼표 없이 출력됩니다.
    en: Multiplying a list by 2 repeats it, while an array doubles each value. An array prints without commas.

- id: output-of-reshape
  section: shape
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    v = np.array([5, 1, 4, 2, 8, 6])
    print(v.shape, v.reshape(3, 2).shape)
  output: true
  slips:
    - text: (6, 1) (3, 2)
      why:
        ko: 1차원 배열의 모양에는 수가 하나만 있습니다.
        en: The shape of a flat array has only one number.
  why:
    ko: 원소가 6개인 1차원 배열의 모양은 `(6,)`이고, 3행 2열로 바꾸면 `(3, 2)`입니다.
    en: A flat array of 6 values has the shape `(6,)`. With 3 rows and 2 columns it is `(3, 2)`.

- id: sum-of-array-product
  section: vectorise
  ask:
    ko: "`np.sum(np.array([1, 2, 3]) * np.array([4, 5, 6]))`의 값은 얼마인가요?"
    en: What is `np.sum(np.array([1, 2, 3]) * np.array([4, 5, 6]))`?
  compute: np.sum(np.array([1, 2, 3]) * np.array([4, 5, 6]))
  slips:
    - compute: (1 + 2 + 3) * (4 + 5 + 6)
      why: {ko: 더한 뒤에 곱했습니다. 같은 위치의 원소끼리 먼저 곱하세요., en: You added first. Multiply position by position before adding.}
  why:
    ko: 같은 위치의 원소끼리 곱한 뒤 더하므로 $4 + 10 + 18 = 32$입니다.
    en: Values in the same position are multiplied and then added, giving $4 + 10 + 18 = 32$.

- id: name-whole-array-arithmetic
  section: vectorise
  ask:
    ko: 넘파이에서 길이가 같은 두 배열의 곱 `x * y`처럼, 반복문을 작성하지 않고 배열 전체를 한꺼번에 계산하는 것을 무엇이라고 하나요?
    en: In NumPy, what is the name for calculating on a whole array at once with no written loop, as in `x * y` for two arrays of the same length?
  term: vectorisation
  accept:
    - 벡터화 계산
    - 원소별 연산
    - element-wise operation
    - vectorised operation
    - vectorized operation
    - vectorised operations
    - vectorized operations
  slips:
    - text: 브로드캐스팅
      why:
        ko: 브로드캐스팅은 모양이 다른 배열의 모양을 맞추는 규칙입니다.
        en: Broadcasting is the rule that matches up arrays of different shapes.
    - text: broadcasting
      why:
        ko: 브로드캐스팅은 모양이 다른 배열의 모양을 맞추는 규칙입니다.
        en: Broadcasting is the rule that matches up arrays of different shapes.
  why:
    ko: 벡터화 연산입니다. 반복은 넘파이 안의 빠른 코드가 맡습니다.
    en: It is vectorisation. Fast code inside NumPy does the looping.

- id: explain-arrays-over-lists
  section: vectorise
  facts: [name-whole-array-arithmetic]
  ask:
    ko: 많은 데이터로 수치 계산을 할 때 파이썬 리스트 대신 넘파이 배열을 사용하는 이유를 코드의 작성과 실행의 두 측면에서 설명하세요.
    en: Why use NumPy arrays instead of Python lists to calculate with a lot of data? Give one reason about writing the code and one about running it.
  points:
    - ko: 반복문 없이 원소별 연산을 수식처럼 작성할 수 있습니다.
      en: Arithmetic on every value is written like the formula, with no loop.
    - {ko: 파이썬 반복문보다 실행 속도가 빠릅니다., en: It runs faster than a Python loop.}
  why:
    ko: 배열은 벡터화 연산을 지원하므로 공식을 반복문 없이 그대로 옮길 수 있습니다. 반복은 넘파이 안의 빠른 코드가 맡으므로 데이터가 많으면 훨씬 빠릅니다.
    en: Arrays are vectorised, so a formula goes into code without a loop. Fast code inside NumPy does the looping, which is much quicker on large data.

- id: sum-of-deviations
  section: vectorise
  facts: [bug-in-vectorised-fit]
  ask:
    ko: 실수 배열 `x`의 값이 넓게 흩어져 있을수록 `np.sum(x - x.mean())`의 값이 커집니다.
    en: The more widely the values of an array `x` are spread, the larger `np.sum(x - x.mean())` is.
  holds: false
  why:
    ko: 편차의 합은 반올림 오차를 제외하면 항상 0입니다. 흩어진 정도를 나타내려면 편차를 제곱해야 합니다.
    en: Deviations always add up to 0, apart from rounding. To measure spread, square them first.

- id: fill-vectorised-slope
  section: two-lines
  featured: true
  facts: [denominator, slope-formula]
  ask:
    ko: '`x`와 `y`는 넘파이 배열이고, `mx`와 `my`는 각각의 평균입니다. 최소 제곱 직선의 기울기를 구하도록 빈칸을 채우세요.'
    en: '`x` and `y` are NumPy arrays, with means `mx` and `my`. Fill in the blanks to find the least-squares slope.'
  setup: mx, my = np.mean(x), np.mean(y)
  code: |
    dx = ____
    dy = y - my
    divisor = np.sum(____)
    dividend = np.sum(dx * dy)
    a = dividend / divisor
  blanks:
    - expression: x - mx
      also: [x - np.mean(x), x - x.mean()]
      slips:
        - expression: mx - x
          why:
            ko: '`dy`와 같은 순서로 빼야 기울기의 부호가 맞습니다.'
            en: Subtract in the same order as for `dy`, or the slope changes sign.
    - expression: dx ** 2
      also: [dx * dx]
      slips:
        - expression: dy ** 2
          why:
            ko: 분모에는 독립 변수의 편차를 사용합니다.
            en: The denominator uses the deviations of the independent variable.
  why:
    ko: '`dx`는 `x`의 편차이고, 분모는 그 제곱의 합입니다.'
    en: '`dx` holds the deviations of `x`, and the denominator is the sum of their squares.'

- id: order-fit-to-sse
  section: two-lines
  facts: [slope-first, denominator, slope-formula]
  ask:
    ko: '`x`와 `y`는 넘파이 배열이고, `mx`와 `my`는 각각의 평균입니다. 최소 제곱 직선과 그 오차 제곱합을 구하도록 줄을 배열하세요.'
    en: '`x` and `y` are NumPy arrays, with means `mx` and `my`. Order the lines to find the least-squares line and its sum of squared errors.'
  setup: mx, my = np.mean(x), np.mean(y)
  lines:
    - dx, dy = x - mx, y - my
    - a = np.sum(dx * dy) / np.sum(dx ** 2)
    - b = my - a * mx
    - error = y - (a * x + b)
    - sse = np.sum(error ** 2)
  why:
    ko: 각 줄은 바로 앞 줄의 결과를 사용합니다. 편차, 기울기, y절편, 오차, 오차 제곱합의 순서입니다.
    en: 'Each line uses the one before it: deviations, slope, intercept, errors, SSE.'

- id: bug-in-vectorised-fit
  section: two-lines
  bug: true
  facts: [slope-formula, denominator, slope-first]
  ask:
    ko: 배열 `x`와 `y`로 최소 제곱 직선을 구하려는 코드인데, 0으로 나누었다는 경고와 함께 기울기가 `inf`로 나옵니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should fit a least-squares line to the arrays `x` and `y`, but it warns of a division by zero and the slope is `inf`. Which line must change?
  code: |
    mx, my = np.mean(x), np.mean(y)
    dx, dy = x - mx, y - my       # A
    dividend = np.sum(dx * dy)    # B
    divisor = np.sum(dx) ** 2     # C
    a = dividend / divisor        # D
    b = my - a * mx
  choices:
    - text: A
      why: {ko: 편차를 바르게 구했습니다., en: The deviations are right.}
    - text: B
      why: {ko: 분자는 편차의 곱의 합이므로 맞는 줄입니다., en: 'The numerator is the sum of the products, so this line is right.'}
    - text: C
    - text: D
      why:
        ko: 경고는 이 줄에서 나지만, 원인은 분모가 0이 된 데 있습니다.
        en: The warning comes from this line, but its cause is that the denominator became 0.
  why:
    ko: C는 편차를 먼저 더한 뒤에 제곱하는데, 편차의 합은 0입니다. `np.sum(dx ** 2)`로 고칩니다.
    en: C adds the deviations before it squares, and they add up to 0. It should be `np.sum(dx ** 2)`.

- id: read-polyfit-result
  section: polyfit
  facts: [fill-polyfit-call]
  ask:
    ko: "`np.polyfit(x, y, 1)`의 결과가 `[4., 60.]`입니다. 예측선은 무엇인가요?"
    en: "`np.polyfit(x, y, 1)` returns `[4., 60.]`. What is the prediction line?"
  choices:
    - text: {ko: '$\hat{y} = 4x + 60$', en: '$\hat{y} = 4x + 60$'}
    - text: {ko: '$\hat{y} = 60x + 4$', en: '$\hat{y} = 60x + 4$'}
      why:
        ko: y절편이 먼저 나오는 것은 `Polynomial`의 순서입니다.
        en: It is `Polynomial` that puts the intercept first.
    - text: {ko: '$\hat{y} = 4x^2 + 60x$', en: '$\hat{y} = 4x^2 + 60x$'}
      why:
        ko: 차수로 1을 지정했으므로 직선입니다. 마지막 계수는 상수항입니다.
        en: Degree 1 asks for a straight line, and the last coefficient is the constant.
  why:
    ko: "`np.polyfit`은 높은 차수의 계수부터 반환하므로 기울기, y절편 순서입니다."
    en: "`np.polyfit` starts from the highest power, so the slope comes before the intercept."

- id: fill-polyfit-call
  section: polyfit
  ask:
    ko: 배열 `hours`로 배열 `score`를 예측하는 직선을 구하고, 5시간일 때의 예측값을 `guess`에 저장하도록 빈칸을 채우세요.
    en: Fill in the blanks to fit a line that predicts the array `score` from the array `hours`, and to store its prediction for 5 hours in `guess`.
  setup: |
    hours, score = x, y
  code: |
    p, q = np.polyfit(hours, score, ____)
    guess = ____
  blanks:
    - words: ['1', deg=1]
      slips:
        - text: '2'
          why:
            ko: 계수의 개수가 아니라 다항식의 차수를 지정합니다.
            en: Give the degree of the polynomial, not the number of coefficients.
    - expression: p * 5 + q
      also: [q + 5 * p]
      slips:
        - expression: q * 5 + p
          why: {ko: '`np.polyfit`은 기울기를 먼저 반환합니다.', en: '`np.polyfit` returns the slope first.'}
  why:
    ko: 직선은 일차식이므로 차수는 1입니다. `p`가 기울기, `q`가 y절편입니다.
    en: A line has degree 1. Then `p` is the slope and `q` the intercept.

- id: bug-in-polyfit-prediction
  section: polyfit
  bug: true
  facts: [fill-polyfit-call, read-polyfit-result]
  ask:
    ko: 공부 시간으로 성적을 예측하는 직선을 구해 7시간일 때의 성적을 출력하려는 코드인데, 엉뚱한 값이 나옵니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should fit a line that predicts the score from the hours, and print the score for 7 hours. Its answer is far off. Which line must change?
  code: |
    hours = np.array([2, 4, 6, 8])
    score = np.array([81, 93, 91, 97])
    line = np.polyfit(score, hours, 1)  # A
    a, b = line                         # B
    print(a * 7 + b)                    # C
  choices:
    - text: A
    - text: B
      why: {ko: '`np.polyfit`은 기울기, y절편 순서로 반환하므로 맞는 줄입니다.', en: '`np.polyfit` returns the slope and then the intercept, so this line is right.'}
    - text: C
      why: {ko: 직선의 식에 7을 바르게 대입했습니다., en: It puts 7 into the line correctly.}
  why:
    ko: A는 성적으로 공부 시간을 예측하는 직선을 구합니다. 독립 변수를 먼저 적어 `np.polyfit(hours, score, 1)`로 고칩니다.
    en: A fits a line that predicts the hours from the score. The input goes first, as in `np.polyfit(hours, score, 1)`.

- id: slope-from-covariance
  section: covariance
  featured: true
  ask:
    ko: $x$와 $y$의 공분산이 12, $x$의 분산이 8, $y$의 분산이 24입니다. 모두 $n$으로 나눈 값입니다. $x$로 $y$를 예측하는 최소 제곱 직선의 기울기는 얼마인가요?
    en: The covariance of $x$ and $y$ is 12, the variance of $x$ is 8 and the variance of $y$ is 24, all with the divisor $n$. What is the slope of the least-squares line that predicts $y$ from $x$?
  compute: 12 / 8
  slips:
    - compute: 12 / 24
      why: {ko: 종속 변수가 아니라 독립 변수의 분산으로 나눕니다., en: "Divide by the variance of the independent variable and not of the dependent one."}
    - compute: 24 / 8
      why: {ko: 분자는 분산이 아니라 공분산입니다., en: "The numerator is the covariance, not a variance."}
  why:
    ko: 공분산을 $x$의 분산으로 나누면 $12 / 8 = 1.5$입니다.
    en: The covariance over the variance of $x$ is $12 / 8 = 1.5$.

- id: name-mean-product-of-deviations
  section: covariance
  ask:
    ko: 두 변수의 편차를 곱한 값의 평균, 즉 $\frac{1}{n} \sum (x - \bar{x})(y - \bar{y})$를 무엇이라고 하나요?
    en: What is the name of $\frac{1}{n} \sum (x - \bar{x})(y - \bar{y})$, the mean product of two variables' deviations?
  term: covariance
  accept: [모공분산, 표본 공분산, population covariance, sample covariance]
  why:
    ko: 공분산입니다. 이것을 $x$의 분산으로 나누면 최소 제곱 직선의 기울기가 됩니다.
    en: It is the covariance. Divided by the variance of $x$, it gives the least-squares slope.

- id: course-names-for-the-two-sums
  section: covariance
  wording: true
  facts: [name-mean-product-of-deviations, slope-from-covariance]
  ask:
    ko: 수업 코드의 주석은 기울기 공식의 분모 `divisor`를 분산, 분자 `dividend`를 공분산이라고 부릅니다.
    en: The comments in the course's code call the slope's denominator, `divisor`, the variance, and its numerator, `dividend`, the covariance.
  holds: true
  why:
    ko: 네 학생의 데이터에서는 20을 분산, 46을 공분산이라고 부릅니다. 정확히는 학생 수로 나누기 전의 합이지만, 기울기는 같습니다.
    en: For the four students, they call 20 the variance and 46 the covariance. Precisely, these sums have yet to be divided by the number of students, but the slope is the same.

- id: covariance-sign-from-scatter
  section: covariance
  ask:
    ko: 세 산점도 가운데 $x$와 $y$의 공분산이 음수인 것은 어느 것인가요?
    en: In which scatter plot is the covariance of $x$ and $y$ negative?
  figure: questions_plots.three_clouds
  alt:
    ko: A의 점들은 y가 모두 음수이고 오른쪽 위로 향합니다. B는 y가 모두 양수이고 오른쪽 아래로 향합니다. C는 좌우 대칭인 U자 모양입니다.
    en: In A, every y is negative and the points rise to the right. In B, every y is positive and they fall to the right. C is a symmetric U.
  choices:
    - text: A
      why:
        ko: 값이 음수여도 함께 증가하면 공분산은 양수입니다.
        en: Its values are negative, but they rise together, so the covariance is positive.
    - text: B
    - text: C
      why:
        ko: 좌우가 대칭이어서 편차의 곱이 상쇄되므로 공분산은 0입니다.
        en: It is symmetric, so the products cancel and the covariance is 0.
  why:
    ko: 한 변수가 평균보다 클 때 다른 변수가 대체로 평균보다 작으면 공분산이 음수입니다.
    en: The covariance is negative when one variable tends to be below its mean where the other is above its own.

- id: output-of-mean-squared-deviation
  section: covariance
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    v = np.array([2, 4, 4, 10])
    print(v.mean(), np.var(v))
  output: true
  slips:
    - text: 5.0 12.0
      why:
        ko: '`np.var`는 기본 설정에서 $n - 1$이 아니라 $n$으로 나눕니다.'
        en: By default `np.var` divides by $n$, not by $n - 1$.
    - text: 5.0 36.0
      why:
        ko: 편차 제곱합을 개수로 나누어야 분산입니다.
        en: The variance is the sum of squared deviations divided by the count.
  why:
    ko: 평균은 5.0이고 편차의 제곱은 9, 1, 1, 25이므로 분산은 그 평균인 9.0입니다.
    en: The mean is 5.0. The squared deviations are 9, 1, 1 and 25, and the variance is their mean, 9.0.

- id: shared-divisor
  section: divisors
  beyond: true
  ask:
    ko: 공분산과 분산을 둘 다 $n - 1$로 나누어 구해도, 둘 다 $n$으로 나눌 때와 최소 제곱 직선의 기울기가 같습니다.
    en: If the covariance and the variance both use the divisor $n - 1$, the least-squares slope is the same as when both use $n$.
  holds: true
  why:
    ko: 분자와 분모를 같은 수로 나누면 그 수는 약분됩니다. 기본 설정의 `np.cov`와 `np.var`처럼 나누는 수가 서로 다를 때만 틀립니다.
    en: A shared divisor cancels. The slope goes wrong only when they differ, as the defaults of `np.cov` and `np.var` do.

- id: economy-of-a-heavier-car
  section: cars
  ask:
    ko: 자동차의 무게 $x$(kg)로 연비(km/L)를 예측하는 직선이 $\hat{y} = -0.005x + 16$입니다. 무게가 300 kg 늘면 예측 연비는 몇 km/L 변하나요? 줄어들면 음수로 답하세요.
    en: The line $\hat{y} = -0.005x + 16$ predicts a car's fuel economy, in km/L, from its weight $x$ in kg. By how much does the prediction change for a car 300 kg heavier? Give a fall as a negative number.
  compute: -0.005 * 300
  slips:
    - compute: -0.005 * 300 + 16
      why:
        ko: 두 차의 예측값에 똑같이 더해지는 y절편은 차이에 영향을 주지 않습니다.
        en: The intercept is in both cars' predictions, so it drops out of their difference.
    - compute: 0.005 * 300
      why: {ko: 기울기가 음수이므로 예측 연비는 줄어듭니다., en: 'The slope is negative, so the prediction falls.'}
  why:
    ko: 기울기는 1 kg당 변화이므로 $-0.005 \times 300 = -1.5$입니다.
    en: The slope is the change for 1 kg, so the answer is $-0.005 \times 300 = -1.5$.
