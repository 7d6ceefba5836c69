# What the checker of the code exercises says. It is plain text, with code between backticks.

verdicts:
  passed:
    ko: 채점용 데이터 {count}가지에서 모두 맞는 값을 반환했습니다.
    en: Your function is right on all {count} data sets that it had not seen.
  missing:
    ko: "`{name}` 함수가 없습니다. 함수 이름은 바꾸지 마세요."
    en: There is no function `{name}`. Keep the name that the exercise gives it.
  overwritten:
    ko: "`{name}` 이름에 다른 값을 대입해서 함수를 덮어썼습니다. 계산 결과는 `result`처럼 다른 이름의 변수에 담으세요."
    en: The name `{name}` is overwritten with another value, so it no longer means your function. Keep a result under another name, such as `result`.
  raised:
    ko: 아래 입력으로 함수를 호출하자 오류가 났습니다.
    en: Your function raised an error on the input below.
  none:
    ko: 아래 입력에서 함수가 `None`을 반환합니다. 계산한 값을 `return`으로 반환하세요.
    en: Your function returns `None` on the input below. Hand the result back with `return`.
  printed:
    ko: 함수가 무언가를 출력하지만, 반환하는 값은 정답이 아닙니다. `print`는 화면에 보여 줄 뿐이므로 결과는 `return`으로 반환하세요.
    en: Your function prints something, but what it returns is not the answer. `print` only shows a value, so hand the result back with `return`.
  early_return:
    ko: "`return`이 반복문 안에 있어서 첫 번째 반복에서 함수가 끝납니다. 반복을 모두 마친 뒤에 반환하려면 `return`의 들여쓰기를 줄여 반복문 밖으로 옮기세요."
    en: A `return` inside the loop ends the function on the first pass. If it should come after the loop, indent it less.
  count:
    ko: 반환하는 값의 개수가 다릅니다. 문제에서 요구한 값을 쉼표로 구분해 순서대로 반환하세요.
    en: Your function returns too few values or too many. Return those asked for, with commas between them.
  not_numbers:
    ko: 반환값을 수나 배열로 읽을 수 없습니다. 채우지 않은 `...`이나 문자열, 길이가 서로 다른 행이 있는지 확인하세요.
    en: The result cannot be read as a number or an array. Look for a `...` that is still to be filled in, a string, or rows of different lengths.
  order:
    ko: 값은 맞지만 반환하는 순서가 반대입니다.
    en: The values are right, but in the opposite order.
  shape:
    ko: 반환값의 shape은 `{want}`이어야 하는데 `{got}`입니다. `()`는 수 하나를 나타냅니다.
    en: The result has shape `{got}`, but should have `{want}`. A single number has shape `()`.
  column:
    ko: 반환값의 shape은 `{want}`이어야 하는데 `{got}`입니다. shape이 `(n,)`인 배열과 `(n, 1)`인 배열을 함께 계산하면 결과의 shape이 `(n, n)`이 되므로 주의하세요.
    en: The result has shape `{got}`, but should have `{want}`. `(n,)` is not `(n, 1)`, and arithmetic between the two gives `(n, n)`.
  not_finite:
    ko: 결과에 `nan`이나 `inf`가 있습니다. 0으로 나누는 곳이나 결측값이 있는지, 학습이 발산하는지 확인하세요.
    en: The result holds `nan` or `inf`. Look for a division by zero, a missing value, or training that diverges.
  constant:
    ko: 채점용 데이터마다 답이 다른데, 함수는 모두 같은 값을 반환했습니다. 매개변수로 받은 값에서 결과를 계산하세요.
    en: Your function returned the same thing for every data set, though their answers differ. Work the result out from its parameters.
  sign:
    ko: 크기는 맞지만 부호가 반대입니다. 빼는 순서와 마이너스 부호를 확인하세요.
    en: The size is right, but the sign is reversed. Check each minus sign, and the order of each subtraction.
  rounded:
    ko: 정답을 반올림한 값과 같습니다. 반올림하지 않은 값을 반환하세요.
    en: That is the right answer rounded. Return it without rounding.
  wrong:
    ko: 아래 입력에서 결과가 다릅니다. 중간 값을 손으로 계산해 비교해 보세요.
    en: The result differs on the input below. Work it through by hand, and compare the steps.
  # A slip is known only by its results, so these two come before its message.
  like_slip:
    ko: "다음 실수를 한 코드와 결과가 같습니다. 내 코드도 그런지 확인해 보세요:"
    en: "Your results match those of a known slip. See whether this describes your code:"
  either:
    ko: "다음 실수를 한 코드들과 결과가 같습니다. 내 코드에 해당하는 것이 있는지 확인해 보세요:"
    en: "Your results match those of several known slips. See whether one of these describes your code:"
  changed:
    ko: 함수가 인수 `{name}`의 내용을 바꿉니다. 인수에 `-=`를 쓰거나 그 원소를 바꾸면 호출한 쪽의 데이터도 바뀌므로, 새 리스트나 배열을 만들어 쓰세요.
    en: Your function changes its argument `{name}`. Using `-=` on it, or replacing its items, alters the caller's data too. Make a new list or array.
  global:
    ko: 함수가 바깥의 전역 변수 `{name}`에서 값을 읽습니다. 다른 데이터로 호출해도 이 값은 그대로이므로, 데이터는 매개변수에서만 가져오세요.
    en: Your function reads the global variable `{name}`, which stays the same when other data is passed in. Take the data from the parameters alone.
  expected: {ko: 기대한 값, en: expected}
  got: {ko: 반환한 값, en: got}
  hint: {ko: 힌트, en: Hint}
  # In a notebook
  not_started:
    ko: 아직 풀지 않았습니다. `{name}` 함수를 이름은 그대로 둔 채 고치고, 이 셀을 다시 실행하면 채점합니다.
    en: Not attempted yet. Change the function `{name}`, keeping its name, and run this cell again to have it marked.
  left_over:
    ko: 지난번 채점 뒤로 `{name}` 함수를 새로 정의하지 않아서 채점하지 않았습니다. 함수 이름이 그대로인지 확인하고, 그 `def`가 있는 셀을 실행하세요.
    en: Not marked, because `{name}` has not been defined again since it was last checked. See that your function has this name, and run the cell with its `def`.
  encoded:
    ko: 채점 기준입니다. 답이 보이지 않도록 인코딩했습니다.
    en: The exercises' checks, encoded so that they give no answer away.
