# The words that readers use for a section: symptoms, everyday words and other books' names.
# Both languages' searches use all of them. A term and its spellings belong in docs/glossary.
# Leave particles out, and separate the phrases with a comma and a space.

start.md#colab: 코랩, 구글 코랩, 코랩 사용법, google colab, how to use colab
start.md#notebooks: 주피터, 노트북 열기, ipynb, jupyter, open notebook
start.md#restart: 런타임 재시작, 세션 초기화, restart runtime
start.md#local: 설치, 내 노트북, 아나콘다, install, pip install, anaconda, vscode, offline
python.md#loops: 포문, 루프, range, for loop
python.md#functions: 함수 만들기, 리턴, def, return
python.md#printing: 소수점 자리, 반올림, 포맷, 프린트, decimal places, round, format number
python.md#errors: 에러, 오류 읽는 법, 트레이스백, traceback, debugging
primer.md#sigma: 합 기호, summation, sum symbol
primer.md#derivative: 미적분, 미분 기초, calculus, differentiation

week3/least-squares.md#line: 추세선, 최적 직선, 적합선, trend line, trendline, line of best fit
week3/least-squares.md#sse: 왜 제곱, 제곱하는 이유, why square
week3/least-squares.md#formula: 최소 제곱법 공식, 기울기 공식, 절편 공식, 기울기 구하는 법, 절편 구하는 법, slope formula, find slope, find intercept
week3/least-squares.md#by-hand: 손 계산, 계산 과정, 계산기, worked example, calculate by hand
week3/least-squares.md#predict: 범위 밖 예측, 100점 넘는 예측, predict new value, outside the data
week3/numpy.md#arrays: 어레이, 리스트 배열 차이, list or array
week3/numpy.md#shape: 쉐이프, 배열 크기, 차원, dimensions, array size
week3/numpy.md#divisors: n-1, 자유도, 표본 분산, 모분산, ddof, sample variance
derivation.md#top: 유도, 증명, 공식 유도, proof, derive
derivation.md#absolute: 절댓값, 절대값, absolute value, l1 loss

week4/mean-squared-error.md#mse: 로스, 코스트, 오차 함수, 오차 계산, cost, error function, l2 loss
week4/gradient-descent.md#descent: 경사 하강, 갱신, 왜 빼나, gradient decent, 업데이트 식, update rule, why subtract
week4/gradient-descent.md#partials: 마이너스 부호, a_diff, b_diff, 2/n, minus sign, derivative of mse
week4/gradient-descent.md#learning-rate: 보폭, 스텝 크기, 하이퍼파라미터, 학습률 너무 크면, 학습률 얼마, 러닝 레이트 크면, 학습 느림, 손실 진동, 왔다 갔다, which learning rate, learning rate too large, step size, alpha, hyperparameter, slow training, loss oscillates, overshoot
week4/gradient-descent.md#standardising: z 점수, 단위 맞추기, 값 너무 큼, z-score, rescale, large values

week5/training-loop.md#matplotlib: 그래프 그리기, 그래프 안 나와요, 산점도 직선, 차트, 격자, 축 이름, draw graph, graph not showing, plot doesn't show, line on scatter plot, chart, axis label
week5/training-loop.md#final-line: 범례, 점선, 선 색깔, 선 모양, legend, dashed line, line style, line colour, line color
week5/training-loop.md#epochs: 반복 횟수, 학습 횟수, 이터레이션, iterations, how many epochs
week5/training-loop.md#loss-curve: 손실 그래프, 로스 그래프, plot loss, loss graph
week5/training-loop.md#stopping: 언제 멈추나, 조기 종료, when to stop, early stopping
week5/multiple-regression.md#data: 3차원 그래프, 3차원 산점도, 3d 그래프, 입체 그래프, 3d plot, 3d graph, 3d scatter
week5/multiple-regression.md#plane: 변수 여러 개, 입력 여러 개, 다변량, several variables, more than one variable, multiple inputs, multivariate
week5/keras.md#model: 모델 만들기, 시퀀셜, 덴스, build model
week5/keras.md#fit: 컴파일, 모델 훈련, train model
week5/keras.md#log: 로그 숨기기, 로그 끄기, 진행 막대, hide log, progress bar
week5/keras.md#batches: 배치 크기, 배치 사이즈, batch size

review.md#top: 벼락치기, 시험 공부, 오답 노트, 요약, 요점 정리, 공식 정리, revision, cram, cheat sheet, summary, flashcards
review.md#saved: 백업, 기록 옮기기, 기록 사라짐, 초기화, backup, export progress, lost progress, another device
exam.md#top: 중간고사, 기말고사, 기출, 예상 문제, 모의고사, midterm, practice test, past paper
course-code.md#top: 실습 코드, 빈칸 채우기, 전체 코드, fill in the blanks, full code
problems.md#top: 코딩 문제, 코딩 연습, coding practice

