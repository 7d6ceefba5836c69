- id: choose-polynomial-degree
  section: cross-validation
  featured: true
  ask:
    ko: 1차, 3차, 9차 다항식의 학습 RMSE는 차례로 6, 3, 1이고 교차 검증 RMSE는 7, 4, 20입니다. 새 데이터를 예측하려면 어느 것을 골라야 하나요?
    en: Polynomials of degree 1, 3 and 9 have training RMSEs of 6, 3 and 1, and cross-validated RMSEs of 7, 4 and 20. Which should we use for new data?
  choices:
    - text: {ko: 1차, en: Degree 1}
      why:
        ko: 단순한 모델은 오차가 비슷할 때 택합니다. 이 모델은 오차가 뚜렷이 크므로 과소적합입니다.
        en: We prefer the simpler model in a near tie. This one underfits.
    - text: {ko: 3차, en: Degree 3}
    - text: {ko: 9차, en: Degree 9}
      why:
        ko: 학습 오차는 차수를 올려도 커지지 않으므로 선택 기준이 될 수 없습니다.
        en: Training error never rises with the degree, so it cannot choose one.
  why:
    ko: 학습에 쓰지 않은 행에서의 오차인 교차 검증 RMSE가 가장 작습니다.
    en: It has the lowest cross-validated RMSE, which is measured on rows left out of training.

- id: validate-a-forecast
  section: time-order
  ask:
    ko: 지난 몇 년의 월별 매출로 내년 매출을 예측하려 합니다. 모델을 어떻게 비교해야 하나요?
    en: You have several years of monthly sales, and want to forecast next year's. How should you compare models?
  choices:
    - text: {ko: 행을 무작위로 섞어 교차 검증합니다, en: Cross-validate on shuffled rows}
      why:
        ko: 앞뒤 달을 보고 그 사이를 예측하게 되므로, 미래를 예측할 때보다 오차가 작게 나오기 쉽습니다.
        en: Each month is then predicted from months on both sides, which is easier than forecasting.
    - text: {ko: 앞쪽 기간으로 학습하고 뒤쪽 기간으로 평가합니다, en: "Train on earlier months, and score on later ones"}
    - text: {ko: 전체 기간의 학습 오차를 비교합니다, en: Compare the training errors}
      why:
        ko: 학습 오차는 열이 많은 모델에 유리합니다.
        en: Training error favours the model with more columns.
  why:
    ko: 평가할 때도 실제로 예측할 때처럼 과거의 데이터만 사용해야 합니다.
    en: The test must be like the real task, in which only the past is known.

- id: stronger-ridge
  section: ridge
  ask:
    ko: 릿지 회귀의 규제 강도를 높이면 대체로 어떻게 되나요?
    en: What tends to happen as ridge regression's strength goes up?
  choices:
    - text: {ko: 편향이 커지고 분산이 줄어듭니다, en: "Bias rises, and variance falls"}
    - text: {ko: 학습 데이터의 오차가 줄어듭니다, en: The training error falls}
      why:
        ko: 학습 오차는 강도가 0인 최소 제곱법에서 가장 작습니다.
        en: The training error is least at a strength of 0, which is least squares.
    - text: {ko: 새 데이터에서의 오차가 계속 줄어듭니다, en: The error on new data keeps falling}
      why:
        ko: 강도가 지나치면 과소적합이 됩니다. 그래서 교차 검증으로 고릅니다.
        en: Too much strength underfits, which is why we choose it by cross-validation.
  why:
    ko: 계수가 0 쪽으로 줄어들어 표본에 따른 변동은 작아지지만, 참 관계보다 평평한 쪽으로 치우칩니다.
    en: The coefficients shrink towards 0, so the fit varies less between samples, but is too flat on average.

- id: training-error-by-degree
  section: overfitting
  ask:
    ko: 같은 데이터를 최소 제곱법으로 학습하면, 5차 다항식의 학습 오차는 4차 다항식의 학습 오차보다 클 수 없습니다.
    en: Fitted to the same data by least squares, a polynomial of degree 5 cannot have a larger training error than one of degree 4.
  holds: true
  why:
    ko: $x^5$의 계수를 0으로 두면 4차식이 되므로 적어도 그만큼은 맞출 수 있습니다. 그래서 학습 오차로는 차수를 고를 수 없습니다.
    en: With 0 as the coefficient of $x^5$ it is a curve of degree 4, so it can fit at least as well. That is why training error cannot choose the degree.

