- id: python-brackets-first
  section: variables
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: print(10 - 4 / 2)
  output: true
  slips:
    - text: "3.0"
      why: {ko: 괄호가 없으므로 나눗셈을 먼저 합니다., en: "With no brackets, the division comes first."}
    - text: "8"
      why: {ko: "`/`의 결과는 실수이므로 소수점이 붙습니다.", en: "`/` gives a float, which prints with a decimal point."}
  why:
    ko: 나눗셈을 먼저 하여 `2.0`을 얻고, 이 값을 10에서 뺍니다.
    en: The division comes first and gives `2.0`, which is taken from 10.

- id: python-index-from-zero
  section: lists
  featured: true
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: |
    ages = [19, 22, 25, 31]
    print(ages[2])
  output: true
  slips:
    - text: "22"
      why: {ko: 그 값은 둘째 원소이고 인덱스는 1입니다., en: "That is the second item, whose index is 1."}
  why:
    ko: 인덱스는 0부터 세므로 `ages[2]`는 셋째 원소입니다.
    en: Indices count from 0, so `ages[2]` is the third item.

- id: python-range-includes-end
  section: loops
  ask:
    ko: "`for i in range(5):`에서 `i`의 마지막 값은 5입니다."
    en: In `for i in range(5):`, the last value of `i` is 5.
  holds: false
  why:
    ko: 0부터 다섯 번 반복하므로 마지막 값은 4입니다.
    en: It makes five passes, starting from 0, so the last value is 4.

- id: python-overwritten-total
  section: loops
  featured: true
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: |
    total = 0
    for value in [3, 5, 4]:
        total = value
    print(total)
  output: true
  slips:
    - text: "12"
      why: {ko: 합을 구하려면 `+=`를 써야 합니다., en: A sum would need `+=`.}
  why:
    ko: "`=`는 이전 값을 덮어쓰므로 마지막 원소만 남습니다."
    en: "`=` overwrites the old value, so only the last item is left."

- id: python-comprehension-output
  section: comprehensions
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: print([v ** 2 for v in [1, 3, 5]])
  output: true
  slips:
    - text: "[2, 6, 10]"
      why: {ko: "`**`는 곱셈이 아니라 거듭제곱입니다.", en: "`**` raises to a power. It is `*` that multiplies."}
  why:
    ko: 각 원소를 제곱한 값으로 새 리스트를 만듭니다.
    en: It makes a new list with the square of each item.

- id: python-multiples
  section: conditions
  ask:
    ko: "`i`가 10의 배수일 때만 참인 조건은 무엇인가요?"
    en: Which condition holds only when `i` is a multiple of 10?
  choices:
    - text: "`i / 10 == 0`"
      why: {ko: "`/`는 나머지가 아니라 나눈 값을 구합니다.", en: "`/` gives the result of the division, not its remainder."}
    - text: "`i % 10 = 0`"
      why: {ko: 비교에는 등호를 두 개 씁니다., en: A comparison takes two equals signs.}
    - text: "`i % 10 == 0`"
  why:
    ko: 10의 배수는 10으로 나눈 나머지가 0입니다.
    en: A multiple of 10 leaves a remainder of 0 when divided by 10.

- id: python-no-return
  section: functions
  featured: true
  ask:
    ko: "`return`이 없는 함수는 결과를 `print`로 출력하더라도 `None`을 반환합니다."
    en: A function with no `return` gives `None`, even if it prints its result.
  holds: true
  why:
    ko: "`print`는 값을 화면에 보여 줄 뿐입니다. 결과를 다른 계산에 쓰려면 `return`으로 반환해야 합니다."
    en: "`print` only shows a value. To use the result in another calculation, hand it back with `return`."

- id: python-parameter-is-local
  section: scope
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: |
    v = 10
    def double(v):
        return 2 * v
    print(double(3), v)
  output: true
  slips:
    - text: 6 3
      why: {ko: 매개변수에 넣은 값은 함수 밖의 변수를 바꾸지 않습니다., en: Giving a parameter a value does not change the variable outside.}
    - text: 20 10
      why: {ko: 함수 안의 `v`는 호출할 때 전달한 값입니다., en: "Inside the function, `v` is the value that the call passed."}
  why:
    ko: 매개변수 `v`는 지역 변수이므로 함수 안에서만 3이고, 밖의 `v`는 그대로 10입니다.
    en: The parameter `v` is local. It is 3 only inside the function, and the `v` outside is still 10.

- id: python-value-by-key
  section: dictionaries
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: |
    record = {"loss": [9, 4, 1], "steps": [3]}
    print(record["loss"][-1])
  output: true
  slips:
    - text: "[9, 4, 1]"
      why: {ko: 그 리스트에서 다시 원소 하나를 꺼냅니다., en: The second pair of brackets takes one item from that list.}
  why:
    ko: 키 `"loss"`로 리스트를 꺼낸 뒤, 그 마지막 원소를 꺼냅니다.
    en: The key `"loss"` gives a list, and then we take its last item.

- id: python-percent-slots
  section: printing
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: print("i=%.f, a=%.04f" % (7, 2.5))
  output: true
  slips:
    - text: i=7, a=2.5
      why: {ko: "`%.04f`는 0을 채워서 소수 넷째 자리까지 표시합니다.", en: "`%.04f` always shows four decimal places, filling up with 0."}
  why:
    ko: 괄호 안의 값이 차례로 들어갑니다. `%.f`는 소수점 없이, `%.04f`는 소수 넷째 자리까지 표시합니다.
    en: The values fill the slots in order. `%.f` shows no decimal places, and `%.04f` shows four.

- id: python-two-places
  section: printing
  ask: {ko: "무엇이 출력되나요?", en: "What does this print?"}
  code: |
    share = 2 / 3
    print(f"{share:.2f}")
  output: true
  slips:
    - text: "0.66"
      why: {ko: 나머지 자리를 버리지 않고 반올림합니다., en: "It rounds, and does not just cut the digits off."}
  why:
    ko: "`:.2f`는 소수 둘째 자리까지 반올림하여 표시합니다."
    en: "`:.2f` rounds to two decimal places."

- id: python-misspelt-name
  section: errors
  ask: {ko: "어떤 오류가 나나요? 오류의 이름을 쓰세요.", en: "Which error does this raise? Give its name."}
  code: |
    scores = [70, 85]
    print(sum(score))
  raises: true
  output: true
  why:
    ko: 만든 변수는 `scores`이고 `score`라는 이름은 정의한 적이 없습니다.
    en: The variable is `scores`. Nothing has been given the name `score`.
