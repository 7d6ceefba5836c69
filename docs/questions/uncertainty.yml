- id: standard-error-of-slope
  section: standard-error
  featured: true
  ask:
    ko: 점 6개로 구한 직선에서 $\mathrm{SSE} = 144$이고 $\sum (x - \bar{x})^2 = 25$입니다. 기울기의 표준 오차는 얼마인가요?
    en: A line fitted to 6 points has $\mathrm{SSE} = 144$ and $\sum (x - \bar{x})^2 = 25$. What is the slope's standard error?
  compute: np.sqrt(144 / (6 - 2)) / np.sqrt(25)
  slips:
    - compute: np.sqrt(144 / (6 - 2))
      why: {ko: 그 값은 잡음의 표준 편차를 추정한 $s$입니다., en: "That is $s$, the estimate of the noise's standard deviation."}
    - compute: np.sqrt(144 / (6 - 2)) / 25
      why: {ko: 25가 아니라 그 제곱근으로 나눕니다., en: "Divide by the square root of 25, not by the sum itself."}
  why:
    ko: $s = \sqrt{144 / 4} = 6$이므로 표준 오차는 $6 / \sqrt{25} = 1.2$입니다.
    en: $s = \sqrt{144 / 4} = 6$, so the standard error is $6 / \sqrt{25} = 1.2$.

- id: points-for-smaller-error
  section: standard-error
  ask:
    ko: 잡음의 크기와 $x$가 퍼진 정도가 그대로일 때, 기울기의 표준 오차를 3분의 1로 줄이려면 데이터가 몇 배 필요한가요?
    en: With the same noise and the same spread of $x$, how many times as many points cut the slope's standard error to a third?
  compute: 3 ** 2
  slips:
    - compute: 1 * 3
      why: {ko: 표준 오차는 데이터 개수의 제곱근에 반비례합니다., en: The standard error falls with the square root of the number of points.}
  why:
    ko: $\sqrt{9} = 3$이므로 9배가 필요합니다.
    en: As $\sqrt{9} = 3$, it takes 9 times as many.

- id: read-confidence-interval
  section: confidence
  featured: true
  ask:
    ko: 기울기의 95% 신뢰 구간이 1부터 3까지입니다. 가정이 성립할 때 옳은 해석은 무엇인가요?
    en: A slope's 95% confidence interval runs from 1 to 3, and the assumptions hold. Which reading is right?
  choices:
    - text: {ko: 표본을 반복해서 뽑으면 추정한 기울기의 95%가 1과 3 사이에 있습니다, en: 95% of new samples will have a slope between 1 and 3}
      why:
        ko: 새 표본에서 구한 기울기들은 이 구간의 중심이 아니라 참 기울기 주위에 퍼집니다.
        en: New slopes scatter around the true slope, not around this interval's centre.
    - text: {ko: 이 방법으로 만든 구간의 95%가 참 기울기를 포함합니다, en: 95% of intervals made this way contain the true slope}
    - text: {ko: 데이터의 95%가 기울기 1과 3인 두 직선 사이에 있습니다, en: 95% of the points lie between the lines of slope 1 and 3}
      why:
        ko: 이 구간은 기울기에 대한 것이며 개별 관측값의 범위가 아닙니다.
        en: The interval is about the slope, not about single points.
  why:
    ko: 참 기울기는 고정되어 있고 구간이 표본마다 달라집니다. 95%는 구간을 만드는 방법의 성공률입니다.
    en: The true slope is fixed, and the interval varies. The 95% is the method's success rate.

- id: interval-that-holds-zero
  section: confidence
  ask:
    ko: 기울기의 95% 신뢰 구간이 0을 포함하면 두 변수가 무관하다는 것이 입증됩니다.
    en: If a slope's 95% confidence interval contains zero, we have shown that the two variables are unrelated.
  holds: false
  why:
    ko: 참 기울기가 0일 가능성을 배제하지 못했을 뿐입니다. 구간에는 큰 기울기도 들어 있을 수 있고, 관계가 곡선일 수도 있습니다.
    en: We have only failed to rule zero out. The interval may hold large slopes too, and the relation may be curved.

