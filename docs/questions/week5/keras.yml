- id: parts-of-dataflow-graph
  section: tensorflow
  ask:
    ko: 텐서플로의 데이터 플로 그래프는 연산을 노드로, 값의 흐름을 화살표로 나타냅니다.
    en: In TensorFlow's dataflow graph, the nodes are operations and values flow along the arrows.
  holds: true
  why:
    ko: 데이터 플로 그래프는 계산의 구조를 나타냅니다. 화살표를 따라 흐르는 값이 텐서입니다.
    en: The graph describes a calculation. The values that flow along its arrows are tensors.

- id: facts-about-tensorflow
  section: tensorflow
  ask:
    ko: 텐서플로에 대한 설명으로 옳지 않은 것은 무엇인가요?
    en: Which statement about TensorFlow is false?
  choices:
    - text: {ko: 구글 브레인 팀이 개발했습니다, en: It was developed by the Google Brain team}
      why:
        ko: 옳은 설명입니다. 구글이 개발하여 공개했습니다.
        en: That is true. Google built it and released it.
    - text: {ko: 소스 코드가 공개되어 있습니다, en: Its source code is open}
      why: {ko: 옳은 설명입니다. 오픈 소스 라이브러리입니다., en: That is true. It is an open-source library.}
    - text: {ko: 실험부터 실제 서비스까지 지원합니다, en: It supports both experiments and real services}
      why:
        ko: 옳은 설명입니다. 서버나 휴대폰에서도 모델을 실행할 수 있습니다.
        en: That is true. Its models also run on servers and phones.
    - text: {ko: 파이썬에서만 사용할 수 있습니다, en: It can be used only from Python}
  why:
    ko: 주로 파이썬에서 쓰지만 R, Go 등 여러 언어에서도 사용할 수 있습니다.
    en: Python is the usual language, but it can be used from several others, such as R and Go.

- id: tool-that-joins-other-languages
  section: tensorflow
  wording: true
  facts: [facts-about-tensorflow]
  ask:
    ko: 수업의 설명에 따르면, 텐서플로를 다른 프로그래밍 언어와 연결할 때 쓰는 도구는 무엇인가요?
    en: In the course's telling, which tool joins TensorFlow to other programming languages?
  choices:
    - text: SGD
      why: {ko: SGD는 확률적 경사 하강법의 약자입니다., en: SGD stands for stochastic gradient descent.}
    - text: SWIG
    - text: {ko: 케라스, en: Keras}
      why: {ko: 케라스는 모델을 만들고 학습하는 파이썬 라이브러리입니다., en: Keras is a Python library for making and training models.}
    - text: Colab
      why: {ko: Colab은 브라우저에서 코드를 실행하는 서비스입니다., en: Colab is a service that runs code from a browser.}
  why:
    ko: SWIG입니다. C나 C++로 만든 코드를 다른 언어에서 부를 수 있게 이어 줍니다.
    en: It is SWIG, which lets other languages call code written in C or C++.

- id: multiply-back-through-graph
  section: autodiff
  beyond: true
  ask:
    ko: 한 학생의 제곱 오차 $(y - (wx + b))^2$을 자동 미분합니다. $x = 4$, $y = 93$, $w = 3$, $b = 76$일 때, 제곱, 빼기, 더하기, 곱하기의 미분값을 차례로 곱해 $w$에 대한 편미분값을 구하세요.
    en: One student's squared error is $(y - (wx + b))^2$, with $x = 4$, $y = 93$, $w = 3$ and $b = 76$. Multiply the derivatives of squaring, subtracting, adding and multiplying, to find its partial derivative with respect to $w$.
  compute: 2 * (93 - (3 * 4 + 76)) * -1 * 1 * 4
  slips:
    - compute: 2 * (93 - (3 * 4 + 76)) * 4
      why: {ko: 예측값을 빼는 단계에서 부호가 바뀝니다., en: Subtracting the prediction changes the sign.}
    - compute: 2 * (93 - (3 * 4 + 76)) * -1
      why: {ko: 그것은 편향에 대한 편미분값입니다. 가중치까지 가려면 $x$도 곱합니다., en: 'That is the derivative for the bias. To reach the weight, multiply by $x$ too.'}
  why:
    ko: 예측값은 88, 오차는 5이므로 제곱의 미분값은 10입니다. 모두 곱하면 $10 \times (-1) \times 1 \times 4 = -40$입니다.
    en: The prediction is 88 and the error is 5, so squaring has the derivative 10. The product is $10 \times (-1) \times 1 \times 4 = -40$.