real-data.md#scores: 모델 성능, 성능 평가, 알 스퀘어, 적합도, goodness of fit, how good, model performance
real-data.md#held-out: 데이터 나누기, 훈련 데이터, train test split
real-data.md#outliers: 튀는 값, 극단값, extreme value
real-data.md#causation: 원인, cause and effect
real-data.md#confounding: 심슨의 역설, confounder, Simpson's paradox, omitted variable
real-data.md#collinearity: 계수 부호 반대, 변수끼리 상관, wrong sign, correlated inputs
your-data.md#top: 과제, 숙제, 레포트, 리포트, 내 데이터, homework, assignment, my own data
your-data.md#data: 엑셀, 파일 불러오기, 데이터 불러오기, 파일 업로드, csv 읽기, excel, read csv, upload file, import data
your-data.md#hand-in: 과제 제출, submit
features.md#curve: 비선형, 곡선 데이터, 휘어진 데이터, nonlinear, curved data, curve fitting
features.md#log: 지수적 증가, 치우친 데이터, exponential growth, skewed data
features.md#dummies: 원핫 인코딩, 원 핫, 글자 데이터, 문자 데이터, 문자열 데이터, 범주형, 성별, one-hot encoding, text column, text data, categorical
overfitting.md#overfitting: 일반화, 테스트 성능 나쁨, generalisation, test error high
overfitting.md#time-order: 시계열, 시간 순서, time series, time order
overfitting.md#lasso: L1 규제, 변수 선택, L1 penalty, feature selection
overfitting.md#noisy-loss: loss 진동, noisy loss
overfitting.md#early-stopping: EarlyStopping, val_loss 증가, validation loss rises
overfitting.md#ridge: L2 규제, L2 정규화, 가중치 감쇠, L2 penalty, weight decay
features.md#networks: 분류, 딥러닝 다음, classification, what next
uncertainty.md#confidence: 오차 범위, 오차 막대, margin of error, error bars
uncertainty.md#assumptions: 정규성, 독립성, 선형성, normality, independence, linearity
regression-table.md#t: t 검정, t test
regression-table.md#summary: 회귀 분석 결과 해석, summary 읽기, regression output
regression-table.md#table: 유의 수준, 별표, significance stars
regression-table.md#exercise-3: 자기 상관, 더빈 왓슨, autocorrelation, spurious regression

reference/troubleshooting.md#nan-loss: 손실 nan, 로스 nan, nan 나와요, 손실 무한대, 값 폭발, 손실 폭발, loss is nan, nan loss, loss explodes, blows up, infinity
reference/troubleshooting.md#gradient-added: 손실 증가, 손실 커져요, 손실 커짐, 로스 커짐, 손실 올라가요, loss increases, loss goes up, loss going up, loss getting bigger
reference/troubleshooting.md#relu: 손실 안 줄어요, 손실 안 떨어져요, 로스 안 떨어져요, loss 안 떨어져요, loss 안 줄어요, 오차 안 줄어요, 손실 그대로, 학습 안 돼요, loss not decreasing, loss stuck, not learning
reference/troubleshooting.md#rerun: 결과 매번 달라요, 답 다름, 답 달라요, 실행할 때마다, different result each time, different answer
reference/troubleshooting.md#nan-data: 빈칸, 빈 셀, 빈 값, blank cells, empty cells, null
reference/troubleshooting.md#overflow: mse 음수, 오버플로, negative mse
reference/troubleshooting.md#indentation: 들여쓰기, 띄어쓰기 오류, indent
reference/troubleshooting.md#pasted-characters: 복붙 오류, pdf 복사, copied from pdf
reference/troubleshooting.md#list-times-float: 리스트 곱하기, multiply list
reference/troubleshooting.md#no-tensorflow: 케라스 설치, 텐서플로 설치, install keras, install tensorflow
reference/troubleshooting.md#predict-list: predict 에러, predict 오류, predict error
reference/troubleshooting.md#expected-2d: 리쉐이프, 2차원 배열, reshape
reference/troubleshooting.md#file-not-found: 파일 없음, 파일 못 찾음, 파일 경로, file path, cannot find file
reference/troubleshooting.md#zigzag: 선 꼬임, 선 엉킴, tangled line, messy line
reference/troubleshooting.md#accuracy: 정확도 0, accuracy is zero
reference/troubleshooting.md#cp949: 인코딩 오류, csv 한글 깨짐, encoding error, euc-kr
reference/troubleshooting.md#hangul-font: 한글 깨짐, 그래프 한글 깨져요, 한글 폰트, 글꼴, 나눔고딕, korean font, boxes in plot
