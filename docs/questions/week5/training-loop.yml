- id: read-format-string
  section: final-line
  ask:
    ko: '`plt.plot(x, y, "ro")`는 무엇을 그리나요?'
    en: 'What does `plt.plot(x, y, "ro")` draw?'
  choices:
    - text: {ko: 선으로 잇지 않은 빨간 점, en: Red dots with no line between them}
    - text: {ko: 실선으로 이은 빨간 점, en: Red dots joined by a solid line}
      why:
        ko: 점을 이으려면 `"ro-"`처럼 선 모양도 적어야 합니다.
        en: To join the dots, add a line style, as in `"ro-"`.
    - text: {ko: 데이터에 가장 잘 맞는 빨간 직선, en: The line of best fit in red}
      why:
        ko: "`plot`은 주어진 점을 그릴 뿐 직선을 구하지 않습니다."
        en: "`plot` only draws the points that it is given. It fits nothing."
  why:
    ko: "`r`은 빨강, `o`는 원입니다. 점 모양만 적으면 선은 그리지 않습니다."
    en: "`r` is red and `o` is a circle. A marker with no line style draws no line."

- id: name-the-plotting-library
  section: matplotlib
  ask:
    ko: '`scatter`로 산점도를, `plot`으로 선을 그릴 때 사용하며 흔히 `plt`라는 이름으로 불러오는 파이썬 라이브러리는 무엇인가요?'
    en: Which Python library, usually imported under the name `plt`, draws points with `scatter` and lines with `plot`?
  term: Matplotlib
  accept: [matplotlib.pyplot, pyplot, 맷플롯리브, 맷플로립, 맷플랏립]
  why:
    ko: 맷플롯립(Matplotlib)입니다. `import matplotlib.pyplot as plt`로 불러옵니다.
    en: It is Matplotlib, imported with `import matplotlib.pyplot as plt`.

- id: fill-plotting-calls
  section: matplotlib
  ask:
    ko: 데이터를 산점도로 그리고, 가로축의 이름을 붙인 뒤, 그래프를 화면에 표시하도록 함수 이름을 쓰세요.
    en: Fill in the function names that draw the data as a scatter plot, name the horizontal axis, and display the figure.
  code: |
    import matplotlib.pyplot as plt
    plt.____(x, y)
    plt.____("Study hours")
    plt.____()
  blanks:
    - words: [scatter]
      slips:
        - text: plot
          why:
            ko: 서식 문자열이 없는 `plot`은 점을 선으로 잇습니다.
            en: With no format string, `plot` joins the points with a line.
    - words: [xlabel]
      slips:
        - text: title
          why: {ko: '`title`은 그래프 전체의 제목입니다.', en: '`title` names the whole figure.'}
    - words: [show]
  why:
    ko: '`scatter`는 점을 찍고, `xlabel`은 가로축의 이름을 붙이고, `show`는 그래프를 표시합니다.'
    en: '`scatter` draws the points, `xlabel` names the horizontal axis, and `show` displays the figure.'

- id: fill-title-and-vertical-label
  section: matplotlib
  ask:
    ko: 그래프 위에 제목을 붙이고, 세로축에 이름을 붙이도록 함수 이름을 쓰세요.
    en: Fill in the function names that put a heading above the plot, and name the vertical axis.
  code: |
    import matplotlib.pyplot as plt
    plt.plot(x, y)
    plt.____("Four students")
    plt.____("Score")
  blanks:
    - words: [title]
    - words: [ylabel]
      slips:
        - text: xlabel
          why: {ko: '`xlabel`은 가로축의 이름입니다.', en: '`xlabel` names the horizontal axis.'}
  why:
    ko: '`title`은 그래프의 제목을, `ylabel`은 세로축의 이름을 붙입니다.'
    en: '`title` gives the plot its heading, and `ylabel` names the vertical axis.'

- id: fill-legend-and-grid
  section: final-line
  ask:
    ko: 각 `label`을 범례로 표시하고, 배경에 격자를 그리도록 함수 이름을 쓰세요.
    en: Fill in the function names that list each `label` in a box on the plot, and that rule the background with lines.
  code: |
    import matplotlib.pyplot as plt
    plt.plot(x, y, "o", label="Data")
    plt.plot(x, 2 * x + 80, label="Line")
    plt.____()
    plt.____(True)
  blanks:
    - words: [legend]
      slips:
        - text: label
          why:
            ko: '`label`은 이름을 붙이는 인수일 뿐, 함수가 아닙니다.'
            en: '`label` is only the argument that gives the name. It is not a function.'
    - words: [grid]
  why:
    ko: '`label`만 적으면 범례는 나타나지 않고, `legend`를 호출해야 표시됩니다. 격자는 `grid`로 그립니다.'
    en: A `label` shows only once `legend` is called. `grid` draws the background lines.

