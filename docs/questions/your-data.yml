- id: handle-missing-score
  section: read
  featured: true
  ask:
    ko: 공부 시간과 성적의 표에서 한 학생의 성적이 기록되지 않았습니다. 회귀식을 구하기 전에 어떻게 해야 할까요?
    en: In a table of study hours and scores, one student's score was not recorded. What should you do before fitting?
  choices:
    - text: {ko: 그 성적을 0으로 채웁니다, en: Fill in a score of 0}
      why:
        ko: 실제로는 없는 0점이 이상치가 되어 직선을 왜곡합니다.
        en: That invents a student who scored 0, and the line is dragged towards them.
    - text: {ko: 성적 열에서만 빈 값을 지우고 아래 값을 당깁니다, en: Delete the cell and move the scores below it up}
      why:
        ko: 그 아래의 성적이 다른 학생의 공부 시간과 짝지어집니다.
        en: Each later score would be paired with another student's hours.
    - text: {ko: 그 행을 제외하고 제외한 행의 수를 밝힙니다, en: "Drop that row, and report how many were dropped"}
  why:
    ko: 행을 통째로 제외해야 입력과 성적의 짝이 유지됩니다. 제외한 행이 많으면 남은 데이터가 전체를 대표하지 못할 수 있습니다.
    en: Dropping the whole row keeps the pairs together. If many go, the rest may not be typical.

- id: test-a-sales-forecast
  section: split
  featured: true
  ask:
    ko: 월별 매출 표로 회귀식을 구해 앞으로의 매출을 예측하려고 합니다. 어느 오차를 보고해야 할까요?
    en: You fit a line to a table of monthly sales, to forecast the coming months. Which error do you report?
  choices:
    - text: {ko: 모든 달로 학습한 모델의 학습 오차, en: The training error of a fit to all the months}
      why:
        ko: 모델이 이미 본 달에서 구한 오차이므로 실제보다 작게 나오기 쉽습니다.
        en: The fit has already seen those months, so that error tends to be too small.
    - text: {ko: 무작위로 골라 떼어 둔 달에서 구한 오차, en: The error on months that were held out at random}
      why:
        ko: 평가할 달보다 나중의 달이 학습에 쓰입니다. 실제 예측에서는 미래의 데이터를 쓸 수 없습니다.
        en: The fit would see months after the test months, which no forecast can.
    - text: {ko: 앞의 기간으로 학습하고 마지막 몇 달에서 구한 오차, en: "The error on the last months, from a fit to the earlier ones"}
  why:
    ko: 실제 예측과 마찬가지로 과거의 데이터로 학습하고 그 뒤의 데이터로 평가해야 합니다.
    en: A forecast learns from the past and is judged on what follows, so its test must do the same.

- id: read-a-fuel-weight
  section: equation
  featured: true
  ask:
    ko: 중고차 가격을 주행 거리와 연료(가솔린, 디젤, 하이브리드)로 예측했습니다. 기준 범주는 가솔린이고 디젤의 가중치는 164입니다. 이 값은 무엇을 뜻하나요?
    en: A used car's price is predicted from its mileage and its fuel (petrol, diesel or hybrid). The baseline is petrol, and the weight of diesel is 164. What does that mean?
  choices:
    - text: {ko: 디젤차의 평균 가격이 가솔린차의 평균 가격보다 그만큼 높습니다, en: The mean price of the diesels is that much above that of the petrol cars}
      why:
        ko: 두 평균의 차이에는 주행 거리의 차이도 섞여 있습니다.
        en: The gap between the two means also reflects their different mileages.
    - text: {ko: 주행 거리가 같은 가솔린차보다 예측값이 그만큼 높습니다, en: "At equal mileage, it is predicted that much above petrol"}
    - text: {ko: 주행 거리가 0인 디젤차의 예측값입니다, en: It is the prediction for a diesel with no mileage}
      why:
        ko: 그 예측값은 이 가중치에 y절편을 더한 값입니다.
        en: That prediction is this weight plus the intercept.
  why:
    ko: 범주의 가중치는 다른 입력이 같을 때 기준 범주와 비교한 예측값의 차이입니다.
    en: A category's weight is its difference from the baseline, with the other inputs equal.

- id: mean-of-each-feature
  section: standardise
  ask:
    ko: 행이 학생이고 열이 특성인 넘파이 배열 `X`가 있습니다. 특성별 평균을 구하는 코드는 무엇인가요?
    en: The NumPy array `X` has a row for each student and a column for each feature. Which gives each feature's mean?
  choices:
    - text: {ko: "`X.mean()`", en: "`X.mean()`"}
      why:
        ko: 모든 특성의 값을 섞은 평균 하나가 나옵니다.
        en: That is one mean of all the features mixed together.
    - text: {ko: "`X.mean(axis=0)`", en: "`X.mean(axis=0)`"}
    - text: {ko: "`X.mean(axis=1)`", en: "`X.mean(axis=1)`"}
      why:
        ko: 행마다, 즉 학생마다 평균을 구합니다.
        en: That is a mean for each row, so for each student.
  why:
    ko: "`axis=0`을 지정하면 열마다 평균을 구합니다."
    en: "`axis=0` works down each column."

