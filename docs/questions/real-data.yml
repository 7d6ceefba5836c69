- id: r2-from-two-sums
  section: scores
  featured: true
  ask:
    ko: 언제나 평균으로 예측하면 오차 제곱합이 200이고, 어떤 모델로 예측하면 50입니다. 이 모델의 $R^2$은 얼마인가요?
    en: Always predicting the mean gives a sum of squared errors of 200, and a model gives 50. What is the model's $R^2$?
  compute: 1 - 50 / 200
  slips:
    - compute: 50 / 200
      why: {ko: 그 값은 줄이지 못하고 남은 오차의 비율입니다. 1에서 빼야 합니다., en: That is the share that is left. Subtract it from 1.}
  why:
    ko: 결정 계수는 모델이 줄인 제곱 오차의 비율이므로 $R^2 = 1 - 50 / 200 = 0.75$입니다.
    en: It is the share that the model removes, so $R^2 = 1 - 50 / 200 = 0.75$.

- id: fill-rmse
  section: scores
  ask:
    ko: '`y`와 `y_pred`는 실제 값과 예측값의 넘파이 배열입니다. `mse`로 RMSE와 결정 계수를 구하도록 빈칸을 채우세요.'
    en: '`y` and `y_pred` are NumPy arrays of actual and predicted values. Fill in the blanks to get the RMSE and the coefficient of determination from `mse`.'
  setup: |
    y_pred = 60 + 5 * x
  code: |
    mse = np.mean((y - y_pred) ** 2)
    rmse = ____
    r2 = 1 - mse / ____
  blanks:
    - expression: np.sqrt(mse)
      also: [mse ** 0.5]
    - expression: np.var(y)
      also: [np.mean((y - y.mean()) ** 2)]
      slips:
        - expression: np.sum((y - y.mean()) ** 2)
          why:
            ko: 분자가 평균이므로 분모도 합이 아니라 평균이어야 합니다.
            en: The numerator is a mean, so the denominator must be a mean too.
  why:
    ko: RMSE는 MSE의 제곱근입니다. 결정 계수는 항상 평균으로 예측할 때의 MSE, 즉 `y`의 분산과 비교합니다.
    en: The RMSE is the square root of the MSE. The coefficient of determination compares the MSE with that of always predicting the mean, which is the variance of `y`.

- id: u-shaped-residuals
  section: residuals
  ask:
    ko: 직선을 구하고 잔차 그림을 그렸더니 U자 모양입니다. 무엇을 해 보는 것이 좋을까요?
    en: You fit a line, and its residual plot is U-shaped. What should you try?
  choices:
    - text: {ko: 입력을 표준화합니다, en: Standardise the input}
      why:
        ko: 표준화해도 최소 제곱법의 예측값은 같으므로 잔차도 같습니다.
        en: Standardising leaves the best predictions as they are, and so the residuals too.
    - text: {ko: 입력의 제곱을 새 열로 추가합니다, en: Add the square of the input as a new column}
    - text: {ko: 양 끝의 점을 이상치로 보고 지웁니다, en: Treat the points at both ends as outliers and delete them}
      why:
        ko: 그 점들도 같은 곡선을 따릅니다. 문제는 데이터가 아니라 모델의 형태입니다.
        en: Those points follow the same curve as the rest. The model's form is wrong, not the data.
  why:
    ko: U자는 직선이 휘어진 관계를 놓쳤다는 신호입니다. 제곱한 열을 추가하면 곡선을 나타낼 수 있습니다.
    en: A U shows a bend that the line has missed. A squared column lets the model bend too.

- id: explain-held-out-data
  section: held-out
  featured: true
  ask:
    ko: 특성을 많이 넣은 모델의 $R^2$이 학습 데이터에서는 0.95, 테스트 데이터에서는 0.2입니다. 이 현상의 이름과 원인을 쓰고, 어느 값으로 모델을 평가해야 하는지 설명하세요.
    en: A model with many features has an $R^2$ of 0.95 on its training data and 0.2 on held-out data. Name this, give its cause, and say which figure should judge the model.
  points:
    - {ko: 과적합입니다., en: It is overfitting.}
    - ko: 모델이 학습 데이터의 우연한 잡음까지 학습했습니다.
      en: The model has fitted the chance noise in its training data.
    - ko: 새 데이터에서의 성능은 학습에 쓰지 않은 테스트 데이터의 결정 계수로 평가합니다.
      en: The held-out figure, from rows not used in training, is the guide to new data.
  why:
    ko: 학습 데이터의 잡음까지 학습한 과적합입니다. 학습 오차는 무관한 특성을 추가해도 대개 줄어들므로 테스트 데이터로 평가해야 합니다.
    en: The model has overfitted, learning the noise in its training data. Even useless features tend to lower the training error, so judge it on held-out data.

