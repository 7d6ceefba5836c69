is_true: {ko: O (맞다), en: "True"}
is_false: {ko: X (틀리다), en: "False"}
answer: {ko: 답, en: Answer}
show_answer: {ko: 정답과 해설, en: Show the answer}
read_section: {ko: 본문에서 다시 보기, en: Read the section}
wording: {ko: 수업에서 쓰는 표현, en: "The course's wording"}
choice: {ko: "보기 {number}", en: "Choice {number}"}
check: {ko: 채점, en: Check}
right: {ko: 맞았습니다., en: Correct.}
wrong: {ko: 틀렸습니다., en: Not quite.}
skipped: {ko: 답하지 않았습니다., en: Not answered.}
looked:
  ko: 정답을 본 뒤에 답했으므로 맞힌 문제로 기록하지 않습니다.
  en: You had seen the answer, so this one does not count.
clears_from:
  ko: "방금 틀린 문제는 {time} 이후에 다시 맞히면 오답 노트에서 빠집니다."
  en: "A new miss can be cleared from {time}."
clears_now: {ko: 지금 다시 맞히면 오답 노트에서 빠집니다., en: A right answer clears a miss now.}
dispute: {ko: 내 답도 같은 뜻입니다, en: My answer means the same}
not_the_same: {ko: 내 답은 다른 뜻입니다, en: It means something else}
same_as_key:
  ko: "정답은 ‘{key}’입니다. 내가 쓴 답도 같은 뜻인가요?"
  en: "The answer is “{key}”. Does yours mean the same?"
not_marked_yet: {ko: 이 답은 아직 채점되지 않았습니다., en: This answer is not marked yet.}
undispute: {ko: 오답으로 되돌리기, en: Count it as a miss after all}
overruled: {ko: 정답과 같은 뜻이라고 직접 판정했습니다., en: You judged that it means the same.}
earlier: {ko: "이전에 쓴 답:", en: "Your earlier answers:"}
is_wrong: {ko: ": 오답입니다.", en: " is wrong."} # after the name of a blank
blank_download:
  ko: "답을 실행해 보려고 파이썬을 내려받고 있습니다({percent}%)."
  en: "Downloading Python to run your answer ({percent}%)."
blank_running: {ko: 답을 코드에 넣어 실행하고 있습니다., en: Running the code with your answer.}
findings:
  empty: {ko: 답을 입력하세요., en: Type an answer.}
  endless: {ko: 이 답을 넣으면 코드가 끝나지 않습니다., en: "With this answer, the code does not finish."}
  pending:
    ko: 파이썬 실행이 끝나지 못해 아직 채점하지 않았습니다. 다시 채점해 보고, 그래도 안 되면 인터넷 연결을 확인하세요.
    en: Python did not finish, so this is not marked yet. Try again, and if that fails, check your connection.
  not_a_number:
    ko: 2.3, -5, 23/10처럼 숫자 하나만 입력하세요. 쉼표는 쓰지 않습니다.
    en: Type one number, such as 2.3, -5 or 23/10, with no commas.
  other_form:
    ko: 숫자는 맞지만 출력 형식이 다릅니다. 괄호, 쉼표, 소수점을 확인하세요.
    en: The numbers are right, but Python prints them differently. Check the brackets, commas and decimal points.
  raises: {ko: 파이썬에서 오류가 나는 식입니다., en: Python would stop here with an error.}
  syntax:
    ko: 파이썬 식으로 읽을 수 없습니다. 빈칸에 들어갈 부분만 쓰고, 괄호와 *를 확인하세요.
    en: That does not read as Python. Type only what goes in the blank, and check its brackets and * signs.
move_up: {ko: 위로, en: Move up}
move_down: {ko: 아래로, en: Move down}
order_line: {ko: "순서:", en: "Order:"}
written_answer: {ko: 답안, en: Your answer}
compare: {ko: 모범 답안과 비교하기, en: Compare with the model answer}
points: {ko: 채점 기준, en: The points to make}
tick_points:
  ko: 아래 채점 기준 중 내 답안이 충족하는 항목을 모두 선택하세요.
  en: Below, tick each point that your answer makes.
mark_points: {ko: 선택한 항목으로 채점, en: Mark my answer}
points_made: {ko: "채점 기준 {total}개 중 {made}개를 충족했습니다.", en: "You made {made} of the {total} points."}
score: {ko: "{total}문제 중 {done}문제 응답, {right}문제 정답", en: "{right} correct, {done} of {total} answered"}
score_looked: {ko: " (정답을 보고 푼 {looked}문제 제외)", en: " ({looked} after looking)"}
retry: {ko: 다시 풀기, en: Answer again}
more_questions: {ko: "이 장의 {total}문제 연습하기", en: "Practise this chapter's {total} questions"}
fresh: {ko: 다른 숫자로 풀기, en: New numbers}
fresh_sure:
  ko: 입력한 답을 아직 채점하지 않았습니다. 답을 지우고 다른 숫자로 풀까요?
  en: Your answer is not checked yet. Discard it and take new numbers?