- id: name-how-gradients-are-found
  section: autodiff
  featured: true
  ask:
    ko: 텐서플로는 신경망이 아닌 식도 코드로 적기만 하면, 계산 과정을 기록하고 연쇄 법칙을 적용하여 편미분값을 구합니다. 이 기능을 무엇이라고 하나요?
    en: Given the code of a formula, even one that is no neural network, TensorFlow records the calculation and applies the chain rule to get the partial derivatives. What is this feature called?
  term: automatic differentiation
  accept:
    - autograd
    - auto differentiation
    - algorithmic differentiation
  slips:
    - text: 역전파
      why:
        ko: 역전파는 이 기능을 신경망의 학습에 적용한 것입니다. 더 일반적인 이름을 쓰세요.
        en: Backpropagation is this feature applied to a neural network. Give the general name.
    - text: backpropagation
      why:
        ko: 역전파는 이 기능을 신경망의 학습에 적용한 것입니다. 더 일반적인 이름을 쓰세요.
        en: Backpropagation is this feature applied to a neural network. Give the general name.
    - text: GradientTape
      why:
        ko: 텐서플로에서 이 기능을 제공하는 클래스입니다. 기능의 이름을 쓰세요.
        en: That is the class that provides it in TensorFlow. Name the feature itself.
  why:
    ko: 자동 미분입니다. 덕분에 편미분 공식을 손으로 유도하지 않아도 됩니다.
    en: It is automatic differentiation, and it saves deriving the formulas by hand.

- id: deep-learning-name-of-slope
  section: vocabulary
  featured: true
  ask:
    ko: 직선의 기울기에 해당하는 딥러닝 용어는 무엇인가요?
    en: Which deep-learning term stands for the slope of a line?
  choices:
    - text: {ko: 가설 함수, en: The hypothesis}
      why:
        ko: 가설 함수는 $H(x) = wx + b$라는 식 전체입니다.
        en: The hypothesis is the whole formula $H(x) = wx + b$.
    - text: {ko: 가중치, en: The weight}
    - text: {ko: 편향, en: The bias term}
      why:
        ko: 편향은 y절편에 해당합니다.
        en: The bias is the intercept.
    - text: {ko: 옵티마이저, en: The optimizer}
      why:
        ko: 옵티마이저는 경사 하강법처럼 값을 업데이트하는 방법입니다.
        en: The optimizer is the rule that changes the values, such as gradient descent.
  why:
    ko: 기울기는 입력에 곱하는 수이므로 가중치 $w$입니다.
    en: The slope multiplies the input, so it is the weight $w$.

- id: meaning-of-omega
  section: vocabulary
  wording: true
  facts: [deep-learning-name-of-slope, deep-learning-name-of-intercept]
  ask:
    ko: 가설 함수 $\omega x + b$에서 $\omega$는 ‘오메가’라고 읽으며, 가중치를 나타냅니다.
    en: In the hypothesis $\omega x + b$, the letter $\omega$ is read "omega", and stands for the weight.
  holds: true
  why:
    ko: $\omega$는 $w$와 모양이 닮은 그리스 문자입니다. 입력에 곱하는 수이므로 직선의 기울기에 해당합니다.
    en: $\omega$ is a Greek letter that looks like $w$. It multiplies the input, so it is the line's slope.