- id: prediction-interval-with-more-data
  section: prediction
  featured: true
  ask:
    ko: 데이터를 충분히 모으면 새 관측값 하나의 예측 구간을 얼마든지 좁힐 수 있습니다.
    en: With enough data, the prediction interval for one new value becomes as narrow as we like.
  holds: false
  why:
    ko: 직선을 추정할 때 생기는 오차는 줄어들지만 새 관측값의 잡음은 그대로입니다. 폭이 얼마든지 좁아지는 것은 평균의 신뢰 구간입니다.
    en: The line's error shrinks, but the new value's own noise stays. It is the interval for the mean that shrinks to a point.

- id: draw-bootstrap-sample
  section: bootstrap
  ask:
    ko: 100행의 데이터로 기울기의 표준 오차를 추정하려고 합니다. 부트스트랩 표본 하나를 만드는 방법은 무엇인가요?
    en: We want a slope's standard error from a table of 100 rows. How do we draw one bootstrap sample?
  choices:
    - text: {ko: 행 100개를 복원 추출합니다, en: Draw 100 rows with replacement}
    - text: {ko: 행 100개를 비복원 추출합니다, en: Draw 100 rows without replacement}
      why:
        ko: 순서만 바뀌므로 기울기가 매번 같습니다.
        en: That only shuffles them, so the slope is the same every time.
    - text: {ko: $x$와 $y$를 따로 100개씩 복원 추출합니다, en: "Draw $x$ and $y$ separately with replacement, 100 values of each"}
      why:
        ko: 같은 행에 있던 두 값의 짝이 깨져 두 변수의 관계가 사라집니다.
        en: That breaks up the pairs, and the relation with them.
  why:
    ko: 행을 통째로, 원래 표본과 같은 개수만큼, 중복을 허용하여 뽑습니다.
    en: Draw whole rows, as many as the sample has, and allow repeats.

