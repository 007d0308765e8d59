"""Every lesson's exercises. Students' codes hold their numbers, so only ever add at the end."""

from collections.abc import Sequence
from typing import Final

from cardcrawl.course.exercise import Exercise
from cardcrawl.course.exercises import conditioning, decisions, events, variables

LESSONS: Final[Sequence[tuple[str, Sequence[Exercise]]]] = (
    ("A five-minute tour", events.TOUR),
    ("Sample spaces and events", events.SAMPLE_SPACES),
    ("Counting", events.COUNTING),
    ("Conditioning and independence", conditioning.CONDITIONING),
    ("Bayes' rule", conditioning.BAYES),
    ("Random variables", variables.RANDOM_VARIABLES),
    ("Expectation and variance", variables.EXPECTATION),
    ("Joint distributions", variables.JOINT),
    ("Decision trees", decisions.TREES),
    ("Large numbers and the central limit theorem", decisions.LARGE_NUMBERS),
    ("Markov chains, and a project", decisions.MARKOV),
)

BY_KEY: Final = {
    f"{number}.{n}": exercise
    for number, (_, exercises) in enumerate(LESSONS)
    for n, exercise in enumerate(exercises, 1)
}
"""Every exercise, under the `lesson.exercise` by which a progress code names it."""