- id: deep-learning-name-of-intercept
  section: vocabulary
  ask:
    ko: $H(x) = wx + b$에서 직선의 y절편에 해당하는 $b$를 딥러닝 용어로 무엇이라고 하나요?
    en: In $H(x) = wx + b$, what is the deep-learning name for the intercept $b$?
  term: bias
  accept: [편향값, 편향 항, bias term]
  why:
    ko: y절편은 편향(bias)이라고 합니다. 입력과 관계없이 더하는 값입니다.
    en: The intercept is the bias, which is added whatever the input.

- id: deep-learning-name-of-descent
  section: vocabulary
  ask:
    ko: 경사 하강법처럼 손실이 줄어들도록 가중치를 업데이트하는 방법을 딥러닝 용어로 통틀어 무엇이라고 하나요?
    en: What is the general deep-learning name for a method, such as gradient descent, that updates the weights so as to lower the loss?
  term: optimizer
  accept: [최적화 알고리즘, 최적화 기법, 최적화 방법, 옵티마이져, optimization algorithm, optimisation algorithm]
  why:
    ko: 옵티마이저입니다. 경사 하강법은 옵티마이저의 한 종류입니다.
    en: It is an optimizer. Gradient descent is one kind.

- id: pair-of-terms-in-course
  section: vocabulary
  wording: true
  facts: [fill-course-keras-model]
  ask:
    ko: 수업의 구분에 따라 ‘머신러닝 용어 → 딥러닝 용어’를 바르게 짝지은 것은 무엇인가요?
    en: Which pair goes from the course's machine-learning term to its deep-learning term?
  choices:
    - text: {ko: 평균 제곱 오차 → 손실 함수, en: Mean squared error → loss function}
    - text: {ko: 평균 제곱 오차 → 가설 함수, en: Mean squared error → hypothesis function}
      why:
        ko: 가설 함수에 해당하는 것은 예측선의 식입니다.
        en: The hypothesis is the formula of the prediction line.
    - text: {ko: 예측선의 식 → 활성화 함수, en: The line's formula → activation function}
      why: {ko: 예측선의 식은 가설 함수입니다., en: The line's formula is the hypothesis.}
    - text: {ko: 가설 함수 → 예측선의 식, en: Hypothesis → the line's formula}
      why:
        ko: 짝은 맞지만 방향이 반대입니다. 가설 함수가 딥러닝 용어입니다.
        en: The pair is right but reversed. The hypothesis is the deep-learning term.
  why:
    ko: 오차의 식은 손실 함수, 예측선의 식은 가설 함수라고 부릅니다. 실제로는 머신러닝 전반에서 양쪽 용어를 모두 씁니다.
    en: The error formula becomes the loss function, and the line's formula the hypothesis. In practice, machine learning at large uses both sets of names.

- id: list-reasons-for-two-vocabularies
  section: vocabulary
  wording: true
  ask:
    ko: 머신러닝과 딥러닝의 용어가 다른 이유로 수업에서 제시한 네 가지를 쓰세요.
    en: Give the course's four reasons why machine learning and deep learning use different terms.
  points:
    - {ko: 기술적 차이(모델 구조), en: A difference of technique (the structure of the model)}
    - ko: 복잡성 차이(데이터 처리 수준)
      en: A difference of complexity (the level of data processing)
    - {ko: 학습 방식 차이, en: A difference in the way of learning}
    - {ko: 응용 분야 차이, en: A difference in the field of application}
  why:
    ko: 수업에서는 기술적 차이, 복잡성 차이, 학습 방식 차이, 응용 분야 차이를 듭니다.
    en: The course lists technique, complexity, the way of learning and the field of application.

- id: predict-from-learnt-weights
  section: one-input
  ask:
    ko: '`Dense(1, activation="linear")` 층 하나로 된 모델을 학습했더니 `get_weights()`가 차례로 `[[2.5]]`와 `[60.0]`을 반환했습니다. 이 모델에 8을 입력하면 예측값은 얼마인가요?'
    en: A trained model has one layer, `Dense(1, activation="linear")`, and `get_weights()` returns `[[2.5]]` and then `[60.0]`. What does it predict for the input 8?
  compute: 2.5 * 8 + 60.0
  slips:
    - compute: 60 * 8 + 2.5
      why: {ko: 가중치가 먼저이고 편향이 나중입니다., en: 'The weight comes first, and the bias second.'}
  why:
    ko: 이 층은 $wx + b$를 그대로 출력하므로 $2.5 \times 8 + 60 = 80$입니다.
    en: The layer outputs $wx + b$ unchanged, so $2.5 \times 8 + 60 = 80$.

- id: purpose-of-the-seed
  section: model
  beyond: true
  ask:
    ko: 다음 코드에서 첫째 줄은 어떤 역할을 하나요?
    en: What is the first line for?
  setup: |
    from tensorflow import keras
    from tensorflow.keras.layers import Dense
  code: |
    keras.utils.set_random_seed(42)
    model = keras.Sequential()
    model.add(Dense(1, input_dim=1))
  choices:
    - text: {ko: 가중치의 초깃값을 42로 정합니다, en: It starts the weight at 42}
      why:
        ko: 42는 어떤 난수열을 쓸지 고르는 번호일 뿐입니다. 초깃값은 그 난수열에서 나옵니다.
        en: The 42 only picks a sequence of random numbers. The starting weight comes from that sequence.
    - text: {ko: 학습을 42번 반복하게 합니다, en: It makes training repeat 42 times}
      why: {ko: 반복 횟수는 `fit`의 `epochs`로 정합니다., en: That is set by `epochs` in `fit`.}
    - text: {ko: 손실이 더 빨리 줄어들게 합니다, en: It makes the loss fall faster}
      why: {ko: 특별히 학습이 잘되는 시드는 없습니다., en: No seed is special in that way.}
    - text: {ko: 실행할 때마다 같은 초깃값에서 시작하게 합니다, en: It makes every run start from the same weight}
  why:
    ko: 가중치의 초깃값은 난수입니다. 시드를 고정하면 다시 실행해도 같은 난수가 나오므로 결과를 재현할 수 있습니다.
    en: The starting weight is random. A fixed seed gives the same random numbers on each run, so the result can be repeated.

- id: method-that-sets-optimizer
  section: fit
  ask:
    ko: 케라스에서 옵티마이저와 손실 함수를 정하는 메서드는 무엇인가요?
    en: Which Keras method sets the optimizer and the loss function?
  choices:
    - text: {ko: "`add`", en: "`add`"}
      why:
        ko: "`add`는 모델에 층을 쌓습니다."
        en: "`add` puts a layer on the model."
    - text: {ko: "`fit`", en: "`fit`"}
      why:
        ko: "`fit`은 데이터와 에포크 수를 받아, 이미 정해 둔 방법으로 학습합니다."
        en: "`fit` takes the data and the number of epochs, and trains by a method already set."
    - text: {ko: "`compile`", en: "`compile`"}
    - text: {ko: "`evaluate`", en: "`evaluate`"}
      why:
        ko: "`evaluate`는 이미 정해 둔 손실 함수의 값을 계산합니다."
        en: "`evaluate` calculates the loss that has already been set."
  why:
    ko: "`add`로 층을 쌓고, `compile`로 학습 방법을 정하고, `fit`으로 학습한 뒤 `predict`로 예측합니다."
    en: Stack layers with `add`, set the method with `compile`, train with `fit`, then `predict`.

- id: order-keras-calls
  section: loop
  featured: true
  facts: [keras-order, purpose-of-the-seed]
  ask:
    ko: 케라스로 선형 회귀를 하는 코드입니다. 일반적인 실행 순서대로 배열하세요.
    en: These lines do a linear regression in Keras. Put them in their usual order.
  steps:
    - '`model = Sequential()`'
    - '`model.add(Dense(1, input_dim=1))`'
    - '`model.compile(optimizer="sgd", loss="mse")`'
    - '`model.fit(x, y, epochs=500)`'
    - '`model.predict(x_new)`'
  why:
    ko: 빈 모델에 층을 추가하고, `compile`로 학습 방법을 정하고, `fit`으로 학습한 뒤 `predict`로 예측합니다.
    en: Add a layer to an empty model, set the method with `compile`, train with `fit`, and then `predict`.

- id: fill-keras-learning-rate
  section: standardising
  beyond: true
  facts: [keras-order]
  ask:
    ko: 학습률을 0.02로 정하고, 데이터 전체를 5번 반복해서 학습하도록 두 인수의 이름을 쓰세요.
    en: Fill in the names of the two arguments, to train at a rate of 0.02 and go through all the data 5 times.
  setup: |
    from tensorflow import keras
    from tensorflow.keras.optimizers import SGD
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1)])
  code: |
    sgd = SGD(____=0.02)
    model.compile(optimizer=sgd, loss="mse")
    model.fit(x, y, ____=5)
  blanks:
    - words: [learning_rate]
      slips:
        - text: lr
          why:
            ko: '`lr`은 예전 이름이며, 지금의 케라스에서는 오류가 발생합니다.'
            en: '`lr` is the old name, which Keras now refuses.'
    - words: [epochs]
      slips:
        - text: epoch
          why: {ko: 인수의 이름은 복수형입니다., en: The argument's name is plural.}
  why:
    ko: '`optimizer="sgd"`처럼 이름만 적으면 학습률은 0.01입니다. 다른 값을 쓰려면 옵티마이저를 직접 만들면서 `learning_rate`를 지정합니다. 반복 횟수는 `epochs`입니다.'
    en: The name alone, `optimizer="sgd"`, means a rate of 0.01. For another, make the optimizer yourself and give it `learning_rate`. The number of passes is `epochs`.

- id: keras-name-of-the-update-line
  section: loop
  featured: true
  facts: [keras-order, deep-learning-name-of-descent, fill-course-slope-update]
  ask:
    ko: 직접 작성한 학습 루프의 `a = a - lr * a_diff`가 하던 일을 케라스에서는 어느 것이 맡나요?
    en: In Keras, what does the work of the hand-written loop's `a = a - lr * a_diff`?
  choices:
    - text: '`Dense(1, input_dim=1)`'
      why: {ko: 층은 예측값을 계산합니다. `y_pred`를 구하는 줄에 해당합니다., en: The layer calculates the predictions. It is the line that sets `y_pred`.}
    - text: '`loss="mean_squared_error"`'
      why: {ko: 손실 함수는 얼마나 틀렸는지 잴 뿐 값을 고치지는 않습니다., en: 'The loss function measures how wrong the line is, but changes nothing.'}
    - text: '`activation="linear"`'
      why: {ko: 층이 계산한 값을 그대로 출력하라는 설정입니다., en: That only passes the layer's value on unchanged.}
    - text: '`optimizer="sgd"`'
  why:
    ko: 편미분값을 받아 가중치와 편향을 고치는 것은 옵티마이저입니다. 편미분값은 자동 미분이 구해 줍니다.
    en: The optimizer takes the derivatives, and changes the weight and the bias. The derivatives come from automatic differentiation.

- id: keras-answer-is-exact
  section: one-input
  ask:
    ko: 케라스의 `fit`이 오류 없이 끝났다면, 가중치와 편향은 최소 제곱법으로 구한 기울기와 y절편과 항상 똑같습니다.
    en: Whenever Keras's `fit` ends without an error, the weight and the bias are exactly the slope and the intercept of least squares.
  holds: false
  why:
    ko: '`fit`은 경사 하강법을 정해진 에포크만큼 반복하고 멈춥니다. 에포크가 모자라면 답에 도착하기 전의 값이 나옵니다.'
    en: '`fit` repeats gradient descent for the epochs that it is given, and then stops. With too few, it stops before it arrives.'

- id: convert-keras-bias-back
  section: convert
  beyond: true
  ask:
    ko: 평균이 10, 표준 편차가 4인 입력을 표준화해서 학습했더니 가중치가 12, 편향이 70이었습니다. 원래 단위로 되돌린 편향은 얼마인가요?
    en: An input with mean 10 and standard deviation 4 was standardised. Training on it gave the weight 12 and the bias 70. What is the bias in the original units?
  compute: 70 - 12 / 4 * 10
  slips:
    - compute: 70 - 12 * 10
      why: {ko: 가중치를 먼저 표준 편차로 나누어 원래 단위로 되돌리세요., en: First convert the weight back by dividing it by the standard deviation.}
    - compute: 12 / 4
      why: {ko: 그것은 원래 단위의 가중치입니다., en: That is the weight in the original units.}
  why:
    ko: 가중치는 $12 / 4 = 3$입니다. 70은 입력이 평균일 때의 예측값이므로, 입력이 0일 때의 예측값은 $70 - 3 \times 10 = 40$입니다.
    en: The weight is $12 / 4 = 3$. The 70 is the prediction at the mean input, so the prediction at 0 is $70 - 3 \times 10 = 40$.

- id: new-case-uses-training-mean
  section: new-case
  beyond: true
  ask:
    ko: 표준화한 입력으로 학습한 모델에 새 입력을 넣을 때에는, 학습에 쓴 데이터의 평균과 표준 편차로 표준화해야 합니다.
    en: For a model that was trained on standardised inputs, a new input must be standardised with the training data's mean and standard deviation.
  holds: true
  why:
    ko: 모델은 그 평균과 표준 편차로 바꾼 값을 보고 배웠습니다. 다른 값으로 바꾸면 같은 입력이 다른 수가 되어 예측이 틀립니다.
    en: The model learnt from values converted with those two numbers. Any others would turn the same input into another number, and spoil the prediction.

- id: meaning-of-verbose
  section: log
  beyond: true
  ask:
    ko: 다음 코드에서 `verbose=0`을 지우면 무엇이 달라지나요?
    en: What changes if you delete `verbose=0`?
  setup: |
    from tensorflow import keras
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1)])
    model.compile("sgd", "mse")
  code: model.fit(x, y, epochs=5, verbose=0)
  choices:
    - text: {ko: 손실이 0이 되어도 학습을 계속합니다, en: Training goes on even when the loss is 0}
      why: {ko: 학습은 어느 쪽이든 `epochs`만큼 진행됩니다., en: 'Either way, training lasts for `epochs` passes.'}
    - text: {ko: 가중치가 0이 아닌 값에서 시작합니다, en: The weight no longer starts at 0}
      why: {ko: '`verbose`는 가중치에 영향을 주지 않습니다.', en: '`verbose` has no effect on the weights.'}
    - text: {ko: 진행 상황이 출력됩니다, en: Its progress is printed}
  why:
    ko: '`verbose`는 출력의 양만 정합니다. 0이면 아무것도 출력하지 않고, 생략하면 에포크마다 진행 막대와 손실을 출력합니다.'
    en: '`verbose` only sets how much is printed. At 0 it is nothing. Left out, each epoch prints a progress bar and the loss.'