- id: slope-back-in-its-units
  section: descent
  ask:
    ko: $x$만 표준화하여 학습했더니 가중치가 10이었습니다. $x$의 평균은 20, 표준 편차는 4입니다. 원래 단위의 기울기는 얼마인가요?
    en: With $x$ standardised and $y$ left as it is, the weight is 10. The mean of $x$ is 20, and its standard deviation is 4. What is the slope in the original units?
  compute: 10 / 4
  slips:
    - compute: 10 * 4
      why: {ko: 표준 편차를 곱하지 않고 표준 편차로 나눕니다., en: "Divide by the standard deviation, instead of multiplying."}
    - compute: 10 / 20
      why: {ko: 평균은 y절편을 환산할 때만 사용합니다., en: The mean is needed only for the intercept.}
  why:
    ko: $x$가 4만큼 클 때 예측값이 10만큼 크므로 $10 / 4 = 2.5$입니다.
    en: A rise of 4 in $x$ goes with a rise of 10 in the prediction, so $10 / 4 = 2.5$.

- id: total-row-far-out
  section: influence
  ask:
    ko: 지역별 표에서 쿡의 거리가 가장 큰 행은 무엇이든 제외해야 합니다.
    en: In a table of regions, the row with the largest Cook's distance should be left out, whatever it is.
  holds: false
  why:
    ko: 먼저 그 행이 무엇인지 확인합니다. 전국 합계라면 제외하고, 값이 특이할 뿐인 실제 지역이라면 그대로 둡니다.
    en: Look it up first. Leave out a national total, but keep a real region that is merely unusual.

- id: mae-of-four-residuals
  section: split
  featured: true
  ask:
    ko: 테스트 데이터의 잔차가 1, −1, 2, −8입니다. 평균 절대 오차(MAE)는 얼마인가요?
    en: The residuals on some test rows are 1, −1, 2 and −8. What is the mean absolute error (MAE)?
  compute: np.mean(np.abs([1, -1, 2, -8]))
  slips:
    - compute: np.mean([1, -1, 2, -8])
      why: {ko: 절댓값을 취한 뒤에 평균을 구합니다., en: Remove the signs before taking the mean.}
    - compute: np.mean(np.square([1, -1, 2, -8]))
      why: {ko: 그 값은 MSE입니다., en: That is the MSE.}
  why:
    ko: $(1 + 1 + 2 + 8) / 4 = 3$입니다.
    en: It is $(1 + 1 + 2 + 8) / 4 = 3$.

- id: chosen-validation-loss
  section: split
  ask:
    ko: 검증 손실이 가장 작은 설정을 골랐다면, 그 검증 손실은 새 데이터에서의 오차보다 작게 나오기 쉽습니다.
    en: If you choose the settings with the lowest validation loss, that loss tends to understate the error on new data.
  holds: true
  why:
    ko: 검증 데이터에 우연히 잘 맞는 설정이 선택되기 쉽기 때문입니다. 최종 평가에는 별도의 테스트 데이터를 사용합니다.
    en: The choice favours settings that were lucky on those rows. Use separate test rows for the final score.

- id: keras-against-exact-fit
  section: compare
  ask:
    ko: 같은 학습 데이터에서 케라스의 `Dense(1)` 모델은 충분히 오래 학습하면 최소 제곱법으로 구한 모델보다 학습 MSE가 작아집니다.
    en: Trained for long enough on the same rows, a Keras `Dense(1)` model reaches a lower training MSE than least squares does.
  holds: false
  why:
    ko: 두 모델은 식의 형태가 같고, 최소 제곱해의 학습 MSE가 이미 최소입니다. 케라스의 MSE는 그 값에 가까워질 뿐입니다.
    en: They are the same model, and least squares already has the lowest training MSE. Keras can only approach it.

- id: flat-curve-has-arrived
  section: compare
  ask:
    ko: 손실 곡선이 평평해 보여도 가중치는 아직 정확한 해와 꽤 다를 수 있습니다.
    en: A loss curve can look flat while the weights are still well away from the exact fit.
  holds: true
  why:
    ko: 입력끼리 비슷하게 움직이면 가중치가 많이 달라도 손실은 거의 같습니다. 그래서 가중치를 정확한 해와 직접 비교합니다.
    en: Where inputs move together, quite different weights give almost the same loss. So compare the weights themselves with the exact ones.

- id: small-cook-proves-clean
  section: influence
  ask:
    ko: 모든 행에서 쿡의 거리가 작으면, 회귀식을 크게 왜곡하는 잘못된 행은 없습니다.
    en: If every Cook's distance is small, no wrong rows are distorting the fit.
  holds: false
  why:
    ko: 쿡의 거리는 한 행씩만 빼 봅니다. 비슷하게 잘못된 행이 둘이면 하나를 빼도 다른 하나가 회귀식을 붙잡고 있어, 둘 다 거리가 작을 수 있습니다.
    en: Cook's distance leaves out one row at a time. With two rows that are wrong alike, each holds the fit in place when the other goes, so both distances can be small.
