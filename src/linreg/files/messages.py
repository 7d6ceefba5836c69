"""Everything that `load` says, in English and in Korean.

Rows count from 1 here, as in a spreadsheet. A message names what was seen, and then gives one way
out on each line. No Korean particle that changes with the sound before it follows a value.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

Language = Literal["en", "ko"]


class Phrase(NamedTuple):
    """One thing to say, in both languages."""

    en: str
    ko: str

    def say(self, language: Language) -> str:
        return self.ko if language == "ko" else self.en

    def fill(self, **facts: object) -> "Phrase":
        """Put the facts into the fields. A fact may itself be a phrase."""
        english = {field: _said(fact, "en") for field, fact in facts.items()}
        korean = {field: _said(fact, "ko") for field, fact in facts.items()}
        return Phrase(self.en.format(**english), self.ko.format(**korean))


def _said(fact: object, language: Language) -> object:
    return fact.say(language) if isinstance(fact, Phrase) else fact


class Stop(Exception):
    """Reading cannot go on. The public functions raise it as a ValueError in one language."""

    def __init__(self, finding: Phrase, *ways_out: Phrase) -> None:
        self.finding = finding
        self.ways_out = ways_out

    def say(self, language: Language) -> str:
        lines = [phrase.say(language) for phrase in (self.finding, *self.ways_out)]
        return "\n- ".join(lines)


def verbatim(text: str) -> Phrase:
    """Text that is the same in both languages."""
    return Phrase(text, text)


def listed(items: Iterable[object], most: int = 8) -> str:
    """The first few items, with commas between them."""
    shown = [str(item) for item in islice(items, most + 1)]
    if len(shown) > most:
        shown[most] = "..."
    return ", ".join(shown)


def quoted(items: Iterable[object], most: int = 8) -> str:
    """The first few items, as they would be typed in Python. A very long one is cut short."""
    return listed((repr(item)[:200] for item in items), most)


def listed_phrases(phrases: list[Phrase], most: int = 8) -> Phrase:
    """The first few phrases, with commas between them."""
    english = listed((phrase.en for phrase in phrases), most)
    korean = listed((phrase.ko for phrase in phrases), most)
    return Phrase(english, korean)


# The report

ROW = Phrase("Row {rows}", "{rows}")
ROWS = Phrase("Rows {rows}", "{rows}")
NUMBERED = Phrase("{number}", "{number}행")
LABELLED = Phrase("{number} ({label})", "{number}행({label})")
AT_ROW = Phrase("row {row}", "{row}행")
COUNTS = Phrase("Rows: {used} used, 0 dropped", "행: {used}개 사용, 0개 제외")
COUNTS_WITH_DROPPED = Phrase(
    "Rows: {used} used, {dropped} dropped ({rows})",
    "행: {used}개 사용, {dropped}개 제외 (행 번호 {rows})",
)
ABOVE = Phrase("Rows above the table: {rows}", "표 위에 있어 건너뛴 행 번호: {rows}")
SORTED = Phrase("Sorted by {name}, in rising order", "정렬 기준: {name} (오름차순)")
RANGE = Phrase(
    "{title}: {low} ({low_row}) to {high} ({high_row})",
    "{title}: {low} ({low_row}) ~ {high} ({high_row})",
)
MONTH_AND_DAY = Phrase("{time:%B} {time.day}", "{time.month}월 {time.day}일")
DAYS_SINCE = Phrase("{name} (days since {day})", "{name} ({day}부터 지난 일수)")
NO_YEAR = Phrase(
    "  These dates have no year. They are read as one year of {days} days.",
    "  날짜에 연도가 없어, 모두 같은 해({days}일)의 날짜로 읽었습니다.",
)
CASE_VALUE = Phrase("New case, {title}: {shown}", "예측할 사례의 {title}: {shown}")
CASE_DATE = Phrase(
    "New case, {title}: {number:g} ({shown})", "예측할 사례의 {title}: {number:g} ({shown})"
)
OUTSIDE = Phrase(
    "  This is outside the table's range, {low} to {high}.",
    "  표에 있는 값의 범위({low} ~ {high})를 벗어난 값입니다.",
)

# The file

NO_FILE = Phrase(
    "There is no file {file!r}. Check its name, or upload it again.",
    "{file!r} 파일이 없습니다. 파일 이름을 확인하거나 파일을 다시 업로드하세요.",
)
TOO_LARGE = Phrase(
    "The file is over {limit} MB. Save just the columns that you need, as CSV.",
    "파일이 {limit} MB를 넘습니다. 필요한 열만 남겨 CSV로 저장하세요.",
)
EMPTY = Phrase(
    "The file is empty. Save or upload it again.",
    "파일이 비어 있습니다. 다시 저장하거나 다시 업로드하세요.",
)
NOT_TEXT = Phrase(
    "The file is not readable text. If it is a table with a few damaged letters, "
    "pass encoding='utf-8' or encoding='cp949'.",
    "파일을 텍스트로 읽을 수 없습니다. 글자 몇 개가 깨진 표라면 "
    "encoding='utf-8' 또는 encoding='cp949' 옵션을 지정하세요.",
)
BAD_WORKBOOK = Phrase(
    "The workbook cannot be read ({error}). Open it in a spreadsheet, and save it as CSV.",
    "엑셀 파일을 읽을 수 없습니다({error}). 엑셀에서 열어 CSV로 저장하세요.",
)
NOT_A_TABLE = Phrase(
    "Pass a file's name, a dictionary of lists or a DataFrame, not a {kind}.",
    "{kind} 값은 읽을 수 없습니다. 파일 이름, 리스트를 담은 딕셔너리, 데이터프레임을 넘기세요.",
)
BAD_TYPED_TABLE = Phrase(
    "The typed table cannot be read ({error}). Give each name a list, all of one length.",
    "직접 입력한 표를 읽을 수 없습니다({error}). 열 이름마다 길이가 같은 리스트를 적으세요.",
)
NO_SHEET = Phrase(
    "There is no sheet {sheet!r}. The sheets are {sheets}.",
    "{sheet!r} 시트가 없습니다. 이 파일에 있는 시트: {sheets}",
)
SEVERAL_SHEETS = Phrase(
    "Sheets {sheets} all have these columns. Choose one, as in sheet_name={first!r}.",
    "{sheets} 시트에 모두 이 열이 있습니다. sheet_name={first!r} 옵션처럼 시트를 하나 고르세요.",
)

# The header

NO_HEADER = Phrase(
    "No row holds all of the names {names}. The table begins like this:\n{preview}",
    "열 이름({names})이 모두 들어 있는 행이 없습니다. 표의 첫 부분은 다음과 같습니다.\n{preview}",
)
COPY_NAMES = Phrase(
    "If the names are spelled otherwise there, copy them from there.",
    "위에 보이는 열 이름과 철자가 다르다면 위의 이름을 그대로 옮겨 적으세요.",
)
GIVE_NAMES = Phrase(
    "If a column has no name, name all {width} in order with names=[...]. "
    "To replace the names in row {row}, add header={header}.",
    "이름이 없는 열이 있다면 names=[...] 옵션에 열 {width}개의 이름을 순서대로 적으세요. "
    "{row}행에 있는 이름을 바꾸는 것이라면 header={header} 옵션도 지정하세요.",
)
CHECK_HEADER = Phrase(
    "header and skiprows count from 0, so header=0 is row 1. Correct or remove them.",
    "header와 skiprows는 행을 0부터 세므로 header=0이 1행입니다. 값을 고치거나 옵션을 지우세요.",
)
GIVE_SEP = Phrase(
    "If a whole row is in one cell, give the mark between cells, as in sep=':'.",
    "한 행이 통째로 한 칸에 들어 있다면 sep=':' 옵션처럼 칸을 나누는 문자를 지정하세요.",
)
GIVE_ENCODING = Phrase(
    "If the letters are garbled, pass encoding={encoding!r}.",
    "글자가 깨져 보인다면 encoding={encoding!r} 옵션을 지정하세요.",
)
TRANSPOSE = Phrase(
    "If the names run down a column, copy the table in a spreadsheet and paste it transposed.",
    "이름이 세로로 놓여 있다면 엑셀에서 표를 복사한 뒤 ‘행/열 바꿈’으로 붙여 넣어 저장하세요.",
)
SEVERAL_COLUMNS = Phrase(
    "Several columns are named {name!r}. Choose one by its position: {choices}.",
    "{name!r} 열이 여러 개입니다. 몇 번째 열인지를 붙인 다음 이름 중 하나를 쓰세요: {choices}",
)
HEADER_OR_DATA = Phrase(
    "Row {row} looks like data, not like the columns' names.",
    "{row}행은 열 이름이 아니라 데이터로 보입니다.",
)
IF_DATA = Phrase(
    "If it is data, name all {width} columns with names=[...], and choose x and y from those.",
    "데이터라면 names=[...] 옵션에 열 {width}개의 이름을 적고, 그중에서 x와 y를 고르세요.",
)
IF_HEADER = Phrase(
    "If it holds the names, pass header={header}.",
    "열 이름이 맞다면 header={header} 옵션을 지정하세요.",
)

# The rows

NO_ROWS = Phrase(
    "There are no rows below the names. Check the file.",
    "열 이름 아래에 데이터가 없습니다. 파일을 확인하세요.",
)
NO_COMPLETE_ROW = Phrase(
    "No row is left that has a value in each of {names}. "
    "Check those columns, and any rows that you have left out.",
    "{names} 열에 모두 값이 있는 행이 하나도 남지 않았습니다. 이 열과 drop 옵션을 확인하세요.",
)
STRAY_QUOTE = Phrase(
    'A quotation mark (") near row {row} joins the next rows into one cell. '
    'Remove it. If it means "the same as above", write the value out.',
    '{row}행 근처의 큰따옴표(") 때문에 아래 행들이 한 칸으로 합쳐집니다. '
    "따옴표를 지우세요. ‘위와 같음’이라는 뜻이라면 그 값을 직접 적으세요.",
)
EXTRA_CELLS = Phrase(
    "{rows}: more cells than the header or the other rows, so values may be in the wrong column.",
    "{rows}: 열 이름이나 다른 행보다 칸이 많아, 값이 옆 열로 밀렸을 수 있습니다.",
)
QUOTE_CELLS = Phrase(
    'If one value was split in two, put it in quotes in the file, as in "1,200".',
    '값 하나가 둘로 나뉜 것이라면 파일에서 "1,200"처럼 큰따옴표로 묶으세요.',
)
EVEN_ROWS = Phrase(
    "If not, open the file in a spreadsheet, name every column, and save it again.",
    "그렇지 않다면 엑셀에서 파일을 열어 모든 열에 이름을 붙이고 다시 저장하세요.",
)
SUMMARIES = Phrase(
    "{rows}: may be a total or another summary of other rows.",
    "{rows}: 합계나 평균처럼 다른 행을 요약한 행일 수 있습니다.",
)
DROP_SUMMARIES = Phrase(
    "To leave out summaries, pass drop={drop}. "
    "Other rows may be groups too, such as regions: add them.",
    "요약한 행이라면 drop={drop} 옵션으로 제외하세요. "
    "권역처럼 여러 행을 묶은 행이 더 있다면 함께 적으세요.",
)
KEEP_ROWS = Phrase(
    "If they are data, pass keep={keep}.",
    "실제 데이터라면 keep={keep} 옵션을 지정하세요.",
)
COUNTED_TWICE = Phrase(
    "{rows} is left out, but the other rows add up to {times} times as much.",
    "{rows}: 이 행은 제외했지만, 남은 행을 모두 더하면 이 행의 {times}배가 됩니다.",
)
DROP_SUBTOTALS = Phrase(
    "If some of them are subtotals, such as regions, add those to drop.",
    "남은 행에 권역별 소계 같은 행이 섞여 있다면 drop 옵션에 함께 적으세요.",
)
NO_SUBTOTALS = Phrase(
    "If none is, pass skiprows=[], which turns off the search for totals.",
    "그런 행이 없다면 skiprows=[] 옵션으로 합계 검사를 끄세요.",
)

# The cells

NUMBER = Phrase("a number like {example!r}", "{example!r} 같은 숫자")
DATE = Phrase("a date like {example!r}", "{example!r} 같은 날짜")
MISFIT = Phrase(
    "{rows}: {name!r} has {cells}, where other rows have {kind}.",
    "{rows}: {name!r} 열에 {kind}와 형식이 다른 값이 있습니다: {cells}",
)
CORRECT_CELL = Phrase(
    "If it is a slip, a range or another unit, write it like the others in the file. "
    "If a second table starts there, remove that table.",
    "오타나 범위이거나 단위가 다른 값이라면 파일에서 다른 값과 같은 형식으로 고치세요. "
    "그 행부터 다른 표가 시작된다면 그 표를 지우세요.",
)
IF_MISSING = Phrase(
    'If it means "no value", pass na_values={na_values}. Those rows are then left out.',
    "값이 없다는 뜻이라면 na_values={na_values} 옵션을 지정하세요. 그 행은 제외됩니다.",
)
IF_CATEGORIES = Phrase(
    "If the column sorts the rows into groups, pass categories={categories}.",
    "이 열의 값이 종류나 구간을 나타내는 범주라면 categories={categories} 옵션을 지정하세요.",
)
CODE = Phrase(
    "{rows}: {name!r} has {cells}, far from its other values. That may be a code for missing.",
    "{rows}: {name!r} 열의 {cells} 값은 다른 값과 동떨어져 있어 결측값 표시일 수 있습니다.",
)
CODE_IS_DATA = Phrase(
    "If it is a real value, pass na_values={na_values}.",
    "실제 값이라면 na_values={na_values} 옵션을 지정하세요.",
)
TWO_READINGS = Phrase(
    "{rows}: {name!r} has {cell!r}, which can be read in more than one way.",
    "{rows}: {name!r} 열의 {cell!r} 값을 어떻게 읽어야 할지 확실하지 않습니다.",
)
IF_DATE = Phrase(
    "If it is {day}, pass date_format={date_format!r}.",
    "뜻하는 날짜나 시각이 {day}이면 date_format={date_format!r} 옵션을 지정하세요.",
)
IF_NUMBER = Phrase(
    "If it is the number {number}, pass {option}={mark!r}.",
    "뜻하는 숫자가 {number}이면 {option}={mark!r} 옵션을 지정하세요.",
)
NEEDS_YEAR = Phrase(
    "{rows}: {name!r} has {cell!r}. These dates have no year and are out of order here, "
    "so a new year may have begun. Write them in full in the file, as in 2026-03-25.",
    "{rows}: {name!r} 열의 날짜에는 연도가 없는데 {cell!r}에서 순서가 어긋나, 해가 바뀐 것인지 "
    "알 수 없습니다. 파일에서 날짜를 2026-03-25처럼 연도까지 적으세요.",
)
ALL_DIFFERENT = Phrase(
    "{name!r} has a different word in most rows, so it is no category: {cells}",
    "{name!r} 열은 값이 대부분 한 번씩만 나와서 범주로 보기 어렵습니다: {cells}",
)
OTHER_COLUMN = Phrase(
    "If they are names, choose another column.",
    "각 행의 이름이라면 다른 열을 고르세요.",
)
GIVE_DATE_FORMAT = Phrase(
    "If they are dates, give their form, as in date_format='%d.%m.%Y' (day, month, year).",
    "날짜라면 date_format='%d.%m.%Y'(일, 월, 연도) 옵션처럼 형식을 지정하세요.",
)
FILL_BLANKS = Phrase(
    'If an empty cell means "the same as above", fill it in.',
    "빈칸이 ‘위와 같음’이라는 뜻이라면 파일에서 빈칸을 채우세요.",
)
NEEDS_NUMBERS = Phrase(
    "{option} must be a column of numbers or dates, but {name!r} is read as words ({cells}). "
    "Choose another column, or write its values as numbers.",
    "{option}에는 숫자나 날짜로 된 열이 필요한데, {name!r} 열은 글자로 읽힙니다({cells}). "
    "다른 열을 고르거나 값을 숫자로 고치세요.",
)

# The arguments

SAME_COLUMN = Phrase(
    "x and y must name different columns, at least one each.",
    "x와 y에는 서로 다른 열을 하나 이상씩 지정하세요.",
)
ONE_TARGET = Phrase(
    "y is the name of one column, and not a list. Write one name, with no square brackets.",
    "y에는 리스트가 아니라 열 이름 하나를 지정합니다. 대괄호 없이 이름 하나만 적으세요.",
)
BAD_MARKS = Phrase(
    "decimal must be '.' or ',', and differ from thousands. "
    "thousands may also be a space or an apostrophe.",
    "decimal은 '.' 또는 ','여야 하고, thousands와 달라야 합니다. "
    "thousands에는 공백이나 작은따옴표도 쓸 수 있습니다.",
)
BAD_SEP = Phrase(
    "sep={sep!r} is not possible. Pass one character: a punctuation mark, a space or a tab.",
    "sep={sep!r} 옵션은 쓸 수 없습니다. 문장 부호, 공백, 탭 중 문자 하나를 지정하세요.",
)
BAD_ENCODING = Phrase(
    "There is no encoding {encoding!r}. Try 'utf-8' or 'cp949'.",
    "{encoding!r} 인코딩은 없습니다. 'utf-8'이나 'cp949'를 지정해 보세요.",
)
WRONG_KIND_OF_FILE = Phrase(
    "sheet_name is only for Excel, and sep and encoding are only for text files.",
    "sheet_name은 엑셀 파일에만, sep과 encoding은 텍스트 파일에만 쓸 수 있습니다.",
)
BAD_NAMES = Phrase(
    "names must have one name for each column, x and y among them. "
    "The table begins like this:\n{preview}",
    "names에는 x와 y를 포함해 열마다 이름을 하나씩 적어야 합니다. "
    "표의 첫 부분은 다음과 같습니다.\n{preview}",
)
BAD_HEADER = Phrase(
    "header takes one row number, counted from 0, with no quotation marks. Correct it.",
    "header에는 0부터 센 행 번호 하나를 따옴표 없이 적으세요.",
)
BAD_SKIPROWS = Phrase(
    "skiprows takes row numbers from 0 to the last row's. Correct it.",
    "skiprows에는 0부터 센 행 번호를 적으세요. 마지막 행을 넘는 번호는 쓸 수 없습니다.",
)
UNKNOWN_COLUMN = Phrase(
    "{option} names {name!r}, which is not among {names}. Correct it.",
    "{option}에 적은 {name!r} 열은 읽은 열에 없습니다. 다음 중에서 고르세요: {names}",
)
UNKNOWN_ROW = Phrase(
    "No row is called {label!r}. Give a row's number, or its label. The rows are {labels}.",
    "{label!r} 행이 없습니다. 행 번호나 라벨을 적으세요. 이 표의 행: {labels}",
)
KEPT_AND_DROPPED = Phrase(
    "{rows}: both kept and left out. Choose one.",
    "{rows}: 사용할 행(keep)과 제외할 행에 모두 들어 있습니다. 한쪽에서 지우세요.",
)
UNUSED_DATE_FORMAT = Phrase(
    "date_format={date_format!r} fits no column that it is meant for. Correct or remove it.",
    "date_format={date_format!r} 형식에 맞는 열이 없습니다. 형식을 고치거나 옵션을 지우세요.",
)

# After loading

NOT_LOADED = Phrase(
    "Pass the inputs that linreg.load returned, with their columns as they were.",
    "linreg.load가 반환한 입력 표를 열을 바꾸지 않은 채로 넘기세요.",
)
ONE_CATEGORY = Phrase(
    "{name!r} is {word!r} in every row, so it explains nothing. Take it out of the inputs.",
    "{name!r} 열은 모든 행의 값이 {word!r} 하나뿐이라 예측에 쓸 수 없습니다. 입력에서 빼세요.",
)
CASE_LENGTH = Phrase(
    "Give the new case one value for each input, in this order: {names}.",
    "예측할 사례에는 입력마다 값을 하나씩 다음 순서로 적으세요: {names}",
)
CASE_MISFIT = Phrase(
    "The new case has {value!r} for {name!r}. Write it as the table does: {kind}.",
    "예측할 사례의 {name!r} 값({value!r})을 읽을 수 없습니다. 표에서처럼 {kind}로 적으세요.",
)
CASE_CATEGORY = Phrase(
    "The new case has {value!r} for {name!r}, which no row has. Choose from {words}.",
    "예측할 사례의 {name!r} 값({value!r})은 표에 없는 범주입니다. 다음 중에서 고르세요: {words}",
)
