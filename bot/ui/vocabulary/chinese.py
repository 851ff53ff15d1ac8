"""Chinese, in both scripts."""

import re

from bot.ui.vocabulary.chinese_numerals import NUMERALS, in_digits
from bot.ui.vocabulary.rules import Replacement, Vocabulary, rules

HAN = "\u3007\u3400-\u9fff"
# The reader of move lists takes a program's line as it is.
PROGRAM_MOVE = re.compile(r"柱子? ?[a-z0-9] ?上[^到]{0,20}到 ?柱子? ?[a-z0-9]", re.IGNORECASE)

_N = rf"(?:(?<![0-9])[0-9]{{1,15}}+|(?<![{NUMERALS}])[{NUMERALS}]{{1,15}}+)"
_VALUE = rf"[-负負]?{_N}"
_DIGITS = r"-?(?<![0-9])[0-9]{1,15}+"
# Not within a longer run of characters, which may mean something else.
_OPENS, _CLOSES = rf"(?<![{HAN}])", rf"(?![{HAN}])"
_PEG = r"(?<![a-z])[a-h](?![a-z])"
_POST = "(?:柱子?|[杆桿]子?)"
_DISK = "(?:[圆圓]?[盘盤]子?|[圆圓][环環]|碟子)"
_MOVE_TO = "(?:[移搬挪放][动動]?[到至]|移向)"
_ROW, _COLUMN = "[横橫][行列排]|行|排", "[直竖豎纵縱][行列排]|[列栏欄]"
_IS = "(?:[都均]?(?:[是为為]|等[于於])|填[入上]?)"
_NUMBERS = "(?:(?:整|自然)?[数數]字?)"
_LINE = "(?:[每各]一?[条條个個]?|[两兩][条條])?(?:[横橫竖豎直]?[行列]|[对對]角[线線]|斜[线線行]?|[线線])"
_LINES = rf"(?:{_LINE}[,和与與及]?){{0,4}}上?的?(?:[三四][个個])?{_NUMBERS}?[之的]?"
_CELL = "(?:角落?|[方边邊面])?的?(?:格子?|位置|[数數]字?)?"
_MIDDLE = "正?中[间間心央]?"
_TASK = "(?:作[业業]|[练練习習][习習题題]|[题題]目|例[题題]?)"
_DISTINCT = "(?:不(?:能|可以?|允[许許]|得)?重[复複覆]|各不相同|[只各]能?用一次)"
_PLEASE = "(?:[请請]|[帮幫]我|我[想要]{1,2}|[来來]一?[个個局]|求?解一?下?){0,3} ?"


def _number(match: re.Match[str]) -> str:
    sign, whole, decimals = match.groups()
    return f"{'-' if sign else ''}{in_digits(whole)}{f'.{in_digits(decimals)}' if decimals else ''}"


_PUZZLES: dict[str, Replacement] = {
    "(?:[汉漢][诺諾]|河[内內])塔(?:游戏|遊戲|[问問][题題])?": "hanoi",
    "(?:幻方|九[宫宮]格|魔[术術]?方[阵陣])(?:游戏|遊戲)?": "magic",
    rf"({_N}) ?[阶階]的? ?magic": r"magic size \1",
    rf"({_N}) ?行 ?\1 ?列的? ?magic": r"magic size \1",
    rf"({_N} ?(?:[层層阶階]|[个個]?{_DISK}))的? ?hanoi": r"hanoi \1",
    r"^(/?)([0-9]{1,2}[x×][0-9]{1,2})的? ?magic": r"\1magic \2",
    rf"^{_PLEASE}(?=hanoi|magic)": "",
    "^(hanoi|magic) ?(?:比|[竞競])[赛賽]": r"race \1",
}

_COMMANDS = {
    "(?:[检檢]查|批改|[验驗][证證算])(?:一下)?(?:答案)?": "check",
    "(?:[帮幫]助|[说說]明)": "help",
    "(?:[开開]始)?(?:玩(?:一?[个個局下])?(?:游戏|遊戲)?|游戏|遊戲)": "play",
    "(?:比|[竞競])[赛賽]": "race",
    "合作|[协協]作": "coop",
    "(?:生成|[构構][造建]|建[构構]|[创創]建|[制製]作)(?:一[个個])?": "build",
    "(?:著名|有名)的?": "famous",
    "[设設][置定]": "settings",
}

