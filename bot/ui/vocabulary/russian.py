"""Russian. A single letter may be a peg or an unknown, so prepositions count only within a phrase."""

import re

from bot.ui.vocabulary.rules import Replacement, Vocabulary, rules

_WHOLE_WORDS = "(?<![а-яё]){}(?![а-яё])"
_END = "[а-яё]{0,4}"
_ADJECTIVE = "(?:[ыио]й|[ая]я|[ое][ем]|[ую]ю|ей|ь[еяию][йм]?|[ое]го)"
_N = "(?<![0-9])[0-9]{1,15}+"
_VALUE = rf"-?{_N}(?:[.,][0-9]{{1,15}}(?= до))?"
_IN = "(?:(?:во?|на) )?"
_POST = "(?:стерж(?:ень|н[а-я]{1,3})|колыш[а-я]{2,4}|штыр[а-я]{1,3}|столбик[а-я]{0,3})"
_PEG = "[a-hавс1-8](?![a-z0-9])"
_ROW, _COLUMN = "(?:строк[аеиу]|строчк[аеиу]|ряду?)", "(?:столбец|столбц[ае]|колонк[аеиу])"
_CELL = "(?: (?:угол|углу|клетк[аеу]|ячейк[аеу]))?"
_TOP, _BOTTOM = f"(?:верхн{_ADJECTIVE}|[вс]верху|наверху)", f"(?:нижн{_ADJECTIVE}|[вс]низу)"
_LEFT, _RIGHT = f"(?:лев{_ADJECTIVE}|слева)", f"(?:прав{_ADJECTIVE}|справа)"
_MIDDLE = f"(?:(?:по )?центр[еу]?|(?:по ?)?середин[ае]|центральн{_ADJECTIVE}|средн{_ADJECTIVE})"
_PRINT = "(?:рас|на)печата(?:й|йте|ть)"
_PLEASE = "(?:(?:пожалуйста,?|давай(?:те)?|хочу|реши(?:те|ть)?|покажи(?:те)?) ){0,3}"

