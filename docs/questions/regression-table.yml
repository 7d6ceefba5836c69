- id: p-value-from-shuffles
  section: shuffle
  facts: [p-value-meaning]
  ask:
    ko: 실제 기울기가 1.5입니다. $y$의 순서를 2000번 섞었더니 기울기가 1.5 이상인 경우가 36번, −1.5 이하인 경우가 44번이었습니다. 양쪽 방향을 모두 세면 p값은 약 얼마인가요?
    en: The real slope is 1.5. In 2000 shuffles of $y$, 36 slopes are 1.5 or more, and 44 are −1.5 or less. Counting both directions, about what is the p-value?
  compute: (36 + 44) / 2000
  slips:
    - compute: 36 / 2000
      why: {ko: 반대 방향으로 그만큼 가파른 기울기도 세어야 합니다., en: Slopes that are as steep in the other direction count too.}
    - compute: 1 - (36 + 44) / 2000
      why: {ko: 그 값은 실제보다 완만한 기울기의 비율입니다., en: That is the share that are less steep than the real one.}
  why:
    ko: 절댓값이 실제 기울기 이상인 비율이므로 $(36 + 44) / 2000 = 0.04$입니다.
    en: It is the share at least as steep, uphill or downhill, so $(36 + 44) / 2000 = 0.04$.