- id: errors-have-met
  section: rows
  featured: true
  ask:
    ko: 행 5000개로 학습한 직선의 학습 RMSE는 9.8, 검증 RMSE는 9.9이고, 잔차는 곡선을 이룹니다. 오차를 줄이려면 무엇부터 해야 할까요?
    en: A line trained on 5000 rows has a training RMSE of 9.8 and a validation RMSE of 9.9, and its residuals bend. What is most likely to lower the error?
  choices:
    - text: {ko: 행을 두 배로 모읍니다, en: Collect twice as many rows}
      why:
        ko: 행을 늘리면 두 오차의 간격이 좁아지는데, 간격은 이미 거의 없습니다.
        en: More rows close the gap between the two errors, and there is almost none left.
    - text: {ko: 릿지 회귀로 계수를 작게 만듭니다, en: Shrink the coefficients with ridge}
      why:
        ko: 규제는 분산을 줄이는 대신 편향을 키웁니다. 이 모델의 문제는 편향입니다.
        en: Regularisation lowers variance at the price of more bias, and bias is this model's trouble already.
    - text: {ko: 제곱 열을 추가합니다, en: Add a squared column}
  why:
    ko: 두 오차가 붙어 있고 잔차에 경향이 남아 있으므로 과소적합입니다. 곡선을 표현할 수 있는 모델이 필요합니다.
    en: The errors have met, and the residuals still hold a pattern, so the model underfits. It needs to be able to bend.

- id: more-rows-raise-training-error
  section: rows
  ask:
    ko: 과적합된 모델에 학습 데이터를 더 주었더니 학습 오차가 커졌습니다. 그렇다면 모델이 나빠진 것입니다.
    en: An overfitted model is given more training rows, and its training error goes up. It follows that the model has got worse.
  holds: false
  why:
    ko: 행이 많아지면 잡음을 외우기 어려워져 학습 오차는 대개 커집니다. 좋아졌는지는 검증 오차로 판단하며, 검증 오차는 대개 줄어듭니다.
    en: With more rows it is harder to memorise the noise, so the training error usually rises. Judge by the validation error, which usually falls.

- id: bias-or-variance-of-guesses
  section: bias-variance
  ask:
    ko: 참값이 10인 입력에서, 서로 다른 표본으로 학습한 모델 A는 6, 7, 6, 7을 예측했고 모델 B는 2, 17, 5, 16을 예측했습니다. 두 모델의 주된 문제는 무엇인가요?
    en: At an input whose true value is 10, model A predicts 6, 7, 6, 7 after training on different samples. Model B predicts 2, 17, 5, 16. What is the main trouble with each?
  choices:
    - text: {ko: 'A는 분산, B는 편향', en: 'Variance for A, bias for B'}
      why:
        ko: 분산은 예측값끼리 흩어진 정도입니다. A의 예측값은 서로 거의 같습니다.
        en: Variance is how much the predictions differ from each other, and those of A hardly do.
    - text: {ko: 'A는 편향, B는 분산', en: 'Bias for A, variance for B'}
    - text: {ko: 둘 다 편향, en: Bias for both}
      why:
        ko: B의 예측값은 하나하나는 크게 빗나가지만 평균은 참값과 같습니다.
        en: Each of B's predictions is far off, but their mean is the true value.
  why:
    ko: A는 늘 비슷하게 낮으므로 편향이 큽니다. B는 평균은 맞지만 표본마다 크게 달라지므로 분산이 큽니다.
    en: A is too low by much the same amount every time, which is bias. B is right on average but changes with every sample, which is variance.

- id: mse-from-bias-and-variance
  section: bias-variance
  ask:
    ko: 어떤 입력에서 모델의 편향은 3, 분산은 5이고, 잡음의 분산은 4입니다. 이 입력에서 새 데이터에 대한 MSE는 평균적으로 얼마인가요?
    en: At some input, a model has a bias of 3 and a variance of 5, and the noise has a variance of 4. On average, what is its MSE on new data there?
  compute: 3 ** 2 + 5 + 4
  slips:
    - compute: 3 + 5 + 4
      why: {ko: 편향은 제곱해서 더합니다., en: The bias must be squared.}
    - compute: 3 ** 2 + 5
      why: {ko: 새 데이터에는 그 자체의 잡음도 있습니다., en: New data bring their own noise too.}
  why:
    ko: 편향의 제곱, 분산, 잡음의 분산을 더하면 $3^2 + 5 + 4 = 18$입니다.
    en: Add the squared bias, the variance and the variance of the noise, for $3^2 + 5 + 4 = 18$.

