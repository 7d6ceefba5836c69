- id: name-the-input-variable
  section: data
  ask:
    ko: 광고비로 매출을 예측하는 회귀 모델에서, 광고비처럼 예측에 사용하는 변수를 무엇이라고 하나요?
    en: A regression predicts sales from advertising spend. What do we call a variable that, like the spend, is used to make the prediction?
  term: independent variable
  accept:
    - 특성
    - 피처
    - 입력
    - 예측 변수
    - 독립
    - 독립 변인
    - 입력 특성
    - feature
    - input
    - input variable
    - independent
    - predictor variable
    - regressor
    - covariate
  slips:
    - text: 종속 변수
      why:
        ko: 종속 변수는 예측하려는 값인 매출입니다.
        en: The dependent variable is what we predict, the sales.
    - text: dependent variable
      why:
        ko: 종속 변수는 예측하려는 값인 매출입니다.
        en: The dependent variable is what we predict, the sales.
  why:
    ko: 예측에 사용하는 광고비가 독립 변수이고, 그에 따라 달라지는 매출이 종속 변수입니다.
    en: The spend, which we predict from, is the independent variable. The sales are the dependent variable.

- id: course-word-for-x
  section: line
  wording: true
  ask:
    ko: 수업에서는 공부 시간으로 성적을 예측하는 예를 들면서 $x$와 $y$를 각각 무엇이라고 설명하나요?
    en: When the course predicts a score from study hours, how does it describe $x$ and $y$?
  choices:
    - text: {ko: $x$는 기울기이고 $y$는 절편, en: $x$ is the slope of the line and $y$ its intercept}
      why:
        ko: 기울기와 y절편은 데이터가 아니라 직선을 정하는 두 수 $a$와 $b$입니다.
        en: The slope and intercept are not data. They are $a$ and $b$, the numbers that fix the line.
    - text: {ko: $x$는 정보이고 $y$는 성적, en: $x$ is the information and $y$ the score}
    - text: {ko: $x$는 성적이고 $y$는 정보, en: $x$ is the exam score and $y$ the information}
      why:
        ko: 둘이 바뀌었습니다. 예측에 사용하는 쪽이 $x$입니다.
        en: That is the wrong way round. We predict from $x$.
    - text: {ko: $x$는 실제 값이고 $y$는 예측값, en: $x$ is the actual value and $y$ the prediction}
      why:
        ko: 실제 값은 $y$이고 예측값은 $\hat{y}$입니다.
        en: The actual value is $y$, and the prediction is $\hat{y}$.
  why:
    ko: 성적을 좌우하는 ‘정보’가 $x$이고, 그 정보에 따라 달라지는 ‘성적’이 $y$입니다.
    en: $x$ is the "information" that a score depends on, and $y$ is the "score".

- id: excellent-line-and-future-values
  section: line
  wording: true
  ask:
    ko: 점들의 특징을 가장 잘 나타내는 ‘훌륭한 예측선’을 그으면, 그 선을 따라가며 데이터에 없는 ‘미래의 값’을 예측할 수 있습니다.
    en: Once we have an "excellent prediction line", the one that best catches the points, we can follow it to predict "future values" that are not in the data.
  holds: true
  why:
    ko: 이것이 예측선을 긋는 목적입니다. 7시간 공부한 학생이 없어도 예측선에 7을 대입하면 성적을 예측할 수 있습니다.
    en: That is what the line is for. Nobody studied for 7 hours, but putting 7 into the line still predicts a score.

- id: read-slope-from-graph
  section: line
  ask:
    ko: 그림은 어느 배터리의 사용 시간으로 남은 전력량을 예측하는 직선입니다. 이 직선의 기울기는 얼마인가요?
    en: The line predicts the energy left in a battery from its hours of use. What is the line's slope?
  figure: questions_plots.falling_line
  alt:
    ko: 격자 위의 직선이 점 (2, 9)와 점 (6, 3)을 지납니다.
    en: A line on a grid passes through the points (2, 9) and (6, 3).
  compute: (3 - 9) / (6 - 2)
  slips:
    - compute: (9 - 3) / (6 - 2)
      why:
        ko: 오른쪽으로 갈수록 내려가는 직선의 기울기는 음수입니다.
        en: A line that falls to the right has a negative slope.
    - compute: 3 - 9
      why:
        ko: 세로의 변화량을 가로의 변화량으로 나누어야 합니다.
        en: Divide the change in height by the distance across.
  why:
    ko: 표시된 두 점을 이용하면 $(3 - 9) / (6 - 2) = -1.5$입니다.
    en: The two marked points give $(3 - 9) / (6 - 2) = -1.5$.

