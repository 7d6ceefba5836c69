open_in_colab: {ko: Colab에서 열기, en: Open in Colab}
download: {ko: 노트북 내려받기, en: Download notebook}
upload:
  ko: 내려받은 파일은 Colab의 ‘파일 → 노트북 업로드’로 엽니다.
  en: Open the downloaded file in Colab with File → Upload notebook.
copy_code: {ko: 코드 복사, en: Copy code}
copy_all: {ko: 코드 모두 복사, en: Copy all code}
copy_setup: {ko: 준비 셀 복사, en: Copy set-up cell}
copied: {ko: 복사했습니다, en: Copied}
not_copied:
  ko: 이 브라우저에서는 자동으로 복사되지 않습니다. 아래 내용을 선택해 직접 복사하세요.
  en: This browser would not copy. Select the text below and copy it yourself.
setup_title: {ko: "준비 셀: linreg 모듈 (한 번 실행하세요)", en: "Set-up: the linreg module (run once)"}
meant_to_fail: {ko: 일부러 오류를 내는 코드입니다., en: This code is meant to fail.}
your_answer: {ko: 여기에 풀어 보세요. 풀이는 맨 끝에 있습니다., en: Try it here. The answers are at the end.}
answers: {ko: 정답과 풀이, en: Answers}
numbered_question: {ko: "확인 문제 {number}", en: "Question {number}"}
explorer_on_site: {ko: 움직이는 그림은 웹사이트의 이 장에 있습니다., en: The interactive version is in this chapter on the website.}
lab_title: {ko: "{week}주차 실습", en: "Week {week} lab"}
lab_intro:
  ko: "{week}주차의 코드와 실행 결과만 차례대로 모았습니다. 설명과 연습 문제는 각 장에 있습니다."
  en: "All of week {week}'s code in order, with its outputs. The chapters have the explanations and exercises."
homework_intro:
  ko: "# 선형 회귀 과제\n\n학과: … / 학번: … / 이름: …\n\n하나의 데이터에 최소 제곱법, 경사 하강법, 케라스를 적용해 결과를 비교하고, 새 사례를 예측합니다.\n\n코드와 보고서의 틀은 {source}에서 가져왔습니다. 아래 준비 셀의 `linreg`는 같은 책의 모듈로, 표 읽기, 점검, 출력 정리와 비교 기준인 정확한 해의 계산에 사용했습니다."
  en: "# Linear regression homework\n\nName: … / Student number: …\n\nThis report fits one table by least squares, by gradient descent and by Keras, compares the results, and predicts a new case.\n\nIts code and outline are from {source}. The set-up cell below holds that book's module `linreg`, which reads and checks the table, tidies the output, and gives the exact fit for comparison."
homework_source:
  ko: 『선형 회귀 한 걸음씩』의 ‘내 데이터로 과제 하기’
  en: the chapter "Your own data" of *Linear Regression, Step by Step*