- id: fill-green-dashed-line
  section: final-line
  facts: [call-that-drew-the-plot]
  ask:
    ko: 짧은 선분을 이은 초록색 선(파선, 흔히 ‘초록 점선’)을 그리도록 서식 문자열을 쓰세요.
    en: Fill in the format string for a green dashed line.
  code: |
    import matplotlib.pyplot as plt
    plt.plot(x, y, "____")
  blanks:
    - words: [g--, --g]
      slips:
        - text: 'g:'
          why:
            ko: '`:`는 작은 점을 이은 선입니다. 짧은 선분을 이은 선은 `--`입니다.'
            en: '`:` draws a line of tiny dots. A line of short dashes is `--`.'
        - text: g-
          why: {ko: '`-` 하나는 실선입니다.', en: One `-` draws a solid line.}
  why:
    ko: '`g`는 초록이고 `--`는 짧은 선분을 이은 파선입니다.'
    en: '`g` is green, and `--` is a dashed line.'

- id: call-that-drew-the-plot
  section: final-line
  ask: {ko: '다음 그래프를 그린 코드는 어느 것인가요?', en: 'Which call drew this plot?'}
  figure: questions_plots.styled_plot
  alt:
    ko: 사각형 점 다섯 개가 파선으로 차례로 이어져 있습니다.
    en: Five square markers are joined in order by a dashed line.
  choices:
    - text: '`plt.plot(x, y, "bo--")`'
      why: {ko: '`o`는 원 모양의 점입니다.', en: '`o` draws circles.'}
    - text: '`plt.plot(x, y, "bs-")`'
      why: {ko: '`-`는 실선입니다.', en: '`-` draws a solid line.'}
    - text: '`plt.plot(x, y, "bs--")`'
    - text: '`plt.scatter(x, y, marker="s")`'
      why: {ko: '`scatter`는 점을 잇지 않습니다.', en: '`scatter` does not join its points.'}
  why:
    ko: '`b`는 파랑, `s`는 사각형, `--`는 파선입니다.'
    en: '`b` is blue, `s` is a square and `--` is a dashed line.'

- id: partials-for-a-and-b
  section: loop
  featured: true
  facts: [loop-steps, fill-gradient-minus-inside]
  ask:
    ko: 경사 하강법의 학습 루프에서 기울기 $a$와 y절편 $b$는 각각에 대한 편미분으로 업데이트합니다.
    en: In the training loop of gradient descent, the slope $a$ and the intercept $b$ are each updated with their own partial derivative.
  holds: true
  why:
    ko: MSE를 $a$와 $b$에 대해 각각 편미분합니다. 학습률은 같은 값을 씁니다.
    en: We differentiate the MSE once with respect to $a$ and once with respect to $b$. What they share is the learning rate.

- id: order-training-loop
  section: loop
  featured: true
  facts: [loop-steps, gradient-code]
  ask:
    ko: '`x`와 `y`는 넘파이 배열이고 `a`, `b`, `lr`, `n`에는 값이 있습니다. 경사 하강법의 학습 루프가 되도록 줄을 배열하세요.'
    en: '`x` and `y` are NumPy arrays, and `a`, `b`, `lr` and `n` are set. Order the lines to make the training loop of gradient descent.'
  setup: |
    a, b, lr, n = 1.0, 2.0, 0.001, len(x)
  lines:
    - 'for i in range(100):'
    - '    error = y - (a * x + b)'
    - '    a_diff = (2 / n) * sum(-x * error)'
    - '    a = a - lr * a_diff'
    - '    b = b - lr * (2 / n) * sum(-error)'
  why:
    ko: 오차를 먼저 구하고, `a_diff`를 구한 뒤에 `a`를 업데이트합니다. `b`의 줄은 오차를 구한 뒤라면 어디에 있어도 됩니다.
    en: The errors come first, and `a_diff` must come before the update of `a`. The line for `b` can go anywhere after the errors.