- id: interpret-slope-and-intercept
  section: line
  ask:
    ko: 이동 거리 $x$(km)로 택시 요금(원)을 예측하는 직선이 $\hat{y} = 900x + 3000$입니다. 기울기와 y절편의 의미를 각각 설명하세요.
    en: The line $\hat{y} = 900x + 3000$ predicts a taxi fare, in won, from the distance $x$ in km. Explain what its slope and its intercept mean.
  points:
    - ko: '기울기: 거리가 1 km 늘 때 예측 요금이 900원 증가합니다.'
      en: 'The slope: each extra km adds 900 won to the predicted fare.'
    - ko: 'y절편: 거리가 0일 때의 예측 요금이 3000원입니다.'
      en: 'The intercept: the predicted fare at a distance of 0 is 3000 won.'
  why:
    ko: 기울기는 독립 변수가 한 단위 늘면 예측값이 얼마나 변하는지를 나타내므로 1 km당 900원입니다. y절편은 $x = 0$일 때의 예측값인 3000원입니다.
    en: The slope is the change in the prediction for one more unit of input, here 900 won per km. The intercept is the prediction at $x = 0$, here 3000 won.

- id: simple-or-multiple
  section: kinds
  featured: true
  facts: [counts-inputs]
  ask:
    ko: 단순 선형 회귀와 다중 선형 회귀를 구분하는 기준은 무엇인가요?
    en: What separates simple from multiple linear regression?
  choices:
    - text: {ko: 데이터의 개수, en: The number of rows of data}
      why:
        ko: 학생이 천 명이어도 공부 시간만 쓰면 단순 선형 회귀입니다.
        en: With a thousand students and only their study hours, it is still simple regression.
    - text: {ko: 종속 변수의 개수, en: The number of dependent variables}
      why: {ko: 예측하는 값은 두 경우 모두 하나입니다., en: Both kinds predict a single value.}
    - text: {ko: 독립 변수의 개수, en: The number of independent variables}
    - text: {ko: 반복 횟수, en: The number of rounds of training}
      why:
        ko: 계수를 구하는 방법은 회귀의 종류와 관계가 없습니다.
        en: How the coefficients are found has no bearing on the kind of regression.
  why:
    ko: 독립 변수가 하나이면 단순, 둘 이상이면 다중 선형 회귀입니다.
    en: Simple regression has one independent variable; multiple regression has two or more.

- id: course-key-phrase
  section: line
  wording: true
  ask:
    ko: 수업의 요약에 따르면 선형 회귀는 무엇을 잘 정하는 일인가요?
    en: The course sums up linear regression as choosing what?
  choices:
    - text: {ko: 선의 방향, en: The direction of the line}
    - text: {ko: 선이 지나는 점의 개수, en: How many points the line passes through}
      why:
        ko: 네 학생의 예측선은 어느 점도 지나지 않지만 SSE가 최소입니다.
        en: The four students' best line passes through none of the points.
    - text: {ko: 합격과 불합격의 경계, en: The boundary between pass and fail}
      why:
        ko: 두 결과 중 하나를 예측하는 것은 로지스틱 회귀입니다.
        en: Predicting one of two outcomes is logistic regression.
  why:
    ko: 핵심 표현은 ‘선의 방향’입니다. 정확히는 방향(기울기)과 높이(y절편)를 함께 정합니다.
    en: The key phrase is "the direction of the line". Precisely, we choose its height too.

- id: second-basic-calculation
  section: kinds
  wording: true
  ask:
    ko: 수업에서는 딥러닝의 기본 계산으로 두 가지를 듭니다. 하나는 선형 회귀입니다. 합격과 불합격처럼 둘 중 하나인 결과를 예측하는 다른 하나는 무엇인가요?
    en: The course names two calculations as the basis of deep learning. One is linear regression. What is the other, which predicts one of two outcomes, such as pass or fail?
  term: logistic regression
  accept: [로지스틱, 로지스틱 회귀 분석, logistic]
  why:
    ko: 로지스틱 회귀는 직선의 값을 확률로 변환하여 두 결과 중 하나를 예측합니다.
    en: Logistic regression turns the value of a line into the probability of one of two outcomes.

