- term: {ko: 다중 선형 회귀, en: multiple linear regression}
  also: {ko: [다중 회귀, 중회귀], en: [multiple regression]}
  taught: week5/multiple-regression.md#plane
  meaning:
    ko: 독립 변수가 둘 이상인 선형 회귀입니다.
    en: Linear regression with two or more independent variables.
- term: {ko: 예측 평면, en: prediction plane}
  also: {ko: [회귀 평면], en: []}
  taught: week5/multiple-regression.md#plane
  meaning:
    ko: 독립 변수가 둘일 때 예측값이 이루는 평면입니다.
    en: The plane that the predictions form when there are two inputs.
- term: {ko: 상호작용, en: interaction}
  also: {ko: [교호작용], en: []}
  taught: week5/multiple-regression.md#advantages
  meaning:
    ko: 한 변수의 효과가 다른 변수의 값에 따라 달라지는 것입니다.
    en: When the effect of one variable depends on the value of another.
- term: {ko: 특성, en: feature}
  also: {ko: [피처, 속성], en: []}
  taught: week5/multiple-regression.md#matrix
  meaning:
    ko: 독립 변수 하나로, 데이터 표의 한 열입니다.
    en: "One independent variable: a column of the data table."
