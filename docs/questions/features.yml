- id: model-beyond-linear-fit
  section: curve
  featured: true
  ask:
    ko: 미지수가 $a$, $b$, $c$일 때, $x$로 새 열을 만들더라도 선형 회귀 한 번으로는 미지수를 구할 수 없는 모델은 무엇인가요?
    en: The unknowns are $a$, $b$ and $c$. Which model cannot be found by one linear regression, even with new columns built from $x$?
  choices:
    - text: {ko: '$\hat{y} = a x^2 + c x + b$', en: '$\hat{y} = a x^2 + c x + b$'}
      why:
        ko: 그래프는 곡선이지만 $x^2$과 $x$는 미리 계산할 수 있는 열입니다.
        en: Its graph is curved, but $x^2$ and $x$ are columns that we can compute beforehand.
    - text: {ko: '$\hat{y} = a \sin(c x) + b$', en: '$\hat{y} = a \sin(c x) + b$'}
    - text: {ko: '$\hat{y} = a \log x + c x + b$', en: '$\hat{y} = a \log x + c x + b$'}
      why:
        ko: 로그 안에 미지수가 없으므로 $\log x$도 하나의 열입니다.
        en: There is no unknown inside the logarithm, so $\log x$ is just a column.
  why:
    ko: 미지수 $c$가 사인 안에 있어 열을 미리 만들 수 없습니다. 선형 모델은 계수에 대해 선형이어야 합니다.
    en: The unknown $c$ is inside the sine, so the column cannot be built beforehand. A linear model is linear in its coefficients.

- id: compare-r2-across-scales
  section: log
  ask:
    ko: $\log y$를 예측한 모델의 $R^2$이 0.8이고 $y$를 예측한 모델의 $R^2$이 0.7이면, 로그 모델이 $y$를 더 정확히 예측한다고 결론지을 수 있습니다.
    en: A model of $\log y$ has an $R^2$ of 0.8, and a model of $y$ has 0.7. It follows that the first predicts $y$ more accurately.
  holds: false
  why:
    ko: 두 값은 서로 다른 척도의 오차로 계산한 것입니다. 예측값을 원래 단위로 되돌린 뒤 비교해야 합니다.
    en: The two measure errors on different scales. Turn the predictions back into the original units, and then compare.

- id: predict-with-dummy
  section: dummies
  featured: true
  ask:
    ko: 배달 시간을 $\hat{y} = 4x + 6d + 15$로 예측합니다. $x$는 거리이고 $d$는 비가 오면 1인 더미 변수입니다. 비 오는 날 $x = 3$일 때의 예측값은 얼마인가요?
    en: Delivery time is predicted by $\hat{y} = 4x + 6d + 15$, where $x$ is the distance and the dummy $d$ is 1 in rain. What is the prediction for $x = 3$ on a rainy day?
  compute: 4 * 3 + 6 * 1 + 15
  slips:
    - compute: 4 * 3 + 15
      why: {ko: 비가 오지 않는 날의 예측값입니다., en: That is the prediction for a dry day.}
    - compute: (4 + 6) * 3 + 15
      why: {ko: 더미 변수는 기울기가 아니라 직선의 높이를 바꿉니다., en: "A dummy changes the line's height, not its slope."}
  why:
    ko: $d = 1$을 대입하면 $4 \times 3 + 6 + 15 = 33$입니다.
    en: With $d = 1$, it is $4 \times 3 + 6 + 15 = 33$.

- id: origin-gap-given-weight
  section: dummies
  ask:
    ko: 연비를 생산 지역만으로 예측하면 일본 차가 미국 차보다 약 10 mpg 높지만, 무게를 함께 넣으면 그 차이가 약 1.5 mpg입니다. 어떻게 해석해야 하나요?
    en: On origin alone, Japanese cars get about 10 mpg more than American ones. With weight in the model, it is about 1.5. How should we read this?
  choices:
    - text: {ko: 처음 모델의 계산이 틀렸습니다, en: The first model was miscalculated}
      why:
        ko: 10은 이 데이터에서 두 집단의 평균 차이로 옳은 값입니다. 두 모델은 서로 다른 질문에 답합니다.
        en: The 10 really is the gap between the two groups' means in these data. The models answer different questions.
    - text: {ko: 같은 차를 미국 대신 일본에서 만들면 연비가 1.5 높아집니다, en: Building the same car in Japan instead of America would add 1.5 mpg}
      why:
        ko: 인과관계에 대한 주장입니다. 무게 외의 조건은 고정하지 않았습니다.
        en: That claims a cause, and nothing but weight was held fixed.
    - text: {ko: 무게가 같은 일본 차와 미국 차는 예측 연비의 차이가 약 1.5입니다, en: "For a Japanese and an American car of equal weight, the predicted gap is about 1.5"}
  why:
    ko: 계수는 모델에 있는 다른 열을 고정했을 때의 예측값 차이입니다.
    en: A coefficient is a difference in the prediction, with the model's other columns held fixed.

- id: output-of-dummy-column
  section: dummies
  featured: true
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    city = np.array(["A", "B", "B", "C"])
    d = np.where(city == "B", 1, 0)
    print(10 + 3 * d)
  output: true
  why:
    ko: '`d`는 B인 행에서만 1인 더미 변수이므로 가운데 두 값만 13이 됩니다.'
    en: '`d` is a dummy that is 1 only in the rows of B, so only the middle two values become 13.'

