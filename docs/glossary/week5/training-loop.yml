- term: {ko: 맷플롯립, en: Matplotlib}
  also: {ko: [매트플롯립], en: []}
  taught: week5/training-loop.md#matplotlib
  meaning:
    ko: 그래프를 그리는 파이썬 라이브러리입니다.
    en: The Python library for drawing plots.
- term: {ko: 파이플롯, en: pyplot}
  taught: week5/training-loop.md#matplotlib
  meaning:
    ko: 그래프를 그리는 함수를 모아 놓은 맷플롯립의 모듈입니다.
    en: The Matplotlib module that holds the plotting functions.
- term: {ko: 학습 루프, en: training loop}
  taught: week5/training-loop.md#loop
  meaning:
    ko: 예측, 오차 계산, 편미분, 업데이트를 반복하는 코드입니다.
    en: The code that predicts, finds the errors, differentiates and updates, over and over.
- term: {ko: 에포크, en: epoch}
  also: {ko: [에폭, 에포치], en: []}
  taught: week5/training-loop.md#epochs
  meaning:
    ko: 데이터 전체를 한 번 사용해 학습하는 단위입니다.
    en: One pass of training through all the data.
- term: {ko: 손실 곡선, en: loss curve}
  also: {ko: [학습 곡선], en: [learning curve]}
  taught: week5/training-loop.md#loss-curve
  meaning:
    ko: 학습에 따른 손실의 변화를 그린 그래프입니다.
    en: A plot of the loss as training goes on.
- term: {ko: 범례, en: legend}
  taught: week5/training-loop.md#final-line
  meaning:
    ko: 그래프의 점과 선이 각각 무엇인지 알려 주는 작은 상자입니다.
    en: The key that says what each set of dots and each line on a plot stands for.
- term: {ko: 서식 문자열, en: format string}
  taught: week5/training-loop.md#final-line
  meaning:
    ko: 그래프의 색, 점 모양, 선 모양을 기호로 짧게 적은 문자열입니다.
    en: A short string of symbols that sets a plot's colour, marker and line style.
- term: {ko: 허용 오차, en: tolerance}
  taught: week5/training-loop.md#stopping
  meaning:
    ko: 편미분값의 크기가 이보다 작으면 0으로 보고 학습을 멈추는 기준입니다.
    en: The size below which we count the derivatives as zero, and stop training.
