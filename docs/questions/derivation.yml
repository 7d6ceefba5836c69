- id: error-of-one-point
  section: problem
  facts: [order-training-loop, order-fit-to-sse]
  ask:
    ko: 직선 $y = mx + b$에 대한 점 $(x_i, y_i)$의 오차는 무엇인가요?
    en: What is the error of the point $(x_i, y_i)$ from the line $y = mx + b$?
  choices:
    - text: $y_i - mx_i + b$
      why:
        ko: 괄호가 빠져서 $b$를 빼지 않고 더했습니다.
        en: Without the brackets, $b$ is added instead of subtracted.
    - text: $y_i - (mx_i + b)$
    - text: {ko: 점에서 직선까지 수직으로 잰 최단 거리, en: The shortest distance from the point to the line}
      why:
        ko: 오차는 직선에 수직인 방향이 아니라 y축과 평행하게 측정합니다.
        en: An error is measured parallel to the y axis, not at right angles to the line.
  why:
    ko: 실제 값에서 예측값 $mx_i + b$ 전체를 뺍니다.
    en: Subtract the whole prediction, $mx_i + b$, from the actual value.

- id: what-is-set-to-zero
  section: partials
  featured: true
  facts: [order-the-derivation]
  ask:
    ko: 최소 제곱법의 공식을 유도할 때 0으로 놓는 것은 무엇인가요?
    en: To derive the least-squares formulas, what do we set to zero?
  choices:
    - text: {ko: 오차 제곱합, en: The sum of squared errors}
      why:
        ko: 오차 제곱합은 모든 점이 한 직선 위에 있을 때만 0이 됩니다.
        en: It can be zero only when all the points lie on one line.
    - text: {ko: 기울기와 y절편, en: The slope and the intercept}
      why:
        ko: 이 두 값은 구하려는 미지수입니다. 0이어야 하는 것은 오차 제곱합의 변화율입니다.
        en: Those are the unknowns. It is the bottom of the squared error's bowl that is level.
    - text: {ko: 오차 제곱합의 두 편도함수, en: Both partial derivatives of the squared error}
  why:
    ko: 오차 제곱합이 최소인 점에서는 기울기와 y절편에 대한 편미분값이 모두 0입니다.
    en: At the lowest point there is no tilt, either along the slope or along the intercept.

- id: order-the-derivation
  section: solve
  ask:
    ko: 최소 제곱법의 공식을 유도하는 순서대로 배열하세요.
    en: Put in order the steps that derive the least-squares formulas.
  steps:
    - ko: 각 점의 오차를 기울기와 y절편의 식으로 나타냅니다.
      en: Write each point's error in terms of the slope and intercept.
    - {ko: 오차를 제곱하여 모두 더합니다., en: Square the errors and add them up.}
    - ko: 기울기와 y절편에 대해 각각 편미분합니다.
      en: Differentiate with respect to the slope and to the intercept.
    - {ko: 두 편도함수를 0으로 놓습니다., en: Set both partial derivatives to 0.}
    - {ko: 연립방정식을 풉니다., en: Solve the simultaneous equations.}
  why:
    ko: 오차 제곱합을 두 미지수의 함수로 나타낸 뒤, 두 편도함수가 모두 0인 점을 구합니다.
    en: Write the sum of squared errors as a function of the two unknowns, and find where both its derivatives are 0.

- id: slope-from-four-means
  section: result
  featured: true
  ask:
    ko: $\bar{x} = 3$, $\bar{y} = 10$, $\overline{xy} = 38$, $\overline{x^2} = 13$일 때 최소 제곱 직선의 기울기는 얼마인가요?
    en: If $\bar{x} = 3$, $\bar{y} = 10$, $\overline{xy} = 38$ and $\overline{x^2} = 13$, what is the slope of the least-squares line?
  compute: (38 - 3 * 10) / (13 - 3**2)
  slips:
    - compute: (38 - 3 * 10) / (13 - 3)
      why: {ko: 분모에서는 평균을 제곱해서 빼야 합니다., en: Square the mean in the denominator.}
    - compute: (3 * 10 - 38) / (13 - 3**2)
      why: {ko: 분자는 곱의 평균에서 평균의 곱을 뺀 값입니다., en: The numerator is the mean of the products minus the product of the means.}
  why:
    ko: $(38 - 3 \times 10) / (13 - 3^2) = 2$입니다.
    en: The slope is $(38 - 3 \times 10) / (13 - 3^2) = 2$.

