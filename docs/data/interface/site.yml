language: {ko: 한국어, en: English}
boxes:
  definition: {ko: 정의, en: Definition}
  mistake: {ko: 자주 하는 실수, en: Common mistake}
  exam: {ko: 시험 포인트, en: Exam point}
  deeper: {ko: 더 깊이, en: Going deeper}
  solution: {ko: 풀이, en: Solution}
  explorer: {ko: 직접 해 보기, en: Try this}
output: {ko: 실행 결과, en: Output}
reading_time: {ko: "{minutes}분", en: "{minutes} min"}
menu: {ko: 메뉴, en: Menu}
not_fetched:
  ko: 복사할 코드를 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 누르세요.
  en: The code to copy did not download. Check your connection and press again.
report_mistake: {ko: 이 페이지의 오류 제보하기, en: Report a mistake on this page}
not_found: {ko: 페이지를 찾을 수 없습니다, en: Page not found}
go_home: {ko: 첫 페이지로 가기, en: Go to the book's home page}