- id: dummies-for-seasons
  section: trap
  ask:
    ko: y절편이 있는 모델에 계절(봄, 여름, 가을, 겨울)을 넣으려 합니다. 계절마다 직선의 높이를 다르게 하면서 계수가 유일하게 정해지려면 더미 변수가 몇 개 필요한가요?
    en: A model with an intercept is to have its own height for each of the four seasons. How many dummies does it need, if the coefficients are to have a single answer?
  compute: 4 - 1
  slips:
    - compute: 2 + 2
      why: {ko: 네 개를 모두 넣으면 네 계수를 똑같이 올리고 y절편을 그만큼 내려도 예측값이 같습니다. 더미 변수 함정입니다., en: "With four, you could raise them all and lower the intercept, and no prediction would change: the dummy trap."}
  why:
    ko: 한 계절은 기준 범주로 삼아 y절편으로 나타내므로 더미 변수는 3개입니다.
    en: One season is the baseline, which the intercept covers, so it needs 3.

- id: slope-of-dummy-group
  section: interaction
  ask:
    ko: $\hat{y} = 5x + 8d - 2xd + 30$에서 더미 변수 $d$가 1인 집단의 기울기는 얼마인가요?
    en: In $\hat{y} = 5x + 8d - 2xd + 30$, what is the slope for the group whose dummy $d$ is 1?
  compute: 5 - 2
  slips:
    - compute: 0 - 2
      why: {ko: 그 값은 기울기가 아니라 두 집단의 기울기 차이입니다., en: That is the difference between the two groups' slopes.}
    - compute: 5 + 8 - 2
      why: {ko: 8에는 $x$가 곱해지지 않으므로 y절편에 더합니다., en: "The 8 does not multiply $x$, so it joins the intercept."}
  why:
    ko: $d = 1$이면 $\hat{y} = 3x + 38$이므로 기울기는 3입니다.
    en: With $d = 1$ the model is $\hat{y} = 3x + 38$, so the slope is 3.

- id: stacked-linear-layers
  section: networks
  ask:
    ko: 활성화 함수가 없는 `Dense` 층을 여러 개 쌓으면 포물선을 표현할 수 있습니다.
    en: Several `Dense` layers with no activation function can represent a parabola.
  holds: false
  why:
    ko: 선형 층은 몇 개를 합성해도 선형 층 하나와 같습니다. 곡선을 표현하려면 비선형 활성화 함수나 $x^2$ 같은 특성이 필요합니다.
    en: Any number of linear layers amount to one. A curve needs a non-linear activation, or a feature such as $x^2$.

- id: slope-of-a-parabola
  section: curve
  ask:
    ko: 비료의 양 $x$로 수확량을 $\hat{y} = 12x - 2x^2 + 30$과 같이 예측합니다. $x = 4$에서 이 곡선의 기울기는 얼마인가요?
    en: A harvest is predicted from the amount of fertiliser $x$ by $\hat{y} = 12x - 2x^2 + 30$. What is the curve's slope at $x = 4$?
  compute: 12 - 2 * 2 * 4
  slips:
    - compute: 12 + 0
      why: {ko: $x$가 변하면 $x^2$도 변하므로 $x$의 계수만으로는 기울기를 알 수 없습니다., en: "When $x$ changes, so does $x^2$, so the coefficient of $x$ is not the whole slope."}
    - compute: 12 - 2 * 4
      why: {ko: $x^2$을 미분하면 $2x$입니다., en: The derivative of $x^2$ is $2x$.}
  why:
    ko: 미분하면 $12 - 4x$이므로 $12 - 4 \times 4 = -4$입니다. $x$의 계수는 양수이지만, 여기서는 비료를 더 주면 예측 수확량이 줄어듭니다.
    en: The derivative is $12 - 4x$, which gives $12 - 4 \times 4 = -4$. The coefficient of $x$ is positive, and yet here more fertiliser predicts a smaller harvest.

- id: negative-square-of-price
  section: curve
  ask:
    ko: 원 단위의 집값이 든 정수 배열 `price`를 제곱했더니 일부 값이 음수입니다. 어떻게 고쳐야 하나요?
    en: You square `price`, an integer array of house prices in won, and some results are negative. What is the fix?
  choices:
    - text: {ko: '`price.astype(float) ** 2`', en: '`price.astype(float) ** 2`'}
    - text: {ko: '`(price ** 2).astype(float)`', en: '`(price ** 2).astype(float)`'}
      why:
        ko: 정수로 제곱할 때 이미 값이 틀어졌습니다. 그 뒤에 실수로 바꿔도 돌아오지 않습니다.
        en: The values went wrong when they were squared as integers. Converting afterwards cannot bring them back.
    - text: {ko: '`np.abs(price ** 2)`', en: '`np.abs(price ** 2)`'}
      why:
        ko: 부호뿐 아니라 크기도 틀렸으므로, 절댓값은 문제를 감출 뿐입니다.
        en: The size is wrong as well as the sign, so this only hides the fault.
  why:
    ko: 제곱이 정수의 한계를 넘어 오버플로가 일어났습니다. 제곱하기 전에 실수로 바꿔야 합니다.
    en: The squares are too large for NumPy's integers, and overflowed. Convert to floats before squaring.

- id: baseline-keeps-predictions
  section: dummies
  ask:
    ko: 최소 제곱법에서 기준 범주를 바꾸면 더미 변수의 계수는 달라지지만 예측값은 그대로입니다.
    en: In least squares, choosing another baseline category changes the dummies' coefficients, but not the predictions.
  holds: true
  why:
    ko: 어느 범주를 기준으로 삼든 범주마다 높이를 자유롭게 정할 수 있습니다. 같은 높이들을 어느 범주와의 차이로 적는지만 달라집니다.
    en: With any baseline, each category is free to have its own height. All that changes is which category the gaps are measured from.
