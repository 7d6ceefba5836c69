- id: spot-multiple-regression
  section: plane
  facts: [counts-inputs]
  ask:
    ko: 다음 가운데 다중 선형 회귀는 어느 것인가요?
    en: Which of these is multiple linear regression?
  choices:
    - text: {ko: 천 명의 공부 시간으로 성적을 예측합니다, en: Predicting score from study hours for a thousand students}
      why:
        ko: 데이터가 많아도 독립 변수가 하나이면 단순 선형 회귀입니다.
        en: However many rows there are, one input makes it simple regression.
    - text: {ko: 공부 시간과 과외 시간으로 성적을 예측합니다, en: Predicting score from study hours and tutoring}
    - text: {ko: 공부 시간으로 두 과목의 성적을 예측합니다, en: Predicting two exam scores from study hours}
      why:
        ko: 종속 변수가 둘일 뿐 독립 변수는 하나입니다.
        en: That has two dependent variables, but still only one input.
  why:
    ko: ‘다중’은 독립 변수가 둘 이상임을 가리킵니다.
    en: '"Multiple" means two or more independent variables.'

- id: predict-from-plane
  section: plane
  featured: true
  ask:
    ko: 공부 시간이 $x_1$, 과외 시간이 $x_2$일 때 예측 평면이 $\hat{y} = 1.5x_1 + 2x_2 + 78$입니다. 6시간 공부하고 과외를 3시간 받은 학생의 예측 성적은 얼마인가요?
    en: A prediction plane is $\hat{y} = 1.5x_1 + 2x_2 + 78$, for $x_1$ hours of study and $x_2$ hours of tutoring. What score does it predict for 6 hours of study and 3 of tutoring?
  compute: 1.5 * 6 + 2 * 3 + 78
  slips:
    - compute: 1.5 * 3 + 2 * 6 + 78
      why: {ko: 두 입력을 바꿔 대입했습니다., en: You swapped the two inputs.}
    - compute: 1.5 * 6 + 2 * 3
      why: {ko: y절편도 더해야 합니다., en: Add the intercept too.}
  why:
    ko: 평면의 식에 대입하면 $1.5 \times 6 + 2 \times 3 + 78 = 93$입니다.
    en: Each input takes its own slope, so $1.5 \times 6 + 2 \times 3 + 78 = 93$.

- id: name-shape-of-two-input-model
  section: plane
  facts: [second-slope-partial, fill-course-second-input]
  ask:
    ko: 독립 변수가 하나인 선형 회귀의 예측값은 예측선을 이룹니다. 독립 변수가 둘일 때 3차원 공간에서 예측값이 이루는 도형은 무엇인가요?
    en: With one input, the predictions of a linear regression form a line. What shape do they form, in three dimensions, with two inputs?
  term: prediction plane
  accept: [평면, 초평면, plane, regression plane, flat plane, hyperplane]
  why:
    ko: $\hat{y} = a_1 x_1 + a_2 x_2 + b$의 그래프는 평면이며, 이를 예측 평면이라고 합니다.
    en: The graph of $\hat{y} = a_1 x_1 + a_2 x_2 + b$ is a plane, the prediction plane.

- id: second-slope-from-graph
  section: plane
  featured: true
  ask:
    ko: 그림은 $\hat{y} = a_1 x_1 + a_2 x_2 + b$에서 $x_2$를 표시된 값으로 고정하고 그린 두 직선입니다. $a_2$는 얼마인가요?
    en: The two lines show $\hat{y} = a_1 x_1 + a_2 x_2 + b$ with $x_2$ held at the values marked. What is $a_2$?
  figure: questions_plots.slices_of_plane
  alt:
    ko: x2가 0인 직선은 (0, 2)와 (4, 6)을 지나고, x2가 2인 직선은 (0, 8)과 (4, 12)를 지납니다.
    en: The line for x2 = 0 passes through (0, 2) and (4, 6). The line for x2 = 2 passes through (0, 8) and (4, 12).
  choices:
    - text: $1$
      why:
        ko: 그림에서 직선의 기울기는 $a_1$입니다.
        en: The slope of the lines in the picture is $a_1$.
    - text: $2$
      why: {ko: 아래쪽 직선의 y절편은 $b$입니다., en: The intercept of the lower line is $b$.}
    - text: $3$
    - text: $6$
      why: {ko: $x_2$가 2만큼 늘 때의 변화량입니다., en: That is the change when $x_2$ rises by 2.}
  why:
    ko: $x_1$이 같을 때 두 직선의 높이 차이가 6이므로 $a_2 = 6 / 2 = 3$입니다.
    en: At the same $x_1$ the lines are 6 apart, so $a_2 = 6 / 2 = 3$.

