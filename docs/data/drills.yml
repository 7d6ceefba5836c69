# The wording of the drills. bookbuild/activities/drills.py fills in the braces.
sum: {ko: 합, en: Sum}
product: {ko: 곱, en: Product}
square: {ko: 제곱, en: Square}
uphill:
  ko: 부호가 반대입니다. 오차가 y − ŷ이면 편미분 식의 합 안에 마이너스 부호가 들어갑니다. 현재 값에서 학습률 × 편미분값을 빼세요.
  en: That step goes uphill. With the error y − ŷ, each derivative has a minus inside its sum, and rate × derivative is subtracted.
minus:
  ko: b에 대한 편미분에는 −(y − ŷ)의 합을 씁니다. 오차의 합에서 부호만 바꾸면 {total}입니다.
  en: The derivative for b sums −(y − ŷ). That is the sum of the errors with its sign changed, {total}.
halved:
  ko: 변화량이 절반입니다. 제곱을 미분할 때 나오는 2를 확인하세요.
  en: That is half the step. Check the 2 that comes from differentiating the square.
line:
  title: {ko: 편차 표로 직선 구하기, en: From the deviation table to the line}
  link: week3/least-squares.md#by-hand
  columns: [x − x̄, y − ȳ]
  square: (x − x̄)²
  ask:
    ko: 최소 제곱법으로 기울기 a와 y절편 b를 구하세요.
    en: Find the least-squares slope a and intercept b.
  first:
    ko: x의 평균은 {mx}, y의 평균은 {my}입니다.
    en: The mean of x is {mx}, and the mean of y is {my}.
  slip:
    ko: y절편은 y의 평균에서 (기울기 × x의 평균)을 뺀 값입니다. 더하지 않습니다.
    en: Subtract slope × mean of x from the mean of y. Do not add it.
mse:
  title: {ko: 임시 직선의 MSE 구하기, en: The MSE of a trial line}
  link: week4/mean-squared-error.md#by-hand
  ask:
    ko: 직선 ŷ = {a}x + {b}의 평균 제곱 오차를 구하세요.
    en: Find the mean squared error of the line ŷ = {a}x + {b}.
  slip:
    ko: 그 값은 제곱의 합입니다. 데이터의 개수로 나누어야 합니다.
    en: That is the sum of the squares. Divide it by the number of points.
step:
  title: {ko: 경사 하강법으로 한 번 업데이트하기, en: One step of descent}
  link: week4/gradient-descent.md#by-hand
  ask:
    ko: ŷ = ax + b에서 현재 {start}입니다. 학습률이 {rate}일 때, 경사 하강법으로 한 번 업데이트한 값을 구하세요. 손실은 MSE입니다.
    en: Make one update of ŷ = ax + b from {start}, with learning rate {rate}. The loss is the MSE.
derivative:
  title: {ko: 이차함수 미분하기, en: The derivative of a quadratic}
  link: primer.md#derivative
  ask:
    ko: f(x) = {f}일 때, x = {at}에서의 미분값을 구하세요.
    en: Find the derivative of f(x) = {f} at x = {at}.
  height:
    ko: 그 값은 함숫값입니다. 먼저 미분한 다음 대입하세요.
    en: That is the value of the function. Differentiate first, then put the number in.
  constant:
    ko: 상수항은 미분하면 0입니다.
    en: The derivative of a constant is 0.
chain:
  title: {ko: 연쇄 법칙, en: The chain rule}
  link: primer.md#chain-rule
  ask:
    ko: f(a) = ({inner})²일 때, a = {at}에서의 미분값을 구하세요.
    en: Find the derivative of f(a) = ({inner})² at a = {at}.
  first:
    ko: u = {inner}로 놓으면 f = u²이므로, f′(a) = 2u × ({slope})입니다.
    en: With u = {inner}, f = u², so f′(a) = 2u × ({slope}).
  outer:
    ko: 바깥 함수만 미분했습니다. 안쪽 함수의 미분값도 곱해야 합니다.
    en: That is only the outer derivative. Multiply it by the derivative of the inside.
  sign:
    ko: 부호가 반대입니다. 괄호 안에서 a의 계수는 음수입니다.
    en: The sign is wrong. Inside the brackets, the coefficient of a is negative.
partial:
  title: {ko: 편미분, en: Partial derivatives}
  link: primer.md#partial
  ask:
    ko: F(a, b) = {f}일 때, a = {a}, b = {b}에서 두 편미분의 값을 구하세요.
    en: Find both partial derivatives of F(a, b) = {f} at a = {a}, b = {b}.
  slip:
    ko: ab 항이 빠졌습니다. 다른 변수는 상수로 보므로 계수로 남습니다.
    en: The ab term is missing. The other variable is held constant, so it stays as a factor.
two-inputs:
  title: {ko: 입력이 두 개일 때 한 번 업데이트하기, en: One step with two inputs}
  link: week5/multiple-regression.md#partials
  sum: {ko: 합, en: Σ}  # this table is the widest, and must fit a small phone
  ask:
    ko: ŷ = a₁x₁ + a₂x₂ + b에서 현재 {start}입니다. 학습률이 {rate}일 때, 경사 하강법으로 한 번 업데이트한 값을 구하세요. 손실은 MSE입니다.
    en: Make one update of ŷ = a₁x₁ + a₂x₂ + b from {start}, with learning rate {rate}. The loss is the MSE.
standardise:
  title: {ko: 표준화, en: Standardising}
  link: week4/gradient-descent.md#standardising
  beyond: true
  ask:
    ko: 평균 x̄와 표준 편차 s를 구하고, x = {value}일 때의 표준화한 값 z를 구하세요. 분산은 n으로 나눕니다.
    en: Find the mean x̄, the standard deviation s, and the standardised value z of x = {value}. For the variance, divide by n.
  variance:
    ko: 그 값은 분산입니다. 제곱근을 구해야 합니다.
    en: That is the variance. Take its square root.
  sign:
    ko: 부호가 반대입니다. x에서 평균을 뺍니다.
    en: The sign is wrong. Subtract the mean from x.