- id: calling-fit-twice
  section: log
  ask:
    ko: 학습을 마친 케라스 모델에서 `fit`을 다시 호출하면 가중치를 초기화하고 처음부터 학습합니다.
    en: Calling `fit` again on a trained Keras model resets its weights and trains from the start.
  holds: false
  why:
    ko: '`fit`은 현재의 가중치에서 이어서 학습합니다. 처음부터 학습하려면 모델을 다시 만듭니다.'
    en: '`fit` carries on from the current weights. To start afresh, build the model again.'

- id: shape-of-keras-prediction
  section: predict
  ask:
    ko: '`Dense(1)` 층 하나로 된 모델에 모양이 `(5, 2)`인 배열을 입력했습니다. `predict`가 반환하는 배열의 모양은 무엇인가요?'
    en: A model with the one layer `Dense(1)` is given an array of shape `(5, 2)`. What is the shape of the array that `predict` returns?
  choices:
    - text: '`(5,)`'
      why:
        ko: 출력이 하나여도 2차원 배열을 반환합니다.
        en: The result is two-dimensional even with one output.
    - text: '`(5, 2)`'
      why:
        ko: 열의 수는 특성의 개수가 아니라 출력의 개수입니다.
        en: Its columns count the outputs, not the features.
    - text: '`(1, 1)`'
      why: {ko: 입력의 행마다 예측값이 하나씩 나옵니다., en: Each row of the input gets its own prediction.}
    - text: '`(5, 1)`'
  why:
    ko: 입력이 5행이므로 결과도 5행이고, 출력이 하나이므로 열은 하나입니다.
    en: The input has 5 rows, so the result has 5. It has one column, for the one output.