- id: intercepts-with-many-inputs
  section: plane
  facts:
    - counts-inputs
    - predict-from-plane
    - second-slope-from-graph
    - explain-one-slope-among-two
    - slope-at-any-other-input
    - second-slope-partial
    - drill-two-inputs
    - fill-course-second-input
  ask:
    ko: 독립 변수가 셋인 다중 선형 회귀에서는 기울기 세 개와 y절편 세 개를 구합니다.
    en: A multiple linear regression with three inputs has three slopes and three intercepts.
  holds: false
  why:
    ko: 기울기는 독립 변수마다 하나씩이지만 y절편은 하나뿐입니다.
    en: Each input has its own slope, but there is only one intercept.

- id: explain-one-slope-among-two
  section: plane
  ask:
    ko: 면적 $x_1$과 준공 후 경과 연수 $x_2$로 월세를 예측하는 식이 $\hat{y} = 2x_1 - 3x_2 + 40$입니다. $x_2$의 계수의 의미를 필요한 조건과 함께 설명하세요.
    en: The model $\hat{y} = 2x_1 - 3x_2 + 40$ predicts rent from the floor area $x_1$ and the building's age in years, $x_2$. Explain what the coefficient of $x_2$ means, with any condition that this needs.
  points:
    - ko: 경과 연수가 1년 길면 예측 월세가 3만큼 낮습니다.
      en: One more year of age lowers the predicted rent by 3.
    - {ko: 면적이 같다는 조건이 필요합니다., en: This holds with the area kept the same.}
  why:
    ko: 다중 선형 회귀의 기울기는 다른 입력을 고정했을 때의 변화량입니다. 즉, 면적이 같을 때 경과 연수가 1년 길면 예측 월세가 3만큼 낮습니다.
    en: A slope in multiple regression is a change with the other inputs fixed. At equal area, one more year of age lowers the predicted rent by 3.