- id: explain-one-pass-of-loop
  section: loop
  facts: [loop-steps, gradient-code, y-pred-after-loop]
  ask:
    ko: 직선 $\hat{y} = ax + b$를 경사 하강법으로 학습할 때, 반복문이 한 번 실행되는 동안 하는 일을 순서대로 설명하세요.
    en: Describe, in order, what one pass of the loop does when gradient descent trains the line $\hat{y} = ax + b$.
  points:
    - {ko: 현재의 $a$와 $b$로 예측값을 구합니다., en: It predicts with the current $a$ and $b$.}
    - ko: 실제 값과 예측값의 차이인 오차를 구합니다.
      en: It finds the errors, actual minus predicted.
    - ko: MSE를 $a$와 $b$에 대해 각각 편미분한 값을 구합니다.
      en: It finds the MSE's partial derivatives for $a$ and for $b$.
    - ko: 학습률과 편미분값의 곱을 $a$와 $b$에서 각각 뺍니다.
      en: It subtracts the learning rate times each derivative from $a$ and $b$.
  why:
    ko: 예측값과 오차를 구하고, 그 오차로 두 편미분값을 계산한 뒤, 각각에 학습률을 곱해 $a$와 $b$에서 뺍니다.
    en: It predicts, finds the errors, uses them for both partial derivatives, and subtracts the learning rate times each from $a$ and $b$.

