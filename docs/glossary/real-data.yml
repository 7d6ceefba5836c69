- term: {ko: 데이터프레임, en: DataFrame}
  taught: real-data.md#data
  meaning:
    ko: 열마다 이름이 있는 판다스의 표 자료형입니다.
    en: The table type of the pandas library, with a name for each column.
- term: {ko: 판다스, en: pandas}
  taught: real-data.md#data
  meaning:
    ko: 표 형태의 데이터를 읽고 다루는 파이썬 라이브러리입니다.
    en: The Python library for reading and handling tables.
- term: {ko: 평균 제곱근 오차, en: root mean squared error}
  also: {ko: [제곱근 평균 제곱 오차], en: [RMSE]}
  taught: real-data.md#scores
  meaning:
    ko: 평균 제곱 오차의 제곱근으로, 종속 변수와 단위가 같습니다.
    en: The square root of the MSE, in the units of the dependent variable.
- term: {ko: 결정 계수, en: coefficient of determination}
  also: {ko: [설명력], en: [R², R squared, r2]}
  taught: real-data.md#scores
  meaning:
    ko: 평균으로만 예측할 때의 제곱 오차 가운데 모델이 줄인 비율입니다.
    en: The share of the squared error of always predicting the mean that a model removes.
- term: {ko: 잔차 그림, en: residual plot}
  also: {ko: [잔차도, 잔차 플롯], en: []}
  taught: real-data.md#residuals
  meaning:
    ko: 가로축에 예측값, 세로축에 잔차를 표시하여 오차의 패턴을 확인하는 그림입니다.
    en: A plot of residuals against predictions, which shows what a model has missed.
- term: {ko: 테스트 데이터, en: held-out data}
  also: {ko: [시험 데이터, 홀드아웃], en: [test set, test data]}
  taught: real-data.md#held-out
  meaning:
    ko: 학습에 쓰지 않고 평가에만 사용하는 데이터입니다.
    en: Rows that are kept out of fitting, to judge the model on.
- term: {ko: 과적합, en: overfitting}
  also: {ko: [과대적합, 오버피팅], en: []}
  taught: real-data.md#held-out
  meaning:
    ko: 학습 데이터의 우연한 변동까지 학습하여 새 데이터에서 오차가 커지는 현상입니다.
    en: Fitting the chance quirks of the training data, and so predicting new data badly.
- term: {ko: 이상치, en: outlier}
  also: {ko: [이상값, 이상점, 아웃라이어], en: []}
  taught: real-data.md#outliers
  meaning:
    ko: 나머지 데이터에서 크게 벗어난 값입니다.
    en: A value far from the rest.
- term: {ko: 레버리지, en: leverage}
  also: {ko: [지렛값], en: []}
  taught: real-data.md#outliers
  meaning:
    ko: 한 점이 직선을 자기 쪽으로 끌어당길 수 있는 정도로, 입력값이 평균에서 멀수록 큽니다.
    en: How strongly a point can pull the line towards itself. It grows as the point's input moves away from the mean.
- term: {ko: 상관관계, en: correlation}
  taught: real-data.md#correlation
  meaning:
    ko: 한 변수가 커질 때 다른 변수가 함께 커지거나 반대로 작아지는 경향으로, 인과관계를 뜻하지는 않습니다.
    en: The tendency of one variable to rise, or to fall, as another rises. It need not mean that one causes the other.
- term: {ko: 상관 계수, en: correlation coefficient}
  also: {ko: [피어슨 상관 계수], en: [Pearson correlation]}
  taught: real-data.md#correlation
  meaning:
    ko: 두 변수의 직선 관계의 방향과 정도를 나타내는, −1부터 1까지의 값입니다.
    en: A number from −1 to 1 that gives the direction and strength of a straight-line relationship.
- term: {ko: 다중 공선성, en: collinearity}
  also: {ko: [공선성], en: [multicollinearity]}
  taught: real-data.md#collinearity
  meaning:
    ko: 특성 사이의 선형 관계가 강해 그 특성들의 가중치를 구분하기 어려운 상태입니다.
    en: When features move together so closely that their weights are hard to tell apart.
- term: {ko: 교란 변수, en: confounder}
  also: {ko: [교란 요인, 혼란 변수], en: [confounding, confounding variable]}
  taught: real-data.md#confounding
  meaning:
    ko: 입력과 출력 양쪽에 영향을 주는 제삼의 변수입니다. 모델에서 빠뜨리면 그 영향이 입력의 가중치에 섞입니다.
    en: A third variable that affects both an input and the output. Left out of the model, its effect is mixed into that input's weight.