- id: second-slope-partial
  section: partials
  ask:
    ko: 두 학생의 $x_2$가 1과 3이고, 오차 $y - \hat{y}$은 차례로 4와 2입니다. 평면 $\hat{y} = a_1 x_1 + a_2 x_2 + b$의 MSE를 $a_2$에 대해 편미분하면 그 값은 얼마인가요?
    en: Two students have $x_2$ values of 1 and 3, and errors $y - \hat{y}$ of 4 and 2. For the plane $\hat{y} = a_1 x_1 + a_2 x_2 + b$, what is the partial derivative of their MSE with respect to $a_2$?
  compute: 2 / 2 * -(1 * 4 + 3 * 2)
  slips:
    - compute: 2 / 2 * (1 * 4 + 3 * 2)
      why: {ko: 안쪽 함수를 미분할 때 나오는 음의 부호가 빠졌습니다., en: The minus sign from the inner derivative is missing.}
    - compute: -2 / 2 * (4 + 2)
      why: {ko: y절편에 대한 편미분값입니다. 오차에 입력을 곱하세요., en: That is the intercept's derivative. Multiply each error by the input.}
  why:
    ko: 오차에 $-x_2$를 곱해 더한 뒤 $2/n$를 곱합니다. $(2/2)(-1 \times 4 - 3 \times 2) = -10$입니다.
    en: Multiply the errors by $-x_2$, add, and multiply by $2/n$. So $(2/2)(-1 \times 4 - 3 \times 2) = -10$.

- id: still-moving-at-last-epoch
  section: exact
  ask:
    ko: 학습 루프가 출력한 마지막 세 줄에서 `b`가 77.61, 77.68, 77.73이었습니다. 정해진 에포크를 모두 마쳤으므로 77.73이 MSE를 최소로 하는 y절편입니다.
    en: In a training loop's last three lines of output, `b` is 77.61, 77.68 and 77.73. The loop has run all its epochs, so 77.73 is the intercept with the least MSE.
  holds: false
  why:
    ko: 값이 계속 커지고 있으므로 아직 수렴하지 않았습니다. 반복문은 수렴 여부와 상관없이 정해진 횟수만큼만 실행됩니다.
    en: The value is still climbing, so it has not converged. The loop stops after its set number of epochs, whether or not it has arrived.

- id: why-a-slope-shrank
  section: exact
  beyond: true
  ask:
    ko: 공부 시간만으로 성적을 예측할 때는 기울기가 2.3이었는데, 과외 시간을 함께 넣자 1.5가 되었습니다. 둘 다 정확한 해라면 이유는 무엇인가요?
    en: With study hours alone, their slope is 2.3. With tutoring added, it is 1.5. Both fits are exact. Why do they differ?
  choices:
    - text: {ko: 입력을 추가하면 기존의 기울기는 언제나 작아지기 때문입니다, en: Adding an input always makes the slopes of the other inputs smaller}
      why: {ko: 입력 사이의 관계에 따라 커지기도 하고 그대로이기도 합니다., en: 'A slope can also grow or stay the same, depending on how the inputs are related.'}
    - text: {ko: 입력을 추가하면서 학습률을 더 작은 값으로 낮췄기 때문입니다, en: The second fit was trained with a lower learning rate}
      why: {ko: 정확한 해는 학습률과 상관없이 데이터가 정합니다., en: 'The exact answer depends on the data, and not on the rate.'}
    - text: {ko: 오래 공부한 학생이 과외도 많이 받은 편이어서입니다, en: More study tended to come with more tutoring}
  why:
    ko: 공부 시간만 쓴 직선의 기울기에는 과외의 몫이 섞여 있었습니다. 과외 시간을 넣으면 그 몫이 분리됩니다.
    en: The line gave study the credit for the tutoring that came with it. With both inputs, that share is separated out.

- id: shape-of-column-stack
  section: matrix
  beyond: true
  ask:
    ko: 학생 30명의 공부 시간, 과외 시간, 수면 시간을 `np.column_stack`으로 묶은 `X`의 `shape`는 무엇인가요?
    en: We join 30 students' study hours, tutoring and sleep with `np.column_stack`. What is the shape of the result, `X`?
  choices:
    - text: {ko: "`(30, 3)`", en: "`(30, 3)`"}
    - text: {ko: "`(3, 30)`", en: "`(3, 30)`"}
      why:
        ko: 전치 행렬 `X.T`의 모양입니다.
        en: That is the shape of the transpose, `X.T`.
    - text: {ko: "`(90,)`", en: "`(90,)`"}
      why:
        ko: 배열을 한 줄로 잇지 않고 각각 하나의 열로 만듭니다.
        en: The arrays stand side by side as columns, not end to end.
  why:
    ko: 행 하나가 학생 한 명, 열 하나가 특성 하나입니다.
    en: Each row is one student, and each column is one feature.

- id: output-of-matrix-prediction
  section: matrix
  beyond: true
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    X = np.column_stack([[1, 2], [3, 0]])
    a = np.array([10, 2])
    print(X @ a + 5)
  output: true
  slips:
    - text: '[19 35]'
      why:
        ko: '`column_stack`은 각 리스트를 행이 아니라 열로 만듭니다.'
        en: '`column_stack` makes each list a column, not a row.'
  why:
    ko: '`X`의 행은 `[1, 3]`과 `[2, 0]`입니다. 행마다 기울기를 곱해 더하고 5를 더하면 21과 25입니다.'
    en: The rows of `X` are `[1, 3]` and `[2, 0]`. Multiplying each by the slopes, summing and adding 5 gives 21 and 25.

- id: rate-after-adding-an-input
  section: learning-rate
  ask:
    ko: 입력이 하나일 때 수렴하던 학습률도 입력을 추가하면 발산할 수 있습니다.
    en: A learning rate that converged with one input can diverge once another input is added.
  holds: true
  why:
    ko: 입력이 늘면 한 번 업데이트할 때 예측값이 더 크게 변하므로 학습률 상한이 낮아질 수 있습니다.
    en: Several slopes now move the prediction together, so the limit on the rate can drop.

- id: output-of-column-means
  section: standardising
  beyond: true
  ask: {ko: 다음 코드의 출력을 쓰세요., en: 'What does this print?'}
  code: |
    X = np.column_stack([[1, 3], [10, 30]])
    mean = X.mean(axis=0)
    print("%.f %.f" % (mean[0], mean[1]))
  output: true
  why:
    ko: '`axis=0`은 열마다 평균을 구합니다. 첫 열은 1과 3이므로 2이고, 둘째 열은 10과 30이므로 20입니다.'
    en: '`axis=0` gives a mean for each column. The first holds 1 and 3, with mean 2, and the second holds 10 and 30, with mean 20.'

- id: intercept-of-two-standardised-features
  section: convert-back
  beyond: true
  ask:
    ko: 두 특성을 표준화해서 학습했더니 기울기가 6과 4, y절편이 50이었습니다. 두 특성의 평균은 차례로 10과 3, 표준 편차는 2와 4입니다. 원래 단위의 y절편은 얼마인가요?
    en: Training on two standardised features gives slopes of 6 and 4, and an intercept of 50. The features' means are 10 and 3, and their standard deviations are 2 and 4. What is the intercept in the original units?
  compute: 50 - (6 / 2 * 10 + 4 / 4 * 3)
  slips:
    - compute: 50 - (6 * 10 + 4 * 3)
      why: {ko: 기울기를 먼저 표준 편차로 나누어 원래 단위로 되돌리세요., en: 'First convert the slopes, by dividing each by its standard deviation.'}
    - compute: 50 + (6 / 2 * 10 + 4 / 4 * 3)
      why: {ko: 평균에서 0으로 돌아가는 것이므로 두 몫을 빼야 합니다., en: 'We are going back from the means to 0, so the two shares are subtracted.'}
  why:
    ko: 원래 단위의 기울기는 $6 / 2 = 3$과 $4 / 4 = 1$입니다. 각각에 평균을 곱해서 빼면 $50 - (3 \times 10 + 1 \times 3) = 17$입니다.
    en: The slopes become $6 / 2 = 3$ and $4 / 4 = 1$. Multiply each by its mean and subtract, so $50 - (3 \times 10 + 1 \times 3) = 17$.

- id: dot-above-the-diagonal
  section: cars
  beyond: true
  ask:
    ko: 가로축이 실제 값, 세로축이 예측값인 산점도에 두 값이 같은 곳을 잇는 대각선을 그렸습니다. 대각선보다 위에 있는 점은 무엇을 뜻하나요?
    en: A scatter plot has the actual values across and the predictions up, with a diagonal where the two are equal. What does a dot above the diagonal mean?
  choices:
    - text: {ko: 실제보다 낮게 예측했습니다, en: The prediction was too low}
      why: {ko: 그런 점은 대각선보다 아래에 찍힙니다., en: That dot would lie below the diagonal.}
    - text: {ko: 실제보다 높게 예측했습니다, en: The prediction was too high}
    - text: {ko: 다른 점보다 정확하게 예측했습니다, en: The prediction was better than most}
      why: {ko: 정확한 예측일수록 대각선에 가깝습니다., en: 'The better a prediction, the closer its dot is to the diagonal.'}
  why:
    ko: 세로 위치인 예측값이 가로 위치인 실제 값보다 큽니다.
    en: Its height, the prediction, is greater than its distance across, the actual value.

- id: not-among-four-advantages
  section: advantages
  featured: true
  wording: true
  ask:
    ko: 수업에서 드는 다중 선형 회귀의 네 가지 장점이 아닌 것은 무엇인가요?
    en: Which is not among the course's four advantages of multiple regression?
  choices:
    - text: {ko: 현실 반영, en: Closeness to reality}
      why:
        ko: 장점에 해당합니다. 실제 결과에는 여러 요인이 함께 작용합니다.
        en: This is one of them. Real outcomes depend on several factors.
    - text: {ko: 상호작용 분석, en: Interaction analysis}
      why:
        ko: 장점에 해당합니다. 두 입력을 곱한 항을 넣어 분석합니다.
        en: This is one of them. It is done by adding a product term.
    - text: {ko: 변수별 영향 평가, en: Assessing each variable's effect}
      why:
        ko: 장점에 해당합니다. 변수마다 기울기를 따로 구합니다.
        en: This is one of them. Every variable gets its own slope.
    - text: {ko: 계산량 감소, en: Less computation}
  why:
    ko: 네 가지는 현실 반영, 정확도 향상, 상호작용 분석, 변수별 영향 평가입니다. 변수가 늘면 계산은 오히려 많아집니다.
    en: The four are realism, accuracy, interaction analysis and each variable's effect. More variables mean more computation.

- id: added-feature-and-new-data
  section: advantages
  beyond: true
  ask:
    ko: 특성을 하나 추가했더니 학습 데이터의 MSE가 줄었다면, 새 데이터에서도 예측이 반드시 좋아집니다.
    en: If adding a feature lowers the MSE on the training data, predictions on new data are sure to improve too.
  holds: false
  why:
    ko: 학습 데이터의 MSE는 주사위 눈처럼 성적과 무관한 값을 특성으로 추가해도 대개 줄어듭니다. 유용한 정보가 늘면 정확도가 향상되지만, 그 특성이 유용한지는 학습에 쓰지 않은 데이터로 확인해야 합니다.
    en: Even rolls of a die nearly always lower the training MSE. Useful information does improve accuracy, but whether a feature is useful has to be shown on data that were not used for training.

- id: slope-at-any-other-input
  section: advantages
  ask:
    ko: $\hat{y} = a_1 x_1 + a_2 x_2 + b$에서 $x_1$이 1 늘 때 예측값이 변하는 양은 $x_2$를 어떤 값에 고정하든 같습니다.
    en: In $\hat{y} = a_1 x_1 + a_2 x_2 + b$, raising $x_1$ by 1 changes the prediction by the same amount, whatever value $x_2$ is held at.
  holds: true
  why:
    ko: 언제나 $a_1$만큼 변합니다. 상호작용을 나타내려면 $x_1 x_2$ 항을 넣어야 합니다.
    en: The change is always $a_1$. An interaction would need an $x_1 x_2$ term.

- id: name-effect-that-depends-on-another
  section: advantages
  ask:
    ko: 과외를 많이 받을수록 공부 시간의 효과가 커지는 경우처럼, 한 변수의 효과가 다른 변수의 값에 따라 달라지는 것을 무엇이라고 하나요?
    en: Suppose that an hour of study helps more when a student has more tutoring. What is it called when one variable's effect depends on the value of another?
  term: interaction
  accept: [상호작용 효과, 교호 효과, 조절 효과, interaction effect, moderation]
  why:
    ko: 상호작용입니다. 모델에 나타내려면 곱의 항 $x_1 x_2$를 추가해야 합니다.
    en: It is an interaction. To model it, add the product term $x_1 x_2$.
