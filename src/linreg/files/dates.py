"""Columns of dates or times, all in one format. They are read as seconds since 1970."""

import re
import warnings
from typing import NamedTuple

import numpy as np
import pandas as pd
from pandas.tseries.api import guess_datetime_format

from linreg.files import messages
from linreg.files.cells import TO_ASCII, Cells, Values, most, where
from linreg.files.messages import Phrase, verbatim

DAY = 86_400  # seconds
ISO = "ISO8601"  # pandas' name for year, month, day, with or without a time
SPELLED = "mixed"  # pandas' name for any format; used where the month is a word
EXCEL = "excel"  # a spreadsheet's own count of days
EXCEL_1970 = 25_569  # its number for 1 January 1970
COMMON_YEAR = 2001  # these stand in for a year that is not written
LEAP_YEAR = 2004

WEEKDAY = re.compile(r" ?\(([월화수목금토일]|[A-Z][a-z]{2})\)| ?\(?[월화수목금토일]요일\)?")
HALF_DAY = re.compile(r" ?(오전|오후|\b[AP]M\b)", re.IGNORECASE)
HOUR = re.compile(r"\d\d?(?=:)")
NAMED_ZONE = re.compile(r" ?(?:GMT|UTC)([-+])(\d\d?)(?::?(\d\d))?$")
ZONE = re.compile(r":\d\d(\.\d+)? ?(Z|[-+]\d\d(:?\d\d)?)$")
YEAR_FIRST = re.compile(r"(\d{4}) ?[-./년] ?(\d\d?)(?: ?[-./월] ?(\d\d?))?[.월일]?(?=$|[ T])")
MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
QUARTER = re.compile(r"\d{4}\. ?[1-4]/[24]")  # 2030.1/4 is not a day of January

# The formats that pandas does not guess. A hyphen stands for a slash, a point or a space as well.
# Most leave the year, its century or the order of the parts open.
SHORT_FORMATS = ["%b-%y", "%y-%b", "%d-%b-%y", "%y-%m-%d", "%d-%m-%y", "%m-%d-%y"]
SHORT_FORMATS += ["%m-%d", "%d-%m", "%d-%b", "%b-%d", "%b-%Y", "%B-%Y"]
OTHER_FORMATS = ["%m월 %d일", "%m월%d일", "%y년 %m월 %d일", "%H:%M", "%M:%S", "%H:%M:%S"]

# Dates that pass for numbers. The second kind is so like a number that the name must agree.
DISGUISES = {
    "%Y.%m": r"(19|20)\d\d\. ?(0?[1-9]|1[0-2])",
    "%Y%m": r"(19|20)\d\d(0[1-9]|1[0-2])",
    "%Y%m%d": r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])",
}
DISGUISES_UNDER_A_DATE_NAME = {
    "%m.%d": r"(0?[1-9]|1[0-2])\.(0?[1-9]|[12]\d|3[01])\.?",
    "%d.%m": r"(0?[1-9]|[12]\d|3[01])\.(0?[1-9]|1[0-2])\.?",
    "%y.%m": r"\d\d\.(0[1-9]|1[0-2])",
    "%y%m%d": r"\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])",
    "%Y%m%d%H": r"(19|20)\d{8}",
    "%Y%m%d%H%M": r"(19|20)\d{10}",
    "%Y%m%d%H%M%S": r"(19|20)\d{12}",
    EXCEL: r"[2-6]\d{4}(\.\d+)?",
}
DATE_NAME = re.compile(
    r"날짜|일자|일시|시점|[년연]월|월일|일$|타임스탬프"
    r"|(?<![a-z])(date|datetime|day|month|timestamp)(?![a-z])"
)


class Dates(NamedTuple):
    """How a column of dates is written."""

    format: str
    example: str
    stand_in_year: int | None = None  # for dates that have no year
    one_is_october: bool = False  # a spreadsheet has shortened 2030.10 to 2030.1

    @property
    def has_year(self) -> bool:
        """Whether the cells say their year."""
        return self.format in (ISO, SPELLED, EXCEL) or "%y" in self.format.lower()

    @property
    def has_zone(self) -> bool:
        """Whether the times name their zone. They are then counted in UTC."""
        return names_zone(self.example)

    def read(self, cells: Cells) -> Values:
        """Each cell's time in seconds, or nan if it is not a date in this format."""
        if self.format == EXCEL:
            days = pd.to_numeric(cells, errors="coerce").astype(float)
            days[(days < 0) | (days > 100_000)] = np.nan
            return np.array(np.round((days - EXCEL_1970) * DAY))
        if self.format == SPELLED:  # pandas would take 01/12/2030 too, and guess its order
            cells = np.where(where(cells, MONTH_NAME.search), cells, "")
        if self.one_is_october:
            cells = np.array([re.sub(r"\. ?1$", ".10", cell) for cell in cells], dtype=object)

        seconds = self._parse(cells)
        left_over = np.isnan(seconds)
        places, distinct = pd.factorize(cells[left_over])
        tidied = np.array([tidy(cell, self.format) for cell in distinct], dtype=object)
        seconds[left_over] = self._parse(tidied)[places]
        return seconds

    def _parse(self, cells: Cells) -> Values:
        date_format = self.format
        if self.stand_in_year is not None:
            cells = f"{self.stand_in_year}|" + cells
            date_format = "%Y|" + date_format
        with warnings.catch_warnings(action="ignore"):  # pandas remarks on cells that it skips
            times = pd.to_datetime(cells, format=date_format, errors="coerce", utc=True)
        instants = times.tz_localize(None).to_numpy("datetime64[us]")
        return np.array((instants - np.datetime64(0, "s")) / np.timedelta64(1, "s"))

    def show(self, seconds: float) -> Phrase:
        """A time as the report writes it, with only the parts that the cells have."""
        time = timestamp(seconds)
        if self.stand_in_year is not None:
            return messages.MONTH_AND_DAY.fill(time=time)
        day, clock = str(time).split()
        if not self.has_year:
            return verbatim(clock)
        shown = day if clock == "00:00:00" else f"{day} {clock}"
        return verbatim(f"{shown} UTC" if self.has_zone else shown)