- id: model-for-two-inputs
  section: two-inputs
  ask:
    ko: 학생 네 명의 공부 시간과 과외 시간으로 성적을 예측하는 케라스 모델의 층은 어느 것인가요?
    en: Which Keras layer predicts the score from the study hours and tutoring hours of four students?
  choices:
    - text: '`Dense(1, input_dim=2)`'
    - text: '`Dense(1, input_dim=4)`'
      why:
        ko: "`input_dim`에는 학생 수가 아니라 특성의 개수를 적습니다."
        en: "`input_dim` counts the features, not the students."
    - text: '`Dense(2, input_dim=1)`'
      why:
        ko: 입력 하나로 값 두 개를 예측하는 층입니다.
        en: That layer predicts two values from one input.
  why:
    ko: "`Dense`의 첫 인수는 출력의 개수이고, `input_dim`은 특성의 개수입니다. `input_dim` 대신 앞에 `Input(shape=(2,))`를 두어도 같습니다."
    en: "`Dense` takes the number of outputs first, and `input_dim` is the number of features. Putting `Input(shape=(2,))` before the layer does the same."

- id: output-of-rows-and-features
  section: two-inputs
  ask:
    ko: '`x`는 케라스 모델에 입력할 데이터이며, 한 행이 학생 한 명입니다. 다음 코드의 출력을 쓰세요.'
    en: '`x` is the input for a Keras model, with a row for each student. What does this print?'
  code: |
    x = np.array([[2, 0], [4, 4], [6, 2]])
    new = np.array([[7, 4]])
    print(x.shape, new.shape)
  output: true
  slips:
    - text: (3, 2) (2,)
      why: {ko: 대괄호가 두 겹이면 행이 하나여도 2차원 배열입니다., en: 'With two pairs of brackets, even one row is two-dimensional.'}
  why:
    ko: 모양은 학생 수, 특성의 개수 순서입니다. 새 학생이 한 명이어도 모양은 `(1, 2)`입니다.
    en: A shape gives the number of students, then of features. Even one new student has the shape `(1, 2)`.

