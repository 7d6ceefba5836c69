# The common slips, which every exercise gets wherever they fit its solution.
# A swap is a regular expression, then one or more replacements for it, as in `re.sub`.
# Two parts recur. `(\w+|\([^()]+\))` is what gets squared: a name, or a difference in brackets.
# `(?:np\.mean|\(1 / n\) \* sum)` is a mean, in NumPy's form or the lecture's.

# Predictions and residuals
no_intercept:
  swaps: [[' \+ b\b', '']]
  say:
    ko: 예측값에 y절편을 더하지 않았습니다.
    en: The predictions leave out the intercept.
brackets:
  swaps:
    - ['- \((.+ \+ b)\)', '- \1']
    - ['(y_pred = .+) \+ b(?=\n.* - y_pred)', '\1 - b']
  say:
    ko: 오차를 구할 때 y절편을 빼지 않고 더했습니다. 예측값 전체를 괄호로 묶어서 빼세요.
    en: In the errors, the intercept is added, not subtracted. Put brackets round the whole prediction.
residual_sign:
  swaps: [['return y - (y_pred|\(.+\))', 'return \1 - y']]
  say:
    ko: 부호가 반대입니다. 오차(잔차)는 실제 값에서 예측값을 뺀 y − ŷ입니다.
    en: The sign is reversed. An error, or residual, is the actual value minus the prediction, y − ŷ.
broadcast:
  swaps:
    - ['(error =|return) y - ', '\1 y[:, None] - ']
    - ['(?:np\.mean|\(1 / n\) \* sum)\(\(y - y_pred\) \*\* 2\)', 'np.mean((y[:, None] - y_pred) ** 2)']
    - ['\.ravel\(\)', '']
  say:
    ko: shape이 `(n,)`인 배열과 `(n, 1)`인 배열을 빼면 모든 쌍의 차를 담은 `(n, n)` 배열이 됩니다. 먼저 두 배열의 shape을 같게 만드세요.
    en: The difference of an `(n,)` array and an `(n, 1)` array is an `(n, n)` table of every pair. Give them the same shape first.

# Sums, means and squares
accumulate:
  swaps:
    - ['\+=', '=']
    - ['(np\.)?sum\(', '(lambda terms: terms[-1])(']
    - ['np\.mean\((\w+|\([^()]+\)) \*\* 2\)', '(\1[-1] ** 2 / len(\1))']
  say:
    ko: 합에 마지막 항만 남습니다. 반복문 안의 `=`는 값을 덮어쓰므로, 누적하려면 `+=`를 쓰세요.
    en: Only the last term of the sum survives. In a loop `=` overwrites the total, where `+=` adds to it.
not_mean:
  swaps: [['(?:np\.mean|\(1 / n\) \* sum)(?=\((\w+|\([^()]+\)) \*\* 2)', 'np.sum']]
  say:
    ko: 제곱의 평균이 아니라 합(SSE)을 구했습니다. MSE는 이 합을 데이터의 개수로 나눈 값입니다.
    en: You use the sum of the squares, the SSE. The MSE divides it by the number of points.
not_sum:
  swaps:
    - ['(?<!\* )(?<!\.)(np\.)?sum(?=\(\[?(\w+|\([^()]+\)) \*\* 2)', 'np.mean']
    - ['(\+= \w+ \*\* 2)', '\1 / len(x)']
  say:
    ko: 제곱의 합이 필요한 곳에 제곱의 평균을 썼습니다. 이 합은 개수로 나누지 않습니다.
    en: You use a mean of squares where their sum belongs. That sum is not divided by the number of points.
n_minus_one:
  swaps:
    - ['/ (n|len\(\w+\))(?!\w)', '/ (\1 - 1)']
    - ['np\.mean\((\w+ \*\* 2)\)', '(np.sum(\1) / (len(\1) - 1))']
    - ['std\(axis=0', 'std(ddof=1, axis=0']
  say:
    ko: n − 1로 나누었습니다. 이 문제에서는 개수 n으로 나눕니다.
    en: You divide by n − 1. This problem divides by the count itself, n.
rmse:
  swaps: [['(?<!sqrt\()(?:np\.mean|\(1 / n\) \* sum)\((\w+|\([^()]+\)) \*\* 2\)', 'np.sqrt(\g<0>)']]
  say:
    ko: MSE가 아니라 그 제곱근인 RMSE를 구했습니다. 제곱근을 취하지 마세요.
    en: That is the RMSE, the square root of the MSE. Leave the root out.
