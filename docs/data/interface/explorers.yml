explorer:
  hours: {ko: 공부 시간, en: Study hours}
  tutoring: {ko: 과외 시간, en: Tutoring hours}
  score: {ko: 성적, en: Score}
  slope: {ko: 기울기 a, en: Slope a}
  intercept: {ko: y절편 b, en: Intercept b}
  slope1: {ko: 공부 시간의 기울기 a₁, en: Study hours' slope a₁}
  slope2: {ko: 과외 시간의 기울기 a₂, en: Tutoring hours' slope a₂}
  square: {ko: 제곱, en: Square}
  move_points: {ko: 성적 바꾸기, en: Change the scores}
  student: {ko: 학생, en: Student}
  best_line: {ko: 최적 직선, en: Best line}
  least: {ko: 가능한 가장 작은 MSE, en: The least possible}
  least_reached: {ko: 가장 작은 MSE를 찾았습니다!, en: That is the least possible!}
  best_plane: {ko: 최적 평면, en: Best plane}
  reset: {ko: 초기화, en: Reset}
  rate: {ko: 학습률, en: Learning rate}
  limit: {ko: 상한, en: limit}
  start_a: {ko: a의 초깃값, en: Starting a}
  start_b: {ko: b의 초깃값, en: Starting b}
  standardise: {ko: x 표준화, en: Standardise x}
  standardised: {ko: 표준화한 공부 시간, en: Standardised hours}
  step: {ko: 1회 업데이트, en: Step}
  play: {ko: 재생, en: Play}
  pause: {ko: 멈춤, en: Pause}
  restart: {ko: 되감기, en: Rewind}
  updates: {ko: 업데이트, en: Updates}
  contours: {ko: MSE의 등고선과 이동 경로, en: The path on the contours of the MSE}
  loss_curve: {ko: 손실 곡선, en: Loss curve}
  preview: {ko: 옅은 선은 앞으로 갈 길입니다., en: The faint lines show what comes next.}
  diverging: {ko: 학습률이 상한을 넘어 발산합니다., en: "Diverging: the rate is over the limit."}
  will_diverge:
    ko: 학습률이 상한을 넘었습니다. MSE가 지금은 줄지만 결국 커집니다.
    en: "Over the limit: the MSE is falling for now, but will rise."
  bouncing: {ko: 학습률이 상한과 같아 수렴하지 않고 진동합니다., en: "At the limit: it bounces, and never settles."}
  stopped: {ko: 수렴하기 전에 여기서 멈췄습니다., en: "Stopped here, before converging."}
  arrived: {ko: 최솟값에 수렴했습니다., en: Converged to the minimum.}
  turn: {ko: 좌우로 돌리기, en: Turn}
  tilt: {ko: 위아래로 돌리기, en: Tilt}
  between: {ko: "{min}부터 {max}까지", en: "From {min} to {max}"}
  squares: {ko: 네 학생의 점과 직선. 각 오차를 한 변으로 하는 정사각형이 있습니다., en: "The four students and the line, with a square on each error"}
  current_line: {ko: 네 학생의 점과 현재 직선, en: The four students and the current line}
  plane:
    ko: 공부 시간, 과외 시간, 성적의 3차원 그림. 네 학생의 점과 평면, 오차가 있습니다.
    en: The four students, the plane and the errors, over study hours and tutoring hours

  noise: {ko: 잡음의 표준 편차 σ, en: Noise σ}
  size: {ko: 표본 크기 n, en: Sample size n}
  draw_one: {ko: 1개 뽑기, en: Draw 1}
  draw_many: {ko: 100개 뽑기, en: Draw 100}
  fitted_lines: {ko: 참 직선 주위에 퍼진 최근 표본들의 직선, en: "The latest samples' lines, around the true line"}
  intervals: {ko: 최근 표본들의 신뢰 구간과 참 기울기, en: "The latest samples' intervals, against the true slope"}
  score_and_truth: {ko: "성적 (점선: 참 직선)", en: "Score (dashed: the true line)"}
  slope_intervals: {ko: "기울기의 95% 신뢰 구간 (×: 참값 미포함)", en: "95% intervals for the slope (×: a miss)"}
  latest_samples: {ko: "최근 표본 {count}개", en: "The latest {count} samples"}
  latest_interval: {ko: 마지막 구간, en: Latest interval}
  coverage: {ko: 참값 포함, en: Covered}

  degree: {ko: 차수, en: Degree}
  ridge: {ko: 릿지 규제 강도 α, en: Ridge strength α}
  new_sample: {ko: 새 표본, en: New sample}
  polynomial: {ko: "학습 데이터와 검증 데이터, 참 곡선, 학습한 다항식", en: "The training and validation points, the true curve and the fitted polynomial"}
  errors_by_degree: {ko: 차수에 따른 학습 RMSE와 검증 RMSE, en: Training and validation RMSE by degree}
  y_and_truth: {ko: "y (점선: 참 곡선)", en: "y (dashed: the true curve)"}
  log_rmse: {ko: RMSE (로그 눈금), en: RMSE (log scale)}
  training: {ko: 학습 RMSE, en: Training RMSE}
  validation: {ko: 검증 RMSE, en: Validation RMSE}
