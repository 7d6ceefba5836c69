- term: {ko: 가설 함수, en: hypothesis}
  also: {ko: [가설], en: [hypothesis function]}
  taught: week5/keras.md#vocabulary
  meaning:
    ko: 입력으로 예측값을 계산하는 식 전체입니다.
    en: The whole formula that turns inputs into a prediction.
- term: {ko: 가중치, en: weight}
  also: {ko: [웨이트], en: []}
  taught: week5/keras.md#vocabulary
  meaning:
    ko: 입력에 곱하는 수로, 직선의 기울기에 해당합니다. w 또는 ω(오메가)로 씁니다.
    en: "The number that multiplies an input: a line's slope. It is written w or ω (omega)."
- term: {ko: 편향, en: bias}
  also: {ko: [바이어스], en: []}
  taught: week5/keras.md#vocabulary
  meaning:
    ko: 입력과 상관없이 더하는 수로, 직선의 y절편에 해당합니다.
    en: "The number that is added whatever the input: a line's intercept."
- term: {ko: 손실 함수, en: loss function}
  also: {ko: [비용 함수], en: [cost function]}
  taught: week5/keras.md#vocabulary
  meaning:
    ko: 예측이 얼마나 틀렸는지를 수 하나로 나타내는 함수입니다.
    en: A function that says in one number how wrong the predictions are.
- term: {ko: 옵티마이저, en: optimizer}
  also: {ko: [최적화기, 최적화 함수], en: [optimiser]}
  taught: week5/keras.md#vocabulary
  meaning:
    ko: 손실이 줄어들도록 가중치와 편향을 업데이트하는 방법입니다.
    en: The rule that changes the weights and bias to lower the loss.
- term: {ko: 케라스, en: Keras}
  taught: week5/keras.md#model
  meaning:
    ko: 층을 쌓아 모델을 만들고 학습하는 라이브러리로, 텐서플로와 함께 설치됩니다.
    en: A library, installed with TensorFlow, that builds models from layers and trains them.
- term: {ko: 층, en: layer}
  also: {ko: [레이어], en: []}
  taught: week5/keras.md#model
  meaning:
    ko: 같은 입력을 받는 뉴런의 묶음입니다.
    en: A group of neurons that share the same inputs.
- term: {ko: 완전 연결 층, en: dense layer}
  also: {ko: [밀집층], en: [Dense]}
  taught: week5/keras.md#model
  meaning:
    ko: 각 뉴런이 모든 입력을 받는 층입니다.
    en: A layer in which each neuron takes every input.
- term: {ko: 텐서플로, en: TensorFlow}
  also: {ko: [텐서플로우], en: []}
  taught: week5/keras.md#tensorflow
  meaning:
    ko: 구글이 공개한 오픈 소스 머신러닝 라이브러리입니다.
    en: Google's open-source library for machine learning.
- term: {ko: 텐서, en: tensor}
  taught: week5/keras.md#tensorflow
  meaning:
    ko: 텐서플로가 계산에 쓰는 수의 배열입니다.
    en: An array of numbers, as TensorFlow holds it.
- term: {ko: 데이터 플로 그래프, en: dataflow graph}
  also: {ko: [데이터 흐름 그래프, 계산 그래프], en: [computation graph]}
  taught: week5/keras.md#tensorflow
  meaning:
    ko: 연산을 노드로, 값의 흐름을 화살표로 나타낸 계산 구조입니다.
    en: A description of a calculation, with operations as nodes and values flowing along arrows.
- term: {ko: 즉시 실행, en: eager execution}
  taught: week5/keras.md#tensorflow
  meaning:
    ko: 그래프를 먼저 만들지 않고 코드를 한 줄씩 바로 계산하는 텐서플로의 기본 방식입니다.
    en: TensorFlow's default way of working, in which each line is calculated at once, with no graph built first.
- term: {ko: 자동 미분, en: automatic differentiation}
  also: {ko: [], en: [autodiff]}
  taught: week5/keras.md#autodiff
  meaning:
    ko: 계산 과정을 기록해 두었다가 연쇄 법칙으로 미분값을 구하는 기능입니다.
    en: Finding derivatives by recording a calculation and applying the chain rule to it.
- term: {ko: 그래디언트 테이프, en: gradient tape}
  also: {ko: [], en: [GradientTape]}
  taught: week5/keras.md#autodiff
  meaning:
    ko: 텐서플로에서 자동 미분을 위해 계산 과정을 기록하는 객체입니다.
    en: The TensorFlow object that records a calculation for automatic differentiation.
- term: {ko: 배치, en: batch}
  taught: week5/keras.md#batches
  meaning:
    ko: 한 번 업데이트할 때 쓰는 데이터의 묶음입니다.
    en: The rows of data used for one update.
- term: {ko: 미니배치, en: mini-batch}
  taught: week5/keras.md#batches
  meaning:
    ko: 전체 데이터의 일부로만 이루어진 배치입니다.
    en: A batch that holds only some of the rows.
- term: {ko: 확률적 경사 하강법, en: stochastic gradient descent}
  also: {ko: [], en: [SGD]}
  taught: week5/keras.md#batches
  meaning:
    ko: 무작위로 고른 한 행이나 미니배치로 업데이트하는 경사 하강법입니다.
    en: Descent that updates from one random row, or a small batch, at a time.