- id: count-batch-updates
  section: batches
  beyond: true
  ask:
    ko: 100행의 데이터를 케라스에서 `batch_size=20`, `epochs=3`으로 학습하면 업데이트는 모두 몇 번인가요?
    en: Keras trains on 100 rows with `batch_size=20` and `epochs=3`. How many updates does it make in all?
  compute: 100 / 20 * 3
  slips:
    - compute: 100 / 20
      why: {ko: 한 에포크의 업데이트 횟수입니다. 에포크 수를 곱하세요., en: That is one epoch. Multiply by the number of epochs.}
    - compute: 100 * 3
      why: {ko: 행마다가 아니라 배치마다 한 번 업데이트합니다., en: "There is one update for each batch, not for each row."}
  why:
    ko: 한 에포크에 배치가 5개이므로 $5 \times 3 = 15$번입니다.
    en: An epoch has 5 batches, so there are $5 \times 3 = 15$ updates.

- id: sgd-and-rows-per-update
  section: batches
  beyond: true
  ask:
    ko: 케라스에서 `optimizer="sgd"`를 쓰면 언제나 한 행마다 한 번씩 업데이트합니다.
    en: With `optimizer="sgd"`, Keras always makes one update for each row.
  holds: false
  why:
    ko: 몇 행씩 쓸지는 `batch_size`가 정하며 기본값은 32입니다. 데이터가 네 행이면 전체가 한 배치입니다.
    en: "`batch_size` decides that, and its default is 32. Four rows all go in one batch."