- id: read-p-value
  section: t
  featured: true
  facts: [p-value-meaning]
  ask:
    ko: 회귀 분석표에서 어떤 기울기의 p값이 0.03입니다. 가정이 성립할 때 옳은 해석은 무엇인가요?
    en: A regression table gives a slope a p-value of 0.03, and the assumptions hold. Which reading is right?
  choices:
    - text: {ko: 참 기울기가 0일 확률이 3%입니다, en: There is a 3% chance that the true slope is 0}
      why:
        ko: p값은 참 기울기가 0이라고 가정하고 구한 확률입니다. 그 가정이 옳을 확률이 아닙니다.
        en: The p-value supposes that the true slope is 0. It is not the probability of that supposition.
    - text: {ko: 이 입력이 종속 변수의 제곱 오차 중 3%를 설명합니다, en: This input explains 3% of the output's squared error}
      why:
        ko: 설명한 비율은 결정 계수입니다. p값은 관계의 크기를 알려 주지 않습니다.
        en: That would be the coefficient of determination. A p-value does not give the size of a relation.
    - text: {ko: 참 기울기가 0이라면 이만큼 극단적인 결과가 나올 확률이 3%입니다, en: "If the true slope were 0, 3% of samples would be this extreme"}
  why:
    ko: p값은 귀무가설이 옳을 때 관측한 것 이상으로 극단적인 결과가 나올 확률입니다.
    en: A p-value is the probability of a result at least as extreme, if the null hypothesis is true.

- id: t-from-table-row
  section: table
  ask:
    ko: 회귀 분석표의 한 행에서 계수가 −4.2, 표준 오차가 1.2입니다. $t$값은 얼마인가요?
    en: A row of a regression table has a coefficient of −4.2 and a standard error of 1.2. What is its $t$?
  compute: -4.2 / 1.2
  slips:
    - compute: 4.2 / 1.2
      why: {ko: 부호는 계수의 부호를 따릅니다., en: It keeps the coefficient's sign.}
    - compute: -4.2 * 1.2
      why: {ko: 표준 오차를 곱하지 않고 표준 오차로 나눕니다., en: "Divide by the standard error, do not multiply."}
  why:
    ko: 계수를 표준 오차로 나누면 $-4.2 / 1.2 = -3.5$입니다.
    en: It is the coefficient over its standard error, $-4.2 / 1.2 = -3.5$.

- id: significant-alone-not-together
  section: table
  ask:
    ko: 단순 회귀에서 유의했던 입력도 다른 입력과 함께 넣으면 유의하지 않을 수 있습니다.
    en: An input that is significant by itself can stop being so when other inputs join the model.
  holds: true
  why:
    ko: 표의 각 행은 나머지 입력이 있을 때 그 입력이 더 도움이 되는지를 검정합니다. 같은 정보가 다른 입력에 이미 있을 수 있습니다.
    en: Each row tests what its input adds to the others, which may already carry the same information.

- id: adjusted-r2-by-hand
  section: whole-model
  ask:
    ko: 행 21개에 입력 4개를 사용한 모델의 $R^2$이 0.6입니다. 수정된 결정 계수는 얼마인가요? 설명하지 못한 비율에 $(n - 1) / (n - k - 1)$을 곱해 보정합니다. $n$은 행의 수, $k$는 입력의 수입니다.
    en: A model with 4 inputs and 21 rows has an $R^2$ of 0.6. What is its adjusted $R^2$? With $n$ rows and $k$ inputs, adjusting multiplies the unexplained share by $(n - 1) / (n - k - 1)$.
  compute: 1 - (1 - 0.6) * (21 - 1) / (21 - 4 - 1)
  slips:
    - compute: 1 - (1 - 0.6) * 21 / (21 - 4 - 1)
      why: {ko: 분자는 행의 수에서 1을 뺀 값입니다., en: The numerator is the number of rows less 1.}
    - compute: 0.6 * (21 - 1) / (21 - 4 - 1)
      why: {ko: 보정하는 대상은 설명하지 못한 비율입니다. 수정한 값이 더 커질 수는 없습니다., en: It is the unexplained share that is scaled up. Adjusting never raises the score.}
  why:
    ko: 설명하지 못한 비율 0.4를 보정하면 $1 - 0.4 \times 20 / 16 = 0.5$입니다.
    en: Scaling up the unexplained 0.4 gives $1 - 0.4 \times 20 / 16 = 0.5$.

- id: significant-f-no-significant-t
  section: vif
  ask:
    ko: 모델 전체의 $F$ 검정은 매우 유의한데, 유의한 기울기는 하나도 없습니다. 가장 그럴듯한 이유는 무엇인가요?
    en: A model's $F$ test is highly significant, but none of its slopes is. What is the likeliest reason?
  choices:
    - text: {ko: 입력끼리 정보가 겹칩니다, en: The inputs overlap strongly}
    - text: {ko: 어느 입력도 종속 변수와 관련이 없습니다, en: No input is related to the output}
      why:
        ko: 그렇다면 $F$ 검정이 매우 유의하게 나오는 일은 드뭅니다.
        en: Then a highly significant $F$ would be rare.
    - text: {ko: 입력을 표준화하지 않았습니다, en: The inputs were not standardised}
      why:
        ko: 단위를 바꾸면 계수와 표준 오차가 같은 비율로 바뀌므로 기울기의 p값은 그대로입니다.
        en: New units change a slope and its standard error alike, so its p-value stays.
  why:
    ko: 다중 공선성이 있으면 입력 전체는 예측에 도움이 되어도 각 입력의 몫을 구분하기 어렵습니다.
    en: With collinearity, the inputs help together, but the data cannot tell their shares apart.

- id: error-growth-from-vif
  section: vif
  ask:
    ko: 한 입력을 나머지 입력으로 예측하면 $R^2$이 0.96입니다. 이 입력이 나머지와 무관할 때에 비해 계수의 표준 오차는 몇 배인가요?
    en: The other inputs predict one input with an $R^2$ of 0.96. How many times as large is its coefficient's standard error as it would be with no overlap?
  compute: np.sqrt(1 / (1 - 0.96))
  slips:
    - compute: 1 / (1 - 0.96)
      why: {ko: 그 값은 분산의 배수인 VIF입니다. 제곱근을 취하세요., en: "That is the VIF, which multiplies the variance. Take its square root."}
  why:
    ko: VIF가 $1 / (1 - 0.96) = 25$이므로 표준 오차는 $\sqrt{25} = 5$배입니다.
    en: The VIF is $1 / (1 - 0.96) = 25$, so the standard error is $\sqrt{25} = 5$ times as large.

- id: what-robust-errors-change
  section: funnel
  featured: true
  ask:
    ko: 잔차가 깔때기 모양이어서 같은 모델에 강건 표준 오차(HC3)를 적용했습니다. 달라지는 것은 무엇인가요?
    en: The residuals make a funnel, so you switch the same model to robust (HC3) errors. What changes?
  choices:
    - text: {ko: 계수와 그 계수로 구한 예측값, en: The coefficients and the predictions}
      why:
        ko: 계수는 여전히 최소 제곱법으로 구하므로 그대로입니다.
        en: They still come from least squares, so they stay as they were.
    - text: {ko: 신뢰 구간과 p값, en: The intervals and p-values}
    - text: {ko: 잔차의 모양, en: The residuals' shape}
      why:
        ko: 직선이 그대로이므로 잔차도 그대로입니다. 모양을 바꾸려면 로그 변환처럼 모델을 바꾸어야 합니다.
        en: The line is the same, and so are its residuals. Changing them takes another model, such as one in logarithms.
  why:
    ko: 표준 오차만 다시 계산하므로, 표준 오차로 구하는 값만 달라집니다.
    en: Only the standard errors are worked out anew, and with them whatever is built on them.

- id: delete-influential-row
  section: influence
  ask:
    ko: 쿡의 거리가 1을 넘는 행은 잘못된 기록이므로 지우고 분석해야 합니다.
    en: A row with a Cook's distance above 1 is a faulty record, and should be deleted.
  holds: false
  why:
    ko: 결과가 그 행에 크게 좌우된다는 뜻일 뿐입니다. 기록을 확인하고, 실제 값이면 포함한 결과와 제외한 결과를 함께 보고합니다.
    en: It only shows that the result rests on that row. Check the record, and if it is real, report the result with it and without it.

- id: report-an-elasticity
  section: report
  ask:
    ko: 원룸 300곳의 로그 월세를 로그 면적으로 회귀 분석했더니 기울기가 0.6, 95% 신뢰 구간이 0.5부터 0.7까지입니다. 보고서에 쓸 두세 문장을 작성하세요.
    en: For 300 flats, regressing log rent on log area gives a slope of 0.6, with a 95% confidence interval of 0.5 to 0.7. Write two or three sentences for a report.
  points:
    - {ko: 어떤 데이터와 모델인지 밝힙니다., en: It names the data and the model.}
    - {ko: 기울기를 비율로 읽습니다. 면적이 1% 넓으면 월세가 약 0.6% 높습니다., en: "It reads the slope in percent: 1% more area goes with about 0.6% more rent."}
    - {ko: 신뢰 구간을 함께 씁니다., en: It gives the interval.}
    - {ko: 인과관계를 주장하지 않습니다., en: It claims no cause.}
  why:
    ko: 원룸 300곳의 로그 월세를 로그 면적으로 회귀 분석하였다. 면적이 1% 넓은 곳은 월세가 약 0.6% 높았다(95% 신뢰 구간 0.5부터 0.7까지). 위치 등 다른 조건을 고정하지 않았으므로 면적만의 효과라고 할 수는 없다.
    en: For 300 flats, we regressed log rent on log area. An area 1% larger went with a rent about 0.6% higher (95% confidence interval 0.5 to 0.7). Location and the like were not held fixed, so this need not be the effect of area alone.

- id: what-a-shuffle-rejects
  section: shuffle-limits
  ask:
    ko: 잔차가 깔때기 모양인 데이터에서는 참 기울기가 0이어도, 기울기의 순열 검정이 5%보다 훨씬 자주 유의하게 나올 수 있습니다.
    en: When the residuals make a funnel, a permutation test of the slope can be significant far more than 5% of the time, even if the true slope is 0.
  holds: true
  why:
    ko: 순서를 섞는 것은 아무 관계도 없다고 가정하는 것입니다. 입력에 따라 퍼진 정도가 달라지는 것도 관계이므로 이 가정이 깨집니다.
    en: Shuffling supposes that there is no relation at all. A spread that changes with the input is a relation too.

- id: rows-from-a-summary
  section: summary-data
  ask:
    ko: y절편이 있는 모델의 분석표에서 `Df Model`이 3, `Df Residuals`가 96입니다. 분석에 쓰인 행은 몇 개인가요?
    en: The summary of a model with an intercept has a `Df Model` of 3 and a `Df Residuals` of 96. How many rows were used?
  compute: 96 + 3 + 1
  slips:
    - compute: 96 + 3
      why: {ko: y절편도 자유도를 하나 씁니다., en: The intercept uses a degree of freedom too.}
  why:
    ko: 자유도는 행의 수에서 기울기와 y절편의 개수를 뺀 값이므로, 행은 $96 + 3 + 1 = 100$개입니다.
    en: The degrees of freedom are the rows less the slopes and the intercept, so there are $96 + 3 + 1 = 100$ rows.

- id: large-condition-number
  section: notes
  ask:
    ko: 원 단위의 집값 하나만 입력한 모델의 분석표에 조건수가 크다는 주석이 나왔습니다. 가장 그럴듯한 원인은 무엇인가요?
    en: A model's only input is a house price in won, and its summary notes a large condition number. What is the likeliest cause?
  choices:
    - text: {ko: 잔차가 정규 분포를 따르지 않습니다, en: The residuals are not normal}
      why:
        ko: 조건수는 입력만으로 계산하며 잔차와 무관합니다.
        en: The condition number comes from the inputs alone.
    - text: {ko: 입력의 값이 상수항의 1보다 훨씬 큽니다, en: The prices dwarf the column of ones}
    - text: {ko: 입력과 종속 변수의 상관관계가 너무 강합니다, en: The input is too closely correlated with the output}
      why:
        ko: 그것은 잘 맞는다는 뜻일 뿐입니다. 다중 공선성은 입력끼리의 관계입니다.
        en: That is just a good fit. Collinearity is among the inputs.
  why:
    ko: 조건수는 열마다 값의 크기가 많이 다르기만 해도 커집니다. 입력을 표준화하면 주석은 사라지고 기울기의 p값은 그대로입니다.
    en: Columns of very different sizes are enough to raise it. Standardise the input, and the note goes, while the slope's p-value stays.

- id: robust-interval-in-a-small-sample
  section: small-samples
  ask:
    ko: 강건 표준 오차로 만든 95% 신뢰 구간은 표본이 작고 치우쳐 있어도 참값을 95% 포함합니다.
    en: A 95% interval from robust errors covers the truth 95% of the time, even in a small, skewed sample.
  holds: false
  why:
    ko: 기울기를 좌우하는 몇 행의 잡음을 그 잔차만으로 추정하므로 구간이 너무 좁을 때가 많습니다. 기본 공식보다는 낫지만, 약속에 가까워지려면 행이 많아야 합니다.
    en: The noise of the few rows that decide the slope is judged from their residuals alone, so the interval is often too narrow. It beats the usual formula, but needs many rows to keep its promise.

- id: two-rows-mask-each-other
  section: masking
  ask:
    ko: 거의 똑같이 잘못 입력한 두 행이 직선을 크게 기울였는데, 쿡의 거리는 모두 작습니다. 왜 그럴까요?
    en: Two rows with almost the same mistake have tilted a line badly, yet every Cook's distance is small. Why?
  choices:
    - text: {ko: 입력을 표준화하지 않았습니다, en: The input was not standardised first}
      why:
        ko: 쿡의 거리는 단위와 무관합니다.
        en: Cook's distance does not depend on units.
    - text: {ko: 쿡의 거리는 잔차만 보고 레버리지는 보지 않습니다, en: The distance looks at residuals and ignores leverage}
      why:
        ko: 레버리지도 반영합니다. 잘못된 행이 하나였다면 값이 컸을 것입니다.
        en: It reflects leverage too. One such row alone would have had a large distance.
    - text: {ko: 하나를 빼도 다른 하나가 직선을 붙듭니다, en: "Without one, the other holds the line"}
  why:
    ko: 쿡의 거리는 한 번에 한 행만 빼 봅니다. 서로를 가려 주는 행은 산점도와 각 열의 범위로 찾습니다.
    en: The distance leaves out one row at a time. To find rows that hide each other, look at the scatter plot and each column's range.
