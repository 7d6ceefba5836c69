- term: {ko: 일차함수, en: linear function}
  also: {ko: [1차 함수], en: []}
  taught: primer.md#linear
  meaning:
    ko: 일차식으로 나타나는 함수로, 그래프는 직선입니다.
    en: A function whose graph is a straight line.
- term: {ko: 이차함수, en: quadratic function}
  also: {ko: [2차 함수], en: []}
  taught: primer.md#quadratic
  meaning:
    ko: 이차식으로 나타나는 함수로, 그래프는 포물선입니다.
    en: A function whose highest power is a square; its graph is a parabola.
- term: {ko: 포물선, en: parabola}
  taught: primer.md#quadratic
  meaning:
    ko: 이차함수의 그래프로, 대칭축을 기준으로 좌우가 대칭인 곡선입니다.
    en: The graph of a quadratic function, a curve that is symmetric about its axis.
- term: {ko: 꼭짓점, en: vertex}
  also: {ko: [꼭지점], en: []}
  taught: primer.md#quadratic
  meaning:
    ko: 포물선과 대칭축의 교점으로, 이 점에서 접선의 기울기가 0입니다.
    en: The turning point of a parabola, where the tangent is level.
- term: {ko: 시그마, en: sigma}
  also: {ko: [합의 기호], en: [summation, Σ]}
  taught: primer.md#sigma
  meaning:
    ko: 여러 항의 합을 나타내는 기호입니다.
    en: The sign that says to add up all the values after it.
- term: {ko: 평균, en: mean}
  also: {ko: [], en: [average]}
  taught: primer.md#sigma
  meaning:
    ko: 값을 모두 더해 개수로 나눈 것입니다.
    en: The sum of some values divided by how many there are.
- term: {ko: 미분, en: derivative}
  also: {ko: [도함수, 미분값, 미분계수, 순간 변화율], en: [differentiation]}
  taught: primer.md#derivative
  meaning:
    ko: 함수의 순간 변화율을 구하는 계산입니다. 한 점에서의 순간 변화율을 미분값이라고 합니다.
    en: How fast a function changes for a very small change in its input.
- term: {ko: 접선, en: tangent}
  also: {ko: [], en: [tangent line]}
  taught: primer.md#derivative
  meaning:
    ko: 곡선 위의 한 점을 지나고 기울기가 그 점의 미분값인 직선입니다.
    en: The line through a point of a curve that has the curve's slope there.
- term: {ko: 편미분, en: partial derivative}
  also: {ko: [편도함수], en: []}
  taught: primer.md#partial
  meaning:
    ko: 다른 변수는 상수로 두고 한 변수에 대해서만 미분하는 것입니다.
    en: The derivative with respect to one variable, with the others held fixed.
- term: {ko: 연쇄 법칙, en: chain rule}
  also: {ko: [체인 룰, 합성함수의 미분], en: []}
  taught: primer.md#chain-rule
  meaning:
    ko: 합성함수를 미분할 때 바깥 함수의 미분과 안쪽 함수의 미분을 곱하는 법칙입니다.
    en: To differentiate a function of a function, multiply the outer and inner derivatives.
- term: {ko: 뉴런, en: neuron}
  taught: primer.md#neuron
  meaning:
    ko: 입력에 가중치를 곱하고 편향을 더한 뒤 활성화 함수를 적용하는 계산 단위입니다.
    en: A unit that weights its inputs, adds a bias and applies an activation function.
- term: {ko: 퍼셉트론, en: perceptron}
  taught: primer.md#neuron
  meaning:
    ko: 활성화 함수로 계단 함수를 사용하는 뉴런입니다. 뉴런과 같은 뜻으로 쓰기도 합니다.
    en: A neuron whose activation is a step function. Some use the word for any neuron.
- term: {ko: 활성화 함수, en: activation function}
  also: {ko: [활성 함수], en: [activation]}
  taught: primer.md#neuron
  meaning:
    ko: 뉴런이 마지막에 적용해 출력을 정하는 함수입니다.
    en: The function that a neuron applies last, to give its output.
- term: {ko: 시그모이드, en: sigmoid}
  also: {ko: [시그모이드 함수], en: [logistic function]}
  taught: primer.md#neuron
  meaning:
    ko: 실수를 0과 1 사이의 값으로 변환하는 S자 모양의 함수입니다.
    en: An S-shaped function that turns any number into one between 0 and 1.
