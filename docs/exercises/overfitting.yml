- id: early-stopping-epoch
  prompt:
    ko: "`scores`는 에포크 0부터 차례로 기록한 검증 오차입니다. 조기 종료가 고르는 에포크를 반환하는 `kept_epoch`를 작성하세요. 앞에서부터 읽다가 `patience`번 연속으로 최저 기록이 갱신되지 않으면 멈추고, 그때까지 오차가 가장 작았던 에포크를 반환합니다. 기록과 같은 값은 갱신이 아닙니다."
    en: "`scores` holds the validation error of each epoch, from epoch 0. Write `kept_epoch`, which returns the epoch that early stopping keeps. Read from the start, stop once `patience` epochs in a row have set no new low, and return the best epoch so far. A tie is not a new low."
  hint:
    ko: "가장 좋았던 에포크의 번호를 기억해 두고, 지금의 번호와의 차이가 `patience`에 이르면 `break`로 멈추세요."
    en: Remember the number of the best epoch, and `break` when the current one is `patience` past it.
  starter: |
    def kept_epoch(scores, patience):
        best = 0
        ...
        return best
  solution: |
    def kept_epoch(scores, patience):
        best = 0
        for i in range(len(scores)):
            if scores[i] < scores[best]:
                best = i
            if i - best >= patience:
                break
        return best
  example: |
    watched = [9.0, 6, 7, 5, 6, 7, 4]
    print(kept_epoch(watched, 2))
  data: |
    patience = 2 + n % 3
    # Each new low is followed by a wait that begins with a tie. One wait is too long.
    waits = [*make.rng.integers(0, patience, n % 4), patience - 1, patience, 0]
    if n % 5 == 0:
        waits = [patience, 0]
    elif n % 5 == 1:
        waits = [*waits[:-2], 0]
    lows = 20.0 + n - np.arange(len(waits))
    scores = [float(low + step) for low, wait in zip(lows, waits) for step in [0, *range(wait)]]
    last = waits.index(patience) if patience in waits else len(waits) - 1
    expected = scores.index(lows[last])
  slips:
    - swap: ["return best", "return i"]
      say:
        ko: 학습을 멈춘 에포크를 반환했습니다. 검증 오차가 가장 작았던 에포크를 반환하세요.
        en: You return the epoch at which training stops. Return the one with the lowest error.
    - swap: ["break", "pass"]
      say:
        ko: 끝까지 읽고 가장 작은 값을 골랐습니다. 학습을 멈춘 뒤의 오차는 알 수 없습니다.
        en: You pick the lowest of all. Once training has stopped, the later errors are never seen.
    - swap: [">= patience", "> patience"]
      say:
        ko: 한 에포크를 더 기다립니다. 차이가 `patience`와 같아지면 멈추세요.
        en: You wait one epoch too long. Stop when the gap equals `patience`.
    - swap: ["] < scores", "] <= scores"]
      say:
        ko: 기록과 같은 값도 갱신으로 셌습니다. 더 작을 때만 갱신하세요.
        en: You count a tie as a new low. Only a smaller error is one.
