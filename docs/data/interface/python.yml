run: {ko: 실행, en: Run}
edit: {ko: 수정, en: Edit}
stop: {ko: 중지, en: Stop}
reset: {ko: 초기화, en: Reset}
needs_library: {ko: "{names} 필요:", en: "Needs {names}:"}
no_library:
  ko: "이 페이지에는 {names} 라이브러리가 없습니다. 철자가 맞다면"
  en: "This page has no library called {names}. If that is spelt right,"
in_colab: {ko: 노트북에서 실행, en: run it in a notebook}

editor: {ko: 파이썬 코드, en: Python code}
editor_keys:
  ko: Shift+Enter 실행 · Tab 들여쓰기 · Esc 누른 뒤 Tab 나가기
  en: Shift+Enter runs · Tab indents · Esc, then Tab, leaves
indent: {ko: 들여쓰기, en: Indent}
outdent: {ko: 내어쓰기, en: Remove an indent}
undo: {ko: 입력 취소, en: Undo}
versions: {ko: "보관해 둔 내 코드 ({count})", en: "Your saved code ({count})"}
use_edit: {ko: 되살리기, en: Bring it back}
drop_edit: {ko: 삭제, en: Delete}
drop_sure: {ko: 이 코드를 삭제할까요? 되돌릴 수 없습니다., en: Delete this code for good?}

downloading:
  ko: "{names} 내려받는 중({size} MB). 처음 한 번만 받습니다."
  en: "Downloading {names} ({size} MB), just this once."
progress: {ko: 내려받은 양, en: Downloaded}
starting: {ko: 파이썬을 시작하는 중…, en: Starting Python…}
running: {ko: 실행 중…, en: Running…}
your_output: {ko: 내 실행 결과, en: Your output}
before_edit: {ko: (수정하기 전), en: (before your last change)}
books_output: {ko: 본문의 실행 결과 (수정 내용 미반영), en: "The book's output, without your edit"}
books_figure: {ko: 본문의 그림 (수정 내용 미반영), en: "The book's figure, without your edit"}
nothing_printed: {ko: 실행했습니다. 출력은 없습니다., en: It ran and printed nothing.}
shortened: {ko: 출력이 길어서 중간(⋮)을 생략했습니다., en: "The output is long, so its middle (⋮) is left out."}
used_edit: {ko: 앞에서 수정한 코드를 먼저 실행한 결과입니다., en: Your edit of an earlier block ran first.}
at_line: {ko: "{line}번째 줄:", en: "Line {line}:"}
other_error:
  ko: "먼저 실행된 다른 코드에서 오류가 났습니다:"
  en: "Another block, which ran first, ended in an error:"
other_warning:
  ko: "먼저 실행된 다른 코드에서 경고가 나왔습니다:"
  en: "Another block, which ran first, gave a warning:"
own_still_running: {ko: 이 코드가 아직 실행 중입니다., en: This block is still running.}
other_still_running:
  ko: 먼저 실행되는 다른 코드가 아직 실행 중입니다.
  en: Another block, which runs first, is still running.
in_other_block:
  ko: 그때 실행 중이던 것은 먼저 실행되는 다른 코드입니다.
  en: That happened in another block, which runs first.
may_never_end:
  ko: 계산이 오래 걸리는 것일 수도 있고, 끝나지 않는 반복문일 수도 있습니다. while 문이 있다면 조건이 언젠가 거짓이 되는지 확인하세요.
  en: It may be a long calculation, or a loop that never ends. If it has a while loop, check that the condition becomes false.
not_finite_output:
  ko: 출력에 nan(숫자가 아님)이나 inf(무한대)가 있습니다.
  en: The output holds nan (not a number) or inf (infinity).
huge_output:
  ko: 출력에 크기가 10³⁰ 이상인 수가 있습니다.
  en: The output holds a number whose size is 10³⁰ or more.
see_causes: {ko: 가능한 원인 보기, en: See the possible causes}
see_help: {ko: 원인과 해결 방법 보기, en: See the cause and the fix}
no_memory:
  ko: 메모리가 부족합니다. 배열이나 리스트가 너무 크지 않은지, 반복문이 끝나는지 확인하세요.
  en: Python ran out of memory. Look for a very large array or list, or a loop that never ends.
no_input:
  ko: 여기서는 input()으로 입력받을 수 없습니다. hours = 7처럼 값을 코드에 직접 쓰세요.
  en: Code here cannot ask for input. Write the value in the code, as in hours = 7.

# One for each kind of Failure in python.js.
stopped: {ko: 실행을 중지했습니다., en: Stopped.}
not_downloaded:
  ko: 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 누르세요.
  en: The download failed. Check your connection and press again.
not_started:
  ko: 파이썬을 시작하지 못했습니다. 페이지를 새로 고치고 다시 눌러도 안 되면 브라우저를 업데이트하거나 노트북을 사용하세요.
  en: Python could not start. Reload the page and press again. If that does not help, update your browser or use the notebook.
crashed:
  ko: 실행하는 도중에 파이썬이 종료되었습니다. 다음 실행 때 새로 시작합니다.
  en: Python quit during the run. The next run starts it afresh.
