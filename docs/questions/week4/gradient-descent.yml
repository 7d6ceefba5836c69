- id: largest-move-from-graph
  section: tangents
  featured: true
  ask:
    ko: 그림의 네 점에서 같은 학습률로 경사 하강법의 업데이트를 한 번씩 합니다. $a$가 가장 많이 증가하는 점은 어느 것인가요?
    en: From each marked point, gradient descent makes one update at the same learning rate. From which does $a$ increase the most?
  figure: questions_plots.points_on_loss
  alt:
    ko: 손실의 포물선은 a = 4에서 가장 낮습니다. P, Q, R, S는 차례로 a = 1, 3, 4, 8인 곡선 위의 점입니다.
    en: The loss is a parabola, lowest at a = 4. P, Q, R and S lie on it at a = 1, 3, 4 and 8.
  choices:
    - text: P
    - text: Q
      why:
        ko: $a$가 증가하지만 접선이 완만하여 이동 폭이 작습니다.
        en: Here $a$ increases, but the tangent is gentle, so the step is short.
    - text: R
      why: {ko: 미분값이 0이므로 움직이지 않습니다., en: 'The derivative is 0, so nothing moves.'}
    - text: S
      why:
        ko: 이동 폭은 가장 크지만 미분값이 양수이므로 $a$가 감소합니다.
        en: The step is the longest, but the derivative is positive, so $a$ decreases.
  why:
    ko: 미분값이 음수이면 $a$가 증가하고, 접선이 가파를수록 많이 이동합니다.
    en: A negative derivative raises $a$, and the steeper the tangent, the longer the step.