- id: outliers-by-residual-size
  section: outliers
  ask:
    ko: 잔차의 크기가 큰 점만 확인하면 직선을 왜곡하는 이상치를 모두 찾을 수 있습니다.
    en: Checking the points with the largest residuals finds every outlier that distorts the line.
  holds: false
  why:
    ko: 입력값이 평균에서 멀리 떨어진 점은 직선을 자기 쪽으로 끌어당기므로 그 점의 잔차가 작아질 수 있습니다. 산점도와 각 열의 범위도 확인합니다.
    en: A point whose input is far from the mean can pull the line towards itself, so its residual can be small. Check the scatter plot and each column's range too.

- id: meaning-of-bmi-slope
  section: causation
  ask:
    ko: 환자들의 기록에서 병의 진행도를 BMI로 예측하니 기울기가 약 10입니다. 여기서 알 수 있는 것은 무엇인가요?
    en: In some patient records, the slope of disease progression against BMI is about 10. What does that show?
  choices:
    - text: {ko: 환자가 BMI를 1 낮추면 병의 진행도가 10 줄어듭니다, en: Lowering a patient's BMI by 1 cuts their progression by 10}
      why:
        ko: 인과관계에 대한 주장입니다. 다른 요인이 BMI와 진행도 양쪽에 영향을 주었을 수 있습니다.
        en: That claims a cause. Something else may move both together.
    - text: {ko: BMI가 제곱 오차의 10%를 줄입니다, en: BMI removes 10% of the squared error}
      why:
        ko: 제곱 오차를 줄인 비율은 기울기가 아니라 결정 계수가 알려 줍니다.
        en: That share is given by the coefficient of determination, not by the slope.
    - text: {ko: 다른 환자보다 BMI가 1 높은 환자는 예측 진행도가 10 높습니다, en: A patient 1 higher in BMI than another is predicted to be 10 higher}
  why:
    ko: 기울기는 서로 다른 환자 사이의 차이를 나타낼 뿐, 원인을 밝히지는 않습니다.
    en: A slope describes differences between patients. It does not show a cause.

- id: correlated-features
  section: collinearity
  featured: true
  ask:
    ko: 두 특성의 상관 계수가 1에 가깝습니다. 가장 믿기 어려워지는 것은 무엇인가요?
    en: Two features have a correlation close to 1. What becomes hardest to trust?
  choices:
    - text: {ko: 두 특성 각각의 가중치, en: The weight of each of the two}
    - text: {ko: 비슷한 데이터에 대한 예측값, en: The predictions for similar data}
      why:
        ko: 두 가중치가 달라져도 그 변화가 서로 상쇄되어 예측값은 거의 그대로입니다.
        en: Changes in the two weights cancel, so the predictions hardly move.
    - text: {ko: 테스트 데이터의 RMSE, en: The RMSE on held-out data}
      why:
        ko: RMSE는 예측값만으로 계산하므로 여전히 쓸 수 있습니다.
        en: The RMSE depends only on the predictions, so it is still a fair metric.
  why:
    ko: 다중 공선성입니다. 한쪽 가중치를 올리고 다른 쪽을 내려도 예측이 비슷해서 둘의 몫을 구분하기 어렵습니다.
    en: This is collinearity. Raising one weight and lowering the other gives nearly the same fit.

- id: intercept-in-original-units
  section: scaling
  ask:
    ko: 평균이 10, 표준 편차가 4인 $x$를 $z$로 표준화해 $\hat{y} = 8z + 50$을 얻었습니다. 원래 단위에서 y절편은 얼마인가요?
    en: An input $x$ has mean 10 and standard deviation 4. After standardising it to $z$, you fit $\hat{y} = 8z + 50$. What is the intercept in the original units?
  compute: 50 - 8 / 4 * 10
  slips:
    - compute: 50 - 8 * 10
      why: {ko: 표준화한 입력의 기울기를 먼저 표준 편차로 나누어야 합니다., en: Divide the weight by the standard deviation first.}
    - compute: 8 / 4
      why: {ko: 그 값은 원래 단위의 기울기입니다. 이 값으로 y절편을 구하세요., en: That is the slope. There is one more step.}
  why:
    ko: $a = 8 / 4 = 2$이므로 $b = 50 - 2 \times 10 = 30$입니다.
    en: $a = 8 / 4 = 2$, so $b = 50 - 2 \times 10 = 30$.

- id: scaling-held-out-data
  section: scaling
  ask:
    ko: 테스트 데이터를 표준화할 때는 학습 데이터의 평균과 표준 편차를 씁니다.
    en: Held-out data should be standardised with the training data's mean and standard deviation.
  holds: true
  why:
    ko: 그 평균과 표준 편차로 변환한 값에서 가중치를 학습했으므로, 새 데이터도 똑같이 변환해야 합니다.
    en: The weights were fitted on that scale, so new rows must be converted in the same way.

- id: negative-held-out-r2
  section: held-out
  ask:
    ko: 최소 제곱법으로 학습한 모델의 $R^2$이 테스트 데이터에서 음수입니다. 무슨 뜻인가요?
    en: A least-squares model has a negative $R^2$ on held-out data. What does that mean?
  choices:
    - text: {ko: 입력이 커질수록 예측값이 작아집니다, en: Its predictions fall as the input rises}
      why:
        ko: 그것은 기울기의 부호입니다. 내려가는 직선도 잘 맞으면 결정 계수가 1에 가깝습니다.
        en: That is the slope's sign. A falling line that fits well still scores near 1.
    - text: {ko: 제곱한 값은 음수일 수 없으므로 계산이 틀렸습니다, en: "There is a bug, since a square cannot be negative"}
      why:
        ko: 이름과 달리 1에서 두 제곱합의 비를 뺀 값이므로 음수일 수 있습니다.
        en: Despite its name, it is 1 less a ratio of two sums, and so can be negative.
    - text: {ko: 그 행들의 평균으로 예측하는 것보다 못합니다, en: It does worse than those rows' own mean}
  why:
    ko: SSE가 SST보다 크다는 뜻입니다. 최소 제곱법은 학습 데이터의 SSE만 최소로 만들므로 새 데이터에서는 이런 일이 생길 수 있습니다.
    en: The SSE is larger than the SST. Least squares minimises the SSE only on its training rows, so on new rows this can happen.

- id: name-the-confounder
  section: confounding
  featured: true
  ask:
    ko: 초등학교 전교생을 조사했더니 발이 큰 학생일수록 읽기 점수가 높았습니다. 나이를 입력에 추가하면 발 크기의 가중치는 어떻게 될 가능성이 가장 큰가요?
    en: Across a whole primary school, children with bigger feet read better. You add age as a second input. What most likely happens to the weight of foot size?
  choices:
    - text: {ko: 0에 가까워집니다, en: It falls to about 0}
    - text: {ko: 데이터가 같으므로 그대로입니다, en: "It stays, since the children are the same"}
      why:
        ko: 비교하는 대상이 달라집니다. 이제는 나이가 같은 학생끼리 비교합니다.
        en: The comparison has changed. It is now between children of the same age.
    - text: {ko: 나이의 몫이 더해져 더 커집니다, en: It grows by age's share}
      why:
        ko: 나이의 몫은 나이를 넣기 전에 섞여 있었습니다. 나이를 넣으면 그 몫이 빠져나갑니다.
        en: Age's share was mixed in before. Adding age takes it out.
  why:
    ko: 나이는 발 크기와 읽기 점수 양쪽에 영향을 주는 교란 변수입니다. 나이가 같은 학생끼리는 발이 크다고 더 잘 읽을 이유가 없습니다.
    en: Age is a confounder, which affects both feet and reading. Among children of one age, bigger feet give no reason to read better.

- id: slope-with-a-confounder-left-out
  section: confounding
  ask:
    ko: 두 입력으로 학습한 최소 제곱 모델에서 $x_1$의 가중치는 2, $x_2$의 가중치는 10입니다. $x_2$를 $x_1$로 예측하는 직선의 기울기는 −0.5입니다. $x_1$만으로 학습하면 기울기는 얼마인가요?
    en: In a least-squares model with two inputs, $x_1$ has a weight of 2, and $x_2$ of 10. The line that predicts $x_2$ from $x_1$ has a slope of −0.5. What slope do you get from fitting $x_1$ alone?
  compute: 2 + 10 * -0.5
  slips:
    - compute: 10 * -0.5
      why: {ko: 빠진 입력을 거치는 몫만 구했습니다. 원래의 가중치도 더하세요., en: That is only the route through the missing input. Add the input's own weight.}
    - compute: 2 + 10 * 0.5
      why: {ko: 첫째 입력이 커질 때 둘째 입력은 작아집니다. 부호를 확인하세요., en: The second input falls as the first rises. Check the sign.}
  why:
    ko: 빠진 입력의 몫이 섞여 $2 + 10 \times (-0.5) = -3$이 됩니다. 부호가 뒤집혔습니다.
    en: The missing input's share is mixed in, giving $2 + 10 \times (-0.5) = -3$. The sign has turned round.

- id: explain-tutoring-sign
  section: confounding
  ask:
    ko: 어느 학교에서 보충 수업을 많이 들은 학생일수록 기말 점수가 낮았습니다. 그런데 중간 점수를 입력에 추가하자 보충 수업의 가중치가 양수가 되었습니다. 이유를 설명하고, 보충 수업의 효과가 입증되었는지 쓰세요.
    en: At one school, pupils who took more extra lessons scored lower in the final exam. With the midterm score as a second input, the lessons' weight turns positive. Explain why, and say whether this proves that the lessons work.
  points:
    - {ko: 원래 실력이 낮은 학생이 보충 수업을 많이 듣고 기말 점수도 낮습니다., en: "Weaker pupils take more lessons, and also score lower in the final."}
    - {ko: 중간 점수를 넣으면 실력이 비슷한 학생끼리 비교하게 됩니다., en: Adding the midterm compares pupils who started alike.}
    - {ko: 의욕처럼 측정하지 않은 요인이 남아 있어 입증된 것은 아닙니다., en: "It is no proof, as unmeasured factors such as keenness remain."}
  why:
    ko: 원래 실력이 교란 변수여서, 실력의 차이가 보충 수업의 기울기에 섞여 있었습니다. 중간 점수가 같은 학생끼리는 보충 수업을 들은 쪽의 점수가 높습니다. 그러나 그 학생들이 의욕도 더 높았을 수 있으므로, 효과를 입증하려면 무작위 배정 같은 근거가 필요합니다.
    en: Earlier ability is a confounder, and was mixed into the lessons' slope. Among pupils with equal midterms, those with more lessons do better. But they may be keener too, so proof takes something like random assignment.

- id: overlap-beyond-pairs
  section: collinearity
  ask:
    ko: 어느 두 열의 상관 계수도 1이나 −1에 가깝지 않은데 다중 공선성이 심할 수 있습니다.
    en: Collinearity can be severe even when no two columns have a correlation near 1 or −1.
  holds: true
  why:
    ko: 여러 열이 함께 한 열을 설명할 수 있습니다. 총점은 어느 한 과목과도 크게 닮지 않을 수 있지만, 모든 과목의 점수로는 정확히 예측됩니다.
    en: Several columns can explain one together. A total need not be much like any one of its parts, yet all the parts predict it exactly.

- id: many-rows-few-features
  section: solve-or-descend
  ask:
    ko: 행이 1,000,000개이고 특성이 5개인 선형 회귀입니다. 공식과 수백 에포크의 경사 하강법 중 계산량이 적은 쪽과 그 이유는 무엇인가요?
    en: A linear regression has 1,000,000 rows and 5 features. Which is less work, solving or a few hundred epochs of descent, and why?
  choices:
    - text: {ko: 경사 하강법. 공식의 계산량은 행의 수의 제곱에 비례합니다, en: "Descent: solving grows with the square of the rows"}
      why:
        ko: 제곱으로 늘어나는 것은 특성의 수에 대해서입니다. 행의 수에는 두 방법 모두 비례합니다.
        en: It grows with the square of the features. Both methods grow in proportion to the rows.
    - text: {ko: 공식. 특성이 적으면 몇 에포크만큼의 계산으로 끝납니다, en: "Solving: with so few features it costs only a few epochs"}
    - text: {ko: 공식. 계산량이 행의 수와 무관합니다, en: "Solving: its cost does not depend on the rows"}
      why:
        ko: 정규 방정식을 세우려면 모든 행을 읽어야 하므로 행의 수에 비례합니다.
        en: Setting up the normal equations reads every row, so the cost does grow with them.
  why:
    ko: 한 행마다 공식은 약 $5^2 = 25$번, 경사 하강법은 한 에포크에 약 $2 \times 5 = 10$번 곱합니다. 행이 많다는 것만으로는 경사 하강법이 유리해지지 않습니다.
    en: For each row, solving takes about $5^2 = 25$ products, and one epoch about $2 \times 5 = 10$. Many rows alone are no reason to descend.

- id: cost-of-more-features
  section: solve-or-descend
  ask:
    ko: 행이 특성보다 훨씬 많은 표에서 행을 2배, 특성을 3배로 늘렸습니다. 정규 방정식을 세우는 데 드는 곱셈은 약 몇 배가 되나요?
    en: A table has far more rows than features. You take 2 times the rows and 3 times the features. About how many times as many products does it take to set up the normal equations?
  compute: 2 * 3 ** 2
  slips:
    - compute: 2 * 3
      why: {ko: 그것은 경사 하강법 한 에포크의 경우입니다. 정규 방정식은 특성을 둘씩 짝짓습니다., en: That is for one epoch of descent. The normal equations take features in pairs.}
    - compute: (2 * 3) ** 2
      why: {ko: 행의 수는 제곱하지 않습니다., en: The number of rows is not squared.}
  why:
    ko: 행의 수와 특성 수의 제곱에 비례하므로 $2 \times 3^2 = 18$배입니다.
    en: It grows with the rows, and with the square of the features, so $2 \times 3^2 = 18$.
