- term: {ko: 독립 변수, en: independent variable}
  also: {ko: [설명 변수, 입력 변수], en: [predictor, explanatory variable]}
  taught: week3/least-squares.md#data
  meaning:
    ko: 예측에 사용하는 정보, 즉 입력입니다.
    en: A piece of information that we predict from.
- term: {ko: 종속 변수, en: dependent variable}
  also: {ko: [반응 변수, 목표 변수], en: [target, response variable]}
  taught: week3/least-squares.md#data
  meaning:
    ko: 독립 변수로 예측하려는 값입니다.
    en: The value that we want to predict.
- term: {ko: 산점도, en: scatter plot}
  also: {ko: [산포도], en: []}
  taught: week3/least-squares.md#data
  meaning:
    ko: 관측값 하나를 점 하나로 나타낸 그래프입니다.
    en: A picture with one point for each observation.
- term: {ko: 선형 회귀, en: linear regression}
  also: {ko: [선형 회귀 분석], en: []}
  taught: week3/least-squares.md#line
  meaning:
    ko: 데이터에 가장 잘 맞는 직선이나 평면을 구하는 방법입니다.
    en: Finding the line or plane that fits the data best.
- term: {ko: 예측선, en: prediction line}
  also: {ko: [회귀선, 회귀 직선], en: [regression line, line of best fit]}
  taught: week3/least-squares.md#line
  meaning:
    ko: 독립 변수로 종속 변수를 예측하는 데 쓰는 직선입니다.
    en: A line used to predict the dependent variable from the independent one.
- term: {ko: 예측값, en: prediction}
  also: {ko: [예측치], en: [ŷ, y hat, fitted value]}
  taught: week3/least-squares.md#line
  meaning:
    ko: 모델이 출력하는 값으로, ŷ이라고 씁니다.
    en: The value that a model gives, written ŷ.
- term: {ko: 기울기, en: slope}
  taught: week3/least-squares.md#line
  meaning:
    ko: 입력이 1 늘면 예측값이 얼마나 변하는지를 나타내는 수입니다.
    en: How much a line rises when its input grows by one.
- term: {ko: y절편, en: intercept}
  also: {ko: [절편], en: [y-intercept]}
  taught: week3/least-squares.md#line
  meaning:
    ko: 입력이 0일 때의 예측값입니다.
    en: A line's value when its input is zero.
- term: {ko: 단순 선형 회귀, en: simple linear regression}
  also: {ko: [단순 회귀], en: []}
  taught: week3/least-squares.md#kinds
  meaning:
    ko: 독립 변수가 하나인 선형 회귀입니다.
    en: Linear regression with one independent variable.
- term: {ko: 로지스틱 회귀, en: logistic regression}
  taught: week3/least-squares.md#kinds
  meaning:
    ko: 두 결과 가운데 하나가 나올 확률을 예측하는 방법입니다.
    en: A method that predicts the probability of one of two outcomes.
- term: {ko: 잔차, en: residual}
  also: {ko: [오차], en: [error]}
  taught: week3/least-squares.md#squares
  meaning:
    ko: 실제 값에서 예측값을 뺀 것으로, 오차를 통계학에서 부르는 이름입니다.
    en: The statistician's word for an error, the actual value minus the prediction.
- term: {ko: 오차 제곱합, en: sum of squared errors}
  also: {ko: [잔차 제곱합, 제곱합, 제곱 오차], en: [SSE, RSS, SS, residual sum of squares]}
  taught: week3/least-squares.md#sse
  meaning:
    ko: 오차를 제곱해 모두 더한 값입니다.
    en: The squares of the errors, added up.
- term: {ko: 최소 제곱법, en: least squares}
  also: {ko: [최소자승법, 최소제곱근사법, 최소자승근사법], en: [method of least squares, ordinary least squares, OLS]}
  taught: week3/least-squares.md#sse
  meaning:
    ko: 오차 제곱합이 최소가 되도록 식의 계수를 정하는 방법입니다.
    en: Choosing a formula's constants so that the sum of squared errors is smallest.
- term: {ko: 편차, en: deviation}
  taught: week3/least-squares.md#formula
  meaning:
    ko: 값에서 평균을 뺀 것입니다.
    en: A value minus the mean.
- term: {ko: 평균점, en: point of means}
  taught: week3/least-squares.md#formula
  meaning:
    ko: x의 평균과 y의 평균을 좌표로 하는 점입니다. 최소 제곱 직선은 이 점을 지납니다.
    en: The point at the mean of x and the mean of y. The least-squares line passes through it.
- term: {ko: 분자, en: numerator}
  taught: week3/least-squares.md#formula
  meaning:
    ko: 분수에서 나누어지는 수입니다. 기울기 공식에서는 편차의 곱의 합입니다.
    en: The top of a fraction; for the slope, the sum of the products of the deviations.
- term: {ko: 분모, en: denominator}
  taught: week3/least-squares.md#formula
  meaning:
    ko: 분수에서 나누는 수입니다. 기울기 공식에서는 x의 편차 제곱합입니다.
    en: The bottom of a fraction; for the slope, the sum of the squared deviations of x.
- term: {ko: LEGB 규칙, en: LEGB rule}
  taught: week3/least-squares.md#typo
  meaning:
    ko: 파이썬이 지역, 바깥 함수, 전역, 내장 순서로 이름을 찾는 규칙입니다.
    en: "The order in which Python looks a name up: local, enclosing, global, built-in."
- term: {ko: 외삽, en: extrapolation}
  also: {ko: [보외], en: []}
  taught: week3/least-squares.md#predict
  meaning:
    ko: 데이터의 범위 밖을 예측하는 것입니다.
    en: Predicting outside the range of the data.