questions_not_fetched: {ko: 문제를 불러오지 못했습니다., en: The questions could not be fetched.}
try_again: {ko: 다시 시도, en: Try again}
needs_script:
  ko: 이 기능에는 자바스크립트가 필요합니다. 각 장 끝의 확인 문제는 자바스크립트 없이도 읽을 수 있습니다.
  en: This needs JavaScript. The questions at the end of each chapter can be read without it.

scope: {ko: 범위, en: Study}
scope_course: {ko: 수업 범위만, en: The course only}
scope_misses: {ko: 오답 노트, en: My misses}
scope_all: {ko: 전체, en: Everything}
scope_weeks: {ko: 주차별, en: By week}
scope_week: {ko: "{week}주차", en: "Week {week}"}
scope_chapters: {ko: 장별, en: By chapter}
next_question: {ko: 다음, en: Next}
previous_question: {ko: 이전, en: Previous}
round_over: {ko: 이번 회차의 결과, en: End of the round}
round_skipped: {ko: "건너뛴 문제:", en: "Skipped:"}
round_waiting: {ko: 모든 답의 채점이 끝나면 점수가 나옵니다., en: The score comes when every answer is marked.}
round_unmarked: {ko: "아직 채점되지 않은 문제:", en: "Not marked yet:"}
misses_left: {ko: "오답 노트에 {misses}문제가 있습니다. {when}", en: "Misses to come back to: {misses}. {when}"}
no_misses: {ko: 오답 노트가 비어 있습니다., en: You have no misses to come back to.}
next_round: {ko: 다음 회차 풀기, en: Next round}
mastered: {ko: "{total}문제 중 {mastered}문제 익힘", en: "{mastered} of {total} mastered"}
missed: {ko: ", 오답 {missed}", en: ", {missed} missed"}
to_read: {ko: "다시 읽을 곳:", en: "To read:"}
practise: {ko: 풀기, en: Study}
resume: {ko: "이어서 공부하기:", en: "Continue where you left off:"}
step_begun: {ko: "목표 {goal}문제 중 {mastered}문제 익힘", en: "{mastered} of {goal} mastered"}
step_done: {ko: "{mastered}문제 익힘", en: "{mastered} mastered"}

exam_scope: {ko: 범위, en: Scope}
whole_course: {ko: 수업 범위 전체, en: The course}
whole_book: {ko: 책 전체, en: The whole book}
paper_number: {ko: 시험지 번호, en: Paper}
paper: {ko: "시험지 {seed}번", en: "Paper {seed}"}
open_paper: {ko: 열기, en: Open}
new_paper: {ko: 새 시험지, en: New paper}
print_paper: {ko: 시험지 인쇄, en: Print the paper}
print_key: {ko: 정답지 인쇄, en: Print the key}
sittings: {ko: "이전 시험지:", en: "Your other papers:"}
sitting: {ko: "{sitting}번째 응시", en: "sitting {sitting}"}
withdrawn: {ko: 그동안 책에서 빠진 문제는 제외했습니다., en: Questions that the book no longer has are left out.}
bad_scope:
  ko: 주소에 적힌 범위는 이 책에 없습니다. 위에서 범위를 고르세요.
  en: The book has no such scope. Choose one above.
bad_seed:
  ko: 시험지 번호는 7처럼 아홉 자리 이하의 숫자로 입력하세요.
  en: A paper's number is a whole number of up to nine digits, such as 7.
timer: {ko: 제한 시간, en: Timer}
time_up: {ko: 시간 종료, en: Time is up}
no_timer: {ko: 없음, en: None}
timer_minutes: {ko: "{minutes}분", en: "{minutes} minutes"}
candidate: {ko: [이름, 학번], en: [Name, Student number]}
not_official:
  ko: 이 책에서 만든 모의고사이며, 수업의 실제 시험이 아닙니다.
  en: This paper is the book's own, not the course's.
