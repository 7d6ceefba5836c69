- term: {ko: 변수, en: variable}
  taught: python.md#variables
  meaning:
    ko: 코드에서 값에 붙인 이름입니다.
    en: In code, a name for a value.
- term: {ko: 리스트, en: list}
  taught: python.md#lists
  meaning:
    ko: 여러 값을 순서대로 담는 파이썬의 자료형으로, 대괄호로 만듭니다.
    en: Several values in order, written between square brackets.
- term: {ko: 인덱스, en: index}
  taught: python.md#lists
  meaning:
    ko: 리스트나 배열에서 원소의 위치로, 0부터 셉니다.
    en: An item's position in a list or an array, counted from 0.
- term: {ko: 반복문, en: loop}
  also: {ko: [for 문], en: [for loop]}
  taught: python.md#loops
  meaning:
    ko: 같은 코드를 여러 번 실행하는 문장입니다.
    en: Code that runs the same lines again and again.
- term: {ko: 조건문, en: conditional}
  also: {ko: [if 문], en: [if statement]}
  taught: python.md#conditions
  meaning:
    ko: 조건이 참일 때만 코드를 실행하는 문장입니다.
    en: Code that runs only when a condition holds.
- term: {ko: 매개변수, en: parameter}
  taught: python.md#functions
  meaning:
    ko: 함수를 호출할 때 전달한 값을 받는 변수입니다.
    en: In a function, a variable that receives a value from the call.
- term: {ko: 문자열, en: string}
  taught: python.md#printing
  meaning:
    ko: 코드에서 따옴표로 묶은 글입니다.
    en: In code, text between quotes.
- term: {ko: f-문자열, en: f-string}
  taught: python.md#printing
  meaning:
    ko: 중괄호 안에 쓴 변수나 식이 그 값으로 바뀌는 문자열입니다.
    en: A string that shows the value of whatever stands in its braces.
- term: {ko: 모듈, en: module}
  taught: python.md#imports
  meaning:
    ko: 미리 만들어 둔 함수의 모음으로, 코드에 불러와서 씁니다.
    en: A collection of ready-made functions that code can import.
- term: {ko: 리스트 컴프리헨션, en: list comprehension}
  also: {ko: [리스트 내포], en: []}
  taught: python.md#comprehensions
  meaning:
    ko: 원소마다 식을 계산하여 새 리스트를 만드는 파이썬 문법입니다.
    en: Python's way to build a list by working out an expression for each value.
- term: {ko: 전역 변수, en: global variable}
  taught: python.md#scope
  meaning:
    ko: 함수 밖에서 정의한 변수로, 함수 안에서도 읽을 수 있습니다.
    en: A variable that is defined outside any function, and can be read inside one.
- term: {ko: 지역 변수, en: local variable}
  taught: python.md#scope
  meaning:
    ko: 매개변수처럼 한 함수 안에서만 쓰이는 변수입니다.
    en: A variable, such as a parameter, that belongs to one function alone.
- term: {ko: 복합 연산자, en: compound operator}
  also: {ko: [복합 대입 연산자], en: [augmented assignment]}
  taught: python.md#loops
  meaning:
    ko: +=처럼 계산과 저장을 한 번에 하는 연산자입니다.
    en: An operator, such as +=, that calculates and stores in one go.
- term: {ko: 키워드 인수, en: keyword argument}
  taught: python.md#functions
  meaning:
    ko: 매개변수의 이름을 적어 전달하는 인수입니다.
    en: An argument that is passed with its parameter's name.
- term: {ko: 딕셔너리, en: dictionary}
  taught: python.md#dictionaries
  meaning:
    ko: 키와 값의 쌍을 담아, 키로 값을 찾는 파이썬의 자료형입니다.
    en: Pairs of keys and values, in which a value is found by its key.