- id: ridge-and-units
  section: ridge
  ask:
    ko: 표준화하지 않고 릿지 회귀를 학습합니다. 강도는 그대로 두고 한 열의 단위만 m에서 km로 바꾸면, 그 열이 예측에 미치는 영향은 어떻게 되나요?
    en: You fit ridge without standardising. With the strength unchanged, you convert one column from metres to kilometres. What happens to that column's part in the predictions?
  choices:
    - text: {ko: 작아집니다, en: It gets smaller}
    - text: {ko: 그대로입니다, en: It stays the same}
      why:
        ko: 최소 제곱법이라면 그렇습니다. 릿지의 벌점은 계수의 크기에 매기므로 단위의 영향을 받습니다.
        en: That holds for least squares. Ridge charges for the coefficient's size, which depends on the units.
    - text: {ko: 커집니다, en: It gets larger}
      why:
        ko: 열의 값이 작아졌으므로 같은 효과를 내려면 더 큰 계수가 필요하고, 벌점도 커집니다.
        en: The column's values are smaller, so the same effect needs a larger coefficient, which costs more.
  why:
    ko: 같은 효과를 내는 데 훨씬 큰 계수가 필요해져 벌점이 무거워지므로, 릿지는 그 열을 덜 씁니다. 그래서 먼저 표준화합니다.
    en: The same effect now needs a far larger coefficient, with a heavier penalty, so ridge uses the column less. That is why we standardise first.

- id: ridge-splits-twin-columns
  section: strength
  ask:
    ko: 값이 똑같은 두 열이 있고, 두 계수의 합이 6이면 예측값은 모두 같습니다. 그중 제곱합이 가장 작은 경우에 첫 열의 계수는 얼마인가요?
    en: Two columns are identical, so all pairs of coefficients that add up to 6 predict the same. In the pair with the least sum of squares, what is the first coefficient?
  compute: 6 / 2
  slips:
    - compute: 6 + 0
      why: {ko: 한 열에 몰아주면 제곱이 커집니다. 두 열에 나누어 보세요., en: Giving it all to one column makes the square large. Try sharing it.}
  why:
    ko: 한쪽에 몰아주면 $6^2 + 0^2 = 36$이고, 3씩 나누면 $3^2 + 3^2 = 18$입니다. 그래서 릿지는 얽힌 열들에 계수를 고르게 나눕니다.
    en: All on one column costs $6^2 + 0^2 = 36$, and 3 on each costs $3^2 + 3^2 = 18$. So ridge shares the work evenly among entangled columns.

- id: few-sensors-wanted
  section: lasso
  featured: true
  ask:
    ko: 센서 200개의 값으로 제품의 품질을 예측합니다. 중요한 센서는 몇 개뿐일 것 같고, 나머지는 떼어 내어 비용을 줄이고 싶습니다. 어느 방법이 알맞을까요?
    en: You predict a product's quality from 200 sensors. Probably only a few matter, and you would like to save money by removing the rest. Which method suits?
  choices:
    - text: {ko: 릿지 회귀, en: Ridge regression}
      why:
        ko: 릿지는 계수를 줄일 뿐 0으로 만들지는 않으므로 모든 센서가 계속 필요합니다.
        en: Ridge shrinks coefficients without making them 0, so every sensor is still needed.
    - text: {ko: 최소 제곱법, en: Least squares}
      why:
        ko: 쓸모없는 센서에도 잡음을 맞추는 계수가 붙습니다.
        en: It gives even the useless sensors coefficients, which fit the noise.
    - text: {ko: 라쏘, en: The lasso}
  why:
    ko: 절댓값의 벌점은 도움이 적은 열의 계수를 정확히 0으로 만듭니다. 계수가 0인 센서는 예측에 필요하지 않습니다.
    en: A penalty on absolute values sets the coefficients of unhelpful columns to exactly 0, and those sensors are not needed for predicting.

- id: dropped-column-is-unrelated
  section: lasso
  ask:
    ko: 라쏘가 어떤 열의 계수를 0으로 만들었다면, 그 열은 $y$와 관계가 없습니다.
    en: If the lasso gives a column a coefficient of 0, that column is unrelated to $y$.
  holds: false
  why:
    ko: 비슷한 열이 여럿이면 라쏘는 그중 일부만 남깁니다. 버린 열도 $y$와 관계가 깊을 수 있고, 표본이 바뀌면 그 열이 남을 수도 있습니다.
    en: Among similar columns the lasso keeps only some. A dropped one may be closely related to $y$, and may be kept in another sample.

- id: winning-score-flatters
  section: cross-validation
  ask:
    ko: 모델 100개 중 검증 오차가 가장 작은 것을 고르면, 그 검증 오차는 새 데이터에서의 오차보다 작게 나오기 쉽습니다.
    en: If you pick the best of 100 models by validation error, that error is likely to be lower than the winner's error on new data.
  holds: true
  why:
    ko: 검증 데이터에 우연히 잘 맞은 모델이 뽑히기 쉽습니다. 그래서 최종 성능은 고르는 데 쓰지 않은 테스트 데이터로 잽니다.
    en: A model that was lucky on the validation data is more likely to win. So the final score comes from test data, which took no part in the choice.

