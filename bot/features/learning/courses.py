"""/learn: runs each puzzle's lessons, and resumes where someone stopped."""

from dataclasses import dataclass, replace

from bot.features.learning.actions import Answer, OfferCourses, OpenLesson, Resume, ShowProgress
from bot.features.play.actions import ShowMisstep
from bot.features.play.modes import Mode
from bot.features.play.shelf import Saved, Shelf, fresh_puzzle
from bot.features.play.starting import read_choice
from bot.features.privately import continue_privately
from bot.handling.course import Choice, Exercise, Lesson, Quiz
from bot.handling.request import Post, Reply, Request
from bot.handling.routes import Command, Routes, handles
from bot.handling.tutor import AnyTutor
from bot.store import games, learning
from bot.store.database import Transaction
from bot.store.learning import LessonRow
from bot.ui.action import Action
from bot.ui.screen import Button, Refusal, Row, Screen, in_rows
from bot.ui.words import Words, lines, say


@dataclass(frozen=True)
class _Placed:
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
        if self.index + 1 < len(self.tutor.lessons):
            return [
                Button(
                    say("button-next-lesson"), OpenLesson(self.tutor.lessons[self.index + 1].name), "primary"
                )
            ]
        return [Button(say("button-finish-course"), Resume(self.tutor.name), "primary")]


