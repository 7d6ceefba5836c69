- id: slope-through-two-points
  section: linear
  ask:
    ko: 두 점 $(1, 4)$와 $(5, 14)$를 지나는 직선의 기울기는 얼마인가요?
    en: What is the slope of the line through $(1, 4)$ and $(5, 14)$?
  compute: (14 - 4) / (5 - 1)
  slips:
    - compute: (5 - 1) / (14 - 4)
      why: {ko: 분자와 분모가 바뀌었습니다., en: The numerator and the denominator are swapped.}
    - compute: 14 - 4
      why: {ko: y의 증가량을 x의 증가량으로 나누어야 합니다., en: Divide the change in height by the distance across.}
  why:
    ko: y의 증가량을 x의 증가량으로 나누면 $(14 - 4) / (5 - 1) = 2.5$입니다.
    en: The change in height over the distance across is $(14 - 4) / (5 - 1) = 2.5$.

- id: minimum-of-quadratic
  section: quadratic
  ask:
    ko: 이차함수 $y = (x - 4)^2 + 7$은 $x = 4$에서 최소입니다.
    en: The quadratic function $y = (x - 4)^2 + 7$ is smallest at $x = 4$.
  holds: true
  why:
    ko: 제곱은 음수가 될 수 없고 $x = 4$에서만 0입니다. 꼭짓점은 $(4, 7)$입니다.
    en: The square cannot be negative, and is zero only at $x = 4$. The vertex is $(4, 7)$.

- id: sum-of-squares-and-square-of-sum
  section: sigma
  featured: true
  ask:
    ko: $\sum x_i^2$과 $(\sum x_i)^2$은 언제나 같습니다.
    en: $\sum x_i^2$ and $(\sum x_i)^2$ are always equal.
  holds: false
  why:
    ko: 값이 1과 2라면 제곱의 합은 $1^2 + 2^2 = 5$이고, 합의 제곱은 $(1 + 2)^2 = 9$입니다.
    en: For the values 1 and 2, the first is $1^2 + 2^2 = 5$ and the second is $(1 + 2)^2 = 9$.

- id: move-given-derivative
  section: derivative
  featured: true
  ask:
    ko: 어떤 점에서 함수의 미분값이 $-3$입니다. 함숫값을 줄이려면 어떻게 해야 하나요?
    en: A function's derivative at some point is $-3$. How do you make the function smaller?
  choices:
    - text: {ko: 입력을 조금 줄입니다, en: Decrease the input a little}
      why:
        ko: 접선의 기울기가 음수이므로 입력을 줄이면 함숫값이 커집니다.
        en: The tangent falls to the right, so going left is uphill.
    - text: {ko: 입력을 지금보다 조금 늘립니다, en: Increase the input by a small amount}
    - text: {ko: 이미 최솟값입니다, en: It is already at its minimum}
      why:
        ko: 매끄러운 함수가 극소인 점에서는 미분값이 0입니다.
        en: At the bottom of a smooth curve, the derivative is 0.
  why:
    ko: 미분값의 부호와 반대 방향으로 조금 이동하면 함숫값이 감소합니다. 음수이면 입력을 늘립니다.
    en: Downhill is against the derivative's sign. When it is negative, increase the input.

- id: partial-of-polynomial
  section: partial
  ask:
    ko: $a^2 + 3ab + b^2$을 $a$에 대해 편미분하면 무엇인가요?
    en: What is the partial derivative of $a^2 + 3ab + b^2$ with respect to $a$?
  choices:
    - text: $2a + 3b$
    - text: $2a$
      why:
        ko: $b$는 0이 아니라 상수로 봅니다. $3ab$에서 $3b$가 남습니다.
        en: Treat $b$ as a constant, not as zero. The term $3ab$ leaves $3b$.
    - text: $2a + 3b + b^2$
      why:
        ko: $b^2$에는 $a$가 없으므로 미분하면 0입니다.
        en: There is no $a$ in $b^2$, so its derivative is zero.
  why:
    ko: $b$를 상수로 두면 세 항은 차례로 $2a$, $3b$, 0이 됩니다.
    en: With $b$ held fixed, the three terms give $2a$, $3b$ and zero.