def timestamp(seconds: float) -> pd.Timestamp:
    """The time that is this many seconds after 1970 began."""
    return pd.Timestamp(np.datetime64(round(seconds * 1e6), "us"))


def names_zone(cell: str) -> bool:
    """Whether a time ends in its zone, such as +09:00 or GMT+9."""
    return ZONE.search(tidy(cell)) is not None


def tidy(cell: str, date_format: str = "") -> str:
    """A date as pandas can read it: with no weekday, a 24-hour clock and a numeric zone."""
    text = WEEKDAY.sub("", cell.translate(TO_ASCII))
    text = _on_24_hour_clock(text)
    text = NAMED_ZONE.sub(lambda zone: f"{zone[1]}{zone[2]:0>2}:{zone[3] or '00'}", text)
    if date_format == "%Y.%m":
        return text.replace(" ", "")
    start = YEAR_FIRST.match(text)
    if date_format == ISO and start:
        year, month, day = start.groups(default="1")
        return f"{year}-{month:0>2}-{day:0>2}{text[start.end() :]}"
    return text


def _on_24_hour_clock(text: str) -> str:
    """Turn 오후 3:00 or 3:00 PM into 15:00."""
    half = HALF_DAY.search(text)
    hour = HOUR.search(text)
    if half is None or hour is None:
        return text
    is_afternoon = half[1].upper() in ("오후", "PM")
    hours = int(hour[0]) % 12 + (12 if is_afternoon else 0)
    return HALF_DAY.sub("", HOUR.sub(f"{hours:02}", text, count=1))


def as_dates(sample: Cells, date_format: str) -> Dates | None:
    """How these cells are written, if most of them are dates in this format."""
    dates = Dates(date_format, example="")
    if not dates.has_year and re.search("%[mbB]", date_format):
        dates = dates._replace(stand_in_year=COMMON_YEAR)
    if date_format == "%Y.%m":
        # Where February is 2030.2, or October is 2030.10, January is 2030.1.
        keeps_months = any(re.fullmatch(r"\d{4}\. ?([2-9]|10)", cell) for cell in sample)
        dates = dates._replace(one_is_october=not keeps_months)
    try:
        is_date = np.isfinite(dates.read(sample))
    except (ValueError, re.error):  # pandas does not know the format
        return None
    return dates._replace(example=sample[is_date][0]) if most(is_date) else None


def with_leap_day(dates: Dates, cells: Cells) -> Dates:
    """Dates that have no year are put in a leap year if one of them is 29 February."""
    if dates.stand_in_year is None:
        return dates
    in_leap_year = dates._replace(stand_in_year=LEAP_YEAR)
    has_leap_day = _count_read(cells, in_leap_year) > _count_read(cells, dates)
    return in_leap_year if has_leap_day else dates


def _count_read(sample: Cells, dates: Dates) -> int:
    return int(np.isfinite(dates.read(sample)).sum())


def possible_dates(sample: Cells) -> list[Dates]:
    """The formats that read the most of these cells, which are not numbers."""
    with_digits = [tidy(cell) for cell in sample if re.search(r"\d", cell)]
    if len(with_digits) <= len(sample) / 2 or QUARTER.fullmatch(with_digits[0]):
        return []
    # The middle cell is tried as well, since the first may be the odd one out.
    formats = _full_formats(with_digits[0]) + _full_formats(with_digits[len(with_digits) // 2])
    if not formats:
        formats = [form.replace("-", mark) for form in SHORT_FORMATS for mark in "-/. "]
        formats += OTHER_FORMATS

    readings = [as_dates(sample, date_format) for date_format in dict.fromkeys(formats)]
    counts = {dates: _count_read(sample, dates) for dates in readings if dates is not None}
    return [dates for dates, count in counts.items() if count == max(counts.values())]


def _full_formats(cell: str) -> list[str]:
    """The formats with a four-digit year that this cell could have."""
    if YEAR_FIRST.match(cell):
        return [ISO]
    with warnings.catch_warnings(action="ignore"):  # pandas remarks on each order that it tries
        guesses = [guess_datetime_format(cell, dayfirst) for dayfirst in (False, True)]
    formats = [guess for guess in guesses if guess and "%Y" in guess]
    return [SPELLED if "%b" in form.lower() else form for form in formats]


def is_certain(dates: Dates) -> bool:
    """Whether cells that fit only this format can be nothing but dates in it."""
    return dates.format in (ISO, SPELLED) or "%Y" in dates.format or "%m월" in dates.format


def disguised_dates(name: str, sample: Cells) -> list[Dates]:
    """The formats in which these cells, which read as numbers, could be dates."""
    disguises = dict(DISGUISES)
    spaced_name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)  # OrderDate is Order Date
    if DATE_NAME.search(spaced_name.lower()):
        disguises |= DISGUISES_UNDER_A_DATE_NAME
    numerals = [cell for cell in sample if cell[0].isdigit() or cell[0] == "-"]
    readings = []
    for date_format, pattern in disguises.items():
        # A few cells may be something else, such as 99999999 for an unknown day.
        matches = sum(re.fullmatch(pattern, cell) is not None for cell in numerals)
        if numerals and matches >= 0.8 * len(numerals):
            readings.append(as_dates(np.array(numerals, dtype=object), date_format))
    return [dates for dates in readings if dates is not None]