- id: epoch-to-keep
  section: early-stopping
  featured: true
  ask:
    ko: 에포크 1부터 7까지 검증 오차가 차례로 9, 6, 7, 5, 6, 7, 8이고 학습 오차는 계속 줄었습니다. 최저 기록이 3 에포크 동안 갱신되지 않으면 멈추는 조기 종료에서, 몇 번째 에포크의 계수를 써야 하나요?
    en: In epochs 1 to 7 the validation errors are 9, 6, 7, 5, 6, 7, 8, while the training error keeps falling. Early stopping waits 3 epochs for a new low. Which epoch's coefficients should be kept?
  compute: 7 - 3
  slips:
    - compute: 7 + 0
      why: {ko: "그때 학습을 멈추지만, 계수는 가장 좋았던 때의 것을 씁니다.", en: "That is when training stops, but we go back to the best coefficients."}
    - compute: 1 + 1
      why: {ko: 한 번 올랐다고 멈추지 않습니다. 기다리는 동안 더 낮은 값이 나옵니다., en: One rise does not stop it. A lower error comes while it waits.}
  why:
    ko: 검증 오차는 에포크 4에서 가장 작습니다. 그 뒤 세 번 동안 나아지지 않아 멈추고, 에포크 4의 계수로 돌아갑니다.
    en: The validation error is lowest at epoch 4. After three more with no gain, training stops and goes back to the coefficients of epoch 4.

- id: mini-batch-rows-mismatch
  section: mini-batches
  bug: true
  ask:
    ko: 미니배치를 만들기 전에 데이터를 이렇게 섞었더니 기울기가 0 근처에서 맴돕니다. 이유는 무엇인가요?
    en: The data are shuffled like this before being cut into mini-batches, and the slope now hovers near 0. Why?
  code: |
    x = x[rng.permutation(len(x))]
    y = y[rng.permutation(len(y))]
  choices:
    - text: {ko: 행의 순서가 바뀌면 최소 제곱법의 해도 바뀝니다, en: Reordering the rows changes the least-squares line}
      why:
        ko: 행을 통째로 옮기면 오차의 합은 그대로이므로 해도 같습니다.
        en: Moving whole rows leaves the sum of the errors, and so the answer, unchanged.
    - text: {ko: 입력과 정답의 짝이 깨졌습니다, en: Inputs have lost their own outputs}
    - text: {ko: 일부 행이 두 번 뽑힙니다, en: Some rows are drawn twice}
      why:
        ko: '`permutation`에는 모든 번호가 한 번씩 나옵니다.'
        en: '`permutation` gives every number exactly once.'
  why:
    ko: 두 배열을 서로 다른 순서로 섞어 관계가 사라졌습니다. 행 번호를 한 번만 섞고, 그 순서를 `x`와 `y`에 함께 써야 합니다.
    en: The two arrays were shuffled in different orders, which destroys their relation. Shuffle the row numbers once, and use that order for both `x` and `y`.

- id: explain-noisy-loss
  section: noisy-loss
  ask:
    ko: 미니배치 경사 하강법에서 배치마다 기록한 손실은 최솟값 근처에 도착한 뒤에도 계속 오르내립니다. 두 가지 이유와, 흔들림을 줄이는 방법을 설명하세요.
    en: In mini-batch descent, the loss recorded for each batch keeps going up and down even near the minimum. Give two reasons, and a way to calm it.
  points:
    - {ko: 배치의 그래디언트는 전체의 그래디언트와 달라서 계수가 계속 움직입니다., en: "A batch's gradient differs from that of all the rows, so the coefficients keep moving."}
    - {ko: 손실을 재는 행이 매번 달라서 같은 모델이라도 값이 다릅니다., en: "The loss is measured on different rows each time, so it would vary even for a fixed model."}
    - {ko: 배치를 키우거나 학습률을 낮춥니다., en: "Use larger batches, or a lower rate."}
  why:
    ko: 전체의 그래디언트가 0인 곳에서도 각 배치의 그래디언트는 0이 아니므로 계수가 최솟값 주위를 맴돕니다. 또 배치마다 맞히기 쉬운 행과 어려운 행이 다르게 섞입니다. 배치를 키우면 두 흔들림이 모두 줄고, 학습률을 낮추면 첫 번째 흔들림이 줄어듭니다.
    en: Even where the full gradient is 0, each batch's is not, so the coefficients wander round the minimum. And each batch has its own mix of easy and hard rows. Larger batches calm both effects, and a lower rate calms the first.
