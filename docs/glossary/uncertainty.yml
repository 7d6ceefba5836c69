- term: {ko: 표본, en: sample}
  taught: uncertainty.md#sampling
  meaning:
    ko: 모집단에서 뽑아 실제로 조사한 일부입니다.
    en: The part of a population that was actually measured.
- term: {ko: 모집단, en: population}
  taught: uncertainty.md#sampling
  meaning:
    ko: 알고자 하는 대상 전체입니다.
    en: The whole group that we want to know about.
- term: {ko: 잡음, en: noise}
  also: {ko: [노이즈, 오차항], en: [error term]}
  taught: uncertainty.md#sampling
  meaning:
    ko: 관측값과 참 직선의 차이입니다. 추정한 직선과의 차이인 잔차와 구별합니다.
    en: The gap between a value and the true line. A residual is its gap from the fitted line.
- term: {ko: 추정값, en: estimate}
  also: {ko: [추정치], en: []}
  taught: uncertainty.md#sampling
  meaning:
    ko: 모집단의 값을 알기 위해 표본에서 계산한 값입니다.
    en: A value computed from a sample, to stand for one of the population.
- term: {ko: 표준 오차, en: standard error}
  also: {ko: [], en: [SE]}
  taught: uncertainty.md#standard-error
  meaning:
    ko: 표본을 반복해서 뽑을 때 추정값의 표준 편차입니다.
    en: The standard deviation of an estimate over repeated samples.
- term: {ko: 신뢰 구간, en: confidence interval}
  taught: uncertainty.md#confidence
  meaning:
    ko: 표본을 반복해서 뽑을 때 정해진 비율로 참값을 포함하도록 만든 구간입니다.
    en: An interval from a method that captures the true value in a stated share of samples.
- term: {ko: 예측 구간, en: prediction interval}
  taught: uncertainty.md#prediction
  meaning:
    ko: 새 관측값 하나에 대한 구간으로, 직선을 추정할 때 생긴 오차와 잡음을 모두 반영합니다.
    en: An interval for one new value, which allows for both the line's error and the noise.
- term: {ko: 부트스트랩, en: bootstrap}
  also: {ko: [붓스트랩], en: [bootstrapping]}
  taught: uncertainty.md#bootstrap
  meaning:
    ko: 표본에서 복원 추출을 반복하여 추정값의 변동을 추정하는 방법입니다.
    en: Redrawing rows from a sample with replacement, to see how much an estimate varies.
- term: {ko: 등분산성, en: equal spread}
  also: {ko: [등분산], en: [homoscedasticity, constant variance]}
  taught: uncertainty.md#assumptions
  meaning:
    ko: 잡음의 표준 편차가 입력에 관계없이 일정하다는 가정입니다.
    en: The assumption that the noise has the same standard deviation at every input.
- term: {ko: 평균으로의 회귀, en: regression to the mean}
  also: {ko: [평균 회귀], en: [regression towards the mean]}
  taught: uncertainty.md#correlation
  meaning:
    ko: 두 측정의 상관관계가 완전하지 않을 때, 첫 측정에서 극단적이었던 집단이 둘째 측정에서는 평균에 더 가까워지는 경향입니다.
    en: The tendency of a group that is extreme on one measure to be less so on another, imperfectly correlated one.
- term: {ko: 자유도, en: degrees of freedom}
  taught: uncertainty.md#standard-error
  meaning:
    ko: 행의 수에서 추정한 계수의 개수를 뺀 값입니다. 잡음의 분산을 추정할 때 SSE를 이 값으로 나눕니다.
    en: The number of rows less the number of fitted coefficients. The SSE is divided by it, to estimate the noise's variance.
- term: {ko: 가능도, en: likelihood}
  also: {ko: [우도], en: []}
  taught: uncertainty.md#why-squares
  meaning:
    ko: 어떤 모델이 참이라고 할 때 관측한 데이터가 나올 법한 정도입니다.
    en: How likely the observed data would be, if a given model were true.
- term: {ko: 최대 가능도법, en: maximum likelihood}
  also: {ko: [최대 우도법, 최대 우도 추정], en: [MLE]}
  taught: uncertainty.md#why-squares
  meaning:
    ko: 가능도가 가장 큰 모델을 고르는 방법입니다. 잡음이 서로 독립이고 같은 정규 분포를 따르면 최소 제곱법과 같은 직선을 고릅니다.
    en: Choosing the model with the largest likelihood. With independent noise from one normal distribution, it picks the least-squares line.
- term: {ko: t 분포, en: t distribution}
  taught: uncertainty.md#confidence
  meaning:
    ko: 추정값이 참값에서 표준 오차의 몇 배만큼 벗어나는지를 나타내는 종 모양의 분포입니다. 자유도가 작을수록 0에서 먼 값이 자주 나옵니다.
    en: The bell-shaped distribution of how many standard errors an estimate lies from the truth. With few degrees of freedom, values far from 0 are commoner.
