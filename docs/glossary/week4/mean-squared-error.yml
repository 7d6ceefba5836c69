- term: {ko: 평균 제곱 오차, en: mean squared error}
  also: {ko: [평균 자승 오차], en: [MSE]}
  taught: week4/mean-squared-error.md#mse
  meaning:
    ko: 오차를 제곱해 평균한 값입니다.
    en: The mean of the squared errors.