no_root:
  swaps: [['np\.sqrt', '']]
  say:
    ko: 제곱근을 취하지 않았습니다.
    en: A square root is missing.
square_last:
  swaps:
    - ['(sum|mean)\((\w+|\([^()]+\)) \*\* 2\)', '\1(\2) ** 2']
    - ['(?:np\.mean|\(1 / n\) \* sum)\((\w+|\([^()]+\)) \*\* 2\)', '(np.sum(\1) ** 2 / len(\1))', 'np.mean(\1) ** 2']
    - ['(?s)\+= (\w+) \*\* 2(.*return \w+)$', '+= \1\2 ** 2']
  say:
    ko: 값을 먼저 더한 뒤에 제곱했습니다. 각 값을 먼저 제곱한 뒤에 더하세요.
    en: You add the values up and then square. Square each one first.
square_inside:
  swaps:
    - ['(\w+) = (\S+) - (.+)\n(.*)\b\1 \*\* 2', '\1 = \2 - \3 ** 2\n\4\1', '\1 = \2 ** 2 - \3 ** 2\n\4\1']
    - ['\((\S+) - (\S+)\) \*\* 2', '(\1 - \2 ** 2)', '(\1 ** 2 - \2 ** 2)']
  say:
    ko: 빼기 전에 제곱했습니다. 두 값의 차를 괄호로 묶은 뒤에 제곱하세요.
    en: You square before subtracting. Put brackets round the difference, and square that.
no_square:
  swaps: [[' \*\* 2', '', ' * 2']]
  say:
    ko: 제곱해야 할 값을 제곱하지 않았습니다. 제곱은 `** 2`이고, `* 2`는 두 배입니다.
    en: A square is missing. `** 2` squares a value, where `* 2` only doubles it.
absolute:
  swaps: [['(\berror|\bafter|\(y - y_pred\)) \*\* 2', 'abs(\1)']]
  say:
    ko: 오차의 제곱 대신 절댓값을 썼습니다. 오차를 제곱하세요.
    en: You use the absolute values of the errors. Square them instead.
axis:
  swaps: [['axis=0', '']]
  say:
    ko: 표 전체의 평균이나 표준 편차를 썼습니다. 열마다 구하려면 `axis=0`을 지정하세요.
    en: You use the mean or the standard deviation of the whole table. `axis=0` gives one for each column.

# The least-squares line
denominator:
  swaps: [['(np\.)?sum\(\[?(dx|\(\w - mx\)) \*\* 2( for i in x\])?\)', '(len(y) * np.var(y))']]
  say:
    ko: 분모(`divisor`)에 y의 편차를 썼습니다. 분모는 x의 편차를 제곱하여 더한 값입니다.
    en: The denominator, `divisor`, uses the deviations of y. It is the sum of the squared deviations of x.
covariance:
  swaps: [['dividend / divisor', 'np.cov(x, y)[0, 1] / np.var(x)']]
  say:
    ko: 기울기의 분자는 n − 1로, 분모는 n으로 나누었습니다. `np.cov`와 `np.var`를 썼다면 `ddof`를 같게 하세요.
    en: The slope's top is divided by n − 1 and its bottom by n. If you use `np.cov` and `np.var`, give them the same `ddof`.
intercept_sign:
  swaps: [['(b =|return) (\S+) - (\w [*@] \S+)', '\1 \2 + \3', '\1 \3 - \2']]
  say:
    ko: y절편을 구하는 식의 부호가 틀렸습니다. y의 평균에서 기울기 × x의 평균을 빼므로 `b = my - a * mx`입니다.
    en: A sign in the intercept is wrong. It is the mean of y minus the slope times the mean of x, `b = my - a * mx`.
polyfit_order:
  swaps: [['a, b = np\.polyfit', 'b, a = np.polyfit']]
  say:
    ko: 기울기와 y절편이 바뀌었습니다. `np.polyfit`은 기울기를 먼저 반환합니다.
    en: The slope and the intercept have changed places. `np.polyfit` returns the slope first.