- id: name-the-fitting-method
  section: sse
  featured: true
  ask:
    ko: 실제 값과 예측값의 차이를 제곱하여 더한 값이 가장 작아지도록, 반복 없이 공식으로 기울기와 y절편을 구하는 방법은 무엇인가요?
    en: Which method finds, by a formula and with no iteration, the slope and intercept that minimise the sum of the squared differences between actual and predicted values?
  term: least squares
  accept:
    - 최소 제곱
    - 최소 자승
    - 최소 제곱 추정법
    - 최소 제곱 회귀
    - least squares method
    - least square method
    - least square
    - least squares regression
  why:
    ko: 최소 제곱법입니다. 최소자승법이라고도 하며, 오차 제곱합(SSE)이 최소인 직선을 구합니다.
    en: The method of least squares finds the line with the smallest sum of squared errors (SSE).

- id: errors-that-add-to-zero
  section: cancel
  facts: [explain-squaring]
  ask:
    ko: 어떤 직선의 오차 $y - \hat{y}$을 부호 그대로 모두 더했더니 0이 되었다면, 그 직선은 반드시 모든 점을 지납니다.
    en: If a line's errors, $y - \hat{y}$, add up to 0 with their signs kept, the line must pass through every point.
  holds: false
  why:
    ko: 오차가 5와 −5여도 합은 0입니다. 크게 빗나가는 직선도 양수와 음수가 상쇄되면 합이 0이 됩니다.
    en: Errors of 5 and −5 add up to 0 too. A line can miss badly, and its errors still cancel.

- id: error-of-one-student
  section: squares
  ask:
    ko: 예측선이 $\hat{y} = 4x + 60$입니다. 5시간 공부하여 77점을 받은 학생의 오차 $y - \hat{y}$은 얼마인가요?
    en: The prediction line is $\hat{y} = 4x + 60$. What is the error, $y - \hat{y}$, of a student who studied for 5 hours and scored 77?
  compute: 77 - (4 * 5 + 60)
  slips:
    - compute: 4 * 5 + 60 - 77
      why: {ko: 빼는 순서가 반대입니다. 이 문제는 실제 값에서 예측값을 뺍니다., en: This question takes the prediction from the actual value.}
    - compute: 4 * 5 + 60
      why: {ko: 그 값은 예측값입니다. 실제 성적에서 이 값을 빼세요., en: That is the prediction. Take it from the actual score.}
  why:
    ko: 예측값은 $4 \times 5 + 60 = 80$이므로 오차는 $77 - 80 = -3$입니다. 점이 직선보다 아래에 있습니다.
    en: The prediction is $4 \times 5 + 60 = 80$, so the error is $77 - 80 = -3$. The point is below the line.

- id: explain-squaring
  section: sse
  ask:
    ko: 최소 제곱법에서 오차를 그대로 더하지 않고 제곱하여 더하는 이유를 오차의 부호와 크기의 두 측면에서 설명하세요.
    en: Why does least squares add up the squares of the errors, and not the errors themselves? Give one reason about their signs and one about their sizes.
  points:
    - ko: 양의 오차와 음의 오차가 상쇄되지 않습니다.
      en: Positive and negative errors no longer cancel.
    - {ko: 큰 오차가 더 크게 반영됩니다., en: Large errors count for more.}
  why:
    ko: 오차를 그대로 더하면 양수와 음수가 상쇄되어 나쁜 직선도 합이 0이 될 수 있습니다. 제곱하면 부호가 없어지고, 오차가 두 배일 때 제곱은 네 배가 되므로 큰 오차가 더 크게 반영됩니다.
    en: In a plain sum the signs cancel, so even a bad line can total 0. Squaring removes the signs. It also weighs large errors more, as twice the error gives four times the square.