- id: not-an-assumption
  section: assumptions
  ask:
    ko: 기울기의 신뢰 구간 공식이 가정하지 않는 것은 무엇인가요?
    en: Which of these does the formula for a slope's confidence interval not assume?
  choices:
    - text: {ko: 잡음이 행마다 독립입니다, en: The rows' noise is independent}
      why:
        ko: 공식은 독립성을 가정합니다. 이 가정이 깨지면 구간이 참값을 포함하는 비율이 크게 떨어질 수 있습니다.
        en: It does assume this. Without it, the coverage can be far too low.
    - text: {ko: 잡음의 표준 편차가 어디서나 일정합니다, en: The noise has the same spread everywhere}
      why:
        ko: 공식은 등분산성을 가정하여 모든 입력에 같은 $s$를 사용합니다.
        en: It does assume this. The formula uses one $s$ for all inputs.
    - text: {ko: 입력 $x$가 정규 분포를 따릅니다, en: The input $x$ has a normal distribution}
  why:
    ko: 정규성은 잡음에 대한 가정입니다. 입력은 같은 간격의 수나 더미 변수여도 됩니다.
    en: Normality is assumed of the noise. The input may be evenly spaced, or a dummy.

- id: assumption-from-residual-plot
  section: assumptions
  featured: true
  ask:
    ko: 직선을 구한 뒤 그린 잔차 그림입니다. 가장 뚜렷하게 깨진 가정은 무엇인가요?
    en: This is the residual plot of a fitted line. Which assumption most clearly fails?
  figure: questions_plots.fanning_residuals
  alt:
    ko: 잔차가 0의 위아래에 놓여 있으며, 왼쪽이 뾰족하고 오른쪽이 넓은 부채꼴을 이룹니다.
    en: The residuals lie above and below 0, in a fan that is narrow on the left and wide on the right.
  choices:
    - text: {ko: 평균이 직선을 따릅니다, en: The mean follows a straight line}
      why:
        ko: 이 가정이 깨지면 잔차의 중심이 휘어집니다. 이 그림에서 잔차의 중심은 0 근처에 있습니다.
        en: Then the middle of the residuals would bend. Here it stays near 0.
    - text: {ko: 잡음의 분산이 일정합니다, en: The noise has a constant spread}
    - text: {ko: 잡음이 행마다 독립입니다, en: The noise is independent from row to row}
      why:
        ko: 독립성은 잔차를 수집한 순서대로 그려 확인합니다. 퍼진 폭이 달라지는 것은 다른 가정의 문제입니다.
        en: To check that, plot the residuals in order of collection. A changing width points to another assumption.
  why:
    ko: 예측값이 클수록 잔차가 넓게 퍼지므로 등분산성이 깨졌습니다.
    en: The residuals spread more widely as the prediction grows, so the spread is not equal.

- id: predict-second-test
  section: correlation
  ask:
    ko: 두 시험 모두 평균이 70, 표준 편차가 10이고 상관 계수는 0.6입니다. 첫 시험이 90점인 학생의 둘째 시험 성적을 최소 제곱 직선으로 예측하면 얼마인가요?
    en: Two tests each have mean 70 and standard deviation 10, and their correlation is 0.6. What does the least-squares line predict on the second for a student who scored 90 on the first?
  compute: 70 + 0.6 * (90 - 70)
  slips:
    - compute: 0.6 * 90
      why: {ko: 상관 계수는 성적이 아니라 평균과의 차이에 곱합니다., en: "Multiply the distance from the mean, not the score itself."}
    - compute: 70 + (90 - 70)
      why: {ko: 상관 계수가 1일 때의 예측값입니다., en: That would need a correlation of 1.}
  why:
    ko: 표준 편차가 같아 기울기가 0.6이므로 $70 + 0.6 \times 20 = 82$입니다. 평균으로의 회귀입니다.
    en: With equal standard deviations the slope is 0.6, so it is $70 + 0.6 \times 20 = 82$. This is regression to the mean.

- id: where-to-measure
  section: standard-error
  ask:
    ko: 비료의 양과 수확량의 관계는 비료 0 g부터 100 g까지 직선이고 잡음의 크기는 일정합니다. 화분 20개로 기울기를 가장 정밀하게 추정하려면 비료를 어떻게 주어야 할까요?
    en: From 0 g to 100 g of fertiliser, yield follows a straight line, with equal noise throughout. Which doses for 20 pots give the most precise slope?
  choices:
    - text: {ko: 모두 가운데에 가까운 양으로 줍니다, en: All close to the middle of the range}
      why:
        ko: 입력이 모여 있으면 작은 잡음에도 직선이 크게 기웁니다.
        en: With the inputs bunched, a little noise tilts the line a long way.
    - text: {ko: 범위 전체에 같은 간격으로 줍니다, en: Evenly spaced over the whole range}
      why:
        ko: 관계가 휘었는지 확인하기에는 좋지만, 가운데의 화분은 기울기에 대해 알려 주는 것이 적습니다.
        en: That is good for spotting a bend, but the middle pots say little about the slope.
    - text: {ko: 양 끝의 양으로 절반씩 줍니다, en: Half at each end of the range}
  why:
    ko: 표준 오차는 입력의 편차 제곱합이 클수록 작고, 그 합은 양 끝에 절반씩 둘 때 가장 큽니다. 다만 직선이라는 것을 이미 알 때의 이야기입니다.
    en: The standard error falls as the input's sum of squared deviations grows, and that is largest with half at each end. This relies on knowing that the line is straight.

- id: explain-degrees-of-freedom
  section: standard-error
  ask:
    ko: 잡음의 분산을 추정할 때 SSE를 $n$이 아니라 $n - 2$로 나누는 이유를 설명하세요. $n$으로 나누면 신뢰 구간은 어떻게 되나요?
    en: To estimate the noise's variance, why do we divide the SSE by $n - 2$ and not by $n$? What would dividing by $n$ do to a confidence interval?
  points:
    - {ko: 직선을 그 점들에 맞췄으므로 잔차는 대체로 잡음보다 작습니다., en: "The line was fitted to these points, so the residuals tend to be smaller than the noise."}
    - {ko: 추정한 값이 기울기와 y절편의 두 개입니다., en: "Two values were fitted, the slope and the intercept."}
    - {ko: 보정하지 않으면 구간이 너무 좁아집니다., en: Without the correction the interval is too narrow.}
  why:
    ko: 기울기와 y절편을 SSE가 최소가 되도록 골랐으므로 SSE는 평균적으로 점 두 개의 몫만큼 작게 나옵니다. 점의 개수로 나누면 잡음과 표준 오차를 작게 추정하여 구간이 너무 좁아집니다.
    en: The slope and intercept were chosen to make the SSE least, which on average removes two points' worth of it. Dividing by the number of points understates the noise and the standard error, and so makes the interval too narrow.

- id: copied-rows-narrow-the-interval
  section: assumptions
  ask:
    ko: 표의 모든 행을 네 번씩 복사해 넣고 공식을 쓰면, 새 정보가 없는데도 기울기의 신뢰 구간이 좁아집니다.
    en: If you enter every row of a table four times, the formula gives a narrower interval for the slope, though nothing new is known.
  holds: true
  why:
    ko: 공식은 모든 행의 잡음이 독립이라고 가정하므로 복사한 행도 새 정보로 셉니다. 좁아진 구간은 참값을 약속한 만큼 포함하지 못합니다.
    en: The formula assumes independent noise, so it counts each copy as news. The narrower interval covers the truth less often than it promises.

- id: why-normal-noise-gives-squares
  section: why-squares
  ask:
    ko: 잡음이 서로 독립이고 같은 정규 분포를 따를 때, 가능도가 가장 큰 직선이 최소 제곱 직선인 이유는 무엇인가요?
    en: The noises are independent, and share one normal distribution. Why is the line of largest likelihood the least-squares line?
  choices:
    - text: {ko: 종의 높이를 곱하면 지수에 있는 오차의 제곱이 더해집니다, en: Multiplying the bells' heights adds the squared errors in their exponents}
    - text: {ko: 종이 좌우 대칭이어서 양의 오차와 음의 오차가 상쇄됩니다, en: "The bell is symmetric, so positive and negative errors cancel"}
      why:
        ko: 대칭인 분포는 많습니다. 절대 오차로 이어지는 분포도 대칭입니다.
        en: Many distributions are symmetric, including the one that leads to absolute errors.
    - text: {ko: 제곱은 미분하기 쉽습니다, en: Squares are easy to differentiate}
      why:
        ko: 계산이 편한 이유일 뿐, 가능도가 가장 큰 이유는 아닙니다.
        en: That makes them convenient, but says nothing about likelihood.
  why:
    ko: 높이의 곱은 지수에 SSE가 음의 부호로 들어간 꼴이므로, SSE가 최소일 때 가장 큽니다.
    en: The product has the SSE in its exponent, with a minus sign, so it is largest where the SSE is least.

- id: sigma-moves-the-likeliest-line
  section: why-squares
  ask:
    ko: 모든 행에 공통인 정규 분포 잡음의 표준 편차를 두 배로 가정하면, 가능도가 가장 큰 직선도 달라집니다.
    en: If we suppose that the normal noise has twice the standard deviation, in every row, then a different line has the largest likelihood.
  holds: false
  why:
    ko: 가능도의 값은 달라지지만 직선들의 순위는 SSE만으로 정해집니다. 그래서 잡음의 크기를 몰라도 직선을 구할 수 있습니다.
    en: The likelihoods change, but the SSE alone ranks the lines. That is why we can fit a line without knowing the size of the noise.

- id: explain-the-bottom-group
  section: correlation
  ask:
    ko: 첫 시험의 최하위 학생들에게만 특강을 했더니 둘째 시험에서 그 학생들의 평균이 올랐습니다. 특강의 효과라고 단정할 수 없는 이유와, 효과를 확인할 방법을 쓰세요.
    en: Only the pupils who did worst in a first test get a special class, and their mean rises in the second. Why does that not show that the class worked, and what would?
  points:
    - {ko: 최하위 집단에는 운이 나빴던 학생이 많습니다., en: The bottom group holds many who were unlucky.}
    - {ko: 운은 이어지지 않으므로 특강이 없어도 평균이 오르는 경향이 있습니다., en: "Luck does not carry over, so their mean tends to rise with no class at all."}
    - {ko: 최하위 학생을 무작위로 나누어 특강을 들은 쪽과 듣지 않은 쪽을 비교합니다., en: "Split the bottom group at random, and compare those with and without the class."}
  why:
    ko: 평균으로의 회귀만으로도 같은 결과가 나옵니다. 같은 기준으로 뽑은 학생을 무작위로 둘로 나누면 양쪽에 회귀가 똑같이 일어나므로, 두 집단의 차이로 특강의 효과를 추정할 수 있습니다.
    en: Regression to the mean alone gives this result. If the chosen pupils are split at random, both halves regress alike, and the gap between them estimates what the class did.