_UNITS = "ноль один два три четыре пять шесть семь восемь девять"
_TEENS = (
    "десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать "
    "девятнадцать"
)
_TENS = "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто сто"
_PLAIN_NUMBERS = {word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_NUMBERS = (
    _PLAIN_NUMBERS
    | {
        f"{word[:-1]}{ending}": n
        for word, n in _PLAIN_NUMBERS.items()
        if word[-2:] == "ть"
        for ending in ("и", "ью")
    }
    | {"нуля": 0, "одна": 1, "одного": 1, "две": 2, "двух": 2, "двумя": 2, "трех": 3, "тремя": 3}
    | {"четырех": 4, "четырьмя": 4, "восьми": 8}
)
_ORDINALS = ("перв", "втор", "трет", "четв[её]рт", "пят", "шест", "седьм", "восьм", "девят", "десят")


def _number(match: re.Match[str]) -> str:
    return str(_NUMBERS[match[0].casefold().replace("ё", "е")])


_PUZZLES: dict[str, Replacement] = {
    f"ханойск{_END} баш{_END}|башн[яюи] ханоя|хано[йяе]": "hanoi",
    f"(?:магическ|волшебн){_END} квадрат{_END}": "magic",
}

_COMMANDS = {
    "провер(?:ь|ьте|ить|ка)": "check",
    "помощь|справка": "help",
    "(?:(?:по|с)?игра(?:ть|ем|й)|сыгра(?:ть|ем)|игра)(?: в(?= [a-zа-я]{2}))?": "play",
    "гонка|соревнование": "race",
    "вместе|кооп": "coop",
    "постро(?:й|йте|ить)|созда(?:й|йте|ть)": "build",
    "знаменитые|известные": "famous",
    "настройки": "settings",
}

_LONE_COMMANDS = {
    f"(?:{_PRINT} )?рабочи[йе] листы?|{_PRINT}|распечатка|печать": "worksheet",
    "(?:мой )?прогресс|(?:мои )?успехи": "progress",
    "приватность|конфиденциальность": "privacy",
    "забудь(?:те)? меня": "forget",
    "урок(?:и)?|учиться|обучение": "learn",
    "старт|привет|здравствуй(?:те)?|начать(?! (?:заново|сначала))": "start",
    "стоп|остановить": "stop",
    "топ|рейтинг": "top",
    "отч[её]т": "report",
    "(?:задача|головоломка) дня": "daily",
    "подсказк[ау]|подскажи(?:те)?": "hint",
    "отмен(?:а|и|ить)(?: ход)?": "undo",
    "(?:начать )?(?:заново|сначала)": "restart",
    "сдаюсь|сдаться": "give up",
}

_NUMBER_WORDS: dict[str, Replacement] = {
    **{f"{stem}{_ADJECTIVE}": f"{n}-й" for n, stem in enumerate(_ORDINALS, 1)},
    f"(?:{'|'.join(_TENS.split()[:-1])}) (?:{'|'.join(_UNITS.split()[1:])})": lambda match: str(
        sum(_NUMBERS[word] for word in match[0].casefold().split())
    ),
    "|".join(word.replace("рех", "р[её]х") for word in _NUMBERS): _number,
    f"минус ?({_N})": r"-\1",
}
_ORDINAL = f"({_N})-[а-я]{{1,3}}"

_TITLES: dict[str, Replacement] = {
    rf"^(?:задание|задача|упражнение|упр\.?|урок|вариант|номер) ?(?:no|#)? ?({_N})": r"exercise \1",
    rf"(?:домашн{_END} (?:задание|работа)|дз|д/з)": "homework",
    rf"(?:задание|задача|упражнение|упр\.?|урок|вариант|страница|стр\.) ?(?:no|#)? ?({_N})": r"exercise \1",
    rf"({_N})(?:-й)? класс": r"class \1",
}

_HANOI: dict[str, Replacement] = {
    f"{_ORDINAL} диск": r"disk \1",
    f"(?:(?:из|для|с|на) )?({_N}) ?(?:диск(?:а|ов|ами|ах)|кольца(?:ми)?|колец)": r"\1 disks",
    "диск(?:а|ов|и)?|кольцо": "disk",
    f"(?:со?|из) (?:{_POST} )?({_PEG}) (?:на|в|к) (?:{_POST} )?({_PEG})": r"from \1 -> \2",
    f"(?:(?:с|на) )?({_N}) ?{_POST}": r"\1 pegs",
    "(?<![a-z])([a-hавс]) на ([a-hавс])(?![a-z])": r"\1 -> \2",
    f"на (?:{_POST} ({_PEG})|([a-hавс])(?![a-z]))": r"to \1\2",
    f"со? {_POST} ({_PEG})": r"from \1",
    "последний (?:ход|шаг)": "move last",
    f"{_ORDINAL} (?:ход|шаг)|(?:ход|шаг) ?(?:no)? ?({_N})": r"move \1\2",
    f"циклическ{_END}|по кругу|по часовой(?: стрелке)?": "cyclic",
    f"соседн{_END}|смежн{_END}|линейн{_END}": "adjacent",
    f"зв[её]зд(?:а|н{_END})": "star",
}

_GAMES: dict[str, Replacement] = {
    f"перемешанн?{_END}|случайн{_END}|вперемешку": "scrambled",
    f"(?:л[её]гк{_END}|прост(?:ой|ая|о))(?: уровень)?": "easy",
    f"средн(?:ий|яя|е)(?: уровень)?(?! (?:клетка|ячейка|{_TOP}|{_BOTTOM}|{_LEFT}|{_RIGHT}))": "medium",
    f"(?:сложн|трудн){_END}(?: уровень)?": "hard",
    f"({_N}) ?(?:задач[аи]?|раунд(?:а|ов)?|головолом(?:к[аи]|ок)|игры?)": r"\1 puzzles",
    f"(?:(?:за|на) )?({_N}) ?мин(?:ут[аыу]?)?": r"\1 minutes",
    "(?:с )?голосованием?": "vote",
}

_CONDITIONS: dict[str, Replacement] = {
    "без повтор(?:ов|ений)|(?:числа )?не повторяются|(?:все )?числа (?:разные|различны)": "no repeats",
    "с повтор(?:ами|ениями)|повторы разрешены|(?:числа )?(?:можно повторять|могут повторяться)": "repeats",
    "без диагоналей|полумагический": "no diagonals",
    "использ(?:уя|уй|овать) все(?! числа)": "use all",
    f"(?:с )?(?:магическ{_END} )?(?:сумм(?:а|ой|у|ы)|констант(?:а|ой))"
    f"(?: (?:чисел )?(?:в |по )?(?:кажд{_END} )?(?:строк|лини|ряд){_END})?(?: должна быть)?": "sum",
    f"порядка {_ORDINAL}|{_ORDINAL} порядка|(?:порядка|порядок|размер(?:а|ом)?) ({_N})": r"size \1\2\3",
    rf"({_N}) на \1(?![0-9])": r"\1x\1",
    "максимум|макс|не больше|не более|наибольшее(?: число)?": "max",
    f"(?:из )?неч[её]тн{_END} чис{_END}(?= от)": "odd numbers",
    f"(?:из )?ч[её]тн{_END} чис{_END}(?= от)": "even numbers",
    f"от ({_VALUE}) до ({_VALUE})": r"from \1 to \2",
    f"начиная с ({_VALUE})": r"from \1",
    "использ(?:уя|уй|уйте|овать)": "using",
    "(?:(?:из|с) )?(?:числа(?:ми)?|чисел|цифр(?:ы|ами)?)(?=:? ?(?:from|-?[0-9]))": "numbers",
}

_PLACES: dict[str, Replacement] = {
    f"{_IN}{_ORDINAL} {_ROW}": r"row\1",
    f"{_IN}{_ORDINAL} {_COLUMN}": r"column\1",
    f"{_IN}{_ROW}": "row",
    f"{_IN}{_COLUMN}": "column",
    **{
        f"{_IN}(?:{first} {_IN}{second}|{second} {_IN}{first}){_CELL}": f"{row} {column}"
        for first, row in ((_TOP, "top"), (_BOTTOM, "bottom"), (_MIDDLE, "middle"))
        for second, column in ((_LEFT, "left"), (_RIGHT, "right"), (_MIDDLE, "middle"))
    },
    **{
        f"{_IN}{side}{_CELL}": name
        for side, name in (
            (_TOP, "top"),
            (_BOTTOM, "bottom"),
            (_LEFT, "left"),
            (_RIGHT, "right"),
            (_MIDDLE, "centre"),
        )
    },
}

_WORDS: dict[str, Replacement] = {
    "(?:равн[аоы]|равен|равняется|это|стоит)(?: число)?(?= -?[0-9])": "is",
    "(?<=[0-9a-z] )и(?= [a-z]{3})": "and",
    "най(?:ди|дите|ти) ([a-z])(?![a-z])": r"find \1",
    "пожалуйста|дано:?|пере(?:мест|лож|нес|нос|кладыва|меща)(?:и|ить|ите|ти|им|ем|ём)": "",
    "пусто": "_",
    "язык": "language",
    "(?:часовой )?пояс": "zone",
    "москва": "Moscow",
    "выкл(?:ючить)?": "off",
    "ло шу": "lo shu",
    "дюрера?": "durer",
}

RUSSIAN = Vocabulary(
    script=re.compile("[а-яё]", re.IGNORECASE),
    puzzles=[*rules(_PUZZLES, _WHOLE_WORDS), *rules({f"^{_PLEASE}(?=hanoi|magic)": ""})],
    commands=rules(
        {name: rf"\1{word}" for name, word in _COMMANDS.items()},
        f"^(/|magic |hanoi |){_PLEASE}{{}}(?![а-яё])",
    ),
    lone_commands=rules(
        {name: rf"\1{word}" for name, word in _LONE_COMMANDS.items()}, f"^(/?){_PLEASE}{{}}(?![а-яё])"
    ),
    phrases=rules(_NUMBER_WORDS | _TITLES | _HANOI | _GAMES | _CONDITIONS | _PLACES | _WORDS, _WHOLE_WORDS),
    title=re.compile(
        r"\b(?:задани|задач|упражнени|урок|работ|домаш|математик|квадрат|таблиц|контрольн|тест|пример|ответ"
        r"|реш[иеа]|заполн|помо[гщ]|привет|здравствуй|вот\b)",
        re.IGNORECASE,
    ),
    demand=re.compile(
        r"\b(?:не\b|без\b|нельзя|только|долж|чтобы|кажд|все\b|(?:не)?ч[её]тн|прост|кратн|равн|разн|одинаков|больш"
        r"|меньш|положительн|отрицательн|подряд|диагонал|уг[ло]|произведени|числ|чисел|цифр)",
        re.IGNORECASE,
    ),
)