- id: point-that-descent-seeks
  section: descent
  featured: true
  facts: [level-loss-and-zero-gradient]
  ask:
    ko: 경사 하강법은 어떤 지점을 찾나요?
    en: What point does gradient descent seek?
  choices:
    - text: {ko: 손실이 0인 지점, en: Where the loss is 0}
      why:
        ko: 최적의 직선에도 오차는 남을 수 있습니다. 네 학생의 데이터에서 직선의 MSE는 8.3이 최소입니다.
        en: Even the best line can leave errors. On the four students, no line has an MSE below 8.3.
    - text: {ko: 예측선의 기울기가 0인 지점, en: Where the line's slope is 0}
      why:
        ko: 0이 되는 것은 손실의 그래프에 그은 접선의 기울기입니다.
        en: The slope that becomes 0 is that of the tangent to the loss.
    - text: {ko: 손실의 미분값이 0인 지점, en: Where the derivative of the loss is 0}
  why:
    ko: 손실이 최소인 지점에서는 미분값이 0이므로 업데이트해도 값이 변하지 않습니다.
    en: At the bottom of the loss the tangent is level, so the derivative is 0 and an update changes nothing.

- id: one-update-of-a
  section: descent
  featured: true
  ask:
    ko: $a = 5$에서 $a$에 대한 손실의 미분값이 −20입니다. 학습률 0.1로 경사 하강법의 업데이트를 한 번 하면 $a$는 얼마가 되나요?
    en: At $a = 5$, the derivative of the loss with respect to $a$ is −20. What is $a$ after one update of gradient descent at a learning rate of 0.1?
  compute: 5 - 0.1 * -20
  slips:
    - compute: 5 + 0.1 * -20
      why: {ko: 손실이 커지는 방향입니다. 음수를 빼면 값이 커집니다., en: That is uphill. Subtracting a negative number makes the value larger.}
    - compute: 5 + 20
      why: {ko: 미분값에 학습률을 곱해야 합니다., en: Multiply the derivative by the learning rate first.}
  why:
    ko: 학습률과 미분값의 곱을 빼므로 $5 - 0.1 \times (-20) = 7$입니다.
    en: Subtract the rate times the derivative, which gives $5 - 0.1 \times (-20) = 7$.

- id: name-the-iterative-method
  section: descent
  ask:
    ko: 손실을 미분하고, 미분값의 부호와 반대 방향으로 조금씩 이동하기를 반복하여 손실이 최소인 지점을 찾는 방법은 무엇인가요?
    en: Which method looks for the least loss by repeatedly differentiating it and moving a little against the sign of the derivative?
  term: gradient descent
  accept:
    - 경사 하강
    - 경사 강하법
    - 경사 하강 알고리즘
    - 최급 강하법
    - gradient descent method
    - gradient descent algorithm
    - steepest descent
    - GD
  slips:
    - text: gradient decent
      why:
        ko: 철자는 decent가 아니라 descent(하강)입니다.
        en: The spelling is descent, going down, and not decent.
  why:
    ko: 경사 하강법(gradient descent)입니다. 현재 값에서 학습률과 미분값의 곱을 빼는 업데이트를 반복합니다.
    en: It is gradient descent. Each update subtracts the learning rate times the derivative.

- id: order-steps-of-descent
  section: descent
  facts: [point-that-descent-seeks, explain-the-minus-in-update]
  ask:
    ko: 경사 하강법의 과정을 처음부터 순서대로 배열하세요.
    en: Put the steps of gradient descent in order, from the start.
  steps:
    - {ko: 출발할 위치를 임의로 정합니다., en: Pick any place to start.}
    - {ko: 출발한 위치에서 미분값을 구합니다., en: Find the derivative at the start.}
    - {ko: 그 부호와 반대 방향으로 조금 이동합니다., en: Move a little against its sign.}
    - {ko: 옮긴 위치에서 미분값을 다시 구합니다., en: Find the derivative at the new place.}
    - {ko: 새 미분값이 0에 가깝지 않으면 이동과 미분을 반복합니다., en: 'If the new derivative is not close to 0, move and differentiate again.'}
  why:
    ko: 미분값이 있어야 방향을 정할 수 있고, 이동하면 경사가 달라지므로 미분값을 다시 구합니다. 그 값이 0에 가까우면 멈춥니다.
    en: The derivative gives the direction. After a move the ground has a new slope, so we differentiate again, and stop when the result is close to 0.

- id: step-length-at-fixed-rate
  section: descent
  ask:
    ko: 학습률이 일정해도, 경사 하강법이 포물선의 꼭짓점에 가까워질수록 한 번의 이동 폭은 작아집니다.
    en: Even at a constant learning rate, the steps of gradient descent get shorter as it nears the vertex of a parabola.
  holds: true
  why:
    ko: 이동 폭은 학습률에 미분값의 절댓값을 곱한 값이고, 꼭짓점에 가까울수록 미분값이 0에 가깝습니다.
    en: A step is the learning rate times the derivative, and the derivative nears 0 towards the vertex.

- id: explain-the-minus-in-update
  section: descent
  ask:
    ko: 손실이 $L$, 학습률이 $\eta$일 때, 업데이트 규칙 $a \leftarrow a - \eta \, \frac{dL}{da}$에서 미분값을 더하지 않고 빼는 이유를, 미분값이 양수일 때와 음수일 때로 나누어 설명하세요.
    en: The loss is $L$ and the learning rate $\eta$. In the update $a \leftarrow a - \eta \, \frac{dL}{da}$, why is the derivative subtracted and not added? Consider a positive and a negative derivative.
  points:
    - ko: 미분값이 양수이면 $a$를 줄여야 손실이 감소하며, 양수를 빼면 $a$가 줄어듭니다.
      en: With a positive derivative the loss falls as $a$ falls, and subtracting lowers $a$.
    - ko: 미분값이 음수이면 $a$를 늘려야 손실이 감소하며, 음수를 빼면 $a$가 늘어납니다.
      en: With a negative derivative the loss falls as $a$ rises, and subtracting raises $a$.
  why:
    ko: 미분값의 부호는 손실이 증가하는 방향을 가리킵니다. 양수이면 $a$를 줄이고 음수이면 늘려야 하는데, 미분값을 빼면 두 경우 모두 그 방향으로 이동합니다.
    en: The sign of the derivative points uphill. We must lower $a$ when it is positive and raise $a$ when it is negative, and subtracting does both.

- id: output-of-two-updates
  section: descent
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    a = 11
    lr = 0.25
    for i in range(2):
        a_diff = 2 * (a - 3)
        a = a - lr * a_diff
    print(a)
  output: true
  slips:
    - text: '7.0'
      why:
        ko: 한 번 업데이트한 값입니다. 반복문은 두 번 실행됩니다.
        en: That is after one update. The loop runs twice.
    - text: '3.0'
      why: {ko: 둘째 업데이트에서는 미분값을 새로 계산합니다., en: The second update uses a new derivative.}
  why:
    ko: 미분값이 16일 때 `a`는 7.0이 되고, 이어서 미분값이 8.0이므로 5.0이 됩니다.
    en: A derivative of 16 takes `a` to 7.0. The next is 8.0, which takes it to 5.0.

- id: fill-update-on-quadratic
  section: descent
  facts: [fill-descent-on-quadratic, output-of-two-updates, explain-the-minus-in-update, order-training-loop, order-update-then-loss]
  ask:
    ko: 손실 $L = (a - c)^2$을 경사 하강법으로 줄입니다. `c`는 상수, `lr`은 학습률입니다. 미분값과 업데이트의 빈칸을 채우세요.
    en: Gradient descent is to lower the loss $L = (a - c)^2$, where `c` is a constant and `lr` the learning rate. Fill in the derivative and the update.
  setup: |
    a, c = rng.uniform(1, 9, 2)
    lr = rng.uniform(0.05, 0.2)
  code: |
    for i in range(20):
        a_diff = ____
        a = ____
  blanks:
    - expression: 2 * (a - c)
      also: [2 * a - 2 * c]
      slips:
        - expression: (a - c) ** 2
          why: {ko: 그 식은 손실입니다. 미분해야 합니다., en: That is the loss itself. Differentiate it.}
        - expression: a - c
          why: {ko: 제곱을 미분하면 계수 2가 붙습니다., en: Differentiating a square brings down a 2.}
    - expression: a - lr * a_diff
      also: [a - a_diff * lr]
      slips:
        - expression: a + lr * a_diff
          why: {ko: 더하면 손실이 커지는 방향으로 이동합니다., en: Adding goes uphill.}
        - expression: a - a_diff
          why: {ko: 미분값에 학습률을 곱해야 합니다., en: Multiply the derivative by the learning rate.}
  why:
    ko: 미분값은 $2(a - c)$이고, 현재 값에서 학습률과 미분값의 곱을 뺍니다.
    en: The derivative is $2(a - c)$, and the update subtracts the learning rate times it.

- id: origin-of-minus-sign
  section: partials
  facts: [gradient-code]
  ask:
    ko: 직선 $\hat{y} = ax + b$의 MSE를 $L$이라고 할 때, 편미분 $\frac{\partial L}{\partial a} = \frac{2}{n} \sum \bigl(-x\,(y - \hat{y})\bigr)$에서 $x$ 앞의 음의 부호는 어디에서 나오나요?
    en: $L$ is the MSE of the line $\hat{y} = ax + b$. In the partial derivative $\frac{\partial L}{\partial a} = \frac{2}{n} \sum \bigl(-x\,(y - \hat{y})\bigr)$, where does the minus sign before $x$ come from?
  choices:
    - text: {ko: 손실을 줄이려고 붙입니다, en: It is added so that we move downhill}
      why:
        ko: 그 부호는 업데이트 규칙에 따로 있습니다. 편미분 자체는 이동과 관계없이 정해집니다.
        en: That is a separate minus, in the update. A derivative is the same however we move.
    - text: {ko: 바깥 함수인 제곱을 미분할 때 나옵니다, en: From differentiating the outer square}
      why: {ko: 제곱에서 나오는 것은 계수 2입니다., en: The square gives the factor 2.}
    - text: {ko: 안쪽 함수인 오차를 미분할 때 나옵니다, en: From differentiating the error inside}
    - text:
        ko: 오차의 합이 항상 음수이므로 붙입니다
        en: The errors' sum is negative
      why:
        ko: 오차의 합은 직선에 따라 양수일 수도 있습니다.
        en: That sum can have either sign, depending on the line.
  why:
    ko: 연쇄 법칙에 따라 오차 $y - (ax + b)$를 $a$에 대해 편미분한 $-x$가 곱해집니다.
    en: By the chain rule we multiply by the derivative of the error $y - (ax + b)$, which is $-x$.

- id: name-vector-of-partials
  section: partials
  ask:
    ko: 손실의 편미분값을 모두 묶은 것(벡터)으로, 손실이 가장 가파르게 증가하는 방향을 가리킵니다. 이것을 무엇이라고 하나요?
    en: What is the name for the loss's partial derivatives taken together, as a vector, which points the way in which the loss rises most steeply?
  term: gradient
  accept: [기울기, 경사, 경사도, 구배, 그라디언트, 그래디언트 벡터, gradient vector]
  slips:
    - text: 경사 상승
      why: &ascent
        ko: 그것은 이 벡터의 방향으로 이동하는 방법입니다. 벡터 자체의 이름을 쓰세요.
        en: That is a way of moving along this vector. Name the vector itself.
    - text: gradient ascent
      why: *ascent
  why:
    ko: 그래디언트입니다. 기울기라고도 번역하지만 직선의 기울기와는 다릅니다. 경사 하강법은 그 반대 방향으로 이동합니다.
    en: It is the gradient, which is not the line's slope. Descent moves in the opposite direction.

- id: direction-of-gradient
  section: partials
  facts: [explain-the-minus-in-update, name-vector-of-partials]
  ask:
    ko: 손실의 그래디언트는 손실이 가장 빠르게 줄어드는 방향을 가리킵니다.
    en: The gradient of the loss points the way in which the loss falls fastest.
  holds: false
  why:
    ko: 그래디언트는 손실이 가장 가파르게 커지는 오르막을 가리킵니다. 그래서 업데이트할 때 더하지 않고 뺍니다.
    en: It points uphill, the way in which the loss rises most steeply. That is why an update subtracts it.

- id: residuals-between-updates
  section: partials
  facts: [loop-steps]
  ask:
    ko: 경사 하강법으로 한 번 업데이트할 때는 $a$를 먼저 바꾸고, 바뀐 $a$로 오차를 다시 계산하여 $b$에 대한 편미분을 구합니다.
    en: In one update of gradient descent, we change $a$ first, and then recalculate the errors with the new $a$ to find the derivative for $b$.
  holds: false
  why:
    ko: 같은 오차로 두 편미분을 모두 구한 다음 $a$와 $b$를 동시에 업데이트합니다.
    en: Both derivatives come from the same errors, and then $a$ and $b$ are updated together.

- id: slope-partial-on-two-points
  section: by-hand
  ask:
    ko: 데이터는 두 점 $(1, 3)$과 $(2, 5)$이고 직선은 $\hat{y} = ax + b$입니다. $a = 0$, $b = 0$에서 $a$에 대한 MSE의 편미분값은 얼마인가요?
    en: The data is the two points $(1, 3)$ and $(2, 5)$, and the line is $\hat{y} = ax + b$. At $a = 0$ and $b = 0$, what is the partial derivative of the MSE with respect to $a$?
  compute: gradient(Model([0], 0), [1, 2], [3, 5]).weights[0]
  slips:
    - compute: gradient(Model([0], 0), [1, 2], [3, 5]).bias
      why: {ko: $b$에 대한 편미분값입니다. 오차마다 $x$를 곱하세요., en: That is the derivative for $b$. Multiply each error by $x$.}
    - compute: 2 / 2 * (1 * 3 + 2 * 5)
      why: {ko: 합 안의 음의 부호가 빠졌습니다., en: The minus sign inside the sum is missing.}
    - compute: -2 * (1 * 3 + 2 * 5)
      why: {ko: 데이터의 개수로 나누어야 합니다., en: Divide by the number of points.}
  why:
    ko: 오차는 3과 5이므로 $\frac{2}{2}(-1 \times 3 - 2 \times 5) = -13$입니다.
    en: The errors are 3 and 5, so it is $\frac{2}{2}(-1 \times 3 - 2 \times 5) = -13$.

- id: intercept-after-one-update
  section: by-hand
  ask:
    ko: 직선 $\hat{y} = ax + b$에서 현재 $b = 10$이고, 네 점의 오차 $y - \hat{y}$은 3, −1, 4, 2입니다. 손실이 MSE일 때 학습률 0.1로 한 번 업데이트하면 $b$는 얼마가 되나요?
    en: A line $\hat{y} = ax + b$ has $b = 10$, and its errors $y - \hat{y}$ on four points are 3, −1, 4 and 2. With the MSE as the loss, what is $b$ after one update at a learning rate of 0.1?
  compute: 10 - 0.1 * -2 * np.mean([3, -1, 4, 2])
  slips:
    - compute: 10 - 0.1 * 2 * np.mean([3, -1, 4, 2])
      why:
        ko: 편미분값은 음수이고, 음수를 빼면 값이 커집니다.
        en: The derivative is negative, and subtracting it raises the value.
    - compute: 10 + 0.1 * np.mean([3, -1, 4, 2])
      why: {ko: 제곱에서 나오는 계수 2가 빠졌습니다., en: The factor 2 from the square is missing.}
    - compute: 10 + 0.1 * 2 * np.sum([3, -1, 4, 2])
      why: {ko: 데이터의 개수로 나누어야 합니다., en: Divide by the number of points.}
  why:
    ko: 오차의 부호를 바꿔 더하면 −8이므로 편미분값은 $(2/4) \times (-8) = -4$입니다. 따라서 $10 - 0.1 \times (-4) = 10.4$입니다.
    en: With their signs changed the errors add up to −8, so the derivative is $(2/4) \times (-8) = -4$. Then $10 - 0.1 \times (-4) = 10.4$.

- id: fill-error-and-b-diff
  section: python
  facts: [loop-steps, gradient-code]
  ask:
    ko: '`x`와 `y`는 넘파이 배열입니다. `a_diff`와 `b_diff`가 MSE를 `a`와 `b`에 대해 편미분한 값이 되도록 빈칸을 채우세요.'
    en: '`x` and `y` are NumPy arrays. Fill in the blanks so that `a_diff` and `b_diff` are the partial derivatives of the MSE for `a` and `b`.'
  setup: |
    a, b = rng.uniform(2, 9, 2)
  code: |
    n = len(x)
    y_pred = a * x + b
    error = ____
    a_diff = (2 / n) * sum(-x * error)
    b_diff = ____
  blanks:
    - expression: y - y_pred
      also: [y - (a * x + b)]
      slips:
        - expression: y_pred - y
          why:
            ko: 다음 줄에 음의 부호가 있으므로 실제 값에서 예측값을 빼야 합니다.
            en: The next line has the minus sign, so subtract the prediction from the actual value.
        - expression: y - a * x + b
          why:
            ko: 괄호가 없으면 `b`를 빼지 않고 더합니다.
            en: Without brackets, `b` is added instead of subtracted.
    - expression: (2 / n) * sum(-error)
      also: [-2 * np.mean(error)]
      slips:
        - expression: (2 / n) * sum(-x * error)
          why:
            ko: '`b`에 대한 편미분에는 `x`를 곱하지 않습니다.'
            en: The derivative for `b` has no factor of `x`.
        - expression: (2 / n) * sum(error)
          why:
            ko: 음의 부호가 빠졌습니다. `b`가 커지면 오차는 줄어듭니다.
            en: The minus sign is missing. When `b` goes up, the error goes down.
  why:
    ko: '`error`는 오차 $y - \hat{y}$입니다. `b`에 대한 편미분은 `a`에 대한 식에서 `x`를 곱하는 부분만 없앤 것입니다.'
    en: '`error` is $y - \hat{y}$. The derivative for `b` is the one for `a` without its factor of `x`.'

- id: order-update-then-loss
  section: python
  facts: [gradient-code]
  ask:
    ko: '`x`와 `y`는 길이가 `n`인 넘파이 배열이고 `a`와 `lr`에는 값이 있습니다. 직선 $\hat{y} = ax$의 기울기를 한 번 업데이트하고, 업데이트한 뒤의 MSE를 출력하도록 줄을 배열하세요.'
    en: '`x` and `y` are NumPy arrays of length `n`, and `a` and `lr` are set. Order the lines to update the slope of $\hat{y} = ax$ once, and print the MSE after the update.'
  setup: |
    a, lr, n = 1.5, 0.01, len(x)
  lines:
    - error = y - a * x
    - a_diff = (2 / n) * sum(-x * error)
    - a = a - lr * a_diff
    - print((1 / n) * sum((y - a * x) ** 2))
  why:
    ko: 오차로 미분값을 구하고 업데이트합니다. 새 기울기의 MSE가 필요하므로 출력은 마지막입니다.
    en: The errors give the derivative, and that gives the update. The print comes last, as it needs the new slope.

- id: bug-in-descent-step
  section: python
  bug: true
  facts: [gradient-code, fill-descent-on-quadratic]
  ask:
    ko: 직선 $\hat{y} = ax$를 경사 하강법으로 학습하려는 코드이며, `a_diff`는 MSE의 미분값입니다. `lr`을 아무리 작게 해도 손실이 계속 커집니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should train the line $\hat{y} = ax$ by gradient descent, with `a_diff` as the derivative of the MSE. However small `lr` is, the loss keeps rising. Which line must change?
  code: |
    a = 0
    lr = 0.001
    n = len(x)
    for i in range(100):
        y_pred = a * x                      # A
        error = y - y_pred                  # B
        a_diff = (2 / n) * sum(-x * error)  # C
        a = a + lr * a_diff                 # D
  choices:
    - text: A
      why: {ko: 직선의 식 그대로이므로 맞는 줄입니다., en: That is just the formula of the line.}
    - text: B
      why: {ko: 오차는 실제 값에서 예측값을 뺀 값이므로 맞는 줄입니다., en: 'An error is actual minus predicted, so this line is right.'}
    - text: C
      why:
        ko: 이 식은 MSE의 미분값이 맞습니다. 여기서 부호를 바꾸면 학습은 되지만 `a_diff`가 미분값이 아니게 됩니다.
        en: This is the derivative of the MSE. Changing its sign would hide the fault, but `a_diff` would no longer be the derivative.
    - text: D
  why:
    ko: 미분값을 더하면 손실이 커지는 방향으로 이동합니다. D를 `a = a - lr * a_diff`로 고칩니다.
    en: Adding the derivative goes uphill. D should be `a = a - lr * a_diff`.

- id: value-a-person-chooses
  section: learning-rate
  ask:
    ko: 경사 하강법에서 계산으로 얻지 않고 사람이 정해 주는 값은 무엇인가요?
    en: In gradient descent, which of these does a person choose, instead of calculating it?
  choices:
    - text: {ko: 학습률, en: The learning rate}
    - text: {ko: 그래디언트, en: The loss's gradient}
      why:
        ko: 그래디언트는 업데이트할 때마다 데이터와 현재 직선으로 계산합니다.
        en: The gradient is calculated at each step, from the data and the current line.
    - text: {ko: 최종 기울기와 y절편, en: The final slope and intercept}
      why:
        ko: 두 값은 학습의 결과입니다.
        en: Those are the answer that descent finds.
  why:
    ko: 학습률은 사람이 정합니다. 너무 크면 발산하고 너무 작으면 수렴이 느립니다.
    en: A person chooses the learning rate. Too large a rate diverges, and too small a rate is slow.

- id: larger-rate-and-speed
  section: learning-rate
  facts: [large-rate]
  ask:
    ko: 학습률을 크게 할수록 언제나 더 빨리 답에 도착합니다.
    en: A larger learning rate always reaches the answer sooner.
  holds: false
  why:
    ko: 학습률이 상한을 넘으면 발산합니다. 네 학생의 데이터로 기울기와 y절편을 함께 학습하면 0.033에서도 발산합니다.
    en: Past a limit, descent diverges. When slope and intercept are both learnt on the four students, 0.033 already does.

- id: name-moving-away-from-solution
  section: learning-rate
  facts: [large-rate]
  ask:
    ko: 학습률이 너무 크면 업데이트할수록 값이 답에서 멀어지고 손실이 한없이 커집니다. 수렴과 반대되는 이 현상을 무엇이라고 하나요?
    en: When the learning rate is too large, each update lands further from the solution and the loss grows without limit. What is this opposite of convergence called?
  term: divergence
  accept: [diverging, divergent]
  slips:
    - text: 수렴
      why: &opposite
        ko: 수렴은 답에 가까워지는 것입니다. 그 반대를 쓰세요.
        en: Convergence is getting closer to the solution. Name its opposite.
    - text: convergence
      why: *opposite
    - text: converge
      why: *opposite
    - text: 오버슈팅
      why:
        ko: 오버슈팅은 최소점을 지나치는 것이며, 지나치면서도 수렴할 수 있습니다.
        en: Overshooting is stepping past the minimum. Descent can do that and still converge.
    - text: overshooting
      why:
        ko: 오버슈팅은 최소점을 지나치는 것이며, 지나치면서도 수렴할 수 있습니다.
        en: Overshooting is stepping past the minimum. Descent can do that and still converge.
  why:
    ko: 발산입니다. 학습률을 낮추어 다시 학습해야 합니다.
    en: It is divergence. Start again with a lower learning rate.

- id: rank-rates-from-paths
  section: learning-rate
  ask:
    ko: 같은 손실에서 학습률만 바꾸어 세 번씩 업데이트했습니다. 학습률이 작은 것부터 나열한 것은 어느 것인가요?
    en: Each panel shows three updates on the same loss, at a different learning rate. Which lists them from the smallest rate to the largest?
  figure: questions_plots.three_paths
  alt:
    ko: 모두 포물선의 같은 점에서 출발합니다. A는 좌우를 오가며 내려가고, B는 좌우를 오가며 올라가고, C는 한쪽을 따라 조금씩 내려갑니다.
    en: All start at the same point of a parabola. A crosses from side to side going down, B crosses from side to side going up, and C creeps down one side.
  choices:
    - text: A, C, B
      why:
        ko: 꼭짓점을 지나치는 A는 지나치지 않는 C보다 학습률이 큽니다.
        en: A overshoots the vertex and C does not, so A has the larger rate.
    - text: B, A, C
      why: {ko: 큰 것부터 나열했습니다., en: That runs from the largest to the smallest.}
    - text: C, B, A
      why:
        ko: 발산하는 B는 수렴하는 A보다 학습률이 큽니다.
        en: B diverges and A converges, so B has the larger rate.
    - text: C, A, B
  why:
    ko: 학습률이 작으면 한쪽에서 천천히 내려가고, 커지면 꼭짓점을 지나치며, 상한을 넘으면 발산합니다.
    en: A small rate creeps down one side, a larger one overshoots the vertex, and one past the limit diverges.

- id: explain-choice-of-rate
  section: learning-rate
  featured: true
  facts: [large-rate]
  ask:
    ko: 경사 하강법에서 학습률의 역할을 쓰고, 너무 클 때와 너무 작을 때 생기는 문제를 각각 설명하세요.
    en: Say what the learning rate does in gradient descent, and what goes wrong when it is too large and when it is too small.
  points:
    - ko: 미분값에 곱하여 한 번에 이동하는 폭을 정합니다.
      en: It multiplies the derivative, and so sets the length of a step.
    - ko: 너무 크면 최소점을 지나쳐 발산합니다.
      en: Too large a rate overshoots the minimum and diverges.
    - {ko: 너무 작으면 수렴이 느립니다., en: Too small a rate converges slowly.}
  why:
    ko: 학습률은 미분값에 곱하여 이동 폭을 정하는 수입니다. 너무 크면 최소점을 지나쳐 손실이 더 큰 곳에 도착하므로 발산하고, 너무 작으면 수렴하기까지 많은 업데이트가 필요합니다.
    en: The learning rate multiplies the derivative to set the step. If it is too large, each step overshoots to a higher loss, and descent diverges. If it is too small, converging takes very many updates.

- id: goal-of-formula-and-descent
  section: comparison
  facts: [compare-formula-and-descent]
  ask:
    ko: 같은 데이터에서 MSE에 대한 경사 하강법이 수렴하면, 최소 제곱법의 공식으로 구한 것과 같은 직선에 도달합니다.
    en: When gradient descent on the MSE converges, it reaches the same line as the least-squares formula gives for that data.
  holds: true
  why:
    ko: 두 방법 모두 MSE가 최소인 직선을 찾습니다. 공식은 한 번에 구하고, 경사 하강법은 조금씩 다가갈 뿐입니다.
    en: Both seek the line of least MSE. The formula gets there at once, and descent a little at a time.

- id: compare-formula-and-descent
  section: comparison
  facts: [value-a-person-chooses, reason-to-iterate-and-its-limit]
  ask:
    ko: 최소 제곱법과 경사 하강법을 답을 구하는 방법, 사람이 정해야 하는 값, 쓸 수 있는 모델의 세 측면에서 비교하세요.
    en: 'Compare least squares with gradient descent on three counts: how each finds its answer, what a person must choose, and which models each suits.'
  points:
    - ko: 최소 제곱법은 공식으로 한 번에 구하고, 경사 하강법은 업데이트를 반복해 다가갑니다.
      en: Least squares uses a formula once, and descent closes in by repeated updates.
    - ko: 공식에는 정할 값이 없지만, 경사 하강법에서는 학습률을 정해야 합니다.
      en: The formula leaves nothing to choose, but descent needs a learning rate.
    - ko: 경사 하강법은 입력이 많거나 공식이 없는 복잡한 모델에도 쓸 수 있습니다.
      en: Descent also suits complicated models, with many inputs or with no formula.
  why:
    ko: 최소 제곱법은 데이터를 공식에 대입해 정확한 답을 한 번에 구합니다. 경사 하강법은 사람이 정한 학습률로 업데이트를 반복해야 하지만, 손실을 미분할 수만 있으면 신경망처럼 공식이 없는 모델에도 쓸 수 있습니다.
    en: Least squares puts the data into a formula, and has the exact answer at once. Descent needs a chosen learning rate and many updates, but works for any model whose loss has derivatives, such as a neural network.

- id: standardise-one-value
  section: standardising
  beyond: true
  ask:
    ko: 입력의 평균이 50, 분산이 16입니다. 입력값 44를 표준화하면 얼마인가요?
    en: An input has mean 50 and variance 16. What is the value 44 once standardised?
  compute: (44 - 50) / np.sqrt(16)
  slips:
    - compute: (44 - 50) / 16
      why:
        ko: 분산이 아니라 그 제곱근인 표준 편차로 나눕니다.
        en: Divide by the standard deviation, which is the square root of the variance.
  why:
    ko: 표준 편차가 4이므로 $(44 - 50) / 4 = -1.5$입니다.
    en: The standard deviation is 4, so it is $(44 - 50) / 4 = -1.5$.

- id: mean-and-spread-after-standardising
  section: standardising
  beyond: true
  ask:
    ko: 입력을 표준화한 값 $z$에 대해 언제나 옳은 것은 무엇인가요?
    en: An input has been standardised to $z$. Which of these always holds?
  choices:
    - text: {ko: 모든 값이 0과 1 사이에 있습니다, en: Every value lies between 0 and 1}
      why: {ko: 평균보다 작은 입력은 음수가 됩니다., en: An input below the mean becomes negative.}
    - text: {ko: 평균이 1이고 표준 편차가 0입니다, en: Its mean is 1 and its standard deviation 0}
      why: {ko: 표준 편차가 0이면 모든 값이 같다는 뜻입니다., en: A standard deviation of 0 would make all the values equal.}
    - text: {ko: 평균이 0이고 표준 편차가 1입니다, en: Its mean is 0 and its standard deviation 1}
    - text: {ko: 표준 편차는 원래의 입력과 똑같이 유지됩니다, en: Its standard deviation is that of the original input}
      why: {ko: 평균을 빼기만 했을 때의 이야기입니다., en: That is so if we only subtract the mean.}
  why:
    ko: 평균을 빼면 평균이 0이 되고, 표준 편차로 나누면 표준 편차가 1이 됩니다.
    en: Subtracting the mean makes the mean 0, and dividing by the standard deviation makes that 1.

- id: intercept-converted-back
  section: converting-back
  beyond: true
  ask:
    ko: 평균이 10, 표준 편차가 4인 입력 $x$를 $z$로 표준화해 학습했더니 $\hat{y} = 12z + 70$이 되었습니다. 이 직선을 $\hat{y} = ax + b$로 되돌리면 $b$는 얼마인가요?
    en: An input $x$ has mean 10 and standard deviation 4. Training on its standardised form $z$ gives $\hat{y} = 12z + 70$. Converted back to $\hat{y} = ax + b$, what is $b$?
  compute: 70 - 12 / 4 * 10
  slips:
    - compute: 70 - 12 * 10
      why: {ko: 기울기를 먼저 표준 편차로 나누어야 합니다., en: Divide the slope by the standard deviation first.}
    - compute: 12 / 4
      why: {ko: 그 값은 기울기입니다. 이것으로 y절편을 구하세요., en: That is the slope. Use it to find the intercept.}
  why:
    ko: 기울기는 $12 / 4 = 3$입니다. 70은 입력이 평균일 때의 예측값이므로 y절편은 $70 - 3 \times 10 = 40$입니다.
    en: The slope is $12 / 4 = 3$. Since 70 is the prediction at the mean input, the intercept is $70 - 3 \times 10 = 40$.

- id: local-minima-of-mse
  section: local-minima
  ask:
    ko: 선형 회귀의 MSE에서는 지역 최솟값이 언제나 전역 최솟값입니다.
    en: For the MSE of a linear regression, a local minimum is always the lowest value of all.
  holds: true
  why:
    ko: MSE는 볼록 함수이므로 경사 하강법이 얕은 골짜기에 갇히는 일이 없습니다. 신경망의 손실에서는 그렇지 않을 수 있습니다.
    en: The MSE is convex, so descent has no shallow valley to be trapped in. That need not be so for a neural network.

- id: small-rate-and-shallow-valley
  section: local-minima
  beyond: true
  ask:
    ko: 손실에 골짜기가 여러 개일 때 지역 최솟값에서 빠져나오기 어려운 경우는 어느 것인가요?
    en: When the loss has several valleys, what makes a local minimum hard to leave?
  choices:
    - text: {ko: 학습률이 너무 클 때, en: Too large a learning rate}
      why: {ko: 학습률이 클 때의 문제는 발산입니다., en: The trouble with a large rate is divergence.}
    - text: {ko: 학습률이 너무 작을 때, en: Too small a learning rate}
    - text: {ko: 반복 횟수가 너무 많을 때, en: Too large a number of updates}
      why:
        ko: 반복 횟수는 이동 폭을 바꾸지 않습니다.
        en: The number of updates does not change the length of a step.
  why:
    ko: 이동 폭이 작으면 얕은 골짜기도 넘지 못합니다. 선형 회귀의 MSE는 골짜기가 하나이므로 느려질 뿐입니다.
    en: Short steps cannot cross even a shallow valley. The MSE of a linear regression has only one valley, so there a small rate is merely slow.