hand_in: {ko: 제출하고 채점하기, en: Hand in and mark}
hand_in_sure: {ko: 제출할까요? 제출한 뒤에는 답을 고칠 수 없습니다., en: Hand in? You cannot change your answers afterwards.}
hand_in_with:
  blank: {ko: "빈칸이 남은 문제: {numbers}", en: "Left blank, or partly blank: {numbers}."}
  unread: {ko: "답을 읽을 수 없어 이대로는 오답이 되는 문제: {numbers}", en: "Wrong unless you retype them: {numbers}."}
hand_in_confirm: {ko: 제출, en: Hand in}
go_back: {ko: 돌아가기, en: Go back}
exam_unmarked: {ko: "제출함, 채점 미완료", en: "Handed in, no final mark yet"}
mark_again: {ko: 남은 답 채점하기, en: Mark the rest}
exam_answered: {ko: "{total}문제 중 {done}문제 응답", en: "{done} of {total} answered"}
exam_mark: {ko: "{total}문제 중 {right}문제 정답", en: "{right} of {total} correct"}
exam_waiting: {ko: " (직접 채점할 {waiting}문제 남음)", en: " ({waiting} for you to mark)"}
self_mark: {ko: 직접 채점하기, en: Mark your own answers}
exam_topic: {ko: 주제, en: Topic}
exam_correct: {ko: 정답 수, en: Correct}
exam_misses: {ko: 오답 노트에서 다시 풀기, en: Study your misses}
resit: {ko: 같은 시험지 새로 풀기, en: Sit it again}
exam_key: {ko: 정답과 해설, en: Key}

all_code: {ko: "저장된 내 코드 전체 ({count})", en: "All your saved code ({count})"}
outdated_edit:
  ko: 이 코드를 쓴 뒤에 본문의 코드가 바뀌었습니다. 변수 이름 등이 지금과 다를 수 있습니다.
  en: The book's code has changed since you wrote this, so its names may differ.
export_work: {ko: 파일로 내보내기, en: Export a file}
copy_work: {ko: 텍스트로 복사, en: Copy as text}
paste_here: {ko: 복사한 학습 기록을 여기에 붙여 넣으세요, en: Paste copied work here}
import_text: {ko: 텍스트 가져오기, en: Import the text}
import_work: {ko: 파일 가져오기, en: Import a file}
erase_work: {ko: 지우기, en: Erase}
erase_sure:
  ko: 이 브라우저에 저장된 답, 오답 노트, 모의고사, 수정한 코드를 모두 지울까요?
  en: Erase all your answers, misses, exams and edited code from this browser?
erase_confirm: {ko: 모두 지우기, en: Erase everything}
bring_back: {ko: 되살리기, en: Bring it back}
erased: {ko: 학습 기록을 지웠습니다., en: Your work has been erased.}
imported: {ko: 학습 기록을 가져와 기존 기록과 합쳤습니다., en: That work has been added to yours.}
import_unkept:
  ko: 학습 기록을 읽었지만 일부를 저장하지 못했습니다. 원본을 보관해 두세요.
  en: It was read, but not all of it could be stored. Keep the original.

store_blocked:
  ko: 브라우저가 저장을 막고 있어, 이 페이지를 떠나면 학습 기록이 사라집니다. 떠나기 전에 내보내세요.
  en: This browser blocks storage, so your work is not being kept after you leave this page. Take it out first.
store_full:
  ko: 브라우저의 저장 공간이 가득 차, 새 학습 기록을 저장하지 못했습니다. 이 페이지를 떠나기 전에 공간을 비우거나 기록을 내보내세요.
  en: This browser's storage is full, so new work is not saved yet. Before you leave this page, make room or take your work out.
store_newer:
  ko: 이 브라우저의 학습 기록은 더 최신 버전의 사이트에서 저장한 것입니다. 기존 기록은 유지되지만 새 기록은 저장되지 않습니다. 페이지를 새로 고쳐 보세요.
  en: A newer version of this site saved your work. It is left as it is, and new work is not being kept. Try reloading the page.
store_damaged:
  ko: 학습 기록의 일부가 손상되어 읽지 못했습니다. 나머지 기록과 새 기록은 저장됩니다.
  en: Some of your saved work is damaged and could not be read. The rest, and new work, is kept.
import_foreign:
  ko: 이 사이트에서 내보낸 학습 기록이 아닙니다. 아무것도 바꾸지 않았습니다.
  en: That is not work exported from this site. Nothing was changed.
import_newer:
  ko: 더 최신 버전의 사이트에서 내보낸 기록입니다. 아무것도 바꾸지 않았습니다.
  en: That is from a newer version of this site. Nothing was changed.
import_damaged:
  ko: 기록이 손상되었거나 중간에 잘렸습니다. 아무것도 바꾸지 않았습니다.
  en: That is damaged or cut off. Nothing was changed.