- id: line-and-point-of-means
  section: centre
  featured: true
  ask:
    ko: 최소 제곱법으로 구한 직선 $y = mx + b$는 언제나 평균점 $(\bar{x}, \bar{y})$를 지납니다.
    en: The least-squares line $y = mx + b$ always passes through the point of means, $(\bar{x}, \bar{y})$.
  holds: true
  why:
    ko: $b$에 대한 편도함수를 0으로 놓은 식이 바로 $m\bar{x} + b = \bar{y}$입니다.
    en: Setting the partial derivative for $b$ to zero gives exactly $m\bar{x} + b = \bar{y}$.

- id: lines-when-x-is-constant
  section: equal-x
  ask:
    ko: 모든 점의 $x$ 값이 같으면 제곱 오차가 최소인 직선 $y = mx + b$는 몇 개인가요?
    en: If every point has the same $x$, how many lines $y = mx + b$ have the least squared error?
  choices:
    - text: {ko: 무수히 많습니다, en: Infinitely many}
    - text: {ko: 수평선 하나뿐입니다, en: Just the level one}
      why:
        ko: 평균점을 지나기만 하면 기울어진 직선도 수평선과 오차가 같습니다.
        en: A tilted line through the point of means has the same errors as the level one.
    - text: {ko: 하나도 없습니다, en: None}
      why:
        ko: 공식의 분모가 0이 될 뿐, 최솟값은 있습니다.
        en: The formula divides by zero, but there is still a minimum.
  why:
    ko: 평균점을 지나는 직선은 기울기가 달라도 그 $x$에서의 예측값이 모두 같습니다. 따라서 제곱 오차도 모두 같습니다.
    en: Whatever their slopes, all lines through the point of means predict the same at that input, so they tie.

- id: unknowns-of-normal-equations
  section: matrix
  ask:
    ko: 점 100개와 독립 변수 3개로 y절편이 있는 선형 회귀를 합니다. 정규 방정식의 미지수는 몇 개인가요?
    en: You fit 100 points with 3 inputs and an intercept. How many unknowns do the normal equations have?
  compute: 3 + 1
  slips:
    - compute: 3 + 0
      why: {ko: y절편도 미지수입니다., en: The intercept is an unknown too.}
  why:
    ko: 기울기 셋과 y절편 하나로 $3 + 1 = 4$개입니다. 점의 개수와는 상관없습니다.
    en: Three slopes and an intercept make $3 + 1 = 4$, however many points there are.

- id: name-the-matrix-equations
  section: matrix
  ask:
    ko: 최소 제곱해가 만족하는 조건 $X^\top X\theta = X^\top\mathbf{y}$를 무엇이라고 하나요? 여기서 $\theta$는 구하려는 계수의 벡터입니다.
    en: The least-squares coefficients $\theta$ satisfy $X^\top X\theta = X^\top\mathbf{y}$. What are these equations called?
  term: normal equations
  accept: [normal equation]
  why:
    ko: 정규 방정식입니다. 모든 편도함수를 0으로 놓은 연립방정식을 행렬로 쓴 것입니다.
    en: 'They are the normal equations: every partial derivative set to 0, in matrix form.'

- id: squares-and-absolute-error
  section: absolute
  ask:
    ko: 최소 제곱 직선은 오차의 절댓값의 합도 항상 최소로 합니다.
    en: The least-squares line always has the smallest sum of absolute errors too.
  holds: false
  why:
    ko: 기준이 바뀌면 최적인 직선도 달라질 수 있습니다. 네 학생의 데이터에서 절댓값의 합은 기울기가 $8/3$인 직선에서 최소입니다.
    en: A different measure can have a different winner. For the four students, absolute error prefers a slope of $8/3$.