- id: find-point-by-residual
  section: squares
  ask:
    ko: 그림에서 오차 $y - \hat{y}$이 음수인 점 가운데 오차의 절댓값이 가장 큰 점은 어느 것인가요?
    en: Of the points whose error $y - \hat{y}$ is negative, which has the error of the largest size?
  figure: questions_plots.lettered_points
  alt:
    ko: 점은 P(1, 2), Q(3, 8), R(5, 3), S(7, 7)이고, 직선은 (0, 2)와 (6, 8)을 지납니다.
    en: The points are P(1, 2), Q(3, 8), R(5, 3) and S(7, 7). The line passes through (0, 2) and (6, 8).
  choices:
    - text: P
      why:
        ko: 높이는 가장 낮지만 직선과의 차이는 1뿐입니다.
        en: It is the lowest point, but only 1 below the line.
    - text: Q
      why:
        ko: 직선 위쪽에 있으므로 오차가 양수입니다.
        en: It is above the line, so its error is positive.
    - text: R
    - text: S
      why:
        ko: 오차가 −2로 음수이지만 직선에서 더 먼 점이 있습니다.
        en: Its error is −2, but another point is further below the line.
  why:
    ko: 직선 아래쪽의 점은 오차가 음수입니다. R의 오차는 $3 - 7 = -4$입니다.
    en: A point below the line has a negative error. That of R is $3 - 7 = -4$.

- id: sse-of-given-line
  section: sse
  ask:
    ko: 세 점 $(1, 4)$, $(2, 3)$, $(3, 10)$에 대한 직선 $\hat{y} = 2x + 1$의 오차 제곱합(SSE)은 얼마인가요?
    en: What is the sum of squared errors (SSE) of the line $\hat{y} = 2x + 1$ on the points $(1, 4)$, $(2, 3)$ and $(3, 10)$?
  compute: sse([4, 3, 10], 2 * np.array([1, 2, 3]) + 1)
  slips:
    - compute: 1 - 2 + 3
      why:
        ko: 오차를 그대로 더했습니다. 각각 제곱한 뒤에 더하세요.
        en: That is the plain sum of the errors. Square each first.
    - compute: 1 + 2 + 3
      why:
        ko: 절댓값의 합입니다. 제곱의 합을 구하세요.
        en: That is the sum of their sizes. Add their squares.
  why:
    ko: 예측값은 3, 5, 7이고 오차는 1, −2, 3이므로 $1 + 4 + 9 = 14$입니다.
    en: The predictions are 3, 5 and 7 and the errors 1, −2 and 3, so the SSE is $1 + 4 + 9 = 14$.

- id: best-line-and-the-points
  section: rivals
  ask:
    ko: 최소 제곱법으로 구한 직선은 데이터의 점을 적어도 하나는 반드시 지납니다.
    en: A least-squares line must pass through at least one of the data points.
  holds: false
  why:
    ko: 최소 제곱 직선은 오차 제곱합이 최소일 뿐이어서 어느 점도 지나지 않을 수 있습니다. 반드시 지나는 것은 평균점 $(\bar{x}, \bar{y})$입니다.
    en: It has the least SSE, and may miss every point. What it must pass through is the point of means, $(\bar{x}, \bar{y})$.

- id: slope-or-intercept-first
  section: formula
  facts: [slope-first]
  ask:
    ko: 최소 제곱법의 공식에서는 y절편을 먼저 구하고, 그 값으로 기울기를 구합니다.
    en: The least-squares formulas find the intercept first, and use it to find the slope.
  holds: false
  why:
    ko: 기울기를 먼저 구합니다. $b = \bar{y} - a\bar{x}$를 계산하려면 $a$가 필요합니다.
    en: The slope comes first, because $b = \bar{y} - a\bar{x}$ needs $a$.

- id: values-that-least-squares-gives
  section: formula
  facts: [slope-first, drill-line]
  ask:
    ko: 독립 변수가 하나일 때, 최소 제곱법으로 구하는 값은 기울기와 y절편 두 개입니다.
    en: With one input, least squares gives two values, the slope and the intercept.
  holds: true
  why:
    ko: 이 두 값으로 직선 하나가 정해집니다. 평균과 편차는 계산 중간에 쓰는 값입니다.
    en: Those two numbers fix the line. Means and deviations are only steps on the way.

