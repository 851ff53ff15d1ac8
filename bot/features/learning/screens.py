"""What a course looks like: its list of lessons, a quiz, and its end."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.features.learning.actions import Answer, OfferCourses, OpenLesson, Resume, ShowProgress
from bot.handling.course import Choice, Lesson, Quiz
from bot.handling.tutor import AnyTutor
from bot.store.learning import LessonRow
from bot.ui.action import RunCommand
from bot.ui.screen import Button, Row, Screen, in_rows
from bot.ui.words import Words, lines, say


@dataclass(frozen=True)
class PlacedLesson:
    """A lesson in its course."""

    tutor: AnyTutor
    index: int

    @property
    def lesson(self) -> Lesson:
        return self.tutor.lessons[self.index]

    def heading(self, *, with_text: bool) -> Words:
        name = self.lesson.name
        title = say(
            "learn-heading", number=self.index + 1, count=len(self.tutor.lessons), name=say(f"lesson-{name}")
        )
        return lines(title, say(f"lesson-{name}-text") if with_text else None)

    def onwards(self) -> Row:
        if later := self.tutor.lessons[self.index + 1 :]:
            return [Button(say("button-next-lesson"), OpenLesson(later[0].name), "primary")]
        return [Button(say("button-finish-course"), Resume(self.tutor.name), "primary")]


def courses_screen(tutors: Iterable[AnyTutor], begun: Mapping[str, LessonRow]) -> Screen:
    """A lesson that is done has a button of its own, to take it again."""
    paragraphs: list[Words] = [say("learn-offer")]
    buttons: list[Row] = []
    for tutor in tutors:
        course, names = say(f"topic-{tutor.name}"), [lesson.name for lesson in tutor.lessons]
        done = {n: name for n, name in enumerate(names, 1) if name in begun and begun[name].is_done}
        titles = (
            say("learn-line", mark=f"{n}. ✓" if n in done else f"{n}.", name=say(f"lesson-{name}"))
            for n, name in enumerate(names, 1)
        )
        paragraphs.append(lines(say("learn-course", course=course), *titles))
        label = say("button-resume" if begun.keys() & names else "button-begin", course=course)
        buttons.append([Button(label, Resume(tutor.name))])
        buttons += in_rows((Button(n, OpenLesson(name)) for n, name in done.items()), 5)
    return Screen([*paragraphs, say("example-learn")], buttons)


def quiz_screen(placed: PlacedLesson, quiz: Quiz, chosen: Choice | None = None) -> Screen:
    name = placed.lesson.name
    feedback = (
        say("learn-right" if chosen.is_right else "learn-wrong", feedback=chosen.feedback) if chosen else None
    )
    choices = (Button(choice.label, Answer(name, index)) for index, choice in enumerate(quiz.choices))
    return Screen(
        [placed.heading(with_text=True), quiz.position, say(f"lesson-{name}-question"), feedback],
        [placed.onwards()] if chosen and chosen.is_right else in_rows(choices, 4),
        quiz.picture,
    )


def finished_screen(tutor: AnyTutor) -> Screen:
    return Screen(
        [say("learn-finished", course=say(f"topic-{tutor.name}"))],
        [
            [Button(say("button-play"), RunCommand("/play"), "primary")],
            [Button(say("button-progress"), ShowProgress()), Button(say("button-courses"), OfferCourses())],
        ],
    )
