"""The teacher's box. Uploads and downloads are tested in a browser."""

import base64
import re
from email.message import EmailMessage

from cardcrawl import course
from cardcrawl.course.progress import StudentWork
from tests.course.marking.classes import QUIZ, B


def test_the_box_finds_the_lesson_that_was_answered_unless_one_was_chosen():
    box = course.gradebook_box([QUIZ])
    box._pasted.value = StudentWork("Ada", {"1.1": "1/4"}).code()
    assert "Sample spaces and events: 1 student marked" in box._result.value
    box._lessons.index = 0
    assert "The code holds only answers to lesson 1." in box._result.value
    box._pasted.value = "<b>"
    assert "there is no code in it" in box._result.value


def test_the_box_fills_the_column_that_is_chosen_and_forgets_a_roster_that_was_replaced(tmp_path):
    box, file = course.gradebook_box([QUIZ]), tmp_path / "upload"
    file.write_text("Student,ID,Essay (7),Final Score\nPoints Possible,,12,(read only)\nBo,51,,\n")
    box._take_roster("roster", file, "a.csv")
    assert [value for _, value in box._column.options] == ["", "Essay (7)"]
    box._column.index, box._pasted.value = 1, f"Bo {B}"
    link = re.search(r'"marks.csv" href="[^,]*,([^"]*)', box._result.value)
    assert base64.b64decode(link[1]).endswith(b"\nBo,51,4,\n")
    file.write_text("nothing")
    box._take_roster("roster", file, "b.csv")
    assert "needs a heading" in box._roster_note.value and "marks.csv" not in box._result.value


def test_one_saved_mail_can_be_uploaded(tmp_path):
    message = EmailMessage()
    message["From"], message["Subject"] = "Bo <bo@example.invalid>", "Maths"
    message.set_content(f"Here it is: {B}", cte="base64")
    box, file = course.gradebook_box([QUIZ]), tmp_path / "upload"
    file.write_bytes(bytes(message))
    box._take_codes("codes", file, "Maths.EML")
    assert "1 student marked" in box._result.value and "Bo" in box._result.value