_SHEET = "(?:[练練][习習][纸紙卷单單]|工作[纸紙]|[学學][习習][单單])"
_LONE_COMMANDS = {
    f"(?:[打列]印)? ?(hanoi|magic) ?的?{_SHEET}": r"worksheet \2",
    f"(?:[打列]印)? ?{_SHEET}|[打列]印(?:[练練][习習][题題]?)?|出[题題]": "worksheet",
    "(?:[学學][习習]|[课課]程|教程)": "learn",
    rf"(?:[开開]始|你好|您好){_CLOSES}": "start",
    rf"(?:停止|[结結]束)(?:比[赛賽])?{_CLOSES}": "stop",
    rf"(?:排行榜?|排名){_CLOSES}": "top",
    rf"[报報][告表]{_CLOSES}": "report",
    rf"(?:我的)?[进進]度{_CLOSES}": "progress",
    rf"[隐隱]私[权權]?{_CLOSES}": "privacy",
    rf"忘[记記了掉]我{_CLOSES}": "forget",
    rf"(?:每日|今日)(?:一[题題]|挑[战戰]|[谜謎][题題]|[题題]目)?{_CLOSES}": "daily",
    rf"(?:[给給]我?[个個]?)?提示(?:一下)?{_CLOSES}": "hint",
    rf"(?:撤[销銷消回]|[复復]原|悔棋){_CLOSES}": "undo",
    rf"(?:重新[开開]始|重[来來]){_CLOSES}": "restart",
    rf"放[弃棄]{_CLOSES}": "give up",
}

_TITLES: dict[str, Replacement] = {
    rf"第 ?({_N}) ?[题題课課页頁周週]": r"exercise \1",
    rf"{_TASK} ?(?:({_N})|\(({_N})\))(?= ?[:.]?$)": r"exercise \1\2",
    r"(?<![0-9])([0-9]{1,2}) ?(?:年[级級]|班)": r"class \1",
    rf"^[{NUMERALS}]{{1,2}}[,.] ?(?=填|[练練作题題])": "",
}

_HANOI: dict[str, Replacement] = {
    rf"第 ?({_N}) ?(?:步|次移[动動]|次)(?:移[动動])?[.?]?$": r"move \1",
    rf"第 ?({_N}) ?[步次](?:移[动動])? ?:?": r"move \1:",
    "最[后後]一步": "move last",
    rf"第 ?({_N}) ?[个個号號]?{_DISK}|({_N}) ?[号號]{_DISK}": r"disk \1\2",
    rf"(?<![a-z0-9])[1一] ?[个個片]{_DISK}": "1 disk",
    rf"({_N}) ?(?:[层層]|[个個片]{_DISK}|{_DISK}(?! ?[0-9]))": r"\1 disks",
    rf"(?<=hanoi )({_N}) ?[阶階]": r"\1 disks",
    rf"{_DISK} ?({_N})": r"disk \1",
    rf"(?:使?用)?({_N}) ?(?:[根个個]{_POST}|{_POST}(?! ?(?:[a-h]|[移到上]|-*>)))": r"\1 pegs",
    rf"{_POST} ?({_PEG})|({_PEG}) ?{_POST}": r"\1\2",
    rf"[从從由] ?({_PEG})": r"from \1",
    rf"[从從由] ?([0-9]) ?{_MOVE_TO} ?([0-9])": r"from \1 -> \2",
    rf"({_PEG}) ?(?:{_MOVE_TO}|[到至]) ?({_PEG})": r"\1 -> \2",
    rf"(?:{_MOVE_TO}|[到至]|目[标標]{_IS}?) ?({_PEG})": r"to \1",
    "(?:循[环環]|[环環]形|[顺順][时時][针針])(?:式|版)?": "cyclic",
    "(?:相[邻鄰]|[线線]性)(?:式|版)?": "adjacent",
    "星[形型](?:式|版)?": "star",
}

_GAMES: dict[str, Replacement] = {
    "(?:打[乱亂]|[随隨][机機])的?": "scrambled",
    "(?:[简簡][单單]|容易|初[级級])的?": "easy",
    "(?:中等|中[级級]|普通)(?:[难難]度)?的?": "medium",
    rf"(?:困[难難]|高[级級]|{_OPENS}[难難]{_CLOSES})的?": "hard",
    rf"({_N}) ?(?:道?[题題]|道|[局轮輪]|回合)": r"\1 puzzles",
    rf"(?:限[时時])? ?({_N}) ?分[钟鐘][内內]?": r"\1 minutes",
    "投票": "vote",
    "用? ?(a4|letter) ?[纸紙][张張]?": r"\1",
}

_CONDITIONS: dict[str, Replacement] = {
    rf"(?:每[个個])?{_NUMBERS}?{_DISTINCT}": "no repeats",
    rf"{_NUMBERS}?(?:可以?|允[许許])重[复複覆]": "repeats",
    "全部(?:使用|用[上完])": "use all",
    "不(?:算|含|管|考[虑慮]|要求)[对對]角[线線]|半 magic": "no diagonals",
    rf"(?:使得?)?{_LINES}(?:幻和|[总總]和|和|相加|加起[来來]){_IS}": "sum",
    rf"{_LINES}(?:幻和|[总總]和)": "sum",
    rf"(?<![0-9{NUMERALS}]){_LINES}和(?= ?[=:]| ?{_VALUE}(?!,[0-9]))": "sum",
    rf"({_N}) ?[阶階]": r"size \1",
    rf"({_N}) ?乘以? ?({_N})": r"\1 by \2",
    rf"(?:最大的?(?:值|[数數]字?)?|不超[过過]){_IS}?": "max",
    rf"[从從] ?({_VALUE}) ?[开開]始": r"from \1",
    rf"(?:只?使?用|[把将將]|范[围圍]|範圍)(?:[数數]字)?(?= ?[从從]? ?{_VALUE})": "using",
    rf"{_OPENS}[数數]字(?= ?[:从從]? ?{_VALUE})": "numbers",
}

