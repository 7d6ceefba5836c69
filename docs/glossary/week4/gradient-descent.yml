- term: {ko: 손실, en: loss}
  taught: week4/gradient-descent.md#tangents
  meaning:
    ko: 학습하면서 줄이려는 값으로, 이 책에서는 평균 제곱 오차입니다.
    en: The number that training tries to lower; in this book, the mean squared error.
- term: {ko: 경사 하강법, en: gradient descent}
  also: {ko: [기울기 하강법, 그래디언트 디센트], en: []}
  taught: week4/gradient-descent.md#descent
  meaning:
    ko: 그래디언트의 반대 방향으로 업데이트를 반복해 손실을 줄이는 방법입니다.
    en: Lowering the loss by repeated small steps against its derivative.
- term: {ko: 그래디언트, en: gradient}
  also: {ko: [그레이디언트, 기울기 벡터], en: []}
  taught: week4/gradient-descent.md#partials
  meaning:
    ko: 손실의 편미분값을 모두 묶은 것으로, 손실이 가장 가파르게 커지는 방향을 가리킵니다.
    en: All the partial derivatives of the loss, taken together. It points uphill.
- term: {ko: 학습률, en: learning rate}
  also: {ko: [학습율, 러닝 레이트], en: [step size, η, eta]}
  taught: week4/gradient-descent.md#descent
  meaning:
    ko: 그래디언트에 곱해 이동 폭을 정하는 수로, 사람이 정합니다.
    en: The number, chosen by a person, that multiplies the gradient to give a step.
- term: {ko: 등고선, en: contour}
  taught: week4/gradient-descent.md#python
  meaning:
    ko: 기울기와 y절편의 평면에서 손실이 같은 점을 이은 곡선입니다.
    en: A curve that joins points of equal loss, on a map of slopes and intercepts.
- term: {ko: 수렴, en: convergence}
  also: {ko: [], en: [converge]}
  taught: week4/gradient-descent.md#learning-rate
  meaning:
    ko: 반복할수록 값이 해에 한없이 가까워지는 것입니다.
    en: Coming ever closer to the answer as the steps go on.
- term: {ko: 발산, en: divergence}
  also: {ko: [], en: [diverge]}
  taught: week4/gradient-descent.md#learning-rate
  meaning:
    ko: 반복할수록 값이 해에서 점점 멀어지는 것입니다.
    en: Moving ever further from the answer as the steps go on.
- term: {ko: 학습률 상한, en: learning-rate limit}
  taught: week4/gradient-descent.md#learning-rate
  meaning:
    ko: 수렴과 발산을 가르는 학습률로, 입력 데이터에 따라 다릅니다.
    en: The rate that divides convergence from divergence. It depends on the inputs.
- term: {ko: 표준화, en: standardisation}
  also: {ko: [], en: [standardization, standardise]}
  taught: week4/gradient-descent.md#standardising
  meaning:
    ko: 입력에서 평균을 빼고 표준 편차로 나누어, 평균을 0으로, 표준 편차를 1로 만드는 변환입니다.
    en: Subtracting an input's mean and dividing by its standard deviation, which leaves mean 0 and standard deviation 1.
- term: {ko: 특성 스케일링, en: feature scaling}
  also: {ko: [스케일링], en: []}
  taught: week4/gradient-descent.md#standardising
  meaning:
    ko: 입력의 크기를 비슷하게 맞추는 변환을 통틀어 이르는 말로, 표준화가 한 예입니다.
    en: Any change that brings the inputs to a similar size, such as standardisation.
- term: {ko: 정규화, en: normalisation}
  also: {ko: [], en: [normalization, normalise, normalize]}
  taught: week4/gradient-descent.md#standardising
  meaning:
    ko: 입력의 범위를 맞추는 변환입니다. 보통 0과 1 사이로 바꾸는 것을 가리키지만, 표준화를 이렇게 부르기도 합니다.
    en: Rescaling an input, most often to lie between 0 and 1. Some use the word for standardisation too.
- term: {ko: 표준 편차, en: standard deviation}
  taught: week4/gradient-descent.md#standardising
  meaning:
    ko: 값이 평균에서 흩어져 있는 폭으로, 분산의 제곱근입니다.
    en: 'How widely values spread about their mean: the square root of the variance.'
- term: {ko: 지역 최솟값, en: local minimum}
  also: {ko: [국소 최솟값, 지역 최소값, 로컬 미니멈], en: [local minima]}
  taught: week4/gradient-descent.md#local-minima
  meaning:
    ko: 주변에서 가장 작은 함숫값으로, 전역 최솟값은 아닐 수 있습니다.
    en: A value that is the lowest nearby, but perhaps not the lowest of all.
- term: {ko: 전역 최솟값, en: global minimum}
  also: {ko: [전역 최소값, 글로벌 미니멈], en: []}
  taught: week4/gradient-descent.md#local-minima
  meaning:
    ko: 함수 전체에서 가장 작은 값입니다.
    en: The lowest value that a function takes anywhere.
