- term: {ko: 계수, en: coefficient}
  also: {ko: [회귀 계수], en: [regression coefficient]}
  taught: features.md#cars
  meaning:
    ko: 선형 모델에서 각 열에 곱하는 수로, 기울기와 y절편을 함께 이르는 말입니다.
    en: "The number that multiplies a column in a linear model: a slope, or the intercept."
- term: {ko: 선형 모델, en: linear model}
  also: {ko: [선형 모형], en: []}
  taught: features.md#curve
  meaning:
    ko: 각 열에 계수를 곱해 더한 값으로 예측하는 모델로, 그래프는 곡선일 수도 있습니다.
    en: A model that adds up coefficients times known columns. Its graph may be curved.
- term: {ko: 다항 회귀, en: polynomial regression}
  also: {ko: [다항식 회귀], en: []}
  taught: features.md#curve
  meaning:
    ko: 입력의 거듭제곱을 특성으로 사용하는 선형 회귀입니다.
    en: Linear regression with powers of the input as its features.
- term: {ko: 더미 변수, en: dummy variable}
  also: {ko: [가변수, 지시 변수], en: [indicator variable, dummy]}
  taught: features.md#dummies
  meaning:
    ko: 어떤 범주에 속하면 1, 아니면 0인 열입니다.
    en: A column that is 1 for one category and 0 for the rest.
- term: {ko: 기준 범주, en: baseline category}
  also: {ko: [참조 범주], en: [reference category]}
  taught: features.md#dummies
  meaning:
    ko: 더미 변수를 만들지 않고 비교의 기준으로 삼는 범주입니다.
    en: The category that gets no dummy, and that the others are measured against.
- term: {ko: 더미 변수 함정, en: dummy variable trap}
  also: {ko: [가변수 함정], en: [dummy trap]}
  taught: features.md#trap
  meaning:
    ko: y절편과 모든 범주의 더미 변수를 함께 넣어 계수가 하나로 정해지지 않는 문제입니다.
    en: Having an intercept and a dummy for every category, so that the coefficients have no single answer.
