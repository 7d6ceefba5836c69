"""Everything that `report` says, in English and in Korean."""

import pandas as pd

from linreg.files.inputs import language_of
from linreg.files.messages import Phrase


def say(phrase: Phrase, inputs: pd.DataFrame, **facts: object) -> str:
    """The phrase with its facts filled in, in the inputs' language."""
    return phrase.fill(**facts).say(language_of(inputs))


# Before training

MANY_CATEGORIES = Phrase(
    "{name!r} has {count} categories, and each would need a weight of its own. "
    "Merge them into at most {most} in your file, or take it out of x_names and new_case.",
    "{name!r} 열은 범주가 {count}개나 되고, 범주마다 가중치가 하나씩 필요합니다. "
    "파일에서 범주를 {most}개 이하로 묶거나, 이 열을 x_names와 new_case에서 빼세요.",
)
FEW_ROWS = Phrase(
    "{weights} weight(s) and an intercept need at least {least} rows, but there are {rows}. "
    "Add rows, or use fewer inputs.",
    "가중치 {weights}개와 y절편을 구하려면 행이 {least}개 이상 필요한데 {rows}개뿐입니다. "
    "행을 늘리거나 입력을 줄이세요.",
)
CONSTANT = Phrase(
    "{name!r} is the same in every row, so it has no slope. Choose another column.",
    "{name!r} 열은 모든 행의 값이 같아서 기울기를 구할 수 없습니다. 다른 열을 고르세요.",
)
ALIKE = Phrase(
    "The inputs {names} hold the same information, or almost, so descent cannot tell their "
    "weights apart. Take one of them out of x_names and new_case.",
    "입력 {names}에는 같거나 거의 같은 정보가 들어 있어, 경사 하강법으로 각각의 가중치를 "
    "가려낼 수 없습니다. 그중 하나를 x_names와 new_case에서 빼세요.",
)
RARE_BASELINE = Phrase(
    "In {name!r}, every category is compared with {word!r}, which has only {count} row(s). "
    "Descent would take too long. Merge it with another category in your file, or rename a "
    "common category so that it comes first in sorted order.",
    "{name!r} 열의 기준 범주({word!r})는 행이 {count}개뿐이어서 경사 하강법이 너무 오래 "
    "걸립니다. 파일에서 다른 범주와 합치거나, 행이 많은 범주가 사전순으로 맨 앞에 오도록 "
    "이름을 바꾸세요.",
)
BAD_SETTINGS = Phrase(
    "lr must be a number above 0, and epochs a whole number above 0. {advice}",
    "lr에는 0보다 큰 수를, epochs에는 0보다 큰 정수를 적어야 합니다. {advice}",
)
DIVERGES = Phrase(
    "lr = {lr} would diverge: the limit for this table is {limit:.3g}. {advice}",
    "학습률이 너무 커서 발산합니다(lr = {lr}, 이 표의 상한은 {limit:.3g}). {advice}",
)
USE_SETTINGS = Phrase(
    "Change the one cell to lr = {lr} and epochs = {epochs}, and run all again.",
    "데이터를 지정하는 셀을 lr = {lr}, epochs = {epochs} 설정으로 바꾸고 다시 모두 실행하세요.",
)

# After training

METHODS = [Phrase("exact", "정확한 해"), Phrase("loop", "반복문"), Phrase("Keras", "케라스")]
INTERCEPT = Phrase("intercept", "y절편")
BASELINE = Phrase("Baseline of {name}: {word}", "{name}의 기준 범주: {word}")
ARRIVED = Phrase(
    "The loop and Keras reached the exact fit.",
    "반복문과 케라스 모두 정확한 해에 도달했습니다.",
)
NOT_ARRIVED = Phrase(
    "[!] {method}: has not reached the exact fit.",
    "[!] {method}: 정확한 해에 도달하지 못했습니다.",
)
FEW_DIGITS = Phrase(
    "Keras keeps about seven digits, and {name!r} varies only in its later ones. "
    "Subtract a round number near {mean} from that column in your file.",
    "케라스는 유효 숫자를 일곱 자리쯤만 쓰는데, {name!r} 열은 뒷자리만 변합니다. "
    "파일에서 이 열의 모든 값에서 평균({mean})에 가까운 수를 빼세요.",
)
NOT_THE_SETTINGS = Phrase(
    "These settings are enough. Run all again from the top, and check any code that you changed.",
    "학습률과 에포크 수는 충분합니다. 처음부터 다시 모두 실행하고, 고친 코드가 있으면 확인하세요.",
)

# Before the statistician's checks

NO_ERRORS = Phrase(
    "The equation fits every row exactly, so there are no errors to examine.",
    "회귀식이 모든 행을 정확히 맞히므로 점검할 오차가 없습니다.",
)
LONE_ROWS = Phrase(
    "Each of these rows sets a weight alone, as the only row of a category does: {labels}. "
    "Its error is always 0, so it cannot be checked. Merge its category with another in your "
    "file, or put drop={labels} into options, and run all again.",
    "다음 행은 범주에 하나뿐인 행처럼 그 행만으로 가중치 하나가 정해집니다: {labels}. "
    "오차가 항상 0이어서 점검할 수 없습니다. 파일에서 다른 범주와 합치거나 options에 "
    "drop={labels} 옵션을 적고 다시 모두 실행하세요.",
)

# Plots

AGAINST = Phrase("{y} against {x}", "{x}에 따른 {y}")
NO_FONT = (
    "한글 글꼴을 내려받지 못해 그래프의 한글이 네모로 보입니다.\n"
    "인터넷 연결을 확인하고 세션을 다시 시작하세요.\n"
    "The Korean font did not download, so Hangul shows as boxes.\n"
    "Check your connection, and restart the session."
)