- id: choose-slope-formula
  section: formula
  facts: [denominator, slope-formula]
  ask:
    ko: $x$로 $y$를 예측하는 최소 제곱 직선의 기울기를 구하는 식은 어느 것인가요?
    en: Which formula gives the slope of the least-squares line that predicts $y$ from $x$?
  choices:
    - text: $\dfrac{\sum (x - \bar{x})^2}{\sum (x - \bar{x})(y - \bar{y})}$
      why: {ko: 분자와 분모가 바뀌었습니다., en: The numerator and the denominator are swapped.}
    - text: $\dfrac{\sum (x - \bar{x})(y - \bar{y})}{\sum (y - \bar{y})^2}$
      why:
        ko: 분모에는 독립 변수의 편차를 사용합니다.
        en: The denominator uses the deviations of the independent variable.
    - text: $\dfrac{\sum (x - \bar{x}) \sum (y - \bar{y})}{\sum (x - \bar{x})^2}$
      why:
        ko: 편차의 합은 0이므로 이 식의 분자는 항상 0입니다.
        en: Deviations add up to 0, so this numerator is always 0.
    - text: $\dfrac{\sum (x - \bar{x})(y - \bar{y})}{\sum (x - \bar{x})^2}$
  why:
    ko: 두 편차의 곱의 합을 $x$의 편차 제곱합으로 나눕니다.
    en: Divide the sum of the products of the deviations by the sum of the squared deviations of $x$.

- id: intercept-from-sums
  section: by-hand
  featured: true
  ask:
    ko: $x$와 $y$의 편차의 곱의 합이 30, $x$의 편차 제곱합이 20입니다. $\bar{x} = 4$, $\bar{y} = 70$일 때 최소 제곱 직선의 y절편은 얼마인가요?
    en: The products of the deviations of $x$ and $y$ add up to 30, and the squared deviations of $x$ to 20. If $\bar{x} = 4$ and $\bar{y} = 70$, what is the intercept of the least-squares line?
  compute: 70 - 30 / 20 * 4
  slips:
    - compute: 30 / 20
      why: {ko: 그 값은 기울기입니다. 한 단계가 더 남았습니다., en: That is the slope. There is one more step.}
    - compute: 70 + 30 / 20 * 4
      why: {ko: 평균에 더하지 말고 평균에서 빼야 합니다., en: Subtract from the mean instead of adding to it.}
  why:
    ko: $a = 30 / 20 = 1.5$이므로 $b = 70 - 1.5 \times 4 = 64$입니다.
    en: $a = 30 / 20 = 1.5$, so $b = 70 - 1.5 \times 4 = 64$.

- id: slope-of-four-points
  section: by-hand
  ask:
    ko: 네 점 $(1, 3)$, $(2, 7)$, $(4, 6)$, $(5, 12)$에 대한 최소 제곱 직선의 기울기는 얼마인가요?
    en: What is the slope of the least-squares line for the points $(1, 3)$, $(2, 7)$, $(4, 6)$ and $(5, 12)$?
  compute: least_squares([1, 2, 4, 5], [3, 7, 6, 12]).weights[0]
  slips:
    - compute: (12 - 3) / (5 - 1)
      why:
        ko: 양 끝의 두 점만 이은 직선의 기울기입니다. 네 점을 모두 사용하세요.
        en: That joins only the two end points. Use all four.
  why:
    ko: 평균은 3과 7입니다. 분자는 $8 + 0 - 1 + 10 = 17$, 분모는 $4 + 1 + 1 + 4 = 10$이므로 기울기는 1.7입니다.
    en: The means are 3 and 7. The numerator is $8 + 0 - 1 + 10 = 17$ and the denominator $4 + 1 + 1 + 4 = 10$, so the slope is 1.7.