- id: chain-rule-at-a-point
  section: chain-rule
  featured: true
  ask:
    ko: $(10 - 3a)^2$을 $a$에 대해 미분하고 $a = 2$를 대입하면 얼마인가요?
    en: What is the derivative of $(10 - 3a)^2$ with respect to $a$, at $a = 2$?
  compute: 2 * (10 - 3 * 2) * -3
  slips:
    - compute: 2 * (10 - 3 * 2)
      why: {ko: 안쪽 함수의 미분도 곱해야 합니다., en: Multiply by the inner derivative too.}
    - compute: 2 * (10 - 3 * 2) * 3
      why: {ko: 안쪽 함수의 미분은 음수입니다., en: The inner derivative is negative.}
  why:
    ko: 안쪽의 값은 4이고 안쪽의 미분은 $-3$이므로 $2 \times 4 \times (-3) = -24$입니다.
    en: The inside is 4 and its derivative is $-3$, so $2 \times 4 \times (-3) = -24$.

- id: name-rule-for-composite-functions
  section: chain-rule
  featured: true
  ask:
    ko: 합성함수를 미분할 때 바깥 함수의 미분과 안쪽 함수의 미분을 곱하는 규칙을 무엇이라고 하나요?
    en: Which rule differentiates a function of a function by multiplying the outer derivative by the inner one?
  term: chain rule
  accept: [연쇄 규칙, 연쇄율, 합성함수 미분법, 합성함수의 미분법]
  why:
    ko: 연쇄 법칙(체인 룰)입니다. 오차의 제곱을 미분할 때 사용합니다.
    en: It is the chain rule, which we use to differentiate a squared error.

- id: sigmoid-and-exam-scores
  section: neuron
  facts: [fill-neuron-sum]
  ask:
    ko: 시그모이드를 활성화 함수로 쓰는 뉴런 하나가 100점 만점의 성적을 그대로 출력할 수 없는 이유는 무엇인가요?
    en: Why can one neuron with a sigmoid activation not output exam scores out of 100 directly?
  choices:
    - text: {ko: 편향을 더할 수 없어서, en: It cannot have a bias}
      why:
        ko: 편향은 활성화 함수를 적용하기 전에 더합니다.
        en: The bias is added before the activation is applied.
    - text: {ko: 큰 입력을 받을 수 없어서, en: It cannot take large inputs}
      why:
        ko: 시그모이드는 모든 실수에서 정의됩니다.
        en: The sigmoid accepts any number.
    - text: {ko: 출력이 언제나 0과 1 사이여서, en: Its output is always between 0 and 1}
  why:
    ko: 시그모이드는 모든 실수를 0과 1 사이의 값으로 변환합니다. 성적을 예측하려면 $wx + b$를 그대로 출력해야 합니다.
    en: The sigmoid squeezes every number between 0 and 1. For a score, output $wx + b$ unchanged.

- id: fill-neuron-sum
  section: neuron
  ask:
    ko: 입력이 `x`, 가중치가 `w`, 편향이 `b`이고 활성화 함수가 시그모이드인 뉴런입니다. `np.exp`는 괄호 안의 수를 지수로 하는 $e$의 거듭제곱을 구합니다. 빈칸을 채우세요.
    en: This neuron has the input `x`, the weight `w`, the bias `b` and a sigmoid activation. `np.exp` raises $e$ to the power in its brackets. Fill in the blanks.
  setup: |
    w, b = rng.uniform(0.2, 1, 2)
    x = x[0]
  code: |
    z = ____
    output = 1 / (1 + np.exp(____))
  blanks:
    - expression: w * x + b
    - expression: -z
      also: [-(w * x + b)]
      slips:
        - expression: z
          why: {ko: 그러면 입력이 커질수록 출력이 작아집니다., en: Then the output would fall as the input rises.}
  why:
    ko: 뉴런은 $z = wx + b$를 구한 뒤 시그모이드를 적용하여 $1 / (1 + e^{-z})$의 값을 출력합니다.
    en: A neuron finds $z = wx + b$ and then applies the sigmoid, $1 / (1 + e^{-z})$.
