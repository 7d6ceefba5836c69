- term: {ko: 과소적합, en: underfitting}
  also: {ko: [언더피팅], en: []}
  taught: overfitting.md#overfitting
  meaning:
    ko: 모델이 너무 단순하여 데이터의 경향을 놓치는 것입니다.
    en: Missing the pattern in the data, because the model is too simple.
- term: {ko: 교차 검증, en: cross-validation}
  also: {ko: [k-폴드 교차 검증, k겹 교차 검증], en: [k-fold cross-validation]}
  taught: overfitting.md#cross-validation
  meaning:
    ko: 데이터를 여러 폴드로 나누고, 각 폴드를 나머지로 학습한 모델로 예측하여 평가하는 방법입니다.
    en: Judging a model by splitting the data into folds, and predicting each from the others.
- term: {ko: 규제, en: regularisation}
  also: {ko: [정칙화], en: [regularization]}
  taught: overfitting.md#ridge
  meaning:
    ko: 계수가 클수록 손실이 커지게 하여 과적합을 줄이는 방법입니다. 정규화라고 번역한 책도 있습니다.
    en: Curbing overfitting by adding a charge for large coefficients to the loss.
- term: {ko: 릿지 회귀, en: ridge regression}
  also: {ko: [릿지, 리지 회귀, 능형 회귀], en: [ridge]}
  taught: overfitting.md#ridge
  meaning:
    ko: 오차 제곱합에 계수의 제곱합을 일정한 배수로 더한 값을 최소화하는 선형 회귀입니다.
    en: Linear regression that minimises the SSE plus a multiple of the sum of the squared coefficients.
- term: {ko: 편향-분산 트레이드오프, en: bias–variance trade-off}
  also: {ko: [편향-분산 절충, 편향-분산 상충 관계], en: [bias-variance tradeoff]}
  taught: overfitting.md#bias-variance
  meaning:
    ko: 모델이 복잡할수록 한쪽으로 치우친 오차(편향)는 줄지만, 표본마다 결과가 달라지는 정도(분산)는 커지는 경향입니다.
    en: A more complex model tends to make a smaller systematic miss (bias), but to vary more from sample to sample (variance).
- term: {ko: 학습 곡선, en: learning curve}
  also: {ko: [], en: []}
  taught: overfitting.md#rows
  meaning:
    ko: 학습 데이터의 행 수에 따른 학습 오차와 검증 오차의 그래프입니다. 에포크에 따른 그래프를 이렇게 부르는 책도 있습니다.
    en: A graph of training and validation error against the number of training rows. Some books use the name for a graph against epochs.
- term: {ko: 라쏘, en: lasso}
  also: {ko: [라쏘 회귀, 라소], en: [lasso regression]}
  taught: overfitting.md#lasso
  meaning:
    ko: 계수의 절댓값의 합에 벌점을 매기는 선형 회귀로, 일부 계수를 정확히 0으로 만듭니다.
    en: Linear regression with a penalty on the coefficients' absolute values, which sets some of them to exactly 0.
- term: {ko: 조기 종료, en: early stopping}
  also: {ko: [조기 중단, 얼리 스토핑], en: []}
  taught: overfitting.md#early-stopping
  meaning:
    ko: 검증 오차가 한동안 나아지지 않으면 학습을 멈추고, 가장 좋았던 때의 계수를 쓰는 방법입니다.
    en: Ending training once the validation error has stopped improving, and keeping the coefficients from its best epoch.
