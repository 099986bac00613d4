"""Dates as they are written in sentences."""

from datetime import date

from wordle.message import Message

_MONTHS = (
    (Message("January"), Message("Jan")),
    (Message("February"), Message("Feb")),
    (Message("March"), Message("Mar")),
    (Message("April"), Message("Apr")),
    (Message("May"), Message("May")),
    (Message("June"), Message("Jun")),
    (Message("July"), Message("Jul")),
    (Message("August"), Message("Aug")),
    (Message("September"), Message("Sep")),
    (Message("October"), Message("Oct")),
    (Message("November"), Message("Nov")),
    (Message("December"), Message("Dec")),
)


def spelled(day: date, *, short: bool = False) -> Message:
    """`4 January 2027`, or `4 Jan 2027`."""
    month, parts = _MONTHS[day.month - 1][short], {"day": day.day, "year": day.year}
    if short:
        return Message("{day} {short_month} {year}", short_month=month, **parts)
    return Message("{day} {month} {year}", month=month, **parts)


def month_and_year(day: date) -> Message:
    return Message("{month} {year}", month=_MONTHS[day.month - 1][0], year=day.year)