class Courses(Mode):
    """Also the mode of the games that lessons set."""

    name = "lesson"

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._tutors = {name: tutor for name, tutor in shelf.tutors.items() if tutor.lessons}
        self._lessons = {
            lesson.name: _Placed(tutor, index)
            for tutor in self._tutors.values()
            for index, lesson in enumerate(tutor.lessons)
        }

    def routes(self) -> Routes:
        return (
            Routes([Command("learn", self._read, ["start learn"])])
            | handles(OfferCourses, self._offer)
            | handles(Resume, self._resume)
            | handles(OpenLesson, self._open)
            | handles(Answer, self._answer)
        )

    def _read(self, text: str) -> Action:
        return (
            Resume(read_choice(self._shelf, text, say("example-learn"))[0].name)
            if text.strip(".!? ")
            else OfferCourses()
        )

    def _offer(self, _action: OfferCourses, request: Request) -> Reply:
        if not request.place.is_private:
            return continue_privately("learn")
        rows = learning.lessons_of(request.tx, request.person.id)
        paragraphs: list[Words] = [say("learn-offer")]
        buttons: list[Row] = []
        for tutor in self._tutors.values():
            done = [lesson.name in rows and rows[lesson.name].is_done for lesson in tutor.lessons]
            course = say(f"topic-{tutor.name}")
            titles = (
                say("learn-line", mark="✓" if is_done else f"{number}.", name=say(f"lesson-{lesson.name}"))
                for number, (lesson, is_done) in enumerate(zip(tutor.lessons, done, strict=True), 1)
            )
            paragraphs.append(lines(say("learn-course", course=course), *titles))
            is_begun = any(lesson.name in rows for lesson in tutor.lessons)
            buttons.append(
                [
                    Button(
                        say("button-resume" if is_begun else "button-begin", course=course),
                        Resume(tutor.name),
                    )
                ]
            )
            buttons += in_rows(
                (
                    Button(n, OpenLesson(lesson.name))
                    for n, lesson in enumerate(tutor.lessons, 1)
                    if done[n - 1]
                ),
                8,
            )
        return Reply([Post(Screen([*paragraphs, say("example-learn")], buttons))])

    def _resume(self, action: Resume, request: Request) -> Reply:
        if action.kind not in self._tutors:
            raise Refusal(say("button-outdated"))
        rows = learning.lessons_of(request.tx, request.person.id)
        for lesson in self._tutors[action.kind].lessons:
            if lesson.name not in rows or not rows[lesson.name].is_done or not request.place.is_private:
                return Reply(then=OpenLesson(lesson.name))
        buttons = [
            Button(say("button-progress"), ShowProgress()),
            Button(say("button-courses"), OfferCourses()),
        ]
        return Reply(
            [Post(Screen([say("learn-finished", course=say(f"topic-{action.kind}"))], [buttons]), anew=True)]
        )

    def _find(self, name: str, request: Request) -> tuple[_Placed, LessonRow]:
        if name not in self._lessons:
            raise Refusal(say("button-outdated"))
        return self._lessons[name], learning.lessons_of(request.tx, request.person.id).get(
            name, LessonRow(request.person.id, name)
        )

    def _open(self, action: OpenLesson, request: Request) -> Reply:
        if not request.place.is_private:
            return continue_privately("learn")
        placed, tx = self._lessons.get(action.name), request.tx
        task = placed.lesson.task if placed else None
        puzzle = (
            (task.puzzle or fresh_puzzle(placed.tutor, task.level, request))
            if placed and isinstance(task, Exercise)
            else None
        )
        placed, row = self._find(action.name, request)
        if not (puzzle and isinstance(task, Exercise)):
            learning.save_lesson(tx, row)
            return Reply([Post(self._quiz_screen(placed, None), anew=True)])
        begun = games.lock(tx, row.game_id) if row.game_id else None
        if begun and begun.is_open:
            saved = self._shelf.lock(tx, begun.id)
        else:
            person_id = request.person.id
            saved = self._shelf.create(
                tx,
                placed.tutor,
                puzzle,
                level=task.level,
                mode=self.name,
                owner_id=person_id,
                chat_id=person_id,
            )
        learning.save_lesson(tx, replace(row, game_id=saved.id))
        return Reply([self.post(saved, tx, anew=True)])

    def _quiz_screen(self, placed: _Placed, chosen: Choice | None) -> Screen:
        quiz, name = placed.lesson.task, placed.lesson.name
        assert isinstance(quiz, Quiz)
        feedback = (
            say("learn-right" if chosen.is_right else "learn-wrong", feedback=chosen.feedback)
            if chosen
            else None
        )
        choices = in_rows((Button(c.label, Answer(name, index)) for index, c in enumerate(quiz.choices)), 4)
        return Screen(
            [placed.heading(with_text=True), quiz.position, say(f"lesson-{name}-question"), feedback],
            [placed.onwards()] if chosen and chosen.is_right else choices,
            quiz.picture,
        )

    def _answer(self, action: Answer, request: Request) -> Reply:
        placed, row = self._find(action.name, request)
        quiz = placed.lesson.task
        if not isinstance(quiz, Quiz) or not 0 <= action.choice < len(quiz.choices):
            raise Refusal(say("button-outdated"))
        chosen = quiz.choices[action.choice]
        if quiz.skill and not row.tries:
            learning.add_mark(request.tx, row.person_id, quiz.skill, is_unaided=chosen.is_right)
        learning.save_lesson(
            request.tx, replace(row, tries=row.tries + 1, is_done=row.is_done or chosen.is_right)
        )
        return Reply([Post(self._quiz_screen(placed, chosen))])

    def _lesson_of(self, saved: Saved, tx: Transaction) -> LessonRow | None:
        """None for an earlier try of an exercise."""
        rows = learning.lessons_of(tx, saved.row.owner_id).values()
        return next((row for row in rows if row.game_id == saved.id and row.lesson in self._lessons), None)

    def heading(self, saved: Saved, tx: Transaction) -> "Words | None":
        """A hint needs the room of the lesson's text."""
        row = self._lesson_of(saved, tx)
        with_text = saved.row.is_open and not saved.game.rung
        return self._lessons[row.lesson].heading(with_text=with_text) if row else None

    def screen(self, saved: Saved, tx: Transaction) -> Screen:
        screen, row = super().screen(saved, tx), self._lesson_of(saved, tx)
        if saved.row.is_open or row is None:
            return screen
        slips = [Button(say("button-slips"), ShowMisstep(saved.id))] if saved.game.missteps else []
        again = [Button(say("button-lesson-again"), OpenLesson(row.lesson), "primary")]
        return replace(
            screen, buttons=[slips, self._lessons[row.lesson].onwards() if saved.game.is_solved else again]
        )

    def ended(self, saved: Saved, request: Request) -> Reply:
        if saved.game.is_solved and (row := self._lesson_of(saved, request.tx)):
            learning.save_lesson(request.tx, replace(row, is_done=True))
        return Reply()