- id: bug-in-training-loop
  section: loop
  bug: true
  facts: [gradient-code, loop-steps, fill-descent-on-quadratic]
  ask:
    ko: 배열 `x`와 `y`로 직선을 학습하려는 코드입니다. 오류 메시지는 없지만, 최소 제곱법과 다른 직선에 수렴합니다. 고쳐야 할 줄은 어느 것인가요?
    en: This should train a line on the arrays `x` and `y`. It runs, but it settles on a different line from the least-squares one. Which line must change?
  code: |
    a = 0
    b = 0
    lr = 0.01
    n = len(x)
    for i in range(2001):
        y_pred = a * x + b
        error = y - y_pred                  # A
        a_diff = (2 / n) * sum(-x * error)  # B
        b_diff = (2 / n) * sum(-error)      # C
        a = a - lr * a_diff
        b = b - lr * a_diff                 # D
  choices:
    - text: A
      why: {ko: 오차는 실제 값에서 예측값을 뺀 것이므로 맞는 줄입니다., en: 'An error is the actual value minus the prediction, so this is right.'}
    - text: B
      why: {ko: 기울기에 대한 편미분에서는 오차에 `-x`를 곱하는 것이 맞습니다., en: The slope's derivative does multiply the errors by `-x`.}
    - text: C
      why: {ko: y절편에 대한 편미분에는 `x`를 곱하지 않는 것이 맞습니다., en: The intercept's derivative rightly has no `x`.}
    - text: D
  why:
    ko: D는 `b`를 기울기의 편미분값으로 업데이트합니다. `b = b - lr * b_diff`로 고칩니다.
    en: D updates `b` with the slope's derivative. It should be `b = b - lr * b_diff`.

- id: cause-of-invalid-character
  section: pasting
  bug: true
  ask:
    ko: "PDF에서 복사해 붙여 넣은 줄 `error = y – y_pred`를 실행했더니 `SyntaxError: invalid character`가 발생했습니다. 어떻게 고쳐야 하나요?"
    en: "The line `error = y – y_pred` was pasted from a PDF, and it raises `SyntaxError: invalid character`. How do you mend it?"
  choices:
    - text: {ko: 변수 이름 `error`를 바꿉니다, en: Rename the variable `error`}
      why: {ko: '`error`는 예약어가 아니므로 변수 이름으로 쓸 수 있습니다.', en: '`error` is not a reserved word, so it is a fine name.'}
    - text: {ko: 빼기 기호를 지우고 키보드로 다시 입력합니다, en: Delete the minus sign and type it again}
    - text: {ko: '`y`를 배열로 변환합니다', en: Convert `y` to an array}
      why:
        ko: 자료형이 문제라면 `TypeError`가 발생합니다. `SyntaxError`는 코드를 실행하기 전에 발생합니다.
        en: A wrong type would raise a `TypeError`. A `SyntaxError` comes before anything runs.
  why:
    ko: PDF의 `–`는 키보드의 `-`와 모양만 비슷한 다른 문자(엔 대시)여서 파이썬이 읽지 못합니다.
    en: The PDF's `–` is an en dash. It looks like the keyboard's `-`, but Python cannot read it.

- id: slope-after-one-more-pass
  section: second-pass
  ask:
    ko: 학습 루프의 어느 반복에서 `a`는 5, `lr`은 0.1, `n`은 4이고 `sum(-x * error)`는 24입니다. 이 반복에서 업데이트한 뒤의 `a`는 얼마인가요?
    en: On one pass of the training loop, `a` is 5, `lr` is 0.1, `n` is 4, and `sum(-x * error)` is 24. What is `a` after this pass's update?
  compute: 5 - 0.1 * (2 / 4) * 24
  slips:
    - compute: 5 + 0.1 * (2 / 4) * 24
      why: {ko: 음의 부호는 이미 합 안에 들어 있습니다. 학습률과 편미분값의 곱을 빼세요., en: The minus sign is already in the sum. Subtract the rate times the derivative.}
    - compute: 5 - 0.1 * 24
      why: {ko: 합에 `2 / n`을 곱해야 편미분값이 됩니다., en: The derivative is that sum times `2 / n`.}
  why:
    ko: '`a_diff`는 $(2/4) \times 24 = 12$이므로 `a`는 $5 - 0.1 \times 12 = 3.8$이 됩니다.'
    en: '`a_diff` is $(2/4) \times 24 = 12$, so `a` becomes $5 - 0.1 \times 12 = 3.8$.'

- id: count-printed-epochs
  section: epochs
  featured: true
  ask:
    ko: "`for i in range(1001)` 반복문에서 `i % 50 == 0`일 때마다 한 줄을 출력합니다. 모두 몇 줄이 출력되나요?"
    en: "The loop `for i in range(1001)` prints a line whenever `i % 50 == 0`. How many lines does it print?"
  compute: np.sum(np.arange(1001) % 50 == 0)
  slips:
    - compute: 1000 / 50
      why: {ko: 0도 50으로 나눈 나머지가 0입니다., en: 0 also leaves a remainder of 0 when divided by 50.}
  why:
    ko: 50부터 1000까지 20줄에 `i`가 0일 때의 한 줄을 더해 21줄입니다.
    en: There are 20 lines from 50 to 1000, and one when `i` is 0, which makes 21.

- id: name-one-pass-through-data
  section: epochs
  ask:
    ko: 학습 데이터 전체를 한 번 사용하여 학습하는 단위를 무엇이라고 하나요?
    en: What is one pass of training through all the data called?
  term: epoch
  accept: [epochs]
  why:
    ko: 에포크입니다. 업데이트마다 모든 행을 사용하면 업데이트 한 번이 한 에포크입니다.
    en: It is an epoch. When each update uses every row, one update is one epoch.

- id: output-of-print-after-update
  section: epochs
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    updates = 0
    for i in range(201):
        updates += 1
        if i == 100:
            print(updates)
    print(i)
  output: true
  why:
    ko: 0부터 세므로 `i`가 100일 때는 이미 101번 업데이트했습니다. `range(201)`의 마지막 값은 200입니다.
    en: Counting starts at 0, so when `i` is 100 there have been 101 updates. The last value of `range(201)` is 200.

- id: y-pred-after-loop
  section: final-line
  ask:
    ko: 매번 `y_pred`를 계산한 다음 `a`와 `b`를 업데이트하는 반복문이 끝났습니다. 남아 있는 `y_pred`는 마지막 `a`와 `b`로 계산한 값입니다.
    en: Each pass of a loop calculates `y_pred` and then updates `a` and `b`. When it ends, `y_pred` holds the predictions of the final `a` and `b`.
  holds: false
  why:
    ko: 남아 있는 `y_pred`는 마지막 업데이트를 하기 전에 계산한 값입니다. 반복문이 끝난 뒤 `a * x + b`를 다시 계산해야 합니다.
    en: It dates from before the last update. Calculate `a * x + b` again after the loop.

- id: output-of-stale-prediction
  section: final-line
  facts: [y-pred-after-loop]
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    a, x = 1, 10
    for i in range(3):
        y_pred = a * x
        a = a + 1
    print(a, y_pred)
  output: true
  slips:
    - text: 4 40
      why:
        ko: '`a`를 바꾸어도 이미 계산한 `y_pred`는 바뀌지 않습니다.'
        en: Changing `a` does not change a `y_pred` that is already calculated.
  why:
    ko: 마지막 반복에서는 `a`가 3일 때 `y_pred`를 30으로 계산하고, 그다음에 `a`가 4가 됩니다.
    en: On the last pass `a` is 3, so `y_pred` is 30. Only then does `a` become 4.

- id: bug-one-loss-in-the-list
  section: loss-curve
  bug: true
  beyond: true
  ask:
    ko: 손실 곡선을 그리려고 에포크마다 손실을 모았는데, 리스트에 값이 하나뿐입니다. 어떻게 고쳐야 하나요?
    en: This should collect a loss from each epoch for a loss curve, but the list ends up with only one value. How do you mend it?
  code: |
    loss = 64
    for i in range(5):
        losses = []
        loss = loss / 2
        losses.append(loss)
  choices:
    - text: {ko: '`losses = []`를 반복문 앞으로 옮깁니다', en: 'Move `losses = []` above the loop'}
    - text: {ko: '`losses.append(loss)`를 반복문 뒤로 옮깁니다', en: 'Move `losses.append(loss)` below the loop'}
      why: {ko: 그러면 `append`가 한 번만 실행되므로 여전히 값이 하나입니다., en: 'It would then run only once, and still add one value.'}
    - text: {ko: '`range`의 수를 키워 반복 횟수를 더 늘립니다', en: Give `range` a larger number to run more epochs}
      why: {ko: 몇 번을 반복하든 매번 리스트를 새로 만듭니다., en: 'However many there are, each starts a new list.'}
  why:
    ko: 반복문 안의 `losses = []`가 매번 리스트를 비웁니다. 빈 리스트는 반복문 앞에서 한 번만 만듭니다.
    en: Inside the loop, `losses = []` empties the list on every pass. Make the empty list once, before the loop.

- id: level-loss-and-zero-gradient
  section: loss-curve
  facts: [large-rate]
  ask:
    ko: 직선을 학습했더니 손실 곡선이 8.3에서 평평해졌고 두 편미분값도 0이 되었습니다. 올바른 해석은 무엇인가요?
    en: While training a line, the loss curve levels off at 8.3 and both derivatives have reached 0. What does that tell you?
  choices:
    - text: {ko: 에포크를 늘리면 손실이 0이 됩니다, en: More epochs would bring it to 0}
      why:
        ko: 점들이 한 직선 위에 있지 않으면 아무리 학습해도 손실은 0이 되지 않습니다.
        en: Unless the points lie on one line, no amount of training makes the loss 0.
    - text: {ko: 수렴했고 직선으로는 더 줄일 수 없습니다, en: It has converged and no line can do better}
    - text: {ko: 학습률이 너무 커서 발산했습니다, en: The rate was too large and it diverged}
      why:
        ko: 발산하면 손실이 평평해지지 않고 계속 커집니다.
        en: A diverging loss shoots up instead of levelling off.
  why:
    ko: 편미분값이 모두 0인 지점이 최소점입니다. 최적의 직선에도 오차는 남을 수 있습니다.
    en: Where all the derivatives are 0 is the minimum. Even the best line can have some error.

- id: curve-that-needs-more-epochs
  section: loss-curve
  ask:
    ko: 같은 데이터와 모델을 세 가지 학습률로 학습한 손실 곡선입니다. 학습률을 그대로 두고 에포크만 늘릴 때, 앞으로 손실이 가장 많이 줄어들 곡선은 어느 것인가요?
    en: These are the loss curves of one model and data set at three learning rates. With the rate unchanged, whose loss will fall the most if training goes on?
  figure: questions_plots.three_loss_curves
  alt:
    ko: 세 곡선 모두 60에서 시작합니다. A는 90을 넘어 올라가고, B는 10까지 내려가 평평해지고, C는 40까지 완만하게 내려갑니다.
    en: All three curves start at 60. A rises past 90, B drops to 10 and levels off, and C slopes gently down to 40.
  choices:
    - text: A
      why: {ko: 발산하고 있으므로 학습률을 낮춰야 합니다., en: 'It is diverging, and needs a lower rate.'}
    - text: B
      why:
        ko: 이미 평평해져서 더 줄어들 여지가 거의 없습니다.
        en: It has levelled off, and has almost nothing left to lose.
    - text: C
  why:
    ko: C는 학습률이 작아 아직 감소하는 중입니다. 계속 학습하면 B가 도달한 값에 가까워집니다.
    en: C has a small rate and is still falling. With more epochs it will approach the level of B.

- id: flat-curve-and-moving-values
  section: stopping
  beyond: true
  ask:
    ko: 손실 곡선이 평평해 보여도 기울기와 y절편은 아직 변하는 중일 수 있습니다.
    en: The slope and the intercept may still be changing when the loss curve already looks flat.
  holds: true
  why:
    ko: 최소점 근처에서는 값이 꽤 달라져도 손실이 거의 변하지 않습니다. 편미분값이 0에 가까운지도 함께 확인하세요.
    en: Near the minimum, the values can move a fair way with hardly any change in the loss. Check that the derivatives are near 0 too.