- id: order-hand-calculation
  section: by-hand
  facts: [slope-first]
  ask:
    ko: 최소 제곱법으로 예측선을 구해 새 값을 예측하려고 합니다. 계산 순서대로 배열하세요.
    en: Put in order the steps of finding a least-squares line by hand and predicting a new value.
  steps:
    - {ko: $x$와 $y$의 평균을 구합니다., en: Find the means of $x$ and $y$.}
    - {ko: 각 값의 편차를 구합니다., en: Find each value's deviation.}
    - {ko: 기울기를 구합니다., en: Find the slope.}
    - {ko: y절편을 구합니다., en: Find the intercept.}
    - {ko: 예측선에 새 $x$를 대입합니다., en: Put the new $x$ into the line.}
  why:
    ko: 편차에는 평균이, 기울기에는 편차가, y절편에는 기울기가 필요합니다.
    en: The deviations need the means, the slope needs the deviations, and the intercept needs the slope.

- id: output-of-squared-deviations
  section: python
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    x = [1, 4, 7]
    mx = sum(x) / len(x)
    print(sum([(i - mx) ** 2 for i in x]))
  output: true
  slips:
    - text: '18'
      why:
        ko: '`/`의 결과는 실수이므로 소수점까지 출력됩니다.'
        en: '`/` gives a float, so the result prints with a decimal point.'
    - text: '[9.0, 0.0, 9.0]'
      why: {ko: 이 리스트를 `sum`으로 더한 값이 출력됩니다., en: '`sum` then adds up that list.'}
  why:
    ko: 평균은 4.0이고 편차의 제곱은 9.0, 0.0, 9.0이므로 합은 18.0입니다.
    en: The mean is 4.0 and the squared deviations are 9.0, 0.0 and 9.0, which add up to 18.0.

- id: output-of-total-in-loop
  section: python
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    dx = [-2, 0, 2]
    dy = [-3, -1, 4]
    total = 0
    for i in range(len(dx)):
        total = dx[i] * dy[i]
    print(total)
  output: true
  slips:
    - text: '14'
      why:
        ko: '`+=`가 아니라 `=`이므로 누적되지 않습니다.'
        en: The line has `=`, not `+=`, so nothing accumulates.
  why:
    ko: 반복할 때마다 `total`을 덮어쓰므로 마지막 곱인 8만 남습니다. 합을 구하려면 `+=`를 사용합니다.
    en: Each pass overwrites `total`, so only the last product, 8, is left. A sum needs `+=`.

- id: fill-plain-python-fit
  section: python
  featured: true
  facts: [slope-first, denominator, slope-formula]
  ask:
    ko: '`x`와 `y`는 리스트이고, `mx`와 `my`는 각각의 평균입니다. 최소 제곱 직선의 기울기 `a`와 y절편 `b`를 구하도록 빈칸을 채우세요.'
    en: '`x` and `y` are lists, with means `mx` and `my`. Fill in the blanks to find the least-squares slope `a` and intercept `b`.'
  setup: |
    x, y = x.tolist(), y.tolist()
    mx, my = sum(x) / len(x), sum(y) / len(y)
  code: |
    divisor = sum([(i - mx) ** 2 for i in x])
    def top(x, mx, y, my):
        total = 0
        for i in range(len(x)):
            total += (x[i] - mx) * (y[i] - my)
        return total
    dividend = top(x, mx, y, my)
    a = ____
    b = ____
  blanks:
    - expression: dividend / divisor
      slips:
        - expression: divisor / dividend
          why: {ko: 편차의 곱의 합이 분자입니다., en: The sum of the products is the numerator.}
    - expression: my - a * mx
      also: [my - mx * a]
      slips:
        - expression: my + a * mx
          why:
            ko: $\bar{y} = a\bar{x} + b$를 $b$에 대해 풀면 부호가 바뀝니다.
            en: Solving $\bar{y} = a\bar{x} + b$ for $b$ changes the sign.
        - expression: mx - a * my
          why: {ko: 두 평균의 자리가 바뀌었습니다., en: The two means are swapped.}
  why:
    ko: 기울기는 분자 `dividend`를 분모 `divisor`로 나눈 값이고, $b = \bar{y} - a\bar{x}$입니다.
    en: The slope is the numerator `dividend` over the denominator `divisor`, and $b = \bar{y} - a\bar{x}$.

- id: fill-divisor-and-top
  section: python
  facts: [denominator, slope-formula]
  ask:
    ko: '`x`와 `y`는 리스트이고, `mx`와 `my`는 각각의 평균입니다. 기울기 공식의 분모 `divisor`와 분자 `dividend`를 구하도록 빈칸을 채우세요.'
    en: '`x` and `y` are lists, with means `mx` and `my`. Fill in the blanks to find the denominator of the slope, `divisor`, and its numerator, `dividend`.'
  setup: |
    x, y = x.tolist(), y.tolist()
    mx, my = sum(x) / len(x), sum(y) / len(y)
  code: |
    divisor = sum([____ for i in x])
    def top(x, mx, y, my):
        total = 0
        for i in range(len(x)):
            total += ____
        return total
    dividend = top(x, mx, y, my)
  blanks:
    - expression: (i - mx) ** 2
      slips:
        - expression: i - mx
          why: {ko: 편차를 그대로 더하면 항상 0입니다. 제곱해서 더하세요., en: Deviations always add up to 0. Square them first.}
    - expression: (x[i] - mx) * (y[i] - my)
      also: ['(y[i] - my) * (x[i] - mx)']
      slips:
        - expression: x[i] * y[i]
          why: {ko: 값이 아니라 편차끼리 곱해야 합니다., en: 'Multiply the deviations, not the values themselves.'}
        - expression: (i - mx) * (i - my)
          why:
            ko: 이 반복문의 `i`는 인덱스이므로 값은 `x[i]`와 `y[i]`로 꺼냅니다.
            en: In this loop `i` is a position, so the values are `x[i]` and `y[i]`.
  why:
    ko: 분모는 `x`의 편차의 제곱을, 분자는 두 편차의 곱을 더합니다. 첫 줄의 `i`는 값이고, `top` 안의 `i`는 인덱스입니다.
    en: The denominator adds the squared deviations of `x`, and the numerator the products of the two deviations. In the first line `i` is a value, and in `top` it is a position.

- id: order-numerator-loop
  section: python
  facts: [slope-formula]
  ask:
    ko: '`x`와 `y`는 리스트이고, `mx`와 `my`는 각각의 평균입니다. 기울기 공식의 분자를 한 번 출력하도록 줄을 배열하세요.'
    en: '`x` and `y` are lists, with means `mx` and `my`. Order the lines so that they print the numerator of the slope, once.'
  setup: |
    x, y = x.tolist(), y.tolist()
    mx, my = sum(x) / len(x), sum(y) / len(y)
  lines:
    - total = 0
    - 'for i in range(len(x)):'
    - '    product = (x[i] - mx) * (y[i] - my)'
    - '    total += product'
    - print(total)
  why:
    ko: 합을 0으로 초기화하고, 반복문 안에서 곱을 구해 누적한 다음, 반복문 밖에서 출력합니다.
    en: Start the total at 0. Inside the loop, find each product and add it. Print after the loop.

- id: bug-in-numerator-loop
  section: python
  bug: true
  facts: [slope-formula]
  ask:
    ko: 기울기 공식의 분자를 구하려는 코드인데 엉뚱한 값이 나옵니다. `mx`와 `my`는 `x`와 `y`의 평균입니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should find the numerator of the slope, but its answer is wrong. `mx` and `my` are the means of `x` and `y`. Which line must change?
  setup: mx, my = x.mean(), y.mean()
  code: |
    total = 0
    for i in range(1, len(x)):      # A
        dx = x[i] - mx              # B
        dy = y[i] - my              # C
        total += dx * dy            # D
  choices:
    - text: A
    - text: B
      why: {ko: 값에서 평균을 뺀 것이 편차이므로 맞는 줄입니다., en: 'A deviation is the value minus the mean, so this line is right.'}
    - text: C
      why: {ko: B와 같은 순서로 뺐으므로 맞는 줄입니다., en: 'It subtracts in the same order as B, so it is right.'}
    - text: D
      why: {ko: 분자는 두 편차의 곱을 제곱하지 않고 그대로 더한 값입니다., en: 'The numerator adds up the products as they are, unsquared.'}
  why:
    ko: 인덱스는 0부터 시작하므로 A는 첫 번째 데이터를 빠뜨립니다. `range(len(x))`로 고칩니다.
    en: Positions start at 0, so A leaves out the first row. It should be `range(len(x))`.

- id: output-with-misspelt-parameter
  section: typo
  beyond: true
  ask:
    ko: 다음 코드의 출력을 쓰세요. 오류가 발생하면 예외의 이름을 쓰세요.
    en: What does this print? If it fails, give the name of the exception.
  code: |
    mx = 5
    def intercept(a, m_x, my):
        return my - a * mx
    print(intercept(2, 3, 20))
  output: true
  slips:
    - text: '14'
      why:
        ko: 함수의 본문은 매개변수 `m_x`를 사용하지 않습니다.
        en: The body never uses the parameter `m_x`.
    - text: NameError
      why:
        ko: 함수 안에 없는 이름은 전역 변수에서 찾으므로 오류가 발생하지 않습니다.
        en: A name that is not local is looked up among the globals, so nothing fails.
  why:
    ko: 매개변수의 이름이 `m_x`이므로 `mx`는 전역 변수입니다. 따라서 $20 - 2 \times 5 = 10$이 출력됩니다.
    en: The parameter is spelt `m_x`, so `mx` is the global. It prints $20 - 2 \times 5 = 10$.

- id: name-predicting-out-of-range
  section: predict
  beyond: true
  ask:
    ko: 기온이 15도부터 30도까지인 데이터로 구한 직선으로 기온이 45도일 때를 예측합니다. 이처럼 데이터의 범위 밖을 예측하는 것을 무엇이라고 하나요?
    en: A line fitted to temperatures from 15 to 30 degrees is used at 45 degrees. What is predicting outside the range of the data called?
  term: extrapolation
  accept: [외삽법, 보외법, extrapolating, extrapolate]
  why:
    ko: 외삽입니다. 범위 밖에서도 같은 경향이 이어진다는 보장이 없으므로 신뢰하기 어렵습니다.
    en: It is extrapolation, and it is unreliable because the trend need not continue beyond the data.

- id: fill-sse-function
  section: rivals
  facts: [order-fit-to-sse, order-update-then-loss, output-of-course-mse]
  ask:
    ko: 리스트 `x`와 `y`에 대한 직선 $\hat{y} = ax + b$의 오차 제곱합(SSE)을 `total`에 구하도록 빈칸을 채우세요.
    en: '`x` and `y` are lists. Fill in the blank so that `total` is the sum of squared errors (SSE) of the line $\hat{y} = ax + b$.'
  setup: |
    x, y = x.tolist(), y.tolist()
    a, b = rng.uniform(2, 9, 2).tolist()
  code: |
    total = 0
    for i in range(len(x)):
        y_pred = a * x[i] + b
        total += ____
  blanks:
    - expression: (y[i] - y_pred) ** 2
      also: ['(y_pred - y[i]) ** 2']
      slips:
        - expression: y[i] - y_pred
          why: {ko: 오차를 제곱해야 합니다., en: Square the error.}
        - expression: y[i] - y_pred ** 2
          why: {ko: 괄호가 없으면 예측값만 제곱됩니다., en: 'Without brackets, only the prediction is squared.'}
  why:
    ko: 실제 값 `y[i]`에서 예측값을 뺀 오차를 제곱하여 누적합니다.
    en: Subtract the prediction from the actual value `y[i]`, and add the square of that error.

- id: least-squares-and-curves
  section: uses
  ask:
    ko: 최소 제곱법은 포물선 $\hat{y} = ax^2 + bx + c$의 계수를 구하는 데에도 사용할 수 있습니다.
    en: Least squares can also find the coefficients of a parabola, $\hat{y} = ax^2 + bx + c$.
  holds: true
  why:
    ko: 오차 제곱합이 최소가 되도록 계수를 정하는 방법이므로 식이 직선일 필요는 없습니다.
    en: It chooses whichever coefficients give the least SSE, so the formula need not be a straight line.

- id: explain-uses-of-least-squares
  section: uses
  ask:
    ko: 최소 제곱법이 유용한 상황을 두 가지 쓰세요. 하나는 측정값에, 다른 하나는 식에 관한 것입니다.
    en: 'Describe two situations in which least squares is useful: one about the measurements, and one about the formula.'
  points:
    - ko: 측정값에 오차(잡음)가 섞여 정확히 일치하는 식이 없을 때
      en: The measurements are noisy, so no formula fits them exactly.
    - ko: 식의 형태는 알지만 계수(상수)를 모를 때
      en: The form of the formula is known, but its constants are not.
  why:
    ko: 오차가 섞인 측정값에 가장 가까운 식을 찾을 때, 그리고 식의 형태는 알지만 계수를 모를 때 사용합니다. 던진 공의 높이를 측정하여 포물선의 계수를 구하는 것이 한 예입니다.
    en: It finds the closest formula to noisy measurements, and the unknown constants of a known form. An example is fitting a parabola to the measured heights of a thrown ball.