# Gradient descent
gradient_sign:
  # Where an update follows, the same slip is `uphill`.
  swaps: [['(?s)\(2 / n\)(?!.* lr )', '(-2 / n)']]
  say:
    ko: 편미분값의 부호가 반대입니다. 오차 y − ŷ의 제곱을 미분하면 연쇄 법칙에 따라 마이너스 부호가 붙으므로, `b_diff`의 합은 `sum(-error)`입니다. 기울기 쪽의 합에도 마이너스 부호가 한 번 들어갑니다.
    en: A derivative has the wrong sign. When you differentiate the square of y − ŷ, the chain rule brings out a minus, so the sum in `b_diff` is `sum(-error)`. A slope's sum has one minus sign too.
uphill:
  swaps: [['- lr \*', '+ lr *']]
  say:
    ko: 부호가 반대여서 손실이 커지는 쪽으로 업데이트합니다. `error = y - y_pred`이면 `sum(-error)`처럼 편미분 식의 합 안에 마이너스 부호를 쓰고, 업데이트할 때는 학습률 × 편미분값을 뺍니다.
    en: A sign is reversed, so the update goes uphill. With `error = y - y_pred`, each derivative has a minus inside its sum, as in `sum(-error)`, and the update subtracts rate × derivative.
factor:
  swaps: [['\(2 / n\) \* ', '', '2 * ', '(1 / n) * ']]
  say:
    ko: 편미분 식에서 2/n가 빠졌거나 일부만 있습니다. 2는 제곱을 미분할 때, 1/n은 평균을 구할 때 나옵니다.
    en: The factor 2/n is missing, or part of it is. The 2 comes from the square, and the 1/n from the mean.
n_twice:
  swaps: [['\(2 / n\) \* ', '(2 / n / n) * ']]
  say:
    ko: 편미분 식에서 n으로 두 번 나누었습니다. `np.mean`은 이미 n으로 나눈 값입니다.
    en: A derivative is divided by n twice. `np.mean` divides by it already.
no_update:
  swaps: [['\n +b = b - lr .*', '']]
  say:
    ko: b를 업데이트하지 않았습니다.
    en: b is never updated.
no_x:
  swaps: [['x \* error', 'error']]
  say:
    ko: a에 대한 편미분(`a_diff`)에서 오차에 x를 곱하지 않았습니다. ax를 a에 대해 미분하면 x입니다.
    en: The derivative for a, `a_diff`, lacks its x. Differentiating ax with respect to a gives x.
no_rate:
  swaps: [['lr \* ', '']]
  say:
    ko: 업데이트할 때 편미분값에 학습률을 곱하지 않았습니다.
    en: An update does not multiply its derivative by the learning rate.
overwrite:
  swaps: [['(\w+) = \1 - lr', '\1 = -lr', '\1 = lr']]
  say:
    ko: 업데이트가 이전 값을 덮어씁니다. 이전 값에서 학습률 × 편미분값을 빼세요.
    en: An update overwrites the old value. Subtract rate × derivative from that value instead.
new_slope:
  # The predictions, the errors and b_diff are worked out again just before the update of b.
  swaps: [['(?s)((?: +y_pred = [^\n]*\n)? +error = [^\n]*\n)(.*?)( +b_diff = [^\n]*\n)(.*?)( +b = b - )', '\1\2\4\1\3\5']]
  say:
    ko: 이미 업데이트한 기울기로 b에 대한 편미분값(`b_diff`)을 구했습니다. 편미분값을 모두 같은 오차에서 구한 뒤에 업데이트하세요.
    en: The derivative for b, `b_diff`, comes from the new slope. Take every derivative from the same errors, and only then update.
stale:
  swaps: [['( +)(for .*epochs.*\n) +(y_pred = .*\n) +(error = .*\n)', '\1\3\1\4\1\2']]
  say:
    ko: 처음에 구한 오차를 모든 업데이트에 씁니다. 에포크마다 현재 값으로 `y_pred`와 `error`를 다시 구하세요.
    en: The first errors are used throughout. Compute `y_pred` and `error` again from the current values in each epoch.
updates:
  swaps: [['range\(epochs\)', 'range(epochs + 1)', 'range(epochs - 1)']]
  say:
    ko: 업데이트 횟수가 한 번 많거나 적습니다. `range(epochs)`를 쓰면 정확히 `epochs`번 반복합니다.
    en: There is one update too many or too few. `range(epochs)` makes exactly `epochs` of them.