_PLACES: dict[str, Replacement] = {
    rf"在?第 ?({_N}) ?(?:{_ROW})的?,? ?第 ?({_N}) ?(?:[个個]|格){_CELL}": lambda match: (
        f"row{in_digits(match[1])} column{in_digits(match[2])}"
    ),
    rf"在?第 ?({_N}) ?(?:{_COLUMN})": lambda match: f"column{in_digits(match[1])}",
    rf"在?第 ?({_N}) ?(?:{_ROW})": lambda match: f"row{in_digits(match[1])}",
    rf"(?<![{HAN}])(?:{_COLUMN})(?= ?{_N})|(?<=[0-9{NUMERALS}]) ?(?:{_COLUMN})": "column",
    rf"(?<![{HAN}])(?:{_ROW})(?= ?{_N})|(?<=[0-9{NUMERALS}]) ?(?:{_ROW})": "row",
    rf"在?(?:左上|上左){_CELL}": "top left",
    rf"在?(?:右上|上右){_CELL}": "top right",
    rf"在?(?:左下|下左){_CELL}": "bottom left",
    rf"在?(?:右下|下右){_CELL}": "bottom right",
    **{
        rf"在?(?:{side}[方边邊面排]?{_MIDDLE}|中{side}|正?{side}[方边邊面]"
        rf"|{_OPENS}{side}(?= ?{_VALUE})){_CELL}": name
        for side, name in (("上", "top"), ("下", "bottom"), ("左", "left"), ("右", "right"))
    },
    rf"在?(?:正?中[间間心央]|正中|{_OPENS}中(?= ?{_VALUE})){_CELL}": "centre",
}

_LINKS: dict[str, Replacement] = {
    rf"{_OPENS}(?:的{_NUMBERS})?{_IS}(?= ?{_VALUE})": "is",
    rf"(?:[从從] ?)?({_VALUE}) ?[到至] ?({_VALUE})": r"\1 to \2",
    rf"(?<=[0-9{NUMERALS}]) ?[和与與及]{_CLOSES}|{_OPENS}[和与與及]{_CLOSES}": "and",
    rf"(?<=[0-9{NUMERALS}]) ?(?:的|[这這]{_N}[个個]){_NUMBERS}": "",
    rf"({_N})分之({_N})": lambda match: f"{in_digits(match[2])}\N{FRACTION SLASH}{in_digits(match[1])}",
    r"[负負](?=[0-9])([0-9.⁄]{1,40})": r"-\1",
    # 一 and its kin are also parts of ordinary words.
    rf"{_OPENS}([负負])?([{NUMERALS}]{{1,15}})(?:[点點]([{NUMERALS}]{{1,15}}))?{_CLOSES}": _number,
    rf"({_DIGITS}) to ({_DIGITS}) ?的?偶[数數]": r"even numbers \1 to \2",
    rf"({_DIGITS}) to ({_DIGITS}) ?的?奇[数數]": r"odd numbers \1 to \2",
    "using (?=even|odd)": "",
    r"求 ?([a-z])(?![a-z])(?: ?的值)?": r"find \1",
}

_WORDS = {
    "(?:已知|其中|[请請]|的|[并並]?且|[谢謝]{2}|[把将將]|移[动動]|填入)+": "",
    "(?:家庭|[数數][学學])?(?:作[业業]|功[课課])": "homework",
    "空[格白]?": "_",
    "[语語]言": "language",
    "[时時][区區]": "zone",
    "北京": "Beijing",
    "[台臺]北": "Taipei",
    "[关關][闭閉]": "off",
    "洛[书書]": "lo shu",
    "[丢丟杜]勒": "durer",
}

CHINESE = Vocabulary(
    script=re.compile(f"[{HAN}]"),
    puzzles=rules(_PUZZLES),
    commands=rules(
        {name: rf"\1{word}" for name, word in _COMMANDS.items()}, rf"^(/|magic |hanoi |){_PLEASE}{{}}"
    ),
    lone_commands=rules(
        {name: rf"\1{word}" for name, word in _LONE_COMMANDS.items()}, rf"^(/?){_PLEASE}{{}}"
    ),
    phrases=[
        *rules(_TITLES | _HANOI | _GAMES | _CONDITIONS | _PLACES | _LINKS),
        *rules(_WORDS, rf"{_OPENS}{{}}{_CLOSES}"),
    ],
    title=re.compile(
        "作[业業]|功[课課]|[练練][习習]|[题題]|[数數][学學]|年[级級]|[单單]元|[测測][验驗试試]|[试試]卷|答案|姓名"
        "|[请請帮幫]|填|完成|如下|下[面列图圖]|表格|你好|老[师師]|星期"
    ),
    demand=re.compile(
        "[不只仅僅没沒无無每各和用倍角]|必[须須]|要求|相[等同]|[奇偶质質素正负負整小分合][数數]|[大小等][于於]|[连連][续續]|[积積]"
    ),
)
