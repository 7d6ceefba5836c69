- id: slope-by-loop
  prompt:
    ko: 리스트 `x`와 `y`에서 최소 제곱 직선의 기울기를 구하는 `slope_of`를 완성하세요. 위의 코드를 보지 않고 분자와 분모를 구하는 코드를 써 보세요.
    en: Complete `slope_of`, which returns the least-squares slope for the lists `x` and `y`. Fill in the numerator and the denominator without looking back.
  hint:
    ko: 분모 `divisor`는 x의 편차의 제곱을 더한 값입니다. 분자 `dividend`에는 학생마다 두 편차의 곱을 `+=`로 더합니다. 반복문이 끝난 뒤에 분자를 분모로 나누어 반환하세요.
    en: The `divisor` is the sum of the squared deviations of x. In the loop, add each product of two deviations to `dividend` with `+=`. After the loop, divide and return.
  starter: |
    def slope_of(x, y):
        mx = sum(x) / len(x)
        my = sum(y) / len(y)
        divisor = ...
        dividend = 0
        for i in range(len(x)):
            ...
        ...
  solution: |
    def slope_of(x, y):
        mx = sum(x) / len(x)
        my = sum(y) / len(y)
        divisor = sum([(i - mx) ** 2 for i in x])
        dividend = 0
        for i in range(len(x)):
            dividend += (x[i] - mx) * (y[i] - my)
        return dividend / divisor
  example: |
    burn_hours = [1, 2, 4, 5]
    candle_cm = [19, 16, 12, 9]
    print(slope_of(burn_hours, candle_cm))
  data: |
    x, y = (column.tolist() for column in make.points(n))
    expected = linreg.least_squares(x, y).weights[0]
  slips:
    - swap: [dividend / divisor, divisor / dividend]
      say:
        ko: 분자와 분모가 서로 바뀌었습니다.
        en: The fraction is upside down.
